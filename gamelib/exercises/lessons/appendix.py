"""Appendix: the last case."""

from itertools import pairwise

from gamelib import Subtraction
from gamelib.exercises.exercise import Exercise, Value
from gamelib.exercises.reading import in_order, letters


def block_lengths(a: int, b: int, row: int) -> list[int]:
    """Measure one row's blocks in the table itself: each starts with a loss after two wins."""
    first = row * (b + 1) - b % (a + 1) - 1
    wins = Subtraction({1, a, b}).outcomes(first + b + 1)
    starts = [n for n in range(first, len(wins)) if wins[n - 2] and wins[n - 1] and not wins[n]]
    return [after - start for start, after in pairwise(starts)]


EXERCISES: dict[str, Exercise] = {
    "gap_row": Value(lambda: block_lengths(12, 67, 3), in_order, item="block number", first=1),
    "gap_labels": Value(
        lambda: Subtraction({1, 12, 28}).outcomes(1039)[1028:], letters, first=1028
    ),
}
