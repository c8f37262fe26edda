import pytest

import stepladder as sl
from stepladder.core.errors import StepladderError
from stepladder.scenes.scene import Scene


class Logged(Scene):
    def __init__(self, name, log, transparent=False):
        self.name, self.log, self.transparent = name, log, transparent

    def on_enter(self):
        self.log.append(f"enter {self.name}")

    def on_resume(self):
        self.log.append(f"resume {self.name}")

    def on_exit(self):
        self.log.append(f"exit {self.name}")

    def on_press(self, name):
        self.log.append(f"{name} {self.name}")
        return False

    def draw(self, canvas):
        canvas.text(self.name, 0, 0)


def test_scenes_are_told_as_they_are_pushed_replaced_and_popped(open_stage):
    log = []
    stage = open_stage(Logged("a", log))
    stage.push(Logged("b", log))
    stage.replace(Logged("c", log))
    stage.tap("x")
    stage.pop()
    assert log == ["enter a", "enter b", "exit b", "enter c", "x c", "exit c", "resume a"]
    assert stage.running
    stage.pop()
    assert not stage.running


def test_replacing_everything_takes_scenes_off_from_the_top(open_stage):
    log = []
    stage = open_stage(Logged("a", log))
    stage.push(Logged("b", log))
    stage.replace(Logged("c", log), everything=True)
    assert log[2:] == ["exit b", "exit a", "enter c"]


def test_a_scene_shows_through_only_the_transparent_ones_above_it(open_stage):
    stage = open_stage(Logged("a", []))
    stage.push(Logged("b", []))
    stage.push(Logged("c", [], transparent=True))
    assert list(stage.record_frame().texts) == ["b", "c"]


def test_a_scene_that_replaces_itself_finishes_its_update_first(open_stage):
    log = []

    class Leaving(Logged):
        def update(self, seconds):
            self.stage.replace(Logged("b", log))
            log.append("still here")

    open_stage(Leaving("a", log)).frames(1)
    assert log == ["enter a", "still here", "exit a", "enter b"]


@pytest.mark.parametrize("rate", [30, 144])
def test_a_fade_changes_the_scene_at_black_and_takes_no_presses_on_the_way(open_stage, rate):
    log = []
    stage = open_stage(Logged("a", log))
    stage.replace(Logged("b", log), fade=1.0)
    stage.tap("enter")
    shades = {"a": [], "b": []}
    for _ in range(rate + 2):
        stage.update(1 / rate)
        canvas = stage.record_frame()
        shades[stage.top.name].append(canvas.rects[0][4][3] if canvas.rects else 0)
    assert log == ["enter a", "exit a", "enter b"]
    assert len(shades["a"]) == pytest.approx(rate / 2, abs=1)
    assert shades["a"] == sorted(shades["a"])
    assert (shades["b"][0], shades["b"][-1]) == (255, 0)


def test_a_class_in_place_of_a_scene_shows_the_fix(open_stage):
    with pytest.raises(StepladderError, match=r"write Scene\(\)"):
        open_stage().push(Scene)


def test_using_the_stage_too_early_shows_the_fix():
    with pytest.raises(StepladderError, match="in on_enter"):
        Scene().stage.quit()


def test_notices_are_shown_in_turn_and_go_away(open_stage):
    stage = open_stage(Scene())
    for text in ("one", "one", "two"):
        stage.notify(text)
    seen = []
    for _ in range(100):
        seen += stage.record_frame().texts
        stage.update(0.1)
    assert list(dict.fromkeys(seen)) == ["one", "two"]
    assert stage.notices == ()


def test_the_player_is_told_on_screen_of_damaged_settings(open_stage, tmp_path):
    (tmp_path / "user").mkdir()
    (tmp_path / "user" / "settings.json").write_text("{oops")
    assert any("settings.json is damaged" in text for text in open_stage().record_frame().texts)


def test_a_player_who_changes_nothing_gets_no_files(open_stage, tmp_path):
    stage = open_stage()
    stage.tap("escape", "escape")
    stage.close()
    assert not (tmp_path / "user").exists()


@pytest.mark.parametrize(("rate", "seconds", "ticks"), [(60, 1, 60), (144, 2.5, 360), (5, 2, 10), (60, 0, 0)])
def test_running_for_some_seconds_plays_that_long(rate, seconds, ticks):
    with sl.Stage(sl.Game("Wait", levels=["@.\n##"], rate=rate), play := sl.PlayScene()) as stage:
        stage.run_for(seconds)
        assert play.playthrough.ticks == ticks


def test_running_for_some_seconds_stops_when_the_game_quits(open_stage):
    frames = []

    class Quitting(Scene):
        def update(self, seconds):
            frames.append(seconds)
            self.stage.quit()

    stage = open_stage(Quitting())
    stage.run_for(5)
    assert frames == [1 / 60]
    with pytest.raises(sl.StepladderError, match="finite number of seconds"):
        stage.run_for(-1)
