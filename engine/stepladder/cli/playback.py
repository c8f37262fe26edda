"""Replay playback for the `play` command: starting `--replay`, printing its result, and exporting `--gif`."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from stepladder.cli.launch_command import launch_command
from stepladder.cli.options import choose_level, level_key
from stepladder.cli.progress_bar import progress_bar
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game
from stepladder.runtime.hud import hud_line
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.verifier import ReplayMismatch
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import driven_scene
from stepladder.scenes.stage import Stage
from stepladder.shell.render.context import hidden_window
from stepladder.shell.view import StageView

if TYPE_CHECKING:
    from PIL.Image import Image


def start_replay(game: Game, replay: Replay, level: str | None = None, name: str | None = None) -> Playthrough:
    """Return a run at the replay's start, with the resolution guessed if unset. `level` overrides the recorded one."""
    key = level_key(game, level, name) or replay.level
    try:
        configured, _ = choose_level(
            replay.with_recorded_settings(game), key or None, None, replay.recording.header.mode
        )
    except ContentError as error:
        if key == replay.level:
            error.add_note(f"{replay.name} was recorded on that level; if it has moved, give it as LEVEL")
        raise
    return replay.start(configured, level=key)


@contextlib.contextmanager
def exit_on_mismatch() -> Iterator[None]:
    """Turn a ReplayMismatch into its message and exit status 1."""
    try:
        yield
    except ReplayMismatch as mismatch:
        print(mismatch, file=sys.stderr)
        raise typer.Exit(1) from None


def run_summary(run: Playthrough) -> str:
    outcome = "Finished after" if run.finished else "Ran"
    return f"{outcome} {run.ticks} ticks; checksum {run.checksum()}. {hud_line(run)}".rstrip()


def print_result(driver: ReplayDriver) -> None:
    replay, run = driver.replay, driver.run
    end = replay.recording.end
    driver.verifier.raise_unless_verified(launch_command())
    if not driver.ended:
        print(f"{replay.name}: stopped at tick {run.ticks} of {end.tick}; no checksum has differed so far.")
    elif end.outcome == "crashed":
        print(f"{replay.name}: the crash on tick {end.tick} ({end.error}) no longer happens.")
    else:
        outcome = {"finished": ", to the end of the game", "completed": ", to the end of a level"}.get(end.outcome, "")
        checksum = driver.verifier.checksum()
        print(f"{replay.name}: verified {end.tick} ticks{outcome}; checksum {checksum}. {hud_line(run)}".strip())
    for note in driver.verifier.changes():
        print(note)


def export_gif(
    run: Playthrough, replay: Replay, launch: Launch, path: Path, size: tuple[int, int] | None, ticks: int | None
) -> None:
    """Render a replay off-screen to a GIF, up to `ticks` if given. `run` must be at the replay's start."""
    from stepladder.shell.gif import FRAME_SECONDS, write_gif

    settings = run.game.settings
    last = replay.ticks if ticks is None else min(ticks, replay.ticks)
    first = run.ticks  # above 0 in a replay of a loaded game
    (width, height), scale = settings.resolution, 1
    if size and not settings.smooth and size == (size[0] // width * width, size[0] // width * height):
        scale, size = size[0] // width, None  # scaling up afterwards gives the same pixels, faster

    def frames() -> Iterator["Image"]:
        while True:
            view.draw(FRAME_SECONDS)
            yield view.renderer.screenshot(size=size or settings.resolution)
            if not stage.running or (run.ticks - first >= last and not driver.ended):
                return
            if (done := run.ticks - first) < last:
                show(done / last, f"tick {done} of {last}")
            stage.update(FRAME_SECONDS)

    driver = ReplayDriver(replay, run)
    with Stage(run.game, driven_scene(launch.play_scene, run, driver), theme=launch.theme, seed=run.seed) as stage:
        if last < replay.ticks:
            stage.tick_limit = last
        view = StageView(stage, hidden_window(*settings.resolution))
        with contextlib.closing(view), progress_bar("GIF") as show, driver.verifier.playing(launch_command()):
            write_gif(frames(), path, scale)
            show(1.0, f"tick {last} of {last}")
        print(f"wrote {path} ({path.stat().st_size / 1e3:,.0f} kB)")
        print_result(driver)
