"""Working a game out in full, so that a board which knows no rules can play it.

A position is handed over as a list of independent parts, and each part's move as the parts that
replace it. So five heaps of 40 need 41 positions, not a hundred million.
"""

from collections.abc import Iterable, Iterator

from gamelib.game import Game, checked_position
from gamelib.guards.budget import one_call
from gamelib.guards.limits import keep_within
from gamelib.misere import misere_wins
from gamelib.parts import Position, parts_of
from gamelib.rules import Rules
from gamelib.sums import Sum, games_in

State = tuple[int, ...]  # the numbers of the parts in play
TOO_LARGE = "that game is too large to hand over to a board: start from a smaller position"


class Graph:
    """Every part that can come up from a position, numbered, with its moves and its value."""

    @one_call
    def __init__(self, game: Game, position: Position, others: Iterable[Position] = ()) -> None:
        """`others` are positions to include even if play cannot reach them."""
        self._parts: list[tuple[Game, Position]] = []
        self._numbers: dict[tuple[Game, Position], int] = {}
        self.start = self._number(game, checked_position(game, position))
        for other in others:
            self._number(game, other)
        self.moves: list[list[list[int]]] = []
        size = 0
        for its_game, part in self._parts:  # the list grows as new parts turn up
            moves = its_game.moves(part)
            size += 1 + len(moves)
            keep_within("moves_played", size, TOO_LARGE)
            self.moves.append([self._number(its_game, move) for move in moves])
        self.positions = [part for _, part in self._parts]
        self.games = [its_game for its_game, _ in self._parts]
        self.values = [its_game.grundy(part) for its_game, part in self._parts]

    def misere_losses(self) -> list[State]:
        """List the whole positions that lose when the last mover loses, where XOR is no help."""
        whole = Rules(self._after)
        states = Graph(whole, self._tidy(self.start)).positions
        return sorted(state for state in states if not misere_wins(whole, state))

    def _after(self, state: State) -> Iterator[State]:
        for i, part in enumerate(state):
            untouched = [*state[:i], *state[i + 1 :]]
            for move in self.moves[part]:
                yield self._tidy(untouched + move)

    def _tidy(self, parts: list[int]) -> State:
        """The order of the parts does not matter, and nor does a part with no moves."""
        return tuple(sorted(part for part in parts if self.moves[part]))

    def _number(self, game: Game, position: Position) -> list[int]:
        """Break a position into its parts, and return their numbers."""
        numbers = []
        for part in parts_of(position):
            if isinstance(game, Sum):
                for inner, entry in zip(games_in(game), part):
                    numbers += self._number(inner, entry)
            else:
                if (game, part) not in self._numbers:
                    self._numbers[game, part] = len(self._parts)
                    self._parts.append((game, part))
                numbers.append(self._numbers[game, part])
        return numbers
