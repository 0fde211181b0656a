"""The decks, ours and a lecturer's own, opened from files in a browser with no network."""

import re
from base64 import b64encode
from io import BytesIO

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from grundy_lab.cells import has_tag
from grundy_lab.course import OURS, ROOT, find, read
from grundy_lab.decks import slides
from tests.browser import expect, follow_the_hints
from tests.sites import lecturers_notebook

MEASURE = """() => Reveal.getSlides().flatMap((slide, i) => {
    const page = slide.firstElementChild, faults = [];
    if (page.scrollHeight > page.clientHeight || page.scrollWidth > page.clientWidth)
        faults.push([i, "overflows"]);
    if (!page.querySelector(":scope > :not(.heading)")) faults.push([i, "only a heading"]);
    if (page.querySelector("details:not([open])")) faults.push([i, "a closed fold"]);
    for (const formula of page.querySelectorAll("p > code, li > code, .formula"))
        if (new Set([...formula.getClientRects()].map(box => box.top)).size > 1)
            faults.push([i, formula.textContent]);
    const texts = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const parent = texts.currentNode.parentElement;
        const size = parseFloat(getComputedStyle(parent).fontSize) * parent.currentCSSZoom;
        if (size < 20 && !parent.closest("math")) faults.push([i, texts.currentNode.data]);
    }
    return faults;
})"""
# What the class sees after each key: the words, and the alt text of each picture.
WALK = """() => {
    const views = [];
    for (let more = true; more; Reveal.next()) {
        const slide = Reveal.getCurrentSlide();
        const pictures = [...slide.querySelectorAll("img")].filter(
            picture => picture.checkVisibility({visibilityProperty: true}));
        views.push([slide.innerText, ...pictures.map(picture => picture.alt)].join(" "));
        more = !Reveal.isLastSlide() || Reveal.availableFragments().next;
    }
    return views;
}"""


@pytest.fixture
def open_deck(new_page, tmp_path):
    """Open the deck of a stored notebook, or of a list of cells."""
    page = new_page(viewport={"width": 1280, "height": 720})

    def open_deck(source):
        if isinstance(source, list):
            nbformat.write(new_notebook(cells=source), source := tmp_path / "week_1.ipynb")
        page.goto(slides.build(source, tmp_path).as_uri())
        page.wait_for_selector(".reveal.ready")
        return page

    yield open_deck
    page.close()


def text(source, slide_type=None):
    metadata = {"slideshow": {"slide_type": slide_type}} if slide_type else {}
    return new_markdown_cell(source, metadata=metadata)


def drawing(alt, *sizes):
    outputs = []
    for size in sizes:
        Image.new("RGB", size).save(png := BytesIO(), "png")
        outputs.append(
            new_output("display_data", {"image/png": b64encode(png.getvalue()).decode()})
        )
    return new_code_cell("draw()", outputs=outputs, metadata={"alt": alt})


def first(views, words):
    return next(number for number, view in enumerate(views) if words in view)


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_every_slide_fits_in_large_type_and_has_something_to_show(path, open_deck):
    page = open_deck(path)
    assert page.evaluate(MEASURE) == []
    assert "Not tried yet" not in page.content()


def test_a_notebook_with_no_title_or_slide_types_breaks_at_its_headings(open_deck):
    cells = [text("## One\n\nalpha\n\n## Two"), text("### Three"), new_code_cell("# beta\nx = 1")]
    views = open_deck(cells).evaluate(WALK)
    assert [view.split() for view in views] == [
        ["week", "1", "One", "alpha"],
        ["Two", "Three", "#", "beta", "x", "=", "1"],
    ]


def test_a_picture_fits_at_the_size_that_it_asks_for_and_text_keeps_its_size(open_deck):
    retina = drawing("retina", (2400, 800))
    retina.outputs[0].metadata["image/png"] = {"width": 300, "height": 100}
    large = f"data:image/png;base64,{drawing('', (3000, 2000)).outputs[0].data['image/png']}"
    cells = [
        text(f"## One\n\nWords\n![pasted]({large})"),
        text(f'## Two\n\n<img alt="narrow" width="200" src="{large}">'),
        text(f"## Three\n\n- words ![listed]({large})"),
        text("## Four"),
        retina,
    ]
    page = open_deck(cells)
    assert page.evaluate(MEASURE) == []
    widths = dict(page.evaluate("[...document.images].map(i => [i.alt, i.offsetWidth])"))
    assert widths["pasted"] > 600 and widths["narrow"] == 200 and widths["retina"] <= 1.8 * 300


def test_a_lecturers_answers_are_nowhere_in_the_deck(open_deck):
    page = open_deck(lecturers_notebook().cells)
    shown = page.locator(".slides").text_content()
    assert "def triple(n):" in shown
    assert not re.findall(r"7171|zebedee|5151|51 //|9 \* n|8642|1717|expected|check\(", shown)


def test_dollars_are_mathematics_but_prices_and_code_are_not(open_deck):
    source = (
        "$g(n) \\oplus 1$ costs \\$5 or \\$10.\n\n`$x$`\n\n$$\\frac{a}{b}$$\n\nSo $$c^2$$ it is."
    )
    page = open_deck([text(source)])
    assert page.locator("math").all_text_contents() == ["g(n)⊕1", "ab", "c2"]
    assert page.locator("math[display=block]").count() == 2
    expect(page.locator(".slides")).to_contain_text("costs $5 or $10.")
    expect(page.locator("code")).to_have_text("$x$")
    assert page.evaluate(MEASURE) == []


@pytest.mark.parametrize("length", [30, 100])
def test_a_long_cell_is_divided_and_loses_no_line(length, open_deck):
    lines = [f"x{n} = {n}" for n in range(length)]
    page = open_deck([text("# Long"), new_code_cell("\n".join(lines))])
    assert page.evaluate(MEASURE) == []
    assert re.findall(r"x\d+ = \d+", " ".join(page.evaluate(WALK))) == lines


def test_text_stays_with_its_own_figures(open_deck):
    cells = [text("# Figures\n\nA pair."), drawing("twins", (600, 450), (600, 450))]
    page = open_deck([*cells, text("One more."), drawing("single", (600, 450))])
    assert page.evaluate(MEASURE) == []
    assert [view.split() for view in page.evaluate(WALK)] == [
        ["Figures", "A", "pair.", "twins", "twins"],
        ["One", "more.", "single"],
    ]


def test_text_that_overflows_keeps_the_output_that_it_is_about(open_deck):
    listing = new_code_cell("x = 1\n" * 15, outputs=[new_output("stream", text="printed\n" * 6)])
    views = open_deck([text("## Run"), listing, text("So. " * 90)]).evaluate(WALK)
    assert len(views) == 2 and "printed" in views[first(views, "So.")]


def test_code_that_draws_is_shown_only_if_it_is_tagged(open_deck):
    cell = drawing("it", (400, 300))
    assert "draw()" not in open_deck([cell]).evaluate(WALK)[0]
    cell.metadata.tags = ["show-code"]
    assert "draw()" in open_deck([cell]).evaluate(WALK)[0]


@pytest.mark.parametrize("size", [(1000, 500), (500, 500), (3000, 1500), (900, 150)])
def test_a_figure_uses_the_room(size, open_deck):
    page = open_deck([text("## Look\n\nAt this."), drawing("it", size)])
    box = page.locator("img").bounding_box()
    assert box["width"] > 1150 or box["height"] > 440
    assert box["width"] / box["height"] == pytest.approx(size[0] / size[1], rel=0.01)


@pytest.mark.parametrize("before, after", [(0, 0), (8, 0), (13, 2), (20, 0), (2, 20)])
def test_an_answer_and_all_after_it_wait_for_one_key(before, after, open_deck):
    cells = [
        text("## Ask\n\n" + "Setting.\n\n" * before + "Who wins?"),
        text("ARYA does." + "\n\nMore." * after, "fragment"),
        new_code_cell("solve()", outputs=[new_output("stream", text="printed")]),
        drawing("pictured", (400, 300)),
    ]
    views = open_deck(cells).evaluate(WALK)
    asked = first(views, "Who wins?")
    assert first(views, "ARYA") == asked + 1
    assert first(views, "printed") > asked and first(views, "pictured") > asked
    assert len(views) == 2 or before or after


ASKED = {  # the plans' questions, each with words from its answer
    "1": {"label heaps 6, 7 and 8": "Arrows from heap 8", "multiples of 5?": "heap 2 is a loss"},
    "2": {"Now try 100,000": "RecursionError", "heap 2: True": "wrong[-1]"},
    "3": {
        "Slide the width": "lock at width 7",
        "What is heap 30?": "take all 30",
        "What must heap 11 be?": "must copy heap 4",
    },
    "4": {
        "Who wins heaps (1, 4)?": "Two Ws make",
        "Which rows are the same?": "Heaps 0 and 2 behave alike",
        "Can you get it": "smallest number missing",
        "then raises a value?": "lower it again",
        "Would the plan still work?": "really a loss",
    },
    "5": {"3 5 6": "first plus the second", "must also make that heap": "Only heap 12"},
    "6": {"Now check your guess against": "Six framed"},
    "8": {"So the proof fails": "(8, 8)"},
    "13": {"losses with three stairs": "Stair 2 can hold anything"},
}


@pytest.mark.parametrize("lesson", ASKED)
def test_the_answer_to_a_plans_question_comes_on_the_next_key(lesson, open_deck):
    views = open_deck(find(lesson)).evaluate(WALK)
    for question, answer in ASKED[lesson].items():
        assert first(views, answer) == first(views, question) + 1, question


def test_the_plans_name_sections_as_they_are_headed():
    plans = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| \d+–\d+ \| (?:(\d+), )?(.*?) \|", plans)
    assert len(rows) == len(re.findall(r"(?m)^\| \d+–", plans)) > 0
    for lesson, sections in rows:
        text = "\n".join(cell.source for cell in read(find(lesson or "tour")).cells)
        headings = re.findall(r"(?m)^##+ (.*)", text)
        places = [headings.index(name) for name in re.findall(r"\*(.*?)\*", sections)]
        assert places == sorted(places)


def test_a_hint_and_a_solution_each_take_a_key(open_deck):
    views = open_deck(find("4")).evaluate(WALK)
    asked = first(views, "1. By hand")
    assert "Hint" not in views[asked] and "Solution" not in views[asked + 1]
    assert "The answer: [0, 1, 0, 1, 2, 0, 1, 0, 1, 2]" in views[asked + 2]


def test_a_game_keeps_its_keys_until_its_slide_is_left(open_deck):
    page = open_deck(find("6"))
    page.keyboard.press("Space")
    board = page.locator(".grundy-board").first
    board.get_by_role("button", name="Hint").click()
    for key in ("ArrowRight", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    expect(board).to_contain_text("JOHN played (1, 3)")
    assert follow_the_hints(board).endswith("JOHN wins.")


def test_a_game_fits_its_slide_with_its_values_showing(open_deck):
    page = open_deck(find("5"))
    page.keyboard.press("Space")
    page.locator("section.present").get_by_label("Show values").check()
    assert page.evaluate(MEASURE) == []


@pytest.mark.parametrize("leave", ["PageDown", "the arrow on the slide"])
def test_the_keys_never_play_a_hidden_board(leave, open_deck):
    game = next(cell for cell in read(find("0")).cells if "widgets.play" in cell.source)
    page = open_deck([game, *(text(f"Page {n}", "slide") for n in range(2, 7))])
    page.locator(".grundy-table button:enabled").first.click()
    played = page.locator(".grundy-status").text_content()
    page.keyboard.press(leave) if leave == "PageDown" else page.click(".navigate-right")
    for _ in range(3):
        page.keyboard.press("Space")
    expect(page.locator("section.present")).to_have_text("Page 5")
    for key in ("Tab", "Enter") * 6:
        page.keyboard.press(key)
    assert page.locator(".grundy-status").text_content() == played


@pytest.mark.parametrize("call", ["play_grid", "play_coins"])
def test_a_click_beside_a_board_gives_the_keys_back_to_the_deck(call, open_deck):
    game = next(cell for cell in read(find("0")).cells if call in cell.source)
    page = open_deck([game, text("The next", "slide")])
    page.locator(".grundy-table button:enabled").first.click()
    played, table = page.locator(".grundy-status").text_content(), page.locator(".grundy-table")
    table.click(position={"x": table.bounding_box()["width"] - 3, "y": 3})
    page.keyboard.press("Space")
    expect(page.locator("section.present")).to_have_text("The next")
    assert page.locator(".grundy-status").text_content() == played


def test_a_hint_in_lesson_4_speaks_of_equal_values(open_deck):
    page = open_deck(find("4"))
    page.keyboard.press("Space")
    page.locator("section.present").get_by_role("button", name="Hint").click()
    expect(page.locator("section.present")).to_contain_text("the two values are equal")


def test_a_deck_prints_one_slide_to_a_page(open_deck):
    page = open_deck(find("0"))
    pdf = page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == page.evaluate("Reveal.getTotalSlides()")
    page.emulate_media(media="print")
    assert all(block.is_visible() for block in page.locator(".block").all())


def test_slides_of_a_lesson_that_was_run_and_saved(tmp_path):
    notebook = read(find("3"))
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        if "metadata" in output:
            output.metadata = {}
    nbformat.write(notebook, path := tmp_path / "03.ipynb")
    deck = BeautifulSoup(slides.build(path, tmp_path).read_text(encoding="utf-8"), "html.parser")
    shown = [c for c in notebook.cells if "alt" in c.metadata and not has_tag(c, "live")]
    assert [image["alt"] for image in deck.select("img")] == [cell.metadata.alt for cell in shown]
    assert deck.select("[data-figure]")
    with pytest.raises(SystemExit, match="no lesson '77'"):
        find("77")
