"""The light that the hero came down for."""

from lanternfall.components.machines import Switch
from lanternfall.components.places import LostLight
from lanternfall.events import LightTaken
from lanternfall.systems.hero import living_hero, touched
from stepladder import Platformer, Position, System, Tick, Velocity


class LostLightSystem(System):
    """Wakes the LostLight at the hero's touch, and floats it after her."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (light, switch, position, velocity) in world.query(LostLight, Switch, Position, Velocity):
            if not switch.on and entity in touched(tick):
                switch.on = True
                tick.emit(LightTaken(position.x, position.y))
            velocity.x = velocity.y = 0.0
            if switch.on and (hero := living_hero(world)):
                her, lag = world.get(hero, Position), max(light.lag, tick.dt)
                velocity.x = (her.x - world.get(hero, Platformer).facing * light.behind - position.x) / lag
                velocity.y = (her.y + light.above - position.y) / lag
