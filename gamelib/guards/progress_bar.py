"""A progress bar that appears only when the work turns out to be long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import StringIO
from operator import length_hint
from time import monotonic
from typing import Any

from tqdm import tqdm

DELAY = 1.5  # seconds


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # tqdm's monitor is a thread, which a browser cannot start


@contextmanager
def progress_bar(unit: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Give a function to call with the amount done so far. TQDM_DISABLE=1 hides the bar.

    Making a bar costs more than most of our calls do, so it is not made until it is due.
    """
    due = monotonic() + DELAY
    bar = None

    def report(done: int) -> None:
        nonlocal bar
        if bar is not None:
            bar.update(done - bar.n)
        elif monotonic() > due:
            file = _NotebookLine() if "IPython" in sys.modules and _in_kernel() else sys.stderr
            look: dict[str, Any] = {"unit": f" {unit}", "unit_scale": True, "leave": False}
            bar = _Bar(initial=done, total=total, file=file, miniters=1, **look)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()


def known_length(items: Iterator[Any]) -> int | None:
    """Return how many items are to come, where that can be told without taking them."""
    try:
        return length_hint(items) or None
    except OverflowError:
        return None


def _in_kernel() -> bool:
    return hasattr(sys.modules["IPython"].get_ipython(), "kernel")


class _NotebookLine(StringIO):
    """One line under a cell, which can be taken away. A bar on stderr leaves a red strip."""

    encoding = "utf-8"
    _handle: Any = None

    def write(self, text: str) -> int:
        line = {"text/plain": text.strip()} if text.strip() else {}
        if self._handle:
            self._handle.update(line, raw=True)
        elif line:
            self._handle = sys.modules["IPython.display"].display(line, raw=True, display_id=True)
        return len(text)
