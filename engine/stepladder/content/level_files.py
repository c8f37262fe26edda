"""Opens a level file of any kind, by what it holds."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from stepladder.content.files import PathLike, find_file, locate, read_text
from stepladder.content.ldtk.project import Project
from stepladder.content.ldtk.reader import read_ldtk_level
from stepladder.content.level import Level
from stepladder.content.record import Record
from stepladder.content.text_level import read_text_level
from stepladder.content.tiled.documents import parse_document
from stepladder.content.tiled.reader import read_tiled_map
from stepladder.core.errors import ContentError, did_you_mean

LEVEL_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".txt", ".json", ".xml", ".ldtkl")

_EDITOR_FILE = re.compile(r'\s*(<\?xml|<map\s|\{\s*")')
_MOST_NAMES_LISTED = 12


def read_level(path: PathLike, name: str | None = None) -> Level:
    """The level in a text, Tiled or LDtk file. `name` picks one in an LDtk project; the default is its first."""
    levels = _contents(path)
    if not name:
        return next(iter(levels.values()))()
    exact = [each for each in levels if each == name]
    loose = [each for each in levels if name.casefold() in (each.casefold(), each.casefold().split("/")[-1])]
    matches = exact or loose
    if len(matches) == 1:
        return levels[matches[0]]()
    if matches:
        raise ContentError(path, "", f'"{name}" could be "{matches[0]}" or "{matches[1]}"; give one of those')
    listed = ", ".join(list(levels)[:_MOST_NAMES_LISTED]) + (", ..." if len(levels) > _MOST_NAMES_LISTED else "")
    hint = did_you_mean(name, levels) or f"; it has {listed}"
    raise ContentError(path, "", f'there is no level "{name}" in it{hint}')


def level_names(path: PathLike) -> list[str]:
    """The names of the levels in a file, without building them."""
    found = locate(path)
    return list(_contents(path)) if found.suffix.lower() in (".ldtk", ".json") else [found.stem]


def _contents(written: PathLike) -> dict[str, Callable[[], Level]]:
    text, path = read_text(written), locate(written)
    suffix = path.suffix.lower()
    if not _EDITOR_FILE.match(text) and (suffix == ".txt" or suffix not in LEVEL_SUFFIXES):
        return {path.stem: partial(read_text_level, text, path=path)}
    document = parse_document(text, path)
    if "defs" in document or "jsonVersion" in document:
        project = Project(document)
        return {entry.name: partial(read_ldtk_level, project, entry) for entry in project.entries}
    if "layerInstances" in document:
        return _external_level(document)
    kind = document.text("type", "map" if "layers" in document or "orientation" in document else "")
    if kind in ("tileset", "template"):
        raise document.error(f"this is a Tiled {kind}, not a level; open a map that uses it")
    if "frames" in document:
        raise document.error("this is a sprite sheet, not a level")
    if kind != "map":
        raise document.error("this is neither a Tiled map nor an LDtk project")
    return {path.stem: partial(read_tiled_map, document)}


def _external_level(document: Record) -> dict[str, Callable[[], Level]]:
    """A level that LDtk saved apart: Name/Level.ldtkl belongs to Name.ldtk."""
    folder = Path(document.file).absolute().parent
    name = f"{folder.name}.ldtk"
    if path := find_file(name, folder.parent):
        project = Project(parse_document(read_text(path), path))
        for entry in project.entries:
            if entry.record.data.get("uid") == document.data.get("uid"):
                return {entry.name: partial(read_ldtk_level, project, entry)}
    raise document.error(f'this is one level of an LDtk project, and no "{name}" lists it; open the project')
