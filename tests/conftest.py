"""Fixtures that several test files share."""

from functools import cache

import pytest

from grundy_lab import trial


@pytest.fixture(scope="session", autouse=True)
def the_same_exercises_are_rehearsed_once():
    """Many tests build from the same notebooks, and each rehearsal takes seconds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trial, "rehearse", cache(trial.rehearse))
        yield


@pytest.fixture(scope="module")
def new_page():
    """Give a function that opens a page in one Chromium for the whole file."""
    from tests.browser import chromium  # here, so that only browser tests skip without Playwright

    with chromium() as new_page:
        yield new_page
