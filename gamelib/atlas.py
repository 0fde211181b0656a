"""The period of every game in a family (lesson 7)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from inspect import isfunction, signature
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.engine.costs import ATLAS_GAME
from gamelib.guards.arguments import require_function, whole_number
from gamelib.guards.limits import keep_within, limits
from gamelib.guards.listing import collection_as_list
from gamelib.survey import Family, Survey


@dataclass(frozen=True, eq=False)
class Atlas:
    """Two arrays, with a cell for each game, or -1 where there is none. `plots.atlas` draws them.

    >>> coin_atlas(2).length.tolist(), coin_atlas(2).rows
    ([[-1, -1, -1], [-1, 2, 3], [-1, 3, 3]], range(0, 3))
    """

    preperiod: NDArray[np.int64]
    length: NDArray[np.int64]
    rows: Sequence[Any] = ()
    columns: Sequence[Any] = ()
    names: Sequence[str] = ()  # what the rows and the columns stand for
    outcomes: bool = False  # whether the periods are those of the wins and losses


def period_atlas(
    family: Family, rows: Iterable[Any], columns: Iterable[Any], *, outcomes: bool = False
) -> Atlas:
    """Prove the period for the takes `family(rows[i], columns[j])`, in each cell `[i, j]`.

    It is the period of the Grundy values, or with `outcomes` of the wins and losses. `family`
    may return None to leave a cell out.

    >>> period_atlas(lambda a, b: {a, b}, [1, 2], [3, 4]).length
    array([[2, 5],
           [5, 6]])
    """
    require_function("family", family, "write one such as lambda a, b: {1, a, b}")
    rows = collection_as_list("rows", rows, "range(1, 50)")
    columns = collection_as_list("columns", columns, "range(1, 50)")
    keep_within(
        "atlas_steps", len(rows) * len(columns) * ATLAS_GAME, "that atlas has too many games"
    )
    preperiod, length = Survey(family, rows, columns, outcomes, budget=limits.atlas_steps).run()
    names = list(signature(family).parameters)[:2] if isfunction(family) else ()
    return Atlas(preperiod, length, rows, columns, names, outcomes)


def coin_atlas(max_take: int) -> Atlas:
    """Prove the period of the Grundy values of {1, a, b}, for all a and b up to `max_take`.

    >>> atlas = coin_atlas(10)
    >>> int(atlas.preperiod[6, 9]), int(atlas.length[6, 9])
    (11, 5)
    """
    keep_within(
        "atlas_take", whole_number("max_take", max_take, least=1), "that atlas has too many games"
    )
    takes = range(int(max_take) + 1)
    half = Survey(lambda b, a: (1, a, b) if 0 < a <= b else None, takes, takes, False, inf).run()
    preperiod, length = (np.maximum(array, array.T) for array in half)  # a and b can be swapped
    return Atlas(preperiod, length, takes, takes, ("A", "B"))
