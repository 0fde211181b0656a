"""A student's work on the site: kept in the browser, downloaded, and opened again."""

import json
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from grundy_lab.boxes import steps_in
from grundy_lab.cells import has_tag
from grundy_lab.course import ROOT, find, read
from grundy_lab.hand_ins.verdicts import read_results
from tests.browser import expect
from tests.pyodide_folder import pyodide_folder
from tests.sites import box, build_small, field, lecturers_notebook, mark, served, status

SAMPLE = ROOT / "tests/data/site_work_1.json"  # a download, renamed so that no test runs it
MEX = "def my_mex(values):\n    return min(set(range(len(values) + 1)) - set(values))"


@pytest.fixture
def page(new_page):
    yield (page := new_page())
    page.close()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build_small(tmp_path_factory.mktemp("host") / "site")


def download(page, path):
    with page.expect_download() as downloading:
        page.get_by_role("button", name="Download my work").click()
    downloading.value.save_as(path)
    return path


def open_work(page, path):
    page.get_by_label("Open my work").set_input_files(path)
    return page.locator(".grundy-work")


def count(page, lesson):
    return page.locator(f'.sidebar-tree a[href="{lesson}.html"] .grundy-count')


def test_a_download_is_read_by_progress_runs_in_jupyter_and_opens_elsewhere(
    tmp_path, page, new_page
):
    with served(build_small(tmp_path / "site", python=pyodide_folder())) as site:
        page.goto(f"{site}04_grundy_values.html")
        mark(page, "mex", MEX)  # the student has deleted the call of check
        mark(page, "level_moves", 'print("✓ Right.")\ndef level_moves(m, n:')
        mark(page, "grundy_by_hand", "9 9 9")
        field(page, "level_8_12").fill('not "checked"')
        page.goto(f"{site}week 1.html")
        mark(page, "who", "zebedee")
        mark(page, "triple", 'def triple(n):\n    return 3 * n\ncheck("legs", 1, expected=2)')
        page.goto(f"{site}practice.html")
        mark(page, "practice_mex", "99")  # for the sample seed
        page.get_by_label("Your seed").fill("Zoë")
        page.keyboard.press("Enter")
        expect(page.locator("[data-seed]")).to_contain_text("your seed, “Zoë”", timeout=120_000)
        take = next(n for n in range(1, 10) if mark(page, "practice_take", str(n)) == "✓ Right.")
        question = box(page, "practice_take").locator(".grundy-question").inner_text()
        file = download(page, tmp_path / "work.ipynb")

        elsewhere = new_page()
        elsewhere.goto(f"{site}practice.html")
        open_work(elsewhere, file)
        expect(box(elsewhere, "practice_take")).to_contain_text(question)
        expect(field(elsewhere, "practice_take")).to_have_value(str(take))
        expect(status(elsewhere, "practice_take")).to_have_text("✓ Right.")
        assert download(elsewhere, tmp_path / "again.ipynb").read_bytes() == file.read_bytes()
        elsewhere.close()

    sheet = read_results(file.read_bytes())
    tried = {name: state for name, state in sheet.statuses.items() if state != "untried"}
    right = dict.fromkeys(["mex", "who", "triple", "practice_take"], "right")
    assert tried == right | dict.fromkeys(
        ["level_moves", "grundy_by_hand", "practice_mex"], "wrong"
    )
    ours = [c for name in ("4", "practice") for c in read(find(name)).cells]
    assert len(sheet.statuses) == 4 + sum(has_tag(cell, "exercise") for cell in ours)
    assert (sheet.seeds, sheet.unclear) == (["your name", "Zoë"], [])

    nbformat.validate(notebook := read(file))
    NotebookClient(notebook, timeout=120).execute()
    rerun = read_results(nbformat.writes(notebook).encode()).statuses
    assert {name for name in rerun if rerun[name] == "right"} == set(right)


@pytest.mark.parametrize("kept_in", ["a download", "the browser"])
@pytest.mark.parametrize("version", [1, 2])
def test_work_in_each_format_opens_with_its_verdicts(version, kept_in, folder, page):
    sample = SAMPLE.with_stem(f"site_work_{version}")
    page.goto((folder / "04_grundy_values.html").as_uri())
    if kept_in == "a download":
        open_work(page, sample)
    else:
        work = json.loads(sample.read_bytes())["metadata"]["grundy_lab_work"]
        start = f"grundy-lab {work.pop('format')} {folder.as_uri().removeprefix('file://')}/"
        stored = {
            f"{start} {k} {name}": json.dumps(work[k][name]) for k in work for name in work[k]
        }
        stored[f"{start} answers two_heaps"] = '{"answer": 5'  # damaged, and harmless to the rest
        page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        page.reload()
    expect(field(page, "mex")).to_have_value(MEX)
    expect(status(page, "mex")).to_contain_text("✓ Right")
    expect(status(page, "grundy_by_hand")).to_contain_text("✗ Not yet")
    expect(field(page, "level_8_12")).to_have_value('not "checked"')
    field(page, "level_8_12").fill("newer")
    page.reload()
    expect(field(page, "level_8_12")).to_have_value("newer")
    page.goto((folder / "practice.html").as_uri())
    expect(page.get_by_label("Your seed")).to_have_value("Zoë")
    expect(status(page, "practice_take")).to_have_text("✓ Right.")
    page.get_by_role("button", name="Back to “your name”").click()
    expect(status(page, "practice_mex")).to_contain_text("To have the value 99")
    found = read_results(sample.read_bytes())
    assert (found.seeds[-1], found.statuses["mex"]) == ("Zoë", "right")


def test_each_seed_keeps_its_own_answers(tmp_path, page):
    def draw(seed, shown):
        page.get_by_label("Your seed").fill(seed)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Your seed")).to_have_value(shown, timeout=120_000)
        expect(page.locator("[data-seed]")).to_contain_text(f"seed, “{shown}”", timeout=120_000)

    with served(build_small(tmp_path / "site", ["practice"], python=pyodide_folder())) as site:
        page.goto(f"{site}practice.html")
        open_work(page, SAMPLE)
        expect(page.locator(".grundy-work")).not_to_contain_text("not yet in a download")
        draw("Bo", "Bo")
        expect(field(page, "practice_take")).to_have_value("")
        assert mark(page, "practice_take", "77").startswith("✗")
        expect(page.locator(".grundy-work")).to_contain_text("1 answer is not yet in a download")
        found = read_results(download(page, tmp_path / "work.ipynb").read_bytes())
        expect(page.locator(".grundy-work")).not_to_contain_text("not yet in a download")
        assert (found.statuses["practice_take"], found.seeds[1:]) == ("right", ["Bo", "Zoë"])
        draw("ZOË", "Zoë")
        expect(status(page, "practice_take")).to_have_text("✓ Right.")


def test_opening_never_replaces_a_right_answer_with_a_draft(folder, page, tmp_path):
    older = read(SAMPLE)
    older.metadata.grundy_lab_work.answers.mex = {"answer": "a draft"}
    nbformat.write(older, file := tmp_path / "older.ipynb")
    page.goto((folder / "04_grundy_values.html").as_uri())
    page.on("dialog", lambda dialog: dialog.accept())
    expect(open_work(page, SAMPLE)).to_contain_text("Your work is open")
    field(page, "level_8_12").fill("mine")
    expect(open_work(page, file)).to_contain_text("Replaced")
    expect(status(page, "mex")).to_contain_text("✓ Right")


def test_the_browser_is_asked_to_keep_the_work(folder, page):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto((folder / "00_start_here.html").as_uri())
    field(page, "grid_4_by_7").fill("john")
    assert page.evaluate("window.asked")


def test_opening_asks_before_it_replaces_a_different_answer(folder, page):
    page.goto((folder / "04_grundy_values.html").as_uri())
    field(page, "mex").fill("mine")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    expect(open_work(page, SAMPLE)).to_contain_text("Left as they were here:")
    assert "4. Grundy values: exercise 2 (" in asked[0]
    expect(field(page, "mex")).to_have_value("mine")
    expect(field(page, "grundy_by_hand")).to_have_value("9 9 9")
    page.once("dialog", lambda dialog: dialog.accept())
    open_work(page, SAMPLE)
    expect(field(page, "mex")).to_have_value(MEX)


def test_an_answer_edited_in_jupyter_comes_back_without_its_verdict(folder, page, tmp_path):
    notebook = read(SAMPLE)
    for cell in notebook.cells:
        cell.source = cell.source.replace("(9, 9, 9)", "[1, 2]").replace("min(set", "max(set")
    nbformat.write(notebook, edited := tmp_path / "edited.ipynb")
    page.goto((folder / "04_grundy_values.html").as_uri())
    open_work(page, edited)
    expect(field(page, "grundy_by_hand")).to_have_value("[1, 2]")
    expect(field(page, "mex")).to_have_value(MEX.replace("min", "max"))
    expect(status(page, "mex")).to_be_empty()


def test_a_file_that_is_not_saved_work_is_refused_with_the_reason(folder, page, tmp_path):
    page.goto((folder / "index.html").as_uri())
    sample = SAMPLE.read_text(encoding="utf-8")
    for text, reason in [
        (sample[:99], "it is not a notebook"),
        (find("0").read_text(encoding="utf-8"), "it was not made by"),
        (sample.replace('"format": 1', '"format": 3'), "it comes from a newer version"),
        (sample.replace('"answer": "9 9 9"', '"answer": 9'), "it is damaged"),
    ]:
        (file := tmp_path / "file.ipynb").write_text(text, encoding="utf-8")
        expect(open_work(page, file)).to_contain_text(f"file.ipynb was not opened: {reason}")
    assert page.evaluate("localStorage.length") <= 1  # the theme's own


def test_two_tabs_share_their_work(folder, page):
    with served(folder) as site:
        page.goto(f"{site}04_grundy_values.html")
        with page.expect_popup() as opening:
            page.evaluate("void open(location.href)")
        field(other := opening.value, "mex").fill("there")
        field(page, "level_8_12").fill("here")
        for tab in (page, other):
            expect(field(tab, "mex")).to_have_value("there")
            expect(field(tab, "level_8_12")).to_have_value("here")


def test_two_sites_keep_their_work_apart(folder, page):
    shutil.copytree(folder, folder.with_name("other"))
    with served(folder.parent) as host:
        for place in (host, f"{folder.parent.as_uri()}/"):
            page.goto(f"{place}site/week 1.html")
            field(page, "legs").fill("4")
            page.goto(f"{place}other/week 1.html")
            expect(field(page, "legs")).to_have_value("")
            page.goto(f"{place}site/week 1.html")
            expect(field(page, "legs")).to_have_value("4")


def test_work_outlives_a_rebuild_but_a_verdict_goes_with_its_question(tmp_path, page):
    folder = build_small(tmp_path / "site", lessons=["0"])
    page.goto((folder / "week 1.html").as_uri())
    work = read(SAMPLE)  # as if the student had answered on this site
    for cell in steps_in(lecturers_notebook(), "week 1"):
        if cell.get("name") in ("who", "triple"):
            work.metadata.grundy_lab_work.answers[cell["name"]].checked.asked = cell["version"]
    nbformat.write(work, file := tmp_path / "work.ipynb")
    open_work(page, file)
    expect(status(page, "who")).to_have_text("✓ Right.")

    own = lecturers_notebook()
    own.cells[5].source = 'check("who", ..., expected="florence")'
    del own.cells[2:4]
    build_small(folder, lessons=["0", "4"], own=own)
    page.reload()
    expect(field(page, "who")).to_have_value("zebedee")
    expect(status(page, "who")).to_be_empty()
    expect(status(page, "triple")).to_contain_text("✓ Right")
    expect(count(page, "04_grundy_values")).to_contain_text("1/")


def test_answers_to_pages_that_a_site_lacks_stay_in_the_download(folder, page, tmp_path):
    bare = build_small(
        tmp_path / "site",
        lessons=["0"],
        own=nbformat.v4.new_notebook(cells=lecturers_notebook().cells[:2]),
    )
    page.goto((bare / "index.html").as_uri())
    expect(open_work(page, SAMPLE)).to_contain_text("Your work is open")
    sheet = read_results((file := download(page, tmp_path / "work.ipynb")).read_bytes())
    tried = {name: state for name, state in sheet.statuses.items() if state != "untried"}
    right = dict.fromkeys(["mex", "who", "triple", "practice_take"], "right")
    assert tried == right | {"level_moves": "wrong", "grundy_by_hand": "wrong"}
    assert (sheet.seeds, sheet.unclear) == (["Zoë"], [])
    nbformat.validate(notebook := read(file))
    assert any(MEX in cell.source for cell in notebook.cells)
    NotebookClient(notebook, timeout=120).execute()  # Run All gets to the end

    page.goto((folder / "04_grundy_values.html").as_uri())
    open_work(page, file)
    expect(field(page, "grundy_by_hand")).to_have_value("9 9 9")
    expect(status(page, "mex")).to_contain_text("✓ Right")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_a_browser_that_will_not_store_says_so_and_still_downloads(
    fault, folder, new_page, tmp_path
):
    page = new_page(scripts_are_ours=False)  # the theme's own script fails here
    page.add_init_script(fault)
    page.goto((folder / "week 1.html").as_uri())
    field(page, "legs").fill("42")
    expect(box(page, "legs")).to_contain_text("This browser will not store your work")
    assert 'check("legs", "42",' in str(read(download(page, tmp_path / "work.ipynb")).cells)
    page.close()
