"""Make one lesson into a deck of slides: one file, which needs no network."""

import argparse
import sys
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from pygments.formatters import HtmlFormatter

from grundy_lab.boxes import steps_in
from grundy_lab.course import find, read
from grundy_lab.decks.slide_cells import deal
from grundy_lab.pages import as_published, title, widget_scripts
from grundy_lab.refusals import all_at_once
from grundy_lab.solutions import require_none
from grundy_lab.trial import try_steps

HERE = Path(__file__).parent
REVEAL = files("sphinx_revealjs") / "_static/revealjs"


def build(path: Path, folder: Path, solutions: bool = True) -> Path:
    with all_at_once() as naming:
        with naming():
            cells = as_published(path, solutions)
        with naming():
            try_steps([steps_in(read(path), path.name)])
    body = "".join(f"<section>{''.join(slide)}</section>\n" for slide in deal(cells))
    styles = [_text(REVEAL / "dist/reveal.css"), HtmlFormatter().get_style_defs(".highlight")]
    folder.mkdir(parents=True, exist_ok=True)
    deck = folder / f"{path.stem}.html"
    if not solutions:
        require_none(folder, to_be_replaced=[deck])
    draft = deck.with_name(f".{deck.name}.part")  # so that a full disk leaves the last deck whole
    draft.write_text(
        # The class turns off the styles with which reveal.js would print the deck as running text.
        '<!DOCTYPE html>\n<html lang="en" class="print-pdf"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title(cells))}</title>"
        f"<style>{''.join(styles)}</style>"
        f'<style id="deck-style">{_text(HERE / "slides.css")}</style></head>\n'
        f'<body><div class="reveal"><div class="slides">{body}</div></div>{widget_scripts(body)}'
        f"<script>/* reveal.js: {_text(REVEAL / 'LICENSE')} */"
        f"{_text(REVEAL / 'dist/reveal.js')}</script>"
        f'<script type="module">{_text(HERE / "paging.js")}</script>'
        f'<script type="module">{_text(HERE / "slides.js")}</script>'
        "</body></html>\n",
        encoding="utf-8",
    )
    return draft.replace(deck)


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
