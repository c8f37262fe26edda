"""Detects a level file's format (text, Tiled or LDtk) from its content, and calls the right reader."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from stepladder.content.files.paths import PathLike, find_file, locate
from stepladder.content.files.read import decode_text, read_bytes, text_start
from stepladder.content.model.level import Level
from stepladder.content.readers.table import Table
from stepladder.content.readers.text_level import read_text_level
from stepladder.core.errors import ContentError, did_you_mean

if TYPE_CHECKING:
    from stepladder.content.readers.ldtk.project import LevelEntry

LEVEL_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".txt", ".json", ".xml", ".ldtkl", ".world")
WORLD_SUFFIXES = (".ldtk", ".world")  # files that hold several levels

_EDITOR_FILE = re.compile(r'\s*(<\?xml|<map\s|\{\s*")')
_MAX_NAMES_LISTED = 12


class LevelFile:
    """A parsed text, Tiled or LDtk file. Its levels are built on demand."""

    def __init__(self, path: PathLike) -> None:
        self._path = path
        self._full_names: dict[str, str] = {}  # an LDtk level's name, by "World/Level"
        self._levels = _level_readers(path, self._full_names)
        self.names = list(self._levels)

    def read(self, name: str | None = None) -> Level:
        """The level called `name`, in any letter case; by default the first."""
        return self._levels[self._match(name) if name else self.names[0]]()

    def _match(self, name: str) -> str:
        if name in self._levels:
            return name
        wanted = name.casefold()
        if wanted in self._full_names:
            return self._full_names[wanted]
        matches = [each for each in self.names if wanted in (each.casefold(), each.casefold().split("/")[-1])]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise ContentError(self._path, "", f'"{name}" could be "{matches[0]}" or "{matches[1]}"; give one')
        listed = ", ".join(self.names[:_MAX_NAMES_LISTED]) + (", ..." if self.names[_MAX_NAMES_LISTED:] else "")
        hint = did_you_mean(name, self.names) or f"; it has {listed}"
        raise ContentError(self._path, "", f'there is no level "{name}" in it{hint}')


def read_level(path: PathLike, name: str | None = None) -> Level:
    """The level in a text, Tiled or LDtk file. `name` picks one in an LDtk project; the default is its first."""
    return LevelFile(path).read(name)


def level_names(path: PathLike) -> list[str]:
    """The names of the levels in a file, without building them."""
    found = locate(path)
    return LevelFile(path).names if found.suffix.lower() in (*WORLD_SUFFIXES, ".json") else [found.stem]


def _level_readers(name: PathLike, full_names: dict[str, str]) -> dict[str, Callable[[], Level]]:
    """For each level in a file, its name and a function that builds it. Fills in `full_names`."""
    data, path = read_bytes(name), locate(name)
    suffix = path.suffix.lower()
    if not _EDITOR_FILE.match(text_start(data)) and (suffix == ".txt" or suffix not in LEVEL_SUFFIXES):
        return {path.stem: partial(read_text_level, decode_text(data, name), path=path)}
    # Each editor's reader is imported when a file needs it, so that a game starts without the others.
    from stepladder.content.readers.tiled.documents import parse_document

    document = parse_document(data, path)
    if "defs" in document or "jsonVersion" in document:
        levels = _ldtk_levels(document)
        full_names |= {entry.full_name.casefold(): entry.name for entry, _ in levels}
        return {entry.name: read for entry, read in levels}
    if "layerInstances" in document:
        return _external_level(document)
    if suffix == ".world" or document.data.get("type") == "world":
        from stepladder.content.readers.tiled.world import TiledWorld

        return TiledWorld(document).readers()
    kind = document.text("type", "map" if "layers" in document or "orientation" in document else "")
    if kind in ("tileset", "template"):
        raise document.error(f"this is a Tiled {kind}, not a level; open a map that uses it")
    if "frames" in document:
        raise document.error("this is a sprite sheet, not a level")
    if "checksums" in document:
        raise document.error("this is a replay, not a level; play it with --replay")
    if kind != "map":
        raise document.error("this is neither a Tiled map nor an LDtk project")
    from stepladder.content.readers.tiled.reader import read_tiled_map

    return {path.stem: partial(read_tiled_map, document)}


def _ldtk_levels(document: Table) -> list[tuple["LevelEntry", Callable[[], Level]]]:
    """For each level in a project: its entry, and a function that builds it."""
    from stepladder.content.readers.ldtk.project import Project
    from stepladder.content.readers.ldtk.reader import read_ldtk_level

    project = Project(document)
    return [(entry, partial(read_ldtk_level, project, entry)) for entry in project.entries]


def _external_level(document: Table) -> dict[str, Callable[[], Level]]:
    """Open a separate LDtk level file through its project: Name/Level.ldtkl belongs to Name.ldtk."""
    from stepladder.content.readers.tiled.documents import parse_document

    folder = Path(document.file).absolute().parent
    name = f"{folder.name}.ldtk"
    if path := find_file(name, folder.parent):
        for entry, read in _ldtk_levels(parse_document(read_bytes(path), path)):
            if entry.table.data.get("uid") == document.data.get("uid"):
                return {entry.name: read}
    raise document.error(f'this is one level of an LDtk project, and no "{name}" lists it; open the project')
