"""What a game does to a rigid body, and asks of it."""

from math import sqrt
from typing import NamedTuple

from stepladder.components.collision import Collider
from stepladder.components.motion import Position, Velocity
from stepladder.core.errors import StepladderError
from stepladder.core.validators import finite
from stepladder.core.world import World
from stepladder.features.combat.events import Struck
from stepladder.features.rigid.actor import RADIANS, Actor
from stepladder.features.rigid.attachments import adopt_angle, attachments_of
from stepladder.features.rigid.components import RigidBody
from stepladder.features.rigid.contact import unpack
from stepladder.features.rigid.joints import Joint
from stepladder.features.rigid.solver_body import DYNAMIC, SolverBody
from stepladder.math import rotate

Point = tuple[float, float]


class Touch(NamedTuple):
    """`other`, which is 0 for terrain, presses on a body along the normal, with `force`."""

    other: int
    normal_x: float
    normal_y: float
    force: float


def apply_impulse(world: World, entity: int, x: float, y: float, *, at: Point | None = None) -> None:
    """Strike a rigid body: its Velocity changes at once, by `x`, `y` over its mass. Off its centre, it spins too."""
    _check_numbers("apply_impulse", x=x, y=y, at=sum(at or ()))
    rigid, body, velocity = world.get(entity, RigidBody), _weighed(world, entity), world.get(entity, Velocity)
    if not rigid.kinematic:
        velocity.x += float(x) * body.inverse_mass
        velocity.y += float(y) * body.inverse_mass
        rigid.angular_velocity -= _torque(body, x, y, at) * body.inverse_inertia / RADIANS


def apply_force(world: World, entity: int, x: float, y: float, *, at: Point | None = None) -> None:
    """Push a rigid body for the whole of its next step, at its centre of mass or `at` a point of the level."""
    _check_numbers("apply_force", x=x, y=y, at=sum(at or ()))
    rigid = world.get(entity, RigidBody)
    rigid.force_x += float(x)
    rigid.force_y += float(y)
    if at is not None:
        rigid.torque += _torque(_weighed(world, entity), x, y, at)


def apply_torque(world: World, entity: int, torque: float) -> None:
    """Twist a rigid body clockwise for the whole of its next step. A torque is a force times its lever in pixels."""
    _check_numbers("apply_torque", torque=torque)
    world.get(entity, RigidBody).torque += float(torque)


def take_shot(world: World, shot: Struck) -> None:
    """An inelastic hit along the shot's path, so the place that is struck never goes faster than the shot did."""
    body, velocity = _weighed(world, shot.entity), world.get(shot.entity, Velocity)
    spin = world.get(shot.entity, RigidBody).angular_velocity * RADIANS
    x, y = shot.speed_x - velocity.x + spin * (shot.y - body.y), shot.speed_y - velocity.y - spin * (shot.x - body.x)
    if shot.mass > 0.0 and (speed := sqrt(x * x + y * y)) > 0.0:
        arm = _torque(body, x, y, (shot.x, shot.y)) / speed
        mass = 1.0 / (1.0 / shot.mass + body.inverse_mass + arm * arm * body.inverse_inertia)
        apply_impulse(world, shot.entity, x * mass, y * mass, at=(shot.x, shot.y))


def mass_of(world: World, entity: int) -> float:
    """A rigid body's `mass`, or else what its shapes weigh."""
    return 1.0 / _weighed(world, entity).inverse_mass


def touches_of(world: World, entity: int) -> list[Touch]:
    """What touched a rigid body in the last step, with one entry for each pair of shapes."""
    found = []
    for owner, (rigid,) in world.query(RigidBody):
        for _, each in unpack(rigid.contacts):
            if each.touching and owner == entity and (each.other == 0 or world.exists(each.other)):
                found.append(Touch(each.other, each.normal_x, each.normal_y, each.force))
            elif each.touching and each.other == entity:
                found.append(Touch(owner, -each.normal_x, -each.normal_y, each.force))
    return found


def ends_of(world: World, entity: int, joint: Joint) -> tuple[Point, Point] | None:
    """Where the joint of an entity holds `other` and where it holds `body`, to draw it. None before its first tick."""
    holders = (joint.other or (0 if entity == joint.body else entity), joint.body)
    if not joint.frame or not all(world.exists(each) for each in holders if each):
        return None
    return _anchor(world, holders[0], *joint.frame[0:2]), _anchor(world, holders[1], *joint.frame[2:4])


def _anchor(world: World, entity: int, x: float, y: float) -> Point:
    at, collider = world.find(entity, Position) or Position(), world.find(entity, Collider)
    x, y = rotate(x, y, ((collider and collider.angle) or 0.0) * RADIANS)
    return at.x + x, at.y + y


def _weighed(world: World, entity: int) -> SolverBody:
    position, collider = world.get(entity, Position), world.get(entity, Collider)
    actor = Actor(entity, DYNAMIC, position, collider)
    actor.rigid, actor.children = world.get(entity, RigidBody), attachments_of(world)[0].get(entity)
    adopt_angle(world, entity, actor.rigid, collider)
    actor.refresh(actor.rigid.density, False)
    actor.place(position.x, position.y, actor.rigid.angle, 0.0)
    return actor.body


def _torque(body: SolverBody, x: float, y: float, at: Point | None) -> float:
    """Clockwise."""
    return 0.0 if at is None else (float(at[1]) - body.y) * float(x) - (float(at[0]) - body.x) * float(y)


def _check_numbers(function: str, **numbers: float) -> None:
    try:
        for name, number in numbers.items():
            finite(name, number)
    except ValueError as error:
        raise StepladderError(f"{function}: {error}") from None
