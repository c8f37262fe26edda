"""Keeps a game's levels in order, and resolves level keys to files.

A level key is a string: the name of one of the game's levels, a path, or the text of an inline text level. A name or a
path may end in "#Name" to pick a level inside an LDtk project or a Tiled world. The empty key is the empty arena of a
game with no levels. `generated_levels.py` has the keys of levels that functions make.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePath

from stepladder.content.assets import Assets
from stepladder.content.files.paths import built_folders, find_file, locate, similar_file
from stepladder.content.model.level import Level
from stepladder.content.model.tile_art import TileArt, TileLook
from stepladder.content.readers.open_level import LEVEL_SUFFIXES, WORLD_SUFFIXES, level_names
from stepladder.content.readers.text_level import CELL_SIZE, read_text_level, with_tile_size
from stepladder.core.colors import UnknownColor, parse_color
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.runtime.generated_levels import LevelFunction, generate, generated_from, requested
from stepladder.runtime.level_cache import LevelCache
from stepladder.runtime.settings import GameSettings

FOLDER = "levels"
_DISCOVERED_SUFFIXES = (".tmx", ".tmj", ".ldtk", ".txt")  # not .json or .xml, which may be other data


def is_inline_level(key: str) -> bool:
    """Whether a key is the text of an inline level, rather than a name or a path."""
    return "\n" in key or (key.count("@") == 1 and not re.search(r"[a-np-z]", key))


def is_in_world(level: Level) -> bool:
    """Whether a level is one of those in an LDtk project or a Tiled world."""
    return level.format == "ldtk" or bool(level.world)


class LevelList:
    """The ordered level `keys` of a game. `functions` has those that are functions, by name."""

    def __init__(self, assets: Assets, settings: GameSettings, functions: Mapping[str, LevelFunction]) -> None:
        self._assets = assets
        self._settings = settings
        self.functions = functions
        self._text_levels = LevelCache[Level]()
        self._canonical: dict[str, str] = {}
        self._files: dict[str, tuple[Path, str | None]] = {}
        self._inner_names: dict[Path, list[str]] = {}
        self.keys = settings.levels or self._discover_levels()
        self._listed_files = {_split_key(key)[0] for key in self.keys}
        self._by_alias: dict[str, str] = {}
        for number, key in enumerate(self.keys, 1):
            for alias in _aliases(key, number):
                self._by_alias.setdefault(alias, key)

    def read(self, key: str) -> Level:
        """A function that has not been given a seed makes its level with 0."""
        if key not in self._text_levels:
            level = self._assets.level(*self._file_of(key)) if self._is_file(key) else self._from_text(key)
            if level.format != "text":
                return level
            self._text_levels[key] = self._with_own_tiles(key, level)
        return self._text_levels[key]

    def is_function(self, key: str) -> bool:
        """Whether a key names a function, and so needs a seed to be a level."""
        return requested(key, self.functions) is not None

    def made(self, key: str, seed: int, number: int = 1) -> str:
        """The key of the level that a function makes as a run's `number`-th. Any other key stays as it is."""
        if (request := requested(key, self.functions)) is None:
            return key
        name, own_number = request
        return generate(name, self.functions[name], seed, own_number or number).key

    def names_of(self, key: str, level: Level) -> set[str]:
        """The names by which `level_settings` may refer to a level, in lower case."""
        names = {key, level.name, PurePath(level.file).name}
        if is_inline_level(key) and key in self.keys:
            names.add(str(self.keys.index(key) + 1))
        return {name.casefold() for name in names}

    def _is_file(self, key: str) -> bool:
        return bool(key) and not is_inline_level(key) and not self.is_function(key)

    def _from_text(self, key: str) -> Level:
        if made := generated_from(self.made(key, 0)):
            return replace(read_text_level(made.text, file=made.file), name=made.name, number=made.number)
        if key and key in self.keys:
            name = f"level {self.keys.index(key) + 1}"
            return replace(read_text_level(key), name=name, file=f"<{name}>")
        return read_text_level(key) if key else self._empty_arena()

    def _with_own_tiles(self, key: str, level: Level) -> Level:
        settings, names = self._settings, self.names_of(key, level)
        size, art = settings.tile_size, dict(settings.tile_art)
        for own in (each for name, each in settings.level_settings.items() if name.casefold() in names):
            size, art = own.tile_size or size, art | dict(own.tile_art or {})
        tile_art = {kind: self._look_named(each) if isinstance(each, str) else each for kind, each in art.items()}
        return replace(with_tile_size(level, size), tile_art=tile_art)

    def _look_named(self, name: str) -> TileLook:
        try:
            color = parse_color(name)
        except UnknownColor:
            return TileArt(name)
        return TileArt(name) if self._assets.has_sheet(name) else color

    def canonical(self, key: str) -> str:
        """Return the key under which the game lists this level, or `key` itself if it isn't listed."""
        if not self._is_file(key):
            return key
        if key not in self._canonical:
            self._canonical[key] = self._find_listed_key(key)
        return self._canonical[key]

    def _find_listed_key(self, key: str) -> str:
        if key in self.keys:
            return key
        if key.casefold() in self._by_alias and not find_file(key):
            return self._by_alias[key.casefold()]
        path, level_name = self._file_of(key)
        if name := self._by_path.get(path):
            return f"{name}#{level_name}" if level_name else name
        return key

    @cached_property
    def _by_path(self) -> dict[Path | None, str]:
        """The name under which each file is first listed."""
        names = dict.fromkeys(_split_key(key)[0] for key in self.keys if self._is_file(key))
        return {self._find(name, listed=True): name for name in reversed(names)}

    def _names_in(self, path: Path) -> list[str]:
        if path not in self._inner_names:
            self._inner_names[path] = level_names(path)
        return self._inner_names[path]

    def identity(self, key: str) -> str:
        """Return the one key that stands for a level, however it was reached."""
        if not self._is_file(key):
            return key
        level = self.read(key)
        if is_in_world(level):
            return self.sibling(key, level.name)
        return key if key in self.keys else posixpath.normpath(PurePath(key).with_name(level.files[0].name).as_posix())

    def sibling(self, key: str, name: str) -> str:
        """Return the key of the level called `name` in the same LDtk project or Tiled world."""
        return f"{key if self._file_of(key)[1] is None else _split_key(key)[0]}#{name}"

    def next_level(self, key: str, to: str = "", earlier: Sequence[str] = ()) -> str | None:
        """Return the key of the level that an exit leads to: the one that `to` names, else the next, else None.

        `earlier` holds the levels completed so far. It decides which entry is meant when a level is listed twice.
        """
        level = self.read(key)
        key = level.name if level.number else key
        names = self._names_in(level.files[0]) if is_in_world(level) else []
        if to:
            inner = PurePath(to).stem if level.format == "tiled" and to not in names else to  # a map's file name
            if level.format == "ldtk" and to not in names:
                inner = self._in_project(key, to if "/" in to else f"{level.world}/{to}", names)
            return self.sibling(key, inner) if inner in names else self._exit_target(key, level, to)
        file_key = _split_key(key)[0] if names else key
        for listed in (key, f"{file_key}#{level.name}"):
            if listed in self.keys and (listed != file_key or not names):
                return self._next_key(listed, earlier.count(key))
        if names and not level.neighbours and level.name in names[:-1]:
            return self.sibling(key, names[names.index(level.name) + 1])
        return self._next_key(file_key, earlier.count(key)) if file_key in self.keys else None

    def _in_project(self, key: str, full_name: str, names: Sequence[str]) -> str:
        """Return the name of the level "World/Level" in the LDtk project of `key`, if it has one."""
        if full_name in names or full_name.partition("/")[2] not in names:
            return full_name
        try:
            return self.read(self.sibling(key, full_name)).name
        except ContentError:
            return full_name

    def expand(self, key: str) -> list[str]:
        """Expand a key into one key per level. Only a whole LDtk project or Tiled world gives more than one."""
        if not self._is_file(key):
            return [key]
        path, level_name = self._file_of(key)
        if level_name or path.suffix.lower() not in WORLD_SUFFIXES:
            return [key]
        return [f"{key}#{name}" for name in level_names(path)] or [key]

    def _next_key(self, listed: str, visits: int) -> str | None:
        """Return the key after `listed`. If it is listed more than once, `visits` picks the entry."""
        indices = [index for index, key in enumerate(self.keys) if key == listed]
        return next(iter(self.keys[indices[min(visits, len(indices) - 1)] + 1 :]), None)

    def _exit_target(self, key: str, level: Level, name: str) -> str:
        """Resolve an exit's target: a level of the game, or else a file in the current level's folder."""
        try:
            return self._room_outside_list(name) or self.canonical(name)
        except ContentError:
            for suffix in ("", *LEVEL_SUFFIXES) if level.files else ():
                if find_file(name + suffix, level.files[0].parent):
                    return self.canonical((PurePath(key).parent / (name + suffix)).as_posix())
            raise

    def _room_outside_list(self, name: str) -> str | None:
        """Return the key of a map that the game lists only as part of a Tiled world."""
        if name in self.keys or name.casefold() in self._by_alias:
            return None
        worlds = [file for path, file in reversed(self._by_path.items()) if path and path.suffix.lower() == ".world"]
        rooms = (room for world in worlds for room in self.expand(world))
        return next((room for room in rooms if _split_key(room)[1] in (name, PurePath(name).stem)), None)

    def _file_of(self, key: str) -> tuple[Path, str | None]:
        """Return a key's file, and the level's name if it is inside an LDtk project."""
        if key not in self._files:
            self._files[key] = self._locate(key)
        return self._files[key]

    def _locate(self, key: str) -> tuple[Path, str | None]:
        name, level_name = _split_key(key)
        listed = name in self._listed_files
        if level_name and (path := self._find(key, listed=key in self.keys)):  # a "#" in the file's own name
            return path, None
        if path := self._find(name, listed=listed):
            return path, level_name or None
        if locate(name).is_dir():
            raise ContentError(name, "", "this is a folder; name one level file in it")
        known = [_aliases(each, number)[0] for number, each in enumerate(self.keys, 1) if each != key]
        hint = did_you_mean(name, [*known, *self._discover_levels()]) or similar_file(locate(name))
        listing = f"; the game's levels are {', '.join(known)}" if len(known) > 1 and not listed else ""
        if listed:
            listing = f'; a game\'s levels go in the "{FOLDER}" folder of Game(assets=...)'
        raise ContentError(name, "", f"there is no such level or file{hint or listing}")

    def _find(self, name: str, *, listed: bool) -> Path | None:
        """Look in the assets and the working folder. The assets come first for a level that the game lists."""
        built = (find_file(folder / name) for folder in built_folders() if listed)
        outside_assets = next(filter(None, built), None) or find_file(name)
        in_assets = None
        if listed or outside_assets is None:
            in_assets = self._assets.find(f"{FOLDER}/{name}", LEVEL_SUFFIXES) or self._assets.find(name, LEVEL_SUFFIXES)
        found = in_assets or outside_assets
        return found.absolute() if found else None

    def _discover_levels(self) -> tuple[str, ...]:
        """Return the names of the files in the `levels` folder, in natural sort order."""
        folder = locate(FOLDER, self._assets.roots[0])
        found = list(folder.iterdir()) if folder.is_dir() else []
        files = [f for f in found if f.suffix.lower() in _DISCOVERED_SUFFIXES]
        files = files or [f for f in found if f.suffix.lower() == ".world"]  # beside its maps, it must be listed
        stems = Counter(file.stem for file in files)
        names = [f.stem if stems[f.stem] == 1 else f.name for f in files if not f.name.startswith(".")]
        return tuple(sorted(names, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(9), name.casefold()), name)))

    def _empty_arena(self) -> Level:
        width, height = self._settings.resolution
        size = {"width": width, "height": height, "tile_width": CELL_SIZE, "tile_height": CELL_SIZE}
        return Level(name="", file="<arena>", format="text", layers=(), **size)  # type: ignore[arg-type]


def _split_key(key: str) -> tuple[str, str]:
    """Split "project.ldtk#Name" into the file and the level's name, which is empty if there is none."""
    name, separator, level_name = key.rpartition("#")
    return (name, level_name) if separator and not is_inline_level(key) else (key, "")


def _aliases(key: str, number: int) -> tuple[str, ...]:
    """Return the aliases of a listed level: its file's stem and name, its LDtk name, or its number."""
    if is_inline_level(key):
        return (str(number), f"level {number}")
    name, level_name = _split_key(key.replace("\\", "/").casefold())
    return (level_name, level_name.rpartition("/")[2]) if level_name else (PurePath(name).stem, PurePath(name).name)
