"""Reads a world's facts: the lasting things, such as a key taken or a switch thrown, that tell two visits apart."""

import dataclasses
import enum
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from stepladder.components.platformer import Platformer
from stepladder.components.rules import Exit, Lives, Pickup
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
_ABSENT = object()
_PLAIN = (int, float, str)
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


class Vitality(NamedTuple):
    """What a hero has left to lose. It is no fact: a second visit to a place is worth making only with more of it."""

    health: float = 0
    lives: int = 0

    def covers(self, other: "Vitality") -> bool:
        return self.health >= other.health and self.lives >= other.lives


def vitality_of(world: World, hero: int) -> Vitality:
    parts = (world.find(hero, kind) for kind in app_of(world).components.with_role("health"))
    lives = world.find(hero, Lives)
    return Vitality(sum(each.current for each in parts if each is not None), lives.left if lives else 0)


class FactReader:
    """Reads one level's terrain, and the fields that look like keys, doors and switches.

    They are the resources', the hero's and those of the `entities`. Without `guess`, only the engine's own are read.
    """

    def __init__(self, world: World, level: str, *, guess: bool = True) -> None:
        self.entities: Sequence[int] = ()
        self.ignored: set[Name] = set()
        self._level, self._guess = level, guess
        self._registry = app_of(world).components
        self._health = self._registry.with_role("health")
        self._fields = {kind: _titled(kind, names) for kind, names in _STOCK_FIELDS.items()}
        self._plans: dict[tuple[object, ...], list[tuple[Name, type, str]]] = {}  # by a subject and its classes

    def read(self, world: World, targets: Iterable[int]) -> dict[Name, Hashable]:
        """The facts now, with the health of those `targets` that take several hits: wearing a boss down is progress."""
        level, hero, held = self._level, hero_of(world), world.store.entities
        facts: dict[Name, Hashable] = {(level, "terrain", None, ""): world.resource(Terrain).grid.state_digest()}
        self._add_fields(facts, None, "resource", {type(each): each for each in world.resources()})
        self._add_fields(facts, None, "hero", held.get(hero, {}))
        for entity in self.entities:
            if entity != hero and entity in held:
                self._add_fields(facts, level, entity, held[entity])
        for entity in targets:
            for kind in self._health:
                if (health := world.find(entity, kind)) is not None and health.maximum > 1:
                    facts[level, "field", entity, f"{kind.__name__}.current"] = health.current
        return facts

    def ignore(self, name: Name) -> None:
        """Add a fact to the `ignored`. A field among them is not read again."""
        self.ignored.add(name)
        self._plans.clear()

    def fields_of(self, item: object) -> tuple[tuple[str, str], ...]:
        """Each field to read of a component or a resource, with its title. The first, "", is its being there at all."""
        kind = type(item)
        if kind not in self._fields:
            guessed = self._guess and not (is_stock(kind) or _KNOWN_ROLES & self._registry.roles_of([kind]))
            self._fields[kind] = _titled(kind, _discrete_fields(item)) if guessed else ()
        return self._fields[kind]

    def _add_fields(
        self, facts: dict[Name, Hashable], owner: str | None, subject: Hashable, items: Mapping[type, object]
    ) -> None:
        if (plan := self._plans.get(key := (subject, *items))) is None:
            plan = self._plans[key] = [
                (name, kind, field)
                for kind, item in items.items()
                for field, title in self.fields_of(item)
                if (name := (owner, "field", subject, title)) not in self.ignored
            ]
        for name, kind, field in plan:
            facts[name] = hashable(getattr(items[kind], field)) if field else True


def changes(initial: Mapping[Name, Hashable], now: Mapping[Name, Hashable]) -> list[Fact]:
    """The facts that are new or different, and then those that are "gone"."""
    if now == initial:
        return []
    changed = [(name, value) for name, value in now.items() if initial.get(name, _ABSENT) != value]
    return changed + [(name, "gone") for name in initial if name not in now]


def pickup_kinds(world: World) -> dict[int, str]:
    """Each collectible entity's kind: a Pickup's own, or else the name of its component's class."""
    return {
        entity: each.kind if kind is Pickup else kind.__name__
        for kind in app_of(world).components.with_role("collectible")
        for entity, (each,) in world.query(kind)
    }


def is_locked(level_exit: object) -> bool:
    """Whether a component with the role "exit" is shut."""
    return bool(getattr(level_exit, "locked", False))


def stated_facts(world: World, goal: Goal) -> list[Fact]:
    """The facts in the Goal's `state`."""
    if goal.state is None:
        return []
    state = goal.state(world)
    items = state.items() if isinstance(state, Mapping) else [("state", state)]
    return [((None, "stated", str(name), ""), hashable(value)) for name, value in items]


def guided_facts(world: World, guides: Iterable[SearchGuide], max_count: int) -> dict[Name, Hashable]:
    """The facts that the plugins hold. Counts stop at `max_count`."""
    facts: dict[Name, Hashable] = {}
    for guide in guides:
        for name, value in guide.facts(world).items():
            facts[None, "guided", name, type(guide).__name__] = hashable(value)
        for name, count in guide.counts(world).items():
            facts[None, "count", name, type(guide).__name__] = min(count, max_count)
    return facts


def hashable(value: object) -> Hashable:
    if value is None or isinstance(value, _PLAIN):
        return value
    return () if isinstance(value, _COLLECTIONS) and not value else checksum_of(value)


def _titled(kind: type, fields: Iterable[str]) -> tuple[tuple[str, str], ...]:
    return ("", kind.__name__), *((name, f"{kind.__name__}.{name}") for name in fields)


def _discrete_fields(item: object) -> list[str]:
    fields = dataclasses.fields(item) if dataclasses.is_dataclass(item) and not isinstance(item, Static) else ()
    return [f.name for f in fields if isinstance(getattr(item, f.name), _DISCRETE) and f.type not in (float, "float")]
