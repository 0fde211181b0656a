"""Fixtures that several test files share."""

import pytest


@pytest.fixture(scope="module")
def new_page():
    """Give a function that opens a page in one Chromium for the whole file."""
    from tests.browser import chromium  # here, so that only browser tests skip without Playwright

    with chromium() as new_page:
        yield new_page
