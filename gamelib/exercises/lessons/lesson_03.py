"""3. Periodicity."""

from random import Random

from gamelib import Subtraction
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import drawn, every, some_takes
from gamelib.exercises.questions import period_of
from gamelib.exercises.reading import number

LATE = Subtraction({1, 8, 11})
TAIL, LOOP = LATE.outcome_period()


def proves(table: str, m: int, s: int, p: int) -> bool:
    return s + p + m <= len(table) and all(table[s + i] == table[s + p + i] for i in range(m))


def spelt(takes: list[int], last: int) -> str:
    return "".join("W" if won else "L" for won in Subtraction(takes).outcomes(last))


def near_a_proof(dice: Random) -> tuple[str, int, int, int]:
    """Draw a real table with numbers that are right, or are out by one."""
    game = Subtraction(takes := some_takes(dice, 9))
    s, p = (max(n + dice.choice([-1, 0, 0, 0]), n > 0) for n in game.outcome_period())
    last = max(s + p + max(takes) + dice.choice([-2, -1, -1, 5]), 0)
    return spelt(takes, last), max(takes), s, p


def copied_heap(table: str, m: int) -> int:
    start = table[:-1].find(table[-m:])
    return start + m if start >= 0 else -1


def secret_takes(dice: Random) -> tuple[str, int]:
    takes = some_takes(dice, 9)
    return spelt(takes, max(takes) + dice.randint(0, 25)), max(takes)


def about_the_copy(got: int, table: str, m: int) -> str:
    said = f"The next heap is {len(table)}, and the window before it is {table[-m:]}."
    if m <= got < len(table):
        return f"{said} The window before heap {got} is {table[got - m : got]}."
    return said


def losses_up_to(n: int) -> int:
    game = Subtraction({1, 3, 4})
    rows, column = divmod(n, 7)
    return rows * int(sum(~game.outcomes(6))) + int(sum(~game.outcomes(column)))


EXERCISES: dict[str, Exercise] = {
    "period_1_4": period_of({1, 4}),
    "step_back_1000": Value(
        lambda: next(heap for heap in range(10, 17) if (1000 - heap) % 7 == 0),
        number,
        comment=lambda got: (
            f"Heap {got} is {1000 - got} before heap 1000, which is not a multiple of 7."
            if 10 <= got <= 16
            else "Choose one of the heaps 10 to 16."
        ),
    ),
    "period_1_2_60": period_of(
        {1, 2, 60}, "The first heaps do repeat every 3, but that is no proof. What is heap 60?"
    ),
    "proves_period": Function(
        proves,
        small=every(
            ["LW", "LWL", "LWLW", "LWWLW", "LWLWWLW", "LLWWLLW"], (1, 2, 3), range(4), (1, 2, 3, 4)
        ),
        large=drawn(60, near_a_proof),
    ),
    "huge_heap": Function(
        LATE.wins,
        small=every(range(70)),
        large=every(range(10**18, 10**18 + LOOP)),
        slips=[
            (
                "Those are the answers for n % period, which can step back into the preperiod.",
                lambda n: LATE.wins(n % LOOP),
            ),
            (
                "Those answers treat heaps inside the preperiod as if they followed the pattern.",
                lambda n: LATE.wins(TAIL + (n - TAIL) % LOOP),
            ),
            (
                "Those answers leave out the last step: add the preperiod back on.",
                lambda n: LATE.wins(n if n < TAIL else (n - TAIL) % LOOP),
            ),
        ],
        needs_speed="10**18 is too large for a table. Use the preperiod and the period.",
    ),
    "count_losses_huge": Function(
        losses_up_to,
        small=every(range(30)),
        large=every(range(10**18 - 14, 10**18 + 1)),
        needs_speed="10**18 is too large for a table. Count whole periods at once.",
    ),
    "copied_heap": Function(
        copied_heap,
        small=[
            (spelt(takes, last), max(takes))
            for last in range(13)
            for takes in ([1, 2], [2, 3], [1, 3, 4], [2, 4, 7])
            if last + 1 >= max(takes)
        ],
        large=drawn(60, secret_takes),
        slips=[
            (
                "Those are the heaps at which the earlier windows start. "
                "A window decides the heap just after it.",
                lambda table, m: max(copied_heap(table, m) - m, -1),
            ),
        ],
        comment=about_the_copy,
        needs_speed="",
    ),
}
