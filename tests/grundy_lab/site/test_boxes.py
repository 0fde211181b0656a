"""The answer boxes in Chromium, marked under Pyodide."""

import ast
import re

import pytest

from gamelib.exercises.reading import from_numpy
from grundy_lab.course import find, read
from grundy_lab.site import pyodide, website
from tests.browser import PHONE, expect
from tests.notebooks.test_lessons import HARMLESS, name_in
from tests.pyodide_folder import pyodide_folder
from tests.reader import WITH_SOLUTIONS, run, solutions, tagged
from tests.sites import box, build_small, field, mark, served, status
from tests.slips import slipped

MEX = "def my_mex(values):\n    return min(set(range(len(values) + 1)) - set(values))"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    website.build(folder := tmp_path_factory.mktemp("site"), python=pyodide_folder())
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with served(folder) as address:
        yield address


@pytest.fixture(scope="module")
def from_files(tmp_path_factory):
    return build_small(tmp_path_factory.mktemp("small") / "site", solutions=False)


@pytest.fixture
def page(new_page):
    yield (page := new_page())
    page.close()


def as_typed(solution, path):
    """Give the value that a solution checks."""
    last = ast.parse(solution).body[-1]
    if solution.startswith("check("):
        return ast.unparse(last.value.args[1])
    names = {}
    for cell in tagged(path, "defines"):
        run(cell.source, names)
    run(solution, names | {"check": lambda _, answer: names.update(answer=answer)})
    return repr(from_numpy(names["answer"]))


@pytest.mark.parametrize("path", WITH_SOLUTIONS, ids=lambda path: path.stem)
def test_every_solution_is_right_in_its_box_and_a_slip_is_wrong(path, site, page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{site}{path.stem}.html")
    answers = solutions(read(path))
    for solution in answers:
        name = name_in(solution)
        if box(page, name).locator("textarea").count():
            slips = [code for line, code in slipped(solution) if line not in HARMLESS.get(name, [])]
            slips.append(f'check("{name}", 987)')  # a bare value has no line to slip in
        else:
            solution, slips = as_typed(solution, path), ["987"]
        assert mark(page, name, slips[0]).startswith("✗"), slips[0]
        assert (said := mark(page, name, solution)).startswith("✓ Right"), (name, said)
    expect(page.locator(".current-page .grundy-count")).to_have_text(
        f"✓ {len(answers)}/{len(answers)}"
    )
    assert len(workers) <= 1


def test_nothing_that_a_student_types_stops_the_next_check(site, page):
    page.goto(f"{site}04_grundy_values.html")
    for code, says in [
        ("sum(range(10**15))", "stopped"),
        ("import os\nos._exit(1)", "Python crashed"),
        ("def my_mex(values):\n    while True:\n        pass", "stopped"),
        ("x = 1\nx = input()", "line 2"),
        ("def my_mex(values):\n    return values[99]", "line 2"),
    ]:
        assert says in mark(page, "mex", code)
        expect(field(page, "mex")).to_have_value(code)

    field(page, "mex").fill("while True:\n    print('again')")
    box(page, "mex").get_by_role("button", name="Check").click()
    expect(status(page, "mex")).to_have_text("Checking…")
    box(page, "mex").get_by_role("button", name="Stop").click()
    expect(status(page, "mex")).to_have_text("The check was stopped.")

    markup = "<img src=x onerror=alert(1)>"
    assert mark(page, "mex", f"print({markup!r})\n{MEX}").startswith("✓")
    expect(box(page, "mex").locator(".grundy-printed")).to_have_text(markup)
    assert box(page, "mex").locator("img").count() == 0


ENDLESS = """@cache
def pair(m, n):
    print("at", m, n)
    {}

def two_heaps(m, n):
    return pair(m, n)

check("two_heaps", two_heaps)"""


@pytest.mark.parametrize(
    "body",
    [
        "return not pair(m - 1, n)",
        "return any(not pair(m - take, n) for take in (1, 3, 4))",
        "return not all([pair(m - take, n) for take in (1, 3, 4)])",
    ],
)
def test_an_endless_recursion_under_cache_gets_jupyters_verdict(body, site, page):
    page.goto(f"{site}04_grundy_values.html")
    said = mark(page, "two_heaps", ENDLESS.format(body))
    assert said.startswith("✗") and "two_heaps(0, 0) raised RecursionError" in said
    assert "The error is on line" in said and "│ at -" in said


def test_room_that_no_computer_has_is_a_cross_and_only_her_prints_are_shown(site, page):
    page.goto(f"{site}01_winning_and_losing.html")
    table = "def f(n):\n    table = [False] * (n + 1)\n    return n % 5 > 1\ncheck('wins_2_3', f)"
    assert mark(page, "wins_2_3", table).startswith("✗")
    narrow = "import numpy as np\ncheck('wins_2_3', lambda n: np.array(n, np.intp) % 5 > 1)"
    assert "numpy's integers are smaller" in mark(page, "wins_2_3", narrow)
    slow = "from gamelib import Rules\nfrom gamelib.guards import progress_bar\n"
    slow += "progress_bar.DELAY = -1\nprint(Rules(range).table(900)[-1])"
    mark(page, "wins_2_3", slow)
    expect(box(page, "wins_2_3").locator(".grundy-printed")).to_have_text("900")


def test_lesson_8_can_use_cache_and_blames_the_box_that_is_broken(site, page):
    page.goto(f"{site}08_your_own_game.html")
    moves = "def halving_moves(n):\n    return range(n - n // 2, n)"
    wins = "@cache\ndef wins(n):\n    return any(not wins(m) for m in halving_moves(n))\n"
    wins += "assert wins(6) and not wins(7)\ncheck('halving_wins', lambda n: n & (n + 1) != 0)"
    field(page, "halving_moves").fill(moves.replace(":", ""))
    assert "line 1 of your answer to exercise 2" in mark(page, "halving_wins", wins)
    field(page, "halving_moves").fill(moves)
    assert mark(page, "halving_wins").startswith("✓")


def test_boxes_wait_for_a_seed_and_a_way_back_beats_a_half_typed_one(site, page):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(f"{site}practice.html")
    seed, answer = page.get_by_label("Your seed"), field(page, "practice_take")
    with page.expect_request("**/*.wasm"):
        seed.fill("Ada")
    seed.press("Enter")
    expect(answer).to_be_disabled()
    held[0].continue_()
    answer.fill("1")
    for leave in (lambda back: back.click(), lambda back: back.press("Enter")):
        seed.fill("Bo")
        seed.press("Enter")
        expect(page.locator("[data-seed]")).to_contain_text("your seed, “Bo”")
        seed.fill("Cy")
        leave(page.get_by_role("button", name="Back to “Ada”"))
        mark(page, "practice_take")  # Python has now finished whatever it was asked before
        expect(seed).to_have_value("Ada")
        expect(answer).to_have_value("1")


def test_a_wheel_that_has_been_changed_is_refused(site, page):
    wheel = next(pyodide_folder().glob("tqdm*.whl"))
    page.route("**/tqdm*.whl", lambda route: route.fulfill(body=wheel.read_bytes() + b" "))
    page.goto(f"{site}00_start_here.html")
    assert f"{wheel.name} has the wrong checksum" in mark(page, "grid_4_by_7", "john")


def test_the_practice_sheet_follows_the_students_seed(site, page):
    names = {}
    for cell in tagged(find("practice"), "defines"):
        run(cell.source, names)
    (sample, sample_take), (own_question, _) = (
        names["make"]("practice_take", seed) for seed in ("your name", 'Zoë "Z"')
    )
    page.goto(f"{site}practice.html")
    expect(box(page, "practice_take")).to_contain_text(sample)
    assert mark(page, "practice_take", str(sample_take)) == "✓ Right."
    assert "You cannot take 77" in mark(page, "practice_take", "77")  # the sheet's own comment
    mark(page, "practice_take", str(sample_take))

    page.get_by_label("Your seed").fill('Zoë "Z"')
    page.get_by_role("button", name="Draw my sheet").click()
    expect(box(page, "practice_take")).to_contain_text(own_question)
    expect(status(page, "practice_take")).to_be_empty()
    for name in names["QUESTIONS"]:
        text, answer = names["make"](name, 'Zoë "Z"')
        expect(box(page, name)).to_contain_text(text)
        assert mark(page, name, str(answer)) == "✓ Right."

    page.reload()
    expect(page.get_by_label("Your seed")).to_have_value('Zoë "Z"')
    expect(box(page, "practice_take")).to_contain_text(own_question)
    expect(status(page, "practice_take")).to_have_text("✓ Right.")
    assert sample not in page.locator("article").inner_text()

    # As if the lecturer had since changed the question.
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find(key => key.includes("sheets practice"));
        localStorage[key] = localStorage[key].replace("The takes are", "Once the takes were");
    }""")
    page.reload()
    assert mark(page, "practice_take").startswith("The question has changed")
    expect(box(page, "practice_take")).to_contain_text(own_question)


def test_from_a_file_python_comes_from_its_own_address_at_the_first_key(from_files, page):
    source, asked, missing = pyodide_folder(), [], ["pyodide.mjs", ".wasm", ".whl"]

    def answer(route):
        asked.append(name := route.request.url.removeprefix(pyodide.ADDRESS))
        if missing and name.endswith(missing[0]):
            return route.abort()
        route.fulfill(path=source / name, headers={"Access-Control-Allow-Origin": "*"})

    assert pyodide.ADDRESS.partition("/v")[0] in (source / "pyodide.mjs").read_text("utf-8")
    page.route(f"{pyodide.ADDRESS}*", answer)
    page.goto((from_files / "week 1.html").as_uri())
    field(page, "legs").click()
    assert not asked
    with page.expect_request(f"{pyodide.ADDRESS}*"):
        field(page, "legs").fill("7181")
    while missing:
        assert re.match(f"Python could not be loaded from .*{missing[0]}", mark(page, "legs"))
        missing.pop(0)
    assert mark(page, "legs") == "✓ Right."
    assert mark(page, "who", "zebedee") == "✓ Right."
    assert mark(page, "triple", "def triple(n):\n    return 3 * n").startswith("✓")
    assert mark(page, "nine", "answer = lambda n: triple(triple(n))").startswith("✓")


@pytest.mark.parametrize(
    ("serve", "says"),
    [
        (lambda route: route.fulfill(body=b"not wasm"), "cannot run pyodide.asm.wasm"),
        (lambda route: None, "pyodide.asm.wasm stopped arriving"),
    ],
    ids=["damaged", "silent"],
)
def test_a_python_that_cannot_start_is_explained(serve, says, site, page):
    page.route("**/*.wasm", serve)
    page.goto(f"{site}00_start_here.html")
    assert says in mark(page, "grid_4_by_7", "john")
    page.unroute_all(behavior="ignoreErrors")


def test_a_lecturers_answers_and_our_solutions_are_not_on_show(from_files, page):
    page.goto((from_files / "week 1.html").as_uri())
    expect(page.get_by_role("button", name="Check")).to_have_count(4)
    searched = (from_files / "searchindex.js").read_text(encoding="utf-8")
    assert not re.search("7171|zebede|5151", page.content() + searched)
    everything = "".join(p.read_text("utf-8", "ignore") for p in from_files.rglob("*.*"))
    for solution in solutions(read(find("4"))):
        longest = max(solution.replace('"', "\n").splitlines(), key=len).strip()
        assert longest in "".join(c.source for c in tagged(find("4"), "exercise")) or (
            longest not in everything
        )
    link = page.get_by_role("link", name="This page as a notebook").get_attribute("href")
    assert link == "notebooks/week%201.ipynb" and (from_files / "notebooks/week 1.ipynb").exists()


def test_a_site_with_its_own_python_says_that_it_needs_a_server(folder, page):
    page.goto((folder / "00_start_here.html").as_uri())
    assert "needs a web server" in mark(page, "grid_4_by_7", "john")
    assert "Mozilla Public License" in (folder / "pyodide/NOTICE.txt").read_text("utf-8")


def test_typing_code_by_keyboard(from_files, page):
    page.goto((from_files / "week 1.html").as_uri())
    field(page, "triple").fill("")
    for keys in (
        "def f(n):\nif n:\nreturn 1\n",
        "Shift+Tab",
        "return 2\nx",
        "Tab",
        "Escape",
        "Tab",
    ):
        (page.keyboard.press if keys[0].isupper() else page.keyboard.type)(keys)
    typed = "def f(n):\n    if n:\n        return 1\n    return 2\n        x"
    expect(field(page, "triple")).to_have_value(typed)
    expect(box(page, "triple").get_by_role("button", name="Check")).to_be_focused()


def test_on_a_phone(from_files, new_page):
    page = new_page(**PHONE)
    page.goto((from_files / "04_grundy_values.html").as_uri())
    field(page, "mex").fill("x = " + "1 + " * 50)
    box(page, "mex").get_by_role("button", name="Indent", exact=True).tap()
    expect(field(page, "mex")).to_have_value(re.compile("^    x"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    for control in page.locator("[data-exercise] :is(button, input, textarea):visible").all():
        assert control.bounding_box()["height"] >= 44
        assert control.evaluate("c => parseFloat(getComputedStyle(c).fontSize)") >= 16
    page.close()
