"""A site or a deck never replaces the owner's file, and never leaves a solution behind."""

import errno
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook

from grundy_lab.course import ROOT, find, read
from grundy_lab.decks import slides
from grundy_lab.site import website
from grundy_lab.site.publishing import LIST, publish


def tree(folder, **files):
    for name, text in files.items():
        (path := folder / name.replace("__", "/")).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_rebuild_removes_only_what_the_last_build_wrote(tmp_path):
    www = tree(tmp_path / "www", CNAME="mine")
    publish(tree(tmp_path / "first", index="1", old__page="1"), www)
    publish(tree(tmp_path / "second", index="2"), www)
    assert contents(www) == {"CNAME": "mine", "index": "2"}
    assert not (www / "old").exists()


def test_the_owners_file_is_named_and_nothing_is_written(tmp_path):
    www = tree(tmp_path / "www", index="mine")
    with pytest.raises(ValueError, match="as its own: index\\."):
        publish(tree(tmp_path / "built", index="ours", other="ours"), www)
    assert contents(www) == {"index": "mine"}


def test_a_full_disk_leaves_the_last_site_whole(tmp_path, monkeypatch):
    def fills_up(source, copy):
        copy.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    publish(tree(tmp_path / "first", index="1", old__page="1"), www := tree(tmp_path / "www", a=""))
    listed = (www / LIST).read_text()
    monkeypatch.setattr("shutil.copyfile", fills_up)
    with pytest.raises(OSError, match="No space"):
        publish(tree(tmp_path / "second", index="2"), www)
    assert contents(www) == {"a": "", "index": "1", "old/page": "1"}
    assert (www / LIST).read_text() == listed


def test_a_list_cannot_name_a_file_outside_the_site(tmp_path):
    tree(tmp_path, thesis="mine")
    www = tree(tmp_path / "www", **{LIST: f"../thesis\n{tmp_path / 'thesis'}\n"})
    publish(tree(tmp_path / "built", index="ours"), www)
    assert (tmp_path / "thesis").read_text() == "mine"


def test_a_renamed_lessons_solutions_go_and_a_copied_page_is_named(tmp_path, monkeypatch):
    def rename(name):
        nbformat.write(read(find("1")), tmp_path / name)
        return tmp_path / name

    monkeypatch.setattr(website, "NOTEBOOKS", [rename("01_old.ipynb")])
    website.build(www := tmp_path / "www", lessons="01_old")
    (www / "backup.html").write_bytes((www / "01_old.html").read_bytes())
    monkeypatch.setattr(website, "NOTEBOOKS", [rename("01_new.ipynb")])
    with pytest.raises(ValueError, match="hold solutions: backup.html. Move"):
        website.build(www, solutions=False, lessons="01_new")
    assert (www / "01_old.html").exists() and not (www / "01_new.html").exists()
    (www / "backup.html").unlink()
    website.build(www, solutions=False, lessons="01_new")
    assert (www / "01_new.html").exists() and not (www / "01_old.html").exists()
    licences = (www / "_static/licences.txt").read_text(encoding="utf-8")
    assert "Pradyun Gedam" in licences and "the Sphinx team" in licences


def test_the_classs_deck_is_never_replaced_by_the_lecturers(tmp_path):
    for options in (["--no-solutions"], [], ["--no-solutions"]):
        command = [sys.executable, "-m", "grundy_lab.decks.slides", "3", *options]
        subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    ours, theirs = (tmp_path / f"slides/{sub}03_periodicity.html" for sub in ("", "no-solutions/"))
    assert [b"<summary>Solution" in deck.read_bytes() for deck in (ours, theirs)] == [True, False]


def test_a_deck_can_gain_its_first_solution(tmp_path):
    cells = [new_markdown_cell("# Week one")]
    for text in ("A question.", "<details><summary>Solution</summary>42</details>"):
        cells.append(new_markdown_cell(text))
        nbformat.write(new_notebook(cells=cells), source := tmp_path / "week1.ipynb")
        deck = slides.build(source, tmp_path)
    assert b"Solution</summary>42" in deck.read_bytes()


def test_the_workflow_publishes_no_solutions_unless_asked():
    yaml = pytest.importorskip("yaml")
    workflow = yaml.safe_load((ROOT / ".github/workflows/publish.yml").read_text())
    assert workflow[True]["workflow_dispatch"]["inputs"]["solutions"]["default"] is False
    assert [job.get("needs") for job in workflow["jobs"].values()] == [None]
