"""Run notebooks and store their outputs, with nothing that changes from run to run."""

import json
import sys
from base64 import b64decode
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from grundy_lab import editions
from grundy_lab.cells import drop_live_links
from grundy_lab.course import NOTEBOOKS, ROOT, find, read, steady_kernels
from grundy_lab.editions import edition

SECONDS = 60  # for one cell
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refreshed(path: Path) -> NotebookNode:
    """Run a notebook on our kernel, whichever it was saved under."""
    notebook, started = read(path), []
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=SECONDS,
        record_timing=False,
        coalesce_streams=True,
        extra_arguments=["--log-level=CRITICAL"],
        on_cell_start=lambda cell, cell_index: started.append(cell_index + 1),
    )
    client.log.disabled = True  # it would repeat each failure, at length
    try:
        client.execute(cwd=path.parent)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        trouble = "stopped the kernel: look for something that fills the memory"
        if isinstance(error, CellExecutionError):
            trouble = f"gave {error.ename}: {error.evalue}"
        elif isinstance(error, CellTimeoutError):
            trouble = f"ran for over {SECONDS} seconds, which is the limit: make it quicker"
        raise ValueError(f"cell {started[-1]} of {path.name} {trouble}") from None
    drop_live_links(notebook)
    notebook.metadata.update(nbformat.from_dict(METADATA))
    notebook.metadata.pop("widgets", None)  # the state of widgets whose kernel has gone
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                size = output.metadata.get("image/png", {})  # a retina figure has one
                output.metadata = {"image/png": size | {"alt": cell.metadata.get("alt", "")}}
    return notebook


def record(path: Path) -> None:
    """List this edition as ours, both as it is and as a hand-out."""
    for with_solutions in (True, False):
        editions.remember(path.stem, edition(path, with_solutions))


def main(lessons: list[str]) -> None:
    steady_kernels()
    for path in [find(lesson) for lesson in lessons] or NOTEBOOKS:
        print(f"Running {path.name}, and storing its outputs.", flush=True)
        notebook = refreshed(path)
        stored = json.loads(nbformat.writes(notebook))
        editions.add_mark(stored)
        path.write_bytes(editions.as_bytes(stored))
        record(path)
        for cell in notebook.cells:
            if name := cell.metadata.get("readme"):
                picture = b64decode(cell.outputs[0].data["image/png"])
                (ROOT / "docs" / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except ValueError as error:
        sys.exit(f"Stopped, because {error}.")
