"""Turning cells into pixels without inventing a pattern.

Sampling a periodic table can make it look like anything, so where cells outnumber pixels their
colours are averaged. Each axis is treated alone: matplotlib's own smoothing would also blur the
seven roomy columns of a fold that has a million rows. A PDF or an SVG is given every cell.
"""

from math import isqrt
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array
from matplotlib.image import AxesImage
from matplotlib.patches import FancyArrowPatch
from matplotlib.patheffects import Stroke, withStroke
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from gamelib.plots.colours import ColourScheme
from gamelib.plots.ticks import Numbering

SHARP, SMOOTH = Image.Resampling.NEAREST, Image.Resampling.BILINEAR
LEGIBLE = 4.5  # points: a smaller number is left out
ROOMY = 22  # points: in a smaller cell, frames and arrows are made thinner
FINER = 6  # times as many pixels in a PDF or an SVG, whose reader may zoom
MOST_PIXELS = 16 * 10**6  # but no more than this, unless there are more cells
BLENDED = "Cells are blended at this size."


class CellImage(AxesImage):
    lettering = 1.0  # the size of the smallest writing, as a share of a cell
    line_width = 1.0  # points, where there is room
    indent = 0.0  # inches set aside for long row numbers
    note: Any = None  # the text that says when cells are blended
    # For a CSV file, which must not depend on any label that is set later.
    headings = ("", "")  # what the rows and the columns stand for
    first_heap: int | None = None  # in a fold, the heap of the top left cell
    has_strips = False  # whether the last row and the last column are a board's strips

    def __init__(self, ax: Axes, scheme: ColourScheme, columns: Numbering, rows: Numbering) -> None:
        super().__init__(ax, origin="upper", extent=(*columns.edges, *rows.edges[::-1]))
        self.scheme, self.numbering = scheme, (columns, rows)
        self.stamps: list[Any] = []  # the values written in the cells
        self.lines: list[Any] = []  # between the cells
        self.marks: list[tuple[Any, float, type[Stroke] | None]] = []

    def add_mark(self, line: Any, width: float, edge: type[Stroke] | None = withStroke) -> None:
        """Keep a frame or an arrow this wide, with a white edge, unless it would cover numbers."""
        self.marks.append((line, width, edge))

    def draw(self, renderer: Any) -> None:
        """Fit the writing and the lines to the size that the cells turn out to have."""
        cell = [(0, 0), [numbering.step for numbering in self.numbering]]
        side = np.abs(np.diff(self.get_transform().transform(cell), axis=0)).min()
        points = side / renderer.points_to_pixels(1)
        for stamp in self.stamps:
            stamp.set(visible=points * self.lettering >= LEGIBLE, transform=Affine2D().scale(side))
        thinning = min(points / ROOMY, 1) if points > LEGIBLE else 1  # a speck needs a bold mark
        for line, width, edge in self.marks:
            white = [edge(linewidth=(width + 2) * thinning, foreground="white")] if edge else []
            line.set(linewidth=max(width * thinning, 0.9), path_effects=white)
            if isinstance(line, FancyArrowPatch):
                line.set_mutation_scale(min(0.42 * points, 16) if points > LEGIBLE else 14)
        for lines in self.lines:
            lines.set_linewidth(min(self.line_width, points / 8))
        if not (renderer.option_scale_image() and self.get_visible()):
            return super().draw(renderer)
        picture, x, y, size = self.make_image(renderer, renderer.get_image_magnification(), True)
        if picture is not None:
            clip = renderer.new_gc()
            clip.set_clip_rectangle(self.axes.bbox)
            renderer.draw_image(clip, x, y, picture, size)

    def make_image(self, renderer: Any, magnification: float = 1.0, unsampled: bool = False) -> Any:
        """Resample for the size at which the picture is really drawn, zoomed or saved."""
        assert self.axes is not None
        left, right, bottom, top = self.get_extent()
        whole = self.axes.transData.transform([(left, top), (right, bottom)]) * magnification
        seen = Bbox.intersection(Bbox(whole), Bbox(self.axes.bbox.get_points() * magnification))
        width, height = np.round(seen.size).astype(int) if seen else (0, 0)
        if not (seen and width and height):
            return None, 0, 0, None
        seen = Bbox.union([Bbox(whole)]) if unsampled else seen
        cells: Any = self.get_array()
        picture = self.to_rgba(cells, bytes=True)
        if self.scheme.zero:
            picture[np.ma.filled(cells == 0, False)] = 255 * to_rgba_array(self.scheme.zero)
        share = (seen.get_points() - whole[0]) / (whole[1] - whole[0])
        blended = False
        for axis, pixels in ((1, height), (0, width)):
            if unsampled:  # the same whole number of pixels for every cell
                each = min(FINER * pixels // len(picture), isqrt(MOST_PIXELS // cells.size))
                pixels = len(picture) * max(each, 1)
            blended |= not _is_sharp(abs(share[1, axis] - share[0, axis]) * len(picture), pixels)
            picture = _resample_rows(picture, share[0, axis], share[1, axis], pixels)
            picture = picture.swapaxes(0, 1)
        if self.note:
            self.note.set_text(BLENDED if blended else "")
        x, y, *size = np.divide(seen.bounds if unsampled else np.round(seen.bounds), magnification)
        return np.ascontiguousarray(picture), x, y, Affine2D().scale(*size)


def images_in(ax: Axes) -> list[CellImage]:
    """Give the tables on these axes, in the order in which they were drawn."""
    return [image for image in ax.images if isinstance(image, CellImage)]


def image_in(ax: Axes) -> CellImage:
    """Give the table that was last drawn on these axes."""
    return images_in(ax)[-1]


def _is_sharp(cells: float, pixels: int) -> bool:
    return pixels >= 2 * cells or abs(pixels - cells) < 0.5


def _resample_rows(picture: Any, start: float, end: float, pixels: int) -> Any:
    """Fit the rows between two fractions of the way down into this many pixels."""
    if start > end:
        return _resample_rows(picture, end, start, pixels)[::-1]
    rows, columns = picture.shape[:2]
    image, cells = Image.fromarray(picture), (end - start) * rows
    box = (0, max(start, 0) * rows, columns, min(end, 1) * rows)
    if _is_sharp(cells, pixels):
        return np.asarray(image.resize((columns, pixels), SHARP, box))
    # Averaging over single pixels would still leave slow beats, so average over pairs.
    averaged = image.resize((columns, pixels if pixels > cells else -(-pixels // 2)), SMOOTH, box)
    return np.asarray(averaged.resize((columns, pixels), SHARP))
