"""Each test starts a relay of its own on loopback."""

import asyncio
import time
from random import Random
from unittest import mock

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from stepladder import StepladderError
from stepladder.cli import relay as relay_command
from stepladder.net.relay_protocol import HOST_REQUEST, JOIN_REQUEST, LEAVE, PING, PONG, Closed
from stepladder.net.relay_server import Limits, Relay


def with_relay(test, **limits):
    async def main():
        relay = Relay(Limits(wrong_code_seconds=0, **limits))
        async with relay.serve("127.0.0.1", 0) as server, asyncio.timeout(120):
            url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"

            async def client(request=None):
                """Returns the connection, and the room's code or the close code."""
                connection = await connect(url, proxy=None)
                try:
                    if request is not None:
                        await connection.send(request)
                    return connection, (await connection.recv()).removeprefix("room ")
                except ConnectionClosed:
                    return connection, connection.close_code

            await test(client, relay)

    asyncio.run(main())


async def close_code(connection):
    await connection.wait_closed()
    return connection.close_code


def test_datagrams_pass_between_a_host_and_each_guest_and_no_further():
    async def test(client, relay):
        (host, code), (other_host, other_code) = await client(HOST_REQUEST), await client(HOST_REQUEST)
        (first, _), (second, _) = await client(JOIN_REQUEST + code), await client(JOIN_REQUEST + code)
        await second.send(b"hello")
        assert await host.recv() == b"\x02hello"
        await other_host.send(b"\x01foreign")
        for message in (b"", b"\x09nobody", b"\x02two", b"\x01one"):
            await host.send(message)
        assert (await first.recv(), await second.recv()) == (b"one", b"two")
        await host.close()
        assert await close_code(first) == Closed.HOST_LEFT
        assert list(relay.rooms) == [other_code]

    with_relay(test)


def test_rooms_guests_and_sizes_are_limited():
    async def test(client, relay):
        _, code = await client(HOST_REQUEST)
        await client(HOST_REQUEST)
        assert (await client(HOST_REQUEST))[1] == Closed.RELAY_FULL
        assert (await client(JOIN_REQUEST + "000000"))[1] == Closed.NO_SUCH_ROOM
        guests = [await client(JOIN_REQUEST + code) for _ in range(7)]
        assert [answer for _, answer in guests] == [code] * 6 + [Closed.ROOM_FULL]
        await guests[0][0].send(bytes(2000))
        await guests[1][0].send("text")
        assert [await close_code(guest) for guest, _ in guests[:2]] == [1009, Closed.BAD_REQUEST]

    with_relay(test, rooms=2)


def test_a_key_gets_a_place_back_until_it_is_given_up():
    async def test(client, relay):
        hosting, joining = f"{HOST_REQUEST} {'a' * 32}", f" {'b' * 32}"
        host, code = await client(hosting)
        guest, _ = await client(JOIN_REQUEST + code + joining)
        await guest.send(b"before")
        number = (await host.recv())[:1]
        await host.close()
        (host, same_code), (again, _) = await client(hosting), await client(JOIN_REQUEST + code + joining)
        await close_code(guest)
        await again.send(b"after")
        await again.send(PING)
        assert (same_code, await host.recv(), await again.recv()) == (code, number + b"after", PONG)
        await host.send(LEAVE)
        assert [await close_code(again), (await client(JOIN_REQUEST + code))[1]] == [Closed.HOST_LEFT] * 2

    with_relay(test)


def test_a_full_relay_gives_up_a_room_whose_host_is_away():
    async def test(client, relay):
        host, code = await client(f"{HOST_REQUEST} {'a' * 32}")
        await host.close()
        while relay.rooms[code].clients:
            await asyncio.sleep(0.01)
        _, other_code = await client(HOST_REQUEST)
        assert list(relay.rooms) == [other_code]

    with_relay(test, rooms=1)


def test_connections_from_one_address_can_be_limited():
    async def test(client, relay):
        assert [(await client(HOST_REQUEST))[1] == Closed.RELAY_FULL for _ in range(3)] == [False, False, True]

    with_relay(test, per_address=2)


def test_a_client_that_sends_too_fast_is_slowed_to_the_limit():
    async def test(client, relay):
        host, code = await client(HOST_REQUEST)
        guest, _ = await client(JOIN_REQUEST + code)
        start = time.monotonic()
        for _ in range(131):
            await guest.send(b"x")
        for _ in range(131):
            await host.recv()
        assert time.monotonic() - start > 0.25

    with_relay(test, messages=100)


def test_idle_clients_and_rooms_are_closed():
    async def test(client, relay):
        assert (await client())[1] == Closed.IDLE
        assert await close_code((await client(HOST_REQUEST))[0]) == Closed.IDLE

    with_relay(test, request_seconds=1, idle_seconds=0.1)


def test_random_requests_are_refused_and_leave_nothing_behind():
    async def test(client, relay):
        random = Random(0)
        for _ in range(15):
            noise = random.randbytes(random.randint(1, 30))
            request = random.choice([noise, noise.decode("latin-1"), JOIN_REQUEST + noise.hex(), HOST_REQUEST + "\n"])
            assert (await client(request))[1] in (Closed.BAD_REQUEST, Closed.NO_SUCH_ROOM)
        while relay._connections:
            await asyncio.sleep(0.01)
        assert not relay.rooms

    with_relay(test)


@pytest.mark.parametrize(("listen", "expected"), [("8765", ("127.0.0.1", 8765)), ("0.0.0.0:80", ("0.0.0.0", 80))])
def test_the_command_listens_on_loopback_unless_told_otherwise(monkeypatch, listen, expected):
    serve = mock.Mock(side_effect=OSError(98, "Address already in use"))
    monkeypatch.setattr(Relay, "serve", serve)
    with pytest.raises(StepladderError, match="can't be used: Address already in use"):
        asyncio.run(relay_command._serve(listen, 1, 0))
    serve.assert_called_once_with(*expected)
