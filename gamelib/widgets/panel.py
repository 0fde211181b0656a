"""A widget that leaves a picture behind for readers with no kernel."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from ipywidgets import VBox, Widget
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from gamelib.guards.arguments import whole_number
from gamelib.plots.canvas import FONT, new_axes
from gamelib.plots.colours import GREY

FIGURE_TYPE = "application/vnd.grundy-lab.figure"  # how the save hook knows a live figure as ours


class Panel(VBox):  # type: ignore[misc]
    """Shown live by a running JupyterLab, and as `still()` everywhere else."""

    def __init__(self, name: str, children: Sequence[Widget], still: Callable[[], bytes]) -> None:
        super().__init__(children)
        self._name, self._still = name, still

    def __repr__(self) -> str:
        return f"<{self._name}>"  # fixed, because nbval compares it

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        stored = {"image/png": b64encode(self._still()).decode(), FIGURE_TYPE: "live"}
        return {**super()._repr_mimebundle_(**kwargs), **stored}


def renderer(draw: Callable[[Axes], object], height: float) -> Callable[..., bytes]:
    """Return a function that draws afresh and gives a PNG.

    Pyplot never sees the figure, so none pile up. The axes are emptied instead of remade,
    because making their ticks is the slowest part of a drawing.
    """
    figure = Figure(dpi=80)
    canvas, ax = FigureCanvasAgg(figure), new_axes(height, figure)

    def render(still: bool = False, note: str = "") -> bytes:
        """A live figure must keep its size. A still is cropped, and can say that it is one."""
        for artist in [*ax.images, *ax.collections, *ax.patches, *ax.child_axes]:
            artist.remove()
        draw(ax)
        png = BytesIO()
        if still:
            caption = figure.text(0.5, 0.01, note, ha="center", color=GREY, fontsize=FONT - 1)
            figure.savefig(png, format="png", dpi=100, bbox_inches="tight", facecolor="white")
            caption.remove()
        else:
            canvas.print_png(png, pil_kwargs={"compress_level": 1})
        return png.getvalue()

    return render


def fits_screen(name: str, value: int, least: int, most: int) -> int:
    if whole_number(name, value, least) > most:
        raise ValueError(f"{name} is {value}: at most {most} fits on the screen")
    return int(value)
