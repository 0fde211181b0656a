"""The live figures, driven through their controls. test_boards.py plays the games."""

import json

import matplotlib.pyplot as plt
import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets import HTML, Image

from gamelib import LimitError, Nim, Parts, Rules, widgets


def walk(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


def control(panel, name):
    return next(w for w in walk(panel) if getattr(w, "description", None) == name)


def words(panel):
    return " ".join(w.value for w in walk(panel) if isinstance(w, HTML))


def picture(panel):
    (image,) = [w for w in walk(panel) if isinstance(w, Image)]
    return bytes(image.value)


@pytest.mark.parametrize(
    ("name", "changes", "arguments"),
    [
        ("live_fold", {"width": 40, "A": 6, "B": 9}, (6, 9, 40)),
        ("live_steps", {"takes": "{2; 5}"}, ([2, 5],)),
        ("live_grid", {"right": "1-12", "r": 3, "c": 5, "down": " 2 "}, (3, 5, [2], range(1, 13))),
        ("live_atlas", {"A": 20, "B": 189}, (20, 189)),
    ],
)
def test_a_redrawn_figure_equals_a_fresh_one(name, changes, arguments):
    panel = getattr(widgets, name)()
    for label, value in changes.items():
        before = picture(panel)
        control(panel, label).value = value
        assert picture(panel) != before
    assert picture(panel) == picture(getattr(widgets, name)(*arguments))
    assert plt.get_fignums() == []


def test_live_titles_tell_the_truth(monkeypatch):
    titles = []
    monkeypatch.setattr("gamelib.plots.tables.draw", lambda ax, *a: titles.append(a[2][0]) or ax)
    control(widgets.live_fold(6, 9, 4), "width").value = 10
    control(widgets.live_steps({1, 3, 4}, grundy=True), "Back").click()
    control(widgets.live_steps({1, 3, 4}), "Next").click()
    assert [title.partition(": ")[2] for title in titles] == [
        "the columns do not lock (see heap 14)",
        "the columns lock from heap 10",
        "the least value missing is 2",
        "the least value missing is 3",
        "there is an L, so it is W",
        "there is no L, so it is L",
    ]


@pytest.mark.parametrize("entry", ["", "0", "1, -2", "2.5", "6-1", "1-999999999", "<img>"])
def test_a_bad_entry_gets_a_message_and_keeps_the_picture(entry):
    panel = widgets.live_steps()
    before = picture(panel)
    control(panel, "takes").value = entry
    assert "alert" in words(panel)
    assert "<img" not in words(panel)
    assert picture(panel) == before
    control(panel, "takes").value = "1 2"
    assert "alert" not in words(panel)


@pytest.mark.parametrize(("name", "mark"), [("play_coins", "game"), ("live_steps", "figure")])
def test_a_stored_output_is_marked_as_ours_and_says_what_to_run(name, mark):
    bundle, _ = DisplayFormatter().format(getattr(widgets, name)())
    assert f"application/vnd.grundy-lab.{mark}" in bundle
    assert "run the cells above" in bundle["text/plain"]


def test_a_game_too_large_to_show_is_refused():
    with pytest.raises(ValueError, match="r is 1000000: at most 12"):
        widgets.play_grid(10**6, 5)
    with pytest.raises(ValueError, match="at most 40"):
        widgets.play_coins(10**18)


@pytest.mark.parametrize(("r", "c", "winner"), [(1, 2, "JOHN"), (2, 2, "ARYA")])
def test_the_live_grid_names_the_winner(r, c, winner, monkeypatch):
    titles = []
    monkeypatch.setattr("gamelib.plots.board", lambda *_, title, **__: titles.append(title))
    widgets.live_grid(r, c)
    assert titles[0].endswith(f"so {winner} wins")


def test_a_fold_that_does_not_lock_is_drawn_as_far_as_the_break(monkeypatch):
    tables = []
    monkeypatch.setattr("gamelib.plots.fold", lambda table, *_, **__: tables.append(table))
    widgets.live_fold(3, 12, 2)
    assert (tables[0][2:] != tables[0][:-2]).any()
    with pytest.raises(LimitError, match="too large to hand over"):
        widgets.play(Nim(), 10**4)
    with pytest.raises(LimitError, match="moves_played"):
        widgets.play(Nim(), Parts(*[40] * 5), misere=True)
    with pytest.raises(ValueError, match="loop"):
        widgets.play(Rules(lambda n: [1 - n]), 0, misere=True)


def test_a_sum_is_handed_over_part_by_part():
    assert len(json.loads(widgets.play(Nim(), Parts(*[40] * 5)).game)["positions"]) == 41


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        (None, "shapes come in a list"),
        ({"circle": (0, 0)}, "shapes come in a list"),
        ([("circle", 0, 0)], "a shape is a dict"),
        ([{"circel": (0, 0)}], "this one has .'circel'"),
        ([{"circle": (0, 0), "color": "red"}], "may also have text, colour"),
        ([{"circle": 3}], "a circle needs a place"),
        ([{"square": (0, float("nan"))}], "a square needs a place"),
        ([{"line": (0, 1)}], "a line needs two ends"),
        ([{"circle": (0, 0), "colour": "url(x)"}], "is not a colour"),
        ([{"circle": (0, 0), "size": 0}], "a size is a number above 0"),
        ([{"circle": (0, 0)}] * 2001, "at most 2000"),
    ],
)
def test_a_bad_look_is_explained(shapes, message):
    with pytest.raises((TypeError, ValueError), match=message) as caught:
        widgets.play(Nim(), 2, look=lambda n: shapes if n == 1 else [])
    assert "position 1" in caught.value.__notes__[0]


def test_a_look_is_a_function():
    with pytest.raises(TypeError, match="look is a function"):
        widgets.play(Nim(), 2, look=[{"circle": (0, 0)}])
