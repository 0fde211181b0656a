"""The live figures in a browser, on a page with no kernel and on a slide."""

import random
import re
from base64 import b64encode
from functools import cache
from html import escape
from itertools import combinations

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamelib import Subtraction, widgets
from gamelib.plots.colours import DARK, VALUES, WIN
from gamelib.widgets.screen import LiveFigure
from grundy_lab.decks import slides
from grundy_lab.pages import widget_scripts
from tests.browser import PHONE, expect

WIDTHS = set(range(1, 161))
LONG = [21, 30, 88, 109]  # its wins and losses have not repeated by heap 100,000
# Read the picture itself: the colour at the centre of each cell, and the cells that are framed.
PICTURE = """svg => {
    const cells = svg.querySelector(".grundy-cells"), {width, height} = cells.getBBox();
    const paths = [...cells.querySelectorAll("path:not([fill=none])")];
    const marks = svg.querySelector(".grundy-marks"), colours = [], framed = [];
    for (let y = 0; y < height; y++) {
        colours.push([]);
        for (let x = 0; x < width; x++) {
            const centre = new DOMPoint(x + 0.5, y + 0.5);
            const path = paths.find(path => path.isPointInFill(centre));
            colours[y].push(path ? getComputedStyle(path).fill : null);
            if (marks.isPointInFill(centre.matrixTransform(cells.getCTM()))) framed.push([y, x]);
        }
    }
    return {colours, framed};
}"""
LETTERS = """svg => {
    const toCell = svg.querySelector(".grundy-cells").getCTM().inverse(), written = {};
    for (const text of svg.querySelectorAll("text[style*=fill]"))
        [...text.textContent].forEach((letter, i) => {
            const box = text.getExtentOfChar(i);
            const centre = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
            const {x, y} = centre.matrixTransform(toCell), cell = [y, x].map(Math.floor);
            written[cell] = (written[cell] ?? "") + letter;
        });
    return written;
}"""
CENTRE = """(cells, [y, x]) => {
    const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(cells.getScreenCTM());
    return [point.x, point.y];
}"""
RECORD = """figure => {
    window.findings = [];
    const status = figure.querySelector("[role=status]");
    const observer = new MutationObserver(() => findings.push(status.textContent));
    observer.observe(status, {childList: true});
}"""


@pytest.fixture
def show(new_page):
    pages = []

    def show(widget, **options):
        pages.append(page := new_page(**options))
        head = '<meta name="viewport" content="width=device-width"><body style="margin: 16px">'
        host = f'<div data-figure="{escape(widget.data)}"></div>'
        page.set_content(head + host + widget_scripts(host))
        return page.locator("[data-figure]")

    yield show
    for page in pages:
        page.close()


def plain_values(takes):
    @cache
    def value(heap):
        seen = {value(heap - take) for take in takes if take <= heap}
        return min(set(range(len(seen) + 1)) - seen)

    return [value(heap) for heap in range(3000)]


def rgb(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour[1:]))


def picture(figure):
    return figure.locator("svg").evaluate(PICTURE)


def centre(figure, row, column):
    return figure.locator(".grundy-cells").evaluate(CENTRE, [row, column])


def finding(figure):
    return figure.get_by_role("status").inner_text()


def slider(figure, name):
    return figure.get_by_role("slider", name=name, exact=True)


def test_the_modules_values_and_periods_are_gamelibs(new_page):
    chance = random.Random(0)
    games = [list(takes) for size in (1, 2, 3) for takes in combinations(range(1, 13), size)]
    games += [[1, chance.randint(1, 200), chance.randint(1, 200)] for _ in range(200)]
    games += [chance.sample(range(1, 121), chance.randint(2, 8)) for _ in range(150)]
    games += [[4, 6, 11, 14], [1, 16, 119], [1, 199, 200], list(range(1, 121)), LONG]
    results = new_page().evaluate(
        """async ([address, games]) => {
            const {table, period} = await import(address);
            return games.map(takes => [true, false].map(grundy => {
                const {start, length} = period(takes, grundy);
                return [table(takes, 500, grundy).join(), start, length];
            }));
        }""",
        [f"data:text/javascript;base64,{b64encode(LiveFigure.script.encode()).decode()}", games],
    )
    for takes, both in zip(games, results, strict=True):
        game = Subtraction(takes)
        ours = [(game.table(499), game.period), (game.outcomes(499), game.outcome_period)]
        for (values, start, length), (table, period) in zip(both, ours):
            assert values == ",".join(map(str, table.astype(int))), takes
            in_reach = sum(period()) + max(takes) <= 100_000
            assert (start, length) == (period() if in_reach else (0, 0)), takes


@pytest.mark.parametrize(
    ("takes", "width"),
    [
        ([1, 3, 4], 5),
        ([1, 3, 4], 14),
        ([1, 6, 9], 4),
        ([2, 4, 7], 3),
        ([1, 12, 80], 81),
        ([9], 160),
    ],
)
def test_the_fold_shows_and_says_what_a_plain_search_finds(takes, width, show):
    figure = show(widgets.live_fold(width=width))
    figure.get_by_label("takes").fill(" ".join(map(str, takes)))
    wins = [value > 0 for value in plain_values(takes)]
    drawn = picture(figure)
    cells = [colour for row in drawn["colours"] for colour in row]
    assert len(drawn["colours"][0]) == width
    assert cells == [rgb(WIN if win else DARK) for win in wins[: len(cells)]]
    breaks = [heap for heap in range(width, 3000) if wins[heap] != wins[heap - width]]
    if max(breaks, default=0) < 2000:
        start = max(breaks, default=width - 1) + 1 - width
        assert finding(figure).endswith(f"folded at {width}: the columns lock from heap {start}")
    else:
        heap = int(re.search(r"do not lock \(see heap (\d+)\)", finding(figure))[1])
        assert heap in breaks
        assert drawn["framed"] == [list(divmod(heap, width))]


def test_a_tall_fold_keeps_its_last_rows_and_says_so(show):
    figure = show(widgets.live_fold(16, 119, width=15))
    first = int(re.search(r"Heaps below (\d+) are left out", figure.inner_text())[1])
    cells = [colour for row in picture(figure)["colours"] for colour in row]
    values = plain_values([1, 16, 119])[first : first + len(cells)]
    assert cells == [rgb(WIN if value else DARK) for value in values]
    assert first < int(finding(figure).rpartition("lock from heap ")[2]) < first + len(cells)


def test_a_period_too_long_to_find_is_not_guessed(show):
    assert sum(Subtraction(LONG).outcome_period()) > 100_000
    figure = show(widgets.live_fold())
    figure.get_by_label("takes").fill(str(LONG))
    assert "too long to find" in finding(figure) and "lock" not in finding(figure)


def test_a_window_that_is_one_heap_short_proves_nothing(show):
    """Heaps 900 to 999, the last that are tried at first, are all wins."""
    figure = show(widgets.live_fold(3, 4, width=1))
    figure.get_by_label("takes").fill("100")
    assert "do not lock" in finding(figure)


def test_a_and_b_and_the_typed_takes_follow_each_other(show):
    figure = show(widgets.live_fold(3, 4))
    takes = figure.get_by_label("takes")
    expect(takes).to_have_value("1, 3, 4")
    takes.fill("{9; 6, 1}")
    assert [slider(figure, name).input_value() for name in "AB"] == ["6", "9"]
    takes.fill("2 to 5, 7..8 120")
    assert finding(figure).startswith("Takes 2-5, 7, 8, 120 folded")
    slider(figure, "B").press("ArrowRight")
    expect(takes).to_have_value("1, 6, 10")
    assert finding(figure).startswith("Takes 1, 6, 10 folded")


def test_a_bad_entry_gets_a_message_as_text_and_keeps_the_picture(show):
    figure = show(widgets.live_fold())
    takes, before = figure.get_by_label("takes"), (picture(figure), finding(figure))
    for entry, message in [
        (" ", "at least one take"),
        ("0", "at least 1"),
        ("1, 121", "at most 120"),
        ("1-" + "9" * 400, "at most 120"),
        ("1, -2", "Cannot read “-2”"),
        ("2.5", "Cannot read “2.5”"),
        ("6-1", "Cannot read “6-1”"),
        ("<img/src=x>", "Cannot read “<img/src=x>”"),
    ]:
        takes.fill(entry)
        expect(figure.get_by_role("alert")).to_contain_text(message)
        assert (picture(figure), finding(figure)) == before
    assert figure.locator("img").count() == 0
    takes.fill("1 2")
    expect(figure.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("way", ["keys", "drag", "touch"])
def test_every_width_can_be_reached(way, show):
    figure = show(widgets.live_fold(width=80), **(PHONE if way == "touch" else {}))
    page, width = figure.page, slider(figure, "width")
    figure.evaluate(RECORD)
    box = width.bounding_box()
    y, xs = box["y"] + box["height"] / 2, range(int(box["x"]) + 2, int(box["x"] + box["width"]))
    if way == "keys":
        width.press("Home")
        for _ in range(159):
            page.keyboard.press("ArrowRight")
    elif way == "drag":
        page.mouse.move(xs[0], y)
        page.mouse.down()
        page.mouse.move(xs[-1], y, steps=len(xs) // 2)
    else:
        screen = page.context.new_cdp_session(page)
        for kind, x in [("touchStart", xs[60]), *(("touchMove", x) for x in [*xs[30:0:-10], *xs])]:
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert {int(re.search(r"at (\d+)", text)[1]) for text in page.evaluate("findings")} == WIDTHS


def test_a_tap_moves_one_step_or_points_at_a_cell(show):
    figure = show(widgets.live_fold(3, 4, width=6), **PHONE)
    figure.get_by_title("width + 1").tap()
    assert finding(figure).endswith("folded at 7: the columns lock from heap 0")
    figure.page.touchscreen.tap(*centre(figure, 1, 2))
    expect(figure).to_contain_text("Heap 9 is a loss. It moves to 5, 6, 8.")
    assert figure.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_finger_can_drag_through_every_small_width_and_on_to_large_ones(show):
    figure = show(widgets.live_fold(3, 4, width=5), **PHONE)
    slider, touch = (
        figure.get_by_role("slider").first,
        figure.page.context.new_cdp_session(figure.page),
    )
    box, seen = slider.bounding_box(), set()
    start, y = box["x"] + 8 + (box["width"] - 16) * 4 / 19, box["y"] + box["height"] / 2
    for x in range(int(start), int(box["x"] + box["width"]), 4):
        kind = "touchMove" if seen else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        figure.page.evaluate("new Promise(requestAnimationFrame)")
        seen.add(int(slider.input_value()))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert seen == set(range(5, 21))
    expect(slider).to_have_attribute("max", "40")


def test_pointing_names_a_heap_and_frames_its_moves(show):
    figure = show(widgets.live_fold(3, 4, width=5))
    figure.page.mouse.move(*centre(figure, 2, 3))
    expect(figure).to_contain_text("Heap 13 is a win. It moves to 9, 10, 12.")
    assert picture(figure)["framed"] == [[1, 4], [2, 0], [2, 2]]
    figure.page.mouse.move(0, 0)
    assert picture(figure)["framed"] == [[1, 0]]
    figure.get_by_label("Cells").press("ArrowDown")
    expect(figure).to_contain_text("Heap 0 is a loss. It has no move.")
    for key in ("ArrowLeft", "ArrowDown", "ArrowRight"):
        figure.page.keyboard.press(key)
    expect(figure).to_contain_text("Heap 6 is a win. It moves to 2, 3, 5.")


def test_the_arrow_keys_reach_a_strip(show):
    figure = show(widgets.live_grid(1, 2))
    for _ in range(4):
        figure.get_by_label("Cells").press("ArrowRight")
    expect(figure).to_contain_text("Row 1 of the strip has value 0.")


def test_the_table_is_filled_one_heap_at_a_time(show):
    figure = show(widgets.live_steps({1, 3, 4}, grundy=True))
    figure.get_by_role("button", name="Back").click()
    assert finding(figure) == "Heap 5 sees 1, 0, 2: the least value missing is 3"
    colours = [rgb(VALUES[value]) for value in (0, 1, 0, 1, 2, 3)]
    assert picture(figure) == {"colours": [colours], "framed": [[0, 1], [0, 2], [0, 4]]}
    figure = show(widgets.live_steps({1, 3, 4}))
    figure.get_by_role("button", name="Next").click()
    assert finding(figure) == "Heap 7 reaches W, W, W: there is no L, so it is L"
    slider(figure, "heap").press("Home")
    figure.get_by_role("button", name="Back").click()
    assert finding(figure) == "Heap 0 reaches nothing: there is no L, so it is L"


def test_the_grid_is_drawn_as_the_puzzle_states_it(show):
    @cache
    def value(x, y):
        seen = {value(x + step, y) for step in (1, 3, 4) if x + step <= 7}
        seen |= {value(x, y + step) for step in (2, 5) if y + step <= 9}
        return min(set(range(9)) - seen)

    figure = show(widgets.live_grid(7, 8, down={1, 3, 4}))
    figure.get_by_label("right").fill("2, 5")
    slider(figure, "c").press("ArrowRight")
    rows = [[rgb(VALUES[value(x, y)]) for y in range(1, 10)] for x in range(1, 8)]
    strips = [*([*row, None, row[-1]] for row in rows), [None] * 11, [*rows[-1], None, None]]
    assert picture(figure)["colours"] == strips
    assert finding(figure) == f"7 × 9: square (1, 1) has value {value(1, 1)}, so JOHN wins"
    figure.page.mouse.move(*centre(figure, 3, 4))
    expect(figure).to_contain_text(f"Square (4, 5) has value {value(4, 5)}.")
    assert picture(figure)["framed"] == [[3, 6], [4, 4], [6, 4]]
    for name in "rc":
        slider(figure, name).press("Home")
    assert finding(figure) == "1 × 1: square (1, 1) has value 0, so ARYA wins"


def test_each_value_is_written_in_its_own_cell(show):
    figure = show(widgets.live_steps(range(1, 21), grundy=True))  # Nim, so heap n has value n
    slider(figure, "heap").press("End")
    assert figure.locator("svg").evaluate(LETTERS) == {f"0,{n}": str(n) for n in range(17)}
    written = show(widgets.live_fold(2, 2, width=4)).locator("svg").evaluate(LETTERS)
    assert written == {f"{n // 4},{n % 4}": "W" if n % 3 else "L" for n in range(24)}


def test_the_atlas_folds_at_the_period_and_frames_the_preperiods_end(show):
    figure = show(widgets.live_atlas(6, 8))
    slider(figure, "B").press("ArrowRight")
    assert finding(figure) == "Takes 1, 6, 9: period 5, preperiod 11"
    colours = [rgb(VALUES[value]) for value in plain_values([1, 6, 9])]
    rows = [colours[heap : heap + 5] for heap in range(0, 30, 5)]
    assert picture(figure) == {"colours": rows, "framed": [[2, 0]]}


def deck(data, folder):
    output = new_output("display_data", data)
    cells = [new_code_cell(outputs=[output]), new_markdown_cell("# The end")]
    cells[1].metadata.slideshow = {"slide_type": "slide"}
    nbformat.write(new_notebook(cells=[new_markdown_cell("# Fold"), *cells]), folder / "a.ipynb")
    return slides.build(folder / "a.ipynb", folder).as_uri()


def test_on_a_slide_only_page_down_turns_the_page(new_page, tmp_path):
    page = new_page(viewport={"width": 960, "height": 540})  # so that the slide is scaled
    page.goto(deck(widgets.live_fold(3, 4, width=5)._repr_mimebundle_()[0], tmp_path))
    figure = page.locator("section.present [data-figure]")
    slider(figure, "width").press("ArrowRight")
    figure.get_by_title("width + 1").press("Space")
    page.mouse.move(*centre(figure, 3, 5))
    expect(figure).to_contain_text("Heap 26 is a win.")
    for name in ("width", "takes", "Cells"):
        for key in ("ArrowRight", "ArrowLeft", "Space", "n"):
            figure.get_by_label(name).press(key)
        assert page.evaluate("Reveal.getIndices().h") == 0
        page.keyboard.press("PageDown")
        expect(page.locator("section.present")).to_contain_text("The end")
        page.keyboard.press("PageUp")
        expect(figure).to_contain_text("folded at 7: the columns lock from heap 0")


def test_a_figure_stored_in_an_older_form_is_shown_as_its_picture(new_page, tmp_path):
    still = widgets.live_fold()._repr_mimebundle_()[0]["image/png"]
    page = new_page()
    page.goto(deck({"image/png": still, "application/vnd.grundy-lab.figure": "live"}, tmp_path))
    expect(page.locator("section.present img")).to_be_visible()
    assert page.locator("[data-figure]").count() == 0
