"""A fold whose blocks are named, to follow them from row to row (lesson 11)."""

from collections.abc import Iterable
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from gamelib.guards.arguments import whole_number
from gamelib.plots.canvas import column_width, font
from gamelib.plots.cells import BLANK, MOST_COLUMNS, MOST_ROWS, as_cells, draw
from gamelib.plots.colours import DARK, VALUES, scheme_for
from gamelib.plots.diagrams import drawn_parts
from gamelib.plots.drawable import as_table, heaps_in

LINES = 3  # each row takes a line for its names, one for its cells, and a blank one


def block_fold(
    table: ArrayLike,
    width: int,
    blocks: Iterable[tuple[str, int, int]],
    *,
    title: str = "",
    indent: int = 0,
    ax: Axes | None = None,
) -> Axes:
    """Fold a table at `width`, after `indent` blank cells, and box each block under its name.

    A block is (name, first heap, last heap). Blocks with the same name have the same colour.

    >>> ax = block_fold([0, 1, 0, 1, 1], 3, [("pair", 0, 1), ("rest", 2, 4)], indent=1)
    """
    table, width = as_table(table, (1,)), whole_number("width", width, least=1)
    indent = heaps_in("indent", [indent], range(width))[0]
    rows = -(-(indent + len(table)) // width)
    if width > MOST_COLUMNS or LINES * rows > MOST_ROWS:
        most = f"{MOST_ROWS // LINES} rows of {MOST_COLUMNS}"
        raise ValueError(f"the table and width give {rows} rows of {width}: keep within {most}")
    named = [
        (str(name), heaps_in("a heap in blocks", ends, range(len(table))))
        for name, *ends in drawn_parts("blocks", blocks, ("long", 0, 8))
    ]
    cells = np.full((LINES * rows - 1, width), BLANK)
    cells[1::LINES].flat[indent : indent + len(table)] = as_cells(table)
    ax = draw(ax, cells, scheme_for(table), (title, "column", ""))
    names = [f"row {row}: heap {max(row * width - indent, 0)}" for row in range(rows)]
    ax.set_yticks(range(1, len(cells), LINES), names)
    colours = dict(zip(dict.fromkeys(name for name, _ in named), cycle(VALUES[1:])))
    for name, ends in named:
        start, stop = min(ends) + indent, max(ends) + indent + 1
        for row in range(start // width, (stop - 1) // width + 1):
            left, right = start - row * width, stop - row * width
            _box(ax, LINES * row, left, right, width, name, colours[name])
    return ax


def _box(ax: Axes, y: int, start: int, stop: int, width: int, name: str, colour: str) -> None:
    """Draw the part of a block that lies in one row. Where the fold cuts it, leave it open."""
    left, right = max(start, 0) - 0.5, min(stop, width) - 0.5
    ax.add_artist(Rectangle((left, y - 0.5), right - left, 1, fc=colour, zorder=3))
    edge: dict[str, Any] = {"color": DARK, "linewidth": 2, "zorder": 4, "clip_on": False}
    ax.hlines([y - 0.5, y + 1.5], left, right, **edge)
    sides = [x - 0.5 for x in (start, stop) if 0 <= x <= width]
    ax.vlines(sides, y - 0.5, y + 1.5, gid="sides", **edge)
    size = min(font(ax), 0.7 * column_width(ax))
    if 0.6 * size * len(name) < (right - left) * column_width(ax):
        text = ax.text((left + right) / 2, y, name, ha="center", va="center")
        text.set(fontsize=size, color="black", parse_math=False, zorder=4)
