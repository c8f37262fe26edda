"""What a scene's overrides can change, and what goes on though they forget `super()`."""

from contextlib import ExitStack
from itertools import repeat

import pytest

import stepladder as sl
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.play import driven_scene, new_play_scene
from stepladder.testing import SimulatedNetwork

LEVELS = ["@...................\n####################", ".@\n##"]
FRAME = 1 / 60
METHODS = ("__init__", "on_enter", "on_exit", "on_press", "on_mouse_move", "update", "step", "draw")
EVERYTHING = "everything"


def forgetful(base, method):
    """A subclass whose override of `method` does nothing at all."""
    names = METHODS if method == EVERYTHING else [method]
    return type("Forgetful", (base,), {name: lambda self, *given, **options: None for name in names})


def frames(stage, count):
    for _ in range(count):
        stage.update(FRAME)


@pytest.fixture(params=["local", "replay", "online"])
def start(request):
    """Starts a class of play scene with one of the drivers, holding right. Returns it, and a way to run frames."""
    game = sl.Game("Overrides", levels=LEVELS)

    def start_(scene_class):
        if request.param == "online":
            network = SimulatedNetwork(round_trip=0.02)
            match = stack.enter_context(network.start(game, inputs=[repeat(["right"]), []], play_scene=scene_class))
            return match.scenes[1], lambda count: match.run(count * FRAME)
        if request.param == "local":
            scene = new_play_scene(scene_class)
        else:
            with sl.Playthrough(game) as recorded:
                for _ in range(120):
                    recorded.step(["right"])
                replay = sl.Replay.of(recorded)
            run = replay.start(game)
            scene = driven_scene(scene_class, run, ReplayDriver(replay, run))
        stage = stack.enter_context(sl.Stage(game, scene))
        stage.press("right")
        return scene, lambda count: frames(stage, count)

    with ExitStack() as stack:
        yield start_


def state_after(start, scene_class, count=60):
    scene, run_frames = start(scene_class)
    run_frames(count)
    return scene.playthrough.ticks, scene.playthrough.checksum()


@pytest.mark.parametrize("method", [*METHODS, EVERYTHING])
def test_a_play_scene_that_forgets_super_runs_the_same_ticks_pauses_and_closes(start, method, monkeypatch):
    expected = state_after(start, sl.PlayScene)
    scene, run_frames = start(forgetful(sl.PlayScene, method))
    run_frames(60)
    assert (scene.playthrough.ticks, scene.playthrough.checksum()) == expected and expected[0] > 50
    scene.stage.tap("escape")
    assert [type(each) for each in scene.stage.scenes[1:]] == [sl.PauseMenu]
    closed = []
    monkeypatch.setattr(scene.playthrough, "close", lambda: closed.append(True))
    scene.stage.close()
    assert closed == [True]


def test_a_play_scene_that_calls_super_everywhere_runs_each_thing_once(start):
    class Careful(sl.PlayScene):
        starts = 0

        def on_level_start(self):
            self.starts += 1

        def on_enter(self):
            super().on_enter()

        def update(self, seconds):
            super().update(seconds)

        def step(self, actions, dt):
            super().step(actions, dt)

        def on_press(self, name):
            super().on_press(name)  # and it forgets to return that

    expected = state_after(start, sl.PlayScene)
    scene, run_frames = start(Careful)
    run_frames(60)
    scene.stage.tap("escape")
    assert (scene.playthrough.ticks, scene.playthrough.checksum()) == expected
    assert (scene.starts, len(scene.stage.scenes)) == (1, 2)


def test_the_ticks_run_at_the_super_call_and_for_the_time_that_it_is_given(start):
    class SlowMotion(sl.PlayScene):
        seen = 0

        def update(self, seconds):
            before = self.playthrough.ticks
            super().update(seconds / 2)
            self.seen += self.playthrough.ticks - before

    scene, run_frames = start(SlowMotion)
    run_frames(60)
    assert scene.seen == scene.playthrough.ticks == pytest.approx(30, abs=2)


def test_a_scene_that_has_called_super_holds_the_game_by_leaving_the_call_out(start):
    class Holding(sl.PlayScene):
        def update(self, seconds):
            if self.playthrough.ticks < 10:
                super().update(seconds)

    assert state_after(start, Holding)[0] == 10


def test_a_scene_that_forgets_super_on_leaving_still_leaves_its_match():
    game, scene_class = sl.Game("Overrides", levels=LEVELS), forgetful(sl.PlayScene, EVERYTHING)
    with SimulatedNetwork().start(game, play_scene=scene_class) as match:
        match.run(0.5)
        match.stages[2].replace(sl.Menu("Title"))
        match.run(0.5)
        assert match.sessions[1].connected == (1,)
        assert type(match.scenes[1]) is scene_class


def test_a_step_that_has_called_super_skips_a_tick_by_leaving_the_call_out(open_stage):
    class Skipping(sl.PlayScene):
        def step(self, actions, dt):
            if "jump" not in actions:
                super().step(actions, dt)

    stage = open_stage(Skipping())
    stage.frames(5)
    stage.press("space")
    stage.frames(5)
    assert stage.top.playthrough.ticks == 5


def test_a_step_that_returns_true_skips_even_the_first_tick_unless_others_wait_for_it(open_stage):
    class Waiting(sl.PlayScene):
        def step(self, actions, dt):
            return not actions

    stage = open_stage(Waiting())
    stage.frames(5)
    stage.press("right")
    stage.frames(3)
    assert stage.top.playthrough.ticks == 3
    with SimulatedNetwork().start(stage.game, play_scene=Waiting) as match:
        match.run(1)
        assert match.sessions[1].confirmed > 40


@pytest.mark.parametrize("calls_super", [True, False])
def test_a_step_can_rewind_in_place_of_a_tick(open_stage, calls_super):
    class Rewinding(sl.PlayScene):
        def on_level_start(self):
            self.history = sl.History(self.playthrough)

        def step(self, actions, dt):
            if "left" in actions:
                self.history.rewind()
            else:
                self.history.record()
                if calls_super:
                    super().step(actions, dt)

    stage, ticks = open_stage(Rewinding()), []
    for key in ("right", "left", "right"):
        stage.press(key)
        stage.frames(4 if key == "left" else 10)
        stage.release(key)
        ticks.append(stage.top.playthrough.ticks)
    assert ticks == [10, 5, 15]


@pytest.mark.parametrize("method", ["update", "step"])
def test_a_scene_that_steps_the_playthrough_itself_gets_no_second_tick(open_stage, method):
    stage = open_stage(type("Own", (sl.PlayScene,), {method: lambda self, *given: self.playthrough.step(())})())
    stage.frames(10)
    assert stage.top.playthrough.ticks == 10


def test_code_before_super_in_on_enter_chooses_the_seed_and_code_after_it_sees_the_level(open_stage):
    class Seeded(sl.PlayScene):
        def on_level_start(self):
            self.started = True

        def on_enter(self):
            self.stage.seed = 7
            super().on_enter()
            self.seen = (self.started, self.playthrough.seed)

    assert open_stage(Seeded()).top.seen == (True, 7)


def test_a_scene_that_forgets_super_on_entering_has_its_music(open_stage):
    assert open_stage(forgetful(sl.PlayScene, "on_enter")(), music="cave").audio.music == "cave"


def test_a_scene_that_forgets_super_in_init_plays_the_level_that_was_asked_for():
    with sl.Stage(sl.Game("Overrides", levels=LEVELS), play_scene=forgetful(sl.PlayScene, "__init__")) as stage:
        stage.play(LEVELS[1])
        frames(stage, 30)
        assert stage.scenes[-1].playthrough.level == LEVELS[1]


def test_a_scene_that_opens_the_pause_menu_itself_gets_one(open_stage):
    class Own(sl.PlayScene):
        def on_press(self, name):
            self.stage.push(self.pause_menu())

    stage = open_stage(Own())
    stage.tap("escape")
    assert len(stage.scenes) == 2


def test_a_run_is_recorded_though_every_override_forgets_super(tmp_path):
    game, path = sl.Game("Overrides", levels=LEVELS), tmp_path / "run.replay"
    args = ["--headless", "--ticks", "70", "--bot", "1", "--record", str(path)]
    sl.run(game, play_scene=forgetful(sl.PlayScene, EVERYTHING), args=args)
    replay = sl.Replay.load(path)
    replay.verify(game)
    assert replay.ticks == 70


def test_a_run_with_no_window_ends_though_the_scene_holds_the_game_for_ever(capsys):
    class Holding(sl.PlayScene):
        def update(self, seconds):
            if not self.playthrough.ticks:
                super().update(seconds)

    sl.run(sl.Game("Overrides"), play_scene=Holding, args=["--headless", "--ticks", "30"])
    assert "Ran 1 ticks" in capsys.readouterr().out


@pytest.mark.parametrize("method", [*METHODS, EVERYTHING])
def test_a_menu_that_forgets_super_can_be_used_and_left(open_stage, method):
    chosen = []

    class Shop(forgetful(sl.Menu, method)):
        def items(self):
            return [sl.Button(name, lambda name=name: chosen.append(name)) for name in "abc"]

    stage = open_stage()
    stage.push(Shop())
    stage.press("down")
    stage.frames(60)  # the key repeats
    stage.release("down")
    stage.tap("enter", "escape")
    assert (chosen, len(stage.scenes)) == (["c"], 1)


@pytest.mark.parametrize("base", [sl.PauseMenu, sl.OptionsMenu, sl.ContinueMenu, sl.net.Lobby])
def test_a_stock_menu_that_forgets_super_has_its_rows(open_stage, base):
    stage, labels = open_stage(), []
    for kind in (base, forgetful(base, EVERYTHING)):
        stage.push(kind(stage.top) if base is sl.PauseMenu else kind())
        labels.append([stage.top.title, *(item.label for item in stage.top.items())])
        stage.tap("escape")
    assert labels[0] == labels[1] and len(stage.scenes) == 1


def test_a_menu_that_consumes_every_press_is_deaf(open_stage):
    stage = open_stage()
    stage.push(type("Deaf", (sl.Menu,), {"on_press": lambda self, name: True})())
    stage.tap("escape")
    assert len(stage.scenes) == 2
