"""Each condition on which a repeat is called proved, with a case that needs all of it."""

import numpy as np
import pytest

from gamelib import Subtraction, VectorSubtraction, period_atlas
from gamelib.engine.lockstep import Lockstep
from gamelib.octal import OctalTable
from gamelib.subtraction import SubtractionTable
from gamelib.tiles import find_tile, shift_holds
from tests import brute, textbook


@pytest.mark.parametrize("takes", [[1, 2, 30], [3], [2, 4, 7], [1, 6, 9]])
def test_a_table_is_proved_by_two_whole_windows_and_not_one_heap_sooner(takes):
    values = textbook.values(takes, 400)
    start, length = textbook.period(values)
    table, needed = SubtractionTable(takes, cap=len(takes)), start + length + max(takes)
    assert not any(table.prove(np.array(values[:heaps])) for heaps in range(needed))
    assert table.prove(np.array(values[:needed])) == (start, length)


@pytest.mark.parametrize(("start", "length", "take"), [(0, 1, 2), (1, 2, 1), (5, 3, 2), (9, 2, 7)])
def test_the_guy_smith_bound(start, length, take):
    """No real game is known to need the last heap, so this tests the bound itself.

    The theorem compares n with n + p for every n below 2 * n0 + 2 * p + t, where n0 is at least 1.
    """
    values = np.array([99] * start + [*range(length)] * 99)
    needed, table = 2 * max(start, 1) + 3 * length + take, OctalTable({take: 7})
    assert not any(table.prove(values[:heaps]) for heaps in range(1, needed))
    assert table.prove(values[:needed]) == (start, length)


def test_an_atlas_checks_a_whole_window_whatever_its_hashes_suggest(monkeypatch):
    games = Lockstep([[1, 2, 30]], outcomes=True)
    games.fill_more()
    whole = games.bits.copy()
    monkeypatch.setattr(games, "_guess_lengths", lambda: np.array([31]))
    games.bits = whole[: 30 + 31 + 29]  # after its margin, one heap short of a second window
    assert games.periods().tolist() == [[-1, -1]]
    games.bits = whole[: 30 + 31 + 30]
    assert games.periods().tolist() == [[0, 31]]


def test_an_atlas_of_games_that_look_periodic_too_soon():
    atlas = period_atlas(lambda a, b: {1, 2, 3 * (a + b)}, range(10, 22), range(12), outcomes=True)
    assert atlas.length.tolist() == [[3 * (a + b) + 1 for b in range(12)] for a in range(10, 22)]


def test_a_shift_is_checked_along_a_whole_period_of_its_band():
    moves = {(1, 0), (0, 2), (0, 3), (1, 3)}
    assert not VectorSubtraction(moves).repeats((6, 120), (27, 0), outcomes=True)
    turned = VectorSubtraction(move[::-1] for move in moves)
    assert not turned.repeats((120, 6), (0, 27), outcomes=True)


def board_of(value):
    return lambda rows, columns: np.fromfunction(value, (rows, columns), dtype=int)


@pytest.mark.parametrize("square", [(0, 0), (2, 5), (9, 1)])
def test_every_square_of_the_border_counts(square):
    """The border is 3 rows deep and 2 columns wide. One square of it is made to differ."""
    for (x, y), holds in ((square, False), ((-1, -1), True)):
        board = board_of(lambda i, j, x=x, y=y: (i == x) & (j == y))
        assert shift_holds(board, 3, 2, (20, 20), (0, 0)) == holds


@pytest.mark.parametrize(("start", "length"), [(0, 5), (20, 5), (20, 9)])
def test_the_last_column_of_a_period_counts_wherever_the_check_starts(start, length):
    last = (start - 1) % length
    board = board_of(lambda i, j: j % length + 99 * ((i == 0) & (j % length == last)))
    assert not shift_holds(board, 1, 1, (1, 9 * length), (0, start))


# Of the first 20, the last 4 have come before, but the last 5 have not.
STRIP = np.array([0, 0, 0, 0, *range(1, 13), 0, 0, 0, 0, 13, 14, 15])


def test_a_band_needs_a_whole_window_too():
    board = board_of(lambda i, j: STRIP[j % 23] + 99 * ((i == 0) & (j % 23 == 21)))
    assert not shift_holds(board, 1, 5, (1, 0), (0, 0))


@pytest.mark.parametrize("turn", [False, True])
def test_a_tile_needs_whole_windows_each_way(turn):
    board = board_of(lambda i, j: STRIP[(j if turn else i) % 23])
    windows = (1, 5) if turn else (5, 1)
    assert find_tile(board, *windows).periods[turn] == (0, 23)


@pytest.mark.parametrize("take", [4, 9, 30])
@pytest.mark.parametrize("turn", [False, True])
def test_a_boards_window_is_its_longest_move(take, turn):
    moves = [(0, take), (1, 0)] if turn else [(take, 0), (0, 1)]
    game = VectorSubtraction(moves)
    wins = brute.solver(
        lambda p: [(p[0] - x, p[1] - y) for x, y in moves if x <= p[0] and y <= p[1]]
    )
    assert game.period()[turn] == Subtraction({take}).period() == (0, 2 * take)
    assert wins(moves[0]) != wins((0, 0))
    assert not game.repeats((0, 1) if turn else (1, 0), outcomes=True)
