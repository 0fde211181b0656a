"""A student's folder: corrections arrive, and work is safe."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest

from grundy_lab import editions, refresh
from grundy_lab.cells import is_collapsed
from grundy_lab.course import OURS, read
from grundy_lab.start import lessons
from tests import releases

LESSON = "03_periodicity.ipynb"
FEW = OURS[:4]  # the course, for a test that is about one lesson


def edit(path, change):
    notebook = read(path)
    change(notebook)
    nbformat.write(notebook, path)


def has_solutions(path):
    return b"<summary>Solution" in path.read_bytes()


@pytest.fixture
def course(request, tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    for path in getattr(request, "param", FEW):
        shutil.copy(path, tmp_path / "course")
    monkeypatch.setattr(lessons, "COURSE", tmp_path / "course")
    return lessons.COURSE


@pytest.fixture(params=["today", *releases.FORMATS])
def make(request, course, tmp_path):
    """Give a function that makes a student's folder, after which one lesson is corrected."""

    def make(solutions=True):
        folder = tmp_path / "mine"
        if request.param == "today":
            lessons.copy_course(folder, solutions)
        else:
            for path in releases.unpack(folder, request.param, solutions):
                if not (course / path.name).exists():
                    path.unlink()
        edit(course / LESSON, lambda n: n.cells[0].update(source="# Corrected"))
        return folder

    return make


def run_and_save(notebook):
    notebook.metadata.language_info.version = "3.14.1"
    for cell in notebook.cells:
        cell.metadata.update(editable=True, trusted=True)
        cell.metadata.setdefault("tags", [])
        if cell.cell_type == "code":
            cell.update(execution_count=99, outputs=[nbformat.v4.new_output("stream", text="x")])
            cell.metadata.update(execution={"shell": "now"}, scrolled=True, collapsed=False)
            cell.metadata.jupyter = {
                "outputs_hidden": False,
                "source_hidden": not is_collapsed(cell),
            }
    notebook.cells.append(nbformat.v4.new_code_cell())


@pytest.mark.parametrize("use", [lambda notebook: None, run_and_save], ids=["opened", "run"])
@pytest.mark.parametrize("course", [OURS], ids=["every lesson"], indirect=True)
def test_a_correction_reaches_an_unchanged_lesson(make, use, course, capsys):
    folder = make()
    edit(folder / LESSON, use)
    lessons.copy_course(folder, True)
    assert "Changed" not in capsys.readouterr().out
    for source in course.glob("*.ipynb"):
        copy, new = editions.read(folder / source.name), editions.edition(source, True)
        assert editions.mark_of(copy) == editions.mark_of(new)
        assert editions.fingerprint(copy) == editions.fingerprint(new)
    assert read(folder / LESSON).cells == read(course / LESSON).cells
    edit(folder / LESSON, run_and_save)
    saved = (folder / LESSON).read_bytes()
    lessons.copy_course(folder, True)
    assert (folder / LESSON).read_bytes() == saved  # with nothing new, their outputs stay


EDITS = {
    "a space": lambda n: n.cells[2].update(source=n.cells[2].source + " "),
    "a new cell": lambda n: n.cells.append(nbformat.v4.new_code_cell("1")),
    "a deleted cell": lambda n: n.cells.pop(),
    "order": lambda n: n.cells.reverse(),
    "a cell's type": lambda n: n.cells[0].update(cell_type="raw"),
    "a tag": lambda n: n.cells[0].metadata.update(tags=["ask"]),
    "a slide type": lambda n: n.cells[0].metadata.slideshow.update(slide_type="skip"),
    "a locked cell": lambda n: n.cells[0].metadata.update(editable=False),
    "a picture": lambda n: n.cells[0].update(attachments={"a.png": {"image/png": "AA=="}}),
}


@pytest.mark.parametrize("change", EDITS)
def test_a_changed_lesson_is_left_and_named(make, change, capsys):
    folder = make()
    edit(folder / LESSON, EDITS[change])
    work = (folder / LESSON).read_bytes()
    lessons.copy_course(folder, True)
    said = capsys.readouterr().out
    assert f"there is a new edition: {LESSON}\n" in said
    assert "rename yours and start again" in said
    (folder / LESSON).rename(folder / "mine.ipynb")
    lessons.copy_course(folder, True)
    assert (folder / "mine.ipynb").read_bytes() == work
    assert read(folder / LESSON).cells[0].source == "# Corrected"


def test_a_notebooks_own_settings_survive_an_update(make):
    folder = make()
    edit(folder / LESSON, lambda n: n.metadata.update(authors=[{"name": "Zoë"}]))
    edit(folder / LESSON, lambda n: n.metadata.kernelspec.update(name="mine"))
    lessons.copy_course(folder, True)
    updated = read(folder / LESSON)
    assert updated.cells[0].source == "# Corrected"
    assert (updated.metadata.authors[0].name, updated.metadata.kernelspec.name) == ("Zoë", "mine")


def test_every_stored_edition_is_on_the_list():
    for path in OURS:
        for solutions in (True, False):
            assert editions.is_ours(path.stem, editions.edition(path, solutions)), "run refresh"


def new_output(notebook):
    next(c for c in notebook.cells if c.get("outputs")).outputs.clear()


@pytest.mark.parametrize("solutions", [True, False])
@pytest.mark.parametrize("change", [EDITS["a new cell"], new_output], ids=["cell", "output"])
def test_another_installs_edition_is_left_and_named(course, tmp_path, change, solutions, capsys):
    ours = (course / LESSON).read_bytes()
    edit(course / LESSON, change)
    lessons.copy_course(folder := tmp_path / "handout", solutions)
    theirs = (folder / LESSON).read_bytes()
    (course / LESSON).write_bytes(ours)
    lessons.copy_course(folder, True)
    assert f"newer version of the course, and left as it is: {LESSON}\n" in capsys.readouterr().out
    assert (folder / LESSON).read_bytes() == theirs


def test_a_lecturers_own_earlier_edition_is_updated(course, tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "HISTORY", shutil.copy(editions.HISTORY, tmp_path / "h.json"))
    for title in ("# Week one", "# Week two"):
        edit(course / LESSON, lambda n, title=title: n.cells[0].update(source=title))
        refresh.record(course / LESSON)
        lessons.copy_course(tmp_path / "handout", False)
        assert read(tmp_path / "handout" / LESSON).cells[0].source == title


@pytest.mark.parametrize("missing", [False, True])
def test_a_save_during_the_update_is_kept(make, missing, monkeypatch, capsys):
    def save_meanwhile(notebook):
        if notebook["cells"][0]["source"] == ["# Corrected"]:
            (folder / LESSON).write_text("my work")
        return as_bytes(notebook)

    folder, as_bytes = make(), editions.as_bytes
    if missing:
        (folder / LESSON).unlink()
    monkeypatch.setattr(editions, "as_bytes", save_meanwhile)
    lessons.copy_course(folder, True)
    assert (folder / LESSON).read_text() == "my work"
    assert f"another window, and left as it is: {LESSON}" in capsys.readouterr().out


def test_no_solutions_names_every_file_that_keeps_one(make):
    folder = make()
    (folder / ".ipynb_checkpoints").mkdir()
    shutil.copy(folder / LESSON, folder / ".ipynb_checkpoints/03-checkpoint.ipynb")
    edit(folder / OURS[1].name, EDITS["a new cell"])
    with pytest.raises(ValueError, match=f"points/03-checkpoint.ipynb, {OURS[1].name}\\. Move"):
        lessons.copy_course(folder, False)
    shutil.rmtree(folder / ".ipynb_checkpoints")
    (folder / OURS[1].name).unlink()
    lessons.copy_course(folder, False)
    assert not any(map(has_solutions, folder.iterdir()))


def test_a_mended_output_arrives_too(course, tmp_path):
    lessons.copy_course(tmp_path / "mine", True)
    edit(course / LESSON, new_output)
    lessons.copy_course(tmp_path / "mine", True)
    assert read(tmp_path / "mine" / LESSON).cells == read(course / LESSON).cells


@pytest.mark.parametrize(
    "content", ["", '{"cells": [', "[]", json.dumps({"cells": [3]}), "[" * 100_000], ids=len
)
def test_a_file_that_is_no_notebook_is_left_and_named(make, content, capsys):
    folder = make()
    (folder / LESSON).write_text(content)
    lessons.copy_course(folder, True)
    assert f"Not readable as a notebook, and left as it is: {LESSON}" in capsys.readouterr().out
    assert (folder / LESSON).read_text() == content


@pytest.mark.parametrize("worked_on", [False, True])
@pytest.mark.parametrize("course", [OURS], ids=["every lesson"], indirect=True)
def test_a_hand_out_stays_one(make, worked_on):
    folder = make(solutions=False)
    (folder / OURS[1].name).unlink()
    for path in folder.glob("*.ipynb") if worked_on else []:
        edit(path, EDITS["a new cell"])
    lessons.copy_course(folder, True)
    assert (read(folder / LESSON).cells[0].source == "# Corrected") != worked_on
    assert not any(map(has_solutions, folder.glob("*.ipynb")))
    for path in folder.glob("*.ipynb"):
        path.unlink()
    lessons.copy_course(folder, True)
    assert [has_solutions(folder / path.name) for path in OURS] == [False] * len(OURS)


def test_deleting_one_lessons_solutions_does_not_make_a_hand_out(make):
    def delete(notebook):
        notebook.cells = [c for c in notebook.cells if "<summary>Solution" not in c.source]

    folder = make()
    edit(folder / LESSON, delete)
    lessons.copy_course(folder, True)
    assert not has_solutions(folder / LESSON)
    assert has_solutions(folder / OURS[1].name)


def test_the_course_itself_is_never_rewritten(course):
    with pytest.raises(ValueError, match="hold solutions"):
        lessons.copy_course(course, False)
    assert has_solutions(course / LESSON)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of a file")
@pytest.mark.parametrize("old", [False, True])
def test_a_failed_copy_leaves_no_half_file(tmp_path, old):
    def small_files_only():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    before = {path: path.read_bytes() for path in (releases.unpack(tmp_path, 1) if old else [])}
    command = [sys.executable, "-B", "-m", "gamelib", "lessons", tmp_path, "--no-open"]
    done = subprocess.run(command, preexec_fn=small_files_only, capture_output=True, timeout=60)
    assert (done.returncode, b"File too large" in done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    subprocess.run(command, check=True, timeout=60)
    assert all(read(tmp_path / path.name) == read(path) for path in OURS)


@pytest.mark.parametrize("has_its_file", [True, False])
def test_a_students_start_adds_nothing_that_was_held_back(course, tmp_path, has_its_file):
    lessons.copy_course(folder := tmp_path / "handout", False, "1-2")
    (folder / OURS[1].name).rename(folder / "mine.ipynb")
    if not has_its_file:
        (folder / ".hand-out").unlink()
    lessons.copy_course(folder, True)
    assert {p.name for p in folder.glob("*.ipynb")} == {"mine.ipynb", OURS[1].name, OURS[2].name}
    assert not has_solutions(folder / OURS[1].name)


def test_a_hand_out_can_grow_but_a_withdrawn_lesson_is_named(course, tmp_path):
    lessons.copy_course(folder := tmp_path / "handout", False, "1")
    lessons.copy_course(folder, False, "1-3")
    with pytest.raises(ValueError, match=f"not ours to replace: {LESSON}"):
        lessons.copy_course(folder, False, "1-2")
    with pytest.raises(ValueError, match="add --no-solutions"):
        lessons.copy_course(tmp_path / "other", True, "1")


def test_a_lesson_from_a_hand_out_takes_no_solutions_from_its_neighbours(course, tmp_path):
    lessons.copy_course(mine := tmp_path / "mine", True)
    lessons.copy_course(tmp_path / "handout", False, "3")
    shutil.copy(tmp_path / "handout" / LESSON, mine)
    lessons.copy_course(mine, True)
    assert has_solutions(mine / OURS[1].name) and not has_solutions(mine / LESSON)
