"""Finding and reading the notebooks of the course, and any that a lecturer has added to them."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nbformat import NotebookNode

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parent
# A wheel carries the notebooks inside the package. In a clone they lie beside it.
COURSE = PACKAGE / "notebooks" if (PACKAGE / "notebooks").is_dir() else ROOT / "notebooks"
NOTEBOOKS = sorted(COURSE.glob("*.ipynb"))

# Our own notebooks. A lecturer's may have a number too, so they are listed.
LESSON_NAMES = [
    "00_start_here",
    "01_winning_and_losing",
    "02_the_coin_game",
    "03_periodicity",
    "04_grundy_values",
    "05_sums_and_xor",
    "06_moving_on_grid",
    "07_coin_atlas",
    "08_your_own_game",
    "09_splitting_heaps",
    "10_last_mover_loses",
    "11_the_coin_formula",
    "12_beyond_the_grid",
    "13_nim_in_disguise",
]
PROJECT_NAMES = [LESSON_NAMES[number] for number in (7, 11, 12)]
# The order in which each lesson's last line leads to the next.
IN_ORDER = [*(name for name in LESSON_NAMES if name not in PROJECT_NAMES), *PROJECT_NAMES]
OTHER_NAMES = [
    "appendix_the_last_case",
    "exam",
    "glossary",
    "playground",
    "practice",
    "problems",
    "tour",
]
LESSONS = [path for path in NOTEBOOKS if path.stem in LESSON_NAMES]
OURS = [path for path in NOTEBOOKS if path.stem in LESSON_NAMES + OTHER_NAMES]


def read(path: Path) -> "NotebookNode":
    import nbformat  # it takes a second to import, and most commands never need it

    try:
        notebook: NotebookNode = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"{path.name} cannot be read as a notebook: mend it, or move it") from None
    return notebook


def find(lesson: str) -> Path:
    """Find a notebook by its number, name or path, or exit with the choices."""
    wanted = Path(lesson).name.removesuffix(".ipynb")
    for path in [*OURS, *NOTEBOOKS]:
        if wanted == path.stem or path.stem.startswith(f"{wanted:0>2}_"):
            return path
    sys.exit(f"There is no lesson {lesson!r}. Choose from {', '.join(p.stem for p in NOTEBOOKS)}.")


def steady_kernels() -> None:
    """Make the kernels that this process starts give the same outputs every time."""
    os.environ.pop("MPLBACKEND", None)  # any backend but the kernel's own shows no figures
    os.environ["TQDM_DISABLE"] = "1"
    # On a new machine the first kernel would print a notice while it builds the font cache.
    import matplotlib.font_manager  # noqa: F401
