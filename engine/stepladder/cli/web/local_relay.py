"""A relay on loopback for `--serve`, so that a maker can play online in two tabs."""

import asyncio
import contextlib
import threading
from collections.abc import Iterator
from concurrent.futures import Future

from stepladder.net.relay_server import Limits, Relay


@contextlib.contextmanager
def local_relay() -> Iterator[str]:
    """Run it on a thread of its own, and yield its URL."""
    started: Future[tuple[int, asyncio.AbstractEventLoop, asyncio.Event]] = Future()

    async def run() -> None:
        try:
            async with Relay(Limits()).serve("127.0.0.1", 0) as server:
                stop = asyncio.Event()
                started.set_result((next(iter(server.sockets)).getsockname()[1], asyncio.get_running_loop(), stop))
                await stop.wait()
        except OSError as error:
            started.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=(run(),), name="relay", daemon=True)
    thread.start()
    port, loop, stop = started.result()
    try:
        yield f"ws://127.0.0.1:{port}"
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
