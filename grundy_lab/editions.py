"""Telling an untouched lesson of ours from one that a student, or a lecturer, has changed.

Each copy carries a mark in its metadata, with a fingerprint of its cells as they were handed out,
and one of its edition, which covers the outputs too, since a figure can be mended. `editions.json`
lists the editions that this install has had. Nothing else is ever replaced.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

from grundy_lab.cells import has_tag, is_private

Notebook = dict[str, Any]
MARK = "grundy_lab"
HISTORY = Path(__file__).with_name("editions.json")  # for each lesson, "CELLS EDITION" strings
# What reading raises when a file has some other shape, or is too deep or too large.
NOT_A_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError, RecursionError, MemoryError)

# Cell metadata that editors write unasked, or that only describes an output or what is folded.
INCIDENTAL = {"ExecuteTime", "collapsed", "colab", "execution", "executionInfo", "id", "metadata"}
INCIDENTAL |= {"outputId", "outputs_hidden", "pycharm", "scrolled", "source_hidden", "trusted"}
INCIDENTAL |= {"vscode"}
DEFAULTS = {"editable": True, "deletable": True}


def read(path: Path) -> Notebook | None:
    """Return the notebook in a file, or None if the file is something else."""
    try:
        return parse(path.read_bytes())
    except OSError:
        return None


def parse(data: bytes) -> Notebook | None:
    try:
        notebook: Notebook = json.loads(data)
        fingerprint(notebook)
        mark_of(notebook)
    except NOT_A_NOTEBOOK:
        return None
    return notebook


def as_bytes(notebook: Notebook) -> bytes:
    """Lay a notebook out as Jupyter does."""
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def edition(source: Path, with_solutions: bool) -> Notebook:
    """Give a lesson as it is handed out. It never has the private cells."""
    notebook: Notebook = json.loads(source.read_bytes())
    notebook["cells"] = [cell for cell in notebook["cells"] if not is_private(cell)]
    if not with_solutions:
        notebook["cells"] = [cell for cell in notebook["cells"] if not has_tag(cell, "solution")]
        for cell in notebook["cells"]:
            if has_tag(cell, "key"):  # it has to stay, to be run
                cell["metadata"]["jupyter"], cell["outputs"] = {"source_hidden": True}, []
    add_mark(notebook, with_solutions)
    return notebook


def fingerprint(notebook: Notebook) -> str:
    """Sum up all that a person can type or set in the cells."""
    cells = [
        [c["cell_type"], "".join(c["source"]), _chosen(c["metadata"]), c.get("attachments") or {}]
        for c in notebook["cells"]
    ]
    while cells[-1:] == [["code", "", {}, {}]]:  # Shift+Enter on the last cell adds an empty one
        cells.pop()
    return _digest(cells)


def add_mark(notebook: Notebook, solutions: bool = True) -> None:
    """Record what is handed out."""
    notebook["metadata"][MARK] = {
        "cells": fingerprint(notebook),
        "edition": _digest(notebook["cells"]),
        "solutions": solutions,
    }


def mark_of(notebook: Notebook) -> dict[str, Any]:
    return dict(notebook["metadata"].get(MARK, {}))


def is_ours(lesson: str, notebook: Notebook) -> bool:
    """Is this an untouched copy of an edition on our list? With no mark, its cells must do."""
    entry = _entry(notebook)
    return any(known.startswith(entry) for known in _history().get(lesson, []))


def remember(lesson: str, notebook: Notebook) -> None:
    """Put a marked edition on the list, so that a later one may replace its copies."""
    if not is_ours(lesson, notebook):
        history = _history()
        history.setdefault(lesson, []).append(_entry(notebook))
        HISTORY.write_bytes(as_bytes(history))


def _history() -> dict[str, list[str]]:
    return dict(json.loads(HISTORY.read_bytes()))


def _entry(notebook: Notebook) -> str:
    return f"{fingerprint(notebook)} {mark_of(notebook).get('edition', '')}".strip()


def _chosen(metadata: dict[str, Any]) -> dict[str, Any]:
    """Keep the settings that somebody chose."""
    kept = {
        name: _chosen(value) if isinstance(value, dict) else value
        for name, value in metadata.items()
        if name not in INCIDENTAL
    }
    return {k: v for k, v in kept.items() if v not in ({}, [], "", None, DEFAULTS.get(k))}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
