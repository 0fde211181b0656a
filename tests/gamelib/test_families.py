"""The coin formula, boards that are not sums, and atlases, against plain loops."""

import random
from functools import cache
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import Nim, Parts, VectorSubtraction, coin_winner, misere_wins, period_atlas
from tests import brute, textbook

pairs = st.tuples(st.integers(0, 6), st.integers(0, 6))


@pytest.mark.parametrize("a", [*range(1, 17), 30])
def test_the_coin_formula(a):
    for b in range(1, 8 * a + 20):
        wins = brute.outcomes((1, a, b), (a // 2 + 3) * (a + b + 2))
        assert [coin_winner(n, a, b) for n in range(len(wins))] == wins, b


def test_the_coin_formula_obeys_the_two_rules_at_any_size():
    dice = random.Random(0)
    for _ in range(3000):
        a = dice.randrange(10**30)
        b = dice.choice([1, 2, 5, a]) * (a + 1) + dice.choice([0, 1, 2, 7, a - 2, a - 6, a - 12])
        n = dice.choice([dice.randrange(10**80), dice.randrange(9) * (a + b) + dice.randrange(20)])
        options = [coin_winner(n - take, a, b) for take in (1, a, b) if take <= n]
        assert coin_winner(n, b, a) == (0 in options)


def steps(takes):
    return lambda p: [(p[0] - x, p[1] - y) for x, y in takes if x <= p[0] and y <= p[1]]


@given(st.sets(pairs.filter(any), max_size=9), pairs, pairs)
def test_vector_subtraction(takes, corner, other):
    game, moves = VectorSubtraction(takes), steps(takes)
    wins, value = brute.solver(moves), brute.valuer(moves)
    for last in (corner, other):
        assert all(found == value(cell) for cell, found in np.ndenumerate(game.table(last)))
        assert all(found == wins(cell) for cell, found in np.ndenumerate(game.outcomes(last)))
        assert game.table(last).shape == (last[0] + 1, last[1] + 1)
    assert game.moves(corner) == sorted(moves(corner))
    assert game.winning_moves(corner) == sorted(m for m in moves(corner) if not wins(m))
    assert game.wins(Parts(corner, other)) == (value(corner) != value(other))
    assert (game + Nim()).table((corner, 1))[(*corner, 1)] == value(corner) ^ 1
    assert misere_wins(game, corner) == brute.solver(moves, misere=True)(corner)
    assert eval(repr(game)).grundy(list(other)) == value(other)


@pytest.mark.parametrize("most", [7, 8, 16, 32, 63, 64, 300])
def test_values_stay_exact_with_any_number_of_takes(most):
    takes = [(0, y) for y in range(1, most + 1)]
    assert VectorSubtraction(takes).table((1, 400))[1].tolist() == [
        n % (most + 1) for n in range(401)
    ]

    @cache
    def value(position):
        seen = set(map(value, steps([*takes, (1, 1)])(position)))
        return next(v for v in count() if v not in seen)

    table = VectorSubtraction([*takes, (1, 1)]).table((2, 320))
    assert all(found == value(cell) for cell, found in np.ndenumerate(table))


@pytest.mark.parametrize(
    ("takes", "message"),
    [
        ([(0, 0)], r"has \(0, 0\)"),
        ([(1, -1)], "is -1"),
        ((1, 2), "not a tuple"),
        ([(1,)], "length 1"),
    ],
)
def test_bad_vector_takes(takes, message):
    with pytest.raises((TypeError, ValueError), match=message):
        VectorSubtraction(takes)


@pytest.mark.parametrize("outcomes", [False, True])
@pytest.mark.parametrize(
    "family",
    [
        lambda a, b: {a, b, 13},
        lambda a, b: {a + 4, b + 2, 19},  # no take is small, so rows are filled in blocks
        lambda a, b: [a, b, a + b] if a <= b else None,
        lambda a, b: range(a, b),
        lambda a, b: [np.int64(a)],
    ],
)
def test_period_atlas(family, outcomes):
    rows, columns = range(1, 17), range(16, 0, -1)
    atlas = period_atlas(family, rows, iter(columns), outcomes=outcomes)
    for i, j in np.ndindex(16, 16):
        expected = (-1, -1)
        if (takes := family(rows[i], columns[j])) is not None:
            table = (brute.outcomes if outcomes else textbook.values)(takes, 2400)
            expected = textbook.period(table)
        assert (atlas.preperiod[i, j], atlas.length[i, j]) == expected


def test_a_clash_of_hashes_forges_no_period(monkeypatch):
    def atlas():
        found = period_atlas(lambda a, b: {a, b, 17}, range(1, 17), range(1, 17))
        return np.array([found.preperiod, found.length])

    expected = atlas()
    monkeypatch.setattr("gamelib.engine.lockstep.HASH_BASE", 1)
    assert (atlas() == expected).all()


def test_an_error_in_a_family_names_its_game():
    with pytest.raises(ValueError, match=r"(?s)take is 0.*family\(2, 2\)"):
        period_atlas(lambda a, b: {a, b - a}, [1, 2], [2])
