"""What every game can answer (lessons 1, 4 and 5).

A kind of game says what the moves and the value of one position are, in methods that begin with
an underscore. This file builds the rest from those, for `Parts` too.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from gamelib.guards.arguments import short_repr, whole_number
from gamelib.guards.budget import one_call, spent_so_far
from gamelib.guards.limits import keep_within
from gamelib.guards.listing import bounded_list
from gamelib.guards.sizes import size_of
from gamelib.parts import Parts, Position, parts_of
from gamelib.values import xor

if TYPE_CHECKING:
    from gamelib.sums import Sum


class Game(ABC):
    """An impartial game in which whoever cannot move loses. Make your own with `Rules`.

    >>> from gamelib import Nim
    >>> Nim().grundy(Parts(13, 12, 8))
    9
    """

    def moves(self, position: Position) -> list[Position]:
        """List the positions one move away, each once.

        >>> from gamelib import Subtraction
        >>> Subtraction({1, 3, 4}).moves(5)
        [1, 2, 4]
        """
        position = checked_position(self, position)
        return _each_once(all_moves(self, position), position)

    def grundy(self, position: Position) -> int:
        """Return the Grundy value: the mex of the values one move away.

        >>> from gamelib import Subtraction
        >>> Subtraction({1, 3, 4}).grundy(5)
        3
        """
        return value_of(self, checked_position(self, position))

    def wins(self, position: Position) -> bool:
        """Say whether the player about to move wins.

        >>> from gamelib import Nim
        >>> Nim().wins(Parts(1, 2, 3))
        False
        """
        return is_win(self, checked_position(self, position))

    @one_call
    def winning_moves(self, position: Position) -> list[Position]:
        """List the positions one move away that the opponent loses.

        >>> from gamelib import Nim
        >>> Nim().winning_moves(Parts(13, 12, 8))
        [Parts(4, 12, 8), Parts(13, 5, 8), Parts(13, 12, 1)]
        """
        position = checked_position(self, position)
        if not is_win(self, position):
            return []
        return _each_once(moves_to_value(self, position, 0), position)

    def table(self, position: Position) -> NDArray[np.int64]:
        """Return the Grundy values from 0 up to `position`: `table(p)[p] == grundy(p)`.

        >>> from gamelib import Subtraction
        >>> Subtraction({1, 3, 4}).table(7)
        array([0, 1, 0, 1, 2, 3, 2, 0])
        """
        return table_of(self, _checked_corner(self, position)).astype(np.int64, copy=False)

    def outcomes(self, position: Position) -> NDArray[np.bool_]:
        """Return an array shaped like `table`, True where the player about to move wins.

        >>> from gamelib import Subtraction
        >>> Subtraction({1, 3, 4}).outcomes(3)
        array([False,  True, False,  True])
        """
        return self._outcomes(_checked_corner(self, position))

    def __add__(self, other: "Game") -> "Sum":
        from gamelib.sums import Sum  # a Sum is a Game, so it cannot be imported any sooner

        return Sum(self, other) if isinstance(other, Game) else NotImplemented

    # A kind of game must supply these three. They are never given a Parts.

    @abstractmethod
    def _moves(self, position: Position) -> Iterable[Position]: ...

    @abstractmethod
    def _grundy(self, position: Position) -> int: ...

    @abstractmethod
    def _table(self, corner: Position) -> NDArray[Any]:
        """Return a new array, of any integer type."""

    # It may replace these, if its positions are not heaps or it knows a quicker way.

    def _check(self, position: Position) -> Position:
        """Return one position in its plain form, or raise."""
        cure = "give one number (several heaps are written Parts(3, 4))"
        return whole_number("the heap", position, if_collection=cure)

    def _wins(self, position: Position) -> bool:
        return self._grundy(position) != 0

    def _outcomes(self, corner: Position) -> NDArray[np.bool_]:
        return self._table(corner).astype(bool)

    def _moves_to(self, position: Position, value: int) -> Iterable[Position]:
        """Give the moves that leave this Grundy value. For 0, wins and losses are enough."""
        moves = bounded_list(self._moves(position), "moves", weight=size_of(position))
        if value == 0:
            return [move for move in moves if not is_win(self, move)]
        return [move for move in moves if value_of(self, move) == value]


# The same questions about a checked position that may be a Parts. Other files ask through these.


def all_moves(game: Game, position: Position) -> Iterable[Position]:
    """Give the moves, perhaps with repeats. A move in a Parts is a move in one part."""
    if not isinstance(position, Parts):
        return game._moves(position)
    parts = _distinct(position)
    return (new for i, part in parts for new in _put(position, i, moves_of_part(game, part)))


def moves_of_part(game: Game, part: Position) -> Iterable[Position]:
    """Give the moves in one part. A search cannot see a list of these, so it is counted here."""
    moves = all_moves(game, part)
    if type(moves) is list:
        spent_so_far().moves += len(moves) * size_of(part)
    return moves


def value_of(game: Game, position: Position) -> int:
    return (
        _value_of_parts(game, position) if isinstance(position, Parts) else game._grundy(position)
    )


@one_call
def _value_of_parts(game: Game, position: Parts) -> int:
    return xor(map(game._grundy, position))


def is_win(game: Game, position: Position) -> bool:
    """Only a sum of several parts needs Grundy values."""
    if not isinstance(position, Parts):
        return game._wins(position)
    return game._wins(*position) if len(position) == 1 else _value_of_parts(game, position) != 0


def moves_to_value(game: Game, position: Position, value: int) -> Iterator[Position]:
    """Give the moves that leave `value`. The part that moves must cancel all the others."""
    if not isinstance(position, Parts):
        yield from game._moves_to(position, value)
    elif len(position) == 1:
        yield from map(Parts, game._moves_to(parts_of(position)[0], value))
    else:
        change = value_of(game, position) ^ value
        for i, part in _distinct(position):
            yield from _put(position, i, game._moves_to(part, game._grundy(part) ^ change))


def table_of(game: Game, corner: Position) -> NDArray[Any]:
    return game._table(corner)


def checked_position(game: Game, position: Position) -> Position:
    if isinstance(position, Parts):
        return Parts(*map(game._check, position))
    return game._check(position)


def require_game(game: object) -> Game:
    if not isinstance(game, Game):
        cure = "give one such as Nim() or Rules(moves)"
        raise TypeError(f"{short_repr(game)} is not a game: {cure}")
    return game


def table_shape(corner: Position) -> tuple[int, ...]:
    """Return the shape of the table that ends at `corner`: one axis for each number in it."""
    if isinstance(corner, Parts):
        cure = "add games for two axes, a + b"
        raise TypeError(f"a table cannot end at {short_repr(corner)}: {cure}")
    if isinstance(corner, tuple):
        return tuple(length for entry in corner for length in table_shape(entry))
    return (whole_number("a table's last position", corner) + 1,)


def _checked_corner(game: Game, position: Position) -> Position:
    """Check the far corner of a table, before any memory is taken."""
    corner = checked_position(game, position)
    keep_within("table_cells", prod(table_shape(corner)), "that table has too many cells")
    return corner


def _distinct(position: Parts) -> list[tuple[int, Position]]:
    """Give each different part with an index at which it stands. Equal parts move alike."""
    index = {part: i for i, part in enumerate(position)}
    return [(i, part) for part, i in index.items()]


def _put(position: Parts, i: int, moves: Iterable[Position]) -> Iterator[Parts]:
    """Give the whole position after each of these moves in part `i`."""
    parts = parts_of(position)
    return (Parts(*parts[:i], move, *parts[i + 1 :]) for move in moves)


def _each_once(moves: Iterable[Position], position: Position) -> list[Position]:
    return list(dict.fromkeys(bounded_list(moves, "moves", weight=size_of(position))))
