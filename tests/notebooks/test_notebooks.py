"""The stored course: complete, linked, described, and guarded by checks that can fail."""

import re
import shutil
import subprocess
import sys
from itertools import pairwise

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from grundy_lab.course import IN_ORDER, OURS, ROOT, find, read
from grundy_lab.refresh import refreshed
from tests.reader import LESSONS

each_notebook = pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)


@each_notebook
def test_stored_in_order_with_nothing_exempt_or_left_over(path):
    notebook, text = read(path), path.read_text(encoding="utf-8")
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert not re.search(
        r"(?i)nbval|raises-exception|widget-(view|state)|sys\.path|pip install", text
    )
    assert not re.search(r'"stderr"|"output_type": "error"|site-packages', text)
    assert all(cell.metadata.slideshow.slide_type for cell in notebook.cells)


@each_notebook
def test_every_figure_has_alt_text(path):
    outputs = [(c, o) for c in read(path).cells for o in c.get("outputs", [])]
    figures = [(cell, output) for cell, output in outputs if "image/png" in output.get("data", {})]
    assert figures or path.stem in ("exam", "glossary", "practice", "problems")
    for cell, output in figures:
        assert output.metadata["image/png"]["alt"] == cell.metadata.alt
        assert len(cell.metadata.alt.split()) >= 8


@pytest.mark.parametrize(
    "path", [*OURS, ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda path: path.stem
)
def test_links_resolve(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ipynb":
        text = "\n".join(cell.source for cell in read(path).cells if cell.cell_type == "markdown")
    for link in re.findall(r"\]\((?!https:)([^)#]+)", text):
        assert (path.parent / link).exists(), link


def test_the_map_and_the_readme_list_every_lesson_and_each_leads_to_the_next():
    for before, after in pairwise([*map(find, IN_ORDER), LESSONS[8]]):
        (summary,) = (c.source for c in read(before).cells if c.source.startswith("## Summary"))
        assert f"({after.name})" in summary.splitlines()[-1]
        assert "\nTo read more: " in summary and "In textbooks" in summary
    for path in OURS[1:]:
        assert f"({path.name})" in OURS[0].read_text(encoding="utf-8")
        assert f"(notebooks/{path.name})" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_refreshing_twice_gives_the_same_bytes(tmp_path):
    copy = tmp_path / "copy.ipynb"
    copy.write_text(once := nbformat.writes(refreshed(OURS[0])), encoding="utf-8")
    assert nbformat.writes(refreshed(copy)) == once


def test_the_notebook_run_fails_when_it_should(tmp_path):
    swallow = "import time\ntry:\n    time.sleep(600)\nexcept KeyboardInterrupt:\n    pass"
    two = [new_output("stream", name="stdout", text="2\n")]
    cells = {
        "right": new_code_cell("print(1 + 1)", execution_count=1, outputs=two),
        "stale": new_code_cell("print(1 + 2)", execution_count=1, outputs=two),
        "unrun": new_code_cell("print(1 + 1)"),
        "slow": new_code_cell(swallow, execution_count=1),
    }
    for name, cell in cells.items():
        nbformat.write(new_notebook(cells=[cell]), tmp_path / f"{name}.ipynb")
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    said = ""
    for options in ([".", "--ignore=slow.ipynb"], ["slow.ipynb", "--nbval-cell-timeout=2"]):
        command = [sys.executable, "-m", "pytest", *options]
        said += subprocess.run(
            command, cwd=tmp_path, capture_output=True, timeout=600
        ).stdout.decode()
    assert set(re.findall(r"FAILED (\w+)", said)) == {"stale", "unrun", "slow"}, said
