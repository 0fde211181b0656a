"""Writing the site's one script. A page opened from a file may neither load a module nor fetch."""

import json
import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from grundy_lab.course import ROOT
from grundy_lab.site import pyodide

WEB = Path(__file__).with_name("web")
# Each comes after those that it imports. They share one scope, so their names must differ.
MODULES = "course dom store migration answers python editor box seed notebook work main"
PYTHON = {
    "gamelib": ["*.py", "engine/*.py", "guards/*.py", "exercises/**/*.py"],
    "grundy_lab": ["__init__.py", "marking.py", "names.py", "site/__init__.py", "site/web/*.py"],
}


def write(static: Path, pages: list[dict[str, Any]], own_pyodide: bool) -> None:
    """Write site.js, which holds all the scripts, and all that `course.js` describes."""
    course = {
        "pages": pages,
        "pyodide": "pyodide/" if own_pyodide else pyodide.ADDRESS,
        "packages": pyodide.PACKAGES,
        "worker": (WEB / "worker.js").read_text(encoding="utf-8"),
        "library": b64encode(_python_files()).decode(),
    }
    code = "\n".join((WEB / f"{name}.js").read_text(encoding="utf-8") for name in MODULES.split())
    code = re.sub(r"(?m)^import [^;]*;\n|^export ", "", code)
    script = (
        f'"use strict";\nwindow.grundyCourse = {json.dumps(course)};\n(() => {{\n{code}}})();\n'
    )
    (static / "site.js").write_text(script, encoding="utf-8")


def _python_files() -> bytes:
    """Zip the Python that marks an answer, with no dates, so that a rebuild gives the same."""
    files = [p for name in PYTHON for pattern in PYTHON[name] for p in (ROOT / name).glob(pattern)]
    with ZipFile(zipped := BytesIO(), "w") as archive:
        for path in sorted(files):
            name = path.relative_to(ROOT).as_posix()
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
    return zipped.getvalue()
