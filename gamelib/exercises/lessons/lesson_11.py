"""11. The coin formula."""

from random import Random

from gamelib import Subtraction, coin_winner
from gamelib.exercises.comments import illegal_takes
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import any_size, drawn, every, smallest_first
from gamelib.exercises.reading import any_order, in_order, letters


def case(a: int, b: int) -> int:
    r = b % (a + 1)
    fits = [a % 2 and b % 2, a % 2, r in (1, a), b == a + 1, r % 2, r == a - 2, True]
    return next(number for number, holds in enumerate(fits, 1) if holds)


def period(a: int, b: int) -> int:
    q, r = divmod(b, a + 1)
    d = (a - r - 2) // 2
    gap = a + b if q < d else a - 1 if q == d else b + 1
    return [2, a + b, a + 1, 2 * a, a + b, b + 1, gap][case(a, b) - 1]


def huge_takes(dice: Random) -> tuple[int, int]:
    """Draw takes from every case, and from each ending of the last."""
    a = dice.randint(10**8, 10**9) * 2 - dice.choice([0, 0, 0, 1])
    r = dice.choice([0, 1, a, a - 2, a - 8, a - 8, a - 8, 7])
    return a, dice.choice([1, 2, 3, 3, 4, 10**8]) * (a + 1) + r


def winning_takes(n: int, a: int, b: int) -> list[int]:
    return [take for take in (1, a, b) if take <= n and not coin_winner(n - take, a, b)]


EXERCISES: dict[str, Exercise] = {
    "coin_cases": Value(
        lambda: [case(10, b) for b in (11, 21, 23, 25, 30, 37)],
        in_order,
        item="answer number",
        first=1,
    ),
    "coin_case_2": Value(
        lambda: Subtraction({1, 5, 12}).outcomes(1718)[1709:], letters, first=1709
    ),
    "coin_race": Value(
        lambda: [Subtraction({1, 20, b}).outcome_period().length for b in (46, 151, 214)],
        in_order,
        item="answer number",
        first=1,
    ),
    "coin_period": Function(
        period,
        small=smallest_first((a, b) for a in range(2, 11) for b in range(a, 50)),
        large=drawn(80, huge_takes),
    ),
    "coin_takes_huge": Function(
        winning_takes,
        small=every(range(12), (1, 2, 3, 6), (1, 2, 4, 9)),
        large=drawn(60, lambda dice: (any_size(dice), *dice.sample(huge_takes(dice), 2))),
        form=any_order,
        comment=lambda got, n, a, b: illegal_takes(got, [t for t in (1, a, b) if t <= n]),
    ),
}
