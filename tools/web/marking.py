"""Running one answer box. This runs under Pyodide, and every ✓ comes from gamelib's `check`."""

import ast
import json
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import wraps
from io import StringIO
from symtable import symtable
from traceback import walk_tb
from typing import Any

from gamelib.exercises import check
from gamelib.exercises.exercise import Value
from gamelib.exercises.lessons import EXERCISES
from tools.web.typed import as_python

BOX = "<your answer>"
MOST_PRINTED = 10_000  # characters
Names = dict[str, Any]
Cell = dict[str, Any]  # as in course.js, with her `answer` added to each box


class Printed(StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n(and more)")
        return len(text)


def respond(request: str, still_working: Callable[[], None] = lambda: None) -> str:
    """Run a page's cells, and mark the last if asked to. The request and the reply are JSON."""
    cells, marking = (json.loads(request)[key] for key in ("cells", "mark"))
    names: Names = {"__name__": "__main__", "check": check}
    questions, printed = {}, ""
    for cell in cells:
        if "code" in cell:
            printed += _run_what_runs(cell["code"], "<the lesson>", names)
        else:
            questions[cell["name"]], printed = printed, ""
    reply: dict[str, Any] = {"questions": questions}
    if marking:
        depth = sys.getrecursionlimit()
        reply |= Marking(cells[-1], names, still_working).run(cells[:-1])
        sys.setrecursionlimit(depth)
    return json.dumps(reply)


class Marking:
    """Stands in for the page's `check`, to tell its verdict from whatever else is printed."""

    def __init__(self, box: Cell, names: Names, still_working: Callable[[], None]) -> None:
        self.box, self.names, self.still_working = box, names, still_working
        self.real_check = names["check"]
        self.verdict, self.python = "", ""
        self.places: dict[str, str] = {}  # for each error in her function, its line

    def run(self, above: list[Cell]) -> dict[str, str]:
        box, names, printed = self.box, self.names, Printed()
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                names["check"] = lambda *_, **__: None
                for earlier in _builds_on(box["answer"], above):
                    _run_what_runs(earlier["answer"], "<an earlier answer>", names)
                if box["kind"] == "line":
                    names["check"] = self.check_typed
                    exec(box["before"] + "..." + box["after"], names)
                else:
                    names["check"] = self.check
                    exec(compile(box["answer"], BOX, "exec"), names)
                    if box["own"] or not self.verdict:
                        names["check"] = self.check
                        exec(box["after"], names)
            except BaseException as error:
                self.verdict = _describe(error)
        return {"verdict": self.verdict, "python": self.python, "printed": printed.getvalue()}

    def check_typed(self, name: str, _: object, **options: Any) -> None:
        exercise = None if options else EXERCISES.get(name)
        right = exercise.read(exercise.truth()) if isinstance(exercise, Value) else None
        self.python = as_python(self.box["answer"], isinstance(options.get("expected", right), str))
        self.check(name, eval(compile(self.python, BOX, "eval"), self.names), **options)

    def check(self, name: str, answer: Any, **options: Any) -> None:
        if name != self.box["name"]:
            self.real_check(name, answer, **options)
            return
        with redirect_stdout(StringIO()) as said:
            self.real_check(name, self.watched(answer) if callable(answer) else answer, **options)
        self.still_working = lambda: None  # or a loop of checks would never be stopped
        self.verdict = said.getvalue().strip()
        for error, place in self.places.items():
            if error in self.verdict:
                self.verdict += f"\nThe error is on {place}."
                break

    def watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """`check` reports an error's input, but not its line."""

        @wraps(function)
        def call(*arguments: Any) -> Any:
            self.still_working()
            try:
                return function(*arguments)
            except Exception as error:
                if place := _place(error):
                    self.places.setdefault(f"{type(error).__name__} ({error})", place)
                raise

        return call


def _describe(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    what = f"{type(error).__name__}: {message[:500]}".removesuffix(": ")
    if place := _place(error):
        return f"✗ Not yet. There is an error on {place}.\n{what}"
    return f"✗ Not yet. The call of `check` could not be made.\n{what}"


def _place(error: BaseException) -> str:
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == BOX]
    if isinstance(error, SyntaxError) and error.filename == BOX:
        lines.append(error.lineno or 1)
    return f"line {lines[-1]}" if lines else ""


def _run_what_runs(code: str, where: str, names: Names) -> str:
    """Run each statement that can run here, where nothing draws. Return what they print."""
    with redirect_stdout(Printed()) as printed, suppress(SyntaxError):
        for statement in ast.parse(re.sub(r"(?m)^[%!].*", "", code)).body:
            with suppress(Exception, SystemExit):
                exec(compile(ast.Module([statement], []), where, "exec"), names)
    return printed.getvalue()


def _builds_on(answer: str, above: list[Cell]) -> list[Cell]:
    """Choose the earlier answers that this one uses, so that a fault in another cannot stop it."""
    made, wanted = _made_and_used(answer)
    wanted -= made
    chosen: list[Cell] = []
    for cell in reversed(above):
        made, used = _made_and_used(cell["answer"] if cell["kind"] == "code" else "")
        if made & wanted:
            chosen.insert(0, cell)
            wanted = (wanted | used) - made
    return chosen


def _made_and_used(code: str) -> tuple[set[str], set[str]]:
    try:
        tables = [symtable(code, BOX, "exec")]
    except (SyntaxError, ValueError):
        return set(), set()
    made = {s.get_name() for s in tables[0].get_symbols() if s.is_assigned() or s.is_imported()}
    used = set()
    for table in tables:
        tables += table.get_children()
        used |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return made, used
