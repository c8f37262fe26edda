"""Triggers: events for the colliders that touched one, at any moment of the tick."""

from typing import Any, Final, TypeAlias

from stepladder.components.collision import TERRAIN, Body, Collider, Trigger
from stepladder.components.contact_events import Impact, Touching, TriggerEntered, TriggerExited, TriggerStayed
from stepladder.components.motion import Position
from stepladder.core.build_parity import ordinary_class
from stepladder.core.columns import has_any, sparse_columns
from stepladder.core.schedule import System
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, SKIN
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.shapes import time_to_block
from stepladder.systems.physics.touches import Colliders, Run, Touch, add_touches, all_colliders

_ByMask: TypeAlias = dict[tuple[str, ...] | None, list[Run]]
_UNSEEN: Final[object] = object()


@ordinary_class
class TriggerSystem(System):
    """Sends TriggerEntered, TriggerStayed and TriggerExited. Whole paths are checked, so fast things count too."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        world = tick.world
        touches: list[Touch] = []
        if has_any(world, Trigger):
            _add_trigger_touches(world, touches)
        _report(world, touches)


def _add_trigger_touches(world: World, touches: list[Touch]) -> None:
    triggers: Any = sparse_columns(world, Position, Collider, Trigger)
    others: Any = sparse_columns(world, Position, Collider)
    by_mask = _runs_by_mask(triggers)
    by_layer = _runs_by_layer(others, by_mask)
    for mask, runs in by_mask.items():
        alike = Colliders(triggers, runs)
        if mask is None:
            add_touches(world, alike, all_colliders(others), touches)
            continue
        noticed: list[Run] = []
        for place, layer in enumerate(mask):
            if mask.index(layer) == place:
                noticed += by_layer[layer]
        add_touches(world, alike, Colliders(others, noticed), touches)
        if TERRAIN in mask:
            _add_terrain_touches(world, alike, touches)


def _runs_by_mask(columns: Any) -> _ByMask:
    positions: list[object] = columns[1]
    triggers: list[Trigger] = columns[3]
    groups: _ByMask = {}
    runs: list[Run] = []
    start, last = 0, _UNSEEN
    for row in range(len(positions)):
        if positions[row] is not None:
            mask: Any = triggers[row].mask
            if mask is not last and mask != last:
                if type(mask) is not list and type(mask) is not tuple and mask is not None:
                    validate(columns[0][row], triggers[row])
                runs.append((start, row))
                runs, start, last = groups.setdefault(None if mask is None else tuple(mask), []), row, mask
    runs.append((start, len(positions)))
    return groups


def _runs_by_layer(columns: Any, masks: _ByMask) -> dict[str, list[Run]]:
    """Only for the layers that some mask names."""
    layers: dict[str, list[Run]] = {}
    for mask in masks:
        for layer in mask or ():
            layers[layer] = []
    if not layers:
        return layers
    positions: list[object] = columns[1]
    colliders: list[Collider] = columns[2]
    start, last, runs = 0, "", layers.get("")
    for row in range(len(positions)):
        if positions[row] is not None and colliders[row].layer != last:
            if runs is not None:
                runs.append((start, row))
            start, last = row, colliders[row].layer
            runs = layers.get(last)
    if runs is not None:
        runs.append((start, len(positions)))
    return layers


def _add_terrain_touches(world: World, triggers: Colliders, touches: list[Touch]) -> None:
    """All the solid tiles count as one thing, entity 0."""
    grid = grid_of(world)
    landed = {impact.entity for impact in world.events(Impact) if impact.other == 0}
    for box in triggers.swept_boxes(1.0):
        entity, at, collider = box.entity, box.position, box.collider
        x, y = at.previous_x, at.previous_y
        reach = 2.0 * SKIN if world.has(entity, Body) else 0.0  # a body stops at a wall, and never overlaps it
        first, still = INFINITY, False
        for block in tiles_near(grid, box.left, box.bottom, box.right, box.top).blocks:
            if not block.one_way and block.overlaps(box.left, box.bottom, box.right, box.top):
                first = min(first, time_to_block(world, entity, collider, block, x, y, at.x - x, at.y - y, reach))
                still = still or time_to_block(world, entity, collider, block, at.x, at.y, 0.0, 0.0, reach) == 0.0
        if first != INFINITY or entity in landed:
            touches.append((min(first, 1.0), entity, 0, still or entity in landed))


def _report(world: World, touches: list[Touch]) -> None:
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
