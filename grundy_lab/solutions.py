"""Keeping solutions out of what a class is given. The tag `solution` decides what is left out."""

import re
from collections.abc import Collection
from pathlib import Path

from grundy_lab import editions
from grundy_lab.cells import (
    Cell,
    has_tag,
    is_private,
    places,
    require_exact_tags,
    source_of,
)
from grundy_lab.refusals import all_at_once

# How a cell announces a solution. These are guesses, so they are used only to refuse.
_WORD = r"\b(solution|answer)s?\b"
_LABEL = (  # at the start of a line, as in "**Solution.**" or "## Model answer to 3"
    rf"([^\w\n]|[\d_]|<\w+>)*((the|model|worked|sample|full|my) )?{_WORD}"
    r"( (key|to|for|of)\b.*| \d+\w?| \([^)\n]*\))?[*_ ]*($|[.:<—–-]|(?<=ion )\()"
)
_HEADING = r"#+ (.*[^a-z\s] *|begin )solutions?\W*$"  # as in "## Exercise 2: solution"
NBGRADER = re.compile(r"BEGIN (HIDDEN TESTS|SOLUTION|MARK SCHEME)")
FOLD = re.compile(rf"(?is)<summary[^>]*>((?!</summary>).){{0,80}}{_WORD}")
IN_TEXT = re.compile(rf"(?im)^({_LABEL}|{_HEADING})")
IN_CODE = re.compile(rf"(?im)^ *(#{_LABEL}|{_HEADING})|(?<!def )\bprint_key\(")
CARRIERS = {".ipynb", ".html", ".htm", ".md", ".py"}  # a notebook, and what one is exported as


def require_tags(notebook: editions.Notebook, file_name: str) -> None:
    """Refuse a cell that looks like a solution, but would not be left out as one."""
    with all_at_once() as naming:
        for place, cell in places(notebook, file_name):
            with naming(place):
                require_exact_tags(cell)
                if _announces_one(cell) and not (has_tag(cell, "solution") or is_private(cell)):
                    raise ValueError(
                        'looks like a solution or an answer: tag it "solution", so that it is '
                        "left out, or else reword it"
                    )


def found_in(path: Path) -> bool:
    if notebook := editions.read(path):
        return any(has_tag(c, "solution") or _announces_one(c) for c in notebook["cells"])
    return bool(FOLD.search(path.read_text(encoding="utf-8", errors="replace")))


def require_none(folder: Path, to_be_replaced: Collection[Path] = ()) -> None:
    """Fail if any file in the folder holds a solution, Jupyter's hidden checkpoints included."""
    files = (p for p in sorted(folder.rglob("*")) if p.suffix.lower() in CARRIERS and p.is_file())
    staying = (path for path in files if path not in to_be_replaced)
    if names := [path.relative_to(folder).as_posix() for path in staying if found_in(path)]:
        raise ValueError(
            f"these files in {folder} hold solutions: "
            f"{', '.join(names)}. Move them out of it, and run this again"
        )


def _announces_one(cell: Cell) -> bool:
    if cell["metadata"].get("nbgrader", {}).get("solution") or NBGRADER.search(source_of(cell)):
        return True
    if cell["cell_type"] == "code":
        return not has_tag(cell, "key") and bool(IN_CODE.search(source_of(cell)))
    return bool(FOLD.search(source_of(cell)) or IN_TEXT.search(source_of(cell)))
