import os
import subprocess
import sys

USERS_TESTS = '''
from stepladder import Position
from stepladder.testing import Sandbox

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
'''


def python(*words, folder):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run([sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True).stdout


def test_each_test_gets_a_fresh_world_and_a_failure_draws_the_heros_path(tmp_path):
    (tmp_path / "test_game.py").write_text(USERS_TESTS)
    output = python("-m", "pytest", "-p", "stepladder.pytest_plugin", folder=tmp_path)
    assert "2 failed, 2 passed" in output
    assert "Sandbox after tick 30" in output
    assert "\n****@.E\n#######" in output
    assert "\no.@*\n####" in output


def test_loading_the_plugin_loads_none_of_the_engine(tmp_path):
    script = "import sys, stepladder.pytest_plugin; print('esper' in sys.modules)"
    assert python("-c", script, folder=tmp_path).strip() == "False"
