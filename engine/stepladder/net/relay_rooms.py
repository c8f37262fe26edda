"""The relay's rooms: who has which place, and keeping it for a player who is away. It knows no sockets."""

import contextlib
import re
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple, Protocol

from stepladder.net.relay_protocol import (
    CODE_LENGTH,
    CODE_LETTERS,
    CODE_PATTERN,
    HOST_REQUEST,
    JOIN_REQUEST,
    KEY_PATTERN,
    LEAVE,
    PING,
    PONG,
    ROOM_ANSWER,
    Closed,
)
from stepladder.net.transport import MAX_DATAGRAM

MAX_GUESTS = 6  # more than a match has, so that one who is being refused doesn't keep another out

_REQUEST = re.compile(f"(?:{HOST_REQUEST}|{JOIN_REQUEST}(?P<code>{CODE_PATTERN}))(?: (?P<key>{KEY_PATTERN}))?")
_GUEST_NUMBERS = 256
_HOST = -1  # the number of the host's place
_MAX_PLACES = 64  # in a room, with those that are kept for guests who are away
_REMEMBERED_CODES = 1000


class Client(Protocol):
    """A connection. Neither method waits."""

    def send(self, message: str | bytes) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(slots=True)
class Room:
    code: str
    active_at: float
    clients: dict[int, Client] = field(default_factory=dict)  # those that are connected, by their place
    keys: dict[int, str] = field(default_factory=dict)  # of every place that is taken or kept
    last_number: int = 0


class Place(NamedTuple):
    room: Room
    number: int


class Rooms(dict[str, Room]):
    """By code. `clock` gives seconds."""

    def __init__(self, limit: int, idle_seconds: float, clock: Callable[[], float]) -> None:
        self._limit, self._idle_seconds, self._clock = limit, idle_seconds, clock
        self._places: dict[Client, Place] = {}
        self._closed_codes: deque[str] = deque(maxlen=_REMEMBERED_CODES)

    def admit(self, client: Client, request: str | bytes) -> Closed | None:
        """Answer a client's first message, or return why it has no place."""
        found = _REQUEST.fullmatch(request) if isinstance(request, str) else None
        if found is None:
            return Closed.BAD_REQUEST
        key = found["key"] or ""
        place = self._guests_place(found["code"], key) if found["code"] else self._hosts_place(key)
        if isinstance(place, Closed):
            return place
        room, number = place
        if earlier := room.clients.get(number):  # a connection that has died unnoticed
            self._turn_out(earlier, Closed.IDLE)
        self._places[client], room.clients[number], room.keys[number] = place, client, key
        client.send(ROOM_ANSWER + room.code)
        return None

    def hear(self, client: Client, message: str | bytes) -> None:
        if client not in self._places:
            return
        room, number = self._places[client]
        if message == PING:
            client.send(PONG)
        elif isinstance(message, str):
            room.keys[number] = ""
            self.lose(client)
            client.close(Closed.HOST_LEFT if message == LEAVE else Closed.BAD_REQUEST)
        elif number != _HOST:
            if len(message) <= MAX_DATAGRAM and (host := room.clients.get(_HOST)):
                host.send(bytes([number]) + message)
        elif message and (guest := room.clients.get(message[0])):
            room.active_at = self._clock()
            guest.send(message[1:])

    def lose(self, client: Client) -> None:
        """A connection has ended. Its place is kept if it has a key."""
        with contextlib.suppress(KeyError):
            room, number = self._places.pop(client)
            del room.clients[number]
            if not room.keys[number]:
                del room.keys[number]
                if number == _HOST:
                    self._close(room)

    def close_idle(self) -> None:
        for room in [each for each in self.values() if self._clock() - each.active_at > self._idle_seconds]:
            self._close(room)

    def _hosts_place(self, key: str) -> Place | Closed:
        code = _code_for(key or secrets.token_hex())
        if room := self.get(code):
            return Place(room, _HOST) if key and secrets.compare_digest(room.keys[_HOST], key) else Closed.RELAY_FULL
        if len(self) >= self._limit:
            unattended = [each for each in self.values() if _HOST not in each.clients]
            if not unattended:
                return Closed.RELAY_FULL
            self._close(min(unattended, key=lambda each: (bool(each.clients), each.active_at)))
        self[code] = Room(code, self._clock())
        return Place(self[code], _HOST)

    def _guests_place(self, code: str, key: str) -> Place | Closed:
        room = self.get(code)
        if room is None:
            return Closed.HOST_LEFT if code in self._closed_codes else Closed.NO_SUCH_ROOM
        guests = [number for number in room.keys if number != _HOST]
        for number in guests:
            if key and secrets.compare_digest(room.keys[number], key):
                return Place(room, number)
        if sum(number in room.clients for number in guests) >= MAX_GUESTS:
            return Closed.ROOM_FULL
        if len(guests) >= _MAX_PLACES:
            del room.keys[next(number for number in reversed(guests) if number not in room.clients)]
        number = (_digest(key) if key else room.last_number + 1) % _GUEST_NUMBERS
        while number in room.keys:
            number = (number + 1) % _GUEST_NUMBERS
        room.last_number = number
        return Place(room, number)

    def _close(self, room: Room) -> None:
        del self[room.code]
        self._closed_codes.append(room.code)
        for number, client in list(room.clients.items()):
            self._turn_out(client, Closed.IDLE if number == _HOST else Closed.HOST_LEFT)

    def _turn_out(self, client: Client, code: Closed) -> None:
        room, number = self._places.pop(client)
        del room.clients[number]
        client.close(code)


def _digest(key: str) -> int:
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())


def _code_for(key: str) -> str:
    """A room's code follows from its host's key, so that the invitation outlasts the connection, and the relay."""
    digest, base = _digest(key), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[digest // base**place % base] for place in range(CODE_LENGTH))
