"""The exercises on the proofs of lessons 1 to 6, against brute force and against guesses."""

import re
from ast import literal_eval
from functools import cache
from itertools import combinations, pairwise, product

import pytest

from gamelib.exercises import check
from gamelib.exercises.lessons import EXERCISES
from tests.brute import outcomes, subtraction
from tests.reader import stopped_clock  # noqa: F401


def subsets(items):
    return [list(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size)]


def labels(takes, last):
    return "".join("LW"[won] for won in outcomes(takes, last))


@pytest.fixture
def said(capsys):
    def verdict(name, answer):
        check(name, answer)
        return capsys.readouterr().out

    return verdict


@pytest.mark.parametrize("takes", [[1], [2, 3], [1, 3, 4], [5, 2]])
def test_the_loss_test_first_fails_where_the_marks_first_go_wrong(takes):
    failing_half, won = EXERCISES["failing_half"].truth, outcomes(takes, 7)
    for marked in subsets(range(8)):
        wrong = [(n, 1 if won[n] else 2) for n in range(8) if won[n] == (n in marked)]
        failures = [(n, half) for n in range(8) if (half := failing_half(n, marked, takes))]
        assert failures[:1] == wrong[:1], marked


def test_the_halves_are_marked_by_the_moves_and_not_by_the_true_labels(said):
    def by_moves(n, marked, takes):
        reached = set(subtraction(takes)(n)) & set(marked)
        return {(True, True): 1, (False, False): 2}.get((n in marked, bool(reached)), 0)

    def by_labels(n, marked, takes):
        return {(True, True): 1, (False, False): 2}.get((n in marked, outcomes(takes, n)[n]), 0)

    assert said("failing_half", by_moves).startswith("✓")
    for wrong in (by_labels, lambda *_: 0, lambda *given: by_moves(*given) % 2):
        assert said("failing_half", wrong).startswith("✗")


def test_the_step_breaks_at_the_first_heap_where_the_claim_is_false(said):
    won, moves = outcomes([1, 4, 28], 60), subtraction([1, 4, 28])
    heap = next(n for n in range(61) if won[n] == (n % 5 in (0, 2)))
    right = [[heap, left] for left in moves(heap) if not won[left]]
    tried = [[n, left] for n in range(61) for left in moves(n)]
    assert [move for move in tried if said("broken_step", move).startswith("✓")] == right != []


@pytest.mark.parametrize(
    ("answer", "fact"),
    [
        ([30], "Give two heaps"),
        ([30, 28], "No take of 1, 4 or 28 leads from heap 30 to heap 28"),
        ([28, 0], "taking 1 leaves remainder 2"),
        ([29, 1], "taking 4 leaves remainder 0"),
        ([32, 4], "leaves remainder 4, just as the step says"),
        ([35, 7], "a smaller heap"),
    ],
)
def test_a_wrong_hole_gets_a_fact(said, answer, fact):
    assert fact in said("broken_step", answer)


def test_the_next_heap_copies_the_named_one_whatever_the_secret_takes():
    copied_heap, forced = EXERCISES["copied_heap"].truth, 0
    for takes, n in product(subsets(range(1, 8))[1:], range(7, 30)):
        table = labels(takes, n)
        if (heap := copied_heap(table[:n], max(takes))) != -1:
            forced += 1
            assert heap < n and table[heap] == table[n], (takes, n)
    assert forced > 1000


def test_only_whole_equal_windows_name_the_copied_heap(said):
    def looking_back(table, m, cells):
        for heap in range(m, len(table)):
            if all(table[heap - back] == table[-back] for back in range(1, cells + 1)):
                return heap
        return -1

    assert said("copied_heap", lambda table, m: looking_back(table, m, m)).startswith("✓")
    for wrong in (lambda table, m: looking_back(table, m, m - 1), lambda *_: -1, lambda _, m: m):
        assert said("copied_heap", wrong).startswith("✗")


TAKES = {"nim_strategy": [range(1, 101)] * 3, "grid_strategy": [range(1, 4), range(1, 7)]}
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


def test_only_the_first_move_that_keeps_a_guess_refutes_the_false_proof(said):
    guess = [0, 1, 0, 1, 2, 3, 2] * 5
    pairs = list(product(range(30), repeat=2))
    kept = [(a, b) for a, b in pairs if a - b in (1, 3, 4, 12) and guess[a] == guess[b]]
    assert [pair for pair in pairs if "✓" in said("false_value_proof", pair)] == kept[:1]
    assert "a smaller heap" in said("false_value_proof", kept[1])

    @cache
    def wins(heap, takes):
        return any(not wins(heap - take, takes) for take in takes if take <= heap)

    changed = [heap for heap in range(30) if wins(heap, (1, 3, 4)) != wins(heap, (1, 3, 4, 12))]
    assert changed[0] == kept[0][0]


@each
@pytest.mark.parametrize("choice", [0, -1])
def test_any_winning_move_is_accepted(name, choice, said):
    assert said(name, lambda *position: winning(name, position)[choice]).startswith("✓ Right")


@pytest.mark.parametrize(
    ("name", "slip"),
    [("nim_strategy", (3, 4, 5)), ("nim_strategy", (7, 2, 10)), ("grid_strategy", (7, 12))],
)
def test_one_bad_move_is_beaten_in_a_legal_game(name, slip, said):
    bad = next(move for move in moves(name, slip) if winning(name, move))

    def player(*position):
        return bad if position == slip else next(iter(winning(name, position)), None)

    told = said(name, player)
    assert told.startswith("✗") and f"You leave {bad}. That is the mistake." in told
    play = [literal_eval(position) for position in re.findall(r"\([\d, ]+\)", told)]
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
def test_an_answer_that_is_no_move_is_told_why(name, player, words, said):
    assert words in said(name, player)
