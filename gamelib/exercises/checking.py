"""Finding the exercise that an answer is for, and printing the verdict."""

from difflib import get_close_matches
from typing import Any

from gamelib.exercises.allowance import LINES
from gamelib.exercises.exercise import Call, Exercise, Function, Strategy, Value, nothing_to_say
from gamelib.exercises.function_verdict import BLANK, judge_function
from gamelib.exercises.lessons import EXERCISES
from gamelib.exercises.reading import plain, reader_for
from gamelib.exercises.strategy import judge_strategy
from gamelib.exercises.trying import same
from gamelib.exercises.value_verdict import judge_value
from gamelib.guards.arguments import require_function, short_repr
from gamelib.guards.listing import collection_as_list


def check(
    name: str,
    answer: object,
    *more: object,
    expected: Any = ...,
    inputs: Any = None,
    comment: Call | None = None,
) -> None:
    """Print whether `answer`, a value or a function, solves the exercise called `name`.

    For an exercise of your own, give any name and the `expected` value. With `inputs`, which are
    tuples of arguments, `expected` is the right function. Expect a set where order is free.
    `comment` is given a wrong answer, then any arguments, and returns a sentence about it.

    >>> check("nim_value", 5 ^ 9 ^ 14)
    ✓ Right.
    >>> check("double", lambda n: n * n, expected=lambda n: 2 * n, inputs=[(0,), (2,), (3,)])
    ✗ Not yet. The smallest input that fails: f(3) gave 9, but should give 6.
    """
    if not isinstance(name, str):
        raise TypeError(f'name must be text, not {short_repr(name)}: write check("name", answer)')
    if comment is not None and (expected is ... or not callable(comment)):
        raise TypeError("comment must be a function, and goes with expected=")
    if expected is ... and inputs is None:
        exercise = _built_in(name)
    else:
        exercise = _own(expected, inputs, comment or nothing_to_say)
    is_empty = (
        isinstance(answer, str) and answer.strip() in ("", "...") and not same(answer, expected)
    )
    if more:
        listed = short_repr([answer, *more])
        print(f"○ That is several answers. For a list, put them in square brackets: {listed}.")
    elif answer is ... or is_empty or (answer is None and expected is not None):
        print(BLANK)
    elif isinstance(exercise, Strategy) and callable(answer):
        print(judge_strategy(exercise, answer))
    elif isinstance(exercise, Function):
        wanted = "✗ Not yet. This exercise takes the function itself, with no ()."
        print(judge_function(exercise, answer) if callable(answer) else wanted)
    elif callable(answer):
        print("✗ Not yet. This exercise takes a value, not a function.")
    else:
        print(judge_value(exercise, answer))


def _built_in(name: str) -> Exercise:
    if name not in EXERCISES:
        nearest = get_close_matches(name, EXERCISES, n=1, cutoff=0)[0]
        cure = f"did you mean {nearest!r}? For one of your own, give expected="
        raise ValueError(f"there is no exercise {short_repr(name)}: {cure}")
    return EXERCISES[name]


def _own(expected: Any, inputs: Any, comment: Call) -> Exercise:
    if inputs is None:
        if callable(expected):
            raise TypeError("expected is a function: give inputs= too, such as [(1,), (2,)]")
        return Value(lambda: expected, reader_for(expected), comment, item="item number", first=1)
    require_function("expected", expected, "give one, or else leave out inputs")
    cases = collection_as_list("inputs", inputs, "[(1,), (2,)]")
    if not cases:
        raise ValueError("inputs is empty: give at least one tuple of arguments, as in [(1,)]")
    for case in cases:
        if not isinstance(case, tuple):
            cure = f"write ({short_repr(case)},) for one argument"
            raise TypeError(f"each of inputs must be a tuple, not {short_repr(case)}: {cure}")
    # We cannot know that any of these inputs is small, so being stopped on one is never a fault.
    return Function(expected, (), cases, plain, comment=comment, needs_speed="", lines=LINES // 2)
