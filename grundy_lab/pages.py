"""Preparing a notebook for a page with no kernel: the site, or a slide."""

from collections.abc import Collection, Iterator
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup

from gamelib.widgets.screen import Board, LiveFigure, Widget
from grundy_lab.cells import Cell, has_tag, is_private, places, require_exact_tags
from grundy_lab.course import read
from grundy_lab.listings import printed
from grundy_lab.prose import Prose
from grundy_lab.refusals import all_at_once
from grundy_lab.solutions import require_tags

# A page opened from a file may not load a module from another file, so this is written into each.
_MOUNTING = """<script type="module">{0.script}
for (const host of document.querySelectorAll("[data-{1}]")) {{
  mount(host, JSON.parse(host.dataset.{1}));
}}
</script>"""
_WIDGETS: dict[str, type[Widget]] = {"game": Board, "figure": LiveFigure}


def as_published(path: Path, solutions: bool, pages: Collection[str] = ()) -> list[Cell]:
    """Give the cells that a page may show, after a title. Text gets its `html`.

    `pages` are the file names of the notebooks that a link can reach.
    """
    notebook, prose, shown = read(path), Prose(path, pages), []
    left_out = ("live", "key") if solutions else ("live", "key", "solution")
    with all_at_once() as naming:
        with naming():
            if not solutions:
                require_tags(notebook, path.name)
        for place, cell in places(notebook, path.name):
            with naming(place):
                require_exact_tags(cell)
                if not (is_private(cell) or has_tag(cell, *left_out)):
                    shown.append(_with_html(cell, prose))
                elif cell["cell_type"] == "markdown":
                    prose.formulas.learn_from(cell["source"])
    if not (shown and shown[0]["metadata"].get("html", "").startswith("<h1")):
        heading = f"<h1>{escape(path.stem.replace('_', ' '))}</h1>"
        shown.insert(0, {"cell_type": "markdown", "metadata": {"html": heading}})
    return shown


def title(published: list[Cell]) -> str:
    return BeautifulSoup(published[0]["metadata"]["html"], "html.parser").select("h1")[0].text


def _with_html(cell: Cell, prose: Prose) -> Cell:
    if cell["cell_type"] == "markdown":
        cell["metadata"]["html"] = prose.html(cell["source"], cell)
    for data in (output.get("data", {}) for output in cell.get("outputs", [])):
        if "text/html" not in data and (text := data.get("text/markdown", data.get("text/latex"))):
            data["text/html"] = prose.html(text, cell)
    return cell


def outputs_of(cell: Cell) -> Iterator[tuple[str, str]]:
    """Give each output's HTML, after its kind: "figure" or "output"."""
    alt = cell["metadata"].get("alt", "")
    figures = [picture(o.get("data", {}), alt, o.get("metadata")) for o in cell["outputs"]]
    for output, drawn in zip(cell["outputs"], figures):
        data = output.get("data", {})
        if drawn:
            yield "figure", drawn
        elif output.output_type == "error":
            yield "output", printed(f"{output.ename}: {output.evalue}")
        elif output.get("name") == "stdout":
            yield "output", printed(output.text)
        elif output.output_type == "execute_result" and any(figures):
            continue  # such as the Axes that the last line returned
        elif "text/html" in data:  # the soup closes every tag
            yield "output", str(BeautifulSoup(data["text/html"], "html.parser"))
        else:
            yield "output", printed(data.get("text/plain", ""))


def picture(data: dict[str, str], alt: str, metadata: Any = None) -> str:
    """Write an output's picture, with any game or live figure that is to take its place."""
    kind = next((kind for kind in ("png", "jpeg", "svg+xml") if f"image/{kind}" in data), None)
    if not kind:
        return ""
    stored = data[f"image/{kind}"].strip()
    address = f",{quote(stored)}" if kind == "svg+xml" else f";base64,{stored}"
    width = (metadata or {}).get(f"image/{kind}", {}).get("width")  # a retina figure has one
    size = f' class="drawn" width="{escape(str(width))}"' if width else ""
    html = f'<img alt="{escape(alt)}"{size} src="data:image/{kind}{address}">'
    for name, widget in _WIDGETS.items():
        if widget.stored_as in data:
            html = f'<div data-{name}="{escape(data[widget.stored_as])}">{html}</div>'
    return html


def widget_scripts(page: str) -> str:
    """Give the scripts that bring a page's games and live figures to life."""
    return "".join(
        _MOUNTING.format(w, name) for name, w in _WIDGETS.items() if f"data-{name}=" in page
    )
