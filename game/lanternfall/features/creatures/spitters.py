"""The plant that spits along a line."""

from dataclasses import dataclass

from lanternfall.events import Spat
from lanternfall.features.hero_queries import hero_near
from stepladder import Animation, Collider, Position, Sequencer, Sprite, System, Tick, only_with, requires
from stepladder.steps import emit, play, spawn, wait


@requires(Collider, Animation)
@dataclass(slots=True)
class Spitter:
    """Fires the prefab `shot` at `speed` every `period`, after swelling for `warning`. -1 is `facing` left.

    It keeps to the level's clock, put forward by `lead`, and holds its fire while the hero is beyond `sight`.
    """

    shot: str = "Shot"
    speed: float = 80.0
    period: float = 2.2
    warning: float = 0.5
    lead: float = 0.0
    sight: float = 240.0
    facing: int = -1


@only_with(Spitter)
class SpitterSystem(System):
    """Starts each Spitter's attack on its beat."""

    def process(self, tick: Tick) -> None:
        for entity, (spitter, at, size, sprite) in tick.world.query(Spitter, Position, Collider, Sprite):
            sprite.flip_x = spitter.facing < 0
            if tick.on_interval(spitter.period, -spitter.lead) and hero_near(tick.world, at, spitter.sight):
                shot = spawn(spitter.shot, spitter.facing * size.width / 2, 2, speed=spitter.facing * spitter.speed)
                swell = play("charge", until_end=False), wait(spitter.warning)
                tick.world.add(entity, Sequencer([swell, shot, emit(Spat), play("spit"), play("idle")]))
