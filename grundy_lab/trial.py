"""Trying what the browser will do, so that a lecturer hears of a fault before a student does."""

import ast
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from grundy_lab.boxes import ALREADY_RIGHT, Step
from grundy_lab.cells import is_set_up, places, source_of
from grundy_lab.course import ROOT
from grundy_lab.names import made_and_used
from grundy_lab.refusals import all_at_once

CHANGERS = ("add", "append", "extend", "insert", "remove", "reverse", "sort", "update")
MEND_EXERCISE = 'mend its call, or put what it needs in a cell above that is tagged "key"'
MEND_SET_UP = "keep it quick, and move any drawing, file or % command to a cell with no tag"


def try_steps(pages: list[list[Step]], for_a_browser: bool = False) -> None:
    """Refuse a starting text that gets ✓. For a browser, also refuse a step that cannot run."""
    verdicts = dict(map(json.loads, rehearse(json.dumps(pages)).splitlines()))
    with all_at_once() as naming:
        for step in (step for page in pages for step in page):
            with naming(step["place"]):
                _judge(step, verdicts.get(step["place"], ""), for_a_browser)


def _judge(step: Step, verdict: str, for_a_browser: bool) -> None:
    if verdict.startswith("✓"):
        raise ValueError(ALREADY_RIGHT)
    if for_a_browser and "○ Not marked" in verdict:
        error, cure = verdict.splitlines()[-1], MEND_EXERCISE if "name" in step else MEND_SET_UP
        raise ValueError(f"would fail in a browser ({error}): {cure}")


def rehearse(pages: str) -> str:
    """Run the steps in an empty folder, and give the log."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "grundy_lab.rehearsal"]
        settings = os.environ | {"PYTHONPATH": str(ROOT)}
        done = subprocess.run(
            command, cwd=folder, env=settings, input=pages.encode(), capture_output=True
        )
        if not (log := Path(folder, "log")).exists():
            raise ValueError(f"the exercises could not be tried:\n{done.stderr.decode()}")
        return log.read_text(encoding="utf-8")


def require_tagged_set_up(notebook: dict[str, Any], file_name: str, steps: list[Step]) -> None:
    """Refuse a name that Jupyter takes from a cell which the browser will not run."""
    is_run = {step["place"] for step in steps}
    untagged: dict[str, str] = {}  # for each name, the untagged cell that was the last to set it
    with all_at_once() as naming:
        for place, cell in places(notebook, file_name):
            code = source_of(cell) if cell["cell_type"] == "code" else ""
            made, used = made_and_used(code)
            if place not in is_run:
                untagged |= dict.fromkeys(_changed_by(code) if not is_set_up(cell) else (), place)
                continue
            with naming():
                _require_none_untagged(place, used - made - {"check"}, untagged)
            untagged = {name: where for name, where in untagged.items() if name not in made}


def _require_none_untagged(place: str, needed: set[str], untagged: dict[str, str]) -> None:
    if lacking := sorted(needed & untagged.keys()):
        raise ValueError(
            f"{untagged[lacking[0]]} sets `{lacking[0]}`, which {place} needs, but a browser "
            'runs only tagged cells: tag it "defines", or "key" if students must not see it'
        )


def _changed_by(code: str) -> set[str]:
    """Find the names that code sets, and `table` in `table[n] = 0` or `table.append(0)`."""
    try:
        statements = ast.parse(code).body
    except SyntaxError:
        return set()
    changed = made_and_used(code)[0]
    at_once = (s for s in statements if not isinstance(s, ast.FunctionDef | ast.ClassDef))
    for node in (node for statement in at_once for node in ast.walk(statement)):
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                changed.add(name)
            case ast.Attribute(ast.Name(name), method) if method in CHANGERS:
                changed.add(name)
    return changed
