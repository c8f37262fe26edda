"""The beetle that paces its floor."""

from dataclasses import dataclass, field

import stepladder as sl

_STEP_DOWN = 12.0  # a floor that falls by less than this over half a body is a slope, not an edge


@sl.requires(sl.Body, sl.Gravity, sl.Animation)
@dataclass(slots=True)
class Crawler:
    """Paces its floor, and rests for `pause` at each wall or edge before it turns. -1 is `facing` left."""

    speed: float = 28.0
    pause: float = 0.5
    facing: int = -1
    resting: float = field(default=0.0, init=False)


@sl.only_with(Crawler)
class CrawlerSystem(sl.System):
    """Walks each Crawler to the end of its floor, where it rests and turns."""

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        rows = world.query(Crawler, sl.Body, sl.Velocity, sl.Sprite, sl.Animation)
        for entity, (crawler, body, velocity, sprite, animation) in rows:
            if crawler.resting > 0:
                crawler.resting -= tick.dt
                if crawler.resting <= 0:
                    crawler.facing = -crawler.facing
            elif body.wall == crawler.facing or (body.on_floor and _at_edge(world, entity, crawler.facing)):
                crawler.resting = max(crawler.pause, tick.dt)
            walking = crawler.resting <= 0
            velocity.x = crawler.speed * crawler.facing if walking else 0.0
            animation.clip = "walk" if walking else "idle"
            sprite.flip_x = crawler.facing < 0


def _at_edge(world: sl.World, entity: int, facing: int) -> bool:
    position, collider = world.get(entity, sl.Position), world.get(entity, sl.Collider)
    ahead, under = position.x + facing * (collider.width / 2 + 1), position.y - collider.height / 2
    return not sl.is_blocked(world, ahead, under - _STEP_DOWN / 2, 1, _STEP_DOWN + 4, mask=("terrain",), one_ways=True)
