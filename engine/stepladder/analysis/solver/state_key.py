"""The parts of a search state's key, besides the hero's motion: flags, crates and phase.

Flags are lasting progress, such as a key collected or a door opened. The phase is the position and direction of the
nearby moving platforms and hazards. Either makes a second visit to a place a different state.
"""

import dataclasses
import enum
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial

from stepladder.components.collision import Collider, Pushable, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Exit, Hazard, Pickup
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health
from stepladder.runtime.goal import Goal

Flag = tuple[Hashable, Hashable]
Reader = Callable[[World], Hashable]

MAX_DISTINCT_VALUES = 8  # a field that takes more values than this is a counter or a timer, not a flag
MAX_KEY_PICKUPS = 3  # a kind of pickup with no more than this many may be a key
BUILTIN_FLAGS: Mapping[type, tuple[str, ...]] = {
    Exit: ("locked",),
    Waypoints: ("moving",),
    Platformer: ("air_jumps", "dashes", "wall_jump_height"),
}
_NEARBY_RADIUS = 5.0  # tiles
_COLLECTIONS = (list, tuple, set, frozenset, dict)
_DISCRETE = (int, str, enum.Enum, list, set, frozenset, dict, type(None))


class FlagReader:
    """Reads the flags: `Goal.state` if there is one, or else any fields that look like keys, doors and switches."""

    def __init__(self, world: World, goal: Goal, hero: int) -> None:
        self._state = goal.state
        self._readers = {} if goal.state else dict(_candidate_flags(world, hero))
        self._seen_values = {name: {read(world)} for name, read in self._readers.items()}
        self._initial = {name: read(world) for name, read in self._readers.items()}

    def drop_changed(self, world: World) -> None:
        """Stop tracking the flags that changed in `world`, which was run with no input, so they aren't progress."""
        self._readers = {name: read for name, read in self._readers.items() if read(world) == self._initial[name]}

    def read(self, world: World) -> tuple[Flag, ...]:
        """Return (name, value) for each of the Goal's flags, or for each guessed flag that has changed."""
        flags: list[Flag] = []
        if self._state is not None:
            flags += stated_flags(self._state(world))
        for name, read in list(self._readers.items()):
            if (value := read(world)) != self._initial[name]:
                flags.append((name, value))
                self._seen_values[name].add(value)
                if len(self._seen_values[name]) > MAX_DISTINCT_VALUES:
                    del self._readers[name]
        return tuple(flags)


def stated_flags(state: object) -> list[Flag]:
    """Convert the result of `Goal.state` to flags."""
    items = state.items() if isinstance(state, Mapping) else [("state", state)]
    return [(name, hashable(value)) for name, value in items]


def crate_cells(world: World, tile_size: float) -> tuple[Hashable, ...]:
    """Return the cell of each Pushable."""
    return tuple([(at.x // tile_size, at.y // tile_size) for _, (at, _) in world.query(Position, Pushable)])


def phase_near(world: World, x: float, y: float, tile_size: float) -> tuple[Hashable, ...]:
    """Return the cell and direction of each moving platform and hazard that is near a point, or passes near it."""
    phase: list[Hashable] = []
    near = _NEARBY_RADIUS * tile_size
    for kind in (Solid, Hazard, Damage):
        for entity, (at, size, velocity, _) in world.query(Position, Collider, Velocity, kind):
            range_x, range_y = near + size.width / 2, near + size.height / 2
            path = world.find(entity, Waypoints)
            places = [(at.x, at.y), *(path.points if path and path.moving and kind is Solid else ())]
            if any(abs(place_x - x) < range_x and abs(place_y - y) < range_y for place_x, place_y in places):
                phase.append((entity, at.x // tile_size, at.y // tile_size, velocity.x > 0, velocity.y > 0))
    return tuple(phase)


def _candidate_flags(world: World, hero: int) -> Iterator[tuple[object, Reader]]:
    """Yield a name and a reader function for each piece of state that might be a flag."""
    yield "terrain", lambda world: world.resource(Terrain).grid.state_digest()
    yield "solids", lambda world: len(world.query(Solid))
    for kind, count in Counter(pickup.kind for _, (pickup,) in world.query(Pickup)).items():
        if kind and count <= MAX_KEY_PICKUPS:
            yield ("pickups", kind), partial(_pickups_left, kind)
    for entity, (health,) in world.query(Health):
        if entity != hero and health.maximum > 1:  # wearing a boss down is progress
            yield (entity, Health, "lost"), partial(_read_field, entity, Health, "lost")
    for entity in world.entities():
        for component in () if entity != hero and world.has(entity, Hazard) else world.components(entity):
            for name in BUILTIN_FLAGS.get(type(component)) or discrete_fields(component):
                yield (entity, type(component), name), partial(_read_field, entity, type(component), name)
    for resource in world.resources():
        for name in discrete_fields(resource):
            yield (0, type(resource), name), partial(_read_field, 0, type(resource), name)


def discrete_fields(item: object) -> list[str]:
    """The fields of one of the game's own components or resources that could be flags."""
    if type(item).__module__.startswith("stepladder.") or isinstance(item, Static):
        return []
    fields = dataclasses.fields(item) if dataclasses.is_dataclass(item) else ()
    return [f.name for f in fields if isinstance(getattr(item, f.name), _DISCRETE) and f.type not in (float, "float")]


def _pickups_left(kind: str, world: World) -> int:
    return len([entity for entity, (pickup,) in world.query(Pickup) if pickup.kind == kind])


def _read_field(entity: int, kind: type, name: str, world: World) -> Hashable:
    holder = world.find(entity, kind) if entity else world.find_resource(kind)
    return "gone" if holder is None else hashable(getattr(holder, name))


def hashable(value: object) -> Hashable:
    if value is None or isinstance(value, int | float | str):
        return value
    return () if isinstance(value, _COLLECTIONS) and not value else checksum_of(value)
