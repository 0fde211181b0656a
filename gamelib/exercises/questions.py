"""Kinds of question that several lessons ask, each about a game of its own."""

from functools import partial
from typing import Any

from gamelib import Game, Subtraction, misere_wins
from gamelib.exercises.comments import period_comment, refutation, replies
from gamelib.exercises.exercise import Call, Function, Inputs, Value
from gamelib.exercises.reading import any_order, number, player, positions
from gamelib.guards.arguments import short_repr

# For a list of winning moves in which nothing is wrong. The one left out is often a raising move.
MISSING = "Something is missing. Did you try raising {}, as well as lowering one?"
SWAPPED = "Those are the answers with r and c swapped. r goes with the moves down."
OFF_BY_ONE = "Those are the answers for r and c steps. The steps remaining are r - 1 and c - 1."


def winning_moves_from(game: Game, position: Any, misere: bool = False, raised: str = "") -> Value:
    """Ask for all the winning moves. If one of them raises something, `raised` says what."""
    refute, missing = refutation(game, position, misere), raised and MISSING.format(raised)
    return Value(
        lambda: replies(game, position, misere), positions, lambda got: refute(got) or missing
    )


def losing_heaps(game: Game, last: int, misere: bool = False) -> Value:
    """Ask for the losing heaps. The comment shows how the first bad one is won."""
    wins = partial(misere_wins, game) if misere else game.wins

    def comment(got: list[int]) -> str:
        for heap in got:
            if not 0 <= heap <= last:
                return f"{heap} is not one of the heaps 0 to {last}."
            if misere and not game.moves(heap):
                return f"Heap {heap} is not a loss: a player with no move has now won."
            for left in replies(game, heap, misere):
                return f"Heap {heap} is a win: take {heap - left}, and your opponent loses."
        return ""

    return Value(lambda: [heap for heap in range(last + 1) if not wins(heap)], any_order, comment)


def period_of(takes: set[int], if_3: str = "") -> Value:
    """Ask for a period. Where the table seems to repeat every 3, `if_3` answers that guess."""
    return Value(
        lambda: Subtraction(takes).outcome_period().length,
        number,
        lambda got: if_3 if if_3 and got == 3 else period_comment(got, takes),
    )


def first_moves(game: Game, r: int, c: int, raised: str) -> Value:
    """Ask for JOHN's winning squares, on a board whose game counts steps remaining."""
    remaining = {(r - d, c - e): (d, e) for d, e in game.moves((r - 1, c - 1))}

    def comment(got: list[Any]) -> str:
        for square in got:
            if square not in remaining:
                return f"JOHN cannot reach {short_repr(square)} from (1, 1). Give (row, column)."
            for down, right in game.winning_moves(remaining[square]):
                return f"From {square}, ARYA moves to {(r - down, c - right)}, and JOHN loses."
        return MISSING.format(raised)

    return Value(lambda: [s for s in remaining if not game.wins(remaining[s])], positions, comment)


def who_wins(
    game: Game, small: Inputs, large: Inputs, *slips: tuple[str, Call], **options: Any
) -> Function:
    """Ask for a function that names the winner of a board, from the lengths of its sides."""

    def winner(*sides: int) -> str:
        return "JOHN" if game.wins([side - 1 for side in sides]) else "ARYA"

    swapped = SWAPPED, lambda r, c, *floors: winner(c, r, *floors)
    off_by_one = OFF_BY_ONE, lambda *sides: winner(*(side + 1 for side in sides))
    return Function(winner, small, large, player, [swapped, off_by_one, *slips], **options)
