"""Turning a notebook's formulas into MathML, which a browser shows with no script or network."""

import re
from contextlib import suppress

from math_core import LatexError, LatexToMathML

from grundy_lab.lifting import lift

# Chromium draws no <menclose>, which is what \boxed becomes.
BOXED = '<menclose notation="box"'
FRAME = ' style="border: 1px solid; padding: 0.25em"'
# What Jupyter accepts, and how to write that for our converter.
RESPELLINGS = {
    r"\\DeclareMathOperator(\*?)\s*\{?(\\[a-zA-Z]+)\}?\s*(\{(?:[^{}]|\{[^{}]*\})*\})": (
        r"\\newcommand{\2}{\\operatorname\1\3}"
    ),
    r"\\(?:re)?newcommand\s*\{?(\\[a-zA-Z]+)\}?": r"\\providecommand{\1}{}\\renewcommand{\1}",
    # Jupyter numbers only what has a \tag.
    r"(\\(?:begin|end)\{(?:align|alignat|equation|gather|multline))\}": r"\1*}",
    r"(\\(?:begin|end))\{split\}": r"\1{aligned}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{darray}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{darray}",
    r"\\[hm]box\b": r"\\text",
    # The page chooses the size of a formula.
    r"(?<!\\)\\(?:tiny|small|normalsize|[lL]arge|LARGE|[hH]uge)(?![a-zA-Z])": " ",
}
DOLLARS_IN_TEXT = re.compile(r"\\text\{([^{}$]*)(?<!\\)\$([^$]+)\$")


class Formulas:
    """One notebook's formulas, in order. A command that one of them defines holds in the rest."""

    def __init__(self) -> None:
        self.converter = LatexToMathML(global_group=True, fancy_error=False)

    def mathml(self, tex: str, block: bool) -> str:
        plain = _respelt(tex)
        if r"\tag" in tex and not re.match(r"\s*\\begin\{\w+\*", plain):
            plain = rf"\begin{{equation*}}{plain}\end{{equation*}}"
        try:
            written = self.converter.convert_with_global_state(plain, displaystyle=block)
            if written.count("<menclose") > written.count(BOXED):
                raise LatexError("Not every browser can cross out a formula.")
        except LatexError as error:
            why = re.sub(r"^[\d:\s]+", "", str(error)).rstrip(".")
            raise ValueError(
                f"has the formula ${tex.strip()}$, which cannot be set. {why}: write it another way"
            ) from None
        return written.replace(BOXED, BOXED + FRAME)

    def learn_from(self, markdown: str) -> None:
        """Take the commands that a cell defines, though the cell is not shown."""
        for formula in lift(markdown)[1]:
            with suppress(ValueError):
                self.mathml(formula.tex, formula.is_a_block)


def _respelt(tex: str) -> str:
    for theirs, ours in RESPELLINGS.items():
        tex = re.sub(theirs, ours, tex)
    while DOLLARS_IN_TEXT.search(tex):
        tex = DOLLARS_IN_TEXT.sub(r"\\text{\1}{\2}\\text{", tex)
    return tex
