"""Resets stuck crates, so that a puzzle can't become unsolvable."""

from dataclasses import dataclass, field

import stepladder as sl
from lanternfall.events import CrateReturned

_WALLS = ("terrain", "barrier")


@sl.requires(sl.Pushable)
@dataclass(slots=True)
class Crate:
    """Goes back to `home`, where it began, after `patience` jammed against a wall, unless it is in a Berth."""

    patience: float = 1.2
    jammed: float = field(default=0.0, init=False)
    home: tuple[float, float] | None = field(default=None, init=False)


@sl.requires(sl.Collider)
@dataclass(slots=True)
class Berth:
    """A crate's target zone. A crate inside it is never reset, even when the hero respawns."""


@sl.only_with(Crate)
class CrateSystem(sl.System):
    """Sends a Crate home when it can be pushed no further, or the hero respawns, unless it is in a Berth."""

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for entity, (crate, position, size, body) in world.query(Crate, sl.Position, sl.Collider, sl.Body):
            if crate.home is None:
                crate.home = (position.previous_x, position.previous_y)
            if abs(position.x - crate.home[0]) < 1 or _in_berth(world, position, size):
                crate.jammed = 0.0
                continue
            crate.jammed = crate.jammed + tick.dt if body.outside or _stuck(world, position, size) else 0.0
            due = crate.jammed >= crate.patience or tick.events(sl.Respawned)
            if due and not sl.overlapping(world, *crate.home, size.width, size.height, mask=("player",)):
                tick.emit(CrateReturned(position.x, position.y))
                tick.emit(CrateReturned(*crate.home))
                position.teleport(*crate.home)
                world.add(entity, sl.Velocity())


def _stuck(world: sl.World, crate: sl.Position, size: sl.Collider) -> bool:
    """Against a wall, or among spikes or in lava."""
    terrain = world.resource(sl.Terrain)
    in_hazard = any(part.role == "hazard" for part in terrain.get(*terrain.cell_at(crate.x, crate.y)).parts)
    return in_hazard or sl.is_blocked(world, crate.x, crate.y, size.width + 2, 1, mask=_WALLS)


def _in_berth(world: sl.World, crate: sl.Position, size: sl.Collider) -> bool:
    return any(
        abs(crate.x - place.x) <= berth.width / 2 and abs(crate.y - place.y) < (berth.height + size.height) / 2
        for _, (_, place, berth) in world.query(Berth, sl.Position, sl.Collider)
    )
