"""Keeps a match's packets flowing under any menu, and tells the player of pauses, silence, departures and desyncs."""

import math
import os
import sys
import tempfile
import time
from pathlib import Path

from stepladder.core.translation import tr
from stepladder.net.desync import Side, side_of, write_side
from stepladder.net.peers import TIMEOUT
from stepladder.net.session import Session
from stepladder.net.stopwatch import Stopwatch
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.menus import LastMenu
from stepladder.scenes.scene import Scene
from stepladder.scenes.ui.anchors import draw
from stepladder.scenes.ui.containers import Column, Panel
from stepladder.scenes.ui.widget import Label


class MatchMonitor(Scene):
    """A stage's service. A desync's replay is written in `desync_folder` or else the stage's folder, if any."""

    def __init__(self, play: Scene, session: Session, desync_folder: Path | None) -> None:
        self.desync: Side | None = None
        self._play, self._session, self._desync_folder = play, session, desync_folder
        self._connected, self._silent = session.connected, 0
        self._stopwatch, self._ticks_before = Stopwatch(), 0
        self._paused_for = 0.0

    def update(self, seconds: float) -> None:
        stage, session, run = self.stage, self._session, self._session.playthrough
        if session.full_speed:
            seconds, self._ticks_before = self._stopwatch.lap(idle=run.ticks == self._ticks_before), run.ticks
        covered = stage.scenes[-1] is not self._play or stage.stack.changing
        session.paused = covered or run.clock.paused or not run.clock.scale
        self._paused_for = self._paused_for + seconds if session.paused else 0.0
        session.poll(seconds)
        if covered:
            session.flush()
        self._announce()
        if session.desync is not None and session.done and self.desync is None:
            self._report_desync()
        if self._should_quit():
            stage.quit()

    def draw(self, canvas: Canvas) -> None:
        session = self._session
        busy = session.paused or self.stage.stack.fade_alpha  # as between levels, when everyone pauses for a moment
        if not (busy or session.done) and (lines := self._why_it_waits()):
            canvas.rect(0, 0, canvas.width, canvas.height, self.stage.theme.dim)
            draw(canvas, Panel(Column([Label(line, align="center") for line in lines], align="center")), "center")

    def _why_it_waits(self) -> list[str]:
        peers = self._session.peers
        silent, paused, patience = _players_in(peers.silent), _players_in(peers.paused), peers.patience
        if not silent:
            return [tr("Player {n} has paused.", n=player) for player in paused[:1]]
        lines = (
            [peers.trouble, tr("Connecting...")] if peers.trouble else [tr("Waiting for player {n}...", n=silent[0])]
        )
        return lines if patience is None else [*lines, f"{math.ceil(patience)} s"]

    def _should_quit(self) -> bool:
        session = self._session
        if not session.full_speed:
            return session.over and session.confirmed == session.last_tick and self.desync is None
        alone_for_ever = session.last_tick is None and len(session.connected) == 1
        return session.over or alone_for_ever or self._paused_for > TIMEOUT  # nobody is there to close a menu

    def _announce(self) -> None:
        session = self._session
        silent = self._silent if session.peers.trouble else session.peers.silent  # it is not the others' silence
        if not session.done:
            for player in _players_in(silent & ~self._silent):
                self._tell(tr("Player {n} is not responding.", n=player))
            gone = (player for player in self._connected if not session.ends_with_input_of(player))
            for why in dict.fromkeys(filter(None, map(session.why_left, gone))):
                self._tell(why)
        self._connected, self._silent = session.connected, silent

    def _tell(self, text: str) -> None:
        self.stage.notify(text)
        if self._session.full_speed:
            print(text, file=sys.stderr)

    def _report_desync(self) -> None:
        stage, session = self.stage, self._session
        self.desync = side_of(session)
        text = tr("The players' games no longer agree, so the match has ended.")
        stage.push(LastMenu(tr("Out of sync"), text=text))
        stage.exit_status = stage.exit_status or 1
        folder = self._desync_folder or (stage.folder and stage.folder / "desyncs")
        if folder:
            path = self._write(self.desync, folder)
            print(f"Desync: the checksums differ on tick {session.desync}. Wrote {path}", file=sys.stderr)
            print("With another player's file, this names the first tick and field that differ:", file=sys.stderr)
            print("    stepladder desync FILE FILE", file=sys.stderr)

    def _write(self, side: Side, folder: Path) -> Path:
        name = time.strftime(f"desync-%Y%m%d-%H%M%S-{os.getpid()}-player-{self._session.player}.replay")
        try:
            write_side(side, folder / name)
        except OSError:
            folder = Path(tempfile.mkdtemp(prefix="stepladder-"))
            write_side(side, folder / name)
        return folder / name


def _players_in(mask: int) -> list[int]:
    return [bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1]
