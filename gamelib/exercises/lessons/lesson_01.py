"""1. Winning and losing."""

from gamelib import Subtraction
from gamelib.exercises.comments import refutation
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, drawn, every, some_takes
from gamelib.exercises.questions import losing_heaps
from gamelib.exercises.reading import any_order, letters

TWO_THREE = Subtraction({2, 3})


def winning_take(n: int, k: int) -> int:
    moves = Subtraction(range(1, k + 1)).winning_moves(n)
    return n - moves[0] if moves else 0


def failing_half(n: int, marked: list[int], takes: list[int]) -> int:
    reaches_marked = any(n - take in marked for take in takes)
    if n in marked:
        return 1 if reaches_marked else 0
    return 0 if reaches_marked else 2


def about_the_marks(_: int, n: int, marked: list[int], takes: list[int]) -> str:
    reached = [n - take for take in takes if n - take in marked]
    moves = (
        f"a move leaves the marked heap {reached[0]}" if reached else "no move leaves a marked heap"
    )
    return f"Heap {n} is {'marked' if n in marked else 'unmarked'}, and {moves}."


EXERCISES: dict[str, Exercise] = {
    "losses_1_to_4": losing_heaps(Subtraction({1, 2, 3, 4}), 20),
    "moves_from_4": Value(
        lambda: TWO_THREE.winning_moves(4),
        any_order,
        comment=lambda got: (
            "No move leaves 3. List what a move leaves, not how many coins it takes."
            if 3 in got
            else refutation(TWO_THREE, 4)(got)
        ),
    ),
    "labels_2_5": Value(lambda: Subtraction({2, 5}).outcomes(9), letters),
    "wins_any_takes": Function(
        lambda n, takes: Subtraction(takes).wins(n),
        small=every(range(9), all_lists([1, 2, 3, 5], longest=2)),
        large=drawn(40, lambda dice: (dice.randint(9, 18), some_takes(dice, 9))),
    ),
    "winning_take": Function(
        winning_take,
        small=every(range(25), range(1, 8)),
        large=[
            *drawn(30, lambda dice: (dice.randint(0, 10_000), dice.randint(1, 100))),
            (10_000, 100),
        ],
        slips=[
            (
                "Those are the heaps that the move leaves. Return how many coins it takes.",
                lambda n, k: n - winning_take(n, k),
            ),
            (
                "Those are the remainders on division by k. The losses are k + 1 apart.",
                lambda n, k: n % k,
            ),
        ],
        needs_speed="",
    ),
    "wins_2_3": Function(
        TWO_THREE.wins,
        small=every(range(20)),
        large=every([*range(20, 32), *range(10**18 - 10, 10**18 + 1)]),
        needs_speed="Look for a pattern in the losses, and use a remainder.",
    ),
    "failing_half": Function(
        failing_half,
        small=every(range(7), ([0], [0, 2, 4, 6], [0, 3, 6], [1, 2, 5]), ([1], [1, 2], [3, 2])),
        large=drawn(
            60,
            lambda dice: (
                dice.randint(0, 20),
                sorted(dice.sample(range(21), 7)),
                some_takes(dice, 9),
            ),
        ),
        comment=about_the_marks,
        needs_speed="",
    ),
}
