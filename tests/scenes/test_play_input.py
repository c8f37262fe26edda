import esper
import pytest


class InputRecorder(esper.Processor):
    def __init__(self):
        self.jumps, self.inputs = [], []

    def process(self, tick):
        self.inputs.append(dict(tick.actions.now))
        if tick.actions.pressed("jump"):
            self.jumps.append(tick.number)


@pytest.fixture
def watched(open_stage):
    def open_(**settings):
        stage, recorder = open_stage(**settings), InputRecorder()
        stage.top.world.add_systems(recorder)
        return stage, recorder

    return open_


def hero_speed(stage):
    from stepladder import Player, Velocity

    ((_, (_, velocity)),) = stage.scenes[0].world.query(Player, Velocity)
    return velocity.x


def test_a_press_and_release_between_two_ticks_is_one_jump(watched):
    stage, recorder = watched()
    stage.tap("space")
    stage.frames(40, 1 / 240)
    assert len(recorder.jumps) == 1


def test_a_press_held_through_a_frame_of_three_ticks_is_one_jump(watched):
    stage, recorder = watched()
    stage.press("space")
    stage.update(3 / 60)
    assert (len(recorder.inputs), len(recorder.jumps)) == (3, 1)


def test_the_hero_is_still_after_right_is_released_under_the_pause_menu(open_stage):
    stage = open_stage()
    stage.press("right")
    stage.frames(20)
    assert hero_speed(stage) > 0
    stage.tap("escape")
    stage.release("right")
    stage.tap("escape")
    stage.frames(30)
    assert hero_speed(stage) == 0


def test_losing_focus_pauses_and_the_hero_is_still_though_no_release_came(open_stage):
    stage = open_stage()
    stage.press("right")
    stage.frames(20)
    stage.lose_focus()
    stage.lose_focus()
    assert [type(scene).__name__ for scene in stage.scenes] == ["PlayScene", "PauseMenu"]
    stage.tap("escape")
    stage.frames(30)
    assert hero_speed(stage) == 0


def test_focus_lost_during_a_fade_pauses_the_level_that_follows(open_stage):
    stage = open_stage()
    stage.replace(type(stage.top)(), fade=0.2)
    stage.lose_focus()
    stage.frames(20)
    assert stage.top.title == "Paused"


def test_a_direction_held_through_a_pause_still_counts(watched):
    stage, recorder = watched()
    stage.press("right")
    stage.tap("escape", "escape")
    stage.frames(1)
    assert recorder.inputs == [{"right": 1.0}]


@pytest.mark.parametrize("button", ["space", "pad:a"])
def test_the_press_that_resumes_is_not_a_jump(watched, button):
    stage, recorder = watched()
    stage.tap("escape")
    stage.press(button)
    stage.frames(5)
    assert (len(recorder.inputs), recorder.jumps) == (5, [])
    stage.release(button)
    stage.tap(button)
    stage.frames(5)
    assert len(recorder.jumps) == 1


def test_an_action_stays_held_while_any_of_its_keys_is(watched):
    stage, recorder = watched()
    stage.press("right")
    stage.tap("d")
    stage.frames(3)
    assert recorder.inputs == [{"right": 1.0}] * 3


def test_each_local_player_has_keys_and_a_pad_of_their_own(watched):
    stage, recorder = watched(bindings={"p2.right": ["right"]})
    stage.press("right")
    stage.press("pad:a", pad=1)
    stage.press("pad:lstick_left", value=0.75, pad=0)
    stage.frames(1)
    assert recorder.inputs == [{"left": 0.75, "p2.jump": 1.0, "p2.right": 1.0}]


def test_the_mouse_reaches_the_ticks_in_world_pixels(watched):
    stage, recorder = watched(bindings={"fire": ["mouse:left"]})
    stage.record_frame()
    stage.move_mouse(10, 20)
    stage.tap("mouse:left")
    stage.frames(1)
    assert recorder.inputs == [{"fire": 1.0, "pointer_down": 1.0, "pointer_x": 1010, "pointer_y": 520}]
