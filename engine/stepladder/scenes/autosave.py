"""Autosave: keeps a PlayScene's run in the game's slot, if it is the player's own and has changed."""

import contextlib
import gc
from collections.abc import Callable, Iterator

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.document import encode_ahead, write_document
from stepladder.scenes.saved_games import SavedGames, autosave_slot

_LARGE_WORLD = 32  # entities; a smaller world, with no other rooms to remember, is saved in one frame


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Encoding makes enough short-lived objects to set off a full collection, which takes several frames."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Autosave:
    """A run that hasn't changed is not saved again, so an idle window never writes over one that is being played."""

    def __init__(self, run: Playthrough, games: SavedGames, tell: Callable[[str], None]) -> None:
        self._run, self._tell = run, tell
        self._name = autosave_slot(run.game)
        self._slot = games.slot(self._name)
        self._saved: RunState | None = None
        if run.loaded_from and not run.steps_run and not run.unsent_events:
            self._saved = run.saved_state()
        else:
            self._slot.prepare(run.game)
        with contextlib.suppress(StepladderError):  # the level is loading, so fill the caches now
            write_document(run.game, run.saved_state())

    def poll(self) -> None:
        """Call it on every frame."""
        if not self._slot.poll_sync():
            self._saved = None

    @_collector_paused()
    def work_ahead(self) -> bool:
        """Encode one piece of a large room's save, to spread it over a few frames. False when it is time to save."""
        run = self._run
        is_small = not run.level_progress.saved_levels and len(run.world.entities()) < _LARGE_WORLD
        if is_small or not self._has_changed(thorough=False):
            return False
        with contextlib.suppress(StepladderError):  # the save reports it
            return next(encode_ahead(run.game, run.seed, run.level_progress), None) is not None
        return False

    @_collector_paused()
    def save(self, *, leaving: bool) -> None:
        """With `leaving` there may be no other chance, so it looks at the whole state, and waits for the disk."""
        self.poll()
        if not self._has_changed(thorough=leaving):
            return
        state = self._run.saved_state()
        try:
            self._saved = state if self._slot.save(self._run.game, state, self._name, wait=leaving) else None
        except StepladderError as error:  # a class that the game doesn't declare must not end the player's game
            self._tell(tr("Could not save {file}: {cause}.", file=self._name, cause=error))

    def _has_changed(self, *, thorough: bool) -> bool:
        run, saved = self._run, self._saved
        if saved is None or saved.progress is not run.level_progress:
            return True
        if (saved.ticks, saved.unsent) != (run.ticks, run.unsent_events):
            return True
        return thorough and saved.world.checksum != run.world.snapshot().checksum  # a menu may change the world itself
