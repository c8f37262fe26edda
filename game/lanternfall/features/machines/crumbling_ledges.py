"""Ledges that give way."""

from dataclasses import dataclass
from functools import cache

import stepladder as sl
from lanternfall.events import LedgeCracked, LedgeFell
from lanternfall.features.hero_queries import feet_y
from stepladder.steps import Step, add, emit, play, race, remove, repeat, wait


@sl.requires(sl.Collider, sl.Animation)
@dataclass(slots=True)
class Crumble:
    """A ledge that shakes for `holds` once it is stood on, falls, and is back after `returns`."""

    holds: float = 0.58
    returns: float = 2.0


@sl.only_with(Crumble)
class CrumbleSystem(sl.System):
    """Starts the fall of each Crumble that the hero stands on. She may stand across two."""

    def process(self, tick: sl.Tick) -> None:
        world = tick.world
        for hero, (player, body, at, size) in world.query(sl.Player, sl.Body, sl.Position, sl.Collider):
            if not player.dead and world.has(body.floor_entity, Crumble) and not tick.events(sl.Respawned):
                for entity in sl.overlapping(world, at.x, feet_y(world, hero) - 1, size.width):
                    if (ledge := world.find(entity, Crumble)) and not world.has(entity, sl.Sequencer):
                        world.add(entity, sl.Sequencer(_fall(ledge.holds, ledge.returns)))


@cache
def _fall(holds: float, returns: float) -> tuple[Step, ...]:
    return (
        *(emit(LedgeCracked), play("shake", until_end=False), wait(holds), remove(sl.Solid), emit(LedgeFell)),
        race(wait(returns), [play("break"), repeat(play("gone"))]),
        *(add(sl.Solid, one_way=True), play("idle", until_end=False)),
    )
