"""Datagram transports on a simulated network, which has a clock and random numbers of its own."""

import heapq
from collections.abc import Hashable
from itertools import count
from random import Random
from typing import NamedTuple

from stepladder.core.translation import tr
from stepladder.net.transport import HOST, MAX_DATAGRAM

_HEADER_BYTES = 28  # of UDP over IPv4
_REORDERED_BY = 0.05  # seconds, at most


class Conditions(NamedTuple):
    round_trip: float
    jitter: float
    loss: float
    duplication: float
    reordering: float


class Medium:
    """What lies between one host and its guests."""

    def __init__(self, conditions: Conditions, seed: int) -> None:
        self.now = 0.0
        self.conditions = conditions
        self.ends: dict[Hashable, SimulatedTransport] = {}
        self._random, self._order = Random(seed), count()

    def connect(self) -> "SimulatedTransport":
        """The first end is the host's."""
        address = len(self.ends) + 1 if self.ends else HOST
        self.ends[address] = SimulatedTransport(self, address)
        return self.ends[address]

    def carry(self, sender: Hashable, receiver: Hashable, data: bytes) -> None:
        conditions, chance = self.conditions, self._random.random
        for _ in range(1 + (chance() < conditions.duplication)):
            delay = max(conditions.round_trip / 2 + conditions.jitter * (2 * chance() - 1), 0.0)
            delay += _REORDERED_BY * chance() if chance() < conditions.reordering else 0.0
            if chance() >= conditions.loss:
                heapq.heappush(self.ends[receiver].on_the_way, (self.now + delay, next(self._order), sender, data))


class SimulatedTransport:
    invitation = "the simulated network"
    failure = ""
    out_of_touch = 0.0
    keeps_room = False

    def __init__(self, medium: Medium, address: Hashable) -> None:
        self.plugged_in = True
        self.bytes_sent = 0
        self.on_the_way: list[tuple[float, int, Hashable, bytes]] = []
        self._medium, self._address = medium, address

    @property
    def trouble(self) -> str:
        return "" if self.plugged_in else tr("You are offline.")

    def send(self, address: Hashable, data: bytes) -> None:
        assert len(data) <= MAX_DATAGRAM
        self.bytes_sent += len(data) + _HEADER_BYTES
        if self.plugged_in and self._medium.ends[address].plugged_in:
            self._medium.carry(self._address, address, data)

    def receive(self) -> list[tuple[Hashable, bytes]]:
        received = []
        while self.on_the_way and self.on_the_way[0][0] <= self._medium.now:
            received.append(heapq.heappop(self.on_the_way)[2:])
        return received

    def close(self) -> None:
        self.plugged_in = False
