"""What an exercise is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gamelib import Game
from gamelib.exercises.allowance import LINES
from gamelib.exercises.reading import number, outcome

Call = Callable[..., Any]
Inputs = Sequence[tuple[Any, ...]]


def nothing_to_say(*_: Any) -> str:
    return ""


@dataclass(frozen=True)
class Value:
    """An exercise whose answer is a value."""

    truth: Callable[[], Any]
    read: Call  # puts an answer in a form that can be compared: see reading.py
    # Given a wrong answer, says something true about it. One value cannot show how it was reached.
    comment: Call = nothing_to_say
    item: str = "heap"  # what the entries of a list in order stand for,
    first: int = 0  # and the number of the first


@dataclass(frozen=True)
class Function:
    """An exercise whose answer is a function. Inputs are tuples of arguments, smallest first."""

    truth: Call
    small: Inputs  # any sensible method answers these at once
    large: Inputs = ()  # these go up to the sizes that the exercise states
    form: Call | None = None  # a reader, unless the right answers are whole numbers or booleans
    # For each known slip, what to say, and a function that makes it. It is named only if it
    # gives the student's answer on every small input, and no other slip does.
    slips: Sequence[tuple[str, Call]] = ()
    comment: Call = nothing_to_say  # given one wrong answer, then its arguments
    # What to say when a large input is too much. If this is empty, being slow is no fault.
    needs_speed: str = "That size needs an idea, not a search."
    needs_loop: bool = False  # whether overflowing the stack is a fault even so
    lines: int = LINES  # the allowance for one large input: see `lines_for`

    @cached_property
    def read(self) -> Call:
        return self.form or (outcome if type(self.truth(*self.small[0])) is bool else number)


@dataclass(frozen=True)
class Strategy(Function):
    """A function that picks a move. Its inputs are winning positions, from which it is played."""

    game: Game = field(kw_only=True)


Exercise = Value | Function
