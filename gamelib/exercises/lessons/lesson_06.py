"""6. Moving on Grid."""

from gamelib import Game, Subtraction, move_on_grid
from gamelib.exercises.comments import first_moves_comment, xor_comment
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import any_size, drawn, every
from gamelib.exercises.reading import number, player, positions
from gamelib.exercises.strategy import strategy_for

PUZZLE = Subtraction(range(1, 4)) + Subtraction(range(1, 7))
SHORT_STEPS = Subtraction({1, 2}) + Subtraction({1, 2, 3, 4})
WITH_A_GAP = Subtraction({1, 3, 4}) + Subtraction({1, 2})
WITH_FLOORS = PUZZLE + Subtraction(range(1, 6))

SMALL = every(range(1, 17), range(1, 17))
LARGE = drawn(60, lambda dice: (dice.randint(1, 1000), dice.randint(1, 1000)))
SWAPPED = "Those are the answers with r and c swapped. r goes with the moves down."
OFF_BY_ONE = "Those are the answers for r and c steps. The steps remaining are r - 1 and c - 1."


def winner(game: Game, *sizes: int) -> str:
    return "JOHN" if game.wins([size - 1 for size in sizes]) else "ARYA"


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
    "grid_first_moves": Value(
        lambda: [(10 - down, 17 - right) for down, right in PUZZLE.winning_moves((9, 16))],
        positions,
        comment=first_moves_comment(PUZZLE, 10, 17, "a value"),
    ),
    "grid_strategy": strategy_for(PUZZLE, every(range(13), range(22))),
    "grid_formula": Function(
        lambda r, c: winner(SHORT_STEPS, r, c),
        SMALL,
        LARGE,
        form=player,
        slips=[
            (SWAPPED, lambda r, c: winner(SHORT_STEPS, c, r)),
            (OFF_BY_ONE, lambda r, c: winner(SHORT_STEPS, r + 1, c + 1)),
        ],
        needs_speed="",
    ),
    "other_grid": Function(
        lambda r, c: winner(WITH_A_GAP, r, c),
        SMALL,
        LARGE,
        form=player,
        slips=[
            (SWAPPED, lambda r, c: winner(WITH_A_GAP, c, r)),
            (OFF_BY_ONE, lambda r, c: winner(WITH_A_GAP, r + 1, c + 1)),
            (
                "Those answers compare remainders. With a gap in the takes, look the value up.",
                lambda r, c: "ARYA" if (r - 1) % 7 == (c - 1) % 3 else "JOHN",
            ),
        ],
        needs_speed="",
    ),
    "grid_3d": Function(
        lambda r, c, h: winner(WITH_FLOORS, r, c, h),
        small=every(range(1, 6), range(1, 9), range(1, 8)),
        large=drawn(80, lambda dice: (any_size(dice), any_size(dice), any_size(dice))),
        form=player,
        slips=[
            (OFF_BY_ONE, lambda r, c, h: winner(WITH_FLOORS, r + 1, c + 1, h + 1)),
        ],
    ),
}
