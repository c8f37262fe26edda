"""Chooses the game's own files that go into the page, and their paths in its file system."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from stepladder.cli.standalone.data_files import path_in_library, walk
from stepladder.cli.standalone.entry_point import EntryPoint
from stepladder.content.files.paths import RESOURCES, locate
from stepladder.content.files.read import decode_text
from stepladder.content.files.stock import STOCK
from stepladder.core.errors import ContentError

LIBRARIES = "/libraries"
"""Where the page imports libraries from, which `page/main.js` names too."""

ZIP_SUFFIX = "-web.zip"

_TEXT_SUFFIXES = (
    *(".py", ".pyw", ".toml", ".json", ".txt", ".csv", ".yarn", ".po", ".xml", ".world"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl"),
)


def page_path(file: Path, entry: EntryPoint) -> str:
    """Each file keeps its position relative to the code, so that a path made from `__file__` still finds it."""
    if not file.is_relative_to(entry.root.parent):
        cause = f"it is too far from the game's code to be taken along; move it into {entry.working_folder}"
        raise ContentError(file, "", cause)
    return Path("/game", file.relative_to(entry.root.parent)).as_posix()


def collect_game_files(entry: EntryPoint, modules: Iterable[Path], needed: Iterable[Path]) -> dict[str, Path]:
    """Map each path in the page to its file. `needed` are the files and folders that `check` and --include name."""
    arcade = locate(RESOURCES + "images").parent.parent.resolve()
    files = {page_path(file, entry): file for file in modules}
    resources = []
    for path in (Path(os.path.normpath(path)) for path in needed):
        if path.resolve().is_relative_to(arcade):
            resources.append(path.resolve())
        elif in_library := path_in_library(path, entry):
            files |= {f"{LIBRARIES}/{(in_library / file.relative_to(path)).as_posix()}": file for file in walk(path)}
        elif not path.resolve().is_relative_to(STOCK.resolve()):
            data = (file for file in walk(path) if file == path or not file.name.endswith((".py", ".pyw", ZIP_SUFFIX)))
            files |= {page_path(file, entry): file for file in data}
    if entry.is_package:
        inside = (file for file in walk(entry.path) if "tests" not in file.relative_to(entry.path).parts[:-1])
        files |= {page_path(file, entry): file for file in inside if not file.name.endswith(ZIP_SUFFIX)}
    resources += [file.resolve() for text in texts_of(files.values()) for file in _named_resources(text)]
    for file in resources:
        if file.is_relative_to(arcade):
            files[f"{LIBRARIES}/arcade/resources/{file.relative_to(arcade).as_posix()}"] = file
    return files


def texts_of(files: Iterable[Path]) -> Iterator[str]:
    """Yield the text of each file that is code or data."""
    for file in files:
        if file.suffix.lower() in _TEXT_SUFFIXES:
            with contextlib.suppress(ContentError):
                yield decode_text(file.read_bytes(), file)


def _named_resources(text: str) -> Iterator[Path]:
    """Yield Arcade's files that begin as a name in the text does, which covers a name that is finished in code."""
    for name in set(re.findall(rf"{RESOURCES}([\w/\\. -]*)", text)):
        folder, _, start = name.replace("\\", "/").strip().rpartition("/")
        if (place := locate(RESOURCES + folder)).is_dir() and name.strip(" /"):
            for each in sorted(place.iterdir()):
                if each.name.lower().startswith(start.lower()):
                    yield from walk(each)
