"""Reading answers as people really write them, so that they can be compared."""

import re
from typing import Any

import numpy as np

from gamelib import Parts
from gamelib.guards.listing import bounded_list


class WrongForm(Exception):
    """The answer is not the kind of thing that was asked for. The message says what was."""


def outcome(answer: Any) -> Any:
    """Accept True or False, 1 or 0, and "W" or "L"."""
    if isinstance(answer, str):
        spellings = {"W": 1, "WIN": 1, "1": 1, "L": 0, "LOSS": 0, "0": 0}
        answer = spellings.get(word(answer), answer)
    return bool(answer) if np.isscalar(answer) and answer in (0, 1) else answer


def word(answer: Any) -> Any:
    """Ignore case, spaces and commas."""
    return re.sub(r"[\s,]", "", answer).upper() if isinstance(answer, str) else answer


def number(answer: Any) -> Any:
    return int(answer) if isinstance(answer, str) and answer.strip().isdecimal() else answer


def in_order(answer: Any) -> Any:
    """Accept a list, a tuple, an array or a generator. A pair inside may be any of them too."""
    if isinstance(answer, str) or not np.iterable(answer):
        return answer
    if isinstance(answer, tuple) and [np.ndim(item) for item in answer[:2]] == [1]:
        answer = answer[0] if isinstance(answer[0], np.ndarray) else answer  # from np.where
    items = bounded_list(answer, "items")
    if any(isinstance(item, Parts) for item in items):
        raise WrongForm("Give each move as a tuple, such as the pair (2, 3), and not as Parts.")
    items = [item.tolist() if isinstance(item, np.ndarray | np.generic) else item for item in items]
    return [tuple(item) if isinstance(item, list) else item for item in items]


def any_order(answer: Any) -> Any:
    answer = in_order(answer)
    return sorted(set(answer)) if isinstance(answer, list) else answer


def letters(answer: Any) -> Any:
    """Accept a run of outcomes, as "LWL", as "010" or as a list."""
    answer = word(answer)
    return [outcome(item) for item in in_order(answer)] if np.iterable(answer) else answer


def plain(answer: Any) -> Any:
    """Read each tuple, range or array as a list, at any depth."""
    if isinstance(answer, np.ndarray | np.generic):
        answer = answer.tolist()
    if isinstance(answer, list | tuple | range):
        return [plain(item) for item in bounded_list(answer, "items")]
    if isinstance(answer, dict):
        return {key: plain(value) for key, value in answer.items()}
    return answer
