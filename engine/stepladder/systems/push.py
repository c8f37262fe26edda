"""Pushing crates."""

from math import ceil, floor

from stepladder.components.collision import Body, Collider, Pushable
from stepladder.components.control import own_movers
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.physics.boxes import SKIN
from stepladder.systems.physics.nearby_tiles import grid_of


@only_with(Pushable)
class PushSystem(System):
    """Moves a row of Pushables, and the body that pushes it, at the pace of the slowest.

    Under gravity the pusher needs a floor. A crate with no Gravity can be pushed up and down too.
    """

    phase = "control"

    def process(self, tick: Tick) -> None:
        world = tick.world
        crates = world.query(Pushable, Velocity, Body)
        if not crates:
            return
        for entity, (crate, velocity, body) in crates:
            if not world.has(entity, Gravity):
                velocity.x = velocity.y = 0.0
            elif crate.pushed or body.on_floor:
                velocity.x = 0.0
            crate.pushed = False
        for entity, (body, velocity) in world.query(Body, Velocity, without=(Pushable, *own_movers())):
            if body.wall_entity and velocity.x * body.wall > 0:
                if body.on_floor or not world.has(entity, Gravity):
                    _push_row(world, entity, "x", body.wall)
            elif (body.floor_entity or body.ceiling_entity) and velocity.y and not world.has(entity, Gravity):
                _push_row(world, entity, "y", 1 if velocity.y > 0 else -1)


def _push_row(world: World, pusher: int, axis: str, side: int) -> None:
    row: list[int] = []
    last = pusher
    while True:
        body = world.get(last, Body)
        if axis == "x":
            ahead = body.wall_entity if body.wall == side else 0
        else:
            ahead = body.ceiling_entity if side > 0 else body.floor_entity
        if ahead in row or not world.has(ahead, Pushable) or (axis == "y" and world.has(ahead, Gravity)):
            break
        if not _are_touching(world, last, ahead):  # one was teleported after the contact was made
            break
        row.append(ahead)
        last = ahead
    if row:
        speed = min(_top_speed(world, crate, axis, side) for crate in row)
        setattr(world.get(pusher, Velocity), axis, speed * side)
        for crate in row:
            setattr(world.get(crate, Velocity), axis, speed * side)
            world.get(crate, Pushable).pushed = True


def _are_touching(world: World, first: int, second: int) -> bool:
    here, there = world.get(first, Position), world.get(second, Position)
    one, other = world.get(first, Collider), world.get(second, Collider)
    gap_x = abs(here.x - there.x) - (one.width + other.width) / 2
    return max(gap_x, abs(here.y - there.y) - (one.height + other.height) / 2) < 1


def _top_speed(world: World, crate: int, axis: str, side: int) -> float:
    """A crate's back edge stops on each line of the grid for a tick, so that it drops into a hole of its own size."""
    position, collider, grid = world.get(crate, Position), world.get(crate, Collider), grid_of(world)
    centre, size, cell = (
        (position.x, collider.width, grid.tile_width)
        if axis == "x"
        else (position.y, collider.height, grid.tile_height)
    )
    back = centre - side * size / 2
    line = (floor(back / cell + SKIN) + 1 if side > 0 else ceil(back / cell - SKIN) - 1) * cell
    return min(world.get(crate, Pushable).speed, abs(line - back) / world.tick.dt)
