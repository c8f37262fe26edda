"""Starts a game in a process of its own, as far as its call of `run`, to check it and learn which files it has."""

import json
import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

from stepladder.cli import main
from stepladder.cli.standalone.entry import Entry
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game

_SECONDS = 300
_NO_RUN = "it never calls stepladder.run(game), which a build starts from"


def files_of(entry: Entry, scratch: Path) -> list[Path]:
    """The game's assets folder and every file that its levels read. An error if `check` finds a problem."""
    answer = scratch / "files.json"
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, str(entry.path), str(answer)]
    try:
        done = subprocess.run(command, cwd=entry.start, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise ContentError(entry.path, "", _NO_RUN) from None
    if done.returncode:
        problems = done.stderr.decode(errors="replace").strip()
        raise ContentError(entry.path, "", f"the game has problems, so it was not built:\n{problems}")
    if not answer.exists():
        raise ContentError(entry.path, "", _NO_RUN)
    return [Path(file) for file in json.loads(answer.read_bytes())]


def _start(path: Path, answer: Path) -> None:
    run = main.run

    def check_instead(game: Game, **options: Any) -> None:
        run(game, **{**options, "args": ["check"]})
        files = [game._folder] if game._folder else []
        files += [*game.files(), *(Path(game.level(key).file) for key in game.levels)]
        answer.write_text(json.dumps([str(file.absolute()) for file in files if _is_there(file)]), encoding="utf-8")
        sys.exit()

    main.run = check_instead
    sys.argv = [str(path)]
    sys.path.insert(0, str(path.parent))
    if path.is_dir():
        runpy.run_module(path.name, run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(str(path), run_name="__main__")


def _is_there(file: Path) -> bool:
    """A level that is drawn in code has no file."""
    try:
        return bool(file.name) and file.exists()
    except OSError:
        return False


if __name__ == "__main__":
    _start(Path(sys.argv[1]), Path(sys.argv[2]))
