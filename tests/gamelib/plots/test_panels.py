"""A table in a panel of the user's own: all of it is in the figure, and all of it can be read."""

from io import BytesIO
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_rgb

from gamelib import Octal, Subtraction, coin_atlas, plots

GRID = Subtraction({1, 2, 3}) + Subtraction(range(1, 7))
PLOTS = {
    "heatmap": lambda **how: plots.heatmap(GRID.outcomes((9, 9)), **how),
    "fold": lambda **how: plots.fold(Octal(".77").table(119), 12, **how),
    "board": lambda **how: plots.board(GRID.table((7, 13)), strips=True, **how),
    "atlas": lambda **how: plots.atlas(coin_atlas(20), "preperiod", **how),
    "shifts": lambda **how: plots.shifts(GRID.table((29, 29)), 8, **how),
}
TITLES = ["Short", "Every Square Of The Board Is The XOR Of Its Own Two Strips"]
SIZES = [(12, 4.4), (6.4, 4.8), (6.3, 3), (9, 6)]


def panels_of(plot, size, count, title, layout):
    figure, panels = plt.subplots(1, count, figsize=size, layout=layout, squeeze=False)
    for ax in panels.flat:
        PLOTS[plot](title=title, ax=ax)
    figure.savefig(BytesIO(), format="raw")
    return figure


def faults_in(figure):
    """Measure without drawing again, since a second layout could mend the first."""
    parts = {}
    for i, ax in enumerate(figure.axes):
        bars = [bar.yaxis.label for bar in ax.child_axes]
        for part in [ax.title, ax.get_legend(), ax.xaxis.label, ax.yaxis.label, *bars]:
            if part and (box := part.get_window_extent()).width:
                parts[i, str(part)] = box
        parts |= {(i, bar.get_gid()): bar.bbox for bar in ax.child_axes}
    page = figure.bbox.padded(1)
    cut = [name for name, box in parts.items() if page.count_contains(box.corners()) < 4]
    return cut + [
        (a, b) for a, b in combinations(parts, 2) if parts[a].padded(-1).overlaps(parts[b])
    ]


@pytest.mark.parametrize("layout", ["constrained", "tight", None])
@pytest.mark.parametrize("plot", PLOTS)
def test_no_title_label_or_legend_is_cut_off_or_covered(plot, layout):
    for size in SIZES:
        for count, title in [(1, TITLES[1]), (2, TITLES[0]), (2, TITLES[1])]:
            assert not faults_in(panels_of(plot, size, count, title, layout)), (size, count, title)
            plt.close("all")


def test_a_wide_fold_fills_a_lone_panel():
    figure, ax = plt.subplots(figsize=(6.3, 4), layout="constrained")
    plots.fold(Octal(".07").table(169), 34, ax=ax)
    figure.canvas.draw()
    assert ax.bbox.height > figure.bbox.height / 2


NINE = [(3, 6), *((3 + n, 6) for n in (1, 2, 3)), *((3, 6 + n) for n in range(1, 7))]
MARKED = {
    "fold": (plots.fold, [Octal(".07").table(169), 34], {"marks": [0, 1, 15]}),
    "jumps": (plots.board, [GRID.outcomes((7, 13))], {"jumps": [*NINE, (4, 7), (5, 7)]}),
    "path": (
        plots.board,
        [GRID.table((7, 13))],
        {"path": [(1, 1), (1, 2), (4, 2)], "tile": (4, 7)},
    ),
}


@pytest.mark.parametrize("size", [(4, 3), (6.3, 4), (12, 6)], ids=str)
@pytest.mark.parametrize("name", MARKED)
def test_frames_and_arrows_cover_no_writing(name, size):
    plot, arguments, marks = MARKED[name]
    figure, ax = plt.subplots(figsize=size, dpi=200, layout="constrained")
    plot(*arguments, **marks, ax=ax)
    for stamp in ax.images[0].stamps:
        stamp.set_facecolor("lime")

    def ink():
        figure.canvas.draw()
        pixels = np.asarray(figure.canvas.buffer_rgba())[..., :3]
        return (pixels == np.multiply(to_rgb("lime"), 255)).all(axis=2).sum()

    marked = ink()
    figure.set_layout_engine("none")
    for line, *_ in ax.images[0].marks:
        line.set_visible(False)
    assert ink() - marked <= 3 and (marked or size == (4, 3))
