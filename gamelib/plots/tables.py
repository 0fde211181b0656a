"""Heatmaps of a table: as it is, as an atlas, folded, and part way through being filled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, Normalize
from numpy.typing import ArrayLike, NDArray

from gamelib.atlas import Atlas
from gamelib.guards.arguments import short_repr, whole_number
from gamelib.plots.canvas import WIDTH, check_arrows, room
from gamelib.plots.cells import BLANK, as_cells, draw, mark, named_cells
from gamelib.plots.colours import scheme_for
from gamelib.plots.diagrams import arch
from gamelib.plots.drawable import (
    as_table,
    check_cells,
    heap_table,
    heaps_in,
    own_labels,
    pair,
    plot,
    squares_in,
    unlabelled,
)
from gamelib.plots.pixels import image_in
from gamelib.plots.ticks import Numbering
from gamelib.subtraction import checked_takes


@plot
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
    A masked cell or a NaN is blank. A pandas table keeps its labels. To draw periods, see `atlas`.

    >>> ax = heatmap([[0, 1], [1, 0]], title="Two Nim heaps")
    >>> ax = heatmap([[0.5, 2.5]], scale="ratio", first=(2, 2), step=(2, 2))
    """
    if norm is not None and names is not None:
        raise ValueError("names gives categories and norm gives a scale: choose one")
    labels, floats = own_labels(table), scale is not None or norm is not None
    table = as_table(unlabelled(table), (1, 2), floats)
    first, step = pair("first", first), pair("step", step, least=1)
    cells: NDArray[Any] = np.ma.atleast_2d(table)
    sides: list[Any] = [range(a, a + d * n, d) for a, d, n in zip(first, step, cells.shape)]
    usual = [f"row, from {first[0]}", f"column, from {first[1]}"]
    usual = ["", "heap"] if table.ndim == 1 else usual
    for i, own in enumerate(labels, 2 - table.ndim):
        if (first[i], step[i]) == (0, 1):
            sides[i], usual[i] = list(own), str(own.name or usual[i].partition(",")[0])
    if table.ndim == 1:
        marks = [(first[0], heap) for heap in heaps_in("marks", marks, sides[1])]
    if names is None:
        scheme = scheme_for(table, scale, norm)
    else:
        cells, scheme = named_cells(cells, names, scale or "")
    xlabel, ylabel = usual[1] if xlabel is None else xlabel, usual[0] if ylabel is None else ylabel
    cells = cells.astype(np.int8) if cells.dtype == bool else cells
    ax = draw_marked(ax, cells, scheme, (title, xlabel, ylabel), sides, marks)
    if table.ndim == 1:
        ax.set_yticks([])
    return ax


def draw_marked(
    ax: Axes | None, cells: Any, scheme: Any, labels: Any, sides: Any, marks: Any
) -> Axes:
    """Draw cells whose rows and columns are named by `sides`, as each of `marks` is."""
    ys, xs = map(Numbering, sides)
    framed = squares_in("marks", marks, ys.names, xs.names)
    ax = draw(ax, cells, scheme, labels, ys, xs)
    mark(ax, [(ys.place(y), xs.place(x)) for y, x in framed], (ys.step, xs.step))
    return ax


@plot
def atlas(
    atlas: Atlas,
    show: str = "length",
    *,
    title: str = "",
    marks: Iterable[Any] = (),
    norm: Normalize | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw each game's period, or with show="preperiod" its preperiod, by its row and column.

    The axes are named after the family's two arguments. `marks` are (row, column) pairs to frame.
    `norm` is a matplotlib norm. Without it, the scale is logarithmic if any number is over 100.

    >>> from gamelib import period_atlas
    >>> ax = atlas(period_atlas(lambda a, b: {a, b}, [2, 3, 5], [7, 11]), marks=[(5, 7)])
    """
    if not isinstance(atlas, Atlas):
        raise TypeError(f"atlas is {short_repr(atlas)}: give all of one, as in coin_atlas(20)")
    if show not in ("length", "preperiod"):
        raise ValueError(f'show is {short_repr(show)}: choose "length" or "preperiod"')
    table = np.ma.masked_less(as_table(getattr(atlas, show), (2,)), 0)  # -1 stands for no game
    scale = show.replace("length", "period") + " of wins and losses" * atlas.outcomes
    norm = LogNorm() if norm is None and table.filled(0).max() > 100 else norm
    scheme = scheme_for(table, scale, norm)
    sides = atlas.rows or range(len(table)), atlas.columns or range(table.shape[1])
    ylabel, xlabel = atlas.names if len(atlas.names) == 2 else ("row", "column")
    return draw_marked(ax, table, scheme, (title, xlabel, ylabel), sides, marks)


@plot
def fold(
    table: ArrayLike,
    width: int,
    *,
    title: str | None = None,
    first: int = 0,
    xlabel: str | None = None,
    marks: Iterable[int] = (),
    names: Mapping[int, str] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Wrap a one-heap table into rows of `width`. At a period, each column is one colour.

    `first` is the heap of `table[0]`. Every heap stands in the column `heap % width`.
    `names` makes the values categories of your own, as in `heatmap`.

    >>> fold([0, 1, 2, 0, 1, 2], 3).get_title()
    'Folded at 3'
    """
    (table, heaps), width = heap_table(table, first), whole_number("width", width, least=1)
    indent = heaps.start % width
    starts = range(heaps.start - indent, heaps.stop, width)
    check_cells(len(starts) * width)
    framed = [divmod(heap - starts[0], width) for heap in heaps_in("marks", marks, heaps)]
    cells = np.full((len(starts), width), BLANK)
    cells.flat[indent : indent + len(table)], scheme = named_cells(table, names)
    title = f"Folded at {width}" if title is None else title
    xlabel, ylabel = f"heap % {width}" if xlabel is None else xlabel, "row starts at"
    if starts[0] >= 10 ** int(3 * (room(ax) if ax else WIDTH)):  # no room for so many digits
        ylabel, starts = f"{ylabel}\n{short_repr(starts[0])} + …", range(0, cells.size, width)
    is_a_panel = ax is not None and ax.get_subplotspec() is not None
    rows = Numbering(starts, by_index=True)
    ax = draw(ax, cells, scheme, (title, xlabel, ylabel), rows, None, stretch=is_a_panel)
    image_in(ax).first_heap = heaps.start - indent
    mark(ax, framed)
    return ax


@plot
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
        cells[row, : heap + 1] = as_cells(table[: heap + 1])
    names = Numbering([name for heap in heaps for name in (None, f"heap {heap}")])
    ax = draw(ax, cells, scheme_for(table), (title, "heap", ""), names)
    read = [(row, h, take) for row, h in zip(rows, heaps) for take in takes if take <= h]
    for row, heap, take in read:
        arch(ax, row, heap, heap - take, longest=max(t for t in takes if t <= heap))
    mark(ax, [(row, heap - take) for row, heap, take in read])
    return ax
