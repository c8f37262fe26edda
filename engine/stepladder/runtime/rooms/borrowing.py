"""Lends a room the doors, crates, lifts, ladders and hazards that lie just beyond its edges.

An entity belongs for good to the room that placed it. While another room is played, a copy of it is simulated there,
under the same number, and what became of the copy is kept as an EntityRecord until its own room is entered again.

A copy is an ordinary entity, so queries find it. `Terrain.get` and `TileMap` know only the room itself.
`App.add_component` says what is borrowed, and which of its components come along.
"""

import dataclasses
import enum
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from stepladder.components.animation import Animation
from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Controls, Ladder
from stepladder.components.motion import Position, Velocity
from stepladder.components.rooms import EditorId, ResetOnReturn
from stepladder.components.rules import Hazard, Player
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Tween
from stepladder.components.waypoints import Waypoints
from stepladder.content.model.level import Level, ObjectRef, Value
from stepladder.core.build_parity import with_floats
from stepladder.core.registry import ComponentRegistry
from stepladder.core.requirements import needs_of
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.level_bounds import LAYER
from stepladder.runtime.plugin import app_of
from stepladder.runtime.rooms.layout import Area
from stepladder.runtime.rooms.lifts import drivers_among, stated_path, time_in
from stepladder.runtime.rooms.travellers import attached_to_heroes
from stepladder.systems.physics.shapes import is_upright_box, span_of

Home: TypeAlias = tuple[str, int]
"""An entity's name in all rooms: the key of its own room, and its id there."""

_CONTACTS = ("floor_entity", "ceiling_entity", "wall_entity")


@dataclass(frozen=True, slots=True)
class EntityRecord:
    """An entity outside any world: its components, in its own room's pixels, and what its Body touches.

    One that was despawned has no components. They are never changed: a world gets copies. `time` is when it was
    recorded, by `time_in`.
    """

    components: tuple[Any, ...] = ()
    contacts: tuple[Home | None, ...] = ()
    resets: bool = False
    time: float = 0.0

    def find(self, kind: type) -> Any:
        for each in self.components:
            if type(each) is kind:
                return each
        return None

    @property
    def moves(self) -> bool:
        return bool(self.find(Velocity) or self.find(Tween) or drivers_among(self.components))

    def reach(self) -> Area:
        """The box round everywhere that its path takes it."""
        at, size = self.find(Position), self.find(Collider)
        xs, ys = zip((at.x, at.y), *stated_path(self.components, at), strict=True)
        wide, high = (size.width / 2, size.height / 2) if size else (0.0, 0.0)
        if size and not is_upright_box(size):
            wide, high = max(wide, span_of(size) / 2), max(high, span_of(size) / 2)
        return Area(min(xs) - wide, min(ys) - high, max(xs) + wide, max(ys) + high)


@dataclass(frozen=True, slots=True)
class Loan:
    """A borrowed entity: its `home`, where that room's bottom left is, and the components that were not lent."""

    home: Home
    x: float
    y: float
    withheld: tuple[Any, ...]
    resets: bool
    as_lent: str


@dataclass(slots=True)
class Loans:
    """Resource: the borrowed entities, by their ids in this world."""

    __checksum__ = False

    by_entity: dict[int, Loan]


def loans_in(world: World) -> Mapping[int, Loan]:
    loans = world.find_resource(Loans)
    return loans.by_entity if loans else {}


def can_be_lent(kinds: Collection[type], registry: ComponentRegistry) -> bool:
    """Whether an entity with these components can stop, carry or hurt a hero from across an edge."""
    harmful = any(map(kinds.__contains__, registry.with_role("harmful")))
    linked = any(map(kinds.__contains__, registry.with_role("linked")))
    in_the_way = Solid in kinds or Ladder in kinds or linked or (harmful and Velocity not in kinds)
    is_weapon = harmful and Attached in kinds and Hazard not in kinds  # it stays with whoever holds it
    return in_the_way and Player not in kinds and Controls not in kinds and not is_weapon


def ties_of(components: Iterable[Any]) -> list[int]:
    """The entities that these name by `__ties__`, as a joint does the post that it hangs from."""
    return [entity for each in components if hasattr(each, "__ties__") for entity in each.__ties__()]


def own_records(world: World, room: str) -> dict[Home, EntityRecord]:
    """Record each of a room's own entities that can be lent. The world must not be run afterwards."""
    records, not_own, registry = {}, {*loans_in(world), *attached_to_heroes(world)}, app_of(world).components
    heroes = {*heroes_of(world)}
    lent = {
        entity
        for entity, (collider,) in world.query(Collider)
        if collider.layer != LAYER and can_be_lent([*map(type, world.components(entity))], registry)
    }
    rows = registry.query(world, "linked")
    tied = (each for each in ties_of(component for _, component in rows) if world.has(each, Position))
    linked = {*(entity for entity, _ in rows), *tied} - heroes
    linked |= {entity for entity, (attached,) in world.query(Attached) if attached.parent in linked}
    for entity in sorted((lent | linked) - not_own - heroes):
        resets, contacts = world.has(entity, ResetOnReturn), contacts_of(world, room, entity)
        records[room, entity] = EntityRecord(world.components(entity), contacts, resets, time_in(world))
    return records


def changed_loans(world: World, room: str) -> dict[Home, EntityRecord]:
    """Record each borrowed entity that has moved, changed, been despawned or been taken along by a hero."""
    records, taken = {}, attached_to_heroes(world)
    for entity, loan in loans_in(world).items():
        if entity in taken or not world.exists(entity):
            records[loan.home] = EntityRecord(resets=loan.resets)
        elif _summary(world.components(entity)) != loan.as_lent:
            held = {type(each): each for each in (*loan.withheld, *moved(world.components(entity), -loan.x, -loan.y))}
            contacts = contacts_of(world, room, entity)
            records[loan.home] = EntityRecord(tuple(held.values()), contacts, loan.resets, time_in(world))
    return records


def borrow(
    world: World, home: Home, record: EntityRecord, level: Level, x: float, y: float, *, unique: bool, with_parent: bool
) -> None:
    """Spawn a copy of an entity of `level`, whose bottom left is at `x`, `y`. A `unique` number is kept."""
    withheld = _withheld(record, level, app_of(world).components) | (set() if with_parent else {Attached})
    lent = moved([each for each in record.components if type(each) not in withheld], x, y)
    kept = tuple(copy_state(each) for each in record.components if type(each) in withheld)
    loans = world.find_resource(Loans) or world.set_resource(Loans({}))
    entity = world.spawn_as(home[1], *lent) if unique and not world.exists(home[1]) else world.spawn(*lent)
    loans.by_entity[entity] = Loan(home, x, y, kept, record.resets, _summary(lent))


def take_back(world: World, entity: int, record: EntityRecord) -> None:
    """Make one of a world's own entities what it became in another room."""
    if not record.components:
        world.despawn(entity)
    elif world.exists(entity):
        world.remove(entity, *map(type, world.components(entity)))
        world.add(entity, *copy_state(record.components))


def contacts_of(world: World, room: str, entity: int) -> tuple[Home | None, ...]:
    """What an entity's Body touches, by names that hold in every room."""
    body, loans = world.find(entity, Body), loans_in(world)
    touched: list[int] = [getattr(body, name) for name in _CONTACTS] if body else []
    return tuple(loans[other].home if other in loans else (room, other) if other else None for other in touched)


def set_contacts(world: World, room: str, entity: int, contacts: tuple[Home | None, ...]) -> None:
    """The reverse of `contacts_of`. What is not in this world counts as terrain."""
    if body := world.find(entity, Body):
        borrowed = {loan.home: other for other, loan in loans_in(world).items()}
        for name, home in zip(_CONTACTS, contacts, strict=False):
            setattr(body, name, 0 if home is None else home[1] if home[0] == room else borrowed.get(home, 0))


def moved(components: Iterable[object], x: float, y: float) -> list[Any]:
    """Return copies of components, with the places that they hold moved by `x`, `y`: see `__shift__` in the manual."""
    copies: list[Any] = copy_state(list(components))
    for each in copies:
        if isinstance(each, Position):
            each.x, each.previous_x, each.y, each.previous_y = (
                each.x + x,
                each.previous_x + x,
                each.y + y,
                each.previous_y + y,
            )
        elif isinstance(each, Waypoints):
            each.points = tuple((point[0] + x, point[1] + y) for point in each.points)
        elif isinstance(each, Tween):
            shifts = {"Position.x": x, "Position.y": y}
            for own in (tween for tween in _all_of(each) if not tween.target):
                own.to, own.start = _shifted(own.to, shifts), own.start and _shifted(own.start, shifts)
        elif hasattr(each, "__shift__"):
            each.__shift__(x, y)
    return copies


def _all_of(tween: Tween | None) -> tuple[Tween, ...]:
    return (*tween.others, tween) if tween else ()


def _shifted(values: Mapping[str, Any], shifts: Mapping[str, float]) -> dict[str, Any]:
    return {path: value + shifts[path] if path in shifts else value for path, value in values.items()}


def _withheld(record: EntityRecord, level: Level, registry: ComponentRegistry) -> set[type]:
    """The classes of the components that may hold a place or an entity of their own room, and so mean nothing here.

    A component says which it is by the role "portable" or "local". For one with neither, its values decide.
    """
    editor_id, tween = record.find(EditorId), record.find(Tween)
    known = (*registry.with_role("portable"), EditorId)
    own = [each for each in record.components if type(each) not in known and not hasattr(each, "__shift__")]
    objects = (item for item in level.objects() if editor_id and item.id == editor_id.id)
    refers = bool(own) and any(_has_reference(list(item.properties.values())) for item in objects)
    portable: tuple[type, ...] = (bool, str, enum.Enum, type(None))
    if not refers:
        portable += (int, float) if record.find(Body) else (int,)
    withheld = {type(each) for each in own if not all(isinstance(value, portable) for value in _values(each))}
    withheld |= {kind for kind in registry.with_role("local") if record.find(kind) is not None}
    withheld |= {type(each) for each in record.components if getattr(each, "__local__", False)}
    if withheld and not (record.find(Body) or record.find(Waypoints)):
        withheld.add(Velocity)  # what steers it has stayed behind, so it waits
    if any(each.target for each in _all_of(tween)):
        withheld.add(Tween)
    while needing := {
        type(each) for each in record.components if type(each) not in withheld and withheld & set(needs_of(type(each)))
    }:
        withheld |= needing
    return withheld


def _values(component: Any) -> Iterator[object]:
    if dataclasses.is_dataclass(component):
        yield from (getattr(component, field.name) for field in dataclasses.fields(component))
    else:
        yield component


def _has_reference(value: Value) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return isinstance(value, ObjectRef) or any(map(_has_reference, inner))


def _summary(components: Iterable[object]) -> str:
    """Text that changes when an entity does, apart from its animation."""
    return repr(sorted(repr(with_floats(each)) for each in components if not isinstance(each, Sprite | Animation)))
