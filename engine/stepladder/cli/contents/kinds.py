"""Tells what a file is: one of the engine's kinds, by its suffix or else by its content, or a player's save."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from stepladder.content.files.read import read_json, read_text, read_toml
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.content.readers.shader_file import SHADER_SUFFIXES
from stepladder.core.errors import ContentError
from stepladder.scenes.audio import SUFFIXES as SOUND_SUFFIXES

CODE_SUFFIXES = (".py", ".pyw")
OUTLINE_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_EDITORS_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".ldtk", ".ldtkl", ".atlas", ".yarn")
TEXT_SUFFIXES = (*CODE_SUFFIXES, *_EDITORS_SUFFIXES, ".toml", ".json", ".xml", ".txt", ".csv", ".fnt", ".po", ".replay")
_ONLY_FOR_GAMES = (
    *IMAGE_SUFFIXES,
    *SOUND_SUFFIXES,
    *OUTLINE_FONT_SUFFIXES,
    *_EDITORS_SUFFIXES,
    *SHADER_SUFFIXES,
    ".fnt",
    ".po",
)

_SETTINGS = ("game.toml", "prefabs.toml", "particles.toml")
_SHEET_KEYS = {"image", "images", "frame_size", "clips", "aseprite", "atlas", "folder", "animation"}
_JSON_KEYS = ({"frames"}, {"textures", "meta"}, {"layers", "tilewidth"}, {"tilecount"}, {"defs", "levels"})
_XML_ROOT = re.compile(r"<(TextureAtlas|font|map|tileset|template)[\s>]")


def is_engines_kind(file: Path, legend: Collection[str]) -> bool:
    """Any program may keep TOML, JSON, XML or text, so those count only if they hold a level, a sheet or the like.

    `legend` has the characters of the game's text levels.
    """
    name = file.name.lower()
    if name.endswith((*_ONLY_FOR_GAMES, ".atlas.txt")) or name in _SETTINGS:
        return True
    try:
        if name.endswith(".toml"):
            keys = read_toml(file).keys() - {"version", "margin", "spacing"}
            return "prefabs" in map(str.lower, file.parts[-3:-1]) or (bool(keys) and keys <= _SHEET_KEYS)
        if name.endswith(".xml"):
            return bool(_XML_ROOT.search(read_text(file)[:4096]))
        if name.endswith(".txt"):
            characters = set(read_text(file)) - set(" \t\n")
            return bool(characters) and characters <= set(legend)
    except ContentError:
        return False
    keys = set(_json_table(file))
    return any(wanted <= keys for wanted in _JSON_KEYS)


def is_players_save(file: Path) -> bool:
    """Whether it is a saved game, or what a SaveFile wrote."""
    table = _json_table(file)
    return table.get("format") == "stepladder saved game" or table.keys() - {"format"} == {"version", "data"}


def text_of(file: Path) -> str:
    """The text of a file of code or data, or "" for any other."""
    try:
        return read_text(file) if file.suffix.lower() in TEXT_SUFFIXES else ""
    except ContentError:
        return ""


def _json_table(file: Path) -> dict[str, Any]:
    try:
        value = read_json(file) if file.suffix.lower() == ".json" else None
    except ContentError:
        return {}
    return value if isinstance(value, dict) else {}
