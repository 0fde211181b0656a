"""One set of colours for the panels of a figure."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy

import numpy as np
from matplotlib.axes import Axes
from matplotlib.layout_engine import TightLayoutEngine

from gamelib.guards.arguments import short_repr
from gamelib.guards.listing import collection_as_list
from gamelib.plots.canvas import make_room, show_colour_legend
from gamelib.plots.cells import paint
from gamelib.plots.colours import VIRIDIS, ColourScheme, scheme_for
from gamelib.plots.drawable import plot
from gamelib.plots.pixels import CellImage, images_in


@plot
def share(axes: Iterable[Axes]) -> None:
    """Give tables that are already drawn the same colour for the same value, and one legend.

    >>> import matplotlib.pyplot as plt
    >>> from gamelib import Octal, plots
    >>> figure, panels = plt.subplots(1, 2, figsize=(6.3, 3), layout="constrained")
    >>> for code, ax in zip([".77", ".07"], panels):
    ...     ax = plots.fold(Octal(code).table(119), 12, title=code, ax=ax)
    >>> share(panels)
    """
    given = np.ravel(np.array(collection_as_list("axes", axes, "[left, right]"), object))
    if not all(isinstance(ax, Axes) and ax.figure is given[0].figure for ax in given):
        raise TypeError(f"axes is {short_repr(axes)}: give panels of one figure, from plt.subplots")
    drawn = [ax for ax in given if ax.has_data() or ax.texts]
    images = {ax: image for ax in drawn for image in images_in(ax)}
    if not images or len(images) < len(drawn):
        raise ValueError("axes has a panel with no table: draw tables first, and give only those")
    scheme, figure = _common_scheme(list(images.values())), drawn[0].figure
    for ax, image in images.items():
        for key in [ax.get_legend(), *ax.child_axes, *figure.legends]:
            if key and key.get_gid() == "colours":
                key.remove()
        make_room(ax, scheme.has_bar, max(image.indent for image in images.values()))
        paint(ax, image, scheme)
    others = any(ax.has_data() for ax in figure.axes if ax not in images)
    show_colour_legend(drawn[-1], scheme, "ticks" if others else "figure")
    if isinstance(engine := figure.get_layout_engine(), TightLayoutEngine) and figure.legends:
        engine.set(rect=(0, figure.legends[-1].get_window_extent().y1 / figure.bbox.height, 1, 1))


def _common_scheme(images: list[CellImage]) -> ColourScheme:
    schemes = [image.scheme for image in images]
    first, names = schemes[0], dict(sorted(n for scheme in schemes for n in scheme.names.items()))
    if len(titles := sorted({scheme.title.removeprefix("Grundy ") for scheme in schemes})) > 1:
        raise ValueError(f"the panels show different things, {titles}: share those of one kind")
    if not any(scheme.is_scale for scheme in schemes):
        keys = {(s.colour(v), name) for s in schemes for v, name in s.names.items()}
        if keys != {(first.colour(v), name) for v, name in names.items()}:
            raise ValueError("the panels have different categories: give each the same names")
        return first._replace(names=names)
    values = np.concatenate([np.ma.asarray(image.get_array()).compressed() for image in images])
    norms = [scheme.norm for scheme in schemes if scheme.cmap is VIRIDIS]
    if len(set(map(type, norms))) > 1:
        raise ValueError("the panels have different kinds of norm: give each the same kind")
    if norm := deepcopy(next(iter(norms), None)):
        norm.autoscale(np.append(values, np.array([(norm.vmin, norm.vmax) for norm in norms])))
    scheme = scheme_for(values, titles[0] if values.min() < 0 else first.title, norm)
    own_words = {0: first.names[0]} if first.zero and scheme.zero and 0 in first.names else {}
    return scheme._replace(names=scheme.names | own_words)
