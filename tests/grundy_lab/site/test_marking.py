"""What the answer boxes hold and run, tested in plain Python."""

import json
import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamelib.exercises import check
from grundy_lab.boxes import require_distinct_names, steps_in
from grundy_lab.cells import has_tag
from grundy_lab.course import OURS, ROOT, find, read
from grundy_lab.marking import respond
from grundy_lab.site import pyodide, website
from tests.reader import WITH_SOLUTIONS, solutions
from tests.sites import lecturers_notebook, tagged_cell

WITH_ONLY_DEFINES = """
import json, sys
for cells in json.load(sys.stdin):
    names = {}
    for cell in cells:
        exec(cell, names)
assert not {"matplotlib", "ipywidgets", "anywidget"} & set(sys.modules)
"""


def test_a_solution_needs_only_the_cells_tagged_defines_and_they_draw_nothing():
    runs = []
    for notebook in map(read, WITH_SOLUTIONS):
        above, answers = [], iter(solutions(notebook))
        for cell in notebook.cells:
            if has_tag(cell, "defines"):
                above.append(cell.source)
            elif has_tag(cell, "exercise"):
                runs.append([*above, next(answers)])
    command = [sys.executable, "-X", "utf8", "-c", WITH_ONLY_DEFINES]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300, "cwd": ROOT}
    done = subprocess.run(command, input=json.dumps(runs), **options)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("✓ Right") == len(runs) > 0, done.stdout


def boxes_in(notebook):
    return {c["name"]: c for c in steps_in(notebook, "page") if "name" in c}


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_each_exercise_gets_one_box(path):
    cells = [cell.source for cell in read(path).cells if has_tag(cell, "exercise")]
    for source, box in zip(cells, boxes_in(read(path)).values(), strict=True):
        if source.startswith("check("):
            assert (box["kind"], box["before"] + "..." + box["after"]) == ("line", source)
        else:
            assert (box["kind"], box["starter"]) == ("code", source)


def reply_to(notebook, **answers):
    """Fill in these boxes, and check the last."""
    cells = steps_in(notebook, "page")
    for cell in cells:
        cell["answer"] = answers.get(cell.get("name"), cell.get("starter"))
    last = [cell.get("name") for cell in cells].index(list(answers)[-1])
    return json.loads(respond(json.dumps({"cells": cells[: last + 1], "mark": True})))


@pytest.mark.parametrize(
    ("lesson", "name", "typed", "sign"),
    [
        ("0", "grid_4_by_7", " john ", "✓"),
        ("0", "grid_4_by_7", "“John”", "✓"),
        ("0", "grid_4_by_7", "arya", "✗"),
        ("0", "grid_4_by_7", "it's john", "✗"),
        ("0", "grid_4_by_7", "", "○"),
        ("3", "period_1_4", "05", "✓"),
        ("3", "period_1_4", "５", "✓"),
        ("3", "period_1_4", "12 % 7", "✓"),
        ("3", "period_1_4", "5 # surely", "✓"),
        ("3", "period_1_4", "five", "✗"),
        ("3", "period_1_4", "5)", "✗"),
        ("3", "period_1_4", "1 / 0", "✗"),
        ("0", "arya_columns", "3, 10 and 17", "✓"),
        ("0", "arya_columns", "3; 10, and 17.", "✓"),
        ("0", "arya_columns", "3,10,17", "✓"),
        ("0", "arya_columns", "[c for c in (3, 10, 17)]", "✗"),
        ("0", "arya_columns", "3,100", "○ That can be read in two ways"),
        ("0", "arya_columns", "3-17", "○ That can be read in two ways"),
        ("0", "arya_columns", 'check("arya_columns", [3, 10, 17])', "○ Give only the answer"),
        ("1", "moves_from_4", "2 and 1", "✗"),
        ("1", "moves_from_4", "1", "✓"),
        ("1", "labels_2_5", "“l l w w l w w l l w”", "✓"),
        ("3", "period_1_4", "__import__('os')._exit(1)", "✗"),
        ("3", "period_1_4", "9**9**9**9", "✗"),
        ("3", "period_1_4", "[0] * 10**12", "✗"),
        ("4", "level_8_12", "(8, 8) and (5, 12)", "✓"),
        ("5", "nim_value", "5 ^ 9 ^ 14", "✓"),
        ("9", "octal_code", '".037"', "✓"),
        ("5", "binary_22", "[1, 0, 1, 1, 0]", "✓"),
        ("5", "binary_22", "10110", "✓"),
        ("5", "binary_22", "1 0 1 1 0", "✓"),
    ],
)
def test_a_line_is_read_as_a_person_types_it(lesson, name, typed, sign, capsys):
    assert (verdict := reply_to(read(find(lesson)), **{name: typed})["verdict"]).startswith(sign)
    check(name, typed)
    assert capsys.readouterr().out == f"{verdict}\n"  # as in a notebook


@pytest.mark.parametrize(
    ("expected", "typed"),
    [
        ("[0, 5, 10]", "0 5 10"),
        ("1000", "1,000"),
        ("[1, 200]", "[1,200]"),
        ("[7]", "7"),
        ("[]", "none"),
        ("0.5", "1/2"),
        ("{1: 2}", "{1: 2}"),
        ('["red", "blue"]', "red and blue"),
        ("{(1, 2), (3, 4)}", "(3, 4) (1, 2)"),
        ("-3", "−3"),
        ("True", "true"),
        ('"0110"', "0110"),
        ('"BASE"', "BASE"),
        ("11", "10 + 1"),
    ],
)
def test_a_line_for_a_lecturers_value(expected, typed):
    notebook = lecturers_notebook()
    notebook.cells.append(new_code_cell(f'check("it", ..., expected={expected})'))
    reply = reply_to(notebook, it=typed)
    assert reply["verdict"] == "✓ Right."


def test_a_lecturers_answers_are_in_no_box():
    boxes = boxes_in(lecturers_notebook())
    assert {name: box["starter"] for name, box in boxes.items()} == {
        "legs": "",
        "who": "",
        "triple": "def triple(n):\n    return ...",
        "nine": "answer = lambda n: ...",
    }
    shown = json.dumps([box["printed"] for box in boxes.values()])
    assert not any(secret in shown for secret in ("7171", "zebedee", "5151", "51 //", "9 * n"))


def test_a_right_answer_may_build_on_a_chain_of_earlier_ones():
    cells = [f'{name} = ...\ncheck("{name}", {name}, expected={n})' for n, name in enumerate("abc")]
    reply = reply_to(notebook_of(*cells), a="a = 0", b="b = a + 1", c="c = b + 1")
    assert reply["verdict"] == "✓ Right."


def test_an_answer_uses_the_earlier_answers_that_it_names_and_no_others():
    helper = "def times(a, b):\n    return a * b\n\ndef triple(n):\n    return times(3, n)"
    nine = "answer = lambda n: triple(triple(n))"
    assert reply_to(lecturers_notebook(), triple=helper, nine=nine)["verdict"].startswith("✓")
    unrelated = reply_to(
        lecturers_notebook(), triple="x = print('ran')", nine="answer = lambda n: 9 * n"
    )
    assert unrelated["verdict"].startswith("✓")
    assert "raised NameError" in reply_to(lecturers_notebook(), triple="", nine=nine)["verdict"]
    spoiler = "BASE = 0\nlost = 1"
    reply = reply_to(lecturers_notebook(), triple=spoiler, nine="answer = lambda n: 2 * BASE - n")
    assert (
        "gave -2" in reply["verdict"]
    )  # as in a notebook, the student's name replaces the lesson's


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("x = 1\ndef triple(n)\n    return 3", "line 2.\nSyntaxError"),
        ("\n\nx = y", "line 3.\nNameError"),
        ("def triple(n):\n    n += 1\n    return n // 0", "The error is on line 3."),
        ("def triple(n):\n    return Nim().grundy(-n)", "The error is on line 2."),
        ("def triple(n):\n    print('n is', n)\n    return 0", "it printed:\n  │ n is 1"),
        ("x = “a”", "curly quote"),
        ("def triple(n):\n\u00a0   return 3", "only looks like a space"),
        ("import nowhere", "It has only numpy"),
        ("raise SystemExit", "line 1.\nSystemExit"),
        ("def treble(n):\n    return 3 * n", "name 'triple' is not defined"),
    ],
)
def test_an_error_is_explained(code, says):
    verdict = reply_to(lecturers_notebook(), triple=code)["verdict"]
    assert verdict.startswith("✗ Not yet.") and says in verdict


def test_a_recursion_that_is_too_deep_for_a_lecturers_input_is_placed_but_not_judged():
    code = "def triple(n):\n    n += 1\n    return triple(n)"
    verdict = reply_to(lecturers_notebook(), triple=code)["verdict"]
    assert verdict.startswith("○ Undecided.") and "The error is on line 3." in verdict


def test_a_fault_in_a_generator_or_an_earlier_answer_is_placed():
    lesson, slip = read(find("8")), "def halving_moves(n):\n    n += 0\n    yield nope"
    assert "The error is on line 3." in reply_to(lesson, halving_moves=slip)["verdict"]
    uses_it = "game = Rules(halving_moves)\nhalving_wins = game.wins"
    starter = boxes_in(lesson)["halving_wins"]["starter"]
    verdict = reply_to(
        lesson, halving_moves=slip, halving_wins=f"{uses_it}\n{starter.splitlines()[-1]}"
    )["verdict"]
    assert "line 3 of your answer to exercise 2" in verdict and "has no ✓ yet" in verdict


def test_a_name_that_only_the_page_shows_is_explained():
    verdict = reply_to(read(find("8")), wythoff_wins="print(losses)")["verdict"]
    assert "The page shows `losses`, but boxes do not run that code" in verdict


def test_only_this_exercises_check_gives_its_verdict():
    code = 'print("✓ Right." * 10**5)\ncheck("period_1_4", 5)\nmy_mex = len'
    reply = reply_to(read(find("4")), mex=code)
    assert reply["verdict"].startswith("✗")
    assert reply["printed"].endswith("(and more)") and len(reply["printed"]) < 11_000


def notebook_of(*sources):
    """Each cell that is no exercise is tagged `key`."""
    cells = [tagged_cell(s, "exercise" if "check(" in s else "key") for s in sources]
    return new_notebook(cells=[new_markdown_cell("# Quiz"), *cells])


@pytest.mark.parametrize(
    ("cells", "right", "wrong"),
    [
        (["k = 1", 'check("a", ..., expected=k)', 'check("q", ..., expected=k + 1)'], "2", "1"),
        (
            ["k = 1", 'check("q", ..., expected=k)', "k = 2", 'check("b", ..., expected=k)'],
            "1",
            "2",
        ),
        (["k = 9", 'y = ...\ncheck("q", y, expected=k)'], "k = 0\ny = 9", "k = y = 8"),
        (['print("Why?"); check("q", ..., expected=9)'], "answer = 9", "answer = 8"),
        (['def f(n): ...\ncheck("q", f(3), expected=9)'], "answer = 9", "answer = 8"),
    ],
)
def test_a_lecturers_exercise_is_marked_by_the_tagged_cells_above_it(cells, right, wrong):
    assert reply_to(notebook_of(*cells), q=right)["verdict"].startswith("✓")
    assert reply_to(notebook_of(*cells), q=wrong)["verdict"].startswith("✗")


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ('check("q", ..., expected=nowhere)', "1"),
        ('y = ...\ncheck("q", y, expected=nowhere)', "y = 1"),
        ('f = ...\ncheck("q", f, expected=lambda n: n // 0, inputs=[(1,)])', "f = abs"),
        ('f = ...\ncheck("q", f, expected=abs, inputs=[1])', "f = abs"),
    ],
)
def test_a_fault_in_the_lecturers_code_is_not_the_students(cell, answer):
    verdict = reply_to(notebook_of(cell), q=answer)["verdict"]
    assert verdict.startswith("○ Not marked. The exercise is at fault")


def test_a_question_changes_with_the_cells_that_set_it_up_and_with_no_others():
    def edition(takes, below):
        cells = [f"takes = {takes}", 'check("s", ..., expected=sum(takes))', below]
        return boxes_in(notebook_of(*cells, 'check("t", ..., expected=1)'))["s"]["version"]

    assert edition([1, 3, 4], "x = 1") == edition([1, 3, 4], "x = 2") != edition([1, 3], "x = 1")
    assert boxes_in(read(find("practice"))) == boxes_in(read(find("practice")))


def test_two_questions_may_not_share_a_name():
    pages = [s for n in (1, 2) for s in steps_in(lecturers_notebook(n), f"week{n}")]
    with pytest.raises(
        ValueError,
        match="two exercises are called 'legs', in cell 4 of week1 and in cell 4 of week2",
    ):
        require_distinct_names(pages)


def test_a_wrong_pyodide_folder_is_refused_before_anything_is_built(tmp_path):
    with pytest.raises(ValueError, match="nowhere is not a folder"):
        website.build(tmp_path / "site", python=tmp_path / "nowhere")
    assert not (tmp_path / "site").exists()
    for name in pyodide.CORE:
        (tmp_path / name).write_text("{}")
    with pytest.raises(ValueError, match="does not list the packages"):
        pyodide.files_in(tmp_path)
    listed = {name: {"file_name": f"{name}.whl", "depends": []} for name in pyodide.PACKAGES}
    (tmp_path / pyodide.LOCK).write_text(json.dumps({"packages": listed}))
    with pytest.raises(ValueError, match="has no numpy.whl, tqdm.whl: give the unpacked folder"):
        pyodide.files_in(tmp_path)
