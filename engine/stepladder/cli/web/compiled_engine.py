"""The engine's hot modules as WebAssembly. `python make.py wheels` packs them in a zip, which each wheel carries."""

import hashlib
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from stepladder.cli.web import pyodide
from stepladder.cli.web.game_files import LIBRARIES
from stepladder.cli.web.libraries import CHECKOUT, ENGINE

FILE_NAME = "stepladder-wasm32-emscripten.zip"
PLATFORM = "pyemscripten_2026_0_wasm32"
SUFFIX = ".cpython-314-wasm32-emscripten.so"
_BUILT_FROM = "built-from.txt"


class NoCompiledEngineError(Exception):
    """Says why the page gets the interpreted engine."""


def pack(files: Mapping[str, bytes], source: Path) -> bytes:
    """The zip of `files`, which were compiled from the package in the folder `source`."""
    return pyodide.zip_bytes({**files, _BUILT_FROM: _fingerprint(source)})


def unpack() -> dict[str, bytes]:
    """The files of the compiled engine: libraries by the path that they are imported from, and `licences/`."""
    path = CHECKOUT / "dist" / FILE_NAME if CHECKOUT else ENGINE / "cli/web" / FILE_NAME
    fix = "run `python make.py wheels web`" if CHECKOUT else "install a wheel that `python make.py wheels` made"
    if not path.exists():
        raise NoCompiledEngineError(f"no compiled one is installed; {fix}")
    try:
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise NoCompiledEngineError(f"{path} can't be read ({error}); {fix}") from error
    if files.pop(_BUILT_FROM, None) != _fingerprint(ENGINE):
        raise NoCompiledEngineError(f"{path} was compiled from other source than is in {ENGINE}; {fix}")
    return files


def add_to_page(files: dict[str, Path], scratch: Path, report: Callable[[str], None]) -> dict[str, bytes]:
    """Put compiled modules in `files` in place of their source, if they are installed, and return their licences."""
    try:
        engine = unpack()
    except NoCompiledEngineError as reason:
        report(f"Using the interpreted engine, which is slower, as {reason}.")
        return {}
    report("Using the compiled engine (WebAssembly).")
    licences = {path: engine.pop(path) for path in list(engine) if path.startswith("licences/")}
    scratch.mkdir()
    for number, (path, content) in enumerate(engine.items()):
        files.pop(f"{LIBRARIES}/{path.removesuffix(SUFFIX)}.py", None)
        file = files[f"{LIBRARIES}/{path}"] = scratch / f"{number}.so"
        file.write_bytes(content)
    return licences


def _fingerprint(package: Path) -> bytes:
    """Every module counts, since compiled code has the types and constants of other modules built in."""
    digest = hashlib.sha256(pyodide.VERSION.encode())
    for name, file in sorted((file.relative_to(package).as_posix(), file) for file in package.rglob("*.py")):
        if not name.startswith("templates/"):  # a wheel has more of those than a checkout
            digest.update(name.encode() + b"\0" + file.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest().encode()
