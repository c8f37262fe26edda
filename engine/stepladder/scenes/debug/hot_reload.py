"""Hot reload: watches a game's code and files, and loads the new versions into the running game.

A reload clears the timeline, and the past that a rewind or an undo goes back to. A level, prefab or picture that is
broken or half written shows its error, and the game runs on with the last good version.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.scenes.debug.carry_over import level_in, preload_changed_assets
from stepladder.scenes.debug.error_text import describe_error, files_in
from stepladder.scenes.debug.file_watcher import FileWatcher
from stepladder.scenes.debug.program import Program
from stepladder.scenes.debug.stage_change import StageChange
from stepladder.scenes.debug.stale_classes import forget
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage

_POLL_SECONDS = 0.1
_MESSAGE_SECONDS, _NOTE_SECONDS = 2.0, 10.0
LevelCheck = Callable[[Game, str | None], list[str]]
"""Gives the errors in a level, and in the files that all levels share."""


class HotReload:
    """Watches the files and reloads them, and the code too if it has the `program`.

    `error` says why the last reload failed, and is empty while all is valid. For a moment after a reload, `message`
    says what was reloaded, and on further lines what could not be carried over.
    """

    def __init__(self, stage: Stage, check: LevelCheck, program: Program | None = None) -> None:
        self.error = ""
        self.message = ""
        self.before_reload: Callable[[], None] = lambda: None
        self.on_reload: Callable[[], None] = lambda: None
        self.on_broken_code: Callable[[], None] = lambda: None
        self._stage, self._check, self._program = stage, check, program
        self._message_seconds = 0.0
        self._since_poll = _POLL_SECONDS
        self._watcher = FileWatcher()
        self._changed: set[Path] = set()  # since the last good load
        self._is_first_poll = True
        self._reload_pending = False
        self._old_problems: dict[str | None, list[str]] = {}  # errors that a level started with don't block a reload
        self._watcher.watch(program.files if program else ())

    def update(self, seconds: float, play: PlayScene | None) -> None:
        self._since_poll += seconds
        self._message_seconds -= min(seconds, _POLL_SECONDS)
        if self._message_seconds <= 0:
            self.message = ""
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll = 0.0
        run = play.playthrough if play and play.scene_runner.has_run else None
        game, level = (run.game, run.level) if run else (self._stage.game, None)
        if level not in self._old_problems:
            self._old_problems[level] = []  # in case a check of the game's own crashes
            self._old_problems[level] = self._check(game, level)
        if self._program:
            self._program.follow_imports()
            self._watcher.watch(self._program.files)
        changed, appeared = self._watcher.poll(), self._watcher.watch(_optional_files(game))
        changed |= set() if self._is_first_poll else {file for file in appeared if file.exists()} - {*game.files()}
        self._watcher.watch(game.files())
        self._changed |= changed
        is_due, self._reload_pending, self._is_first_poll = self._reload_pending and not changed, bool(changed), False
        if is_due:  # it has been quiet for one poll: an editor may save in several steps, or several files
            self._reload(game, level)

    def _reload(self, game: Game, level: str | None) -> None:
        """Load what has changed: all of it, or none."""
        program = self._program if self._program and self._changed & self._program.files else None
        self.before_reload()
        change, old_classes = StageChange(self._stage, self._program), program.classes() if program else {}
        try:
            with program.start(self._changed) if program else nullcontext(), self._watching_files_of(change):
                change.make_games(self._changed)
                if self._changed - (program.files if program else set()):
                    self._check_files(game, change.games[game], level, is_same_code=program is None)
                change.carry_runs()
        except Exception as error:
            self._report_failure(error, is_code=program is not None)
            return
        names = sorted({file.name for file in self._changed if not file.is_dir()})
        self._watcher.leave_folders()
        self.error, self._changed = "", set()
        self.on_reload()
        try:
            change.apply()
        finally:
            forget(old_classes, self._stage.game)
            self.message = "\n".join((f"Reloaded {', '.join(names[:3])}".rstrip(), *dict.fromkeys(change.notes)))
            self._message_seconds = _NOTE_SECONDS if change.notes else _MESSAGE_SECONDS
            if change.notes:
                print(self.message, file=sys.stderr)

    def _check_files(self, old: Game, new: Game, level: str | None, *, is_same_code: bool) -> None:
        found = self._check(new, level and level_in(new, old, level))
        if problems := [each for each in found if each not in self._old_problems[level]]:
            raise StepladderError("\n".join(problems))
        if is_same_code:  # or its data files would be read into the old classes
            preload_changed_assets(old, new, self._changed)

    @contextmanager
    def _watching_files_of(self, change: StageChange) -> Iterator[None]:
        try:
            yield
        finally:
            self._watcher.watch(self._program.files if self._program else ())
            for game in change.games.values():
                with suppress(StepladderError):
                    self._watcher.watch(game.files())

    def _report_failure(self, error: Exception, *, is_code: bool) -> None:
        """The fix may be a new file, so the folders are watched too until a reload succeeds."""
        text = describe_error(error)
        if text != self.error:
            print(f"not reloaded: {text}", file=sys.stderr)
        self.error, self.message = text, ""
        if self._program:
            self._program.files.update(files_in(error))
            self._watcher.watch(self._program.files)
        self._watcher.watch_their_folders()
        if is_code:
            self.on_broken_code()


def _optional_files(game: Game) -> set[Path]:
    """Return the optional files that a game loads by convention, whether or not they exist yet."""
    root = game.assets.roots[0]
    named = (root / name for name in ("game.toml", "prefabs.toml", "particles.toml"))
    return {
        *named,
        *(file for files in game.app.watched for file in files()),
        *(file for file in (root / "prefabs").rglob("*.toml") if not file.name.startswith(".")),
    }
