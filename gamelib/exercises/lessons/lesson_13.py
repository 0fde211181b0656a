"""13. Nim in disguise."""

from random import Random

from gamelib import Rules
from gamelib.exercises.comments import xor_comment
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, drawn, every, lone_columns, nim_heaps
from gamelib.exercises.questions import winning_moves_from
from gamelib.exercises.reading import number, positions
from gamelib.values import xor

Stairs = tuple[int, ...]
STAIRS = (0, 3, 4, 5, 1, 2)
TREE = ("L", "LL", "LLL", "LLR", "LR", "LRU", "R", "RU", "RUU")
DOMINO = [(2, 3), (2, 4)]
RULER = xor(place & -place for place in (6, 20, 24, 44))  # place & -place is its rightmost 1


def stair_moves(stairs: Stairs) -> list[Stairs]:
    return [
        (*stairs[: i - 1], stairs[i - 1] + coins, stairs[i] - coins, *stairs[i + 1 :])
        for i in range(1, len(stairs))
        for coins in range(1, stairs[i] + 1)
    ]


def cuts(tree: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [tuple(name for name in tree if not name.startswith(cut)) for cut in tree]


def head_places(dice: Random) -> tuple[list[int]]:
    places = [place for place in dict.fromkeys(nim_heaps(dice, 10**18, 10)) if place]
    return (places or [1],)


def about_the_copy(got: list[tuple[int, int]]) -> str:
    for row, column in got:
        if not (1 <= row <= 6 and 1 <= column <= 8):
            return f"{row, column} is off the board. Give (row, column), counted from 1."
        if (turned := (7 - row, 9 - column)) not in DOMINO:
            return (
                f"Half a turn of the board takes {row, column} to {turned}, which is not covered."
            )
    return ""


def tree_value() -> int:
    return Rules(cuts).grundy(TREE)


EXERCISES: dict[str, Exercise] = {
    "cram_copy": Value(
        lambda: [(7 - row, 9 - column) for row, column in DOMINO], positions, about_the_copy
    ),
    "stairs_by_hand": winning_moves_from(
        Rules(stair_moves), STAIRS, raised="an odd-numbered stair's count"
    ),
    "ruler_by_hand": Value(
        lambda: RULER,
        number,
        lambda got: xor_comment(got, "the four heads' values"),
    ),
    "tree_by_hand": Value(
        tree_value,
        number,
        lambda got: (
            "Add 1 to the value of each child of the root. " + xor_comment(got, "those numbers")
        ),
    ),
    "turning_turtles": Function(
        lambda places: xor(places) != 0,
        small=every(row for row in all_lists(range(1, 8), longest=3) if len(set(row)) == len(row)),
        large=[*lone_columns(10**18), *drawn(40, head_places)],
    ),
    "slow_stairs": Function(
        lambda stairs: xor(coins % 4 for coins in stairs[1::2]) != 0,
        small=every([*all_lists(range(6), 2, shortest=2), *all_lists((0, 1, 4), 4, shortest=3)]),
        large=drawn(
            60, lambda dice: ([dice.randint(0, 10**18) for _ in range(dice.randint(2, 12))],)
        ),
        slips=[
            (
                "Those are the answers with no limit on a move. What are the values now?",
                lambda stairs: xor(stairs[1::2]) != 0,
            )
        ],
    ),
}
