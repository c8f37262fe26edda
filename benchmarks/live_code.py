"""How long a reload of the code takes. A save is noticed within 0.2 s, which comes on top."""

import itertools
import sys

import stepladder as sl
from benchmarks.harness import median, report, take_turns
from lanternfall.game import GAME
from lanternfall.story.game import BUNDLED_RUN, STORY
from stepladder.scenes.debug.program import Program
from stepladder.scenes.debug.stage_change import StageChange
from stepladder.scenes.launch import Launch


def measure(name: str, run: sl.Playthrough, arguments: list[str]) -> None:
    sys.argv[1:] = arguments
    __import__("lanternfall.__main__")
    program = Program(run.game, Launch(), "lanternfall.__main__", "main")
    with sl.Stage(run.game, play := sl.PlayScene()) as stage:
        play.playthrough, first, ticks = run, program.current, run.ticks

        def reload() -> None:
            change = StageChange(stage, program)
            with program.start(()):
                change.make_games(())
                change.carry_runs()
            change.apply()
            assert not change.notes and play.playthrough.ticks == ticks

        seconds = median(take_turns({"reload": reload}, rounds=3)["reload"])
    sys.modules.update(first.modules)
    report(f"Reload the code of {name}", f"{seconds:.2f} s", "under 0.8 s")


def main() -> None:
    replay = sl.Replay.load(BUNDLED_RUN)
    story = replay.start(STORY)
    for actions in itertools.islice(replay.inputs(), 3000):
        story.step(actions)
    measure("Lanternfall's time trials", sl.Playthrough(GAME), [])
    measure(f"Lanternfall's story, in its room number {len(story.level_progress.saved_levels) + 1}", story, ["story"])


if __name__ == "__main__":
    main()
