"""Two numbers and a fixed set of takes, each of which may touch both (lesson 12)."""

from collections.abc import Callable, Iterable
from functools import partial
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.costs import afford_diagonals, afford_proof
from gamelib.engine.diagonals import Pair, outcomes_by_diagonals, values_by_diagonals
from gamelib.game import Game
from gamelib.guards.arguments import checked_tuple, whole_number
from gamelib.guards.limits import LimitError, keep_within, limit_error
from gamelib.guards.listing import collection_as_list
from gamelib.periods import Period
from gamelib.tiles import Tile, find_tile, shift_holds

Fill = Callable[[Pair, list[Pair]], NDArray[Any]]
NO_TILE = "no tile was found, and the board may have none: try a single shift with repeats(shift)"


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
        self._tiles: dict[Fill, Tile] = {}
        # The windows: the most rows, and the most columns, that a move takes.
        self._windows = [max(numbers) for numbers in zip((1, 1), *self._takes)]

    def __repr__(self) -> str:
        takes = ", ".join(map(str, self._takes))
        return f"VectorSubtraction({{{takes}}})" if takes else "VectorSubtraction([])"

    def period(self) -> tuple[Period, Period]:
        """Return the least tile of the Grundy values, proved: a period for each of the two numbers.

        >>> VectorSubtraction({(1, 0), (2, 0), (0, 1)}).period()
        (Period(preperiod=0, length=3), Period(preperiod=0, length=2))
        """
        return self._tile(values_by_diagonals).periods

    def outcome_period(self) -> tuple[Period, Period]:
        """Return the same for wins and losses, which can have a tile when the values have none.

        >>> VectorSubtraction({(1, 0), (0, 1), (1, 1)}).outcome_period()
        (Period(preperiod=0, length=2), Period(preperiod=0, length=2))
        """
        return self._tile(outcomes_by_diagonals).periods

    def repeats(self, shift: Pair, start: Pair = (0, 0), outcomes: bool = False) -> bool:
        """Say whether every position from `start` on has the value of the one `shift` further on.

        With `outcomes`, compare wins and losses. Either answer is proved, for the endless board.

        >>> VectorSubtraction({(2, 1), (1, 3)}).repeats((3, 4), outcomes=True)
        True
        """
        shift, start = _pair("shift", shift), _pair("start", start)
        fill = outcomes_by_diagonals if outcomes else values_by_diagonals
        board = partial(self._for_a_proof, fill, "no table that is small enough decides that shift")
        holds, (m, n) = partial(shift_holds, board), self._windows
        try:
            return holds(m, n, shift, start)
        except LimitError as too_far:
            tile = self._tile(fill, too_far)
        return holds(m, n, tile.step_back(shift), tile.step_back(start))

    def _check(self, position: Any) -> Pair:
        return _pair("position", position)

    def _moves(self, position: Pair) -> list[Pair]:
        m, n = position
        return [(m - x, n - y) for x, y in reversed(self._takes) if x <= m and y <= n]

    def _grundy(self, position: Pair) -> int:
        return int(self._at(position, values_by_diagonals))

    def _table(self, corner: Pair) -> NDArray[Any]:
        return self._up_to(corner, values_by_diagonals).copy()

    def _wins(self, position: Pair) -> bool:
        return bool(self._at(position, outcomes_by_diagonals))

    def _outcomes(self, corner: Pair) -> NDArray[np.bool_]:
        return self._up_to(corner, outcomes_by_diagonals).copy()

    def _at(self, position: Pair, fill: Fill) -> Any:
        """Read one square from a table if it fits in one, and otherwise from the tile."""
        if fill not in self._tiles:
            try:
                return self._up_to(position, fill)[position]
            except LimitError as too_far:
                self._tile(fill, too_far)
        tile = self._tiles[fill]
        return tile.table[tile.step_back(position)]

    def _tile(self, fill: Fill, otherwise: LimitError | None = None) -> Tile:
        if fill not in self._tiles:
            try:
                self._tiles[fill] = find_tile(
                    partial(self._for_a_proof, fill, NO_TILE), *self._windows
                )
            except LimitError as error:
                raise otherwise or error from None
        return self._tiles[fill]

    def _for_a_proof(self, fill: Fill, failure: str, rows: int, columns: int) -> NDArray[Any]:
        takes = self._takes_within((rows, columns))
        if not afford_proof((rows, columns), len(takes)):
            raise limit_error("period_search", failure)
        return fill((rows, columns), takes)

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
        keep_within("table_cells", prod(needed), "that position needs a table with too many cells")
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
