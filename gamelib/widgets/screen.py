"""What boards and live figures share: a size that fits, and a picture to store."""

from base64 import b64encode
from collections.abc import Callable
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from gamelib.guards.arguments import whole_number
from gamelib.plots.canvas import FONT, new_axes
from gamelib.plots.colours import GREY


def still(draw: Callable[[Axes], object], height: float, note: str = "") -> str:
    """Draw a PNG, in base 64. Pyplot never sees the figure, so it is not shown a second time."""
    figure, png = Figure(dpi=80), BytesIO()
    draw(new_axes(height, figure))
    figure.text(0.5, 0.01, note, ha="center", color=GREY, fontsize=FONT - 1)
    figure.savefig(png, format="png", dpi=100, bbox_inches="tight", facecolor="white")
    return b64encode(png.getvalue()).decode()


def fits_screen(name: str, value: int, least: int, most: int) -> int:
    if whole_number(name, value, least) > most:
        raise ValueError(f"{name} is {value}: at most {most} fits on the screen")
    return int(value)
