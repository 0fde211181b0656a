"""A table drawn as coloured cells: the heart of every heatmap."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.ticker import StrMethodFormatter
from matplotlib.transforms import Affine2D, AffineDeltaTransform, Bbox, TransformedBbox
from numpy.typing import NDArray

from gamelib.plots.canvas import HALO, WIDTH, font, label, make_room, new_axes, show_colour_legend
from gamelib.plots.colours import ACCENT, ColourScheme
from gamelib.plots.pixels import CellImage
from gamelib.plots.ticks import CellLocator

BLANK = -1  # a negative entry is left undrawn
MOST_ROWS, MOST_COLUMNS = 30, 45  # past these, cells are too small to hold a number
TALLEST = 5.2  # inches


def as_cells(table: NDArray[Any]) -> NDArray[np.int64]:
    """Return a copy of `table` as whole numbers, with BLANK for each masked entry."""
    return np.ma.filled(table.astype(np.int64), BLANK)


def draw(
    ax: Axes | None,
    cells: NDArray[Any],
    scheme: ColourScheme,
    labels: tuple[str | None, str, str],
    first: tuple[int, int] = (0, 0),
    step: tuple[int, int] = (1, 1),
    ticks: bool = True,
) -> Axes:
    """Draw `cells`, row 0 on top. Cell [i, j] is at (y, x) = first + step * (i, j)."""
    rows, columns = cells.shape
    ys, xs = (range(a, a + d * n, d) for a, d, n in zip(first, step, cells.shape))
    roomy = rows <= MOST_ROWS and columns <= MOST_COLUMNS
    square = roomy or max(rows, columns) <= 2 * min(rows, columns)
    ax = ax or _axes_for(rows, columns, square)
    make_room(ax, scheme.is_scale)
    if scheme.dark_zero or not scheme.is_scale:
        cells = np.ma.masked_less(cells, 0)
    cells = np.ma.masked_where(np.ma.getmaskarray(scheme.norm(cells)), cells)
    top, left = ys.start - ys.step / 2, xs.start - xs.step / 2
    bottom, right = top + rows * ys.step, left + columns * xs.step
    image = CellImage(ax, cmap=scheme.cmap, norm=scheme.norm, origin="upper")
    image.set(data=cells, extent=(left, right, bottom, top))
    ax.add_image(image).set_clip_path(ax.patch)
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect=xs.step / ys.step if square else "auto")
    ax.spines[:].set_visible(False)
    ax.grid(False)
    ax.tick_params(length=0 if roomy else 3)
    ax.apply_aspect()
    label(ax, *labels)
    show_colour_legend(ax, scheme, zeros=not cells.all(), under_ticks=ticks)
    for axis, numbers in ((ax.xaxis, xs), (ax.yaxis, ys)):
        axis.set_major_locator(CellLocator(numbers, font(ax) - 1))
        axis.set_major_formatter(StrMethodFormatter("{x:.0f}"))
    if not ticks:
        ax.set(xticks=[], yticks=[])
    if roomy:
        _write_values(ax, cells, scheme, first, step)
    if roomy or (rows <= MOST_ROWS // 2 and columns <= 3 * MOST_COLUMNS):
        lines: dict[str, Any] = {"color": "white", "linewidth": 1 if roomy else 0.5}
        ax.hlines(np.linspace(top, bottom, rows + 1), left, right, **lines)
        ax.vlines(np.linspace(left, right, columns + 1), top, bottom, **lines)
    return ax


def _axes_for(rows: int, columns: int, square: bool) -> Axes:
    """Give every cell the same whole number of pixels, if there can be at least one."""
    side = min(0.6, WIDTH / columns, TALLEST / rows)
    dpi = int(np.clip(np.ceil(1 / side), 100, 300))
    height = rows * (int(side * dpi) / dpi or side) if square else min(0.6 + 0.25 * rows, TALLEST)
    ax = new_axes(height)
    ax.figure.set_dpi(dpi)
    return ax


def _write_values(
    ax: Axes, cells: Any, scheme: ColourScheme, first: tuple[int, int], step: tuple[int, int]
) -> None:
    """Stamp one outline on all cells of a value: it scales with them, and is quick to redraw."""
    for value in np.unique(cells.compressed()).tolist():
        text = "".join(filter(str.isprintable, scheme.text(value)))
        if text.strip():  # what is invisible has no outline
            stamps = PathCollection(
                [_outline(text)],
                offsets=(np.argwhere((cells == value).filled(False)) * step + first)[:, ::-1],
                offset_transform=ax.transData,
                transform=Affine2D().scale(*step[::-1]) + AffineDeltaTransform(ax.transData),  # type: ignore[arg-type]
                facecolor=scheme.ink(value),
                linewidth=0,
                zorder=3,
                snap=False,
                gid=f"value {text}",
            )
            ax.add_collection(stamps, autolim=False)


@lru_cache(maxsize=1024)
def _outline(text: str) -> Path:
    """Give the shape of `text`, centred, sized for a unit cell whose y axis points down."""
    plain = text.replace("$", r"\$")  # a pair of dollars would be read as mathematics
    path = TextPath((0, 0), plain, size=1, prop=FontProperties("DejaVu Sans"))
    low, high = np.min(path.vertices, axis=0), np.max(path.vertices, axis=0)
    scale = min(0.58, 0.8 / (high - low)[0])
    return Affine2D().translate(*-(low + high) / 2).scale(scale, -scale).transform_path(path)


def mark(ax: Axes, cells: Iterable[Sequence[int]], step: tuple[int, int] = (1, 1)) -> None:
    """Draw a frame round each (y, x) cell."""
    frame(ax, [(cell, cell) for cell in cells], np.multiply(step, 0.44))


def frame(ax: Axes, blocks: Iterable[Any], reach: Any = (0.45, 0.42)) -> None:
    """Draw a frame round each block, given by its top left and bottom right (y, x) cells."""
    outlines = []
    for near, far in blocks:
        (top, left), (bottom, right) = np.subtract(near, reach), np.add(far, reach)
        outlines.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    style: dict[str, Any] = {"linewidth": 2.6, "zorder": 4, "gid": "marks"}
    frames = PolyCollection(outlines, fc="none", ec=ACCENT, path_effects=HALO, **style)
    ax.add_collection(frames, autolim=False)
    # A frame may overhang the edge, but must go out of sight with its cell in a zoom.
    frames.set_clip_box(TransformedBbox(Bbox.unit().expanded(1.02, 1.1), ax.transAxes))
