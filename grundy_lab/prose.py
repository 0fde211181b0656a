"""Setting a notebook's Markdown as Jupyter does, with its pictures built in and no dead link."""

from collections.abc import Collection, Sequence
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Comment, Tag
from markdown_it import MarkdownIt
from markdown_it.token import Token

from grundy_lab.cells import Cell
from grundy_lab.lifting import PLACE, Lifted, lift
from grundy_lab.listings import code, lines
from grundy_lab.maths import Formulas
from grundy_lab.pictures import ADDRESS, embedded
from grundy_lab.refusals import all_at_once

NOT_PROSE = ["code", "pre", "script", "style"]


class Prose:
    """The text of one notebook. `pages` are the file names of the notebooks that it can link to."""

    def __init__(self, path: Path, pages: Collection[str]) -> None:
        self.path, self.pages, self.formulas = path, pages, Formulas()

    def html(self, markdown: str, cell: Cell) -> str:
        rest, lifted = lift(markdown)
        page = BeautifulSoup(_MARKDOWN.render(rest, {"lifted": lifted}), "html.parser")
        page = BeautifulSoup(self._with_formulas(page, lifted), "html.parser")
        for image in page.select("img[src]"):
            image["src"] = embedded(str(image["src"]), cell, self.path.parent)
        for link in page.select("a[href]"):
            if not ADDRESS.match(str(link["href"])):
                self._mend(link)
        return str(page)

    def _with_formulas(self, page: BeautifulSoup, lifted: list[Lifted]) -> str:
        """Set each formula. One that turns out to be in code or in a tag goes back as typed."""
        for tag in page.find_all():
            for name, value in tag.attrs.items():
                tag[name] = _as_typed(value, lifted) if isinstance(value, str) else value
        for words in page.find_all(string=True):
            if isinstance(words, Comment) or words.find_parent(NOT_PROSE):
                words.replace_with(type(words)(_as_typed(words, lifted)))
            else:
                words.replace_with(words.replace(r"\$", "$"))  # Jupyter's way to write a price
        pieces = PLACE.split(str(page))
        with all_at_once() as naming:
            for i in range(1, len(pieces), 2):
                formula = lifted[int(pieces[i])]
                with naming():
                    pieces[i] = self.formulas.mathml(formula.tex, formula.is_a_block)
        return "".join(pieces)

    def _mend(self, link: Tag) -> None:
        """Point a link at a page of the site, or else leave only its words."""
        file, mark, heading = str(link["href"]).partition("#")
        target = Path(unquote(file) or self.path)
        if target.name in self.pages:
            link["href"] = f"{quote(target.stem)}.html{mark}{heading}"
        elif self.pages and self.path.stem == "glossary" and (entry := link.find_parent("tr")):
            entry.extract()  # its lesson is not published yet
        else:
            link.unwrap()


def _as_typed(text: str, lifted: list[Lifted]) -> str:
    return PLACE.sub(lambda place: lifted[int(place[1])].typed, text)


def _listing(_: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    source = _as_typed(tokens[at].content, env["lifted"])
    return code(source) if tokens[at].info.strip() == "python" else lines(escape(source), "")


_MARKDOWN = MarkdownIt(options_update={"linkify": True})
_MARKDOWN.enable(["table", "strikethrough", "linkify"])
# Only a whole address becomes a link, or run.py would be one.
_MARKDOWN.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
for _kind in ("fence", "code_block"):
    _MARKDOWN.add_render_rule(_kind, _listing)
