"""Hot reload: polls a game's files for changes, and loads the new versions into the running game."""

import sys
from collections.abc import Callable
from pathlib import Path

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.reload import preload_changed_assets, restart_in_place
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage

FileSignature = tuple[int, int, int] | None

# Polling a few hundred files is cheap, and works on every file system and with every editor's way of saving.
_POLL_SECONDS = 0.15  # seconds
_MESSAGE_SECONDS = 2.0
LevelCheck = Callable[[Game, str | None], list[str]]
"""Gives the errors in a level, and in the files that all levels share."""


class HotReload:
    """Watches the files and reloads them.

    `error` says why the last reload failed, and is empty while the files are valid. For a moment after a reload,
    `message` says what was reloaded.
    """

    def __init__(self, stage: Stage, check: LevelCheck) -> None:
        self._check = check
        self.error = ""
        self.message = ""
        self._message_age = 0.0
        self._stage = stage
        self._since_poll = _POLL_SECONDS
        self._signatures: dict[Path, FileSignature] = {}
        self._changed: set[Path] = set()  # since the last good load
        self._reload_pending = False
        self._old_problems: dict[str | None, list[str]] = {}  # errors that a level started with don't block a reload

    def update(self, seconds: float, play: PlayScene | None) -> None:
        self._since_poll += seconds
        self._message_age += min(seconds, _POLL_SECONDS)
        if self._message_age > _MESSAGE_SECONDS:
            self.message = ""
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll = 0.0
        game = self._stage.game if play is None else play.playthrough.game
        level = None if play is None else play.playthrough.level
        if level not in self._old_problems:
            self._old_problems[level] = self._check(game, level)
        first_poll = not self._signatures
        changed = {file for file in self._signatures if self._signatures[file] != _signature(file)}
        changed |= set() if first_poll else _optional_files(game) - self._signatures.keys()
        self._signatures |= {
            file: _signature(file) for file in {*game.files(), *_optional_files(game)} - self._signatures.keys()
        }
        self._signatures |= {file: _signature(file) for file in changed}
        self._changed |= changed
        if self._reload_pending and not changed:  # debounce: an editor may save in several steps, or several files
            self._reload(game, level, play)
        self._reload_pending = bool(changed)

    def _reload(self, game: Game, level: str | None, play: PlayScene | None) -> None:
        new_game = game.reloaded()
        try:
            if problems := [each for each in self._check(new_game, level) if each not in self._old_problems[level]]:
                raise StepladderError("\n".join(problems))
            preload_changed_assets(game, new_game, self._changed)
            run = None if play is None else restart_in_place(play.playthrough, new_game)
        except Exception as error:  # a game's own setup may raise anything at a value that is half typed
            self._report_failure(new_game, str(error) if isinstance(error, StepladderError) else repr(error))
            return
        self._stage.session.reload(new_game)
        if play is not None and run is not None:
            play.playthrough = run
            play.scene_runner.check_level_start()
        names = sorted({file.name for file in self._changed if file.is_file()})
        self.message, self._message_age = f"Reloaded {', '.join(names[:3])}".rstrip(), 0.0
        self._signatures = {file: signature for file, signature in self._signatures.items() if not file.is_dir()}
        self.error, self._changed = "", set()

    def _report_failure(self, new_game: Game, error: str) -> None:
        """Report a failed reload. The fix may be a new file, so the folders are watched too until a reload succeeds."""
        if error != self.error:
            print(f"not reloaded: {error}", file=sys.stderr)
        self.error = error
        files = {*self._signatures, *new_game.files()}
        watched = files | {file.parent for file in files if not file.is_dir()}
        self._signatures |= {path: _signature(path) for path in watched - self._signatures.keys()}


def _optional_files(game: Game) -> set[Path]:
    """Return the optional files that a game loads by convention, whether or not they exist yet."""
    root = game.assets.roots[0]
    named = (root / name for name in ("game.toml", "prefabs.toml", "particles.toml"))
    return {
        *named,
        *(file for files in game.app.watched for file in files()),
        *(file for file in (root / "prefabs").rglob("*.toml") if not file.name.startswith(".")),
    }


def _signature(path: Path) -> FileSignature:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
