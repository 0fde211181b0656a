"""0. Start here."""

from gamelib import Subtraction, move_on_grid
from gamelib.exercises.exercise import Exercise, Value
from gamelib.exercises.reading import any_order, number, player

COINS = Subtraction({1, 3, 4})


def what_follows(take: int) -> str:
    if take not in (1, 3, 4):
        return f"You cannot take {take}. Say how many coins to take: 1, 3 or 4."
    return f"That leaves {5 - take}, and your opponent wins by taking all that is left."


def about_columns(got: list[int]) -> str:
    if got == [2, 9, 16]:
        return "Those are the values of c - 1. Give c."
    for c in got:
        if not 1 <= c <= 20:
            return f"{c} is not one of the numbers 1 to 20."
        if move_on_grid(3, c) == "JOHN":
            return f"For c = {c}, (c - 1) % 7 is {(c - 1) % 7}, but (r - 1) % 4 is 2."
    return ""


EXERCISES: dict[str, Exercise] = {
    "grid_4_by_7": Value(
        lambda: move_on_grid(4, 7),
        player,
        comment=lambda _: "Work out (r - 1) % 4 and (c - 1) % 7, minus ones included, and compare.",
    ),
    "arya_columns": Value(
        lambda: [c for c in range(1, 21) if move_on_grid(3, c) == "ARYA"],
        any_order,
        comment=about_columns,
    ),
    "take_from_5": Value(lambda: 5 - COINS.winning_moves(5)[0], number, comment=what_follows),
}
