"""Transport: the unreliable datagrams that netplay runs on."""

from collections.abc import Hashable
from typing import Protocol

MAX_DATAGRAM = 1200  # bytes: below every common MTU, so that none is fragmented
MAX_FRAME_SECONDS = 0.25  # a longer frame counts as this, so that a machine's own freeze is nobody else's silence
REJOIN_SECONDS = 65.0  # for which a silent player is waited for: a minute, and time to connect again

HOST: Hashable = "host"
"""The only address that a guest's transport knows."""


class Transport(Protocol):
    """Carries datagrams of up to 1,200 bytes, which may be lost, repeated or reordered. No method may block.

    On the host, an address is whatever `receive` gave. On a guest, the one address is "host".
    """

    @property
    def invitation(self) -> str:
        """What a guest needs in order to join, such as an address or a room code. Empty until that is known."""

    @property
    def failure(self) -> str:
        """Why nothing more can be sent, in words for the player. Empty while all is well."""

    @property
    def trouble(self) -> str:
        """Why this machine is cut off for now, in words for the player. Empty unless it is known to be."""

    @property
    def out_of_touch(self) -> float:
        """The seconds for which this machine was known to be cut off or asleep, up to the latest `receive`."""

    @property
    def keeps_room(self) -> bool:
        """Whether something between the players holds the host's place, and will say so if the host gives it up."""

    def send(self, address: Hashable, data: bytes) -> None:
        """Send one datagram, or drop it."""

    def receive(self) -> list[tuple[Hashable, bytes]]:
        """The datagrams that have arrived, each with its sender's address."""

    def close(self) -> None:
        """Free the socket."""
