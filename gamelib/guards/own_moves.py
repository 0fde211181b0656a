"""Calling a user's `moves` function, and saying clearly what is wrong with what it gives."""

from collections.abc import Callable, Iterable, Iterator, Sized
from random import Random
from time import perf_counter
from types import NoneType
from typing import Any

import numpy as np

from gamelib.guards.arguments import require_function, short_repr
from gamelib.guards.limits import LimitError, keep_within
from gamelib.guards.listing import bounded_list
from gamelib.guards.sizes import Composite, size_of, size_of_all

Position = Any
SAMPLE = 64  # cells of a table that are timed
SMALL_TABLE = 1000  # cells: this many are not worth timing
SECONDS_A_MOVE = 2e-7  # what the search itself spends, for each unit of a move's size


class OwnMoves:
    def __init__(self, function: Callable[[Position], Iterable[Position]]) -> None:
        require_function("moves", function, "write Rules(moves)")
        self.function, self.name = function, getattr(function, "__name__", "moves")

    def as_list(self, position: Position) -> list[Position]:
        try:
            return self._checked(bounded_list(self._call(position), "moves", size_of(position)))
        except Exception as error:
            self._add_notes(error, position)
            raise

    def as_needed(self, position: Position) -> Iterable[Position]:
        """Give the moves. If the function yields them, it runs only as far as it is asked to."""
        try:
            given = self._call(position)
            if type(given) is list:
                return self._checked(given.copy())
            if isinstance(given, Sized):
                return self._checked(bounded_list(given, "moves"))
            return self._one_by_one(given, position)
        except Exception as error:
            self._add_notes(error, position)
            raise

    def refuse_if_slow(self, cells: list[Position]) -> None:
        """Estimate a table's time from a sample of its cells, before any of it is spent."""
        seconds = 0.0
        for cell in Random(0).sample(cells, SAMPLE) if len(cells) > SMALL_TABLE else []:
            # The quicker of two tries, since a pause of the machine says nothing about the game.
            seconds += min(self._seconds_for(cell), self._seconds_for(cell)) * len(cells) / SAMPLE
            keep_within("table_seconds", seconds, "that table would take too long to fill")

    def _seconds_for(self, position: Position) -> float:
        started = perf_counter()
        try:
            moves = self.as_list(position)
        except LimitError:
            raise
        except Exception:  # the search will report it, at the smallest position that has it
            return 0
        return perf_counter() - started + SECONDS_A_MOVE * size_of_all(moves)

    def _call(self, position: Position) -> Iterable[Position]:
        return self.require_collection(self.function(position))

    def require_collection(self, given: Iterable[Position]) -> Iterable[Position]:
        if type(given) is not list and (
            isinstance(given, (str, Composite)) or not np.iterable(given)
        ):
            raise TypeError(
                f"{self.name} returned {short_repr(given)}: "
                "return a list of the moves ([] if there are none), or yield each one"
            )
        return given

    def _checked(self, moves: list[Position]) -> list[Position]:
        if not is_position(tuple(moves)) or NoneType in map(type, moves):
            raise self._bad_move(next(move for move in moves if not is_position(move)))
        return moves

    def _one_by_one(self, moves: Iterable[Position], position: Position) -> Iterator[Position]:
        try:
            for move in moves:
                if not is_position(move):
                    raise self._bad_move(move)
                yield move
        except Exception as error:
            self._add_notes(error, position)
            raise

    def _bad_move(self, move: object) -> TypeError:
        return TypeError(
            f"{self.name} gave {short_repr(move)} as a position: "
            "write a square as a tuple, and a split heap as Parts(a, b)"
        )

    def _add_notes(self, error: Exception, position: Position) -> None:
        error.add_note(f"This happened in {self.name}({short_repr(position)}).")
        if isinstance(error, TypeError) and isinstance(position, tuple):
            error.add_note(f"If that was meant as a split heap, write Parts{short_repr(position)}.")


def is_position(position: object) -> bool:
    try:
        hash(position)
    except TypeError:
        return False
    return position is not None


def with_plain_ints(position: Position) -> Position:
    if type(position) is tuple:
        return tuple(map(with_plain_ints, position))
    return int(position) if isinstance(position, np.integer) else position
