"""A picture of what a recursion costs: its calls."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from gamelib.guards.arguments import whole_number
from gamelib.plots.canvas import WIDTH, check_arrows, label, legend, new_axes
from gamelib.plots.colours import DARK, GREY, VALUES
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
