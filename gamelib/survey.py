"""Proving thousands of periods for an atlas: small games in batches, the others one at a time."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.costs import ATLAS_GAME, NUMPY_CALL, SHORTEST_STAGE
from gamelib.engine.lockstep import BATCH, SMALL_TAKE, Lockstep, suits_lockstep
from gamelib.guards.arguments import short_repr
from gamelib.guards.limits import LimitError, limit_error
from gamelib.guards.progress_bar import progress_bar
from gamelib.subtraction import SubtractionTable, checked_takes

Family = Callable[[Any, Any], Iterable[int] | None]
Cell = tuple[int, int]


class Survey:
    """One pass over a family of games, within a budget of steps."""

    def __init__(
        self,
        family: Family,
        rows: Sequence[Any],
        columns: Sequence[Any],
        outcomes: bool,
        budget: float,
    ) -> None:
        self.family, self.rows, self.columns = family, rows, columns
        self.outcomes, self.budget = outcomes, budget
        self.found, self.done = np.full((2, len(rows), len(columns)), -1, np.int64), 0

    def run(self) -> NDArray[np.int64]:
        """Return the table of preperiods and the table of periods."""
        batch: list[tuple[Cell, list[int]]] = []
        largest = SMALL_TAKE
        with progress_bar("games", len(self.rows) * len(self.columns)) as self.report:
            for cell in product(range(len(self.rows)), range(len(self.columns))):
                takes = self._takes(cell)
                if takes is None:
                    self.done += 1
                elif not suits_lockstep(takes):
                    self._alone(cell, takes)
                else:
                    largest = max(largest, takes[-1])
                    if len(batch) * largest > BATCH:
                        self._together(batch)
                        batch, largest = [], max(SMALL_TAKE, takes[-1])
                    batch.append((cell, takes))
            if batch:
                self._together(batch)
        return self.found

    def _together(self, games: list[tuple[Cell, list[int]]]) -> None:
        """Fill, try to prove, and repeat with the games that are still unproved."""
        self._spend(ATLAS_GAME * len(games))
        lockstep = Lockstep([takes for _, takes in games], self.outcomes)
        cells, unproved = np.array([cell for cell, _ in games]), np.arange(len(games))
        while lockstep.worthwhile():
            lockstep.fill_more()
            self._spend(lockstep.steps())
            periods = lockstep.periods()
            self.found[:, cells[unproved, 0], cells[unproved, 1]] = periods.T
            again = periods[:, 1] < 0
            self._count(int((~again).sum()))
            lockstep.keep(again)
            unproved = unproved[again]
        for i in unproved:
            self._alone(*games[i])

    def _alone(self, cell: Cell, takes: list[int]) -> None:
        table = SubtractionTable(takes, cap=1 if self.outcomes else len(takes))
        try:
            self.found[:, cell[0], cell[1]] = period = table.period()
        except LimitError as error:
            raise self._naming(error, cell) from None
        self._spend(
            ATLAS_GAME
            + NUMPY_CALL * len(takes)
            + table.steps(max(sum(period) + table.largest_take, SHORTEST_STAGE))
        )
        self._count(1)

    def _takes(self, cell: Cell) -> list[int] | None:
        try:
            given = self.family(self.rows[cell[0]], self.columns[cell[1]])
            takes = None if given is None else checked_takes(given)
        except Exception as error:
            self._naming(error, cell)
            raise
        return takes

    def _naming(self, error: Exception, cell: Cell) -> Exception:
        pair = self.rows[cell[0]], self.columns[cell[1]]
        error.add_note(f"This happened for family{short_repr(pair)}.")
        return error

    def _count(self, games: int) -> None:
        self.done += games
        self.report(self.done)

    def _spend(self, steps: int) -> None:
        self.budget -= steps
        if self.budget < 0:
            raise limit_error("atlas_steps", "the games of that atlas take too long to settle")
