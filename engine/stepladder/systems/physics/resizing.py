"""Colliders that change size in play: a body keeps its footing, and nothing ends up inside anything.

A body grows into the room that sweeps find around it, and a solid pushes bodies out of its way. What has no room
goes on colliding at its old size, and tries again on each tick.
"""

from typing import Final, final

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.contact_events import Crushed
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.core.columns import columns, sparse_columns
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import SKIN, Block, Box
from stepladder.systems.physics.depenetration import depenetrate
from stepladder.systems.physics.space import MARGIN, MIN_HALF_SIZE, CollisionSpace
from stepladder.systems.physics.sweep import Sweep

_FITS: Final = -1  # in place of the entity that is in the way, which is 0 for terrain


def note_sizes(world: World) -> None:
    """Take the bodies' present sizes as those they began with. Otherwise it is their size on their first tick."""
    _, positions, _, colliders, bodies = sparse_columns(world, Position, Velocity, Collider, Body)
    for position, collider, body in zip(positions, colliders, bodies):
        if position is not None:
            body.fitted_width, body.fitted_height = collider.width, collider.height


def resized_solids(world: World) -> list[int]:
    """The solids with no Body whose Collider is not the size that it last collided at."""
    resized: list[int] = []
    entities, colliders, solids = columns(world, Collider, Solid)
    for entity, collider, solid in zip(entities, colliders, solids):
        if collider.width != solid.fitted_width or collider.height != solid.fitted_height:
            if solid.fitted_width < 0.0 or world.has(entity, Body):
                solid.fitted_width, solid.fitted_height = collider.width, collider.height
            else:
                resized.append(entity)
    return resized


def is_resized(world: World, collider: Collider, body: Body) -> bool:
    """Whether a body's Collider is not the size that it last collided at. A new body starts at any size."""
    if collider.width == body.fitted_width and collider.height == body.fitted_height:
        return False
    if body.fitted_width < 0.0:
        body.fitted_width, body.fitted_height = collider.width, collider.height
        return False
    return True


@final
class Resizer:
    """Applies the new sizes that fit. The other Colliders have their old sizes until `restore` is called."""

    def __init__(self, world: World, entities: list[int], space: CollisionSpace | None) -> None:
        """`space` may be given to save making one, if nothing in it moves or changes size."""
        self._world = world
        self._space = space
        self._wanted: dict[int, tuple[float, float]] = {}
        for entity in entities:
            validate(entity, world.get(entity, Collider))
        for entity in entities:
            collider, record = world.get(entity, Collider), self._record_of(entity)
            self._wanted[entity] = (collider.width, collider.height)
            collider.width, collider.height = record.fitted_width, record.fitted_height

    def resize(self) -> None:
        for entity, (width, height) in self._wanted.items():
            self._resize(entity, width, height)

    def restore(self) -> None:
        for entity, (width, height) in self._wanted.items():
            collider = self._world.get(entity, Collider)
            collider.width, collider.height = width, height

    def _record_of(self, entity: int) -> Body | Solid:
        body = self._world.find(entity, Body)
        return self._world.get(entity, Solid) if body is None else body

    def _resize(self, entity: int, width: float, height: float) -> None:
        world = self._world
        collider, body, solid = world.get(entity, Collider), world.find(entity, Body), world.find(entity, Solid)
        half_width, half_height = max(width * 0.5, MIN_HALF_SIZE), max(height * 0.5, MIN_HALF_SIZE)
        box = self._box_of(entity)
        moves = {entity: box}
        if body is None:
            box.half_width, box.half_height = half_width, half_height
        else:
            obstacle = self._fit(entity, body, box, half_width, half_height)
            if obstacle != _FITS:
                self._crush(entity, obstacle, entity)
                return
        if solid is not None:
            pinned = self._push_bodies(entity, bool(solid.one_way), box, moves)
            if pinned != _FITS:
                self._crush(pinned, entity, entity)
                return
            self._space = None
        for moved, place in moves.items():
            _shift(world.get(moved, Position), place.x, place.y)
        if body is not None and world.has(entity, Gravity):
            _keep_feet_aligned(world, entity, collider.height, height)
        record = self._record_of(entity)
        collider.width = record.fitted_width = width
        collider.height = record.fitted_height = height

    def _crush(self, victim: int, by: int, resized: int) -> None:
        """Crushed comes once, however long the entity waits for room, and however much more it is told to grow."""
        record = self._record_of(resized)
        if self._world.tick.number != record.cramped_tick + 1:
            self._world.emit(Crushed(victim, by))
        record.cramped_tick = self._world.tick.number

    def _box_of(self, entity: int) -> Sweep:
        """An entity's box as it was before this tick's movement."""
        position, collider, box = self._world.get(entity, Position), self._world.get(entity, Collider), Sweep()
        box.x, box.y = position.previous_x, position.previous_y
        box.half_width = max(collider.width * 0.5, MIN_HALF_SIZE)
        box.half_height = max(collider.height * 0.5, MIN_HALF_SIZE)
        return box

    def _surround(self, box: Sweep, entity: int, body: Body, reach: float) -> None:
        """Give a box the blocks within reach of it, as they were before this tick's movement."""
        space = self._space
        if space is None:
            space = self._space = CollisionSpace(self._world)
            for platform in space.platforms:
                platform.shift(-platform.dx, -platform.dy)
                space.moving.insert(platform)
        wide, high = box.half_width + reach + MARGIN, box.half_height + reach + MARGIN
        box.blocks = space.blocks_around(entity, body.mask, box.x, box.y, wide, high)
        box.sloped, box.dropping = True, body.dropping

    def _fit(self, entity: int, body: Body, box: Sweep, half_width: float, half_height: float) -> int:
        """Give a body's box its new size and place. Returns what is in the way."""
        reach, start = 3.0 * (abs(half_width - box.half_width) + abs(half_height - box.half_height)), (box.x, box.y)
        self._surround(box, entity, body, reach)
        narrower, lower = max(box.half_width - half_width, 0.0), max(box.half_height - half_height, 0.0)
        box.half_width, box.half_height = min(box.half_width, half_width), min(box.half_height, half_height)
        if not _step_back(box, body, half_width - box.half_width, half_height - box.half_height):
            space = self._space or CollisionSpace(self._world)
            box.x, box.y = depenetrate(space, entity, body.mask, box.x, box.y, box.half_width, box.half_height)
            self._surround(box, entity, body, reach)
        if (box.x, box.y) != start:
            _shift(self._world.get(entity, Position), box.x, box.y)
        if narrower + lower > 0.0 and body.on_floor and self._world.has(entity, Gravity):
            _settle(box, narrower, lower + narrower * max(abs(body.floor_slope), 1.0))
        x, y, least_width, least_height = box.x, box.y, box.half_width, box.half_height
        obstacle = _grow(box, half_width, True) or _grow(box, half_height, False)
        if obstacle is not None:
            box.x, box.y, box.half_width, box.half_height = x, y, least_width, least_height
            obstacle = _grow(box, half_height, False) or _grow(box, half_width, True)
        return _FITS if obstacle is None else obstacle.entity

    def _push_bodies(self, entity: int, one_way: bool, grown: Sweep, moves: dict[int, Sweep]) -> int:
        """Add to `moves` the bodies that a solid pushes as it grows. Returns one that has nowhere to go."""
        old, new = _bounds(self._box_of(entity)), _bounds(grown)
        layer = self._world.get(entity, Collider).layer
        for other, (body, _) in self._world.query(Body, Collider):
            if other == entity or (body.mask is not None and layer not in body.mask):
                continue
            box = self._box_of(other)
            at = _bounds(box)
            if not new.overlaps(at.left, at.bottom, at.right, at.top):
                continue
            dx = dy = 0.0
            if at.bottom >= old.top - SKIN:
                dy = 0.0 if one_way and body.dropping else new.top - at.bottom
            elif one_way:
                continue
            elif at.top <= old.bottom + SKIN:
                dy = new.bottom - at.top
            if not one_way and not old.spans(at.left, at.right):
                dx = new.right - at.left if at.left > old.left else new.left - at.right
            if dx != 0.0 and dy != 0.0:  # off a corner, by the shorter way
                dx, dy = (dx, 0.0) if abs(dx) < abs(dy) else (0.0, dy)
            self._surround(box, other, body, abs(dx) + abs(dy))
            box.blocks = [block for block in box.blocks if block.entity != entity]
            x, y = box.x, box.y
            box.travel(dx, dy)
            if abs(box.x - x) >= abs(dx) - SKIN and abs(box.y - y) >= abs(dy) - SKIN:
                moves[other] = box
            elif not one_way:
                return other
        return _FITS


def _bounds(box: Sweep) -> Box:
    return Box(box.x - box.half_width, box.y - box.half_height, box.x + box.half_width, box.y + box.half_height, 0)


def _block_inside(box: Sweep) -> Block | None:
    at = _bounds(box)
    for block in box.blocks:
        if not block.one_way and block.intrudes(at.left, at.bottom, at.right, at.top):
            return block
    return None


def _step_back(box: Sweep, body: Body, wider: float, taller: float) -> bool:
    """A game that grows a body may also move it, to keep one side in place. If that went into a wall, undo the move.

    The box still has its old size. Returns whether it is now outside every wall.
    """
    x, y, is_inside = box.x, box.y, _block_inside(box) is not None
    if taller > 0.0 and body.on_floor and _probe(box, -SKIN, False)[2] is None:
        box.y = y - taller  # on its floor, from where the move may even have gone right through a thin roof
        stands = _block_inside(box) is None and _probe(box, -SKIN, False)[2] is not None
        if stands and (is_inside or _probe(box, taller, False)[2] is not None):
            return True
    if is_inside:
        for dy in (-taller, 0.0, taller):
            for dx in (0.0, -wider, wider):
                box.x, box.y = x + dx, y + dy
                if _block_inside(box) is None:
                    return True
    box.x, box.y = x, y
    return not is_inside


def _settle(box: Sweep, narrower: float, drop: float) -> None:
    """Put a box that has shrunk back on its floor: straight down, or at one side if it overhung an edge."""
    x, y = box.x, box.y
    for shift in (0.0, -narrower, narrower):
        box.x = x + shift
        box.travel(0.0, -drop)
        if box.floor is not None:
            return
        box.x, box.y = x, y


def _grow(box: Sweep, half_size: float, sideways: bool) -> Block | None:
    """Grow along one axis: equally both ways, or more in one where the other is blocked. Returns what is in the way."""
    growth = half_size - (box.half_width if sideways else box.half_height)
    if growth <= 0.0:
        return None
    ahead, _, _ = _probe(box, growth, sideways)
    behind, rise_behind, obstacle = _probe(box, ahead - 2.0 * growth, sideways)
    ahead, rise_ahead, blocker = _probe(box, 2.0 * growth - behind, sideways)
    if ahead + behind < 2.0 * growth - SKIN:
        return blocker or obstacle
    if sideways:
        box.x, box.half_width = box.x + (ahead - behind) * 0.5, half_size
        box.y += max(rise_ahead, rise_behind)
    else:
        box.y, box.half_height = box.y + (ahead - behind) * 0.5, half_size
    return _block_inside(box)


def _probe(box: Sweep, distance: float, sideways: bool) -> tuple[float, float, Block | None]:
    """How far a box could go along one axis, how far a slope would lift it, and what would stop it."""
    x, y = box.x, box.y
    box.grounded = False
    box.travel(distance if sideways else 0.0, 0.0 if sideways else distance)
    across, rise = box.x - x, box.y - y
    box.x, box.y = x, y
    if sideways:
        return abs(across), rise, box.wall
    return abs(rise), 0.0, box.ceiling if distance > 0.0 else box.floor


def _shift(position: Position, x: float, y: float) -> None:
    """Start this tick's movement from another place."""
    dx, dy = x - position.previous_x, y - position.previous_y
    if abs(dx) + abs(dy) > SKIN * 0.5:
        position.x, position.y = position.x + dx, position.y + dy
        position.previous_x, position.previous_y = x, y


def _keep_feet_aligned(world: World, entity: int, old_height: float, height: float) -> None:
    """A Sprite that stood on the Collider's bottom still does, and a hero still respawns standing."""
    sprite, player = world.find(entity, Sprite), world.find(entity, Player)
    if sprite is not None and sprite.anchor_y == 0.0 and sprite.offset_y == -old_height * 0.5:
        sprite.offset_y = -height * 0.5
    if player is not None and player.respawn_at is not None:
        player.respawn_at = (player.respawn_at[0], player.respawn_at[1] + (height - old_height) * 0.5)
