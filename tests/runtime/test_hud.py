"""The line of text at the top of the screen."""

import pytest

import stepladder as sl
from stepladder.runtime.hud import hud_line


@pytest.mark.parametrize(("name", "shown"), [("level1", "Level 1"), ("Level_02", "Level 2"), ("level1b", "level1b")])
def test_the_hud_shows_a_numbered_level_as_words(tmp_path, name, shown):
    (tmp_path / f"{name}.txt").write_text("@.\n##")
    with sl.Playthrough(sl.Game("Hud", assets=tmp_path, levels=[f"{name}.txt"])) as run:
        assert hud_line(run) == shown
