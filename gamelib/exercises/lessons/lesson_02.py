"""2. The coin game."""

from itertools import count

from gamelib import Subtraction
from gamelib.exercises.allowance import lines_for
from gamelib.exercises.comments import illegal_takes, refutation
from gamelib.exercises.exercise import Exercise, Function, Value
from gamelib.exercises.inputs import all_lists, drawn, every, some_takes
from gamelib.exercises.reading import any_order, in_order, letters

WRAPS = "Those are the answers when a take may exceed the heap: a negative index wraps round."
SMALL = every(range(13), (1, 2, 3, 6), (2, 4, 5, 7))
MEDIUM = drawn(40, lambda dice: (dice.randint(0, 300), dice.randint(1, 60), dice.randint(1, 60)))
FRIENDS_GAME = Subtraction({1, 4, 28})


def x_wins(n: int, a: int, b: int) -> bool:
    return Subtraction({1, a, b}).wins(n)


def best_takes(n: int, a: int, b: int) -> list[int]:
    return [n - left for left in Subtraction({1, a, b}).winning_moves(n)]


def unguarded_dp(n: int, a: int, b: int, spare_cells: int, stops_early: bool) -> bool:
    """Forget `take <= heap`."""
    table = [False] * (n + 1 + spare_cells)
    for heap in range(1, n + 1):
        for take in (1, a, b):
            if not table[heap - take]:
                table[heap] = True
                if stops_early:
                    break
    return table[n]


def claimed_loss(heap: int) -> bool:
    return heap % 5 in (0, 2)


def broken_step() -> list[int]:
    """Find the first move between two heaps that the friend calls losses."""
    moves = ([heap, left] for heap in count() for left in FRIENDS_GAME.moves(heap))
    return next(move for move in moves if all(map(claimed_loss, move)))


def about_the_step(got: list[int]) -> str:
    if len(got) != 2 or min(got) < 0:
        return "Give two heaps: the one where the step fails, and the one that the move leaves."
    heap, left = got
    if left not in FRIENDS_GAME.moves(heap):
        return f"No take of 1, 4 or 28 leads from heap {heap} to heap {left}."
    if not claimed_loss(heap):
        take = 4 if heap % 5 == 4 else 1
        return (
            f"The step holds at heap {heap}. It needs only one good move, "
            f"and taking {take} leaves remainder {(heap - take) % 5}."
        )
    if not claimed_loss(left):
        return f"That move leaves remainder {left % 5}, just as the step says."
    return "That move does break the step, but a smaller heap has such a move too."


EXERCISES: dict[str, Exercise] = {
    "dp_by_hand": Value(lambda: Subtraction({1, 4, 6}).outcomes(10), letters),
    "takes_from_11": Value(
        lambda: best_takes(11, 4, 6),
        any_order,
        comment=lambda got: (
            refutation(Subtraction({1, 4, 6}), 11)([11 - take for take in got])
            if set(got) <= {1, 4, 6}
            else "Choose among the takes 1, 4 and 6, not the heaps left."
        ),
    ),
    "coin_dp": Function(
        x_wins,
        small=SMALL,
        large=[*MEDIUM, (99_997, 5_000, 2), (99_998, 3, 99_998), (100_000, 3, 4)],
        slips=[
            (WRAPS, lambda n, a, b: unguarded_dp(n, a, b, 0, stops_early=True)),
            (WRAPS, lambda n, a, b: unguarded_dp(n, a, b, 0, stops_early=False)),
            (WRAPS, lambda n, a, b: unguarded_dp(n, a, b, max(a, b), stops_early=True)),
            (
                "Even n = 0 does this, where no take is made. So the list is too short: "
                "heaps 0 to n need n + 1 cells.",
                lambda n, a, b: ([False] * n)[n],
            ),
        ],
        needs_speed="",
        needs_loop=True,
        lines=lines_for(moves=3 * 100_000),
    ),
    "best_takes": Function(
        best_takes,
        small=SMALL,
        large=[*MEDIUM, (300, 299, 300)],
        form=any_order,
        slips=[
            (
                "Those are the heaps that the moves leave. List how many coins they take.",
                lambda n, a, b: Subtraction({1, a, b}).winning_moves(n),
            ),
            (
                "Those takes leave your opponent a win. Keep the ones that leave a loss.",
                lambda n, a, b: [t for t in (1, a, b) if t <= n and x_wins(n - t, a, b)],
            ),
        ],
        comment=lambda got, n, a, b: illegal_takes(got, [t for t in (1, a, b) if t <= n]),
        needs_speed="",
    ),
    "count_losses": Function(
        lambda n, takes: int((~Subtraction(takes).outcomes(n)).sum()),
        small=every(range(10), all_lists([1, 2, 5], longest=2)),
        large=[
            *drawn(20, lambda dice: (dice.randint(0, 200), some_takes(dice, 30))),
            (50_000, [7, 2, 4]),
        ],
        slips=[
            (
                "Those are the counts of the wins.",
                lambda n, takes: Subtraction(takes).outcomes(n).sum(),
            ),
            (
                "Each count is one short. Heap 0 is a loss too.",
                lambda n, takes: (~Subtraction(takes).outcomes(n)).sum() - 1,
            ),
        ],
        needs_speed="Fill one table, from the bottom, and count in that.",
        lines=lines_for(moves=3 * 50_000),
    ),
    "broken_step": Value(broken_step, in_order, about_the_step),
}
