"""An option means the same in every plot, and a figure and its CSV say only what is so."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import Normalize, to_rgb

from gamelib import Nim, Subtraction, VectorSubtraction, period_atlas, plots
from gamelib.plots import saving
from tests.gamelib.plots.test_plots import texts, written

P_AND_N = {0: "P", 1: "N"}
NIMS = (Nim() + Nim()).table((1, 2))


@pytest.fixture
def csv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saving, "DPI", 20)

    def csv(ax, name="table"):
        plots.save(ax.figure, name)
        return Path(f"saved/{name}.csv").read_text(encoding="utf-8-sig").splitlines()

    return csv


@pytest.mark.parametrize(
    ("draw", "cells"),
    [
        (lambda: plots.fold([False, True, True, False], 3, names=P_AND_N), "PNNP"),
        (lambda: plots.board(NIMS > 0, names=P_AND_N), "NPNNNP"),
        (lambda: plots.board(NIMS, strips=True, letters=True, names=P_AND_N), "NPN1NNP0210"),
    ],
)
def test_names_are_in_the_cells_and_the_legend(draw, cells):
    ax = draw()
    assert "".join(text for _, text in sorted(written(ax).items())) == cells
    assert texts(ax.get_legend().get_texts()) == ["P", "N"]


def test_a_value_with_no_name_is_refused():
    with pytest.raises(ValueError, match="holds 2: give it a name"):
        plots.fold([0, 1, 2], 3, names=P_AND_N)


def test_an_atlas_takes_a_norm_and_its_ends_differ_in_grey():
    atlas = period_atlas(lambda a, b: {a, b, 61}, range(1, 61), range(1, 61))
    assert type(plots.atlas(atlas, norm=Normalize(0, 130)).images[0].norm) is Normalize
    with pytest.raises(TypeError, match="norm is 'log'"):
        plots.atlas(atlas, norm="log")
    scheme = plots.atlas(atlas, "preperiod").images[0].scheme
    ends = [0, atlas.preperiod[atlas.preperiod > 0].min(), atlas.preperiod.max()]
    greys = [np.dot(to_rgb(scheme.colour(value)), (0.299, 0.587, 0.114)) for value in ends]
    assert min(np.diff([*greys, 1])) > 0.12  # 1 is a blank cell


def test_strips_need_a_board_that_is_the_xor_of_its_edges():
    king = VectorSubtraction({(1, 0), (0, 1), (1, 1)})
    for table in (king.table((4, 4)), king.outcomes((4, 4))):
        with pytest.raises(ValueError, match="not the XOR of its edges"):
            plots.board(table, strips=True)


def test_masks_are_honoured_however_the_table_is_given(csv):
    masked = np.ma.masked_equal([[0, 7], [7, 1]], 7)
    for table in (masked, list(masked), [list(row) for row in masked], tuple(masked)):
        assert written(ax := plots.heatmap(table)) == {(0, 0): "0", (1, 1): "1"}
        assert csv(ax)[1:] == [",0,0,0", ",1,1,1"]
    assert written(plots.fold([True, np.ma.masked, False], 3)) == {(0, 0): "W", (0, 2): "L"}


@pytest.mark.parametrize("options", [{}, {"scale": "ratio"}])
def test_inf_is_refused(options):
    with pytest.raises(ValueError, match="holds inf"):
        plots.heatmap([1, np.nan, np.inf], **options)


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plots.fold(Subtraction({1, 3, 4}).table(9), 7, first=10**30),
        lambda: plots.board(NIMS, strips=True),
        lambda: plots.heatmap(NIMS, ylabel="row starts at"),
    ],
)
def test_a_csv_does_not_depend_on_labels_that_are_set_later(draw, csv):
    before, ax = csv(draw()), draw()
    ax.set(xlabel="$n$", ylabel="first heap")
    ax.set_xticks([1], ["one"])
    assert csv(ax, "relabelled") == before
    assert ("picture,heap," in before[0]) == ax.get_title().startswith("Folded")


def test_dots_are_saved_as_whole_numbers_and_bars_are_said_to_be_left_out(csv, capsys):
    _, (dots, bars) = plt.subplots(1, 2)
    dots.plot([3, 0.5], ".")
    bars.bar([1, 2], [5, 6])
    bars.set_title("Counts")
    assert csv(dots) == ["picture,x,y", ",0,3", ",1,0.5"]
    assert capsys.readouterr().out.count("lacks the numbers of panel 2 (Counts).") == 1


@pytest.mark.parametrize("name", ["king 1/2", "a\\b", "c:d"])
def test_a_name_that_would_lead_elsewhere_is_refused(name, csv):
    with pytest.raises(ValueError, match="a file's name cannot hold"):
        csv(plots.heatmap(NIMS), name)
    assert not Path("saved").exists()
