"""The bat that dives at whoever walks under it."""

from dataclasses import dataclass
from math import sqrt

from lanternfall.events import BatWoke
from lanternfall.features.hero_queries import living_hero
from stepladder import Animation, Position, Sequencer, System, Tick, Velocity, only_with, raycast, requires
from stepladder.steps import Step, assign, emit, play, tween, wait


@requires(Velocity, Animation)
@dataclass(slots=True)
class Bat:
    """Sleeps until the hero is in plain view below it, within `sight` sideways and `depth` down.

    It shivers for `warning`, dives at where she was when it woke, flies home and dozes for `rest`.
    """

    sight: float = 56.0
    depth: float = 96.0
    warning: float = 0.55
    dive_speed: float = 130.0
    return_speed: float = 55.0
    rest: float = 0.8


@only_with(Bat)
class BatSystem(System):
    """Starts the dive of each sleeping Bat that sees the hero."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        if not (hero := world.find(living_hero(world), Position)):
            return
        for entity, (bat, roost) in world.query(Bat, Position, without=(Sequencer,)):
            near = abs(hero.x - roost.x) <= bat.sight and 0 <= roost.y - hero.y <= bat.depth
            if near and raycast(world, hero.x, hero.y, roost.x, roost.y, mask=("terrain",)) is None:
                dive = _flight("swoop", roost, hero, bat.dive_speed), _flight("fly", hero, roost, bat.return_speed)
                waking = emit(BatWoke), play("wake", until_end=False), wait(bat.warning)
                world.add(entity, Sequencer([waking, dive, play("idle", until_end=False), wait(bat.rest)]))


def _flight(clip: str, start: Position, end: Position, speed: float) -> list[Step]:
    dx, dy = end.x - start.x, end.y - start.y
    move = tween({"Position.x": end.x, "Position.y": end.y}, max(sqrt(dx * dx + dy * dy), 1) / speed, "linear")
    return [assign({"Sprite.flip_x": dx < 0}), play(clip, until_end=False), move]
