"""Notices that a game's files were saved, and puts the new ones into the running game."""

import sys
from pathlib import Path

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.reload import problems_of, read_again, restarted
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage

Stamp = tuple[int, int, int] | None

# Asking a few hundred files for their times is cheap, and works on every disk and with every editor's way of saving.
_EVERY = 0.15  # seconds
_NEWS_SECONDS = 2.0


class HotReload:
    """`error` says what is wrong with the files as they now are; it is empty while they are good.

    For a moment after a reload, `news` says what was reloaded.
    """

    def __init__(self, stage: Stage) -> None:
        self.error = ""
        self.news = ""
        self._news_age = 0.0
        self._stage = stage
        self._waited = _EVERY
        self._stamps: dict[Path, Stamp] = {}
        self._changed: set[Path] = set()  # since the last good load
        self._unsettled = False
        self._old_problems: dict[str | None, list[str]] = {}  # a fault that a level started with doesn't block it

    def update(self, seconds: float, play: PlayScene | None) -> None:
        self._waited += seconds
        self._news_age += min(seconds, _EVERY)
        if self._news_age > _NEWS_SECONDS:
            self.news = ""
        if self._waited < _EVERY:
            return
        self._waited = 0.0
        game = self._stage.game if play is None else play.playthrough.game
        level = None if play is None else play.playthrough.level
        if level not in self._old_problems:
            self._old_problems[level] = problems_of(game, level)
        first_look = not self._stamps
        changed = {file for file in self._stamps if self._stamps[file] != _stamp(file)}
        changed |= set() if first_look else _may_be_added(game) - self._stamps.keys()
        self._stamps |= {file: _stamp(file) for file in {*game.files(), *_may_be_added(game)} - self._stamps.keys()}
        self._stamps |= {file: _stamp(file) for file in changed}
        self._changed |= changed
        if self._unsettled and not changed:  # an editor may save in several steps, or several files
            self._reload(game, level, play)
        self._unsettled = bool(changed)

    def _reload(self, game: Game, level: str | None, play: PlayScene | None) -> None:
        fresh = game.reloaded()
        try:
            if problems := [each for each in problems_of(fresh, level) if each not in self._old_problems[level]]:
                raise StepladderError("\n".join(problems))
            read_again(game, fresh, self._changed)
            run = None if play is None else restarted(play.playthrough, fresh)
        except Exception as error:  # a game's own setup may raise anything at a value that is half typed
            self._refuse(fresh, str(error) if isinstance(error, StepladderError) else repr(error))
            return
        self._stage.game = fresh
        if play is not None and run is not None:
            play.playthrough = run
            play._notice_level()
        names = sorted({file.name for file in self._changed if file.is_file()})
        self.news, self._news_age = f"Reloaded {', '.join(names[:3])}".rstrip(), 0.0
        self._stamps = {file: stamp for file, stamp in self._stamps.items() if not file.is_dir()}
        self.error, self._changed = "", set()

    def _refuse(self, fresh: Game, error: str) -> None:
        """The cure may be a file that doesn't exist yet, so the folders are watched too until it is found."""
        if error != self.error:
            print(f"not reloaded: {error}", file=sys.stderr)
        self.error = error
        files = {*self._stamps, *fresh.files()}
        watched = files | {file.parent for file in files if not file.is_dir()}
        self._stamps |= {path: _stamp(path) for path in watched - self._stamps.keys()}


def _may_be_added(game: Game) -> set[Path]:
    """Files that a game reads if they are there, though nothing names them."""
    root = game.assets.roots[0]
    named = (root / name for name in ("game.toml", "prefabs.toml", "particles.toml"))
    return {*named, *(file for file in (root / "prefabs").rglob("*.toml") if not file.name.startswith("."))}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
