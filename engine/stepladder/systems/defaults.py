"""The engine's System classes, in the order that they run.

Each calls a function in a file of its own. Those files are compiled and this one is not, so in both builds a system is
an ordinary class that a game can subclass.
"""

from typing import Literal

from stepladder.components.animation import Animation, Pose
from stepladder.components.attachment import Attached
from stepladder.components.collision import Pushable, Solid
from stepladder.components.control import Climber, Controls, TopDown
from stepladder.components.motion import Gravity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Player
from stepladder.components.timing import Lifetime, Timer, Tween
from stepladder.components.waypoints import Waypoints
from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.features.combat.components import Health, Projectile
from stepladder.features.combat.damage import deal_damage
from stepladder.features.combat.health import update_health
from stepladder.features.combat.projectiles import stop_projectiles
from stepladder.features.grid.components import GridMover
from stepladder.features.grid.movement import finish_steps, start_steps
from stepladder.features.seek.components import Seek
from stepladder.features.seek.seeking import update_seekers
from stepladder.features.slices.components import Pivot, SliceTrigger
from stepladder.features.slices.following import apply_slices
from stepladder.systems.animation import animate
from stepladder.systems.attachment import follow_parents
from stepladder.systems.collision import collide
from stepladder.systems.gravity import apply_gravity
from stepladder.systems.input import read_controls
from stepladder.systems.integration import integrate
from stepladder.systems.ladder import climb_ladders
from stepladder.systems.lifetime import despawn_expired
from stepladder.systems.platformer import update_platformers
from stepladder.systems.pose import update_poses
from stepladder.systems.push import push_crates
from stepladder.systems.rules.crush_and_fall import kill_crushed_and_fallen
from stepladder.systems.rules.death import die_and_respawn
from stepladder.systems.rules.spikes import kill_on_spikes
from stepladder.systems.rules.touch import apply_touches
from stepladder.systems.timers import run_timers
from stepladder.systems.top_down import update_top_down
from stepladder.systems.triggers import detect_triggers
from stepladder.systems.tweens import play_tweens
from stepladder.systems.waypoints import follow_waypoints


@only_with(Controls)
class InputSystem(System):
    """Fills the Intent of each entity with Controls from the actions left, right, up, down, jump and dash."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        read_controls(tick)


@only_with(Seek)
class SeekSystem(System):
    """Fills the Intent of each entity with Seek, so that it follows a path to its target."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        update_seekers(tick)


@only_with(Waypoints)
class WaypointSystem(System):
    """Sets the Velocity that takes each entity along its Waypoints. It keeps its speed round corners."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        follow_waypoints(tick)


@only_with(Climber)
class LadderSystem(System):
    """Lets a Climber grab a ladder or a rope with up or down, climb it, and leave by its top, foot or side."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        climb_ladders(tick)


@only_with(Platformer)
class PlatformerSystem(System):
    """Turns each Platformer's Intent into its Velocity and Gravity."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        update_platformers(tick)


@only_with(TopDown)
class TopDownSystem(System):
    """Turns each TopDown's Intent into its Velocity. A diagonal is no faster, and a stick scales the speed."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        update_top_down(tick)


@only_with(Pushable)
class PushSystem(System):
    """Moves a row of Pushables, and the body that pushes it, at the pace of the slowest.

    Under gravity the pusher needs a floor. A crate with no Gravity can be pushed up and down too.
    """

    phase = "control"

    def process(self, tick: Tick) -> None:
        push_crates(tick)


@only_with(GridMover)
class GridMoveSystem(System):
    """Moves each GridMover from cell to cell, with what it pushes.

    The default systems have two: one in "control" begins the steps, and one in "collision" ends them with GridMoved.
    """

    phase = "control"

    def __init__(self, phase: Literal["control", "collision"] = "control") -> None:
        self.phase = phase

    def process(self, tick: Tick) -> None:
        (start_steps if self.phase == "control" else finish_steps)(tick.world)


@only_with(Gravity)
class GravitySystem(System):
    """Speeds each fall up to its terminal velocity. Something thrown down faster than that keeps its speed."""

    phase = "gravity"

    def process(self, tick: Tick) -> None:
        apply_gravity(tick)


class IntegrationSystem(System):
    """Moves each Position by its Velocity, and remembers where it was.

    The default `method`, "verlet", moves by the tick's average speed. That is exact under steady gravity, so a
    jump is as high at any tick rate. "euler" is semi-implicit Euler, which moves by the speed at the tick's end.
    """

    phase = "integration"

    def __init__(self, method: Literal["verlet", "euler"] = "verlet") -> None:
        if method not in ("verlet", "euler"):
            raise StepladderError(f'unknown integration method "{method}"; it must be "verlet" or "euler"')
        self.method = method

    def process(self, tick: Tick) -> None:
        integrate(tick, self.method)


@only_with(Tween)
class TweenSystem(System):
    """Plays each Tween. It runs just after integration, so a tweened platform carries and pushes like any other."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        play_tweens(tick)


class CollisionSystem(System):
    """Stops each Body at the first terrain or Solid along its path, and records what it touched."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        collide(tick)


@only_with(Projectile)
class ProjectileSystem(System):
    """Stops each Projectile at the first wall in its path, however fast it flies, and sends ProjectileStopped."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        stop_projectiles(tick.world)


@only_with(Attached)
class AttachmentSystem(System):
    """Moves each Attached entity with its parent, and despawns it with its parent.

    The default systems have three: in "integration", so that an attached Solid carries and pushes; in "collision",
    before triggers and damage; and last of all in "cleanup", for whatever else has moved the parent.
    """

    phase = "cleanup"

    def __init__(self, phase: Literal["integration", "collision", "cleanup"] = "cleanup") -> None:
        self.phase = phase
        self.priority = -1000 if phase == "cleanup" else 0

    def process(self, tick: Tick) -> None:
        world = tick.world
        if self.phase != "integration" or world.query(Attached, Solid):
            follow_parents(world, self.phase == "cleanup")


class TriggerSystem(System):
    """Sends TriggerEntered, TriggerStayed and TriggerExited. Whole paths are checked, so fast things count too."""

    phase = "collision"

    def process(self, tick: Tick) -> None:
        detect_triggers(tick)


@only_with(Timer)
class TimerSystem(System):
    """Runs each Timer, and sends TimerFired as often as it runs out."""

    def process(self, tick: Tick) -> None:
        run_timers(tick)


@only_with(Player)
class TouchSystem(System):
    """Applies the Pickups, Checkpoints, Hazards and Exits that a living Player touches, in the order it met them."""

    def process(self, tick: Tick) -> None:
        apply_touches(tick)


@only_with(Player)
class SpikeSystem(System):
    """Kills a Player that touched a hazard tile at any moment of the tick."""

    def process(self, tick: Tick) -> None:
        kill_on_spikes(tick)


@only_with(Player)
class PerilSystem(System):
    """Kills a Player that is crushed, or that has fallen two tiles below the level."""

    def process(self, tick: Tick) -> None:
        kill_crushed_and_fallen(tick)


@only_with(Health)
class HealthSystem(System):
    """Handles Hurt, and counts down each Health's invulnerability and flash. It sends Damaged and Defeated."""

    def process(self, tick: Tick) -> None:
        update_health(tick.world)


@only_with(Health)
class DamageSystem(System):
    """Applies each stomp, and each Damage to every Health that it touched at any moment of the tick."""

    def process(self, tick: Tick) -> None:
        deal_damage(tick.world)


class DeathSystem(System):
    """Handles Kill: the Player is frozen where it died, and respawns after its `respawn_time`, Lives allowing."""

    def process(self, tick: Tick) -> None:
        die_and_respawn(tick)


@only_with(Pose)
class PoseSystem(System):
    """Updates each Pose, and starts its clip from frame 0 when the state or the facing has changed."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        update_poses(tick)


@only_with(Animation)
class AnimationSystem(System):
    """Sets each animated Sprite's frame, and sends FrameEvent and AnimationFinished."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        animate(tick)


@only_with(Pivot, SliceTrigger)
class SliceSystem(System):
    """Applies each Pivot and SliceTrigger to the frame that has just been chosen, and sends SliceEntered."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        apply_slices(tick)


@only_with(Lifetime)
class LifetimeSystem(System):
    """Counts each Lifetime down, and despawns its entity at 0."""

    phase = "cleanup"

    def process(self, tick: Tick) -> None:
        despawn_expired(tick)


def default_systems() -> list[System]:
    """A new instance of each of the engine's systems, as in `World(*default_systems())`. A Game has them already."""
    return [
        InputSystem(),
        SeekSystem(),
        WaypointSystem(),
        LadderSystem(),
        PlatformerSystem(),
        TopDownSystem(),
        PushSystem(),
        GridMoveSystem(),
        GravitySystem(),
        IntegrationSystem(),
        TweenSystem(),
        AttachmentSystem("integration"),
        CollisionSystem(),
        GridMoveSystem("collision"),
        ProjectileSystem(),
        AttachmentSystem("collision"),
        TriggerSystem(),
        TimerSystem(),
        TouchSystem(),
        SpikeSystem(),
        PerilSystem(),
        HealthSystem(),
        DamageSystem(),
        DeathSystem(),
        PoseSystem(),
        AnimationSystem(),
        SliceSystem(),
        LifetimeSystem(),
        AttachmentSystem(),
    ]
