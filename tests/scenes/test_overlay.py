"""What a plugin shows over every PlayScene."""

import pytest

import stepladder as sl


class Console(sl.Overlay):
    def __init__(self, text="console"):
        self.text, self.mouse = text, None

    def draw(self, play, canvas):
        canvas.text(self.text, 0, len(canvas.texts))
        canvas.rect(0, 0, 1, 1, "red")

    def on_press(self, play, name):
        return name == "right"

    def on_mouse_move(self, play, x, y):
        self.mouse = (x, y)


class Consoles(sl.Plugin):
    def build(self, app):
        app.add_overlay("console", Console)


class Replacing(sl.PlayScene):
    def draw(self, canvas):
        canvas.text("own", 0, 0)

    def on_mouse_move(self, x, y):
        pass


@pytest.mark.parametrize("scene_class", [sl.PlayScene, Replacing])
def test_an_overlay_is_drawn_once_and_last_and_follows_the_mouse(open_stage, scene_class):
    stage = open_stage(scene_class(), plugins=[Consoles()])
    canvas = stage.record_frame()
    stage.move_mouse(3, 4)
    assert (list(canvas.texts)[-1], len(canvas.rects)) == ("console", 1)
    assert stage.top.console.mouse == (3, 4)


def test_a_press_that_an_overlay_takes_reaches_neither_the_scene_nor_the_game(open_stage):
    seen = []
    listening = type("Listening", (sl.PlayScene,), {"on_press": lambda self, name: seen.append(name)})
    stage = open_stage(listening(), plugins=[Consoles()])
    stage.press("right")
    stage.press("left")
    stage.frames(1)
    actions = stage.top.world.tick.actions
    assert (seen, actions.held("right"), actions.held("left")) == (["left"], False, True)


@pytest.mark.parametrize(("own", "shown"), [(Console("mine"), ["mine"]), (None, [])])
def test_an_attribute_of_the_scene_replaces_the_plugins_overlay(open_stage, own, shown):
    stage = open_stage(type("Own", (sl.PlayScene,), {"console": own})(), plugins=[Consoles()], hud=False)
    assert list(stage.record_frame().texts) == shown


def test_an_attribute_that_only_shares_an_overlays_name_is_an_error(open_stage):
    stage = open_stage(type("Own", (sl.PlayScene,), {"console": "on"})(), plugins=[Consoles()])
    with pytest.raises(sl.StepladderError, match=r"Own\.console is 'on', but a plugin has an overlay"):
        stage.record_frame()


def test_each_scene_has_a_dialogue_box_of_its_own_even_before_it_is_on_a_stage(open_stage):
    scene = sl.PlayScene()
    scene.dialogue_box.speed = 7
    assert open_stage(scene).top.dialogue_box.speed == 7 != sl.PlayScene().dialogue_box.speed


def test_an_attribute_error_in_a_property_names_the_attribute_that_is_missing():
    class Mistaken(sl.PlayScene):
        lives = property(lambda self: self.livs)

    with pytest.raises(AttributeError, match="livs"):
        _ = Mistaken().lives
