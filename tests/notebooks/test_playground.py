"""The playground, edited as a reader would: what it draws is true, and is what it saves."""

import csv
import re
from pathlib import Path

import pytest

from gamelib.plots import saving
from grundy_lab.course import ROOT, find, read
from tests import brute, releases, textbook
from tests.gamelib.plots.test_plots import framed
from tests.reader import run, run_all

SETUP, *RECIPES, SAVE = (c.source for c in read(find("playground")).cells if "outputs" in c)


@pytest.fixture
def names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saving, "DPI", 30)
    run(SETUP, names := {})
    return names


def draw(names, words, **edits):
    """Run the first recipe that has these words, with new values on some `# edit` lines."""
    source = next(recipe for recipe in RECIPES if words in recipe)
    for name, value in edits.items():
        source, found = re.subn(rf"(?m)^{name} = .*# edit.*", f"{name} = {value}", source)
        assert found == 1
    run(source, names)


def save(names):
    exec(SAVE.replace('name = ""', 'name = "mine"'), names)


def saved(names):
    save(names)
    with open("saved/mine.csv", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def files():
    return {path.name: path.read_bytes() for path in Path("saved").glob("*")}


def values(takes, last):
    table = []
    for heap in range(last + 1):
        seen = {table[heap - take] for take in takes if take <= heap}
        table.append(min(set(range(len(takes) + 1)) - seen))
    return table


@pytest.mark.parametrize("recipe", [r for r in RECIPES if "plt.show" in r], ids=lambda r: r[:20])
def test_every_recipe_runs_alone_and_saves_a_line_for_each_cell(names, recipe):
    run(recipe, names)
    panels = names["ax"].figure.axes
    drawn = sum(image.get_array().count() for ax in panels for image in ax.images)
    lines = saved(names)
    assert len(lines) == (drawn or len(names["table"]))
    assert all(heading and value for line in lines for heading, value in line.items())
    assert sorted(files()) == ["mine.csv", "mine.pdf", "mine.png", "mine.svg"]


def test_an_atlas_of_odd_numbers_is_saved_with_its_a_and_b(names):
    draw(names, "period_atlas", numbers="range(1, 24, 2)")
    periods = {(int(line["A"]), int(line["B"])): int(line["period"]) for line in saved(names)}
    assert list(periods) == [(a, b) for a in range(1, 24, 2) for b in range(1, 24, 2)]
    tail = values({3, 7, 10}, 999)[500:]
    assert periods[3, 7] == next(p for p in range(1, 250) if tail[p:] == tail[:-p])


def test_an_atlas_of_preperiods_keeps_its_zeros(names):
    draw(names, "period_atlas", numbers="[1, 2, 3]", show='"preperiod"')
    lines = saved(names)
    assert len(lines) == 9 and lines[0]["preperiod"] == "0"  # takes 1 and 2 give heap % 3


def test_a_board_is_saved_the_same_way_up_as_its_picture(names):
    draw(names, "strips=True")
    down, right = values({2, 3}, 9)[::-1], values({1, 3, 4}, 15)[::-1]
    rows, columns = ([*enumerate(strip, 1), ("strip", 0)] for strip in (down, right))
    board = [[str(r), str(c), str(x ^ y)] for r, x in rows for c, y in columns][:-1]
    lines = saved(names)
    assert list(lines[0]) == ["picture", "row, from 1", "column, from 1", "Grundy value"]
    assert [list(line.values())[1:] for line in lines] == board


def test_huge_heaps_are_saved_exactly(names):
    draw(names, "last row is whole", game="Subtraction({1, 2, 3, 4, 5, 6})", first="10**18")
    found = [(int(line["heap"]), int(line["Grundy value"])) for line in saved(names)]
    assert found == [(heap, heap % 7) for heap in range(10**18, 10**18 - 1 + 4 * 7)]


def test_the_coin_game_names_the_winner_for_each_a_and_b(names):
    draw(names, "coin_winner", n=23, largest=9)
    found = {(int(x["A"]), int(x["B"])): x["for the player to move"] for x in saved(names)}
    pairs = [(a, b) for a in range(1, 10) for b in range(1, 10)]
    assert found == {p: "W: win" if values({1, *p}, 23)[23] else "L: loss" for p in pairs}


def test_the_puzzle_repeats_on_the_lattice_of_4_and_7(names):
    draw(names, "plots.shifts", moves=[(i, 0) for i in (1, 2, 3)] + [(0, j) for j in range(1, 7)])
    same = [x for x in saved(names) if float(x["share of squares that differ"]) == 0]
    found = [(int(x["row shift"]), int(x["column shift"])) for x in same]
    assert found == [(down, right) for down in (0, 4, 8, 12) for right in (0, 7)]
    assert framed(names["ax"]) == names["proved"] == found[1:]


def test_each_of_three_panels_is_saved_under_its_own_game(names):
    games = "[Subtraction({1, 3, 4}), Subtraction({2, 4, 7}), Subtraction({3, 5})]"
    draw(names, "len(games)", games=games, **{"last, width": "41, 7"})
    lines = saved(names)
    for takes in ({1, 3, 4}, {2, 4, 7}, {3, 5}):
        title = str(names["Subtraction"](takes))
        assert [int(x["Grundy value"]) for x in lines if x["picture"] == title] == values(takes, 41)


def test_the_report_is_a_pdf_of_the_stated_width_with_one_legend(names):
    draw(names, "size = (6.3")
    save(names)
    assert len(names["figure"].legends) == 1
    assert not any(ax.get_legend() for ax in names["panels"].flat)
    width = re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", files()["mine.pdf"])[1]
    assert float(width) == pytest.approx(6.3 * 72)


def test_the_first_recipe_ends_on_a_whole_row(names):
    draw(names, "last row is whole")
    assert names["ax"].images[0].get_array()[-1].count() == 3


@pytest.mark.parametrize("takes", [{2, 5, 7}, {2, 4, 7}, {4, 6, 11, 14}, {3}])
def test_the_misere_recipe_agrees_with_a_search(takes, names):
    draw(names, "Misère", game=f"Subtraction({takes})", first=0)
    wins = brute.solver(brute.subtraction(takes), misere=True)
    table = [wins(heap) for heap in range(400)]
    assert names["table"] == table[: len(names["table"])]
    assert names["period"] == textbook.period(table)[1]


def test_the_framed_squares_are_the_winning_first_moves(names):
    draw(names, "def flip")
    steps = [(1, 0), (2, 0), (0, 1), (0, 2), (0, 3), (1, 1)]

    def moves(square):
        after = [(square[0] + down, square[1] + right) for down, right in steps]
        return [(row, column) for row, column in after if row <= 6 and column <= 11]

    wins = brute.solver(moves)
    assert sorted(framed(names["ax"])) == sorted(m for m in moves((1, 1)) if not wins(m)) != []
    draw(names, "on_squares")
    assert sorted(names["on_squares"].moves((5, 8))) == sorted(moves((5, 8)))


def test_the_survey_leaves_hard_games_blank_and_puts_the_limit_back(names):
    draw(names, "except LimitError")
    periods = {line["a"] + line["b"]: line["period"] for line in saved(names)}
    assert (periods["77"], periods["07"]) == ("12", "34") and "60" not in periods
    assert names["limits"].period_search == 3 * 10**9


def test_wythoffs_losses_follow_the_golden_ratio(names):
    draw(names, "def wythoff")
    losses = [x for x in saved(names) if x["for the player to move"] == "L: loss"]
    pairs = [(a := int(k * (1 + 5**0.5) / 2), a + k) for k in range(12)]
    found = {(int(x["first heap"]), int(x["second heap"])) for x in losses}
    assert found == {*pairs, *((b, a) for a, b in pairs)}


def test_grundys_game_begins_as_published(names):
    draw(names, "def splits")
    assert (
        "".join(x["Grundy value"] for x in saved(names)[:20]) == "00010210210213213243"
    )  # A002188


def test_a_zoomed_picture_saves_only_what_is_in_view(names):
    draw(names, "coin_winner")
    names["ax"].set(xlim=(4.5, 6.5), ylim=(3.5, 2.5))
    assert [(line["A"], line["B"]) for line in saved(names)] == [("3", "5"), ("3", "6")]


def test_no_run_replaces_a_different_result_or_repeats_the_same_one(names):
    draw(names, "coin_winner", n=7, largest=5)
    save(names)
    before = files()
    for _ in range(2):
        draw(names, "coin_winner", n=8, largest=5)
        save(names)
    assert before.items() < files().items() and len(files()) == 8
    assert b"N = 8" in files()["mine-2.csv"]


def test_nothing_is_saved_without_a_name(names):
    draw(names, "coin_winner", largest=5)
    exec(SAVE, names)
    assert not files()


def test_after_a_failed_recipe_the_old_picture_is_saved_with_its_own_table(names):
    draw(names, "coin_winner", largest=5)
    with pytest.raises(ValueError, match="max_shift"):
        draw(names, "plots.shifts", **{"size, max_shift": "5, 12"})
    lines = saved(names)
    assert len(lines) == 25 and {line["picture"] for line in lines} == {
        "Takes 1, A and B: who wins at N = 100"
    }


def test_a_copy_of_an_earlier_playground_still_runs(tmp_path):
    releases.unpack(tmp_path, 2)
    _, shown = run_all(read(tmp_path / "playground.ipynb"))
    assert shown[-2][1].startswith("Saved my_game.png")
    _, shown = run_all(read(ROOT / "tests/data/playground_2.0.json"))  # it has a `save` of its own
    assert "The table begins:" in shown[-1][1]
