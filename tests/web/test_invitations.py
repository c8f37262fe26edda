"""Two friends with only a link, in Chromium. The relay is the one that `build --web --serve` starts."""

import re

import pytest
from browser import build

from stepladder.cli.web.local_relay import local_relay

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_SOCKETS = "window.WebSocket = class extends WebSocket { constructor(url) { window.socket = super(url); } }"
START_NEAR_THE_EXIT = """
from lanternfall.race import racer
from stepladder import Exit, Player, Playthrough, Position
def near_the_exit(game, level):
    run = Playthrough(game, level)
    door = run.world.query(Exit, Position)[0][1][1]
    run.world.query(Player, Position)[0][1][1].teleport(door.x - 36, door.y)
    return run
racer.Playthrough = near_the_exit
"""
IS_RUNNING = "hasattr(top, 'own') and top.own.run.ticks > 0 and not top.own.run.completed"


@pytest.fixture(scope="module")
def address(site):
    with local_relay() as relay:
        build("lanternfall", site[0] / "our games", "race", relay=relay)
        yield f"{site[1]}/our%20games/race-web/"


def choose(game, label):
    game.until(f"{label!r} in [item.label for item in getattr(top, 'items', list)()]")
    while game.python("top.selected_item().label") != label:
        game.tap("ArrowDown")
    game.tap("Enter")


def finish(game):
    game.tab.keyboard.down("ArrowRight")
    game.until("top.own.run.completed")
    game.tab.keyboard.up("ArrowRight")


def assert_one_result(winner, loser):
    for game in (winner, loser):
        game.until("top.verdict() and top.rival.run.completed")
    assert [game.python("top.verdict()") for game in (winner, loser)] == ["You win!", "Your friend wins!"]
    assert winner.python("top.own.seconds, top.rival.seconds") == loser.python("top.rival.seconds, top.own.seconds")


def test_two_pages_go_from_the_title_to_one_result_by_the_link_and_again_with_a_drop(new_tab, address):
    host, guest = new_tab(permissions=["clipboard-read", "clipboard-write"]), new_tab()
    for game in (host, guest):
        game.tab.add_init_script(KEEP_SOCKETS)
    host.open(address).python(START_NEAR_THE_EXIT)
    choose(host, "Race a friend")
    choose(host, "Host a game")
    host.tab.get_by_role("button", name="Copy").click()
    host.tab.get_by_role("button", name="Copied").wait_for()
    link = host.tab.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"{re.escape(address)}\?join=\w{{6}}", link)

    host.tab.evaluate(HIDE, True)  # to send the link from another app, while the phone ends its connection
    host.tab.evaluate("socket.close()")
    guest.open(link).python(START_NEAR_THE_EXIT)
    guest.until("'The host is away' in top.text")
    host.tab.evaluate(HIDE, False)
    for game in (guest, host):
        game.until(IS_RUNNING)
    assert host.tab.locator("#invitation").is_hidden()
    finish(guest)
    host.until("top.rival.run.completed")
    finish(host)
    assert_one_result(guest, host)

    for game in (host, guest):
        game.tap("Escape")
        choose(game, "Race again")
    for game in (host, guest):
        game.until(IS_RUNNING)
    assert not host.errors + guest.errors
    guest.tab.context.set_offline(True)
    guest.tab.evaluate("socket.close()")
    guest.until("top._session.peers.trouble == 'You are offline.'")
    host.until("top._session.peers.silent == 0b10")
    guest.tab.context.set_offline(False)
    finish(host)
    guest.until("top.rival.run.completed")
    finish(guest)
    assert_one_result(host, guest)
