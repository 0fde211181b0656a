"""The shortcuts that a lesson makes tempting must not get a tick."""

from functools import reduce
from operator import xor
from unittest.mock import patch

import numpy as np
import pytest

from gamelib.exercises import check
from gamelib.exercises.lessons import EXERCISES
from tests.reader import stopped_clock  # noqa: F401

# How many binary columns each exercise on XOR can need, at the sizes that its question states.
COLUMNS = {
    "nim_wins": 20,
    "misere_nim": 20,
    "nim_move_count": 60,
    "turning_turtles": 60,
    "kayles_rows": 4,
    "bowling": 4,
    "nimble": 5,
    "graph_tokens": 6,
    "towers": 5,
    "take_or_split": 60,
    "no_overtaking": 60,
    "at_most_half": 59,
    "mock_turtles": 61,
}
# The largest numbers that the questions state, where a table could be built that far.
LARGEST = {
    "wins_any_takes": [18],
    "winning_take": [10_000, 100],
    "coin_dp": [100_000],
    "best_takes": [300],
    "two_heaps": [1000, 1000],
    "nim_strategy": [0, 0, 100],
    "sum_moves": [200, 200],
    "grid_formula": [1000, 1000],
    "other_grid": [1000, 1000],
    "period_1_a": [500],
    "period_of_two": [199, 200],
    "halving_moves": [300],
    "halving_wins": [5000],
    "kayles_rows": [199],
    "misere_dp": [20_000],
    "sticks": [20_000],
    "take_a_square": [20_000],
    "towers": [10**6],
    "unequal": [300],
    "pruning": [3000],
}


@pytest.mark.parametrize("name", COLUMNS)
def test_an_xor_that_skips_any_one_high_column_is_caught(name):
    exercise = EXERCISES[name]
    right = [exercise.truth(*arguments) for arguments in exercise.large]
    users = ["game", "sums", "exercises.lessons.problems", "exercises.lessons.lesson_13"]
    for column in range(3, COLUMNS[name]):

        def blind(values, column=column):
            return reduce(xor, values, 0) & ~(1 << column)

        patches = [patch(f"gamelib.{user}.xor", blind) for user in users]
        with patches[0], patches[1], patches[2], patches[3]:
            answers = zip(exercise.large, right)
            assert any(exercise.truth(*each) != truth for each, truth in answers), column


@pytest.mark.parametrize("name", ["nim_wins", "turning_turtles", "two_at_a_time"])
def test_four_columns_get_a_cross(name, capsys):
    group = 3 if name == "two_at_a_time" else 2
    check(name, lambda heaps: any(sum(h >> k & 1 for h in heaps) % group for k in range(4)))
    assert capsys.readouterr().out.startswith("✗")


@pytest.mark.parametrize("name", LARGEST)
def test_a_table_that_is_one_too_short_is_caught(name):
    inputs = [*EXERCISES[name].small, *EXERCISES[name].large]
    for largest, given in zip(LARGEST[name], zip(*inputs)):
        assert max(np.max(argument) for argument in given) >= largest
