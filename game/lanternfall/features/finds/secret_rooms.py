"""Secret rooms behind false walls."""

from dataclasses import dataclass
from itertools import product

from lanternfall.components.hero import Tally
from lanternfall.events import SecretFound
from lanternfall.features.hero_queries import living_hero, touched_triggers
from stepladder import Collider, Position, System, Terrain, Tick, TileMap, Trigger, World, only_with, requires


@requires(Trigger)
@dataclass(slots=True)
class Secret:
    """A hidden room. When the hero enters, the tiles of `layer` over it and around it are cleared."""

    layer: str = "secret"


@only_with(Secret)
class SecretRoomSystem(System):
    """Uncovers each Secret that the hero walks into."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity in touched_triggers(tick):
            if secret := world.find(entity, Secret):
                _uncover(world, world.get(entity, Position), world.get(entity, Collider), secret.layer)
                world.despawn(entity)
                world.resource(Tally).secrets += 1
                hero_position = world.get(living_hero(world), Position)
                tick.emit(SecretFound(hero_position.x, hero_position.y))


def _uncover(world: World, room: Position, size: Collider, layer: str) -> None:
    """The cover reaches one cell past the room, to hide the edges of the real rock."""
    terrain, tiles = world.resource(Terrain), world.resource(TileMap)
    left, bottom = terrain.cell_at(room.x - size.width / 2 - 1, room.y - size.height / 2 - 1)
    right, top = terrain.cell_at(room.x + size.width / 2 + 1, room.y + size.height / 2 + 1)
    columns = range(max(left, 0), min(right + 1, terrain.columns))
    rows = range(max(bottom, 0), min(top + 1, terrain.rows))
    for column, row in product(columns, rows):
        tiles.set(column, row, None, layer=layer)
