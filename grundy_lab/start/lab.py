"""Opening JupyterLab on a student's folder, whatever their own Jupyter settings say."""

import argparse
import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from grundy_lab.course import NOTEBOOKS, OURS

ROOT_OPTIONS = ("--notebook-dir", "--ServerApp.root_dir", "--FileContentsManager.root_dir")
REDIRECTS = "grundy-lab-redirect"
NEWS = "@jupyterlab/apputils-extension:announcements"


def open_lab(folder: Path, arguments: list[str]) -> None:
    """Run JupyterLab at the first lesson, until it is stopped."""
    from jupyterlab.labapp import LabApp  # slow to import, and only this command needs it

    folder = folder.resolve()
    # So that `!pip` and `!grundy-lab` in a cell are this environment's.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    server = LabApp.initialize_server(_options(folder, arguments))
    server.web_app.settings["page_config_hook"] = _without_news
    with _readable_by_any_browser(Path(server.browser_open_file), folder) as redirect:
        server.browser_open_file = str(redirect)
        advice = "Keep this window open while you work. To stop, press Ctrl+C twice."
        print(f"Starting JupyterLab at {server.connection_url}\n{advice}", file=sys.stderr)
        server.start()


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Jupyter's offer of its news would cover the lesson on a first visit."""
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), NEWS]}


def _options(folder: Path, arguments: list[str]) -> list[str]:
    """Add our settings to the user's options. Options outrank Jupyter's configuration files."""
    parser = argparse.ArgumentParser(prog="grundy-lab", add_help=False, allow_abbrev=False)
    parser.add_argument(*ROOT_OPTIONS, dest="root", type=Path, default=folder)
    parser.add_argument("--preferred-dir", "--ServerApp.preferred_dir")  # we choose it, below
    chosen, arguments = parser.parse_known_args(arguments)
    root = chosen.root.expanduser().resolve()
    if not folder.is_relative_to(root):
        print(f"{root} does not hold the lessons, so JupyterLab opens in {folder}.", flush=True)
        root = folder
    copies = [folder / path.name for path in [*OURS, *NOTEBOOKS]]  # a hand-out may lack some
    lesson = next(filter(Path.exists, copies), folder).relative_to(root).as_posix()
    settings = {
        "--ServerApp.root_dir": root,
        "--ServerApp.preferred_dir": folder,
        "--ServerApp.use_redirect_file": True,  # or the token is on the browser's command line
        "--MappingKernelManager.transport_encryption": "auto",  # or each kernel prints a warning
        "--FileContentsManager.root_dir": root,
        "--FileContentsManager.preferred_dir": folder,
        "--LabApp.default_url": f"/lab/tree/{quote(lesson)}",
    }
    given = {argument.split("=")[0] for argument in arguments}
    if not given & {"--debug", "--log-level", "--Application.log_level"}:
        # Jupyter's routine warnings, such as that Node is missing, read as faults to a beginner.
        settings |= {f"--{app}.log_level": "ERROR" for app in ("ServerApp", "LabApp")}
        settings["--ServerApp.log_format"] = "%(message)s"
    return [f"{name}={value}" for name, value in settings.items() if name not in given] + arguments


@contextmanager
def _readable_by_any_browser(redirect: Path, lessons: Path) -> Iterator[Path]:
    """Give a private place for the file through which the browser learns Jupyter's token.

    Ubuntu's browsers are snaps. A snap reads only the home folder, and nothing under a hidden
    name at the top of it, which rules out Jupyter's own choice. The lessons get handed in, so the
    file may not lie among them either.
    """
    if sys.platform != "linux":
        yield redirect
        return
    home, environment = Path.home().resolve(), Path(sys.prefix).resolve()
    suits = (
        environment.is_relative_to(home)
        and not environment.relative_to(home).as_posix().startswith(".")
        and not environment.is_relative_to(lessons)
        and os.access(environment, os.W_OK)
    )
    private = (environment if suits else home) / REDIRECTS
    private.mkdir(exist_ok=True)
    private.chmod(0o700)
    try:
        yield private / redirect.name
    finally:
        (private / redirect.name).unlink(missing_ok=True)  # Jupyter leaves it if interrupted
        with suppress(OSError):  # another server's file may still be in it
            private.rmdir()
