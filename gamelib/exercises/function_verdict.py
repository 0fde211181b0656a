"""The verdict on an answer that is a function."""

from collections.abc import Iterator
from copy import deepcopy
from dis import get_instructions
from inspect import isfunction, unwrap
from types import CodeType
from typing import Any, NamedTuple

from gamelib import LimitError
from gamelib.exercises.allowance import Allowance, OutOfLines, OutOfTime, Stopped
from gamelib.exercises.exercise import Call, Function
from gamelib.exercises.reading import WrongForm, from_numpy, plain
from gamelib.exercises.trying import AskedForInput, attempt, evidence, same
from gamelib.guards.arguments import short_repr

BLANK = "○ Not tried yet. Replace the ... with your answer, and run the cell again."
ALL_INPUTS = 3 * 10**8  # lines, after which no further input is tried
DIAGNOSIS = 2 * 10**6  # lines to spend on gathering the answers that might name a slip
TOO_LARGE = (OutOfLines, MemoryError, OverflowError, LimitError, RecursionError)


class Miss(NamedTuple):
    """An input that got a wrong answer."""

    arguments: tuple[Any, ...]
    got: Any  # in the standard form, or else an exception
    returned: Any  # as the function gave it
    truth: Any


def judge_function(exercise: Function, answer: Call) -> str:
    """Try the inputs from the smallest up, and stop at the first miss."""
    inputs, used = [*exercise.small, *exercise.large], 0
    for passed, arguments in enumerate(inputs):
        if used > ALL_INPUTS:
            return (
                f"○ Undecided. No mistake on the first {passed} inputs, but together they were too "
                "much work.\nIf every call builds the same table, build it once, outside."
            )
        large = passed >= len(exercise.small)
        # An endless loop shows on a small input, where half is still enough to build a full table.
        allowance = Allowance(exercise.lines if large else exercise.lines // 2)
        got = attempt(answer, arguments, exercise.read, allowance)
        truth = exercise.read(exercise.truth(*deepcopy(arguments)))
        if same(got, truth):
            used += allowance.used
            continue
        call = as_call(answer, arguments)
        if isinstance(got, TOO_LARGE) and large:
            verdict = _too_large(exercise, call, got, passed)
        else:
            miss = Miss(arguments, got, allowance.returned, truth)
            verdict = cut_short(call, got) or _wrong(exercise, answer, miss)
        return verdict + evidence(got, allowance, call if verdict.startswith("○") else "")
    return f"✓ Right, on all {len(inputs)} inputs tried."


def as_call(answer: Call, arguments: tuple[Any, ...]) -> str:
    name = getattr(answer, "__name__", "")
    return f"{name if name.isidentifier() else 'f'}({', '.join(map(short_repr, arguments))})"


def cut_short(call: str, got: Any) -> str:
    if isinstance(got, OutOfTime):
        return (
            f"○ Undecided. {call} was stopped, after a long time on few lines.\n"
            "Look for a loop that repeats something costly, or try again on a less busy machine."
        )
    if isinstance(got, OutOfLines):
        return (
            f"✗ Not yet. {call} was stopped, having run millions of lines with no answer. "
            "On so small an input, look for a loop that never ends, or for repeated work."
        )
    if isinstance(got, AskedForInput):
        return f"✗ Not yet. {call} called input(). Use its arguments: `check` fills them in."
    if isinstance(got, SystemExit):
        return f"✗ Not yet. {call} called exit(). End it with `return` and the answer."
    return ""


def _wrong(exercise: Function, answer: Call, miss: Miss) -> str:
    arguments, got, returned, truth = miss
    # Show what she returned, unless it is a generator or a range, whose items would not show.
    is_lazy = isinstance(got, list) and isinstance(returned, Iterator | range)
    gave = short_repr(got if is_lazy else from_numpy(returned))
    is_one_bare_move = isinstance(got, list) and same(plain(got), [plain(returned)])
    results = _small_results(exercise, answer)
    if all(r is ... or isinstance(r, NotImplementedError) for r in results or [got]):
        return BLANK
    if all(r is None for r in results or [got]):
        return "○ Your function gives no answer yet. It needs a `return`."
    if is_one_bare_move:
        got = WrongForm("a list, even of one move or none")
    did = f"gave {gave}"
    if isinstance(got, BaseException) and not isinstance(got, WrongForm):
        did = f"raised {type(got).__name__} ({got})"
    reason = _slip(exercise, results) or _plain_fact(got, truth, results, gave)
    if not reason and _is_like(got, truth):
        reason = exercise.comment(got, *arguments) or _about_floats(answer, arguments)
    report = f"{as_call(answer, arguments)} {did}, but should give {short_repr(truth)}."
    return f"✗ Not yet. The smallest input that fails: {report}\n{reason}".rstrip()


def _too_large(exercise: Function, call: str, error: BaseException, passed: int) -> str:
    overflow = isinstance(error, RecursionError)
    trouble = "needed more room than there is"
    if overflow:
        trouble = "raised RecursionError: too many waiting calls overflowed the stack"
    elif isinstance(error, OutOfLines):
        trouble = "was stopped, having run millions of lines"
    elif isinstance(error, OverflowError):
        trouble += f" ({error})"
    so_far = f"the first {passed} inputs" if passed > 1 else "the first input"
    report = f"No mistake on {so_far}, but " * bool(passed) + f"{call} {trouble}."
    if overflow and (exercise.needs_loop or exercise.needs_speed):
        return f"✗ Not yet. {report}\nThat size needs a method with less recursion."
    if exercise.needs_speed:
        return f"✗ Not yet. {report}\n{exercise.needs_speed}"
    cure = "A quicker method would let the check finish."
    if not exercise.small:  # so we have not seen it end on any input that we know to be small
        cure = "Make sure that it ends. If it does, it needs a quicker method."
    return f"○ Undecided. {report}\n{cure}"


def _small_results(exercise: Function, answer: Call) -> list[Any]:
    """Return the answers to all the small inputs, or nothing if they are slow in coming."""
    left, results = DIAGNOSIS, []
    for arguments in exercise.small:
        results.append(attempt(answer, arguments, exercise.read, allowance := Allowance(left)))
        left -= allowance.used
        if isinstance(results[-1], Stopped):
            return []
    return results


def _slip(exercise: Function, results: list[Any]) -> str:
    """Name a slip only if it alone explains every answer."""

    def explains(slip: Call) -> bool:
        pairs = zip(exercise.small, results)
        return all(same(got, attempt(slip, arguments, exercise.read)) for arguments, got in pairs)

    if not results or explains(exercise.truth):
        return ""
    found = {message for message, slip in exercise.slips if explains(slip)}
    if len(found) == 1:
        return found.pop()
    if type(results[0]) is bool and explains(lambda *arguments: not exercise.truth(*arguments)):
        return "On the small inputs, every answer is the opposite of the right one."
    return ""


def _plain_fact(got: Any, truth: Any, results: list[Any], gave: str) -> str:
    """Say what can be seen from the answers, with no guess at how they came about."""
    if isinstance(got, WrongForm):
        return f"Return {got}."
    if isinstance(got, TypeError) and "float" in str(got):
        return "A whole number was needed. `/` always gives a float; `//` gives a whole number."
    if isinstance(got, RecursionError):
        return "On so small an input, the recursion is not reaching a case that stops it."
    if isinstance(got, BaseException):
        return ""
    if got is None:
        return "For this input, the function ended without returning a value."
    if type(truth) is bool and type(got) is not bool:
        return "Return True or False."
    if type(truth) is int and type(got) is bool:
        return "Return one whole number."
    if len(results) > 1 and all(same(got, result) for result in results):
        return f"It gives {gave} for every small input."
    return ""


def _is_like(got: Any, truth: Any) -> bool:
    """A comment is written for a result of the right kind, and might fail on any other."""
    kinds = {type(got), type(truth)}
    return len(kinds) == 1 or kinds <= {int, float} or kinds <= {list, set, frozenset}


def _about_floats(answer: Call, arguments: tuple[Any, ...]) -> str:
    numbers = [n for item in arguments for n in (item if isinstance(item, list) else [item])]
    function = unwrap(answer)
    is_huge = any(isinstance(n, int) and n > 2**53 for n in numbers)
    if is_huge and isfunction(function) and _uses_floats(function.__code__, function.__globals__):
        return (
            "Your function uses floats. They keep about 16 digits, so they round at this size. "
            "In place of `/`, `sqrt` or a decimal point, keep to whole numbers."
        )
    return ""


def _uses_floats(code: CodeType, names: dict[str, Any]) -> bool:
    """Look for `/`, `sqrt`, `log2`, and any float that is written out or has a name."""
    values = [*code.co_consts, *map(names.get, code.co_names)]
    return (
        any(step.argrepr in ("/", "/=") for step in get_instructions(code))
        or not {"float", "sqrt", "log", "log2"}.isdisjoint(code.co_names)
        or any(isinstance(value, float) for value in values)
        or any(_uses_floats(inner, names) for inner in code.co_consts if type(inner) is CodeType)
    )
