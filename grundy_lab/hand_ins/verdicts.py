"""Reading the verdicts of `check` from one saved notebook, without running it."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import StringIO
from tokenize import TokenError, generate_tokens

from grundy_lab.cells import STATUSES, Cell, has_tag, names_checked, source_of, stored_statuses
from grundy_lab.editions import NOT_A_NOTEBOOK, Notebook

SEED = re.compile(r"(?m)^SEED\s*=(.*)")
_names_checked = lru_cache(maxsize=4096)(names_checked)  # most of a class's cells are alike


@dataclass
class Results:
    """What one notebook shows. An exercise that is checked in several cells keeps its best."""

    statuses: dict[str, str] = field(default_factory=dict)
    own: set[str] = field(default_factory=set)  # the exercises that give expected=
    seeds: list[str] = field(default_factory=list)  # those for which an exercise was tried
    unclear: list[int] = field(default_factory=list)  # the cells that check several exercises


def best(*statuses: str) -> str:
    return max(statuses, key=list(STATUSES.values()).index)


def read_results(data: bytes) -> Results | None:
    """Read a file's contents, or give None if they are not a whole notebook."""
    try:
        return _results(json.loads(data))
    except NOT_A_NOTEBOOK:
        return None


def _results(notebook: Notebook) -> Results:
    results, seed = Results(), None
    for number, cell in enumerate(notebook["cells"], start=1):
        if cell["cell_type"] != "code" or has_tag(cell, "solution", "key"):
            continue
        for typed in SEED.findall(source := source_of(cell)):
            seed = typed.strip()
            with suppress(ValueError, SyntaxError):
                seed = str(ast.literal_eval(seed))
        names = _names_checked(source)
        is_one = len(names) == 1 and None not in names
        if names and not is_one and stored_statuses(cell):
            results.unclear.append(number)
        for name in filter(None, names):
            status = _status(cell) if is_one else "untried"
            results.statuses[name] = best(status, results.statuses.get(name, status))
            results.own |= {name} if names[name] else set()
            if status != "untried" and seed not in (None, *results.seeds):
                results.seeds.append(str(seed))
    return results


def _status(cell: Cell) -> str:
    """The last verdict counts. An answer that failed before it reached `check` is wrong."""
    errors = {o.get("ename") for o in cell.get("outputs") or [] if o.get("output_type") == "error"}
    failed = errors - {"KeyboardInterrupt"} and not _has_a_blank(source_of(cell))
    otherwise = "wrong" if failed else "untried"
    return [otherwise, *stored_statuses(cell)][-1]


def _has_a_blank(source: str) -> bool:
    """Look for `...` in the code itself, and not in its comments or its strings."""
    with suppress(TokenError, SyntaxError):
        return any(token.string == "..." for token in generate_tokens(StringIO(source).readline))
    return False
