"""Numbering rows and columns, truly, and as densely as there is room for when they are drawn."""

from bisect import bisect
from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np
from matplotlib.ticker import Locator


class Numbering(Locator):
    """The names of a table's rows, or of its columns, and the coordinates at which they lie.

    Whole numbers that rise evenly are their own coordinates, unless `by_index`, or a float would
    round them. Other names lie at 0, 1, 2, ... A name of None gets no tick.
    """

    points = 12.0  # the size of the labels

    def __init__(self, names: Sequence[Any], by_index: bool = False) -> None:
        if not isinstance(names, range) and all(isinstance(n, int | np.integer) for n in names):
            even = range(names[0], names[-1] + 1, max(names[1] - names[0], 1) if names[1:] else 1)
            names = even if list(even[: len(names) + 1]) == list(names) else names
        self.names, self.places = names, range(len(names))
        if isinstance(names, range) and not by_index and -1e9 < names[0] <= names[-1] < 1e9:
            self.places = names
        self.step = self.places.step
        self.edges = self.places[0] - self.step / 2, self.places[-1] + self.step / 2

    def place(self, name: Any) -> int:
        return self.places[self.names.index(name)]

    def text(self, place: float, _: object = None) -> str:
        index = round((place - self.places.start) / self.step)
        name = self.names[index] if 0 <= index < len(self.names) else None
        return "" if name is None else str(name).replace("$", r"\$")  # text is not mathematics

    def __call__(self) -> Sequence[float]:
        """Put a tick on every cell if they fit, and otherwise on round ones."""
        axis: Any = self.axis
        low, high = sorted(axis.get_view_interval())
        across = axis.axis_name == "x"
        length = (axis.axes.bbox.width if across else axis.axes.bbox.height) * 72 / axis.figure.dpi
        cells = self.places[bisect(self.places, low) : bisect(self.places, high)]
        ends = [*cells[:1], *cells[-1:]] if isinstance(self.names, range) else cells
        letters = max((len(self.text(cell).replace("\\", "")) for cell in ends), default=1)
        needed = self.points * (0.64 * letters + 0.45 if across else 1.05)
        fit = length / needed * len(cells) * cells.step / (high - low)
        if len(cells) > max(fit, 1):
            named = cells if isinstance(self.names, range) else list(filter(self.text, cells))
            if len(named) < len(cells) <= fit * np.diff(named).min(initial=len(cells)):
                return named
            strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
            stride = next(s for s in strides if len(named) / s <= max(min(fit / 1.3, 12), 1))
            return list(named[-(cells.start // cells.step) % stride :: stride])
        return list(filter(self.text, cells))
