"""The toad that leaps at the hero, high enough to run under."""

from dataclasses import dataclass, field

import stepladder as sl
from lanternfall.events import Hopped
from lanternfall.features.hero_queries import feet_y, hero_near


@sl.requires(sl.Body, sl.Gravity, sl.Animation)
@dataclass(slots=True)
class Hopper:
    """While the hero is within `sight`, it sits for `rest`, crouches for `warning` and leaps her way.

    It leaves the ground at `leap` upward and `speed` sideways, or straight up if it would land on nothing.
    """

    sight: float = 120.0
    rest: float = 0.9
    warning: float = 0.35
    leap: float = 250.0
    speed: float = 45.0
    sat: float = field(default=0.0, init=False)


@sl.only_with(Hopper)
class HopperSystem(sl.System):
    """Makes each Hopper that can see the hero sit, crouch and leap."""

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        rows = world.query(Hopper, sl.Position, sl.Velocity, sl.Body, sl.Sprite, sl.Animation)
        for entity, (hopper, position, velocity, body, sprite, animation) in rows:
            if not body.on_floor:
                animation.clip = "jump" if velocity.y > 0 else "fall"
                continue
            velocity.x = 0.0
            if hero := hero_near(world, position, hopper.sight):
                if hopper.sat <= hopper.rest:  # once it crouches, it has chosen its way
                    sprite.flip_x = hero.x < position.x
                hopper.sat += tick.dt
            else:
                hopper.sat = 0.0
            animation.clip = "crouch" if hopper.sat > hopper.rest else "idle"
            if hopper.sat >= hopper.rest + hopper.warning:
                sideways = -hopper.speed if sprite.flip_x else hopper.speed
                velocity.x = sideways if _would_land(world, entity, hopper, sideways) else 0.0
                velocity.y, hopper.sat = hopper.leap, 0.0
                tick.emit(Hopped(position.x, feet_y(world, entity)))


def _would_land(world: sl.World, entity: int, hopper: Hopper, sideways: float) -> bool:
    """Whether the floor goes on at this height to where the leap would end."""
    x = world.get(entity, sl.Position).x + sideways * 2 * hopper.leap / world.get(entity, sl.Gravity).acceleration
    floor = feet_y(world, entity)
    return sl.is_blocked(world, x, floor - 1, mask=("terrain",), one_ways=True) and not sl.is_blocked(
        world, x, floor + 1
    )
