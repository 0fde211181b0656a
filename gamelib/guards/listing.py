"""Checks on arguments that are collections, any of which may turn out never to end."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.limits import limit_error, limits

T = TypeVar("T")


def require_collection(name: str, values: object, example: str) -> Iterator[Any]:
    """Return an iterator over a collection. Text does not count as one."""
    if isinstance(values, str | bytes) or not np.iterable(values):
        raise TypeError(f"{name} must be a collection, not {short_repr(values)}: write {example}")
    return iter(values)


def set_of_integers(values: Iterable[int], example: str) -> set[int]:
    """Return a collection of integers, which may never end, as a set of Python ints."""
    if type(values) is set and {int}.issuperset(map(type, values)):
        return values
    given = collection_as_list("values", values, example)
    return {whole_number("each value", value, least=None) for value in given}


def bounded_list(items: Iterable[T], what: str, weight: int = 1) -> list[T]:
    """List `items`, which may never end. Each counts `weight` times towards the limit."""
    most = limits.moves_listed // weight
    found = list(islice(items, most + 1))
    if len(found) > most:
        raise limit_error("moves_listed", f"there are too many {what} to list")
    return found


def collection_as_list(name: str, values: object, example: str) -> list[Any]:
    """List an argument that should be a collection like `example`."""
    if isinstance(values, (tuple, set)) and len(values) <= limits.moves_listed:
        return list(values)
    return bounded_list(require_collection(name, values, example), f"items in {name}")
