"""Signs, and which of them the hero is reading."""

from dataclasses import dataclass, field

from lanternfall.features.hero_queries import touched_triggers
from stepladder import System, Tick, Trigger, requires


@requires(Trigger)
@dataclass(slots=True)
class Sign:
    """Words for the player, in which "{jump}" stands for that action's key. `reading` is true while she is at it."""

    text: str = ""
    reading: bool = field(default=False, init=False)


class SignSystem(System):
    """Marks the Sign that the hero stands at. The screen shows its words, since only it knows the keys."""

    def process(self, tick: Tick) -> None:
        for entity, (sign,) in tick.world.query(Sign):
            sign.reading = entity in touched_triggers(tick)
