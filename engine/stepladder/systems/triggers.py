"""Triggers: which colliders touched which, at any moment of the tick."""

from collections.abc import Sequence
from typing import Any, TypeAlias, final

from stepladder.components.collision import TERRAIN, Body, Collider, Trigger
from stepladder.components.contact_events import Touching, TriggerEntered, TriggerExited, TriggerStayed
from stepladder.components.motion import Position
from stepladder.core.build_parity import ordinary_class
from stepladder.core.schedule import System
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.physics.box_cast import time_of_impact
from stepladder.systems.physics.boxes import INFINITY, SKIN, Box, time_of_entry
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.spatial_hash import SpatialHash

# A query row that starts with a Position and a Collider. mypyc would copy a tuple of a known length each time that
# it is stored, and thousands of those a tick keep the garbage collector busy.
_Row: TypeAlias = tuple[Any, ...]
_Touch: TypeAlias = tuple[float, int, int, bool]  # when, the trigger, the other, and whether they still overlap


@ordinary_class
class TriggerSystem(System):
    """Sends TriggerEntered, TriggerStayed and TriggerExited. Whole paths are checked, so fast things count too."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        world = tick.world
        touches: list[_Touch] = []
        for mask, triggers in _triggers_by_mask(world).items():
            add_touches(triggers, _colliders_on(world, mask), touches)
            if mask is not None and TERRAIN in mask:
                _add_terrain_touches(world, triggers, touches)
        _report(world, touches)


def add_touches(triggers: list[Any], others: list[Any], touches: list[_Touch]) -> None:
    """Add each touch on this tick between two lists of query rows that start with a Position and a Collider."""
    if len(triggers) <= len(others):
        _find_touches(triggers, others, True, touches)
    else:
        _find_touches(others, triggers, False, touches)


def _add_terrain_touches(world: World, triggers: list[_Row], touches: list[_Touch]) -> None:
    """All the solid tiles count as one thing, entity 0."""
    grid = grid_of(world)
    for row in triggers:
        box = _SweptBox(row[0], row[1][0], row[1][1])
        position = box.position
        x, y = position.previous_x, position.previous_y
        reach = 2.0 * SKIN if world.has(box.entity, Body) else 0.0  # a body stops at a wall, and never overlaps it
        wide, high = box.collider.width * 0.5 + reach, box.collider.height * 0.5 + reach
        first, still = INFINITY, False
        for block in tiles_near(grid, box.left - 1.0, box.bottom - 1.0, box.right + 1.0, box.top + 1.0).blocks:
            if not block.one_way:
                first = min(first, time_of_impact(block, x, y, position.x - x, position.y - y, wide, high))
                still = still or time_of_impact(block, position.x, position.y, 0.0, 0.0, wide, high) == 0.0
        if first != INFINITY:
            touches.append((first, box.entity, 0, still))


@final
class _SweptBox(Box):
    """The box around all of a collider's movement on this tick."""

    def __init__(self, entity: int, position: Position, collider: Collider) -> None:
        wide, high = _reach_x(position, collider), _reach_y(position, collider)
        if not (collider.width >= 0.0 and collider.height >= 0.0 and wide + high < INFINITY):
            validate(entity, collider)
        x, y = (position.x + position.previous_x) * 0.5, (position.y + position.previous_y) * 0.5
        super().__init__(x - wide, y - high, x + wide, y + high, entity)
        self.position = position
        self.collider = collider


def _reach_x(position: Position, collider: Collider) -> float:
    return (collider.width + abs(position.x - position.previous_x)) * 0.5


def _reach_y(position: Position, collider: Collider) -> float:
    return (collider.height + abs(position.y - position.previous_y)) * 0.5


def _triggers_by_mask(world: World) -> dict[tuple[str, ...] | None, list[_Row]]:
    groups: dict[tuple[str, ...] | None, list[_Row]] = {}
    group: list[_Row] = []
    last: Sequence[str] | None = None
    rows: list[Any] = world.query(Position, Collider, Trigger)
    row: _Row
    for row in rows:
        parts: _Row = row[1]
        trigger: Trigger = parts[2]
        mask = trigger.mask
        if not group or (mask is not last and mask != last):
            if type(mask) is not list and type(mask) is not tuple and mask is not None:
                validate(row[0], trigger)
            group, last = groups.setdefault(None if mask is None else tuple(mask), []), mask
        group.append(row)
    return groups


def _colliders_on(world: World, layers: tuple[str, ...] | None) -> list[_Row]:
    rows: list[Any] = world.query(Position, Collider)
    if layers is None:
        return rows
    chosen: list[_Row] = []
    last, wanted = "", "" in layers
    row: _Row
    for row in rows:
        parts: _Row = row[1]
        collider: Collider = parts[1]
        if collider.layer is not last:
            last, wanted = collider.layer, collider.layer in layers
        if wanted:
            chosen.append(row)
    return chosen


def _find_touches(few: list[_Row], many: list[_Row], few_are_triggers: bool, touches: list[_Touch]) -> None:
    """The shorter list goes into a spatial hash, which is queried with each row of the longer."""
    if not few:
        return
    index = SpatialHash([_SweptBox(row[0], row[1][0], row[1][1]) for row in few])
    for row in many:
        parts: _Row = row[1]
        entity: int = row[0]
        position: Position = parts[0]
        collider: Collider = parts[1]
        wide, high = _reach_x(position, collider), _reach_y(position, collider)
        if not (collider.width >= 0.0 and collider.height >= 0.0 and wide + high < INFINITY):
            validate(entity, collider)
        x, y = (position.x + position.previous_x) * 0.5, (position.y + position.previous_y) * 0.5
        for found in index.query(x - wide, y - high, x + wide, y + high):
            if found.entity == entity:
                continue
            reach_x = (collider.width + found.collider.width) * 0.5 - SKIN
            reach_y = (collider.height + found.collider.height) * 0.5 - SKIN
            from_x, to_x = position.previous_x - found.position.previous_x, position.x - found.position.x
            from_y, to_y = position.previous_y - found.position.previous_y, position.y - found.position.y
            when = time_of_entry(from_x, from_y, to_x - from_x, to_y - from_y, reach_x, reach_y)
            if when != INFINITY:
                still = abs(to_x) < reach_x and abs(to_y) < reach_y
                touches.append(
                    (when, found.entity, entity, still) if few_are_triggers else (when, entity, found.entity, still)
                )


def _report(world: World, touches: list[_Touch]) -> None:
    touching = world.find_resource(Touching)
    if not touches and (touching is None or not touching.pairs):
        return
    if touching is None:
        touching = world.set_resource(Touching())
    before = set(touching.pairs)
    ended = before.copy()
    now: list[tuple[int, int]] = []
    touches.sort()
    for _, trigger, other, still in touches:
        pair = (trigger, other)
        if pair not in before:
            world.emit(TriggerEntered(trigger, other))
        elif still:
            world.emit(TriggerStayed(trigger, other))
        if still:
            now.append(pair)
            ended.discard(pair)
        else:
            ended.add(pair)
    for trigger, other in sorted(ended):
        world.emit(TriggerExited(trigger, other))
    touching.pairs = now
