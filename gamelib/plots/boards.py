"""The grid puzzle's board, drawn as the puzzle states it: from (1, 1) to (r, c)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import dist
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, FancyArrowPatch, Rectangle
from matplotlib.path import Path
from matplotlib.patheffects import Stroke
from numpy.typing import ArrayLike

from gamelib.plots.canvas import check_arrows, font, legend, swatches
from gamelib.plots.cells import BLANK, draw, mark, named_cells
from gamelib.plots.colours import (
    ACCENT,
    SECOND_ACCENT,
    SYMBOLS,
    VALUES,
    WIN,
    ColourScheme,
    symbol_scheme,
)
from gamelib.plots.drawable import as_table, pair, plot, squares_in
from gamelib.plots.pixels import image_in
from gamelib.plots.ticks import Numbering

NOT_A_SUM = (
    "strips needs the Grundy values of a sum of two games, but this board is not the XOR of its "
    "edges: leave out strips=True"
)
PLAYERS: list[dict[str, Any]] = [
    {"color": ACCENT, "linestyle": "-", "label": "first player"},
    {"color": SECOND_ACCENT, "linestyle": (0, (2, 1)), "label": "second player"},
]


@plot
def board(
    table: ArrayLike,
    *,
    title: str = "",
    strips: bool = False,
    tile: tuple[int, int] | None = None,
    path: Iterable[Any] = (),
    jumps: Iterable[Any] = (),
    marks: Iterable[Any] = (),
    letters: bool = False,
    names: Mapping[int, str] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a table indexed by steps remaining as a board: square (x, y) is `table[r-x, c-y]`.

    `strips` adds each direction's own values in the margins. `tile` outlines blocks of
    (rows, columns), counted from the last square. `path` is the squares a coin visits, and
    `jumps` is a square followed by squares to point at from it. `marks` are squares to frame.
    `letters` shows only W and L on the board, and leaves the values to the strips. `names`
    makes the values categories of your own, as in `heatmap`. With `letters`, it names 0 and 1.

    >>> ax = board([[0, 1, 2], [1, 0, 3]], path=[(1, 1), (1, 2)])
    """
    table = as_table(table, (2,))
    r, c = table.shape
    path, jumps, marks = (
        squares_in(name, squares, range(1, r + 1), range(1, c + 1))
        for name, squares in (("path", path), ("jumps", jumps), ("marks", marks))
    )
    check_arrows(len(path) + len(jumps))
    tile = None if tile is None else pair("tile", tile, least=1)
    letters = letters and table.dtype != bool
    cells, scheme = named_cells(table[::-1, ::-1], None if letters else names)
    if (cells == BLANK).all():
        scheme = scheme._replace(names={})
    if strips:  # with no steps remaining one way, only the other game remains
        if np.ma.filled(table != table[:, :1] ^ table[:1], False).any():
            raise ValueError(NOT_A_SUM)
        cells = np.pad(cells, (0, 2), constant_values=BLANK)
        cells[:r, -1], cells[-1, :c] = cells[:r, c - 1], cells[r - 1, :c]
    if letters:
        scheme = _write_letters(cells, table, names)
    rows, columns = (Numbering(range(1, length + 1)) for length in cells.shape)
    ax = draw(ax, cells, scheme, (title, "column, from 1", "row, from 1"), rows, columns)
    if (cells == BLANK).all():  # an empty board, on which to show moves
        ax.set_facecolor(WIN)
    image = image_in(ax)
    image.has_strips = strips
    if strips:
        for axis, last, pixels in ((ax.xaxis, c, ax.bbox.width), (ax.yaxis, r, ax.bbox.height)):
            cell = pixels * 72 / ax.figure.dpi / (last + 2)
            clear = max(2, 2.2 * font(ax) / cell)  # cells that the word needs, from any number
            ticks = [int(tick) for tick in axis.get_ticklocs() if tick <= last + 2 - clear]
            axis.set_ticks([*ticks, last + 2], [*map(str, ticks), "strip"])
    if tile:
        _outline_tiles(ax, r, c, *tile)
    for start in path[:1] + jumps[:1]:
        image.add_mark(ax.add_artist(Circle(start[::-1], 0.44, fill=False, ec=ACCENT)), 2.6)
    for end in jumps[1:]:
        _move(ax, jumps[0], end, PLAYERS[0])
    for turn, (start, end) in enumerate(pairwise(path)):
        _move(ax, start, end, PLAYERS[turn % 2])
    if len(path) > 2:
        lines = [Line2D([], [], linewidth=2.2, **player) for player in PLAYERS]
        legend(ax, [*swatches(scheme), *lines])
    mark(ax, [*path[1::2], *marks])
    return ax


def _write_letters(cells: Any, table: Any, names: Mapping[int, str] | None) -> ColourScheme:
    """Replace the values on the squares by wins and losses, and leave the strips as they are."""
    (r, c), (loss, win) = table.shape, map(list(SYMBOLS).index, "LW")
    if np.ma.compressed(table).min(initial=0) < 0:
        raise ValueError("letters needs Grundy values, and the table has a negative number")
    if max(cells[r:].max(initial=0), cells[:, c:].max(initial=0)) >= len(VALUES):
        raise ValueError("letters needs strips with values up to 8: leave out one of the two")
    cells[:r, :c] = np.select([cells[:r, :c] > 0, cells[:r, :c] == 0], [win, loss], BLANK)
    scheme = symbol_scheme("LW")
    if names is None:
        return scheme
    places, own = named_cells(np.arange(2), names)
    ours = list(zip((loss, win), places))
    symbols = {**(scheme.symbols or {}), **{letter: own.text(place) for letter, place in ours}}
    return scheme._replace(names={x: own.names[place] for x, place in ours}, symbols=symbols)


def _move(ax: Axes, start: tuple[int, int], end: tuple[int, int], look: dict[str, Any]) -> None:
    """Draw a move. One along a row or a column runs between the squares, and then turns in."""
    here, there = np.array(start[::-1]), np.array(end[::-1])
    ahead = (there - here) / max(dist(here, there), 1)
    if ahead.all() or not ahead.any():
        points = [here + 0.44 * ahead, there - 0.3 / max(abs(ahead).max(), 0.7) * ahead]
    else:
        aside, clear = -abs(ahead[::-1]), 0.25 if ahead[0] else 0.31  # a letter is wider than tall
        out = here + 0.22 * ahead
        points = [out + 0.36 * aside, out + 0.54 * aside]
        points += [there + 0.54 * aside, there + clear * aside]
    # Every white edge lies under every arrow, so that arrows which share a stretch stay whole.
    for style, edge in (({"zorder": 5}, Stroke), (look | {"zorder": 6}, None)):
        line = FancyArrowPatch(path=Path(points), arrowstyle="-|>", clip_on=False, **style)
        image_in(ax).add_mark(ax.add_artist(line), 2.2, edge)


def _outline_tiles(ax: Axes, r: int, c: int, rows: int, columns: int) -> None:
    look: dict[str, Any] = {"color": "black", "gid": "tile lines"}
    across = ax.hlines(np.arange(r - rows, 0, -rows) + 0.5, 0.5, c + 0.5, **look)
    down = ax.vlines(np.arange(c - columns, 0, -columns) + 0.5, 0.5, r + 0.5, **look)
    for lines in (across, down):
        image_in(ax).add_mark(lines, 2.5, edge=None)
    last = Rectangle((c + 0.5, r + 0.5), -min(columns, c), -min(rows, r), gid="tile")
    last.set(fill=False, ec=ACCENT, zorder=5, clip_on=False)
    image_in(ax).add_mark(ax.add_artist(last), 4)
