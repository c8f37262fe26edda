"""Tells that nothing which a saved game's levels are made from has changed, without building a single one."""

import os
import zlib
from collections.abc import Mapping
from pathlib import Path

from stepladder.core.digest import digest
from stepladder.core.version import __version__
from stepladder.runtime.game import Game
from stepladder.runtime.saved_games.placed import sort_of

_RULES = ""  # among the files' names


class Sources:
    """`stamps` has the size and CRC of each added file, by its path from the assets, and a hash of the rules."""

    def __init__(self) -> None:
        self.stamps: dict[str, str] = {}
        self._added: set[Path] = set()

    def add(self, game: Game, key: str) -> None:
        """A file that was edited after the game may have read it gets a stamp that never matches."""
        self.stamps[_RULES] = self.stamps.get(_RULES) or _rules(game)
        for file in [each for each in game.level(key).files if each not in self._added]:
            self._added.add(file)
            try:
                is_as_read = file.stat().st_mtime < game.assets.made_at
                self.stamps[Path(os.path.relpath(file, game.assets.roots[0])).as_posix()] = _stamp(file) * is_as_read
            except (OSError, ValueError):  # on Windows, another drive
                self.stamps[str(file)] = ""

    def has_other_rules(self, saved: Mapping[str, str]) -> bool:
        """After `adopt`: whether a saved game was made with other settings, or prefabs of other components."""
        return saved.get(_RULES, self.stamps[_RULES]) != self.stamps[_RULES]

    def adopt(self, game: Game, saved: Mapping[str, str]) -> bool:
        """Whether a saved game's stamps all still hold. If so, they are these too."""
        self.stamps[_RULES] = self.stamps.get(_RULES) or _rules(game)
        if _RULES not in saved:
            return False
        for name, stamp in saved.items():
            if not (stamp == self.stamps[name] != "" if name in self.stamps else _holds(game, name, stamp)):
                return False
        self.stamps |= saved
        return True


def _holds(game: Game, name: str, stamp: str) -> bool:
    file = Path(os.path.normpath(game.assets.roots[0] / name))
    try:
        if not (file.is_file() and stamp.startswith(f"{file.stat().st_size} ")):
            return False
        return file.stat().st_mtime < game.assets.made_at and _stamp(file) == stamp
    except (OSError, ValueError):
        return False


def _stamp(file: Path) -> str:
    data = file.read_bytes()
    return f"{len(data)} {zlib.crc32(data):08x}"


def _rules(game: Game) -> str:
    """All but its files that decides a level's terrain, and which entities it places."""
    settings, prefabs = game.settings, game.content.classifier(16).prefabs.by_name.values()
    stated = (settings.mode, settings.hero, settings.level_settings, settings.fenced, settings.legend, settings.terrain)
    sorts = [(each.name, each.children, each.guessable, sort_of(each)) for each in prefabs]
    return digest((__version__, game.levels, stated, settings.tile_size, sorts))
