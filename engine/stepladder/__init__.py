"""Stepladder: a deterministic 2D game framework on Arcade and esper."""

from importlib import import_module
from typing import TYPE_CHECKING

from stepladder.core.version import __version__ as __version__

if TYPE_CHECKING:
    from stepladder.cli.main import run as run
    from stepladder.components.animation import Animation as Animation
    from stepladder.components.animation import AnimationFinished as AnimationFinished
    from stepladder.components.animation import FrameEvent as FrameEvent
    from stepladder.components.animation import Pose as Pose
    from stepladder.components.camera import Camera as Camera
    from stepladder.components.camera import Shake as Shake
    from stepladder.components.clips import Clip as Clip
    from stepladder.components.clips import Clips as Clips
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
    from stepladder.components.picture import Emitter as Emitter
    from stepladder.components.picture import Light as Light
    from stepladder.components.picture import Particles as Particles
    from stepladder.components.picture import Shape as Shape
    from stepladder.components.picture import Text as Text
    from stepladder.components.picture import YSort as YSort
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
    from stepladder.components.sound import PlayMusic as PlayMusic
    from stepladder.components.sound import PlaySound as PlaySound
    from stepladder.components.sprite import Color as Color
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
    from stepladder.content.prefabs import spawn_prefab as spawn_prefab
    from stepladder.content.saves import SaveFile as SaveFile
    from stepladder.content.tilemap import TileMap as TileMap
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
    from stepladder.runtime.game import Game as Game
    from stepladder.runtime.history import History as History
    from stepladder.runtime.playthrough import LevelStarted as LevelStarted
    from stepladder.runtime.playthrough import Playthrough as Playthrough
    from stepladder.runtime.replay import Replay as Replay
    from stepladder.runtime.replay import ReplayMismatch as ReplayMismatch
    from stepladder.runtime.rewind import Rewind as Rewind
    from stepladder.runtime.settings import GameSettings as GameSettings
    from stepladder.runtime.solver.goal import Goal as Goal
    from stepladder.runtime.solver.solve import SearchReport as SearchReport
    from stepladder.runtime.solver.solve import solve as solve
    from stepladder.scenes.audio import Audio as Audio
    from stepladder.scenes.bindings import Bindings as Bindings
    from stepladder.scenes.canvas import Canvas as Canvas
    from stepladder.scenes.items import Button as Button
    from stepladder.scenes.items import MenuItem as MenuItem
    from stepladder.scenes.items import Slider as Slider
    from stepladder.scenes.items import Toggle as Toggle
    from stepladder.scenes.menu import Menu as Menu
    from stepladder.scenes.options import OptionsMenu as OptionsMenu
    from stepladder.scenes.options import PauseMenu as PauseMenu
    from stepladder.scenes.play import PlayScene as PlayScene
    from stepladder.scenes.preferences import Preferences as Preferences
    from stepladder.scenes.scene import Scene as Scene
    from stepladder.scenes.stage import Stage as Stage
    from stepladder.scenes.theme import Theme as Theme
    from stepladder.shell.render.renderer import Renderer as Renderer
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
    "Audio": "stepladder.scenes.audio",
    "Bindings": "stepladder.scenes.bindings",
    "Body": "stepladder.components.collision",
    "Burst": "stepladder.components.picture",
    "Button": "stepladder.scenes.items",
    "Camera": "stepladder.components.camera",
    "Canvas": "stepladder.scenes.canvas",
    "Checkpoint": "stepladder.components.rules",
    "CheckpointReached": "stepladder.components.rules",
    "Climber": "stepladder.components.control",
    "Clip": "stepladder.components.clips",
    "Clips": "stepladder.components.clips",
    "Clock": "stepladder.core.clock",
    "Collected": "stepladder.components.rules",
    "Collider": "stepladder.components.collision",
    "CollisionSystem": "stepladder.systems.collision",
    "Color": "stepladder.components.sprite",
    "ContentError": "stepladder.core.errors",
    "Controls": "stepladder.components.control",
    "Crushed": "stepladder.components.contact_events",
    "Dashed": "stepladder.components.platformer",
    "DeathSystem": "stepladder.systems.rules.death",
    "Died": "stepladder.components.rules",
    "Emitter": "stepladder.components.picture",
    "Exit": "stepladder.components.rules",
    "FrameEvent": "stepladder.components.animation",
    "Game": "stepladder.runtime.game",
    "GameSettings": "stepladder.runtime.settings",
    "Goal": "stepladder.runtime.solver.goal",
    "Gravity": "stepladder.components.motion",
    "GravitySystem": "stepladder.systems.gravity",
    "Hazard": "stepladder.components.rules",
    "History": "stepladder.runtime.history",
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
    "LevelStarted": "stepladder.runtime.playthrough",
    "Lifetime": "stepladder.components.timing",
    "LifetimeSystem": "stepladder.systems.lifetime",
    "Light": "stepladder.components.picture",
    "Menu": "stepladder.scenes.menu",
    "MenuItem": "stepladder.scenes.items",
    "OptionsMenu": "stepladder.scenes.options",
    "Part": "stepladder.components.terrain",
    "Particles": "stepladder.components.picture",
    "PauseMenu": "stepladder.scenes.options",
    "PerilSystem": "stepladder.systems.rules.peril",
    "Pickup": "stepladder.components.rules",
    "Platformer": "stepladder.components.platformer",
    "PlatformerSystem": "stepladder.systems.platformer",
    "PlayMusic": "stepladder.components.sound",
    "PlayScene": "stepladder.scenes.play",
    "PlaySound": "stepladder.components.sound",
    "Player": "stepladder.components.rules",
    "Playthrough": "stepladder.runtime.playthrough",
    "Pose": "stepladder.components.animation",
    "PoseSystem": "stepladder.systems.pose",
    "Position": "stepladder.components.motion",
    "Preferences": "stepladder.scenes.preferences",
    "PushSystem": "stepladder.systems.push",
    "Pushable": "stepladder.components.collision",
    "Renderer": "stepladder.shell.render.renderer",
    "Replay": "stepladder.runtime.replay",
    "ReplayMismatch": "stepladder.runtime.replay",
    "Respawned": "stepladder.components.rules",
    "Rewind": "stepladder.runtime.rewind",
    "SaveFile": "stepladder.content.saves",
    "Scene": "stepladder.scenes.scene",
    "Score": "stepladder.components.rules",
    "SearchReport": "stepladder.runtime.solver.solve",
    "Shake": "stepladder.components.camera",
    "Shape": "stepladder.components.picture",
    "Slider": "stepladder.scenes.items",
    "Snapshot": "stepladder.core.snapshot",
    "Solid": "stepladder.components.collision",
    "SpikeSystem": "stepladder.systems.rules.spikes",
    "Sprite": "stepladder.components.sprite",
    "Sprung": "stepladder.components.contact_events",
    "Stage": "stepladder.scenes.stage",
    "Static": "stepladder.core.state",
    "StepladderError": "stepladder.core.errors",
    "Surface": "stepladder.components.collision",
    "System": "stepladder.core.schedule",
    "Terrain": "stepladder.components.terrain",
    "Text": "stepladder.components.picture",
    "Theme": "stepladder.scenes.theme",
    "Tick": "stepladder.core.tick",
    "TileKind": "stepladder.components.terrain",
    "TileMap": "stepladder.content.tilemap",
    "Timer": "stepladder.components.timing",
    "TimerFired": "stepladder.components.timing",
    "TimerSystem": "stepladder.systems.timers",
    "Toggle": "stepladder.scenes.items",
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
    "YSort": "stepladder.components.picture",
    "current_tick": "stepladder.core.world",
    "default_systems": "stepladder.systems.schedule",
    "is_blocked": "stepladder.systems.queries",
    "overlapping": "stepladder.systems.queries",
    "raycast": "stepladder.systems.queries",
    "requires": "stepladder.core.requirements",
    "run": "stepladder.cli.main",
    "solve": "stepladder.runtime.solver.solve",
    "spawn_prefab": "stepladder.content.prefabs",
}
__all__ = [
    "Actions",
    "Ambient",
    "Animation",
    "AnimationFinished",
    "AnimationSystem",
    "Audio",
    "Bindings",
    "Body",
    "Burst",
    "Button",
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
    "Game",
    "GameSettings",
    "Goal",
    "Gravity",
    "GravitySystem",
    "Hazard",
    "History",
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
    "LevelStarted",
    "Lifetime",
    "LifetimeSystem",
    "Light",
    "Menu",
    "MenuItem",
    "OptionsMenu",
    "Part",
    "Particles",
    "PauseMenu",
    "PerilSystem",
    "Pickup",
    "Platformer",
    "PlatformerSystem",
    "PlayMusic",
    "PlayScene",
    "PlaySound",
    "Player",
    "Playthrough",
    "Pose",
    "PoseSystem",
    "Position",
    "Preferences",
    "PushSystem",
    "Pushable",
    "Renderer",
    "Replay",
    "ReplayMismatch",
    "Respawned",
    "Rewind",
    "SaveFile",
    "Scene",
    "Score",
    "SearchReport",
    "Shake",
    "Shape",
    "Slider",
    "Snapshot",
    "Solid",
    "SpikeSystem",
    "Sprite",
    "Sprung",
    "Stage",
    "Static",
    "StepladderError",
    "Surface",
    "System",
    "Terrain",
    "Text",
    "Theme",
    "Tick",
    "TileKind",
    "TileMap",
    "Timer",
    "TimerFired",
    "TimerSystem",
    "Toggle",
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
    "YSort",
    "current_tick",
    "default_systems",
    "is_blocked",
    "overlapping",
    "raycast",
    "requires",
    "run",
    "solve",
    "spawn_prefab",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'stepladder' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
