"""The rising lava."""

from lanternfall.components.level_features import Flood
from lanternfall.components.machines import Powered
from lanternfall.events import FloodRumbled
from lanternfall.systems.hero_queries import feet_y, living_hero
from stepladder import Kill, Platformer, Position, Respawned, System, Tick, Velocity, is_protected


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
            if feet_y(world, hero) < surface.y - flood.skin and not is_protected(world, hero):
                tick.emit(Kill(hero, entity))
            before, flood.running = flood.running, flood.running + tick.dt
            if flood.running > flood.grace and surface.y < flood.top:
                velocity.y = flood.chase_speed if flood.footing - surface.y > flood.slack else flood.speed
                if number == 0 and before // flood.rumble_every != flood.running // flood.rumble_every:
                    tick.emit(FloodRumbled(world.get(hero, Position).x, feet_y(world, hero)))
