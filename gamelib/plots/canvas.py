"""What every picture has: axes, a title, a legend, and perhaps arrows."""

import textwrap
from collections.abc import Sequence
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import rcParamsDefault
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LogNorm, to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, StrMethodFormatter
from matplotlib.transforms import Bbox, offset_copy

from gamelib.guards.limits import keep_within
from gamelib.plots.colours import ACCENT, SIGNED, ColourScheme, ink_on

FONT, SMALLEST_FONT = 13, 8  # points: for the back of a room, and for a printed panel
WIDTH = 8.0  # inches inside the margins


def new_axes(
    height: float, figure: Figure | None = None, width: float = WIDTH, indent: float = 0
) -> Axes:
    """Make axes of this many inches, with fixed margins: much quicker than fitting them."""
    figure = figure or plt.figure()
    left, right, top, bottom = 1.6 + indent, 1.3, 0.8, 1.5
    across, down = left + width + right, top + height + bottom
    figure.set_size_inches(across, down)
    figure.set_facecolor("white")
    return figure.add_axes((left / across, bottom / down, width / across, height / down))


def make_room(ax: Axes, colour_bar: bool, indent: float = 0) -> None:
    """Shrink a subplot that no layout engine looks after, so that its legend stays in its place."""
    place, figure = ax.get_subplotspec(), ax.get_figure(root=True)
    if place and figure and figure is ax.figure and not figure.get_layout_engine():
        box, (across, down) = place.get_position(figure), figure.get_size_inches()
        extra_lines = ax.get_title().count("\n")
        inches = np.array([[0.12 + indent, 0.6], [-0.7 * colour_bar, -0.1 - 0.15 * extra_lines]])
        inches *= font(ax) / SMALLEST_FONT
        most = np.array(box.size) / 2.5
        ax.set_position(Bbox(box.get_points() + np.clip(inches / (across, down), -most, most)))
        ax.set_in_layout(True)


class Margins(Artist):
    """Asks a layout engine for the margins that a table would need if it filled its panel.

    Square cells leave part of a panel empty, and the engine lets the title and the legend use
    that part. But its own changes can then enlarge the table, and push them off the figure.
    """

    def get_tightbbox(self, renderer: Any = None) -> Bbox:
        ax: Any = self.axes
        legends = [legend] if (legend := ax.get_legend()) else []
        sides, ends = (
            ax.get_tightbbox(renderer, bbox_extra_artists=extras, for_layout_only=True)
            for extras in (ax.child_axes, legends)
        )
        panel = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
        needed = np.column_stack([sides.intervalx, ends.intervaly])
        return Bbox(needed - ax.bbox.get_points() + panel.get_points())


def room(ax: Axes) -> float:
    """Return the width in inches that was set aside for these axes."""
    place, figure = ax.get_subplotspec(), ax.figure
    box = place.get_position(figure) if place else ax.get_position(original=True)  # type: ignore[arg-type]
    return float(box.width * figure.bbox.width / figure.dpi)


def column_width(ax: Axes) -> float:
    """Return the points across one unit of x."""
    left, right = ax.get_xlim()
    return float(ax.bbox.width / abs(right - left) * 72 / ax.figure.dpi)


def font(ax: Axes | None = None) -> float:
    """Follow matplotlib's font.size. If it has not been changed, suit the size to the panel."""
    if (chosen := plt.rcParams["font.size"]) != rcParamsDefault["font.size"]:
        return float(chosen)
    if not ax:
        return FONT
    tall = ax.figure.bbox.height / ax.figure.dpi if ax.get_subplotspec() else np.inf  # ours grow
    return float(np.clip(min(3 * room(ax), 3.7 * tall), SMALLEST_FONT, FONT))


def ink(ax: Axes) -> str:
    """Choose text that shows on this figure, whatever style is in force."""
    paper = to_rgba(ax.figure.patch.get_facecolor())
    return ink_on(paper) if paper[3] else str(plt.rcParams["text.color"])


def label(ax: Axes, title: str | None, xlabel: str = "", ylabel: str = "", pad: float = 9) -> None:
    size, look = font(ax), {"color": ink(ax), "parse_math": False}
    letters = int(130 * room(ax) / size)
    lines = ("" if title is None else str(title)).splitlines()
    wrapped = "\n".join(textwrap.fill(line, max(letters, 10)) for line in lines)
    ax.set_title(wrapped, y=1, pad=pad, fontsize=size * 15 / FONT, **look)  # type: ignore[arg-type]
    ax.title.set_wrap(bool(ax.get_subplotspec()))  # wide letters must not run off the figure
    ax.set_xlabel(xlabel, fontsize=size, **look)  # type: ignore[arg-type]
    ax.set_ylabel(ylabel, fontsize=size, **look)  # type: ignore[arg-type]
    ax.tick_params(which="both", colors=ink(ax), labelsize=size - 1)
    ax.set_facecolor("none")


def legend(ax: Axes, handles: Sequence[Artist], title: str = "", place: str = "ticks") -> None:
    """Put `handles` under the "ticks", the "axes" or the "figure", in as few rows as fit."""
    size, figure = font(ax) - 1, ax.figure
    inches = figure.bbox.width / figure.dpi - 0.3 if place == "figure" else room(ax) + 0.3
    widest = max(len(str(handle.get_label())) for handle in handles)
    rows = -(-len(handles) // max(int(inches * 72 / size / (2.6 + 0.55 * widest)), 1))
    look: dict[str, Any] = {"title": title, "ncols": -(-len(handles) // rows), "frameon": False}
    look |= {"fontsize": size, "title_fontsize": size, "borderaxespad": 0}
    look |= {"handlelength": 1.2, "handletextpad": 0.4, "columnspacing": 1}
    if place == "figure":
        box = figure.legend(handles=handles, loc="outside lower center", **look)
    else:
        drop = 3.5 * size if place == "ticks" else 8
        below = offset_copy(ax.transAxes, ax.get_figure(root=True), y=-drop, units="points")
        box = ax.legend(handles=handles, loc="upper center", **look)
        box.set_bbox_to_anchor((0.5, 0), below)
    box.set_gid("colours")
    for text in [box.get_title(), *box.get_texts()]:
        text.set(parse_math=False, color=ink(ax))


def swatches(scheme: ColourScheme) -> list[Artist]:
    edge = "none" if scheme.is_scale else "grey"
    return [Patch(fc=scheme.colour(v), ec=edge, label=name) for v, name in scheme.names.items()]


def show_colour_legend(ax: Axes, scheme: ColourScheme, place: str = "ticks") -> None:
    """Say what the colours mean."""
    if scheme.has_bar:
        _colour_bar(ax, scheme)
    if scheme.names:
        legend(ax, swatches(scheme), "" if scheme.is_scale else scheme.title, place)


def _beside(ax: Axes, size: float, *_: Any) -> Bbox:
    """Place a colour bar in inches, since the table beside it may be very narrow or very low."""
    dpi, table = ax.figure.dpi, ax.bbox
    tall = np.clip(table.height, 0.1 * size * dpi, 3.5 * dpi)
    left, bottom = table.x1 + 0.01 * size * dpi, table.y0 + (table.height - tall) / 2
    place = Bbox.from_bounds(left, bottom, 0.015 * size * dpi, tall)
    return place.transformed(ax.figure.transSubfigure.inverted())


def _colour_bar(ax: Axes, scheme: ColourScheme) -> None:
    size, place = font(ax), ax.inset_axes((1, 0, 1, 1))
    place.set_axes_locator(partial(_beside, ax, size))  # a layout engine may yet resize the table
    place.set_gid("colours")
    bar = ax.figure.colorbar(ScalarMappable(scheme.norm, scheme.cmap), cax=place)
    if isinstance(scheme.norm, LogNorm):
        low, high = place.get_ylim()
        few_decades = high < 10**4 * low
        bar.locator = LogLocator(subs=(1, 3) if few_decades else (1,))
        bar.formatter, bar.minorformatter = StrMethodFormatter("{x:g}"), NullFormatter()
    elif scheme.zero or scheme.cmap is SIGNED:
        bar.locator = MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10])
    is_a_panel = bool(ax.get_subplotspec())
    letters = max(int(100 * ax.bbox.height / ax.figure.dpi / size), 12) if is_a_panel else 99
    bar.set_label(
        textwrap.fill(scheme.title, letters), fontsize=size, color=ink(ax), parse_math=False
    )
    bar.ax.tick_params(which="both", labelsize=size - 1, colors=ink(ax))


def check_arrows(count: int) -> None:
    keep_within("arrows_drawn", count, "that picture has too many arrows to read")


def arrow(ax: Axes, start: Any, end: Any, bend: float, gap: float = 2, **style: Any) -> None:
    """Draw an arrow between two (x, y) points, stopping `gap` points short of each."""
    line = FancyArrowPatch(start, end, arrowstyle="-|>", shrinkA=gap, shrinkB=gap)
    line.set(connectionstyle=f"arc3,rad={bend}", mutation_scale=16, clip_on=False)
    line.update({"color": ACCENT, "linewidth": 2.2, "zorder": 4} | style)
    ax.add_artist(line)
