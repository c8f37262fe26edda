"""Finds the Pickable that is drawn in front at a point."""

from collections.abc import Collection
from typing import Any

from stepladder.components.attachment import Attached
from stepladder.components.collision import Collider
from stepladder.components.lines import Line
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape, Text
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.features.picking.components import Pickable
from stepladder.runtime.plugin import app_of
from stepladder.runtime.spatial_queries import overlapping
from stepladder.runtime.viewpoint import isometric_view, y_sorted_depths

_BACK_TO_FRONT = (Shape, Line, Sprite, Text)  # at one z


def pick(world: World, x: float, y: float, *, ignore: Collection[int] = ()) -> int:
    """The topmost Pickable at a point of the world, apart from those to `ignore`, or 0."""
    found = [each for each in overlapping(world, x, y) if each not in ignore and _is_pickable(world, each)]
    for find_hidden in app_of(world).hiders if found else ():
        hidden = find_hidden(world)
        found = [each for each in found if each not in hidden]
    return max(found, key=lambda each: _drawing_order(world, each), default=0)


def _is_pickable(world: World, entity: int) -> bool:
    pickable, sprite = world.find(entity, Pickable), world.find(entity, Sprite)
    return pickable is not None and pickable.enabled and (sprite is None or bool(sprite.visible))


def _drawing_order(world: World, entity: int) -> tuple[float, float, int, int]:
    """By z, and then lower on the screen where that z is y-sorted."""
    z, at, projection = _z_of(world, entity), world.get(entity, Position), isometric_view(world)
    feet = projection.to_picture(at.x, at.y)[1] if projection else at.y - world.get(entity, Collider).height / 2
    kind = next((_BACK_TO_FRONT.index(type(each)) for each in pictures_of(world, entity)), 0)
    return z, -feet if z in y_sorted_depths(world) else 0.0, kind, entity


def _z_of(world: World, entity: int) -> float:
    z, seen = 0.0, set()
    while world.exists(entity) and entity not in seen:
        seen.add(entity)
        z += next((each.z for each in pictures_of(world, entity)), 0.0)
        attached = world.find(entity, Attached)
        entity = attached.parent if attached and attached.relative_z else 0
    return z


def pictures_of(world: World, entity: int) -> list[Any]:
    """The main one first."""
    return [found for kind in (Sprite, Shape, Line, Text) if (found := world.find(entity, kind))]
