"""The widget that shows figure.js, and leaves a picture behind for readers with no kernel."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from anywidget import AnyWidget
from matplotlib.axes import Axes
from traitlets import Unicode

from gamelib.plots.colours import ACCENT, SECOND_ACCENT, VALUES, WIN, scheme_for
from gamelib.widgets.screen import still

_SCALE = scheme_for(np.arange(len(VALUES) + 1))  # for a table with more values than colours
_COLOURS = {"win": WIN, "mark": ACCENT, "pointer": SECOND_ACCENT}
_COLOURS |= {"low": _SCALE.colour(1), "high": _SCALE.colour(len(VALUES))}
_COLOURS |= {f"value-{value}": colour for value, colour in enumerate(VALUES)}

MODULE = Path(__file__).with_name("figure.js").read_text(encoding="utf-8")
STYLE = Path(__file__).with_name("figure.css").read_text(encoding="utf-8")
STYLE += f".grundy-figure {{ {''.join(f'--{name}: {c}; ' for name, c in _COLOURS.items())}}}"
# The site and the slides draw what is stored under this type. Raise its number with any change of
# form, so that an older output is shown as its picture.
FIGURE_TYPE = "application/vnd.grundy-lab.figure.2"
FOR_CONTROLS = "for the controls, run the cells above and then this one"


class LiveFigure(AnyWidget):
    _esm, _css = MODULE, STYLE
    settings = Unicode().tag(sync=True)

    def __init__(
        self, name: str, draw: Callable[[Axes], None], height: float, **settings: Any
    ) -> None:
        super().__init__(settings=json.dumps(settings, separators=(",", ":")))
        self._name, self._still = name, still(draw, height, f"A still picture: {FOR_CONTROLS}")

    def __repr__(self) -> str:
        return f"<{self._name}: {FOR_CONTROLS}>"  # fixed, because nbval compares it

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        stored = {"image/png": self._still, "text/plain": repr(self), FIGURE_TYPE: self.settings}
        return data | stored, metadata
