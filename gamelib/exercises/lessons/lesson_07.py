"""7. The coin atlas."""

from itertools import count
from random import Random

from gamelib import Subtraction
from gamelib.exercises.comments import period_comment
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import drawn, every, smallest_first
from gamelib.exercises.questions import period_of
from gamelib.exercises.reading import in_order, number


def has_preperiod(b: int) -> bool:
    return Subtraction({1, 20, b}).period().preperiod > 0


def about_b(b: int) -> str:
    if b <= 20:
        return "B must be above 20."
    if b > 1000:
        return "A much smaller B has a preperiod."
    preperiod, period = Subtraction({1, 20, b}).period()
    if preperiod:
        return "That B has a preperiod, but a smaller one does too."
    return f"That B has no preperiod: its values repeat every {period} heaps, from heap 0."


def near_a_multiple(dice: Random) -> tuple[int, int]:
    a = dice.randint(2, 24)
    return a, a * dice.randint(2, 8) + dice.choice([0, 0, 1])


EXERCISES: dict[str, Exercise] = {
    "period_1_2_999": period_of({1, 2, 999}, "The period is 3 only when B is not a multiple of 3."),
    "ring_values": Value(lambda: Subtraction({1, 2, 12}).table(1002)[998:], in_order, first=998),
    "period_1_a": Function(
        lambda a: Subtraction({1, a}).period().length,
        small=every(range(1, 70)),
        large=every([101, 256, 333, 499, 500]),
        comment=lambda got, a: period_comment(got, {1, a}),
        needs_speed="",
    ),
    "first_preperiod": Value(lambda: next(filter(has_preperiod, count(21))), number, about_b),
    "period_of_two": Function(
        lambda a, b: Subtraction({a, b}).outcome_period().length,
        small=smallest_first((a, b) for b in range(2, 17) for a in range(1, b)),
        large=[*drawn(40, near_a_multiple), (66, 198), (40, 200), (199, 200)],
    ),
}
