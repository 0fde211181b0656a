"""The tour: all its code is in view, and each change in the class plan does what the plan says."""

import numpy as np
import pytest

from grundy_lab.cells import has_tag, hides_its_output, is_collapsed
from grundy_lab.course import ROOT, find, read
from tests import brute
from tests.reader import run, run_all

TOUR = read(find("tour"))
CODE = [cell for cell in TOUR.cells if cell.cell_type == "code"]


@pytest.fixture(scope="module")
def names():
    return run_all(TOUR)[0]


def test_nothing_is_hidden_in_jupyter_or_on_a_slide():
    assert not any("<details" in cell.source for cell in TOUR.cells)
    for cell in CODE:
        assert not (is_collapsed(cell) or hides_its_output(cell))
        assert has_tag(cell, "show-code") == ("alt" in cell.metadata)
        assert len(cell.source.splitlines()) <= 15


@pytest.mark.parametrize("takes", [[1, 3, 4], [1, 8, 13], [2, 4, 7], [1, 2, 30], [5], [1, 1, 1]])
def test_its_functions_hold_for_other_takes(takes, names):
    assert [names["wins_huge"](n, takes) for n in range(200)] == brute.outcomes(takes, 199)
    value = brute.valuer(brute.subtraction(takes))
    assert names["grundy"](40, takes).tolist() == [value(n) for n in range(41)]


def changed(old, new, names):
    """Make a change that the plan names, and give what the cell then shows and leaves behind."""
    plan = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    assert new in plan
    source = [cell.source for cell in CODE if old in cell.source][-1]
    return run(source.replace(old, new), after := dict(names)), after


def test_the_changes_in_the_class_plan(names):
    steps = brute.side_by_side(*map(brute.subtraction, (range(1, 4), range(1, 7))))
    wins = brute.solver(steps)
    changed("play_grid(8, 14)", "play_grid(8, 11)", names)
    assert wins((7, 13)) and not wins((7, 10))
    assert not wins((5, 1))  # the square (3, 13)
    changed("heaps=[7, 8]", "heaps=[5, 6]", names)
    shown, _ = changed("[5, 7]", "[4, 14]", names)
    assert "Width 4: the rows differ" in shown and "Width 14: the columns lock" in shown
    _, after = changed("grundy(13, downs)", "grundy(13, [1, 3, 4])", names)
    assert np.array_equal(after["rows"][0][1], [0, 1, 0, 1, 2, 3, 2] * 2)
    assert (7, 5) in names["missed"]
    assert changed("grundy(6, [1, 3, 4])", "grundy(6, rights)", names)[1]["missed"] == []
    assert "every 31 heaps" in changed("a, b = 8, 13", "a, b = 2, 30", names)[0]
