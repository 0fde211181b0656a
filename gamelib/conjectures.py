"""Testing a guess against the truth (lesson 7)."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from gamelib.guards.arguments import require_function, short_repr
from gamelib.guards.limits import keep_within
from gamelib.guards.listing import require_collection
from gamelib.guards.progress_bar import known_length, progress_bar

T = TypeVar("T")
ONE_ARGUMENT = (
    "Each position arrives as one argument, even if it is a pair. "
    "Write def guess(pair), and begin it with: r, c = pair"
)


def first_counterexample(
    guess: Callable[[T], object], truth: Callable[[T], object], positions: Iterable[T]
) -> T | None:
    """Return the first of `positions` at which the two functions disagree, or else None.

    >>> from gamelib import Subtraction
    >>> first_counterexample(lambda n: n % 3, Subtraction({1, 2, 30}).grundy, range(100))
    30
    """
    require_function("guess", guess, "leave off the ()")
    require_function("truth", truth, "leave off the ()")
    position: T
    tried = 0
    untried = require_collection("positions", positions, "range(100)")
    with progress_bar("positions", total=known_length(untried)) as report:
        for tried, position in enumerate(untried, start=1):
            keep_within("positions_searched", tried, "the functions agree, but positions go on")
            try:
                if guess(position) != truth(position):
                    return position
            except Exception as error:
                error.add_note(f"This happened at the position {short_repr(position)}.")
                if isinstance(error, TypeError) and "required positional argument" in str(error):
                    error.add_note(ONE_ARGUMENT)
                raise
            report(tried)
    if not tried:
        cure = "a generator can be used only once, so make a new one, or give a list"
        raise ValueError(f"positions is empty, so the guess was tried on nothing: {cure}")
    return None
