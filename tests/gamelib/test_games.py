"""Every kind of game against brute force."""

import random
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import (
    LimitError,
    Nim,
    Octal,
    Parts,
    Rules,
    Subtraction,
    Sum,
    coin_atlas,
    coin_winner,
    first_counterexample,
    mex,
    misere_wins,
    move_on_grid,
)
from gamelib.periods import repeated_window
from tests import brute, textbook

take_sets = st.sets(st.integers(1, 12), max_size=5)
heaps = st.integers(0, 9)
codes = st.from_regex(r"[04]\.[0-7]{1,3}", fullmatch=True)


@given(take_sets, st.integers(0, 90))
def test_subtraction(takes, last):
    game, moves = Subtraction(takes), brute.subtraction(takes)
    wins, value = brute.solver(moves), brute.valuer(moves)
    assert game.table(last).tolist() == [value(n) for n in range(last + 1)]
    assert game.outcomes(last).tolist() == [wins(n) for n in range(last + 1)]
    assert (game.grundy(last), game.wins(last)) == (value(last), wins(last))
    assert game.moves(last) == sorted(moves(last))
    assert game.winning_moves(last) == sorted(m for m in moves(last) if not wins(m))


@given(take_sets)
def test_periods_are_least_and_last_for_ever(takes):
    game, values = Subtraction(takes), textbook.values(takes, 1500)
    start, length = textbook.period(values)
    assert game.period() == (start, length)
    assert game.outcome_period() == textbook.period(brute.outcomes(takes, 1500))
    assert game.table(1500).tolist() == values
    assert game.grundy(10**18) == values[start + (10**18 - start) % length]


@pytest.mark.parametrize("with_one", [False, True])
@pytest.mark.parametrize("count", [1, 2, 6, 45])
@pytest.mark.parametrize("smallest", [2, 150, 2500])
def test_long_tables_by_either_method_and_in_any_order(smallest, count, with_one):
    dice = random.Random(smallest + count)
    takes = {smallest, *dice.sample(range(smallest, 6000), count - 1), *[1] * with_one}
    values, game = textbook.values(takes, 20_000), Subtraction(takes)
    for last in (70, 3000, 3001, 20_000, 5):
        assert game.table(last).tolist() == values[: last + 1]
        assert game.outcomes(last).tolist() == [value > 0 for value in values[: last + 1]]


def test_blocks_longer_than_the_cache():
    takes = {1, 40_000, 70_001}
    assert Subtraction(takes).table(200_000).tolist() == textbook.values(takes, 200_000)


@pytest.mark.parametrize("k", [254, 255, 256, 300, 513])
def test_values_past_255_stay_exact(k):
    game, expected = Subtraction(range(1, k + 1)), np.arange(2001) % (k + 1)
    assert game.period() == (0, k + 1)
    assert (game.table(2000) == expected).all()
    assert game.grundy(10**18) == 10**18 % (k + 1)
    assert ((game + Nim()).table((2000, 600)) == expected[:, None] ^ np.arange(601)).all()
    assert ((Subtraction({1}) + game).outcomes((0, 2000))[0] == (expected > 0)).all()


@given(take_sets, take_sets, st.tuples(heaps, heaps, heaps))
def test_sums(first, second, position):
    game = Subtraction(first) + Nim() + Rules(brute.subtraction(second))
    moves = brute.side_by_side(brute.subtraction(first), range, brute.subtraction(second))
    wins = brute.solver(moves)
    assert game.grundy(position) == game.table(position)[position] == brute.valuer(moves)(position)
    assert sorted(game.moves(position)) == sorted(moves(position))
    assert sorted(game.winning_moves(position)) == sorted(m for m in moves(position) if not wins(m))
    assert all(won == wins(cell) for cell, won in np.ndenumerate(game.outcomes(position)))
    assert misere_wins(game, position) == brute.solver(moves, misere=True)(position)


@given(st.none() | take_sets, st.lists(heaps, max_size=4).map(tuple))
def test_parts(takes, sizes):
    game, rule = (Nim(), range) if takes is None else (Subtraction(takes), brute.subtraction(takes))
    moves, position = brute.side_by_side(*[rule] * len(sizes)), Parts(*sizes)
    wins = brute.solver(moves)
    assert game.wins(position) == wins(sizes)
    assert sorted(tuple(sorted(m)) for m in game.moves(position)) == sorted(
        {tuple(sorted(m)) for m in moves(sizes)}
    )
    assert set(game.winning_moves(position)) == {Parts(*m) for m in moves(sizes) if not wins(m)}
    assert misere_wins(game, position) == brute.solver(moves, misere=True)(sizes)


@given(codes, st.lists(st.integers(1, 8), min_size=1, max_size=2))
def test_octal(code, rows):
    game, moves, rows = Octal(code), brute.octal(code), tuple(sorted(rows))
    wins, value = brute.solver(moves), brute.valuer(moves)
    assert game.table(12).tolist() == [0] + [value((n,)) for n in range(1, 13)]
    assert sorted(tuple(sorted(m)) for m in game.moves(Parts(*rows))) == sorted(set(moves(rows)))
    assert set(game.winning_moves(Parts(*rows))) == {Parts(*m) for m in moves(rows) if not wins(m)}
    assert misere_wins(game, Parts(*rows)) == brute.solver(moves, misere=True)(rows)


@given(st.lists(st.lists(st.integers(0, 99), max_size=4), min_size=1, max_size=14))
def test_rules_on_any_graph_without_loops(edges):
    def moves(name):
        n = int(name)
        return [str(target % n) for target in edges[n]] if n else []

    start = str(len(edges) - 1)
    assert Rules(moves).grundy(start) == brute.valuer(moves)(start)
    assert sorted(Rules(moves).moves(start)) == sorted(set(moves(start)))


def test_rules_whose_moves_leave_the_table():
    def moves(p):
        return [(p[0] - 1, p[1] + 2)] * (p[0] > 0) + [(p[0], p[1] - 1)] * (p[1] > 0)

    value = brute.valuer(moves)
    assert Rules(moves).table((3, 4)).tolist() == [
        [value((x, y)) for y in range(5)] for x in range(4)
    ]
    both, position = Rules(moves) + Nim(), ((2, 1), 5)
    assert both.table(position)[2, 1, 5] == brute.valuer(brute.side_by_side(moves, range))(position)


def test_a_sum_holds_splitting_games_and_parts():
    game = Sum(Octal("0.77"), Nim() + Nim())
    winning = [(Parts(1, 1), 0, Parts(2, 2)), (3, 0, Parts(2, 1))]
    assert game.winning_moves((3, 0, Parts(2, 2))) == winning
    assert not game.wins(Parts((Parts(1, 4), 3, 0), (2, 1, 0)))


def test_a_sum_has_the_period_of_each_game():
    assert (Subtraction({1, 2, 3}) + Subtraction(range(1, 7))).period() == ((0, 4), (0, 7))
    assert (Octal(".77") + Subtraction({1})).period() == ((71, 12), (0, 2))  # Kayles, as published
    with pytest.raises(TypeError, match=r"Nim\(\), which has no period"):
        (Subtraction({1}) + Nim()).period()


def test_a_chain_of_a_million_positions():
    assert Rules(lambda n: [n - 1] if n else []).grundy(10**6 + 1) == 1


def test_huge_nim_heaps():
    assert Nim().winning_moves(10**18) == [0]
    assert (Nim() + Subtraction({1})).winning_moves((10**18, 1)) == [(1, 1)]
    assert Nim().winning_moves(Parts(10**18, 10**18)) == []


def test_the_grid_puzzle():
    wins = brute.solver(brute.side_by_side(*(brute.subtraction(range(1, k)) for k in (4, 7))))
    for r, c in np.ndindex(30, 30):
        assert move_on_grid(r + 1, c + 1) == ("JOHN" if wins((r, c)) else "ARYA")
    assert move_on_grid(4 * 10**18 + 2, 7 * 10**18 + 2) == "ARYA"


@given(st.integers(0, 3000), st.integers(1, 300), st.integers(1, 300))
def test_the_coin_puzzle(n, a, b):
    assert coin_winner(n, a, b) == brute.outcomes((1, a, b), n)[n]


def test_the_coin_puzzle_at_its_extremes():
    assert coin_winner(10, 3, 10**12) == coin_winner(10, 10**30, 3) == 0
    assert [coin_winner(10**18 + k, 999, 777) for k in (0, 1)] == [0, 1]  # odd takes: parity
    assert coin_winner(10**5, 2, 99_999) == brute.outcomes((1, 2, 99_999), 10**5)[-1]


def test_the_atlas():
    atlas = coin_atlas(100)  # more than one batch
    assert atlas.length.shape == (101, 101)
    arrays = atlas.preperiod, atlas.length
    assert all((array[0] == -1).all() and (array[:, 0] == -1).all() for array in arrays)
    dice = random.Random(0)
    for a, b in [
        *np.ndindex(10, 10),
        *((dice.randrange(100), dice.randrange(100)) for _ in range(30)),
    ]:
        expected = textbook.period(textbook.values({1, a + 1, b + 1}, 2400))
        assert (atlas.preperiod[a + 1, b + 1], atlas.length[a + 1, b + 1]) == expected
    assert coin_atlas(1).length.tolist() == [[-1, -1], [-1, 2]]


@given(st.lists(st.integers(-2, 8)))
def test_mex(values):
    assert mex(values) == min(set(range(10)) - set(values))


def test_first_counterexample():
    assert first_counterexample(abs, lambda n: n, [3, 0, -2, -5]) == -2
    assert first_counterexample(abs, lambda n: n, range(50)) is None


def test_a_guess_that_wants_two_arguments_is_told_that_a_pair_is_one():
    with pytest.raises(TypeError, match="arrives as one argument"):
        first_counterexample(lambda r, c: r == c, sum, [(1, 2)])


@pytest.mark.parametrize(
    ("at_5", "error", "message"),
    [
        (lambda: [5], ValueError, "5 -> 5"),
        (lambda: [4, None], TypeError, "gave None as a position"),
        (lambda: [[4]], TypeError, r"gave \[4\] as a position"),
        (lambda: Parts(1, 2), TypeError, "return a list of the moves"),
        (lambda: "", TypeError, "return a list of the moves"),
        (lambda: [1 // 0], ZeroDivisionError, r"This happened in moves\(5\)"),
        (lambda: repeat(0), LimitError, "too many moves"),
    ],
)
def test_a_fault_part_way_through_a_table_of_rules_is_reported(at_5, error, message):
    def moves(n):
        return at_5() if n == 5 else list(range(n))

    with pytest.raises(error, match=message):
        Rules(moves).table(9)


def test_parts_are_a_multiset():
    assert {Parts(1, "a", (2, 3)), Parts((2, 3), 1, "a")} == {Parts("a", 1, (2, 3))}
    assert Parts(-1, -2) == Parts(-2, -1) != Parts(-1, -1)  # -1 and -2 share a hash
    assert Parts(1, 2) != (1, 2)
    assert list(Parts(2, Parts(2, 0))) == [2, 2, 0]


def test_a_window_does_not_match_in_the_middle_of_a_value():
    assert repeated_window(np.array([256, 0, 1], np.uint16), 1) is None
    assert repeated_window(np.array([256, 0, 1, 0, 1], np.uint16), 1) == (1, 2)
