"""SequenceSystem."""

from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.features.sequences.components import Sequencer


@only_with(Sequencer)
class SequenceSystem(System):
    """Plays each Sequencer. It runs just after the tweens, so a platform that it moves carries and pushes too."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        if rows := tick.world.query(Sequencer):
            from stepladder.features.sequences.playback import Playback

            playback = Playback(tick)
            for entity, (sequencer,) in rows:
                if not sequencer.paused:
                    try:
                        playback.play(entity, sequencer)
                    except StepladderError as error:
                        name = f' "{sequencer.name}"' if sequencer.name else ""
                        raise StepladderError(f"the Sequencer{name} of entity {entity}: {error}") from None
