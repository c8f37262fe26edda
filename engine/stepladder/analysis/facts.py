"""Reads a world's facts: the lasting things, such as a key taken or a switch thrown, that tell two visits apart."""

import dataclasses
import enum
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from stepladder.components.platformer import Platformer
from stepladder.components.rules import Exit, Pickup
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.core.registry import is_stock
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.runtime.goal import Goal
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of
from stepladder.runtime.search_guide import SearchGuide

MAX_DISTINCT_VALUES = 8  # a field that takes more values than this is a counter or a timer, not a flag
MAX_KEY_PICKUPS = 3  # a kind of pickup with no more than this many may be a key

_STOCK_FIELDS = {Exit: ("locked",), Waypoints: ("moving",), Platformer: ("air_jumps", "dashes", "wall_jump_height")}
_KNOWN_ROLES = {"health", "collectible", "grid_mover"}  # what these mean is known, so their fields are not guessed at
_COLLECTIONS = (list, tuple, set, frozenset, dict)
_DISCRETE = (int, str, enum.Enum, list, set, frozenset, dict, type(None))


class FactName(NamedTuple):
    """`level` is None for what travels with the hero. `subject` is an entity, a cell or a name."""

    level: str | None
    kind: str
    subject: Hashable = None
    field: str = ""

    @property
    def label(self) -> str:
        """What a report calls it."""
        return self.field if self.kind == "field" else str(self.subject)


Name: TypeAlias = tuple[str | None, str, Hashable, str]  # a FactName as a plain tuple, which is quicker to make
Fact: TypeAlias = tuple[Name, Hashable]


class FactReader:
    """Reads one level's terrain, and the fields that look like keys, doors and switches, apart from those `ignored`.

    They are the resources', the hero's and those of the `entities`. Without `guess`, only the engine's own are read.
    """

    def __init__(self, world: World, level: str, *, guess: bool = True) -> None:
        self.entities: Sequence[int] = ()
        self.ignored: set[Name] = set()
        self._level, self._guess = level, guess
        self._registry = app_of(world).components
        self._health = self._registry.with_role("health")
        self._fields = {kind: _titled(kind, names) for kind, names in _STOCK_FIELDS.items()}

    def read(self, world: World) -> Iterator[Fact]:
        level, hero, held = self._level, hero_of(world), world.store.entities
        yield (level, "terrain", None, ""), world.resource(Terrain).grid.state_digest()
        for owner, subject, items in (
            (None, "resource", world.resources()),
            (None, "hero", held[hero].values() if hero else ()),
            *((level, each, held[each].values()) for each in self.entities if each != hero and each in held),
        ):
            for item in items:
                for field, title in self.fields_of(item):
                    if (name := (owner, "field", subject, title)) not in self.ignored:
                        yield name, hashable(getattr(item, field)) if field else True

    def health(self, world: World, targets: Iterable[int]) -> Iterator[Fact]:
        """The hit points of those that take more than one hit: wearing a boss down is progress."""
        for entity in targets:
            for kind in self._health:
                if (health := world.find(entity, kind)) is not None and health.maximum > 1:
                    yield (self._level, "field", entity, f"{kind.__name__}.current"), health.current

    def fields_of(self, item: object) -> tuple[tuple[str, str], ...]:
        """Each field to read of a component or a resource, with its title. The first, "", is its being there at all."""
        kind = type(item)
        if kind not in self._fields:
            guessed = self._guess and not (is_stock(kind) or _KNOWN_ROLES & self._registry.roles_of([kind]))
            self._fields[kind] = _titled(kind, _discrete_fields(item)) if guessed else ()
        return self._fields[kind]


def changes(initial: Mapping[Name, Hashable], now: Mapping[Name, Hashable]) -> list[Fact]:
    """The facts that are new or different, and then those that are "gone"."""
    changed = [(name, value) for name, value in now.items() if name not in initial or initial[name] != value]
    return changed + [(name, "gone") for name in initial if name not in now]


def pickup_kinds(world: World) -> dict[int, str]:
    """Each collectible entity's kind: a Pickup's own, or else the name of its component's class."""
    rows = app_of(world).components.query(world, "collectible")
    return {entity: each.kind if isinstance(each, Pickup) else type(each).__name__ for entity, each in rows}


def is_locked(level_exit: object) -> bool:
    """Whether a component with the role "exit" is shut."""
    return bool(getattr(level_exit, "locked", False))


def stated_facts(world: World, goal: Goal) -> list[Fact]:
    """The facts in the Goal's `state`."""
    state = goal.state(world) if goal.state else {}
    items = state.items() if isinstance(state, Mapping) else [("state", state)]
    return [((None, "stated", str(name), ""), hashable(value)) for name, value in items]


def guided_facts(world: World, guides: Iterable[SearchGuide], max_count: int) -> Iterator[Fact]:
    """The facts that the plugins hold. Counts stop at `max_count`."""
    for guide in guides:
        title = type(guide).__name__
        yield from (((None, "guided", name, title), hashable(value)) for name, value in guide.facts(world).items())
        yield from (((None, "count", name, title), min(n, max_count)) for name, n in guide.counts(world).items())


def hashable(value: object) -> Hashable:
    if value is None or isinstance(value, int | float | str):
        return value
    return () if isinstance(value, _COLLECTIONS) and not value else checksum_of(value)


def _titled(kind: type, fields: Iterable[str]) -> tuple[tuple[str, str], ...]:
    return ("", kind.__name__), *((name, f"{kind.__name__}.{name}") for name in fields)


def _discrete_fields(item: object) -> list[str]:
    fields = dataclasses.fields(item) if dataclasses.is_dataclass(item) and not isinstance(item, Static) else ()
    return [f.name for f in fields if isinstance(getattr(item, f.name), _DISCRETE) and f.type not in (float, "float")]
