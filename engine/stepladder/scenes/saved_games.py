"""A stage's slots for saved games."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, final

from stepladder.content.saves import slot_path
from stepladder.content.saves.safe_file import kept_from
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.saved_games.save_slot import SavedGame, SaveSlot

if TYPE_CHECKING:
    from stepladder.runtime.game import Game

DEFAULT_SLOT = "autosave"


@final
class SavedGames:
    """`stage.saved_games`: whole runs, each in a named slot. Errors in the files are shown to the player.

    A saved game holds only the classes that the game's code offers: those in the Game's `components`, `carry`, `events`
    and `saved`, those that the code of its systems, setups and plugins leads to, and those that their fields'
    annotations name. With `autosave` it may also hold any class in the game's own modules, unless the module is
    imported only inside a function. Saving any other is an error that shows the fix.

    The objects of a `Static` subclass that is listed there are saved field by field. Any other Static must be one that
    the level or `setup` puts in every new world, or that the code holds, as in a constant.

    A game that can't be loaded, or of which a patch dropped anything, is left as it is until its slot is next saved to.
    It is then kept as a slot of its own, such as `autosave.kept-1`. After a load, a rewind goes back no further than
    the load.

    After a patch, entities keep their numbers, and:

    - A new field takes the prefab's value, or its default. A component that `setup` now gives the hero is added.
    - A removed field or class is dropped with no warning if `migrate` pops the field or calls `saved.clear()`.
    - Enum members, flags and a NamedTuple's fields are saved by name. A member that is gone refuses the save.
    - A plugin's settings are patched as a prefab is. Components come and go with the prefab, and so do the children of
      what a level places. What was spawned in play gains new children.
    - A Static that `setup` makes is found by the constant that holds it, by its values or by its first text. One that
      is gone refuses the save, as a level that can't be read does.
    - `migrate` gets every object of the game's own classes, whole, and the engine's components that play has changed.
    """

    def __init__(
        self, game: Callable[[], "Game"], folder: Callable[[], Path | None], tell: Callable[[str], None]
    ) -> None:
        self._game, self._stage_folder, self._tell = game, folder, tell
        self._opened_at = time.time()
        self._slots: dict[Path, SaveSlot] = {}

    def save(self, run: Playthrough, slot: str = DEFAULT_SLOT) -> bool:
        """Save a run, between ticks. `slot` may be anything that a player types. False if it could not be written."""
        return self.slot(slot).save(run.game, run.saved_state(), str(slot))

    def load(self, slot: str = DEFAULT_SLOT) -> Playthrough | None:
        """The run in a slot, to assign to a PlayScene's `playthrough`; or None if there is none that can be used."""
        state = self.slot(slot).load(self._game())
        if state is not None and (original := kept_from(self._path(slot))):
            self._slot(original).keep_present_game()  # the player may want to go back to it in its turn
        return None if state is None else Playthrough.from_saved_state(self._game(), state)

    def all(self) -> list[SavedGame]:
        """What is in each slot, newest first. A game that was kept as another took its place is a slot too."""
        found = []
        for path in sorted({*self._slots, *(self._folder.rglob("*.json") if self._folder else ())}):
            if summary := None if path.stem.endswith(".previous") else self._slot(path).summary(self._game()):
                was_renamed = self._path(summary.slot) != path and ".damaged-" not in path.name
                if self._folder and (kept_from(path) or was_renamed):
                    summary = replace(summary, slot=path.relative_to(self._folder).with_suffix("").as_posix())
                if self._path(summary.slot) == path:  # a damaged copy names a slot whose file is another
                    found.append(summary)
        return sorted(found, key=lambda summary: summary.saved_at, reverse=True)

    def slot(self, name: str) -> SaveSlot:
        """:meta private:"""
        return self._slot(self._path(name))

    @property
    def _folder(self) -> Path | None:
        return (folder := self._stage_folder()) and folder / "saved-games"

    def _path(self, slot: str) -> Path:
        return slot_path(self._folder or Path(), str(slot))

    def _slot(self, path: Path) -> SaveSlot:
        if path not in self._slots:
            file = path if self._folder else None
            self._slots[path] = SaveSlot(self._game(), file, self._tell, opened_at=self._opened_at)
        return self._slots[path]


def autosave_slot(game: "Game") -> str:
    """The slot that a game saves itself to, or "" if it doesn't."""
    autosave = game.settings.autosave
    return DEFAULT_SLOT if autosave is True else autosave or ""
