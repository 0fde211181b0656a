"""Pictures of circles and arrows: a game's moves, a ring, a layout of one's own, a recursion."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Circle

from gamelib.game import Game, checked_position, require_game
from gamelib.guards.arguments import require_function, short_repr, whole_number
from gamelib.guards.budget import one_call
from gamelib.guards.listing import collection_as_list
from gamelib.parts import Parts, Position
from gamelib.plots import canvas
from gamelib.plots.canvas import WIDTH, arrow, check_arrows, font, ink, new_axes, show_colour_legend
from gamelib.plots.cells import refuse_shared
from gamelib.plots.colours import DARK, GREY, PALE, SYMBOLS, VALUES, ink_on, scheme_for
from gamelib.plots.drawable import drawn_parts, entries, heaps_in, plot
from gamelib.plots.pixels import LEGIBLE
from gamelib.subtraction import checked_takes

CENTRED: dict[str, Any] = {"ha": "center", "va": "center", "parse_math": False}
THIN: dict[str, Any] = {"color": GREY, "linewidth": 1.1, "zorder": 2}
NAME_DROP = 26  # points from a circle's centre down to its name
BELOW = (0, -NAME_DROP)


@plot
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
    require_function("label", str if label is None else label, "write label=str")
    position = checked_position(require_game(game), position)
    moves: dict[Position, list[Position]] = {}
    waiting = [position]
    for here in waiting:
        check_arrows(len(waiting) - 1)
        if here not in moves:
            moves[here] = game.moves(here)
            waiting += moves[here]
    values = {here: game.grundy(here) for here in moves}
    if ax:
        canvas.make_room(ax, max(values.values()) >= len(VALUES))
    wordy = len(moves) < 10 and (ax is None or canvas.room(ax) > 0.7 * len(moves))
    names = {here: str(label(here)) if label else _name(here, wordy) for here in moves}
    place, rows = _arrange(moves)
    columns = max(x for x, _ in place.values()) + 1
    width = columns * max(0.55, 0.11 * max(map(len, names.values())) + 0.15)
    ax, zoom = _bare_axes(ax, title, width, max(0.95 * rows, 2.4), least=0.75 * rows)
    ax.set(xlim=(-0.5, columns - 0.5), ylim=(-0.3, 1) if rows == 1 else (-rows / 2, rows / 2))
    scheme = scheme_for(np.array(list(values.values())))
    for here, value in values.items():
        _circle(ax, place[here], str(value), names[here], zoom, colour=scheme.colour(value))
        look = {"mutation_scale": 16 * zoom} | ({} if here == position else THIN)
        for there in moves[here]:
            span = place[here][0] - place[there][0]
            if rows == 1:  # arch over the heaps in between
                bend = 0 if abs(span) == 1 else np.sign(span) * min(0.5, 3.2 / abs(span))
            else:
                bend = _clearest_bend(ax, place[here], place[there], list(place.values()))
            arrow(ax, place[here], place[there], bend, 14 * zoom, **look)
    show_colour_legend(ax, scheme, "axes")
    return ax


@plot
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
        raise ValueError(f"tail is {tail}: leave 2 or more of the {len(texts)} labels for the ring")
    links = [(i, i + 1) for i in range(len(texts) - 1)] + [(len(texts) - 1, tail)]
    if arrows is not None:
        links = [tuple(link) for link in drawn_parts("arrows", arrows, (2, 0))]
        heaps_in("arrows", [end for link in links for end in link], range(len(texts)))
    gap = 0.68 + 0.15 * max(map(len, texts))  # inches between neighbours
    radius = max(gap / 2 / np.sin(np.pi / loop), 0.9)
    outwards = [-1j] * tail + list(-np.exp(-2j * np.pi * np.arange(loop) / loop))
    points = [-radius - gap * (tail - i) for i in range(tail)]
    points += [radius * direction for direction in outwards[tail:]]
    if tail:
        outwards[tail] = 1  # the tail is in the way, so write this place's number inside
    places = [(point.real, point.imag) for point in points]
    ax, zoom = _fitted_axes(ax, title, places, inches=1)
    for i, (place, text, out) in enumerate(zip(places, texts, outwards)):
        reach = complex((22 + 4.5 * len(text)) * out.real, NAME_DROP * out.imag)
        _circle(ax, place, text, str(i), zoom, (reach.real, reach.imag))
    if arrows is not None:
        ax.add_artist(Circle((0, 0), radius, fill=False, ec=GREY, linestyle=":"))
    for start, end in links:
        gap = zoom * (10 + 5 * len(texts[end]))
        arrow(ax, places[start], places[end], 0.3 * ((end, start) in links), gap)
    return ax


@plot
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
        raise TypeError('places and labels must be dictionaries, like {"a": (0, 0)} and {"a": 1}')
    pairs = [tuple(link) for link in drawn_parts("links", links, ("a", "b"))]
    check_arrows(len(pairs) + len(places))
    unplaced = [name for link in pairs for name in link if name not in places]
    if unplaced:
        raise ValueError(f"links has {short_repr(unplaced[0])}: give it a place")
    points = [entries("each of places", place, (0, 1)) for place in places.values()]
    ax, zoom = _fitted_axes(ax, title, points, inches=0.95)
    for name, place in places.items():
        offset = BELOW if arrows else (-NAME_DROP, -6)
        _circle(ax, place, str(labels.get(name, "")), str(name), zoom, offset)
    for start, end in pairs:
        if arrows:
            bend = 0.25 * ((end, start) in pairs)
            arrow(ax, places[start], places[end], bend, 15 * zoom, color=GREY)
        else:
            ax.plot(*zip(places[start], places[end]), color="#447744", linewidth=4, zorder=1)
    return ax


@plot
def call_tree(takes: Iterable[int], heap: int, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Draw the calls of a recursion that tries small takes first and stops at a winning one.

    >>> ax = call_tree({1, 3, 4}, 5)
    """
    takes, heap = checked_takes(takes), whole_number("heap", heap)
    calls: list[tuple[int, int, int]] = []  # heap, depth, number of the caller

    def wins(heap: int, depth: int, caller: int) -> bool:
        me = len(calls)
        check_arrows(me)
        calls.append((heap, depth, caller))
        for take in takes:  # not any(...), which would double the depth of the stack
            if take <= heap and not wins(heap - take, depth + 1, me):
                return True
        return False

    wins(heap, 0, 0)
    lanes = np.cumsum([0, *(caller != me - 1 for me, (_, _, caller) in enumerate(calls) if me)])
    height = 0.4 * (lanes[-1] + 2)
    ax, zoom = _bare_axes(ax, title, 0.45 * max(1, *(c[1] for c in calls)), height, height)
    first: dict[str, Any] = {"marker": "o", "mfc": "white", "label": "first call for this heap"}
    again: dict[str, Any] = {"marker": "s", "mfc": VALUES[3], "label": "a repeat"}
    seen = set()
    for lane, (heap, depth, caller) in zip(lanes, calls):
        corner = calls[caller][1]
        ax.plot([corner, corner, depth], [lanes[caller], lane, lane], color=GREY, zorder=1)
        ax.plot(depth, lane, ms=23 * zoom, mec=DARK, **(again if heap in seen else first))
        ax.text(depth, lane, str(heap), color="black", **CENTRED).set_fontsize(font() * zoom)
        seen.add(heap)
    ax.set_ylim(lanes[-1] + 0.6, -0.6)
    shapes = [Line2D([], [], ls="", ms=13 * zoom, mec=DARK, **style) for style in (first, again)]
    canvas.legend(ax, shapes, place="axes")
    return ax


def _bare_axes(
    ax: Axes | None, title: str, width: float, height: float, least: float
) -> tuple[Axes, float]:
    """Give axes for a drawing of these inches, and its scale if they are under `least` high."""
    ax = ax or new_axes(height, width=max(width, WIDTH))
    refuse_shared(ax)
    ax.set_axis_off()
    canvas.label(ax, title)
    high = ax.bbox.height / ax.figure.dpi
    return ax, min(1, round(canvas.room(ax) / width, 2), round(high / least, 2))


def _fitted_axes(ax: Axes | None, title: str, places: Any, inches: float) -> tuple[Axes, float]:
    """Give bare axes round these points, at `inches` to a unit if the figure is new."""
    low, high = np.min(places, axis=0) - 0.55, np.max(places, axis=0) + 0.55
    width, height = np.minimum((high - low) * inches, 40)
    ax, zoom = _bare_axes(ax, title, width, height, height)
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect="equal")
    return ax, min(1, 1.3 * zoom)  # there is some space to spare between circles


def _circle(
    ax: Axes, place: Any, text: str, name: str, zoom: float, offset: Any = BELOW, colour: str = ""
) -> None:
    colour = colour or SYMBOLS.get(text, [PALE])[0]
    shape = "circle,pad=0.4" if len(text) < 3 else "round,pad=0.4"
    box = {"boxstyle": shape, "fc": colour, "ec": DARK}
    look: dict[str, Any] = CENTRED | {"fontsize": font() * zoom}
    value = ax.text(place[0], place[1], text or " ", bbox=box, zorder=6, gid="value", **look)
    value.set_color(ink_on(colour))
    if font() * zoom >= LEGIBLE:
        look |= {"bbox": {"fc": ax.figure.get_facecolor(), "ec": "none", "pad": 1}, "zorder": 5}
        offset = np.multiply(offset, zoom)
        ax.annotate(name, place, offset, textcoords="offset points", color=ink(ax), **look)


def _name(position: Position, wordy: bool) -> str:
    if isinstance(position, Parts):
        return " + ".join(map(str, position)) or "empty"
    return f"heap {position}" if isinstance(position, int) and wordy else str(position)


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
