"""Which colour means what. A value keeps its colour in every lesson."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import Colormap, ListedColormap, LogNorm, Normalize, to_hex, to_rgb
from numpy.typing import NDArray

from gamelib.guards.arguments import short_repr

# Zero is the only dark colour, so that losses stand out. The hues are those of Paul Tol's "light"
# scheme for colour-blind readers, and 1 to 4 differ in lightness too, so that they print in grey.
DARK = "#1b2340"
VALUES = [DARK, "#f8eda4", "#6aa0d8", "#cc5c3c", "#92d0f0"]
VALUES += ["#44bb99", "#ffaabb", "#aaaa00", "#dddddd"]
WIN, PALE = "#efe8d6", "#eef1f5"
ACCENT, SECOND_ACCENT, GREY = "#c4134f", "#0055aa", "#888888"  # marks and arrows
RAMP = ListedColormap(colormaps["YlOrRd"](np.linspace(0.02, 0.68, 256)))
SIGNED = colormaps["cividis"]  # for a table with negative numbers, where 0 is nothing special
# For a norm. Its darkest part is left out, so that a 0 below a logarithmic scale is darker still.
VIRIDIS = ListedColormap(colormaps["viridis"](np.linspace(0.3, 1, 256)))

# What a character in a diagram stands for: its colour, what is written, and its legend.
SYMBOLS = {str(value): (colour, str(value), "") for value, colour in enumerate(VALUES)} | {
    "L": (DARK, "L", "L: loss"),
    "W": (WIN, "W", "W: win"),
    "D": (VALUES[4], "D", "D: draw"),
    "?": (PALE, "?", "?: not yet known"),
    "o": (VALUES[1], "●", "● a coin"),
    "*": (VALUES[3], "★", "★ the starred coin"),
    "H": (VALUES[1], "H", "H: heads"),
    "T": (PALE, "T", "T: tails"),
    "I": (VALUES[2], "I", "I: a standing pin"),
    "+": (VALUES[3], "+", "+: added"),
    ".": (PALE, "", ""),
}


class ColourScheme(NamedTuple):
    """How to colour and label values: as categories, or along a scale with a colour bar."""

    title: str
    cmap: Colormap
    norm: Normalize
    names: dict[int, str]  # the legend's entries
    symbols: Mapping[int, str] | None = None  # what is written in a cell, if not its value
    is_scale: bool = False
    zero: str = ""  # the colour of 0, if it is off the scale

    @property
    def has_bar(self) -> bool:
        return self.is_scale and self.norm.vmin != self.norm.vmax

    def text(self, value: float) -> str:
        if self.symbols is not None:
            return self.symbols.get(int(value), "")
        return str(value) if isinstance(value, int) else f"{value:.3g}"

    def colour(self, value: float) -> str:
        return self.zero if self.zero and value == 0 else to_hex(self.cmap(self.norm(value)))


def ink_on(colour: Any) -> str:
    return "white" if np.dot(to_rgb(colour), (0.299, 0.587, 0.114)) < 0.42 else "black"


def categories(
    title: str, colours: list[str], names: dict[int, str], symbols: list[str] | None = None
) -> ColourScheme:
    """Give value v the colour `colours[v]`, and write `symbols[v]` in its cells, if given."""
    norm = Normalize(-0.5, len(colours) - 0.5)
    written = None if symbols is None else dict(enumerate(symbols))
    return ColourScheme(title, ListedColormap(colours), norm, names, written)


def scheme_for(
    table: NDArray[Any], scale: str | None = None, norm: Normalize | None = None
) -> ColourScheme:
    """Choose the scheme for wins and losses, for Grundy values, or for the quantity `scale`."""
    title, drawn = scale or "Grundy value", np.ma.compressed(table)
    least = drawn.min(initial=0).item()
    if norm is not None:
        if not isinstance(norm, Normalize):
            cure = "give one of matplotlib's, such as LogNorm()"
            raise TypeError(f"norm is {short_repr(norm)}: {cure}")
        zero = DARK if isinstance(norm, LogNorm) else ""
        if zero and least < 0:
            raise ValueError(f"the table holds {least}, which LogNorm cannot show: use SymLogNorm")
        return _on_a_scale(title, drawn, VIRIDIS, norm, zero)
    if least < 0:
        return _on_a_scale(scale or "value", drawn, SIGNED, Normalize(), zero="")
    largest = drawn.max(initial=0).item()
    if table.dtype == bool and scale is None:
        names = {0: "L: loss", 1: "W: win"}
        return categories("for the player to move", [DARK, WIN], names, ["L", "W"])
    if table.dtype == bool:
        return categories(title, [DARK, VALUES[1]], {0: "False (0)", 1: "True (1)"})
    if scale is None and largest < len(VALUES):
        return categories(title, VALUES, {v: str(v) for v in range(largest + 1)})
    return _on_a_scale(title, drawn, RAMP, Normalize(), DARK)


def _on_a_scale(title: str, drawn: Any, cmap: Colormap, norm: Normalize, zero: str) -> ColourScheme:
    """Span just the values that are there. A lone value is named in the legend, and has no bar."""
    on_scale = drawn[drawn != 0] if zero else drawn
    norm.autoscale_None(on_scale if on_scale.size else np.array([1]))
    named = [0] if zero and not drawn.all() else []
    named += on_scale[:1].tolist() if norm.vmin == norm.vmax else []
    return ColourScheme(title, cmap, norm, {v: f"{title} {v}" for v in named}, None, True, zero)


def own_categories(title: str, names: Mapping[int, str]) -> ColourScheme:
    """Colour categories 0, 1, 2, ... The first is dark, as a value of 0 is."""
    colours = VALUES + [to_hex(c) for c in colormaps["tab20b"](np.arange(20) * 7 % 20)]
    if len(names) > len(colours):
        raise ValueError(f"names has {len(names)} entries: only {len(colours)} can be told apart")
    if len(names) <= 3:  # dark, then light, then a highlight: clear in greyscale too
        colours = [DARK, WIN, VALUES[3]]
    texts = [str(name) for name in names.values()]
    fit_in_a_cell = max(map(len, texts)) <= 2
    return categories(title, colours, dict(enumerate(texts)), texts if fit_in_a_cell else [])


def symbol_scheme(used: str) -> ColourScheme:
    """Give the scheme in which value v is the v-th of SYMBOLS."""
    colours, symbols, names = map(list, zip(*SYMBOLS.values()))
    legend = {v: names[v] for v, symbol in enumerate(SYMBOLS) if symbol in used and names[v]}
    return categories("", colours, legend, symbols)


def css_colours() -> str:
    """Give the same colours to the boards and the live figures."""
    colours = {"win": WIN, "mark": ACCENT, "pointer": SECOND_ACCENT, "hint": "#1e88e5"}
    colours |= {"low": to_hex(RAMP(0.0)), "high": to_hex(RAMP(1.0))}
    colours |= {f"value-{value}": colour for value, colour in enumerate(VALUES)}
    return " ".join(f"--{name}: {colour};" for name, colour in colours.items())
