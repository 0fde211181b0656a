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
from gamelib.plots.pixels import CellImage, images_in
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
    name = re.sub(r"(?i)\.(png|pdf|svg|csv)$", "", str(name).strip())
    if sign := re.search(r"[/\\:]", name):
        raise ValueError(f"name is {name!r}, but a file's name cannot hold {sign[0]}: leave it out")
    files = {}
    if table := _as_csv(figure):
        print("The table begins:", *table.splitlines()[:4], sep="\n  ")
        files["csv"] = table.encode("utf-8-sig")  # so that spreadsheets read any letter
    for panel in _left_out(figure):
        print(f"A CSV holds only tables, lines and dots, so it lacks the numbers of {panel}.")
    if not name:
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


def _left_out(figure: Figure) -> Iterator[str]:
    """Name each panel that shows something which is not in the CSV, such as bars."""
    panels = [ax for ax in figure.axes if ax.get_label() != "<colorbar>" and ax.has_data()]
    for ax in panels:
        has_bars = bool(ax.containers) and not images_in(ax)
        if has_bars or not (ax.axison and next(_records(ax), None)):
            title = ax.get_title().replace("\n", " ")
            yield f"panel {figure.axes.index(ax) + 1}" + f" ({title})" * bool(title)


def _line(title: str, record: Record) -> dict[str, Any]:
    """Two axes may have one name, so tell their headings apart as n and n'."""
    line = {"picture": title}
    for heading, entry in record:
        while heading in line:
            heading += "'"
        line[heading] = entry
    return line


def _records(ax: Axes) -> Iterator[Record]:
    """Give each cell or dot of a panel. Only the caller's own plots are headed by their labels."""
    if tables := images_in(ax):
        yield from _cells(ax, tables[0])
        return
    down, across = (text.replace("\n", " ") for text in (ax.get_ylabel(), ax.get_xlabel()))
    lines = [line for line in ax.lines if line.get_transform() is ax.transData]  # not an axhline
    series: list[Any] = [(line.get_label(), zip(*map(np.ravel, line.get_data()))) for line in lines]
    series += [
        (c.get_label(), c.get_offsets()) for c in ax.collections if type(c) is PathCollection
    ]
    for number, (label, points) in enumerate(series, start=1):
        which = [("series", number if label.startswith("_") else label)] if series[1:] else []
        for x, y in points:
            yield [*which, (across or "x", _whole(x)), (down or "y", _whole(y))]


def _whole(number: Any) -> Any:
    """A line of matplotlib's, or a NaN in a table, turns whole numbers into floats."""
    is_whole = isinstance(number, float) and number.is_integer() and abs(number) <= 2**53
    return int(number) if is_whole else number


def _cells(ax: Axes, image: CellImage) -> Iterator[Record]:
    values, scheme = np.ma.asarray(image.get_array()).tolist(), image.scheme
    down, across = (str(heading).replace("\n", " ") for heading in image.headings)
    columns, rows = map(_in_view, (ax.xaxis, ax.yaxis), image.numbering, [image.has_strips] * 2)
    words = {} if scheme.symbols is None else {**scheme.symbols, **scheme.names}
    for i, row in rows:
        for j, column in columns:
            if (value := values[i][j]) is None:
                continue
            place = [(down or "row", row)] if down or len(values) > 1 else []
            place.append((across or "column", column))
            if image.first_heap is not None:
                place = [("heap", image.first_heap + i * len(values[0]) + j)]
            yield [*place, (scheme.title or "value", words.get(value, _whole(value)))]


def _in_view(axis: Any, numbering: Numbering, has_strip: bool) -> list[tuple[int, Any]]:
    """List the index and the name of each row, or each column, that can be seen."""
    low, high = sorted(axis.get_view_interval())
    names = [*numbering.names[:-1], "strip"] if has_strip else numbering.names
    return [(i, names[i]) for i, place in enumerate(numbering.places) if low <= place <= high]
