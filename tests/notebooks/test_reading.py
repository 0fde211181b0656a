"""What keeps a lesson light: drawing is out of the way, and the stated minutes are worked out."""

import ast
import re
from itertools import pairwise

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from grundy_lab.cells import has_tag, hides_its_output, is_collapsed
from grundy_lab.course import LESSONS, OURS, ROOT, read
from tests.notebooks import minutes
from tests.reader import run, solutions

TAUGHT = [*LESSONS, *(path for path in OURS if path.stem.startswith("appendix"))]
NUMBERS = dict(enumerate(["two", "three", "four", "five"], start=2))
each = pytest.mark.parametrize("path", TAUGHT, ids=lambda path: path.stem)


def code(cells):
    return [cell for cell in cells if cell.cell_type == "code"]


@each
def test_code_that_only_draws_is_collapsed_and_says_what_it_draws(path):
    for cell in code(read(path).cells):
        if is_collapsed(cell) and has_tag(cell, "defines"):
            assert cell.source.startswith("# Defines ") and not cell.outputs, cell.source
        elif is_collapsed(cell):
            assert cell.source.startswith("# Draws "), cell.source
            assert "alt" in cell.metadata and len(cell.outputs) == 1, cell.source
        elif "alt" in cell.metadata:
            call = cell.source.removesuffix("\nplt.show()")
            assert call.startswith(("plots.", "widgets.")), cell.source
            assert len(ast.parse(call).body) == 1 and "\n" not in call, cell.source


@each
def test_no_answer_is_kept_in_a_collapsed_output_since_run_all_opens_it(path):
    assert not [cell.source for cell in read(path).cells if hides_its_output(cell)]


@each
def test_no_cell_needs_a_name_from_one_that_draws(path):
    names = {}
    for cell in code(read(path).cells):
        run(cell.source, dict(names) if cell.source.startswith("# Draws ") else names)
    for source in solutions(read(path)):
        assert run(source, names).startswith("✓ Right"), source


@each
def test_the_stated_minutes_follow_the_rule_and_no_sitting_is_over_an_hour(path):
    notebook = read(path)
    stated = re.search(r"about (\d+) minutes", notebook.cells[0].source)
    assert int(stated[1]) == minutes.size(minutes.main_path(notebook)).minutes
    sittings = minutes.sittings(notebook)
    assert max(sittings) <= 60
    assert len(sittings) == 1 or f"in {NUMBERS[len(sittings)]} sittings" in notebook.cells[0].source
    for cell, after in pairwise(notebook.cells):
        assert has_tag(cell, "pause") == ("Run All Above" in after.source), cell.source


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_side_topics_come_last_and_say_that_they_are_optional(path):
    headings = re.findall(r"(?m)^## (.*)", "\n".join(cell.source for cell in read(path).cells))
    summary = headings.index("Summary")
    assert headings[summary - 1] == "Exercises"
    assert all(heading.startswith("Optional: ") for heading in headings[summary + 1 :])


def test_the_hours_in_the_docs_are_the_lessons_minutes_to_the_half_hour():
    teaching, readme = ((ROOT / n).read_text("utf-8") for n in ("docs/teaching.md", "README.md"))
    rows = re.findall(r"(?m)\| (\d+(?:, \d+)+) \| ([\d.]+) \|$", teaching)
    assert len(rows) == 2
    for numbers, hours in rows:
        lessons = [minutes.main_path(read(LESSONS[int(n)])) for n in numbers.split(",")]
        assert float(hours) == round(sum(minutes.size(cells).minutes for cells in lessons) / 30) / 2
    assert re.findall(r"about ([\d.]+) hours", readme) == [rows[0][1]]


def test_the_rule_on_a_lesson_counted_by_hand():
    hidden = {"alt": "a picture", "jupyter": {"source_hidden": True}}
    cells = [
        new_markdown_cell("word | " * 600 + "∎"),
        new_code_cell("x = 1\n\n" * 14),
        new_code_cell("draw()\n" * 50, metadata=hidden),
        new_markdown_cell("hint " * 600, metadata={"tags": ["hint"]}),
        new_markdown_cell("## Optional: more\n" + "word " * 600),
    ]
    assert minutes.sittings(new_notebook(cells=cells)) == [30]  # 12 + 14 + 1 + 2 + 3, rounded
