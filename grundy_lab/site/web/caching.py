"""Making `@cache` safe in a browser.

Python's own cache is written in C, so a deep recursion through it overflows the browser's stack,
and that kills Python. The standard library has the same cache in Python, for when the C is missing.
"""

import functools
import sys
from importlib import import_module


def use_the_python_one() -> None:
    loaded = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = None  # type: ignore[assignment]
    functools._lru_cache_wrapper = import_module("functools")._lru_cache_wrapper  # type: ignore[misc]
    sys.modules.update(loaded)
