"""Naming every cell that stops a build, so that a lecturer can mend them all in one go."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

ALSO = ".\nAlso, "


@contextmanager
def all_at_once() -> Iterator[Callable[..., AbstractContextManager[None]]]:
    """Give `naming(place)`, which holds back a ValueError. All are raised at the end, as one."""
    found: list[str] = []

    @contextmanager
    def naming(place: str = "") -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            found.extend(f"{place} {one}".lstrip() for one in str(error).split(ALSO))

    yield naming
    if found:
        raise ValueError(ALSO.join(dict.fromkeys(found)))
