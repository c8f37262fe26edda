"""Stepladder: a deterministic 2D game framework on Arcade and esper.

The names here and in the public submodules are the public API. Each is imported when it is first used, so a test of
one system loads neither the file readers nor Arcade.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from stepladder.core.version import __version__ as __version__

if TYPE_CHECKING:
    from stepladder import dialogue, math, rigid, steps, ui  # noqa: F401 (so that `sl.ui` needs no import of its own)
    from stepladder.analysis.playtest.playtest import playtest as playtest
    from stepladder.analysis.playtest.report import (
        Finding as Finding,
        PlaytestReport as PlaytestReport,
        PressWindow as PressWindow,
    )
    from stepladder.analysis.solver.solve import SearchReport as SearchReport, solve as solve
    from stepladder.cli.game_cli import run as run
    from stepladder.cli.run_project import run_project as run_project
    from stepladder.components.animation import (
        Animation as Animation,
        AnimationFinished as AnimationFinished,
        FrameEvent as FrameEvent,
        Pose as Pose,
    )
    from stepladder.components.attachment import Attached as Attached
    from stepladder.components.camera import Camera as Camera, Shake as Shake
    from stepladder.components.clips import Clip as Clip, Clips as Clips
    from stepladder.components.collision import (
        Body as Body,
        Collider as Collider,
        Pushable as Pushable,
        Solid as Solid,
        Surface as Surface,
        Trigger as Trigger,
    )
    from stepladder.components.contact_events import (
        Crushed as Crushed,
        LeftLevel as LeftLevel,
        Sprung as Sprung,
        TriggerEntered as TriggerEntered,
        TriggerExited as TriggerExited,
        TriggerStayed as TriggerStayed,
    )
    from stepladder.components.control import (
        Climber as Climber,
        Controls as Controls,
        Knockback as Knockback,
        Ladder as Ladder,
        moves_itself as moves_itself,
    )
    from stepladder.components.cursor import MouseCursor as MouseCursor
    from stepladder.components.intent import Intent as Intent, TopDown as TopDown
    from stepladder.components.lines import Line as Line, Trail as Trail
    from stepladder.components.motion import Gravity as Gravity, Position as Position, Velocity as Velocity
    from stepladder.components.path_events import WaypointsFinished as WaypointsFinished
    from stepladder.components.platformer import (
        Dashed as Dashed,
        Jumped as Jumped,
        Landed as Landed,
        Platformer as Platformer,
    )
    from stepladder.components.rendering import (
        Burst as Burst,
        Emitter as Emitter,
        Particles as Particles,
        Shape as Shape,
        Text as Text,
        YSort as YSort,
    )
    from stepladder.components.repeat import Repeat as Repeat
    from stepladder.components.rooms import (
        EditorId as EditorId,
        ResetOnRespawn as ResetOnRespawn,
        ResetOnReturn as ResetOnReturn,
    )
    from stepladder.components.rules import (
        Checkpoint as Checkpoint,
        CheckpointReached as CheckpointReached,
        Collected as Collected,
        Died as Died,
        Exit as Exit,
        GameOver as GameOver,
        Hazard as Hazard,
        Kill as Kill,
        LevelCompleted as LevelCompleted,
        Lives as Lives,
        Pickup as Pickup,
        Player as Player,
        Protect as Protect,
        Respawned as Respawned,
        Score as Score,
        UndoPoint as UndoPoint,
    )
    from stepladder.components.shaders import ScreenShader as ScreenShader, Shader as Shader
    from stepladder.components.sound import (
        PlayMusic as PlayMusic,
        PlaySound as PlaySound,
        SoundEmitter as SoundEmitter,
        StopSound as StopSound,
    )
    from stepladder.components.sprite import Color as Color, Sprite as Sprite
    from stepladder.components.terrain import Part as Part, Terrain as Terrain, TileKind as TileKind
    from stepladder.components.timing import (
        Lifetime as Lifetime,
        Timer as Timer,
        TimerFired as TimerFired,
        Tween as Tween,
        TweenFinished as TweenFinished,
    )
    from stepladder.components.waypoints import Waypoints as Waypoints
    from stepladder.content.assets import Assets as Assets
    from stepladder.content.building.spawning import spawn_prefab as spawn_prefab
    from stepladder.content.building.tilemap import TileMap as TileMap
    from stepladder.content.model.tile_art import TileArt as TileArt
    from stepladder.content.saves import SaveFile as SaveFile
    from stepladder.core.clock import Clock as Clock
    from stepladder.core.errors import ContentError as ContentError, StepladderError as StepladderError
    from stepladder.core.input import Actions as Actions, InputLatch as InputLatch
    from stepladder.core.requirements import requires as requires
    from stepladder.core.schedule import System as System, only_with as only_with
    from stepladder.core.snapshot import Snapshot as Snapshot
    from stepladder.core.state_types import Static as Static
    from stepladder.core.tick import Tick as Tick
    from stepladder.core.translation import tr as tr
    from stepladder.core.world import World as World, current_tick as current_tick
    from stepladder.features.combat.components import (
        Damage as Damage,
        Health as Health,
        Projectile as Projectile,
        Stompable as Stompable,
    )
    from stepladder.features.combat.damage import DamageSystem as DamageSystem
    from stepladder.features.combat.events import (
        Damaged as Damaged,
        Defeated as Defeated,
        Hurt as Hurt,
        ProjectileStopped as ProjectileStopped,
    )
    from stepladder.features.combat.health import HealthSystem as HealthSystem
    from stepladder.features.combat.projectiles import (
        LaunchSystem as LaunchSystem,
        ProjectileSystem as ProjectileSystem,
    )
    from stepladder.features.dialogue.components import Talker as Talker
    from stepladder.features.dialogue.view import DialogueBox as DialogueBox
    from stepladder.features.grid.components import (
        GridBumped as GridBumped,
        GridMoved as GridMoved,
        GridMover as GridMover,
    )
    from stepladder.features.grid.movement import GridMoveSystem as GridMoveSystem
    from stepladder.features.lighting.components import (
        Ambient as Ambient,
        Light as Light,
        LightOccluder as LightOccluder,
    )
    from stepladder.features.lighting.queries import is_lit as is_lit, light_level as light_level
    from stepladder.features.picking.components import (
        Clicked as Clicked,
        Draggable as Draggable,
        DragStarted as DragStarted,
        Dropped as Dropped,
        Pickable as Pickable,
        PointerEntered as PointerEntered,
        PointerExited as PointerExited,
    )
    from stepladder.features.picking.system import PickingSystem as PickingSystem
    from stepladder.features.picking.topmost import pick as pick
    from stepladder.features.seek.components import Seek as Seek
    from stepladder.features.seek.find_path import find_path as find_path
    from stepladder.features.seek.seeking import SeekSystem as SeekSystem
    from stepladder.features.sequences.components import SequenceFinished as SequenceFinished, Sequencer as Sequencer
    from stepladder.features.sequences.system import SequenceSystem as SequenceSystem
    from stepladder.features.sight.components import Fog as Fog, Landmark as Landmark, Opaque as Opaque, Sight as Sight
    from stepladder.features.sight.fog import SightSystem as SightSystem, field_of_view as field_of_view
    from stepladder.features.sight.view import draw_minimap as draw_minimap
    from stepladder.features.slices.components import (
        Pivot as Pivot,
        SliceEntered as SliceEntered,
        SliceTrigger as SliceTrigger,
    )
    from stepladder.features.slices.following import SliceSystem as SliceSystem, slice_box as slice_box
    from stepladder.features.steering.chase import ChaseSystem as ChaseSystem
    from stepladder.features.steering.components import Chase as Chase, Separation as Separation
    from stepladder.features.steering.separation import SeparationSystem as SeparationSystem
    from stepladder.runtime.game import Game as Game
    from stepladder.runtime.goal import Goal as Goal
    from stepladder.runtime.history import History as History
    from stepladder.runtime.playthrough import LevelStarted as LevelStarted, Playthrough as Playthrough
    from stepladder.runtime.plugin import App as App, Plugin as Plugin, default_systems as default_systems
    from stepladder.runtime.replay.replay import Replay as Replay
    from stepladder.runtime.replay.verifier import ReplayMismatch as ReplayMismatch
    from stepladder.runtime.rewind import Rewind as Rewind
    from stepladder.runtime.rooms.respawn import RespawnPlaceSystem as RespawnPlaceSystem
    from stepladder.runtime.saved_games.save_slot import SavedGame as SavedGame
    from stepladder.runtime.search_guide import SearchGuide as SearchGuide
    from stepladder.runtime.settings import GameSettings as GameSettings
    from stepladder.runtime.spatial_queries import (
        Hit as Hit,
        SpatialIndex as SpatialIndex,
        is_blocked as is_blocked,
        overlapping as overlapping,
        raycast as raycast,
    )
    from stepladder.runtime.translation.message import Message as Message
    from stepladder.scenes.audio import Audio as Audio
    from stepladder.scenes.canvas import Canvas as Canvas, Painter as Painter, WorldCanvas as WorldCanvas
    from stepladder.scenes.continue_menu import ContinueMenu as ContinueMenu
    from stepladder.scenes.input.bindings import Bindings as Bindings
    from stepladder.scenes.menus import PauseMenu as PauseMenu
    from stepladder.scenes.options_menu import OptionsMenu as OptionsMenu
    from stepladder.scenes.overlay import Overlay as Overlay
    from stepladder.scenes.play import PlayScene as PlayScene
    from stepladder.scenes.preferences import Preferences as Preferences
    from stepladder.scenes.saved_games import SavedGames as SavedGames
    from stepladder.scenes.scene import Scene as Scene
    from stepladder.scenes.stage import Stage as Stage
    from stepladder.scenes.title_menu import TitleMenu as TitleMenu
    from stepladder.scenes.ui.menu import Menu as Menu
    from stepladder.scenes.ui.theme import Theme as Theme
    from stepladder.scenes.ui.widget import MenuItem as MenuItem
    from stepladder.scenes.ui.widgets import Button as Button, Slider as Slider, Toggle as Toggle
    from stepladder.shell.render.renderer import Renderer as Renderer
    from stepladder.systems.animation import AnimationSystem as AnimationSystem
    from stepladder.systems.attachment import AttachmentSystem as AttachmentSystem
    from stepladder.systems.collision import CollisionSystem as CollisionSystem
    from stepladder.systems.gravity import GravitySystem as GravitySystem
    from stepladder.systems.input import InputSystem as InputSystem
    from stepladder.systems.integration import IntegrationSystem as IntegrationSystem
    from stepladder.systems.ladder import LadderSystem as LadderSystem
    from stepladder.systems.lifetime import LifetimeSystem as LifetimeSystem
    from stepladder.systems.platformer import PlatformerSystem as PlatformerSystem
    from stepladder.systems.pose import PoseSystem as PoseSystem
    from stepladder.systems.push import PushSystem as PushSystem
    from stepladder.systems.rules.crush_and_fall import PerilSystem as PerilSystem
    from stepladder.systems.rules.death import DeathSystem as DeathSystem
    from stepladder.systems.rules.protection import is_protected as is_protected
    from stepladder.systems.rules.spikes import SpikeSystem as SpikeSystem
    from stepladder.systems.rules.touch import TouchSystem as TouchSystem
    from stepladder.systems.timers import TimerSystem as TimerSystem
    from stepladder.systems.top_down import TopDownSystem as TopDownSystem
    from stepladder.systems.trails import TrailSystem as TrailSystem
    from stepladder.systems.triggers import TriggerSystem as TriggerSystem
    from stepladder.systems.tweens import TweenSystem as TweenSystem
    from stepladder.systems.waypoints import WaypointSystem as WaypointSystem

_NAMES = {
    "cli.game_cli": "run",
    "cli.run_project": "run_project",
    "components.animation": "Animation AnimationFinished FrameEvent Pose",
    "components.attachment": "Attached",
    "components.camera": "Camera Shake",
    "components.clips": "Clip Clips",
    "components.collision": "Body Collider Pushable Solid Surface Trigger",
    "features.combat.components": "Damage Health Projectile Stompable",
    "features.combat.events": "Damaged Defeated Hurt ProjectileStopped",
    "components.contact_events": "Crushed LeftLevel Sprung TriggerEntered TriggerExited TriggerStayed",
    "components.control": "Climber Controls Knockback Ladder moves_itself",
    "components.intent": "Intent TopDown",
    "features.dialogue.components": "Talker",
    "features.sight.components": "Fog Landmark Opaque Sight",
    "features.sight.fog": "SightSystem field_of_view",
    "features.sight.view": "draw_minimap",
    "features.grid.components": "GridBumped GridMoved GridMover",
    "features.picking.components": "Clicked Draggable DragStarted Dropped Pickable PointerEntered PointerExited",
    "features.picking.topmost": "pick",
    "components.shaders": "ScreenShader Shader",
    "components.cursor": "MouseCursor",
    "components.lines": "Line Trail",
    "components.motion": "Gravity Position Velocity",
    "components.rendering": "Burst Emitter Particles Shape Text YSort",
    "components.path_events": "WaypointsFinished",
    "components.platformer": "Dashed Jumped Landed Platformer",
    "components.repeat": "Repeat",
    "components.rooms": "EditorId ResetOnRespawn ResetOnReturn",
    "components.rules": (
        "Checkpoint CheckpointReached Collected Died Exit Hazard Kill LevelCompleted Pickup Player Protect Respawned "
        "Score GameOver Lives UndoPoint"
    ),
    "features.lighting.components": "Ambient Light LightOccluder",
    "features.sequences.components": "SequenceFinished Sequencer",
    "features.slices.components": "Pivot SliceEntered SliceTrigger",
    "features.seek.components": "Seek",
    "features.steering.components": "Chase Separation",
    "components.sound": "PlayMusic PlaySound SoundEmitter StopSound",
    "components.sprite": "Color Sprite",
    "components.terrain": "Part Terrain TileKind",
    "components.timing": "Lifetime Timer TimerFired Tween TweenFinished",
    "components.waypoints": "Waypoints",
    "content.assets": "Assets",
    "content.building.spawning": "spawn_prefab",
    "content.saves": "SaveFile",
    "content.building.tilemap": "TileMap",
    "content.model.tile_art": "TileArt",
    "core.clock": "Clock",
    "core.errors": "ContentError StepladderError",
    "core.input": "Actions InputLatch",
    "core.requirements": "requires",
    "core.schedule": "System only_with",
    "core.snapshot": "Snapshot",
    "core.state_types": "Static",
    "core.tick": "Tick",
    "core.translation": "tr",
    "core.world": "World current_tick",
    "runtime.game": "Game",
    "runtime.history": "History",
    "runtime.playthrough": "LevelStarted Playthrough",
    "runtime.translation.message": "Message",
    "runtime.replay.replay": "Replay",
    "runtime.replay.verifier": "ReplayMismatch",
    "runtime.rewind": "Rewind",
    "runtime.rooms.respawn": "RespawnPlaceSystem",
    "runtime.saved_games.save_slot": "SavedGame",
    "runtime.settings": "GameSettings",
    "analysis.playtest.playtest": "playtest",
    "analysis.playtest.report": "Finding PlaytestReport PressWindow",
    "runtime.goal": "Goal",
    "analysis.solver.solve": "SearchReport solve",
    "scenes.audio": "Audio",
    "scenes.input.bindings": "Bindings",
    "scenes.canvas": "Canvas Painter WorldCanvas",
    "scenes.ui.widget": "MenuItem",
    "scenes.ui.widgets": "Button Slider Toggle",
    "features.dialogue.view": "DialogueBox",
    "scenes.ui.menu": "Menu",
    "scenes.options_menu": "OptionsMenu",
    "scenes.continue_menu": "ContinueMenu",
    "scenes.title_menu": "TitleMenu",
    "scenes.saved_games": "SavedGames",
    "scenes.menus": "PauseMenu",
    "scenes.overlay": "Overlay",
    "scenes.play": "PlayScene",
    "scenes.preferences": "Preferences",
    "scenes.scene": "Scene",
    "scenes.stage": "Stage",
    "scenes.ui.theme": "Theme",
    "shell.render.renderer": "Renderer",
    "features.lighting.queries": "is_lit light_level",
    "features.sequences.system": "SequenceSystem",
    "features.slices.following": "SliceSystem slice_box",
    "features.seek.find_path": "find_path",
    "runtime.spatial_queries": "Hit SpatialIndex is_blocked overlapping raycast",
    "features.picking.system": "PickingSystem",
    "features.combat.damage": "DamageSystem",
    "features.combat.health": "HealthSystem",
    "features.combat.projectiles": "LaunchSystem ProjectileSystem",
    "features.grid.movement": "GridMoveSystem",
    "features.seek.seeking": "SeekSystem",
    "features.steering.chase": "ChaseSystem",
    "features.steering.separation": "SeparationSystem",
    "systems.animation": "AnimationSystem",
    "systems.attachment": "AttachmentSystem",
    "systems.collision": "CollisionSystem",
    "runtime.plugin": "App Plugin default_systems",
    "runtime.search_guide": "SearchGuide",
    "systems.gravity": "GravitySystem",
    "systems.input": "InputSystem",
    "systems.integration": "IntegrationSystem",
    "systems.ladder": "LadderSystem",
    "systems.lifetime": "LifetimeSystem",
    "systems.platformer": "PlatformerSystem",
    "systems.pose": "PoseSystem",
    "systems.push": "PushSystem",
    "systems.rules.crush_and_fall": "PerilSystem",
    "systems.rules.death": "DeathSystem",
    "systems.rules.protection": "is_protected",
    "systems.rules.spikes": "SpikeSystem",
    "systems.rules.touch": "TouchSystem",
    "systems.timers": "TimerSystem",
    "systems.top_down": "TopDownSystem",
    "systems.trails": "TrailSystem",
    "systems.triggers": "TriggerSystem",
    "systems.tweens": "TweenSystem",
    "systems.waypoints": "WaypointSystem",
}
_HOMES = {name: f"stepladder.{module}" for module, names in _NAMES.items() for name in names.split()}
_SUBMODULES = ("dialogue", "gym", "math", "net", "rigid", "steps", "testing", "ui")  # public, each with an `__all__`
_NEEDS_OPENGL = ("Renderer",)  # public, but left out of `import *`

if not TYPE_CHECKING:  # or a type checker would take any misspelt name for a real one
    __all__ = sorted(_HOMES.keys() - _NEEDS_OPENGL)

    def __dir__() -> list[str]:
        return [*_HOMES, "__version__"]

    def __getattr__(name: str) -> object:
        if name in _SUBMODULES:
            return import_module(f"stepladder.{name}")
        if name not in _HOMES:
            from stepladder.core.errors import did_you_mean

            hint = "; it is in stepladder.testing" if name == "Sandbox" else did_you_mean(name, _HOMES)
            raise AttributeError(f"stepladder has no {name!r}{hint}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value
