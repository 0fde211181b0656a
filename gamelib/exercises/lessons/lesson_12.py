"""12. Beyond the grid."""

from gamelib import VectorSubtraction
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import any_size, drawn, every
from gamelib.exercises.questions import first_moves, who_wins
from gamelib.exercises.reading import positions

PUZZLE = [(x, 0) for x in range(1, 4)] + [(0, y) for y in range(1, 7)]
DIAGONAL = VectorSubtraction([*PUZZLE, (1, 1)])
TWO_MOVES = VectorSubtraction([(2, 1), (1, 3)])
CANDIDATES = [(13, 22), (14, 19), (12, 18), (16, 21), (15, 26), (17, 25)]


def survives(j: int, k: int, x: int, y: int) -> bool:
    most = min(j, k)
    return not any((x - d) % (j + 1) == 0 == (y - d) % (k + 1) for d in range(-most, most + 1))


def two_move_wins(down: int, right: int) -> bool:
    times = min(down // 3, right // 4)
    # At most three moves are left, so steps beyond 12 are never used.
    return TWO_MOVES.wins((min(down - 3 * times, 12), min(right - 4 * times, 12)))


def about_breaking(got: list[tuple[int, int]]) -> str:
    for x, y in got:
        if (x, y) not in CANDIDATES:
            return f"{x, y} is not one of the six moves in the question."
        if survives(3, 6, x, y):
            return (
                f"{x, y} never joins two losses: its remainders are {x % 4} and {y % 7}, "
                "and no slide along a tile's diagonal gives those."
            )
    return ""


EXERCISES: dict[str, Exercise] = {
    "breaking_moves": Value(
        lambda: [m for m in CANDIDATES if not survives(3, 6, *m)], positions, about_breaking
    ),
    "diagonal_first_moves": first_moves(DIAGONAL, 14, 23, "a remainder"),
    "diagonal_winner": who_wins(
        DIAGONAL,
        small=every(range(1, 10), range(1, 16)),
        large=drawn(60, lambda dice: (any_size(dice), any_size(dice))),
    ),
    "formula_survives": Function(
        survives,
        small=[case for case in every((1, 2, 3), (1, 2, 4), range(5), range(6)) if any(case[2:])],
        large=drawn(
            80,
            lambda dice: (dice.randint(1, 20), dice.randint(1, 20), any_size(dice), any_size(dice)),
        ),
    ),
    "two_move_wins": Function(
        two_move_wins,
        small=every(range(12), range(14)),
        large=drawn(60, lambda dice: (any_size(dice), any_size(dice))),
        needs_speed=(
            "Remove as many pairs of moves as fit, in one step. One number can still be huge "
            "after that, so no table will fit. How many more moves can be played?"
        ),
    ),
}
