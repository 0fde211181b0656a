"""The exercises on the proofs of lessons 4 to 6, against searches that know no theory."""

import re
from ast import literal_eval
from functools import cache
from itertools import pairwise, product

import pytest

from gamelib.exercises import check
from tests.reader import stopped_clock  # noqa: F401

TAKES = {"nim_strategy": [range(1, 99)] * 3, "grid_strategy": [range(1, 4), range(1, 7)]}
each = pytest.mark.parametrize("name", TAKES)


def moves(name, position):
    return [
        (*position[:i], heap - take, *position[i + 1 :])
        for i, heap in enumerate(position)
        for take in TAKES[name][i]
        if take <= heap
    ]


@cache
def winning(name, position):
    return [move for move in moves(name, position) if not winning(name, move)]


@pytest.fixture
def verdict(capsys):
    def said(name, answer):
        check(name, answer)
        return capsys.readouterr().out

    return said


def test_only_the_first_move_that_keeps_a_guess_refutes_the_false_proof(verdict):
    guess = [0, 1, 0, 1, 2, 3, 2] * 5
    pairs = list(product(range(30), repeat=2))
    kept = [(a, b) for a, b in pairs if a - b in (1, 3, 4, 12) and guess[a] == guess[b]]
    assert [pair for pair in pairs if "✓" in verdict("false_value_proof", pair)] == kept[:1]
    assert "a smaller heap" in verdict("false_value_proof", kept[1])

    @cache
    def wins(heap, takes):
        return any(not wins(heap - take, takes) for take in takes if take <= heap)

    changed = [heap for heap in range(30) if wins(heap, (1, 3, 4)) != wins(heap, (1, 3, 4, 12))]
    assert changed[0] == kept[0][0]


@each
@pytest.mark.parametrize("choice", [0, -1])
def test_any_winning_move_is_accepted(name, choice, verdict):
    assert verdict(name, lambda *position: winning(name, position)[choice]).startswith("✓ Right")


@pytest.mark.parametrize(
    ("name", "slip"),
    [("nim_strategy", (3, 4, 5)), ("nim_strategy", (7, 2, 10)), ("grid_strategy", (7, 12))],
)
def test_one_bad_move_is_beaten_in_a_legal_game(name, slip, verdict):
    bad = next(move for move in moves(name, slip) if winning(name, move))

    def player(*position):
        return bad if position == slip else next(iter(winning(name, position)), None)

    said = verdict(name, player)
    assert said.startswith("✗") and f"You leave {bad}. That is the mistake." in said
    play = [literal_eval(position) for position in re.findall(r"\([\d, ]+\)", said)]
    assert all(after in moves(name, before) for before, after in pairwise(play))
    assert winning(name, play[0]) and len(play) % 2 == 1 and not moves(name, play[-1])


@each
@pytest.mark.parametrize(
    ("player", "words"),
    [
        (lambda *position: ..., "Not tried yet"),
        (lambda *position: None, "without returning a move"),
        (lambda *position: position, "no legal move leaves that"),
        (lambda *position: [0] * len(position), "no legal move leaves that"),
        (lambda *position: 1, "Return one position"),
        (lambda *position: 1 // 0, "raised ZeroDivisionError"),
        ((0, 0), "takes the function itself"),
    ],
)
def test_an_answer_that_is_no_move_is_told_why(name, player, words, verdict):
    assert words in verdict(name, player)
