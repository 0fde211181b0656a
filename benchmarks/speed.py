"""The library against plain loops: the same answers, and how many times sooner."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import isqrt
from operator import attrgetter
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from benchmarks import baselines
from benchmarks.timing import best_time
from gamelib import (
    Octal,
    Rules,
    Subtraction,
    VectorSubtraction,
    coin_atlas,
    coin_winner,
    period_atlas,
    plots,
)

Race = tuple[float, float]  # seconds for the baseline, and for the library


def race(baseline: Callable[[], Any], library: Callable[[], Any], expected: Any = None) -> Race:
    (slow, theirs), (fast, ours) = best_time(baseline), best_time(library)
    if not np.array_equal(ours, theirs if expected is None else expected):
        raise SystemExit("The library and its baseline disagree.")
    return slow, fast


def coin_race(a: int, b: int) -> Race:
    """The library's call is too quick to time alone, so it is made a thousand times."""
    slow, fast = race(
        lambda: baselines.coin_dp(10**5, a, b),
        lambda: [coin_winner(10**5, a, b) for _ in range(1000)][0],
    )
    return slow, fast / 1000


def report(work: str, times: Race) -> None:
    slow, fast = times
    ours = f"{fast * 1000:,.1f}" if fast > 1e-4 else f"{fast * 1000:.4f}"
    print(f"| {work} | {slow * 1000:,.1f} | {ours} | {slow / fast:,.1f}x |")


def cram(free: frozenset[tuple[int, int]]) -> Iterator[frozenset[tuple[int, int]]]:
    for x, y in free:
        for other in ((x + 1, y), (x, y + 1)):
            if other in free:
                yield free - {(x, y), other}


def search_race(moves: Callable[[Any], Iterable[Any]], start: Any) -> Race:
    return race(lambda: baselines.three_lines(moves, start), lambda: Rules(moves).wins(start))


def wythoff(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    a, b = heaps
    one = [(x, b) for x in range(a)] + [(a, y) for y in range(b)]
    return one + [(a - take, b - take) for take in range(1, min(a, b) + 1)]


def rules_race(moves: Callable[[Any], Iterable[Any]], corner: Any) -> Race:
    def positions() -> Iterable[Any]:
        is_a_heap = isinstance(corner, int)
        return range(corner + 1) if is_a_heap else product(*(range(n + 1) for n in corner))

    return race(
        lambda: baselines.own_table(moves, positions()), lambda: Rules(moves).table(corner).ravel()
    )


def shifts_race(table: Any) -> Race:
    """The library also makes the picture, and the baseline only its numbers."""
    return race(
        lambda: baselines.shares(table, 40),
        lambda: plots.shifts(table, 40, ax=Figure().add_subplot()).images[0].get_array(),
    )


def main() -> None:
    dice = random.Random(0)
    print("| Work | Baseline, ms | gamelib, ms | Ratio |\n" + "| --- " * 4 + "|")
    # One or more games from each case of the formula, and some at random.
    cases = [(1, 1), (3, 5), (3, 50_000), (2, 100), (4, 5), (6, 10), (2, 99_999), (41, 99_998)]
    cases += [(12, 28), (12, 54), (12, 80), (1000, 3003), (50_000, 50_003), (99_999, 99_999)]
    cases += [(dice.randint(1, 300), dice.randint(1, 10**5)) for _ in range(10)]
    races = {case: coin_race(*case) for case in cases}
    worst = min(races, key=lambda case: races[case][0] / races[case][1])
    report("the coin game with 10^5 coins", races[worst])

    takes = [1, *dice.sample(range(2, 10**6 + 1), 99)]
    times = race(
        lambda: baselines.outcomes(takes, 10**6), lambda: Subtraction(takes).outcomes(10**6)
    )
    report("`outcomes(10**6)` for a game with 100 takes", times)
    times = race(
        lambda: baselines.board(1000),
        lambda: (Subtraction(range(1, 4)) + Subtraction(range(1, 7))).table((999, 999)),
    )
    report("the 1000 x 1000 grid table", times)
    moves = [(1, 0), (2, 0), (3, 0), *((0, y) for y in range(1, 7)), (1, 1)]
    times = race(
        lambda: baselines.vector_board(moves, 1000),
        lambda: VectorSubtraction(moves).table((999, 999)),
    )
    report("the same grid, with a diagonal move added", times)
    times = race(
        lambda: baselines.vector_board(moves, 1000)[999][999],
        lambda: VectorSubtraction(moves).grundy((10**18 * 4 + 999, 10**18 * 7 + 999)),
    )
    report("the diagonal game on 10^18 x 10^18, against the loop on only 1000 x 1000", times)
    table = VectorSubtraction(moves).table((999, 999))
    times = shifts_race(table)
    report("`plots.shifts` of a 1000 x 1000 table, with shifts up to 40", times)
    report(
        "the same, when the baseline stores each value in one byte",
        shifts_race(table.astype(np.uint8)),
    )
    times = race(
        lambda: baselines.flammenkamp(211),
        lambda: (
            period_atlas(
                lambda a, b: (a, b, 211) if a < b else None,
                range(1, 211),
                range(1, 211),
                outcomes=True,
            ).length
        ),
    )
    report("Flammenkamp's map, with 211 as the largest take", times)
    both = attrgetter("preperiod", "length")
    times = race(lambda: baselines.atlas(200), lambda: both(coin_atlas(200)))
    report("`coin_atlas(200)`", times)
    times = race(
        lambda: np.full(10**7 + 1, 1, np.int64),
        lambda: Subtraction({1, 3, 4}).table(10**7),
        expected=baselines.values((1, 3, 4), 10**7),
    )
    report("`table(10**7)` for {1, 3, 4}, against filling an array with one number", times)
    times = race(lambda: baselines.kayles(2000), lambda: Octal("0.77").table(2000))
    report("Kayles (lesson 9), for rows of up to 2,000 pins", times)

    board = frozenset(product(range(4), range(5)))
    report(
        "who wins Cram on 4 x 5, with a set of squares as the position", search_race(cram, board)
    )
    dominoes = [3 << k for k in range(24) if k % 6 < 5] + [65 << k for k in range(18)]
    times = search_race(lambda free: [free ^ d for d in dominoes if free & d == d], 2**24 - 1)
    report("who wins Cram on 4 x 6, with one integer as the position", times)

    squares = [k * k for k in range(1, 101)]
    times = race(
        lambda: baselines.values(squares, 10**4), lambda: Subtraction(squares).table(10**4)
    )
    report("heaps up to 10^4 when the takes are the squares, with `Subtraction`", times)
    times = rules_race(lambda n: [n - k * k for k in range(1, isqrt(n) + 1)], 10**4)
    report("the same, with `Rules`", times)
    times = rules_race(lambda n: [n - take for take in (1, 3, 4) if take <= n], 10**5)
    report("heaps up to 10^5 for takes 1, 3 and 4, with `Rules`", times)
    report("Wythoff's game on 100 x 100, with `Rules`", rules_race(wythoff, (99, 99)))


if __name__ == "__main__":
    main()
