"""Tags say what a cell is, on the site, in a deck and in a hand-out alike."""

import re
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from grundy_lab.course import ROOT, read
from grundy_lab.decks import slides
from grundy_lab.site import website
from grundy_lab.start import lessons
from tests.sites import soup, tagged_cell

KINDS = ("site", "deck", "hand-out")


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Give a function that publishes some cells, which are numbered from 2."""
    (course := tmp_path / "course").mkdir()
    source, folder = course / "week1.ipynb", tmp_path / "out"
    monkeypatch.setattr(lessons, "COURSE", course)

    def publish(kind, *cells, solutions=False):
        nbformat.write(new_notebook(cells=[new_markdown_cell("# Week one"), *cells]), source)
        if kind == "site":
            monkeypatch.setattr(website, "NOTEBOOKS", sorted(course.glob("*.ipynb")))
            website.build(folder, solutions, lessons="week1")
        elif kind == "deck":
            slides.build(source, folder, solutions)
        else:
            lessons.copy_course(folder, solutions, None if solutions else "week1")
        return folder

    return publish


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def text(source, *tags, **metadata):
    return new_markdown_cell(source, metadata={"tags": list(tags), **metadata})


@pytest.mark.parametrize("solutions", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_what_is_for_the_lecturer_alone_is_published_nowhere(kind, solutions, publish):
    note = text("Answer: xyzzy", slideshow={"slide_type": "notes"})
    fold = text("<details><summary>A higher resolution picture</summary>plugh</details>")
    cells = [note, text("xyzzy", "remove-cell"), fold, text("## Answer these questions")]
    cells += [text("Answer (a) and (b) by hand."), text("## Counting solutions")]
    cells += [text("It is xyzzy.", "key"), new_code_cell('check("q", ..., expected=1)')]
    written = b"".join(everything(publish(kind, *cells, solutions=solutions)).values())
    assert b"plugh" in written and b"xyzzy" not in written


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "cell",
    [
        text("**Solution.** 42"),
        text("Try it.\n\n### Solution to 2\n42"),
        text("## Exercise 2: solution"),
        text("*Answer*: 42"),
        new_code_cell("# Solution\nx = 42"),
        new_code_cell("for name in CLASS:\n    print_key(name)"),
        text("<details><summary>Answer</summary>42</details>"),
        text("<details><summary>Hint and solution</summary>42</details>", "hint"),
        text("<details>\n<summary>\n**Model solution**</summary>42"),
        text("42", "Solution"),
        text("42", "solutions"),
        tagged_cell("x = 42", "Key"),
        text("Answer (a): 42"),
        text("Solution (a) 42"),
        text("## Exercise 2 solution"),
        text("42", "notes"),
        new_code_cell("x = 42", metadata={"nbgrader": {"solution": True}}),
        new_code_cell("### BEGIN HIDDEN TESTS\nassert x == 42"),
        new_code_cell("def f():\n    ### BEGIN SOLUTION\n    return 42"),
    ],
    ids=lambda cell: cell.source[:20],
)
def test_an_untagged_solution_is_refused(kind, cell, publish, tmp_path):
    with pytest.raises(ValueError, match="cell 2 of week1.ipynb .*tag"):
        publish(kind, cell)
    assert everything(tmp_path / "out") == {}


TICK = [new_output("stream", text="✓ Right.\n")]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("cell", "cure"),
    [
        ('for k in (1, 2):\n    check(f"q{k}", mine[k], expected=k)', "a cell of its own"),
        ('check("a", ..., expected=1)\ncheck("b", ..., expected=2)', "a cell of its own"),
        ('check("a", ..., expected=1)\nprint(2)', "a cell of its own"),
        ('check("a", ..., expected=1', "plain Python"),
        ('right = 42\ncheck("a", ..., expected=right + 1)', '`right`.*"key"'),
        ('check("a", 42, expected=42)', "put ... in its place"),
        ('def f(n):\n    return -n\ncheck("a", f, expected=abs, inputs=[(-1,)])', "right answer"),
        ('check("period_1_4", 5)', "right answer"),
        (new_code_cell('check("a", ..., expected=1)', outputs=TICK), "run the cell again"),
    ],
)
def test_an_answer_in_view_is_refused(kind, cell, cure, publish):
    with pytest.raises(ValueError, match=f"cell 2 of week1.ipynb .*{cure}"):
        publish(kind, new_code_cell(cell) if isinstance(cell, str) else cell)


DRAWS = "from gamelib import plots\nfor n in (1, 2):\n    plots.heatmap([n])\n    total += n"
ASKS = 'check("q", ..., expected=total)'


@pytest.mark.parametrize(
    ("set_up", "tag", "exercise", "says"),
    [
        (DRAWS, "defines", ASKS, "cell 3 .*matplotlib.*move any drawing"),
        (DRAWS, "", ASKS, "cell 3 .* sets `total`, which cell 4 .*tag it"),
        ("rows.append(1)", "", 'check("q", ..., expected=rows)', "cell 3 .* sets `rows`"),
        ("BASE = 1", "", 'y = BASE + ...\ncheck("q", y, expected=2)', "cell 3 .* sets `BASE`"),
        ("import matplotlib", "key", ASKS, "cell 3 .*No module named 'matplotlib'"),
        ("open('week1.ipynb')", "defines", ASKS, "cell 3 .*FileNotFoundError"),
        ("%time 1", "defines", ASKS, "cell 3 .*SyntaxError"),
        ("import os\nos._exit(1)", "defines", ASKS, "cell 3 .*did not finish"),
        ("SEED = 1\nSEED = 2", "defines", ASKS, "cell 3 .*sets SEED again"),
        ("x = 1", "key", 'check("q", ..., expected=nowhere)', 'cell 4 .*nowhere.*"key"'),
    ],
)
def test_what_would_fail_in_a_browser_fails_the_build(set_up, tag, exercise, says, publish):
    first = tagged_cell("total, rows = 0, []", "defines")
    with pytest.raises(ValueError, match=says):
        publish("site", first, tagged_cell(set_up, tag or "other"), new_code_cell(exercise))


@pytest.mark.parametrize("kind", KINDS)
def test_a_refusal_leaves_what_was_published_before(kind, publish, tmp_path):
    before = everything(publish(kind, text("First.")))
    nbformat.write(new_notebook(cells=[text("# New")]), tmp_path / "course/a.ipynb")
    with pytest.raises(ValueError, match="cell 3"):
        publish(kind, text("Second."), text("**Solution.** 42"))
    assert everything(tmp_path / "out") == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_key_is_run_but_not_shown(kind, publish):
    key = tagged_cell("print(xyzzy := 42)", "key", outputs=[new_output("stream", text="42")])
    exercise = new_code_cell('check("q", ..., expected=xyzzy)')
    folder = publish(kind, key, tagged_cell("plugh = 1", "defines"), exercise)
    if kind == "hand-out":
        kept = read(folder / "week1.ipynb").cells[1]
        assert (kept.metadata.jupyter.source_hidden, kept.outputs) == (True, [])
    else:
        page = soup(folder / "week1.html").text
        assert "plugh" in page and "xyzzy" not in page


def test_a_hand_out_carries_its_pictures_and_replaces_no_file(publish, tmp_path, capsys):
    (tmp_path / "course/img").mkdir()
    for name in ("board photo.png", "img/b.png", "secret.png", "code.png"):
        shutil.copy(ROOT / "docs/map.png", tmp_path / "course" / name)
    cells = [text('![a](board%20photo.png) <img src="img/b.png"> `![c](code.png)`')]
    folder = publish("hand-out", *cells, text("![d](secret.png)", "solution"))
    copied = {path.relative_to(folder).as_posix() for path in folder.rglob("*.png")}
    assert copied == {"board photo.png", "img/b.png"}
    (folder / "img/b.png").write_text("mine")
    (folder / "week1.ipynb").unlink()
    publish("hand-out", *cells)
    assert (folder / "img/b.png").read_text() == "mine"
    assert "left as it is: img/b.png" in capsys.readouterr().out
    with pytest.raises(ValueError, match="cell 2 of week1.ipynb shows ../out/img/b.png"):
        publish("hand-out", text("![e](../out/img/b.png)"))


@pytest.mark.parametrize("kind", KINDS)
def test_every_cell_that_is_refused_is_named_at_once(kind, publish):
    cells = [text("Answer: 1"), new_code_cell('check("a", 1, expected=1)'), text("2", "Solution")]
    with pytest.raises(ValueError) as refusal:
        publish(kind, *cells, text("![](gone.png)"), new_code_cell('check("period_1_4", 5)'))
    assert sorted(re.findall(r"cell (\d) of", str(refusal.value))) == list("23456")


@pytest.mark.parametrize("kind", ["site", "hand-out"])
def test_a_draft_stays_behind_and_the_list_is_printed(kind, tmp_path, monkeypatch, capsys):
    (course := tmp_path / "course").mkdir()
    for name in ("00_start_here", "tour", "final_draft"):
        nbformat.write(new_notebook(cells=[text(f"# {name}")]), course / f"{name}.ipynb")
    monkeypatch.setattr(lessons, "COURSE", course)
    monkeypatch.setattr(website, "NOTEBOOKS", sorted(course.iterdir()))
    for typed, goes in (
        (None, "00_start_here tour"),
        ("0,final_draft", "00_start_here final_draft"),
    ):
        folder = tmp_path / str(typed)
        if kind == "site":
            website.build(folder, False, lessons=typed)
        else:
            lessons.copy_course(folder, False, typed)
        assert sorted(path.stem for path in folder.rglob("*.ipynb")) == goes.split()
        assert re.findall(r"(?m)^  (\w+)\.", capsys.readouterr().out) == goes.split()


def test_a_hand_out_that_is_made_again_names_an_old_notebook(publish):
    folder = publish("hand-out", text("A remark."))
    before = everything(folder)
    assert everything(publish("hand-out", text("A remark."))) == before
    with pytest.raises(ValueError, match="not ours to replace: week1.ipynb. Move"):
        publish("hand-out", text("A remark.", slideshow={"slide_type": "notes"}))
    assert everything(folder) == before
