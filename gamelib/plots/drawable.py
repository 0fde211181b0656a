"""Checks on the tables that a caller asks to have drawn, and on the cells to be marked."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.limits import limit_error, limits
from gamelib.guards.listing import bounded_list, collection_as_list

MARKER = 400  # a frame takes as long to draw as this many cells


def check_cells(count: int) -> None:
    if count > limits.cells_drawn:
        raise limit_error("cells_drawn", "that picture has too many cells")


def as_table(table: ArrayLike, dimensions: tuple[int, ...], floats: bool = False) -> NDArray[Any]:
    """Return `table` as an array, in which a NaN is masked, or say why it cannot be drawn."""
    if isinstance(table, Iterator):
        table = bounded_list(table, "cells")
    if isinstance(table, Sequence):  # measure it before a huge range becomes a huge array
        check_cells(len(table))
        widths = {len(row) if isinstance(row, (Sequence, np.ndarray)) else 1 for row in table}
        if len(widths) > 1:
            raise ValueError("the table is ragged: give every row the same length")
        check_cells(len(table) * sum(widths))
    array = np.asanyarray(table)
    if array.size == 0:
        raise ValueError("the table is empty: give it at least one cell")
    if floats and array.dtype == object and all(type(x) in (int, float) for x in array.flat):
        array = array.astype(float)  # Python ints too large for numpy's own
    if array.dtype.kind not in ("biuf" if floats else "biu"):
        raise TypeError(
            f"the table must hold whole numbers or booleans, not {short_repr(table)}: pass "
            "game.table(...), game.outcomes(...) or a list, or give heatmap a scale= for floats"
        )
    if array.ndim not in dimensions:
        wanted = " or ".join(map(str, dimensions))
        raise ValueError(f"the table has {array.ndim} axes: take a slice that has {wanted}")
    check_cells(array.size)
    return np.ma.masked_invalid(array) if array.dtype.kind == "f" else array


def entries(name: str, value: Any, example: tuple[Any, ...]) -> list[Any]:
    """Return `value` as a list, provided that it is as long as `example`."""
    found = collection_as_list(name, value, f"it like {example}")
    if len(found) != len(example):
        raise ValueError(f"{name} is {short_repr(value)}: write it like {example}")
    return found


def pair(name: str, value: Any, least: int = 0) -> tuple[int, int]:
    first, second = entries(name, value, (2, 3))
    return whole_number(name, first, least), whole_number(name, second, least)


def heaps_in(name: str, heaps: Iterable[int], span: range) -> list[int]:
    """Return `heaps` as a list, provided that each is in `span`."""
    found = [whole_number(name, heap) for heap in collection_as_list(name, heaps, "[0, 4]")]
    check_cells(len(found) * MARKER)
    for heap in found:
        if heap not in span:
            steps = f", in steps of {span.step}" if span.step > 1 else ""
            raise ValueError(f"{name} has {heap}: keep it from {span[0]} to {span[-1]}{steps}")
    return found


def squares_in(
    name: str, squares: Iterable[Any], rows: range, columns: range
) -> list[tuple[int, int]]:
    """Return `squares` as a list of (row, column), provided that each is in the picture."""
    found = [pair(f"each of {name}", s) for s in collection_as_list(name, squares, "[(1, 2)]")]
    heaps_in(f"a row in {name}", [row for row, _ in found], rows)
    heaps_in(f"a column in {name}", [column for _, column in found], columns)
    return found
