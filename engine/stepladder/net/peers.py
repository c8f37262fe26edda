"""The exchange of inputs with the other machines. Guests talk only to the host, which passes their input on."""

from collections.abc import Callable, Hashable

from stepladder.core.translation import tr
from stepladder.net import packets
from stepladder.net.input_stream import InputStream
from stepladder.net.link import MIN_DELAY, Link, delay_for
from stepladder.net.packets import Reason, Refusal, Span, Update
from stepladder.net.player_input import InputCodec
from stepladder.net.transport import REJOIN_SECONDS, Transport
from stepladder.net.wire import Malformed, require

NOTICE_AFTER = 1.0  # seconds of silence
TIMEOUT = 8.0  # seconds for which a player who is heard may hold the match up

_MAX_AHEAD = 128  # ticks of input beyond the present. No honest peer comes near it.
_MAX_UNACKED = 600  # ticks


class Peers:
    """It fills `streams`, one for each player, from packets, and decides who has left."""

    def __init__(self, player: int, players: int, transport: Transport, links: list[Link], codec: InputCodec) -> None:
        self.player = player
        self.links = links
        """Only those that are still connected."""
        self.streams = {number: InputStream() for number in range(1, players + 1)}
        self.departed: list[Link] = []
        self.why_left: dict[int, str] = {}
        """In words for this machine's player, for each of the others that it has lost."""
        self.dropped = 0  # packets
        self.answer_stranger: Callable[[Hashable, bytes], None] = lambda address, data: None
        self._transport, self._codec = transport, codec
        self._given_up: list[Link] = []  # they are told so if they come back
        self._is_host = player == 1
        self._host_delay = MIN_DELAY

    @property
    def known(self) -> int | None:
        """The last tick for which every other player's input is here. None if they have all left."""
        others = (stream for number, stream in self.streams.items() if number != self.player and not stream.ended)
        return min((stream.last for stream in others), default=None)

    @property
    def paused(self) -> int:
        """The other players who have paused, a bit for each."""
        masks = (link.latest.paused & self._mask_from(link) for link in self.links)
        return sum(masks)

    @property
    def silent(self) -> int:
        """The players who have not been heard for a while, a bit for each."""
        unheard = sum(1 << link.player - 1 for link in self.links if link.silence > NOTICE_AFTER)
        if self._is_host:
            return unheard | sum(1 << link.player - 1 for link in self.links if link.holding_up > NOTICE_AFTER)
        return unheard or sum(link.latest.silent & self._mask_from(link) for link in self.links)

    @property
    def trouble(self) -> str:
        """Why this machine is the one that is cut off, if it is known to be."""
        return self._transport.trouble if self.links else ""

    @property
    def patience(self) -> float | None:
        """The seconds until a silent peer is given up. None if none is silent."""
        return min((REJOIN_SECONDS - link.silence for link in self.links if link.silence > NOTICE_AFTER), default=None)

    def advised_delay(self) -> int:
        """The least input delay with which this player's input reaches everyone within the prediction window."""
        if not self._is_host:
            return max((link.latest.delay for link in self.links), default=0)
        for link in self.links:
            onward = max((other.round_trip + 2 for other in self.links if other is not link), default=0.0)
            link.advised_delay = delay_for((link.round_trip + onward) / 2, link.advised_delay)
        farthest = max((link.round_trip for link in self.links), default=0.0)
        self._host_delay = delay_for(farthest / 2 + (len(self.links) > 1), self._host_delay)
        return self._host_delay if self.links else 0

    def receive(self, tick: int) -> None:
        for address, data in self._transport.receive():
            link = next((each for each in (*self.links, *self._given_up) if each.address == address), None)
            packet = link and packets.try_decode(data, link.token, from_host=not self._is_host)
            if link and packet and link in self._given_up:
                if not isinstance(packet, Refusal):
                    self._tell_cut_off(link)
            elif link and isinstance(packet, Refusal) and packet.reason is Reason.CUT_OFF:
                self._drop(link, tr("You were cut off."))
            elif link and isinstance(packet, Update):
                try:
                    self._check(link, packet, tick)
                except Malformed:
                    self.dropped += 1
                else:
                    self._accept(link, packet)
            else:
                self.dropped += 1
                self.answer_stranger(address, data)

    def count_time(self, seconds: float, *, stalled: bool) -> None:
        """Drop a peer that stays silent, or that talks but holds the match up, or that acknowledges nothing."""
        known, transport = self.known, self._transport
        for link in list(self.links):
            link.silence += seconds
            is_waiting = link.latest.silent & 1 if self._is_host else link.latest.silent  # it can't hear someone
            is_last = not self._is_host or self.streams[link.player].last == known
            to_blame = is_last and not is_waiting and link.silence <= NOTICE_AFTER
            link.holding_up = link.holding_up + seconds if stalled and to_blame else 0.0
            unacked = max(self.streams[number].last - link.acked[number] for number in self._players_for(link))
            if transport.out_of_touch > REJOIN_SECONDS or (link.silence > REJOIN_SECONDS and transport.trouble):
                self._drop(link, f"{tr('You were cut off.')} {transport.trouble}".strip())
            elif transport.failure:
                self._drop(link, transport.failure)
            elif link.silence > REJOIN_SECONDS or link.holding_up > TIMEOUT or unacked > _MAX_UNACKED:
                self._drop(link, _departure(link.player, is_cut_off=True))
                self._given_up.append(link)
                self._tell_cut_off(link)

    def send(self, status: Update) -> None:
        """Send each peer `status`, with every input that it has not acknowledged."""
        for link in self.links:
            link.sequence += 1
            streams = [(number, self.streams[number], link.acked[number]) for number in self._players_for(link)]
            update = status._replace(
                sequence=link.sequence,
                advantage=link.advantage,
                delay=link.advised_delay,
                acks=tuple((number, self.streams[number].last) for number in self._players_from(link)),
                spans=tuple(Span(number, ack + 1, stream.after(ack), stream.ended) for number, stream, ack in streams),
            )
            self._transport.send(link.address, packets.encode(update, link.token, from_host=self._is_host))

    def forget_up_to(self, confirmed: int) -> None:
        for number, stream in self.streams.items():
            acks = (link.acked[number] for link in self.links if number in self._players_for(link))
            stream.forget_up_to(min((confirmed, *acks)))

    def close(self) -> None:
        self.links = []
        self._transport.close()

    def _players_from(self, link: Link) -> list[int]:
        """The players whose input that peer may give."""
        return [link.player] if self._is_host else [number for number in self.streams if number != self.player]

    def _players_for(self, link: Link) -> list[int]:
        return [number for number in self.streams if number != link.player] if self._is_host else [self.player]

    def _mask_from(self, link: Link) -> int:
        return sum(1 << number - 1 for number in self._players_from(link))

    def _check(self, link: Link, update: Update, tick: int) -> None:
        require(update.sequence > link.latest.sequence and update.tick <= tick + _MAX_AHEAD)
        require(update.desync <= tick + _MAX_AHEAD)
        for number, last in update.acks:
            require(number in self._players_for(link) and last <= self.streams[number].last)
        for span in update.spans:
            require(span.player in self._players_from(link))
            known = self.streams[span.player].last
            require(span.first <= known + 1 and span.first + len(span.inputs) <= tick + _MAX_AHEAD)
            require(not span.ended or (not self._is_host and span.first + len(span.inputs) > known))
            for given in span.inputs[known + 1 - span.first :]:
                self._codec.check(given)

    def _accept(self, link: Link, update: Update) -> None:
        was_silent, link.latest, link.silence = link.latest.silent, update, 0.0
        for number, last in update.acks:
            link.acked[number] = max(link.acked[number], last)
        for span in update.spans:
            stream = self.streams[span.player]
            stream.extend(span.first, span.inputs)
            if span.ended and not stream.ended:
                stream.ended = True
                self.why_left[span.player] = _departure(span.player, is_cut_off=bool(was_silent >> span.player - 1 & 1))
        if update.leaving:
            self._drop(link, _departure(link.player, is_cut_off=False))

    def _tell_cut_off(self, link: Link) -> None:
        refusal = packets.encode(Refusal(Reason.CUT_OFF, ""), link.token, from_host=self._is_host)
        self._transport.send(link.address, refusal)

    def _drop(self, link: Link, why: str) -> None:
        self.links.remove(link)
        self.departed.append(link)
        for number in self._players_from(link):
            self.streams[number].ended = True
            self.why_left.setdefault(number, why)


def _departure(player: int, *, is_cut_off: bool) -> str:
    return tr("Player {n} was cut off.", n=player) if is_cut_off else tr("Player {n} has left.", n=player)
