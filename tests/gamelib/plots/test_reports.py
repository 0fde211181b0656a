"""Pictures of one's own games: true labels, where a grid repeats, and panels for a report."""

import pickle
import re
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import LogNorm, Normalize, to_hex

from gamelib import Atlas, Octal, Rules, Subtraction, coin_atlas, period_atlas, plots
from tests import textbook
from tests.gamelib.plots.test_figures import overlaps
from tests.gamelib.plots.test_plots import COLOURS, TABLE, coloured, framed, seen, texts, written


def by_label(ax):
    """Read each written value against the labels of its row and column."""
    rows = dict(zip(ax.get_yticks(), texts(ax.get_yticklabels())))
    columns = dict(zip(ax.get_xticks(), texts(ax.get_xticklabels())))
    return {(rows[y], columns[x]): text for (y, x), text in written(ax).items()}


@pytest.mark.parametrize("numbers", [range(1, 24, 2), [2, 3, 5, 7, 11], [9, 4, 1], [3, 3], [6]])
@pytest.mark.parametrize("show", ["length", "preperiod"])
def test_an_atlas_is_drawn_against_its_own_numbers(numbers, show):
    columns = [*numbers, 30]
    atlas = period_atlas(lambda p, q: {p, q, p + q}, numbers, columns)
    ax = plots.atlas(pickle.loads(pickle.dumps(atlas)), show)
    assert by_label(ax) == {
        (str(p), str(q)): str(getattr(Subtraction({p, q, p + q}).period(), show))
        for p, q in product(numbers, columns)
    }
    assert (ax.get_ylabel(), ax.get_xlabel()) == ("p", "q")
    assert ax.images[0].scheme.title == {"length": "period"}.get(show, show)


def test_an_atlas_says_what_it_holds():
    atlas = period_atlas(lambda a, b: {a, b}, [2, 3, 7], [5], outcomes=True)
    ax = plots.atlas(atlas, marks=[(7, 5)])
    assert (ax.child_axes[0].get_ylabel(), framed(ax)) == ("period of wins and losses", [(2, 5)])
    assert replace(atlas, outcomes=False).rows == [2, 3, 7]
    assert by_label(plots.atlas(coin_atlas(4)))["3", "4"] == "7"
    assert plots.atlas(Atlas(atlas.preperiod, atlas.length)).get_ylabel() == "row"


@pytest.mark.parametrize("row", [[0, 0, 0], [0, 5, 500]])
def test_a_logarithmic_scale_shows_its_zeros(row):
    ax = plots.heatmap(row, scale="preperiod", norm=LogNorm())
    (key,) = ax.get_legend().get_patches()
    assert seen(ax, 1, 3)[0][0] == to_hex(key.get_facecolor()) != "#ffffff"
    assert written(ax)[0, 0] == "0"


@pytest.mark.parametrize("first", [100, 101, 102, 10**18])
def test_a_fold_keeps_each_heap_in_its_own_column(first):
    ax = plots.fold(range(8), 3, first=first, xlabel="x", marks=[first + 4])
    heaps = {int(start) + int(column): int(v) for (start, column), v in by_label(ax).items()}
    assert heaps == {first + v: v for v in range(8)}
    assert all(int(start) % 3 == 0 for start, _ in by_label(ax))
    assert ([written(ax)[cell] for cell in framed(ax)], ax.get_xlabel()) == (["4"], "x")
    ax.figure.canvas.draw()
    assert ax.get_tightbbox().x0 >= 0


def test_row_numbers_with_no_room_are_counted_from_the_first():
    ax = plots.fold(range(8), 5, first=10**30 + 1)
    assert f"{10**30} +" in ax.get_ylabel()
    assert by_label(ax)["5", "0"] == "4"


def test_huge_numbers_on_a_heatmap_are_not_rounded():
    ax = plots.heatmap(TABLE, first=(10**18 + 1, 0))
    assert by_label(ax)[str(10**18 + 2), "1"] == "4"


def test_a_pandas_table_keeps_its_labels():
    pd = pytest.importorskip("pandas")
    ax = plots.heatmap(pd.DataFrame(TABLE, [10, 20], ["a", "b", "c"]))
    assert by_label(ax) == dict(zip(product(["10", "20"], "abc"), "012345"))
    run = pd.Series([4, 5, 5], [10, 11, 12])
    assert written(plots.heatmap(run)) == {(0, 10): "4", (0, 11): "5", (0, 12): "5"}
    assert by_label(plots.fold(run, 4)) == {("8", "2"): "4", ("8", "3"): "5", ("12", "0"): "5"}
    assert written(plots.shifts(run, 1)) == {(1, 10): "×"}
    with pytest.raises(ValueError, match="labels are not the heaps"):
        plots.fold(pd.Series([4, 5], [10, 12]), 2)
    with pytest.raises(ValueError, match="labels that this plot cannot show"):
        plots.steps(run, [1], [1])


@pytest.mark.parametrize(("rows", "columns", "values"), [(5, 6, 2), (6, 64, 9), (7, 131, 70_000)])
def test_the_share_of_squares_that_differ(rows, columns, values):
    dice = np.random.default_rng(0)
    table = dice.choice(dice.integers(values, size=5), (rows, columns))
    shares = plots.shifts(table, 4).images[0].get_array()
    for i, j in product(range(5), repeat=2):
        squares = list(product(range(rows - i), range(columns - j)))
        differ = sum(table[x, y] != table[x + i, y + j] for x, y in squares)
        assert shares[i, j] == pytest.approx(differ / len(squares))


def test_the_puzzles_board_repeats_on_the_lattice_of_4_and_7():
    ax = plots.shifts([[x % 4 ^ y % 7 for y in range(60)] for x in range(50)], 14)
    dark = np.argwhere(np.array(seen(ax, 15, 15)) == COLOURS[0]).tolist()
    assert dark == [[i, j] for i in (0, 4, 8, 12) for j in (0, 7, 14)]
    assert "evidence" in ax.get_legend().get_texts()[0].get_text()


@pytest.mark.parametrize("layout", [None, "constrained", "tight"])
def test_three_folds_line_up_in_a_report(layout):
    figure, panels = plt.subplots(1, 3, figsize=(6.3, 3), layout=layout)
    for takes, width, ax in zip([{1, 3, 4}, {2, 5, 7}, {4, 6, 11, 14}], [7, 22, 34], panels):
        plots.fold(textbook.values(takes, 135), width, ax=ax)
    plots.share(panels)
    figure.canvas.draw()
    assert len({tuple(ax.bbox.intervaly.round()) for ax in panels}) == 1
    (legend,) = figure.legends
    boxes = [ax.get_tightbbox() for ax in panels]
    assert 0 <= boxes[0].x0 < boxes[0].x1 <= boxes[1].x0 < boxes[1].x1 <= boxes[2].x0
    assert legend.get_window_extent().y1 <= min(box.y0 for box in boxes)
    assert not any(overlaps(ax.get_xticklabels() + ax.get_yticklabels()) for ax in panels)
    assert not any(stamps.get_visible() for stamps in panels[2].images[0].stamps)
    figure.set_size_inches(20, 8)
    figure.canvas.draw()
    assert all(stamps.get_visible() for stamps in panels[2].images[0].stamps)


@pytest.mark.parametrize(
    ("largest", "options"),
    [(8, dict), (40, dict), (40, lambda: {"scale": "x"}), (40, lambda: {"norm": Normalize()})],
)
def test_shared_panels_give_a_value_one_colour_and_one_key(largest, options):
    figure, panels = plt.subplots(1, 2, layout="constrained")
    for row, ax in zip([[0, 2, 3], [0, 2, largest]], panels):
        plots.heatmap(row, ax=ax, **options())
    plots.share(panels)
    plots.share(panels)
    left, right = (seen(ax, 1, 3)[0] for ax in panels)
    assert left[:2] == right[:2] and len({*left, *right}) == 4
    assert [ax.get_legend() for ax in panels] == [None, None]
    assert sum(len(ax.child_axes) for ax in panels) == (largest > 8)
    assert len(figure.legends) == ("norm" not in options())
    if largest == 8:
        assert texts(figure.legends[0].get_texts()) == list("012345678")


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda ax: plots.heatmap([True], ax=ax), "different things"),
        (lambda ax: plots.heatmap([0], names={0: "b"}, ax=ax), "different categories"),
        (lambda ax: ax.plot([1]), "no table"),
    ],
)
def test_unlike_panels_are_not_shared(draw, message):
    _, (left, right) = plt.subplots(1, 2)
    plots.heatmap([0], names={0: "a"}, ax=left)
    draw(right)
    with pytest.raises(ValueError, match=message):
        plots.share([left, right])


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: plots.fold([0] * 12, 4, ax=ax),  # as many rows, from other heaps
        lambda ax: plots.fold([0] * 6, 3, ax=ax),
        lambda ax: plots.heatmap([[0]] * 3, ax=ax),
        lambda ax: plots.ring([0, 1], ax=ax),
    ],
)
def test_a_shared_axis_never_relabels_or_crops_a_panel(draw):
    _, panels = plt.subplots(1, 3, sharey=True)
    for ax in panels[:2]:
        plots.fold(range(9), 3, ax=ax)
    with pytest.raises(ValueError, match="leave out sharey"):
        draw(panels[2])
    assert texts(panels[0].get_yticklabels()) == ["0", "3", "6"]


def test_a_table_shares_an_axis_with_a_curve_that_it_does_not_crop():
    _, (top, bottom) = plt.subplots(2, sharex=True)
    top.plot(range(5))
    with pytest.raises(ValueError, match="leave out sharex"):
        plots.heatmap(range(3), ax=bottom)
    assert plots.heatmap(range(5), ax=bottom).get_xlim() == (-0.5, 4.5)


def test_a_move_graph_in_a_small_panel():
    figure, ax = plt.subplots(figsize=(4, 3))
    plots.move_graph(Subtraction({1, 3, 4}), 7, ax=ax)
    figure.canvas.draw()
    assert not overlaps([text.get_bbox_patch() for text in ax.texts])
    assert len(ax.texts) == 16 and min(text.get_fontsize() for text in ax.texts) >= 8


def test_an_svg_holds_the_cells_in_finer_pixels_than_the_screen():
    ax = plots.heatmap(TABLE)
    ax.figure.savefig(svg := BytesIO(), format="svg")
    (png,) = re.findall(rb'base64,([^"]+)', svg.getvalue())
    pixels = plt.imread(BytesIO(b64decode(png)))[::-1]  # an SVG's images are stored upside down
    height, width, _ = pixels.shape
    middles = pixels[height // 4 :: height // 2, width // 6 :: width // 3]
    assert [list(map(to_hex, row)) for row in middles] == coloured(TABLE)
    assert width > 4 * ax.bbox.width


def test_a_bad_argument_is_shown_briefly_but_a_fault_in_ones_own_code_is_not():
    with pytest.raises(ValueError) as refusal:
        plots.fold(Octal(".77").table(9), 0)
    line, message = refusal.value._render_traceback_()
    assert line.endswith('plots.fold(Octal(".77").table(9), 0)')
    assert message == "ValueError: width is 0: make it 1 or more"
    with pytest.raises(ValueError) as fault:
        plots.move_graph(Rules(lambda n: [int("x")]), 1)
    assert not hasattr(fault.value, "_render_traceback_")
