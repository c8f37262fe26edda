"""The scene that is shown while the players gather. It starts the match."""

from collections.abc import Callable
from pathlib import Path

from stepladder.core.translation import tr
from stepladder.net.driver import OnlineDriver
from stepladder.net.handshake import Handshake, Hosting
from stepladder.net.session import Session
from stepladder.net.stopwatch import Stopwatch
from stepladder.scenes.play import PlayScene, driven_scene
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button


class WaitingRoom(Menu):
    """`prepare` is given the match's scene before it starts. With `full_speed`, frames don't tell the time."""

    def __init__(
        self,
        handshake: Handshake,
        play_scene: type[PlayScene] | None,
        *,
        prepare: Callable[[PlayScene, Session], None] = lambda scene, session: None,
        full_speed: bool = False,
        desync_folder: Path | None = None,
        relay: str = "",
    ) -> None:
        super().__init__(tr("Host a game") if isinstance(handshake, Hosting) else tr("Join a game"))
        self.handshake = handshake
        self._play_scene, self._prepare, self._desync_folder = play_scene, prepare, desync_folder
        self._stopwatch = Stopwatch() if full_speed else None
        self._relay = relay.rstrip("/")

    def items(self) -> list[Widget]:
        return [Button(tr("Back") if self.handshake.failure else tr("Cancel"), self.stage.pop)]

    def on_back(self) -> None:
        self.stage.pop()

    def on_exit(self) -> None:
        if self.handshake.session is None:
            self.handshake.transport.close()

    def update(self, seconds: float) -> None:
        self.handshake.poll(self._stopwatch.lap(idle=True) if self._stopwatch else seconds)
        self.text = "\n".join(self.lines())
        if session := self.handshake.session:
            session.full_speed = self._stopwatch is not None
            scene = driven_scene(self._play_scene, session.playthrough, OnlineDriver(session, self._desync_folder))
            scene.view_player = session.player
            self._prepare(scene, session)
            self.stage.replace(scene, everything=True)
            self.stage.notify(tr("You are player {n}.", n=session.player))

    def lines(self) -> list[str]:
        handshake, invitation = self.handshake, self.handshake.transport.invitation
        if handshake.failure:
            return [handshake.failure]
        count = tr("Waiting for players: {joined} of {players}", joined=handshake.joined, players=handshake.players)
        if not isinstance(handshake, Hosting):
            return [count if handshake.players else tr("Connecting...")]
        if not invitation:
            return [tr("Connecting...")]
        url, _, code = invitation.rpartition("/")
        known_relay = url and url == self._relay
        where = tr("Room code: {code}", code=code) if known_relay else tr("Join at {address}", address=invitation)
        return [where, count, *handshake.refusals[-1:]]
