"""What is remembered of the story's ending, whatever becomes of the saved game."""

from dataclasses import dataclass

from lanternfall.components.hero import Tally
from lanternfall.story.screens.story_scene import SLOT
from stepladder import Playthrough, SaveFile, Stage
from stepladder.dialogue import DialogueMemory


@dataclass(frozen=True, slots=True)
class Finish:
    """A finished story or, in the save file, the best time, the most gems and the latest `moths`. 0 seconds is none."""

    seconds: float = 0.0
    gems: int = 0
    moths: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.seconds < 1e9:
            raise ValueError(f"seconds is {self.seconds}, which is no time for the story")

    @classmethod
    def of(cls, run: Playthrough) -> "Finish":
        moths = run.world.resource(DialogueMemory).variables.get("$moths") is True
        return cls(round(run.ticks / run.clock.rate, 2), run.world.resource(Tally).gems, moths)


def finish_file(stage: Stage) -> SaveFile[Finish]:
    return stage.save_file("story finish", Finish, version=1)


def record_finish(stage: Stage, new: Finish) -> None:
    old = finish_file(stage).load()
    finish_file(stage).save(Finish(min(old.seconds or new.seconds, new.seconds), max(old.gems, new.gems), new.moths))


def story_finish(stage: Stage, loaded: Playthrough | None) -> Finish:
    """The record. While there is none, the saved games that stand at their ending make it. SLOT's is `loaded`."""
    for saved in [] if finish_file(stage).load().seconds else reversed(stage.saved_games.all()):
        if saved.finished and (run := loaded if saved.slot == SLOT else stage.saved_games.load(saved.slot)):
            record_finish(stage, Finish.of(run))
    return finish_file(stage).load()
