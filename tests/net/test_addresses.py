"""No test here opens a socket: which address would be used is read from a mock."""

from unittest import mock

import pytest

from stepladder import StepladderError
from stepladder.net import addresses, relay_client, udp


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    calls = mock.Mock()
    monkeypatch.setattr(udp, "UdpTransport", calls.udp)
    monkeypatch.setattr(relay_client, "RelayTransport", calls.relay)
    return calls


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("7000", mock.call.udp.listen("0.0.0.0", 7000)),
        (":7000", mock.call.udp.listen("0.0.0.0", 7000)),
        ("127.0.0.1:0", mock.call.udp.listen("127.0.0.1", 0)),
        ("[::1]:7000", mock.call.udp.listen("::1", 7000)),
        ("WSS://relay.example/path/", mock.call.relay("wss://relay.example/path", None)),
    ],
)
def test_where_a_host_listens(opened, text, call):
    addresses.open_host(text)
    assert opened.mock_calls == [call]


@pytest.mark.parametrize(
    ("text", "relay", "call"),
    [
        (" den.local:7000\n", "", mock.call.udp.connect("den.local", 7000)),
        ("１０.０.０.２：７０００", "", mock.call.udp.connect("10.0.0.2", 7000)),
        ("den", "", mock.call.udp.connect("den", 7777)),
        ("10.0.0.2", "ws://relay.example", mock.call.udp.connect("10.0.0.2", 7777)),
        ("k7q m2x", "ws://relay.example/", mock.call.relay("ws://relay.example", "K7QM2X")),
        ("wss://relay.example:1/a/k7qm2x/", "", mock.call.relay("wss://relay.example:1/a", "K7QM2X")),
        ("https://games.example/?join=K7QM2X&from=chat#top", "ws://r", mock.call.relay("ws://r", "K7QM2X")),
        ("https://games.example/?join=wss%3A//r/K7QM2X", "", mock.call.relay("wss://r", "K7QM2X")),
    ],
)
def test_where_a_guest_goes(opened, text, relay, call):
    addresses.open_guest(text, relay)
    assert opened.mock_calls == [call]


@pytest.mark.parametrize(
    "text", ["", "7777", "a:0", "a:65536", "a:b", "a b:1", "::1", "²", "ws://relays", "ws://a/b", "http://a/K7QM2X"]
)
def test_a_mistyped_address_is_explained(opened, text):
    with pytest.raises(StepladderError, match=r"such as|starts with"):
        addresses.open_guest(text)
    assert opened.mock_calls == []


def test_a_link_with_only_a_code_is_no_use_to_a_game_with_no_relay():
    with pytest.raises(StepladderError, match="Open it in a browser"):
        addresses.open_guest("https://games.example/?join=K7QM2X")


@pytest.mark.parametrize(("found", "shown"), [(["127.0.1.1", "10.0.0.2"], "10.0.0.2"), (["127.0.1.1"], "den")])
def test_a_host_on_every_interface_shows_an_address_that_others_can_use(monkeypatch, found, shown):
    resolver = mock.Mock(**{"gethostname.return_value": "den", "gethostbyname_ex.return_value": ("den", [], found)})
    monkeypatch.setattr(udp, "socket", resolver)
    assert udp._own_address() == shown
