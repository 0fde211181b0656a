"""Telling board.js what to draw, and which shapes or pins each move touches."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import permutations
from typing import Any

from gamelib.guards.arguments import short_repr
from gamelib.parts import Position
from gamelib.plots.pictures import Box, Shape, as_boxes, bounds
from gamelib.widgets.graph import Graph

Look = Callable[[Position], Iterable[Shape]]
Touches = list[list[list[Box]]]  # for each part, for each of its moves


def from_look(graph: Graph, look: Look) -> dict[str, Any]:
    """A move touches the shapes that it removes or changes."""
    if not callable(look):
        raise TypeError(f"look is a function from a position to shapes, not {short_repr(look)}")
    pictures = []
    for position in graph.positions:
        try:
            pictures.append(as_boxes(look(position)))
        except Exception as error:
            error.add_note(f"This came from the look of the position {short_repr(position)}.")
            raise
    seen = [{box[:-1] for box in picture} for picture in pictures]  # a name cannot be seen
    touches = [
        [[box for box in picture if all(box[:-1] not in seen[p] for p in move)] for move in moves]
        for picture, moves in zip(pictures, graph.moves)
    ]
    return _scene([], pictures, _one_click(touches))


def on_squares(graph: Graph) -> dict[str, Any]:
    """A position is a coin's (row, column), and a move touches the square that it lands on."""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*graph.positions))
    numbers = [{"label": (columns[0] - 1, -r), "text": r} for r in rows]
    numbers += [{"label": (c, 1 - rows[0]), "text": c} for c in columns]
    places = [(r, c) for r in rows for c in columns]
    squares = dict(zip(places, as_boxes({"square": (c, -r), "name": (r, c)} for r, c in places)))
    coins = as_boxes({"circle": (c, -r), "colour": "#e9be32"} for r, c in graph.positions)
    own = [squares[position] for position in graph.positions]
    touches = [[[own[part]] for (part,) in moves] for moves in graph.moves]
    always = [*as_boxes(numbers), *squares.values()]
    return _scene(always, [[coin] for coin in coins], touches, own)


def among_pins(graph: Graph) -> dict[str, Any]:
    """Pins stay where they stand, so a move is offered at each end of its line."""
    size, moves, hits = graph.positions, [], []
    for whole, options in zip(size, graph.moves):
        ways = {}
        for move in options:
            standing, empty = [p for p in move if size[p]], [p for p in move if not size[p]]
            for left, right in permutations([standing[:1], standing[1:]]):
                start, end = sum(size[p] for p in left), whole - sum(size[p] for p in right)
                begins = [0] * len(left) + [end] * len(right + empty)
                ways[start, end, *begins] = left + right + empty
        moves.append(list(ways.values()))
        hits.append(list(ways))
    return {"moves": moves, "hits": hits}


def _one_click(touches: Touches) -> Touches:
    """Give each shape to the smallest move that touches it, if that leaves every move a shape.

    So a click on a branch cuts that branch, although a cut lower down would remove it too.
    """

    def own(moves: list[list[Box]]) -> list[list[Box]]:
        least = {box: len(move) for move in sorted(moves, key=len, reverse=True) for box in move}
        ties = Counter(box for move in moves for box in move if len(move) == least[box])
        return [
            [box for box in move if (least[box], ties[box]) == (len(move), 1)] for move in moves
        ]

    narrowed = [own(moves) for moves in touches]
    narrowed = narrowed if all(map(all, narrowed)) else touches
    return [[[box for box in move if box.name] or move for move in moves] for moves in narrowed]


def _scene(
    always: list[Box], pictures: list[list[Box]], touches: Touches, places: Iterable[Box] = ()
) -> dict[str, Any]:
    """Store each shape once, and refer to it by its number."""
    boxes = dict.fromkeys(box for picture in [always, *pictures] for box in picture)
    number = {box: i for i, box in enumerate(boxes)}
    styles = list(dict.fromkeys(box[2:8] for box in boxes))
    names = [[tuple(box.name for box in move) for move in moves] for moves in touches]
    return {
        "bounds": bounds(boxes),
        "styles": styles,
        "shapes": [(box.x, box.y, styles.index(box[2:8]), box.text, box.name) for box in boxes],
        "always": len(always),
        "shown": [[number[box] for box in picture] for picture in pictures],
        "touches": [[[number[box] for box in move] for move in moves] for moves in touches],
        "places": [number[box] for box in places],
        "named": all(len({n for n in each if n and all(n)}) == len(each) for each in names),
    }
