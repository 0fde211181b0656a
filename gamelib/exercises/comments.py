"""True things to say about a wrong answer, shared by several lessons."""

from collections.abc import Callable, Iterable
from typing import Any

from gamelib import Game, Subtraction, misere_wins
from gamelib.guards.arguments import short_repr


def illegal(got: Iterable[Any], legal: list[Any]) -> str:
    for move in got:
        if move not in legal:
            said = f"No legal move leaves {short_repr(move)}."
            if isinstance(move, tuple) and sorted(move) in map(sorted, legal):
                return f"{said} Keep the numbers in the order that the question gives."
            return said
    return ""


def illegal_takes(got: Iterable[Any], legal: list[int]) -> str:
    for take in got:
        if take not in legal:
            return f"You cannot take {short_repr(take)} here. The list should hold takes that fit."
    return ""


def replies(game: Game, position: Any, misere: bool) -> list[Any]:
    if misere:
        return [move for move in game.moves(position) if not misere_wins(game, move)]
    return game.winning_moves(position)


def refutation(game: Game, position: Any, misere: bool = False) -> Callable[[Any], str]:
    """Make a comment on a list of moves, which shows how the opponent beats the first bad one."""

    def comment(got: list[Any]) -> str:
        if said := illegal(got, game.moves(position)):
            return said
        for move in got:
            for reply in replies(game, move, misere):
                return f"If you leave {move}, your opponent leaves {reply}, and you lose."
        return ""

    return comment


def period_comment(got: int, takes: set[int]) -> str:
    """Show the first heap of the repeating part at which a wrong period fails."""
    if got < 1:
        return "A period is a distance between heaps, so it is at least 1."
    game = Subtraction(takes)
    start, length = game.outcome_period()
    for heap in range(start, start + length):
        if game.wins(heap) != game.wins(heap + got):
            here, there = ("win", "loss") if game.wins(heap) else ("loss", "win")
            return f"Heaps {heap} and {heap + got} are {got} apart, but are a {here} and a {there}."
    return "The table does repeat at that distance, but it is a multiple of the period."


def xor_comment(got: int, parts: str) -> str:
    """Recall the method. To name a wrong column would spell out the answer, a digit at a time."""
    if got < 0:
        return "A value is never negative."
    return (
        f"In binary, {got} is {got:b}. Write {parts} in binary too. "
        "Their XOR has a 1 under just the columns that hold an odd number of 1s."
    )
