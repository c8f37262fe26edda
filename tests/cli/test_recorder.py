import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from stepladder import Game, PlayScene, Position, Replay, Stage, System
from stepladder.cli.recorder import Recorder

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


def python(*words, folder, **variables):
    options = {"cwd": folder, "env": os.environ | variables, "capture_output": True, "text": True}
    return subprocess.run([sys.executable, *words], **options)


@pytest.mark.parametrize("frame_rate", [24, 144])
def test_a_recording_through_a_pause_a_restart_a_death_and_a_fade_verifies(tmp_path, frame_rate):
    def wait(seconds):
        for _ in range(round(seconds * frame_rate)):
            stage.update(1 / frame_rate)

    with Stage(GAME) as stage:
        stage.play_observers.append(Recorder(tmp_path / "a.replay", keep=True))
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
        stage.play_observers.append(Recorder(tmp_path / "a.replay", keep=True))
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
    words = shlex.split(crash.stderr.splitlines()[1])[1:]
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


def terminate():
    assert signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL
    signal.raise_signal(signal.SIGTERM)


@pytest.mark.parametrize("ending", [lambda: signal.default_int_handler(signal.SIGINT, None), sys.exit, terminate])
def test_a_recording_that_is_stopped_in_the_middle_of_a_tick_verifies(command, ending):
    class Stopper(System):
        def process(self, tick):
            tick.world.spawn(Position())
            if tick.number == 70:
                ending()

    game = Game("Stopped", levels=LEVELS[:1], systems=[Stopper()])
    command("--headless --record run.replay", game)
    replay = Replay.load("run.replay")
    assert replay.ticks == 69
    replay.verify(game)
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
