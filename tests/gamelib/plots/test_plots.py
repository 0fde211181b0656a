"""nbval ignores pictures, so these tests read them: the pixels, the numbers and the labels."""

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex, to_rgb
from matplotlib.patches import FancyArrowPatch

from gamelib import Octal, Subtraction, coin_atlas, plots

COLOURS = "#1b2340 #f8eda4 #6aa0d8 #cc5c3c #92d0f0 #44bb99 #ffaabb #aaaa00 #dddddd".split()  # noqa: SIM905
COINS = [0, 1, 0, 1, 2, 3, 2, 0, 1, 0]
TABLE = [[0, 1, 2], [3, 4, 5]]


def seen(ax, rows, columns):
    """Read the rendered colour near the corner of each cell, from the top left of the screen."""
    ax.figure.canvas.draw()
    pixels, box = np.asarray(ax.figure.canvas.buffer_rgba()), ax.get_window_extent()
    ys = len(pixels) - box.y1 + (np.arange(rows) + 0.17) * box.height / rows
    xs = box.x0 + (np.arange(columns) + 0.17) * box.width / columns
    return [[to_hex(pixels[int(y), int(x)] / 255) for x in xs] for y in ys]


def coloured(table):
    return [["#ffffff" if value is None else COLOURS[value] for value in row] for row in table]


def written(ax):
    stamps = [c for c in ax.collections if (c.get_gid() or "").startswith("value ")]
    return {(int(y), int(x)): c.get_gid()[6:] for c in stamps for x, y in c.get_offsets()}


def framed(ax):
    (marks,) = [c for c in ax.collections if c.get_gid() == "marks"]
    return [tuple(path.vertices[:4].mean(axis=0).round()[::-1]) for path in marks.get_paths()]


def arrows(ax):
    return [tuple(map(tuple, p._posA_posB)) for p in ax.patches if isinstance(p, FancyArrowPatch)]


def texts(items):
    return [item.get_text() for item in items]


def test_heatmap():
    ax = plots.heatmap(TABLE, first=(5, 1), xlabel="B", ylabel="A", title="T", marks=[(6, 1)])
    assert ax.images[0].get_array().tolist() == TABLE
    assert seen(ax, 2, 3) == coloured(TABLE)
    assert written(ax) == {(5 + i, 1 + j): str(TABLE[i][j]) for i, j in np.ndindex(2, 3)}
    assert (texts(ax.get_xticklabels()), texts(ax.get_yticklabels())) == (list("123"), list("56"))
    assert (ax.get_title(), ax.get_xlabel(), ax.get_ylabel(), framed(ax)) == (
        "T",
        "B",
        "A",
        [(6, 1)],
    )


@pytest.mark.parametrize("row", [[0], [8, 2], [3, 3, 7], list(range(9))])
def test_a_value_keeps_its_colour_and_the_legend_agrees(row):
    ax = plots.heatmap(row)
    assert seen(ax, 1, len(row)) == coloured([row])
    legend = ax.get_legend()
    for label, patch in zip(texts(legend.get_texts()), legend.get_patches(), strict=True):
        assert to_hex(patch.get_facecolor()) == COLOURS[int(label)]


@pytest.mark.parametrize("row", [list(range(9)), [0, 1, 9, 300], [False, True]])
def test_zero_stands_out_in_greyscale(row):
    (colours,) = seen(plots.heatmap(row), 1, len(row))
    zero, *others = [np.dot(to_rgb(colour), (0.299, 0.587, 0.114)) for colour in colours]
    assert min(others) > zero + 0.2
    assert len(set(colours)) == len(row)


def test_outcomes_are_letters_and_quantities_get_a_scale():
    assert written(plots.heatmap([False, True])) == {(0, 0): "L", (0, 1): "W"}
    ax = plots.heatmap([[np.nan, 2], [3, 4]], scale="period")
    assert ax.child_axes[0].get_ylabel() == "period"
    assert seen(ax, 2, 2)[0][0] == "#ffffff"


def test_fold():
    ax = plots.fold(COINS, 4, marks=[6])
    assert seen(ax, 3, 4) == coloured([[0, 1, 0, 1], [2, 3, 2, 0], [1, 0, None, None]])
    assert (texts(ax.get_yticklabels()), ax.get_xlabel()) == (["0", "4", "8"], "heap % 4")
    assert framed(ax) == [(1, 2)]


def test_shifts():
    crosses = {(p, n): "×" for p in (1, 2, 3) for n in range(7) if COINS[n] != COINS[n + p]}
    assert written(plots.shifts(COINS, 3)) == crosses


def test_steps():
    ax = plots.steps(COINS, {1, 3, 4}, [2, 6])
    assert framed(ax) == [(1, 1), (3, 5), (3, 3), (3, 2)]
    assert [(start[0], end[0]) for start, end in arrows(ax)] == [(2, 1), (6, 5), (6, 3), (6, 2)]
    assert [x for y, x in sorted(written(ax)) if y == 1] == [0, 1, 2]


def test_binary():
    ax = plots.binary([13, 12, 8])
    assert ax.images[0].get_array().tolist() == [
        [1, 1, 0, 1],
        [1, 1, 0, 0],
        [1, 0, 0, 0],
        [1, 0, 0, 1],
    ]
    assert texts(ax.get_yticklabels()) == ["13", "12", "8", "XOR = 9"]
    assert texts(ax.get_xticklabels()) == ["8s", "4s", "2s", "1s"]
    assert texts(ax.texts) == ["count of 1s", "3", "2", "0", "1"]
    assert texts(ax.set_yticklabels("abcd")) == list("abcd")
    assert list(ax.yaxis.get_major_locator().locs) == [0, 1, 2, 3]
    assert framed(plots.binary([13, 12, 8], after=[4, 12, 8])) == [(0, 7), (0, 10)]


def test_a_board_starts_at_the_top_left_and_ends_at_the_bottom_right():
    ax = plots.board([[0, 1, 2], [4, 5, 6]], strips=True)
    assert seen(ax, 4, 5) == coloured(
        [[6, 5, 4, None, 4], [2, 1, 0, None, 0], [None] * 5, [2, 1, 0, None, None]]
    )
    assert texts(ax.get_xticklabels()) == ["1", "2", "3", "strip"]
    assert (ax.get_ylabel(), ax.get_xlabel()) == ("row, from 1", "column, from 1")
    assert seen(plots.board([[0]]), 1, 1) == coloured([[0]])


def test_a_boards_tile_and_path():
    ax = plots.board(np.zeros((6, 9), int), tile=(4, 7), path=[(1, 1), (1, 3), (4, 3)])
    (tile,) = [patch for patch in ax.patches if patch.get_gid() == "tile"]
    assert tile.get_bbox().extents.tolist() == [9.5, 6.5, 2.5, 2.5]
    moves = [p._path_original.vertices for p in ax.patches if p.get_label().endswith("player")]
    assert [move[[0, -1]].round().tolist() for move in moves] == [
        [[1, 1], [3, 1]],
        [[3, 1], [3, 4]],
    ]
    assert framed(ax) == [(1, 3)]


def test_move_graph():
    ax = plots.move_graph(Subtraction({1, 3, 4}), 6)
    values = {t.get_position()[0]: int(t.get_text()) for t in ax.texts if t.get_gid() == "value"}
    assert values == dict(enumerate(COINS[:7]))
    moves = {(n, n - take) for n in range(7) for take in (1, 3, 4) if take <= n}
    assert {(start[0], end[0]) for start, end in arrows(ax)} == moves
    assert {"1 + 1", "empty"} < set(texts(plots.move_graph(Octal("0.77"), 3).texts))


def test_call_tree():
    ax = plots.call_tree({1, 3, 4}, 4)  # 4 tries 3 (which tries 2, then 0), then 1, then 0
    assert texts(ax.texts) == list("43210100")
    shapes = [line.get_marker() for line in ax.lines if line.get_marker() != "None"]
    assert "".join(shapes) == "ooooosss"


@pytest.mark.parametrize(
    ("name", "stamped"), [("$$", "$$"), ("$", "$"), ("a\n", "a"), (" ", None), ("\u200b", None)]
)
def test_a_short_name_is_written_in_its_cells_as_text(name, stamped):
    ax = plots.heatmap([0, 1], names={0: name, 1: "b"})
    ax.figure.canvas.draw()
    assert written(ax).get((0, 0)) == stamped
    assert texts(ax.get_legend().get_texts()) == [name, "b"]


DRAWINGS = {
    "shapes": [[{"label": (0, 0), "text": "$\\oops{$"}]],
    "atlas": [coin_atlas(3)],
    "heatmap": [[0, 50]],
    "fold": [COINS, 3],
    "block_fold": [COINS, 4, [("pair", 0, 1)]],
    "close_up": [COINS, 3, range(4, 8)],
    "shifts": [COINS, 2],
    "steps": [COINS, [1], [3]],
    "binary": [[1, 2]],
    "board": [TABLE],
    "move_graph": [Octal("0.77"), 3],
    "strips": [[("$\\oops{$", "LW")]],
    "ring": [["$\\oops{$", 1]],
    "network": [{"$\\oops{$": (0, 0)}, [], {}],
    "call_tree": [[1], 3],
}
PLOTS = sorted(set(plots.__all__) - {"save", "share"})


@pytest.mark.parametrize("name", PLOTS)
def test_each_plot_keeps_to_its_axes_and_shows_text_as_text(name):
    figure, (ours, other) = plt.subplots(1, 2)
    style, place = dict(plt.rcParams), other.get_position().bounds
    assert getattr(plots, name)(*DRAWINGS[name], title="$\\oops{$", ax=ours) is ours
    figure.canvas.draw()
    assert ours.has_data() or ours.texts
    assert not other.has_data()
    assert (plt.get_fignums(), figure.axes) == ([figure.number], [ours, other])
    assert (dict(plt.rcParams), other.get_position().bounds) == (style, place)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: plots.fold(COINS, 0), ValueError, "width is 0"),
        (lambda: plots.fold(TABLE, 2), ValueError, "has 2 axes"),
        (lambda: plots.fold(Subtraction({1}), 2), TypeError, r"pass game.table"),
        (lambda: plots.fold(COINS, 2, marks=[10]), ValueError, "from 0 to 9"),
        (lambda: plots.block_fold(COINS, 10**30, []), ValueError, "within 10 rows of 45"),
        (lambda: plots.block_fold([0] * 11, 1, []), ValueError, "give 11 rows of 1"),
        (lambda: plots.block_fold(COINS, 4, [], indent=4), ValueError, "from 0 to 3"),
        (lambda: plots.block_fold(COINS, 4, [("pair", 9, 10)]), ValueError, "from 0 to 9"),
        (lambda: plots.close_up(COINS, 3, [4, 5]), TypeError, "like range"),
        (lambda: plots.close_up(COINS, 3, range(3, 10**30)), ValueError, "from 1 to 45"),
        (lambda: plots.close_up(COINS, 3, range(2, 6)), ValueError, "start at 3 or more"),
        (lambda: plots.close_up(COINS, 3, range(8, 11)), ValueError, "stop by 10"),
        (lambda: plots.close_up(COINS, 3, range(4, 6), arrows=[(5, 3)]), ValueError, "1 to 2 or"),
        (lambda: plots.close_up(COINS, 3, range(4, 6), blocks=[(4, 5)]), ValueError, "write it"),
        (lambda: plots.fold([0, 1, 0, None], 2), TypeError, "not None at heap 3"),
        (lambda: plots.fold([0, 2.5], 2, first=10), TypeError, "not 2.5 at heap 11"),
        (lambda: plots.fold(COINS, 2, first=-1), ValueError, "first is -1"),
        (lambda: plots.fold(COINS, 2, first=5, marks=[4]), ValueError, "from 5 to 14"),
        (lambda: plots.fold(COINS, 2, ax=[]), TypeError, "give one panel"),
        (lambda: plots.atlas(coin_atlas(3).length), TypeError, "give all of one"),
        (lambda: plots.atlas(coin_atlas(3), "period"), ValueError, 'choose "length"'),
        (lambda: plots.heatmap(coin_atlas(3)), TypeError, "plots.atlas"),
        (lambda: plots.shifts(TABLE, 2), ValueError, "max_shift is 2"),
        (lambda: plots.shifts([[0, 1], [np.nan, 0]], 1), ValueError, "blank"),
        (lambda: plots.share([1]), TypeError, "panels of one figure"),
        (lambda: plots.heatmap([]), ValueError, "empty"),
        (lambda: plots.heatmap([[1], [1, 2]]), ValueError, "same length"),
        (lambda: plots.heatmap([0.5]), TypeError, "whole numbers"),
        (lambda: plots.heatmap("LWW"), TypeError, "whole numbers"),
        (lambda: plots.heatmap(TABLE, marks=[(2, 0)]), ValueError, "a row in marks has 2"),
        (lambda: plots.shifts(COINS, 10), ValueError, "max_shift is 10"),
        (lambda: plots.board(TABLE, tile=(0, 1)), ValueError, "tile is 0"),
        (lambda: plots.steps(COINS, [1], []), ValueError, "heaps is empty"),
        (lambda: plots.binary([10**18]), ValueError, "below 4096"),
    ],
)
def test_bad_input_leaves_no_empty_figure(call, error, message):
    with pytest.raises(error, match=message):
        call()
    assert plt.get_fignums() == []


def test_reused_axes_get_the_new_pictures_legend():
    ax = plots.heatmap([0, 1], ax=plots.binary([1, 2]))  # both legends read 0, 1
    assert ax.get_legend().get_title().get_text() == "Grundy value"


def test_a_generator_is_a_table_too():
    assert plots.fold(iter(COINS), 5).images[0].get_array().tolist() == [COINS[:5], COINS[5:]]


def test_the_legend_of_wins_and_losses_agrees_with_the_cells():
    ax = plots.heatmap([False, True])
    legend = ax.get_legend()
    colours = [to_hex(patch.get_facecolor()) for patch in legend.get_patches()]
    loss, win = seen(ax, 1, 2)[0]
    assert dict(zip(texts(legend.get_texts()), colours)) == {"L: loss": loss, "W: win": win}


def test_tiles_are_counted_from_the_last_square():
    ax = plots.board(np.zeros((10, 16), int), tile=(4, 7))
    across, down = (c.get_segments() for c in ax.collections if c.get_gid() == "tile lines")
    assert sorted(line[0][1] for line in across) == [2.5, 6.5]
    assert sorted(line[0][0] for line in down) == [2.5, 9.5]
