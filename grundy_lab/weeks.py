"""Choosing the notebooks that leave `notebooks/`, for a site and for a hand-out alike."""

import re
from collections.abc import Sequence
from pathlib import Path

from grundy_lab.course import LESSON_NAMES, OTHER_NAMES

# The pages that come without being named, and the lessons that each of them waits for.
COMES_WITH = {
    "practice": [],
    "playground": [],
    "glossary": [],
    "appendix_the_last_case": ["11_the_coin_formula"],
    "problems": LESSON_NAMES,
}


def chosen(notebooks: Sequence[Path], typed: str | None) -> list[Path]:
    """Read `--lessons`, such as "0-4,7,week1". Without it, all of our own are chosen."""
    if typed is None:
        return [path for path in notebooks if path.stem in LESSON_NAMES + OTHER_NAMES]
    stems, named = {path.stem for path in notebooks}, set()
    for item in [item.strip() for item in typed.split(",") if item.strip()] or [typed]:
        stem = Path(item).name.removesuffix(".ipynb")
        named |= {stem} if stem in stems else _lessons(item)
    named |= {stem for stem, lessons in COMES_WITH.items() if named.issuperset(lessons)}
    return [path for path in notebooks if path.stem in named]


def _lessons(item: str) -> set[str]:
    found: set[str] = set()
    for word in re.sub(r"\s*[-–]\s*", "-", item).split() or [item]:
        ends = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word)
        span = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
        if not span or span[-1] >= len(LESSON_NAMES):
            raise ValueError(
                f"--lessons has {item!r}, which is neither a file in notebooks/ nor a lesson from "
                f"0 to {len(LESSON_NAMES) - 1}: write the list as in 0-4,7,week1"
            )
        found.update(LESSON_NAMES[number] for number in span)
    return found
