"""Diagrams for one step of an argument: rows of cells to compare, and numbers in binary."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.listing import collection_as_list
from gamelib.plots.canvas import arrow, font, ink
from gamelib.plots.cells import BLANK, draw, frame
from gamelib.plots.colours import ACCENT, PALE, SYMBOLS, VALUES, categories, symbol_scheme
from gamelib.plots.drawable import as_table, check_cells, drawn_parts, entries, heaps_in, plot
from gamelib.plots.pixels import image_in
from gamelib.plots.ticks import Numbering
from gamelib.values import xor


@plot
def strips(
    rows: Iterable[tuple[str, Any]],
    *,
    title: str = "",
    frames: Iterable[tuple[int, int, int]] = (),
    arrows: Iterable[tuple[int, int, int]] = (),
    xlabel: str = "heap",
    first: int = 0,
    ax: Axes | None = None,
) -> Axes:
    """Draw rows of cells one above another. Each row is a pair: its name, and a table or text.

    Text may hold digits up to 8, L, W, D (a draw), ?, o (a coin), * (a starred coin), H, T, I (a
    pin), +, full stops and spaces. A frame or an arrow is (row, from, to). Rows count from 0, and
    columns from `first`.

    >>> ax = strips([("before", "IIII"), ("after", "I..I")], frames=[(1, 1, 2)], xlabel="pin")
    """
    given = collection_as_list("rows", rows, '[("name", "LWW")]')
    named = [entries("each of rows", row, ("name", "LWW")) for row in given]
    texts, first = [_as_text(row) for _, row in named], whole_number("first", first)
    columns = range(first, first + max(map(len, texts), default=0))
    if not columns:
        raise ValueError('rows has no cells: write it like [("name", "LWW")]')
    check_cells(2 * len(texts) * len(columns))
    xs = Numbering(columns)
    framed, arched = _runs("frames", frames, texts, xs), _runs("arrows", arrows, texts, xs)
    # A row that has arrows gets a blank line above it to hold them.
    line = np.cumsum([1 + any(row == i for row, _, _ in arched) for i in range(len(texts))]) - 1
    cells = np.full((line[-1] + 1, len(columns)), BLANK)
    for y, text in zip(line, texts):
        cells[y, : len(text)] = [BLANK if s == " " else list(SYMBOLS).index(s) for s in text]
    names = {y: str(name) for y, (name, _) in zip(line, named)}
    ys = Numbering([names.get(y) for y in range(len(cells))])
    ax = draw(ax, cells, symbol_scheme("".join(texts)), (title, xlabel, ""), ys, xs)
    if not xlabel:
        ax.set_xticks([])
    frame(ax, [((line[row], start), (line[row], end)) for row, start, end in framed])
    longest = max((abs(start - end) for _, start, end in arched), default=0)
    for row, start, end in arched:
        arch(ax, line[row], start, end, longest)
    return ax


def arch(ax: Axes, y: int, start: int, end: int, longest: int) -> None:
    """Draw an arrow over the cells of line `y`. The longest ones rise highest."""
    if start != end:
        height = 0.3 + 0.55 * abs(start - end) / longest
        (across, down) = np.abs(np.diff(ax.transData.transform([(0, 0), (1, 1)]), axis=0)[0])
        bend = 2 * height * down / across / (start - end)
        arrow(ax, (start, y - 0.5), (end, y - 0.5), bend, gap=0)


def _as_text(row: Any) -> str:
    if not isinstance(row, str):
        table = as_table(row, (1,))
        if outside := [v for v in np.ma.compressed(table) if not 0 <= v < len(VALUES)]:
            raise ValueError(f"a row holds {outside[0]}: use heatmap for values below 0 or above 8")
        symbols = "LW" if table.dtype == bool else "".join(SYMBOLS)
        return "".join(" " if value is None else symbols[value] for value in table.tolist())
    if unknown := set(row) - set(SYMBOLS) - {" "}:
        raise ValueError(f"a row holds {short_repr(min(unknown))}: use only {''.join(SYMBOLS)}")
    return row


def _runs(name: str, runs: Any, texts: list[str], xs: Numbering) -> list[tuple[int, ...]]:
    found = drawn_parts(name, runs, (0, 2, 5))
    heaps_in(f"a row in {name}", [row for row, _, _ in found], range(len(texts)))
    heaps_in(f"a column in {name}", [x for _, *ends in found for x in ends], xs.names)
    return [(row, xs.place(start), xs.place(end)) for row, start, end in found]


@plot
def binary(
    heaps: Iterable[int],
    *,
    title: str = "",
    after: Iterable[int] | None = None,
    column: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Write the heaps in binary, one to a row, with their XOR and each column's count of 1s.

    `after` is the same heaps after a move: they are drawn alongside, with the changed digits
    framed. `column` is the place value of a column to frame.

    >>> ax = binary([13, 12, 8], after=[4, 12, 8], column=8)
    """
    sides = [_small_heaps("heaps", heaps)]
    sides += [] if after is None else [_small_heaps("after", after)]
    count = len(sides[0])
    if len(sides[-1]) != count:
        raise ValueError(f"after has {len(sides[-1])} heaps: give all {count}")
    places = [2**k for k in reversed(range(max([1, *sides[0], *sides[-1]]).bit_length()))]
    if column is not None and column not in places:
        raise ValueError(f"column is {short_repr(column)}: choose from {places}")
    digits = [np.sign(np.bitwise_and.outer([*side, xor(side)], places)) for side in sides]
    shift = len(places) + 3  # the gap holds the second side's row names
    cells = np.full((count + 1, shift * (len(sides) - 1) + len(places)), BLANK)
    for left, block in zip((0, shift), digits):
        cells[:, left : left + len(places)] = block
    names = [[*map(str, side), f"XOR = {xor(side)}"] for side in sides]
    worth = ([f"{place}s" for place in places] + [None] * 3) * 2
    labels = Numbering(names[0]), Numbering(worth[: cells.shape[1]])
    ax = draw(ax, cells, categories("", [PALE, VALUES[5]], {}), (title, "", ""), *labels)
    size = ax.title.get_fontsize()
    ax.set_title(ax.get_title(), y=1, pad=2.2 * font(ax), size=size, color=ink(ax))
    ax.set_yticks(range(count + 1), names[0], fontsize=font(ax))  # a lesson may rename these
    columns = [left + i for left, _ in zip((0, shift), sides) for i in range(len(places))]
    ax.tick_params(labeltop=True, labelbottom=False)
    look: dict[str, Any] = {"fontsize": font(ax), "color": ink(ax), "va": "center"}
    ax.text(-0.6, count + 0.85, "count of 1s", ha="right", **look)
    for x, ones in zip(columns, np.hstack(digits)[:-1].sum(axis=0)):
        ax.text(x, count + 0.85, str(ones), ha="center", weight=400 + 300 * (ones % 2), **look)
    for left in columns[:: len(places)]:
        ax.hlines(count - 0.5, left - 0.5, left + len(places) - 0.5, ink(ax), lw=3, zorder=3.5)
    blocks = [] if column is None else [((0, places.index(column)), (count, places.index(column)))]
    if after is not None:
        in_a_csv = Numbering([*worth[:shift], *(f"{place}s after the move" for place in places)])
        image_in(ax).numbering = in_a_csv, labels[0]
        for y, name in enumerate(names[1]):
            ax.text(shift - 0.6, y, name, ha="right", **look)
        arrow(ax, (shift - 3.2, count / 2 - 0.5), (shift - 1.7, count / 2 - 0.5), 0, color=ACCENT)
        changed = np.argwhere(digits[0][:-1] != digits[1][:-1]) + (0, shift)
        blocks += [(cell, cell) for cell in changed]
    frame(ax, blocks)
    return ax


def _small_heaps(name: str, heaps: Iterable[int]) -> list[int]:
    found = [whole_number("a heap", heap) for heap in collection_as_list(name, heaps, "[3, 5]")]
    if len(found) > 20 or max(found, default=0) >= 2**12:
        raise ValueError(f"{name} is too much to read in binary: give up to 20, each below 4096")
    return found
