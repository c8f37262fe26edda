"""Moths, which are drawn to the light."""

from math import sqrt

from lanternfall.story.components import Moth, Shining
from lanternfall.story.events import MothWoke
from stepladder import Animation, Position, Sprite, System, Tick, Velocity, World, raycast
from stepladder.math import cos, sin

_TURNING = 4.0  # radians a second around the light
_RESTING_ORBIT = 3.0


class MothSystem(System):
    """Flies each Moth to a light that it can see, or else home."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        rows = world.query(Moth, Position, Velocity, Sprite, Animation)
        for entity, (moth, at, velocity, sprite, animation) in rows:
            moth.home = moth.home or (at.x, at.y)
            light = _light_in_view(world, at, moth.sight)
            if light and not moth.drawn:
                tick.emit(MothWoke(at.x, at.y))
            moth.drawn = light is not None
            x, y = (light.x, light.y) if light else moth.home
            angle, orbit = tick.elapsed * _TURNING + entity * 2.1, moth.orbit if light else _RESTING_ORBIT
            dx, dy = x + orbit * cos(angle) - at.x, y + orbit * sin(angle) - at.y
            scale = min(moth.speed / max(sqrt(dx * dx + dy * dy), 1.0), 10.0)
            velocity.x, velocity.y = dx * scale, dy * scale
            animation.clip, sprite.flip_x = "fly" if light else "idle", dx < 0


def _light_in_view(world: World, moth: Position, sight: float) -> Position | None:
    for _, (_, at) in world.query(Shining, Position):
        near = (at.x - moth.x) * (at.x - moth.x) + (at.y - moth.y) * (at.y - moth.y) < sight * sight
        if near and raycast(world, moth.x, moth.y, at.x, at.y, mask=("terrain", "barrier")) is None:
            return at
    return None
