"""A position as simple shapes. The boards and the figures draw the same ones."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import atan2, degrees, dist
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import is_color_like, to_hex, to_rgba
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from gamelib.guards.arguments import short_repr
from gamelib.plots.canvas import WIDTH, column_width, font, ink, label, new_axes
from gamelib.plots.colours import GREY, VALUES, ink_on
from gamelib.plots.drawable import plot

Shape = Mapping[str, Any]
KINDS = {  # each one's colour and size, unless the shape gives its own
    "circle": (VALUES[1], 0.85),
    "square": ("#e8dec4", 0.96),
    "line": (GREY, 0.15),
    "label": ("none", 0.8),
}
OPTIONS = ("text", "colour", "size", "name")
EXAMPLE = '{"circle": (2, 0)}'
MOST_SHAPES = 2000


class Piece(NamedTuple):
    """A shape, ready to draw: a rectangle that is turned for a line, and rounded for a circle."""

    x: float
    y: float
    width: float
    height: float
    angle: int
    radius: float
    colour: str  # empty for a label, which is written in the page's own ink
    ink: str
    text: str
    name: str

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def style(self) -> tuple[float, float, int, float, str, str]:
        """Give what many pieces share: everything but the place, the text and the name."""
        return self.width, self.height, self.angle, self.radius, self.colour, self.ink

    @property
    def as_seen(self) -> Piece:
        """A name is only read aloud, so pieces that differ only in name look the same."""
        return self._replace(name="")


@plot
def shapes(shapes: Iterable[Shape], *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw circles, squares, lines and labels. Places are (x, y), with y going up.

    Each shape is a dict, which may also give a `text`, a `colour` and a `size`.

    >>> ax = shapes([{"line": [(0, 0), (2, 1)]}, {"circle": (2, 1), "text": "H", "colour": "gold"}])
    """
    return draw_pieces(as_pieces(shapes), title, ax)


def draw_pieces(pieces: list[Piece], title: str, ax: Axes | None) -> Axes:
    left, bottom, right, top = bounds(pieces)
    ax = ax or new_axes(inches_tall(pieces))
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    ax.set_axis_off()
    label(ax, title)
    ax.apply_aspect()
    style: dict[str, Any] = {"ha": "center", "va": "center_baseline", "parse_math": False}
    style["fontsize"] = min(font() + 1, 0.6 * column_width(ax))
    for piece in pieces:
        if piece.colour:
            place = Affine2D().rotate_deg(piece.angle).translate(piece.x, piece.y)
            outline = place.transform(_outline(piece))
            ax.add_patch(Polygon(outline, fc=piece.colour, ec=GREY, lw=0.8, clip_on=False))
        if piece.text:
            ax.text(piece.x, piece.y, piece.text, color=piece.ink or ink(ax), **style)
    return ax


def _outline(piece: Piece) -> NDArray[np.float64]:
    """Go round a circle whose four quarters have been pulled apart to the piece's corners."""
    turns = np.radians(np.arange(1, 360, 2))
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    apart = np.array([piece.width, piece.height]) / 2 - piece.radius
    return np.asarray(piece.radius * circle + np.sign(circle) * apart)


def bounds(pieces: Iterable[Piece]) -> tuple[float, float, float, float]:
    """Give the left, bottom, right and top of the room that some pieces need."""
    corners: list[Any] = []
    for piece in pieces:
        along = np.abs([np.cos(np.radians(piece.angle)), np.sin(np.radians(piece.angle))])
        reach = np.maximum(along * (piece.width - piece.height) + piece.height, 1) / 2
        corners += [piece.centre - reach, piece.centre + reach]
    points = np.round(corners or [(0, 0), (1, 1)], 2)
    return (*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def inches_tall(pieces: list[Piece]) -> float:
    left, bottom, right, top = bounds(pieces)
    return (top - bottom) * min(0.55, WIDTH / (right - left), 3.8 / (top - bottom))


def as_pieces(shapes: Iterable[Shape]) -> list[Piece]:
    """Check some shapes, and fill in what they leave out."""
    if isinstance(shapes, str | Mapping) or not np.iterable(shapes):
        raise TypeError(f"shapes come in a list, such as [{EXAMPLE}], not as {short_repr(shapes)}")
    pieces = [_piece(shape) for shape, _ in zip(shapes, range(MOST_SHAPES + 1))]
    if len(pieces) > MOST_SHAPES:
        raise ValueError(f"at most {MOST_SHAPES} shapes fit in a picture")
    return pieces


def _piece(shape: Shape) -> Piece:
    if not isinstance(shape, Mapping):
        raise TypeError(f"a shape is a dict, such as {EXAMPLE}, not {short_repr(shape)}")
    kinds = [key for key in shape if key not in OPTIONS]
    if len(kinds) != 1 or kinds[0] not in KINDS:
        raise ValueError(
            f"a shape has one of the keys {', '.join(KINDS)}, and may also have "
            f"{', '.join(OPTIONS)}: this one has {short_repr(list(shape))}"
        )
    kind = kinds[0]
    colour, size = shape.get("colour", KINDS[kind][0]), shape.get("size", KINDS[kind][1])
    if not is_color_like(colour):
        raise ValueError(f'{short_repr(colour)} is not a colour, such as "gold" or "#77aadd"')
    if not _are_numbers(size, ()) or size <= 0:
        raise ValueError(f"a size is a number above 0, not {short_repr(size)}")
    if not _are_numbers(shape[kind], (2, 2) if kind == "line" else (2,)):
        place = "two ends, such as [(0, 0), (2, 1)]" if kind == "line" else "a place (x, y)"
        raise ValueError(f"a {kind} needs {place}, not {short_repr(shape[kind])}")
    (x, y), (x2, y2) = shape[kind] if kind == "line" else [shape[kind]] * 2
    numbers = (x + x2) / 2, (y + y2) / 2, dist((x, y), (x2, y2)) + size, size
    x_mid, y_mid, width, height = (round(float(number), 2) for number in numbers)
    angle, radius = round(degrees(atan2(y2 - y, x2 - x))), height / (20 if kind == "square" else 2)
    paint = to_hex(colour) if to_rgba(colour)[3] else ""  # the colour "none" is no paint at all
    fill, pen = ("", paint) if kind == "label" else (paint, paint and ink_on(paint))
    text, name = str(shape.get("text", "")), str(shape.get("name", ""))
    return Piece(x_mid, y_mid, width, height, angle, radius, fill, pen, text, name)


def _are_numbers(given: Any, shape: tuple[int, ...]) -> bool:
    try:
        array = np.asarray(given)
    except ValueError:  # lists of unequal lengths
        return False
    return array.shape == shape and array.dtype.kind in "iuf" and bool(np.isfinite(array).all())
