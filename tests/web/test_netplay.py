"""A page in Chromium against a desktop process, through a relay on loopback."""

import os
import re
from pathlib import Path

import pytest
from processes import finish, read_until, starting_in

ARENA = Path(__file__).parent.parent.parent / "examples" / "arena.py"
INPUT = ARENA.with_name("input.py")
KEEP_LAST_CHECKSUM = """
from stepladder.scenes.play_observer import PlayObserver
stage.play_observers.append(observer := PlayObserver())
observer.before_close = lambda run: setattr(page, "end", run.checksum())
"""
# The match crawls until the test has pressed its keys, or on a busy machine it could be over before that.
HAS_BEGUN = """
if begun := hasattr(top, "playthrough"):
    top.playthrough.clock.scale = 0.1
begun
"""
LONG = bool(os.environ.get("STEPLADDER_NET_SEEDS"))


@pytest.fixture
def start(tmp_path):
    with starting_in(tmp_path) as python:
        yield python


@pytest.mark.parametrize(
    ("example", "ticks", "page_hosts"), [(INPUT, 10_000 if LONG else 300, False), (ARENA, 150, True)]
)
def test_a_page_and_a_desktop_end_with_the_same_checksum(new_tab, url_of, start, example, ticks, page_hosts):
    address, tab = url_of(example.name), new_tab()
    relay = read_until(start("-m", "stepladder", "relay", "--listen", "127.0.0.1:0"), r"(ws://\S+)")
    play = (example, "--headless", "--bot", 1, "--ticks", ticks)
    if page_hosts:
        game = tab.open(f"{address}?host={relay}")
        game.until("top.handshake.transport.invitation")
        desktop = start(*play, "--join", game.python("top.handshake.transport.invitation"))
    else:
        desktop = start(*play, "--host", relay)
        game = tab.open(f"{address}?join={read_until(desktop, r'Join at (ws:.+)')}")
    game.until(HAS_BEGUN)
    game.python("page.play = top\n" + KEEP_LAST_CHECKSUM)
    game.tab.mouse.move(100, 100)
    game.tab.mouse.down()
    game.tab.keyboard.down("d")
    game.python(f"top.playthrough.clock.scale = {8 if LONG else 1}")
    game.until("hasattr(page, 'end')", seconds=600)
    status, output = finish(desktop)
    assert (status, re.findall(r"Ran (\d+) ticks; checksum (\w+)", output)) == (
        0,
        [(str(ticks), game.python("page.end"))],
    )
    own = "" if page_hosts else "p2."
    held = game.python("[name for change in page.play.playthrough.input_log.changes() for name in change.actions]")
    assert {f"{own}right", f"{own}pointer_x"} <= set(held)
    assert not game.errors
