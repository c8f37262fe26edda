"""A touch screen's controls, its safe area and its hints, without a browser."""

import importlib.util
import itertools
import sys
from pathlib import Path

import pytest
from phones import SIZES, Phone, on_page, overlap

import stepladder as sl
from lanternfall.game import GAME
from lanternfall.screens.level_select import LevelSelect
from lanternfall.screens.play import Play
from lanternfall.screens.title import Title
from lanternfall.story.game import STORY
from lanternfall.story.screens.map_screen import MapScreen
from lanternfall.story.screens.play import StoryPlay
from stepladder import ui
from stepladder.scenes.input.bindings import Bindings
from stepladder.scenes.input.touch_controls import touch_controls
from stepladder.scenes.options_menu import ControlsMenu

EXAMPLES = Path(__file__).parents[3] / "examples"
LEVEL = "....\n.@..\n####"
SIDEWAYS = (667, 375)
ANCHORS = ("top_left", "top", "top_right", "left", "right", "bottom_left", "bottom", "bottom_right")


@pytest.fixture
def module_at(monkeypatch):
    """Imports a game's script, which stays among the modules for the test, so that its code can be read."""

    def load(path):
        spec = importlib.util.spec_from_file_location("on_a_phone", path)
        monkeypatch.setitem(sys.modules, spec.name, module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return module

    return load


def game_with(count, **options):
    return sl.Game("Many", levels=[LEVEL], bindings={f"act_{n}": [f"f{n + 12}"] for n in range(count)}, **options)


def test_the_controls_follow_the_games_actions():
    aim = {f"aim_{way}": [f"pad:rstick_{way}"] for way in ("left", "right")}
    game = {"jump": [], "up": [], "dash": ["x", "pad:b"], "open_map": ["m"], "shoot": ["mouse:left"]}
    bindings = Bindings(game | aim)
    controls = touch_controls(bindings, bindings.actions)
    assert [(each.label, each.input) for each in controls.buttons] == [("Dash", "pad:b"), ("Open map", "m")]
    assert controls.moving == {way: f"pad:dpad_{way}" for way in ("left", "right", "down")}
    assert controls.aiming == {way: f"pad:rstick_{way}" for way in ("left", "right")}


def test_no_two_buttons_have_one_label_or_one_input():
    bindings = Bindings({"strike": ["x", "pad:a"], "Strike": ["c"]})
    buttons = touch_controls(bindings, bindings.actions).buttons
    assert [each[1:] for each in buttons] == [("Jump", "space"), ("Strike 1", "x"), ("Strike 2", "c")]


def test_a_misspelt_control_is_named():
    with pytest.raises(sl.StepladderError, match=r'touch_controls: .*"jmup".*"jump"'):
        touch_controls(Bindings(), ["jmup"])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("count", "aims"), [(0, False), (4, True), (11, False)])
def test_controls_keep_apart_and_off_a_notch_and_the_safe_area(size, count, aims):
    game = game_with(count)
    with sl.Stage(game, sl.PlayScene()) as stage:
        if aims:
            stage.bindings.input_map["act_0"] = ("pad:rstick_left",)
        phone = Phone(stage, size, (0, 0, 20, 30) if size[0] > size[1] else (30, 0, 20, 0))
        boxes = list(phone.boxes.values())
        assert len(boxes) == count + 4  # with the stick, jump, pause and fullscreen
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
        for x, y, width, height in boxes:
            assert x >= 30 * (size[0] > size[1]) and y >= 0 and x + width <= size[0] and y + height <= size[1] - 20
            assert min(width, height) >= 44
        safe = on_page(phone.canvas, game.settings.resolution, stage.safe_area)
        assert stage.safe_area.width > 320 / 3 and not any(overlap(safe, box) for box in boxes)
        if size[0] < size[1]:
            assert stage.safe_area == (0, 0, *game.settings.resolution)


class Corners(sl.PlayScene):
    def draw_hud(self, canvas):
        super().draw_hud(canvas)
        for anchor in ANCHORS:
            ui.draw(canvas, anchor, anchor)
        self.stage.pointer.draw_tooltip(canvas, "A tooltip")


@pytest.mark.parametrize("size", SIZES[::2] + SIZES[3:4])
@pytest.mark.parametrize("resolution", [(320, 180), (960, 540), (180, 320)])
def test_the_stock_ui_keeps_clear(size, resolution):
    with sl.Stage(game_with(3, resolution=resolution), Corners()) as stage:
        stage.move_mouse(2, 2)
        stage.notify("A notice that is long enough to go from one side of the screen to the other, and further.")
        phone = Phone(stage, size)
        assert phone.covered_texts() == []
        phone.frames()
        assert not stage.scenes[0].scene_runner.needs_whole_picture
        for menu in (sl.Menu("Corner", [ui.Button("One", print)] * 2, position="bottom_left"), ControlsMenu()):
            stage.replace(menu)
            phone.frames()
            assert phone.covered_texts() == []


@pytest.mark.parametrize(("y", "moves"), [(20, True), (170, False)])
def test_a_hud_text_under_a_control_gets_the_picture_moved_clear(y, moves):
    with sl.Stage(game_with(3), sl.PlayScene()) as stage:
        stage.scenes[0].world.spawn(sl.Position(20, y), sl.Text("Ammo 12", hud=True))
        phone = Phone(stage, (667, 375))
        phone.frames()
        phone.frames()
        assert stage.scenes[0].scene_runner.needs_whole_picture == moves and phone.covered_texts() == []


def test_a_sideways_phone_keeps_the_whole_picture_and_a_key_takes_the_controls_away():
    with sl.Stage(game_with(1), sl.PlayScene()) as stage:
        phone = Phone(stage, SIDEWAYS)
        assert phone.canvas == (0, 0, *SIDEWAYS) and stage.safe_area.left > 0
        assert [stage.label(each) for each in ("left", "jump", "act_0", "pause")] == ["←", "Jump", "Act 0", "II"]
        phone.panel.use(False)
        stage.tap("x")
        phone.frames()
        assert (phone.shown, stage.safe_area, stage.label("pause")) == ("", (0, 0, 320, 180), "Esc")


@pytest.mark.parametrize("speed", [0, 1])
def test_the_picture_moves_clear_for_a_games_own_text_unless_that_is_only_passing(speed):
    class Own(sl.PlayScene):
        x = 4

        def draw_hud(self, canvas):
            self.x += speed
            canvas.text("Lives", self.x, 4)

    with sl.Stage(game_with(1), Own()) as stage:
        phone = Phone(stage, SIDEWAYS)
        phone.frames(draws=3)
        assert phone.covered_texts() == ["Lives"] * speed
        assert (phone.canvas == (0, 0, *SIDEWAYS)) == bool(speed)


def test_the_picture_does_not_move_under_a_finger():
    with sl.Stage(game_with(1), sl.PlayScene()) as stage:
        phone = Phone(stage, (320, 568))
        before = phone.canvas
        stage.press("mouse:left")
        stage.replace(sl.Scene())
        phone.frames()
        assert phone.canvas == before
        stage.release("mouse:left")
        phone.frames()
        assert (phone.canvas, phone.boxes) == ((0, 0, 320, 568), {})


@pytest.mark.parametrize("size", SIZES[:4])
def test_the_adventure_is_played_through_the_shop_and_the_bag(module_at, size):
    adventure = module_at(EXAMPLES / "adventure/__main__.py")
    with sl.Stage(adventure.game, adventure.Title("Adventure")) as stage:
        phone = Phone(stage, size)
        assert (phone.labels, phone.covered_texts()) == (["OK"], [])
        stage.scenes[-1].new_game()
        phone.frames(40)
        play = stage.scenes[-1]
        assert phone.labels == ["II", "Strike", "Bag", "Interact"]
        play.world.resource(sl.Score).points = 5
        play.world.query(sl.Player, sl.Position)[0][1][1].teleport(168, 104)
        phone.frames()
        assert {"Interact", "Talk"} <= set(stage.texts())
        while stage.scenes[-1] is play:
            assert phone.covered_texts() == []
            phone.press("interact")
            phone.frames(80)
        assert (phone.labels, phone.covered_texts()) == (["OK", "Back"], [])
        phone.press("ui_accept")
        phone.press("bag")
        assert (stage.scenes[-1].title, phone.covered_texts()) == ("Bag", [])
        phone.press("ui_cancel")
        assert stage.scenes[-1] is play and play.world.query(adventure.Bag)[0][1][0].items == ["potion"]


@pytest.mark.parametrize("size", [SIDEWAYS, (320, 568)])
def test_lanternfalls_screens_keep_clear(size):
    with sl.Stage(GAME, Title()) as stage:
        phone = Phone(stage, size)
        for make in (Title, LevelSelect, Play, StoryPlay, lambda: MapScreen(stage.scenes[0].world)):
            scene = make()
            stage.push(scene) if isinstance(scene, MapScreen) else stage.replace(scene)
            phone.frames(60)
            assert phone.covered_texts() == []
            phone.frames(1)
            is_whole = size == SIDEWAYS and make is not LevelSelect
            assert not is_whole or phone.canvas == (0, 0, *size)
            assert not [text for text in stage.texts() if any(name in text for name in ("D-pad", "Start", "Esc"))]
        assert stage.game is STORY and phone.boxes == {}


def test_a_card_game_gets_no_stick_and_no_jump(module_at):
    cards = module_at(EXAMPLES / "cards.py")
    with sl.Stage(cards.game, cards.Play()) as stage:
        phone = Phone(stage, SIDEWAYS)
        assert set(phone.boxes) == {"pause", "tools"} and stage.safe_area == (0, 0, 320, 180)


def test_a_game_whose_own_code_reads_the_stock_actions_keeps_their_controls(tmp_path, module_at):
    code = "class Flap(sl.System):\n    def process(self, tick):\n        tick.actions.pressed('jump')\n"
    (tmp_path / "flapping.py").write_text(f"import stepladder as sl\n{code}game = sl.Game('Flap', systems=[Flap()])")
    with sl.Stage(module_at(tmp_path / "flapping.py").game, sl.PlayScene()) as stage:
        assert set(Phone(stage, SIDEWAYS).boxes) == {"jump", "pause", "tools"}


def test_a_key_that_a_scene_looks_for_by_name_gets_a_button():
    class Keys(sl.PlayScene):
        def on_press(self, name):
            if name in ("i", "pad:y") or name in ("k", "l") or name in ("enter", "pad:a") or name == "escape":
                self.stage.notify(f"You pressed {name}")

    with sl.Stage(game_with(0), Keys()) as stage:
        phone = Phone(stage, SIDEWAYS)
        assert phone.labels == ["II", "Jump", "I", "K", "L"]
        phone.press("i")
        assert stage.notices == ("You pressed i",)


@pytest.mark.parametrize("touch", ["mouse:left", "pad:b"])
def test_a_touch_cancels_rebinding(touch):
    with sl.Stage(game_with(0), menu := ControlsMenu()) as stage:
        phone = Phone(stage, SIDEWAYS)
        assert not [text for text in stage.texts() if "D-pad" in text]
        phone.press("ui_accept")
        assert "Back cancels." in stage.scenes[-1].text
        stage.tap(touch)
        assert stage.scenes[-1] is menu and stage.bindings.changes() == {}
