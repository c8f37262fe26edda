"""Lanternfall in Chromium: what its title costs to download and to start, and a frame against the desktop's.

It needs Node.js, Chromium and `pip install playwright`, and Linux for the CPU time.
"""

import gzip
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.harness import median, ratio, report

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from browser import GamePage, build, chromium, serving

STARTS = 3
FRAMES = 200  # in a turn

_IS_COMPILED = "from stepladder.core.is_compiled import COMPILED\nCOMPILED"
_SET_UP = """
from lanternfall.game import GAME
from lanternfall.screens.level_info import bundled_replay
from lanternfall.screens.play import Play
from stepladder import Stage
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.world_renderer import RenderResources

run = bundled_replay(GAME, "old_adit")
stage = Stage(GAME, Play(run.level, seed=run.seed, script=run.inputs()))
size = GAME.settings.resolution
resources = RenderResources(size=size, smooth=False, assets=GAME.assets, atlas=Atlas(), font="", background=None)
canvas = FrameCanvas(resources, None)

def frames(count):
    for _ in range(count):
        stage.update(1 / 60)
        canvas.begin(1 / 60)
        stage.draw(canvas)
"""


def page_thread_seconds(browser) -> tuple[float, float]:
    """The CPU seconds so far of the pages' main threads, and of their whole processes. A page can't read them."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [each for each in processes if each["type"] == "renderer"]
    stats = (
        Path(f"/proc/{each['id']}/task/{each['id']}/stat").read_text().rpartition(")")[2].split() for each in pages
    )
    main = sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")
    return main, sum(each["cpuTime"] for each in pages)


def start(browser, url: str) -> tuple[GamePage, float, float]:
    """Open the game with an empty cache, and return it with the CPU seconds until its first frame."""
    game = GamePage(browser.new_context(viewport={"width": 384, "height": 216}).new_page())
    # The first frame is drawn at once. No more are, so that nothing else is counted.
    game.tab.add_init_script("window.requestAnimationFrame = () => console.log('started')")
    before = page_thread_seconds(browser)
    with game.tab.expect_console_message(lambda message: message.text == "started"):
        game.tab.goto(url)
    game.tab.evaluate("0")
    main, whole = (after - first for first, after in zip(before, page_thread_seconds(browser), strict=True))
    return game, main, whole


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(folder) as address, chromium() as browser:
        build("lanternfall", folder, "lanternfall")
        url, starts = f"{address}/lanternfall-web/index.html", []
        for number in range(STARTS):
            game, *seconds = start(browser, url)
            starts.append(seconds)
            if number < STARTS - 1:
                game.tab.context.close()
        files = {Path(folder + urlsplit(each).path) for each in game.requests if "/sounds/" not in each}
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        engine = "compiled" if game.python(_IS_COMPILED) else "interpreted"
        report("Web, the page's engine", engine, "compiled, after `make.py wheels web`")
        report("Web, download to Lanternfall's title, gzipped", f"{size / 1e6:.1f} MB", "at most 11.5 MB")
        on_main, in_all = map(statistics.median, zip(*starts, strict=True))
        measured = f"{on_main:.2f} s on the page's thread, {in_all:.2f} s with its other threads"
        report("Web, CPU to the title's first frame", measured, "at most 2 s")
        compare_frames(browser, game)


def compare_frames(browser, game: GamePage) -> None:
    """The page and this process take turns through the same bundled run. The first turn loads the pictures."""
    names: dict = {}
    exec(_SET_UP, names)
    game.python(f"{_SET_UP}\npage.frames = frames")
    in_page, on_desktop = [], []
    for _ in range(names["run"].ticks // FRAMES):
        before = page_thread_seconds(browser)[0]
        game.python(f"page.frames({FRAMES})")
        in_page.append((page_thread_seconds(browser)[0] - before) / FRAMES)
        before = time.thread_time()
        names["frames"](FRAMES)
        on_desktop.append((time.thread_time() - before) / FRAMES)
    measured = f"{1000 * median(in_page[1:]):.2f} ms, {ratio(in_page[1:], on_desktop[1:]):.2f}× the desktop's"
    report("Web, Python's time for a tick and its frame", measured, "at most 1.5× the interpreted build")


if __name__ == "__main__":
    main()
