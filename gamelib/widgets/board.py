"""The widget that shows board.js, and leaves a picture behind for readers with no kernel."""

import json
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Unicode

from gamelib.plots.colours import ACCENT, VALUES
from gamelib.plots.pictures import Box, Shape, as_boxes, draw_boxes, inches_tall
from gamelib.widgets.screen import still

MODULE = Path(__file__).with_name("board.js").read_text(encoding="utf-8")
STYLE = Path(__file__).with_name("board.css").read_text(encoding="utf-8")
# The site and the slides play what is stored under this type. Raise its number with any change of
# form, so that an older output is shown as its picture.
GAME_TYPE = "application/vnd.grundy-lab.game.2"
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
        stored = {"image/png": _still(json.loads(self.game))}
        return data | stored | {"text/plain": repr(self), GAME_TYPE: self.game}, metadata


def _still(game: dict[str, Any]) -> str:
    """Draw the first few parts in play, one under another."""
    boxes: list[Box] = []
    for part in game["start"][:12]:
        picture = _in_scene(game["scene"], part) if "scene" in game else []
        picture = picture or as_boxes(_plain(game, part))
        floor = min(box.y for box in boxes) - 1.3 if boxes else 0
        drop = max(box.y for box in picture) - floor
        boxes += [box._replace(y=box.y - drop) for box in picture]
    return still(lambda ax: draw_boxes(boxes, STILL, ax), inches_tall(boxes))


def _in_scene(scene: dict[str, Any], part: int) -> list[Box]:
    boxes = [Box._make((x, y, *scene["styles"][i], *words)) for x, y, i, *words in scene["shapes"]]
    targets = [boxes[move[0]] for move in scene["touches"][part] if scene["places"]]
    dots = as_boxes({"circle": box[:2], "size": 0.25, "colour": ACCENT} for box in targets)
    return boxes[: scene["always"]] + [boxes[i] for i in scene["shown"][part]] + dots


def _plain(game: dict[str, Any], part: int) -> list[Shape]:
    position = game["positions"][part]
    if game["kind"] == "shapes":
        return [{"label": (0, 0), "text": position[:70]}]
    pin = {"size": 0.4, "colour": VALUES[2]}
    size: list[Shape] = [{"label": (0, 0), "text": position}]
    return size + [
        {"circle": (x, 0)} if game["kind"] == "coins" else {"line": [(x, -0.3), (x, 0.3)], **pin}
        for x in range(1, position + 1)
    ]
