import json
import os
import shlex
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from stepladder import Game, Menu, PlayScene, Replay, Stage, StepladderError, run
from stepladder.cli.recording import Recorder
from stepladder.shell.gif import write_gif
from stepladder.shell.render.context import hidden_window

LEVELS = ["......\n.@..E.\n######", "........\n........\n........\n.@.^..E.\n########"]
GAME = Game("Test", levels=LEVELS)

CRASHING = """
from pathlib import Path
from stepladder import Game, System, run

class Fuse(System):
    def process(self, tick):
        if tick.number == 70 and not Path("mended").exists():
            1 / 0

run(Game("Fuse", levels=["@.\\n##"], systems=[Fuse()]))
"""
SPAWNING = """
from dataclasses import dataclass
from stepladder import Game, System, run

@dataclass
class Tags:
    names: set

class Tagger(System):
    def process(self, tick):
        tick.world.spawn(Tags({f"tag {tick.random.randrange(99)}" for _ in range(4)}))

run(Game("Tags", levels=["@.\\n##"], systems=[Tagger()]))
"""


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(words, game=GAME, **options):
        status = 0
        try:
            run(game, args=words.split(), **options)
        except SystemExit as ending:
            status = ending.code
        return status, "".join(capsys.readouterr())

    return call


@pytest.fixture
def opengl():
    try:
        hidden_window()
    except StepladderError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"no OpenGL here: {error}")


def python(*words, folder, **variables):
    options = {"cwd": folder, "env": os.environ | variables, "capture_output": True, "text": True}
    return subprocess.run([sys.executable, *words], **options)


def test_a_solved_level_replays_headless_and_an_edited_one_exits_1_naming_the_tick(command, tmp_path):
    assert command("solve 2 -o runs/two.replay")[0] == 0
    status, output = command("--replay runs/two.replay --headless")
    assert (status, "verified" in output, "to the end of the game" in output) == (0, True, True)
    path = tmp_path / "runs" / "two.replay"
    path.write_text(path.read_text().replace('"jump", ', ""))
    status, output = command("--replay runs/two.replay --headless")
    assert (status, f"tick {Replay.load(path).ticks}: the checksum differs" in output) == (1, True)
    path.write_text(path.read_text()[:-40])
    status, output = command("--replay runs/two.replay --headless")
    assert (status, "cut off" in output) == (2, True)


def test_a_replay_that_is_stopped_early_is_not_called_verified(command):
    command("--headless --ticks 50 --record a.replay")
    status, output = command("--replay a.replay --headless --ticks 10")
    assert (status, "stopped at tick 10 of 50" in output, "verified" in output) == (0, True, False)


def test_a_change_of_content_that_alters_no_tick_is_told_but_still_verifies(command, tmp_path):
    (tmp_path / "prefabs.toml").write_text("")
    command("--headless --ticks 5 --record a.replay", Game("Test", assets=tmp_path, levels=LEVELS))
    (tmp_path / "prefabs.toml").write_text("# a remark")
    status, output = command("--replay a.replay --headless", Game("Test", assets=tmp_path, levels=LEVELS))
    assert (status, "content has changed since it was recorded: prefabs.toml" in output) == (0, True)


@pytest.mark.parametrize("words", ["--headless --record cave.txt", "solve -o cave.txt", "--headless --gif cave.txt"])
def test_a_file_that_is_no_replay_is_never_written_over(command, tmp_path, words):
    (tmp_path / "cave.txt").write_text(LEVELS[0])
    assert command(words)[0] == 2
    assert (tmp_path / "cave.txt").read_text() == LEVELS[0]


def test_a_search_that_runs_out_of_time_exits_1_and_draws_what_it_reached(command, tmp_path):
    status, output = command("solve --seconds 0.3", Game("Test", levels=["######\n.@.#.E\n######"]))
    assert (status, "not found" in output, "impossible" in output) == (1, True, False)
    assert "@#.E\n######" in output


@pytest.mark.parametrize("frame_rate", [24, 144])
def test_a_recording_through_a_pause_a_restart_a_death_and_a_fade_verifies(tmp_path, frame_rate):
    def wait(seconds):
        for _ in range(round(seconds * frame_rate)):
            stage.update(1 / frame_rate)

    with Stage(GAME) as stage:
        Recorder(stage, tmp_path / "a.replay", keep=True)
        stage.push(play := PlayScene())
        wait(0.2)
        stage.tap("escape")
        wait(0.5)
        stage.tap("escape")
        play.restart()
        stage.press("right")
        wait(2.5)
    replay = Replay.load(tmp_path / "a.replay")
    replay.verify(GAME)
    assert json.loads((tmp_path / "a.replay").read_text())["later_levels"] == [LEVELS[1]]
    assert any("restart" in actions for actions in replay.inputs())


def test_playing_again_records_a_second_file_and_keeps_the_first(tmp_path):
    with Stage(GAME) as stage:
        Recorder(stage, tmp_path / "a.replay", keep=True)
        for ticks in (3, 5):
            stage.replace(PlayScene())
            for _ in range(ticks):
                stage.update(1 / 60)
    assert [Replay.load(tmp_path / name).ticks for name in ("a.replay", "a-2.replay")] == [3, 5]


@pytest.mark.skipif(sys.platform == "win32", reason="the printed command is split by POSIX rules")
def test_a_crash_prints_the_system_the_tick_and_a_command_that_reproduces_it(tmp_path):
    (tmp_path / "my game.py").write_text(CRASHING)
    crash = python("my game.py", "--headless", "--ticks", "100", folder=tmp_path)
    assert (crash.returncode, "ZeroDivisionError" in crash.stderr) == (1, True)
    assert "in Fuse, on tick 70" in crash.stderr
    words = shlex.split(crash.stderr.splitlines()[-1])[1:]
    again = python(*words, folder=tmp_path)
    assert (again.returncode, again.stderr.splitlines()[-1]) == (1, "in Fuse, on tick 70")
    (tmp_path / "mended").touch()
    mended = python(*words, folder=tmp_path)
    assert (mended.returncode, "(ZeroDivisionError in Fuse) no longer happens" in mended.stdout) == (0, True)


def test_a_replay_verifies_in_another_process_with_another_hash_seed(tmp_path):
    (tmp_path / "game.py").write_text(SPAWNING)
    python("game.py", "--headless", "--ticks", "70", "--record", "a.replay", folder=tmp_path, PYTHONHASHSEED="1")
    played = python("game.py", "--headless", "--replay", "a.replay", folder=tmp_path, PYTHONHASHSEED="2")
    assert (played.returncode, "verified 70 ticks" in played.stdout) == (0, True)


def test_a_gif_has_each_frames_own_colours_and_merges_frames_that_are_the_same(tmp_path):
    first = Image.new("RGB", (8, 6), (10, 200, 30))
    second = first.copy()
    second.paste((250, 1, 77), (2, 1, 5, 3))
    write_gif([first, first.copy(), second, first], tmp_path / "a.gif", 2)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, gif.info["loop"]) == (3, 0)
        for number, (wanted, duration) in enumerate([(first, 80), (second, 40), (first, 40)]):
            gif.seek(number)
            doubled = wanted.resize((16, 12), Image.Resampling.NEAREST)
            assert ImageChops.difference(gif.convert("RGB"), doubled).getbbox() is None
            assert gif.info["duration"] == duration


def test_a_run_across_levels_replays_through_the_games_own_scene_without_its_menus(command, opengl):
    class Results(PlayScene):
        def on_level_complete(self):
            self.stage.push(Menu("Well done", []))

    Replay.record(GAME, [["right"]] * 40).save("a.replay")
    status, output = command("--replay a.replay --gif a.gif --size 640x360", play_scene=Results)
    assert (status, "verified 40 ticks" in output, "100%" in output) == (0, True, True)
    with Image.open("a.gif") as gif:
        assert (gif.size, gif.n_frames > 15) == ((640, 360), True)


def test_a_screenshot_under_debug_has_the_debugger_on_it(command, opengl):
    for name, option in (("plain", ""), ("debug", "--debug")):
        assert command(f"--headless --ticks 5 --size 640x360 --screenshot {name}.png {option}")[0] == 0
    with Image.open("plain.png") as plain, Image.open("debug.png") as debug:
        assert [(80, 230, 255) in {color for _, color in each.getcolors(9999)} for each in (plain, debug)] == [
            False,
            True,
        ]


def test_a_search_that_finds_nothing_writes_a_picture_and_no_replay(command, opengl, tmp_path):
    assert command("solve --seconds 0.2 -o a.replay", Game("Test", levels=["######\n.@.#.E\n######"]))[0] == 1
    assert not (tmp_path / "a.replay").exists()
    with Image.open("a-reached.png") as picture:
        (_, near, _), (_, far, _) = picture.getpixel((28, 20)), picture.getpixel((66, 20))
        assert (picture.size, near > far) == ((96, 48), True)


def test_a_gif_stops_at_the_tick_asked_for(command, opengl):
    Replay.record(GAME, [[]] * 30).save("a.replay")
    status, output = command("--replay a.replay --gif a.gif --ticks 20")
    assert status == 0
    assert "stopped at tick 20 of 30" in output
