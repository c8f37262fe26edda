"""Tests that need Windows' own libraries. `.ci/windows` runs them under Wine."""

import ctypes
import subprocess
import sys
import textwrap

import pytest

collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]

if sys.platform == "win32":
    # Wine starts its desktop on first use. Started by a test's command, it would hold that command's pipe open.
    ctypes.WinDLL("user32").GetDesktopWindow()

PATIENCE = 400  # seconds; only a failing test waits this long

# A test's `steps(stage, window)` is a generator, resumed after as many seconds as it yields. Keys are real messages.
PRELUDE = """
import ctypes, faulthandler, time
faulthandler.dump_traceback_later(300, exit=True)  # a deadlock shows where it is
import stepladder as sl
from stepladder.shell.render.context import load_arcade

load_arcade()
import arcade, pyglet

user32 = ctypes.WinDLL("user32")

def post(message, wparam, lparam=0):
    handle = ctypes.c_void_p(arcade.get_window()._hwnd)
    user32.PostMessageW(handle, message, ctypes.c_size_t(wparam), ctypes.c_ssize_t(lparam))

def down(key): post(0x100, key, 1)
def up(key): post(0x101, key, 0xC0000001)
def tap(key): down(key); up(key)

def until(condition):
    end = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < end, "waited in vain"
        yield 0.02

def play(steps, **settings):
    class Play(sl.PlayScene):
        def on_enter(self):
            super().on_enter()
            pyglet.clock.schedule_once(self.begin, 0.1)
        def begin(self, _):
            self.steps = steps(self.stage, arcade.get_window())
            self.advance(0)
        def advance(self, _):
            if (seconds := next(self.steps, None)) is None:
                print("all steps ran")
                self.stage.quit()
            else:
                pyglet.clock.schedule_once(self.advance, seconds)
    sl.run(sl.Game("Windows test", levels=["@....\\n#####"], **settings), play_scene=Play)
"""


@pytest.fixture
def command(tmp_path):
    """Runs a command, checks its exit status, and returns all that it printed."""

    def run(*words, status=0, folder=tmp_path):
        pipes = {"input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(words, cwd=folder, text=True, errors="replace", timeout=PATIENCE, **pipes)
        assert done.returncode == status, done.stdout
        return done.stdout

    return run


@pytest.fixture
def play(command, tmp_path):
    """Runs a script that calls the prelude's `play`, in a real window."""

    def run(script, *arguments, status=0):
        (tmp_path / "game.py").write_text(PRELUDE + textwrap.dedent(script), encoding="utf-8")
        output = command(sys.executable, "game.py", *arguments, status=status)
        assert status or ("all steps ran" in output and "Traceback" not in output), output
        return output

    return run
