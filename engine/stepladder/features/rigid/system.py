"""RigidBodySystem."""

from typing import Literal

from stepladder.components.collision import Collider
from stepladder.components.control import Knockback
from stepladder.components.motion import Position, Velocity
from stepladder.core.columns import columns
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.combat.events import Struck
from stepladder.features.rigid.characters import follow_floors
from stepladder.features.rigid.components import RigidBody
from stepladder.features.rigid.fastening import release_jointed_children
from stepladder.features.rigid.forces import take_shot
from stepladder.features.rigid.joints import JOINTS
from stepladder.features.rigid.step import Step


@only_with(RigidBody, *JOINTS)
class RigidBodySystem(System):
    """Moves the rigid bodies. The plugin adds two.

    The one in "gravity" takes over what gravity has done to them, to spread it over the substeps. The one in
    "collision" does the rest, once platforms and heroes have made their own moves.
    """

    phase = "collision"

    def __init__(self, phase: Literal["gravity", "collision"] = "collision") -> None:
        self.phase = phase

    def process(self, tick: Tick) -> None:
        if self.phase == "collision":
            if not tick.is_instant:
                Step(tick.world).run()
            return
        release_jointed_children(tick.world)
        if not tick.is_instant:
            _take_over(tick.world, tick.dt)
            follow_floors(tick.world)
        _throw(tick.world)


def _take_over(world: World, seconds: float) -> None:
    _, rigids, positions, velocities, _ = columns(world, RigidBody, Position, Velocity, Collider)
    for rigid, position, velocity in zip(rigids, positions, velocities):
        gravity = velocity.gained_y / seconds
        if rigid.asleep and abs(gravity - rigid.gravity) > 1e-6:
            rigid.asleep = False
        if not rigid.asleep:
            rigid.gravity = gravity
        velocity.y -= velocity.gained_y
        velocity.gained_y, position.previous_x, position.previous_y = 0.0, position.x, position.y


def _throw(world: World) -> None:
    for shot in world.events(Struck):
        if world.has(shot.entity, RigidBody):
            take_shot(world, shot)
    for knockback in world.events(Knockback):
        if world.has(knockback.entity, RigidBody):
            thrown = world.get(knockback.entity, Velocity)
            thrown.x, thrown.y = float(knockback.x), float(knockback.y)
