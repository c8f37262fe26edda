"""Gathers what stands in a light's way in a world, and works out what the light reaches."""

from collections.abc import Callable
from functools import lru_cache

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.terrain import Grid
from stepladder.core.world import World
from stepladder.features.lighting.components import Light, LightOccluder
from stepladder.features.lighting.edges import Edge, box_edges, terrain_edges
from stepladder.features.lighting.visibility import Patch, Point, facing, lit_patches
from stepladder.systems.physics.nearby_tiles import grid_of

_MAX_REACH = 1e6  # pixels; it keeps the geometry finite


def patches_of(
    world: World,
    entity: int,
    light: Light,
    centre: Point,
    isometric: Projection | None,
    place: Callable[[Position], Point],
) -> tuple[Patch, ...]:
    """The patches, in the world, that an entity's light reaches from `centre`, a point in the picture.

    `place` says where an occluder is, which for the renderer is between two ticks.
    """
    x, y = centre
    reach = min(light.radius * (1 + abs(light.flicker)) + 1, _MAX_REACH)
    if isometric:  # the light is round in the picture
        corners = [isometric.to_world(x + reach, y + up) for up in (reach, -reach)]
        x, y = isometric.to_world(x, y)
        reach = max(max(abs(corner_x - x), abs(corner_y - y)) for corner_x, corner_y in corners)
    edges: list[Edge] = []
    for other, (occluder, position, collider) in world.query(LightOccluder, Position, Collider):
        if occluder.enabled and other != entity:
            (at_x, at_y), wide, high = place(position), collider.width / 2, collider.height / 2
            if abs(at_x - x) < reach + wide and abs(at_y - y) < reach + high:
                edges += box_edges(at_x - wide, at_y - high, at_x + wide, at_y + high)
    walls = _facing_walls(grid_of(world), x, y, reach)
    return lit_patches(x, y, reach, light.wall_depth, walls + facing(edges, x, y, reach))


@lru_cache(maxsize=16)
def _facing_walls(grid: Grid, x: float, y: float, reach: float) -> tuple[Edge, ...]:
    """A rule asks about one light many times in a tick. A Grid never changes, and is known by its identity."""
    return facing(terrain_edges(grid, x, y, reach), x, y, reach)
