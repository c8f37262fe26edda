"""A WebSocket client on the `websockets` library. It has a thread of its own, so that no frame waits for TCP."""

import asyncio
import contextlib
import ssl
import threading
from collections import deque

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from stepladder.core.translation import tr
from stepladder.net.transport import MAX_DATAGRAM

_MAX_QUEUED = 256  # messages each way; beyond that the oldest are dropped
_CLOSE_SECONDS = 1.0


class DesktopWebSocket:
    def __init__(self, url: str, request: str) -> None:
        self.close_code: int | None = None
        self._inbox: deque[str | bytes] = deque(maxlen=_MAX_QUEUED)
        self._outbox: deque[str | bytes | None] = deque(maxlen=_MAX_QUEUED)  # None closes
        self._bad_certificate = ""
        self._abandoned = False
        self._loop = asyncio.new_event_loop()
        self._has_mail = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(url, request), name="relay", daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str:
        cause = self._bad_certificate
        return cause and tr("Its certificate can't be verified: {cause}", cause=cause)

    def send(self, data: str | bytes | None) -> None:
        self._outbox.append(data)
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._has_mail.set)

    def receive(self) -> list[str | bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self, *, wait: bool) -> None:
        self._abandoned = not wait
        self.send(None)
        if wait:
            self._thread.join(_CLOSE_SECONDS)

    def _run(self, url: str, request: str) -> None:
        close_code: int | None = None
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                close_code = runner.run(self._talk(url, request))
        except ssl.SSLCertVerificationError as error:
            self._bad_certificate = getattr(error, "verify_message", None) or str(error)
        except (OSError, ValueError, WebSocketException):
            pass  # there is no relay at that address
        finally:
            self.close_code = close_code or CloseCode.ABNORMAL_CLOSURE

    async def _talk(self, url: str, request: str) -> int | None:
        tls = _system_trust() if url.startswith("wss:") else None
        async with connect(
            url, ssl=tls, compression=None, max_size=MAX_DATAGRAM + 1, proxy=None, close_timeout=_CLOSE_SECONDS
        ) as relay:
            sender = asyncio.create_task(self._send_all(relay, request))
            with contextlib.suppress(ConnectionClosed):
                async for message in relay:
                    self._inbox.append(message)
            sender.cancel()
        return relay.close_code

    async def _send_all(self, relay: ClientConnection, request: str) -> None:
        with contextlib.suppress(ConnectionClosed):
            if not self._abandoned:  # or it would take the place of the connection that has replaced it
                await relay.send(request)
            while await self._has_mail.wait():
                self._has_mail.clear()
                while self._outbox:
                    data = self._outbox.popleft()
                    await (relay.close() if data is None else relay.send(data))


def _system_trust() -> ssl.SSLContext:
    """Verify as the system does. In a built game on a Mac, OpenSSL finds no authorities of its own."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
