"""Stage.texts and assert_screenshot."""

import pytest
from PIL import Image

import stepladder as sl
from stepladder.testing import Sandbox, assert_screenshot
from stepladder.testing.screenshots import ACCEPT_VARIABLE

GAME = sl.Game("Signs", levels=["......\n@.o...\n######"])


def test_texts_has_the_worlds_signs_in_view_then_the_hud_then_the_menu():
    with sl.Stage(GAME, play := sl.PlayScene()) as stage:
        play.world.spawn(sl.Position(40, 30), sl.Text("Near"))
        play.world.spawn(sl.Position(4000, 30), sl.Text("Far"))
        assert stage.texts() == ["Near", "Score 0"]
        stage.tap("escape")
        assert stage.texts()[2:4] == ["Paused", "Resume"]
        assert stage.canvas is None


def test_a_line_in_parts_is_one_text_and_a_shadow_is_none():
    class Page(sl.Scene):
        def draw(self, canvas):
            canvas.text("Title", 11, 99, color=(0, 0, 0))
            canvas.text("Title", 10, 100)
            x = 10
            for part in ("A ", "f", "u", "l", "l", " line"):
                canvas.text(part, x, 50)
                x += canvas.measure(part)[0]
            canvas.text("Apart", x + 20, 50)
            canvas.text("Unseen", 0, 0, color=(9, 9, 9, 0))

    with sl.Stage(GAME, Page()) as stage:
        assert stage.texts() == ["Title", "A full line", "Apart"]


def test_a_screenshot_fails_until_it_is_accepted_and_then_shows_what_changed(window, tmp_path, monkeypatch):
    box, path = Sandbox(game=GAME), tmp_path / "start.png"
    with pytest.raises(AssertionError, match=r"(?s)no picture.*--accept-screenshots"):
        assert_screenshot(box, path)
    assert not path.exists()
    monkeypatch.setenv(ACCEPT_VARIABLE, "1")
    assert_screenshot(box, path)
    monkeypatch.delenv(ACCEPT_VARIABLE)
    assert_screenshot(box, path)
    assert [each.name for each in tmp_path.iterdir()] == ["start.png"]

    box.world.spawn(sl.Position(72, 40), sl.Shape(width=4, height=4, color=(255, 0, 0)))
    with pytest.raises(AssertionError, match="16 pixels differ"):
        assert_screenshot(box, path)
    with Image.open(tmp_path / "start.diff.png") as diff:
        assert (16, (255, 0, 255)) in diff.getcolors()
    assert_screenshot(box, path, max_pixels=16)


def test_a_stages_screenshot_has_its_menu(window, tmp_path, monkeypatch):
    with sl.Stage(GAME, sl.PlayScene()) as stage:
        monkeypatch.setenv(ACCEPT_VARIABLE, "1")
        assert_screenshot(stage, tmp_path / "play.png")
        monkeypatch.delenv(ACCEPT_VARIABLE)
        stage.tap("escape")
        with pytest.raises(AssertionError, match="pixels differ"):
            assert_screenshot(stage, tmp_path / "play.png")
