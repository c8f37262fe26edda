"""The freight lift."""

from lanternfall.components.machines import Ferry
from lanternfall.systems.hero import living_hero
from stepladder import Collider, Position, System, Tick, Waypoints


class FerrySystem(System):
    """Sends each Ferry across once it is loaded, and otherwise to the bank that the hero is on."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        her = world.find(living_hero(world), Position)
        for _, (ferry, path, deck) in world.query(Ferry, Waypoints, Collider):
            cargo = world.find(ferry.cargo, Position)
            if not (her and cargo and path.points):
                continue
            near, far = path.points[0][0], path.points[-1][0]
            way = 1 if far > near else -1
            loaded = min((her.x - near) * way, (cargo.x - near) * way) > -deck.width / 2
            landed = (her.x - far) * way > deck.width / 2
            path.target = len(path.points) - 1 if loaded or landed else 0
