"""Checks on what a caller asks to have drawn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, wraps
from traceback import walk_tb
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike, NDArray

from gamelib.atlas import Atlas
from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.budget import P, T
from gamelib.guards.limits import LimitError, keep_within
from gamelib.guards.listing import bounded_list, collection_as_list
from gamelib.plots.canvas import check_arrows

MARKER = 400  # a frame takes as long to draw as this many cells
UNLABELLED = "use heatmap, or drop them with .to_numpy()"


def plot(function: Callable[P, T]) -> Callable[P, T]:
    """Check `ax`, and have Jupyter show a bad argument as it shows a LimitError: briefly."""

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            if not isinstance(ax := kwargs.get("ax"), Axes | None):
                raise TypeError(f"ax is {short_repr(ax)}: give one panel, as in ax=panels[0]")
            return function(*args, **kwargs)
        except (TypeError, ValueError) as error:
            *_, (frame, _) = walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "").startswith("gamelib."):
                vars(error)["_render_traceback_"] = partial(LimitError._render_traceback_, error)
            raise

    return checked


def own_labels(table: Any) -> list[Any]:
    """Give the index and any columns of a pandas table, and nothing for other tables."""
    return list(table.axes) if hasattr(table, "axes") and hasattr(table, "index") else []


def unlabelled(table: Any) -> Any:
    """Give a pandas table's entries as a plain array, masked where one is missing."""
    if not own_labels(table):
        return table
    if (array := np.asarray(table)).dtype != object:
        return array
    missing = np.asarray(table.isna())  # its own kinds, such as Int64, come as Python objects
    return np.ma.masked_array(np.where(missing, False, array).tolist(), missing)


def heap_table(table: Any, first: int = 0) -> tuple[NDArray[Any], range]:
    """Return a one-heap table and its heaps, which start at `first` or at its own first label."""
    first, labels = whole_number("first", first), own_labels(table)
    if len(labels) == 1 and len(labels[0]) and not first:
        first = whole_number("the first label", next(iter(labels[0])))
    array = as_table(unlabelled(table) if first else table, (1,), first=first)
    heaps = range(first, first + len(array))
    if labels and list(labels[0]) not in (list(heaps), list(range(len(heaps)))):
        raise ValueError(f"the table's labels are not the heaps from {first} on: {UNLABELLED}")
    return array, heaps


def check_cells(count: int) -> None:
    keep_within("cells_drawn", count, "that picture has too many cells")


def as_table(
    table: ArrayLike, dimensions: tuple[int, ...], floats: bool = False, first: int = 0
) -> NDArray[Any]:
    """Return `table` as an array, in which a NaN is masked, or say why it cannot be drawn."""
    if any(list(labels) != list(range(len(labels))) for labels in own_labels(table)):
        raise ValueError(f"the table has labels that this plot cannot show: {UNLABELLED}")
    table = unlabelled(table)
    if isinstance(table, Atlas):
        raise TypeError("the table is an Atlas: draw it with plots.atlas")
    if isinstance(table, Iterator):
        table = bounded_list(table, "cells")
    if isinstance(table, Sequence):  # measure it before a huge range becomes a huge array
        check_cells(len(table))
        widths = set(map(_length, table))
        if len(widths) > 1:
            raise ValueError("the table is ragged: give every row the same length")
        check_cells(len(table) * sum(widths))
    array = np.asanyarray(_with_its_masks(table))
    if array.size == 0:
        raise ValueError("the table is empty: give it at least one cell")
    if floats and array.dtype == object and all(type(x) in (int, float) for x in array.flat):
        array = array.astype(float)  # Python ints too large for numpy's own
    if array.dtype.kind == "f" and np.ma.filled(np.isinf(array), False).any():
        raise ValueError("the table holds inf, which has no colour: put NaN there, for a blank")
    if array.dtype.kind == "f" and not floats and np.isnan(array).any():
        blanked: Any = np.ma.masked_invalid(array)  # a NaN turns whole numbers into floats
        if not (blanked % 1).filled(0).any():
            array = np.ma.masked_array(blanked.filled(0).astype(np.int64), blanked.mask)
    if array.dtype.kind not in ("biuf" if floats else "biu"):
        kinds = (int, np.integer, np.bool_, *([float] if floats else []))
        cells = np.ndenumerate(np.asarray(table, object))
        at, bad = next(((at, x) for at, x in cells if not isinstance(x, kinds)), ((), table))
        where = f" at heap {first + at[0]}" if len(at) == 1 else f" at {at}" if at else ""
        raise TypeError(
            f"the table must hold whole numbers or booleans, not {short_repr(bad)}{where}: pass "
            "game.table(...), game.outcomes(...) or a list, or give heatmap a scale= for floats"
        )
    if array.ndim not in dimensions:
        wanted = " or ".join(map(str, dimensions))
        raise ValueError(f"the table has {array.ndim} axes: take a slice that has {wanted}")
    check_cells(array.size)
    return np.ma.masked_invalid(array) if array.dtype.kind == "f" else array


def _length(entry: Any) -> int:
    is_a_row = isinstance(entry, (Sequence, np.ndarray)) and entry is not np.ma.masked
    return len(entry) if is_a_row else 1


def _with_its_masks(table: Any) -> Any:
    """numpy drops the masks of a list's rows, or of its entries, when it makes an array."""
    if not isinstance(table, list | tuple) or set(map(type, table)) <= {int, float, bool}:
        return table
    rows = [_with_its_masks(row) for row in table]
    if not any(map(np.ma.isMaskedArray, rows)):
        return table
    numbers = [False if row is np.ma.masked else np.ma.getdata(row) for row in rows]
    return np.ma.masked_array(numbers, [np.ma.getmaskarray(row) for row in rows])


def entries(name: str, value: Any, example: tuple[Any, ...]) -> list[Any]:
    """Return `value` as a list, provided that it is as long as `example`."""
    found = collection_as_list(name, value, f"it like {example}")
    if len(found) != len(example):
        raise ValueError(f"{name} is {short_repr(value)}: write it like {example}")
    return found


def pair(name: str, value: Any, least: int = 0) -> tuple[int, int]:
    first, second = entries(name, value, (2, 3))
    return whole_number(name, first, least), whole_number(name, second, least)


def heaps_in(name: str, heaps: Iterable[int], span: Sequence[Any]) -> list[int]:
    """Return `heaps` as a list, provided that each is in `span`."""
    found = [whole_number(name, heap) for heap in collection_as_list(name, heaps, "[0, 4]")]
    check_cells(len(found) * MARKER)
    for heap in found:
        if heap not in span:
            step = getattr(span, "step", 0)
            steps = f", in steps of {step}" if step > 1 else "" if step else ", on a label"
            raise ValueError(f"{name} has {heap}: keep it from {span[0]} to {span[-1]}{steps}")
    return found


def drawn_parts(name: str, given: Any, example: tuple[Any, ...]) -> list[list[Any]]:
    """Return a list of arrows, frames or blocks, provided that each is written like `example`."""
    found = collection_as_list(name, given, f"[{example}]")
    check_arrows(len(found))
    return [entries(f"each of {name}", one, example) for one in found]


def squares_in(name: str, squares: Any, rows: Any, columns: Any) -> list[tuple[int, int]]:
    """Return `squares` as a list of (row, column), provided that each is in the picture."""
    found = [pair(f"each of {name}", s) for s in collection_as_list(name, squares, "[(1, 2)]")]
    heaps_in(f"a row in {name}", [row for row, _ in found], rows)
    heaps_in(f"a column in {name}", [column for _, column in found], columns)
    return found
