"""A real JupyterLab, started by our launcher on localhost and driven in Chromium."""

import json
import re

import nbformat
import pytest

from grundy_lab import editions
from grundy_lab.refresh import METADATA
from tests.browser import CHROMIUM, expect
from tests.server import jupyterlab, wait_for

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Give the server's address, its token and the student's folder."""
    home = tmp_path_factory.mktemp("lab")
    with jupyterlab(home, home / "my lessons") as server:
        yield *server, home / "my lessons"


@pytest.fixture
def page(new_page):
    yield (page := new_page(scripts_are_ours=False))
    page.close()


def command(page, name):
    page.evaluate("name => window.jupyterapp.commands.execute(name).then(() => null)", name)


def kernel_is_idle(page):
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")


def cell(page, text):
    """Scroll to the code cell that holds `text`: JupyterLab draws only the cells in view."""
    page.evaluate(
        """async text => {
            const book = window.jupyterapp.shell.currentWidget.content;
            const index = book.widgets.findIndex(
                c => c.model.type === "code" && c.model.sharedModel.getSource().includes(text));
            book.activeCellIndex = index;
            await book.scrollToItem(index, "start");
        }""",
        text,
    )
    return page.locator(".jp-CodeCell:visible", has_text=text).first


def test_a_first_visit_has_no_pop_up_and_one_click_opens_the_tour(lab, page):
    address, token, _ = lab
    page.goto(f"{address}/lab/workspaces/first/tree/00_start_here.ipynb?token={token}")
    kernel_is_idle(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    page.get_by_role("link", name="the tour").click()
    expect(page.locator(".jp-Notebook:visible h1")).to_contain_text("The tour")


def test_play_answer_save_and_reopen(lab, page):
    address, token, folder = lab
    page.goto(f"{address}/?token={token}")
    expect(page.locator(".jp-Notebook h1")).to_contain_text("0. Start here")
    kernel_is_idle(page)
    expect(cell(page, "play_grid").locator("img")).to_be_visible()
    command(page, "notebook:run-all-cells")

    game = cell(page, "play_grid")
    game.get_by_title("(2, 1)").click()
    expect(game).to_contain_text("JOHN played (2, 1). ARYA played (4, 1).")
    count_cells = "window.jupyterapp.shell.currentWidget.content.widgets.length"
    cells = page.evaluate(count_cells)
    for key in "ddxba":
        page.keyboard.press(key)
    assert page.evaluate(count_cells) == cells
    game.get_by_role("button", name="Undo").click()
    expect(game).not_to_contain_text("played")

    # From here on by keyboard alone. JOHN keeps to the first legal square, after one slip.
    page.keyboard.press("ArrowRight")
    for _ in range(12):  # more than enough: a key pressed after the end must not wipe the result
        page.keyboard.press("Space")
    expect(game).to_contain_text("JOHN cannot move: ARYA wins.")

    for answer, verdict in (("ARYA", "minus ones"), ("JOHN", "✓ Right.")):
        exercise = cell(page, "grid_4_by_7")
        exercise.locator(".cm-content").fill(f'check("grid_4_by_7", "{answer}")')
        page.keyboard.press("ControlOrMeta+Enter")
        expect(exercise).to_contain_text(verdict)

    game = cell(page, "play_grid")
    game.get_by_role("button", name="Restart").click()
    game.get_by_title("(2, 1)").click()
    page.keyboard.press("ControlOrMeta+s")
    lesson = folder / "00_start_here.ipynb"
    wait_for(lambda: "✓ Right.".encode() in lesson.read_bytes())
    assert b"widget-view" not in lesson.read_bytes()
    context = "window.jupyterapp.shell.currentWidget.sessionContext"
    page.evaluate(f"{context}.restartKernel()")
    page.evaluate(f"{context}.session.kernel.requestKernelInfo().then(() => null)")
    game = cell(page, "play_grid")
    game.get_by_role("button", name="Restart").click()
    game.get_by_title("(1, 2)").click()
    expect(game).to_contain_text("JOHN played (1, 2).")
    command(page, "notebook:shutdown-kernel")
    page.reload()
    expect(page.locator(".jp-Notebook h1")).to_contain_text("0. Start here")
    expect(cell(page, "play_grid").locator("img")).to_be_visible()
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Error")
    expect(cell(page, "grid_4_by_7")).to_contain_text("✓ Right.")
    printed = (folder.parent / "server.log").read_text(encoding="utf-8")
    assert not re.search(r"(?i)error|warning|traceback|fail|could not|\[[WE] ", printed), printed


def test_a_live_figure_keeps_its_keys_and_needs_no_kernel(lab, page):
    address, token, folder = lab
    sources = ["from gamelib import widgets\nwidgets.live_fold(3, 4, width=5)", "6 * 7"]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    path = folder / "fold.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), path)
    page.goto(f"{address}/lab/workspaces/fold/tree/{path.name}?token={token}")
    kernel_is_idle(page)
    command(page, "notebook:run-cell")
    fold = page.locator("[data-figure]")
    width, takes = fold.get_by_role("slider", name="width"), fold.get_by_label("takes")
    for control in (width, fold.get_by_title("width + 1"), fold.get_by_label("Cells")):
        for key in "ddxabm":
            control.press(key)
        expect(control).to_be_focused()
    width.press("ArrowUp")
    width.press("ArrowRight")
    expect(fold).to_contain_text("folded at 7: the columns lock from heap 0")
    takes.press("End")
    takes.press_sequentially("0")
    expect(fold).to_contain_text("Takes 1, 3, 40 folded")
    takes.press("ControlOrMeta+z")
    expect(fold).to_contain_text("Takes 1, 3, 4 folded at 7")

    takes.press("ControlOrMeta+s")
    wait_for(lambda: b"grundy-lab.figure" in path.read_bytes())
    assert [cell.source for cell in nbformat.read(path, 4).cells] == sources
    assert b"widget-view" not in path.read_bytes()
    width.press("Shift+Enter")
    expect(fold).to_contain_text("folded at 5")  # the cell has run again
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    width.press("ArrowRight")
    expect(fold).to_contain_text("folded at 6")


def test_running_and_saving_a_lesson_is_no_change(lab, page):
    address, token, folder = lab
    path = folder / "01_winning_and_losing.ipynb"
    before = path.read_bytes()
    page.goto(f"{address}/lab/workspaces/saving/tree/{path.name}?token={token}")
    expect(page.locator(".jp-Notebook h1")).to_contain_text("1. Winning")
    kernel_is_idle(page)
    for name in ("run-all-cells", "select-last-run-cell", "run-cell-and-select-next"):
        command(page, f"notebook:{name}")
    command(page, "docmanager:save")
    assert path.read_bytes() != before
    assert editions.fingerprint(editions.read(path)) == editions.fingerprint(json.loads(before))


def test_a_progress_bar_leaves_nothing_behind(lab, page):
    address, token, folder = lab
    source = """import os, time
os.environ.pop("TQDM_DISABLE", None)
from gamelib.guards.progress_bar import progress_bar
with progress_bar("games", 100) as report:
    while not os.path.exists("seen"):
        report(50)
        time.sleep(0.1)"""
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source)], metadata=METADATA
    )
    nbformat.write(notebook, folder / "bar.ipynb")
    page.goto(f"{address}/lab/workspaces/bar/tree/bar.ipynb?token={token}")
    kernel_is_idle(page)
    page.locator(".jp-CodeCell .cm-content").press("ControlOrMeta+Enter")
    output = page.locator(".jp-Cell-outputArea")
    expect(output).to_contain_text("games/s")
    (folder / "seen").touch()
    expect(output).to_have_text("")
    expect(output.locator("[data-mime-type]:visible")).to_have_count(0)
