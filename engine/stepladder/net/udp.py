"""The UDP transport, for a LAN or an open port."""

import contextlib
import errno
import socket
import sys
from collections.abc import Hashable
from typing import Any, Self

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.net.addresses import EVERY_INTERFACE, format_address
from stepladder.net.transport import HOST, MAX_DATAGRAM

_MAX_PER_FRAME = 512  # datagrams, so that a flood can't stop the game


class UdpTransport:
    failure = trouble = ""
    out_of_touch = 0.0
    keeps_room = False

    def __init__(self, udp: socket.socket, host: Any, invitation: str) -> None:
        self._socket, self._host, self.invitation = udp, host, invitation

    @classmethod
    def listen(cls, address: str, port: int) -> Self:
        udp, _ = _open(address, port, listen=True)
        name = _own_address() if address in (EVERY_INTERFACE, "::") else address
        return cls(udp, None, format_address(name, udp.getsockname()[1]))

    @classmethod
    def connect(cls, address: str, port: int) -> Self:
        return cls(*_open(address, port, listen=False), "")

    def send(self, address: Any, data: bytes) -> None:
        self.trouble = ""
        try:
            if self._host is None:
                self._socket.sendto(data, address)
            else:
                self._socket.send(data)
        except OSError as error:  # a full buffer or a missing route is a lost datagram
            if error.errno in (errno.ENETDOWN, errno.ENETUNREACH):
                self.trouble = tr("You are offline.")

    def receive(self) -> list[tuple[Hashable, bytes]]:
        received: list[tuple[Hashable, bytes]] = []
        for _ in range(_MAX_PER_FRAME):
            try:
                data, address = self._socket.recvfrom(MAX_DATAGRAM + 1)
            except BlockingIOError:
                break
            except OSError:  # an earlier datagram met a closed port or, on Windows, this one is too long
                continue
            received.append((address if self._host is None else HOST, data))
        return received

    def close(self) -> None:
        self._socket.close()


def _own_address() -> str:
    """What others on the LAN can type: this machine's address if its name gives one, and otherwise the name."""
    name = socket.gethostname()
    with contextlib.suppress(OSError, UnicodeError):
        return next((each for each in socket.gethostbyname_ex(name)[2] if not each.startswith("127.")), name)
    return name


def _open(address: str, port: int, *, listen: bool) -> tuple[socket.socket, Any]:
    if sys.platform == "emscripten":
        raise StepladderError(tr("A browser can play only through a relay."))
    with contextlib.ExitStack() as on_error:
        try:
            found = socket.getaddrinfo(address, port, type=socket.SOCK_DGRAM)
            family, *_, target = min(found, key=lambda each: each[0] != socket.AF_INET)  # as `--host PORT` listens
            udp = on_error.enter_context(socket.socket(family, socket.SOCK_DGRAM))
            udp.setblocking(False)
            (udp.bind if listen else udp.connect)(target)
        except (OSError, UnicodeError) as error:
            place, cause = format_address(address, port), getattr(error, "strerror", None) or str(error)
            raise StepladderError(tr("{address} can't be used: {cause}", address=place, cause=cause)) from None
        on_error.pop_all()
    return udp, target
