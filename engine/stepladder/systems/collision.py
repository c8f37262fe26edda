"""Collision between bodies and what is solid."""

from stepladder.components.collision import Body, Collider
from stepladder.components.contact_events import Crushed
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import ordinary_class
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.physics.bodies import BodyMover
from stepladder.systems.physics.boxes import Block
from stepladder.systems.physics.platforms import PlatformResolver, Rider, find_riders
from stepladder.systems.physics.resizing import Resizer, is_resized, resized_solids
from stepladder.systems.physics.space import CollisionSpace, block_for
from stepladder.systems.physics.spatial_hash import SpatialHash


@ordinary_class
class CollisionSystem(System):
    """Stops each Body at the first terrain or Solid along its path, and records what it touched."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        """Colliders take their new sizes. Then platforms move, then crates, then the other bodies."""
        if tick.is_instant:
            return
        world = tick.world
        resized = resized_solids(world)
        space = CollisionSpace(world)
        # Without any of these, no body affects another, so each is resized as it moves.
        if resized or space.platforms or space.crates:
            entities, positions, _, colliders, bodies = sparse_columns(world, Position, Velocity, Collider, Body)
            for entity, position, collider, body in zip(entities, positions, colliders, bodies):
                if position is not None and is_resized(world, collider, body):
                    resized.append(entity)
        if not resized:
            _move_all(world, space)
            return
        resizer = Resizer(world, resized, None)
        try:
            resizer.resize()
            _move_all(world, CollisionSpace(world))
        finally:
            resizer.restore()


def _move_all(world: World, space: CollisionSpace) -> None:
    mover = BodyMover(world, space)
    riders: dict[int, Rider] = {}
    slides: dict[int, float] = {}
    if space.platforms or space.crates:
        index = SpatialHash(find_riders(world, space))
        riders = {rider.entity: rider for rider in index.boxes}
        _move_platforms(world, space, index)
        slides = _move_crates(world, space, mover, riders, index)
    entities, positions, velocities, colliders, bodies = sparse_columns(world, Position, Velocity, Collider, Body)
    for entity, position, velocity, collider, body in zip(entities, positions, velocities, colliders, bodies):
        if position is None:
            continue
        if riders and entity in riders:
            if entity not in space.crates:
                _move_rider(world, mover, riders[entity], slides)
        else:
            if body.crushed:
                body.crushed = False
            same_size = collider.width == body.fitted_width and collider.height == body.fitted_height  # spares a call
            if same_size or not is_resized(world, collider, body):
                mover.move(entity, position, velocity, collider, body, position.previous_x, position.previous_y)
                continue
            resizer = Resizer(world, [entity], space)
            try:
                resizer.resize()
                mover.move(entity, position, velocity, collider, body, position.previous_x, position.previous_y)
            finally:
                resizer.restore()


def _move_platforms(world: World, space: CollisionSpace, riders: SpatialHash[Rider]) -> None:
    for platform in PlatformResolver(space, riders).run():
        position = world.get(platform.entity, Position)
        position.x, position.y = position.previous_x + platform.dx, position.previous_y + platform.dy
    for rider in riders.boxes:
        if rider.pinned_by != 0 and not rider.body.crushed:
            world.emit(Crushed(rider.entity, rider.pinned_by))
        rider.body.crushed = rider.pinned_by != 0


def _move_crates(
    world: World, space: CollisionSpace, mover: BodyMover, riders: dict[int, Rider], index: SpatialHash[Rider]
) -> dict[int, float]:
    """Returns how far each crate slid sideways, which takes along whatever stands on it."""
    slides: dict[int, float] = {}
    for _, _, entity in sorted([_crate_order(world, crate) for crate in space.crates.values()]):
        crate, rider = space.crates[entity], riders[entity]
        mover.extra_blocks = _blocking_bodies(crate, rider, space, index)
        _move_rider(world, mover, rider, slides)
        position = world.get(entity, Position)
        slides[entity] = position.x - rider.x
        crate.shift(position.x - rider.x, position.y - rider.y)
        space.moving.insert(crate)
    mover.extra_blocks = []
    return slides


def _crate_order(world: World, crate: Block) -> tuple[float, float, int]:
    """Whichever crate is in front goes first, and makes room for the next."""
    velocity = world.get(crate.entity, Velocity)
    level = round(crate.bottom, 3)
    ahead = -crate.left if velocity.x > 0.0 else crate.left if velocity.x < 0.0 else 0.0
    return (-level if velocity.y > 0.0 else level), ahead, crate.entity


def _blocking_bodies(crate: Block, reach: Rider, space: CollisionSpace, index: SpatialHash[Rider]) -> list[Block]:
    """A crate stops against the bodies that it would stop, so that it never lands inside one."""
    blocks: list[Block] = []
    for rider in [] if crate.one_way else index.query(reach.left, reach.bottom, reach.right, reach.top):
        if rider.entity not in space.crates and rider.is_stopped_by(crate):
            block = block_for(rider.entity, rider.x, rider.y, rider.collider)
            if not block.overlaps(crate.left, crate.bottom, crate.right, crate.top):
                blocks.append(block)
    return blocks


def _move_rider(world: World, mover: BodyMover, rider: Rider, slides: dict[int, float]) -> None:
    position = world.get(rider.entity, Position)
    position.x += slides.get(rider.floor_entity, 0.0)
    mover.move(rider.entity, position, world.get(rider.entity, Velocity), rider.collider, rider.body, rider.x, rider.y)
