"""Checks on what callers pass in. Each message names the argument, the value and the cure."""

import reprlib
from collections.abc import Iterable
from typing import Any

import numpy as np


class _ShortRepr(reprlib.Repr):
    def repr_int(self, number: int, level: int) -> str:
        if number.bit_length() > 2000:  # Python may refuse to write it out
            return f"<a number of about {int(number.bit_length() * 0.30103) + 1:,} digits>"
        return super().repr_int(number, level)


_short = _ShortRepr()
_short.maxother = _short.maxstring = 80
_short.maxlist = _short.maxtuple = _short.maxset = 12
short_repr = _short.repr
ANY_NUMBER = "write one such as 3"


def whole_number(
    name: str, value: object, least: int | None = 0, if_collection: str = ANY_NUMBER
) -> int:
    """Return `value` as a Python int, provided that it is a whole number from `least` up.

    `if_collection` is the cure to offer for a collection.

    >>> whole_number("heap", 1e5)
    Traceback (most recent call last):
    TypeError: heap must be a whole number, not 100000.0: write 10**5
    """
    if type(value) is bool or not isinstance(value, (int, np.integer)):
        cure = _cure(value, if_collection)
        raise TypeError(f"{name} must be a whole number, not {short_repr(value)}: {cure}")
    if least is not None and value < least:
        raise ValueError(f"{name} is {short_repr(int(value))}: make it {least} or more")
    return int(value)


def _cure(value: object, if_collection: str) -> str:
    if isinstance(value, str):
        return "convert text with int(...)"
    if isinstance(value, float) and value.is_integer():
        power = len(str(int(value))) - 1
        return f"write 10**{power}" if power > 2 and value == 10.0**power else f"write {int(value)}"
    return if_collection if isinstance(value, Iterable) else ANY_NUMBER


def require_function(name: str, value: object, cure: str) -> None:
    if not callable(value):
        raise TypeError(f"{name} must be a function, not {short_repr(value)}: {cure}")


def checked_tuple(
    position: Any, length: int, meaning: str, name: str = "position"
) -> tuple[Any, ...]:
    """Return a position, or a take, as a tuple, provided that it has this many entries."""
    ordered = isinstance(position, (tuple, list, range, np.ndarray)) and np.iterable(position)
    if ordered and len(position) == length:
        return tuple(position)
    cure = f"write a tuple of {length}, {meaning}"
    if ordered:
        raise ValueError(f"the {name} {short_repr(position)} has length {len(position)}: {cure}")
    raise TypeError(f"the {name} {short_repr(position)} is not a tuple: {cure}")
