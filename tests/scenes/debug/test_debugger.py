import os
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from live_game import WINDOW, RecordingCanvas, StageDriver
from PIL import Image

from stepladder import Game, Pickup, Platformer, Player, PlayScene, Position, Replay, Stage, Terrain
from stepladder.analysis.checks.game import level_errors
from stepladder.scenes.debug.debugger import Debugger

CAVE = "....................\n.@.......o..........\n####################\n"


class Session(StageDriver):
    def __init__(self, stage, folder):
        super().__init__(stage, folder)
        self.debugger, self.play = Debugger(level_errors), PlayScene()
        stage.add_service(self.debugger)
        stage.push(self.play)

    def record_frame(self):
        self.stage.draw(RecordingCanvas(320, 180))
        overlay = RecordingCanvas(*WINDOW)
        self.debugger.draw_overlay(overlay, (0, 0, *WINDOW))
        return overlay

    def click(self, x, y):
        self.record_frame()
        self.stage.move_mouse(x, y)
        self.stage.tap("mouse:left")

    def save(self, name, content):
        """Write a file as editors do, and let most of a second pass."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.with_name("scratch").write_bytes(content if isinstance(content, bytes) else content.encode())
        os.replace(path.with_name("scratch"), path)  # noqa: PTH105
        self.frames(40)

    def hero(self, kind=Position):
        return self.play.world.query(Player, kind)[0][1][1]

    @property
    def tick(self):
        return self.play.playthrough.ticks


@pytest.fixture
def start(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "cave.txt").write_text(CAVE)
    with ExitStack() as stack:
        yield lambda **options: Session(stack.enter_context(Stage(Game("T", assets=tmp_path, **options))), tmp_path)


def test_pause_stops_the_ticks_and_each_step_runs_one_with_the_keys_that_are_held(start):
    game = start()
    game.frames(10)
    game.stage.tap("f2")
    game.frames(10)
    assert game.tick == 10
    x = game.hero().x
    game.stage.press("right")
    game.stage.tap("f4", "f4")
    game.frames(5)
    assert (game.tick, game.hero().x > x) == (12, True)
    game.stage.tap("f2")
    game.frames(5)
    assert game.tick > 16


def test_slow_motion_runs_fewer_ticks(start):
    game = start()
    game.stage.tap("f5", "f5")
    game.frames(40)
    assert game.tick == 10


def test_scrubbing_back_and_playing_on_leaves_a_run_that_verifies(start):
    game = start()
    game.frames(90, "right")
    assert not game.play.world.query(Pickup)
    game.click(2.5 + 315 * 20 / 1800, 5)
    assert (game.tick, len(game.play.world.query(Pickup))) == (20, 1)
    assert any("1.17 s back" in text for text in game.record_frame().texts)
    game.stage.tap("f4", "f3", "f3")
    assert game.tick == 19
    game.stage.tap("f2")
    game.frames(30, "left")
    replay = Replay.of(game.play.playthrough)
    replay.verify(game.stage.game)
    assert ["left" in actions for actions in replay.inputs()] == [False] * 19 + [True] * (replay.ticks - 19)


def test_the_timeline_holds_thirty_seconds_and_a_held_key_runs_back_through_them(start):
    game = start(rate=10)
    for _ in range(350):
        game.stage.update(0.1)
    game.frames(400, "f3")
    assert game.tick == 50


def test_it_draws_colliders_contacts_velocity_the_trail_and_times_until_it_is_hidden(start):
    game = start()
    game.frames(20, "right")
    game.stage.tap("f2")
    overlay, at = game.record_frame(), game.hero()
    feet = pytest.approx(((at.x - 6) * 4, 64, (at.x + 6) * 4, 64))
    assert {color for color, *ends in overlay.lines if tuple(ends) == feet} == {(90, 255, 130), (255, 110, 255)}
    assert {(255, 255, 255), (255, 160, 60), (80, 230, 255), (255, 220, 80)} <= {line[0] for line in overlay.lines}
    assert game.debugger.times.milliseconds["CollisionSystem"] > 0
    game.stage.tap("f1")
    assert (game.record_frame().lines, game.record_frame().texts) == ([], [])


def test_a_click_shows_an_entitys_components_even_after_it_has_gone(start):
    game = start()
    game.frames(1)
    game.click(152, 24)
    assert "Pickup" in game.record_frame().texts
    assert any("value=1" in text for text in game.record_frame().texts)
    game.frames(90, "right")
    assert any(text.endswith("is gone") for text in game.record_frame().texts)


def test_a_state_that_cannot_be_captured_is_named_on_screen_and_play_goes_on(start):
    @dataclass
    class Hook:
        call: object

    game = start(setup=lambda world: world.spawn(Hook(len)))
    game.frames(5)
    assert game.tick == 5
    assert any("Hook.call" in text for text in game.record_frame().texts)


def test_a_saved_level_shows_within_a_second_with_the_hero_left_where_it_was(start):
    game = start()
    game.frames(20, "right")
    game.frames(20)
    x = game.hero().x
    game.save("levels/cave.txt", CAVE.replace("o.....", "o...#."))
    assert game.play.world.resource(Terrain).get(13, 1).name == "solid"
    assert game.hero().x == x
    assert "Reloaded cave.txt" in game.record_frame().texts


@pytest.mark.parametrize("name", ["prefabs.toml", "prefabs/hero.toml"])
def test_a_new_prefab_file_retunes_the_hero(start, name):
    game = start()
    game.frames(1)
    game.save(name, "[Player]\nPlatformer = { run_speed = 33 }\n")
    assert game.hero(Platformer).run_speed == 33


@pytest.mark.parametrize(
    ("name", "broken", "good", "message"),
    [
        ("prefabs.toml", "[Player]\nPlatformer = { run_sp", "", "not valid TOML"),
        ("prefabs.toml", "[Player]\nPlatformer = { run_sped = 3 }", "", "did you mean"),
        ("levels/cave.txt", CAVE.replace("o", "?"), CAVE, "cave.txt"),
        ("levels/cave.txt", "", CAVE, "cave.txt"),
        ("game.toml", "rate = -1", "", "rate"),
        ("particles.toml", "[dust", "", "particles.toml"),
    ],
)
def test_a_broken_file_shows_its_error_while_the_last_good_version_runs(start, name, broken, good, message):
    game = start()
    game.frames(1)
    world = game.play.world
    game.save(name, broken)
    assert any(message in text for text in game.record_frame().texts)
    assert (game.play.world, game.tick) == (world, 41)
    game.save(name, good)
    assert game.debugger.reloader.error == ""
    assert game.play.world is not world


def test_a_picture_that_is_missing_and_then_half_written_is_waited_for(start, tmp_path):
    game = start()
    game.frames(1)
    game.save("prefabs.toml", '[Pickup]\nSprite = { image = "gem" }\nwithout = ["Animation"]\n')
    assert "gem" in game.debugger.reloader.error
    Image.effect_noise((32, 32), 50).save(tmp_path / "levels" / "whole.png")
    whole = (tmp_path / "levels" / "whole.png").read_bytes()
    game.save("gem.png", whole[: len(whole) // 2])
    assert "gem.png" in game.debugger.reloader.error
    game.save("gem.png", whole)
    assert (game.debugger.reloader.error, game.stage.game.assets.frame("gem").size) == ("", (32, 32))


def test_a_paused_game_stays_paused_through_a_reload(start):
    game = start()
    game.frames(5)
    game.stage.tap("f2")
    world = game.play.world
    game.save("levels/cave.txt", CAVE + "\n")
    assert (game.play.world is world, game.tick) == (False, 5)
