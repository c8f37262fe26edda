"""Movement from cell to cell. A step is an ordinary Velocity, so poses, triggers and collision work as ever."""

from math import floor
from typing import Literal

from stepladder.components.collision import Body, Pushable, Solid
from stepladder.components.control import Controls
from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player, UndoPoint
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.grid.components import GridBumped, GridMoved, GridMover, PushedTo
from stepladder.runtime.spatial_queries import hits_solid, overlapping
from stepladder.systems.physics.nearby_tiles import grid_of

_STILL = (0, 0)
_DEAD_ZONE = 0.5  # of a stick's travel
_PROBE = 0.75  # the share of a cell's width and height, round its centre, that must be free
_EPSILON = 1e-9


@only_with(GridMover, PushedTo)
class GridMoveSystem(System):
    """Moves each GridMover from cell to cell, with what it pushes.

    The default systems have two: one in "control" begins the steps, and one in "collision" ends them with GridMoved.
    """

    phase = "control"

    def __init__(self, phase: Literal["control", "collision"] = "control") -> None:
        self.phase = phase

    def process(self, tick: Tick) -> None:
        (_start_steps if self.phase == "control" else _finish_steps)(tick.world)


def _start_steps(world: World) -> None:
    """Read each GridMover's Intent, begin the steps that are due, and set the velocities of those under way."""
    dt = world.tick.dt
    if world.query(GridMover, Player) and not world.query(Player, without=(GridMover,)):
        _stop_free_pushes(world)
    for entity, (mover, intent, velocity) in world.query(GridMover, Intent, Velocity):
        validate(entity, mover)
        velocity.x = velocity.y = 0.0
        _read_intent(mover, intent, dt)
        player = world.find(entity, Player)
        if player is not None and player.dead:
            mover.targets, mover.buffered = {}, _STILL
            player.respawn_at = player.respawn_at and _centre_near(world, *player.respawn_at)
            continue
        _drop_displaced(world, entity, mover)
        if not mover.targets:
            repeats = mover.held_time >= mover.repeat_delay - _EPSILON
            direction = mover.held_direction if mover.buffered == _STILL and repeats else mover.buffered
            pressed, mover.buffered = mover.buffered != _STILL, _STILL
            if direction != _STILL:
                _begin_step(world, entity, mover, direction)
            if pressed and not mover.targets:
                _bump(world, entity, direction)
        for moved, (x, y) in mover.targets.items():
            position, speed, seconds = world.get(moved, Position), world.get(moved, Velocity), max(mover.time_left, dt)
            speed.x, speed.y = (x - position.x) / seconds, (y - position.y) / seconds
            if crate := world.find(moved, Pushable):
                crate.pushed = True


def _stop_free_pushes(world: World) -> None:
    """Where the heroes move by cells, so do the crates: an enemy that walks freely can't shove one off its cell."""
    for _, (crate, velocity) in world.query(Pushable, Velocity, without=(Gravity,)):
        if crate.pushed:
            crate.pushed, velocity.x, velocity.y = False, 0.0, 0.0


def _finish_steps(world: World) -> None:
    """After collision, end the steps whose time is up, and leave nothing at rest between cells."""
    for entity, (mover, position) in world.query(GridMover, Position):
        if mover.targets:
            mover.time_left -= world.tick.dt
            if mover.time_left <= _EPSILON:
                _finish_step(world, entity, mover)
        elif mover.astray or mover.direction == _STILL:  # a level places it by its feet
            position.x, position.y = _centre_near(world, position.x, position.y)
        mover.astray = False
    for crate, (pushed_to, position) in world.query(PushedTo, Position):
        if not _is_pushed(world, crate):  # its pusher has died, gone or been taken elsewhere
            world.remove(crate, PushedTo)
            if not _has_left(world, position, pushed_to.x, pushed_to.y):
                position.x, position.y = pushed_to.x, pushed_to.y


def _finish_step(world: World, entity: int, mover: GridMover) -> None:
    """Put what has arrived exactly in its cell, and send GridMoved. What was stopped on the way goes back."""
    arrived, grid = [], grid_of(world)
    for moved, (x, y) in mover.targets.items():
        world.remove(moved, PushedTo)
        position = world.find(moved, Position)
        if position is None or _has_left(world, position, x, y):
            continue
        if abs(position.x - x) + abs(position.y - y) >= 0.01:
            x, y = x - mover.direction[0] * grid.tile_width, y - mover.direction[1] * grid.tile_height
        else:
            arrived.append(moved)
        position.x, position.y = x, y
    if entity in arrived:
        pushed = tuple(moved for moved in arrived if moved != entity)
        world.emit(GridMoved(entity, *_cell_at(world, *mover.targets[entity]), pushed))
    mover.targets, mover.time_left = {}, 0.0


def forget_input(world: World) -> None:
    """After an undo: a press that was waiting then must not make the same move again."""
    for _, (mover, _) in world.query(GridMover, Controls):
        mover.held_axes = mover.held_direction = mover.buffered = _STILL
        mover.held_time = 0.0


def _read_intent(mover: GridMover, intent: Intent, dt: float) -> None:
    """The newest direction wins. A press is kept until the step under way has ended."""
    least = max(max(abs(intent.move_x), abs(intent.move_y)) * 0.4, _DEAD_ZONE * _DEAD_ZONE)
    pushed_far = intent.move_x * intent.move_x + intent.move_y * intent.move_y >= _DEAD_ZONE * _DEAD_ZONE
    x, y = (((value > least) - (value < -least)) * pushed_far for value in (intent.move_x, intent.move_y))
    new_x, new_y = x not in (0, mover.held_axes[0]), y not in (0, mover.held_axes[1])
    mover.held_axes = (x, y)
    mover.held_time += dt
    if new_x or new_y:
        # In an isometric world each key is a diagonal, so the four diagonals must give the four directions.
        vertical = x == y if new_x and new_y else new_y
        mover.held_direction = mover.buffered = (0, y) if vertical else (x, 0)
        mover.held_time = 0.0
    elif not (x and y) and mover.held_direction != (x, y):
        mover.held_direction, mover.held_time = (x, y), 0.0
    if mover.held_direction == _STILL:
        mover.held_time = 0.0


def _drop_displaced(world: World, entity: int, mover: GridMover) -> None:
    """Let go of whatever was despawned or teleported in the middle of a step."""
    for moved, (x, y) in list(mover.targets.items()):
        position = world.find(moved, Position) if world.has(moved, Velocity) else None
        if position is None or _has_left(world, position, x, y):
            del mover.targets[moved]
            mover.astray |= moved == entity
    if entity not in mover.targets:
        mover.targets.clear()


def _has_left(world: World, position: Position, x: float, y: float) -> bool:
    """Whether something is too far from `x`, `y` to be on a step there."""
    grid = grid_of(world)
    return max(abs(position.x - x) / grid.tile_width, abs(position.y - y) / grid.tile_height) > 1.5


def _begin_step(world: World, entity: int, mover: GridMover, direction: tuple[int, int]) -> None:
    grid, position = grid_of(world), world.get(entity, Position)
    column, row = _cell_at(world, position.x, position.y)
    width, height = grid.tile_width * _PROBE, grid.tile_height * _PROBE
    targets: dict[int, tuple[float, float]] = {}
    front = entity
    while True:
        column, row = column + direction[0], row + direction[1]
        x, y = targets[front] = (column + 0.5) * grid.tile_width, (row + 0.5) * grid.tile_height
        mask = world.get(front, Body).mask
        if _taken_by(world, entity, column, row):
            return
        if not hits_solid(world, x, y, width, height, mask=mask):
            break
        solids = [other for other in overlapping(world, x, y, width, height, mask=mask) if world.has(other, Solid)]
        if len(solids) != 1 or len(targets) > mover.push or not _is_free_crate(world, solids[0], targets):
            return
        front = solids[0]
    mover.targets, mover.direction, mover.time_left = targets, direction, mover.step_time
    for crate in list(targets)[1:]:
        world.add(crate, PushedTo(*targets[crate]))
    if world.has(entity, Controls):
        world.emit(UndoPoint())


def _bump(world: World, entity: int, direction: tuple[int, int]) -> None:
    grid, position = grid_of(world), world.get(entity, Position)
    column, row = _cell_at(world, position.x, position.y)
    column, row = column + direction[0], row + direction[1]
    x, y, mask = (column + 0.5) * grid.tile_width, (row + 0.5) * grid.tile_height, world.get(entity, Body).mask
    touched = overlapping(world, x, y, grid.tile_width * _PROBE, grid.tile_height * _PROBE, mask=mask)
    solid = next((other for other in touched if world.has(other, Solid)), 0)
    world.emit(GridBumped(entity, column, row, _taken_by(world, entity, column, row) or solid))


def _taken_by(world: World, entity: int, column: int, row: int) -> int:
    """Another GridMover that stands in a cell, or is on its way there, itself or with what it pushes; or else 0."""
    grid = grid_of(world)
    width, height = grid.tile_width, grid.tile_height
    for other, (mover, position) in world.query(GridMover, Position):
        for x, y in mover.targets.values() or [(position.x, position.y)]:
            if floor(x / width) == column and floor(y / height) == row and other != entity:
                return other
    return 0


def _is_free_crate(world: World, crate: int, in_row: dict[int, tuple[float, float]]) -> bool:
    return world.has(crate, Pushable) and crate not in in_row and not _is_pushed(world, crate)


def _is_pushed(world: World, crate: int) -> bool:
    return any(crate in mover.targets for _, (mover,) in world.query(GridMover))


def _centre_near(world: World, x: float, y: float) -> tuple[float, float]:
    grid, (column, row) = grid_of(world), _cell_at(world, x, y)
    return (column + 0.5) * grid.tile_width, (row + 0.5) * grid.tile_height


def _cell_at(world: World, x: float, y: float) -> tuple[int, int]:
    grid = grid_of(world)
    return floor(x / grid.tile_width), floor(y / grid.tile_height)
