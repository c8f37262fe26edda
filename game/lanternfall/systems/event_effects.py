"""Feedback for events: particles, screen shake, hit-stop and squash, as listed in the hero's Feel."""

from collections.abc import Iterator

from lanternfall.components.hero import Effect, Feel, Squash
from lanternfall.events import Happening
from lanternfall.systems.hero_queries import feet_y
from stepladder import (
    Burst,
    CheckpointReached,
    Died,
    FrameEvent,
    Jumped,
    Landed,
    LevelCompleted,
    Platformer,
    Position,
    Respawned,
    Shake,
    Sprung,
    System,
    Tick,
)

_GAME_EVENTS = Happening.__subclasses__()
_JUMPS = {"ground": "Jumped", "air": "AirJumped", "wall": "WallJumped"}
_SLIDE_DUST_EVERY = 0.08


class EventEffectSystem(System):
    """Plays the Effect of everything that happened on this tick."""

    def process(self, tick: Tick) -> None:
        for hero, (feel, squash) in tick.world.query(Feel, Squash):
            for name, x, y in _effect_triggers(tick, hero, feel):
                if effect := feel.effects.get(name):
                    play_effect(tick, effect, squash, x, y)


def play_effect(tick: Tick, effect: Effect, squash: Squash, x: float, y: float) -> None:
    """Play one Effect at a place in the world."""
    for burst in effect.bursts:
        tick.emit(Burst(burst, x, y))
    if effect.shake:
        tick.emit(Shake(effect.shake, effect.shake_time))
    if effect.stop:
        tick.clock.pause_for(effect.stop)
    squash.amount = effect.stretch or squash.amount


def _effect_triggers(tick: Tick, hero: int, feel: Feel) -> Iterator[tuple[str, float, float]]:
    """Yield the effect name and world position for each of this tick's events."""
    world, events = tick.world, tick.world.events
    hero_position, moves, ground = world.get(hero, Position), world.get(hero, Platformer), feet_y(world, hero)
    for kind in _GAME_EVENTS:
        for event in events(kind):
            yield kind.__name__, event.x, event.y
    for jump in events(Jumped):
        yield _JUMPS[jump.off], hero_position.previous_x, ground + hero_position.previous_y - hero_position.y
    for landing in events(Landed):
        yield "LandedHard" if landing.speed > feel.hard_landing else "Landed", hero_position.x, ground
    for frame in events(FrameEvent):
        if frame.entity == hero and frame.name == "step":
            yield "Stepped", hero_position.x, ground
    if moves.wall_sliding and tick.on_interval(_SLIDE_DUST_EVERY):
        yield "Slid", hero_position.x + moves.facing * 4, hero_position.y
    if any(sprung.entity == hero for sprung in events(Sprung)):
        yield "Sprung", hero_position.x, ground
    for reached in events(CheckpointReached):
        post = world.get(reached.checkpoint, Position)
        yield "CheckpointReached", post.x, post.y
    for other in (Died, Respawned, LevelCompleted):
        if events(other):
            yield other.__name__, hero_position.x, hero_position.y
