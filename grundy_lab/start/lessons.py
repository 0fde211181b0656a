"""Giving a student their own copy of the course, and keeping it up to date."""

import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from grundy_lab import editions, pictures, solutions
from grundy_lab.course import COURSE, read
from grundy_lab.editions import Notebook, edition
from grundy_lab.start import hand_outs
from grundy_lab.weeks import chosen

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


def copy_course(folder: Path, with_solutions: bool, lessons: str | None = None) -> None:
    """Copy each lesson that `folder` lacks, and update each that nobody has changed.

    Without solutions, this makes a hand-out, and `lessons` is its list, as it was typed.
    """
    if with_solutions and lessons is not None:
        raise ValueError("--lessons chooses the notebooks of a hand-out: add --no-solutions")
    course = sorted(COURSE.glob("*.ipynb"))
    if with_solutions:
        hand_out = hand_outs.notebooks_of(folder, course)
        for source in hand_out or []:
            solutions.require_tags(read(source), source.name)
    else:  # every refusal comes before anything is written, so the last hand-out stays whole
        hand_outs.require_fit_for_a_class(hand_out := chosen(course, lessons))
        hand_outs.require_nothing_old(folder, hand_out, _replaceable(folder, hand_out))
    folder.mkdir(parents=True, exist_ok=True)
    if folder.samefile(COURSE):
        print(f"{COURSE} is the course itself, so nothing was copied.")
    elif hand_out is None:
        _fill(folder, course, [], strip=False)
    else:
        names = [source.name for source in hand_out]
        if os.access(folder, os.W_OK):
            listed = folder / hand_outs.LIST
            _write(listed, "".join(f"{name}\n" for name in names).encode(), _contents(listed))
        _fill(folder, hand_out, names, strip=not with_solutions)
        print("This folder is a hand-out: lessons are copied into it without their solutions.")
        print(*(f"  {name}\n" for name in names if not with_solutions), sep="", end="")


def _replaceable(folder: Path, sources: list[Path]) -> list[Path]:
    copies = {folder / source.name: editions.read(folder / source.name) for source in sources}
    ours = [path for path, copy in copies.items() if copy and editions.is_ours(path.stem, copy)]
    return [path for path in ours if folder.resolve() != COURSE.resolve() and not _is_locked(path)]


def _fill(folder: Path, sources: list[Path], hand_out: list[str], strip: bool) -> None:
    """`hand_out` is the folder's list, if it has one. `strip` takes solutions out of old copies."""
    names = defaultdict(list)
    for source in sources:
        names[_update(folder / source.name, source, hand_out, strip)].append(source.name)
        names["picture"] += _copy_pictures(edition(source, not hand_out), folder)

    copied, updated = len(names["copied"]), len(names["updated"])
    counts = f"{copied} copied, {len(sources) - copied - updated} kept, {updated} updated"
    print(f"Your lessons are in {folder.resolve()} ({counts}).")
    left = [f"{why}: {', '.join(names[state])}" for state, why in LEFT.items() if names[state]]
    if left:
        print(*left, "To get this version's own, rename yours and start again.", sep="\n")


def _copy_pictures(notebook: Notebook, folder: Path) -> Iterator[str]:
    """Copy the linked pictures that the folder lacks, and name each that differs there."""
    linked = {picture for cell in notebook["cells"] for picture in pictures.linked_in(cell)}
    for name in sorted(name for name in linked if pictures.lies_in(COURSE, name)):
        ours, theirs = (COURSE / name).read_bytes(), _contents(folder / name)
        if theirs is None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            _write(folder / name, ours, theirs)
        elif theirs != ours:
            yield name


def _update(path: Path, source: Path, hand_out: list[str], strip: bool) -> str:
    """Bring one lesson up to date if that loses nothing, and say what became of it."""
    seen, listed = _contents(path), {hand_outs.LIST_IN_A_NOTEBOOK: hand_out} if hand_out else {}
    if seen is None:
        new = edition(source, not hand_out)
        new["metadata"] |= listed
        return "copied" if _write(path, editions.as_bytes(new), seen) else "saved"
    copy = editions.parse(seen)
    if copy is None:
        return "unreadable"
    new = edition(source, not strip and hand_outs.came_with_solutions(copy, bool(hand_out)))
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
    new["metadata"] |= copy["metadata"] | {editions.MARK: mark} | listed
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
