"""Resolves each body's movement: sweeps it from its previous position towards the one that integration gave it."""

from math import sqrt
from typing import Final, final

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.contact_events import LeftLevel, Sprung
from stepladder.components.control import Ladder
from stepladder.components.motion import Position, Velocity
from stepladder.components.rules import Player
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, Block
from stepladder.systems.physics.depenetration import depenetrate
from stepladder.systems.physics.joined_tiles import kind_at
from stepladder.systems.physics.nearby_tiles import NearbyTiles, tiles_near
from stepladder.systems.physics.space import MARGIN, MIN_HALF_SIZE, CollisionSpace
from stepladder.systems.physics.sweep import MAX_SUBSTEP, Sweep

_NO_FLOOR: Final = Block(0.0, 0.0, 0.0, 0.0, 0)


@final
class BodyMover:
    __slots__ = ("_dt", "_grid", "_has_solids", "_space", "_sweep", "_world", "extra_blocks")

    def __init__(self, world: World, space: CollisionSpace) -> None:
        self._world = world
        self._dt: float = world.tick.dt
        self._space = space
        self._grid: object = space.grid
        self._has_solids = space.has_solids
        self._sweep = Sweep()
        self.extra_blocks: list[Block] = []

    def move(
        self, entity: int, position: Position, velocity: Velocity, collider: Collider, body: Body, x: float, y: float
    ) -> None:
        """Move and slide one body, starting from `x`, `y`: its position after moving platforms have carried it."""
        dx = position.x - position.previous_x + body.floor_conveyor * self._dt
        dy = position.y - position.previous_y
        half_width, half_height = collider.width * 0.5, collider.height * 0.5
        if not (half_width >= MIN_HALF_SIZE and half_height >= MIN_HALF_SIZE):
            validate(entity, collider)
            half_width, half_height = max(half_width, MIN_HALF_SIZE), max(half_height, MIN_HALF_SIZE)

        reach, corner_slack = abs(dx) + abs(dy) + MARGIN, body.corner_slack
        wide, high = half_width + reach + corner_slack, half_height + reach
        near: NearbyTiles | None = body.surroundings
        if (
            near is None
            or (near.grid is not self._grid and not near.move_to(self._space.grid))
            or not (near.left < x - wide and x + wide < near.right and near.bottom < y - high and y + high < near.top)
        ):
            if not wide + high < INFINITY:
                validate(entity, collider)
                validate(entity, position)
            near = body.surroundings = tiles_near(self._space.grid, x - wide, y - high, x + wide, y + high)

        blocks = near.blocks
        if self._has_solids or body.mask is not None:
            blocks = self._space.with_solids(blocks, entity, body.mask, x, y, wide, high)
            if self.extra_blocks:
                blocks = blocks + self.extra_blocks
        in_the_open = not blocks and reach < MAX_SUBSTEP and not near.at_edge
        if in_the_open and not (body.on_floor or body.on_ceiling or body.wall != 0 or body.outside):
            position.x, position.y = x + dx, y + dy
            return

        sweep = self._sweep
        sweep.blocks, sweep.sloped = blocks, near.sloped
        sweep.x, sweep.y = x, y
        sweep.half_width, sweep.half_height = half_width, half_height
        sweep.dropping, sweep.grounded, sweep.side = body.dropping, body.on_floor, body.wall
        sweep.corner_slack = corner_slack
        sweep.travel(dx, dy)
        if sweep.stuck:
            x, y = depenetrate(self._space, entity, body.mask, x, y, half_width, half_height)
            position.teleport(x, y)
            sweep.floor = sweep.ceiling = sweep.wall = None
        else:
            position.x, position.y = sweep.x, sweep.y

        if sweep.wall is not None:
            if body.wall != sweep.side or body.wall_entity != sweep.wall.entity:
                body.wall, body.wall_entity = sweep.side, sweep.wall.entity
            if velocity.x * sweep.side > 0.0:
                velocity.x = 0.0 - velocity.x * body.bounce
        elif body.wall != 0:
            body.wall = body.wall_entity = 0
        if sweep.ceiling is not None:
            body.on_ceiling, body.ceiling_entity = True, sweep.ceiling.entity
            if velocity.y > 0.0:
                velocity.y = 0.0 - velocity.y * body.bounce
        elif body.on_ceiling:
            body.on_ceiling, body.ceiling_entity = False, 0
        floor = sweep.floor
        if floor is not None:
            if floor.spring > 0.0:
                self._launch(entity, velocity, body, floor)
            else:
                if velocity.y < 0.0:
                    bounce = body.bounce
                    velocity.y = _bounce_speed(velocity.y, dy, y - sweep.y, self._dt, bounce) if bounce > 0.0 else 0.0
                _set_floor(body, True, floor, self._dt)
        elif body.on_floor:
            leave_floor(body)
        if near.at_edge or body.outside:
            self._check_edges(entity, position, half_width, half_height, body)

    def _launch(self, entity: int, velocity: Velocity, body: Body, spring: Block) -> None:
        velocity.y = spring.spring
        leave_floor(body)
        self._world.emit(Sprung(entity, spring.entity))

    def _check_edges(self, entity: int, position: Position, half_width: float, half_height: float, body: Body) -> None:
        grid = self._space.grid
        side = ""
        if position.y + half_height < 0.0:
            side = "bottom"
        elif position.x + half_width < 0.0:
            side = "left"
        elif position.x - half_width > grid.columns * grid.tile_width:
            side = "right"
        elif position.y - half_height > len(grid.rows) * grid.tile_height:
            side = "top"
        if side and grid.around and self._is_in_joined_room(entity, position):
            side = ""
        if side != body.outside:
            body.outside = side
            if side:
                self._world.emit(LeftLevel(entity, side))

    def _is_in_joined_room(self, entity: int, position: Position) -> bool:
        """Whether a hero or a crate has gone on into the next room. Other bodies have left the level."""
        goes_on = self._world.has(entity, Player) or self._world.has(entity, Solid)
        return goes_on and kind_at(self._space.grid, position.x, position.y) is not None


@final
class ContactFinder:
    """Sets the contacts of newly spawned bodies, so that they can jump on their first tick. It lasts for one tick."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._mover: BodyMover | None = None

    def find(self, entity: int) -> None:
        world = self._world
        position, velocity, body = world.get(entity, Position), world.get(entity, Velocity), world.get(entity, Body)
        if not body.on_floor and velocity.y == 0.0:
            position.teleport(position.x, position.y)
            is_obstacle = world.has(entity, Solid) or world.has(entity, Ladder)  # then moving it changes the space
            mover = BodyMover(world, CollisionSpace(world)) if self._mover is None or is_obstacle else self._mover
            mover.move(entity, position, velocity, world.get(entity, Collider), body, position.x, position.y)
            self._mover = None if is_obstacle else mover


def leave_floor(body: Body) -> None:
    _set_floor(body, False, _NO_FLOOR, 1.0)


def _set_floor(body: Body, on_floor: bool, floor: Block, dt: float) -> None:
    body.on_floor, body.floor_entity, body.floor_tile = on_floor, floor.entity, floor.tile
    body.floor_one_way, body.floor_slope = floor.one_way, floor.slope
    body.floor_friction, body.floor_conveyor = floor.friction, floor.conveyor
    if floor.dx != 0.0 or floor.dy != 0.0 or body.floor_speed_x != 0.0 or body.floor_speed_y != 0.0:
        body.floor_speed_x, body.floor_speed_y = floor.dx / dt + 0.0, floor.dy / dt + 0.0


def _bounce_speed(end_speed: float, dy: float, drop: float, dt: float, bounce: float) -> float:
    """The speed after a bounce, from the speed at the moment of impact, so that a bounce never gains height."""
    gained = max(2.0 * (dy / dt - end_speed), 0.0)
    unfallen = max(-dy - drop, 0.0)
    speed = sqrt(max(end_speed * end_speed - 2.0 * gained / dt * unfallen, 0.0)) * bounce
    return speed if speed > gained else 0.0
