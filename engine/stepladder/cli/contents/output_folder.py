"""Checks where a build is to go, and puts it there without ever losing the previous one.

Files that the maker added to the previous build stay, and a folder that is not a build is never replaced.
"""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.version import __version__

CONTENTS_FOLDER = "_internal"
"""PyInstaller's contents directory. In a build, it takes the place of the game's import root."""

BUILD_MARKER = Path(CONTENTS_FOLDER, "stepladder-build.txt")
"""Marks a folder as a build, and lists the files that the next build may replace."""

LIST_FILE = "contents.txt"

_GENERATED = re.compile(rf"{CONTENTS_FOLDER}/|pyodide-|sounds/|game-\w+\.data")


def check_arguments(name: str, folder: Path, include: Iterable[Path]) -> None:
    """Refuse a build's arguments before any work is done."""
    if not re.fullmatch(r'(?![.-])[^<>:"/\\|?*\x00-\x1f]+(?<![. ])', name):
        raise StepladderError(f'"{name}" can\'t name a program on every platform; give another with --name')
    _check_is_replaceable(folder)
    for path in include:
        if not path.exists():
            raise ContentError(path, "", "there is no such file or folder to include")


def install(built: Path, folder: Path, report: Callable[[str], None]) -> None:
    """Move the build next to `folder` and then swap by renaming, so a failed copy leaves the previous build whole.

    Files that were added to the previous build stay.
    """
    folder, made = folder.resolve(), _files_in(built)
    (built / BUILD_MARKER).parent.mkdir(exist_ok=True)
    (built / BUILD_MARKER).write_bytes(os.fsencode("\n".join([f"Built with Stepladder {__version__}", *made, ""])))
    # Not the tempfile module: on Windows, in a folder that can't be written, it tries other names almost for ever.
    staging = folder.parent / f".stepladder-{secrets.token_hex(4)}"
    staging.mkdir()
    try:
        new = Path(shutil.move(built, Path(staging, "new")))
        _check_is_replaceable(folder)
        added = _added_files(folder, made)
        for name in added:
            if os.path.lexists(new / name):
                raise ContentError(folder / name, "", "the new build has another file of this name; move yours")
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(folder / name, new / name, follow_symlinks=False)
        if folder.exists():
            folder.rename(Path(staging, "old"))
        new.rename(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    if added:
        report(f"Kept what was added to the last build: {', '.join(added[:8])}{', ...' * (len(added) > 8)}")
    report(f"What went in is listed in {folder / LIST_FILE}")


def _added_files(folder: Path, new_files: list[str]) -> list[str]:
    """The files in a build's folder that its marker doesn't list. If it lists none, the new build is the guide."""
    if not (folder / BUILD_MARKER).exists():
        return []
    present, made = _files_in(folder), set(os.fsdecode((folder / BUILD_MARKER).read_bytes()).splitlines()[1:])
    made = made or {*new_files, *filter(_GENERATED.match, present)}
    return [name for name in present if name not in made and name != BUILD_MARKER.as_posix()]


def _files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _check_is_replaceable(folder: Path) -> None:
    if folder.exists() and not (folder / BUILD_MARKER).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ContentError(folder, "", "this is not an earlier build, so it is left alone; choose another --output")
