"""The animation state machine: chooses a clip from what an entity is doing."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final

from stepladder.components.animation import Animation, Pose
from stepladder.components.clips import Clips
from stepladder.components.collision import Body, Pushable
from stepladder.components.control import Climber
from stepladder.components.intent import Intent, TopDown
from stepladder.components.motion import Gravity, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.projection import Projection
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World

_IDLE_SPEED: Final = 1.0  # pixels a second
_FALLBACK_CLIPS: Final = {
    "walk": ("run",),
    "jump": ("fall",),
    "fall": ("jump",),
    "climb": ("walk", "run"),
    "wall_slide": ("fall", "jump"),
    "dash": ("run", "walk"),
    "push": ("walk", "run"),
    "hurt": ("fall", "jump"),
}


@only_with(Pose)
class PoseSystem(System):
    """Updates each Pose, and starts its clip from frame 0 when the state or the facing has changed."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        world = tick.world
        living: dict[Any, dict[type, Any]] = world.store.entities
        projection = world.find_resource(Projection)
        entities: list[Any]
        entities, poses, animations, sprites = sparse_columns(world, Pose, Animation, Sprite)
        for entity, pose, animation, sprite in zip(entities, poses, animations, sprites):
            if pose is None:
                continue
            held = living[entity]
            velocity: Velocity | None = held.get(Velocity)
            if velocity is not None:
                hero: Platformer | None = held.get(Platformer)
                was_climbing = pose.state == "climb"
                pose.state = _state_of(world, held, velocity, hero)
                pose.facing = _facing_of(projection, held, velocity, hero) or pose.facing
                if pose.state == "climb":
                    animation.paused = not pose.override and not _is_trying_to_move(world, entity)
                elif was_climbing:
                    animation.paused = False
            if sprite.image != pose.sheet:
                if pose.shown:
                    _change_sheet(pose, animation, sprite, tuple(world.resource(Clips).of(sprite.image)))
                pose.sheet = sprite.image
            if pose.override and animation.finished and pose.shown.startswith(f"{pose.override}:"):
                pose.override = ""
            showing: str = pose.override or pose.state
            wanted = f"{showing}:{pose.facing}"
            if wanted != pose.shown:
                pose.shown = wanted
                _show(pose, animation, sprite, world.resource(Clips).of(sprite.image))


def _state_of(world: World, held: dict[type, Any], velocity: Velocity, hero: Platformer | None) -> str:
    player = held.get(Player)
    if player is not None and player.dead:
        return "hurt"
    body: Body | None = held.get(Body)
    if body is None or Gravity not in held:
        walker = held.get(TopDown)
        if walker is not None and walker.stunned > 0.0:
            return "hurt"
        return "walk" if abs(velocity.x) + abs(velocity.y) > _IDLE_SPEED else "idle"
    climber = held.get(Climber)
    if climber is not None and climber.climbing:
        return "climb"
    if hero is not None and (hero.stunned > 0.0 or hero.dashing > 0.0 or hero.wall_sliding):
        return "hurt" if hero.stunned > 0.0 else "dash" if hero.dashing > 0.0 else "wall_slide"
    if not body.on_floor:
        return "jump" if velocity.y > 0.0 else "fall"
    crate = world.find(body.wall_entity, Pushable) if body.wall_entity else None
    if crate is not None and crate.pushed:
        return "push"
    return "walk" if abs(velocity.x) > _IDLE_SPEED else "idle"


def _facing_of(
    projection: Projection | None, held: dict[type, Any], velocity: Velocity, hero: Platformer | None
) -> str:
    if hero is not None:
        return "left" if hero.facing < 0 else "right"
    intent = held.get(Intent)
    x: float = velocity.x if intent is None else intent.move_x
    y: float = velocity.y if intent is None else intent.move_y
    if projection is not None:
        x, y = projection.on_screen(x, y)
    if abs(y) > abs(x) and TopDown in held:
        return "up" if y > 0.0 else "down"
    return "right" if x > 0.0 else "left" if x < 0.0 else ""


def _is_trying_to_move(world: World, entity: int) -> bool:
    """Being eased to a ladder's centre is not climbing, and nor is pressing up at the top of a rope."""
    intent, velocity = world.get(entity, Intent), world.get(entity, Velocity)
    return (intent.move_y != 0.0 and velocity.y != 0.0) or (intent.move_x != 0.0 and velocity.x != 0.0)


def _change_sheet(pose: Pose, animation: Animation, sprite: Sprite, clips: tuple[str, ...]) -> None:
    """Choose again among the new sheet's clips. One of the same name goes on from where it was."""
    if not clips:
        return
    if pose.override and not best_clip((pose.override,), pose.facing, clips):
        pose.override = ""
    if animation.clip not in clips:
        animation.clip = ""
    step, finished = animation.step, animation.finished
    _show(pose, animation, sprite, clips)
    animation.step, animation.finished = step, finished


def _show(pose: Pose, animation: Animation, sprite: Sprite, clips: Iterable[str]) -> None:
    states: tuple[str, ...] = (
        (pose.override,) if pose.override else (pose.state, *_FALLBACK_CLIPS.get(pose.state, ()), "idle")
    )
    clip: str = best_clip(states, pose.facing, tuple(clips)) or pose.override or animation.clip
    if pose.facing == "left" or pose.facing == "right" or clip.lower().endswith(pose.facing):
        sprite.flip_x = pose.facing == "left" and not clip.lower().endswith("_left")
    animation.clip = clip
    animation.restart()


@lru_cache(maxsize=1024)
def best_clip(states: tuple[str, ...], facing: str, clips: tuple[str, ...]) -> str:
    by_folded = {name.casefold(): name for name in clips}
    sideways = facing == "left" or facing == "right"
    endings = [f"_{facing}", "_side", "_right", ""] if sideways else [f"_{facing}", "", "_side", "_right"]
    names = [f"{state}{ending}".casefold() for state in states for ending in endings]
    return next((by_folded[name] for name in names if name in by_folded), "")
