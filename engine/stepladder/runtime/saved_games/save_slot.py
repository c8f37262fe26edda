"""One saved game's file, with SafeFile's care against crashes and damage."""

import contextlib
import datetime
import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import final
from weakref import WeakKeyDictionary

from stepladder.content.saves.safe_file import Damaged, Document, Incompatible, SafeFile, kept_from
from stepladder.core.errors import ContentError
from stepladder.core.state.portable import DamagedState
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.document import Header, read_header, write_document
from stepladder.runtime.saved_games.loading import read_document


@final
@dataclass(frozen=True, slots=True)
class SavedGame:
    """What a Continue menu shows of a saved game. `saved_at` is in local time, and `play_time` in seconds."""

    slot: str
    saved_at: datetime.datetime
    play_time: float
    level: str
    finished: bool = False
    """Whether its last level has been won."""
    game_over: bool = False
    """Whether it was saved at a game over."""


_EARLIER_RUNS = 3  # that are kept beside the latest one to be replaced

_LAST_SEEN: "WeakKeyDictionary[Game, dict[Path, bytes | None]]" = WeakKeyDictionary()


class SaveSlot:
    """With no `path`, the game is kept in memory. Messages for the player go to `tell`.

    A stage gives the time that it was `opened_at`, and its slots go on saving after a game that was refused, which they
    keep under another name. Any other slot leaves that file alone, and knows what the Game last saw in its own.
    """

    def __init__(
        self, game: Game, path: Path | None, tell: Callable[[str], None], *, opened_at: float | None = None
    ) -> None:
        self._game, self._tell = game, tell
        self._name = "the saved game" if path is None else str(path)
        self._read: tuple[Document, tuple[RunState, list[str]]] | None = None  # by the latest check
        self._warnings: list[warnings.WarningMessage] = []  # of what the latest check dropped
        self._loaded: RunState | None = None
        self._is_a_stages = opened_at is not None
        self._file = SafeFile(path, tell=tell, check=self._check, indent=None, replaces_refused=self._is_a_stages)
        self._last_seen = {} if self._is_a_stages else _LAST_SEEN.setdefault(game, {})
        self._key = Path(self._name).absolute()
        self._file.seen = self._file.checked = self._last_seen.get(self._key)
        self._file.opened_at = opened_at or math.inf
        self.poll_sync = self._file.poll_sync

    def save(self, game: Game, run: RunState, slot: str, *, wait: bool = True) -> bool:
        self._game = game
        saved = self._file.save(write_document(game, run) | {"slot": slot}, wait=wait)
        self._last_seen[self._key], self._read = self._file.seen, None
        return saved

    def keep_present_game(self) -> None:
        """Have the next save keep a copy of what the file holds now."""
        with contextlib.suppress(OSError):
            self._file.worth_keeping = self._file.path.read_bytes() if self._file.path else None

    def gave(self, run: RunState | None) -> bool:
        """Whether this is what the slot was last loaded as."""
        return run is not None and self._loaded is not None and run.world is self._loaded.world

    def keep_earlier_run(self) -> None:
        """Have the next save, of another run, keep the slot's. Of those kept so before, the longest played stay."""
        path, present = self._file.path, self.summary(self._game)
        self._file.keeps_earlier = present is not None and present.play_time > 0
        if path is None or not self._file.keeps_earlier:
            return
        files = (each for each in path.parent.glob("*.earlier-*.json") if kept_from(each) == path)
        slots = {each: SaveSlot(self._game, each, self._tell) for each in files}
        times = {each: summary.play_time for each, slot in slots.items() if (summary := slot.summary(self._game))}
        for file in sorted(times, key=times.__getitem__, reverse=True)[_EARLIER_RUNS:]:
            if slots[file].prepare(self._game):  # one that is refused waits for the patch that mends it
                with contextlib.suppress(OSError):
                    file.unlink()

    def prepare(self, game: Game) -> bool:
        """Find out now whether the file would load, which the next save would otherwise take the time for."""
        self._game = game
        document, self._read = self._file.peek(), None
        return document is not None

    def load(self, game: Game) -> RunState | None:
        """The saved run; else the previous copy's if the file is damaged; else None."""
        self._game, self._file.checked, self._warnings = game, None, []
        document = self._file.load()
        read, self._read = self._read, None
        self._last_seen[self._key] = None if document is None else self._file.seen
        if document is None:
            return None
        run, notes = read[1] if read and read[0] == document else read_document(game, document, self._name)
        if self._is_a_stages and (notes or any(each.category is UserWarning for each in self._warnings)):
            self._file.worth_keeping = self._file.seen  # the patch may have been a mistake
        for each in self._warnings:
            warnings.warn(each.message, stacklevel=3)
        for note in notes:
            self._tell(note)
        self._loaded = run
        return run

    def summary(self, game: Game) -> SavedGame | None:
        def header_of(document: Document) -> Header:
            with self._judging():
                return read_header(game, document, self._name)

        try:
            if (document := self._file.peek(header_of)) is None:
                return None
            header = header_of(document)
        except Incompatible:  # another of the stage's games saved it
            return None
        saved_at = datetime.datetime.fromisoformat(header.saved_at).astimezone()
        finished = header.completed and header.next_level is None
        return SavedGame(header.slot, saved_at, header.play_time, header.level_name, finished, header.game_over)

    def _check(self, document: Document) -> None:
        with self._judging(), warnings.catch_warnings(record=True) as self._warnings:
            warnings.simplefilter("always", UserWarning)
            self._read = document, read_document(self._game, document, self._name)

    @contextlib.contextmanager
    def _judging(self) -> Iterator[None]:
        try:
            yield
        except DamagedState as error:
            raise Damaged(error.cause) from None
        except ContentError as error:
            raise Incompatible(error.cause if error.file == self._name else str(error)) from None
