"""The pictures that a notebook's text shows from files beside it."""

import re
from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from grundy_lab.cells import Cell, source_of

ADDRESS = re.compile("https?:|mailto:|data:|//")


def linked_in(cell: Cell) -> list[str]:
    """Give the paths of a cell's pictures, from the notebook's folder."""
    if cell["cell_type"] != "markdown" or not re.search(r"(?i)!\[|<img", source_of(cell)):
        return []
    page = BeautifulSoup(MarkdownIt().render(source_of(cell)), "html.parser")
    sources = (unquote(str(image["src"])) for image in page.select("img[src]"))
    return [s for s in sources if not (ADDRESS.match(s) or s.startswith("attachment:"))]


def lies_in(folder: Path, picture: str) -> bool:
    inside = not (Path(picture).anchor or ".." in Path(picture).parts)
    return inside and (folder / picture).is_file()


def embedded(source: str, cell: Cell, folder: Path) -> str:
    """Give a pasted picture, or one from a file, as an address that holds the picture itself."""
    if ADDRESS.match(source):
        return source
    name = unquote(source)
    if pasted := cell.get("attachments", {}).get(name.removeprefix("attachment:")):
        kind, data = next(iter(pasted.items()))
        return f"data:{kind};base64,{''.join(data.split())}"
    if not (file := folder / name).is_file():
        raise ValueError(f"shows the picture {name}, which is not there: put it in {folder}")
    return f"data:{guess_type(file)[0]};base64,{b64encode(file.read_bytes()).decode()}"
