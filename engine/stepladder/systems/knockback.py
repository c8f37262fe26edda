"""Knock-back for a Body that has no controller to throw it and to stop it again."""

from stepladder.components.collision import Body, Pushable
from stepladder.components.control import Knockback, KnockedBack, own_movers
from stepladder.components.intent import TopDown
from stepladder.components.motion import Gravity, Velocity
from stepladder.components.platformer import Platformer
from stepladder.core.columns import has_any
from stepladder.core.world import World
from stepladder.systems.physics.bodies import leave_floor
from stepladder.systems.rules.protection import knockbacks


def knock_back_bodies(world: World) -> None:
    """This comes just before integration, so that it overrules whatever else steers them."""
    for knockback in knockbacks(world):
        _throw(world, knockback)
    if has_any(world, KnockedBack):
        for entity, (flight, velocity, body) in world.query(KnockedBack, Velocity, Body):
            _fly(world, entity, flight, velocity, body)


def keeps_its_course(world: World, entity: int) -> bool:
    """Whether it moves itself, as a GridMover does, or is a crate among such, and so keeps to its cells."""
    is_crate = world.has(entity, Pushable)
    return any(has_any(world, kind) if is_crate else world.has(entity, kind) for kind in own_movers())


def _throw(world: World, knockback: Knockback) -> None:
    entity = knockback.entity
    body = world.find(entity, Body)
    if (
        body is None
        or any(world.has(entity, kind) for kind in (Platformer, TopDown))
        or keeps_its_course(world, entity)
    ):
        return
    velocity, earlier = world.get(entity, Velocity), world.find(entity, KnockedBack)
    own = (earlier.own_x, earlier.own_y) if earlier else (velocity.x, velocity.y)
    velocity.x, velocity.y, velocity.gained_y = float(knockback.x), float(knockback.y), 0.0
    if velocity.y > 0.0:
        leave_floor(body)
    if knockback.seconds > 0.0 and not body.bounce:  # a ball is left to fly and bounce
        world.add(entity, KnockedBack(velocity.x, velocity.y, knockback.seconds, *own))


def _fly(world: World, entity: int, flight: KnockedBack, velocity: Velocity, body: Body) -> None:
    """Under gravity it flies on until it lands, unless something steers it first."""
    falls = world.has(entity, Gravity)
    if flight.seconds > 1e-9:
        flight.seconds -= world.tick.dt
        velocity.x, velocity.y = flight.x, velocity.y if falls else flight.y
        return
    is_steered = velocity.x not in (flight.x, 0.0) or not (falls or velocity.y in (flight.y, 0.0))
    if is_steered or body.on_floor or not falls:
        world.remove(entity, KnockedBack)
        if not is_steered:
            velocity.x, velocity.y = flight.own_x, velocity.y if falls else flight.own_y
