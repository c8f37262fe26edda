"""The freight lift."""

from dataclasses import dataclass

from lanternfall.features.hero_queries import living_hero
from stepladder import Collider, Position, System, Tick, Waypoints, only_with, requires


@requires(Waypoints, Collider)
@dataclass(slots=True)
class Ferry:
    """A freight lift. It leaves its first waypoint only with both the hero and the entity `cargo` on it."""

    cargo: int = 0


@only_with(Ferry)
class FreightLiftSystem(System):
    """Sends each Ferry to its last waypoint once it is loaded, and otherwise to the hero's side."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        hero_position = world.find(living_hero(world), Position)
        for _, (ferry, path, deck) in world.query(Ferry, Waypoints, Collider):
            cargo = world.find(ferry.cargo, Position)
            if not (hero_position and cargo and path.points):
                continue
            near, far = path.points[0][0], path.points[-1][0]
            direction = 1 if far > near else -1
            loaded = min((hero_position.x - near) * direction, (cargo.x - near) * direction) > -deck.width / 2
            landed = (hero_position.x - far) * direction > deck.width / 2
            path.target = len(path.points) - 1 if loaded or landed else 0
