"""Build the course as a site that works from a folder. Only checking needs a network."""

import argparse
import sys
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from grundy_lab import weeks
from grundy_lab.boxes import require_distinct_names, seed_of, steps_in
from grundy_lab.course import NOTEBOOKS, ROOT, read
from grundy_lab.editions import as_bytes, edition
from grundy_lab.pages import as_published, title, widget_scripts
from grundy_lab.refusals import all_at_once
from grundy_lab.site import front_page, pyodide, scripts
from grundy_lab.site.page import for_sphinx
from grundy_lab.site.publishing import last_list, publish
from grundy_lab.site.scripts import WEB
from grundy_lab.solutions import require_none
from grundy_lab.trial import require_tagged_set_up, try_steps

SETTINGS = {
    "project": "Grundy Lab",
    "extensions": ["myst_parser"],
    "suppress_warnings": ["myst.header"],  # a lecturer's headings may skip a level
    "html_theme": "furo",
    "html_title": "Grundy Lab",
    "html_static_path": [str(WEB / "site.css"), str(WEB / "boxes.css"), "static"],
    "html_css_files": ["site.css", "boxes.css"],
    "html_js_files": [("site.js", {"defer": "defer"})],
    "html_copy_source": False,
    "html_show_copyright": False,
    "html_show_search_summary": False,  # it fetches each page, which a file may not do
    "html_use_index": False,
    "smartquotes": False,
}
TO_START = ["run.py", "pyproject.toml", "README.md", "requirements.txt", "constraints.txt"]
TO_START += ["gamelib/**/*", "grundy_lab/**/*"]
SHIPPED = ("Furo", "Pygments", "Sphinx")  # the site carries styles or scripts of each


def build(
    folder: Path, solutions: bool = True, python: Path | None = None, lessons: str | None = None
) -> None:
    """Build the site. `python` is a Pyodide folder to copy into it, and `lessons` is as typed."""
    if python:
        pyodide.files_in(python)  # a wrong folder is refused before the slow part
    paths = weeks.chosen(NOTEBOOKS, lessons)
    if not solutions:
        require_none(folder, to_be_replaced=[folder / name for name in last_list(folder)])
    with TemporaryDirectory() as temporary:
        source, built = Path(temporary, "source"), Path(temporary, "html")
        _write_source(source, paths, solutions, own_pyodide=bool(python))
        folder.mkdir(parents=True, exist_ok=True)
        with docutils_namespace():  # so that one process can build more than one site
            site = Sphinx(source, source, built, Path(temporary, "trees"), "html", SETTINGS, None)
            site.connect("html-page-context", _add_scripts)
            site.build()
        (built / ".nojekyll").touch()  # or GitHub Pages would leave out _static
        (built / "_static/licences.txt").write_text(_licences(), encoding="utf-8")
        (built / "notebooks").mkdir()
        for path in paths:
            offered = edition(path, solutions)
            (built / "notebooks" / path.name).write_bytes(as_bytes(offered))
        _zip_the_course(built)
        if python:
            pyodide.copy(python, built / "pyodide")
        publish(built, folder)
    print(f"Published {'with' if solutions else 'without'} solutions:")
    print(*(f"  {path.stem}.html" for path in paths), sep="\n")
    if python:
        print(f"Put {folder.resolve()} on any web host, or run `python -m http.server` in it.")
    else:
        print(f"Open {folder.resolve() / 'index.html'}, or put the folder on any web host.")


def _write_source(source: Path, paths: list[Path], solutions: bool, own_pyodide: bool) -> None:
    """Write what Sphinx builds from. Every refusal of a notebook comes from here."""
    (source / "static").mkdir(parents=True)
    notebooks = {path.name: read(path) for path in paths}
    pages: list[dict[str, Any]] = []
    shown = {}
    with all_at_once() as naming:
        for path in paths:
            with naming():
                if path.stem in ("index", "search"):
                    raise ValueError(f"the site has a page called {path.stem}: rename {path.name}")
                shown[path.stem] = as_published(path, solutions, notebooks)
            with naming():
                steps = steps_in(notebooks[path.name], path.name)
                require_tagged_set_up(notebooks[path.name], path.name, steps)
                pages.append({"name": path.stem, "seed": seed_of(steps), "cells": steps})
        with naming():
            require_distinct_names([step for page in pages for step in page["cells"]])
        with naming():
            try_steps([page["cells"] for page in pages], for_a_browser=True)
    for page in pages:
        name = page["name"]
        page["title"] = title(shown[name])
        text = for_sphinx(name, shown[name], has_seed=page["seed"] is not None)
        (source / f"{name}.md").write_text(text, encoding="utf-8")
    scripts.write(source / "static", pages, own_pyodide)
    (source / "index.md").write_text(front_page.text(paths), encoding="utf-8")
    (source / "conf.py").touch()


def _zip_the_course(site: Path) -> None:
    """Pack all that `python run.py lab` needs, with only the notebooks that are published."""
    files = {p.relative_to(ROOT): p for pattern in TO_START for p in ROOT.glob(pattern)}
    files |= {p.relative_to(site): p for p in site.glob("notebooks/*")}
    with ZipFile(site / "grundy-lab.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in sorted(files.items()):
            if file.is_file() and "__pycache__" not in name.parts:
                archive.write(file, "grundy-lab" / name)


def _licences() -> str:
    return "\n".join(
        f"======== {name} ========\n\n{file.read_text(encoding='utf-8')}"
        for name in SHIPPED
        for file in distribution(name).files or []
        if file.parent.name == "licenses"
    )


def _foot(page: str) -> str:
    """Make the place for the buttons that save work, and offer the page's notebook."""
    link = f'<p><a download href="notebooks/{quote(page)}.ipynb">This page as a notebook</a></p>'
    offer = "" if page == "index" else link
    return f'<aside class="grundy-work" data-page="{escape(page)}">{offer}</aside>'


def _add_scripts(
    site: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    if "body" in context:
        context["body"] += _foot(page) + widget_scripts(context["body"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", nargs="?", default="site", type=Path)
    parser.add_argument("--no-solutions", action="store_true", help="leave out the solutions")
    parser.add_argument(
        "--pyodide", metavar="DIR", type=Path, help="copy this Pyodide in, to need no internet"
    )
    parser.add_argument(
        "--lessons", metavar="0-4,7,week1", help="publish only these lessons and notebooks"
    )
    arguments = parser.parse_args()
    try:
        build(arguments.folder, not arguments.no_solutions, arguments.pyodide, arguments.lessons)
    except OSError as error:
        sys.exit(f"Cannot write the site into the folder {arguments.folder}: {error.strerror}.")
    except ValueError as error:
        sys.exit(f"Stopped, because {error}.")
