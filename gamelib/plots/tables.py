"""Heatmaps of a table: as it is, folded, against itself, and part way through being filled."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import Normalize
from numpy.typing import ArrayLike, NDArray

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.plots.canvas import check_arrows
from gamelib.plots.cells import BLANK, as_cells, draw, mark
from gamelib.plots.colours import PALE, VALUES, categories, own_categories, scheme_for
from gamelib.plots.diagrams import arch
from gamelib.plots.drawable import as_table, check_cells, heaps_in, pair, squares_in
from gamelib.subtraction import checked_takes


def heatmap(
    table: ArrayLike,
    *,
    title: str | None = "",
    xlabel: str | None = None,
    ylabel: str | None = None,
    first: tuple[int, int] = (0, 0),
    marks: Iterable[Any] = (),
    scale: str | None = None,
    step: tuple[int, int] = (1, 1),
    names: Mapping[int, str] | None = None,
    norm: Normalize | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw Grundy values, wins and losses, or any quantity, with one axis or two.

    `first` numbers the first (row, column), and `step` says how those numbers go up. `marks` are
    heaps or (row, column) pairs to frame. `names` makes the values categories of your own.
    `scale` names what the numbers measure, and `norm` is a matplotlib norm to colour them by.
    A masked cell or a NaN is blank, and so is a negative one, unless a name or a norm covers it.

    >>> ax = heatmap([[0, 1], [1, 0]], title="Two Nim heaps")
    >>> ax = heatmap([[0.5, 2.5]], scale="ratio", first=(2, 2), step=(2, 2))
    """
    if norm is not None and not isinstance(norm, Normalize):
        raise TypeError(f"norm is {short_repr(norm)}: give one of matplotlib's, such as LogNorm()")
    if norm is not None and names is not None:
        raise ValueError("names gives categories and norm gives a scale: choose one")
    table = as_table(table, (1, 2), floats=scale is not None or norm is not None)
    first, step = pair("first", first), pair("step", step, least=1)
    cells: NDArray[Any] = np.ma.atleast_2d(table)
    rows, columns = (range(a, a + d * n, d) for a, d, n in zip(first, step, cells.shape))
    if table.ndim == 1:
        framed = [(rows[0], heap) for heap in heaps_in("marks", marks, columns)]
        usual = "heap", ""
    else:
        framed = squares_in("marks", marks, rows, columns)
        usual = f"column, from {columns[0]}", f"row, from {rows[0]}"
    if names is None:
        scheme = scheme_for(table, scale, norm)
    else:
        cells, scheme = _numbered_by_name(cells, names), own_categories(scale or "", names)
    xlabel, ylabel = usual[0] if xlabel is None else xlabel, usual[1] if ylabel is None else ylabel
    cells = cells.astype(np.int8) if cells.dtype == bool else cells
    ax = draw(ax, cells, scheme, (title, xlabel, ylabel), first, step)
    mark(ax, framed, step)
    if table.ndim == 1:
        ax.set_yticks([])
    return ax


def _numbered_by_name(cells: Any, names: Mapping[int, str]) -> NDArray[Any]:
    """Replace each value by its place in `names`."""
    if not (isinstance(names, Mapping) and names):
        raise TypeError(f'names is {short_repr(names)}: write a dictionary such as {{0: "even"}}')
    numbered = np.full(cells.shape, BLANK)
    for place, value in enumerate(names):
        numbered[(cells == value).filled(False)] = place
    unnamed = cells[(numbered == BLANK) & (cells >= 0).filled(False)]
    if unnamed.size:
        raise ValueError(f"the table holds {unnamed[0]}: give it a name in names")
    return numbered


def fold(
    table: ArrayLike,
    width: int,
    *,
    title: str | None = None,
    marks: Iterable[int] = (),
    ax: Axes | None = None,
) -> Axes:
    """Wrap a one-heap table into rows of `width`. At a period, each column is one colour.

    >>> fold([0, 1, 2, 0, 1, 2], 3).get_title()
    'Folded at 3'
    """
    table, width = as_table(table, (1,)), whole_number("width", width, least=1)
    rows = -(-len(table) // width)
    check_cells(rows * width)
    framed = [divmod(heap, width) for heap in heaps_in("marks", marks, range(len(table)))]
    cells = np.full((rows, width), BLANK)
    cells.flat[: len(table)] = as_cells(table)
    title = f"Folded at {width}" if title is None else title
    ax = draw(ax, cells, scheme_for(table), (title, f"heap % {width}", "row starts at"))
    ax.yaxis.set_major_formatter(lambda row, _: str(round(row) * width))
    mark(ax, framed)
    return ax


def shifts(table: ArrayLike, max_shift: int, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Compare each heap with the one 1, 2, ... further on. A period is a row that goes clear.

    >>> ax = shifts([0, 1, 2, 0, 1, 2, 0, 1], max_shift=3)
    """
    table, max_shift = as_table(table, (1,)), whole_number("max_shift", max_shift, least=1)
    heaps = len(table) - max_shift
    if heaps < 1:
        raise ValueError(f"max_shift is {max_shift}: make it less than the table's {len(table)}")
    check_cells(heaps * max_shift)
    differ = np.lib.stride_tricks.sliding_window_view(table, heaps)[1:] != table[:heaps]
    names = {0: "the same", 1: "× different"}
    scheme = categories("heap n and heap n + shift", [PALE, VALUES[3]], names, ["", "×"])
    return draw(ax, differ.astype(np.int8), scheme, (title, "heap n", "shift"), first=(1, 0))


def steps(
    table: ArrayLike,
    takes: Iterable[int],
    heaps: Iterable[int],
    *,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Show a one-heap table as each of `heaps` is filled in, with arrows to the cells it reads.

    >>> ax = steps([0, 1, 0, 1, 2], takes={1, 3, 4}, heaps=[3, 4])
    """
    table, takes = as_table(table, (1,)), checked_takes(takes)
    heaps = heaps_in("heaps", heaps, range(len(table)))
    if not heaps:
        raise ValueError("heaps is empty: name at least one heap to fill in, as in [5]")
    check_arrows(len(heaps) * max(len(takes), 1))
    check_cells(2 * len(heaps) * len(table))
    cells = np.full((2 * len(heaps), len(table)), BLANK)
    rows = range(1, len(cells), 2)  # each has a blank row above it, for the arrows
    for row, heap in zip(rows, heaps):
        cells[row, : heap + 1] = table[: heap + 1]
    ax = draw(ax, cells, scheme_for(table), (title, "heap", ""))
    ax.set_yticks(rows, [f"heap {heap}" for heap in heaps])
    read = [(row, h, take) for row, h in zip(rows, heaps) for take in takes if take <= h]
    for row, heap, take in read:
        arch(ax, row, heap, heap - take, longest=max(t for t in takes if t <= heap))
    mark(ax, [(row, heap - take) for row, heap, take in read])
    return ax
