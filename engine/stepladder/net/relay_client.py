"""The transport through a relay, on whichever WebSocket the platform has. It connects again when that is lost."""

import re
import secrets
import sys
import time
from collections.abc import Callable, Hashable
from importlib.util import find_spec
from typing import Protocol

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.relay_protocol import (
    CODE_PATTERN,
    HOST_REQUEST,
    JOIN_REQUEST,
    KEY_BYTES,
    LEAVE,
    PING,
    ROOM_ANSWER,
    Closed,
)
from stepladder.net.transport import HOST, MAX_FRAME_SECONDS, REJOIN_SECONDS

NEEDS_EXTRA = 'the relay needs the websockets and truststore libraries; install them: pip install "stepladder[net]"'

_PING_AFTER = 0.25  # seconds with nothing from the relay, as are the next two
_TROUBLE_AFTER = 0.9  # sooner than another player is blamed for the silence
_DEAD_AFTER = 4.0
_CONNECT_SECONDS = 10.0
_RETRY_SECONDS = 1.0
_FIRST_TRIES = 3  # where the first connection is too slow, and is not refused


class WebSocket(Protocol):
    """It connects in the background, and then sends the request that it was made with."""

    close_code: int | None

    @property
    def problem(self) -> str:
        """Why it can't connect, in words for the player, if the platform tells."""

    def send(self, data: str | bytes) -> None: ...

    def receive(self) -> list[str | bytes]: ...

    def close(self, *, wait: bool) -> None:
        """With `wait`, the last messages get a moment to go."""


class RelayTransport:
    """It joins the room `code`, or with None opens a room. The host knows each guest by a number.

    It connects on the first `receive`. A page that is still loading the game couldn't answer the relay.
    """

    def __init__(self, url: str, code: str | None) -> None:
        self.invitation = ""
        self.failure = ""
        self.key = secrets.token_hex(KEY_BYTES)
        """The claim to a place. Until it connects, this may be replaced by an earlier transport's."""
        self.keeps_room = False
        self.out_of_touch = 0.0
        self._url, self._code, self._connect = url, code, socket_class(url)
        self._request = HOST_REQUEST if code is None else JOIN_REQUEST + code
        self._socket: WebSocket | None = None
        self._has_place = False  # on this socket
        self._problem = ""
        self._tries = 0
        self._polled_at = self._heard_at = now()
        self._silence = 0.0  # seconds of this machine's frames since the relay was heard, as are the next three
        self._roomless_for = 0.0
        self._pinged_at = 0.0
        self._next_try_at = 0.0

    @property
    def trouble(self) -> str:
        if not self.invitation or self._silence <= _TROUBLE_AFTER or self._roomless_for:
            return ""
        return (self._socket.problem if self._socket else "") or self._problem or tr("The relay can't be reached.")

    def send(self, address: Hashable, data: bytes) -> None:
        if self._socket and self._has_place:
            self._socket.send(bytes([address]) + data if isinstance(address, int) else data)

    def receive(self) -> list[tuple[Hashable, bytes]]:
        self._count_time()
        received: list[tuple[Hashable, bytes]] = []
        if self._socket:
            close_code = self._socket.close_code  # read first, so that whatever came before the close is delivered
            for message in self._socket.receive():
                self._hear(message, received)
            if close_code is not None or self._silence >= self._next_try_at:
                self._lose_socket(self._socket, close_code)
            elif self._has_place and self._silence >= self._pinged_at + _PING_AFTER:
                self._pinged_at = self._silence
                self._socket.send(PING)
        if self._socket is None and not self.failure and self._silence >= self._next_try_at:
            self._socket, self._tries = self._connect(self._url, f"{self._request} {self.key}"), self._tries + 1
            self._next_try_at = self._silence + _CONNECT_SECONDS
        return received

    def close(self) -> None:
        if self._socket:
            self._socket.send(LEAVE)
            self._socket.close(wait=True)
        self._socket, self._next_try_at = None, float("inf")

    def _count_time(self) -> None:
        before, self._polled_at = self._polled_at, now()
        seconds = min(max(self._polled_at - before, 0.0), MAX_FRAME_SECONDS)
        self._silence += seconds
        self._roomless_for += seconds * bool(self._roomless_for)
        self.out_of_touch = self._polled_at - self._heard_at

    def _hear(self, message: str | bytes, received: list[tuple[Hashable, bytes]]) -> None:
        self._heard_at, self._next_try_at, self._problem = self._polled_at, _DEAD_AFTER, ""
        self._silence = self._pinged_at = self._roomless_for = 0.0
        if isinstance(message, str):
            if re.fullmatch(ROOM_ANSWER + CODE_PATTERN, message):
                self.invitation = f"{self._url}/{message.removeprefix(ROOM_ANSWER)}"
                self._has_place = self.keeps_room = True
        elif message:
            received.append((message[0], message[1:]) if self._code is None else (HOST, message))

    def _lose_socket(self, socket: WebSocket, close_code: int | None) -> None:
        """`close_code` is None for one that has gone quiet."""
        had_place, self._problem = self._has_place, socket.problem
        socket.close(wait=False)
        self._socket, self._has_place = None, False
        self._next_try_at = self._silence + (0.0 if had_place else _RETRY_SECONDS)
        if close_code == Closed.NO_SUCH_ROOM:  # after a restart, the relay has none until the host is back
            self._heard_at, self._roomless_for = self._polled_at, self._roomless_for or _RETRY_SECONDS
        else:
            self._roomless_for = 0.0
        if not self.invitation:
            gives_up = close_code not in (None, Closed.IDLE) or self._tries >= _FIRST_TRIES
        else:
            gives_up = close_code == Closed.HOST_LEFT or self._roomless_for > REJOIN_SECONDS
        if had_place and close_code == Closed.IDLE and self._code is None:
            self.failure = tr("The room has closed, since nobody came.")
        elif gives_up:
            self.failure = self._explain(close_code)

    def _explain(self, close_code: int | None) -> str:
        if close_code == Closed.NO_SUCH_ROOM:
            return tr("There is no room {code}.", code=self._code)
        if close_code == Closed.ROOM_FULL:
            return tr("The match is full, or has begun.")
        if close_code == Closed.RELAY_FULL:
            return tr("The relay is full. Try again later.")
        if close_code == Closed.HOST_LEFT:
            return tr("The host has gone.")
        if close_code == Closed.BAD_REQUEST:
            return tr("The relay at {address} is older than this game.", address=self._url)
        return f"{tr('There is no connection to the relay at {address}.', address=self._url)} {self._problem}".strip()


def now() -> float:
    """The time of day, which unlike a monotonic clock goes on while a phone sleeps."""
    return time.time()


def socket_class(url: str) -> Callable[[str, str], WebSocket]:
    if sys.platform == "emscripten":
        from stepladder.net.browser_websocket import BrowserWebSocket

        return BrowserWebSocket
    if not find_spec("websockets") or (url.startswith("wss:") and not find_spec("truststore")):
        raise StepladderError(NEEDS_EXTRA)
    from stepladder.net.desktop_websocket import DesktopWebSocket

    return DesktopWebSocket
