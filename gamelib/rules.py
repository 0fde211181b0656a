"""A game of your own, given by its moves (lesson 8)."""

from collections.abc import Callable, Iterable
from itertools import chain, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.in_order import fill_in_order
from gamelib.engine.search import Asking, find_values, find_wins
from gamelib.game import Game, checked_position, table_shape, value_of
from gamelib.guards.arguments import short_repr
from gamelib.guards.budget import one_call
from gamelib.guards.limits import keep_within
from gamelib.guards.own_moves import OwnMoves, is_position, with_plain_ints
from gamelib.parts import Parts, Position, parts_of
from gamelib.values import mex, xor


class Rules(Game):
    """The game in which `moves(position)` yields the positions one move away.

    A position is anything hashable but None. A move that splits the game is a `Parts`.

    >>> def unequal_split(heap):
    ...     return [Parts(small, heap - small) for small in range(1, (heap + 1) // 2)]
    >>> Rules(unequal_split).table(8)
    array([0, 0, 0, 1, 0, 2, 1, 0, 2])
    """

    def __init__(self, moves: Callable[[Position], Iterable[Position]]) -> None:
        self._rule = OwnMoves(moves)
        self._known_values: dict[Position, int] = {}
        self._known_wins: dict[Position, bool] = {}

    def __repr__(self) -> str:
        return f"Rules({self._rule.name})"

    def moves(self, position: Position) -> list[Position]:
        """List the positions one move away, each once, with any numpy integers made plain.

        >>> Rules(np.arange).moves(2)
        [0, 1]
        """
        return [checked_position(self, move) for move in super().moves(position)]

    def _moves(self, position: Position) -> Iterable[Position]:
        return self._rule.as_needed(position)

    def _moves_to(self, position: Position, value: int) -> Iterable[Position]:
        return (checked_position(self, move) for move in super()._moves_to(position, value))

    def _check(self, position: Position) -> Position:
        if not is_position(position):
            cure = "write a number or a tuple"
            raise TypeError(f"{short_repr(position)} cannot be a position: {cure}")
        return with_plain_ints(position)

    # A Grundy value is a mex, so it needs the value of every move.

    def _grundy(self, position: Position) -> int:
        if position not in self._known_values:
            self._find_values([position])
        return self._known_values[position]

    @one_call
    def _table(self, corner: Position) -> NDArray[np.int64]:
        cells = _cells(corner)
        known = self._known_values
        missing = [cell for cell in cells if cell not in known] if known else cells
        self._rule.refuse_if_slow(missing)
        filled = fill_in_order(missing, self._rule, known)
        self._find_values(missing[filled:])
        return np.fromiter(map(known.get, cells), np.int64).reshape(table_shape(corner))

    def _find_values(self, starts: list[Position]) -> None:
        value = self._known_values.__getitem__

        def needs(moves: list[Position]) -> Iterable[Position]:
            splits = Parts in map(type, moves)
            return chain.from_iterable(map(parts_of, moves)) if splits else moves

        def grundy(moves: list[Position]) -> int:
            return mex({xor(map(value, m)) if type(m) is Parts else value(m) for m in moves})

        find_values(starts, self._rule.as_list, needs, grundy, self._known_values)

    # Who wins is a cheaper question: one move to a loss settles it.

    def _wins(self, position: Position) -> bool:
        if position in self._known_values:
            return self._known_values[position] != 0
        if position not in self._known_wins:
            self._find_wins(position)
        return self._known_wins[position]

    @one_call
    def _find_wins(self, start: Position) -> None:
        def moves(position: Position) -> Iterable[Position]:
            if type(position) is not Parts:
                return self._rule.as_needed(position)
            if len(position) == 1:
                return self._rule.as_needed(*position)
            # A split is settled by XOR. If it is a win, one move to the empty game stands for it.
            return [Parts()] if value_of(self, position) else []

        def wins(moves: Iterable[Position]) -> Asking:
            for move in moves:
                opponent_wins = yield move  # the recursive call, which the search makes for us
                if not opponent_wins:
                    return True
            return False

        find_wins(start, moves, wins, self._known_wins)


def _cells(corner: Position) -> list[Position]:
    """List a table's positions in order."""
    keep_within("positions_searched", prod(table_shape(corner)), "that table is too large")
    return list(product(*map(_cells, corner)) if isinstance(corner, tuple) else range(corner + 1))
