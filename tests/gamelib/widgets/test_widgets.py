"""What Python hands to a board or a live figure. test_boards.py and test_live.py use them."""

import json
from unittest.mock import Mock

import matplotlib.pyplot as plt
import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets import VBox

from gamelib import LimitError, Nim, Parts, Rules, widgets
from gamelib.plots import tables


def test_the_stills_titles_tell_the_truth(monkeypatch):
    monkeypatch.setattr(tables, "draw", draw := Mock(wraps=tables.draw))
    widgets.live_fold(6, 9, 4)
    widgets.live_fold(6, 9, 10)
    widgets.live_steps({1, 3, 4}, grundy=True)
    widgets.live_steps({1, 3, 4})
    widgets.live_steps({1, 2})
    widgets.live_atlas(6, 9)
    titles = [call.args[3][0] for call in draw.call_args_list]
    assert [title.partition(": ")[2] for title in titles] == [
        "the columns do not lock (see heap 14)",
        "the columns lock from heap 10",
        "the least value missing is 2",
        "there is an L, so it is W",
        "there is no L, so it is L",
        "period 5, preperiod 11",
    ]


@pytest.mark.parametrize("name", ["live_fold", "live_steps", "live_grid", "live_atlas"])
def test_a_live_figure_fits_in_a_box_and_leaves_no_pyplot_figure(name):
    figure = getattr(widgets, name)()
    assert VBox([figure]).children == (figure,)
    assert plt.get_fignums() == []


@pytest.mark.parametrize(("name", "mark"), [("play_coins", "game.2"), ("live_steps", "figure.2")])
def test_a_stored_output_is_marked_as_ours_and_says_what_to_run(name, mark):
    bundle, _ = DisplayFormatter().format(getattr(widgets, name)())
    assert f"application/vnd.grundy-lab.{mark}" in bundle
    assert "run the cells above" in bundle["text/plain"]


def test_a_game_too_large_to_show_is_refused():
    with pytest.raises(ValueError, match="r is 1000000: at most 12"):
        widgets.play_grid(10**6, 5)
    with pytest.raises(ValueError, match="at most 40"):
        widgets.play_coins(10**18)
    with pytest.raises(ValueError, match="width is 161: at most 160"):
        widgets.live_fold(width=161)
    with pytest.raises(ValueError, match="a take is 21: at most 20"):
        widgets.live_steps({1, 21})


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
    assert len(json.loads(widgets.play(Nim(), Parts(*[40] * 5)).data)["positions"]) == 41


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
    with pytest.raises(TypeError, match="look must be a function"):
        widgets.play(Nim(), 2, look=[{"circle": (0, 0)}])
