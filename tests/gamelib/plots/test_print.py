"""A figure drops no number, and prints well."""

import csv
import re
from base64 import b64decode
from inspect import signature
from io import BytesIO
from itertools import combinations
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import LogNorm, to_hex, to_rgb
from matplotlib.text import Text

from gamelib import Nim, period_atlas, plots
from tests.gamelib.plots.test_plots import seen, written

# Lasker's Nim has g(n) = n - 1 when 4 divides n, and n + 1 when the remainder is 3.
LASKER = [0] + [{0: -1, 3: 1}.get(n % 4, 0) for n in range(1, 48)]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "draw", [lambda: plots.fold(LASKER, 4), lambda: plots.heatmap(LASKER, scale="g(n) - n")]
)
def test_negative_numbers_are_drawn_and_saved(draw):
    plots.save((ax := draw()).figure, "lasker")
    with open("saved/lasker.csv", encoding="utf-8-sig") as file:
        assert [int(row[-1]) for row in list(csv.reader(file))[1:]] == LASKER
    assert ax.child_axes[0].get_ylim() == (-1, 1)


def test_a_masked_cell_or_a_nan_is_blank():
    for table in (np.ma.masked_equal([0, 9, -2], 9), [0, np.nan, -2]):
        assert written(plots.fold(table, 3)) == {(0, 0): "0", (0, 2): "-2"}
    assert sorted(written(plots.steps([0, 1, np.nan, 1], [1], [3]))) == [(1, 0), (1, 1), (1, 3)]


def test_a_missing_entry_of_a_pandas_series_is_blank():
    table = pytest.importorskip("pandas").Series([0, None, -2], dtype="Int64")
    assert written(plots.fold(table, 3)) == {(0, 0): "0", (0, 2): "-2"}


def saved_rows(ax):
    plots.save(ax.figure, "rows")
    with open("saved/rows.csv", encoding="utf-8-sig") as file:
        return [row[1:] for row in csv.reader(file)]


def test_two_axes_with_one_name_each_get_a_column():
    ax = plots.heatmap([[5, 6]], xlabel="n", ylabel="n")
    assert saved_rows(ax) == [["n", "n'", "Grundy value"], ["0", "0", "5"], ["0", "1", "6"]]


def test_the_digits_after_a_move_are_saved_apart_from_those_before_it():
    rows = saved_rows(plots.binary([2, 1], after=[1, 1]))
    assert [row[1:] for row in rows if row[0] == "2"] == [
        ["2s", "1"],
        ["1s", "0"],
        ["2s after the move", "0"],
        ["1s after the move", "1"],
    ]


def test_a_guide_line_is_not_saved_as_data():
    ax = plt.subplots()[1]
    ax.plot([5, 6], [7, 8])
    ax.axhline(3)
    assert saved_rows(ax) == [["x", "y"], ["5", "7"], ["6", "8"]]


def test_a_shape_with_no_colour_shows_only_its_text():
    ax = plots.shapes([{"circle": (0, 0), "colour": "none", "text": "A"}])
    assert not ax.patches and to_hex(ax.texts[0].get_color()) == "#000000"


def test_what_cannot_show_a_negative_number_refuses_it():
    for draw in (
        lambda: plots.strips([("a", [0, -1])]),
        lambda: plots.heatmap([1, -1], norm=LogNorm()),
        lambda: plots.heatmap([0, -1], names={0: "a"}),
    ):
        with pytest.raises(ValueError, match="holds -1"):
            draw()


def test_a_scale_shows_no_value_that_is_not_there():
    atlas = period_atlas(lambda a, b: {a, b} if a < b else None, [1, 2], [2, 3])
    ax = plots.atlas(atlas, "preperiod")
    assert not ax.child_axes and sorted(written(ax).values()) == ["0"] * 3
    assert plots.heatmap([0, 20, 30]).child_axes[0].get_ylim() == (20, 30)


def test_pandas_tables():
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame([[0, 1], [1, 0], [2, 2]], [0, 10, 20], dtype="Int64")
    assert written(plots.heatmap(frame))[20, 1] == "2"
    with pytest.raises(ValueError, match="labels that this plot cannot show"):
        plots.shifts(frame, 1)


def test_values_0_to_4_differ_in_grey():
    colours = seen(plots.heatmap(range(5)), 1, 5)[0]
    greys = [np.dot(to_rgb(colour), (0.299, 0.587, 0.114)) for colour in colours]
    assert min(abs(a - b) for a, b in combinations(greys, 2)) > 0.1


@pytest.mark.parametrize("draw", [lambda: plots.fold([1], 1), lambda: plots.move_graph(Nim(), 2)])
def test_type_follows_matplotlibs_settings(draw):
    with plt.rc_context({"font.size": 8, "font.family": "serif"}):
        (figure := draw().figure).canvas.draw()
        texts = [text for text in figure.findobj(Text) if text.get_text()]
        assert {text.get_fontfamily()[0] for text in texts} == {"serif"}
        assert all(7 <= text.get_fontsize() <= 9.6 for text in texts)


def test_the_digits_in_cells_follow_the_family():
    def outline():
        return plots.fold([1], 1).images[0].stamps[0].get_paths()[0].vertices.tolist()

    plain = outline()
    with plt.rc_context({"font.family": "serif"}):
        assert outline() != plain


def test_blended_cells_are_announced_and_an_svg_holds_them_all():
    table = np.random.default_rng(0).random((1000, 1000)) < 0.5
    figure, ax = plt.subplots(figsize=(4, 4))
    plots.heatmap(table, ax=ax)
    figure.savefig(BytesIO(), format="png")
    assert "blended" in ax.texts[0].get_text()
    figure.savefig(svg := BytesIO(), format="svg")
    assert b"blended at" not in svg.getvalue()
    (png,) = re.findall(rb'base64,([^"]+)', svg.getvalue())
    pixels = plt.imread(BytesIO(b64decode(png)))[::-1]
    each = len(pixels) // 1000
    assert ((pixels[::each, ::each, 0] > 0.5) == table).all()
    assert len({to_hex(colour) for colour in pixels[0]}) == 2


def test_any_figure_is_saved_under_the_name_as_it_is_typed():
    plots.save(plots.shapes([{"circle": (0, 0)}]).figure, "my game.png")
    names = sorted(path.name for path in Path("saved").iterdir())
    assert names == ["my game.pdf", "my game.png", "my game.svg"]
    with pytest.raises(TypeError, match="ax.figure"):
        plots.save(plt.gca(), "a")


@pytest.mark.parametrize("name", plots.__all__)
def test_help_names_no_type_by_its_module(name):
    assert "." not in str(signature(getattr(plots, name)))
