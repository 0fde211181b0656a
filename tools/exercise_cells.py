"""Splitting an exercise's cell into what the learner edits, and the call that marks it."""

import ast
import json
import re
from typing import NamedTuple

from nbformat import NotebookNode

from tools.course import has_tag


class Box(NamedTuple):
    """A "line" box runs `before`, the answer and `after`. A "code" box runs `after` last."""

    name: str
    kind: str
    starter: str
    before: str
    after: str
    own: bool  # the call holds the answer, so the box leaves it out


class Check(NamedTuple):
    statement: ast.stmt
    name: str
    answer: ast.expr
    options: dict[str | None, ast.expr]


def split(cell: NotebookNode) -> tuple[str, list[Box]]:
    """Return the code that stays on the page, and a box for each exercise that the cell checks."""
    if cell.cell_type != "code" or has_tag(cell, "solution", "live"):
        return cell.source, []
    source = re.sub(r"(?m)^[%!].*", "", cell.source)  # IPython's commands are not Python
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return cell.source, []
    checks = [check for statement in tree.body if (check := _as_check(statement))]
    if not (has_tag(cell, "exercise") or _has_blank(tree) or any(c.options for c in checks)):
        return cell.source, []  # it only shows `check` at work

    keys = [statement for check in checks for statement in _key(check, tree)]
    rest = _without(source, [*keys, *(check.statement for check in checks)])
    to_write = _has_blank(ast.parse(rest))
    boxes = [_box(check, source, tree, rest, to_write) for check in checks]
    return ("" if any(box.kind == "code" for box in boxes) else rest), boxes


def _box(check: Check, source: str, tree: ast.Module, rest: str, to_write: bool) -> Box:
    def text(node: ast.AST) -> str:
        return ast.get_source_segment(source, node) or ""

    name, answer, own = check.name, text(check.answer), bool(check.options)
    before = "".join(f"{ast.unparse(key)}\n\n\n" for key in _key(check, tree))
    before += f"check({json.dumps(name, ensure_ascii=False)}, "
    after = "".join(f", {word}={text(value)}" for word, value in check.options.items()) + ")"
    uses_names = any(isinstance(node, ast.Name) for node in ast.walk(check.answer))
    given = not (to_write or uses_names or _has_blank(check.answer))  # she saved it filled in
    if (answer == "..." or given) and "inputs" not in check.options:
        return Box(name, "line", "", before, after, own)
    if not own:
        starter = f"{rest}\n\n\n{before}{answer}{after}"
    elif _has_blank(check.answer) or not rest:
        blank = answer if _has_blank(check.answer) else "..."
        starter, answer = f"{rest}\n\n\nanswer = {blank}", "answer"
    else:
        starter = rest
    return Box(name, "code", starter.strip(), "", before + answer + after, own)


def _as_check(statement: ast.stmt) -> Check | None:
    match statement:
        case ast.Expr(ast.Call(ast.Name("check") | ast.Attribute(attr="check"), args, keywords)):
            options: dict[str | None, ast.expr] = dict(zip(("name", "answer"), args))
            options |= {keyword.arg: keyword.value for keyword in keywords}
            match options.pop("name", None), options.pop("answer", None):
                case ast.Constant(str(name)), ast.expr() as answer if None not in options:
                    return Check(statement, name, answer, options)
    return None


def _key(check: Check, tree: ast.Module) -> list[ast.stmt]:
    """Find where the cell defines `right`, if the call says `expected=right`."""
    key = check.options.get("expected")
    found: list[ast.stmt] = []
    for statement in tree.body:
        match statement:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
                found += [statement] if isinstance(key, ast.Name) and name == key.id else []
    return found


def _has_blank(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(tree))


def _without(source: str, statements: list[ast.stmt]) -> str:
    gone: set[int] = set()
    for statement in statements:
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        gone.update(range(first, (statement.end_lineno or first) + 1))
    lines = enumerate(source.split("\n"), start=1)
    return "\n".join(line for number, line in lines if number not in gone).strip()
