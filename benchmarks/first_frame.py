"""From starting Python to a window's first frame, beside a bare Arcade window; and how frames are paced."""

import os
import subprocess
import sys
import tempfile

from benchmarks.harness import median, ratio, report
from stepladder.shell.display import find_display

BARE = """
import os, time, arcade
class Bare(arcade.Window):
    def on_draw(self):
        self.clear()
        self.flip()
        print(time.process_time(), flush=True)
        os._exit(0)
Bare(640, 360).run()
"""

OURS = """
import os, sys, time, stepladder as sl
frames, times = int(sys.argv[1]), []
class Play(sl.PlayScene):
    def draw(self, canvas):
        super().draw(canvas)
        times.append((time.perf_counter(), time.process_time()))
    def update(self, seconds):
        super().update(seconds)
        if len(times) == frames:
            settled = times[frames // 4]
            print(time.process_time(), times[-1][0] - settled[0], times[-1][1] - settled[1], flush=True)
            os._exit(0)
game = sl.Game("First frame", levels=["@.o.E\\n#####"], frame_rate=int(sys.argv[2]))
sl.run(game, play_scene=Play, args=["--size", "640x360"])
"""


def figures(code: str, *arguments: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "STEPLADDER_USER_FOLDER": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", code, *map(str, arguments)]
        return [float(word) for word in subprocess.check_output(command, env=environment).split()]


def main() -> None:
    if not find_display():
        print("The first frame and frame pacing need a display; try xvfb-run.")
        return
    rounds = [(figures(OURS, 1, 60)[0], figures(BARE)[0]) for _ in range(6)][1:]
    ours, bare = (list(column) for column in zip(*rounds, strict=True))
    report("First frame, CPU", f"{ratio(ours, bare):.2f}× a bare Arcade window ({median(ours):.2f} s)", "within 1.5×")
    for rate in (30, 60):
        _, wall, cpu = figures(OURS, 4 * rate + 1, rate)  # the last three seconds are measured
        report(f"frame_rate = {rate}", f"{3 * rate / wall:.1f} frames a second, {cpu / wall:.0%} of a core", f"{rate}")


if __name__ == "__main__":
    main()
