"""The page's keyboard and pads, without a browser."""

import pytest

from stepladder import Game, Scene, Stage
from stepladder.scenes.input.input_names import is_input
from stepladder.shell.web import keyboard
from stepladder.shell.web.gamepads import Gamepads
from stepladder.shell.web.keyboard import Keyboard


@pytest.fixture
def stage():
    with Stage(Game("Keys"), Scene()) as stage:
        yield stage


def held(stage):
    return {action: value for action, value in stage.keys.latch.sample().items() if value}


def test_every_key_has_one_of_the_engines_names():
    assert all(map(is_input, [*keyboard._CHARACTER_KEYS.values(), *keyboard._OTHER_KEYS.values()]))


@pytest.mark.parametrize(
    ("character", "name"), [("w", "w"), ("W", "w"), ("z", "z"), ("ц", "w"), (",", "comma"), ("", "w")]
)
def test_the_key_in_the_place_of_w_goes_up_on_any_layout(stage, character, name):
    keys = Keyboard(stage)
    keys.press("KeyW", character)
    assert stage.is_down(name) and held(stage) == {"up": 1}
    keys.release("KeyW")
    assert not stage.is_down(name)


def test_the_number_row_is_digits_on_azerty_and_an_unknown_key_can_be_bound(stage):
    keys = Keyboard(stage)
    keys.press("Digit2", "é")
    keys.press("LaunchMail", "LaunchMail")
    assert sorted(name[:4] for name, _ in stage.keys._down) == ["2", "key:"]


def test_a_pad_has_the_desktops_dead_zone_and_is_released_when_unplugged(stage):
    pads = Gamepads(stage)
    pads.update(3, [1, *[0] * 13, 1], [0.1, 0.1, 0, 0])
    assert held(stage) == {"jump": 1, "left": 1}
    pads.disconnect(3)
    assert not held(stage)
