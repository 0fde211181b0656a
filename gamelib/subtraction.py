"""One heap and a fixed set of takes: both puzzles are built from this (lessons 1 to 4)."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.costs import PLAIN_MOVES, sieve_steps
from gamelib.engine.sieve import sieve
from gamelib.game import Game
from gamelib.guards.arguments import whole_number
from gamelib.guards.listing import collection_as_list
from gamelib.heap_table import HeapTable
from gamelib.periods import Period, repeated_window
from gamelib.values import mex


class Subtraction(Game):
    """A move removes exactly one of `takes` from the heap.

    >>> coins = Subtraction({1, 3, 4})
    >>> coins.moves(5)
    [1, 2, 4]
    >>> coins.period()
    Period(preperiod=0, length=7)
    >>> coins.grundy(10**18)
    1
    """

    def __init__(self, takes: Iterable[int]) -> None:
        self._takes = checked_takes(takes)
        # The mex of k values is at most k. Capping it at 1 leaves just losses and wins.
        self._values = SubtractionTable(self._takes, cap=len(self._takes))
        self._wins_and_losses = SubtractionTable(self._takes, cap=1)

    def __repr__(self) -> str:
        takes = self._takes
        if len(takes) > 3 and takes[-1] - takes[0] == len(takes) - 1:
            return f"Subtraction(range({takes[0]}, {takes[-1] + 1}))"
        return f"Subtraction({{{', '.join(map(str, takes))}}})" if takes else "Subtraction([])"

    def period(self) -> Period:
        """Return the least preperiod and period of the Grundy values, proved.

        >>> Subtraction({4, 6, 11, 14}).period()
        Period(preperiod=18, length=34)
        """
        return self._values.period()

    def outcome_period(self) -> Period:
        """Return the same for wins and losses, which can settle sooner and repeat faster.

        >>> Subtraction({4, 6, 11, 14}).outcome_period()
        Period(preperiod=12, length=17)
        """
        return self._wins_and_losses.period()

    def _moves(self, heap: int) -> list[int]:
        return [heap - take for take in reversed(self._takes[: bisect_right(self._takes, heap)])]

    def _grundy(self, heap: int) -> int:
        return self._values.value(heap)

    def _table(self, corner: int) -> NDArray[Any]:
        return self._values.table(corner)

    def _wins(self, heap: int) -> bool:
        table = self._values if self._values.knows(heap) else self._wins_and_losses
        return table.value(heap) != 0

    def _outcomes(self, corner: int) -> NDArray[np.bool_]:
        return self._wins_and_losses.table(corner).view(bool)


class SubtractionTable(HeapTable):
    """The Grundy value of each heap, or `cap` where the value is larger."""

    def __init__(self, takes: list[int], cap: int) -> None:
        self.takes, self.cap = takes, cap
        super().__init__(np.min_scalar_type(cap), largest_take=max(takes, default=1))

    def fill(self, values: NDArray[Any], start: int) -> None:
        takes = self._takes_below(len(values))
        if (len(values) - start) * max(len(takes), 1) > PLAIN_MOVES:
            sieve(values, start, takes, self.cap)  # the loop below, for many heaps at once
            return
        for heap in range(start, len(values)):
            seen = {values.item(heap - take) for take in takes if take <= heap}
            values[heap] = min(mex(seen), self.cap)

    def prove(self, values: NDArray[Any]) -> Period | None:
        return repeated_window(values, self.largest_take)

    def steps(self, heaps: int) -> int:
        return heaps * min(sieve_steps(self._takes_below(heaps), max(self.cap, 1)))

    def _takes_below(self, heaps: int) -> list[int]:
        return self.takes[: bisect_left(self.takes, heaps)]


def checked_takes(takes: Iterable[int]) -> list[int]:
    """Return the takes in rising order, each once. With a take of 0 a game would never end."""
    given = collection_as_list("takes", takes, "a set such as {1, 3, 4}")
    if not ({int}.issuperset(map(type, given)) and min(given, default=1) >= 1):
        given = [whole_number("a take", take, least=1) for take in given]
    return sorted(set(given))
