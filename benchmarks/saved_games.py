"""Saving and loading Lanternfall's story: late in the game, and on each frame of its bundled run that autosaves.

Release b3eff82 is measured by the same `late_save`, with its own Python: `python -m benchmarks.saved_games late`.
"""

import gc
import lzma
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.harness import median, report, take_turns
from lanternfall.story.game import BUNDLED_RUN, STORY
from stepladder import CheckpointReached, LevelStarted, PlayScene, Playthrough, Replay, Stage

LATE_SAVE = Path(__file__).parents[1] / "tests/releases/b3eff82/lanternfall/saved-games/story.json.xz"
FIRST_LOAD = """
import sys, time
from lanternfall.story.game import STORY
from stepladder import Playthrough
start = time.thread_time()
Playthrough.load(STORY, sys.argv[1]) if sys.argv[1:] else Playthrough(STORY, "mine.world#18_chimney")
print(time.thread_time() - start)
"""


def in_a_new_process(*arguments: Path) -> float:
    return min(float(subprocess.check_output([sys.executable, "-c", FIRST_LOAD, *arguments])) for _ in range(3))


def late_save(folder: Path) -> None:
    """Each save is the first after a load, and so has every remembered room to account for."""
    old, new = folder / "old.json", folder / "new.json"
    old.write_bytes(lzma.decompress(LATE_SAVE.read_bytes()))
    runs = [Playthrough.load(STORY, old)]
    runs[0].save(new)

    def save() -> None:
        with runs.pop() as run:
            run.save(new)

    times = take_turns({"load": lambda: runs.append(Playthrough.load(STORY, new)), "save": save})
    report("A late story save", f"{new.stat().st_size / 1000:.0f} kB", "a tenth of b3eff82's")
    report("Saving it", f"{median(times['save']) * 1000:.1f} ms", "a twentieth")
    report("Loading it", f"{median(times['load']) * 1000:.1f} ms", "a fifth")
    first, new_game = in_a_new_process(new), in_a_new_process()
    report("Loading it in a new process", f"{first * 1000:.0f} ms; a new game in that room takes {new_game * 1000:.0f}")


def autosave_frames(folder: Path) -> None:
    """A scripted scene doesn't autosave, so this calls Autosave as a played one does, at each room and checkpoint."""
    from stepladder.scenes.autosave import Autosave
    from stepladder.shell.render.atlas import Atlas
    from stepladder.shell.render.frame_canvas import FrameCanvas
    from stepladder.shell.render.world_renderer import RenderResources

    replay, settings = Replay.load(BUNDLED_RUN), STORY.settings
    resources = RenderResources(
        size=settings.resolution, smooth=False, assets=STORY.assets, atlas=Atlas(), font="", background=None
    )
    canvas = FrameCanvas(resources, lambda view: None)  # type: ignore[arg-type, return-value]
    scene = PlayScene(seed=replay.seed, script=replay.inputs())
    own_work: list[float] = []
    plain: list[float] = []
    saving: list[float] = []
    with Stage(STORY, scene, folder=folder) as stage:
        run, due = scene.playthrough, list[object]()
        run.subscribe(LevelStarted, due.append)
        run.subscribe(CheckpointReached, due.append)
        autosave = Autosave(run, stage.saved_games, sys.exit)
        gc.freeze()  # as the window does
        while scene.script is not None and not run.finished:
            start, world, is_saving = time.thread_time(), run.world, autosave.is_busy or bool(due)
            if due and not autosave.is_busy:
                due.clear()
                autosave.begin()
            else:
                autosave.poll()
            if is_saving:
                own_work.append(time.thread_time() - start)
            stage.update(1 / settings.rate)
            canvas.begin(1 / settings.rate)
            stage.draw(canvas)
            if run.world is world:  # a frame that builds a room takes long with no save too
                (saving if is_saving else plain).append(time.thread_time() - start)
    frame = statistics.median(plain)
    measured = f"{1 + max(own_work) / frame:.1f} median frames at worst, of {frame * 1000:.2f} ms"
    report(f"A median frame with the story's autosave work, in {len(saving)} such frames", measured, "8")
    slow = [sum(each > 8 * frame for each in times) for times in (saving, plain)]
    measured = f"median {median(saving) / frame:.1f}; over 8 in {slow[0]} of them, and in {slow[1]} with no save"
    report("Those frames whole, which also load a new room's pictures", measured)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        late_save(Path(folder))
        if "late" not in sys.argv:
            autosave_frames(Path(folder))


if __name__ == "__main__":
    main()
