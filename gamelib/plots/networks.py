"""Pictures of circles and arrows: a game's moves, a ring, or a layout of one's own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from gamelib.game import Game, checked_position, require_game
from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.budget import one_call
from gamelib.guards.listing import collection_as_list
from gamelib.parts import Parts, Position
from gamelib.plots import canvas
from gamelib.plots.canvas import FONT, WIDTH, arrow, check_arrows, ink, new_axes, show_colour_legend
from gamelib.plots.colours import DARK, GREY, PALE, SYMBOLS, ink_on, scheme_for
from gamelib.plots.drawable import entries, heaps_in

CENTRED: dict[str, Any] = {"ha": "center", "va": "center", "fontsize": FONT, "parse_math": False}
THIN: dict[str, Any] = {"color": GREY, "linewidth": 1.1, "zorder": 2}
NAME_DROP = 26  # points from a circle's centre down to its name


@one_call
def move_graph(
    game: Game,
    position: Position,
    *,
    title: str = "",
    label: Callable[[Position], object] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw all that can follow `position`: an arrow for each move, a value in each circle.

    `label` is a function that names a position.

    >>> from gamelib import Nim
    >>> ax = move_graph(Nim(), 3, label=lambda heap: "o" * heap)
    """
    if label is not None and not callable(label):
        raise TypeError(f"label must be a function, not {short_repr(label)}: write label=str")
    position = checked_position(require_game(game), position)
    moves: dict[Position, list[Position]] = {}
    waiting = [position]
    for here in waiting:
        check_arrows(len(waiting) - 1)
        if here not in moves:
            moves[here] = game.moves(here)
            waiting += moves[here]
    values = {here: game.grundy(here) for here in moves}
    names = {here: str(label(here)) if label else _name(here, len(moves)) for here in moves}
    place, rows = _arrange(moves)
    columns = max(x for x, _ in place.values()) + 1
    column_width = max(0.55, 0.11 * max(map(len, names.values())) + 0.15)
    ax = ax or new_axes(max(0.95 * rows, 2.4), width=max(WIDTH, columns * column_width))
    ax.set(xlim=(-0.5, columns - 0.5), ylim=(-0.3, 1) if rows == 1 else (-rows / 2, rows / 2))
    scheme = scheme_for(np.array(list(values.values())))
    for here, value in values.items():
        _circle(ax, place[here], str(value), scheme.colour(value), names[here])
        for there in moves[here]:
            span = place[here][0] - place[there][0]
            if rows == 1:  # arch over the heaps in between
                bend = 0 if abs(span) == 1 else np.sign(span) * min(0.5, 3.2 / abs(span))
            else:
                bend = _clearest_bend(ax, place[here], place[there], list(place.values()))
            arrow(ax, place[here], place[there], bend, gap=14, **({} if here == position else THIN))
    ax.set_axis_off()
    canvas.label(ax, title)
    show_colour_legend(ax, scheme, under_ticks=False)
    return ax


def ring(
    labels: Iterable[object],
    *,
    title: str = "",
    tail: int = 0,
    arrows: Iterable[tuple[int, int]] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw numbered places 0, 1, 2, ... round a ring, after a straight tail of `tail` places.

    Each place leads to the next, unless `arrows` gives (from, to) pairs of your own.

    >>> ax = ring([5, 0, 1, 2], tail=1)
    """
    texts = [str(text) for text in collection_as_list("labels", labels, "[0, 1, 2]")]
    check_arrows(len(texts))
    loop = len(texts) - whole_number("tail", tail)
    if loop < 2:
        raise ValueError(
            f"tail is {tail}: leave at least 2 of the {len(texts)} labels for the ring"
        )
    links = [(i, i + 1) for i in range(len(texts) - 1)] + [(len(texts) - 1, tail)]
    if arrows is not None:
        given = collection_as_list("arrows", arrows, "[(2, 0)]")
        links = [tuple(entries("each of arrows", link, (2, 0))) for link in given]
        heaps_in("arrows", [end for link in links for end in link], range(len(texts)))
        check_arrows(len(links))
    gap = 0.68 + 0.15 * max(map(len, texts))  # inches between neighbours
    radius = max(gap / 2 / np.sin(np.pi / loop), 0.9)
    outwards = [-1j] * tail + list(-np.exp(-2j * np.pi * np.arange(loop) / loop))
    points = [-radius - gap * (tail - i) for i in range(tail)]
    points += [radius * direction for direction in outwards[tail:]]
    if tail:
        outwards[tail] = 1  # the tail is in the way, so write this place's number inside
    places = [(point.real, point.imag) for point in points]
    ax = _fitted_axes(ax, places, inches=1)
    for i, (place, text, out) in enumerate(zip(places, texts, outwards)):
        reach = complex((22 + 4.5 * len(text)) * out.real, NAME_DROP * out.imag)
        _circle(ax, place, text, _colour_of(text), str(i), (reach.real, reach.imag))
    if arrows is not None:
        ax.add_artist(Circle((0, 0), radius, fill=False, ec=GREY, linestyle=":"))
    for start, end in links:
        arrow(
            ax, places[start], places[end], 0.3 * ((end, start) in links), 10 + 5 * len(texts[end])
        )
    canvas.label(ax, title)
    return ax


def network(
    places: Mapping[Any, tuple[float, float]],
    links: Iterable[tuple[Any, Any]],
    labels: Mapping[Any, object],
    *,
    title: str = "",
    arrows: bool = True,
    ax: Axes | None = None,
) -> Axes:
    """Draw a named circle at each (x, y) of `places`, holding its label, and join them by `links`.

    >>> ax = network({"a": (0, 0), "b": (1, 0)}, [("a", "b")], {"a": "W", "b": "L"})
    """
    if not (isinstance(places, Mapping) and isinstance(labels, Mapping) and places):
        raise TypeError(
            'places and labels must be dictionaries, such as {"a": (0, 0)} and {"a": 1}'
        )
    given = collection_as_list("links", links, '[("a", "b")]')
    pairs = [tuple(entries("each of links", link, ("a", "b"))) for link in given]
    check_arrows(len(pairs) + len(places))
    unplaced = [name for link in pairs for name in link if name not in places]
    if unplaced:
        raise ValueError(f"links has {short_repr(unplaced[0])}: give it a place")
    points = [entries("each of places", place, (0, 1)) for place in places.values()]
    ax = _fitted_axes(ax, points, inches=0.95)
    for name, place in places.items():
        text = str(labels.get(name, ""))
        offset = (0, -NAME_DROP) if arrows else (-NAME_DROP, -6)
        _circle(ax, place, text, _colour_of(text), str(name), offset)
    for start, end in pairs:
        if arrows:
            arrow(ax, places[start], places[end], 0.25 * ((end, start) in pairs), 15, color=GREY)
        else:
            ax.plot(*zip(places[start], places[end]), color="#447744", linewidth=4, zorder=1)
    canvas.label(ax, title)
    return ax


def _fitted_axes(ax: Axes | None, places: Any, inches: float) -> Axes:
    """Give bare axes round these points, at `inches` to a unit if the figure is new."""
    low, high = np.min(places, axis=0) - 0.55, np.max(places, axis=0) + 0.55
    width, height = np.minimum((high - low) * inches, 40)
    ax = ax or new_axes(height, width=max(width, WIDTH))
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect="equal")
    ax.set_axis_off()
    return ax


def _colour_of(text: str) -> str:
    return SYMBOLS[text][0] if text in SYMBOLS else PALE


def _circle(
    ax: Axes, place: Any, text: str, colour: str, name: str, offset: Any = (0, -NAME_DROP)
) -> None:
    shape = "circle,pad=0.4" if len(text) < 3 else "round,pad=0.4"
    box = {"boxstyle": shape, "fc": colour, "ec": DARK}
    ax.text(
        place[0],
        place[1],
        text or " ",
        color=ink_on(colour),
        bbox=box,
        zorder=6,
        gid="value",
        **CENTRED,
    )
    tag = ax.annotate(name, place, offset, textcoords="offset points", color=ink(ax), **CENTRED)
    tag.set(zorder=5, bbox={"fc": ax.figure.get_facecolor(), "ec": "none", "pad": 1})


def _name(position: Position, positions: int) -> str:
    if isinstance(position, Parts):
        return " + ".join(map(str, position)) or "empty"
    return f"heap {position}" if isinstance(position, int) and positions < 10 else str(position)


def _arrange(moves: dict[Position, list[Position]]) -> tuple[dict[Position, Any], int]:
    """Line heaps up in order. Put other positions in columns, by the longest game left."""
    if all(isinstance(position, int) for position in moves):
        return {heap: (x, 0) for x, heap in enumerate(sorted(moves))}, 1
    depth: dict[Position, int] = {}
    columns = defaultdict(list)
    for position in TopologicalSorter(moves).static_order():
        depth[position] = max((depth[move] + 1 for move in moves[position]), default=0)
        columns[depth[position]].append(position)
    place = {
        position: (x, y - (len(column) - 1) / 2)
        for x, column in columns.items()
        for y, position in enumerate(column)
    }
    return place, max(map(len, columns.values()))


def _clearest_bend(ax: Axes, start: Any, end: Any, places: list[Any]) -> float:
    """Bend an arrow round circles and names: one that passed behind would seem to stop there."""
    points = ax.transData.transform([start, end, *(p for p in places if p not in (start, end))])
    points = points @ (1, 1j) * 72 / ax.figure.dpi  # as complex numbers, where -1j is a right turn
    a, b, others = points[0], points[1], points[2:]
    names = points - NAME_DROP * 1j
    others = np.concatenate([others, names - 12, names + 12])
    t = np.linspace(0, 1, 25)[:, None]

    def room(bend: float) -> float:
        curve = (1 - t) * a + t * b - 2j * t * (1 - t) * bend * (b - a)
        return float(abs(curve - others).min(initial=22))

    return max((0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.4, -0.4), key=room)
