"""Checks where a replay is to be written, before the work that makes it."""

import os
from pathlib import Path

from stepladder.content.files import read_text
from stepladder.core.errors import ContentError
from stepladder.runtime.replay_file import FORMAT


def check_replay_target(path: Path) -> None:
    """A slip such as `--record cave.tmx` must not cost a level, nor a folder that can't be written a long run."""
    if path.is_dir():
        raise ContentError(path, "", "this is a folder; name the replay file to write")
    if path.exists() and not (path.is_file() and _may_be_replaced(path)):
        raise ContentError(path, "", "this file is not a replay, so it is left alone; choose another name")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(path.parent, os.W_OK):
        raise ContentError(path, "", "its folder can't be written to")


def _may_be_replaced(path: Path) -> bool:
    if path.suffix.lower() == ".replay" or path.stat().st_size == 0:
        return True
    try:
        return f'"{FORMAT}"' in read_text(path)
    except ContentError:
        return False
