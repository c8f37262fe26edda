"""Locked doors."""

from dataclasses import dataclass, field

from lanternfall.components.hero import Tally
from lanternfall.events import DoorOpened, DoorRattled
from lanternfall.features.hero_queries import living_hero
from stepladder import Animation, Collider, Position, Solid, System, Tick, only_with, requires


@requires(Collider, Animation)
@dataclass(slots=True)
class Door:
    """Solid until the hero comes within `reach` of it with a key."""

    reach: float = 3.0
    tried: bool = field(default=False, init=False)


@only_with(Door)
class DoorSystem(System):
    """Spends a key on each shut Door that the hero comes to."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        hero = living_hero(world)
        if not hero:
            return
        hero_position, body = world.get(hero, Position), world.get(hero, Collider)
        for entity, (door, _, position, size) in world.query(Door, Solid, Position, Collider):
            gap = abs(hero_position.x - position.x) - (size.width + body.width) / 2
            near = gap <= door.reach and abs(hero_position.y - position.y) < size.height / 2
            if near and world.resource(Tally).keys:
                world.resource(Tally).keys -= 1
                world.remove(entity, Solid)
                world.get(entity, Animation).clip = "open"
                tick.emit(DoorOpened(position.x, position.y))
            elif near and not door.tried:
                tick.emit(DoorRattled(position.x, position.y))
            door.tried = near
