"""A lecturer's site: their own notebook and formulas, and only the lessons taught so far."""

import re
import shutil
from base64 import b64encode
from pathlib import Path
from unittest.mock import patch

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from grundy_lab import course, weeks
from grundy_lab.course import LESSONS, OURS, ROOT
from grundy_lab.site import website
from tests.browser import expect
from tests.sites import field, soup

NOTES = r"""### Sums

`$HOME$` is code. It costs \\$5 or \\$10. We have $g(n) \oplus g(m) < 4$, and

$$\frac{a}{b}$$

$T[n](k)$ has a stray note.[^1] <img src="b.png" width="30"> ![titled](b.png "A map")

![pasted](attachment:a.png) See [lesson 9](09_splitting_heaps.ipynb),
[`mex`](./01_winning_and_losing.ipynb#Summary)
and [below](#Sums), but not `games[i](x)`.

---"""


@pytest.fixture(scope="module")
def publish(tmp_path_factory):
    home = tmp_path_factory.mktemp("term")
    picture = {"a.png": {"image/png": b64encode((ROOT / "docs/map.png").read_bytes()).decode()}}
    shutil.copy(ROOT / "docs/map.png", home / "b.png")
    cells = [new_code_cell("1 + 1"), new_markdown_cell(NOTES, attachments=picture)]
    nbformat.write(new_notebook(cells=cells), notes := home / "09_my notes.ipynb")

    def publish(lessons):
        with patch.object(website, "NOTEBOOKS", [*OURS, notes]):
            website.build(home / "www", lessons=lessons)
        return home / "www"

    return publish


def test_withdrawn_lessons_go_and_a_students_answers_stay(publish, new_page):
    page, www = new_page(), publish("0-1,11,09_my notes")
    page.goto((www / "00_start_here.html").as_uri())
    field(page, "grid_4_by_7").fill("john")
    assert (www / "appendix_the_last_case.html").exists()

    publish("1, 09_my notes.ipynb")
    built = {"01_winning_and_losing", "09_my notes", "practice", "playground", "glossary"}
    assert {path.stem for path in www.rglob("*.ipynb")} == built
    assert {path.stem for path in www.glob("*.html")} == built | {"index", "search"}
    for path in www.glob("*.html"):
        for link in soup(path).select("a[href]:not([href^='https:'], [href^='#'])"):
            assert (www / link["href"].partition("#")[0].replace("%20", " ")).exists()
    for index in ("searchindex.js", "_static/site.js"):
        assert "11_the_coin_formula" not in (www / index).read_text(encoding="utf-8")
    terms = soup(www / "glossary.html").text
    assert "The loss test" in terms and "Guy–Smith" not in terms
    front = soup(www / "index.html").text
    assert "Start with 1. Winning and losing" in front and "tour" not in front

    page.goto((publish("0-2") / "00_start_here.html").as_uri())
    expect(field(page, "grid_4_by_7")).to_have_value("john")


def test_a_lecturers_own_notebook_gets_a_page_with_mathematics(publish):
    page = soup(publish("1, 09_my notes.ipynb") / "09_my notes.html")
    assert page.select_one("article h1").text.startswith("09 my notes")
    assert [formula.text for formula in page.select("article math")] == [
        "g(n)⊕g(m)<4",
        "ab",
        "T[n](k)",
    ]
    assert page.select("math[display=block] mfrac")
    assert all(text in page.text for text in ("$5 or $10", "$HOME$", "games[i](x)", "lesson 9"))
    assert [link.text for link in page.select("article section p a")] == ["mex", "below"]
    sources = [image["src"] for image in page.select("article img")]
    assert [source.startswith(("data:image/png", "_images/")) for source in sources] == [True] * 3
    assert not re.search("(?i)mathjax", str(page.select("script[src]")))


def test_a_lecturers_notebooks_are_not_mistaken_for_ours(monkeypatch, tmp_path):
    own = [tmp_path / f"{stem}.ipynb" for stem in ("03_extra", "week1.2", "05_sums_and_xor-Copy1")]
    monkeypatch.setattr(course, "NOTEBOOKS", [*own, *OURS])
    assert [course.find(name) for name in ("3", "week1.2")] == [LESSONS[3], own[1]]


def chosen(typed):
    drafts = ("05_sums_and_xor_old", "exam_draft", "Untitled", "week 1")
    return {
        path.stem for path in weeks.chosen([*OURS, *(Path(f"{d}.ipynb") for d in drafts)], typed)
    }


def test_only_what_is_named_is_published():
    always = {"practice", "playground", "glossary"}
    assert chosen("0-1") == always | {"00_start_here", "01_winning_and_losing"}
    assert chosen("week 1.ipynb,03_periodicity,") == always | {"week 1", "03_periodicity"}
    assert chosen("0-2,7") == chosen(" 07, 0 – 2 ") == chosen("0 1 2 7")
    assert chosen("0-13,exam,tour") - chosen("0-13") == {"exam", "tour"}
    assert chosen("0-13") - chosen("0-12") == {"13_nim_in_disguise", "problems"}
    assert chosen("11") == always | {"11_the_coin_formula", "appendix_the_last_case"}
    assert chosen(None) == {path.stem for path in OURS}
    for bad in ("", "6-2", "14", "three", "1-"):
        with pytest.raises(ValueError, match="from 0 to 13"):
            chosen(bad)
