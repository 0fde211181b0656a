"""Reading every notebook in a pile of folders and zips, and naming each file that is not read."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from grundy_lab.hand_ins.verdicts import Results, read_results

LARGEST_FILE = 30 * 10**6  # bytes, for a notebook, or for a zip inside another
LARGEST_ZIP = 4 * 10**9  # bytes once unpacked, with the zips that it holds
MOST_ZIPS = 4  # one inside another
NOTEBOOK = re.compile(r"(?i)\.ipynb(( \(\d+\))?\.(json|txt))?$")  # a browser may add to the name
ZIP = re.compile(r"(?i)\.zip$")
PLAYGROUND_FILE = re.compile(r"saved/.*\.(csv|pdf|png|svg)")  # nobody needs to hear of these

Names = tuple[str, ...]  # the parts of a whole path, in which a zip counts as a folder


class File(NamedTuple):
    names: Names
    results: Results | None  # None if it was not read

    @property
    def path(self) -> str:
        path = Path(*self.names)
        with suppress(ValueError):
            path = path.relative_to(Path.cwd())
        return path.as_posix()

    def may_be_work(self) -> bool:
        """Is this a notebook with exercises, or a notebook or zip that could not be read?"""
        if self.results:
            return bool(self.results.statuses or self.results.unclear)
        return bool(NOTEBOOK.search(self.names[-1]) or ZIP.search(self.names[-1]))


def say(message: str) -> None:
    print(f"grundy-lab: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Keep a student's file name from steering the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def files_in(path: Path) -> Iterator[File]:
    """Read a folder, a zip or a notebook."""
    try:
        if path.is_dir():
            for child in sorted(path.iterdir()):
                if _is_hidden(child.name):
                    continue
                if child.is_symlink() and child.is_dir():
                    yield _skip(child.parts, "a link to a folder")
                else:
                    yield from files_in(child)
        elif not path.is_file():
            why = "not a file or a folder" if os.path.lexists(path) else "not there"
            _skip(path.parts, why)
        elif ZIP.search(path.name):
            yield from _files_in_zip(path, path.parts, unpacked=[], depth=1)
        else:
            yield _read(path.parts, path.stat().st_size, path.read_bytes)
    except OSError as error:
        yield _skip(path.parts, f"not readable ({error.strerror})")


def _files_in_zip(
    file: Path | IO[bytes], names: Names, unpacked: list[int], depth: int
) -> Iterator[File]:
    """`unpacked` lists the full size of each zip that has been opened, from the outermost on."""
    try:
        archive = ZipFile(file)
    except (BadZipFile, NotImplementedError, ValueError):
        yield _skip(names, "not a whole zip")
        return
    with archive:
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        size = sum(member.file_size for member in members)
        if size + sum(unpacked) > LARGEST_ZIP:
            others = " with the zips before it" * bool(unpacked)
            yield _skip(names, f"over {LARGEST_ZIP // 10**6:,} MB once unpacked{others}")
            return
        unpacked.append(size)
        for member in members:
            inner = PurePosixPath(member.filename.replace("\\", "/").lstrip("/")).parts
            if member.is_dir() or not inner or any(map(_is_hidden, inner)):
                continue
            place, contents = (*names, *inner), partial(archive.read, member)
            try:
                if not ZIP.search(inner[-1]):
                    yield _read(place, member.file_size, contents)
                elif member.file_size > LARGEST_FILE:
                    yield _skip(place, f"over {LARGEST_FILE // 10**6} MB: unpack the zip it is in")
                elif depth == MOST_ZIPS:
                    yield _skip(place, f"inside {depth} other zips: unpack the outer ones")
                else:
                    yield from _files_in_zip(BytesIO(contents()), place, unpacked, depth + 1)
            except Exception:  # each way of packing has errors of its own
                yield _skip(place, "damaged, or locked by a password")


def _read(names: Names, size: int, contents: Callable[[], bytes]) -> File:
    if PLAYGROUND_FILE.fullmatch("/".join(names[-2:])):
        return File(names, None)
    if not NOTEBOOK.search(names[-1]):
        return _skip(names, "not a notebook")
    if size > LARGEST_FILE:
        return _skip(names, f"over {LARGEST_FILE // 10**6} MB")
    if not (results := read_results(contents())):
        return _skip(names, "not a notebook, or is damaged")
    file = File(names, results)
    for number in results.unclear:
        say(f"cell {number} of {file.path} checks several exercises, so its verdicts do not count")
    return file


def _skip(names: Names, why: str) -> File:
    file = File(names, None)
    say(f"skipped {file.path}, which is {why}")
    return file


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name in ("__MACOSX", "__pycache__")
