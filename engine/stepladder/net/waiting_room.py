"""The scene that is shown while the players gather. It starts the match."""

from collections.abc import Callable
from pathlib import Path

from stepladder.core.translation import tr
from stepladder.net.driver import OnlineDriver
from stepladder.net.handshake import Handshake, Hosting, Joining
from stepladder.net.session import Session
from stepladder.net.stopwatch import Stopwatch
from stepladder.scenes.play import PlayScene, driven_scene
from stepladder.scenes.stage import Stage
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button


class WaitingRoom(Menu):
    """`prepare` is given the match's scene before it starts. With `full_speed`, frames don't tell the time.

    `link` makes a host's invitation into a link for the page to offer. `ask_again` gets another code from a guest.
    """

    def __init__(
        self,
        handshake: Handshake,
        play_scene: type[PlayScene] | None,
        *,
        prepare: Callable[[PlayScene, Session], None] = lambda scene, session: None,
        full_speed: bool = False,
        desync_folder: Path | None = None,
        relay: str = "",
        link: Callable[[str], str] = lambda invitation: "",
        ask_again: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(tr("Host a game") if isinstance(handshake, Hosting) else tr("Join a game"))
        self.handshake = handshake
        self._play_scene, self._prepare, self._desync_folder = play_scene, prepare, desync_folder
        self._stopwatch = Stopwatch() if full_speed else None
        self._relay, self._link, self._ask_again = relay.rstrip("/"), link, ask_again

    def items(self) -> list[Widget]:
        if self.handshake.failure and self._ask_again and isinstance(self.handshake, Joining):
            return another_code_or_back(self.stage, self._ask_again)
        return [Button(tr("Back") if self.handshake.failure else tr("Cancel"), self.stage.pop)]

    def on_back(self) -> None:
        self.stage.pop()

    def on_exit(self) -> None:
        if self.stage.web_page:
            self.stage.web_page.invitation_link = self.stage.web_page.open_room = ""
        if self.handshake.session is None:
            self.handshake.transport.close()

    def update(self, seconds: float) -> None:
        self.handshake.poll(self._stopwatch.lap(idle=True) if self._stopwatch else seconds)
        self.text = "\n".join(self.lines())
        if self.stage.web_page and isinstance(self.handshake, Hosting):
            invitation = "" if self.handshake.failure else self.handshake.transport.invitation
            self.stage.web_page.invitation_link = invitation and self._link(invitation)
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
        trouble = handshake.transport.trouble
        if isinstance(handshake, Joining):
            if trouble:
                return [trouble, tr("Connecting...")]
            if handshake.host_is_away:
                return [tr("The host is away for a moment. The match starts when they are back.")]
            return [count if handshake.players else tr("Connecting...")]
        if not invitation:
            return [tr("Connecting...")]
        url, _, code = invitation.rpartition("/")
        known_relay = url and url == self._relay
        where = tr("Room code: {code}", code=code) if known_relay else tr("Join at {address}", address=invitation)
        return [where, *([trouble, tr("Connecting...")] if trouble else [count]), *handshake.refusals[-1:]]


def another_code_or_back(stage: Stage, ask_again: Callable[[], None]) -> list[Widget]:
    """The choices of a guest who could not join, in a menu over the lobby."""

    def try_another() -> None:
        stage.pop()
        ask_again()

    return [Button(tr("Try another code"), try_another), Button(tr("Back"), stage.pop)]
