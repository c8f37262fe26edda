"""The parts of a search state's key, besides the hero's motion: flags, crates and phase.

Flags are lasting progress, such as a key collected or a door opened. The phase is the position and direction of the
nearby moving platforms and hazards. Either makes a second visit to a place a different state.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Any

from stepladder.analysis.facts import (
    MAX_DISTINCT_VALUES,
    MAX_KEY_PICKUPS,
    Fact,
    FactReader,
    Name,
    changes,
    pickup_kinds,
    stated_facts,
)
from stepladder.analysis.lifts import has_moved, path_of
from stepladder.components.collision import Collider, Pushable, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.runtime.goal import Goal
from stepladder.runtime.plugin import app_of

_NEARBY_RADIUS = 5.0  # tiles


class FlagReader:
    """Reads the flags: `Goal.state` if there is one, or else the facts that have changed and are not counters."""

    def __init__(self, world: World, goal: Goal, hero: int) -> None:
        registry = app_of(world).components
        self._goal, self._reader = goal, FactReader(world, "")
        self._reader.entities = [
            entity
            for entity in world.entities()
            if any(self._reader.fields_of(each)[1:] for each in world.components(entity))
            and not registry.hurts(world, entity, hero)
        ]
        self._targets = [entity for entity, _ in registry.query(world, "health") if entity != hero]
        kinds = Counter(pickup_kinds(world).values())
        self._keys = [kind for kind, count in kinds.items() if kind and count <= MAX_KEY_PICKUPS]
        self._initial = self._facts(world)
        self._values: defaultdict[Name, set[Hashable]] = defaultdict(set)  # other than the initial ones

    def drop_changed(self, world: World) -> None:
        """Stop tracking the flags that changed in `world`, which was run with no input, so they aren't progress."""
        for name, _ in self._changes(world):
            self._ignore(name)

    def read(self, world: World) -> tuple[Fact, ...]:
        if self._goal.state:
            return tuple(stated_facts(world, self._goal))
        flags = self._changes(world)
        for name, value in flags:
            self._values[name].add(value)
            if len(self._values[name]) >= MAX_DISTINCT_VALUES:
                self._ignore(name)
        return tuple(flags)

    def _ignore(self, name: Name) -> None:
        self._reader.ignore(name)
        self._initial.pop(name, None)

    def _changes(self, world: World) -> list[Fact]:
        return [flag for flag in changes(self._initial, self._facts(world)) if flag[0] not in self._reader.ignored]

    def _facts(self, world: World) -> dict[Name, Hashable]:
        facts = self._reader.read(world, self._targets)
        facts["", "solid", None, ""] = len(world.query(Solid))
        left = list(pickup_kinds(world).values()) if self._keys else []
        for kind in self._keys:
            facts["", "pickup", kind, ""] = left.count(kind)
        return facts


def crate_cells(world: World, tile_size: float) -> tuple[Hashable, ...]:
    """Return the cell of each Pushable."""
    return tuple([(at.x // tile_size, at.y // tile_size) for _, (at, _) in world.query(Position, Pushable)])


def phase_near(world: World, x: float, y: float, tile_size: float) -> tuple[Hashable, ...]:
    """Return the cell and direction of each moving platform and hazard that is near a point, or passes near it.

    The hero's own shots count too, since one in flight is worth waiting for.
    """
    phase: list[Hashable] = []
    near = _NEARBY_RADIUS * tile_size
    kinds: tuple[type, ...] = (Solid, *app_of(world).components.with_role("harmful"))
    for kind in kinds:
        moving = [(e, at, size, v.x, v.y) for e, (at, size, v, _) in world.query(Position, Collider, Velocity, kind)]
        placed: Any = world.query(Position, Collider, kind, without=(Velocity,))  # by a Tween or a system
        moving += [
            (e, at, size, at.x - at.previous_x, at.y - at.previous_y) for e, (at, size, _) in placed if has_moved(at)
        ]
        for entity, at, size, dx, dy in moving:
            range_x, range_y = near + size.width / 2, near + size.height / 2
            path = world.find(entity, Waypoints)
            is_driven = kind is Solid and (path.moving if path else has_moved(at))
            places = [(at.x, at.y), *((path.points if path else path_of(world, entity)) if is_driven else ())]
            if any(abs(place_x - x) < range_x and abs(place_y - y) < range_y for place_x, place_y in places):
                phase.append((entity, at.x // tile_size, at.y // tile_size, dx > 0, dy > 0))
    return tuple(phase)
