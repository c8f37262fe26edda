"""Climbing ladders and ropes."""

from typing import Final

from stepladder.components.collision import Body, Collider
from stepladder.components.control import Climber, Ladder
from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.core.input import HELD, RELEASED
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.corner_sliding import way_round
from stepladder.systems.physics.boxes import SKIN, Block
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.space import block_for
from stepladder.systems.physics.spatial_hash import SpatialHash

_CENTRING_TIME: Final = 0.05


@only_with(Climber)
class LadderSystem(System):
    """Lets a Climber grab a ladder or a rope with up or down, climb it, and leave by its top, foot or side."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        dt: float = tick.dt
        ladders: SpatialHash[Block] | None = None
        for entity, (climber, intent) in tick.world.query(Climber, Intent):
            if climber.regrab_left > 0.0:
                climber.regrab_left = max(climber.regrab_left - dt, 0.0)
            elif climber.climbing or abs(intent.move_y) >= HELD:
                if ladders is None:
                    ladders = SpatialHash(ladder_blocks(tick.world))
                _climb(tick.world, ladders, entity, climber, intent, dt)


def release_ladder(world: World, entity: int, wait: float = 0.0) -> None:
    """Take an entity off its ladder, if it is on one, and keep it off for `wait` seconds."""
    climber = world.find(entity, Climber)
    if climber is not None:
        climber.regrab_left = float(wait)  # as the compiled build makes it
        if climber.climbing:
            climber.climbing = False
            world.get(entity, Gravity).enabled = True
            world.get(entity, Body).dropping = False


def ladder_blocks(world: World) -> list[Block]:
    """The ladders and ropes that are entities, and not tiles."""
    blocks: list[Block] = []
    for entity, (place, size, kind) in world.query(Position, Collider, Ladder):
        block = block_for(entity, place.x, place.y, size)
        block.rope = bool(kind.rope)
        block.dx, block.dy = place.x - place.previous_x, place.y - place.previous_y
        blocks.append(block)
    return blocks


def _climb(world: World, ladders: SpatialHash[Block], entity: int, climber: Climber, intent: Intent, dt: float) -> None:
    position, velocity = world.get(entity, Position), world.get(entity, Velocity)
    collider, body = world.get(entity, Collider), world.get(entity, Body)
    feet, head = position.y - collider.height * 0.5, position.y + collider.height * 0.5
    speed = float(climber.speed)
    ladder = _ladder_at(world, ladders, position, collider, speed * dt + 1.0)
    move = 0.0 if ladder is None else _climb_input(climber, intent, velocity.y - ladder.dy / dt)
    if ladder is None or not _can_hold(ladder, feet, head, move, body):
        if climber.climbing:
            velocity.y = min(velocity.y, 0.0)
            release_ladder(world, entity)
        return

    climber.climbing = True
    world.get(entity, Gravity).enabled = False
    body.dropping = ladder.bottom < feet - SKIN
    # It stops exactly at the top, so as to stand there with no hop, and at the foot, where a one-way may be.
    room_above = max(ladder.top - (head if ladder.rope else feet), 0.0)
    rise = move * speed * dt
    steps_off = move == 0.0 and abs(intent.move_x) > abs(intent.move_y)
    if steps_off:  # a ledge that is missed by up to a third of the body's height is climbed on to
        shift = way_round(world, entity, body, 1 if intent.move_x > 0.0 else -1, 0, collider.height / 3.0)
        rise = max(-speed * dt, min(float(shift), speed * dt))
    rise = min(rise, room_above)
    if body.dropping:
        rise = max(rise, ladder.bottom - feet)
    velocity.y = (rise + (0.0 if body.floor_entity == ladder.entity else ladder.dy)) / dt
    if steps_off:
        velocity.x = max(-1.0, min(float(intent.move_x), 1.0)) * speed
    else:
        off_centre = (ladder.left + ladder.right) * 0.5 - position.x
        velocity.x = off_centre / (dt if abs(off_centre) < 0.1 else max(dt, _CENTRING_TIME))
    velocity.x += ladder.dx / dt


def _climb_input(climber: Climber, intent: Intent, speed: float) -> float:
    """With hysteresis, so that a stick which wavers at the threshold doesn't start and stop a climb on every tick."""
    move = max(-1.0, min(float(intent.move_y), 1.0))
    under_way = climber.climbing and speed * move > SKIN
    return move if abs(move) >= (RELEASED if under_way else HELD) else 0.0


def _can_hold(ladder: Block, feet: float, head: float, move: float, body: Body) -> bool:
    if ladder.bottom >= head - SKIN:
        return False
    if move < 0.0:
        on_firm_ground = body.on_floor and not (body.floor_one_way and ladder.bottom < feet - SKIN)
        return not on_firm_ground and ladder.top >= feet + (SKIN if ladder.rope else -SKIN)
    return ladder.top > feet + SKIN


def _ladder_at(
    world: World, ladders: SpatialHash[Block], position: Position, collider: Collider, beyond: float
) -> Block | None:
    """The nearest ladder or rope that overlaps the body's middle, joined into one block up to `beyond` past it."""
    wide, high = max(collider.width * 0.25, 2.0 * SKIN), collider.height * 0.5 + beyond
    left, bottom, right, top = position.x - wide, position.y - high, position.x + wide, position.y + high
    pieces = tiles_near(grid_of(world), left, bottom, right, top).climbables + ladders.query(left, bottom, right, top)
    pieces = [piece for piece in pieces if piece.overlaps(left, bottom, right, top)]
    if not pieces:
        return None
    nearest = pieces[0]
    for piece in pieces:
        if _offset(piece, position) < _offset(nearest, position) - SKIN:
            nearest = piece
    whole = Block(nearest.left, nearest.bottom, nearest.right, nearest.top, nearest.entity)
    whole.rope, whole.dx, whole.dy = nearest.rope, nearest.dx, nearest.dy
    for piece in pieces:
        if piece.spans(whole.left, whole.right):
            whole.bottom = min(whole.bottom, piece.bottom)
            if piece.top > whole.top:
                whole.top, whole.rope = piece.top, piece.rope
    return whole


def _offset(piece: Block, position: Position) -> float:
    return abs((piece.left + piece.right) * 0.5 - position.x)
