"""Offers the run that is being played as a replay to download: after a crash, or at any time with `?record`."""

import tempfile
from pathlib import Path

from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.file_format import End
from stepladder.runtime.replay.replay import Replay
from stepladder.scenes.play import PlayScene
from stepladder.scenes.play_observer import PlayObserver


class LatestRun(PlayObserver):
    """Follows a stage's PlayScenes. With `checksums`, a replay can say on which tick it first differs."""

    def __init__(self, *, checksums: bool) -> None:
        self._checksums = checksums
        self._run: Playthrough | None = None
        self._ended: Replay | None = None

    def text(self, crash: BaseException | None = None) -> str:
        """The replay's file, or "" if there is no run."""
        run, replay = self._run, self._ended
        if run is not None and crash is not None:
            in_a_system = run.world.tick.system is not None
            replay = Replay.of_crash(run, crash) if in_a_system else Replay.from_run(run, End(run.ticks, "stopped"), "")
        elif run is not None:
            replay = Replay.of(run)
        if replay is None:
            return ""
        with tempfile.TemporaryDirectory() as folder:
            replay.save(path := Path(folder, "run.replay"))
            return path.read_text(encoding="utf-8")

    def before_tick(self, play: PlayScene) -> None:
        self._run = run = play.playthrough
        if self._checksums:
            run.start_checksums()

    def before_close(self, run: Playthrough) -> None:
        if run is self._run:
            self._run, self._ended = None, Replay.of(run) if self._checksums else None
