import os
import re
import shlex
import subprocess
import sys

import pytest

USERS_TESTS = '''
from dataclasses import dataclass
from hypothesis import given, settings
from hypothesis.strategies import integers
from stepladder import Collected, Game, IntegrationSystem, Position, Velocity
from stepladder.testing import Sandbox
from stepladder.testing.strategies import plays

def test_one(world):
    assert world.spawn(Position()) == 1

def test_two(world):
    assert world.entities() == []

def test_running():
    box = Sandbox("""
        .......
        @.....E
        #######
    """)
    box.hold("right", ticks=30)
    assert box.bounds(box.player).left > 500

def test_in_a_with_block():
    with Sandbox("o..@\\n####") as box:
        box.hold("left", ticks=10)
        assert False

def test_spawning():
    @dataclass
    class Ghost:
        mood: str

    box = Sandbox("@.o.\\n####")
    box.hold("right", until=Collected)
    box.world.spawn(Ghost("sad"), Position(56, 24))
    box.step(3)
    assert False

def test_a_level_that_will_not_load():
    Sandbox("@?\\n##", game=Game("Typo"))

def test_alone(world):
    world.add_systems(IntegrationSystem())
    world.spawn(Position(), Velocity(60, 0))
    world.step(7, actions=["zap"])
    assert False

@settings(derandomize=True, max_examples=20, database=None, phases=["generate", "shrink"])
@given(play=plays(Game("Coin"), actions=['jump', 'right'], max_holds=2))
def test_random_play(play):
    box = Sandbox("@.o.\\n####")
    box.play(play)
    assert not box.events(Collected)

@settings(max_examples=5, database=None)
@given(x=integers(0, 9))
def test_each_example_has_its_own_world(world, x):
    assert world.spawn(Position(x, 0)) == 1
'''

# In place of the window: says what the debugger opens on, and on the tick before.
CONFTEST = """
import pytest

@pytest.fixture(autouse=True)
def no_window(request, monkeypatch):
    def look(stage, *_):
        for _ in range(2):
            run = stage.scenes[-1].playthrough
            print("SEEN", run.ticks, run.clock.paused, run.world.state()["entities"])
            stage.texts()
            stage.tap("f3")

    if request.config.getoption("open_trace"):
        monkeypatch.setattr("stepladder.cli.play.find_display", lambda: True)
        monkeypatch.setattr("stepladder.cli.play._run_in_window", look)
"""


def python(*words, folder):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run([sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def failed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my game")
    (folder / "test_game.py").write_text(USERS_TESTS)
    (folder / "conftest.py").write_text(CONFTEST)
    plugins = ("-p", "stepladder.pytest_plugin", "-p", "_hypothesis_pytestplugin")
    return folder, python("-m", "pytest", *plugins, folder=folder)


def test_each_test_gets_a_fresh_world_and_a_failure_draws_the_heros_path(failed):
    _, output = failed
    assert "6 failed, 3 passed" in output
    assert "Sandbox after tick 30" in output
    assert "\n****@.E\n#######" in output
    assert "\no.@*\n####" in output


def test_a_failure_has_a_legend_and_the_latest_events(failed):
    _, output = failed
    assert "G  Ghost: entity 3 at (56, 24)" in output
    assert re.search(r"tick \d+: Collected\(player=1", output)


def test_random_play_shrinks_to_one_hold(failed):
    assert re.search(r"play=Play\(Hold\('right', ticks=\d+\)\)", failed[1])


@pytest.mark.parametrize(("test", "seen"), [("test_spawning", "'Ghost': {'mood': 'sad'}"), ("test_alone", "'x': 7")])
def test_the_printed_command_opens_the_trace_paused_at_the_failing_tick(failed, test, seen):
    folder, output = failed
    tick, command = re.search(rf"at tick (\d+):\n(.*::{test} .*)", output).groups()
    words = shlex.split(command, posix=os.name != "nt")[1:]
    opened, before = re.findall("SEEN (.*)", again := python(*words, folder=folder))
    assert "1 failed" in again
    assert opened.startswith(f"{tick} True") and seen in opened
    assert before.startswith(f"{int(tick) - 1} True")


def test_loading_the_plugin_loads_none_of_the_engine(tmp_path):
    script = "import sys, stepladder.pytest_plugin; print('esper' in sys.modules)"
    assert python("-c", script, folder=tmp_path).strip() == "False"
