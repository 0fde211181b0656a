r"""Finding the formulas in a text cell as JupyterLab does, before its Markdown is read.

A formula starts at $, $$, \\(, \\[ or \begin{...}, anywhere but in code. It ends at the matching
sign, outside any braces. It never runs past a blank line.
"""

import re
from secrets import token_hex
from typing import NamedTuple

# What stands for a formula meanwhile. Markdown leaves it alone, and no text holds it by chance.
_KEY = token_hex(8)
PLACE = re.compile(rf"@{_KEY}(\d+)@")
_CODE = (
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(^[ \t>]*(?P=fence)|\Z)"
    r"|(?<![\\`])(?P<ticks>`+)[^\n]*?[^`\n](?P=ticks)(?!`)"
)
_SIGN = r"\$\$?|\\\\[(\[]|\\begin\{\w*\*?\}"
_START = re.compile(rf"(?m){_CODE}|\\\$|(?P<sign>{_SIGN})")
_ENDS = {"$": "$", "$$": "$$", r"\\(": r"\\)", r"\\[": r"\\]"}


class Lifted(NamedTuple):
    typed: str
    tex: str
    is_a_block: bool


def lift(text: str) -> tuple[str, list[Lifted]]:
    """Give the text with a PLACE for each formula, and the formulas."""
    rest, at = "", 0
    found: list[Lifted] = []
    while start := _START.search(text, at):
        sign, end, shown = start["sign"], start.end(), start[0]
        if sign and (closing := _end_of(text, end, _ENDS.get(sign) or rf"\end{sign[6:]}")):
            typed, end, shown = text[start.start() : closing], closing, f"@{_KEY}{len(found)}@"
            tex = typed[len(sign) : -len(sign)] if sign in _ENDS else typed
            found.append(Lifted(typed, tex, is_a_block=sign not in ("$", r"\\(")))
        rest, at = rest + text[at : start.start()] + shown, end
    return rest + text[at:], found


def _end_of(text: str, start: int, ending: str) -> int:
    """Give the place just after a formula, or 0. With unbalanced braces, its last sign counts."""
    depth = last = 0
    signs = re.compile(rf"(?m){re.escape(ending)}|\\[{{}}$]|[{{}}]|\n\s*\n|{_CODE}")
    for sign in signs.finditer(text, start):
        if sign[0] == ending:
            last = sign.end()
        if (sign[0] == ending and not depth) or sign[0].isspace():
            break
        depth = max(depth + (sign[0] == "{") - (sign[0] == "}"), 0)
    return last
