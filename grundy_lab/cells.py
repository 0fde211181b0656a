"""What a cell is. Its tags say so, and an exercise is a cell that ends in one call of `check`.

The site, the decks, the hand-out and `progress` all ask here. docs/commands.md states the rules.
"""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from grundy_lab.names import made_and_used

Cell = dict[str, Any]
HIDING_TAGS = ("solution", "key", "remove-cell")
STATUSES = {"○": "untried", "✗": "wrong", "✓": "right"}  # from worst to best
# A line that starts with a bar is one that the student's own function printed.
VERDICT = re.compile(r"(?m)^(?!  │).*?(✓(?= Right)|✗(?= Not)|○(?= [A-Z]))")
WRITTEN_NAME = re.compile(r"""(?m)^[^#\n]*?\bcheck\(\s*(?:name\s*=\s*)?f?(["'])(.+?)\1""")
OUR_WIDGETS = "application/vnd.grundy-lab."  # each of our widgets stores data of such a type
LIVE = "application/vnd.jupyter.widget-view+json"
ONE_CALL = (
    'calls `check`, but an exercise is one call of check("a_name", ...), as the last statement '
    "of a cell of plain Python: give each exercise a cell of its own"
)


class Exercise(NamedTuple):
    """A "line" box runs `before`, the answer and `after`. A "code" box runs `after` last."""

    name: str
    kind: str
    starter: str  # the box's starting text
    before: str
    after: str
    own: bool  # it is a lecturer's own, so its call holds the answer and is not shown


class Check(NamedTuple):
    call: ast.Call
    name: str | None  # None if the name is not written out
    answer: ast.expr | None
    options: dict[str | None, ast.expr]


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def tags_of(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags") or [])


def has_tag(cell: Cell, *tags: str) -> bool:
    return any(tag in tags for tag in tags_of(cell))


def slide_type(cell: Cell) -> str:
    return str(cell["metadata"].get("slideshow", {}).get("slide_type"))


def is_collapsed(cell: Cell) -> bool:
    return bool(cell["metadata"].get("jupyter", {}).get("source_hidden"))


def hides_its_output(cell: Cell) -> bool:
    return bool(cell["metadata"].get("jupyter", {}).get("outputs_hidden"))


def is_set_up(cell: Cell) -> bool:
    return cell["cell_type"] == "code" and has_tag(cell, "defines", "key")


def is_private(cell: Cell) -> bool:
    """Is this for the lecturer alone, whether or not solutions are published?"""
    is_a_written_key = has_tag(cell, "key") and cell["cell_type"] != "code"  # nothing to run
    return slide_type(cell) == "notes" or has_tag(cell, "remove-cell") or is_a_written_key


def places(notebook: dict[str, Any], file_name: str) -> Iterator[tuple[str, Cell]]:
    """Give each cell with the words that a refusal uses for it."""
    for number, cell in enumerate(notebook["cells"], start=1):
        yield f"cell {number} of {file_name}", cell


def require_exact_tags(cell: Cell) -> None:
    """A misspelt tag would publish the very cell that it was meant to hide."""
    for tag in tags_of(cell):
        meant = tag.strip().lower().replace("_", "-").removesuffix("s")
        if meant in HIDING_TAGS and meant != tag:
            raise ValueError(f'has the tag "{tag}": write it as "{meant}"')
        if meant == "note":
            raise ValueError(
                f'has the tag "{tag}", which hides nothing: set its slide type to Notes'
            )
        if meant in ("remove-input", "remove-output"):
            raise ValueError(f'has the tag "{tag}", which hides nothing here: tag it "key"')


def drop_live_links(notebook: dict[str, Any]) -> None:
    """Unlink our boards and live figures. Anyone else's widgets stay as they are."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs") or []:
            data = output.get("data", {})
            if any(kind.startswith(OUR_WIDGETS) for kind in data):
                data.pop(LIVE, None)


def printed_by(cell: Cell) -> str:
    outputs = cell.get("outputs") or []
    return "".join("".join(o.get("text", "")) for o in outputs if o.get("name") != "stderr")


def stored_statuses(cell: Cell) -> list[str]:
    return [STATUSES[sign] for sign in VERDICT.findall(printed_by(cell))]


def before_any_verdict(cell: Cell) -> str:
    """Keep what an exercise's cell printed for the reader. A stored verdict may hold the answer."""
    return re.split("[○✗✓]", printed_by(cell))[0]


def names_checked(source: str) -> dict[str | None, bool]:
    """Name each exercise that some code checks, and say whether its call gives `expected=`."""
    try:
        return {c.name: "expected" in c.options for c in _checks_in(ast.parse(source))}
    except SyntaxError:  # a slip, or one of IPython's % commands
        return {name: "expected" in source for _, name in WRITTEN_NAME.findall(source)}


def exercise_in(cell: Cell) -> Exercise | None:
    """Return the exercise that a cell sets, if any. Any other use of `check` is refused."""
    if cell["cell_type"] != "code" or has_tag(cell, "solution", "key", "live"):
        return None
    if not any(name or own for name, own in names_checked(source_of(cell)).items()):
        return None
    check, rest = _split(source := source_of(cell))
    for word in ("expected", "comment"):
        used = made_and_used(ast.unparse(check.options[word]))[1] if word in check.options else ()
        if names := sorted(made_and_used(rest)[0].intersection(used)):
            raise ValueError(
                f"defines `{names[0]}`, which its {word}= uses, so students would see it: "
                'move the definition to a cell above, and tag that cell "key"'
            )
    return _as_exercise(check, source, rest)


def without_its_check(source: str) -> tuple[str, str]:
    """Return a solution's code without its last call, and its answer if that is not just a name."""
    try:
        check, rest = _split(source)
    except ValueError:
        return source, ""
    return rest, "" if isinstance(check.answer, ast.Name) else _text(source, check.answer)


def _split(source: str) -> tuple[Check, str]:
    """Return the one call of `check` that ends some code, and the code before it."""
    try:
        tree = ast.parse(source)
        (check,) = _checks_in(tree)
    except (SyntaxError, ValueError):
        raise ValueError(ONE_CALL) from None
    last = tree.body[-1]
    is_last = isinstance(last, ast.Expr) and last.value is check.call
    if not (is_last and check.name and check.answer) or None in check.options:
        raise ValueError(ONE_CALL)
    return check, source.rpartition(_text(source, last))[0].strip().rstrip(";")


def _as_exercise(check: Check, source: str, rest: str) -> Exercise:
    name, answer, own = str(check.name), _text(source, check.answer), bool(check.options)
    before = f"check({json.dumps(name, ensure_ascii=False)}, "
    after = "".join(f", {word}={_text(source, it)}" for word, it in check.options.items()) + ")"
    if answer == "..." and not rest and "inputs" not in check.options:
        return Exercise(name, "line", "", before, after, own)
    if not own:
        starter = source
    elif answer in made_and_used(rest)[0]:
        starter = rest
    else:
        starter, answer = f"{rest}\n\n\nanswer = {answer}", "answer"
    return Exercise(name, "code", starter.strip(), "", before + answer + after, own)


def _checks_in(tree: ast.AST) -> Iterator[Check]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), arguments, keywords):
                options: dict[str | None, ast.expr] = dict(zip(("name", "answer"), arguments))
                options |= {keyword.arg: keyword.value for keyword in keywords}
                name, answer = options.pop("name", None), options.pop("answer", None)
                written = name.value if isinstance(name, ast.Constant) else None
                yield Check(node, written if isinstance(written, str) else None, answer, options)


def _text(source: str, node: ast.AST | None) -> str:
    return (node and ast.get_source_segment(source, node)) or ""
