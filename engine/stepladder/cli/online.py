"""`--host` and `--join`: an online match from the command line."""

import time
from collections.abc import Iterator
from itertools import repeat
from pathlib import Path

import typer

from stepladder.cli.online_options import OnlineOptions
from stepladder.cli.options import warn
from stepladder.cli.playback import run_summary
from stepladder.content.saves import user_folder
from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.net.addresses import open_guest, open_host
from stepladder.net.handshake import Hosting, Joining, most_players
from stepladder.net.session import Session
from stepladder.net.waiting_room import WaitingRoom
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.current_stage import current_stage
from stepladder.scenes.play import PlayScene
from stepladder.scenes.play_observer import PlayObserver

_UNATTENDED_WAIT = 300  # seconds for which a host with no window waits for its guests


class CommandLineRoom(WaitingRoom, PlayObserver):
    """It also prints what it shows, and how the match ended."""

    def __init__(
        self,
        options: OnlineOptions,
        game: Game,
        level: str | None,
        play_scene: type[PlayScene] | None,
        ticks: int | None,
        script: Iterator[InputFrame] | None,
        record: Path | None,
        windowed: bool,
    ) -> None:
        if options.host is not None and options.players is None and most_players(game) == 1:
            warn('this game binds no action of a second player, such as "p2.jump"; waiting for 2 players all the same')
        seed = stage.new_seed() if (stage := current_stage()) else 0
        transport = open_guest(options.join or "") if options.host is None else open_host(options.host)
        try:
            handshake = (
                Joining(game, transport, level, ticks=ticks, unattended=not windowed)
                if options.host is None
                else Hosting(
                    game, transport, level, players=options.players, seed=seed, ticks=ticks, unattended=not windowed
                )
            )
        except BaseException:
            transport.close()
            raise
        folder = record.parent if record else user_folder(game.title) / "desyncs"
        super().__init__(handshake, play_scene, prepare=self._start, full_speed=not windowed, desync_folder=folder)
        self._script, self._input_delay, self._windowed = script, options.input_delay, windowed
        self._printed: set[str] = set()
        self._opened_at = time.monotonic()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        handshake = self.handshake
        if not self._windowed and not handshake.session and time.monotonic() - self._opened_at > _UNATTENDED_WAIT:
            handshake.failure = f"Only {handshake.joined} of {handshake.players} players came in {_UNATTENDED_WAIT} s."
        if handshake.failure and not self._windowed:
            raise StepladderError(handshake.failure)
        for line in (*(() if handshake.session else self.lines()), *handshake.refusals):
            if line not in self._printed:
                self._printed.add(line)
                typer.echo(line, err=line == handshake.failure or line in handshake.refusals)
        if handshake.failure:
            self.stage.exit_status = 2

    def before_close(self, run: Playthrough) -> None:
        if self.handshake.session and run is self.handshake.session.playthrough:
            typer.echo(run_summary(run))

    def _start(self, scene: PlayScene, session: Session) -> None:
        session.fixed_delay = self._input_delay
        scene.script = self._script or (None if self._windowed else repeat(()))  # a script opens no game-over menu
        self.stage.play_observers.insert(0, self)
        typer.echo(f"You are player {session.player} of {session.players}.")
