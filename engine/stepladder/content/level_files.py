"""Opens a level file of any kind, by what it holds."""

from pathlib import Path

from stepladder.content.files import PathLike, find_file, locate, read_text
from stepladder.content.ldtk.project import Project, is_project, open_json
from stepladder.content.ldtk.reader import read_ldtk_level
from stepladder.content.level import Level
from stepladder.content.record import Record
from stepladder.content.text_level import read_text_level
from stepladder.content.tiled.documents import open_document
from stepladder.content.tiled.reader import read_tiled_map
from stepladder.core.errors import ContentError

LEVEL_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".txt", ".json", ".xml", ".ldtkl")


def read_level(path: PathLike, name: str | None = None) -> Level:
    """The level in a text, Tiled or LDtk file. `name` picks one of an LDtk project's; the default is its first."""
    found = locate(path)
    document = None if found.suffix.lower() == ".txt" else open_document(found)
    if document is not None and is_project(document):
        return read_ldtk_level(Project(document), name)
    if name is not None:
        raise ContentError(found, "", f'there is no level "{name}" in it; only an LDtk project holds several')
    if document is None:
        return read_text_level(read_text(path), path=found)
    if "layerInstances" in document:
        return read_ldtk_level(_project_of(document), document.text("identifier"))
    _check_is_map(document)
    return read_tiled_map(document)


def level_names(path: PathLike) -> list[str]:
    """The names of the levels in an LDtk project, without building them. Any other file has its own name alone."""
    found = locate(path)
    if found.suffix.lower() in (".ldtk", ".json") and is_project(document := open_document(found)):
        return list(Project(document).entries)
    return [found.stem]


def _project_of(level: Record) -> Project:
    """LDtk keeps external levels in a folder that is named after their project, and beside it."""
    folder = Path(level.file).absolute().parent
    path = find_file(f"{folder.name}.ldtk", folder.parent)
    if path is None:
        raise level.error(f'this is one level of an LDtk project, and "{folder.name}.ldtk" is not beside its folder')
    return Project(open_json(path))


def _check_is_map(document: Record) -> None:
    kind = document.text("type", "map")
    if kind != "map":
        raise document.error(f'this is a "{kind}" file, and not a level; open a map that uses it')
    if "tilewidth" not in document and "layers" not in document:
        raise document.error("this is neither a Tiled map nor an LDtk project")
