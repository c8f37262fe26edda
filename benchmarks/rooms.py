"""The worst frame near each change of room in Lanternfall's story, beside the median frame.

A frame is a tick and its preparation, up to the point where OpenGL would take it.
"""

import gc
import statistics
import time

from benchmarks.harness import report
from lanternfall.story.game import BUNDLED_RUN, STORY
from lanternfall.story.screens.play import StoryPlay
from stepladder import Replay, Stage
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.world_renderer import RenderResources

AROUND = 30  # frames before and after a change of room that count as entering it


def frame_times() -> tuple[list[float], list[int]]:
    """CPU milliseconds of each frame, and the numbers of those in which the room changed."""
    settings, run = STORY.settings, Replay.load(BUNDLED_RUN)
    times: list[float] = []
    entries = []
    resources = RenderResources(size=settings.resolution, smooth=False, assets=STORY.assets, atlas=Atlas())
    canvas = FrameCanvas(resources, lambda view: None)  # type: ignore[arg-type, return-value]
    with Stage(STORY) as stage:
        stage.replace(play := StoryPlay(seed=run.seed, script=run.inputs()), everything=True)
        gc.freeze()  # as the window does once it has started
        while not play.playthrough.finished:
            if play.script is None:
                raise SystemExit("the story's bundled run does not reach its end")
            room, start = play.playthrough.level, time.thread_time()
            stage.update(1 / settings.rate)
            canvas.begin(1 / settings.rate)
            stage.draw(canvas)
            times.append(1000 * (time.thread_time() - start))
            if play.playthrough.level != room:
                entries.append(len(times) - 1)
    return times, entries


def main() -> None:
    times, entries = frame_times()
    median = statistics.median(times)
    worst = [max(times[at - AROUND : at + AROUND]) for at in entries]
    report(
        f"The worst frame on entering each of the story's rooms ({len(entries)} times)",
        f"{max(worst):.1f} ms, {max(worst) / median:.1f}× the median frame ({median:.2f} ms); "
        f"{statistics.median(worst) / median:.1f}× in the typical room",
        "at most 8×",
    )
    report("The worst frame of the story after its first", f"{max(times[1:]):.1f} ms, {max(times[1:]) / median:.1f}×")


if __name__ == "__main__":
    main()
