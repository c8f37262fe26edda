"""Gathers what stands in a light's way in a world, and works out what the light reaches."""

from collections.abc import Callable
from typing import Final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.core.world import World
from stepladder.features.lighting.components import Light, LightOccluder
from stepladder.features.lighting.edges import box_edges, convex_edges, terrain_edges
from stepladder.features.lighting.visibility import lit_patches
from stepladder.scenes.light_patch import LightPatch
from stepladder.systems.physics.convex import Convex
from stepladder.systems.physics.nearby_tiles import cache_of, grid_of
from stepladder.systems.physics.shapes import is_upright_box, outline_of, span_of

_MAX_REACH: Final = 1e6  # pixels; it keeps the geometry finite
_MAX_CACHED: Final = 512


def patches_of(
    world: World,
    entity: int,
    light: Light,
    x: float,
    y: float,
    isometric: Projection | None,
    place: Callable[[Position], tuple[float, float]] | None = None,
) -> list[LightPatch]:
    """The patches, in the world, that an entity's light reaches from a point in the picture. Don't change them.

    `place` says where an occluder is, which for the renderer is between two ticks.
    """
    reach = min(float(light.radius) * (1.0 + abs(float(light.flicker))) + 1.0, _MAX_REACH)
    if isometric is not None:  # the light is round in the picture
        top_x, top_y = isometric.to_world(x + reach, y + reach)
        low_x, low_y = isometric.to_world(x + reach, y - reach)
        x, y = isometric.to_world(x, y)
        reach = max(abs(top_x - x), abs(top_y - y), abs(low_x - x), abs(low_y - y))
    boxes: list[tuple[float, float, float, float]] = []
    shapes: list[tuple[Convex, float, float]] = []
    collider: Collider
    for other, (occluder, position, collider) in world.store.query(LightOccluder, Position, Collider):
        if occluder.enabled and other != entity:
            at_x, at_y = (position.x, position.y) if place is None else place(position)
            if is_upright_box(collider):
                wide, high = collider.width / 2.0, collider.height / 2.0
                if abs(at_x - x) < reach + wide and abs(at_y - y) < reach + high:
                    boxes.append((at_x - wide, at_y - high, at_x + wide, at_y + high))
            elif max(abs(at_x - x), abs(at_y - y)) < reach + span_of(collider) / 2.0:
                shapes += [(part, at_x, at_y) for part in outline_of(world, other, collider)]
    grid, depth = grid_of(world), float(light.wall_depth)
    # A rule asks about one light many times in a tick, and many lights stand still. So each one's latest is kept.
    cached: dict[int, tuple[object, list[LightPatch]]] = cache_of(grid).setdefault(("lit", place is None), {})
    key: object = (x, y, reach, depth, boxes, shapes)
    latest = cached.get(entity)
    if latest is None or latest[0] != key:
        edges = terrain_edges(grid, x, y, reach)
        for left, bottom, right, top in boxes:
            edges += box_edges(left, bottom, right, top)
        for part, at_x, at_y in shapes:
            edges += convex_edges(part, at_x, at_y)
        if len(cached) >= _MAX_CACHED:
            cached.clear()
        latest = cached[entity] = key, lit_patches(x, y, reach, depth, edges)
    return latest[1]
