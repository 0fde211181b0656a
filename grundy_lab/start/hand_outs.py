"""A hand-out: a folder of chosen notebooks, which never gains solutions or other notebooks."""

from pathlib import Path

from grundy_lab import editions, pictures, solutions
from grundy_lab.boxes import steps_in
from grundy_lab.cells import Cell, has_tag, is_private, places
from grundy_lab.course import read
from grundy_lab.editions import Notebook
from grundy_lab.refusals import all_at_once
from grundy_lab.trial import try_steps
from grundy_lab.weeks import chosen

LIST = ".hand-out"  # the file names of its notebooks, one to a line
LIST_IN_A_NOTEBOOK = "grundy_lab_hand_out"  # the same, since a hidden file is easily left behind


def notebooks_of(folder: Path, sources: list[Path]) -> list[Path] | None:
    """Give those of `sources` that belong in this hand-out, or None if it is not a hand-out.

    It is known by its list, or by a lesson's mark. The first format had neither, so it is known
    by having lessons, but no solution in any of them.
    """
    copies = [copy for source in sources if (copy := editions.read(folder / source.name))]
    marks = [editions.mark_of(copy).get("solutions") for copy in copies]
    is_bare = any(_has(c, "hint") for c in copies) and not any(_has(c, "solution") for c in copies)
    has_list = (folder / LIST).exists()
    if not (has_list or False in marks or (is_bare and True not in marks)):
        return None
    lists = [(folder / LIST).read_text(encoding="utf-8").splitlines()] if has_list else []
    # Notebooks may be left from several makings. The shortest list holds back the most.
    lists += sorted((copy["metadata"].get(LIST_IN_A_NOTEBOOK, []) for copy in copies), key=len)
    whole_course = [path.name for path in chosen(sources, None)]  # as in a hand-out with no list
    names = next(filter(None, lists), whole_course)
    return [path for path in sources if path.name in names or (folder / path.name).exists()]


def came_with_solutions(copy: Notebook, in_a_hand_out: bool) -> bool:
    """A copy in the first format has no mark to say, so its cells must."""
    by_its_cells = _has(copy, "solution") or not (in_a_hand_out or _has(copy, "hint"))
    return bool(editions.mark_of(copy).get("solutions", by_its_cells))


def require_fit_for_a_class(sources: list[Path]) -> None:
    """Refuse every cell that would give an answer away, or lose its picture."""
    pages = []
    with all_at_once() as naming:
        for source in sources:
            notebook = read(source)
            with naming():
                solutions.require_tags(notebook, source.name)
            with naming():
                pages.append(steps_in(notebook, source.name))
            for place, cell in places(notebook, source.name):
                with naming(place):
                    _require_its_pictures(cell, source.parent)
        with naming():
            try_steps(pages)


def require_nothing_old(folder: Path, sources: list[Path], replaceable: list[Path]) -> None:
    """Refuse a folder in which a solution, or a notebook that has since changed, would stay."""
    solutions.require_none(folder, replaceable)
    new = {s.name: editions.fingerprint(editions.edition(s, False)) for s in sources}
    course, old = {path.name for path in sources[0].parent.glob("*.ipynb")}, []
    for path in sorted(set(folder.rglob("*.ipynb")) - set(replaceable)):
        name, copy = path.name.replace("-checkpoint.", "."), editions.read(path)
        is_ours = name in course or (copy and editions.mark_of(copy))
        if is_ours and not (copy and editions.fingerprint(copy) == new.get(name)):
            old.append(path.relative_to(folder).as_posix())
    if old:
        raise ValueError(
            f"these notebooks in {folder} are not as this hand-out would have them, and are not "
            f"ours to replace: {', '.join(old)}. Move them out of it, or name a new folder"
        )


def _require_its_pictures(cell: Cell, course: Path) -> None:
    for picture in [] if is_private(cell) else pictures.linked_in(cell):
        if not pictures.lies_in(course, picture):
            cure = f"put it in {course}, or paste it into the cell"
            raise ValueError(f"shows {picture}, which cannot go with it: {cure}")


def _has(notebook: Notebook, tag: str) -> bool:
    return any(has_tag(cell, tag) for cell in notebook["cells"])
