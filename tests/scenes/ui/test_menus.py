import pytest

from stepladder.core.errors import StepladderError
from stepladder.scenes.menus import PauseMenu
from stepladder.scenes.options_menu import OptionsMenu
from stepladder.scenes.play import PlayScene
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.theme import Theme
from stepladder.scenes.ui.widgets import Button, Slider, Toggle


@pytest.fixture
def log():
    return []


@pytest.fixture
def menu(log):
    items = [
        Button("Locked", lambda: log.append("locked"), enabled=False),
        Button("Go", lambda: log.append("go")),
        Toggle("Assist", False, log.append),
        Slider("Speed", 0.5, log.append),
    ]
    return Menu("Test", items)


@pytest.mark.parametrize(
    ("down", "right", "confirm"),
    [("down", "right", "enter"), ("s", "d", "space"), ("pad:dpad_down", "pad:lstick_right", "pad:a")],
)
def test_every_kind_of_item_works_by_keys_and_by_pad(open_stage, menu, log, down, right, confirm):
    open_stage(menu).tap(confirm, down, confirm, down, right, down, confirm)
    assert log == ["go", True, 0.6, "go"]


@pytest.mark.parametrize("size", [(320, 180), (1280, 720)])
def test_every_kind_of_item_works_by_mouse(open_stage, menu, log, size):
    stage = open_stage(menu)
    places = stage.record_frame(*size).texts
    for label in ("Locked", "Go", "Assist", "Speed"):
        stage.move_mouse(*places[label])
        stage.tap("mouse:left")
    assert log == ["go", True]
    y = places["Speed"][1]
    stage.move_mouse(size[0] * 0.62, y)
    stage.press("mouse:left")
    stage.move_mouse(size[0], 0)
    stage.move_mouse(0, 0)
    stage.release("mouse:left")
    stage.move_mouse(size[0] * 0.62, y)
    assert log[-2:] == [1.0, 0.0]


def test_a_click_outside_the_panel_chooses_nothing(open_stage, menu, log):
    stage = open_stage(menu)
    stage.move_mouse(2, stage.record_frame().texts["Go"][1])
    stage.tap("mouse:left")
    assert log == []
    stage.move_mouse(*stage.record_frame().texts["Go"])
    stage.tap("mouse:left")
    assert log == ["go"]


def test_a_held_direction_repeats_after_a_pause(open_stage, menu, log):
    stage = open_stage(menu)
    stage.tap("up")
    stage.press("left")
    stage.frames(20)
    assert log == [0.4]
    stage.frames(60)
    assert log == [0.4, 0.3, 0.2, 0.1, 0.0]


def test_a_trembling_stick_moves_one_row(open_stage, menu):
    stage = open_stage(menu)
    for value in (0.3, 0.52, 0.48, 0.53, 0.47, 0.6):
        stage.press("pad:lstick_down", value=value)
    assert menu.selected == 2


@pytest.mark.parametrize("size", [(320, 180), (160, 90), (640, 360)])
def test_a_long_menu_scrolls_to_keep_the_selection_on_screen(open_stage, size):
    stage = open_stage(Menu("Levels", [Button(f"Level {number}", print) for number in range(30)]))
    for number in [*range(30), 0]:
        texts = stage.record_frame(*size).texts
        assert f"Level {number}" in texts
        assert all(0 <= y <= size[1] for _, y in texts.values())
        stage.tap("down")


def test_a_menu_makes_its_themes_sounds(open_stage, menu):
    stage = open_stage(menu, theme=Theme(move_sound="jump", confirm_sound="coin", back_sound="boss"))
    stage.tap("down", "enter", "escape")
    assert list(stage.audio.played) == ["jump", "coin", "boss"]


def test_a_menus_own_theme_wins_over_the_stages(open_stage, menu):
    stage = open_stage(menu, theme=Theme(panel=(1, 1, 1)))
    assert stage.record_frame().rects[0][4] == (1, 1, 1)
    menu.theme = Theme(panel=(2, 2, 2))
    assert stage.record_frame().rects[0][4] == (2, 2, 2)


def test_calling_the_function_in_place_of_passing_it_shows_the_fix():
    with pytest.raises(StepladderError, match="lambda"):
        Button("Quit", None)


@pytest.mark.parametrize("way_out", ["escape", "pad:start"])
def test_esc_leads_out_of_every_screen(open_stage, way_out):
    stage = open_stage()
    stage.tap("escape")
    stage.choose("Options", "Controls", "Jump")
    for depth in (4, 3, 2, 1):
        stage.tap(way_out)
        assert len(stage.scenes) == depth
    assert stage.bindings.inputs("jump", "keyboard") == ("space", "z")


def test_options_and_bindings_are_there_on_the_next_start(open_stage):
    stage = open_stage()
    stage.tap("escape")
    stage.choose("Options")
    stage.tap("left", "left")
    stage.choose("Fullscreen", "Reduced shake", "Controls", "Jump")
    stage.tap("k")
    again = open_stage()  # the first was not even closed: a crash loses nothing
    assert again.preferences.volumes["master"] == 0.8
    assert again.preferences.fullscreen and again.preferences.reduced_shake
    assert again.bindings.inputs("jump") == ("k", "pad:a")
    stage.choose("Reset to defaults", "Back")
    assert open_stage().label("jump") == "Space"


def test_a_game_adds_its_own_items_to_the_pause_and_options_screens(open_stage, log):
    class Options(OptionsMenu):
        def items(self):
            return [Toggle("Assist", False, log.append), *super().items()]

    class Pause(PauseMenu):
        def items(self):
            return [*super().items(), Button("Map", lambda: log.append("map"))]

    class Play(PlayScene):
        def pause_menu(self):
            return Pause(self, options=Options())

    stage = open_stage(Play())
    stage.tap("escape")
    stage.choose("Map", "Options", "Assist")
    assert log == ["map", True]


def test_the_pause_menu_leads_to_the_title_and_out_of_the_game(open_stage):
    stage = open_stage(title_scene=lambda: Menu("Title"))
    stage.tap("escape")
    stage.choose("Main menu")
    stage.frames(30)
    assert [scene.title for scene in stage.scenes] == ["Title"]
    stage = open_stage()
    stage.tap("escape")
    stage.choose("Quit")
    assert not stage.running
