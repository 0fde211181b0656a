"""The plain Python loops that a good student would write."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grundy_lab.course import find, read


def from_lesson(lesson: str, name: str) -> Callable[..., Any]:
    """Take a function from the cell that defines it, so that we race the lesson's own code."""
    names: dict[str, Any] = {}
    with redirect_stdout(None):
        exec(next(c.source for c in read(find(lesson)).cells if f"def {name}(" in c.source), names)
    function: Callable[..., Any] = names[name]
    return function


coin_dp = from_lesson("2", "wins_dp")
mex = from_lesson("4", "mex")


def outcomes(takes: Sequence[int], last: int) -> list[bool]:
    takes, table = sorted(takes), [False] * (last + 1)
    for heap in range(1, last + 1):
        for take in takes:
            if take > heap:
                break
            if not table[heap - take]:
                table[heap] = True
                break
    return table


def values(takes: Sequence[int], last: int) -> list[int]:
    table: list[int] = []
    for heap in range(last + 1):
        table.append(mex({table[heap - take] for take in takes if take <= heap}))
    return table


def board(size: int) -> list[list[int]]:
    table = [[0] * size for _ in range(size)]
    for x in range(size):
        for y in range(size):
            seen = {table[x - step][y] for step in range(1, min(x, 3) + 1)}
            seen.update(table[x][max(y - 6, 0) : y])
            table[x][y] = mex(seen)
    return table


def period(takes: Sequence[int], outcomes: bool = False) -> tuple[int, int]:
    window = max(takes)
    table = bytearray()
    first_seen: dict[bytes, int] = {}
    while True:
        heap = len(table)
        if outcomes:
            table.append(0)
            for take in takes:
                if take <= heap and not table[heap - take]:
                    table[heap] = 1
                    break
        else:
            table.append(mex({table[heap - take] for take in takes if take <= heap}))
        if (start := len(table) - window) >= 0:
            first = first_seen.setdefault(bytes(table[start:]), start)
            if first < start:
                return first, start - first


def atlas(max_take: int) -> list[list[list[int]]]:
    found = [[[-1] * (max_take + 1) for _ in range(max_take + 1)] for _ in range(2)]
    for b in range(1, max_take + 1):
        for a in range(1, b + 1):
            for table, number in zip(found, period((1, a, b))):
                table[a][b] = table[b][a] = number
    return found


def kayles(last: int) -> list[int]:
    g: list[int] = []
    for n in range(last + 1):
        g.append(mex({g[k] ^ g[n - t - k] for t in (1, 2) for k in range((n - t) // 2 + 1)}))
    return g


def three_lines(moves: Callable[[Any], Iterable[Any]], start: Any) -> bool:
    @cache
    def wins(position: Any) -> bool:
        return any(not wins(after) for after in moves(position))

    return wins(start)


def own_table(moves: Callable[[Any], Iterable[Any]], positions: Iterable[Any]) -> list[int]:
    """Call the very function that `Rules` is given, for positions that need only earlier ones."""
    table: dict[Any, int] = {}
    for position in positions:
        table[position] = mex({table[after] for after in moves(position)})
    return list(table.values())


def shares(table: NDArray[Any], max_shift: int) -> list[list[float]]:
    """Make one numpy comparison for each shift."""
    (r, c), shifts = table.shape, range(max_shift + 1)

    def share(i: int, j: int) -> float:
        return float(np.count_nonzero(table[i:, j:] != table[: r - i, : c - j]) / (r - i) / (c - j))

    return [[share(i, j) for j in shifts] for i in shifts]


def flammenkamp(c: int) -> list[list[int]]:
    takes = range(1, c)
    return [[period((a, b, c), outcomes=True)[1] if a < b else -1 for b in takes] for a in takes]


def vector_board(takes: Sequence[tuple[int, int]], size: int) -> list[list[int]]:
    table = [[0] * size for _ in range(size)]
    for m in range(size):
        for n in range(size):
            table[m][n] = mex({table[m - x][n - y] for x, y in takes if x <= m and y <= n})
    return table
