"""A plugin for pytest inside a web page. It skips a test at the moment that it asks for what no page has."""

import subprocess
import sys
import threading

import pytest
from PIL import Image

from stepladder.content.images import predecoded

pytest_plugins = ["stepladder.pytest_plugin"]

DESKTOP_ONLY = ("arcade", "pyglet", "pymunk", "pygame", "pathfinding", "gymnasium", "typer")
SKIPPED = {
    "test_a_stock_system_shows_its_arguments": "a page has none of the engine's source",
    "test_compiled_classes_keep_their_docstrings": "a page has none of the engine's source",
    "test_deep_shared_and_cyclic_graphs_need_neither_recursion_nor_exponential_time": (
        "Pyodide itself overflows the browser's stack when it frees thousands of nested objects"
    ),
}


class _NotInAPage:
    def find_spec(self, name, *_):
        if name in DESKTOP_ONLY:
            pytest.skip(f"a page has no {name}", allow_module_level=True)


def pytest_configure():
    subprocess.Popen.__init__ = lambda *_, **__: pytest.skip("a page has no processes")
    threading.Thread.start = lambda _: pytest.skip("a page has no threads")
    Image.Image.save = lambda *_, **__: pytest.skip("a page can't write images")
    predecoded.load_predecoded = lambda *_: pytest.skip("a page has only the images that its build decoded")
    sys.meta_path.insert(0, _NotInAPage())


def pytest_runtest_setup(item):
    if item.originalname in SKIPPED:
        pytest.skip(SKIPPED[item.originalname])
