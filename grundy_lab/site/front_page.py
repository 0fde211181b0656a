"""The site's first page: the first puzzle to play, the README's picture, and the contents."""

from base64 import b64encode
from pathlib import Path

from gamelib import widgets
from grundy_lab.course import PROJECT_NAMES, ROOT
from grundy_lab.pages import picture
from grundy_lab.site.page import HOW_TO_START, raw
from grundy_lab.site.scripts import WEB

BOARD = "A board of 6 rows and 10 columns with a coin at the top left, ready to play."
MAP = "Flammenkamp's map: games with three takes, coloured by period, in sharp fractal regions."
TOUR = (
    "**[Take the tour](tour.md)** if you can already write a dynamic program. It answers both "
    "puzzles, with pictures and proofs, in 25 minutes."
)


def text(pages: list[Path]) -> str:
    parts: dict[str, list[str]] = {"In 25 minutes": [], "Lessons": [], "Projects": [], "More": []}
    for path in pages:
        parts[_part(path.stem)].append(path.stem)
    first = next(parts[name][0] for name in ("Lessons", *parts) if parts[name])
    game, _ = widgets.play_grid(6, 10)._repr_mimebundle_()
    stored = {"image/png": b64encode((ROOT / "docs/map.png").read_bytes()).decode()}
    page = (WEB / "front.md").read_text(encoding="utf-8")
    page = page.format(
        game=raw(picture(game, BOARD)),
        picture=raw(f'<span class="grundy-enlarges">{picture(stored, MAP)}</span>'),
        jupyter=HOW_TO_START,
        tour=TOUR if parts["In 25 minutes"] else "",
        first=f"[](<{first}.md>)",
    )
    for caption, names in parts.items():
        if entries := "\n".join(names):
            page += f"\n```{{toctree}}\n:caption: {caption}\n:maxdepth: 1\n\n{entries}\n```\n"
    return page


def _part(name: str) -> str:
    if name in PROJECT_NAMES:
        return "Projects"
    return "In 25 minutes" if name == "tour" else "Lessons" if name[0].isdigit() else "More"
