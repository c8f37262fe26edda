"""The lost light: the story's goal, which follows the hero once she touches it."""

from dataclasses import dataclass

from lanternfall.events import LightTaken
from lanternfall.features.hero_queries import living_hero, touched_triggers
from lanternfall.features.machines.circuits import Switch
from stepladder import Platformer, Position, System, Tick, Trigger, Velocity, only_with, requires


@requires(Switch, Trigger, Velocity)
@dataclass(slots=True)
class LostLight:
    """Throws its Switch at a touch, and from then on floats `behind` and `above` the hero, `lag` late."""

    behind: float = 14.0
    above: float = 18.0
    lag: float = 0.22


@only_with(LostLight)
class LostLightSystem(System):
    """Wakes the LostLight at the hero's touch, and floats it after her."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (light, switch, position, velocity) in world.query(LostLight, Switch, Position, Velocity):
            if not switch.on and entity in touched_triggers(tick):
                switch.on = True
                tick.emit(LightTaken(position.x, position.y))
            velocity.x = velocity.y = 0.0
            if switch.on and (hero := living_hero(world)):
                hero_position, lag = world.get(hero, Position), max(light.lag, tick.dt)
                velocity.x = (hero_position.x - world.get(hero, Platformer).facing * light.behind - position.x) / lag
                velocity.y = (hero_position.y + light.above - position.y) / lag
