"""Gives the tests `tools/follow_tutorial.py`, and types the commands of a page that it follows."""

import runpy
import subprocess
import sys
from pathlib import Path

from stepladder.cli.main import main

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "tools"))

from follow_tutorial import CHAPTERS, as_script, follow, import_main, write_project  # noqa: E402

__all__ = ["CHAPTERS", "ROOT", "follow", "import_main", "type_commands", "write_project"]

_OPEN_NO_WINDOW = {"check", "solve", "playtest", "new"}


def type_commands(page, folder, capsys, leave_out=None):
    """Follow a page in `folder`, check what it says each command prints, and return their exit statuses and output.

    A command that opens a window gets `--headless`. Installing and building are left to .ci/run and tests/web.
    """
    results, here = [], folder
    for command in follow(page, folder):
        if leave_out in command.words:
            continue
        match command.words:
            case ["python", "-m", "pip", *_] | ["python", "make.py", *_] | ["stepladder", "build", *_]:
                continue
            case ["mkdir", name]:
                (here / name).mkdir()
                continue
            case ["cd", name]:
                here = (here / name).resolve()
                continue
            case ["python", "-m", "pytest"]:
                status, output = _pytest(here)
            case ["python", script, *words]:
                status, output = _run(here / script, words, capsys)
            case ["stepladder", *words]:
                status, output = _run(here / "stepladder", words, capsys)
            case _:
                raise AssertionError(f"{page.name} has a command that its test can't type: {command.words}")
        assert [line for line in command.prints if line not in output] == [], output
        assert "warning:" not in output.lower()
        results.append((status, output))
    return results


def _pytest(folder):
    # Loading only Stepladder's plugin saves a second. No bytecode: it can't see an edit made in the same second.
    command = [sys.executable, "-B", "-m", "pytest", "--disable-plugin-autoload", "-p", "stepladder"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def _run(script, words, capsys):
    words, status = words if _OPEN_NO_WINDOW & set(words) else [*words, "--headless"], 0
    with as_script(script, *words):
        try:
            main(words) if script.name == "stepladder" else runpy.run_path(str(script), run_name="__main__")
        except SystemExit as ending:
            status = ending.code
    return status, "".join(capsys.readouterr())
