"""Reading answers as people really write them, so that they can be compared.

Each reader returns one standard form, or raises WrongForm.
"""

import re
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np

from gamelib import Parts
from gamelib.exercises.typed import as_one, as_several
from gamelib.guards.listing import bounded_list

SPELLINGS = {
    "W": ("W", "WIN", "1", "1.0", "TRUE"),
    "L": ("L", "LOSS", "LOSE", "0", "0.0", "FALSE"),
    "D": ("D", "DRAW"),
}
LETTERS = {spelling: letter for letter in SPELLINGS for spelling in SPELLINGS[letter]}
NUMBERS = "a list of whole numbers, in square brackets"
POSITIONS = "a list of positions, with each one's numbers in round brackets"


class WrongForm(Exception):
    """The answer is not the kind of thing that was asked for. The message names that kind."""


def from_numpy(answer: Any) -> Any:
    return answer.tolist() if isinstance(answer, np.ndarray | np.generic) else answer


def from_text(answer: Any, read: Callable[[str], Any] = as_several) -> Any:
    """Read text such as "7", "0 5 10" or "[(1, 2)]" as the value that it spells."""
    return read(answer.strip()) if isinstance(answer, str) else from_numpy(answer)


def word(answer: Any) -> str:
    """Spell a single thing, with no regard to case, spaces, commas, quotes or brackets."""
    answer = from_numpy(answer)
    spelt = isinstance(answer, str | float) or (isinstance(answer, int) and abs(answer) < 10**99)
    return re.sub(r"""[\s,'"()\[\]]""", "", str(answer)).upper() if spelt else "?"


def items_of(answer: Any, form: str, ordered: bool = True) -> list[Any]:
    """List a list, a tuple, a range, an array or a generator, or a set if order is free."""
    if isinstance(answer, tuple) and len(answer) == 1 and isinstance(answer[0], np.ndarray):
        answer = answer[0]  # from np.where
    if isinstance(answer, str | Mapping | Parts) or not np.iterable(answer):
        raise WrongForm(form)
    if ordered and isinstance(answer, Set):
        raise WrongForm(f"{form}: a set has no order")
    return bounded_list(answer, "items")


def outcome(answer: Any) -> bool:
    letter = LETTERS.get(word(answer))
    if letter not in ("W", "L"):
        raise WrongForm("True or False")
    return letter == "W"


def player(answer: Any) -> str:
    if word(answer) not in ("JOHN", "ARYA"):
        raise WrongForm('"JOHN" or "ARYA"')
    return word(answer)


def number(answer: Any, form: str = "one whole number") -> int:
    answer = from_text(answer, as_one)
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if type(answer) is not int:
        raise WrongForm(form)
    if abs(answer) > 10**99:
        raise WrongForm(f"{form}, with far fewer digits")
    return answer


def in_order(answer: Any, form: str = NUMBERS) -> list[int]:
    items = items_of(from_text(answer), form)
    if len(items) == 1 and isinstance(items[0], list | tuple):
        raise WrongForm(f"{form}: yours has an extra pair of brackets round it")
    return [number(item, form) for item in items]


def any_order(answer: Any) -> list[int]:
    """Read numbers whose order is free. One number alone is a list of one."""
    answer = from_text(answer)
    items = items_of(answer if np.iterable(answer) else [answer], NUMBERS, ordered=False)
    return sorted({number(item, NUMBERS) for item in items})


def positions(answer: Any) -> list[tuple[int, ...]]:
    """Read tuples whose order is free. One tuple alone is a list of one."""
    answer = from_text(answer)
    items = items_of(answer, POSITIONS, ordered=False)
    if isinstance(answer, tuple) and any(isinstance(item, np.ndarray) for item in answer):
        raise WrongForm(POSITIONS)  # from np.where, whose arrays are axes and not positions
    if items and not isinstance(answer, Set) and not any(map(np.iterable, items)):
        items = [items]
    return sorted({tuple(in_order(item, POSITIONS)) for item in items})


def letters(answer: Any) -> str:
    """Read a run of outcomes, as "LWL", as "010", as "loss, win, loss" or as a list."""
    form, answer = 'one string with a letter for each outcome, such as "LWW"', from_numpy(answer)
    if isinstance(answer, str):
        words = re.findall(r"""[^\s,;'"()\[\]]+""", answer.upper().replace(" AND ", " "))
        answer = words if set(words) <= set(LETTERS) else list("".join(words))
    spellings = [word(item) for item in items_of(answer, form)]
    if not set(spellings) <= set(LETTERS):
        raise WrongForm(form)
    return "".join(LETTERS[spelling] for spelling in spellings)


def plain(answer: Any) -> Any:
    """Read each tuple, range or array as a list, at any depth."""
    answer = from_numpy(answer)
    if isinstance(answer, list | tuple | range):
        return [plain(item) for item in bounded_list(answer, "items")]
    if isinstance(answer, dict):
        return {key: plain(value) for key, value in answer.items()}
    return answer


def _one_value(answer: Any) -> Any:
    return plain(from_text(answer, as_one))


def _values(answer: Any) -> Any:
    found = plain(from_text(answer))
    return (
        [found] if isinstance(answer, str) and not isinstance(found, list | set | dict) else found
    )


def _outcomes(answer: Any) -> Any:
    """Read a list of booleans, which may be written as wins and losses."""
    with suppress(WrongForm):
        return [outcome(letter) for letter in letters(answer)]
    return _values(answer)


def _one_outcome(answer: Any) -> Any:
    with suppress(WrongForm):
        return outcome(answer)
    return _one_value(answer)


def reader_for(expected: Any) -> Any:
    """Choose the reader for a value of one's own."""
    if isinstance(expected, Set) and expected:
        if all(type(item) is int for item in expected):
            return any_order
        if all(type(item) is tuple and set(map(type, item)) == {int} for item in expected):
            return positions
    if isinstance(expected, str):
        return plain
    if type(truth := plain(expected)) is bool:
        return _one_outcome
    if isinstance(truth, list) and set(map(type, truth)) == {bool}:
        return _outcomes
    return _values if np.iterable(expected) else _one_value
