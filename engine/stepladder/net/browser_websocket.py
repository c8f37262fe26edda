"""A WebSocket client on the browser's own, under Pyodide."""

from collections import deque
from importlib import import_module
from typing import Any

from stepladder.core.translation import tr
from stepladder.net.transport import MAX_DATAGRAM

_MAX_QUEUED = 256  # messages received
_MAX_BACKLOG = 32_768  # bytes not yet sent
_OPEN, _ABNORMAL_CLOSURE = 1, 1006


class BrowserWebSocket:
    def __init__(self, url: str, request: str) -> None:
        self._ffi, self._js = import_module("pyodide.ffi"), import_module("js")
        self._is_plain = url.startswith("ws:")
        self.close_code: int | None = None
        self._inbox: deque[str | bytes] = deque(maxlen=_MAX_QUEUED)
        self._listeners: dict[str, Any] = {}
        self._socket: Any = None
        try:
            self._socket = self._js.WebSocket.new(url)
        except self._ffi.JsException:  # such as ws:// from a page that came over HTTPS
            self.close_code = _ABNORMAL_CLOSURE
            return
        self._socket.binaryType = "arraybuffer"
        handlers = {"open": lambda _: self._socket.send(request), "message": self._on_message, "close": self._on_close}
        for name, handler in handlers.items():
            self._listeners[name] = self._ffi.create_proxy(handler)
            self._socket.addEventListener(name, self._listeners[name])

    @property
    def problem(self) -> str:
        """A browser keeps the cause from the page, a bad certificate included."""
        if self._socket is None and self._is_plain and self._js.location.protocol == "https:":
            return tr("A page that came over HTTPS needs a relay at wss://.")
        return "" if self._js.navigator.onLine else tr("You are offline.")

    def send(self, data: str | bytes) -> None:
        if self._listeners and self._socket.readyState == _OPEN and self._socket.bufferedAmount < _MAX_BACKLOG:
            self._socket.send(self._ffi.to_js(data))

    def receive(self) -> list[str | bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self, *, wait: bool) -> None:
        if self._listeners:
            self._socket.close()
        while self._listeners:
            name, listener = self._listeners.popitem()
            self._socket.removeEventListener(name, listener)
            listener.destroy()

    def _on_message(self, event: Any) -> None:
        data = event.data
        if (len(data) if isinstance(data, str) else data.byteLength) <= MAX_DATAGRAM + 1:
            self._inbox.append(data if isinstance(data, str) else data.to_bytes())

    def _on_close(self, event: Any) -> None:
        self.close_code = event.code
