"""Set up Grundy Lab in .venv, then do one job. Needs only Python 3.11 or newer.

python run.py lab [JUPYTER OPTIONS]   open your own copy of the lessons
python run.py progress [PATH ...]     show what is done; --csv, --by-folder, --canvas
python run.py test [PYTEST OPTIONS]   run every test, the notebooks included
python run.py lint                    run ruff and mypy
python run.py refresh [LESSON ...]    run the notebooks and store their outputs
python run.py site [DIR]              build a site; --no-solutions, --lessons LIST, --pyodide DIR
python run.py slides LESSON           make slides of one notebook, such as 3 or tour
python run.py bench                   measure the library against plain loops
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import threading
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
MY_LESSONS = str(ROOT / "my-lessons")

# `loadscope` keeps each file in one process, since a notebook's cells must share a kernel.
IN_PARALLEL = ["-n", "auto", "--maxprocesses=4", "--dist=loadscope", "--no-loadscope-reorder"]
# For each job, the modules to run, with their arguments.
JOBS = {
    "lab": [["gamelib", "lessons", MY_LESSONS, "--"]],
    "progress": [["gamelib", "progress"]],
    "test": [["pytest", *IN_PARALLEL]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]],
    "refresh": [["grundy_lab.refresh"]],
    "site": [["grundy_lab.site.website"]],
    "slides": [["grundy_lab.decks.slides"]],
    "bench": [[f"benchmarks.{name}"] for name in ("speed", "growth", "repaint", "lessons")],
}

# What pip says, and what it means. The first match counts.
CAUSES = {
    "No space left|not enough space|quota": "The disk is full. Free 1 GB, then run this again.",
    "Long Path|name too long": "This folder's path is too long. Move the folder higher up.",
    "CERTIFICATE_VERIFY": "pip does not trust this network. Use another, or set PIP_CERT.",
    "Retrying|timed out|Connection": "pip cannot get online. Connect, then run this again.",
    "Permission denied|Access is denied": "A file in .venv is read-only, or in use by JupyterLab.",
    "require-hashes": "Your pip settings demand hashes. See: pip config list",
    "No matching distribution|ResolutionImpossible": "pip's index has no ready-made package for "
    "this Python on this computer. Use 64-bit Python 3.11 to 3.15, and check: pip config list",
}


def works(*arguments: str) -> bool:
    command = [PYTHON, *arguments]
    return os.path.exists(PYTHON) and subprocess.run(command, capture_output=True).returncode == 0


def prepare() -> None:
    """Make .venv, or remake ours if Python has changed. One of the user's own is never emptied."""
    mark, made_for = VENV / "made-by-run.py", os.fsencode(f"{sys.version_info[:2]} {ROOT}")
    # An environment is dead unless its Python starts, and is the version that it was made for.
    same = "f'= 3.{sys.version_info[1]}'.encode() in open(sys.prefix + '/pyvenv.cfg', 'rb').read()"
    if works("-c", f"import sys; sys.exit(not {same})"):
        if not mark.exists() or mark.read_bytes() == made_for:
            return
    elif any(VENV.glob("*")) and not mark.exists():
        sys.exit(f"{VENV} has no working Python, and this script did not make it. Rename it.")
    print(f"Making a new environment in {VENV}.", file=sys.stderr)
    venv.create(VENV, clear=True, symlinks=os.name != "nt")
    mark.write_bytes(made_for)


@contextmanager
def row_of_dots() -> "Iterator[None]":
    """Print a dot every two seconds, to show that the work goes on."""
    finished = threading.Event()

    def tick() -> None:
        while not finished.wait(2):
            print(".", end="", file=sys.stderr, flush=True)

    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        print(file=sys.stderr)


def install(requirements: str) -> None:
    """Install one requirements file, unless its stamp says that this has been done."""
    stamp = VENV / f"{requirements}.stamp"
    files = (requirements, "constraints.txt", "pyproject.toml")
    recipe = b"".join((ROOT / name).read_bytes() for name in files)
    done = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    before = stamp.read_text() if stamp.exists() else ""
    if before == done:
        return
    print(f"Installing {requirements}. This takes a minute or two, once.", file=sys.stderr)
    if not (works("-m", "pip", "--version") or works("-m", "ensurepip", "--default-pip")):
        sys.exit("This Python cannot set up pip. On Debian or Ubuntu: apt install python3-venv")
    stamp.write_text("started")
    # An interrupted pip can leave half a package that looks whole, so trust none of them.
    redo = ["--ignore-installed"] if before == "started" else []
    command = [PYTHON, "-E", "-m", "pip", "--quiet", "install", "--only-binary=:all:", *redo, "-r"]
    with row_of_dots():
        pip = subprocess.run(
            [*command, requirements], cwd=ROOT, stdout=2, stderr=subprocess.PIPE, errors="replace"
        )
    # pip names this folder in UTF-8, which Windows can misread. A relative path is plain ASCII.
    for link in VENV.glob("**/site-packages/*grundy_lab.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent))
    if pip.returncode:
        causes = (cause for sign, cause in CAUSES.items() if re.search(sign, pip.stderr))
        sys.exit(f"{pip.stderr}\nThe install failed. {next(causes, 'pip gives the cause above.')}")
    stamp.write_text(done)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Grundy Lab needs Python 3.11 or newer: see python.org/downloads")
    if not arguments or arguments[0] not in JOBS:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    job, *extra = arguments
    if job == "progress" and all(word.startswith("-") for word in extra):
        os.chdir(ROOT)  # where my-lessons is
    for setting in ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"):  # everything goes in .venv
        os.environ.pop(setting, None)
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    os.environ.update(PIP_USER="0", JUPYTER_PREFER_ENV_PATH="1", PYTHONPATH=path)
    try:
        prepare()
        install("requirements.txt")
        if job in ("site", "slides", "test", "lint"):
            install("requirements-site.txt")
        if job in ("test", "lint", "bench"):
            install("requirements-dev.txt")
            os.chdir(ROOT)
    except KeyboardInterrupt:
        sys.exit("The install was interrupted: run this again to redo it.")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot set up in {ROOT}: {error}")
    *earlier, last = ([PYTHON, "-P", "-m", *step, *extra] for step in JOBS[job])
    for command in earlier:
        if status := subprocess.call(command):
            return status
    if os.name != "nt":
        os.execv(PYTHON, last)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec: let the child take Ctrl-C
    return subprocess.call(last)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
