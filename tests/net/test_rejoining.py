"""Matches that are interrupted, on a simulated relay."""

import pytest
from net_games import Log, make_game
from simulated_relay import choose, open_link

import stepladder as sl
from stepladder.analysis.determinism import random_inputs
from stepladder.net import Lobby, session_of
from stepladder.shell.web.online import leave_match

GAME = make_game()


def start(relay, players=2):
    host = relay.add(sl.Stage(GAME))
    host.push(Lobby(players=players))
    choose(host, "Host a game")
    relay.until(lambda: host.web_page.invitation_link)
    for _ in range(players - 1):
        open_link(relay.add(sl.Stage(GAME)), host.web_page.invitation_link)
    relay.until(lambda: all(session_of(stage.scenes[-1]) for stage in relay.stages))
    for seed, stage in enumerate(relay.stages):
        stage.scenes[-1].script = iter(random_inputs(GAME, seed))
    relay.run(0.3)
    return {stage: session_of(stage.scenes[-1]) for stage in relay.stages}


def hide(relay, stage):
    relay.hidden.add(stage)


def hide_and_lose_the_socket(relay, stage):
    relay.hidden.add(stage)
    relay.reset_connection(stage)


def go_offline(relay, stage):
    relay.go_offline(stage)


def stop_the_relay(relay, stage):
    relay.stop()


@pytest.mark.parametrize(("players", "who"), [(2, 0), (2, 1), (3, 2)])
@pytest.mark.parametrize("mishap", [hide, hide_and_lose_the_socket, go_offline, stop_the_relay])
def test_a_player_who_is_back_within_a_minute_plays_on_in_step(relay, mishap, players, who):
    sessions = start(relay, players)
    mishap(relay, relay.stages[who])
    relay.wait(60)
    relay.mend()
    relay.until(lambda: all(link.agreed >= 60 for each in sessions.values() for link in each.peers.links), seconds=6)
    for stage, session in sessions.items():
        assert (len(session.connected), session.desync, session.confirmed >= 60) == (players, None, True)
        assert not [text for _, text in stage.scenes[-1].world.resource(Log).events if "Left" in text]


@pytest.mark.parametrize("other_leaves", [False, True])
@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("mishap", [hide, hide_and_lose_the_socket, go_offline])
def test_after_a_minute_both_are_told_who_was_cut_off(relay, mishap, who, other_leaves):
    sessions = start(relay)
    absent, other = relay.stages[who], relay.stages[1 - who]
    mishap(relay, absent)
    relay.wait(70)
    assert f"Player {who + 1} was cut off." in other.notices + tuple(relay.said[other])
    if other_leaves:
        other.close()
    relay.mend()
    relay.wait(3)
    assert sessions[absent].why_left(2 - who).startswith("You were cut off.")
    assert not [text for text in relay.said[absent] if "Player" in text]


def test_while_the_match_waits_each_screen_says_why(relay):
    start(relay)
    host, guest = relay.stages
    relay.go_offline(guest)
    relay.wait(10)
    assert {"Waiting for player 2...", "55 s"} <= set(host.texts())
    assert "You are offline." in guest.texts()
    assert not [text for text in guest.texts() if "player 1" in text.lower()]


def test_a_relay_that_stays_down_is_blamed_and_no_player_is(relay):
    sessions = start(relay)
    relay.stop()
    relay.wait(70)
    for stage, session in sessions.items():
        assert session.why_left(3 - session.player) == "You were cut off. The relay can't be reached."
        assert not [text for text in relay.said[stage] if "Player" in text]


def test_a_third_player_is_told_who_was_cut_off(relay):
    sessions = start(relay, 3)
    relay.go_offline(relay.stages[2])
    relay.wait(70)
    assert [each.why_left(3) for each in sessions.values()] == ["Player 3 was cut off."] * 2 + [""]


@pytest.mark.parametrize("who", [0, 1])
def test_nobody_waits_for_a_page_that_is_closed(relay, who):
    sessions = start(relay)
    leave_match(relay.stages[who])
    relay.hidden.add(relay.stages[who])
    relay.run(0.1)
    assert sessions[relay.stages[1 - who]].why_left(who + 1) == f"Player {who + 1} has left."
