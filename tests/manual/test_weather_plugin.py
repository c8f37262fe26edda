"""The weather plugin in examples/, as a game uses it and as pip installs it."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import stepladder as sl
from stepladder.analysis.checks.game import check_game
from stepladder.cli.contents.choose import choose_contents
from stepladder.cli.contents.entry_point import find_entry_point
from stepladder.cli.contents.list_game_files import GameListing
from stepladder.cli.standalone.data_files import collect_data_files
from stepladder.cli.web.game_files import collect_game_files
from stepladder.testing import Sandbox, assert_deterministic

FOLDER = Path(__file__).parents[2] / "examples" / "weather"


@pytest.fixture
def moor(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    return runpy.run_path(str(FOLDER / "moor.py"))["game"]


def test_the_wind_pushes_the_hero_as_far_as_a_wall(moor):
    box = Sandbox("@...#\n#####", game=moor.with_settings(weather={"wind": 30, "gusts": 0}))
    box.step(60)
    assert box.path[-1][0] - box.path[0][0] == pytest.approx(30)
    box.step(120)
    assert box.bounds(box.player).right == pytest.approx(64)


def test_check_warns_of_a_wind_that_is_faster_than_the_hero(moor):
    def findings(game):
        report = check_game(game, None, lambda _: game)
        return [*report.problems, *report.warnings]

    assert findings(moor) == []
    [warning] = findings(moor.with_settings(weather={"wind": -500}))
    assert "can't make way against 500" in warning


def test_the_example_is_deterministic_and_can_be_won(moor):
    assert_deterministic(moor, ticks=120)
    assert sl.solve(moor).replay.completed


def test_builds_put_a_plugins_files_where_its_code_looks_for_them(moor, tmp_path):
    (tmp_path / "game.py").write_text("")
    entry, assets = find_entry_point(str(tmp_path / "game.py")), FOLDER / "stepladder_weather" / "assets"
    contents = choose_contents(entry, GameListing("", "", [assets], [], [], [], []))
    assert Path("_internal/stepladder_weather/assets/particles.toml") in collect_data_files(entry, contents)
    assert "/libraries/stepladder_weather/assets/particles.toml" in collect_game_files(entry, contents)


@pytest.mark.slow
def test_pip_installs_it_with_its_files(tmp_path):
    source = shutil.copytree(FOLDER, tmp_path / "source")
    pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--target", tmp_path / "game", source]
    subprocess.run(pip, check=True)
    script = shutil.copy(FOLDER / "moor.py", tmp_path / "game")
    done = subprocess.run([sys.executable, script, "check"], capture_output=True, text=True, cwd=tmp_path)
    assert done.stdout.strip() == "Read 1 level: no problems, no warnings.", done.stderr
