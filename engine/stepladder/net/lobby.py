"""The stock lobby: host an online match, or join one, from a menu."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.addresses import DEFAULT_PORT, open_guest, open_host
from stepladder.net.handshake import Handshake, Hosting, Joining, default_players, most_players
from stepladder.net.transport import Transport
from stepladder.net.waiting_room import WaitingRoom
from stepladder.runtime.game import Game
from stepladder.scenes.play import PlayScene
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.text_field import TextField
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button

_MAX_ADDRESS = 200  # characters


@dataclass(slots=True)
class OnlineSettings:
    """The file online.json: what the player last typed."""

    join: str = ""
    host: str = ""


class Lobby(Menu):
    """A menu that hosts or joins an online match of `game` in a `play_scene`. By default both are the stage's.

    The host's `level` is played, by `players` or else as many as the host chooses. With a `relay`, a ws:// or wss://
    URL, players meet there by room code. Otherwise they use UDP on `port`, unless they type a relay's URL themselves.
    """

    title = "Play online"
    level: str | None = None
    """The level that this machine would host; None is the first."""
    _play_scene: type[PlayScene] | None = None
    _fixed_players: int | None = None
    _other_game: Game | None = None
    _relay, _port = "", DEFAULT_PORT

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
        super().__init__(tr("Play online"))
        self.level = level
        self._play_scene, self._fixed_players, self._relay, self._port = play_scene, players, relay, port
        self._other_game = game

    @cached_property
    def _game(self) -> Game:
        return self._other_game or self.stage.game

    @cached_property
    def _typed(self) -> OnlineSettings:
        return self.stage.save_file("online", OnlineSettings).load()

    @cached_property
    def _players(self) -> int:
        return self._fixed_players or default_players(self._game)

    def items(self) -> list[Widget]:
        hosting: list[Widget] = [Button(tr("Host a game"), self._host)]
        if not self._relay:
            hosting.append(self._field(tr("Port or relay"), "host", str(self._port), self._host))
        if self._fixed_players is None and most_players(self._game) > 2:
            hosting.append(Button(tr("Players"), self._next_player_count, detail=str(self._players)))
        label, example = (tr("Room code"), "K7QM2X") if self._relay else (tr("Address"), "192.168.1.20")
        joining = [Button(tr("Join a game"), self._join), self._field(label, "join", example, self._join)]
        return [*hosting, *joining, Button(tr("Back"), self.stage.pop)]

    def _field(self, label: str, name: str, example: str, submit: Callable[[], None]) -> TextField:
        return TextField(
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

    def _host(self) -> None:
        stage, where = self.stage, self._relay or self._typed.host.strip() or str(self._port)
        self._wait(
            lambda: open_host(where),
            lambda transport: Hosting(self._game, transport, self.level, players=self._players, seed=stage.new_seed()),
        )

    def _join(self) -> None:
        if not self._typed.join.strip():
            self.selected = len(self.items()) - 2
            self.stage.notify(tr("Type what the host's screen shows."))
            return
        self._wait(
            lambda: open_guest(self._typed.join, self._relay),
            lambda transport: Joining(self._game, transport, self.level),
        )

    def _wait(self, connect: Callable[[], Transport], greet: Callable[[Transport], Handshake]) -> None:
        try:
            transport = connect()
        except StepladderError as error:
            self.stage.notify(str(error))
            return
        self.stage.save_file("online", OnlineSettings).save(self._typed)
        self.stage.push(WaitingRoom(greet(transport), self._play_scene or self.stage.play_scene, relay=self._relay))
