"""Progress, laid out for a student, for a lecturer, or for a spreadsheet."""

import csv
import re
from calendar import month_abbr, month_name
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from io import StringIO
from unicodedata import normalize

from grundy_lab.course import IN_ORDER
from grundy_lab.hand_ins.piles import printable
from grundy_lab.hand_ins.progress import Work, todays_exercises

DEFAULT_SEED = "your name"
# The letters that a spreadsheet accepts in a date, a time or a number.
MONTHS = "|".join([*month_name[1:], "Sept", *month_abbr[1:]])
IN_A_NUMBER = re.compile(rf"(?i){MONTHS}|(?<=[\d\s])([ap]m?|e|t)(?![a-z])")
Class = dict[str, Work]


def for_an_only_row(name: str, work: Work) -> Iterator[str]:
    """Name the row, and score each of its lessons out of today's exercises, as in a table."""
    yield printable(f"{name}, with {work.files} file{'s' * (work.files != 1)}")
    whole = {x: home for x, home in todays_exercises().items() if home in work.lessons.values()}
    statuses = dict.fromkeys(whole, "untried") | work.statuses
    yield from for_one(replace(work, statuses=statuses, lessons=whole | work.lessons))


def for_one(work: Work) -> Iterator[str]:
    lessons = work.by_lesson()
    width = max(map(len, lessons), default=0)
    for name, statuses in lessons.items():
        line = f"{name:{width}}  {f'{len(_right(statuses))}/{len(statuses)}':>5}"
        wrong = [exercise for exercise, status in statuses.items() if status == "wrong"]
        yield printable(f"{line}  wrong: {', '.join(wrong)}" if wrong else line)
    for seed in work.seeds:
        flag = ", which is the default" if _as_drawn(seed) == DEFAULT_SEED else ""
        yield printable(f'The practice sheet\'s seed is "{seed}"{flag}.')
    yield next_step(work)


def next_step(work: Work) -> str:
    """Say how far a student has got, and point on from the last lesson that they worked in."""
    lessons = work.by_lesson()
    score = f"{len(_right(work.statuses))} of {len(work.statuses)} exercises right."
    course = [name for name in IN_ORDER if name in lessons]
    begun = [i for i, name in enumerate(course) if set(lessons[name].values()) != {"untried"}]
    latest = max(begun, default=0)
    others = [name for name in lessons if name not in course]
    others.sort(key=lambda name: set(lessons[name].values()) == {"untried"})
    for name in course[latest:] + course[:latest] + others:
        for exercise, status in lessons[name].items():
            if status != "right":
                verb = "mend" if status == "wrong" else "try"
                return printable(f"{score} Next: {verb} {exercise}, in {name}.")
    done = f"{score} Nothing is left to do in these notebooks."
    return done if lessons else "There are no exercises in this folder."


def for_many(students: Class) -> Iterator[str]:
    """Give a row for each student. A lesson's heading is its number, unless that is shared."""
    lessons = _exercises_by_lesson(students)
    numbers = [name.partition("_")[0] for name in lessons]
    headings = [n if numbers.count(n) == 1 else name for n, name in zip(numbers, lessons)]
    seeded = any(work.seeds for work in students.values())
    rows = [["folder", *headings, "all", "seed" if seeded else ""]]
    for name, work in students.items():
        handed_in = [_out_of(work, *lesson) for lesson in lessons.items()]
        scores = [_score(work, names) for names in [*handed_in, set().union(*handed_in)]]
        rows.append([name, *scores, ", ".join(work.seeds)])
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows)]
    for name, *scores, seed in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, scores, widths[1:]), seed]).rstrip()
    for notes in (list(seed_flags(students)), list(_most_often_wrong(students, lessons))):
        yield from ["", *map(printable, notes)] if notes else []


def seed_flags(students: Class) -> Iterator[str]:
    users: dict[str, dict[str, str]] = defaultdict(dict)  # each one's name, and how they typed it
    for name, work in students.items():
        for typed in work.seeds:
            users[_as_drawn(typed)].setdefault(name, typed)
    for seed, typed_by in users.items():
        if seed == DEFAULT_SEED:
            yield f'Answered questions with the default seed, "{seed}": {", ".join(typed_by)}'
        elif len(typed_by) > 1:
            yield f'The seed "{next(iter(typed_by.values()))}" is shared by: {", ".join(typed_by)}'


def as_csv(students: Class) -> list[str]:
    text = StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["folder", "lesson", "exercise", "status"])
    for name, work in students.items():
        if not work.statuses:
            table.writerow([_as_text(name), "", "", ""])
        for lesson, statuses in work.by_lesson().items():
            table.writerows(map(_as_text, [name, lesson, *entry]) for entry in statuses.items())
    return text.getvalue().split("\n")[:-1]


def _exercises_by_lesson(students: Class) -> dict[str, set[str]]:
    """An exercise that is in no notebook of ours goes under the first file that holds it."""
    homes = ChainMap(*(work.lessons for work in students.values()))
    lessons = defaultdict(set)
    for exercise, lesson in homes.items():
        lessons[lesson].add(exercise)
    return dict(sorted(lessons.items()))


def _out_of(work: Work, lesson: str, in_the_class: set[str]) -> set[str]:
    """A lesson of the course is scored out of today's exercises, and any that this copy adds."""
    theirs = in_the_class & work.statuses.keys()
    today = {exercise for exercise, home in todays_exercises().items() if home == lesson}
    return theirs and theirs | (today or in_the_class)


def _most_often_wrong(students: Class, lessons: dict[str, set[str]]) -> Iterator[str]:
    results = Counter(entry for work in students.values() for entry in work.statuses.items())
    wrong = Counter({name: n for (name, status), n in results.items() if status == "wrong"})
    if wrong:
        yield "Most often wrong:"
    for exercise, n in wrong.most_common(5):
        tried = n + results[exercise, "right"]
        lesson = next(name for name, exercises in lessons.items() if exercise in exercises)
        yield f"  {exercise}, in {lesson}: {n} of the {tried} who tried it"


def _as_drawn(seed: str) -> str:
    """Seeds that differ only in capitals and spacing give one sheet."""
    return " ".join(normalize("NFKC", seed).casefold().split())


def _as_text(name: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    words = IN_A_NUMBER.sub("", name)
    is_a_number = re.search(r"\d", name) and not re.search(r"[^\W\d]", words)
    is_a_formula = re.fullmatch(r"(?is)\s*([=+\-@#].*|true|false)\s*|[\t\r].*", name)
    return f"'{name}" if is_a_number or is_a_formula else name


def _right(statuses: dict[str, str]) -> set[str]:
    return {exercise for exercise, status in statuses.items() if status == "right"}


def _score(work: Work, exercises: set[str]) -> str:
    return f"{len(_right(work.statuses) & exercises)}/{len(exercises)}" if exercises else "-"
