"""Listing what a page's answer boxes hold and run. site/web/course.js describes the list."""

import ast
import json
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from grundy_lab import cells
from grundy_lab.cells import Cell, has_tag, source_of
from grundy_lab.names import made_and_used
from grundy_lab.refusals import all_at_once

Step = dict[str, Any]  # a box, or a cell that sets boxes up
ALREADY_RIGHT = "already holds a right answer: put ... in its place, and run the cell again"
SEED = re.compile(r"""(?m)^SEED\s*=\s*(".*"|'.*'|\d+) *(#.*)?$""")


def steps_in(notebook: dict[str, Any], file_name: str) -> list[Step]:
    """List the boxes in order, with the cells above them that are tagged `defines` or `key`."""
    steps: list[Step] = []
    prompt = question = heading = ""
    only_shown: set[str] = set()
    for place, cell, exercise in _with_exercises(notebook, file_name):
        if exercise:
            box = {
                "place": place,
                "title": _title(heading or exercise.name),
                "prompt": prompt,
                "question": question if seed_of(steps) is not None else "",
                "printed": cells.before_any_verdict(cell),
                "only_shown": sorted(only_shown),
            }
            # A verdict outlives a rebuild, unless a lecturer's own question has changed. A question
            # that a seed prints is compared as it is printed. Any other is known by its code.
            set_up = [step["code"] for step in steps if step["kind"] == "setup"]
            version = _digest(exercise.before, exercise.after, prompt, *set_up)
            box["version"] = version if exercise.own and not box["question"] else ""
            steps.append(exercise._asdict() | box)
            prompt = question = ""
        elif cells.is_set_up(cell):
            steps += _set_up(cell, place, has_seed=seed_of(steps) is not None)
            question += cells.printed_by(cell) if not has_tag(cell, "key") else ""
        elif cell["cell_type"] == "code":
            only_shown |= made_and_used(source_of(cell))[0]
        elif not has_tag(cell, "hint"):
            prompt = source_of(cell)
            heading = [heading, *re.findall(r"(?m)^#+ (.*)", prompt)][-1]
    while steps and "name" not in steps[-1]:  # no box needs it
        steps.pop()
    return steps


def _with_exercises(
    notebook: dict[str, Any], file_name: str
) -> Iterator[tuple[str, Cell, cells.Exercise | None]]:
    """Give each cell that a student gets, after its place, and with any exercise that it sets."""
    with all_at_once() as naming:
        for place, cell in cells.places(notebook, file_name):
            if cells.is_private(cell) or has_tag(cell, "solution", "live"):
                continue
            with naming(place):
                exercise = cells.exercise_in(cell)
                if exercise and "right" in cells.stored_statuses(cell):
                    raise ValueError(ALREADY_RIGHT)
                yield place, cell, exercise


def seed_of(steps: list[Step]) -> str | None:
    return next((step["seed"] for step in steps if step["kind"] == "seed"), None)


def require_distinct_names(steps: list[Step]) -> None:
    """Answers are kept by name, so two questions with one name would share an answer."""
    seen: dict[str, Step] = {}
    for box in (step for step in steps if "name" in step):
        first = seen.setdefault(box["name"], box)
        if any(first[part] != box[part] for part in ("version", "question")):
            raise ValueError(
                f"two exercises are called {box['name']!r}, in {first['place']} and in "
                f"{box['place']}: rename one"
            )


def _set_up(cell: Cell, place: str, has_seed: bool) -> list[Step]:
    """The first line that sets SEED is a step of its own, since the student replaces it."""
    code, steps = source_of(cell), []
    hidden = has_tag(cell, "key")
    if not (has_seed or hidden) and (line := SEED.search(code)):
        seed = str(ast.literal_eval(line[1]))
        steps.append({"kind": "seed", "code": line[0], "place": place, "seed": seed})
        code = code.replace(line[0], "", 1).strip()
    if (has_seed or steps) and SEED.search(code):
        raise ValueError(
            f"{place} sets SEED again, which would undo the student's: use another name"
        )
    return steps + [{"kind": "setup", "code": code, "place": place, "hidden": hidden}] * bool(code)


def _title(heading: str) -> str:
    numbered = re.fullmatch(r"(\d+)\. (.*)", heading)
    return f"exercise {numbered[1]} ({numbered[2]})" if numbered else f"“{heading}”"


def _digest(*texts: str) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()[:12]
