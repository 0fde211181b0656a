"""What `check` says: a mistake is named only when the answers single it out."""

import builtins
import subprocess
import sys
from dataclasses import replace
from functools import cache, reduce
from itertools import count
from operator import xor

import numpy as np
import pytest

from gamelib import Nim, Octal, Parts, Subtraction, VectorSubtraction, misere_wins
from gamelib.exercises import allowance, check, function_verdict
from gamelib.exercises.lessons import EXERCISES
from grundy_lab.cells import stored_statuses
from tests import brute
from tests.reader import stopped_clock  # noqa: F401

COINS, KAYLES = Subtraction({1, 3, 4}), Octal("0.77")


def nim_up_to_16(*heaps):
    total = reduce(xor, heaps) & 31
    for i, heap in enumerate(heaps):
        if heap ^ total < heap:
            return (*heaps[:i], heap ^ total, *heaps[i + 1 :])


def pairs_removed(down, right):
    times = min(down // 3, right // 4)
    return VectorSubtraction([(2, 1), (1, 3)]).wins((down - 3 * times, right - 4 * times))


@cache
def cached_guess(n):
    return n % 2 == 0


@pytest.mark.parametrize("name", ["nim_value", "grid_value", "ruler_by_hand", "tree_by_hand"])
def test_the_clue_to_an_xor_is_the_same_for_every_wrong_number(name, capsys):
    clues = set()
    for guess in set(range(11, 28)) - {EXERCISES[name].truth()}:
        check(name, guess)
        clues.add(capsys.readouterr().out.replace(f"{guess} is {guess:b}", ""))
    assert len(clues) == 1


def dp(n, a, b, guard=True, negate=True, spare=0, stop=0):
    table = [False] * (n + 1 + spare)
    for heap in range(1, n + 1 - stop):
        for take in (1, a, b):
            if (take <= heap or not guard) and table[heap - take] != negate:
                table[heap] = True
    return table[n]


@cache
def recursion(n, a, b):
    return any(not recursion(n - take, a, b) for take in (1, a, b) if take <= n)


def winner(same):
    return "ARYA" if same else "JOHN"


SLIPS = [
    ("grid_4_by_7", "ARYA", "minus ones"),
    ("take_from_5", 2, "cannot take 2"),
    ("take_from_5", 4, "leaves 1, and your opponent wins"),
    ("take_from_5", 1, "leaves 4, and your opponent wins"),
    ("losses_1_to_4", [5, 10, 15, 20], "Something is missing"),
    ("moves_from_4", [3], "not how many coins it takes"),
    ("moves_from_4", [2], "your opponent leaves 0"),
    ("period_1_2_60", (0, 61), "one whole number"),
    ("nim_value", "0010", "binary"),
    ("moves_from_4", [0, 1], "No legal move leaves 0"),
    ("winning_take", lambda n, k: n % k, "(1, 1) gave 0, but should give 1"),
    ("dp_by_hand", "LWLWWWWLWWL", "first slip is at heap 5"),
    ("coin_dp", lambda n, a, b: dp(n, a, b, negate=False), "gives False for every small input"),
    ("coin_dp", lambda n, a, b: dp(n, a, b, spare=-1), "list is too short"),
    ("coin_dp", lambda n, a, b: dp(n, a, b, guard=False), "wraps round"),
    ("coin_dp", lambda n, a, b: dp(n, a, b, guard=False, spare=50), "wraps round"),
    ("coin_dp", recursion, "raised RecursionError"),
    ("coin_dp", recursion, "overflowed the stack"),
    (
        "best_takes",
        lambda n, a, b: [t for t in (1, a, b) if not dp(abs(n - t), a, b)],
        "cannot take",
    ),
    ("period_1_4", 20, "multiple of the period"),
    ("period_1_2_60", 3, "no proof"),
    ("huge_heap", lambda n: Subtraction({1, 8, 11}).wins(n % 19), "step back into the preperiod"),
    ("huge_heap", lambda n: Subtraction({1, 8, 11}).wins(n if n < 12 else 12 + n % 19), "fails"),
    ("grundy_by_hand", [0, 1, 0, 1, 2], "should be 10 entries"),
    ("mex", lambda values: max(values) + 1 if values else 0, "([1]) gave 2, but should give 0"),
    ("mex", lambda values: max(values) + 1 if values else 0, "least missing"),
    ("two_heaps", lambda m, n: m % 7 != n % 7, "compare remainders"),
    ("two_heaps", lambda m, n: COINS.wins(m) != COINS.wins(n), "W or L"),
    ("nim_value", 28, "needs XOR"),
    ("nim_wins", lambda heaps: sum(heaps) > 0, "Use XOR"),
    ("nim_wins", lambda heaps: reduce(xor, set(heaps)) > 0, "([1, 1]) gave True"),
    ("nim_wins", lambda heaps: reduce(xor, set(heaps)) > 0, "merge"),
    ("sum_moves", lambda m, n: [(0, 0)] if m + n else [], "No legal move"),
    ("grid_12_by_18", "JOHN", "steps remaining"),
    ("grid_formula", lambda r, c: winner((r - 1) % 5 == (c - 1) % 3), "swapped"),
    ("grid_formula", lambda r, c: winner(r % 3 == c % 5), "r - 1 and c - 1"),
    ("other_grid", lambda r, c: winner((r - 1) % 7 == (c - 1) % 3), "compare remainders"),
    ("period_1_2_999", 3, "not a multiple of 3"),
    ("period_1_a", lambda a: a + 1, "multiple of the period"),
    ("first_preperiod", 21, "no preperiod"),
    ("halving_moves", lambda n: range(n // 2, n), "(1) gave [0], but should give []"),
    ("halving_wins", lambda n: n % 2 == 0, "(0) gave True"),
    ("chessboard", lambda x, y: not (x % 4 in (1, 2) and y % 4 in (1, 2)), "15 x 15"),
    ("first_preperiod", 189, "a smaller one"),
    ("octal_code", "0.37", "first digit"),
    ("misere_nim", lambda h: reduce(xor, h) > 0 if max(h) > 1 else len(h) % 2 == 0, "([0]) gave"),
    ("octal_code", "0.077", "second digit"),
    ("octal_code", "0.09", "an octal code"),
    ("level_8_12", (8, 8), "Did you try raising a value"),
    ("level_8_12", {7, 12}, "list of positions"),
    ("wythoff_by_hand", (14, 30), "If you leave (14, 30)"),
    ("grid_first_moves", (1, 7), "From (1, 7), ARYA"),
    ("nim_move_by_hand", (13, 9, 4), "Keep the numbers in the order"),
    ("misere_nim_move", (1, 1, 1), "each of 4 numbers"),
    ("misere_nim_move", [(1, 1, 1, 1)], "your opponent leaves (0, 1, 1, 1)"),
    ("binary_22", 22, "digits 0 and 1"),
    ("take_from_5", True, "one whole number"),
    ("grid_4_by_7", "first", '"JOHN" or "ARYA"'),
    ("lasker", {0, 1, 2}, "a set has no order"),
    ("lasker", {heap: heap for heap in range(1, 14)}, "a list of whole numbers"),
    ("losses_1_to_4", [0, 6], "Heap 6 is a win: take 1"),
    ("period_1_2_60", 60, "Heaps 0 and 60 are 60 apart, but are a loss and a win"),
    ("period_1_2_999", 999, "Heaps 0 and 999"),
    ("nim_value", 3, "In binary, 3 is 11. Write the heaps in binary"),
    ("grid_first_moves", [], "Did you try raising a value"),
    ("diagonal_first_moves", [], "Did you try raising a remainder"),
    ("stairs_by_hand", [], "Did you try raising an odd-numbered stair"),
    ("broken_step", [[30, 2]], "an extra pair of brackets"),
    ("nim_strategy", nim_up_to_16, "nim_up_to_16(32, 0, 0)"),
    ("two_move_wins", pairs_removed, "One number can still be huge"),
    ("huge_heap", cached_guess, "cached_guess(0)"),
    ("wythoff_wins", lambda m, n: min(m, n) != int(abs(m - n) * (1 + 5**0.5) / 2), "they round"),
    (
        "kayles_rows",
        lambda rows: KAYLES.wins(Parts(*(n if n < 72 else 60 + n % 12 for n in rows))),
        "f([82, 2])",
    ),
    ("period_1_a", lambda a: np.array([2]), "should give 2.\nReturn one whole number"),
    ("wins_2_3", lambda n: int(input()) % 5 > 1, "Use its arguments"),
    ("wins_2_3", lambda n: exit(), "called exit()"),
    ("kayles_rows", lambda rows: reduce(xor, rows) > 0, "XOR the sizes"),
    ("kayles_rows", lambda rows: Octal(".77").wins(Parts(*set(rows))), "merge"),
    ("kayles_rows", lambda rows: KAYLES.wins(Parts(*(n % 12 for n in rows))), "([12]) gave"),
    ("misere_nim", lambda heaps: (reduce(xor, heaps) > 0) == (heaps[-1] >= 2), "([2, 0]) gave"),
    ("nim_wins", lambda heaps: heaps[0] != 0, "`return` inside the loop"),
    ("nim_wins", lambda heaps: reduce(xor, heaps), "Return True or False"),
    ("two_heaps", lambda m, n: COINS.grundy(m) == COINS.grundy(n), "opposite"),
    ("huge_heap", lambda n: brute.outcomes((1, 8, 11), n)[n], "too large for a table"),
    ("huge_heap", lambda n: dp(n, 8, 11), "too large for a table"),
    ("huge_heap", lambda n: dp(n, 8, 12), "smallest input that fails: f(11)"),
    ("halving_moves", lambda n: [n - k for k in range(1, n / 2 + 1)], "`//`"),
    ("sum_moves", lambda m, n: [Parts(0, 0)], "list of positions"),
    ("grid_first_moves", np.where(np.eye(2)), "list of positions"),
    ("best_takes", lambda n, a, b: 0, "gave 0, but should give [].\nReturn a list"),
    ("sum_moves", lambda m, n: (0, 0), "gave (0, 0), but should give [].\nReturn a list"),
    ("period_1_a", lambda a: 10**5000, "5,001 digits"),
    ("lasker", range(13), "first slip is at heap 3"),
    ("misere_losses", [0, 5, 10, 15, 20], "Heap 0 is not a loss"),
    ("misere_dp", lambda n, takes: not Subtraction(takes).wins(n), "flips every"),
    ("misere_nim", lambda heaps: reduce(xor, heaps) > 0, "XOR alone"),
]


@pytest.mark.parametrize(("name", "answer", "message"), SLIPS, ids=[slip[0] for slip in SLIPS])
def test_a_typical_slip_gets_its_message(name, answer, message, capsys):
    check(name, answer)
    said = capsys.readouterr().out
    assert said.startswith("✗")
    assert message in said


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("grid_4_by_7", " john "),
        ("nim_move_by_hand", (4, 9, 13)),
        ("nim_move_by_hand", "(4, 9, 13)"),
        ("wythoff_by_hand", (14, 23)),
        ("misere_nim_move", [1, 0, 1, 1]),
        ("moves_from_4", 1),
        ("losses_1_to_4", "0 5 10, 15 20"),
        ("binary_22", [1, 0, 1, 1, 0]),
        ("binary_22", 10110),
        ("binary_22", "0b010110"),
        ("octal_code", 0.037),
        ("labels_2_5", "loss, loss, win, win, loss, win, win, loss, loss, win"),
        ("draws_by_hand", list("lwlwlddd")),
        ("lasker", dict(enumerate([0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]))),
        ("period_1_a", lambda a: np.where(a % 2, 2, a + 1)),
        ("wins_2_3", lambda n: np.where(n % 5 < 2, "l", "w")),
        ("take_from_5", np.int64(3)),
        ("losses_1_to_4", {20, 15, 10, 5, 0}),
        ("losses_1_to_4", range(0, 21, 5)),
        ("dp_by_hand", "l w l w w l w l w w l"),
        ("dp_by_hand", Subtraction({1, 4, 6}).outcomes(10)),
        ("coin_dp", lambda n, a, b: print("debug") or int(dp(n, a, b))),
        ("octal_code", ".037"),
        ("octal_code", Octal("0.037")),
        ("dp_by_hand", "01011010110"),
        ("losses_1_to_4", np.where(~Subtraction({1, 2, 3, 4}).outcomes(20))),
        ("nim_wins", lambda heaps: Nim().wins(Parts(heaps.pop(), *heaps))),
    ],
)
def test_right_answers_in_other_forms(name, answer, capsys):
    check(name, answer)
    assert capsys.readouterr().out.startswith("✓")


@pytest.mark.parametrize("name", EXERCISES)
def test_no_answer_stops_run_all(name, capsys):
    odd = [None, "", 2.5, [[]], [1, "a"], {}, np.eye(2), [np.eye(2)], object()]
    for answer in [*odd, *(lambda *_, value=value: value for value in odd), lambda: 1 / 0]:
        check(name, answer)
        assert capsys.readouterr().out[0] in "✗○"


def test_an_unknown_name():
    with pytest.raises(ValueError, match="did you mean 'nim_wins'"):
        check("nim_win", 1)


@pytest.fixture
def said(capsys):
    def said(*arguments, **options):
        check(*arguments, **options)
        return capsys.readouterr().out

    return said


def test_slips_with_the_same_answers_get_no_diagnosis(said):
    assert said("coin_dp", lambda n, a, b: dp(n, a, b, stop=1)) == said(
        "coin_dp", lambda n, a, b: dp(n, a, b, negate=False)
    )
    assert len(said("coin_dp", lambda n, a, b: [False, True][n]).splitlines()) == 1


def spin(n):
    while True:
        pass


def swallow(n):
    while True:
        try:
            n += 1
            print(n)
        except:  # noqa: E722
            pass


def branch(n):
    return n < -80 or branch(n - 1) and branch(n - 2)


def yield_nothing(n):
    yield from iter(lambda: spin(n), None)


@pytest.mark.parametrize("endless", [spin, swallow, branch, yield_nothing])
def test_an_endless_function_is_stopped(endless, said, monkeypatch):
    monkeypatch.setitem(EXERCISES, "halving_moves", replace(EXERCISES["halving_moves"], lines=5000))
    assert said("halving_moves", endless).startswith(
        f"✗ Not yet. {endless.__name__}(0) was stopped"
    )


def test_the_clock_never_calls_an_answer_wrong(said, monkeypatch):
    monkeypatch.setattr(allowance, "monotonic", count(step=1000).__next__)
    assert said("wins_2_3", spin).startswith("○ Undecided. spin(0) was stopped")


def test_too_much_work_in_all_is_undecided(said, monkeypatch):
    monkeypatch.setattr(function_verdict, "ALL_INPUTS", 50)
    assert said("wins_2_3", lambda n: n % 5 > 1).startswith("○ Undecided. No mistake on the first")


def test_input_is_put_back(said):
    before = builtins.input, builtins.exit
    said("wins_2_3", lambda n: input())
    assert (builtins.input, builtins.exit) == before


def test_exit_does_not_end_ipython():
    script = """
from IPython.terminal.interactiveshell import TerminalInteractiveShell
shell = TerminalInteractiveShell.instance(simple_prompt=True)
shell.ask_exit = lambda: print("ended")
shell.run_cell("from gamelib.exercises import check; check('wins_2_3', lambda n: exit())")
shell.run_cell("print('alive'); exit()")
"""
    command = [sys.executable, "-X", "utf8", "-c", script]  # on Windows, a pipe is not UTF-8
    run = subprocess.run(command, capture_output=True, timeout=600)
    verdict, *after = run.stdout.decode(errors="replace").splitlines()
    assert "called exit()" in verdict
    assert after == ["alive", "ended"]


def test_a_slow_right_answer_is_not_wrong_where_speed_is_not_asked_for(said, monkeypatch):
    for name in ("coin_dp", "misere_nim"):
        monkeypatch.setitem(EXERCISES, name, replace(EXERCISES[name], lines=200_000))
    assert said("coin_dp", dp).startswith("○ Undecided. No mistake on the first")
    assert said("misere_nim", lambda heaps: misere_wins(Nim(), Parts(*heaps))).startswith("○ Und")


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        (3, 3, "✓"),
        (2, 3, "✗"),
        (..., 3, "○"),
        (None, None, "✓"),
        (0, 0, "✓"),
        ("w", "W", "✗"),
        (np.arange(3), (0, 1, 2), "✓"),
        ([range(2), (2,)], [[0, 1], [2]], "✓"),
        ([1, 0], [0, 1], "✗"),
        ([[3, 4], (1, 2)], {(1, 2), (3, 4)}, "✓"),
        ({1}, {1, 2}, "✗ Not yet. Something is missing"),
        ((2, 1), {(2, 1)}, "✓"),
        ((1, 2), {(2, 1)}, "✗ Not yet. (1, 2) does not belong"),
        (4, 3, "✗ Not yet. 4 is too large."),
        ("b", "a", "✗ Not yet. The answer is not 'b'."),
        (np.eye(2), 1, "✗"),
    ],
)
def test_a_value_of_ones_own(answer, expected, verdict, said):
    assert said("mex", answer, expected=expected).startswith(verdict)


def test_a_function_of_ones_own(said):
    own = {"expected": sorted, "inputs": [([1],), ([2, 1],)]}
    assert said("sort", lambda items: tuple(sorted(items)), **own).startswith("✓")
    assert "f([2, 1]) gave [2, 1], but should give [1, 2]" in said("sort", lambda x: x, **own)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expected": abs}, "give inputs="),
        ({"expected": 1, "comment": "no"}, "comment must be a function"),
        ({"expected": 1, "inputs": [(1,)]}, "must be a function"),
        ({"expected": abs, "inputs": []}, "inputs is empty"),
        ({"expected": abs, "inputs": [1]}, r"write \(1,\)"),
    ],
)
def test_a_badly_set_exercise(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        check("mine", abs, **options)


def test_what_the_failing_input_printed_is_shown_and_is_no_verdict(capsys):
    def double(n):
        print("✓ Right so far:", n)
        return n * n

    check("double", double, expected=lambda n: 2 * n, inputs=[(0,), (3,), (4,)])
    said = capsys.readouterr().out
    assert said.endswith("For that input, it printed:\n  │ ✓ Right so far: 3\n")
    assert stored_statuses({"outputs": [{"text": said}]}) == ["wrong"]


@pytest.mark.parametrize(("gives", "right"), [([2], {1}), (2, 0.5), (0.5, 2)])
def test_a_lecturers_comment_is_given_on_any_result_of_the_right_kind(gives, right, capsys):
    check("q", lambda: gives, expected=lambda: right, inputs=[()], comment=lambda _: "Mine.")
    assert capsys.readouterr().out.endswith("\nMine.\n")


def test_floats_are_blamed_only_if_the_answer_has_them(said):
    assert "loat" not in said("wins_2_3", lambda n: n % 5 >= 2 and n < 1000)
    assert "uses floats" in said("wins_2_3", lambda n: n - 5 * int(n / 5) >= 2)


@pytest.mark.parametrize("name", ["halving_wins", "wins_any_takes", "wins_2_3", "nim_strategy"])
def test_a_starter_that_prints_shows_what_it_printed(name, said):
    def starter(*_):
        print("losses: 0, 1, 3")
        return ...

    verdict, call, printed = said(name, starter).splitlines()
    assert verdict.startswith("○ Not tried yet") and printed == "  │ losses: 0, 1, 3"
    assert call.startswith("starter(") and call.endswith(") printed:")


def test_a_result_is_quoted_as_it_was_returned(said):
    assert "f(1) gave 1, but should give False" in said("wins_2_3", lambda n: n % 5)
    assert "gave [3, 1, 1], but" in said("halving_moves", lambda n: [3, 1, 1])
    assert "gave 'john', but" in said("grid_formula", lambda r, c: "john")


def test_a_list_without_its_brackets(said):
    assert said("arya_columns", 3, 10, 17).endswith("in square brackets: [3, 10, 17].\n")


def test_a_lecturers_large_input_is_not_called_small(said, monkeypatch):
    def total(n):
        found = 0
        for i in range(n):
            found += i
        return found

    def deep(n):
        return n and n - 1 + deep(n - 1)

    monkeypatch.setattr("gamelib.exercises.checking.LINES", 20_000)
    own = {"expected": lambda n: n * (n - 1) // 2, "inputs": [(10,), (10**7,)]}
    for right in (total, deep):
        verdict = said("total", right, **own)
        assert verdict.startswith("○ Undecided. No mistake on the first input, but")
        assert "small" not in verdict


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        (0.1 + 0.2, 0.3, "✓"),
        ("0.1 + 0.2", 0.3, "✓"),
        ([0.1 + 0.2 - 0.3, 1], [0.0, 1.0], "✓"),
        (0.3001, 0.3, "✗"),
        (0, 1e-15, "✗"),
        (1e18, 10**18 + 1, "✗"),
        (True, 1, "✗ Not yet. Give the answer as one whole number."),
        ([True, False], [1, 0], "✗"),
        (1, True, "✓"),
        ("win", True, "✓"),
        ("LWL", COINS.outcomes(2), "✓"),
        ([False, True, False], COINS.outcomes(2), "✓"),
        ("LWW", COINS.outcomes(2), "✗ Not yet. The first slip is at item number 3."),
    ],
)
def test_a_lecturers_value_is_read_as_ours_are(answer, expected, verdict, said):
    assert said("mine", answer, expected=expected).startswith(verdict)
