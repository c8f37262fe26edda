"""Remembers what was encoded for a game's saves, so that a level or a Snapshot is encoded only once."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from stepladder.core.snapshot import Snapshot
from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.game import Game
from stepladder.runtime.level_cache import LevelCache
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.saved_games.level_keys import level_hash
from stepladder.runtime.saved_games.packing import pack
from stepladder.runtime.saved_games.placed import NewWorld, child_name, describe_values, placed_names
from stepladder.runtime.saved_games.sources import Sources
from stepladder.runtime.saved_games.writing import Part, write_world

_NEW_WORLDS_KEPT = 4


class Parts:
    """Those of one version of a game's content: a reload starts with none."""

    def __init__(self, *, with_setups: bool = False) -> None:
        self._with_setups = with_setups
        self.worlds: WeakKeyDictionary[Snapshot, Part] = WeakKeyDictionary()
        self.levels = LevelCache[tuple[str, str]]()
        self.sources = Sources()  # of `levels`
        self._new_worlds: OrderedDict[tuple[str, int, Origin], NewWorld] = OrderedDict()
        self._prefabs = ""

    def prefabs(self, game: Game) -> str:
        """The values and the children of each prefab, packed."""
        if not self._prefabs:
            prefabs = game.content.classifier(16).prefabs
            described = {
                name: {
                    "values": describe_values(prefabs, name),
                    "children": [child_name(prefabs.get(child)) for child in each.children],
                }
                for name, each in prefabs.by_name.items()
            }
            self._prefabs = pack(described)
        return self._prefabs

    def level(self, game: Game, key: str) -> tuple[str, str]:
        """Its hash, and the names of what it places, packed."""
        if key not in self.levels:
            self.levels[key] = level_hash(game, key), pack(placed_names(game, key))
            self.sources.add(game, key)
        return self.levels[key]

    def new_world(self, game: Game, key: str, seed: int, origin: Origin) -> NewWorld:
        recipe = game.content.levels.identity(key), seed, origin
        if recipe not in self._new_worlds:
            self._new_worlds[recipe] = NewWorld(game, key, seed, origin, with_setups=self._with_setups)
            if len(self._new_worlds) > _NEW_WORLDS_KEPT:
                self._new_worlds.popitem(last=False)
        self._new_worlds.move_to_end(recipe)
        return self._new_worlds[recipe]

    def encode(self, game: Game, key: str, seed: int, origin: Origin, snapshot: Snapshot) -> Iterator[int]:
        """Put a Snapshot among `worlds`, in steps: see `write_world`."""
        if snapshot not in self.worlds:
            if (game.content.levels.identity(key), seed, origin) not in self._new_worlds:
                work = 4 * len(game.content.unchecked_template(key).entities)
                yield work  # before as well as after, so that a large level is built in a frame of its own
                self.new_world(game, key, seed, origin)
                yield work
            self.worlds[snapshot] = yield from write_world(game, snapshot, self.new_world(game, key, seed, origin))


_parts: WeakKeyDictionary[ContentCache, Parts] = WeakKeyDictionary()


def parts_of(game: Game) -> Parts:
    return _parts.get(game.content) or _parts.setdefault(game.content, Parts())


@contextmanager
def including_setups(game: Game) -> Iterator[Parts]:
    """In this block, a world is saved as how it differs from what the setups made, so that it follows a patch to them.

    Only this process can read such a save, and only in such a block.
    """
    usual = parts_of(game)
    _parts[game.content] = Parts(with_setups=True)
    try:
        yield _parts[game.content]
    finally:
        _parts[game.content] = usual
