"""Records what is played, for `--record` and `--gif`, and saves a replay that reproduces a crash."""

import contextlib
import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from stepladder.cli.crash_report import Preface
from stepladder.cli.launch_command import launch_command
from stepladder.cli.options import warn
from stepladder.cli.output_paths import available_path
from stepladder.content.saves import user_folder
from stepladder.core.errors import StepladderError
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.file_format import End
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.verifier import shell_join
from stepladder.scenes.play import PlayScene
from stepladder.scenes.play_observer import PlayObserver

_EDITED = "it was edited or its files were reloaded as it ran, and a replay can't hold that"


class Recorder(PlayObserver):
    """With `keep`, each run becomes a Replay, saved if there is a `path`."""

    def __init__(self, path: Path | None, *, keep: bool) -> None:
        self.replays: list[Replay] = []
        self._path = path
        self._keep = keep
        self._latest: Playthrough | None = None
        self._crashed: Playthrough | None = None
        self._mid_tick = False
        self._told_of_edit = False

    def report_crash(self, error: BaseException) -> None:
        """If a system raised `error`, save a replay up to the crash, and add a note with the command that plays it."""
        run = self._latest
        if run is None or run.world.tick.system is None:
            return
        self._crashed = run
        if run.edited:
            error.add_note(Preface(f"There is no replay of this run: {_EDITED}."))
            return
        try:
            path = self._save_crash(Replay.of_crash(run, error), run.game.title)
        except Exception as save_error:  # must not hide the original error
            error.add_note(Preface(f"The replay of this run could not be saved: {save_error}"))
            return
        error.add_note(
            Preface(f"The run is saved up to the crash, on its tick {run.ticks + 1}. To see it happen again:")
        )
        error.add_note(Preface("    " + shell_join([*launch_command(), "--replay", str(path), "--headless"])))

    def before_tick(self, play: PlayScene) -> None:
        self._latest = run = play.playthrough
        self._crashed = None  # the debugger may go on after a crash
        self._mid_tick = True
        if self._keep:
            run.start_checksums()

    def after_tick(self, play: PlayScene) -> None:
        self._mid_tick = False

    def before_edit(self, run: Playthrough) -> None:
        self.before_close(run)

    def before_close(self, run: Playthrough) -> None:
        if not self._keep or run is self._crashed or (self.replays and not run.ticks):
            return
        if run.edited:
            if not self._told_of_edit:
                warn(f"the recording ends at the first reload or edit: {_EDITED}")
            self._told_of_edit = True
            return
        # Ctrl-C or sys.exit() may interrupt a tick. The world is then half updated, so store no final checksum.
        interrupted = self._mid_tick and run is self._latest
        replay = Replay.from_run(run, End(run.ticks, "stopped"), "") if interrupted else Replay.of(run)
        if self._path is not None:
            path = self._next_path(self._path)
            replay.save(path)
            print(f"Recorded {replay.ticks} ticks in {path}")
        self.replays.append(replay)

    def _next_path(self, first: Path) -> Path:
        """Number the files after the first: playing again, or choosing another level, starts a new run."""
        return available_path(first.with_stem(f"{first.stem}-{len(self.replays) + 1}") if self.replays else first)

    def _save_crash(self, replay: Replay, title: str) -> Path:
        name = time.strftime(f"crash-%Y%m%d-%H%M%S-{os.getpid()}.replay")
        try:
            path = user_folder(title) / "crashes" / name if self._path is None else self._next_path(self._path)
            replay.save(path)
        except (OSError, StepladderError):
            path = Path(tempfile.mkdtemp(prefix="stepladder-")) / name
            replay.save(path)
        return path


@contextlib.contextmanager
def on_sigterm(end: Callable[[int], object]) -> Iterator[None]:
    """Call `end` with an exit status, so that `kill` and a logout still let files be written. A second signal kills."""

    def handle(number: int, _: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        end(128 + number)

    can_install = (
        threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    )
    if can_install:
        signal.signal(signal.SIGTERM, handle)
    try:
        yield
    finally:
        if can_install:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
