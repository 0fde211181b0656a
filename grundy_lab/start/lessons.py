"""Giving a student their own copy of the course, and keeping it up to date."""

import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from grundy_lab import editions, pictures, solutions
from grundy_lab.boxes import steps_in
from grundy_lab.cells import has_tag, places
from grundy_lab.course import COURSE, read
from grundy_lab.editions import Notebook, edition
from grundy_lab.trial import try_steps

HAND_OUT = ".hand-out"  # a folder with this file in it never gains solutions

# Why a file was left as it is.
LEFT = {
    "changed": "Changed by you, and left as it is",
    "outdated": "Changed by you, and left as it is, though there is a new edition",
    "foreign": "From a lecturer or a newer version of the course, and left as it is",
    "unreadable": "Not readable as a notebook, and left as it is",
    "locked": "A link or read-only, and left as it is, though there is a new edition",
    "picture": "Not the picture that the course has, and left as it is",
    "saved": "Saved just now from another window, and left as it is",
}


def copy_course(folder: Path, with_solutions: bool) -> None:
    """Copy each lesson that `folder` lacks, and update each that nobody has changed."""
    sources = sorted(COURSE.glob("*.ipynb"))
    hand_out = not with_solutions or _is_hand_out(folder, sources)
    for source in sources if hand_out else []:
        solutions.require_tags(read(source), source.name)
    if not with_solutions:
        _require_fit_for_a_class(folder, sources)
    folder.mkdir(parents=True, exist_ok=True)
    if folder.samefile(COURSE):
        print(f"{COURSE} is the course itself, so nothing was copied.")
    else:
        _fill(folder, sources, hand_out)


def _require_fit_for_a_class(folder: Path, sources: list[Path]) -> None:
    """Make every refusal before anything is written, so that the last hand-out stays whole."""
    course = {source.name: read(source) for source in sources}
    for name, notebook in course.items():
        for place, cell in places(notebook, name):
            for picture in pictures.linked_in(cell):
                if not _can_travel(picture):
                    cure = f"put it in {COURSE}, or paste it into the cell"
                    raise ValueError(f"{place} shows {picture}, which cannot go with it: {cure}")
    try_steps([steps_in(notebook, name) for name, notebook in course.items()])
    copies = {folder / name: editions.read(folder / name) for name in course}
    ours = [path for path, copy in copies.items() if copy and editions.is_ours(path.stem, copy)]
    in_course = folder.resolve() == COURSE.resolve()
    solutions.require_none(folder, [path for path in ours if not (in_course or _is_locked(path))])


def _fill(folder: Path, sources: list[Path], hand_out: bool) -> None:
    if hand_out and os.access(folder, os.W_OK):
        (folder / HAND_OUT).touch()
    names = defaultdict(list)
    for source in sources:
        names[_update(folder / source.name, source, hand_out)].append(source.name)
        names["picture"] += _copy_pictures(edition(source, not hand_out), folder)

    copied, updated = len(names["copied"]), len(names["updated"])
    counts = f"{copied} copied, {len(sources) - copied - updated} kept, {updated} updated"
    print(f"Your lessons are in {folder.resolve()} ({counts}).")
    left = [f"{why}: {', '.join(names[state])}" for state, why in LEFT.items() if names[state]]
    if left:
        print(*left, "To get this version's own, rename yours and start again.", sep="\n")
    if hand_out:
        print("This folder is a hand-out: lessons are copied into it without their solutions.")


def _can_travel(picture: str) -> bool:
    inside = not (Path(picture).anchor or ".." in Path(picture).parts)
    return inside and (COURSE / picture).is_file()


def _copy_pictures(notebook: Notebook, folder: Path) -> Iterator[str]:
    """Copy the linked pictures that the folder lacks, and name each that differs there."""
    linked = {picture for cell in notebook["cells"] for picture in pictures.linked_in(cell)}
    for name in sorted(filter(_can_travel, linked)):
        ours, theirs = (COURSE / name).read_bytes(), _contents(folder / name)
        if theirs is None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            _write(folder / name, ours, theirs)
        elif theirs != ours:
            yield name


def _is_hand_out(folder: Path, sources: list[Path]) -> bool:
    """Know a hand-out by its file or, if it was passed on without that, by its lessons.

    One lesson is not enough to go by, since a student may delete its solutions.
    """
    if (folder / HAND_OUT).exists():
        return True
    copies = (editions.read(folder / source.name) for source in sources)
    lessons = [copy for copy in copies if copy and _has(copy, "hint")]
    full = [copy for copy in lessons if _came_with_solutions(copy)]
    return bool(lessons) and 2 * len(full) <= len(lessons)


def _came_with_solutions(copy: Notebook) -> bool:
    by_its_cells = _has(copy, "solution") or not _has(copy, "hint")
    return bool(editions.mark_of(copy).get("solutions", by_its_cells))


def _has(notebook: Notebook, tag: str) -> bool:
    return any(has_tag(cell, tag) for cell in notebook["cells"])


def _update(path: Path, source: Path, hand_out: bool) -> str:
    """Bring one lesson up to date if that loses nothing, and say what became of it."""
    seen = _contents(path)
    if seen is None:
        whole = editions.as_bytes(edition(source, not hand_out))
        return "copied" if _write(path, whole, seen) else "saved"
    copy = editions.parse(seen)
    if copy is None:
        return "unreadable"
    new = edition(source, not hand_out and _came_with_solutions(copy))
    had, mark, cells = editions.mark_of(copy), editions.mark_of(new), editions.fingerprint(copy)
    if had == mark:
        return "current" if cells == mark["cells"] else "changed"
    if not editions.is_ours(path.stem, copy):
        if cells == had.get("cells"):
            return "foreign"
        return "changed" if had.get("cells") == mark["cells"] else "outdated"
    if _is_locked(path):
        return "locked"
    # Settings of the whole notebook, such as its kernel, are the student's.
    new["metadata"] |= copy["metadata"] | {editions.MARK: mark}
    new["metadata"].pop("widgets", None)
    return "updated" if _write(path, editions.as_bytes(new), seen) else "saved"


def _is_locked(path: Path) -> bool:
    return path.is_symlink() or not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def _contents(path: Path) -> bytes | None:
    """Give None if nothing has this name, and no bytes if what has it cannot be read."""
    try:
        return path.read_bytes()
    except OSError:
        return b"" if os.path.lexists(path) else None


def _write(path: Path, contents: bytes, seen: bytes | None) -> bool:
    """Write beside the file and then swap, unless the file has changed since it was `seen`."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(contents)
        if path.exists():
            shutil.copymode(path, draft)
        if _contents(path) != seen:
            return False
        draft.replace(path)
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)
    return True
