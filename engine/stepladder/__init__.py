"""Stepladder: a deterministic 2D game framework on Arcade and esper."""

from importlib import import_module
from typing import TYPE_CHECKING

from stepladder.core.version import __version__ as __version__

if TYPE_CHECKING:
    from stepladder.components.animation import Animation as Animation
    from stepladder.components.animation import AnimationFinished as AnimationFinished
    from stepladder.components.animation import Clip as Clip
    from stepladder.components.animation import Clips as Clips
    from stepladder.components.animation import FrameEvent as FrameEvent
    from stepladder.components.animation import Pose as Pose
    from stepladder.components.camera import Camera as Camera
    from stepladder.components.camera import Shake as Shake
    from stepladder.components.collision import Body as Body
    from stepladder.components.collision import Collider as Collider
    from stepladder.components.collision import Pushable as Pushable
    from stepladder.components.collision import Solid as Solid
    from stepladder.components.collision import Surface as Surface
    from stepladder.components.collision import Trigger as Trigger
    from stepladder.components.contact_events import Crushed as Crushed
    from stepladder.components.contact_events import LeftLevel as LeftLevel
    from stepladder.components.contact_events import Sprung as Sprung
    from stepladder.components.contact_events import TriggerEntered as TriggerEntered
    from stepladder.components.contact_events import TriggerExited as TriggerExited
    from stepladder.components.contact_events import TriggerStayed as TriggerStayed
    from stepladder.components.control import Climber as Climber
    from stepladder.components.control import Controls as Controls
    from stepladder.components.control import Intent as Intent
    from stepladder.components.control import Knockback as Knockback
    from stepladder.components.control import Ladder as Ladder
    from stepladder.components.control import TopDown as TopDown
    from stepladder.components.motion import Gravity as Gravity
    from stepladder.components.motion import Position as Position
    from stepladder.components.motion import Velocity as Velocity
    from stepladder.components.picture import Ambient as Ambient
    from stepladder.components.picture import Burst as Burst
    from stepladder.components.picture import Color as Color
    from stepladder.components.picture import Emitter as Emitter
    from stepladder.components.picture import Light as Light
    from stepladder.components.picture import Particles as Particles
    from stepladder.components.picture import Shape as Shape
    from stepladder.components.picture import Text as Text
    from stepladder.components.platformer import Dashed as Dashed
    from stepladder.components.platformer import Jumped as Jumped
    from stepladder.components.platformer import Landed as Landed
    from stepladder.components.platformer import Platformer as Platformer
    from stepladder.components.rules import Checkpoint as Checkpoint
    from stepladder.components.rules import CheckpointReached as CheckpointReached
    from stepladder.components.rules import Collected as Collected
    from stepladder.components.rules import Died as Died
    from stepladder.components.rules import Exit as Exit
    from stepladder.components.rules import Hazard as Hazard
    from stepladder.components.rules import Kill as Kill
    from stepladder.components.rules import LevelCompleted as LevelCompleted
    from stepladder.components.rules import Pickup as Pickup
    from stepladder.components.rules import Player as Player
    from stepladder.components.rules import Respawned as Respawned
    from stepladder.components.rules import Score as Score
    from stepladder.components.sprite import Sprite as Sprite
    from stepladder.components.terrain import Part as Part
    from stepladder.components.terrain import Terrain as Terrain
    from stepladder.components.terrain import TileKind as TileKind
    from stepladder.components.timing import Lifetime as Lifetime
    from stepladder.components.timing import Timer as Timer
    from stepladder.components.timing import TimerFired as TimerFired
    from stepladder.components.timing import Tween as Tween
    from stepladder.components.timing import TweenFinished as TweenFinished
    from stepladder.components.waypoints import Waypoints as Waypoints
    from stepladder.core.clock import Clock as Clock
    from stepladder.core.errors import ContentError as ContentError
    from stepladder.core.errors import StepladderError as StepladderError
    from stepladder.core.input import Actions as Actions
    from stepladder.core.requirements import requires as requires
    from stepladder.core.schedule import System as System
    from stepladder.core.snapshot import Snapshot as Snapshot
    from stepladder.core.state import Static as Static
    from stepladder.core.tick import Tick as Tick
    from stepladder.core.world import World as World
    from stepladder.core.world import current_tick as current_tick
    from stepladder.scenes.canvas import Canvas as Canvas
    from stepladder.systems.animation import AnimationSystem as AnimationSystem
    from stepladder.systems.collision import CollisionSystem as CollisionSystem
    from stepladder.systems.gravity import GravitySystem as GravitySystem
    from stepladder.systems.input import InputSystem as InputSystem
    from stepladder.systems.integration import IntegrationSystem as IntegrationSystem
    from stepladder.systems.ladder import LadderSystem as LadderSystem
    from stepladder.systems.lifetime import LifetimeSystem as LifetimeSystem
    from stepladder.systems.platformer import PlatformerSystem as PlatformerSystem
    from stepladder.systems.pose import PoseSystem as PoseSystem
    from stepladder.systems.push import PushSystem as PushSystem
    from stepladder.systems.queries import Hit as Hit
    from stepladder.systems.queries import is_blocked as is_blocked
    from stepladder.systems.queries import overlapping as overlapping
    from stepladder.systems.queries import raycast as raycast
    from stepladder.systems.rules.death import DeathSystem as DeathSystem
    from stepladder.systems.rules.peril import PerilSystem as PerilSystem
    from stepladder.systems.rules.spikes import SpikeSystem as SpikeSystem
    from stepladder.systems.rules.touch import TouchSystem as TouchSystem
    from stepladder.systems.schedule import default_systems as default_systems
    from stepladder.systems.timers import TimerSystem as TimerSystem
    from stepladder.systems.top_down import TopDownSystem as TopDownSystem
    from stepladder.systems.triggers import TriggerSystem as TriggerSystem
    from stepladder.systems.tweens import TweenSystem as TweenSystem
    from stepladder.systems.waypoints import WaypointSystem as WaypointSystem

_HOMES = {
    "Actions": "stepladder.core.input",
    "Ambient": "stepladder.components.picture",
    "Animation": "stepladder.components.animation",
    "AnimationFinished": "stepladder.components.animation",
    "AnimationSystem": "stepladder.systems.animation",
    "Body": "stepladder.components.collision",
    "Burst": "stepladder.components.picture",
    "Camera": "stepladder.components.camera",
    "Canvas": "stepladder.scenes.canvas",
    "Checkpoint": "stepladder.components.rules",
    "CheckpointReached": "stepladder.components.rules",
    "Climber": "stepladder.components.control",
    "Clip": "stepladder.components.animation",
    "Clips": "stepladder.components.animation",
    "Clock": "stepladder.core.clock",
    "Collected": "stepladder.components.rules",
    "Collider": "stepladder.components.collision",
    "CollisionSystem": "stepladder.systems.collision",
    "Color": "stepladder.components.picture",
    "ContentError": "stepladder.core.errors",
    "Controls": "stepladder.components.control",
    "Crushed": "stepladder.components.contact_events",
    "Dashed": "stepladder.components.platformer",
    "DeathSystem": "stepladder.systems.rules.death",
    "Died": "stepladder.components.rules",
    "Emitter": "stepladder.components.picture",
    "Exit": "stepladder.components.rules",
    "FrameEvent": "stepladder.components.animation",
    "Gravity": "stepladder.components.motion",
    "GravitySystem": "stepladder.systems.gravity",
    "Hazard": "stepladder.components.rules",
    "Hit": "stepladder.systems.queries",
    "InputSystem": "stepladder.systems.input",
    "IntegrationSystem": "stepladder.systems.integration",
    "Intent": "stepladder.components.control",
    "Jumped": "stepladder.components.platformer",
    "Kill": "stepladder.components.rules",
    "Knockback": "stepladder.components.control",
    "Ladder": "stepladder.components.control",
    "LadderSystem": "stepladder.systems.ladder",
    "Landed": "stepladder.components.platformer",
    "LeftLevel": "stepladder.components.contact_events",
    "LevelCompleted": "stepladder.components.rules",
    "Lifetime": "stepladder.components.timing",
    "LifetimeSystem": "stepladder.systems.lifetime",
    "Light": "stepladder.components.picture",
    "Part": "stepladder.components.terrain",
    "Particles": "stepladder.components.picture",
    "PerilSystem": "stepladder.systems.rules.peril",
    "Pickup": "stepladder.components.rules",
    "Platformer": "stepladder.components.platformer",
    "PlatformerSystem": "stepladder.systems.platformer",
    "Player": "stepladder.components.rules",
    "Pose": "stepladder.components.animation",
    "PoseSystem": "stepladder.systems.pose",
    "Position": "stepladder.components.motion",
    "PushSystem": "stepladder.systems.push",
    "Pushable": "stepladder.components.collision",
    "Respawned": "stepladder.components.rules",
    "Score": "stepladder.components.rules",
    "Shake": "stepladder.components.camera",
    "Shape": "stepladder.components.picture",
    "Snapshot": "stepladder.core.snapshot",
    "Solid": "stepladder.components.collision",
    "SpikeSystem": "stepladder.systems.rules.spikes",
    "Sprite": "stepladder.components.sprite",
    "Sprung": "stepladder.components.contact_events",
    "Static": "stepladder.core.state",
    "StepladderError": "stepladder.core.errors",
    "Surface": "stepladder.components.collision",
    "System": "stepladder.core.schedule",
    "Terrain": "stepladder.components.terrain",
    "Text": "stepladder.components.picture",
    "Tick": "stepladder.core.tick",
    "TileKind": "stepladder.components.terrain",
    "Timer": "stepladder.components.timing",
    "TimerFired": "stepladder.components.timing",
    "TimerSystem": "stepladder.systems.timers",
    "TopDown": "stepladder.components.control",
    "TopDownSystem": "stepladder.systems.top_down",
    "TouchSystem": "stepladder.systems.rules.touch",
    "Trigger": "stepladder.components.collision",
    "TriggerEntered": "stepladder.components.contact_events",
    "TriggerExited": "stepladder.components.contact_events",
    "TriggerStayed": "stepladder.components.contact_events",
    "TriggerSystem": "stepladder.systems.triggers",
    "Tween": "stepladder.components.timing",
    "TweenFinished": "stepladder.components.timing",
    "TweenSystem": "stepladder.systems.tweens",
    "Velocity": "stepladder.components.motion",
    "WaypointSystem": "stepladder.systems.waypoints",
    "Waypoints": "stepladder.components.waypoints",
    "World": "stepladder.core.world",
    "current_tick": "stepladder.core.world",
    "default_systems": "stepladder.systems.schedule",
    "is_blocked": "stepladder.systems.queries",
    "overlapping": "stepladder.systems.queries",
    "raycast": "stepladder.systems.queries",
    "requires": "stepladder.core.requirements",
}
__all__ = [
    "Actions",
    "Ambient",
    "Animation",
    "AnimationFinished",
    "AnimationSystem",
    "Body",
    "Burst",
    "Camera",
    "Canvas",
    "Checkpoint",
    "CheckpointReached",
    "Climber",
    "Clip",
    "Clips",
    "Clock",
    "Collected",
    "Collider",
    "CollisionSystem",
    "Color",
    "ContentError",
    "Controls",
    "Crushed",
    "Dashed",
    "DeathSystem",
    "Died",
    "Emitter",
    "Exit",
    "FrameEvent",
    "Gravity",
    "GravitySystem",
    "Hazard",
    "Hit",
    "InputSystem",
    "IntegrationSystem",
    "Intent",
    "Jumped",
    "Kill",
    "Knockback",
    "Ladder",
    "LadderSystem",
    "Landed",
    "LeftLevel",
    "LevelCompleted",
    "Lifetime",
    "LifetimeSystem",
    "Light",
    "Part",
    "Particles",
    "PerilSystem",
    "Pickup",
    "Platformer",
    "PlatformerSystem",
    "Player",
    "Pose",
    "PoseSystem",
    "Position",
    "PushSystem",
    "Pushable",
    "Respawned",
    "Score",
    "Shake",
    "Shape",
    "Snapshot",
    "Solid",
    "SpikeSystem",
    "Sprite",
    "Sprung",
    "Static",
    "StepladderError",
    "Surface",
    "System",
    "Terrain",
    "Text",
    "Tick",
    "TileKind",
    "Timer",
    "TimerFired",
    "TimerSystem",
    "TopDown",
    "TopDownSystem",
    "TouchSystem",
    "Trigger",
    "TriggerEntered",
    "TriggerExited",
    "TriggerStayed",
    "TriggerSystem",
    "Tween",
    "TweenFinished",
    "TweenSystem",
    "Velocity",
    "WaypointSystem",
    "Waypoints",
    "World",
    "current_tick",
    "default_systems",
    "is_blocked",
    "overlapping",
    "raycast",
    "requires",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'stepladder' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
