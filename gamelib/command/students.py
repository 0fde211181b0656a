"""Deciding which files of a pile are one student's. docs/reference.md states the rule."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import PurePath

from gamelib.command.piles import File, Names

# How a download names each hand-in. What follows the match is the student's own file name.
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?")
CANVAS = re.compile(r"(?P<name>[^_\s]*[^_\s\d][^_\s]*)_(?:LATE_|late_)?(?P<id>\d+)_\d{3,}_")


def by_student(files: list[File], lessons: Collection[str]) -> Iterator[tuple[Names, list[File]]]:
    """Share out the files under one path. `lessons` are the stems of the course's notebooks."""
    top = files[0].names[:1]
    if _in_a_download(PurePath(top[0]).name):
        yield top, files
    else:
        yield from _share(top, files, lessons)


def own_stem(name: str) -> str:
    """Give a file's stem as it was before a download renamed it."""
    added = _in_a_download(name)
    return PurePath(name[added.end() :] if added else name).stem


def _share(
    folder: Names, files: list[File], lessons: Collection[str]
) -> Iterator[tuple[Names, list[File]]]:
    depth = len(folder)
    entries: dict[str, list[File]] = defaultdict(list)  # what lies directly in the folder
    for file in files:
        name = file.names[depth] if len(file.names) > depth else ""
        if file.sheet or any(_in_a_download(n) or _is_notebook(n) for n in file.names[depth:]):
            entries[name].append(file)
    if _is_one_students(entries, lessons):
        yield folder, files
        return
    found: dict[Names, list[File]] = defaultdict(list)
    for name, inside in entries.items():
        if download := _in_a_download(name):
            found[(*folder, f"{download['name']}_{download['id']}")] += inside
        elif _is_notebook(name):
            found[(*folder, _owner(PurePath(name).stem, lessons))] += inside
        else:
            below = list(_share((*folder, name), inside, lessons))
            for student, theirs in below:  # alone in a folder, she goes by that folder's name
                named = any(_in_a_download(n) for n in theirs[0].names)
                found[student if len(below) > 1 or named else (*folder, name)] += theirs
    yield from found.items()


def _is_one_students(entries: dict[str, list[File]], lessons: Collection[str]) -> bool:
    loose = [PurePath(name).stem for name in entries if _is_notebook(name)]
    if not loose or any(map(_in_a_download, entries)):
        return False
    if 2 * sum(stem in lessons for stem in loose) >= len(entries):
        return True
    asked = [
        {exercise for file in inside if file.sheet for exercise in file.sheet.statuses}
        for inside in entries.values()
    ]
    return sum(map(len, asked)) == len(set().union(*asked))


def _owner(stem: str, lessons: Collection[str]) -> str:
    """`ada_practice` and `03_periodicity ada` are both Ada's."""
    for lesson in lessons:
        rest = re.sub(re.escape(lesson), "", stem, flags=re.IGNORECASE).strip(" _-.")
        if lesson in stem.lower() and re.match(r"\w", rest):
            return rest
    return stem


def _in_a_download(name: str) -> re.Match[str] | None:
    return MOODLE.match(name) or CANVAS.match(name)


def _is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")
