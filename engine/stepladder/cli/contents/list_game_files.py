"""Runs a game's `check` in a subprocess, to validate the game and to list the files that a build needs."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from types import ModuleType

from stepladder.cli.contents.entry_point import EntryPoint
from stepladder.cli.game_cli import LIST_FILES_VARIABLE
from stepladder.content.files.paths import exists
from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game
from stepladder.runtime.translation.translations import offered_languages, po_files

_TIMEOUT_SECONDS = 300
_NEVER_CALLS_RUN = "it never calls stepladder.run(game), which a build starts from"


@dataclass(frozen=True)
class GameListing:
    """What only a running game can say of itself."""

    title: str
    legend: str  # the characters of its text levels
    roots: list[Path]  # its own assets folders, and its plugins'
    shared: list[Path]  # those of `roots` that are another game's
    files: list[Path]  # what it has read
    levels: list[Path]
    modules: list[Path]  # every one that it has imported
    languages: Sequence[str] = ()  # those that it offers, with its own first


def write_listing(game: Game, path: Path) -> None:
    """Describe a game that has just been checked, for `list_game_files` to read."""

    def existing(paths: Iterable[str | Path]) -> list[Path]:
        return [Path(os.path.abspath(each)) for each in paths if each and exists(Path(each))]  # noqa: PTH100

    levels = existing(game.level(key).file for key in game.levels)
    catalogs = (file for root in game.app.folders for files in po_files(root).values() for file in files)
    listing = GameListing(
        str(game.title),
        "".join(game.content.classifier(16).legend),
        existing(game.assets.roots),
        existing(game.shared_folders),
        existing([*game.files(), *levels, *catalogs]),
        levels,
        existing(vars(each).get("__file__") or "" for each in list(sys.modules.values()) if type(each) is ModuleType),
        offered_languages(game),
    )
    path.write_text(json.dumps(asdict(listing), default=str), encoding="utf-8")


def list_game_files(entry: EntryPoint, scratch: Path) -> GameListing:
    """Raises if `check` fails."""
    list_path = scratch / "files.json"
    command = [
        sys.executable,
        "-P",
        "-X",
        "utf8",
        *(["-m", entry.path.name] if entry.is_package else [str(entry.path)]),
    ]
    search_path = os.pathsep.join(filter(None, [str(entry.root), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": search_path, LIST_FILES_VARIABLE: str(list_path)}
    try:
        done = subprocess.run(
            command,
            cwd=entry.working_folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise ContentError(entry.path, "", _NEVER_CALLS_RUN) from None
    if done.returncode:
        problems = done.stderr.decode(errors="replace").strip()
        raise ContentError(entry.path, "", f"the game has problems, so it was not built:\n{problems}")
    if not list_path.exists():
        raise ContentError(entry.path, "", _NEVER_CALLS_RUN)
    title, legend, *paths, languages = json.loads(list_path.read_bytes()).values()
    roots, shared, files, levels, modules = (list(map(Path, each)) for each in paths)
    return GameListing(title, legend, roots, shared, files, levels, modules, languages)
