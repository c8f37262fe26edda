"""The rising lava."""

from dataclasses import dataclass, field

from lanternfall.events import FloodRumbled
from lanternfall.features.hero_queries import feet_y, living_hero
from lanternfall.features.machines.circuits import Powered
from stepladder import Hurt, Platformer, Position, Respawned, System, Tick, Velocity, only_with, requires


@requires(Powered, Velocity)
@dataclass(slots=True)
class Flood:
    """Lava whose surface is at its Position. While Powered it rises at `speed`, to the height `top`.

    It hurries at `chase_speed` while the hero last stood more than `slack` above it. When she respawns it is
    `head_start` below her, and it waits for `grace`, as it does at first. She burns once her feet are `skin` under.
    """

    top: float = 0.0
    speed: float = 14.0
    chase_speed: float = 50.0
    slack: float = 120.0
    head_start: float = 80.0
    grace: float = 1.5
    skin: float = 5.0
    rumble_every: float = 4.0
    footing: float = field(default=0.0, init=False)
    running: float = field(default=0.0, init=False)


@only_with(Flood)
class RisingLavaSystem(System):
    """Raises the Flood after the hero. A wide level has several side by side, and the rule keeps them level."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        hero = living_hero(world)
        for number, (entity, (flood, powered, surface, velocity)) in enumerate(
            world.query(Flood, Powered, Position, Velocity)
        ):
            velocity.y = 0.0
            if not (hero and powered.on):
                continue
            if tick.events(Respawned):
                surface.teleport(surface.x, min(surface.y, feet_y(world, hero) - flood.head_start))
                flood.running = 0.0
            if world.get(hero, Platformer).air_time == 0:  # only grounded height counts, so a jump doesn't speed it up
                flood.footing = feet_y(world, hero)
            if feet_y(world, hero) < surface.y - flood.skin:
                tick.emit(Hurt(hero, by=entity))
            before, flood.running = flood.running, flood.running + tick.dt
            if flood.running > flood.grace and surface.y < flood.top:
                velocity.y = flood.chase_speed if flood.footing - surface.y > flood.slack else flood.speed
                if number == 0 and before // flood.rumble_every != flood.running // flood.rumble_every:
                    tick.emit(FloodRumbled(world.get(hero, Position).x, feet_y(world, hero)))
