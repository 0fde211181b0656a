"""Finding the global names that some code makes and uses, for the build and for the marking."""

from symtable import symtable


def made_and_used(code: str) -> tuple[set[str], set[str]]:
    try:
        tables = [symtable(code, "<code>", "exec")]
    except (SyntaxError, ValueError):
        return set(), set()
    made = {s.get_name() for s in tables[0].get_symbols() if s.is_assigned() or s.is_imported()}
    used = set()
    for table in tables:
        tables += table.get_children()
        used |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return made, used
