"""The notebooks as each stored format handed them out. Only their pictures are left out.

Format 1 is commit 69dc166, and format 2 is commit 22df1e9.
"""

import json
import zipfile
from pathlib import Path

FORMATS = (1, 2)


def unpack(folder, version, solutions=True):
    with zipfile.ZipFile(Path(__file__).parent / f"data/format_{version}.zip") as archive:
        files = {name: json.loads(archive.read(name)) for name in archive.namelist()}
    marks = files.pop("hand-out-marks.json", {})
    folder.mkdir(exist_ok=True)
    for name, notebook in files.items():
        if not solutions:
            cells = notebook["cells"]
            cells[:] = [c for c in cells if "solution" not in c["metadata"].get("tags", [])]
            notebook["metadata"] |= {"grundy_lab": marks[name]} if marks else {}
        (folder / name).write_text(json.dumps(notebook, indent=1))
    return [folder / name for name in files]
