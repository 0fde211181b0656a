"""Running an answer on one input, so that nothing it does can stop the check."""

import builtins
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from typing import Any

import numpy as np

from gamelib.exercises.allowance import Allowance, Stopped, run_counted
from gamelib.exercises.exercise import Call
from gamelib.exercises.reading import WrongForm
from gamelib.guards.arguments import short_repr


class AskedForInput(BaseException):
    """Not an Exception, so that a loop which asks again after an error lets it through."""


def _refuse_input(*_: object) -> None:
    raise AskedForInput


@contextmanager
def _no_console() -> Iterator[None]:
    """Drop what is printed, and take away `input` and `exit`. Jupyter's `exit` ends the kernel."""
    swaps: list[tuple[dict[str, Any], str, Call]] = [(vars(builtins), "input", _refuse_input)]
    for names in (vars(builtins), vars(sys.modules["__main__"])):
        swaps += [(names, name, sys.exit) for name in ("exit", "quit") if callable(names.get(name))]
    before = [(names, name, names[name]) for names, name, _ in swaps]
    try:
        for names, name, stand_in in swaps:
            names[name] = stand_in
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            yield
    finally:
        for names, name, original in before:
            names[name] = original


def attempt(
    function: Call, arguments: tuple[Any, ...], read: Call, allowance: Allowance | None = None
) -> Any:
    """Return the result as `read` sees it, or the exception."""
    copies = deepcopy(arguments)

    def work() -> Any:
        result = function(*copies)
        try:
            return result if result is None or result is ... else read(result)
        except WrongForm as error:
            error.answer = result
            raise

    try:
        with _no_console():
            return work() if allowance is None else run_counted(work, allowance)
    except KeyboardInterrupt as stop:
        stop.add_note(f"The function was still working on the input {short_repr(arguments)}.")
        raise
    except (Exception, Stopped, AskedForInput, SystemExit) as error:
        return error.with_traceback(None)


def same(got: Any, truth: Any) -> bool:
    """Compare two results. Two exceptions are the same if they are of one type."""
    if isinstance(got, BaseException) or isinstance(truth, BaseException):
        return type(got) is type(truth)
    try:
        if isinstance(truth, set | frozenset) and isinstance(got, list):  # the order is free
            return set(map(_hashable, got)) == truth
        return not isinstance(got, np.ndarray) and bool(got == truth)
    except (TypeError, ValueError):  # a list that holds arrays, say
        return False


def _hashable(item: Any) -> Any:
    return tuple(map(_hashable, item)) if isinstance(item, list) else item
