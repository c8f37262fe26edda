"""The stock lobby: host an online match, or join one, from a menu."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.addresses import DEFAULT_PORT, EXAMPLE_CODE, open_guest, open_host
from stepladder.net.handshake import Handshake, Hosting, Joining, default_players, most_players
from stepladder.net.invitations import invitation_link
from stepladder.net.relay_client import RelayTransport
from stepladder.net.relay_protocol import CODE_LETTERS, KEY_BYTES
from stepladder.net.transport import Transport
from stepladder.net.waiting_room import WaitingRoom, another_code_or_back
from stepladder.runtime.game import Game
from stepladder.scenes.attribute_defaults import attributes_as_defaults
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage
from stepladder.scenes.ui.menu import Menu, MenuRunner
from stepladder.scenes.ui.text_field import TextField
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button

_MAX_ADDRESS = 400  # characters, which may be a pasted link


@dataclass(slots=True)
class OnlineSettings:
    """The file online.json: what the player last typed."""

    join: str = ""
    host: str = ""


class _JoinField(TextField):
    """`allowed` only chooses the keys that a pad is shown, since a whole link may be pasted."""

    def allows(self, character: str) -> bool:
        return character != " " or not self.allowed


class _LobbyRunner(MenuRunner):
    scene: "Lobby"

    def enter(self) -> None:
        super().enter()
        self.scene.follow_page()


def can_play_online(stage: Stage) -> bool:
    """False in a page that was built with no relay, where a menu should not offer a `Lobby` that names none."""
    return stage.web_page is None or bool(stage.web_page.relay)


@attributes_as_defaults("level")
class Lobby(Menu):
    """A menu that hosts or joins an online match of `game` in a `play_scene`. By default both are the stage's.

    The host's `level` is played, by `players` or else as many as the host chooses. With a `relay`, a ws:// or wss://
    URL, players meet there by room code. Otherwise they use UDP on `port`, unless they type a relay's URL themselves.
    In a web build, the page's own relay comes first, and the host gets an invitation link.

    The room waits up to 15 minutes for a host who is sending the link from another app. A desktop game verifies a
    relay's certificate with the system's own authorities, and says what is wrong with a bad one; a browser doesn't tell
    the page.
    """

    title = "Play online"
    level: str | None = None
    """The level that this machine would host; None is the first."""
    _play_scene: type[PlayScene] | None = None
    _fixed_players: int | None = None
    _other_game: Game | None = None
    _given_relay, _port = "", DEFAULT_PORT

    def __init__(
        self,
        play_scene: type[PlayScene] | None = None,
        *,
        level: str | None = None,
        players: int | None = None,
        relay: str = "",
        port: int = DEFAULT_PORT,
        game: Game | None = None,
    ) -> None:
        if play_scene is not None and not (isinstance(play_scene, type) and issubclass(play_scene, PlayScene)):
            raise StepladderError("Lobby takes a subclass of PlayScene, with no brackets, as in Lobby(Play)")
        super().__init__()
        self.level = level
        self._play_scene, self._fixed_players, self._given_relay, self._port = play_scene, players, relay, port
        self._other_game = game

    @cached_property
    def _game(self) -> Game:
        return self._other_game or self.stage.game

    @cached_property
    def _relay(self) -> str:
        page = self.stage.web_page
        return ((page and page.relay) or self._given_relay).rstrip("/")

    @cached_property
    def _typed(self) -> OnlineSettings:
        typed = self.stage.save_file("online", OnlineSettings).load()
        return OnlineSettings(host=typed.host) if self._relay else typed  # a room's code is good only once

    @cached_property
    def _players(self) -> int:
        return self._fixed_players or default_players(self._game)

    @cached_property
    def scene_runner(self) -> MenuRunner:
        return _LobbyRunner(self)

    def follow_page(self) -> None:
        """Take up the invitation that opened the page, or say that it has no relay. :meta private:"""
        page = self.stage.web_page
        if page and page.invited_to:
            room, page.invited_to = page.invited_to, ""
            self._follow_invitation(room)
        if page and not self._relay:
            self.text = tr("This page was built with no relay, so it can't play online.")

    def items(self) -> list[Widget]:
        back = Button(tr("Back"), self.stage.pop)
        if self.stage.web_page and not self._relay:
            return [back]
        hosting: list[Widget] = [Button(tr("Host a game"), self._host)]
        if not self._relay:
            hosting.append(self._field(TextField, tr("Port or relay"), "host", str(self._port), self._host))
        if self._fixed_players is None and most_players(self._game) > 2:
            hosting.append(Button(tr("Players"), self._next_player_count, detail=str(self._players)))
        label, example = (tr("Room code"), EXAMPLE_CODE) if self._relay else (tr("Address"), "192.168.1.20")
        field = self._field(_JoinField, label, "join", example, self._join)
        field.allowed = CODE_LETTERS if self._relay else ""
        return [*hosting, Button(tr("Join a game"), self._join_or_ask), field, back]

    def host_at(self, where: str, players: int | None, key: str = "") -> None:
        """As if the player had chosen to. With the `key` of an earlier room, it is that one. :meta private:"""
        self._relay, self._players = where, self._fixed_players or players or self._players
        self._host(key)

    def _field(
        self, kind: type[TextField], label: str, name: str, example: str, submit: Callable[[], None]
    ) -> TextField:
        return kind(
            label,
            getattr(self._typed, name),
            lambda text: setattr(self._typed, name, text),
            on_submit=lambda _: submit(),
            max_length=_MAX_ADDRESS,
            placeholder=example,
            width=120,
        )

    def _next_player_count(self) -> None:
        self._players = self._players + 1 if self._players < most_players(self._game) else 2

    def _host(self, earlier_key: str = "") -> None:
        stage, where = self.stage, self._relay or self._typed.host.strip() or str(self._port)
        key = earlier_key or secrets.token_hex(KEY_BYTES)

        def greet(transport: Transport) -> Handshake:
            if isinstance(transport, RelayTransport):
                transport.key = key
            if stage.web_page and self._is_what_a_link_opens:
                stage.web_page.open_room = json.dumps([where, self.level, self._players, key])
            seed = stage.new_seed()
            return Hosting(self._game, transport, self.level, players=self._players, seed=seed, secret=key.encode())

        self._wait(lambda: open_host(where), greet, None)

    def _follow_invitation(self, room: str) -> None:
        relay, _, code = room[:_MAX_ADDRESS].rstrip("/").rpartition("/")
        if relay.lower().startswith(("ws://", "wss://")):
            self._relay, room = relay, code
        if self._relay:
            self._typed.join = room[:_MAX_ADDRESS]
            self._join()

    def _join_or_ask(self) -> None:
        if self._typed.join.strip():
            self._join()
        else:
            self._ask_again()

    def _join(self) -> None:
        if not self._typed.join.strip():
            self._select_join_field()
            self.stage.notify(tr("Type what the host's screen shows."))
            return
        self._wait(
            lambda: open_guest(self._typed.join, self._relay),
            lambda transport: Joining(self._game, transport, self.level),
            self._ask_again if self._relay else None,
        )

    def _ask_again(self) -> None:
        self._typed.join = ""
        field = self._select_join_field()
        if field and self.stage.device != "keyboard":
            self.stage.push(self.stage.screen_keyboard(self, field))
        else:
            self.stage.notify(tr("Type what the host's screen shows."))

    def _select_join_field(self) -> TextField | None:
        for index, cell in enumerate(self.scene_runner.focus_cells()):
            if isinstance(cell.widget, _JoinField):
                self.selected = index
                return cell.widget
        return None

    def _wait(
        self,
        connect: Callable[[], Transport],
        greet: Callable[[Transport], Handshake],
        ask_again: Callable[[], None] | None,
    ) -> None:
        try:
            transport = connect()
        except StepladderError as error:
            if ask_again:  # a link may have brought the player here, so it stays until they have read it
                choices = another_code_or_back(self.stage, ask_again)
                self.stage.push(Menu(self.title, choices, text=str(error)))
            else:
                self.stage.notify(str(error))
            return
        self.stage.save_file("online", OnlineSettings).save(self._typed)
        play_scene = self._play_scene or self.stage.play_scene
        self.stage.push(
            WaitingRoom(greet(transport), play_scene, relay=self._relay, link=self._link, ask_again=ask_again)
        )

    def _link(self, invitation: str) -> str:
        page = self.stage.web_page
        if page is None:
            return ""
        room = invitation.rpartition("/")[2] if self._relay == page.relay else invitation
        return invitation_link(page.address, room, via_menu=not self._is_what_a_link_opens)

    @cached_property
    def _is_what_a_link_opens(self) -> bool:
        stage = self.stage
        own, other = (
            (each._other_game or stage.game, each._play_scene or stage.play_scene or PlayScene)  # noqa: SLF001
            for each in (self, lobby_for_links(stage))
        )
        return own[0] is other[0] and own[1] is other[1]


def lobby_for_links(stage: Stage) -> Lobby:
    """The one that the game's "lobby" flag makes, or else the stock one."""
    made = stage.web_page.lobby() if stage.web_page and stage.web_page.lobby else None
    return made if isinstance(made, Lobby) else Lobby()
