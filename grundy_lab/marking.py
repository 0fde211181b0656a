"""Running one answer box. This runs under Pyodide, and every ✓ comes from gamelib's `check`."""

import ast
import json
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import wraps
from io import StringIO
from typing import Any, cast

from gamelib.exercises import check
from gamelib.exercises.trying import ANSWER, place_of
from grundy_lab.names import made_and_used

AT_FAULT = "○ Not marked. The exercise is at fault: its own code failed. Tell your lecturer."
FIRST_NAMES = {"__name__": "__main__", "check": check}
MOST_PRINTED = 10_000  # characters
# What an error says, and what it means in a box.
CAUSES = {
    "invalid character '[“”‘’]'": "That is a curly quote, which comes from pasting. Type it again.",
    r"character U\+(00A0|202F|200B)": "That line has a pasted character that only looks like a "
    "space. Delete its spaces, and type them again.",
    "No module named|import name '(plots|widgets)'|name '(plt|plots|widgets)' is not": "An answer "
    "box cannot draw. It has only numpy, the standard library and the games of gamelib.",
}
# A list that is too long even to number fits in no computer, so that error is not among these.
ONLY_IN_A_BROWSER = "MemoryError|convert to C long|out of bounds for int32"
DEFINITION = re.compile(r"(?m)(?<=^def )\w+|^\w+(?= *=)")
Names = dict[str, Any]
# As in site/web/course.js. Each box also has the student's `answer`, and whether it is `right`.
Cell = dict[str, Any]


class Printed(StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else f"{text[:room]}\n(and more)")
        return len(text)


def respond(request: str, still_working: Callable[[], None] = lambda: None) -> str:
    """Run a page's cells, and mark the last if asked to. The request and the reply are JSON."""
    cells, marking = (json.loads(request)[key] for key in ("cells", "mark"))
    names: Names = dict(FIRST_NAMES)
    questions, printed = {}, ""
    for cell in cells:
        if "code" in cell:
            with redirect_stdout(Printed()) as said:
                exec(compile(cell["code"], "<the lesson>", "exec"), names)
            printed += "" if cell.get("hidden") else said.getvalue()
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

    def __init__(self, box: Cell, set_up: Names, still_working: Callable[[], None]) -> None:
        self.box, self.set_up, self.still_working = box, set_up, still_working
        self.verdict = ""

    def run(self, above: list[Cell]) -> dict[str, str]:
        box, printed = self.box, Printed()
        earlier = _builds_on(box["answer"], above) if box["kind"] == "code" else []
        with redirect_stdout(printed), redirect_stderr(printed):
            try:
                answer = box["answer"] if box["kind"] == "line" else self.run_code(earlier)
            except BaseException as error:
                if place := place_of(error):
                    trouble = f"There is an error on {place}."
                else:
                    trouble = "Your box does not define the answer that is asked for."
                self.verdict = f"✗ Not yet. {trouble}\n{_described(error)}"
            if not self.verdict:
                self.call_check(answer)
        return {"verdict": _explained(self.verdict, box, earlier), "printed": printed.getvalue()}

    def run_code(self, earlier: list[Cell]) -> Any:
        """Run the student's code. Return its answer, unless it has called `check` itself."""
        # This is a copy, so the set-up stays as it is.
        names = self.set_up | {"check": lambda *_, **__: None}
        for box in earlier:
            with redirect_stdout(Printed()):
                exec(compile(box["answer"], f"<{ANSWER} to {box['title']}>", "exec"), names)
        names["check"] = names["check"] if self.box["own"] else self.check
        exec(compile(self.box["answer"], f"<{ANSWER}>", "exec"), names)
        return None if self.verdict else eval(ast.unparse(self.the_call().args[1]), names)

    def the_call(self) -> ast.Call:
        blank = "..." if self.box["kind"] == "line" else ""
        return cast(
            ast.Call, ast.parse(self.box["before"] + blank + self.box["after"], mode="eval").body
        )

    def call_check(self, answer: Any) -> None:
        try:
            options = {str(word.arg): ast.unparse(word.value) for word in self.the_call().keywords}
            self.check(
                self.box["name"], answer, **{k: eval(v, self.set_up) for k, v in options.items()}
            )
        except Exception as error:
            self.verdict = f"{AT_FAULT}\n{_described(error)}"

    def check(self, name: str, answer: Any, *more: Any, **options: Any) -> None:
        if name != self.box["name"]:
            self.set_up["check"](name, answer, *more, **options)
            return
        with redirect_stdout(StringIO()) as said:
            answer = self.watched(answer) if callable(answer) else answer
            self.set_up["check"](name, answer, *more, **options)
        self.still_working = lambda: None  # or a loop of checks would never be stopped
        self.verdict = said.getvalue().strip()

    def watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Tell the page of each new input, so that it does not stop a check that is getting on."""

        @wraps(function)
        def call(*arguments: Any) -> Any:
            self.still_working()
            return function(*arguments)

        return call


def _described(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {message[:500]}".removesuffix(": ")


def _explained(verdict: str, box: Cell, earlier: list[Cell]) -> str:
    """Add what only a box can know about a wrong answer."""
    if not verdict.startswith("✗"):
        return verdict
    if sys.maxsize < 2**32 and re.search(ONLY_IN_A_BROWSER, verdict):
        small = "A browser has less room than Jupyter, and numpy's integers are smaller there."
        return f"○ Undecided.{verdict.removeprefix('✗ Not yet.')}\n{small}"
    notes = [cause for sign, cause in CAUSES.items() if re.search(sign, verdict)]
    for name in set(re.findall(r"name '(\w+)' is not defined", verdict)) & set(box["only_shown"]):
        notes.append(
            f"The page shows `{name}`, but boxes do not run that code. Copy in what you need."
        )
    unproved = [each["title"] for each in earlier if not each.get("right")]
    also = [f"This uses your answer to {title}, which has no ✓ yet." for title in unproved]
    return "\n".join([verdict, *notes[:1], *also])


def _builds_on(code: str, above: list[Cell]) -> list[Cell]:
    """Choose the earlier answers that some code uses, so that a fault in another is harmless."""
    made, used = made_and_used(code)
    wanted, chosen = used - made, list[Cell]()
    for cell in reversed(above):
        code = cell["answer"] if cell["kind"] == "code" else ""
        made, used = made_and_used(code)
        made = made or set(DEFINITION.findall(code))  # it may not compile, and then it is to blame
        if made & wanted:
            chosen.insert(0, cell)
            wanted = (wanted | used) - made
    return chosen
