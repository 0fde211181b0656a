"""Games in which the last mover loses (lesson 10)."""

from collections.abc import Iterable
from functools import partial
from weakref import WeakKeyDictionary

from gamelib.engine.search import Asking, find_wins
from gamelib.game import Game, all_moves, checked_position, require_game
from gamelib.guards.budget import one_call
from gamelib.parts import Position

_known: WeakKeyDictionary[Game, dict[Position, bool]] = WeakKeyDictionary()


@one_call
def misere_wins(game: Game, position: Position) -> bool:
    """Say whether the player about to move wins, when whoever makes the last move loses.

    XOR does not apply, so this searches whole positions: keep them small.

    >>> from gamelib import Nim, Parts
    >>> misere_wins(Nim(), Parts(1, 1, 1)), Nim().wins(Parts(1, 1, 1))
    (False, True)
    """
    position = checked_position(require_game(game), position)
    known = _known.setdefault(game, {})
    find_wins(position, partial(all_moves, game), _wins, known)
    return known[position]


def _wins(moves: Iterable[Position]) -> Asking:
    """The rule of `Rules.wins`, except that a player with no move has won."""
    stuck = True
    for move in moves:
        opponent_wins = yield move
        if not opponent_wins:
            return True
        stuck = False
    return stuck
