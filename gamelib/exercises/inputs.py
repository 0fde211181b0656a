"""Inputs to try a function on. Random ones are seeded, so a verdict never changes."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random
from typing import Any

from gamelib.exercises.exercise import Inputs


def smallest_first(inputs: Iterable[tuple[Any, ...]]) -> Inputs:
    def total(item: Any) -> int:
        if isinstance(item, list | tuple):
            return sum(1 + total(entry) for entry in item)
        return len(item) if isinstance(item, str) else int(item)

    return sorted(inputs, key=total)


def every(*choices: Iterable[Any]) -> Inputs:
    """Give every way to choose one argument from each of `choices`.

    >>> every([2, 0], [5, 1])
    [(0, 1), (2, 1), (0, 5), (2, 5)]
    """
    return smallest_first(product(*choices))


def all_lists(items: Iterable[Any], longest: int, shortest: int = 1) -> list[list[Any]]:
    """Give every list of these items, in every order."""
    items = list(items)
    return [list(row) for n in range(shortest, longest + 1) for row in product(items, repeat=n)]


def drawn(count: int, draw: Callable[[Random], tuple[Any, ...]]) -> Inputs:
    """Give `count` inputs, each made by `draw` from a source of random numbers."""
    dice = Random(count)
    return smallest_first(draw(dice) for _ in range(count))


def some(dice: Random, least: int, most: int, longest: int) -> list[int]:
    """Draw a list of up to `longest` numbers."""
    return [dice.randint(least, most) for _ in range(dice.randint(1, longest))]


def half_lost(dice: Random, parts: list[Any]) -> list[Any]:
    """Half of the time, repeat the parts. Few large sums are losses, but one of pairs always is."""
    parts = parts * dice.choice([1, 2])
    return dice.sample(parts, len(parts))


def nim_heaps(dice: Random, most: int, longest: int) -> list[int]:
    """Draw heaps that are often a loss, or one coin away from one, without being pairs."""
    heaps = some(dice, 0, most // 2, longest - 1)
    last = dice.choice([0, 0, 1, dice.randint(0, most // 2)])
    for heap in heaps:
        last ^= heap
    return dice.sample([*heaps, last], len(heaps) + 1)


def each_column(most: int) -> list[int]:
    """Give 2, 4, 8, ... below `most`. With one as its XOR, a sum wins by that column alone."""
    return [2**column for column in range(1, (most - 1).bit_length())]


def lone_columns(most: int) -> Inputs:
    """Give pairs of heaps that differ in one binary column, for an answer that reads too few."""
    return [([worth + 1, 1],) for worth in each_column(most)]


def some_takes(dice: Random, most: int) -> list[int]:
    """Draw one to four different takes, in any order."""
    return dice.sample(range(1, most + 1), dice.randint(1, 4))


def any_size(dice: Random) -> int:
    """Draw a number that is in the hundreds or is huge. One between could fill the memory."""
    return dice.choice([dice.randint(1, 500), dice.randint(10**17, 10**18)])
