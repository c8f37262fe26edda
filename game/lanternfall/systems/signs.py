"""Signs."""

from lanternfall.components.places import Sign
from lanternfall.systems.hero import touched
from stepladder import System, Tick


class SignSystem(System):
    """Marks the Sign that the hero stands at. The screen shows its words, since only it knows the keys."""

    def process(self, tick: Tick) -> None:
        near = touched(tick)
        for entity, (sign,) in tick.world.query(Sign):
            sign.reading = entity in near
