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
