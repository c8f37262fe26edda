"""Gets Pyodide, which is CPython for the browser, through the maker's npm, and compiles bytecode with it."""

import base64
import contextlib
import gzip
import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from stepladder.content.saves.disk import write_atomically
from stepladder.core.errors import StepladderError

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
BYTECODE_SUFFIX = ".cpython-314.pyc"
CACHE_VARIABLE = "STEPLADDER_CACHE"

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
        self._node = _find_program("node")
        self._folder = folder
        self._report = report
        self._cache = cache_folder()
        folder.mkdir()
        with tarfile.open(fileobj=io.BytesIO(self._package())) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(file.read())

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
            raise StepladderError(f"Pyodide could not run in Node.js, which must be 18 or later:\n{_last_lines(done)}")
        with zipfile.ZipFile(result) as archive:
            compiled = set(archive.namelist())
            return {path: archive.read(path.lstrip("/")) for path in sources if path.lstrip("/") in compiled}

    def _package(self) -> bytes:
        cached = self._cache / f"pyodide-{VERSION}.tgz"
        if cached.is_file() and _integrity(package := cached.read_bytes()) == INTEGRITY:
            return package
        self._report(f"Fetching Pyodide {VERSION} with npm, this once ...")
        with tempfile.TemporaryDirectory(prefix="stepladder-") as folder:
            command = [_find_program("npm"), "pack", f"pyodide@{VERSION}", "--ignore-scripts"]
            done = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
            if done.returncode or not Path(folder, cached.name).is_file():
                raise StepladderError(f"npm could not fetch pyodide@{VERSION}:\n{_last_lines(done)}")
            package = Path(folder, cached.name).read_bytes()
        if _integrity(package) != INTEGRITY:
            found = f"its hash is {_integrity(package)}, and should be {INTEGRITY}"
            raise StepladderError(f"the pyodide@{VERSION} that npm fetched is not the published one: {found}")
        self._cache.mkdir(parents=True, exist_ok=True)
        write_atomically(cached, package)
        return package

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


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_path("stepladder", False)).absolute()


def zip_bytes(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip file with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def _find_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise StepladderError(f'building for the web needs Node.js, and "{name}" is not on PATH; get it from nodejs.org')


def _is_gzip(path: Path) -> bool:
    try:
        return bool(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, zlib.error):
        return False


def _integrity(data: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode()


def _last_lines(done: "subprocess.CompletedProcess[bytes]") -> str:
    return "\n".join(line[:200] for line in done.stderr.decode(errors="replace").splitlines()[-10:])
