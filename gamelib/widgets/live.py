"""Figures that redraw as their controls move."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

from ipywidgets import HTML, Button, HBox, Image, IntSlider, Text, ValueWidget, Widget
from matplotlib.axes import Axes

from gamelib import plots
from gamelib.subtraction import Subtraction, checked_takes
from gamelib.widgets.panel import Panel, fits_screen, renderer

MOST_TAKE = 20
FOR_CONTROLS = "for the controls, run the cells above and then this one"
STILL = f"A still picture: {FOR_CONTROLS}"


def live_fold(a: int = 3, b: int = 4, width: int = 5) -> Panel:
    """Fold the wins and losses of {1, a, b} at a chosen width.

    >>> figure = live_fold(6, 9, width=5)
    """
    sliders = [
        _slider("width", width, 1, 160),
        _slider("A", a, 1, 40),
        _slider("B", b, 1, 120),
    ]

    def draw(ax: Axes) -> None:
        width, a, b = (slider.value for slider in sliders)
        game = Subtraction({1, a, b})
        start, length = game.outcome_period()
        rows, breaks = max(6, start // width + 4), []
        if width % length:  # show the first heap of the pattern that differs from the one above it
            table = game.outcomes(start + length + width)
            differ = table[start + width :] != table[start:-width]
            breaks = [start + width + int(differ.argmax())]
            rows = max(rows, breaks[0] // width + 2)
        finding = f"do not lock (see heap {breaks[0]})" if breaks else f"lock from heap {start}"
        title = f"Takes 1, {a}, {b} folded at {width}: the columns {finding}"
        plots.fold(game.outcomes(rows * width - 1), width, title=title, marks=breaks, ax=ax)

    return _live("The fold", sliders, draw, height=3)


def live_steps(takes: Iterable[int] = (1, 3, 4), *, grundy: bool = False) -> Panel:
    """Fill in the wins and losses, or with `grundy` the mex table, one heap at a time.

    >>> figure = live_steps({2, 3}, grundy=True)
    """
    heap, entry = _slider("heap", 6, 0, 16), _Takes("takes", takes)
    buttons = [Button(description=name, layout={"width": "80px"}) for name in ("Back", "Next")]
    for button, step in zip(buttons, (-1, 1)):
        button.on_click(lambda _, step=step: setattr(heap, "value", heap.value + step))

    def draw(ax: Axes) -> None:
        game, n = Subtraction(entry.value), heap.value
        table = (game.table if grundy else game.outcomes)(heap.max)
        seen = ", ".join(str(table[m]) if grundy else "LW"[int(table[m])] for m in game.moves(n))
        if grundy:
            verdict = f"the least value missing is {table[n]}"
        else:
            verdict = "there is an L, so it is W" if table[n] else "there is no L, so it is L"
        title = f"Heap {n} {'sees' if grundy else 'reaches'} {seen or 'nothing'}: {verdict}"
        plots.steps(table, entry.value, [n], title=title, ax=ax)

    return _live("The table, step by step", [heap, *buttons, entry], draw, height=1)


def live_grid(
    r: int = 8, c: int = 14, down: Iterable[int] = (1, 2, 3), right: Iterable[int] = range(1, 7)
) -> Panel:
    """Show the Grundy values of an r x c board, for any two sets of moves.

    >>> figure = live_grid(4, 7, down={1, 3, 4})
    """
    rows, columns = _slider("r", r, 1, 12), _slider("c", c, 1, 21)
    entries = _Takes("down", down), _Takes("right", right)

    def draw(ax: Axes) -> None:
        game = Subtraction(entries[0].value) + Subtraction(entries[1].value)
        table = game.table((rows.value - 1, columns.value - 1))
        winner = "JOHN" if table[-1, -1] else "ARYA"
        title = f"{rows.value} × {columns.value}: square (1, 1) has value {table[-1, -1]}"
        plots.board(table, strips=True, title=f"{title}, so {winner} wins", ax=ax)

    return _live("The grid", [rows, columns, *entries], draw, height=4)


def live_atlas(a: int = 6, b: int = 9) -> Panel:
    """Pick a game {1, a, b} from the atlas, and see its Grundy values folded at its period.

    >>> figure = live_atlas(4, 5)
    """
    sliders = [_slider("A", a, 1, 200), _slider("B", b, 1, 200)]

    def draw(ax: Axes) -> None:
        a, b = (slider.value for slider in sliders)
        game = Subtraction({1, a, b})
        start, length = game.period()
        table = game.table((start // length + 4) * length - 1)
        title = f"Takes 1, {a}, {b}: period {length}, preperiod {start}"
        plots.fold(table, length, title=title, marks=[start - 1] if start else [], ax=ax)

    return _live("The atlas", sliders, draw, height=3)


def _live(
    name: str, controls: Sequence[Widget], draw: Callable[[Axes], None], height: float
) -> Panel:
    """Swap the bytes of one image of fixed size, so that nothing flickers or jumps."""
    render = renderer(draw, height)
    image = Image(value=render(), layout={"max_width": "816px", "width": "100%"})
    for control in controls:
        if isinstance(control, ValueWidget):
            control.observe(lambda _: setattr(image, "value", render()), "value")
    rows = [HBox(controls, layout={"flex_flow": "row wrap"}), image]
    return Panel(f"{name}: {FOR_CONTROLS}", rows, lambda: render(still=True, note=STILL))


def _slider(name: str, value: int, least: int, most: int) -> IntSlider:
    look = {"style": {"description_width": "44px"}, "layout": {"width": "265px"}}
    return IntSlider(fits_screen(name, value, least, most), least, most, description=name, **look)


class _Takes(HBox, ValueWidget):  # type: ignore[misc]
    """A box for typing a set of takes. A bad entry gets a message, and the last good one stands."""

    def __init__(self, name: str, takes: Iterable[int]) -> None:
        super().__init__(layout={"width": "100%"})
        self.value = [fits_screen("a take", take, 1, MOST_TAKE) for take in checked_takes(takes)]
        look = {"style": {"description_width": "44px"}, "layout": {"flex": "0 0 265px"}}
        self.text = Text(", ".join(map(str, self.value)), description=name, **look)
        self.message = HTML()
        self.children = [self.text, self.message]
        self.text.observe(self._read, "value")

    def _read(self, _: object) -> None:
        try:
            self.value, self.message.value = _parse_takes(self.text.value), ""
        except ValueError as error:
            colour = "var(--jp-error-color1, #c00)"
            self.message.value = f'<b role="alert" style="color: {colour}">{escape(str(error))}</b>'


def _parse_takes(text: str) -> list[int]:
    """Read takes as people type them.

    >>> _parse_takes("{1, 3 4}"), _parse_takes("1-3; 7..8")
    ([1, 3, 4], [1, 2, 3, 7, 8])
    """
    takes: set[int] = set()
    for word in re.findall(r"[^\s,;(){}\[\]]+", re.sub(r"\s*(-|–|\.\.|to)\s*", "-", text)):
        match = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise ValueError(f"cannot read “{word}”: type takes as in 1, 3, 4 or 1-6")
        low, high = (
            fits_screen("a take", int(end or match[1]), 1, MOST_TAKE) for end in match.groups()
        )
        takes.update(range(low, high + 1))
    if not takes:
        raise ValueError("type at least one take, as in 1, 3, 4")
    return sorted(takes)
