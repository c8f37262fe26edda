import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from opengl import skip_if_there_is_no_opengl

import public_api
import stepladder
from stepladder.core.is_compiled import COMPILED
from stepladder.shell.render.context import load_arcade

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def opengl():
    try:
        load_arcade(offscreen=True)  # for Renderer
    except stepladder.StepladderError:
        skip_if_there_is_no_opengl()
        raise


def test_the_public_names_and_signatures_are_as_pinned(opengl):
    """A line may be added, or gain an optional argument: `python tools/public_api.py` prints them. None may go."""
    assert public_api.pinned() == (HERE / "public_api.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.skipif(COMPILED, reason="compiled methods keep no docstrings")
def test_everything_public_has_a_docstring(opengl):
    things = {name: thing for name, thing in public_api.public_names() if name not in public_api.ALIASES}
    for name, thing in list(things.items()):
        if isinstance(thing, type):
            things |= {f"{name}.{key}": member for key, member in public_api.members(thing)}
    made_up = re.compile(r"\w+\(.*\)")  # what dataclasses gives a class that has none
    assert [name for name, thing in things.items() if not thing.__doc__ or made_up.fullmatch(thing.__doc__)] == []


def test_type_checkers_see_the_same_names_as_programs():
    tree = ast.parse(Path(stepladder.__file__).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    typed = {alias.asname: node.module for node in imports for alias in node.names if alias.asname}
    assert typed.pop("__version__")
    assert typed == stepladder._HOMES


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(AttributeError, match='did you mean "Velocity"'):
        _ = stepladder.Velocty


def test_a_star_import_needs_no_opengl():
    code = "import sys; from stepladder import *; World(); sys.exit('arcade' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["basedpyright", "--level", "error", "--pythonpath", sys.executable]]
)
def test_a_users_query_loop_is_fully_typed(tmp_path, checker):
    program = """
from typing import assert_type
from stepladder import Position, System, Tick, Velocity

class Drift(System):
    def process(self, tick: Tick) -> None:
        for entity, (position, velocity) in tick.world.query(Position, Velocity):
            assert_type((entity, position, velocity.x), tuple[int, Position, float])
            assert_type(tick.world.find(entity, Velocity), Velocity | None)
"""
    (tmp_path / "right.py").write_text(program)
    (tmp_path / "wrong.py").write_text(program.replace("velocity.x", "velocity.z"))
    done = subprocess.run([sys.executable, "-m", *checker, "."], cwd=tmp_path, capture_output=True, text=True)
    errors = [line for line in done.stdout.splitlines() if "error:" in line]
    assert errors and all("wrong.py" in line for line in errors), done.stdout + done.stderr
