"""Autosave: keeps a PlayScene's run in the game's slot, if it is the player's own and has changed.

`GameSettings.autosave` says when. Events that were sent but have not had their tick are saved too. A world that an
exception left half updated is never saved. The game's own `play_scene` may open with a script, and saves once that has
run out.

A run that another one replaces is kept as a slot of its own, such as `autosave.earlier-1`. The latest of those stays,
with the three that were played longest and any that can't be loaded.

A large room's save is encoded over its first few frames. Once it is written it outlasts a killed process, and a thread
waits for it to reach the disk. Until it has, the previous copy is an earlier save that is on the disk, for a power cut.
"""

import contextlib
import gc
import math
from collections.abc import Callable, Iterator
from itertools import accumulate

from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.document import encode_in_steps, write_document
from stepladder.scenes.saved_games import SavedGames, autosave_slot

_WORK_A_FRAME = 200  # objects, which take about 2 ms. A small level is saved in one frame.
_WORK_OF_WRITING = 80


class Autosave:
    """A run that hasn't changed is not saved again, so an idle window never writes over one that is being played."""

    def __init__(self, run: Playthrough, games: SavedGames, tell: Callable[[str], None]) -> None:
        self._run, self._tell = run, tell
        self._name = autosave_slot(run.game)
        self._slot = games.slot(self._name)
        self._saved: RunState | None = None
        self._unfinished: Iterator[int] | None = None
        is_as_loaded = run.loaded_from and not run.steps_run and not run.unsent_events
        if not is_as_loaded:
            self._slot.prepare(run.game)
        if not self._slot.gave(run.loaded_from):
            self._slot.keep_earlier_run()
        with contextlib.suppress(StepladderError):  # the level is loading, so fill the caches now
            state = run.saved_state()
            self._saved = state if is_as_loaded else None
            write_document(run.game, state)

    def poll(self) -> None:
        """Call it on every frame. It goes on with a save that was begun."""
        if not self._slot.poll_sync():
            self._saved = None
        self._go_on(_WORK_A_FRAME)

    @property
    def is_busy(self) -> bool:
        return self._unfinished is not None

    @property
    def saved_ticks(self) -> int | None:
        return None if self._saved is None else self._saved.ticks

    def begin(self) -> None:
        """Save the run as it is now, over as many frames as it takes to slow none of them down."""
        if self._has_changed(thorough=False):
            self._unfinished = self._steps(leaving=False)
            self._go_on(_WORK_A_FRAME)

    def save(self, *, leaving: bool) -> None:
        """With `leaving` there may be no other chance, so it looks at the whole state, and waits for the disk."""
        self._unfinished = None
        self.poll()
        self._unfinished = self._steps(leaving=leaving)
        self._go_on(math.inf)

    def _steps(self, *, leaving: bool) -> Iterator[int]:
        game = self._run.game
        try:
            if not self._has_changed(thorough=leaving):
                return
            state = self._run.saved_state()
            yield from encode_in_steps(game, state)
            yield _WORK_OF_WRITING
            self._saved = state if self._slot.save(game, state, self._name, wait=leaving) else None
        except StepladderError as error:  # a value that can't be saved must not end the player's game
            self._tell(tr("Could not save {file}: {cause}.", file=self._name, cause=error))

    def _go_on(self, allowance: float) -> None:
        if self._unfinished is None:
            return
        collecting = gc.isenabled()
        gc.disable()  # its many short-lived objects would bring on a full collection, which takes frames
        try:
            if not any(done > allowance for done in accumulate(self._unfinished)):
                self._unfinished = None
        finally:
            if collecting:
                gc.enable()

    def _has_changed(self, *, thorough: bool) -> bool:
        run, saved = self._run, self._saved
        if saved is None or saved.progress is not run.level_progress:
            return True
        if (saved.ticks, saved.unsent) != (run.ticks, run.unsent_events):
            return True
        return thorough and saved.world.checksum != run.world.snapshot().checksum  # a menu may change the world itself
