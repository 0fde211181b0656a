"""Saving a figure for a report, together with the numbers that it shows."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure

from gamelib.guards.arguments import short_repr
from gamelib.plots.drawable import plot
from gamelib.plots.pixels import CellImage
from gamelib.plots.ticks import Numbering

DPI = 200
Record = list[tuple[str, Any]]  # one line of the CSV file: each heading, with its entry


@plot
def save(figure: Figure, name: str) -> None:
    """Write a PNG, a PDF and an SVG into the folder `saved`, and a CSV if there are numbers.

    No file is replaced. If a different result has this name, the new one gets a number after it.

    >>> from gamelib import plots
    >>> save(plots.fold([0, 1, 0, 1], 2).figure, "")
    The table begins:
      picture,heap,Grundy value
      Folded at 2,0,0
      Folded at 2,1,1
      Folded at 2,2,0
    Nothing is saved until you give a name.
    """
    if not isinstance(figure, Figure):
        raise TypeError(f"figure is {short_repr(figure)}: give a whole one, such as ax.figure")
    if not isinstance(name, str | Path):
        raise TypeError(f'name is {short_repr(name)}: give text, such as "my game"')
    files = {}
    if table := _as_csv(figure):
        print("The table begins:", *table.splitlines()[:4], sep="\n  ")
        files["csv"] = table.encode("utf-8-sig")  # so that spreadsheets read any letter
    if not (name := re.sub(r"(?i)\.(png|pdf|svg|csv)$", "", str(name).strip())):
        print("Nothing is saved until you give a name.")
        return
    crop = None if figure.get_layout_engine() else "tight"  # panels keep their stated size
    for ending in ("png", "pdf", "svg"):
        figure.savefig(data := io.BytesIO(), format=ending, dpi=DPI, bbox_inches=crop)
        files[ending] = data.getvalue()
    others = ".pdf, .svg and .csv" if table else ".pdf and .svg"
    print(f"Saved as {_write(files, name)}.png, {others}.")


def _write(files: dict[str, bytes], name: str) -> str:
    """Use the first name that is free, or that has this very result already."""
    stems = (Path("saved", name if n == 1 else f"{name}-{n}").as_posix() for n in count(1))
    for stem in stems:
        paths = {ending: Path(f"{stem}.{ending}") for ending in files}
        there = {ending: path.read_bytes() for ending, path in paths.items() if path.exists()}
        # A PDF or an SVG holds the time at which it was made, so those cannot be compared.
        if not there or all(there.get(ending) == files.get(ending) for ending in ("png", "csv")):
            break
    for ending in files.keys() - there.keys():
        paths[ending].parent.mkdir(parents=True, exist_ok=True)
        paths[ending].write_bytes(files[ending])
    return stem


def _as_csv(figure: Figure) -> str:
    titles = {ax: ax.get_title().replace("\n", " ") for ax in figure.axes if ax.axison}
    lines = [_line(title, record) for ax, title in titles.items() for record in _records(ax)]
    headings = list(dict.fromkeys(heading for line in lines for heading in line))
    writer = csv.DictWriter(text := io.StringIO(), headings, lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue() if lines else ""


def _line(title: str, record: Record) -> dict[str, Any]:
    """Two axes may have one name, so tell their headings apart as n and n'."""
    line = {"picture": title}
    for heading, entry in record:
        while heading in line:
            heading += "'"
        line[heading] = entry
    return line


def _records(ax: Axes) -> Iterator[Record]:
    """Give each cell or dot of a panel, under the headings that the picture uses."""
    down, across = (text.replace("\n", " ") for text in (ax.get_ylabel(), ax.get_xlabel()))
    if tables := [image for image in ax.images if isinstance(image, CellImage)]:
        yield from _cells(ax, tables[0], down, across or "column")
        return
    lines = [line for line in ax.lines if line.get_transform() is ax.transData]  # not an axhline
    series: list[Any] = [(line.get_label(), zip(*map(np.ravel, line.get_data()))) for line in lines]
    series += [
        (c.get_label(), c.get_offsets()) for c in ax.collections if type(c) is PathCollection
    ]
    for number, (label, points) in enumerate(series, start=1):
        which = [("series", number if label.startswith("_") else label)] if series[1:] else []
        yield from ([*which, (across or "x", x), (down or "y", y)] for x, y in points)


def _cells(ax: Axes, image: CellImage, down: str, across: str) -> Iterator[Record]:
    values, scheme = np.ma.asarray(image.get_array()).tolist(), image.scheme
    columns, rows = map(_in_view, (ax.xaxis, ax.yaxis), image.numbering)
    words = {} if scheme.symbols is None else {**scheme.symbols, **scheme.names}
    is_a_fold = down == "row starts at"
    for i, row in rows:
        for j, column in columns:
            if (value := values[i][j]) is not None:
                place = [(down or "row", row)] if down or len(values) > 1 else []
                place = [("heap", row + column)] if is_a_fold else [*place, (across, column)]
                yield [*place, (scheme.title or "value", words.get(value, value))]


def _in_view(axis: Any, numbering: Numbering) -> list[tuple[int, Any]]:
    """List the index and the name of each row, or each column, that can be seen."""
    low, high = sorted(axis.get_view_interval())
    tick = axis.get_major_formatter()
    return [
        (i, "strip" if tick(place) == "strip" else name)
        for i, (place, name) in enumerate(zip(numbering.places, numbering.names))
        if low <= place <= high
    ]
