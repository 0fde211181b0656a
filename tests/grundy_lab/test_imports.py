"""Inside grundy_lab, a folder imports only itself and the shared files beside it."""

import re

from grundy_lab.course import PACKAGE

FOLDERS = {"start", "hand_ins", "site", "decks"}


def test_only_the_command_imports_another_folder():
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "cli.py"}:
        imports = re.findall(r"(?m)^ *(?:from|import) grundy_lab\b(.*)", path.read_text("utf-8"))
        named = FOLDERS.intersection(re.findall(r"\w+", " ".join(imports)))
        assert named <= {path.relative_to(PACKAGE).parts[0]}, path
