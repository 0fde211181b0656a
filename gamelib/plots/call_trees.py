"""Pictures of what a recursion costs: its calls, and how their number grows."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.plots.canvas import WIDTH, check_arrows, ink, label, legend, make_room, new_axes
from gamelib.plots.colours import ACCENT, DARK, GREY, SECOND_ACCENT, VALUES
from gamelib.plots.drawable import MARKER, as_table, check_cells
from gamelib.plots.networks import CENTRED
from gamelib.subtraction import checked_takes


def call_tree(takes: Iterable[int], heap: int, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw the calls of a recursion that tries small takes first and stops at a winning one.

    >>> ax = call_tree({1, 3, 4}, 5)
    """
    takes, heap = checked_takes(takes), whole_number("heap", heap)
    calls: list[tuple[int, int, int]] = []  # heap, depth, number of the caller

    def wins(heap: int, depth: int, caller: int) -> bool:
        me = len(calls)
        check_arrows(me)
        calls.append((heap, depth, caller))
        for take in takes:  # not any(...), which would double the depth of the stack
            if take <= heap and not wins(heap - take, depth + 1, me):
                return True
        return False

    wins(heap, 0, 0)
    lanes = np.cumsum([0, *(caller != me - 1 for me, (_, _, caller) in enumerate(calls) if me)])
    ax = ax or new_axes(0.4 * (lanes[-1] + 2), width=max(WIDTH, 0.45 * max(c[1] for c in calls)))
    first: dict[str, Any] = {"marker": "o", "mfc": "white", "label": "first call for this heap"}
    again: dict[str, Any] = {"marker": "s", "mfc": VALUES[3], "label": "a repeat"}
    seen = set()
    for lane, (heap, depth, caller) in zip(lanes, calls):
        corner = calls[caller][1]
        ax.plot([corner, corner, depth], [lanes[caller], lane, lane], color=GREY, zorder=1)
        ax.plot(depth, lane, ms=23, mec=DARK, **(again if heap in seen else first))
        ax.text(depth, lane, str(heap), color="black", **CENTRED)
        seen.add(heap)
    ax.set_ylim(lanes[-1] + 0.6, -0.6)
    ax.set_axis_off()
    label(ax, title)
    legend(
        ax,
        [Line2D([], [], ls="", ms=13, mec=DARK, **style) for style in (first, again)],
        under_ticks=False,
    )
    return ax


def growth(
    sizes: Sequence[int],
    calls: Mapping[str, Sequence[int]],
    *,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Plot how each named count grows with N. Each line up the scale is ten times the last.

    >>> ax = growth([1, 2, 3], {"doubling": [2, 4, 8]})
    """
    xs = as_table(sizes, (1,), floats=True)
    if not isinstance(calls, Mapping):
        raise TypeError(
            f'calls must be a dictionary, not {short_repr(calls)}: write {{"name": counts}}'
        )
    lines = {name: as_table(counts, (1,), floats=True) for name, counts in calls.items()}
    if not lines or any(len(counts) != len(xs) for counts in lines.values()):
        raise ValueError(f"calls must map each name to {len(xs)} counts, one for each size")
    check_cells(len(xs) * len(lines) * MARKER)
    ax = ax or new_axes(3.6)
    make_room(ax, colour_bar=False)
    # The three cycles have lengths with no common factor, so no two lines look alike.
    colours = cycle([ACCENT, SECOND_ACCENT, ink(ax), "#228833", "#cc7700"])
    looks = zip(colours, cycle("os^DvPX"), cycle(["-", "--", ":", "-."]))
    for (name, counts), (colour, marker, dashes) in zip(lines.items(), looks):
        ax.semilogy(xs, counts, color=colour, marker=marker, ls=dashes, label=name, linewidth=2)
    ax.spines[:].set_color(ink(ax))
    ax.grid(axis="y", color="#dddddd")
    label(ax, title, "N: coins in the heap", "calls (logarithmic scale)")
    legend(ax, ax.get_lines())
    return ax
