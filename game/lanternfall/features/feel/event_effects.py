"""Feedback for events: particles, screen shake, hit-stop and squash, as listed in the hero's Feel."""

from typing import Any

import stepladder as sl
from lanternfall.components.hero import Effect, Feel
from lanternfall.events import Happening
from lanternfall.features.hero_queries import feet_y

_AT_HER_FEET = (sl.Jumped, sl.Landed, sl.FrameEvent, sl.Sprung)
_WITH_A_PLACE = (sl.Collected, sl.Damaged, sl.ProjectileStopped)
_STOCK_EVENTS = (*_AT_HER_FEET, *_WITH_A_PLACE, sl.CheckpointReached, sl.Died, sl.Respawned, sl.LevelCompleted)
_JUMPS = {"ground": "Jumped", "air": "AirJumped", "wall": "WallJumped"}
_SLIDE_DUST_EVERY = 0.08


def cue_of(world: sl.World, event: object) -> str:
    """The name by which an event's Effect and its sound are listed. For most, that is their class's."""
    match event:
        case sl.Jumped():
            return _JUMPS[event.off]
        case sl.Landed() if (feel := world.find(event.entity, Feel)) and event.speed > feel.hard_landing:
            return "LandedHard"
        case sl.FrameEvent(name=name) | sl.Collected(kind=name):
            return name
        case sl.Damaged(stomped=True):
            return "Stomped"
    return type(event).__name__


class EventEffectSystem(sl.System):
    """Plays the Effect of everything that happened on this tick."""

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        kinds: list[type[Any]] = [*_STOCK_EVENTS, *Happening.__subclasses__()]
        events = [each for kind in kinds for each in world.events(kind)]
        for hero, (feel, moves, at) in world.query(Feel, sl.Platformer, sl.Position):
            for event in events:
                if (effect := feel.effects.get(cue_of(world, event))) and (place := _place_of(world, hero, event)):
                    _play(tick, hero, effect, *place)
            if moves.wall_sliding and tick.on_interval(_SLIDE_DUST_EVERY) and (effect := feel.effects.get("Slid")):
                _play(tick, hero, effect, at.x + moves.facing * 4, at.y)


def _place_of(world: sl.World, hero: int, event: Any) -> tuple[float, float] | None:
    """Another body's jumps and steps have no place, and so no Effect."""
    at = world.get(event.checkpoint if isinstance(event, sl.CheckpointReached) else hero, sl.Position)
    if isinstance(event, sl.Jumped) and event.entity == hero:
        return at.previous_x, feet_y(world, hero) + at.previous_y - at.y
    if isinstance(event, _AT_HER_FEET):
        return (at.x, feet_y(world, hero)) if event.entity == hero else None
    return getattr(event, "x", at.x), getattr(event, "y", at.y)


def _play(tick: sl.Tick, hero: int, effect: Effect, x: float, y: float) -> None:
    for burst in effect.bursts:
        tick.emit(sl.Burst(burst, x, y))
    if effect.shake:
        tick.emit(sl.Shake(effect.shake, effect.shake_time))
    tick.clock.pause_for(effect.stop)
    if effect.stretch:
        sprite, seconds = tick.world.get(hero, sl.Sprite), abs(effect.stretch) / tick.world.get(hero, Feel).recovery
        sprite.scale_x, sprite.scale_y = 1 / (1 + effect.stretch), 1 + effect.stretch
        tick.world.add(hero, sl.Tween({"Sprite.scale_x": 1, "Sprite.scale_y": 1}, seconds, "linear"))
