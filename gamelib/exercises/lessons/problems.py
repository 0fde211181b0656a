"""The problems. The tests compare each of these answers with a search of the game itself."""

from functools import cache
from graphlib import TopologicalSorter
from itertools import combinations, pairwise, product
from math import isqrt
from random import Random

from gamelib import Octal, Parts, Rules, Subtraction, mex
from gamelib.exercises.allowance import lines_for
from gamelib.exercises.exercise import Exercise, Function
from gamelib.exercises.inputs import (
    all_lists,
    any_size,
    drawn,
    each_column,
    every,
    half_lost,
    nim_heaps,
    smallest_first,
    some,
    some_takes,
)
from gamelib.exercises.lessons.lesson_10 import labels_with_draws
from gamelib.exercises.reading import letters
from gamelib.values import xor

KAYLES, DAWSON = Octal("0.77"), Octal("0.07")
GRUNDYS_GAME = Rules(lambda n: [Parts(small, n - small) for small in range(1, (n + 1) // 2)])
SQUARES = Subtraction(k * k for k in range(1, isqrt(20_000) + 1))
FIBONACCI = [1, 2]
while FIBONACCI[-1] < 10**18:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


@cache
def prime_factors(n: int) -> int:
    least = next((p for p in range(2, isqrt(n) + 1) if n % p == 0), n)
    return 0 if n == 1 else 1 + prime_factors(n // least)


def point_values(n: int, arrows: list[tuple[int, int]]) -> dict[int, int]:
    after: dict[int, list[int]] = {point: [] for point in range(1, n + 1)}
    for start, end in arrows:
        after[start].append(end)
    values: dict[int, int] = {}
    for point in TopologicalSorter(after).static_order():
        values[point] = mex(values[end] for end in after[point])
    return values


def graph_tokens(n: int, arrows: list[tuple[int, int]], places: list[int]) -> bool:
    values = point_values(n, arrows)
    return xor(values[point] for point in places) != 0


def winning_splits(heaps: list[int]) -> int:
    total, value = GRUNDYS_GAME.grundy(Parts(*heaps)), GRUNDYS_GAME.grundy
    return sum(value(move) == value(h) ^ total for h in heaps for move in GRUNDYS_GAME.moves(h))


def lasker_value(n: int) -> int:
    return {0: n - 1, 3: n + 1}.get(n % 4, n)


def paper_strip(n: int) -> int:
    start, period = DAWSON.period()
    laps = max(n - start, 0) // period
    in_a_lap = DAWSON.outcomes(start + period - 1)[start:].sum()
    return laps * int(in_a_lap) + int(DAWSON.outcomes(n - laps * period).sum())


def no_overtaking(places: list[int]) -> bool:
    gaps = [place - before - 1 for before, place in zip([-1, *places], places)]
    return xor(gaps[::-2]) != 0


def half_value(n: int) -> int:
    return half_value(n // 2) if n % 2 else n // 2


def euclid(a: int, b: int) -> bool:
    """The first player wins when the ratio is 1, or is above the golden ratio."""
    small, large = sorted((a, b))
    return a == b or large * large > large * small + small * small


def pruning(n: int, branches: list[tuple[int, int]]) -> bool:
    """Pluck the tips one at a time. At a tip, the XOR of its neighbours is its one neighbour."""
    count, neighbours, value = ([0] * (n + 1) for _ in range(3))
    for a, b in branches:
        for fork, other in ((a, b), (b, a)):
            count[fork] += 1
            neighbours[fork] ^= other
    for fork in range(2, n + 1):
        while fork != 1 and count[fork] == 1:
            parent = neighbours[fork]
            value[parent] ^= value[fork] + 1
            neighbours[parent] ^= fork
            count[fork], count[parent] = 0, count[parent] - 1
            fork = parent
    return value[1] != 0


def word_chains(words: list[str]) -> str:
    return labels_with_draws([[j for j, b in enumerate(words) if b[:3] == a[-3:]] for a in words])


def turtle_value(place: int) -> int:
    return 2 * place + 1 - place.bit_count() % 2


def two_at_a_time(heaps: list[int]) -> bool:
    return any(sum(heap >> column & 1 for heap in heaps) % 3 for column in range(60))


def at_most_double(n: int) -> int:
    left = n
    while left not in FIBONACCI:
        left -= max(f for f in FIBONACCI if f < left)
    return 0 if left == n else left


# Large inputs. Many are built to be losses, which chance alone would seldom give.


def balanced_values(dice: Random) -> list[int]:
    return [value for value in nim_heaps(dice, 4 * 10**17, 10) if value] or [1]


def heaps_to_halve(dice: Random) -> tuple[list[int]]:
    values = [value for value in nim_heaps(dice, 10**17, 10) if value]
    return ([dice.choice([2 * v, 4 * v + 1, 8 * v + 3]) for v in values] or [1],)


def coins_with_gaps(dice: Random) -> tuple[list[int]]:
    places = [-1]
    for gap in nim_heaps(dice, 10**17, 5):
        places.append(places[-1] + 1 + dice.randint(0, 10**16))
        places.append(places[-1] + 1 + gap)
    odd_count = dice.random() < 0.5
    return ([place - places[1] - 1 for place in places[2:]] if odd_count else places[1:],)


def tokens_on_a_graph(
    dice: Random, layers: int, width: int, most: int
) -> tuple[int, list[tuple[int, int]], list[int]]:
    """Draw points in layers, each with up to four arrows into the three layers below its own.

    Routes are then very many, but shorter than `layers`. The last token often makes a loss.
    """
    n = layers * width
    names = dice.sample(range(1, n + 1), n)
    arrows = []
    for i, start in enumerate(names):
        layer = i // width
        below = names[max(layer - 3, 0) * width : layer * width]
        count = min(dice.choice([0, 1, 2, 3, 3, 4, 4, 4, 4, 4]), len(below))
        arrows += [(start, end) for end in dice.sample(below, count)]
    places, values = some(dice, 1, n, most - 1), point_values(n, arrows)
    total = xor(values[point] for point in places)
    balancing = [point for point in names if values[point] == total]
    places += dice.sample(balancing, min(dice.randint(0, 1), len(balancing)))
    return n, dice.sample(arrows, len(arrows)), places


def nim_heap_as_a_graph(heap: int) -> tuple[int, list[tuple[int, int]], list[int]]:
    return heap + 1, list(combinations(range(1, heap + 2), 2)), [1]


def near_the_golden_ratio(dice: Random) -> tuple[int, int]:
    small = dice.randint(10**16, 5 * 10**17)
    large = (small + isqrt(5 * small * small)) // 2 + dice.choice([0, 1, -small // 3, small // 5])
    return dice.choice([(small, large), (large, small)])


def a_tree(dice: Random, forks: int, reach: int) -> tuple[int, list[tuple[int, int]]]:
    """Draw a tree in which each fork hangs from one of the `reach` before it, often doubled."""
    pairs = [(dice.randint(max(fork - reach, 0), fork - 1), fork) for fork in range(1, forks)]
    if dice.random() < 0.4:
        pairs += [(a and a + forks - 1, b + forks - 1) for a, b in pairs]
    n = len(pairs) + 1
    names = [1, *dice.sample(range(2, n + 1), n - 1)]
    named = [dice.choice([(names[a], names[b]), (names[b], names[a])]) for a, b in pairs]
    return n, dice.sample(named, n - 1)


def some_words(dice: Random, most: int) -> tuple[list[str]]:
    count = dice.randint(1, most)
    ends = ["".join(dice.choices("abcde", k=3)) for _ in range(count * 2 // 3 + 1)]
    middles = dice.choices(["", "x", "yz"], k=count)
    return ([dice.choice(ends) + middle + dice.choice(ends) for middle in middles],)


def columns_of_three(dice: Random) -> tuple[list[int]]:
    heaps = [0] * dice.randint(3, 10)
    for column in range(59):
        for i in dice.sample(range(len(heaps)), 3 * dice.randint(0, len(heaps) // 3)):
            heaps[i] += 2**column
    heaps[0] ^= dice.choice([0, 2 ** dice.randrange(59)])
    return (heaps,)


ONE_COLUMN = every([worth] for worth in each_column(10**18))  # [2], [4], [8], ...
SMALL_HEAPS = every([*all_lists(range(1, 10), longest=2), *all_lists(range(1, 5), 3, shortest=3)])
ENDS = ["".join(end) for end in product("abcde", repeat=3)]
CHAIN = [start + end for start, end in pairwise(ENDS[:101])]
SMALL_PLACES = [list(places) for k in (1, 2, 3, 4) for places in combinations(range(8), k)]

EXERCISES: dict[str, Exercise] = {
    "sticks": Function(
        lambda n, takes: "".join("LW"[int(won)] for won in Subtraction(takes).outcomes(n)[1:]),
        small=every(range(1, 10), all_lists([1, 2, 5], longest=2)),
        large=[
            *drawn(20, lambda dice: (dice.randint(1, 200), some_takes(dice, 30))),
            (20_000, [9, 2, 4]),
        ],
        form=letters,
    ),
    "handfuls": Function(
        lambda heaps: xor(heap % 4 for heap in heaps) != 0,
        small=every(all_lists(range(6), longest=3)),
        large=drawn(40, lambda dice: (some(dice, 0, 10**18, 12),)),
    ),
    "divisors": Function(
        lambda n: n % 2 == 0,
        small=every(range(1, 41)),
        large=drawn(20, lambda dice: (any_size(dice),)),
    ),
    "empty_and_divide": Function(
        lambda m, n: m * n % 2 == 0,
        small=every(range(1, 10), range(1, 10)),
        large=drawn(30, lambda dice: (any_size(dice), any_size(dice))),
    ),
    "take_a_square": Function(
        SQUARES.wins,
        small=every(range(25)),
        large=every([*range(25, 130), 1000, 11_356, 20_000]),
        lines=lines_for(moves=sum(map(isqrt, range(20_001)))),
    ),
    "bowling": Function(
        lambda pins: KAYLES.wins(Parts(*map(len, pins.split("X")))),
        small=every("".join(pins) for pins in all_lists("IX", longest=7)),
        large=[
            *drawn(
                40, lambda dice: ("X".join("I" * n for n in half_lost(dice, some(dice, 1, 49, 3))),)
            ),
            *(("I" * n + "X" + "I" * (n + 12),) for n in (57, 69, 70, 71, 143)),
            ("I" * 27 + "X",),  # its value is 8
            ("I" * 300,),
        ],
    ),
    "nimble": Function(
        lambda counts: xor(square * (count % 2) for square, count in enumerate(counts)) != 0,
        small=every(all_lists(range(3), longest=4)),
        large=[
            *(([2] * square + [1],) for square in [*each_column(30), 29]),
            *drawn(80, lambda dice: (some(dice, 0, 10**18, dice.choice([8, 8, 30])),)),
        ],
    ),
    "graph_tokens": Function(
        graph_tokens,
        small=drawn(
            120, lambda dice: tokens_on_a_graph(dice, dice.randint(1, 4), dice.randint(1, 2), 4)
        ),
        large=[
            *map(nim_heap_as_a_graph, each_column(64)),
            *drawn(30, lambda dice: tokens_on_a_graph(dice, 10, 3, 30)),
            *drawn(8, lambda dice: tokens_on_a_graph(dice, 100, 5, 100)),
        ],
        lines=lines_for(moves=500 * 2000),
    ),
    "chomp": Function(
        lambda a, b: a != b + 1,
        small=smallest_first((a, b) for a in range(1, 10) for b in range(a + 1)),
        large=drawn(
            30, lambda dice: (a := any_size(dice), max(a - dice.choice([0, 1, 1, 2, 77]), 0))
        ),
    ),
    "towers": Function(
        lambda heights: xor(map(prime_factors, heights)) != 0,
        small=every(all_lists([1, 2, 3, 4, 6, 8, 9, 12], longest=2)),
        large=[
            *drawn(40, lambda dice: (some(dice, 1, 10**4, 10),)),
            *drawn(6, lambda dice: (some(dice, 1, 10**6, 3),)),
            *(([2**factors],) for factors in each_column(20)),
            ([10**6],),
            ([999_983, 2],),
            ([997**2, 6],),
        ],
        lines=lines_for(moves=10**6),
    ),
    "unequal": Function(
        winning_splits,
        small=SMALL_HEAPS,
        large=[*drawn(20, lambda dice: (some(dice, 1, 300, 10),)), ([300],)],
    ),
    "take_or_split": Function(
        lambda heaps: xor(map(lasker_value, heaps)) != 0,
        small=SMALL_HEAPS,
        large=[
            *(([lasker_value(value)],) for value in each_column(10**18)),
            *drawn(40, lambda dice: ([lasker_value(value) for value in balanced_values(dice)],)),
        ],
    ),
    "paper_strip": Function(
        paper_strip,
        small=every(range(1, 13)),
        large=every([*range(13, 130, 3), *range(10**18 - 34, 10**18 + 1, 2)]),
    ),
    "no_overtaking": Function(
        no_overtaking,
        small=every(SMALL_PLACES),
        large=[*ONE_COLUMN, *drawn(40, coins_with_gaps)],
    ),
    "at_most_half": Function(
        lambda heaps: xor(map(half_value, heaps)) != 0,
        small=SMALL_HEAPS,
        large=[*ONE_COLUMN, *drawn(40, heaps_to_halve)],
    ),
    "euclid": Function(
        euclid,
        small=every(range(1, 14), range(1, 14)),
        large=drawn(40, near_the_golden_ratio),
    ),
    "pruning": Function(
        pruning,
        small=drawn(80, lambda dice: a_tree(dice, dice.randint(1, 5), 4)),
        large=[
            *drawn(30, lambda dice: a_tree(dice, dice.randint(6, 40), 40)),
            *((n + 1, list(pairwise(range(1, n + 2)))) for n in [*each_column(3000), 2999]),
            *drawn(6, lambda dice: a_tree(dice, 1500, dice.choice([1, 1, 3]))),
        ],
        lines=lines_for(moves=1500**2),
    ),
    "word_chains": Function(
        word_chains,
        small=[
            (["ada"],),
            (["abcd", "bcda", "ada"],),
            *drawn(60, lambda dice: some_words(dice, 5)),
        ],
        large=[*drawn(20, lambda dice: some_words(dice, 100)), (CHAIN,), (CHAIN[::-1],)],
        form=letters,
        lines=lines_for(moves=100**3),
    ),
    "mock_turtles": Function(
        lambda heads: xor(map(turtle_value, heads)) != 0,
        small=every(places[::step] for places in SMALL_PLACES for step in (1, -1)),
        large=[
            *ONE_COLUMN,
            *drawn(60, lambda dice: (list(dict.fromkeys(nim_heaps(dice, 10**18, 10))),)),
        ],
    ),
    "two_at_a_time": Function(
        two_at_a_time,
        small=every(all_lists(range(4), longest=4)),
        large=[*ONE_COLUMN, *drawn(40, columns_of_three)],
    ),
    "at_most_double": Function(
        at_most_double,
        small=every(range(2, 22)),
        large=every(
            [
                *range(22, 90),
                *(FIBONACCI[k] + more for k in (80, 84) for more in (0, 1, 10**9, FIBONACCI[60])),
            ]
        ),
    ),
}
