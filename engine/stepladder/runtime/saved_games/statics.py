"""Names a world's Static content by what it is, so that a saved game finds it again after a patch."""

import gc
import json
import sys
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from types import ModuleType

from stepladder.content.building.tilemap import TileMap
from stepladder.core.registry import is_stock
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state.portable import layout_by_value
from stepladder.core.state.unsupported import is_pymunk_state, pymunk_refusal, walk_with_paths
from stepladder.core.state_types import Static, UnsupportedValue
from stepladder.core.world import World


class Statics:
    """Those of a newly built world and the game's `constants`, apart from the classes that are saved `by_value`.

    A resource is "resource Prices". Any other is a JSON list of its class and of each mark that it alone has.
    """

    def __init__(self, fresh: World, by_value: Collection[type], constants: Collection[Static]) -> None:
        self.roots = list(fresh.live_state.roots())
        self._by_value, self._constants = by_value, constants
        tilemap = fresh.resource(TileMap)
        self._fixed: dict[str, Static] = {
            **{f"resource {type(each).__name__}": each for each in fresh.resources() if isinstance(each, Static)},
            "resource TileMap.level": tilemap.level,
            "resource TileMap._layout": tilemap.build_info(),
        }
        self._fixed_names = {type(each): name for name, each in self._fixed.items()}
        self._names: dict[int, tuple[Static, str | None]] = {}

    def name_of(self, static: Static) -> str | None:
        if type(static) in self._by_value:
            return None
        if id(static) not in self._names:
            _check_holds_no_simulation(static)
            self._names[id(static)] = static, self._name_of(static)
        return self._names[id(static)][1]

    def find(self, name: str) -> Static | None:
        if not name.startswith("["):
            return self._fixed.get(name)
        kind, *marks = json.loads(name)
        return next((self._by_mark[kind, mark] for mark in marks if (kind, mark) in self._by_mark), None)

    def _name_of(self, static: Static) -> str | None:
        """A `setup` may make its objects anew for each world, so an equal one will do."""
        fixed, kind = self._fixed_names.get(type(static), ""), class_name(type(static))
        resource = self._fixed.get(fixed)
        if resource is static or (resource is not None and is_stock(type(static))):
            return fixed
        marks = _marks(static)
        if resource is not None and marks == _marks(resource):
            return fixed
        known = static if id(static) in self._marks else self._by_mark.get((kind, marks[-2]))
        if known is not None:
            return json.dumps([kind, *(mark for mark in self._marks[id(known)] if (kind, mark) in self._by_mark)])
        return fixed if resource is not None and marks[-1] == _marks(resource)[-1] else None  # it has a cache

    @cached_property
    def _all(self) -> list[Static]:
        found = (value for _, value in walk_with_paths(self.roots))
        held = [each for each in found if isinstance(each, Static) and type(each) not in self._by_value]
        others = [each for each in self._constants if type(each) not in self._by_value]
        values = {(type(each), _marks(each)[-2]) for each in held if others}
        return [*held, *(each for each in others if (type(each), _marks(each)[-2]) not in values)]

    @cached_property
    def _marks(self) -> dict[int, list[str]]:
        """Of objects that nothing tells apart, each has its place among them, which holds while they are as many."""
        marks = {id(each): _marks(each) for each in self._all}
        alike: dict[tuple[object, ...], list[int]] = {}
        for each in self._all:
            alike.setdefault((type(each), *marks[id(each)]), []).append(id(each))
        for group in (each for each in alike.values() if len(each) > 1):
            for number, key in enumerate(group, 1):
                marks[key].append(f"{marks[key][-2]}, {number} of {len(group)}")
        return marks

    @cached_property
    def _by_mark(self) -> dict[tuple[str, str], Static]:
        marked = [((class_name(type(each)), mark), each) for each in self._all for mark in self._marks[id(each)]]
        uses = Counter(mark for mark, _ in marked)
        return {mark: each for mark, each in marked if uses[mark] == 1}


def _check_holds_no_simulation(static: Static) -> None:
    """A Static is saved by its name alone, so a Pymunk space in one would be loaded without the bodies that it had."""
    queue: list[object] = [static] if "pymunk" in sys.modules and not is_stock(type(static)) else []
    seen = {id(static)}
    for value in queue:
        if is_pymunk_state(value):
            raise pymunk_refusal(f"the Static {type(static).__name__}")
        if not (isinstance(value, type | ModuleType) or callable(value) or is_stock(type(value))):
            inside = [each for each in gc.get_referents(value) if id(each) not in seen]
            seen.update(map(id, inside))
            queue += inside


def _marks(static: Static) -> list[str]:
    """The surest first: the constants of its class's module that hold it, a hash of its values, and its first text."""
    module = getattr(sys.modules.get(type(static).__module__), "__dict__", {})
    constants = [f"constant {name}" for name, value in module.items() if value is static and name.isupper()]
    layout = layout_by_value(type(static))
    values = layout.attributes(layout.contents(static)) if layout and not layout.builtin else {}
    hashes = {}
    for name, value in () if is_stock(type(static)) else values.items():
        with suppress(UnsupportedValue):
            hashes[name] = getattr(value, "__qualname__", None) or checksum_of(value)
    text = next((value for value in values.values() if type(value) is str and value), "")
    return [*constants, f"values {checksum_of(hashes)}", f"called {text[:80]}"]
