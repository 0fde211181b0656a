"""Writing one page of the site. Sphinx gets our own HTML, and headings to make the contents."""

import re
from html import escape
from itertools import cycle
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag

from grundy_lab.boxes import SEED
from grundy_lab.cells import Cell, exercise_in, has_tag, hides_its_output, is_collapsed, is_set_up
from grundy_lab.listings import code
from grundy_lab.pages import outputs_of

HOW_TO_START = (
    'With Python 3.11 or newer, <a download href="grundy-lab.zip">download the course</a>, unzip '
    "it, and run <code>python run.py lab</code> in its folder."
)
NEEDS_JUPYTER = (
    '<div class="admonition"><p><b>This needs Jupyter.</b> Here you can only read it. {0} It '
    'includes <a download href="notebooks/{1}.ipynb">this notebook</a>.</p></div>'
)


def for_sphinx(name: str, cells: list[Cell], has_seed: bool) -> str:
    notice = NEEDS_JUPYTER.format(HOW_TO_START, quote(name))
    html = (_html(cell, has_seed) + notice * has_tag(cell, "needs-jupyter") for cell in cells)
    page = BeautifulSoup("".join(html), "html.parser")
    for table in page.select("table"):
        _style_table(table)
        table.wrap(page.new_tag("div", attrs={"class": "table-wrapper"}))
    for image in page.select("img:not(a *, [data-game] *, [data-figure] *)"):
        image.wrap(page.new_tag("span", attrs={"class": "grundy-enlarges"}))
    for words in page.select("code"):
        words["class"] = "literal"
    headings: list[str] = []
    for heading in page.find_all(re.compile("^h[1-6]$"), recursive=False):
        headings.append(_heading(heading, is_title=not headings))
        heading.replace_with("\0")
    sections = str(page).split("\0")[1:]
    return "".join(heading + raw(section) for heading, section in zip(headings, sections))


def raw(html: str) -> str:
    """Wrap HTML so that Sphinx leaves it as it is."""
    return f"```{{raw}} html\n{html.replace('`', '&#96;')}\n```\n\n" if html.strip() else ""


def _html(cell: Cell, has_seed: bool) -> str:
    """Each exercise becomes a place for its box, and the line that sets SEED becomes a field."""
    if cell["cell_type"] != "code":
        return str(cell["metadata"].get("html", ""))
    if exercise := exercise_in(cell):
        return f'<div data-exercise="{escape(exercise.name)}"></div>'
    source, field = cell["source"], ""
    if has_seed and is_set_up(cell):
        source, found = SEED.subn("", source)
        field = '<div data-seed=""></div>' if found else ""
        # What it prints is a question, which the box below shows for the student's own seed.
        cell["outputs"] = [output for output in cell["outputs"] if "text" not in output]
    listing = code(source)
    if is_collapsed(cell):
        name = escape(source.partition("\n")[0].removeprefix("# "))
        listing = f'<details class="grundy-code"><summary>Code: {name}</summary>{listing}</details>'
    outputs = "".join(html for _, html in outputs_of(cell))
    if outputs and hides_its_output(cell):
        outputs = f'<details class="guess"><summary>Show the result</summary>{outputs}</details>'
    return field + listing + outputs


def _style_table(table: Tag) -> None:
    """Give a table the theme's style. If it holds sentences, site.css stacks it on a phone."""
    heads, cells = table.select("thead th"), table.select("td")
    is_wordy = len(heads) > 2 and any(len(cell.text) > 80 for cell in cells)
    table["class"] = "docutils grundy-wordy" if is_wordy else "docutils"
    for cell, head in zip(cells, cycle(heads)):
        cell["data-head"] = head.text


def _heading(heading: Tag, is_title: bool) -> str:
    """Only the title is at the top level. A link finds a heading by the name that Jupyter gives."""
    level = 1 if is_title else max(2, int(heading.name[1]))
    words = re.sub(r"[\\`*_\[\]]|\n", lambda mark: f"&#{ord(mark[0])};", heading.decode_contents())
    anchor = f'<span class="grundy-anchor" id="{escape(heading.text.replace(" ", "-"))}"></span>'
    return f"{'#' * level} {words}\n\n{raw(anchor)}"
