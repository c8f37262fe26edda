"""Plays sprite animations."""

from typing import Final

from stepladder.components.animation import Animation, AnimationFinished, FrameEvent
from stepladder.components.clips import Clip, Clips
from stepladder.components.sprite import Sprite
from stepladder.core.columns import sparse_columns
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World

_EPSILON: Final = 1e-9
_LONG_TIME: Final = 60.0  # seconds of a clip that one tick steps through frame by frame


@only_with(Animation)
class AnimationSystem(System):
    """Sets each animated Sprite's frame, and sends FrameEvent and AnimationFinished."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        world = tick.world
        dt: float = tick.dt
        entities, animations, sprites = sparse_columns(world, Animation, Sprite)
        for entity, animation, sprite in zip(entities, animations, sprites):
            if animation is None:
                continue
            if sprite.image != animation.sheet:
                _change_sheet(world, entity, animation, sprite)
            if animation.still:
                continue
            speed = animation.speed
            backwards = speed < 0.0
            if animation.step < 0 or animation.clip != animation.playing:
                animation.playing, animation.step, animation.time_left = animation.clip, -1, 0.0
                animation.finished = False
            elif animation.paused or (animation.finished and not _turn_round(animation, backwards)):
                continue
            else:
                animation.time_left -= dt * speed
            if backwards:
                _reverse_frames(world, entity, animation, sprite)
            elif not animation.time_left > _EPSILON:
                _advance_frames(world, entity, animation, sprite)


def _change_sheet(world: World, entity: int, animation: Animation, sprite: Sprite) -> None:
    """Go on from the same step in the new sheet's clip. A picture with no clips holds the animation still."""
    first = animation.step < 0 and not animation.sheet and not animation.still
    animation.sheet = sprite.image
    if first:
        return
    animation.still = not world.resource(Clips).of(sprite.image)
    if animation.still:
        sprite.frame = 0
    elif animation.step >= 0 and animation.clip == animation.playing:
        clip = clip_of(world, entity, animation.clip, sprite.image)
        if clip is None or (animation.finished and clip.mode != "once"):
            animation.restart()
            return
        last = len(clip.timeline) - 1
        at_end = animation.finished and animation.time_left <= _EPSILON
        animation.step = last if at_end else min(animation.step, last)
        sprite.frame, seconds, _ = clip.timeline[animation.step]
        animation.time_left = min(animation.time_left, seconds)


def _turn_round(animation: Animation, backwards: bool) -> bool:
    """A "once" clip that has finished plays again if its speed now leads away from the end that it is at."""
    if animation.speed != 0.0 and backwards == (animation.time_left <= _EPSILON):
        animation.finished = False
    return not animation.finished


def _skip_whole_cycles(entity: int, animation: Animation, clip: Clip) -> None:
    """At an enormous speed, stepping through every frame would never end."""
    validate(entity, animation)
    cycle = 0.0
    for _, seconds, _ in clip.timeline:
        cycle += seconds
    if abs(animation.time_left) > 2.0 * cycle:
        rest = cycle + abs(animation.time_left) % cycle
        animation.time_left = rest if animation.time_left > 0.0 else -rest


def _reverse_frames(world: World, entity: int, animation: Animation, sprite: Sprite) -> None:
    """`time_left` keeps its meaning, the time to the step's end, so the direction can change at any moment."""
    clip = clip_of(world, entity, animation.clip, sprite.image)
    if clip is None:
        animation.step, animation.finished, animation.time_left = 0, True, 1.0
        return
    if not animation.time_left < _LONG_TIME:
        _skip_whole_cycles(entity, animation, clip)
    timeline = clip.timeline
    while animation.step < 0 or animation.time_left >= timeline[animation.step % len(timeline)][1] - _EPSILON:
        if animation.step < 0:
            animation.step = len(timeline) - 1
        elif animation.step == 0 and clip.mode == "once":
            animation.finished, animation.time_left = True, timeline[0][1]
            world.emit(AnimationFinished(entity, animation.clip))
            return
        else:
            animation.time_left -= timeline[animation.step % len(timeline)][1]
            animation.step = (animation.step - 1) % len(timeline)
        sprite.frame, _, event = timeline[animation.step]
        if event:
            world.emit(FrameEvent(entity, animation.clip, event))


def _advance_frames(world: World, entity: int, animation: Animation, sprite: Sprite) -> None:
    clip = clip_of(world, entity, animation.clip, sprite.image)
    if clip is None:
        animation.step, animation.finished = 0, True
        return
    if not animation.time_left > -_LONG_TIME:
        _skip_whole_cycles(entity, animation, clip)
    timeline = clip.timeline
    while animation.time_left <= _EPSILON:
        if animation.step + 1 >= len(timeline) and clip.mode == "once":
            animation.finished = True
            world.emit(AnimationFinished(entity, animation.clip))
            return
        animation.step = (animation.step + 1) % len(timeline)
        sprite.frame, seconds, event = timeline[animation.step]
        animation.time_left += seconds
        if event:
            world.emit(FrameEvent(entity, animation.clip, event))


def clip_of(world: World, entity: int, name: str, sheet: str) -> Clip | None:
    clips = world.resource(Clips).of(sheet)
    if not name:
        return next(iter(clips.values()), None)
    clip = clips.get(name)
    if clip is None:
        hint = did_you_mean(name, clips) or f"; its clips are: {', '.join(clips) or 'none'}"
        raise StepladderError(f'entity {entity}: the sheet "{sheet}" has no clip "{name}"{hint}')
    return clip
