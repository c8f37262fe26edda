"""The debugger's key that writes a test."""

import importlib
import runpy
import sys

import pytest

from stepladder import PlayScene, Playthrough, Stage
from stepladder.scenes.debug.debugger import Debugger

SOURCE = """
import enum
from dataclasses import dataclass
import stepladder as sl

class Way(enum.Enum):
    UP = 1

@dataclass
class Toss:
    way: Way
    speeds: tuple[float, ...] = ()

class Tossing(sl.System):
    def process(self, tick):
        for _, (_, velocity) in tick.world.query(sl.Player, sl.Velocity):
            velocity.y += sum(toss.speeds[0] for toss in tick.events(Toss))
            if tick.actions.pressed("down"):
                velocity.y += tick.actions.pointer[0]

MILL = sl.Game("Mill", levels=["@.E\\n###", "....\\n....\\n@...\\n####"], systems=[Tossing()], events=[Toss])
"""


@pytest.fixture
def mill(tmp_path, monkeypatch):
    (tmp_path / "old_mill.py").write_text(SOURCE)
    (tmp_path / "tests").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    yield importlib.import_module("old_mill")
    del sys.modules["old_mill"]


@pytest.fixture
def stage(mill):
    with Stage(mill.MILL, seed=7) as stage:
        stage.add_service(Debugger())
        stage.push(PlayScene())
        yield stage


def hold(stage, name, frames):
    stage.press(name)
    for frame in range(frames):
        stage.move_mouse(200 + frame, 50)
        stage.update(1 / 60)
    stage.release(name)


def written(stage, folder):
    """Press the key, run the new test, and return its text."""
    before = set(folder.glob("tests/*.py"))
    stage.tap("f6")
    (path,) = set(folder.glob("tests/*.py")) - before
    runpy.run_path(str(path))[path.stem]()
    assert "To mend" not in path.read_text()
    return path.read_text()


def test_the_key_writes_a_passing_test_across_levels_with_its_events_and_no_needless_mouse(mill, stage, tmp_path):
    hold(stage, "right", 90)
    stage.scenes[-1].send(mill.Toss(mill.Way.UP, (200.0,)))
    hold(stage, "left", 5)
    text = written(stage, tmp_path)
    assert "from old_mill import MILL, Toss, Way" in text
    assert "Sandbox(MILL.levels[0], game=MILL, seed=7)" in text
    assert '    box.send(Toss(way=Way.UP, speeds=(200.0,)))\n    box.hold("left", ticks=5)\n' in text
    assert "pointer" not in text


def test_it_keeps_a_mouse_that_matters_and_stops_at_the_tick_on_show(stage, tmp_path):
    hold(stage, "down", 6)
    assert "pointer=" in written(stage, tmp_path)
    stage.tap("f3", "f3")
    assert "how tick 4 was" in written(stage, tmp_path)


def test_a_loaded_game_starts_from_a_replay_beside_the_test(mill, stage, tmp_path):
    hold(stage, "right", 5)
    stage.scenes[-1].playthrough.save("slot.json")
    stage.scenes[-1].playthrough = Playthrough.load(mill.MILL, "slot.json")
    hold(stage, "space", 4)
    assert 'box.hold("jump", ticks=4)' in written(stage, tmp_path)


def test_it_says_when_the_input_is_not_all_that_made_the_run(stage, capsys):
    hold(stage, "right", 2)
    stage.scenes[-1].world.despawn(2)
    stage.tap("f6")
    assert "a scene changes the world" in capsys.readouterr().out
