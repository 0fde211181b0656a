"""Putting a built site into a folder that may also hold the owner's files, or an older site."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

LIST = ".grundy-lab-files"  # what the last build wrote: one path to a line


def publish(built: Path, folder: Path) -> None:
    """Replace the last build by this one. A file that no build wrote is never touched."""
    new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    old = last_list(folder)
    theirs = [name for name in sorted(new - old) if _is_taken(folder / name, built / name)]
    if theirs:
        more = f" and {len(theirs) - 10} more" if len(theirs) > 10 else ""
        raise ValueError(
            f"the site would replace files that are not listed in {folder / LIST} as its own: "
            f"{', '.join(theirs[:10])}{more}. Move them away, or name another folder"
        )
    # All that needs room is done first, so a full disk leaves the last site whole.
    with TemporaryDirectory(prefix=".grundy-lab-", dir=folder) as temporary:
        staged, both, final = (Path(temporary, name) for name in ("site", "both", "final"))
        for name in new:
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built / name, staged / name)
        for path, names in ((both, old | new), (final, new)):
            path.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
        both.replace(folder / LIST)  # so that an interrupted build can be run again
        for name in old - new:
            (folder / name).unlink(missing_ok=True)
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(folder / name)
        final.replace(folder / LIST)
    for emptied in sorted({up for name in old for up in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):  # it is still in use
            (folder / emptied).rmdir()


def _is_taken(place: Path, file: Path) -> bool:
    same = place.is_file() and filecmp.cmp(place, file, shallow=False)
    return os.path.lexists(place) and not same


def last_list(folder: Path) -> set[str]:
    """A name that leads out of the folder is not believed."""
    if not (folder / LIST).exists():
        return set()
    names = filter(None, (folder / LIST).read_text(encoding="utf-8").splitlines())
    return {n for n in names if (folder / n).parent.resolve().is_relative_to(folder.resolve())}
