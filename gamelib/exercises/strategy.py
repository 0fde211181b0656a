"""Exercises whose answer is a strategy, which is played against every reply."""

from collections import deque
from typing import Any

from gamelib import Game
from gamelib.exercises.allowance import Allowance
from gamelib.exercises.exercise import Call, Inputs, Strategy
from gamelib.exercises.function_verdict import ALL_INPUTS, BLANK, DIAGNOSIS, as_call, cut_short
from gamelib.exercises.reading import WrongForm, in_order
from gamelib.exercises.trying import attempt, evidence
from gamelib.guards.arguments import short_repr

Position = tuple[int, ...]


def strategy_for(game: Game, starts: Inputs) -> Strategy:
    """Ask for a function from a position's numbers to the position that its move leaves."""
    return Strategy(
        lambda *position: game.winning_moves(position)[0],
        small=starts,
        form=lambda move: tuple(in_order(move, "one position, with its numbers in round brackets")),
        game=game,
    )


def judge_strategy(exercise: Strategy, answer: Call) -> str:
    """Play from each winning start, smallest first, and stop at the first game thrown away."""
    game, used = exercise.game, 0
    met: set[Position] = set()
    for start in filter(game.wins, exercise.small):
        plays = deque([[start]])
        while plays:
            play = plays.popleft()
            if (position := play[-1]) in met:
                continue
            if used > ALL_INPUTS:
                return f"○ Undecided. No mistake in {len(met)} positions, but it is too much work."
            met.add(position)
            allowance = Allowance(exercise.lines // 2)
            move = attempt(answer, position, exercise.read, allowance)
            used += allowance.used
            if not _is_legal(game, position, move):
                call = as_call(answer, position)
                verdict = _no_move(call, move, allowance.returned, first=len(met) == 1)
                return verdict + evidence(move, allowance, call if verdict == BLANK else "")
            if game.wins(move):
                return _defeat(exercise, answer, [*play, move]) + evidence(move, allowance)
            plays.extend([*play, move, reply] for reply in game.moves(move))
    return f"✓ Right. It beat every reply, from all {len(met)} positions tried."


def _is_legal(game: Game, position: Position, move: Any) -> bool:
    return isinstance(move, tuple) and move in game.moves(position)


def _no_move(call: str, got: Any, returned: Any, first: bool) -> str:
    if first and (got is ... or isinstance(got, NotImplementedError)):
        return BLANK
    if got is None or got is ...:
        did = "ended without returning a move, though there is one that wins"
    elif isinstance(got, WrongForm):
        did = f"gave {short_repr(returned)}. Return {got}"
    elif isinstance(got, BaseException):
        did = f"raised {type(got).__name__} ({got})"
    else:
        did = f"gave {short_repr(got)}, but no legal move leaves that"
    return cut_short(call, got) or f"✗ Not yet. {call} {did}."


def _defeat(exercise: Strategy, answer: Call, play: list[Position]) -> str:
    """Finish a game that the last move threw away, and tell it from the start."""
    game = exercise.game
    said = [f"✗ Not yet. You can win from {play[0]}, but this game beats your function."]
    for turn, position in enumerate(play[1:]):
        said.append(f"  {'Your opponent leaves' if turn % 2 else 'You leave'} {position}.")
    said[-1] += " That is the mistake."
    move = play[-1]
    while True:
        position = min(game.winning_moves(move), key=sum)
        said.append(f"  Your opponent leaves {position}.")
        if not game.moves(position):
            return "\n".join([*said, "  You cannot move, and lose."])
        # A strategy need not have an answer for a lost position, but the game must go on.
        move = attempt(answer, position, exercise.read, Allowance(DIAGNOSIS))
        if _is_legal(game, position, move):
            said.append(f"  You leave {move}.")
        else:
            move = min(game.moves(position), key=sum)
            said.append(f"  Every move loses now. Say that you leave {move}.")
