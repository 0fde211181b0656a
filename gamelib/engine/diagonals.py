"""Filling a table of two numbers a diagonal at a time.

Every move lowers the sum of the two numbers. So the cells with one sum do not depend on each
other, and numpy can fill them together. In a flattened table they are evenly spaced: a slice.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.guards.progress_bar import progress_bar

Pair = tuple[int, int]
MOST_BITS = 63  # with more takes than this, a value no longer fits in a word as one bit


def outcomes_by_diagonals(shape: Pair, takes: list[Pair]) -> NDArray[np.bool_]:
    losses = np.zeros(shape[0] * shape[1], bool)
    for cells, length, moves in _diagonals(shape, takes):
        reaches_loss = np.zeros(length, bool)
        for movers, targets in moves:
            reaches_loss[movers] |= losses[targets]
        losses[cells] = ~reaches_loss
    return np.logical_not(losses, out=losses).reshape(shape)


def values_by_diagonals(shape: Pair, takes: list[Pair]) -> NDArray[Any]:
    """Store a value v as the bit 2**v. The mex is then the lowest bit missing from an OR."""
    if len(takes) > MOST_BITS:
        return _many_values(shape, takes)
    bits: Any = np.zeros(shape[0] * shape[1], np.min_scalar_type(2 ** len(takes)))
    for cells, length, moves in _diagonals(shape, takes):
        seen = np.zeros(length, bits.dtype)
        for movers, targets in moves:
            seen[movers] |= bits[targets]
        bits[cells] = ~seen & (seen + 1)
    bits -= 1  # 2**v - 1 has v bits set
    return np.reshape(np.bitwise_count(bits), shape)


def _many_values(shape: Pair, takes: list[Pair]) -> NDArray[Any]:
    values, largest = np.zeros(shape[0] * shape[1], np.min_scalar_type(len(takes))), 0
    for cells, length, moves in _diagonals(shape, takes):
        seen, places = np.zeros((length, largest + 2), bool), np.arange(length)
        for movers, targets in moves:
            seen[places[movers], values[targets]] = True
        values[cells] = seen.argmin(axis=1)  # the first False: the mex
        largest = max(largest, int(values[cells].max()))
    return values.reshape(shape)


def _diagonals(
    shape: Pair, takes: list[Pair]
) -> Iterator[tuple[slice, int, list[tuple[slice, slice]]]]:
    """Give each diagonal, its length, and for each take which of its cells move, and where to."""
    rows, columns = shape
    apart = max(columns - 1, 1)

    def cells(total: int, top: int, bottom: int) -> slice:
        return slice(total + top * (columns - 1), total + bottom * (columns - 1) + 1, apart)

    with progress_bar("diagonals", rows + columns - 1) as report:
        for total in range(rows + columns - 1):
            top, bottom = max(total - columns + 1, 0), min(total, rows - 1)
            moves = []
            for x, y in takes:
                first, last = max(top, x), min(bottom, total - y)
                if first <= last:
                    movers = slice(first - top, last - top + 1)
                    moves.append((movers, cells(total - x - y, first - x, last - x)))
            yield cells(total, top, bottom), bottom - top + 1, moves
            report(total)
