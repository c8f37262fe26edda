"""Session: one machine's part in an online match."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar, final

from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.requirements import check_is_class
from stepladder.net.link import MIN_DELAY, Link
from stepladder.net.online_playthrough import OnlinePlaythrough
from stepladder.net.packets import CHECKSUM_SIZE, Update
from stepladder.net.peers import Peers
from stepladder.net.player_input import MAX_EVENT_BYTES, MAX_EVENTS, InputCodec
from stepladder.net.rollback import Rollback
from stepladder.net.transport import MAX_FRAME_SECONDS, Transport
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough, PlaythroughSnapshot
from stepladder.runtime.subscribers import Subscribers

A = TypeVar("A")

_SEND_GAP = 0.0125  # seconds: a packet on every frame at 60 a second
_FULL_SPEED_SEND_GAP = 0.004
_GOODBYES = 5  # copies of the last packet, which is never acknowledged
_KEPT_CHECKSUMS = 5  # and the snapshots since the first of them, from which a desync is explained
_MAX_QUEUED_EVENTS = 1024


@final
class Session:
    """One machine's part in an online match. `session_of` gives a PlayScene's.

    `player` is this machine's player, and `players` is how many began the match.

    Sent events travel with a player's input: up to 4 a tick, and 256 bytes of JSON. More wait for later ticks. A
    subscriber with `once=True` may get an event from a guess that proves wrong. A saved game holds the last confirmed
    tick.
    """

    def __init__(
        self, game: Game, level: str, seed: int, player: int, players: int, transport: Transport, links: list[Link]
    ) -> None:
        self.player, self.players = player, players
        self._run = run = OnlinePlaythrough(game, level, seed)
        run.clock.variable = False
        run.send_to_all = self._send_event
        run.start_checksums(with_fields=False)
        self._codec = InputCodec(game)
        self.peers = Peers(player, players, transport, links, self._codec)
        self._own = self.peers.streams[player]
        self.rollback = Rollback(run, list(self.peers.streams.values()), self._codec, self._on_confirmed)
        self._subscribers = Subscribers()
        self._outbox: deque[bytes] = deque()
        self._checksums = {0: _short(run.checksum())}
        self.last_tick: int | None = None
        self.desync: int | None = None  # the tick whose checksums differed
        self.fixed_delay: int | None = None
        self._delay = MIN_DELAY
        self.paused = False
        self.full_speed = False  # whether ticks run as fast as the inputs come
        self._unsent_for = 1.0  # seconds
        self._done_for = 0.0
        self.stalled = False

    @property
    def playthrough(self) -> Playthrough:
        """The match as this machine has it. Its latest ticks are predicted."""
        return self._run

    @property
    def confirmed(self) -> int:
        """The last tick that has run with every player's real input, and so will never run again."""
        return self.rollback.confirmed

    @property
    def connected(self) -> tuple[int, ...]:
        """The players who are still in the match."""
        return tuple(number for number, stream in self.peers.streams.items() if not stream.ended)

    @property
    def round_trip(self) -> float:
        """Seconds to the host and back or, on the host, to the farthest guest. It includes the wait for a frame."""
        return max((link.round_trip for link in self.peers.links), default=0.0) / self._run.clock.rate

    @property
    def input_delay(self) -> int:
        """Ticks from a press to its effect."""
        return self._delay

    def why_left(self, player: int) -> str:
        """In words for the screen: that `player` has quit or was cut off, or that this machine was. Else it is ""."""
        return self.peers.why_left.get(player, "")

    def subscribe(self, kind: type[A], handler: Callable[[A], object]) -> Callable[[], None]:
        """Like `Playthrough.subscribe`, but an event is heard once, between ticks, when its tick is confirmed.

        Use it for what can't be taken back, such as saving or announcing a winner.
        """
        check_is_class(kind)
        return self._subscribers.add(kind, handler)

    @property
    def done(self) -> bool:
        """Whether the match's last tick is confirmed. :meta private:"""
        return self._run.finished or (self.last_tick is not None and self.confirmed >= self.last_tick)

    @property
    def over(self) -> bool:
        """Whether it is done, and no peer needs this one any more. :meta private:"""
        return self.done and (all(link.latest.done for link in self.peers.links) or self._done_for > 10)

    @property
    def _waiting(self) -> bool:
        """Whether the match stands still on purpose."""
        at_end = self.last_tick is not None and self._run.ticks >= self.last_tick
        unheard = not all(link.heard for link in self.peers.links)
        return self.paused or bool(self.peers.paused) or unheard or at_end or self._run.finished

    def speed(self) -> float:
        """How fast the clock should run to keep pace with the others. :meta private:"""
        return 1.0 if self.full_speed else min((link.speed for link in self.peers.links), default=1.0)

    def ends_with_input_of(self, player: int) -> bool:
        """Whether a player gave input up to the match's last tick. :meta private:"""
        return self.last_tick is not None and self.peers.streams[player].last >= self.last_tick

    def poll(self, seconds: float) -> None:
        """Begin a frame: read packets, roll back if they call for it, and compare checksums. :meta private:"""
        if not self._run.in_match:
            return
        seconds, peers, confirmed = min(seconds, MAX_FRAME_SECONDS), self.peers, self.confirmed
        self._unsent_for += seconds
        self._done_for += seconds * self.done
        peers.receive(self._run.ticks)
        self.rollback.correct()
        held_up = self.stalled or self._run.ticks == self.last_tick
        anyone_paused = self.paused or peers.paused
        peers.count_time(seconds, stalled=held_up and self.confirmed == confirmed and not (anyone_paused or self.done))
        self.rollback.correct()  # for a player who has just been dropped
        self._compare_checksums()
        peers.forget_up_to(self.confirmed)

    def inputs_wanted(self) -> int | None:
        """How many local inputs the next tick needs: 1, unless the delay is changing. None if it can't run yet.

        :meta private:
        """
        known = self.peers.known
        self.stalled = not (self._waiting or known is None or self.rollback.can_advance(known))
        if self.stalled or self._waiting:
            return None
        advised = self.peers.advised_delay()
        self._delay = advised if self.fixed_delay is None else self.fixed_delay
        return max(self._run.ticks + 1 + self._delay - self._own.last, 0)

    def add_input(self, frame: InputFrame) -> None:
        """Give this machine's input for its next tick. :meta private:"""
        events: tuple[bytes, ...] = ()
        while (
            self._outbox and len(events) < MAX_EVENTS and len(b"".join((*events, self._outbox[0]))) <= MAX_EVENT_BYTES
        ):
            events += (self._outbox.popleft(),)
        self._own.extend(self._own.last + 1, [self._codec.pack(frame, events)])

    def advance(self) -> None:
        """Run a tick, if this machine's input for it has been given. :meta private:"""
        if self._own.last > self._run.ticks:
            self.rollback.advance()
            for link in self.peers.links:
                link.measure(self._run.ticks)

    def flush(self) -> None:
        """End a frame: send a packet if one is due. A host with several guests sends half as often. :meta private:"""
        gap = _FULL_SPEED_SEND_GAP if self.full_speed else _SEND_GAP
        if self._unsent_for >= gap * min(len(self.peers.links), 2):
            self._unsent_for = 0.0
            self.peers.send(self._status(leaving=False))

    def leave(self) -> None:
        """Tell the others, and leave the playthrough at its last confirmed tick, as a replay should have it.

        :meta private:
        """
        if self._run.in_match:
            for _ in range(_GOODBYES):
                self.peers.send(self._status(leaving=True))
            self.peers.close()
            self._run.in_match = False
            if self._run.ticks > self.confirmed or self._run.world.tick.system is not None:
                self.rollback.go_back_to(self.confirmed)

    def _send_event(self, event: object) -> None:
        if len(self._outbox) >= _MAX_QUEUED_EVENTS:
            raise StepladderError(f"{len(self._outbox)} events are waiting; a match sends up to {MAX_EVENTS} a tick")
        self._outbox.append(self._codec.pack_event(event))

    def send_scripted_events(self) -> None:
        """Send the events of a script that came from a replay. :meta private:"""
        events, self._run.unsent_events = self._run.unsent_events, ()
        self._outbox += [self._codec.pack_event_data(data) for data in events if self._codec.can_send(data.name)]

    def _status(self, *, leaving: bool) -> Update:
        tick, checksum = next(reversed(self._checksums.items()))
        paused = self.peers.paused | self.paused << self.player - 1
        desync = 0 if self.desync is None else self.desync + 1
        states = (paused, self.peers.silent, self.done, leaving)
        return Update(0, self._run.ticks, 0.0, 0, *states, desync, tick, checksum, (), ())

    def _on_confirmed(self, snapshot: PlaythroughSnapshot, events: list[object]) -> None:
        newest = snapshot.input_log.newest_checksum
        if newest is not None and newest[1][0] == snapshot.ticks:
            self._checksums[snapshot.ticks] = _short(newest[1][1])
        elif snapshot.ticks == self._run.ticks and self.done:
            self._checksums[snapshot.ticks] = _short(self._run.checksum())
        if len(self._checksums) > _KEPT_CHECKSUMS:
            del self._checksums[min(self._checksums)]
        for event in events:
            self._subscribers.send(event)

    def _compare_checksums(self) -> None:
        """On a difference, here or between two others, the match ends on that tick for everyone."""
        peers, oldest = self.peers, min(self._checksums)
        for link in (*peers.links, *peers.departed):
            said = link.latest
            own = self._checksums.get(said.checksum_tick) if link.heard else None
            if own == said.checksum:
                link.agreed = said.checksum_tick
            if self.desync is None and (said.desync or own not in (None, said.checksum)):
                self.desync = self.last_tick = said.desync - 1 if said.desync else said.checksum_tick
        peers.departed = [link for link in peers.departed if link.latest.checksum_tick > self.confirmed]
        if self.desync is None:
            agreed = min((link.agreed for link in peers.links), default=self.confirmed)
            self.rollback.forget_before(max(agreed - self._run.checksum_every, oldest))
        elif self._run.ticks > self.desync:
            self.desync = self.last_tick = max(self.desync, min(self.rollback.snapshots))
            self.rollback.go_back_to(self.desync)


def _short(checksum: str) -> bytes:
    return bytes.fromhex(checksum)[:CHECKSUM_SIZE]
