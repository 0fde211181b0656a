"""How lesson 13's games look. Each function turns a position into a list of shapes.

>>> heads_and_tails("H")[0]["text"]
'H'
"""

from collections.abc import Collection, Sequence

from gamelib.plots.colours import PALE, VALUES
from gamelib.plots.pictures import Shape

Square = tuple[int, int]


def cram(position: tuple[Collection[Square], Collection[tuple[Square, Square]]]) -> list[Shape]:
    """Draw the free squares and the dominoes laid. A square is (row, column), from 1."""
    free, laid = position
    squares = sorted([*free, *(square for domino in laid for square in domino)])
    shapes: list[Shape] = [{"label": (0, -r), "text": r} for r, c in squares if c == 1]
    shapes += [{"label": (c, 0), "text": c} for r, c in squares if r == 1]
    shapes += [{"square": (c, -r), "name": (r, c)} for r, c in sorted(free)]
    for domino in sorted(laid):
        ends = [(c, -r) for r, c in domino]
        shapes += [{"square": end, "colour": PALE} for end in ends]
        shapes.append({"line": ends, "size": 0.75, "colour": VALUES[2]})
    return shapes


def stairs(position: Sequence[int]) -> list[Shape]:
    """Draw a pile of coins on each stair, from the floor up."""
    shapes: list[Shape] = []
    for i, coins in enumerate(position):
        x, y = 1.4 * i, 0.6 * i
        shapes.append({"line": [(x - 0.7, y), (x + 0.7, y)], "size": 0.1})
        if i:
            shapes.append({"line": [(x - 0.7, y - 0.6), (x - 0.7, y)], "size": 0.1})
        shapes.append({"label": (x, y - 0.4), "text": i or "floor"})
        for below in range(coins):
            name = f"{coins - below} down from stair {i}"
            shapes.append({"circle": (x, y + 0.4 + 0.7 * below), "size": 0.7, "name": name})
    return shapes


def heads_and_tails(line: str) -> list[Shape]:
    """Draw a string of H and T as coins, at places numbered from 1."""
    shapes: list[Shape] = []
    for place, side in enumerate(line, 1):
        colour = VALUES[1] if side == "H" else PALE
        shapes.append(
            {"circle": (place, 0), "text": side, "colour": colour, "name": f"coin {place}"}
        )
        shapes.append({"label": (place, -0.8), "text": place})
    return shapes


def tree(branches: Collection[str]) -> list[Shape]:
    """Draw branches that are named by the way up from the root: Left, Up or Right at each fork."""
    shapes: list[Shape] = [{"line": [(-1, -0.15), (1, -0.15)], "size": 0.1}]
    for name in sorted(branches):
        ends = [fork(name[:-1]), fork(name)]
        shapes.append({"line": ends, "size": 0.2, "colour": VALUES[5], "name": f"branch {name}"})
    return shapes + [{"circle": fork(name), "size": 0.3} for name in ["", *sorted(branches)]]


def fork(name: str) -> tuple[float, float]:
    """Find a branch's tip. Higher branches spread less, so that they do not cross."""
    return sum(("LUR".index(way) - 1) * 1.8 * 0.55**i for i, way in enumerate(name)), 1.3 * len(
        name
    )
