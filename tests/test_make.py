"""make.py's decisions. The commands that it would run are noted, not run."""

import importlib.util
import runpy
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


@pytest.fixture
def make(tmp_path):
    (tmp_path / "make.py").write_bytes((ROOT / "make.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("first")
    (tmp_path / ".venv").mkdir()
    spec = importlib.util.spec_from_file_location("make", tmp_path / "make.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands, module.status = [], 0
    module.NEWER_THAN_ARCADE = False
    module.venv_works = lambda: True
    module.run = lambda *command, folder=None, **variables: module.commands.append(command[1:]) or module.status
    module.installs = lambda: [command[-1] for command in module.commands if "pip" in command]
    return module


def test_play_installs_no_tools_and_each_install_happens_once(make):
    for name in ("play", "play", "test", "lint", "play", "bench", "build"):
        assert make.main([name]) == 0
    assert make.installs() == [".", ".[dev]"]


def test_only_the_site_installs_its_generator(make):
    for name in ("test", "docs", "lint", "docs"):
        assert make.main([name]) == 0
    assert make.installs() == [".[dev]", ".[dev,docs]"]


def test_a_changed_pyproject_is_installed_again(make):
    make.main(["test"])
    (make.ROOT / "pyproject.toml").write_text("second")
    make.main(["test"])
    assert make.installs() == [".[dev]", ".[dev]"]


def test_a_failed_install_is_tried_again_next_time(make):
    make.status = 1
    with pytest.raises(SystemExit):
        make.main(["play"])
    make.status = 0
    make.main(["play"])
    assert make.installs() == [".", "."]


def test_arguments_go_to_the_game_and_its_status_comes_back(make):
    make.main(["play"])
    make.status = 2
    assert make.main(["play", "--ticks", "5"]) == 2
    assert make.commands[-1] == ("-m", "lanternfall", "--ticks", "5")


def test_wheels_passes_its_arguments_on(make):
    make.main(["wheels", "windows", "--windows-python", "3.13"])
    assert make.commands[-1] == (make.ROOT / "tools/build_wheels.py", "windows", "--windows-python", "3.13")


def test_an_unknown_command_lists_the_real_ones(make, capsys):
    assert make.main(["paly"]) == 2
    assert "play, test, lint" in capsys.readouterr().err
    assert make.commands == []


@pytest.mark.parametrize("arguments", ["", "-q -x", "tests", "tests/a.py tests/b.py", "tests/a.py tests"])
def test_many_tests_run_on_all_cores(make, arguments):
    (make.ROOT / "tests").mkdir()
    make.main(["test", *arguments.split()])
    assert make.commands[-1] == ("-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments.split())


@pytest.mark.parametrize("arguments", ["tests/a.py", "-q tests/a.py::one tests/a.py::two", "-k ladder", "-n 3", "-n0"])
def test_a_few_tests_or_a_number_of_workers_are_left_to_pytest(make, arguments):
    make.main(["test", *arguments.split()])
    assert make.commands[-1] == ("-m", "pytest", *arguments.split())


def test_the_compiled_tests_run_on_a_wheel_that_must_compile(make):
    make.main(["test"])
    calls = []
    make.run = lambda *command, **variables: calls.append((command[1:], variables)) or 0
    assert make.main(["test", "--compiled", "-q"]) == 0
    (install, while_installing), (tests, while_testing) = calls
    assert while_installing == {"STEPLADDER_COMPILE": "1"}
    assert tests == ("-m", "pytest", "--numprocesses=auto", "--dist=worksteal", "-q")
    assert while_testing["PYTHONPATH"] == install[install.index("--target") + 1]


def test_on_a_python_newer_than_arcade_its_pins_are_left_out_but_nothing_that_it_needs(make):
    make.NEWER_THAN_ARCADE = True
    (make.ROOT / "pyproject.toml").write_bytes((ROOT / "pyproject.toml").read_bytes())
    assert make.main(["play"]) == 0
    wheels, ours, _ = make.commands
    assert ours[-4:] == ("--no-deps", "arcade>=3.3.3,<3.4", "--editable", ".")
    assert "--only-binary" in wheels
    installed = {each.name: each for each in map(Requirement, wheels[wheels.index("--no-warn-conflicts") + 1 :])}
    needed = {each.name for each in map(Requirement, requires("arcade")) if each.marker is None}
    assert needed | {"esper"} <= installed.keys() and "arcade" not in installed
    assert "7.4.0" in installed["pymunk"].specifier


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_pip_says_at_once_which_python_to_get(monkeypatch, platform):
    pytest.importorskip("setuptools.command.build_ext")
    pytest.importorskip("setuptools.command.build_py")
    monkeypatch.delenv("STEPLADDER_ANY_PYTHON", raising=False)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"(?s)Python 3\.14.*Get Python 3\.13"):
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "version_info", (3, 14, 0))
        runpy.run_path(str(ROOT / "setup.py"))
