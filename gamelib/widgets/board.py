"""The widget that shows board.js, and leaves a picture behind for readers with no kernel."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Any

import numpy as np
from anywidget import AnyWidget
from matplotlib.axes import Axes
from traitlets import Unicode

from gamelib import plots
from gamelib.plots.canvas import label
from gamelib.plots.networks import CENTRED
from gamelib.widgets.panel import renderer

MODULE = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
STYLE = Path(__file__).with_name("board.css").read_text(encoding="utf-8")
GAME_TYPE = "application/vnd.grundy-lab.game"  # the site and the slides play what is stored here
TO_PLAY = "to play, run the cells above and then this one"
STILL = f"A still picture: {TO_PLAY}"


class Board(AnyWidget):
    _esm, _css = MODULE, STYLE
    game = Unicode().tag(sync=True)  # one compact string: as an object it fills a thousand lines

    def __init__(self, name: str, game: dict[str, Any]) -> None:
        super().__init__(game=json.dumps(game, separators=(",", ":")))
        self._name = name

    def __repr__(self) -> str:
        return f"<{self._name}: {TO_PLAY}>"  # fixed, because nbval compares it

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        stored = {"image/png": b64encode(_still(json.loads(self.game))).decode()}
        return data | stored | {"text/plain": repr(self), GAME_TYPE: self.game}, metadata


def _still(game: dict[str, Any]) -> bytes:
    kind, positions = game["kind"], game["positions"]
    parts = [positions[part] for part in game["start"]][:12]
    moves = [move for part in game["start"] for move in game["moves"][part]]

    def rows(ax: Axes) -> None:
        symbol = "o" if kind == "coins" else "I"
        named = [(str(size), symbol * size or " ") for size in parts]
        plots.strips(named or [("", " ")], xlabel="", title=STILL, ax=ax)

    def square(ax: Axes) -> None:
        low = np.min(positions, axis=0)
        cells = np.ones(np.max(positions, axis=0) - low + 1, int)
        for (move,) in moves:
            cells[tuple(positions[move] - low)] = 2
        cells[tuple(parts[0] - low)] = 0
        names = {0: "the coin", 1: "a square", 2: "one move away"}
        plots.heatmap(cells, names=names, title=STILL, xlabel="column", ylabel="row", ax=ax)
        ax.xaxis.set_major_formatter(lambda x, _: str(round(x) + low[1]))
        ax.yaxis.set_major_formatter(lambda y, _: str(round(y) + low[0]))

    def words(ax: Axes) -> None:
        text = f"{' + '.join(parts)[:70]}\nNumber of moves from here: {len(moves)}"
        ax.text(0.5, 0.5, text, color="black", **CENTRED)
        ax.set_axis_off()
        label(ax, STILL)

    draw, height = {"square": (square, 3.6), "list": (words, 0.8)}.get(
        kind, (rows, 0.5 * max(len(parts), 1))
    )
    return renderer(draw, height)(still=True)
