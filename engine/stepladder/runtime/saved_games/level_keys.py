"""Finds a saved game's levels in the game as it is now: moved, renamed, edited or gone."""

import difflib
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import PurePath
from typing import Any

from stepladder.content.model.level import FileRef, GridLayer, ObjectRef
from stepladder.core.digest import digest
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import generated_from
from stepladder.runtime.level_list import is_inline_level


@dataclass(frozen=True, slots=True)
class LevelEntry:
    """What a file says of a level. `hash` is empty if it holds nothing of it but its name.

    `index` is its place in the game's list, and `placed` holds the names of its entities, packed.
    """

    hash: str
    index: int = -1
    placed: str = ""


def level_hash(game: Game, key: str) -> str:
    """A hash of what one level's file says. It doesn't depend on the project's other rooms, or on prefabs."""
    level = game.level(key)
    cells = [(layer.name, zlib.crc32(layer.cells)) for layer in level.layers if isinstance(layer, GridLayer)]
    objects = [
        (item.id, item.name, item.class_name, astuple(item.shape), item.cell, _plain(item.properties))
        for item in level.objects()
    ]
    terrain = game.content.unchecked_template(key).terrain.grid.state_digest()
    return digest((terrain, level.world_position, _plain(level.properties), cells, objects))


def list_name(key: str) -> str:
    """What stands for a level in a saved game's copy of the list. It is the same wherever the game is installed."""
    return digest(key) if is_inline_level(key) else key.replace("\\", "/").rpartition("/")[2]


class LevelKeys:
    """`today` gives each of the saved `entries` its key now, or None. `order` is the list as it was, by `list_name`.

    ContentError if a level is still there, and can't be read. With `same`, they are known not to have changed.
    """

    def __init__(self, game: Game, entries: Mapping[str, LevelEntry], order: Sequence[str], *, same: bool) -> None:
        self._game, self._entries, self._order = game, entries, list(order)
        self._now = [list_name(key) for key in game.levels]
        self.today = {key: key if same else self._same(key) for key in entries}
        for find in (self._renamed, self._edited):
            for key in entries:
                if self.today[key] is None:
                    self.today[key] = find(key)

    def nearest(self, key: str, file: str) -> str:
        """The level itself or, if that is gone, the one that stands where it did in the list."""
        if (found := self.today.get(key)) is not None:
            return found
        if key in self._entries and (index := self._index(key)) >= 0:
            before, _, new = self._gap(index)
            if (at := new.start + min(before, max(len(new) - 1, 0))) < len(self._now):
                return self._game.levels[at]
        name = "its level" if is_inline_level(key) else f'the level "{key}"'
        raise ContentError(file, "", f"the game no longer has {name}, or one in its place")

    def _index(self, key: str) -> int:
        """Its place in the list as it was, or -1. A generated level has that of its function."""
        made = generated_from(key)
        return self._order.index(made.name) if made and made.name in self._order else self._entries[key].index

    def _same(self, key: str) -> str | None:
        listed = self._game.levels
        if (made := generated_from(key)) and made.name in self._order:
            name = made.name if made.name in listed else self._in_place_of(self._index(key))
            return made._replace(name=name).key if name in self._game.content.levels.functions else None
        if self._game.content.levels.is_function(key):
            return key
        if not key or is_inline_level(key):
            return key if key in listed or self._entries[key].index < 0 else None
        file, mark, room = key.rpartition("#") if "#" in key else (key, "", "")
        files = (each.partition("#")[0] for each in listed if not is_inline_level(each))
        moved = [each + mark + room for each in files if list_name(each) == list_name(file)]
        candidates = [*moved, key] if PurePath(file).is_absolute() and key not in moved else [key, *moved]
        return next((each for each in candidates if self._exists(each)), None)

    def _exists(self, key: str) -> bool:
        levels = self._game.content.levels
        try:
            levels.read(key)
        except ContentError:
            file = key.rpartition("#")[0] or key
            try:
                levels.canonical(file)
            except ContentError:  # there is no such file
                return False
            if key in levels.keys or file == key or key in levels.expand(file):
                raise
            return False
        return True

    def _renamed(self, key: str) -> str | None:
        """A level that is new to the list or to its world, and says the same."""
        if not (wanted := self._entries[key].hash):
            return None
        files = [each for each in self._unclaimed() if not is_inline_level(each)]
        if "#" in key and not is_inline_level(key):
            files += [each for each in self._game.levels if list_name(each) == list_name(key.rpartition("#")[0])]
        rooms = [room for each in files for room in self._game.content.levels.expand(each)]
        unclaimed = (room for room in rooms if room not in self.today.values())
        return next((room for room in unclaimed if level_hash(self._game, room) == wanted), None)

    def _edited(self, key: str) -> str | None:
        """A level that has taken its place in the list: the only one that can have, or the inline one most like it."""
        if (index := self._entries[key].index) < 0:
            return None
        before, count, new = self._gap(index)
        unclaimed = [each for each in self._game.levels[new.start : new.stop] if each in self._unclaimed()]
        if len(new) == count:
            return next((each for each in unclaimed if each == self._game.levels[new[before]]), None)
        return next(iter(difflib.get_close_matches(key, unclaimed, 1)), None) if is_inline_level(key) else None

    def _in_place_of(self, index: int) -> str:
        """The function that stands where a lost one did, if just one can be meant."""
        before, count, new = self._gap(index)
        functions = [*filter(self._game.content.levels.is_function, self._game.levels[new.start : new.stop])]
        return self._game.levels[new[before]] if len(new) == count else functions[0] if len(functions) == 1 else ""

    def _unclaimed(self) -> list[str]:
        new = (key for key, name in zip(self._game.levels, self._now, strict=True) if name not in self._order)
        return [key for key in new if key not in self.today.values()]

    def _gap(self, index: int) -> tuple[int, int, range]:
        """Of the lost levels round this one: how many come before it, how many in all, and the new ones there."""
        kept = [at for at, name in enumerate(self._order) if name in self._now]
        previous = max((at for at in kept if at < index), default=-1)
        following = min((at for at in kept if at > index), default=len(self._order))
        start = self._now.index(self._order[previous]) + 1 if previous >= 0 else 0
        stop = next((at for at in range(start, len(self._now)) if self._now[at] in self._order), len(self._now))
        return index - previous - 1, following - previous - 1, range(start, stop)


def _plain(value: Any) -> Any:
    """A property's value, without the paths of this machine."""
    if isinstance(value, dict):
        return [(name, _plain(each)) for name, each in value.items()]
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.text if isinstance(value, FileRef) else astuple(value) if isinstance(value, ObjectRef) else value
