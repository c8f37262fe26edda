"""Rigid bodies in Chromium."""

from pathlib import Path

import busy_yard


def test_the_catapult_shoots_and_the_busy_scene_has_its_pinned_checksum(new_tab, url_of):
    game = new_tab().open(url_of("catapult.py"))
    game.until("getattr(top, 'playthrough', None) and top.playthrough.ticks > 5")
    game.tab.mouse.move(200, 100)
    game.tab.mouse.down()
    game.frames(3)
    game.tab.mouse.move(150, 120)
    game.frames(3)
    game.tab.mouse.up()
    game.until("any(getattr(each, 'shots', 0) for each in top.world.resources())")
    source = Path(busy_yard.__file__).read_text(encoding="utf-8")
    assert game.python(f"scene = {{}}\nexec({source!r}, scene)\nscene['checksum_of_a_run']()") == busy_yard.CHECKSUM
    assert not game.errors


SWING = """
from lanternfall.story.game import STORY
from stepladder import Playthrough, Talker
from stepladder.rigid import RigidBody

with Playthrough(STORY, "mine.world#21_great_chain") as run:
    run.world.despawn(run.world.query(Talker)[0][0])
    for actions in [["left"]] * 15 + [["lantern"]] + [[]] * 60:
        run.step(actions)
    result = [str(run.checksum()), max(body.angle for _, (body,) in run.world.query(RigidBody))]
"""


def test_the_storys_chain_swings_as_on_the_desktop(new_tab, url_of):
    game, desktop = new_tab().open(url_of("lanternfall")), {}
    exec(SWING, desktop)
    assert desktop["result"][1] > 20
    assert game.python(f"scene = {{}}\nexec({SWING!r}, scene)\nscene['result']") == desktop["result"]
    assert not game.errors
