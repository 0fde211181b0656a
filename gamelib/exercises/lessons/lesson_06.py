"""6. Moving on Grid."""

from gamelib import Subtraction, move_on_grid
from gamelib.exercises.comments import xor_comment
from gamelib.exercises.exercise import Exercise, Value
from gamelib.exercises.inputs import any_size, drawn, every
from gamelib.exercises.questions import first_moves, who_wins
from gamelib.exercises.reading import number, player
from gamelib.exercises.strategy import strategy_for

PUZZLE = Subtraction(range(1, 4)) + Subtraction(range(1, 7))
SHORT_STEPS = Subtraction({1, 2}) + Subtraction({1, 2, 3, 4})
WITH_A_GAP = Subtraction({1, 3, 4}) + Subtraction({1, 2})
WITH_FLOORS = PUZZLE + Subtraction(range(1, 6))

SMALL = every(range(1, 17), range(1, 17))
LARGE = [
    *drawn(60, lambda dice: (dice.randint(1, 1000), dice.randint(1, 1000))),
    *every(range(996, 1001), range(996, 1001)),
]

EXERCISES: dict[str, Exercise] = {
    "grid_12_by_18": Value(
        lambda: move_on_grid(12, 18),
        player,
        comment=lambda _: "Count the steps remaining each way, and find each strip's value.",
    ),
    "grid_value": Value(
        lambda: PUZZLE.grundy((19 - 1, 35 - 1)),
        number,
        comment=lambda got: xor_comment(got, "the two strips' values"),
    ),
    "grid_first_moves": first_moves(PUZZLE, 10, 17, "a value"),
    "grid_strategy": strategy_for(PUZZLE, every(range(13), range(22))),
    "grid_formula": who_wins(SHORT_STEPS, SMALL, LARGE, needs_speed=""),
    "other_grid": who_wins(
        WITH_A_GAP,
        SMALL,
        LARGE,
        (
            "Those answers compare remainders. With a gap in the takes, look the value up.",
            lambda r, c: "ARYA" if (r - 1) % 7 == (c - 1) % 3 else "JOHN",
        ),
        needs_speed="",
    ),
    "grid_3d": who_wins(
        WITH_FLOORS,
        small=every(range(1, 6), range(1, 9), range(1, 8)),
        large=drawn(80, lambda dice: (any_size(dice), any_size(dice), any_size(dice))),
    ),
}
