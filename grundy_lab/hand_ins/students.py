"""Whose hand-in is a file? Names decide, and contents never do. docs/commands.md has the rules."""

import re
from collections import Counter, defaultdict

from grundy_lab.course import NOTEBOOKS
from grundy_lab.hand_ins.piles import NOTEBOOK, ZIP, File, Names

# How Moodle and Canvas name a hand-in. What follows the match is the student's own file name.
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?")
# These are the forms of `get_filename`, in lib/content_zipper.rb of canvas-lms at 05e9653c.
CANVAS = re.compile(
    r"((LATE_)?(?P<anonymous>anon_[^\W_]{5})|(?P<name>[^\sA-Z]*?)_(LATE_)?(?P<id>\d+))"
    r"_(\d+_|(?=(text|link)\.html$))"
)
OWN_NAMES = {path.stem for path in NOTEBOOKS}
Rows = dict[Names | str, list[File]]  # by the name that Moodle or Canvas gave, or else by a path


def by_student(files: list[File], named: set[Names], by_folder: bool, canvas: bool) -> Rows:
    """Give each row's files. `named` holds the paths that were on the command line."""
    rows: Rows = defaultdict(list)
    loose: dict[Names, list[File]] = defaultdict(list)  # the other files in each folder
    above: set[Names] = set()  # the folders that hold such a student, at any depth
    for file in files:
        if student := _named_by_moodle(file) or (canvas and _named_by_canvas(file)):
            rows[student].append(file)
            above.update(_folders_of(file.names))
        else:
            loose[file.names[:-1]].append(file)
    for folder, inside in loose.items():
        work = [file for file in inside if file.may_be_work()]
        joined = [file for file in work if by_folder or stem(file.names[-1]) in OWN_NAMES]
        groups = [joined] * bool(joined) + [[file] for file in work if file not in joined]
        for first, *others in groups:
            is_only_row = len(groups) == 1 and folder not in above and first.names not in named
            rows[folder if others or is_only_row else first.names] = [first, *others]
    if by_folder:
        rows |= _with_no_notebook(loose, rows, named)
    return rows


def _with_no_notebook(loose: dict[Names, list[File]], rows: Rows, named: set[Names]) -> Rows:
    """Give a row to each folder that has no student's work in it, above it or below it."""
    worked_in = {file.names[:-1] for files in rows.values() for file in files}
    taken = named.union(worked_in, *map(_folders_of, worked_in))
    empty = {folder for folder in loose if folder not in taken}
    outer = (worked_in - named) | empty
    return {folder: loose[folder] for folder in empty if outer.isdisjoint(_folders_of(folder))}


def advice(rows: Rows, named: set[Names]) -> str:
    """Suggest an option, but only where following it is unlikely to join two students."""
    loose = [files[0] for row, files in rows.items() if not isinstance(row, str)]
    if matches := [match for file in loose for match in _canvas_in(file)[-1:]]:
        # A scheme such as hw_1_2026_ada has one name for all, or digits in place of a name.
        students = {m["anonymous"] or re.sub(r"\d", "", m["name"]) for m in matches}
        return "if these files are a download from Canvas, add --canvas" * (len(students) > 1)
    folders = Counter(file.names[:-1] for file in loose)
    crowded = [folder for folder, count in folders.items() if count > 1]
    are_below = all(not named.isdisjoint(_folders_of(f)) and f not in named for f in crowded)
    if crowded and are_below and len(folders.keys() - named) > 1:
        example = f"the folder {crowded[0][-1]} gave {folders[crowded[0]]} rows"
        return f"{example}. Add --by-folder only if no folder holds two students' work"
    return ""


def stem(name: str) -> str:
    return re.sub(r"-Copy\d+$", "", NOTEBOOK.sub("", name))


def own_stem(name: str, canvas: bool = False) -> str:
    """Give a file's stem as it was before Moodle or Canvas renamed it."""
    added = MOODLE.match(name) or (canvas and CANVAS.match(name))
    return stem(name[added.end() :] if added else name)


def _named_by_moodle(file: File) -> str:
    match = next(filter(None, map(MOODLE.match, file.names)), None)
    return f"{match['name']}_{match['id']}" if match else ""


def _named_by_canvas(file: File) -> str:
    """A zip and a file inside it may both look like Canvas's. Using both names joins nobody."""
    return "/".join(m["anonymous"] or f"{m['name']}_{m['id']}" for m in _canvas_in(file))


def _canvas_in(file: File) -> list[re.Match[str]]:
    names = [*filter(ZIP.search, file.names[:-1]), file.names[-1]]
    return list(filter(None, map(CANVAS.match, names)))


def _folders_of(names: Names) -> list[Names]:
    return [names[:depth] for depth in range(len(names))]
