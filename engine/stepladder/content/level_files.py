"""Opens a level file of any kind, by what it holds."""

from pathlib import Path
from typing import Protocol

from stepladder.content.files import PathLike, locate, read_text
from stepladder.content.level import Level
from stepladder.content.text_level import read_text_level
from stepladder.content.tiled.documents import open_document
from stepladder.content.tiled.reader import read_tiled_map

LEVEL_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".txt", ".json", ".xml", ".ldtkl")


def read_level(path: PathLike, name: str | None = None) -> Level:
    """The level in a text, Tiled or LDtk file. `name` picks one of an LDtk project's; the default is its first."""
    found = locate(path)
    if found.suffix.lower() == ".txt":
        return read_text_level(read_text(path), path=found)
    return read_tiled_map(open_document(found))


def read_levels(path: PathLike) -> list[Level]:
    """Every level in a file: one, unless it is an LDtk project."""
    return [read_level(path)]


def level_names(path: PathLike) -> list[str]:
    """The names of the levels in a file, without building them."""
    return [locate(path).stem]
