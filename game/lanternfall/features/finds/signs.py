"""Signs, and which of them the hero is reading."""

from dataclasses import dataclass, field

from lanternfall.features.hero_queries import touched_triggers
from stepladder import System, Tick, Trigger, only_with, requires


@requires(Trigger)
@dataclass(slots=True)
class Sign:
    """Words for the player, in which "{jump}" stands for that action's key. `reading` is true while she is at it."""

    text: str = ""
    reading: bool = field(default=False, init=False)


@only_with(Sign)
class SignSystem(System):
    """Marks the Sign that the hero stands at. The screen shows its words, since only it knows the keys."""

    def process(self, tick: Tick) -> None:
        near = touched_triggers(tick)
        for entity, (sign,) in tick.world.query(Sign):
            sign.reading = entity in near
