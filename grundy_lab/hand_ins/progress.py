"""Which exercises each student has right, wrong or untried."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path

from grundy_lab.course import NOTEBOOKS, OURS
from grundy_lab.hand_ins.piles import File, files_in, say
from grundy_lab.hand_ins.students import advice, by_student, own_stem
from grundy_lab.hand_ins.verdicts import best, read_results


@dataclass
class Work:
    """One student's hand-in. An exercise counts once, with its best result."""

    statuses: dict[str, str] = field(default_factory=dict)
    lessons: dict[str, str] = field(default_factory=dict)  # the lesson of each exercise
    seeds: list[str] = field(default_factory=list)
    files: int = 0

    def by_lesson(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for exercise, status in self.statuses.items():
            found[self.lessons[exercise]][exercise] = status
        return dict(sorted(found.items()))


def read_class(typed: list[str], by_folder: bool = False, canvas: bool = False) -> dict[str, Work]:
    """Read folders, zips and notebooks, and give each row's work by the row's name."""
    paths = [Path(os.path.abspath(name)) for name in typed]
    files = {file.names: file for path in paths for file in files_in(path)}
    named = {path.parts for path in paths}
    rows = by_student([*files.values()], named, by_folder, canvas)
    # A path is shown from the folder that holds all that was asked for.
    columns = zip(*(path.parts for path in paths))
    top = len(list(takewhile(lambda names: len(set(names)) == 1, columns)))
    found: dict[str, Work] = {}
    for row, theirs in rows.items():
        name = row if isinstance(row, str) else "/".join(row[top:] or row[-1:])
        while name in found:  # as when the folder `ada` holds a folder `ada`
            name += "/"
        found[name] = _work(theirs, canvas)
    if not (by_folder or canvas) and (suggestion := advice(rows, named)):
        say(suggestion)
    if not any(work.statuses for work in found.values()):
        raise ValueError(f"found no notebook with exercises in {', '.join(typed)}")
    return dict(sorted(found.items()))


def read_own(folder: Path) -> Work:
    """Read a student's own folder as one student's, and complain of nothing in it."""
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}: start the course, or name some hand-ins")
    paths = sorted(folder.rglob("*.ipynb"))
    return _work(_notebooks(p for p in paths if ".ipynb_checkpoints" not in p.parts))


@cache
def todays_exercises() -> dict[str, str]:
    """Name the notebook that holds each exercise today."""
    found: dict[str, str] = {}
    for file in _notebooks(dict.fromkeys([*OURS, *NOTEBOOKS])):  # ours before any spare copy
        for name in file.results.statuses if file.results else ():
            found.setdefault(name, own_stem(file.names[-1]))
    return found


def _notebooks(paths: Iterable[Path]) -> Iterator[File]:
    for path in paths:
        with suppress(OSError):
            yield File(path.parts, read_results(path.read_bytes()))


def _work(files: Iterable[File], canvas: bool = False) -> Work:
    work, today = Work(), todays_exercises()
    for file in files:
        work.files += 1
        if not (results := file.results):
            continue
        is_a_lesson = not today.keys().isdisjoint(results.statuses)
        for exercise, status in results.statuses.items():
            if is_a_lesson and exercise not in today and exercise not in results.own:
                continue  # only an earlier edition has it
            work.statuses[exercise] = best(status, work.statuses.get(exercise, status))
            home = today.get(exercise) or own_stem(file.names[-1], canvas)
            work.lessons.setdefault(exercise, home)
        work.seeds += [seed for seed in results.seeds if seed not in work.seeds]
    return work
