"""Finds room for a hero whose place of respawn has been taken, as by a crate that fell or was pushed there."""

from stepladder.components.collision import Body, Collider, Mask, Solid
from stepladder.components.motion import Gravity
from stepladder.components.rules import Hazard
from stepladder.core.world import World
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.spatial_queries import is_blocked, overlapping

_REACH = 3  # tiles
_STEPS = sorted(
    ((across, up) for across in range(-_REACH, _REACH + 1) for up in range(_REACH, -_REACH - 1, -1)),
    key=lambda step: (abs(step[0]) + abs(step[1]), -step[1]),
)


def free_place_near(world: World, hero: int, x: float, y: float) -> tuple[float, float]:
    """The place itself or, if a Solid is in it, the nearest that is free, harmless and has ground.

    Left inside the Solid, the hero would be squeezed out, perhaps into the same pit after every death.
    """
    size, body, grid = world.get(hero, Collider), world.find(hero, Body), grid_of(world)
    drop = grid.tile_height if world.has(hero, Gravity) else 0.0  # how far below it the ground may be

    def others(x: float, y: float) -> list[int]:
        return [each for each in overlapping(world, x, y, size.width, size.height) if each != hero]

    def is_fit(x: float, y: float, mask: Mask) -> bool:
        feet = y - size.height / 2
        box = x - size.width / 2, feet - drop, x + size.width / 2, y + size.height / 2
        return not (
            is_blocked(world, x, y, size.width, size.height, mask=mask)
            or any(block.intrudes(*box) for block in tiles_near(grid, *box).hazards)
            or any(world.has(each, Hazard) for each in others(x, y))
            or (drop and not is_blocked(world, x, feet - drop / 2, size.width, drop, mask=mask, one_ways=True))
        )

    solids = [world.get(each, Solid) for each in others(x, y) if world.has(each, Solid)]
    if body is None or all(solid.one_way for solid in solids):
        return x, y
    places = ((x + across * grid.tile_width, y + up * grid.tile_height) for across, up in _STEPS)
    return next((place for place in places if is_fit(*place, body.mask)), (x, y))
