"""Documented use keeps working.

Change or remove an entry here only where users gain, and give the upgrade step in CHANGELOG.md.
"""

import dataclasses
import inspect
import re
import subprocess
import sys

import numpy as np
import pytest

import gamelib
from gamelib import exercises, plots, widgets
from gamelib.exercises.lessons import EXERCISES
from grundy_lab.course import ROOT

GAME = "grundy moves outcomes table winning_moves wins"
SIGNATURES = {
    gamelib: {
        "Atlas": "(preperiod, length, rows=(), columns=(), names=(), outcomes=False)",
        "Game": "()",
        "LimitError": None,
        "Nim": "()",
        "Octal": "(code)",
        "Parts": "(*positions)",
        "Period": "(preperiod, length)",
        "Rules": "(moves)",
        "Subtraction": "(takes)",
        "Sum": "(*games)",
        "VectorSubtraction": "(takes)",
        "period_atlas": "(family, rows, columns, *, outcomes=False)",
        "coin_atlas": "(max_take)",
        "coin_winner": "(n, a, b)",
        "first_counterexample": "(guess, truth, positions)",
        "limits": None,
        "mex": "(values)",
        "misere_wins": "(game, position)",
        "move_on_grid": "(r, c)",
    },
    plots: {
        "atlas": "(atlas, show='length', *, title='', marks=(), norm=None, ax=None)",
        "share": "(axes)",
        "binary": "(heaps, *, title='', after=None, column=None, ax=None)",
        "board": "(table, *, title='', strips=False, tile=None, path=(), jumps=(), "
        "marks=(), letters=False, names=None, ax=None)",
        "call_tree": "(takes, heap, *, title='', ax=None)",
        "block_fold": "(table, width, blocks, *, title='', indent=0, ax=None)",
        "close_up": "(table, width, heaps, *, title='', blocks=(), arrows=(), ax=None)",
        "fold": "(table, width, *, title=None, first=0, xlabel=None, marks=(), names=None, "
        "ax=None)",
        "heatmap": "(table, *, title='', xlabel=None, ylabel=None, first=(0, 0), marks=(), "
        "scale=None, step=(1, 1), names=None, norm=None, ax=None)",
        "move_graph": "(game, position, *, title='', label=None, ax=None)",
        "network": "(places, links, labels, *, title='', arrows=True, ax=None)",
        "ring": "(labels, *, title='', tail=0, arrows=None, ax=None)",
        "strips": "(rows, *, title='', frames=(), arrows=(), xlabel='heap', first=0, ax=None)",
        "shapes": "(shapes, *, title='', ax=None)",
        "shifts": "(table, max_shift, *, title='', marks=(), ax=None)",
        "save": "(figure, name)",
        "steps": "(table, takes, heaps, *, title='', ax=None)",
    },
    widgets: {
        "live_atlas": "(a=6, b=9)",
        "live_fold": "(a=3, b=4, width=5)",
        "live_grid": "(r=8, c=14, down=(1, 2, 3), right=range(1, 7))",
        "live_steps": "(takes=(1, 3, 4), *, grundy=False)",
        "play": "(game, position, *, misere=False, look=None)",
        "play_coins": "(heaps=12, takes=(1, 3, 4))",
        "play_grid": "(r=6, c=10, down=(1, 2, 3), right=range(1, 7))",
    },
    exercises: {"check": "(name, answer, *more, expected=Ellipsis, inputs=None, comment=None)"},
}
LOOKS = "cram stairs heads_and_tails tree"
LIMITS = """table_cells period_search moves_listed positions_searched moves_searched table_seconds
    position_size atlas_take atlas_steps moves_played cells_drawn arrows_drawn"""
EXERCISE_NAMES = """grid_4_by_7 take_from_5 losses_1_to_4 moves_from_4 winning_take
    dp_by_hand coin_dp best_takes period_1_4 period_1_2_60 huge_heap grundy_by_hand mex two_heaps
    nim_value nim_wins sum_moves grid_12_by_18 grid_formula other_grid period_1_2_999 period_1_a
    first_preperiod halving_moves halving_wins chessboard octal_code kayles_rows lasker
    misere_losses misere_dp misere_nim
    arya_columns labels_2_5 wins_any_takes wins_2_3 takes_from_11 count_losses step_back_1000
    proves_period count_losses_huge level_8_12 level_moves binary_22 nim_move_by_hand sum_of_three
    nim_move_count grid_value grid_first_moves grid_3d ring_values period_of_two wythoff_by_hand
    wythoff_wins kayles_sees kayles_hit guy_smith_reach guy_smith misere_nim_move draws_by_hand
    coin_cases coin_case_2 coin_race coin_period coin_takes_huge breaking_moves diagonal_first_moves
    diagonal_winner formula_survives two_move_wins cram_copy stairs_by_hand ruler_by_hand
    tree_by_hand turning_turtles slow_stairs sticks handfuls divisors empty_and_divide take_a_square
    bowling nimble chomp towers unequal take_or_split paper_strip no_overtaking at_most_half euclid
    pruning word_chains mock_turtles two_at_a_time at_most_double graph_tokens
    false_value_proof nim_strategy grid_strategy gap_row gap_labels failing_half broken_step
    copied_heap"""


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([p.replace(annotation=p.empty) for p in parameters]))


@pytest.mark.parametrize("module", SIGNATURES, ids=lambda module: module.__name__)
def test_public_names_and_signatures(module):
    assert set(module.__all__) == set(SIGNATURES[module])
    for name, expected in SIGNATURES[module].items():
        public = getattr(module, name)
        assert expected is None or signature(public) == expected


@pytest.mark.parametrize(
    ("game", "extra"),
    [
        (gamelib.Subtraction({1}), "period outcome_period"),
        (gamelib.Octal("0.7"), "period"),
        (gamelib.Nim(), ""),
        (gamelib.VectorSubtraction([]), "period outcome_period"),
        (gamelib.Rules(range), ""),
        (gamelib.Sum(gamelib.Nim()), "period"),
    ],
    ids=repr,
)
def test_methods(game, extra):
    found = {name: signature(getattr(game, name)) for name in dir(game) if name[0] != "_"}
    if isinstance(game, gamelib.VectorSubtraction):
        assert found.pop("repeats") == "(shift, start=(0, 0), outcomes=False)"
    assert found == dict.fromkeys(GAME.split(), "(position)") | dict.fromkeys(extra.split(), "()")


def test_a_subclass_needs_only_three_methods():
    class Halves(gamelib.Game):
        def _moves(self, heap):
            return range(heap - heap // 2, heap)

        def _grundy(self, heap):
            return gamelib.mex(map(self._grundy, self._moves(heap)))

        def _table(self, corner):
            return np.array([self._grundy(heap) for heap in range(corner + 1)], np.uint8)

    game = Halves()
    assert np.flatnonzero(~game.outcomes(8)).tolist() == [0, 1, 3, 7]
    assert game.winning_moves(gamelib.Parts(6, 7)) == [gamelib.Parts(3, 7), gamelib.Parts(6, 6)]
    assert (game + gamelib.Nim()).winning_moves((2, 0)) == [(1, 0)]
    assert gamelib.misere_wins(game, 1)


@pytest.mark.parametrize("module", SIGNATURES, ids=lambda module: module.__name__)
def test_every_public_function_has_an_example(module):
    for public in filter(callable, (getattr(module, name) for name in module.__all__)):
        methods = [v for k, v in vars(public).items() if k[0] != "_" and inspect.isfunction(v)]
        assert [f for f in [public, *methods] if ">>>" not in f.__doc__] == []


def test_the_lessons_looks():
    assert all(callable(getattr(widgets.looks, name)) for name in LOOKS.split())


def test_limit_and_exercise_names():
    assert set(dataclasses.asdict(gamelib.limits)) == set(LIMITS.split())
    assert set(EXERCISES) == set(EXERCISE_NAMES.split())


def test_the_mathematics_loads_no_graphics():
    script = "import gamelib, sys; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60).strip() == b"set()"


def test_the_reference_has_every_name_and_the_true_limits():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    for name in (name for names in SIGNATURES.values() for name in names):
        assert re.search(rf"[`.]{name}[`(]", reference), name
    for name, value in dataclasses.asdict(gamelib.limits).items():
        assert f"| `{name}` | {value:,} |" in reference
