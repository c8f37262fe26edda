"""Heroes and other Bodies among rigid bodies.

A Body first makes its own move, which terrain and Solids stop. The solver goes over that move again with the Body as a
mass that can't turn, so that it pushes and is pushed, and the difference is then swept like any other move.
"""

from typing import Final

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.core.columns import has_any
from stepladder.core.world import World
from stepladder.features.rigid.actor import Actor
from stepladder.features.rigid.components import RigidBody
from stepladder.features.rigid.contact import Contact
from stepladder.features.rigid.solver_body import CHARACTER
from stepladder.systems.knockback import keeps_its_course
from stepladder.systems.physics.space import MARGIN, MIN_HALF_SIZE, CollisionSpace
from stepladder.systems.physics.sweep import SLOPE_SLACK, Sweep

FLOOR: Final = 0.7
"""The least upward part of a floor's normal: it is up to 45° steep."""


def follow_floors(world: World) -> None:
    """Before integration: a Body that stands on a rigid body rises and falls with it, and can step off it."""
    if not has_any(world, Body):
        return
    space: CollisionSpace | None = None
    for entity, (position, velocity, collider, body) in world.query(Position, Velocity, Collider, Body):
        if body.floor_entity != 0 and world.has(body.floor_entity, RigidBody) and world.has(entity, Gravity):
            velocity.y += body.floor_speed_y + body.floor_slope * velocity.x
            dx = (velocity.x + body.floor_conveyor) * world.tick.dt
            if dx != 0.0:
                space = space or CollisionSpace(world)
                _step_up(space, entity, position, collider, body, dx)


def _step_up(space: CollisionSpace, entity: int, position: Position, collider: Collider, body: Body, dx: float) -> None:
    """A crate is never quite level with the ground beside it."""
    sweep = _sweep_of(space, entity, position, collider, body, abs(dx) + SLOPE_SLACK)
    left, right = position.x - sweep.half_width + min(dx, 0.0), position.x + sweep.half_width + max(dx, 0.0)
    rise = 0.0
    for block in sweep.blocks:
        height = block.height_under(left, right) - position.y + sweep.half_height
        if rise < height <= SLOPE_SLACK and block.spans(left, right):
            rise = height
    if rise > 0.0:
        sweep.travel(0.0, rise)
        position.y = sweep.y


def _sweep_of(space: CollisionSpace, entity: int, at: Position, collider: Collider, body: Body, reach: float) -> Sweep:
    sweep = Sweep()
    sweep.x, sweep.y, sweep.sloped, sweep.dropping = at.x, at.y, True, body.dropping
    sweep.half_width = max(collider.width * 0.5, MIN_HALF_SIZE)
    sweep.half_height = max(collider.height * 0.5, MIN_HALF_SIZE)
    wide, high = sweep.half_width + reach + MARGIN, sweep.half_height + reach + MARGIN
    sweep.blocks = space.blocks_around(entity, body.mask, at.x, at.y, wide, high)
    return sweep


def load_character(world: World, actor: Actor, own: Body, substeps: int) -> None:
    """Give it the speed and the weight with which the solver repeats its move."""
    body, position, gravity, seconds = actor.body, actor.position, world.find(actor.entity, Gravity), world.tick.dt
    body.falls, body.dropping, body.mask, body.awake = gravity is not None, bool(own.dropping), own.mask, True
    body.ay = -gravity.acceleration if gravity is not None and gravity.enabled and not own.on_floor else 0.0
    body.vx = (position.x - position.previous_x) / seconds
    body.vy = (position.y - position.previous_y) / seconds - body.ay * seconds * (substeps + 1) / (2 * substeps)
    body.walk, body.bounce, body.is_crate = actor.velocity.x, own.bounce, world.has(actor.entity, Solid)
    actor.place(position.previous_x, position.previous_y, 0.0, seconds)
    actor.begin_contacts()


def finish_character(world: World, space: CollisionSpace, actor: Actor, contacts: list[Contact]) -> None:
    """Move it to where the solver has it, and say what it touches. `contacts` are those with rigid bodies.

    One that goes from cell to cell pushes but is not pushed.
    """
    pressed = [contact for contact in contacts if contact.total > 0.0]
    if not pressed or keeps_its_course(world, actor.entity):
        return
    solved, position, velocity, body = actor.body, actor.position, actor.velocity, world.get(actor.entity, Body)
    _correct(world, space, actor.entity, actor.x + solved.dx - position.x, actor.y + solved.dy - position.y, [])
    floor: Contact | None = None
    for contact in pressed:
        if _side_of(contact) * contact.normal_y >= FLOOR and (floor is None or contact.total > floor.total):
            floor = contact
    if floor is not None:
        _stand_on(floor, body, solved.falls)
    carried = body.floor_conveyor + body.floor_speed_x
    for contact in pressed:
        x, y = _side_of(contact) * contact.normal_x, _side_of(contact) * contact.normal_y
        other = contact.b.entity if contact.a is solved else contact.a.entity
        if y <= -FLOOR:
            body.on_ceiling, body.ceiling_entity = True, other
        elif y < FLOOR:
            body.wall, body.wall_entity = -1 if x > 0.0 else 1, other
        if (y < FLOOR or not solved.falls) and (solved.vx - carried - velocity.x) * x > 1e-6:
            velocity.x = solved.vx - carried + 0.0
        if (solved.vy - velocity.y) * y > 1e-6 and not (solved.falls and body.on_floor):
            velocity.y = solved.vy + 0.0
    if floor is not None and solved.falls:
        bounces = solved.bounce > 0.0 or floor.bounce > 0.0
        velocity.y = solved.vy + 0.0 if bounces and solved.vy > body.floor_speed_y + 30.0 else 0.0


def _correct(world: World, space: CollisionSpace, entity: int, dx: float, dy: float, moved: list[int]) -> None:
    """Sweep a Body by a little. A crate first moves whatever has followed it in, from above or from behind."""
    position, crate = world.get(entity, Position), space.crates.get(entity)
    moved.append(entity)
    for other, (body,) in world.query(Body) if crate is not None else []:
        if other not in moved and body.floor_entity == entity and dy > 0.0:
            _correct(world, space, other, 0.0, dy, moved)
        elif other not in moved and body.wall_entity == entity and dx * body.wall < 0.0:
            _correct(world, space, other, dx, 0.0, moved)
    sweep = _sweep_of(space, entity, position, world.get(entity, Collider), world.get(entity, Body), abs(dx) + abs(dy))
    sweep.travel(dx, dy)
    if not sweep.stuck:
        if crate is not None:
            crate.shift(sweep.x - position.x, sweep.y - position.y)
            space.moving.insert(crate)
        position.x, position.y = sweep.x + 0.0, sweep.y + 0.0


def _side_of(contact: Contact) -> float:
    """What turns a contact's normal towards the character."""
    return 1.0 if contact.b.kind == CHARACTER else -1.0


def _stand_on(floor: Contact, body: Body, falls: bool) -> None:
    """The floor's speed along x is given as a conveyor's, by which the Body's own sweep carries it."""
    ground = floor.a if floor.b.kind == CHARACTER else floor.b
    body.on_floor, body.floor_entity, body.floor_tile, body.floor_one_way = True, ground.entity, "", False
    body.floor_friction, body.floor_speed_x = 1.0, 0.0
    body.floor_slope = -floor.normal_x / floor.normal_y + 0.0
    if falls:
        body.floor_conveyor = ground.vx - ground.spin * (floor.y - ground.y) + 0.0
        body.floor_speed_y = ground.vy + ground.spin * (floor.x - ground.x) + 0.0
