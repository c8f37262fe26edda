"""Every example and template restores, rolls back, saves and replays to the same future."""

import runpy
import sys
from importlib import import_module
from pathlib import Path

import pytest

import stepladder
from stepladder import Game
from stepladder.cli.main import main
from stepladder.testing import assert_conforms

EXAMPLES = Path(__file__).parents[2] / "examples"
PROGRAMS = [*sorted(EXAMPLES.glob("*.py")), EXAMPLES / "adventure/__main__.py", EXAMPLES / "weather/moor.py"]
PROGRAMS.remove(EXAMPLES / "arcade_view.py")  # it opens Arcade's own window


def games_in(names):
    games = [value for value in names.values() if isinstance(value, Game)]
    assert games
    return games


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.relative_to(EXAMPLES).as_posix())
def test_an_example_conforms(program, monkeypatch):
    monkeypatch.syspath_prepend(program.parent)
    games = []
    monkeypatch.setattr(stepladder, "run", lambda game, **_: games.append(game))
    runpy.run_path(str(program), run_name="__main__")
    assert_conforms(games[0], ticks=150)


@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_a_template_conforms(template, tmp_path, monkeypatch):
    name = f"conforming_{template}"
    monkeypatch.setattr(sys, "argv", ["stepladder", "new", str(tmp_path / name), "--template", template])
    main()
    monkeypatch.syspath_prepend(tmp_path / name)
    for game in games_in(vars(import_module(f"{name}.game"))):
        assert_conforms(game, ticks=200)


@pytest.mark.parametrize("module", ["lanternfall.game", "lanternfall.story.game"])
def test_the_demo_conforms(module):
    assert_conforms(games_in(vars(import_module(module)))[-1], ticks=100)
