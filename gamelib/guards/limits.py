"""Limits that turn a slip of the finger into a quick error instead of a frozen kernel."""

import traceback
from dataclasses import dataclass, fields
from pathlib import Path

from gamelib.guards.arguments import whole_number


class LimitError(Exception):
    """The work is past a field of `limits`, or no period was proved within it.

    >>> from gamelib import Nim
    >>> Nim().table(10**12)
    Traceback (most recent call last):
    gamelib.guards.limits.LimitError: that table has too many cells ...
    """

    def _render_traceback_(self: Exception) -> list[str]:
        """Have Jupyter show the caller's own lines and the message. The library's are no help."""
        frames = traceback.extract_tb(self.__traceback__)
        theirs = [frame for frame in frames if not _is_a_librarys(Path(frame.filename))]
        lines = [f"line {frame.lineno}: {frame.line}" for frame in theirs[-3:]]
        return [*lines, f"{type(self).__name__}: {self}", *getattr(self, "__notes__", [])]


def _is_a_librarys(file: Path) -> bool:
    return file.is_relative_to(Path(__file__).parents[1]) or "IPython" in file.parts


@dataclass
class Limits:
    """How much work one call may do. Assign to a field to raise it.

    >>> limits.table_cells
    100000000
    """

    table_cells: int = 10**8
    period_search: int = 3 * 10**9
    moves_listed: int = 10**6
    positions_searched: int = 12 * 10**5
    moves_searched: int = 10**7
    table_seconds: int = 600
    position_size: int = 500
    atlas_take: int = 640
    atlas_steps: int = 2 * 10**10
    moves_played: int = 50_000
    cells_drawn: int = 4 * 10**6
    arrows_drawn: int = 400

    def __setattr__(self, name: str, value: int) -> None:
        names = [field.name for field in fields(self)]
        if name not in names:
            raise AttributeError(f"there is no limit {name!r}: choose from {', '.join(names)}")
        super().__setattr__(name, whole_number(f"limits.{name}", value, least=1))


limits = Limits()


def limit_error(limit: str, problem: str) -> LimitError:
    """Make the error for `problem`, saying which limit to raise and how."""
    value = getattr(limits, limit)
    return LimitError(
        f"{problem} (limits.{limit} is {value:,}). "
        f"To allow more, set gamelib.limits.{limit} = {10 * value:_}"
    )


def keep_within(limit: str, amount: float, problem: str) -> None:
    if amount > getattr(limits, limit):
        raise limit_error(limit, problem)
