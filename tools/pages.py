"""Preparing a notebook for a page with no kernel: the site, or a slide."""

import re
from html import escape
from pathlib import Path

from nbformat import NotebookNode

from gamelib.command.solutions import remove_from
from gamelib.widgets import board, figure
from tools.course import read

# A page opened from a file may not load a module from another file, so this is written into each.
_MOUNTING = """<style>{0.STYLE}</style>
<script type="module">{0.MODULE}
for (const host of document.querySelectorAll("[data-{1}]")) {{
  mount(host, JSON.parse(host.dataset.{1}));
}}
</script>"""
BOARDS, FIGURES = _MOUNTING.format(board, "game"), _MOUNTING.format(figure, "figure")


def for_the_web(path: Path, solutions: bool = True) -> NotebookNode:
    return without_a_kernel(as_published(path, solutions))


def as_published(path: Path, solutions: bool) -> NotebookNode:
    notebook = read(path)
    if not solutions:
        remove_from(notebook, path.name)
    return notebook


def without_a_kernel(notebook: NotebookNode) -> NotebookNode:
    """Write each figure as HTML, with its alt text, and leave out what only a kernel can use."""
    cells, held_break = [], None
    for cell in notebook.cells:
        slide = cell.metadata.setdefault("slideshow", {}).get("slide_type", "-")
        if "live" in cell.metadata.get("tags", []) or _is_bare_check(cell):
            held_break = slide if slide.endswith("slide") else held_break
            continue
        if held_break and slide == "-":
            cell.metadata.slideshow.slide_type = held_break
        held_break = None
        if cell.cell_type == "code":
            cell.outputs = [kept for output in cell.outputs if (kept := _static(output, cell))]
        cells.append(cell)
    notebook.cells = cells
    return notebook


def _is_bare_check(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool(re.fullmatch(r"check\(.*\)", cell.source.strip()))


def _static(output: NotebookNode, cell: NotebookNode) -> NotebookNode | None:
    if "text" in output:
        output.text = re.sub(r"(?m)^○ .*\n?", "", output.text)
        return output if output.text else None
    if picture := output.get("data", {}).get("image/png"):
        source = f"data:image/png;base64,{picture.strip()}"
        html = f'<img alt="{escape(cell.metadata.get("alt", ""))}" src="{source}">'
        for name, kind in (("game", board.GAME_TYPE), ("figure", figure.FIGURE_TYPE)):
            if stored := output.data.get(kind):
                html = f'<div data-{name}="{escape(stored)}">{html}</div>'
        output.data, output.metadata = {"text/html": html}, {}
    return output
