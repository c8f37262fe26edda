"""Launches projectiles, and stops them at walls."""

from typing import Final, final

from stepladder.components.collision import Collider
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.timing import Lifetime
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.combat.components import Projectile
from stepladder.features.combat.events import ProjectileStopped, Struck
from stepladder.features.combat.facing import face
from stepladder.features.combat.teams import team_of_attack, wielders_of
from stepladder.runtime.blockers import Blocker, blockers_of
from stepladder.systems.physics.box_cast import time_of_impact
from stepladder.systems.physics.boxes import INFINITY, SKIN, Box
from stepladder.systems.physics.nearby_tiles import NearbyTiles, tiles_near
from stepladder.systems.physics.shapes import is_upright_box, span_of, sweep_shapes, time_to_block
from stepladder.systems.physics.space import MIN_HALF_SIZE, CollisionSpace
from stepladder.systems.physics.spatial_hash import SpatialHash
from stepladder.systems.rules.farewell import bid_farewell

_GRAZE: Final = 0.05  # pixels that it flies on into a curve or a slant, so that even a glancing shot ends inside


@only_with(Projectile)
class ProjectileSystem(System):
    """Stops each Projectile at the first wall in its path, however fast it flies, and sends ProjectileStopped."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        world = tick.world
        entities, projectiles, positions, velocities, colliders = sparse_columns(
            world, Projectile, Position, Velocity, Collider
        )
        space = CollisionSpace(world)
        space.catch_up_crates(world)
        blockers = blockers_of(world)
        bodies = _Bodies(world, blockers) if blockers else None
        teams: dict[int, str] = {}
        stops: list[ProjectileStopped] = []
        for entity, projectile, position, velocity, collider in zip(
            entities, projectiles, positions, velocities, colliders
        ):
            if projectile is None:
                continue
            if projectile.stopped:
                projectile.spent = True
                continue
            if velocity.x != projectile.faced_x or velocity.y != projectile.faced_y:
                face(world, entity, projectile, velocity.x, velocity.y)
            if projectile.team is None and projectile.owner != 0:
                if projectile.owner not in teams:
                    teams[projectile.owner] = team_of_attack(world, projectile.owner)
                projectile.team = teams[projectile.owner]
            if projectile.mask is not None and not projectile.mask:
                continue
            stop = _first_wall(world, space, entity, projectile, position, collider)
            if bodies is not None:
                stop = bodies.stop_sooner(entity, projectile, position, collider, stop)
            if stop is not None:
                stops.append(stop)
        for stop in stops:
            if bodies is not None and stop.by in bodies.entities:
                speed, mass = world.get(stop.entity, Velocity), world.get(stop.entity, Projectile).mass
                world.emit(Struck(stop.by, stop.x, stop.y, speed.x, speed.y, mass))
            _stop(world, stop)


@only_with(Projectile)
class LaunchSystem(System):
    """Turns each Projectile that was fired late in the tick, and gives it the team of an owner that is about to go."""

    phase = "cleanup"

    def process(self, tick: Tick) -> None:
        world = tick.world
        entities, projectiles, _, velocities, _ = sparse_columns(world, Projectile, Position, Velocity, Collider)
        for entity, projectile, velocity in zip(entities, projectiles, velocities):
            if projectile is None:
                continue
            if projectile.faced_x == 0.0 and projectile.faced_y == 0.0 and not projectile.stopped:
                face(world, entity, projectile, velocity.x, velocity.y)
                if projectile.team is None and _is_expiring(world, projectile.owner):
                    projectile.team = team_of_attack(world, projectile.owner)


def _is_expiring(world: World, entity: int) -> bool:
    lifetimes = [world.find(each, Lifetime) for each in wielders_of(world, entity)]
    return any([each is not None and each.seconds - world.tick.dt <= 1e-9 for each in lifetimes])  # noqa: C419


def _first_wall(
    world: World, space: CollisionSpace, entity: int, projectile: Projectile, position: Position, collider: Collider
) -> ProjectileStopped | None:
    """A one-way platform stops only what comes down on it."""
    x, y = position.previous_x, position.previous_y
    dx, dy = position.x - x, position.y - y
    half_width, half_height = max(collider.width * 0.5, MIN_HALF_SIZE), max(collider.height * 0.5, MIN_HALF_SIZE)
    upright = is_upright_box(collider)
    wide, high = half_width + abs(dx), half_height + abs(dy)
    if not upright:
        wide, high = span_of(collider) * 0.5 + abs(dx), span_of(collider) * 0.5 + abs(dy)
    if not wide + high < INFINITY:
        validate(entity, collider)
    near: NearbyTiles | None = projectile.surroundings
    if (
        near is None
        or (near.grid is not space.grid and not near.move_to(space.grid))
        or not (near.left < x - wide and x + wide < near.right and near.bottom < y - high and y + high < near.top)
    ):
        near = projectile.surroundings = tiles_near(space.grid, x - wide, y - high, x + wide, y + high)
    blocks = near.blocks
    if space.has_solids or projectile.mask is not None:
        blocks = space.with_solids(blocks, entity, projectile.mask, x, y, wide, high)
    first, by = INFINITY, 0
    for block in blocks:
        if not block.overlaps(x - wide, y - high, x + wide, y + high) or 0 != block.entity == projectile.owner:
            continue
        if not (block.one_way and y - half_height < block.height_under(x - half_width, x + half_width) - SKIN):
            if upright and (block.entity == 0 or is_upright_box(world.get(block.entity, Collider))):
                when = time_of_impact(block, x, y, dx, dy, half_width, half_height)
            else:
                when = time_to_block(world, entity, collider, block, x, y, dx, dy, 0.0)
                when += _GRAZE / max(abs(dx) + abs(dy), 1.0)
            if when < first:
                first, by = when, block.entity
    if first == INFINITY:
        return None
    return ProjectileStopped(entity, by, x + dx * first, y + dy * first)


@final
class _Bodies:
    """What is "blocking", in a spatial hash of its paths on this tick."""

    def __init__(self, world: World, blockers: list[Blocker]) -> None:
        self.entities = {each.entity for each in blockers}
        self._world = world
        self._parts = {each.part: each for each in blockers}
        self._paths = SpatialHash([_path_of(each.part, each.position, each.collider) for each in blockers])

    def stop_sooner(
        self,
        entity: int,
        projectile: Projectile,
        position: Position,
        collider: Collider,
        stop: ProjectileStopped | None,
    ) -> ProjectileStopped | None:
        """The stop at a body that comes before `stop`, or else that. A shot that is a body itself bounces off them."""
        if entity in self.entities:
            return stop
        x, y = position.previous_x, position.previous_y
        dx, dy = position.x - x, position.y - y
        length = abs(dx) + abs(dy)
        first = INFINITY if stop is None else (abs(stop.x - x) + abs(stop.y - y)) / max(length, SKIN)
        path = _path_of(entity, position, collider)
        for box in self._paths.query(path.left, path.bottom, path.right, path.top):
            body = self._parts[box.entity]
            is_met = projectile.mask is None or body.collider.layer in projectile.mask
            if is_met and (body.mask is None or collider.layer in body.mask) and body.entity != projectile.owner:
                at = body.position
                when, _ = sweep_shapes(self._world, entity, position, collider, body.part, at, body.collider)
                if when < first:
                    first, moved_x, moved_y = when, at.x - at.previous_x, at.y - at.previous_y
                    when += _GRAZE / max(abs(dx - moved_x) + abs(dy - moved_y), 1.0)
                    # It goes with the body for the rest of the tick, so that it ends in touch with it.
                    to_x, to_y = x + dx * when + moved_x * (1.0 - when), y + dy * when + moved_y * (1.0 - when)
                    stop = ProjectileStopped(entity, body.entity, to_x, to_y)
        return stop


def _path_of(entity: int, at: Position, collider: Collider) -> Box:
    reach = span_of(collider) * 0.5
    left, bottom = min(at.x, at.previous_x) - reach, min(at.y, at.previous_y) - reach
    return Box(left, bottom, max(at.x, at.previous_x) + reach, max(at.y, at.previous_y) + reach, entity)


def _stop(world: World, stop: ProjectileStopped) -> None:
    """It goes a hair into the wall, so that it touches a Solid that has Health or a Trigger."""
    entity: int = stop.entity
    position, velocity = world.get(entity, Position), world.get(entity, Velocity)
    dx, dy = position.x - position.previous_x, position.y - position.previous_y
    hair = MIN_HALF_SIZE * 2.0
    position.x = stop.x + (hair if dx > 0.0 else -hair if dx < 0.0 else 0.0)
    position.y = stop.y + (hair if dy > 0.0 else -hair if dy < 0.0 else 0.0)
    velocity.x = velocity.y = 0.0
    gravity, projectile = world.find(entity, Gravity), world.get(entity, Projectile)
    if gravity is not None:
        gravity.enabled = False
    projectile.stopped = True
    validate(entity, projectile)
    world.add(entity, Lifetime(projectile.linger))
    world.emit(stop)
    if projectile.linger <= world.tick.dt + 1e-9:
        bid_farewell(world, entity, stop)
