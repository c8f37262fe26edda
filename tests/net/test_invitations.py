"""From a page's lobby to a match, on a simulated relay."""

import re

import pytest
from net_games import make_game
from simulated_relay import PAGE, URL, choose, open_link

import stepladder as sl
from stepladder.net import Lobby, can_play_online, session_of
from stepladder.net.relay_protocol import CODE_LETTERS, Closed
from stepladder.shell.web.online import reopen_room

GAME = make_game()
AWAY = "The host is away for a moment. The match starts when they are back."


class Duel(sl.PlayScene):
    pass


def hosting(relay, menu=Lobby, **page):
    host = relay.add(sl.Stage(GAME), **page)
    host.push(menu())
    choose(host, "Host a game")
    relay.run(0.1)
    return host, host.web_page.invitation_link


def invited(relay, link, title_scene=None, **page):
    return open_link(relay.add(sl.Stage(GAME, title_scene=title_scene), **page), link)


def are_playing(*stages):
    return [(session := session_of(each.scenes[-1])) and session.player for each in stages] == [1, 2]


def labels(stage):
    return [item.label for item in stage.scenes[-1].items()]


def test_a_host_gets_a_link_that_joins_the_match_and_is_then_taken_away(relay):
    host, link = hosting(relay)
    code = re.fullmatch(rf"{re.escape(PAGE)}\?join=(\w{{6}})", link)[1]
    assert host.scenes[-1].text == f"Room code: {code}\nWaiting for players: 1 of 2"
    guest = invited(relay, link)
    relay.until(lambda: are_playing(host, guest))
    assert host.web_page.invitation_link == ""


def test_a_link_opens_the_lobby_of_the_games_flag(relay):
    host, link = hosting(relay, lambda: Lobby(Duel), lobby=lambda: Lobby(Duel))
    guest = invited(relay, link, lobby=lambda: Lobby(Duel))
    relay.until(lambda: are_playing(host, guest))
    assert isinstance(guest.scenes[-1], Duel)


def test_a_link_to_a_lobby_that_no_flag_makes_waits_for_the_guest_to_open_it(relay):
    host, link = hosting(relay, lambda: Lobby(Duel))
    guest = invited(relay, link, lambda: sl.Menu("Title", [sl.Button("Duel", lambda: guest.push(Lobby(Duel)))]))
    assert guest.notices == ("To join your friend, choose online play.",)
    choose(guest, "Duel")
    relay.until(lambda: are_playing(host, guest))
    assert isinstance(guest.scenes[-1], Duel)


def test_a_page_with_no_relay_offers_nothing_but_can_be_given_one_by_the_game_or_by_a_link(relay):
    page = invited(relay, "?join=K7QM2X", url="")
    assert (can_play_online(page), labels(page), "no relay" in page.scenes[-1].text) == (False, ["Back"], True)
    host, link = hosting(relay, lambda: Lobby(relay=URL), url="")
    guest = invited(relay, link, url="")
    relay.until(lambda: are_playing(host, guest))


@pytest.mark.parametrize(
    ("room", "message"),
    [
        ("K7Q", '"K7Q" is not a room code, such as K7QM2X.'),
        (f"{URL}/K7Q", '"K7Q" is not a room code, such as K7QM2X.'),
        ("{n}%07<b>" + "x" * 999, f'"{{n}}?<b>{"x" * 53}..." is not a room code, such as K7QM2X.'),
        ("k7qm2x.", "There is no room K7QM2X."),
    ],
)
def test_a_bad_link_says_why_and_offers_to_try_another_code(relay, room, message):
    host, link = hosting(relay)
    guest = invited(relay, f"?join={room}")
    relay.run(0.1)
    assert (guest.scenes[-1].text, labels(guest)) == (message, ["Try another code", "Back"])
    guest.tap("enter")
    guest.paste(link)
    guest.tap("enter")
    relay.until(lambda: are_playing(host, guest))


def test_a_code_is_typed_with_a_pad_on_keys_that_have_only_its_letters(relay):
    host, link = hosting(relay)
    guest = relay.add(sl.Stage(GAME))
    guest.push(Lobby(players=2))
    guest.tap("pad:dpad_down", "pad:a")
    for letter in link[-6:]:
        guest.scenes[-1].selected = 1 + CODE_LETTERS.index(letter)
        guest.tap("pad:a")
    guest.tap("pad:start")
    relay.until(lambda: are_playing(host, guest))


@pytest.mark.parametrize("socket_survives", [True, False])
def test_the_room_waits_for_a_host_who_is_in_another_app_and_the_guest_is_told(relay, socket_survives):
    host, link = hosting(relay)
    relay.hidden.add(host)
    if not socket_survives:
        relay.reset_connection(host)
    guest = invited(relay, link)
    relay.wait(200)
    assert guest.scenes[-1].text == AWAY
    relay.mend()
    relay.until(lambda: are_playing(host, guest), seconds=3)
    relay.run(1)
    assert [session_of(each.scenes[-1]).connected for each in (host, guest)] == [(1, 2)] * 2


def test_a_host_whose_page_was_thrown_away_gets_the_room_back_with_those_who_were_in_it(relay):
    host, link = hosting(relay, lambda: Lobby(players=3))
    early = invited(relay, link)
    relay.run(0.5)
    relay.hidden.add(host)
    relay.reset_connection(host)
    late = invited(relay, link)
    relay.wait(20)
    reopen_room(reloaded := relay.add(sl.Stage(GAME)), host.web_page.open_room)
    relay.until(lambda: all(session_of(each.scenes[-1]) for each in (reloaded, early, late)))
    assert reloaded.web_page.open_room == ""


def test_a_link_outlasts_a_restart_of_the_relay(relay):
    host, link = hosting(relay)
    relay.stop()
    relay.wait(5)
    assert "The relay can't be reached." in host.scenes[-1].text
    relay.mend()
    relay.wait(2)
    guest = invited(relay, link)
    relay.until(lambda: are_playing(host, guest))


def test_a_guest_is_told_of_a_host_who_has_cancelled_or_never_comes_back(relay):
    host, link = hosting(relay)
    host.tap("escape")
    late = invited(relay, link)
    absent, link = hosting(relay)
    relay.hidden |= {host, absent}
    patient = invited(relay, link)
    relay.wait(1)
    relay.now += 900
    relay.wait(1)
    assert [each.scenes[-1].text for each in (late, patient)] == ["The host has gone."] * 2


def test_the_socket_is_opened_once_frames_run_and_again_if_the_relay_found_it_too_slow(relay):
    host = relay.add(sl.Stage(GAME))
    host.push(Lobby())
    relay.refusals.append(Closed.IDLE)
    choose(host, "Host a game")
    assert not relay.sockets
    relay.until(lambda: host.web_page.invitation_link)
    assert len(relay.sockets) == 2


def test_a_relay_that_is_not_there_is_reported_at_once(relay):
    relay.stop()
    host, link = hosting(relay)
    assert (host.scenes[-1].text, link) == (f"There is no connection to the relay at {URL}.", "")
