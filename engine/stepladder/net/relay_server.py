"""The relay: passes datagrams between a room's host and its guests over WebSocket. It never looks inside one.

It holds 200 rooms (`--rooms`) of up to 6 guests. From each client it reads 400 messages a second, of up to 1,200 bytes,
and it drops what a client is too slow to take. A room closes when its host leaves, or after 15 minutes without a packet
from them. A relay that is full gives up rooms whose host is away. Without a proxy, `--per-address N` limits the
connections from one IP address. TCP holds packets back behind a lost one, so on a lossy line UDP is smoother.
"""

import asyncio
import contextlib
import logging
import time
from collections import Counter
from dataclasses import dataclass

from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from stepladder.net.relay_protocol import Closed
from stepladder.net.relay_rooms import MAX_GUESTS, Rooms
from stepladder.net.transport import MAX_DATAGRAM

_MAX_BACKLOG = 32_768  # bytes waiting for a slow reader, beyond which its datagrams are dropped
_SWEEP_SECONDS = 10.0  # between looks for idle rooms


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    rooms: int = 200
    per_address: int = 0  # connections from one IP address; 0 is any number, as behind a proxy
    messages: float = 400.0  # a second, from one connection
    request_seconds: float = 20.0  # a slow phone's page may be busy for much of that
    idle_seconds: float = 900.0  # for which a room may go without a datagram from its host
    wrong_code_seconds: float = 0.5  # before a wrong code is answered, which slows guessing


class _Client:
    def __init__(self, connection: ServerConnection) -> None:
        self.closing: asyncio.Task[None] | None = None
        self._connection = connection

    def send(self, message: str | bytes) -> None:
        if self._connection.transport.get_write_buffer_size() < _MAX_BACKLOG:
            broadcast((self._connection,), message)  # unlike `send`, it never waits for the reader

    def close(self, code: int) -> None:
        self.closing = asyncio.create_task(self._connection.close(code))


class Relay:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.rooms = Rooms(limits.rooms, limits.idle_seconds, time.monotonic)
        self._connections: Counter[str] = Counter()  # by IP address
        self._sweeper: asyncio.Task[None] | None = None

    def serve(self, address: str, port: int) -> Server:
        """Use the result in `async with`."""
        logger = logging.getLogger(__name__)
        logger.setLevel(logging.CRITICAL)  # or every stray request would print a traceback
        return serve(
            self._handle,
            address,
            port,
            compression=None,
            max_size=MAX_DATAGRAM + 1,
            open_timeout=self.limits.request_seconds,
            close_timeout=1,
            server_header=None,
            logger=logger,
        )

    async def _handle(self, connection: ServerConnection) -> None:
        limits, address = self.limits, str((connection.remote_address or ("",))[0])
        too_many = 0 < limits.per_address <= self._connections[address]
        if too_many or self._connections.total() >= limits.rooms * (MAX_GUESTS + 1):
            await connection.close(Closed.RELAY_FULL)
            return
        self._connections[address] += 1
        client = _Client(connection)
        try:
            with contextlib.suppress(ConnectionClosed):
                if refusal := await self._admit(connection, client):
                    await connection.close(refusal)
                else:
                    await self._pump(connection, client)
        finally:
            self.rooms.lose(client)
            self._connections -= Counter([address])

    async def _admit(self, connection: ServerConnection, client: _Client) -> Closed | None:
        try:
            request = await asyncio.wait_for(connection.recv(), self.limits.request_seconds)
        except TimeoutError:
            return Closed.IDLE
        refusal = self.rooms.admit(client, request)
        if refusal in (Closed.NO_SUCH_ROOM, Closed.HOST_LEFT):
            await asyncio.sleep(self.limits.wrong_code_seconds)
        if self._sweeper is None or self._sweeper.done():
            self._sweeper = asyncio.create_task(self._sweep())
        return refusal

    async def _pump(self, connection: ServerConnection, client: _Client) -> None:
        """Pass on a client's messages. A token bucket limits them: past it, the client is read more slowly."""
        rate = self.limits.messages
        allowance, counted_at = rate, time.monotonic()
        while True:
            self.rooms.hear(client, await connection.recv())
            now = time.monotonic()
            allowance, counted_at = min(allowance + (now - counted_at) * rate, rate) - 1, now
            if allowance < 0:
                await asyncio.sleep(-allowance / rate)

    async def _sweep(self) -> None:
        while self.rooms:
            await asyncio.sleep(min(_SWEEP_SECONDS, self.limits.idle_seconds))
            self.rooms.close_idle()
