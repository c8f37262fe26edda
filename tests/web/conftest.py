"""These tests need Chromium, Playwright and Node.js, so they run only with STEPLADDER_WEB_TESTS=1, as in .ci/web."""

import functools
import os
from pathlib import Path

import pytest
from browser import GamePage, build, chromium, serving
from web_showcase import write_showcase

from stepladder.cli.main import main

ROOT = Path(__file__).parent.parent.parent
SMALL = {"width": 400, "height": 240}  # with no GPU, pixels are most of the work


def pytest_runtest_setup():
    if os.environ.get("STEPLADDER_WEB_TESTS") != "1":
        pytest.skip("set STEPLADDER_WEB_TESTS=1 to run it")


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def source_of(browser, tmp_path_factory):
    """Gives what `build` takes for a game, writing the game first if need be."""
    projects = tmp_path_factory.mktemp("projects")

    @functools.cache
    def source(name):
        if name in ("platformer", "topdown"):
            main(["new", str(projects / f"my_{name}"), "--template", name])
            return projects / f"my_{name}"
        if name == "showcase":
            return write_showcase(projects / name)
        return name if name == "lanternfall" else ROOT / "examples" / name

    return source


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    """The folder that is served, and its address."""
    folder = tmp_path_factory.mktemp("site")
    with serving(folder) as address:
        yield folder, address


@pytest.fixture(scope="session")
def url_of(site, source_of):
    """Builds a game once, under a sub-path, and gives its address."""
    folder, address = site

    @functools.cache
    def url(name):
        build(source_of(name), folder / "my games", name)
        return f"{address}/my%20games/{name}-web/"

    return url


def _tabs(browser):
    contexts = []

    def new_tab(**options):
        contexts.append(browser.new_context(**{"viewport": SMALL, **options}))
        return GamePage(contexts[-1].new_page())

    yield new_tab
    for context in contexts:
        context.close()


new_tab = pytest.fixture(_tabs, name="new_tab")
new_shared_tab = pytest.fixture(_tabs, name="new_shared_tab", scope="class")  # a page takes seconds to start
