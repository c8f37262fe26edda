"""A plugin for pytest inside a web page. It skips a test at the moment that it asks for what no page has."""

import subprocess
import sys
import threading

import pytest
from PIL import Image

from stepladder.content.images import predecoded

pytest_plugins = ["stepladder.pytest_plugin"]

DESKTOP_ONLY = ("arcade", "pyglet", "pymunk", "pygame", "pathfinding", "gymnasium", "typer", "stepladder.scenes.debug")
SKIPPED = {
    "test_the_packers_are_up_to_date_with_the_components": "a page has none of the engine's source",
    "test_a_stock_system_shows_its_arguments": "a page has none of the engine's source",
    "test_compiled_classes_keep_their_docstrings": "a page has none of the engine's source",
    "test_deep_shared_and_cyclic_graphs_need_neither_recursion_nor_exponential_time": (
        "Pyodide itself overflows the browser's stack when it frees thousands of nested objects"
    ),
}


def _skip(what):
    pytest.skip(f"a page has no {what}", allow_module_level=True)


class _NotInAPage:
    def find_spec(self, name, *_):
        if name in DESKTOP_ONLY:
            _skip(name)


def _decoded_by_the_build(path, data=b"", load=predecoded.load_predecoded):
    name = predecoded.predecoded_name(str(path.resolve()), data)
    if (data or path.exists()) and not (predecoded.FOLDER / name).exists():
        _skip("way to decode images")
    return load(path, data)


def pytest_configure():
    subprocess.Popen.__init__ = lambda *_, **__: _skip("processes")
    threading.Thread.start = lambda _: _skip("threads")
    Image.Image.save = lambda *_, **__: _skip("way to write images")
    predecoded.load_predecoded = _decoded_by_the_build
    sys.meta_path.insert(0, _NotInAPage())


def pytest_runtest_setup(item):
    if item.originalname in SKIPPED:
        pytest.skip(SKIPPED[item.originalname])
