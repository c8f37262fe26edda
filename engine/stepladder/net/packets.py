"""The packet format, version 1.

A packet is "SL", the version, its kind, an 8-byte tag and its fields. The tag is a BLAKE2 hash of the rest, keyed by
the token that the host gave one guest, so a packet that is damaged, or is from anyone else, fails before it is parsed.

It is at most 1,200 bytes, and its fields are variable-length integers. It is dropped whole if its tag is wrong, if it
is not the newest, or if it has another player's input, an unknown action or event, or a tick far ahead. No packet names
a file, and only the game's declared event classes are ever made. The host stores nothing about a sender that hasn't
joined, and never answers one with more bytes than it got.
"""

from collections.abc import Sequence
from enum import IntEnum
from hashlib import blake2b
from hmac import compare_digest
from itertools import groupby
from typing import NamedTuple

from stepladder.net.player_input import FULL, MAX_EVENT_BYTES, MAX_EVENTS, MAX_POINTER, MAX_VALUES, PlayerInput
from stepladder.net.transport import MAX_DATAGRAM
from stepladder.net.wire import Malformed, Reader, Writer, require

VERSION = 1
MAX_PLAYERS = 4
MAX_TICK = 2**32
MAX_SEED = 2**63
MAX_INPUTS = 64  # ticks of one player in one packet
MAX_DELAY = 12  # ticks
MAX_ADVANTAGE = 63  # ticks
TOKEN_SIZE = 16
DIGEST_SIZE = 8
PART_SIZE = 3
MAX_PARTS = 320
CHECKSUM_SIZE = 4

_MAGIC = b"SL" + bytes([VERSION])
_TAG_SIZE = 8
_HEADER_SIZE = len(_MAGIC) + 1 + _TAG_SIZE
_MIN_HELLO = 400  # bytes. No answer is longer, so a forged sender's address can't be flooded through a host.
_NAME_SIZE, _DETAIL_SIZE = 64, 300
_MAX_KEY = 8000
_STREAM_BYTES = 376  # room for the largest input; three of these and the other fields fit in a datagram
_VALUES, _POINTER, _EVENTS = 1, 2, 4


class Reason(IntEnum):
    FULL = 0
    ENGINE = 1
    GAME = 2
    CONTENT = 3
    CUT_OFF = 4  # in a match: the receiver was silent for too long, and is out of it


class Hello(NamedTuple):
    """A guest asks to join, and says what it runs. See fingerprint.py."""

    nonce: bytes
    engine: str
    title: str
    content: bytes
    code: bytes
    parts: bytes


class Refusal(NamedTuple):
    reason: Reason
    detail: str


class Welcome(NamedTuple):
    token: bytes


class Ready(NamedTuple):
    """A guest shows that it has its token. `last_tick` is where it wants the match to end, plus 1; or 0."""

    nonce: bytes
    last_tick: int
    unattended: bool


class Waiting(NamedTuple):
    joined: int
    players: int


class Start(NamedTuple):
    """`level` is an index into the fingerprint's levels, so that no packet ever names a file."""

    player: int
    players: int
    seed: int
    level: int
    last_tick: int  # as in Ready


class Span(NamedTuple):
    """Some of a player's inputs. With `ended` they are that player's last."""

    player: int
    first: int
    inputs: Sequence[PlayerInput]
    ended: bool = False


class Update(NamedTuple):
    """All that one peer tells another during a match. A later one replaces every earlier one."""

    sequence: int
    tick: int
    advantage: float  # ticks by which the sender is ahead of what it has heard of the receiver
    delay: int  # the input delay that the host advises
    paused: int  # a bit for each player
    silent: int
    done: bool  # the sender has confirmed the match's last tick
    leaving: bool
    desync: int  # the tick whose checksums differed, plus 1; or 0
    checksum_tick: int
    checksum: bytes
    acks: tuple[tuple[int, int], ...]  # a player, and the last tick of theirs that the sender has
    spans: tuple[Span, ...]


Packet = Hello | Refusal | Welcome | Ready | Waiting | Start | Update
_KINDS: tuple[type, ...] = (Hello, Refusal, Welcome, Ready, Waiting, Start, Update)


def encode(packet: Packet, key: bytes, *, from_host: bool) -> bytes:
    head, out = _MAGIC + bytes([_KINDS.index(type(packet))]), Writer()
    match packet:
        case Hello():
            out += packet.nonce + packet.content + packet.code
            out.text(packet.engine, _NAME_SIZE)
            out.text(packet.title, _NAME_SIZE)
            out.blob(packet.parts)
            out.blob(bytes(max(_MIN_HELLO - len(out), 0)))
        case Refusal():
            out.number(packet.reason)
            out.text(packet.detail, _DETAIL_SIZE)
        case Welcome():
            out += packet.token
        case Ready():
            out += packet.nonce
            out.number(packet.last_tick, packet.unattended)
        case Waiting():
            out.number(*packet)
        case Start():
            out.number(packet.player, packet.players, packet.level, packet.last_tick)
            out.signed(packet.seed)
        case Update():
            _write_update(out, packet)
    return head + _tag(head + out, key, from_host) + out


def decode(data: bytes, key: bytes, *, from_host: bool) -> Packet:
    """Parse a packet, or raise Malformed."""
    require(_HEADER_SIZE <= len(data) <= MAX_DATAGRAM and data.startswith(_MAGIC) and data[3] < len(_KINDS))
    require(compare_digest(data[4:_HEADER_SIZE], _tag(data[:4] + data[_HEADER_SIZE:], key, from_host)))
    kind, reader = _KINDS[data[3]], Reader(data[_HEADER_SIZE:])
    require(kind is not Hello or len(data) >= _MIN_HELLO)
    packet = _read(kind, reader)
    reader.end()
    return packet


def try_decode(data: bytes, key: bytes, *, from_host: bool) -> Packet | None:
    try:
        return decode(data, key, from_host=from_host)
    except Malformed:
        return None


def nonce_of(data: bytes) -> bytes:
    """The nonce of what may be a Ready, from which the host works out the key to check it with."""
    return data[_HEADER_SIZE : _HEADER_SIZE + TOKEN_SIZE]


def _tag(data: bytes, key: bytes, from_host: bool) -> bytes:
    return blake2b(data, digest_size=_TAG_SIZE, key=key, person=b"host" if from_host else b"guest").digest()


def _read(kind: type, reader: Reader) -> Packet:
    number = reader.number
    if kind is Hello:
        nonce, content, code = reader.take(TOKEN_SIZE), reader.take(DIGEST_SIZE), reader.take(DIGEST_SIZE)
        engine, title, parts = reader.text(_NAME_SIZE), reader.text(_NAME_SIZE), reader.blob(MAX_PARTS * PART_SIZE)
        reader.blob(_MIN_HELLO)
        return Hello(nonce, engine, title, content, code, parts)
    if kind is Refusal:
        return Refusal(Reason(number(max(Reason))), reader.text(_DETAIL_SIZE))
    if kind is Welcome:
        return Welcome(reader.take(TOKEN_SIZE))
    if kind is Ready:
        return Ready(reader.take(TOKEN_SIZE), number(MAX_TICK), bool(number(1)))
    if kind is Waiting:
        return Waiting(number(MAX_PLAYERS), number(MAX_PLAYERS))
    if kind is Start:
        player, players, level, last_tick = number(MAX_PLAYERS), number(MAX_PLAYERS), number(2**20), number(MAX_TICK)
        require(2 <= player <= players)
        return Start(player, players, reader.signed(MAX_SEED), level, last_tick)
    return _read_update(reader)


def _write_update(out: Writer, update: Update) -> None:
    out.number(update.sequence, update.tick, update.delay << 2 | update.done << 1 | update.leaving)
    out.number(update.paused | update.silent << MAX_PLAYERS, update.desync, update.checksum_tick)
    out.signed(round(min(max(update.advantage, -MAX_ADVANTAGE), MAX_ADVANTAGE) * 4))
    out += update.checksum
    out.number(len(update.acks) << 2 | len(update.spans))
    for player, last in update.acks:
        out.signed((last - update.tick) * MAX_PLAYERS + player - 1)
    for span in update.spans:
        runs, count = _runs_that_fit(span.inputs)
        out.signed((span.first - update.tick) * MAX_PLAYERS + span.player - 1)
        out.number(count << 1 | (span.ended and count == len(span.inputs)))
        out += runs


def _read_update(reader: Reader) -> Update:
    number = reader.number
    sequence, tick, flags = number(2**48), number(MAX_TICK), number(MAX_DELAY << 2 | 3)
    masks, desync, checksum_tick = number(0xFF), number(MAX_TICK), number(MAX_TICK)
    advantage, checksum, counts = reader.signed(4 * MAX_ADVANTAGE) / 4, reader.take(CHECKSUM_SIZE), number(15)

    def player_and_tick(least: int) -> tuple[int, int]:
        offset, index = divmod(reader.signed(MAX_TICK * MAX_PLAYERS), MAX_PLAYERS)
        require(least <= tick + offset <= MAX_TICK)
        return index + 1, tick + offset

    acks = tuple(player_and_tick(0) for _ in range(counts >> 2))
    spans = []
    for _ in range(counts & 3):
        (player, first), size = player_and_tick(1), number(MAX_INPUTS << 1 | 1)
        spans.append(Span(player, first, _read_runs(reader, size >> 1), bool(size & 1)))
    states = (masks & 0xF, masks >> MAX_PLAYERS, bool(flags & 2), bool(flags & 1))
    return Update(sequence, tick, advantage, flags >> 2, *states, desync, checksum_tick, checksum, acks, tuple(spans))


def _runs_that_fit(inputs: Sequence[PlayerInput]) -> tuple[Writer, int]:
    """Run-length encode inputs, each run with only what differs from the one before. Returns how many went in."""
    out, count, before = Writer(), 0, PlayerInput()
    for now, run in groupby(inputs[:MAX_INPUTS]):
        size, repeats = len(out), len(list(run))
        changed = _VALUES * (now.values != before.values) | _POINTER * (now.pointer != before.pointer)
        out.number(repeats << 3 | changed | _EVENTS * bool(now.events))
        if changed & _VALUES:
            out.number(len(now.values))
            for index, steps in now.values:
                out.number(*((index << 1,) if steps == FULL else (index << 1 | 1, steps)))
        if changed & _POINTER:
            out.signed(now.pointer[0] - before.pointer[0], now.pointer[1] - before.pointer[1])
        if now.events:
            out.number(len(now.events))
            for event in now.events:
                out.blob(event)
        if len(out) > _STREAM_BYTES:
            del out[size:]
            break
        count, before = count + repeats, now
    return out, count


def _read_runs(reader: Reader, count: int) -> list[PlayerInput]:
    inputs: list[PlayerInput] = []
    values: tuple[tuple[int, int], ...] = ()
    x = y = 0
    while len(inputs) < count:
        head = reader.number((count - len(inputs)) << 3 | 7)
        require(head >> 3)
        if head & _VALUES:
            values = tuple(_read_value(reader) for _ in range(reader.number(MAX_VALUES)))
        if head & _POINTER:
            x, y = x + reader.signed(2 * MAX_POINTER), y + reader.signed(2 * MAX_POINTER)
            require(max(abs(x), abs(y)) <= MAX_POINTER)
        event_count = reader.number(MAX_EVENTS) if head & _EVENTS else 0
        events = tuple(reader.blob(MAX_EVENT_BYTES) for _ in range(event_count))
        require(sum(map(len, events)) <= MAX_EVENT_BYTES)
        inputs += [PlayerInput(values, (x, y), events)] * (head >> 3)
    return inputs


def _read_value(reader: Reader) -> tuple[int, int]:
    head = reader.number(_MAX_KEY << 1 | 1)
    steps = reader.number(FULL) if head & 1 else FULL
    require(steps)
    return head >> 1, steps
