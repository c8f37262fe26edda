import contextlib

import pytest
from simulated_relay import SimulatedRelay, choose, open_link

from lanternfall.game import GAME
from lanternfall.race.game import RACE
from lanternfall.race.racer import COUNTDOWN
from lanternfall.race.screens import Race, RaceLobby
from lanternfall.screens.title import Title
from stepladder import Exit, Player, Position, Stage


@pytest.fixture
def relay(monkeypatch):
    with contextlib.closing(SimulatedRelay(monkeypatch)) as simulated:
        yield simulated


def start_race(relay, host_gap, guest_gap):
    """Each hero starts that many pixels from the exit, on both machines, and runs for it."""
    host, guest = (relay.add(Stage(GAME, title_scene=Title), lobby=RaceLobby) for _ in range(2))
    host.push(Title())
    choose(host, "Race a friend")
    choose(host, "Host a game")
    relay.until(lambda: host.web_page.invitation_link)
    open_link(guest, host.web_page.invitation_link)
    relay.until(lambda: isinstance(host.scenes[-1], Race) and isinstance(guest.scenes[-1], Race))
    first, second = host.scenes[-1], guest.scenes[-1]
    for gap, racers in ((host_gap, (first.own, second.rival)), (guest_gap, (first.rival, second.own))):
        for world in (racer.run.world for racer in racers):
            (_, (_, hero)), (_, (_, door)) = world.query(Player, Position)[0], world.query(Exit, Position)[0]
            hero.teleport(door.x - gap, door.y)
    host.press("right")
    guest.press("right")
    relay.until(lambda: first.own.number > COUNTDOWN)
    return first, second


def test_two_friends_meet_by_a_link_and_agree_on_who_won_and_race_again_once_both_ask(relay):
    slow, fast = start_race(relay, 48, 36)
    assert slow.playthrough.game is RACE
    relay.until(lambda: fast.verdict() and slow.verdict())
    assert (fast.verdict(), slow.verdict()) == ("You win!", "Your friend wins!")
    assert slow.rival.run.ticks == fast.own.run.ticks > 5
    assert slow.rival.run.checksum() == fast.own.run.checksum()
    slow.stage.tap("escape", "enter")
    relay.run(0.5)
    assert (fast.verdict(), slow.verdict()) == ("You win!", "Your friend wins!")
    assert "Waiting for your friend to race again..." in slow.stage.texts()
    assert "Your friend wants to race again. Esc: answer" in fast.stage.texts()
    fast.stage.tap("escape", "enter")
    relay.until(lambda: all(racer.run.ticks == 0 for race in (slow, fast) for racer in (race.own, race.rival)))
    relay.run(0.5)
    assert slow.own.number > 25


def test_a_race_that_is_interrupted_has_the_one_result(relay):
    slow, fast = start_race(relay, 48, 36)
    relay.go_offline(fast.stage)
    relay.wait(20)
    assert (fast.verdict(), slow.verdict()) == ("", "")
    relay.mend()
    relay.until(lambda: fast.verdict() and slow.verdict())
    assert (fast.verdict(), slow.verdict()) == ("You win!", "Your friend wins!")


def test_nobody_wins_a_race_that_was_cut_off(relay):
    host, guest = start_race(relay, 48, 48)
    relay.go_offline(guest.stage)
    relay.wait(66)
    relay.until(lambda: host.verdict() and guest.verdict())
    assert (host.verdict(), guest.verdict()) == ("No result", "No result")
    assert (host.why_alone, guest.why_alone) == ("Player 2 was cut off.", "You were cut off. You are offline.")
    host.stage.tap("escape")
    assert [item.label for item in host.stage.scenes[-1].items() if not item.enabled] == ["Race again"]


def test_a_page_with_no_relay_offers_no_race(relay):
    stage = relay.add(Stage(GAME), url="")
    stage.push(Title())
    assert "Race a friend" not in [item.label for item in stage.scenes[-1].items()]
