"""A table drawn as coloured cells: the heart of every heatmap."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection, PolyCollection
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox
from numpy.typing import NDArray

from gamelib.guards.arguments import short_repr
from gamelib.plots.canvas import (
    WIDTH,
    Margins,
    font,
    ink,
    label,
    make_room,
    new_axes,
    show_colour_legend,
)
from gamelib.plots.colours import ACCENT, ColourScheme, ink_on, own_categories, scheme_for
from gamelib.plots.pixels import CellImage, image_in, images_in
from gamelib.plots.ticks import Numbering

BLANK = np.iinfo(np.int64).min  # stands for a masked cell, while a picture is being laid out
MOST_ROWS, MOST_COLUMNS = 30, 45  # past these, cells are too small to hold a number
MANY = 150  # with more cells along a side, leave room to say that they are blended
TALLEST = 5.2  # inches


def as_cells(table: NDArray[Any]) -> NDArray[np.int64]:
    """Return a copy of `table` as whole numbers, with BLANK for each masked entry."""
    return np.ma.filled(table.astype(np.int64), BLANK)


def named_cells(
    table: NDArray[Any], names: Mapping[int, str] | None, title: str = ""
) -> tuple[NDArray[np.int64], ColourScheme]:
    """Give a table's cells and their colours. With `names`, a cell holds its place among those."""
    if names is None:
        return as_cells(table), scheme_for(table)
    if not (isinstance(names, Mapping) and names):
        raise TypeError(f'names is {short_repr(names)}: write a dictionary such as {{0: "even"}}')
    numbered = np.full(table.shape, BLANK)
    for place, value in enumerate(names):
        numbered[np.ma.filled(table == value, False)] = place
    unnamed = table[(numbered == BLANK) & ~np.ma.getmaskarray(table)]
    if unnamed.size:
        raise ValueError(f"the table holds {unnamed[0]}: give it a name in names, or mask it")
    return numbered, own_categories(title, names)


def draw(
    ax: Axes | None,
    cells: NDArray[Any],
    scheme: ColourScheme,
    labels: tuple[str | None, str, str],
    rows: Numbering | None = None,
    columns: Numbering | None = None,
    stretch: bool = False,
) -> Axes:
    """Draw `cells`, row 0 on top. With `stretch` they fill the axes, and need not be square."""
    height, width = cells.shape
    rows, columns = rows or Numbering(range(height)), columns or Numbering(range(width))
    roomy = height <= MOST_ROWS and width <= MOST_COLUMNS
    square = not stretch and (roomy or max(height, width) <= 2 * min(height, width))
    digits = len(str(rows.names[-1])) if isinstance(rows.names, range) else 0
    ax = ax or _axes_for(height, width, square, indent=0.11 * max(digits - 9, 0))
    refuse_shared(ax, columns, rows)
    image = CellImage(ax, scheme, columns, rows)
    image.headings = labels[2], labels[1]
    image.indent = 0.07 * max(digits - 2, 2 * stretch)
    label(ax, *labels, pad=9 if max(height, width) <= MANY else 9 + font(ax))
    make_room(ax, scheme.has_bar, image.indent)
    if square and ax.get_subplotspec():
        ax.add_artist(Margins()).set_clip_on(False)
    image.set_data(np.ma.masked_where(np.ma.getdata(cells) == BLANK, cells))
    ax.add_image(image).set_clip_path(ax.patch)
    aspect = columns.step / rows.step if square else "auto"
    ax.set(xlim=columns.edges, ylim=rows.edges[::-1], aspect=aspect)
    ax.spines[:].set_visible(False)
    ax.grid(False)
    ax.tick_params(length=0 if roomy else 3)
    ax.apply_aspect()
    if not roomy:
        image.note = ax.text(0.5, 1.005, "", size=0.75 * font(ax), color=ink(ax), gid="blended")
        image.note.set(transform=ax.transAxes, ha="center", va="bottom")
    show_colour_legend(ax, scheme, "axes" if columns.names[0] is None else "ticks")
    for axis, numbering in ((ax.xaxis, columns), (ax.yaxis, rows)):
        numbering.points = font(ax) - 1
        axis.set_major_locator(numbering)
        axis.set_major_formatter(numbering.text)
    paint(ax, image, scheme)
    if roomy or (height <= MOST_ROWS // 2 and width <= 3 * MOST_COLUMNS):
        across = ax.hlines(np.linspace(*rows.edges, height + 1), *columns.edges, "white")
        down = ax.vlines(np.linspace(*columns.edges, width + 1), *rows.edges, "white")
        image.lines, image.line_width = [across, down], 1 if roomy else 0.5
    return ax


def _axes_for(rows: int, columns: int, square: bool, indent: float) -> Axes:
    """Give every cell the same whole number of pixels, if there can be at least one."""
    side = min(0.6, WIDTH / columns, TALLEST / rows)
    dpi = int(np.clip(np.ceil(1 / side), 100, 300))
    height = rows * (int(side * dpi) / dpi or side) if square else min(0.6 + 0.25 * rows, TALLEST)
    ax = new_axes(height, indent=indent)
    ax.figure.set_dpi(dpi)
    return ax


def refuse_shared(ax: Axes, xs: Numbering | None = None, ys: Numbering | None = None) -> None:
    """Refuse an axis that is shared with a panel which this picture would crop or relabel."""
    for i, group, ours in (0, ax.get_shared_x_axes(), xs), (1, ax.get_shared_y_axes(), ys):
        for other in set(group.get_siblings(ax)) - {ax}:
            tables = [image.numbering[i] for image in images_in(other)]
            fits = ours and all((t.names, t.places) == (ours.names, ours.places) for t in tables)
            if fits and ours and not tables and other.has_data():  # a plot of the caller's own
                low, high = other.dataLim.get_points()[:, i]
                fits = ours.names == ours.places and ours.edges[0] <= low <= high <= ours.edges[1]
            if not fits:
                problem = f"ax shares its {'xy'[i]} axis with a panel that is numbered differently"
                raise ValueError(f"{problem}: leave out share{'xy'[i]}=True")


def paint(ax: Axes, image: CellImage, scheme: ColourScheme) -> None:
    """Colour the cells. Stamp one outline on all those of a value: that is quick to redraw."""
    cells: Any = image.get_array()
    image.scheme = scheme
    image.set(cmap=scheme.cmap, norm=scheme.norm)
    while image.stamps:
        image.stamps.pop().remove()
    roomy = len(cells) <= MOST_ROWS and cells.shape[1] <= MOST_COLUMNS
    xs, ys = (numbering.places for numbering in image.numbering)
    values = np.unique(cells.compressed()).tolist() if roomy else []
    texts = {value: "".join(filter(str.isprintable, scheme.text(value))) for value in values}
    texts = {value: text for value, text in texts.items() if text.strip()}  # or it has no outline
    family = get_font(findfont(FontProperties())).family_name
    smallest = min((_outline(text, family)[1] for text in texts.values()), default=1)
    image.lettering = min(image.lettering, smallest)
    for value, text in texts.items():
        outline, size = _outline(text, family)
        if scheme.is_scale:  # a short number is no more important than a long one
            outline = Affine2D().scale(smallest / size).transform_path(outline)
        places = [(xs[j], ys[i]) for i, j in np.argwhere((cells == value).filled(False))]
        stamps = PathCollection([outline], offsets=places, offset_transform=ax.transData)
        stamps.set(facecolor=ink_on(scheme.colour(value)), linewidth=0, zorder=3, snap=False)
        stamps.set(transform=Affine2D(), gid=f"value {text}", in_layout=False)
        image.stamps.append(ax.add_collection(stamps, autolim=False))


@lru_cache(maxsize=1024)
def _outline(text: str, family: str) -> tuple[Path, float]:
    """Give the shape of `text`, centred in a unit cell, and the size of its font."""
    plain = text.replace("$", r"\$")  # a pair of dollars would be read as mathematics
    path = TextPath((0, 0), plain, size=1, prop=FontProperties(family=[family, "DejaVu Sans"]))
    low, high = np.min(path.vertices, axis=0), np.max(path.vertices, axis=0)
    size = min(0.58, 0.8 / (high - low)[0])
    return Affine2D().translate(*-(low + high) / 2).scale(size).transform_path(path), size


def mark(ax: Axes, cells: Iterable[Sequence[int]], step: tuple[int, int] = (1, 1)) -> None:
    """Draw a frame round each (y, x) cell."""
    frame(ax, [(cell, cell) for cell in cells], np.multiply(step, 0.44))


def frame(ax: Axes, blocks: Iterable[Any], reach: Any = (0.45, 0.42)) -> None:
    """Draw a frame round each block, given by its top left and bottom right (y, x) cells."""
    outlines = []
    for near, far in blocks:
        (top, left), (bottom, right) = np.subtract(near, reach), np.add(far, reach)
        outlines.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    style: dict[str, Any] = {"zorder": 4, "gid": "marks"}
    frames = PolyCollection(outlines, fc="none", ec=ACCENT, **style)
    image_in(ax).add_mark(ax.add_collection(frames, autolim=False), 2.6)
    # A frame may overhang the edge, but must go out of sight with its cell in a zoom.
    frames.set_clip_box(TransformedBbox(Bbox.unit().expanded(1.02, 1.1), ax.transAxes))
