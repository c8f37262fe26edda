"""The commands that a maker and a player run: the demo's replays, both templates, and a built .exe."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from stepladder.content.saves import user_folder

STEPLADDER = (sys.executable, "-c", "from stepladder.cli.main import main; main()")
REPLAYS = sorted((Path(__file__).parents[2] / "assets/replays").glob("*.replay"))


def close_message_box(process, title):
    """Wait for the process to show a message box, press its button, and return its text."""
    user32, deadline = ctypes.WinDLL("user32"), time.monotonic() + 240
    text = ctypes.create_unicode_buffer(4000)
    try:
        while not (user32.GetDlgItemTextW(box := user32.FindWindowW("#32770", title), 0xFFFF, text, len(text))):
            assert time.monotonic() < deadline and process.poll() is None, "no message box"
            time.sleep(0.1)
        user32.PostMessageW(box, 0x10, 0, 0)  # WM_CLOSE
        assert process.wait(240) != 0
    finally:
        process.kill()
    return text.value


def test_the_bundled_replays_have_the_checksums_that_they_were_recorded_with(command):
    assert REPLAYS
    for replay in REPLAYS:
        assert "changed" not in command(sys.executable, "-m", "lanternfall", "--replay", replay, "--headless")


@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_a_template_plays_and_passes_its_tests(command, tmp_path, template):
    command(*STEPLADDER, "new", "my_game", "--template", template)
    project = tmp_path / "my_game"
    assert " passed" in command(sys.executable, "-m", "pytest", "-q", folder=project)
    command(sys.executable, "-m", "my_game", "--ticks", "10", "--screenshot", "shot.png", folder=project)
    assert (project / "shot.png").stat().st_size > 1000


def test_a_level_named_in_another_letter_case_replays_unchanged(command, tmp_path):
    (tmp_path / "cave.txt").write_text("@..\n###")
    command(*STEPLADDER, "play", "CAVE.TXT", "--headless", "--ticks", "5", "--record", "run.replay")
    assert "changed" not in command(*STEPLADDER, "play", "cave.txt", "--replay", "run.replay", "--headless")


def test_with_pythonw_an_error_is_shown_in_a_message_box(tmp_path):
    game = "import stepladder as sl; sl.run(sl.Game('No Console', levels=['@']), title_scene=lambda: 1 / 0)"
    no_streams = f"import sys; sys.stdout = sys.stderr = None; {game}"  # Wine hands pythonw its parent's pipes
    process = subprocess.Popen([Path(sys.executable).with_name("pythonw.exe"), "-c", no_streams])
    assert "ZeroDivisionError" in close_message_box(process, "No Console")


@pytest.mark.slow
def test_a_built_exe_plays_and_when_double_clicked_it_explains_a_failure(command, tmp_path):
    command(*STEPLADDER, "new", "my_game")
    with (tmp_path / "my_game/my_game/game.py").open("a") as code:
        code.write('import os\nassert "FAIL_ON_IMPORT" not in os.environ, "before run"\n')
    command(*STEPLADDER, "build", folder=tmp_path / "my_game")
    program = tmp_path / "my_game/dist/my_game/my_game.exe"
    command(program, "--ticks", "10", "--screenshot", "shot.png")
    assert (tmp_path / "shot.png").stat().st_size > 1000

    next(program.parent.rglob("my_game/**/game.toml")).write_text("not toml")
    assert "game.toml" in command(program, status=2)  # whoever reads its output gets no box
    for variables, title, cause in (({}, "My Game", "game.toml"), ({"FAIL_ON_IMPORT": "1"}, "my_game", "before run")):
        double_clicked = subprocess.Popen(
            [program], env=os.environ | variables, creationflags=subprocess.CREATE_NEW_CONSOLE
        )
        assert cause in close_message_box(double_clicked, title)
        assert cause in (user_folder(title) / "error.log").read_text(encoding="utf-8")
