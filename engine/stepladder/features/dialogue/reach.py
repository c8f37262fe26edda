"""Which heroes can talk to which Talkers."""

from math import inf, sqrt
from typing import NamedTuple

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Controls
from stepladder.components.motion import Position
from stepladder.core.world import World
from stepladder.features.dialogue.components import Talker
from stepladder.runtime.spatial_queries import hits_solid, raycast
from stepladder.systems.physics.boxes import time_of_entry
from stepladder.systems.physics.nearby_tiles import grid_of

_MARGIN = 0.5  # pixels by which a line of sight stops short, so that it doesn't graze what the Talker touches
_TERRAIN = ("terrain",)


class Reach(NamedTuple):
    """`gap` is between the two Colliders, along the axis where it is greater. It is negative inside."""

    gap: float
    talker: int
    hero: int
    player: int


def within_reach(world: World) -> list[Reach]:
    """Each Talker and hero that are near enough, with no wall between them, the nearest first."""
    return sorted(
        Reach(gap, entity, hero, controls.player)
        for entity, (talker, _) in world.query(Talker, Position)
        for hero, (controls, _) in world.query(Controls, Position)
        if controls.enabled and entity != hero and (gap := _gap(world, hero, entity)) <= talker.reach
        if gap < 0 or _can_see(world, hero, entity)
    )


def _box(world: World, entity: int) -> tuple[float, float, float, float]:
    """Its centre, and half of its width and of its height."""
    at, box = world.get(entity, Position), world.find(entity, Collider)
    return at.x, at.y, box.width / 2 if box else 0.0, box.height / 2 if box else 0.0


def _gap(world: World, first: int, second: int) -> float:
    a, b = _box(world, first), _box(world, second)
    return max(abs(a[0] - b[0]) - (a[2] + b[2]), abs(a[1] - b[1]) - (a[3] + b[3]))


def _can_see(world: World, hero: int, talker: int) -> bool:
    """From the hero's middle or its head, to the Talker's nearest point. A sign may hang half a tile into a wall."""
    x, y, _, tall = _box(world, hero)
    at_x, at_y, wide, high = _box(world, talker)
    grid = grid_of(world)
    in_wall = hits_solid(world, at_x, at_y, mask=_TERRAIN)
    short = _MARGIN + in_wall * max(grid.tile_width, grid.tile_height) / 2
    for eye in (y, y + max(tall - _MARGIN, 0.0)):
        dx, dy = min(max(x, at_x - wide), at_x + wide) - x, min(max(eye, at_y - high), at_y + high) - eye
        share = 1 - short / max(sqrt(dx * dx + dy * dy), short)
        if not share or not _meets_wall(world, x, eye, dx * share, dy * share):
            return True
    return False


def _meets_wall(world: World, x: float, y: float, dx: float, dy: float) -> bool:
    """Walls are terrain and Solids, but not one-way platforms, crates or characters."""
    if dy < 0:  # a ray meets one-way platforms only on its way down
        x, y, dx, dy = x + dx, y + dy, -dx, -dy
    return raycast(world, x, y, x + dx, y + dy, mask=_TERRAIN) is not None or any(
        time_of_entry(x - at.x, y - at.y, dx, dy, box.width / 2, box.height / 2) != inf
        for entity, (solid, at, box) in world.query(Solid, Position, Collider)
        if not (solid.one_way or world.has(entity, Body) or world.has(entity, Talker) or world.has(entity, Controls))
    )
