"""Working backwards through any game, with a list in place of recursion (lesson 8).

Only finished answers are stored, so what is known stays right after an error or an interrupt.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import Any

from gamelib.guards.arguments import short_repr
from gamelib.guards.budget import spent_so_far
from gamelib.guards.limits import LimitError, limit_error, limits
from gamelib.guards.progress_bar import progress_bar
from gamelib.guards.sizes import Composite, ItemSizes, size_of

Position = Any
Asking = Generator[Position, bool, bool]  # yields a position, is told who wins it, and so on
Moves = Callable[[Position], Iterable[Position]]
Wins = Callable[[Iterable[Position]], Asking]
REPORT_EVERY = 16  # positions
OPEN_TURN = 6  # the memory of an unfinished turn, in moves


def find_values(
    starts: Sequence[Position],
    moves: Callable[[Position], list[Position]],
    needs: Callable[[list[Position]], Iterable[Position]],
    value: Callable[[list[Position]], int],
    known: dict[Position, int],
) -> None:
    """Put a value in `known` for each of `starts`, and for all that they depend on.

    A position gets `value(its moves)` once every position in `needs(its moves)` has one. A table
    that finishes a cell is not endless, so the moves finished with by then no longer count.
    """
    cells = set(filterfalse(known.__contains__, starts)) if len(starts) > 1 else set()
    total, finished = len(cells), 0  # a table's bar has a total, but one search's cannot
    with progress_bar("positions", total or None) as report:
        search = _Search((lambda _: report(total - len(cells))) if total else report)
        path = search.path  # the line of play so far, with each position's moves
        waiting: list[Iterator[Position]] = [filterfalse(known.__contains__, starts)]
        while waiting:
            position = next(waiting[-1], None)
            if position is not None:
                search.meet(position)
                path[position] = options = moves(position)
                search.count_moves(_size_of_all(options), position)
                waiting.append(filterfalse(known.__contains__, needs(options)))
                continue
            waiting.pop()
            if path:
                position, options = path.popitem()
                known[position] = value(options)
                finished += _size_of_all(options) - size_of(position)  # the position is kept
                if position in cells:
                    cells.remove(position)
                    search.spent.moves, finished = search.spent.moves - finished, 0


def _size_of_all(moves: list[Position]) -> int:
    return len(moves) * size_of(moves[-1]) if moves else 0


def find_wins(start: Position, moves: Moves, wins: Wins, known: dict[Position, bool]) -> None:
    """Put a win or a loss in `known` for `start`, and for each position asked about on the way.

    A position gets what `wins(its moves)` returns. In place of calling itself on a move, `wins`
    yields the move, and waits here until it can be sent the answer.
    """
    if start in known:
        return
    with progress_bar("positions") as report:
        search = _Search(report)
        path, spent, look_up = search.path, search.spent, known.get
        turn, answer = search.begin_turn(start, moves, wins), None
        while True:
            try:
                move = turn.rule.send(answer)  # type: ignore[arg-type]  # None starts it
            except StopIteration as returned:
                known[search.end_turn()] = answer = returned.value
                if not path:
                    return
                turn = next(reversed(path.values()))
                continue
            turn.tried += 1
            spent.moves += turn.weight
            if turn.tried > turn.most:
                raise limit_error("moves_listed", "there are too many moves to list")
            answer = look_up(move)
            if answer is None:  # not known yet, so go one move deeper
                turn = search.begin_turn(move, moves, wins)


class _Turn:
    """A position on the line of play: its rule, part way through the moves, and their cost.

    Trying a move is one look-up, so it counts 1, unless it is large or is hashed by Python code.
    The turn and its list of moves fill memory, so they count by size, but only until it ends.
    """

    __slots__ = ("held", "listed", "most", "rule", "tried", "weight")

    def __init__(self, position: Position, size: int, listed: int, rule: Asking) -> None:
        self.rule, self.listed, self.tried = rule, listed, 0
        self.most = limits.moves_listed // size
        self.weight = size if isinstance(position, Composite) else 1 + size // 64
        self.held = listed * size + OPEN_TURN * min(size, 4)
        if listed > self.most:
            raise limit_error("moves_listed", "there are too many moves to list")


class _Search:
    """What both searches do on the way: watch for loops, keep to the limits, show progress."""

    def __init__(self, report: Callable[[int], None]) -> None:
        self.path: dict[Position, Any] = {}
        self.spent = spent_so_far()
        self.item_size = ItemSizes().__getitem__
        self.report = report

    def meet(self, position: Position) -> int:
        """Count a new position, and return its size."""
        if position in self.path:
            raise _loop_error(list(self.path), position)
        size = size_of(position, self.item_size)
        if size > limits.position_size:
            grown = "a position has grown too long: does play ever end?"
            raise limit_error("position_size", grown if self.path else "that position is too long")
        spent = self.spent
        spent.positions += 1
        if spent.positions > limits.positions_searched:
            raise _too_far("positions_searched", position)
        if spent.positions % REPORT_EVERY == 0:
            self.report(spent.positions)
        return size

    def count_moves(self, moves: int, position: Position) -> None:
        self.spent.moves += moves
        if self.spent.moves > limits.moves_searched:
            raise _too_far("moves_searched", position)

    def begin_turn(self, position: Position, moves: Moves, wins: Wins) -> _Turn:
        size, options = self.meet(position), moves(position)
        listed = len(options) if type(options) is list else 0
        turn = self.path[position] = _Turn(position, size, listed, wins(options))
        self.count_moves(turn.held + size // 8, position)  # its answer will take memory too
        return turn

    def end_turn(self) -> Position:
        position, turn = self.path.popitem()
        never_tried = turn.listed and turn.listed - turn.tried
        self.spent.moves += never_tried - turn.held
        return position


def _too_far(limit: str, position: Position) -> LimitError:
    return limit_error(
        limit,
        f"the search gave up at the position {short_repr(position)}. The game is very large, "
        "or, if the moves are your own, it may never end: check that they stay in bounds",
    )


def _loop_error(path: list[Position], again: Position) -> ValueError:
    loop = [*path[path.index(again) :], again]
    shown = [short_repr(position) for position in loop[:12]]
    if len(loop) > 12:
        shown[6:] = [f"({len(loop) - 11} more)", *map(short_repr, loop[-5:])]
    return ValueError(
        f"the moves go round in a loop, {' -> '.join(shown)}: change them so that play must end, "
        "or see 'Games that need not end' in lesson 10"
    )
