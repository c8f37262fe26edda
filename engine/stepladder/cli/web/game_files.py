"""Says where each of the game's files goes in the page's file system."""

import re
from collections.abc import Iterator
from pathlib import Path

from stepladder.cli.contents.choose import Contents
from stepladder.cli.contents.entry_point import EntryPoint
from stepladder.cli.contents.kinds import text_of
from stepladder.cli.contents.walk import walk
from stepladder.content.files.paths import RESOURCES, locate

LIBRARIES = "/libraries"
"""Where the page imports libraries from, which `page/main.js` names too."""


def page_path(path: Path, entry: EntryPoint) -> str:
    """Each file keeps its position relative to the code, so that a path made from `__file__` still finds it."""
    if package := entry.library_of(path):
        return f"{LIBRARIES}/{path.relative_to(package.parent).as_posix()}"
    return Path("/game", entry.place_of(path)).as_posix()


def collect_game_files(entry: EntryPoint, contents: Contents) -> dict[str, Path]:
    """Map each path in the page to its file."""
    arcade = locate(RESOURCES + "images").parent.parent.resolve()
    files = {page_path(file, entry): file for file in (*contents.imports.modules, *contents.files)}
    named = [file.resolve() for each in files.values() for file in _named_resources(text_of(each))]
    for file in (*contents.resources, *named):
        if file.is_file() and file.is_relative_to(arcade):
            files[f"{LIBRARIES}/arcade/resources/{file.relative_to(arcade).as_posix()}"] = file
    return files


def _named_resources(text: str) -> Iterator[Path]:
    """Yield Arcade's files that begin as a name in the text does, which covers a name that is finished in code."""
    for name in set(re.findall(rf"{RESOURCES}([\w/\\. -]*)", text)):
        folder, _, start = name.replace("\\", "/").strip().rpartition("/")
        if (place := locate(RESOURCES + folder)).is_dir() and name.strip(" /"):
            for each in sorted(place.iterdir()):
                if each.name.lower().startswith(start.lower()):
                    yield from walk(each)
