"""Stalls and bandwidth on the simulated network, and the processor time that the relay takes, on loopback."""

import asyncio
import contextlib
import multiprocessing
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.harness import report
from stepladder import Game
from stepladder.analysis.determinism import random_inputs
from stepladder.math import cos, sin
from stepladder.net.relay_protocol import HOST_REQUEST, JOIN_REQUEST, ROOM_ANSWER
from stepladder.net.relay_server import Limits, Relay
from stepladder.testing import SimulatedNetwork

GAME = Game(
    "Netplay",
    levels=["..........\n.@.2.3.4..\n##########"],
    legend={str(n): f"P{n}" for n in (2, 3, 4)},
    prefabs={f"P{n}": {"extends": "Player", "Controls": {"player": n}} for n in (2, 3, 4)},
)
SECONDS = 30
MATCHES, RELAY_FRAMES, PACKET = 100, 180, bytes(36)


def aiming(seed: int) -> Iterator[dict[str, float]]:
    """Random keys, and a mouse that never rests."""
    for tick, held in enumerate(random_inputs(GAME, seed)):
        yield dict.fromkeys(held, 1.0) | {"pointer_x": 100 * cos(tick / 20), "pointer_y": 100 * sin(tick / 20)}


def measure_match(players: int, *, mouse: bool) -> None:
    network = SimulatedNetwork(0.15, jitter=0.01, loss=0.1, seed=players)
    inputs = [aiming(n) if mouse else random_inputs(GAME, n) for n in range(players)]
    with network.start(GAME, inputs=inputs) as match:
        before = [end.bytes_sent for end in match._transports.values()]
        match._frames = match._stalls = 0
        match.run(SECONDS)
        host, *guests = (
            (end.bytes_sent - old) / SECONDS / 1000 for end, old in zip(match._transports.values(), before, strict=True)
        )
        delay = max(session.input_delay for session in match.sessions.values())
        work = f"{players} players online at 150 ms and 10% loss, with {'keys and a mouse' if mouse else 'keys'}"
        stalls = f"{match._stalls / match._frames:.2%} of frames stall, with a delay of {delay} ticks"
        report(work, f"{stalls}; the host sends {host:.1f} kB/s, and a guest {max(guests):.1f}", "under 1%, 10 kB/s")


def run_relay(pipe: Connection) -> None:
    """Answers each message on the pipe with the processor time so far."""

    async def serve() -> None:
        async with Relay(Limits()).serve("127.0.0.1", 0) as server:
            pipe.send(next(iter(server.sockets)).getsockname()[1])
            while await asyncio.to_thread(pipe.recv):
                pipe.send(time.process_time())

    asyncio.run(serve())


async def load_relay(pipe: Connection) -> None:
    url = f"ws://127.0.0.1:{pipe.recv()}"
    async with contextlib.AsyncExitStack() as stack:
        ends: list[tuple[ClientConnection, bytes]] = []
        for _ in range(MATCHES):
            host, guest = [await stack.enter_async_context(connect(url, proxy=None)) for _ in range(2)]
            await host.send(HOST_REQUEST)
            await guest.send(JOIN_REQUEST + str(await host.recv()).removeprefix(ROOM_ANSWER))
            await guest.recv()
            ends += [(host, b"\x01" + PACKET), (guest, PACKET)]
        pipe.send(True)
        start = pipe.recv()
        for _ in range(RELAY_FRAMES):  # frame by frame, so that no read of the relay's gets two packets for one's cost
            for end, packet in ends:
                await end.send(packet)
            for end, _ in ends:
                await end.recv()
        pipe.send(True)
        share = (pipe.recv() - start) / (RELAY_FRAMES / 60)
    work = f"The relay, with {MATCHES} matches of two that each send 60 packets a second"
    report(work, f"{share:.0%} of a core", "under one core")


def measure_relay() -> None:
    ours, theirs = multiprocessing.Pipe()
    relay = multiprocessing.Process(target=run_relay, args=(theirs,), daemon=True)
    relay.start()
    try:
        asyncio.run(asyncio.wait_for(load_relay(ours), 120))
    finally:
        ours.send(False)
        relay.join(5)


def main() -> None:
    for players in (2, 4):
        for mouse in (False, True):
            measure_match(players, mouse=mouse)
    measure_relay()


if __name__ == "__main__":
    main()
