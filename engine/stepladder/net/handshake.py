"""Gathering the players: a guest says Hello, gets a token in a Welcome, answers Ready, and is told to Start."""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass
from hashlib import blake2b

from stepladder.components.players import PlayerJoined
from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net import packets
from stepladder.net.fingerprint import Fingerprint, explain
from stepladder.net.link import Link
from stepladder.net.packets import MAX_PLAYERS, Hello, Ready, Reason, Refusal, Start, Waiting, Welcome
from stepladder.net.peers import NOTICE_AFTER, TIMEOUT
from stepladder.net.session import Session
from stepladder.net.transport import HOST, MAX_FRAME_SECONDS, REJOIN_SECONDS, Transport
from stepladder.runtime.game import Game
from stepladder.runtime.saved_games.own_classes import reached_from
from stepladder.scenes.input.bindings import split_action

JOIN_TIMEOUT = 30.0  # seconds for which a guest tries a host that doesn't answer, where no relay keeps a room
UNATTENDED_SECONDS = 3  # the length of a match that nobody watches and nobody has given an end
_RETRY_SECONDS = 0.1
_AWAY_RETRY_SECONDS = 0.5
_MAX_REFUSALS = 8


def bound_players(game: Game) -> int:
    """How many local players the game has bindings for."""
    return max((split_action(action)[0] for action in game.settings.bindings), default=1)


def most_players(game: Game) -> int:
    """How many players the game has a use for. One that reads PlayerJoined is taken to have room for any number."""
    named = reached_from(game.app.systems, whole_modules=False)
    return MAX_PLAYERS if any(each is PlayerJoined for each in named) else min(bound_players(game), MAX_PLAYERS)


def default_players(game: Game) -> int:
    return min(max(bound_players(game), 2), MAX_PLAYERS)


class Handshake:
    """One machine's side of it. Call `poll` on each frame until there is a `session` or a `failure`."""

    def __init__(
        self, game: Game, transport: Transport, level: str | None, ticks: int | None, unattended: bool
    ) -> None:
        if ticks is not None and not 0 <= ticks < packets.MAX_TICK:
            raise StepladderError(f"a match can't end on tick {ticks}; give from 0 to {packets.MAX_TICK - 1}")
        self.game = game
        self.transport = transport
        self.session: Session | None = None
        self.failure = ""
        self.joined = 0
        self.players = 0
        self.refusals: list[str] = []  # on the host: why guests were turned away
        self._fingerprint = Fingerprint(game, game.level_key(level))
        self._ready = Ready(secrets.token_bytes(packets.TOKEN_SIZE), 0 if ticks is None else ticks + 1, unattended)
        self._hello = self._fingerprint.hello(self._ready.nonce)

    def poll(self, seconds: float) -> None:
        if self.session is None and not self.failure:
            self._poll(min(seconds, MAX_FRAME_SECONDS))
            self.failure = self.failure or ("" if self.session else self.transport.failure)

    def _poll(self, seconds: float) -> None:
        raise NotImplementedError

    def _begin(self, start: Start, links: list[Link]) -> Session:
        level, last_tick = self._fingerprint.levels[start.level], start.last_tick - 1 if start.last_tick else None
        self.session = Session(self.game, level, start.seed, start.player, start.players, self.transport, links)
        self.session.last_tick = last_tick
        return self.session


@dataclass(slots=True)
class _Guest:
    token: bytes
    ready: Ready
    silence: float = 0.0


class Hosting(Handshake):
    """It remembers nothing about a guest until that shows its token, as with SYN cookies.

    So one that has the `secret` of an earlier one keeps its guests.
    """

    def __init__(
        self,
        game: Game,
        transport: Transport,
        level: str | None = None,
        *,
        players: int | None = None,
        seed: int = 0,
        ticks: int | None = None,
        unattended: bool = False,
        secret: bytes = b"",
    ) -> None:
        players = default_players(game) if players is None else players
        if not isinstance(players, int) or not 2 <= players <= MAX_PLAYERS:
            raise StepladderError(f"an online match has from 2 to {MAX_PLAYERS} players, not {players!r}")
        if abs(seed) >= packets.MAX_SEED:
            raise StepladderError(f"the seed {seed} is too large for an online match; give one of up to 18 digits")
        super().__init__(game, transport, level, ticks, unattended)
        self.joined, self.players, self._seed = 1, players, seed
        self._secret = secret or secrets.token_bytes(packets.TOKEN_SIZE)
        self._guests: dict[Hashable, _Guest] = {}
        self._starts: dict[Hashable, Start] = {}
        as_read = packets.decode(packets.encode(self._hello, b"", from_host=False), b"", from_host=False)
        assert isinstance(as_read, Hello)
        self._hello = as_read

    def _poll(self, seconds: float) -> None:
        for guest in self._guests.values():
            guest.silence += seconds
        for address, data in self.transport.receive():
            self._answer(address, data)
        self._guests = {address: guest for address, guest in self._guests.items() if guest.silence < TIMEOUT}
        self.joined = 1 + len(self._guests)
        if self.joined == self.players:
            self._start()

    def _answer(self, address: Hashable, data: bytes) -> None:
        """The session calls this too, for a guest that missed its Start and for one that comes too late."""
        full = address not in self._guests and len(self._guests) + 1 >= self.players
        hello, nonce = packets.try_decode(data, b"", from_host=False), packets.nonce_of(data)
        token = blake2b(nonce + repr(address).encode(), key=self._secret, digest_size=packets.TOKEN_SIZE).digest()
        if isinstance(hello, Hello):
            refusal = self._fingerprint.compare(hello, self._hello) or (Refusal(Reason.FULL, "") if full else None)
            if refusal and len(self.refusals) < _MAX_REFUSALS and explain(refusal, hello) not in self.refusals:
                self.refusals.append(explain(refusal, hello))
            self._send(address, refusal or Welcome(token), nonce)
        elif isinstance(ready := packets.try_decode(data, token, from_host=False), Ready):
            if full or (self._starts and self._guests[address].token != token):
                self._send(address, Refusal(Reason.FULL, ""), token)
            elif self._starts:
                self._send(address, self._starts[address], token)
            else:
                self._guests[address] = _Guest(token, ready)
                self._send(address, Waiting(len(self._guests) + 1, self.players), token)

    def _start(self) -> None:
        wishes = [self._ready, *(guest.ready for guest in self._guests.values())]
        unwatched = round(UNATTENDED_SECONDS * self.game.settings.rate) + 1 if all(w.unattended for w in wishes) else 0
        last_tick = min((wish.last_tick for wish in wishes if wish.last_tick), default=unwatched)
        level = self._fingerprint.levels.index(self._fingerprint.level)
        start, links = Start(1, self.players, self._seed, level, last_tick), []
        for player, (address, guest) in enumerate(self._guests.items(), 2):
            self._starts[address] = start._replace(player=player)
            self._send(address, self._starts[address], guest.token)
            links.append(Link(player, address, guest.token))
        self._begin(start, links).peers.answer_stranger = self._answer

    def _send(self, address: Hashable, packet: packets.Packet, key: bytes) -> None:
        self.transport.send(address, packets.encode(packet, key, from_host=True))


class Joining(Handshake):
    """`level` matters only if it is not one of the game's: the host chooses, but a guest must have the file."""

    def __init__(
        self,
        game: Game,
        transport: Transport,
        level: str | None = None,
        *,
        ticks: int | None = None,
        unattended: bool = False,
    ) -> None:
        super().__init__(game, transport, level, ticks, unattended)
        self._token = b""
        self._silence = 0.0
        self._retry_in = 0.0
        self._was_in_room = False

    @property
    def host_is_away(self) -> bool:
        """Whether there is known to be a host, who isn't answering: as while they send the link from another app."""
        return bool(self._token or self.transport.keeps_room) and self._silence > 2 * NOTICE_AFTER

    def _poll(self, seconds: float) -> None:
        just_came_in, self._was_in_room = self.transport.keeps_room > self._was_in_room, self.transport.keeps_room
        self._silence = 0.0 if just_came_in else self._silence + seconds
        self._retry_in -= seconds
        for _, data in self.transport.receive():
            if self.session is None:
                self._hear(packets.try_decode(data, self._token or self._ready.nonce, from_host=True))
        if self.session or self.failure:
            return
        if self._silence > (REJOIN_SECONDS if self._token else JOIN_TIMEOUT) and not self.transport.keeps_room:
            self.failure = tr("The host has gone.") if self._token else tr("The host does not answer.")
        elif self._retry_in <= 0:
            self._retry_in = _AWAY_RETRY_SECONDS if self.host_is_away and not self._token else _RETRY_SECONDS
            packet = self._ready if self._token else self._hello
            self.transport.send(HOST, packets.encode(packet, self._token, from_host=False))

    def _hear(self, packet: packets.Packet | None) -> None:
        if isinstance(packet, Refusal):
            self.failure = explain(packet, self._hello)
        elif isinstance(packet, Welcome) and not self._token:
            self._token, self._silence, self._retry_in = packet.token, 0.0, 0.0
        elif isinstance(packet, Waiting):
            self.joined, self.players, self._silence = packet.joined, packet.players, 0.0
        elif isinstance(packet, Start) and self._token and packet.level < len(self._fingerprint.levels):
            self._begin(packet, [Link(1, HOST, self._token)])
