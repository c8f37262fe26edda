"""CorePlugin: what every game has."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from stepladder.components.animation import Animation, Pose
from stepladder.components.attachment import Attached
from stepladder.components.camera import Camera
from stepladder.components.collision import Body, Collider, Pushable, Solid, Surface, Trigger
from stepladder.components.control import Climber, Controls, Knockback, KnockedBack, Ladder
from stepladder.components.intent import Intent, TopDown
from stepladder.components.lines import Line, Trail
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.players import PlayerJoined, PlayerLeft
from stepladder.components.rendering import Emitter, Shape, Text
from stepladder.components.repeat import Repeat
from stepladder.components.rooms import ResetOnRespawn, ResetOnReturn
from stepladder.components.rules import Checkpoint, Exit, Hazard, Kill, LevelCompleted, Lives, Pickup, Player
from stepladder.components.shaders import ScreenShader, Shader
from stepladder.components.sound import SoundEmitter
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Lifetime, Timer, Tween
from stepladder.components.waypoints import Waypoints
from stepladder.content.files.stock import STOCK
from stepladder.core.errors import StepladderError
from stepladder.runtime.plugin import App, Plugin
from stepladder.runtime.rooms.respawn import RespawnPlaceSystem
from stepladder.runtime.rooms.returning import note_what_respawns
from stepladder.systems.animation import AnimationSystem
from stepladder.systems.attachment import AttachmentSystem
from stepladder.systems.collision import CollisionSystem
from stepladder.systems.gravity import GravitySystem
from stepladder.systems.input import InputSystem
from stepladder.systems.integration import IntegrationSystem
from stepladder.systems.ladder import LadderSystem
from stepladder.systems.lifetime import LifetimeSystem
from stepladder.systems.platformer import PlatformerSystem
from stepladder.systems.pose import PoseSystem
from stepladder.systems.push import PushSystem
from stepladder.systems.rules.crush_and_fall import PerilSystem
from stepladder.systems.rules.death import DeathSystem
from stepladder.systems.rules.spikes import SpikeSystem
from stepladder.systems.rules.touch import TouchSystem
from stepladder.systems.timers import TimerSystem
from stepladder.systems.top_down import TopDownSystem
from stepladder.systems.trails import TrailSystem
from stepladder.systems.triggers import TriggerSystem
from stepladder.systems.tweens import TweenSystem
from stepladder.systems.waypoints import WaypointSystem

if TYPE_CHECKING:
    from stepladder.runtime.game import Game

STOCK_TILE_SIZE = 16
"""The pixels in a tile, as the stock prefabs' lengths have it."""

_LENGTHS: dict[type, tuple[str, ...]] = {
    Collider: ("width", "height", "points"),
    Gravity: ("acceleration", "terminal"),
    Platformer: (
        *("run_speed", "jump_height", "max_fall_speed", "corner_correction"),
        *("air_jump_height", "wall_slide_speed", "wall_jump_height", "wall_jump_speed", "dash_distance"),
    ),
    TopDown: ("speed", "corner_correction"),
    Climber: ("speed",),
    Pushable: ("speed",),
    Surface: ("spring",),
    Waypoints: ("speed",),
    Sprite: ("scale_x", "scale_y"),
}


class CorePlugin(Plugin):
    """Input, motion, gravity, collision, ladders, controllers, the rules of play and animation."""

    def build(self, app: App) -> None:
        app.add_component(
            *(Position, Velocity, Gravity, Collider, Body, Solid, Surface, Pushable, Trigger, Waypoints),
            *(Intent, Controls, Platformer, TopDown, Climber, Ladder),
            *(Player, Pickup, Hazard, Checkpoint, Exit, ResetOnReturn, Timer, Lifetime, Tween, Pose, Camera),
            *(Attached, Lives, KnockedBack),
            roles={"portable"},
        )
        app.add_component(Sprite, Animation, Shape, Text, Emitter, Repeat, SoundEmitter, roles={"portable", "visual"})
        app.add_component(Line, Trail, roles={"portable", "visual"})
        app.add_component(Shader, roles={"visual", "portable"}, check=partial(_check_shader, Shader))
        app.add_component(ScreenShader, roles={"visual", "local"}, check=partial(_check_shader, ScreenShader))
        app.add_component(ResetOnRespawn, roles={"portable"})
        app.add_setup(note_what_respawns, late=True)
        app.add_component(Hazard, roles={"harmful"})
        app.add_component(Pickup, roles={"collectible"})
        app.add_component(Checkpoint, roles={"checkpoint"})
        app.add_component(Exit, roles={"exit"})
        app.add_component(Text, texts=["text"])
        for kind, lengths in _LENGTHS.items():
            app.add_component(kind, lengths=lengths)

        for system in (
            InputSystem(),
            *(WaypointSystem(), LadderSystem(), PlatformerSystem(), TopDownSystem(), PushSystem()),
            GravitySystem(),
            *(IntegrationSystem(), TweenSystem(), AttachmentSystem("integration")),
            *(CollisionSystem(), AttachmentSystem("collision"), TriggerSystem()),
            *(TimerSystem(), TouchSystem(), SpikeSystem(), PerilSystem(), DeathSystem(), RespawnPlaceSystem()),
            *(PoseSystem(), AnimationSystem()),
            *(LifetimeSystem(), AttachmentSystem("cleanup"), TrailSystem()),
        ):
            app.add_system(system)

        app.add_event(Kill, Knockback, LevelCompleted, PlayerJoined, PlayerLeft)
        app.add_prefabs(STOCK / "prefabs.toml", tile_size=STOCK_TILE_SIZE, base=True)
        for mode in ("acrobat", "topdown"):
            app.add_prefabs(STOCK / f"{mode}.toml", tile_size=STOCK_TILE_SIZE, base=True, mode=mode)


def _check_shader(kind: type, game: "Game", components: Mapping[type, Mapping[str, Any]]) -> None:
    """The values that come from components are known only in play."""
    if kind is Shader and Shape in components and not components.get(Sprite, {}).get("image"):
        raise StepladderError("a Shader draws a Sprite, and does nothing to a Shape; give it a Sprite with an image")
    values = components[kind].get("values", {})
    plain = {name: value for name, value in values.items() if "." not in str(value) or not isinstance(value, str)}
    game.assets.shader(components[kind]["file"]).numbers(plain, str)
