"""A stage's slots for saved games."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, final

from stepladder.content.saves import slot_path
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.saved_games.save_slot import SavedGame, SaveSlot

if TYPE_CHECKING:
    from stepladder.runtime.game import Game

DEFAULT_SLOT = "autosave"


@final
class SavedGames:
    """`stage.saved_games`: whole runs, each in a named slot. Errors in the files are shown to the player."""

    def __init__(self, game: Callable[[], "Game"], folder: Path | None, tell: Callable[[str], None]) -> None:
        self._game, self._tell = game, tell
        self._folder = None if folder is None else folder / "saved-games"
        self._slots: dict[Path, SaveSlot] = {}

    def save(self, run: Playthrough, slot: str = DEFAULT_SLOT) -> bool:
        """Save a run, between ticks. `slot` may be anything that a player types. False if it could not be written."""
        return self._slot(self._path(slot)).save(run.game, run.saved_state(), str(slot))

    def load(self, slot: str = DEFAULT_SLOT) -> Playthrough | None:
        """The run in a slot, to assign to a PlayScene's `playthrough`; or None if there is none that can be used."""
        state = self._slot(self._path(slot)).load(self._game())
        return None if state is None else Playthrough.from_saved_state(self._game(), state)

    def all(self) -> list[SavedGame]:
        """What is in each slot, newest first."""
        paths = {*self._slots, *(self._folder.rglob("*.json") if self._folder else ())}
        summaries = ((path, self._slot(path).summary()) for path in sorted(paths))
        # A previous or a damaged copy names a slot whose file is another.
        found = [summary for path, summary in summaries if summary and self._path(summary.slot) == path]
        return sorted(found, key=lambda summary: summary.saved_at, reverse=True)

    def _path(self, slot: str) -> Path:
        return slot_path(self._folder or Path(), str(slot))

    def _slot(self, path: Path) -> SaveSlot:
        if path not in self._slots:
            self._slots[path] = SaveSlot(self._game(), path if self._folder else None, self._tell)
        return self._slots[path]
