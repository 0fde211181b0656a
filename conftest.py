"""Settings for every test: the files in tests/, the notebooks, and the examples in the docs."""

import dataclasses
import re
from importlib.util import find_spec

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import settings
from nbval.plugin import IPyNbCell

from gamelib import limits
from grundy_lab.course import NOTEBOOKS, OURS, steady_kernels

collect_ignore = [path for path in NOTEBOOKS if path not in OURS]  # a lecturer's own notebooks
steady_kernels()
matplotlib.use("Agg")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# What requirements.txt leaves out. `python run.py test` installs all of these.
EXTRAS = "furo hatchling math_core myst_parser pandas playwright selenium sphinx"
MISSING = [name for name in [*EXTRAS.split(), "sphinx_revealjs"] if not find_spec(name)]


def skip_if_it_lacks_an_extra(report):
    lacking = re.findall(r"No module named '(\w+)", report.longreprtext) if report.failed else []
    if lacking and lacking[-1] in MISSING:
        reason = f"needs {lacking[-1]}, which `python run.py test` installs"
        report.outcome, report.longrepr = "skipped", (report.fspath, 1, reason)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return skip_if_it_lacks_an_extra((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return skip_if_it_lacks_an_extra((yield))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that open a browser, and start them first, since they take the longest."""
    for item in items:
        if {"new_page", "browser"}.intersection(getattr(item, "fixturenames", ())):
            item.add_marker("browser")
    slow_files = {item.path for item in items if item.get_closest_marker("browser")}
    items.sort(key=lambda item: item.path not in slow_files)


@pytest.fixture(autouse=True)
def tidy_up():
    before = dataclasses.asdict(limits)
    yield
    for name, value in before.items():
        setattr(limits, name, value)
    plt.close("all")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Close two gaps in nbval, which can pass a cell that timed out or was stored unrun."""
    result = yield
    if isinstance(item, IPyNbCell):
        if item.parent.timed_out:
            item.raise_cell_error("The cell timed out", "")
        if item.cell.execution_count is None:
            item.raise_cell_error("The cell is stored unrun: use `python run.py refresh`", "")
    return result
