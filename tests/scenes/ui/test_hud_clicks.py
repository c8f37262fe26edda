import pytest

import stepladder as sl
from stepladder import ui


class Play(sl.PlayScene):
    volume, presses, enabled = 0.0, 0, True

    def draw_hud(self, canvas):
        button = ui.Button("Wave", lambda: setattr(self, "presses", self.presses + 1), enabled=self.enabled)
        slider = ui.Slider("", self.volume, lambda value: setattr(self, "volume", value))
        ui.draw(canvas, ui.Column([button, slider]), "top_left")
        ui.draw(canvas, ui.Slot("1", label="A sword"), "bottom_left")


@pytest.fixture
def stage():
    with sl.Stage(sl.Game("HUD", levels=["@..\n###"], bindings={"fire": ["mouse:left"]}), Play()) as stage:
        yield stage


def click(stage, x, y):
    """Whether the game got it."""
    stage.move_mouse(x, y)
    stage.tap("mouse:left")
    stage.update(1 / 60)
    actions = stage.scenes[0].world.tick.actions
    assert actions.held("fire") == actions.held("pointer_down")
    return actions.held("fire")


@pytest.mark.parametrize("enabled", [True, False])
def test_a_button_keeps_its_click_from_the_game(stage, enabled):
    stage.scenes[0].enabled = enabled
    assert not click(stage, *stage.center_of("Wave"))
    assert click(stage, 160, 90)
    assert stage.scenes[0].presses == enabled


def test_a_slot_that_only_shows_something_has_a_tooltip_and_lets_a_click_through(stage):
    assert "A sword" not in stage.texts()
    assert click(stage, 10, 10)
    assert "A sword" in stage.texts()


def test_a_slider_is_dragged_until_the_button_comes_up(stage):
    x, y = stage.center_of("")
    stage.move_mouse(x, y)
    stage.press("mouse:left")
    stage.texts()
    stage.move_mouse(300, 20)
    assert stage.scenes[0].volume == 1
    stage.release("mouse:left")
    stage.move_mouse(0, y)
    assert stage.scenes[0].volume == 1


def test_a_hud_under_a_menu_takes_no_click(stage):
    place = stage.center_of("Wave")
    stage.tap("escape")
    click(stage, *place)
    assert stage.scenes[0].presses == 0


def test_an_unknown_label_is_answered_with_the_nearest(stage):
    with pytest.raises(sl.StepladderError, match='did you mean "Wave"'):
        stage.center_of("Wav")


class Noting:
    width, height = 320, 180

    def __init__(self):
        self.sprites = []

    def sprite(self, image, x, y, **_):
        self.sprites.append((image, x, y))


@pytest.mark.parametrize(
    ("cursor", "centre"),
    [("stock/crate", (108, 42)), ({"image": "stock/crate", "anchor_x": 0.5, "anchor_y": 0.5}, (100, 50))],
)
def test_a_games_cursor_is_drawn_by_its_anchor_while_the_mouse_is_in_use_over_the_picture(cursor, centre):
    def drawn():
        stage.draw(canvas := Noting())
        assert stage.pointer.shows_cursor == bool(canvas.sprites)
        return canvas.sprites

    with sl.Stage(sl.Game("Cursor", cursor=cursor), sl.Scene()) as stage:
        assert not drawn()
        stage.move_mouse(100, 50)
        assert drawn() == [("stock/crate", *centre)]
        stage.tap("pad:a")
        assert not drawn()
        stage.move_mouse(-5, 50)
        assert not drawn()


def test_a_button_has_a_background_at_rest_on_a_hud_and_none_in_a_menu(open_stage):
    class Hud(sl.Scene):
        def draw(self, canvas):
            ui.draw(canvas, ui.Button("Wave", print))

    stage = open_stage(Hud())

    def colors():
        return {rect[4] for rect in stage.record_frame().rects}

    assert colors() == {stage.theme.panel, stage.theme.muted}
    stage.move_mouse(*stage.center_of("Wave"))
    assert colors() == {stage.theme.highlight, stage.theme.accent}
    stage.replace(sl.Menu("", [ui.Button("One", print), ui.Button("Two", print)]))
    assert stage.theme.muted not in colors()
