"""The site, opened from files in a browser with no network."""

import re
import shutil
import subprocess
import sys

import pytest

from grundy_lab.cells import has_tag
from grundy_lab.course import OURS, read
from grundy_lab.site import website
from tests.browser import PHONE, expect, follow_the_hints
from tests.sites import build_small, soup

each_notebook = pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    website.build(folder := tmp_path_factory.mktemp("site"))
    return folder


def alts(path):
    shown = [cell for cell in read(path).cells if "live" not in cell.metadata.get("tags", [])]
    return [cell.metadata.alt for cell in shown if "alt" in cell.metadata]


@each_notebook
def test_a_page_is_linked_and_described(path, site):
    page = soup(site / f"{path.stem}.html")
    assert [image["alt"] for image in page.select("article img")] == alts(path)
    assert soup(site / "index.html").select(f'.sidebar-tree a[href="{path.stem}.html"]')
    assert page.select("a.prev-page")
    for link in page.select("a[href]:not([href^='https:'], [href^='#'])"):
        assert (site / link["href"].partition("#")[0]).exists()
    shown = [cell for cell in read(path).cells if not has_tag(cell, "live")]
    folded = [cell for cell in shown if cell.source.startswith("<details>")]
    assert len(page.select("details:not(.grundy-code, .guess)")) == len(folded)
    guesses = [c for c in shown if 'class="guess"' in c.source or c.metadata.get("collapsed")]
    assert len(page.select("details.guess:not([open])")) == len(guesses)
    assert "Not tried yet" not in page.text and "Run All" not in page.text


def test_a_site_without_solutions_and_with_no_warning(tmp_path):
    command = [sys.executable, "-m", "grundy_lab.site.website", tmp_path, "--no-solutions"]
    command += ["--lessons", ",".join(path.stem for path in OURS)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    assert [word for word in done.stdout.split() if word.endswith(".html")] == [
        f"{path.stem}.html" for path in OURS
    ]
    pages = [path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html")]
    assert any("<summary>Hint" in page for page in pages)
    assert not any("<summary>Solution" in page for page in pages)
    assert not [*tmp_path.glob("_sources/*")]
    offered = sorted(tmp_path.rglob("*.ipynb"))
    assert [path.name for path in offered] == [path.name for path in OURS]
    assert not any(has_tag(cell, "solution") for path in offered for cell in read(path).cells)


def test_a_file_in_the_sites_place(tmp_path):
    (tmp_path / "taken").touch()
    command = [sys.executable, "-m", "grundy_lab.site.website", "taken", "--lessons=0"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.stderr.startswith("Cannot write the site into the folder taken")


def test_every_game_on_the_site_can_be_won_on_a_phone(site, new_page):
    page, games = new_page(**PHONE), 0
    for path in OURS:
        page.goto((site / f"{path.stem}.html").as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path.stem
        for board in page.locator("[data-game]").all():
            ending = follow_the_hints(board, press="tap")
            assert ending.endswith(("X wins.", "JOHN wins.")), (path.stem, ending)
            games += 1
    assert games == sum(c.source.count("widgets.play") for p in OURS for c in read(p).cells)


def test_every_live_figure_on_the_site_slides_on_a_phone(site, new_page):
    page = new_page(**PHONE)
    for path in OURS:
        if calls := sum(cell.source.count("widgets.live_") for cell in read(path).cells):
            page.goto((site / f"{path.stem}.html").as_uri())
            assert page.locator("[data-figure]").count() == calls, path.stem
            for figure in page.locator("[data-figure]").all():
                before = figure.get_by_role("status").inner_text()
                figure.get_by_title("+ 1").first.tap()
                expect(figure.get_by_role("status")).not_to_have_text(before)


def test_search_and_print(site, new_page):
    page = new_page()
    page.goto((site / "search.html").as_uri() + "?q=staircase")
    expect(page.locator("#search-results")).to_contain_text("Nim in disguise")
    page.set_viewport_size({"width": 700, "height": 1000})
    page.goto((site / "11_the_coin_formula.html").as_uri())
    page.emulate_media(media="print")
    assert page.locator("pre").evaluate_all("all => all.every(p => p.scrollWidth <= p.clientWidth)")


def test_printing_opens_every_fold_and_puts_them_back(site, new_page):
    page = new_page()
    page.goto((site / "04_grundy_values.html").as_uri())
    page.locator("summary", has_text="Hint").last.click()
    folds = "[...document.querySelectorAll('details')].map(fold => fold.open)"
    before = page.evaluate(folds)
    page.evaluate(f"addEventListener('beforeprint', () => window.onPaper = {folds})")
    page.pdf()
    assert all(page.evaluate("onPaper"))
    assert page.evaluate(folds) == before and sum(before) == 1


def test_the_playground_opens_live_and_says_what_needs_jupyter(site):
    page = soup(site / "playground.html")
    notice = page.select_one(".admonition")
    assert "needs Jupyter" in notice.text and "python run.py lab" in notice.text
    assert len(notice.find_all_previous(attrs={"data-figure": True})) == 3
    assert (
        not notice.find_all_previous(string=re.compile("Kernel|# edit"))
        and "Kernel" not in page.text
    )
    assert "python run.py lab" in soup(site / "index.html").text


def test_the_course_that_a_site_offers_has_only_its_notebooks_and_starts(tmp_path):
    site = build_small(tmp_path / "site", lessons=["1"], solutions=False)
    shutil.unpack_archive(site / "grundy-lab.zip", tmp_path)
    command = [sys.executable, "-m", "gamelib", "lessons", "--no-open"]
    subprocess.run(command, cwd=tmp_path / "grundy-lab", check=True, timeout=120)
    copies = sorted(tmp_path.glob("grundy-lab/my-lessons/*.ipynb"))
    assert [path.stem for path in copies] == ["01_winning_and_losing", "week 1"]
    assert b"<summary>Solution" not in copies[0].read_bytes()


def test_long_lines_and_printed_coins_can_be_seen(site, new_page):
    page = new_page(**PHONE)
    page.goto((site / "03_periodicity.html").as_uri())
    assert page.locator("pre").evaluate_all("all => all.every(p => p.scrollWidth <= p.clientWidth)")
    page.goto((site / "01_winning_and_losing.html").as_uri())
    page.emulate_media(media="print")
    expect(page.locator(".grundy-coin").first).to_be_visible()
    expect(page.locator(".grundy-controls").first).to_be_hidden()


def test_a_figure_and_the_glossary_can_be_read_on_a_phone(site, new_page):
    page = new_page(**PHONE)
    page.goto((site / "11_the_coin_formula.html").as_uri())
    figure = page.locator(".grundy-enlarges img").first
    figure.tap()
    assert figure.evaluate("image => image.width >= image.naturalWidth && image.width > 375")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    figure.tap()
    assert figure.bounding_box()["width"] < 375
    page.goto((site / "glossary.html").as_uri())
    assert page.locator("table").first.locator("td").nth(1).bounding_box()["width"] > 280


def test_on_paper_an_exams_questions_stay_whole_and_its_scheme_starts_a_page(site, new_page):
    page = new_page()
    page.goto((site / "exam.html").as_uri())
    page.emulate_media(media="print")
    breaks = page.locator("article section section").evaluate_all(
        "all => all.map(getComputedStyle).map(style => [style.breakInside, style.breakBefore])"
    )
    assert breaks == [["avoid", "auto"]] * 5 + [["auto", "page"]]
