"""The verdict on an answer that is a value."""

import re
from collections.abc import Mapping, Set
from typing import Any

from gamelib.exercises.allowance import Allowance
from gamelib.exercises.exercise import Value
from gamelib.exercises.reading import WrongForm, any_order, in_order, letters, plain, positions
from gamelib.exercises.trying import attempt, same
from gamelib.exercises.typed import Unclear, as_one, tidy
from gamelib.guards.arguments import short_repr

FORMS = {
    bool: "True or False",
    int: "one whole number",
    str: "text",
    list: "a list, in square brackets",
    dict: "a dictionary",
}


def judge_value(exercise: Value, answer: object) -> str:
    truth = exercise.read(exercise.truth())
    if isinstance(answer, str) and not same(answer, truth):
        if isinstance(answer := attempt(tidy, (answer,), str), Unclear):
            return f"○ {answer}"
        answer = as_one(answer) if re.fullmatch(r"\{.*:.*\}", answer) else answer  # by heap
    if exercise.read in (in_order, letters) and isinstance(answer, Mapping):
        places = range(exercise.first, exercise.first + len(truth))
        if set(answer) == set(places):
            answer = [answer[place] for place in places]
    got = attempt(lambda: answer, (), exercise.read, Allowance())
    if same(got, truth):
        return "✓ Right."
    if isinstance(got, Unclear):
        return f"○ {got}"
    if form := _form_wanted(exercise, got, truth):
        return f"✗ Not yet. Give the answer as {form}."
    if isinstance(got, BaseException):
        return f"✗ Not yet. {str(got) or 'That answer cannot be read.'}"
    return f"✗ Not yet. {exercise.comment(got) or _difference(exercise, got, truth)}"


def _form_wanted(exercise: Value, got: Any, truth: Any) -> str:
    if isinstance(got, BaseException):
        return str(got) if isinstance(got, WrongForm) else ""
    sizes = set(map(len, truth)) if exercise.read is positions else set()
    if len(sizes) == 1 and not sizes.issuperset(map(len, got)):
        return f"a list of positions, each of {sizes.pop()} numbers in round brackets"
    if isinstance(truth, Set) and not isinstance(got, Set | list):
        return FORMS[list]
    if type(truth) is float and type(got) is bool:
        return "a number"
    return "" if type(got) is type(truth) else FORMS.get(type(truth), "")


def _difference(exercise: Value, got: Any, truth: Any) -> str:
    """Say what the two values show, without giving the answer away."""
    if exercise.read in (any_order, positions) or isinstance(truth, Set):
        for item in got:
            if not any(same(plain(item), plain(right)) for right in truth):
                return f"{short_repr(item)} does not belong in the list."
        return "Something is missing from the list, though nothing in it is wrong."
    if exercise.read is letters or isinstance(truth, list):
        if len(got) != len(truth):
            return f"There should be {len(truth)} entries; you have {len(got)}."
        for place, pair in enumerate(zip(got, truth), exercise.first):
            if not same(*pair):
                return f"The first slip is at {exercise.item} {place}."
    if {type(got), type(truth)} <= {int, float} and (got < truth or got > truth):
        return f"{short_repr(got)} is too {'small' if got < truth else 'large'}."
    if isinstance(truth, str) and got.casefold().split() == truth.casefold().split():
        return "Look at the capitals and the spaces."
    return f"The answer is not {short_repr(got)}."
