"""Dealing a notebook's cells onto slides, as blocks. The browser divides any that is too full."""

import re
from collections.abc import Iterator
from html import escape

from bs4 import BeautifulSoup, Comment, Tag

from grundy_lab import cells
from grundy_lab.cells import Cell, has_tag, slide_type
from grundy_lab.listings import code, printed
from grundy_lab.pages import outputs_of

KINDS = {"h1": "heading", "h2": "heading", "h3": "heading", "p": "prose", "details": "fold"}
# Such as (3, 4, 5) or 6 × 10, which must stay on one line.
FORMULA = re.compile(r"([({]\w{1,4}(?:, \w{1,4}){1,5}[)}]|\S+(?: [-−+×=<>≤≥→%] \S+){1,4})")


def deal(published: list[Cell]) -> list[list[str]]:
    """A slide begins at a heading, or where a slide type says so, but never ends at a heading.

    A block's kind is one of KINDS, or "code", "output", "figure" or "display" (a list, a table...).
    Its step goes up wherever a key must be pressed.
    """
    slides: list[list[str]] = [[]]
    step, begins, last_kind = 0, False, "heading"
    for number, cell in enumerate(published):
        begins = begins or slide_type(cell) in ("slide", "subslide")
        step += slide_type(cell) == "fragment" or has_tag(cell, "hint", "solution")
        if slide_type(cell) == "skip":
            continue
        for kind, html in _code(cell) if cell["cell_type"] == "code" else _text(cell):
            step += kind == "fold"
            if html:
                if (begins or kind == "heading") and last_kind != "heading":
                    slides.append([])
                place = f'data-cell="{number}" data-step="{step}"'
                slides[-1].append(f'<div class="block {kind}" {place}>{html}</div>')
                begins, last_kind = False, kind
    return slides


def _text(cell: Cell) -> Iterator[tuple[str, str]]:
    page = BeautifulSoup(cell["metadata"].get("html", ""), "html.parser")
    for words in page.find_all(string=FORMULA):
        if not (isinstance(words, Comment) or words.find_parent(["code", "math", "pre", "style"])):
            parts = enumerate(map(escape, FORMULA.split(words)))
            kept = (f'<span class="formula">{part}</span>' if i % 2 else part for i, part in parts)
            words.replace_with(BeautifulSoup("".join(kept), "html.parser"))
    for listing in page.select("pre.highlight") if has_tag(cell, "solution") else []:
        source, answer = cells.without_its_check(listing.text)
        given = f'<p class="answer">The answer: <code>{escape(answer)}</code></p>' if answer else ""
        listing.replace_with(BeautifulSoup(code(source) + given, "html.parser"))
    for fold in page.select("details.guess"):  # the cell's slide type holds it back instead
        fold.select("summary")[0].decompose()
        fold.unwrap()
    for fold in page.find_all("details"):
        fold["open"] = ""  # it is held back for a key instead
    for part in page.children:
        if not isinstance(part, Tag):
            yield "prose", "" if isinstance(part, Comment) else escape(part.text.strip())
        elif part.name == "img":
            yield "figure", str(part)
        elif part.name == "p" and part.img:  # a picture is sized apart from the words beside it
            figures = "".join(str(image.extract()) for image in part.find_all("img"))
            yield "prose", str(part) if part.text.strip() else ""
            yield "figure", figures
        else:
            yield KINDS.get(part.name, "code" if part.name == "pre" else "display"), str(part)


def _code(cell: Cell) -> Iterator[tuple[str, str]]:
    if exercise := cells.exercise_in(cell):
        yield "code", code(cells.without_its_check(exercise.starter)[0])
        yield "output", printed(cells.before_any_verdict(cell))
        return
    outputs = list(outputs_of(cell))
    figures = "".join(html for kind, html in outputs if kind == "figure")
    if has_tag(cell, "show-code") or not (figures or cells.is_collapsed(cell)):
        yield "code", code(cell["source"])
    yield from (output for output in outputs if output[0] != "figure")
    yield "figure", figures
