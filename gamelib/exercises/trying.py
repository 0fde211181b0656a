"""Running an answer on one input, so that nothing it does can stop the check."""

import builtins
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from math import isclose
from traceback import walk_tb
from types import SimpleNamespace
from typing import Any

import numpy as np

from gamelib.exercises.allowance import Allowance, Stopped, run_counted
from gamelib.exercises.exercise import Call
from gamelib.guards.arguments import short_repr

ANSWER = "your answer"  # the site runs each box as a file whose name starts with these words
LINES_SHOWN = 12  # of what a function printed


class AskedForInput(BaseException):
    """Not an Exception, so that a loop which asks again after an error lets it through."""


def _refuse_input(*_: object) -> None:
    raise AskedForInput


@contextmanager
def _no_console(printed: deque[str]) -> Iterator[None]:
    """Catch what is printed, and take away `input` and `exit`. Jupyter's `exit` ends the kernel."""
    swaps: list[tuple[dict[str, Any], str, Call]] = [(vars(builtins), "input", _refuse_input)]
    for names in (vars(builtins), vars(sys.modules["__main__"])):
        swaps += [(names, name, sys.exit) for name in ("exit", "quit") if callable(names.get(name))]
    before = [(names, name, names[name]) for names, name, _ in swaps]
    try:
        for names, name, stand_in in swaps:
            names[name] = stand_in
        with redirect_stdout(SimpleNamespace(write=printed.append, flush=lambda: None)):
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
        if allowance:
            allowance.returned = result
        return result if result is None or result is ... else read(result)

    try:
        with _no_console(allowance.printed if allowance else deque(maxlen=0)):
            return work() if allowance is None else run_counted(work, allowance)
    except KeyboardInterrupt as stop:
        stop.add_note(f"The function was still working on the input {short_repr(arguments)}.")
        raise
    except (Exception, Stopped, AskedForInput, SystemExit) as error:
        vars(error)["place"] = place_of(error)
        return error.with_traceback(None)


def place_of(error: BaseException) -> str:
    """Name the line of an answer box at which an error happened, or give nothing."""
    lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 1))
    lines = [(file, line) for file, line in lines if file.startswith(f"<{ANSWER}")]
    if isinstance(error, RecursionError):
        lines = lines[:-1] or lines  # the last call had not begun, so name the line that made it
    file, line = lines[-1] if lines else ("", 0)
    return file and f"line {line}" + (f" of {file[1:-1]}" if file != f"<{ANSWER}>" else "")


def evidence(got: Any, allowance: Allowance, call: str = "") -> str:
    """Give the lines to put under a verdict: where an error was, and what that input printed."""
    place = getattr(got, "place", "") if isinstance(got, Exception) else ""
    said = [f"The error is on {place}."] if place else []
    if printed := "".join(map(str, allowance.printed)).splitlines():
        did = "ended by printing" if printed[LINES_SHOWN:] else "printed"
        said.append(f"{call or 'For that input, it'} {did}:")
        said += [f"  │ {line[:200]}" for line in printed[-LINES_SHOWN:]]
    return "".join(f"\n{line}" for line in said)


def same(got: Any, truth: Any) -> bool:
    """Compare two results. Two exceptions are the same if they are of one type.

    True is not a number, and a float need only be right to nine digits.
    """
    if isinstance(got, BaseException) or isinstance(truth, BaseException):
        return type(got) is type(truth)
    match got, truth:
        case bool(), int() | float():
            return got is truth
        case int() | float(), float() if abs(got) < 10**300:
            return isclose(got, truth, abs_tol=0 if truth else 1e-12)
        case list(), list():
            return len(got) == len(truth) and all(map(same, got, truth))
        case dict(), dict():
            return got.keys() == truth.keys() and all(same(got[key], truth[key]) for key in got)
    try:
        if isinstance(truth, set | frozenset) and isinstance(got, list):  # the order is free
            return set(map(_hashable, got)) == truth
        return not isinstance(got, np.ndarray) and bool(got == truth)
    except (TypeError, ValueError):  # a list that holds arrays, say
        return False


def _hashable(item: Any) -> Any:
    return tuple(map(_hashable, item)) if isinstance(item, list) else item
