"""Shellbacks: big, harmless snails that flee the light, and can be ridden."""

from lanternfall.story.components import Shellback
from lanternfall.story.systems.shining import shining_lights, shining_on
from stepladder import Animation, Collider, Position, Respawned, Sprite, System, Tick, Velocity, is_blocked

_WALLS = ("terrain", "barrier", "grate")
_OVERHEAD = 3.0  # pixels; a light this near its middle doesn't turn it
_TICKS_BETWEEN_LOOKS = 3


class ShellbackSystem(System):
    """Walks each Shellback away from the light, as far as its floor goes."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        rows = world.query(Shellback, Position, Collider, Velocity, Sprite, Animation)
        for _, (snail, at, size, velocity, sprite, animation) in rows:
            if snail.home is None:
                snail.home = at.x
            if tick.events(Respawned) and snail.patience:
                at.teleport(snail.home, at.y)
                snail.fleeing = 0.0
            snail.fleeing, snail.calm = max(snail.fleeing - tick.dt, 0.0), snail.calm + tick.dt
            if tick.number % _TICKS_BETWEEN_LOOKS == 0 and (
                light := shining_on(world, shining_lights(world), at, size.width, size.height + 2)
            ):
                snail.fleeing, snail.calm = snail.fright, 0.0
                if abs(at.x - light.x) > _OVERHEAD:
                    snail.facing = 1 if at.x > light.x else -1
            homing = 0 < snail.patience < snail.calm and abs(snail.home - at.x) > 1
            if homing:
                snail.facing = 1 if snail.home > at.x else -1
            ahead = at.x + snail.facing * (size.width / 2 + 1)
            walking = (
                (snail.fleeing > 0 or homing)
                and not is_blocked(world, ahead, at.y, mask=_WALLS)
                and is_blocked(world, ahead, at.y - size.height / 2 - 2, mask=_WALLS)
            )
            velocity.x = snail.speed * snail.facing if walking else 0.0
            animation.clip = "walk" if walking else "hide" if snail.fleeing else "idle"
            sprite.flip_x = snail.facing < 0
