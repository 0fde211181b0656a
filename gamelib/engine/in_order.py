"""Filling a table of `Rules` with a plain loop, for as long as every move is to a known cell.

A move that is found among the known positions needs no other check, and cannot be part of a loop.
At the first surprise of any kind we stop, and `search.py` takes over, or reports what is wrong.
"""

from contextlib import suppress
from itertools import islice, takewhile
from types import GeneratorType
from typing import Any

from gamelib.guards.budget import spent_so_far
from gamelib.guards.limits import limits
from gamelib.guards.own_moves import OwnMoves
from gamelib.guards.progress_bar import progress_bar
from gamelib.guards.search_costs import Report
from gamelib.guards.sizes import size_of

Position = Any
REPORT_EVERY = 64  # cells


def fill_in_order(cells: list[Position], rule: OwnMoves, known: dict[Position, int]) -> int:
    """Put the values of as many of `cells` as possible into `known`, and say how many."""
    size, spent = size_of(cells[-1]) if cells else 1, spent_so_far()
    # Stop short of each limit, so that it is always the search that reports one.
    moves_left = limits.moves_searched - spent.moves - size * len(cells)
    most = min(limits.moves_listed, moves_left) // size
    room = max(limits.positions_searched - spent.positions, 0) * (size <= limits.position_size)
    with progress_bar("positions", len(cells)) as report, suppress(Exception):
        _look_up(cells[:room], rule, known, most, report)
    filled = len(list(takewhile(known.__contains__, cells)))
    spent.positions += filled
    spent.moves += filled * size
    return filled


def _look_up(
    cells: list[Position], rule: OwnMoves, known: dict[Position, int], most: int, report: Report
) -> None:
    """Stop at a cell with more than `most` moves. A move that is not known is a KeyError."""
    moves, value_of = rule.function, known.__getitem__
    for start in range(0, len(cells), REPORT_EVERY):
        for cell in cells[start : start + REPORT_EVERY]:
            options = moves(cell)
            if type(options) is not list:
                is_yielded = type(options) is GeneratorType
                options = options if is_yielded else rule.require_collection(options)
                options = list(islice(options, most + 1))
            if len(options) > most:
                return
            seen, mex = set(map(value_of, options)), 0
            while mex in seen:
                mex += 1
            known[cell] = mex
        report(start)
