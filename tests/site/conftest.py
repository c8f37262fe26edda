"""These need a built site, Chromium and Playwright, so they run only with STEPLADDER_SITE_TESTS=1, as in .ci/docs."""

import os
from pathlib import Path

import pytest
from browser import GamePage, chromium, serving

SITE = Path(__file__).parents[2] / "dist" / "docs"


def pytest_runtest_setup():
    if os.environ.get("STEPLADDER_SITE_TESTS") != "1":
        pytest.skip("run .ci/docs")


@pytest.fixture(scope="session")
def folder():
    return SITE


@pytest.fixture(scope="session")
def home():
    """The site's address, which is under a sub-path."""
    with serving(SITE.parent) as address:
        yield f"{address}/{SITE.name}/"


@pytest.fixture(scope="module")
def site_browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visitor(site_browser, home):
    """Opens a tab, which must then meet no error, and ask for nothing outside the site."""
    pages, outside = [], []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def new_tab(**options):
        pages.append(GamePage(site_browser.new_page(**options)))
        pages[-1].tab.context.route(lambda url: not url.startswith(home), refuse)
        return pages[-1]

    yield new_tab
    for page in pages:
        page.tab.context.close()
    assert outside == []
    assert [error for page in pages for error in page.errors] == []
