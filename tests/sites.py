"""Building and serving sites for the tests of the answer boxes, and using a box."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from grundy_lab.course import find, read
from grundy_lab.site import website


class Quiet(SimpleHTTPRequestHandler):
    # As on a host that knows neither type, such as a stock nginx.
    extensions_map = dict.fromkeys([".mjs", ".wasm"], "application/octet-stream")

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def tagged_cell(source, *tags, **more):
    return new_code_cell(source, metadata={"tags": list(tags)}, **more)


def lecturers_notebook(legs=7171):
    """A lecturer's own, saved after a wrong try."""
    spoiler = new_output("stream", text="✗ Not yet. triple(1717) gave 0, but should give 5151.")
    function = (
        "def triple(n):\n    return ...\n\n\n"
        'check(\n    "triple",\n    triple,\n    expected=right,\n    inputs=[(1,), (1717,)],\n)'
    )
    set_up = "from gamelib import Nim\nfrom gamelib.exercises import check\n\nBASE = 10"
    cells = [
        new_markdown_cell("# Week one"),
        tagged_cell(set_up, "defines"),
        new_markdown_cell("## How many legs?"),
        new_code_cell(f'check("legs", ..., expected={legs} + BASE)'),
        new_markdown_cell("## Who wins?"),
        new_code_cell('check("who", ..., expected="zebedee")'),
        new_markdown_cell("## Triple it"),
        tagged_cell("def right(n):\n    return n * 51 // 17", "key"),
        new_code_cell(function, outputs=[spoiler]),
        new_markdown_cell("## Twice over"),
        new_code_cell('check("nine", lambda n: ..., expected=lambda n: 9 * n, inputs=[(2,)])'),
        new_code_cell("import matplotlib.pyplot as plt"),
    ]
    return new_notebook(cells=cells)


def build_small(folder, lessons=("0", "4", "practice"), own=None, **options):
    """Build a few of our pages, and the lecturer's."""
    (sources := folder.with_name(f"{folder.name}-notebooks")).mkdir(exist_ok=True)
    notebooks = {find(lesson).name: read(find(lesson)) for lesson in lessons}
    notebooks["week 1.ipynb"] = own or lecturers_notebook()
    for name, notebook in notebooks.items():
        nbformat.write(notebook, sources / name)
    with patch.object(website, "NOTEBOOKS", [sources / name for name in notebooks]):
        website.build(folder, lessons=",".join(notebooks), **options)
    return folder


def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def box(page, name):
    return page.locator(f'[data-exercise="{name}"]')


def field(page, name):
    return box(page, name).get_by_role("textbox")


def status(page, name):
    return box(page, name).get_by_role("status")


def mark(page, name, answer=None):
    """Type an answer, press Check, and return what the box then says."""
    if answer is not None:
        field(page, name).fill(answer)
    box(page, name).get_by_role("button", name="Check").click()
    box(page, name).get_by_role("button", name="Stop").wait_for(state="hidden", timeout=180_000)
    return status(page, name).inner_text()
