"""Make one lesson into a deck of slides: one file, which needs no network."""

import argparse
import re
import sys
from base64 import b64decode
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbformat import NotebookNode
from PIL import Image
from pygments.formatters import HtmlFormatter

from gamelib.command.solutions import FOLD, found_in, require_none
from tools.course import find, title
from tools.pages import BOARDS, FIGURES, for_the_web

WEB = Path(__file__).with_name("web")
REVEAL = files("sphinx_revealjs") / "_static/revealjs"
WIDE, LOW = 1.9, 3.6  # a figure this many times as wide as it is tall has the slide's whole width


def build(path: Path, folder: Path, solutions: bool = True) -> Path:
    notebook = for_the_web(path, solutions)
    slides: list[list[Tag]] = [[]]
    for cell in notebook.cells:
        kind = cell.metadata.slideshow.get("slide_type")
        if kind in ("slide", "subslide"):
            slides.append([])
        for block in [] if kind in ("skip", "notes") else _blocks(cell):
            if kind == "fragment":
                block["class"] = " ".join([*block.get_attribute_list("class"), "fragment"])
            slides[-1].append(block)
    pages = ("".join(map(str, slide)) for slide in slides if slide)
    body = "".join(f'<section><div class="page">{page}</div></section>\n' for page in pages)
    styles = [_text(REVEAL / "dist/reveal.css"), HtmlFormatter().get_style_defs(".highlight")]
    folder.mkdir(parents=True, exist_ok=True)
    deck = folder / f"{path.stem}.html"
    if FOLD.search(body) and deck.exists() and not found_in(deck):
        raise ValueError(f"{deck} has no solutions, and may be the class's deck: move it away")
    deck.write_text(
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title(notebook))}</title>"
        f"<style>{''.join(styles)}{_text(WEB / 'slides.css')}</style></head>\n"
        f'<body><div class="reveal"><div class="slides">{body}</div></div>{BOARDS}{FIGURES}'
        f"<script>/* reveal.js: {_text(REVEAL / 'LICENSE')} */"
        f"{_text(REVEAL / 'dist/reveal.js')}</script>"
        f"<script>{_text(WEB / 'slides.js')}</script></body></html>\n",
        encoding="utf-8",
    )
    if not solutions:
        require_none(folder)
    return deck


def _blocks(cell: NotebookNode) -> Iterator[Tag]:
    """Give a cell as pieces, between which a slide may break."""
    if cell.cell_type == "markdown":
        # A deck stands alone, so a link to a lesson is just text.
        text = re.sub(r"\[([^]]*)\]\(\w+\.ipynb\)", r"\1", cell.source)
        if text.startswith("<details>"):  # a solution's code may need a slide to itself
            fold = "</details>\n\n<details>\n<summary>The code</summary>\n\n"
            text = re.sub(r'```python\ncheck\("\w+", (.*)\)\n```', r"The answer: `\1`", text)
            text = text.replace("```python", f"{fold}```python")
        html = _markdown(text)
    elif figures := [
        o.data["text/html"] for o in cell.get("outputs", []) if "text/html" in o.get("data", {})
    ]:
        html = f'<div class="figure {_placing(figures[0])}">{figures[0]}</div>'  # not its code
    else:
        hidden = cell.metadata.get("jupyter", {}).get("source_hidden")
        html = "" if hidden else _markdown(f"```python\n{cell.source}\n```")
        for output in cell.get("outputs", []):
            printed = output.get("text") or output.get("data", {}).get("text/plain", "")
            html += f'<pre class="output">{escape(printed.rstrip())}</pre>'
    yield from BeautifulSoup(html, "html.parser").find_all(recursive=False)


def _markdown(text: str) -> str:
    """Nothing is checked on a slide, so drop the call that ends an exercise's code."""
    return markdown2html_mistune(re.sub(r"\n{3}check\(.*", "", text))


def _placing(figure: str) -> str:
    if "data-game=" in figure:
        return "beside" if re.search(r"places&quot;:\[\d", figure) else ""
    if "data-figure=" in figure:
        return "beside" if "kind&quot;:&quot;grid" in figure else ""
    if not (picture := re.search(r'base64,([^"]*)', figure)):
        return ""
    width, height = Image.open(BytesIO(b64decode(picture[1]))).size
    return "low" if width > LOW * height else "" if width > WIDE * height else "beside"


def _text(file: Traversable) -> str:
    return file.read_text(encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py slides", description=__doc__)
    parser.add_argument("lesson", help="a lesson's number or name, such as 3")
    parser.add_argument("--no-solutions", action="store_true", help="leave out the solutions")
    arguments = parser.parse_args()
    place = Path("slides/no-solutions" if arguments.no_solutions else "slides")
    try:
        made = build(find(arguments.lesson), place, solutions=not arguments.no_solutions)
    except OSError as error:
        sys.exit(f"Cannot write into the folder {place}: {error.strerror}.")
    except ValueError as error:
        sys.exit(f"Stopped, because {error}.")
    print(f"Open {made.resolve()}")
