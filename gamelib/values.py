"""The two operations on Grundy values: mex for a choice of moves, XOR for a sum (lessons 4, 5)."""

import operator
from collections.abc import Iterable
from functools import reduce

from gamelib.guards.listing import set_of_integers


def mex(values: Iterable[int]) -> int:
    """Return the least non-negative integer that is not among `values`.

    >>> mex([0, 1, 3]), mex([1, 2]), mex([])
    (2, 0, 0)
    """
    seen = set_of_integers(values, example="mex([0, 1, 3])")
    value = 0
    while value in seen:
        value += 1
    return value


def xor(values: Iterable[int]) -> int:
    """Return the Grundy value of a sum of games, from the value of each.

    >>> xor([1, 2, 3]), xor([13, 12, 8])
    (0, 9)
    """
    return reduce(operator.xor, values, 0)
