"""Telling board.js what to draw, and which shapes or pins each move touches."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from gamelib.guards.arguments import require_function, short_repr
from gamelib.parts import Position
from gamelib.plots.pictures import Piece, Shape, as_pieces, bounds
from gamelib.widgets.graph import Graph

Look = Callable[[Position], Iterable[Shape]]
Touches = list[list[list[Piece]]]  # for each part, for each of its moves


def from_look(graph: Graph, look: Look) -> dict[str, Any]:
    """A move touches the shapes that it removes or changes."""
    require_function("look", look, "write one that turns a position into a list of shapes")
    pictures = []
    for position in graph.positions:
        try:
            pictures.append(as_pieces(look(position)))
        except Exception as error:
            error.add_note(f"This came from the look of the position {short_repr(position)}.")
            raise
    in_view = [{piece.as_seen for piece in picture} for picture in pictures]

    def touched(picture: list[Piece], move: Iterable[int]) -> list[Piece]:
        still_there = set().union(*(in_view[part] for part in move))
        return [piece for piece in picture if piece.as_seen not in still_there]

    touches = [
        [touched(picture, move) for move in moves] for picture, moves in zip(pictures, graph.moves)
    ]
    return _scene([], pictures, _one_click(touches))


def on_squares(graph: Graph) -> dict[str, Any]:
    """A position is a coin's (row, column), and a move touches the square that it lands on."""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*graph.positions))
    numbers = [{"label": (columns[0] - 1, -r), "text": r} for r in rows]
    numbers += [{"label": (c, 1 - rows[0]), "text": c} for c in columns]
    places = [(r, c) for r in rows for c in columns]
    squares = dict(zip(places, as_pieces({"square": (c, -r), "name": (r, c)} for r, c in places)))
    coins = as_pieces({"circle": (c, -r), "colour": "#e9be32"} for r, c in graph.positions)
    own = [squares[position] for position in graph.positions]
    touches = [[[own[part]] for (part,) in moves] for moves in graph.moves]
    always = [*as_pieces(numbers), *squares.values()]
    return _scene(always, [[coin] for coin in coins], touches, own)


def among_pins(graph: Graph) -> dict[str, Any]:
    """Pins stay where they stand, so a move is offered at each end of its line."""
    moves, hits = [], []
    for pins, options in zip(graph.positions, graph.moves):
        ways = dict(way for move in options for way in _ways_to_hit(pins, move, graph.positions))
        moves.append(list(ways.values()))
        hits.append(list(ways))
    return {"moves": moves, "hits": hits}


def _ways_to_hit(
    pins: int, move: Sequence[int], pins_in: Sequence[int]
) -> Iterator[tuple[tuple[int, ...], list[int]]]:
    """Give a move and its mirror image, each as a hit and the parts that it leaves, from the left.

    A hit is the first pin that falls, the first that then stands, and where each part begins.
    """
    standing = [part for part in move if pins_in[part]]
    empty = [part for part in move if not pins_in[part]]
    first, others = standing[:1], standing[1:]
    for left, right in [(first, others), (others, first)]:
        start = sum(pins_in[part] for part in left)
        end = pins - sum(pins_in[part] for part in right)
        begins = [0] * len(left) + [end] * len(right + empty)
        yield (start, end, *begins), left + right + empty


def _one_click(touches: Touches) -> Touches:
    """Give each shape to the smallest move that touches it, if that leaves every move a shape.

    So a click on a branch cuts that branch, although a cut lower down would remove it too.
    """

    def own(moves: list[list[Piece]]) -> list[list[Piece]]:
        least = {
            piece: len(move) for move in sorted(moves, key=len, reverse=True) for piece in move
        }
        ties = Counter(piece for move in moves for piece in move if len(move) == least[piece])
        return [
            [piece for piece in move if (least[piece], ties[piece]) == (len(move), 1)]
            for move in moves
        ]

    narrowed = [own(moves) for moves in touches]
    narrowed = narrowed if all(map(all, narrowed)) else touches
    return [
        [[piece for piece in move if piece.name] or move for move in moves] for moves in narrowed
    ]


def _scene(
    always: list[Piece], pictures: list[list[Piece]], touches: Touches, places: Iterable[Piece] = ()
) -> dict[str, Any]:
    """Store each shape once, and refer to it by its number."""
    pieces = dict.fromkeys(piece for picture in [always, *pictures] for piece in picture)
    number = {piece: i for i, piece in enumerate(pieces)}
    styles = list(dict.fromkeys(piece.style for piece in pieces))
    names = [[tuple(piece.name for piece in move) for move in moves] for moves in touches]
    return {
        "bounds": bounds(pieces),
        "styles": styles,
        "shapes": [
            (piece.x, piece.y, styles.index(piece.style), piece.text, piece.name)
            for piece in pieces
        ],
        "always": len(always),
        "shown": [[number[piece] for piece in picture] for picture in pictures],
        "touches": [[[number[piece] for piece in move] for move in moves] for moves in touches],
        "places": [number[piece] for piece in places],
        # Unless names tell all the moves apart, a move is called by the position that it leaves.
        "named": all(len({n for n in each if n and all(n)}) == len(each) for each in names),
    }
