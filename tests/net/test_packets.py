"""The packet format, and what a match does with packets that no honest peer sends."""

import contextlib
from random import Random

import pytest
from hypothesis import given, settings, strategies as st
from net_games import Log, make_game

from stepladder.analysis.determinism import random_inputs
from stepladder.net import packets
from stepladder.net.packets import Hello, Ready, Reason, Refusal, Span, Start, Update, Waiting, Welcome
from stepladder.net.player_input import FULL, MAX_POINTER, MAX_VALUES, PlayerInput
from stepladder.net.transport import HOST, MAX_DATAGRAM
from stepladder.net.wire import Malformed
from stepladder.testing import SimulatedNetwork

KEY = bytes(range(16))
GAME = make_game()
WALKING = PlayerInput(((3, FULL), (4, 1000)), (-5, 900), (b'["Say",{"text":"hi"}]',))
UPDATE = Update(7, 300, 4.25, 2, 2, 4, False, False, 0, 240, b"abcd", ((1, 298),), (Span(2, 299, [WALKING] * 2),))
SAMPLES = [
    Hello(KEY, "0.1.0", "Gäme", b"c" * 8, b"d" * 8, b"abcdef"),
    Refusal(Reason.CONTENT, "cave.tmx"),
    Welcome(KEY),
    Ready(KEY, 601, True),
    Waiting(2, 4),
    Start(2, 4, -5, 1, 0),
    UPDATE,
]

coordinates = st.integers(-MAX_POINTER, MAX_POINTER)
inputs = st.builds(
    PlayerInput,
    st.lists(st.tuples(st.integers(0, 8000), st.integers(1, FULL)), max_size=MAX_VALUES).map(tuple),
    st.tuples(coordinates, coordinates),
    st.lists(st.binary(max_size=64), max_size=4).map(tuple),
    st.just(False),
)


def encode(packet):
    return packets.encode(packet, KEY, from_host=False)


def decode(data):
    return packets.decode(data, KEY, from_host=False)


def signed(data, key=KEY):
    """With a right tag, as a peer that has the token could send it."""
    return data[:4] + packets._tag(data[:4] + data[12:], key, False) + data[12:]


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(12, len(data) + 1)
        data[at : at + random.randint(0, 2)] = random.randbytes(random.randint(0, 2))
    return bytes(data)


@pytest.mark.parametrize("packet", SAMPLES)
def test_each_kind_of_packet_reads_back(packet):
    assert decode(encode(packet)) == packet


def test_version_1_is_pinned():
    assert encode(UPDATE).hex() == (
        "534c0106a62ba32e4380680407ac02084200f0012261626364050f050417020609e80709880e01"
        "155b22536179222c7b2274657874223a226869227d5d"
    )


@settings(max_examples=20)
@given(st.lists(st.lists(inputs, min_size=1, max_size=6), min_size=3, max_size=3))
def test_any_inputs_fit_in_a_datagram_at_least_one_tick_at_a_time(streams):
    data = encode(UPDATE._replace(spans=tuple(Span(n, 1, each, True) for n, each in enumerate(streams, 1))))
    for span, sent in zip(decode(data).spans, streams, strict=True):
        assert span.inputs
        assert span.inputs == sent[: len(span.inputs)]
        assert span.ended == (span.inputs == sent)


def test_the_largest_inputs_fit():
    largest = PlayerInput(
        ((8000, FULL - 1),) * MAX_VALUES, (MAX_POINTER, -MAX_POINTER), (b"x" * 128, b"y" * 128, b"", b"")
    )
    far = packets.MAX_TICK
    spans = tuple(Span(n, 1, [largest]) for n in (1, 2, 3))
    update = UPDATE._replace(sequence=2**48, tick=far, desync=far, checksum_tick=far, spans=spans)
    assert decode(encode(update)).spans == spans


@pytest.mark.parametrize("packet", SAMPLES)
def test_a_packet_that_is_changed_cut_padded_reflected_or_foreign_is_refused(packet):
    data = encode(packet)
    flipped = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(len(data))]
    wrong = [
        *flipped,
        *(data[:size] for size in range(len(data))),
        signed(data + b"\0"),
        signed(data + bytes(MAX_DATAGRAM)),
    ]
    wrong += [packets.encode(packet, KEY, from_host=True), packets.encode(packet, b"other", from_host=False)]
    wrong.append(signed(b"SL\x02" + data[3:]))
    assert not any(packets.try_decode(each, KEY, from_host=False) for each in wrong)


@settings(max_examples=150)
@given(st.integers(0, 7), st.binary(max_size=80))
def test_the_parser_raises_only_malformed(kind, body):
    with contextlib.suppress(Malformed):
        assert isinstance(decode(signed(b"SL\x01" + bytes([kind]) + bytes(8) + body)), packets.Packet)


def test_whatever_a_mutated_packet_parses_as_can_be_passed_on():
    random, parsed = Random(1), 0
    for _ in range(4000):
        with contextlib.suppress(Malformed):
            packet = decode(signed(mutated(encode(random.choice(SAMPLES[1:] + [UPDATE] * 6)), random)))
            parsed += 1
            assert type(decode(encode(packet))) is type(packet)
    assert 100 < parsed < 3000


def test_another_machines_text_cannot_drive_a_terminal():
    assert decode(encode(Refusal(Reason.GAME, "a\x1b[2J\n"))).detail == "a?[2J?"


@pytest.fixture
def match():
    with SimulatedNetwork(0.05).start(GAME, inputs=[random_inputs(GAME, n) for n in range(3)]) as match:
        match.run(0.5)
        yield match


def next_update(match):
    """What guest 2 could honestly say next, with no input in it."""
    return match.sessions[1].peers.links[0].latest._replace(sequence=10**6, acks=(), spans=())


def deliver(match, data, sender=2):
    """Hand the host one datagram, and return whether it was dropped."""
    peers = match.sessions[1].peers
    before = peers.dropped
    match._transports[1].on_the_way.insert(0, (0.0, -1, sender, data))
    peers.receive(match.sessions[1].playthrough.ticks)
    return peers.dropped > before


def from_guest(match, update):
    return packets.encode(update, match.sessions[1].peers.links[0].token, from_host=False)


def test_a_guest_can_give_only_its_own_input_and_only_what_the_game_has(match):
    streams, update = match.sessions[1].peers.streams, next_update(match)
    first = streams[2].last + 1
    events = [b"{", b"\xff", b'["Nothing",{}]', b'["Say",{"text":3}]', b'["PlayerLeft",{"player":3}]', b"[" * 250, b"7"]
    spans = [Span(player, streams[player].last + 1, [PlayerInput()]) for player in (1, 3)]
    spans += [Span(4, 1, []), Span(2, first + 1, [PlayerInput()]), Span(2, first, [PlayerInput(((999, FULL),))])]
    spans += [Span(2, first, [], True), *(Span(2, first, [PlayerInput(events=(each,))]) for each in events)]
    wrong = [update._replace(spans=(span,)) for span in spans]
    wrong += [update._replace(acks=((1, 10**6),)), update._replace(tick=10**6), update._replace(sequence=1)]
    assert all(deliver(match, from_guest(match, each)) for each in wrong)
    honest = from_guest(match, update._replace(spans=(Span(2, first, [WALKING]),)))
    assert deliver(match, honest, sender=3)
    assert not deliver(match, honest)
    assert deliver(match, honest)


def test_input_cannot_be_changed_afterwards_or_piled_up(match):
    stream, update = match.sessions[1].peers.streams[2], next_update(match)
    last, known = stream.last, stream.at(stream.last)
    for n in range(50):
        spans = (Span(2, stream.last, [PlayerInput(pointer=(9, 9))] * 60),)
        deliver(match, from_guest(match, update._replace(sequence=update.sequence + n, spans=spans)))
    assert stream.at(last) == known
    assert last < stream.last < last + 130


def test_noise_and_replayed_packets_change_nothing(match):
    random, sent, medium = Random(2), [], match._medium
    carry = medium.carry

    def carry_with_noise(sender, receiver, data):
        sent.append(data)
        for each in (data, mutated(data, random), random.choice(sent), random.randbytes(random.randint(0, 1300))):
            carry(sender, receiver, each)

    medium.carry = carry_with_noise
    match.run(3)
    assert all(each.desync is None and each.confirmed > 150 for each in match.sessions.values())


def test_a_guest_that_signs_nonsense_cannot_crash_the_others():
    for seed in range(4):
        with SimulatedNetwork(0.05).start(GAME, players=3) as match:
            random, token, transport = Random(seed), match.sessions[2].peers.links[0].token, match._transports[2]
            send = transport.send
            transport.send = lambda _, data, s=send, r=random, t=token: s(HOST, signed(mutated(data, r), t))
            match.run(2)
            assert match.scenes[1].world.resource(Log).drift == 0
            assert match.sessions[3].connected[0] == 1
