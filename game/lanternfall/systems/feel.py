"""Dust, sparkles, shake, hit-stop and stretch: the answer to each event, as the hero's Feel lists them."""

from collections.abc import Iterator

from lanternfall.components.hero import Feel, Squash
from lanternfall.events import Happening
from lanternfall.systems.hero import feet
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

_HAPPENINGS = Happening.__subclasses__()
_JUMPS = {"ground": "Jumped", "air": "AirJumped", "wall": "WallJumped"}
_SLIDE_DUST_EVERY = 0.08


class FeelSystem(System):
    """Plays the Effect of everything that happened on this tick."""

    def process(self, tick: Tick) -> None:
        for hero, (feel, squash) in tick.world.query(Feel, Squash):
            for name, x, y in _moments(tick, hero, feel):
                effect = feel.effects.get(name)
                if effect is None:
                    continue
                for burst in effect.bursts:
                    tick.emit(Burst(burst, x, y))
                if effect.shake:
                    tick.emit(Shake(effect.shake, effect.shake_time))
                if effect.stop:
                    tick.clock.pause_for(effect.stop)
                squash.amount = effect.stretch or squash.amount


def _moments(tick: Tick, hero: int, feel: Feel) -> Iterator[tuple[str, float, float]]:
    """The name and the place of each."""
    world = tick.world
    her, moves, ground = world.get(hero, Position), world.get(hero, Platformer), feet(world, hero)
    for kind in _HAPPENINGS:
        for event in tick.events(kind):
            yield kind.__name__, event.x, event.y
    for jump in tick.events(Jumped):
        yield _JUMPS[jump.off], her.previous_x, ground + her.previous_y - her.y
    for landing in tick.events(Landed):
        yield "LandedHard" if landing.speed > feel.hard_landing else "Landed", her.x, ground
    for frame in tick.events(FrameEvent):
        if frame.entity == hero and frame.name == "step":
            yield "Stepped", her.x, ground
    if moves.wall_sliding and tick.on_interval(_SLIDE_DUST_EVERY):
        yield "Slid", her.x + moves.facing * 4, her.y
    if any(sprung.entity == hero for sprung in tick.events(Sprung)):
        yield "Sprung", her.x, ground
    for reached in tick.events(CheckpointReached):
        post = world.get(reached.checkpoint, Position)
        yield "CheckpointReached", post.x, post.y
    for other in (Died, Respawned, LevelCompleted):
        if tick.events(other):
            yield other.__name__, her.x, her.y
