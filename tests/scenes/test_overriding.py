"""A scene whose override forgets `super()`."""

import pytest
from complaints import PLAY, said

import stepladder as sl


@pytest.mark.parametrize(
    ("base", "method"),
    [
        *((sl.PlayScene, name) for name in ("update", "step", "draw", "on_press", "on_enter", "on_exit")),
        *((sl.Menu, name) for name in ("draw", "on_press")),
    ],
)
def test_an_override_without_super_is_warned_of_unless_it_is_meant(base, method, capsys):
    for on_purpose, count in (((), 1), ((method,), 0)):
        source = (
            f"class Mine(base):\n overrides_on_purpose = {on_purpose}\n def {method}(self, *given): print(self.stage)"
        )
        exec(source, names := {"base": base, "__name__": "mine"})
        sl.Stage(sl.Game("g"), names["Mine"]()).close()
        assert capsys.readouterr().err.count(f"super().{method}(") == count


def test_overrides_that_do_the_work_themselves_get_no_warning(capsys):
    class Mine(sl.PlayScene):
        def update(self, seconds):
            self.advance(seconds)

        def advance(self, seconds):
            super().update(seconds)

        def step(self, actions, dt):
            self.playthrough.step(actions)

        def draw(self, screen):
            screen.world(self.world)

        def on_press(self, name):
            return sl.PlayScene.on_press(self, name)

    assert said(capsys, sl.Game("g"), PLAY, play_scene=Mine) == ""


def test_a_menu_that_only_consumes_presses_gets_no_warning(capsys):
    class Deaf(sl.Menu):
        def on_press(self, name):
            return True

    sl.Stage(sl.Game("g"), Deaf()).close()
    assert capsys.readouterr().err == ""


def test_a_run_with_no_window_ends_though_update_never_ticks(capsys):
    class Frozen(sl.PlayScene):
        def update(self, seconds):
            pass

    assert "super().update(seconds)" in said(capsys, sl.Game("g"), PLAY, play_scene=Frozen)


@pytest.mark.parametrize("base", [sl.PlayScene, sl.Menu, sl.PauseMenu])
def test_an_init_without_super_is_an_error(base):
    class Mine(base):
        def __init__(self):
            self.lives = 3

    with sl.Stage(sl.Game("g")) as stage, pytest.raises(sl.StepladderError, match=r"super\(\).__init__"):
        stage.push(Mine())
