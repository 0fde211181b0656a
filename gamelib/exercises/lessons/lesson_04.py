"""4. Grundy values."""

from itertools import count

from gamelib import Subtraction, mex
from gamelib.exercises.comments import illegal
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, any_size, drawn, every
from gamelib.exercises.questions import winning_moves_from
from gamelib.exercises.reading import in_order, positions

COINS = Subtraction({1, 3, 4})
TWO_HEAPS = COINS + COINS
TWO_GAMES = COINS + Subtraction({1, 2})
LABELS_ONLY = "Those answers use only each heap's W or L. Two wins can make either: compare values."
NEW_TAKE = 12


def first_kept_guess() -> tuple[int, int]:
    heap = next(n for n in count(NEW_TAKE) if COINS.grundy(n) == COINS.grundy(n - NEW_TAKE))
    return heap, heap - NEW_TAKE


def about_kept_guess(got: list[int]) -> str:
    if len(got) != 2:
        return "Give two numbers: the heap, and the heap that the move leaves."
    heap, left = got
    if left < 0 or heap - left not in (1, 3, 4, NEW_TAKE):
        return f"No legal move goes from heap {heap} to heap {left}."
    before, after = COINS.grundy(heap), COINS.grundy(left)
    if before != after:
        return f"That move changes the guess from {before} to {after}, as the proof says."
    return f"That move does keep the guess {before}, but a smaller heap has such a move too."


EXERCISES: dict[str, Exercise] = {
    "grundy_by_hand": Value(lambda: Subtraction({1, 4}).table(9), in_order),
    "mex": Function(
        mex,
        small=every(all_lists(range(4), longest=4, shortest=0)),
        large=[
            *drawn(
                30, lambda dice: (dice.choices(range(dice.randint(5, 60)), k=dice.randint(5, 200)),)
            ),
            (list(range(199, -1, -1)),),
        ],
        slips=[
            (
                "Those are one more than the largest value. The mex is the least missing one.",
                lambda values: max(values, default=-1) + 1,
            ),
            (
                "Those are counts of the values. The mex is the least one missing.",
                lambda values: len(set(values)),
            ),
        ],
        needs_speed="",
    ),
    "level_8_12": winning_moves_from(TWO_HEAPS, (8, 12), raised="a value"),
    "false_value_proof": Value(
        first_kept_guess,
        lambda answer: in_order(answer, "two whole numbers, such as (9, 5)"),
        about_kept_guess,
    ),
    "two_heaps": Function(
        lambda m, n: TWO_HEAPS.wins((m, n)),
        small=every(range(16), range(16)),
        large=[
            *drawn(40, lambda dice: (dice.randint(0, 1000), dice.randint(0, 1000))),
            *every([998, 1000], [998, 1000]),
        ],
        slips=[
            (
                "Those answers compare remainders. Compare values: two remainders can share one.",
                lambda m, n: m % 7 != n % 7,
            ),
            (LABELS_ONLY, lambda m, n: COINS.wins(m) != COINS.wins(n)),
            (LABELS_ONLY, lambda m, n: COINS.wins(m) or COINS.wins(n)),
            ("Those answers compare the sizes. Compare the values.", lambda m, n: m != n),
        ],
        needs_speed="",
    ),
    "level_moves": Function(
        lambda m, n: TWO_GAMES.winning_moves((m, n)),
        small=every(range(12), range(7)),
        large=drawn(40, lambda dice: (any_size(dice), any_size(dice))),
        form=positions,
        comment=lambda got, m, n: illegal(got, TWO_GAMES.moves((m, n))),
    ),
}
