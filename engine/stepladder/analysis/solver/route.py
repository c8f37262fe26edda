"""Reads the solver's route: waypoints from the Goal, or from the level's objects named "route".

A waypoint counts as reached within about a tile; one on a small Trigger, such as a key, must be touched. Waypoints only
guide: any run that reaches the goal is a solution. These objects make no entities.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from stepladder.analysis.solver.nav_grid import Box, box_of
from stepladder.components.collision import Collider, Trigger
from stepladder.components.motion import Position
from stepladder.content.building.tilemap import TileMap
from stepladder.content.model.level import LevelObject, ObjectRef
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.world import World
from stepladder.runtime.goal import Goal
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of

_ROUTE_NAME = re.compile(r"route[\s_-]*(\d{0,6})", re.IGNORECASE)
_ARRIVAL_RADIUS = 0.9  # in tiles


@dataclass(frozen=True, slots=True)
class Stop:
    """A route waypoint, passed when `entity` (0 is the hero) touches `box` and the state `until`, if any, is true."""

    box: Box
    entity: int = 0
    until: str = ""


def route_of(world: World, goal: Goal) -> list[Stop]:
    """Return the Goal's waypoints as stops or, if it has none, the route drawn in the level."""
    if goal.waypoints is None:
        return list(_stops_in_level(world))
    stops = []
    for point in goal.waypoints(world) if callable(goal.waypoints) else goal.waypoints:
        match (point.x, point.y) if isinstance(point, Position) else point:
            case (int() | float() as x, int() | float() as y):
                stops.append(Stop(_arrival_box(world, x, y)))
            case _:
                raise StepladderError(f"a waypoint is (x, y) in pixels, not {point!r}")
    return stops


def _stops_in_level(world: World) -> Iterator[Stop]:
    found = []
    for item in world.resource(TileMap).level.objects():
        if match := _ROUTE_NAME.fullmatch(item.name.strip()) or _ROUTE_NAME.fullmatch(item.class_name):
            order = item.properties.get("order", int(match[1] or 0))
            found.append((order if isinstance(order, int | float) else 0, item))
    for _, item in sorted(found, key=lambda pair: pair[0]):
        shape, who = item.shape, _named_entity(world, item)
        if shape.points or not (shape.width and shape.height):
            points = shape.points or ((shape.x, shape.y),)
            boxes = [(x, y, x, y) if who else _arrival_box(world, x, y) for x, y in points]
        else:
            boxes = [shape.bounds()]
        yield from (Stop(box, who) for box in boxes[:-1])
        yield Stop(boxes[-1], who, str(item.properties.get("until") or ""))


def _named_entity(world: World, item: LevelObject) -> int:
    """Return the entity that a route object's "who" property names, or 0 for the hero."""
    tiles, who = world.resource(TileMap), item.properties.get("who")
    if isinstance(who, ObjectRef):
        who = next((other.name for other in tiles.level.objects() if other.id == who.id), "")
        if not who:
            raise ContentError(tiles.level.file, item.place, '"who" must refer to an object that has a name')
    return tiles.entity(str(who)) if who else 0


def _arrival_box(world: World, x: float, y: float) -> Box:
    """Return a waypoint's box: the collider of a small trigger there, such as a key, or else a square around it."""
    tile_size, registry = world.resource(TileMap).level.tile_height, app_of(world).components
    for entity, (position, collider, _) in world.query(Position, Collider, Trigger):
        left, bottom, right, top = box_of(position, collider, tile_size / 2)
        small = max(collider.width, collider.height) <= 2 * tile_size
        if small and left <= x <= right and bottom <= y <= top and not registry.hurts(world, entity, hero_of(world)):
            return box_of(position, collider, -min(1.0, collider.width / 2, collider.height / 2))
    return (
        x - _ARRIVAL_RADIUS * tile_size,
        y - _ARRIVAL_RADIUS * tile_size,
        x + _ARRIVAL_RADIUS * tile_size,
        y + _ARRIVAL_RADIUS * tile_size,
    )
