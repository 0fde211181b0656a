"""Progress, laid out for a learner, for a lecturer, or for a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from gamelib.command.progress import Folder, Lesson, count, next_step


def for_one(folder: Folder) -> Iterator[str]:
    width = max(map(len, folder), default=0)
    for name, lesson in folder.items():
        wrong = [exercise for exercise, status in lesson.items() if status == "wrong"]
        line = f"{name:{width}}  {_score(lesson):>5}"
        yield f"{line}  wrong: {', '.join(wrong)}" if wrong else line
    yield next_step(folder)


def for_many(folders: dict[str, Folder]) -> Iterator[str]:
    """Give a row for each folder. A lesson's heading is its number, unless that is shared."""
    lessons = sorted({name for folder in folders.values() for name in folder})
    numbers = [name.partition("_")[0] for name in lessons]
    headings = [n if numbers.count(n) == 1 else name for n, name in zip(numbers, lessons)]
    rows = [["folder", *headings, "all"]]
    for name, folder in folders.items():
        scores = [_score(folder[lesson]) if lesson in folder else "-" for lesson in lessons]
        rows.append([name, *scores, _score(*folder.values())])
    widths = [max(map(len, column)) for column in zip(*rows)]
    for name, *scores in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, scores, widths[1:])])


def as_csv(folders: dict[str, Folder]) -> list[str]:
    text = StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["folder", "lesson", "exercise", "status"])
    for name, folder in folders.items():
        for lesson, statuses in folder.items():
            table.writerows(map(_as_text, [name, lesson, *entry]) for entry in statuses.items())
    return text.getvalue().split("\n")[:-1]


def _as_text(name: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    risky = r"\s*[=+\-@].*|[\t\r].*|[\s\d.,:/%eE+-]*\d[\s%]*|true|false"
    return f"'{name}" if re.fullmatch(risky, name, re.IGNORECASE | re.DOTALL) else name


def _score(*lessons: Lesson) -> str:
    return f"{sum(count(lesson, 'right') for lesson in lessons)}/{sum(map(len, lessons))}"
