"""Which engine goes into a web build. tests/web plays both."""

import re
from pathlib import Path

import pytest

from stepladder.cli.web import compiled_engine, pyodide
from stepladder.cli.web.compiled_engine import FILE_NAME, SUFFIX

SOURCE = {"/libraries/stepladder/hot.py": Path("hot.py"), "/libraries/stepladder/cold.py": Path("cold.py")}


@pytest.fixture
def package(tmp_path, monkeypatch):
    """An installed engine, with a compiled one that was built from it."""
    folder = tmp_path / "stepladder"
    (folder / "cli/web").mkdir(parents=True)
    (folder / "hot.py").write_bytes(b"from .cold import SIZE\n")
    (folder / "cold.py").write_bytes(b"SIZE = 1\n")
    files = {f"stepladder/hot{SUFFIX}": b"wasm", "licences/librt/LICENSE": b"MIT"}
    (folder / "cli/web" / FILE_NAME).write_bytes(compiled_engine.pack(files, folder))
    monkeypatch.setattr(compiled_engine, "ENGINE", folder)
    monkeypatch.setattr(compiled_engine, "CHECKOUT", None)
    return folder


def choose(package):
    files, said = dict(SOURCE), []
    licences = compiled_engine.add_to_page(files, package.parent / "scratch", said.append)
    return files, licences, "\n".join(said)


def test_a_compiled_module_takes_the_place_of_its_source(package):
    files, licences, said = choose(package)
    assert said == "Using the compiled engine (WebAssembly)."
    assert files.pop(f"/libraries/stepladder/hot{SUFFIX}").read_bytes() == b"wasm"
    assert list(files) == ["/libraries/stepladder/cold.py"]
    assert licences == {"licences/librt/LICENSE": b"MIT"}


def test_line_endings_make_no_difference(package):
    (package / "cold.py").write_bytes(b"SIZE = 1\r\n")
    assert "the compiled engine" in choose(package)[2]


def test_a_checkout_uses_the_one_in_its_dist_folder(package, monkeypatch):
    monkeypatch.setattr(compiled_engine, "CHECKOUT", package.parent)
    (package.parent / "dist").mkdir()
    (package / "cli/web" / FILE_NAME).rename(package.parent / "dist" / FILE_NAME)
    assert "the compiled engine" in choose(package)[2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda package: (package / "hot.py").write_text("SIZE = 2"), "from other source"),
        (lambda package: (package / "cold.py").write_text("SIZE = 2"), "from other source"),
        (lambda package: (package / "cold.py").rename(package / "cool.py"), "from other source"),
        (lambda package: (package / "new.py").touch(), "from other source"),
        (lambda package: (package / "cli/web" / FILE_NAME).write_text("PK"), "can't be read"),
        (lambda package: (package / "cli/web" / FILE_NAME).unlink(), "no compiled one is installed"),
    ],
)
def test_otherwise_the_engine_is_interpreted_and_the_build_says_why(package, change, reason):
    change(package)
    files, licences, said = choose(package)
    assert (files, licences) == (SOURCE, {})
    assert re.match(f"Using the interpreted engine.*{reason}.*make.py wheels", said)


def test_an_engine_for_another_pyodide_is_not_used(package, monkeypatch):
    monkeypatch.setattr(pyodide, "VERSION", "315.0.0")
    assert "the interpreted engine" in choose(package)[2]
