"""Gets Pyodide, which is CPython for the browser, through the maker's npm, and compiles bytecode with it."""

import contextlib
import gzip
import hashlib
import io
import json
import subprocess
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from stepladder.cli.web.npm import cache_folder, find_program, last_lines, package_files
from stepladder.content.saves.disk import write_atomically
from stepladder.core.errors import StepladderError

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
BYTECODE_SUFFIX = ".cpython-314.pyc"

NOTICE = f"""This game runs on Pyodide {VERSION}, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
Pyodide contains CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
"""

_HERE = Path(__file__).parent
_STDLIB = "python_stdlib.zip"
# Large parts of the standard library that need a terminal, processes or a server socket.
_UNUSABLE = ("_pyrepl/", "pydoc_data/", "xmlrpc/", "wsgiref/", "venv/", "curses/", "dbm/")


class Pyodide:
    """The npm package, unpacked in `folder`. It is downloaded once, and its hash is checked on every use."""

    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self._node = find_program("node")
        self._folder = folder
        self._report = report
        self._cache = cache_folder()
        folder.mkdir()
        for path, content in package_files("pyodide", VERSION, INTEGRITY, report).items():
            (folder / Path(path).name).write_bytes(content)

    def page_files(self) -> dict[str, bytes]:
        """What a page loads. Modules end in .js, since some servers give .mjs a type that browsers refuse."""
        names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        files = {name.replace(".mjs", ".js"): (self._folder / name).read_bytes() for name in names}
        lock = json.loads((self._folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        return files | {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.data": self._compiled_stdlib()}

    def compile(self, sources: Mapping[str, bytes]) -> dict[str, bytes]:
        """Return the .pyc file of each source, by its path. Those of the latest build are cached."""
        cached = self._cache / f"pyodide-{VERSION}-bytecode.zip"
        keys = {path: hashlib.sha256(path.encode() + b"\0" + text).hexdigest() for path, text in sources.items()}
        known = {}
        with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cached) as archive:
            known = {name: archive.read(name) for name in archive.namelist()}
        result = {path: known[key] for path, key in keys.items() if key in known}
        if changed := {path: text for path, text in sources.items() if path not in result}:
            result |= self._run_compiler(changed, docstrings=True)
            write_atomically(cached, zip_bytes({keys[path]: code for path, code in result.items()}, zipfile.ZIP_STORED))
        return result

    def _run_compiler(self, sources: Mapping[str, bytes], *, docstrings: bool) -> dict[str, bytes]:
        """A source with a syntax error is left out."""
        job, result = self._folder / "sources.zip", self._folder / "bytecode.zip"
        job.write_bytes(zip_bytes({path.lstrip("/"): text for path, text in sources.items()}, zipfile.ZIP_STORED))
        paths = map(str, (_HERE / "compile_bytecode.mjs", self._folder, job, result))
        done = subprocess.run([self._node, *paths, "0" if docstrings else "2"], capture_output=True)
        if done.returncode:
            raise StepladderError(f"Pyodide could not run in Node.js, which must be 18 or later:\n{last_lines(done)}")
        with zipfile.ZipFile(result) as archive:
            compiled = set(archive.namelist())
            return {path: archive.read(path.lstrip("/")) for path in sources if path.lstrip("/") in compiled}

    def _compiled_stdlib(self) -> bytes:
        """The standard library as bytecode, which more than halves the time to start.

        Its zip is gzipped whole, which is smaller than compressing each file in it.
        """
        cached = self._cache / f"pyodide-{VERSION}-stdlib.zip.gz"
        if not _is_gzip(cached):
            self._report("Compiling Python's standard library, this once ...")
            with zipfile.ZipFile(self._folder / _STDLIB) as archive:
                files = {name: archive.read(name) for name in archive.namelist() if not name.startswith(_UNUSABLE)}
            sources = {name: text for name, text in files.items() if name.endswith(".py")}
            for name, bytecode in self._run_compiler(sources, docstrings=False).items():
                del files[name]
                files[f"{name}c"] = bytecode
            write_atomically(cached, gzip.compress(zip_bytes(files, zipfile.ZIP_STORED), mtime=0))
        return cached.read_bytes()


def zip_bytes(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip file with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def _is_gzip(path: Path) -> bool:
    try:
        return bool(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, zlib.error):
        return False
