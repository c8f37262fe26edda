"""Validates the output path for a replay or an image, so that a command replaces only what a command made.

A picture that Stepladder drew has a mark in its header. Any other file at a path that the user gives is refused. Where
the command chooses the name, as `playtest` does, it takes a numbered one instead. A link is written through.
"""

import itertools
import re
import uuid
from collections.abc import Collection
from pathlib import Path

from stepladder.content.files.read import text_start
from stepladder.content.images.made_pictures import is_own_picture
from stepladder.content.saves.disk import retry_while_locked
from stepladder.core.errors import ContentError, StepladderError
from stepladder.runtime.replay.file_format import FORMAT

_REPLAY_START = re.compile(rf'\{{[^{{]*"format"\s*:\s*"{FORMAT}"')


def check_image_path(option: str, path: Path, suffix: str) -> None:
    """Require the right suffix and a writable folder, and refuse to overwrite a picture that the engine didn't draw."""
    if path.suffix.lower() != suffix:
        raise StepladderError(f'{option} is "{path}"; give a file name that ends in {suffix}')
    check_writable(path)
    if not _may_write_picture(path):
        raise ContentError(path, "", "Stepladder didn't draw this, so it is left alone; choose another name")


def check_replay_path(path: Path) -> None:
    """Require a writable folder, and refuse to overwrite anything but a replay. Any suffix is allowed."""
    check_writable(path)
    if not _may_write_replay(path):
        raise ContentError(path, "", "this file is not a replay, so it is left alone; choose another name")


def available_path(path: Path, taken: Collection[Path] = ()) -> Path:
    """For a picture or a replay that the command names itself: that name or, if it is another's, a numbered one."""
    may_write = _may_write_picture if path.suffix == ".png" else _may_write_replay
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if each not in taken and may_write(each))


def check_writable(path: Path) -> None:
    """Create a temporary file in the nearest existing folder, since permission bits alone aren't reliable."""
    if path.is_dir():
        raise ContentError(path, "", "this is a folder; name the file to write")
    folder = next((each for each in path.parents if each.exists()), path.parent)
    if not folder.is_dir():
        raise ContentError(path, "", f'it can\'t be written, as "{folder}" is not a folder')
    # Not the tempfile module: on Windows, in a folder that can't be written, it tries other names almost for ever.
    probe = folder / f".{uuid.uuid4().hex}.tmp"
    try:
        probe.touch(exist_ok=False)
        retry_while_locked(probe.unlink)
    except OSError as error:
        raise ContentError(path, "", f"its folder can't be written to ({error.strerror})") from None


def _may_write_picture(path: Path) -> bool:
    return _holds_nothing(path) or is_own_picture(path)


def _may_write_replay(path: Path) -> bool:
    if _holds_nothing(path) or not path.is_file():
        return _holds_nothing(path)
    with path.open("rb") as file:
        return bool(_REPLAY_START.match(text_start(file.read(4096))))


def _holds_nothing(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)
