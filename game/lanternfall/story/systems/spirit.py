"""The beacon's flame, which waits for the hero to talk, and then goes on ahead."""

from lanternfall.story.components import Spirit
from lanternfall.story.events import SpiritFled
from stepladder import Position, Sequencer, System, Talker, Tick, Waypoints
from stepladder.dialogue import DialogueMemory


class SpiritSystem(System):
    """Silences whoever has had their say, and sends a Spirit on its way. A talk that was cut short doesn't count."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (talker,) in world.query(Talker):
            if talker.node in world.resource(DialogueMemory).visits:
                world.remove(entity, Talker)
        for _, (_, at, path, sequence) in world.query(Spirit, Position, Waypoints, Sequencer, without=(Talker,)):
            if path.points and not path.moving:
                path.moving = True
                tick.emit(SpiritFled(at.x, at.y))
            if path.finished or not path.points:
                sequence.paused = False
