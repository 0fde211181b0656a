"""`grundy-lab progress`, on saved notebooks."""

import csv
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from grundy_lab.course import LESSON_NAMES
from grundy_lab.hand_ins.progress import Work, todays_exercises
from grundy_lab.hand_ins.reports import next_step
from tests import releases
from tests.grundy_lab.test_command import run


def cell(source, printed=""):
    return new_code_cell(source, outputs=[new_output("stream", text=printed)])


@pytest.fixture
def ada(tmp_path):
    (folder := tmp_path / "ada").mkdir()
    error = new_output("error", ename="NameError", evalue="", traceback=[])
    lessons = {
        "01_one": [cell('check("skipped", ...)', "○ Not tried yet.\n")],
        "02_two": [
            cell("import os; os.mkdir('ran')\ncheck(\n  'a', 1)", "debug\n✓ Right.\n"),
            cell('check("b", 1)\n# check("old", 2)', "✗ Not yet.\n"),
            cell('check("c", 2)', "✓ Right.\n"),
            cell('check("c", ...)', "○ Not tried yet.\n"),
            new_code_cell('check("d", oops)', outputs=[error]),
            new_code_cell('check("e", 5)'),
        ],
    }
    for name, cells in lessons.items():
        nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")
    return folder


def test_one_folder(ada):
    (ada / "broken.ipynb").write_text("{")
    status, output, error = run("progress", ada, "--by-folder", cwd=ada)
    assert output.splitlines() == [
        "ada, with 3 files",
        "01_one    0/1",
        "02_two    2/5  wrong: b, d",
        "2 of 6 exercises right. Next: mend b, in 02_two.",
    ]
    assert (status, "broken.ipynb, which is not a notebook" in error) == (0, True)
    assert not (ada / "ran").exists()


def test_a_cells_last_verdict_counts_and_a_blank_is_untried(tmp_path):
    error = new_output("error", ename="TypeError", evalue="", traceback=[])
    cells = [
        cell('for n in (1, 2):\n    check("mended", n)', "✗ Not yet.\n✓ Right.\n"),
        cell('for n in (2, 1):\n    check("spoilt", n)', "✓ Right.\n✗ Not yet.\n"),
        new_code_cell('check("blank", ... + 1)', outputs=[error]),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "sheet.ipynb")
    rows = list(csv.reader(run("progress", tmp_path, "--csv")[1].splitlines()))[1:]
    assert [row[2:] for row in rows] == [
        ["mended", "right"],
        ["spoilt", "wrong"],
        ["blank", "untried"],
    ]


@pytest.mark.parametrize("version", releases.FORMATS)
def test_a_folder_from_an_earlier_release_is_read_whole(version, ada, tmp_path):
    asked = set()
    for path in releases.unpack(tmp_path / "bo", version):
        notebook = nbformat.read(path, 4)
        for exercise in (c for c in notebook.cells if "exercise" in c.metadata.get("tags", [])):
            asked |= set(re.findall(r'check\("(\w+)"', exercise.source))
            exercise.outputs = [new_output("stream", text="✓ Right.\n")]
        nbformat.write(notebook, path)
    found = csv.reader(run("progress", "*", "--csv", cwd=tmp_path)[1].splitlines())
    right = {row[2] for row in found if (row[0], row[3]) == ("bo", "right")}
    assert right == asked - {"heap_100"} and len(right) > 30


@pytest.mark.parametrize(
    ("name", "stored"),
    [(name, f"'{name}") for name in ("=1+1", "@a", "007", "Mar-1", "(12)", "$5", "1e5", "2 June")]
    + [(name, name) for name in ("Li, Zoë", "4b", "May", "Mary Li_17")],
)
def test_a_folders_name_stays_text(ada, name, stored):
    ada.rename(ada.with_name(name))
    rows = list(
        csv.reader(run("progress", name, "--csv", "--by-folder", cwd=ada.parent)[1].splitlines())
    )
    assert rows[0] == ["folder", "lesson", "exercise", "status"]
    assert rows[1:3] == [[stored, "01_one", "skipped", "untried"], [stored, "02_two", "a", "right"]]


@pytest.mark.parametrize(
    ("done", "following"),
    [
        ([], 0),
        (range(7), 8),
        ([*range(7), 8, 9, 10], 13),
        ([*range(7), 8, 9, 10, 13], 7),
        ([7], 11),
    ],
)
def test_the_next_lesson_is_the_one_that_the_last_leads_to(done, following):
    homes = todays_exercises()
    finished = [LESSON_NAMES[number] for number in done]
    work = Work({name: "right" if homes[name] in finished else "untried" for name in homes}, homes)
    assert next_step(work).endswith(f"in {LESSON_NAMES[following]}.")


def test_no_folder(tmp_path):
    status, output, error = run("progress", cwd=tmp_path)
    assert (status, output, "my-lessons" in error) == (2, "", True)
