import subprocess
from types import SimpleNamespace

import pytest

from stepladder import StepladderError
from stepladder.cli.standalone import freeze
from stepladder.cli.web.libraries import collect_libraries


def test_a_page_has_neither_the_debugger_nor_its_toml_writer():
    files = collect_libraries({}).files
    assert "stepladder/scenes/stage.py" in files
    assert [path for path in files if "scenes/debug" in path or "tomlkit" in path] == []


def test_pyinstaller_is_told_to_leave_the_debugger_out(tmp_path, monkeypatch):
    commands = []
    failed = SimpleNamespace(returncode=1, stdout=b"")
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command) or failed)
    entry = SimpleNamespace(path=tmp_path / "main.py", root=tmp_path, is_package=False)
    with pytest.raises(StepladderError, match="PyInstaller failed"):
        freeze.freeze(entry, [], "game", None, tmp_path)
    hidden = (tmp_path / "hook-stepladder.py").read_text()
    assert "--exclude-module=stepladder.scenes.debug" in commands[0]
    assert "scenes.stage" in hidden and "scenes.debug" not in hidden
