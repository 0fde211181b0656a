"""Games side by side: the value of a sum is the XOR of its parts' values (lessons 5 and 6)."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.game import (
    Game,
    checked_position,
    is_win,
    moves_of_part,
    moves_to_value,
    require_game,
    table_of,
    value_of,
)
from gamelib.guards.arguments import checked_tuple
from gamelib.guards.budget import one_call
from gamelib.parts import Position
from gamelib.values import xor


class Sum(Game):
    """A move is made in exactly one of the games. A position has one entry a game.

    >>> from gamelib import Subtraction
    >>> grid = Subtraction({1, 2, 3}) + Subtraction(range(1, 7))
    >>> grid.table((2, 4))
    array([[0, 1, 2, 3, 4],
           [1, 0, 3, 2, 5],
           [2, 3, 0, 1, 6]])
    """

    def __init__(self, *games: Game) -> None:
        if not games:
            raise ValueError("Sum was given no games: write Sum(Nim(), Nim())")
        self._games = [part for game in games for part in games_in(require_game(game))]

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, self._games))})"

    @one_call
    def period(self) -> tuple[Any, ...]:
        """Return the `period()` of each game. The table repeats along each game's axis as it does.

        >>> from gamelib import Subtraction
        >>> (Subtraction({1, 2, 3}) + Subtraction(range(1, 7))).period()
        (Period(preperiod=0, length=4), Period(preperiod=0, length=7))
        """
        games: list[Any] = self._games
        for game in games:
            if not hasattr(game, "period"):
                cure = "only Subtraction, Octal and VectorSubtraction can prove one"
                raise TypeError(f"the sum holds {game!r}, which has no period method: {cure}")
        return tuple(game.period() for game in games)

    @one_call
    def _grundy(self, position: Position) -> int:
        return xor(map(value_of, self._games, position))

    @one_call
    def _table(self, corner: Position) -> NDArray[Any]:
        return reduce(np.bitwise_xor.outer, map(table_of, self._games, corner))

    def _moves(self, position: Position) -> Iterator[Position]:
        for i, game in enumerate(self._games):
            for move in moves_of_part(game, position[i]):
                yield (*position[:i], checked_position(game, move), *position[i + 1 :])

    def _moves_to(self, position: Position, value: int) -> Iterator[Position]:
        """To change the whole value, make the same change to the value of one game."""
        alone = len(self._games) == 1
        change = 0 if alone else self._grundy(position) ^ value
        for i, game in enumerate(self._games):
            target = value if alone else value_of(game, position[i]) ^ change
            for move in moves_to_value(game, position[i], target):
                yield (*position[:i], move, *position[i + 1 :])

    def _wins(self, position: Position) -> bool:
        if len(self._games) == 1:
            return is_win(self._games[0], position[0])
        return self._grundy(position) != 0

    def _check(self, position: Position) -> tuple[Position, ...]:
        entries = checked_tuple(position, len(self._games), "one entry for each game in the sum")
        return tuple(map(checked_position, self._games, entries))


def games_in(game: Game) -> list[Game]:
    """Return the games that a Sum is made of. Any other game is its own one part."""
    return game._games if isinstance(game, Sum) else [game]
