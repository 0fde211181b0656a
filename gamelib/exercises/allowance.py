"""Stopping a student's function that does too much, with no thread, signal or second process.

Python calls a trace function before each line, and an exception raised there stops the code. Lines
are counted, so a slow machine gives the same verdict as a fast one. One long built-in call has no
lines, so it still needs an interrupt.
"""

import os
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from dis import opmap
from inspect import CO_GENERATOR
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import Any
from weakref import finalize

LIBRARY = f"{Path(__file__).resolve().parents[1]}{os.sep}"
LINES = 10**7  # for one call, unless the exercise's sizes need more
LINES_A_MOVE = 20  # several times what a beginner spends on looking at one move
LINES_A_CALL = 5  # what calling a function counts as, since tracing makes that slow
# The clock is only for a loop of costly calls. Each line adds far more time than a phone needs.
SECONDS, SECONDS_A_LINE = 15.0, 1e-5
LOOK_EVERY = 32  # lines between looks at the count and the clock
# After each of its first few stops, a function gets some lines for `finally` and `with` to run. If
# it catches all of those stops, it is then stopped on every line, which no handler can outlast.
TIMES_TO_TIDY_UP, LINES_TO_TIDY_UP = 3, 500
SPARE_CALLS = 6  # a recursion is ended this far from Python's limit, so that we can still trace
JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])  # `while True: pass` starts no line in 3.11


class Stopped(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class OutOfLines(Stopped):
    """The allowance is spent, as it would be on any machine."""


class OutOfTime(Stopped):
    """The clock ran out, which says nothing about the answer."""


@dataclass
class Allowance:
    lines: int = LINES
    used: int = 0
    printed: deque[str] = field(default_factory=lambda: deque(maxlen=1000))  # the last pieces
    returned: Any = None  # the result, before it was put into a standard form


def lines_for(moves: int) -> int:
    """Return the allowance where a plain method looks at this many moves for one input."""
    return LINES + LINES_A_MOVE * moves


def run_counted(work: Callable[[], Any], allowance: Allowance) -> Any:
    """Return `work()`, or raise Stopped. Either way, record the lines used."""
    counter, earlier_tracer = _LineCounter(allowance.lines), sys.gettrace()
    try:
        sys.settrace(counter.on_call)
        result = work()
    finally:
        sys.settrace(earlier_tracer)
        allowance.used = counter.used
    if counter.stop:  # the function caught the stop, so what it returned is not its real answer
        raise counter.stop
    return result


class _LineCounter:
    """Python calls `on_call` as each function starts, and whatever that returns on each line."""

    def __init__(self, allowed: int) -> None:
        self.allowed, self.used, self.next_look = allowed, 0, 0
        self.started = monotonic()
        self.stop: type[Stopped] | None = None  # set once the function must stop
        self.times_to_tidy_up = TIMES_TO_TIDY_UP

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if frame.f_globals.get("__name__") == "functools":
            return None  # `cache` must cost no lines in a browser, where it is Python code
        # Dropping a generator counts as a call to it, and an error there is printed, not raised.
        if not code.co_flags & CO_GENERATOR:
            try:
                _make_nested_calls(SPARE_CALLS)
            except RecursionError as error:
                self._raise_in(frame, error)
            self.used += LINES_A_CALL - 1
            self.on_line(frame, event, None)
        if code.co_filename.startswith(LIBRARY):
            return None  # its own loops all end, and tracing them would only slow a right answer
        if JUMP_TO_ITSELF in code.co_code:
            frame.f_trace_opcodes = True
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _: Any) -> Any:
        self.used += 1
        if self.used > self.next_look and event in ("call", "line", "opcode"):
            self._stop_if_spent(frame)
        return self.on_line

    def _stop_if_spent(self, frame: FrameType) -> None:
        self.stop = self.stop or self._reason_to_stop()
        if not self.stop:
            self.next_look = min(self.used + LOOK_EVERY, self.allowed)
            return
        if self.times_to_tidy_up:
            self.times_to_tidy_up -= 1
            self.next_look = self.used + LINES_TO_TIDY_UP
        self._raise_in(frame, self.stop())

    def _reason_to_stop(self) -> type[Stopped] | None:
        if self.used > self.allowed:
            return OutOfLines
        if monotonic() - self.started > SECONDS + SECONDS_A_LINE * self.used:
            return OutOfTime
        return None

    def _raise_in(self, frame: FrameType, error: BaseException) -> None:
        """Raise an error in the student's function, and keep watching, since it may be caught.

        When a trace function raises, Python switches tracing off, and then drops `frame.f_trace`.
        So we leave an object there which, on being dropped, switches tracing on again.
        """

        def trace_again() -> None:
            frame.f_trace = self.on_line
            sys.settrace(self.on_call)

        frame.f_trace = lambda *_: None
        finalize(frame.f_trace, trace_again)
        raise error


def _make_nested_calls(calls: int) -> None:
    """Raise RecursionError unless the stack has room for this many more calls."""
    if calls:
        _make_nested_calls(calls - 1)
