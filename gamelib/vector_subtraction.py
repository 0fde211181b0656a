"""Two numbers and a fixed set of takes, each of which may touch both (lesson 12)."""

from collections.abc import Callable, Iterable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.costs import afford_diagonals
from gamelib.engine.diagonals import Pair, outcomes_by_diagonals, values_by_diagonals
from gamelib.game import Game
from gamelib.guards.arguments import checked_tuple, whole_number
from gamelib.guards.limits import limit_error, limits
from gamelib.guards.listing import collection_as_list

Fill = Callable[[Pair, list[Pair]], NDArray[Any]]


class VectorSubtraction(Game):
    """A move subtracts one of `takes`, a pair, from the position, also a pair.

    >>> king = VectorSubtraction({(1, 0), (0, 1), (1, 1)})
    >>> king.table((2, 3))
    array([[0, 1, 0, 1],
           [1, 2, 3, 2],
           [0, 3, 0, 1]])
    """

    def __init__(self, takes: Iterable[Pair]) -> None:
        given = collection_as_list("takes", takes, "a set such as {(1, 0), (1, 1)}")
        self._takes = sorted({_pair("take", take) for take in given})
        if (0, 0) in self._takes:
            raise ValueError("takes has (0, 0), so play need never end: leave it out")
        self._known: dict[Fill, NDArray[Any]] = {}  # a table of values, and one of outcomes

    def __repr__(self) -> str:
        takes = ", ".join(map(str, self._takes))
        return f"VectorSubtraction({{{takes}}})" if takes else "VectorSubtraction([])"

    def _check(self, position: Any) -> Pair:
        return _pair("position", position)

    def _moves(self, position: Pair) -> list[Pair]:
        m, n = position
        return [(m - x, n - y) for x, y in reversed(self._takes) if x <= m and y <= n]

    def _grundy(self, position: Pair) -> int:
        return int(self._up_to(position, values_by_diagonals)[position])

    def _table(self, corner: Pair) -> NDArray[Any]:
        return self._up_to(corner, values_by_diagonals).copy()

    def _wins(self, position: Pair) -> bool:
        return bool(self._up_to(position, outcomes_by_diagonals)[position])

    def _outcomes(self, corner: Pair) -> NDArray[np.bool_]:
        return self._up_to(corner, outcomes_by_diagonals).copy()

    def _up_to(self, corner: Pair, fill: Fill) -> NDArray[Any]:
        """Return the table as far as `corner`, filling a new one if the known one is too small."""
        rows, columns = corner[0] + 1, corner[1] + 1
        known = self._known.get(fill, np.zeros((0, 0)))
        if rows > known.shape[0] or columns > known.shape[1]:
            shape = self._new_shape((rows, columns), known.shape)
            self._known[fill] = known = fill(shape, self._takes_within(shape))
        return known[:rows, :columns]

    def _new_shape(self, needed: Pair, old: tuple[int, ...]) -> Pair:
        """Leave room to spare if it is cheap, so that a loop over positions seldom refills."""
        if prod(needed) > limits.table_cells:
            raise limit_error("table_cells", "that position needs a table with too many cells")
        roomy = _grown(old[0], needed[0]), _grown(old[1], needed[1])
        little_waste = prod(roomy) <= 2 * prod(needed) + 10**6
        if little_waste and afford_diagonals(self, roomy, len(self._takes_within(roomy))):
            return roomy
        if afford_diagonals(self, needed, len(self._takes_within(needed))):
            return needed
        raise limit_error("period_search", "that table would take too long to fill")

    def _takes_within(self, shape: Pair) -> list[Pair]:
        return [(x, y) for x, y in self._takes if x < shape[0] and y < shape[1]]


def _grown(old: int, needed: int) -> int:
    """Lengthen a side by half or more, if it is too short."""
    return old if needed <= old else max(needed, old * 3 // 2)


def _pair(name: str, value: Any) -> Pair:
    x, y = checked_tuple(value, 2, "as in (3, 1)", name)
    return whole_number(f"each number in a {name}", x), whole_number(f"each number in a {name}", y)
