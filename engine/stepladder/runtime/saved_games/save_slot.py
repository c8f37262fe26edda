"""One saved game's file, with SafeFile's care against crashes and damage."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import final

from stepladder.content.saves.safe_file import Damaged, Document, Incompatible, SafeFile
from stepladder.core.errors import ContentError
from stepladder.core.state.portable import DamagedState
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.document import read_document, read_header, write_document


@final
@dataclass(frozen=True, slots=True)
class SavedGame:
    """What a Continue menu shows of a saved game. `saved_at` is in local time, and `play_time` in seconds."""

    slot: str
    saved_at: datetime.datetime
    play_time: float
    level: str


class SaveSlot:
    """With no `path`, the game is kept in memory. Messages for the player go to `tell`."""

    def __init__(self, game: Game, path: Path | None, tell: Callable[[str], None]) -> None:
        self._game, self._tell = game, tell
        self._name = "the saved game" if path is None else str(path)
        self._file = self._checked_by(path, lambda document: read_header(self._game, document, self._name))

    def save(self, game: Game, run: RunState, slot: str) -> bool:
        self._game = game
        return self._file.save(write_document(game, run) | {"slot": slot})

    def load(self, game: Game) -> RunState | None:
        """The saved run; else the previous copy's if the file is damaged; else None."""
        self._game = game
        read: list[tuple[Document, tuple[RunState, list[str]]]] = []
        whole = self._checked_by(
            self._file.path, lambda document: read.append((document, read_document(game, document, self._name)))
        )
        whole.unwritten = self._file.unwritten
        if (document := whole.load()) is None:
            return None
        run, notes = read[-1][1] if read and read[-1][0] == document else read_document(game, document, self._name)
        for note in notes:
            self._tell(note)
        return run

    def summary(self) -> SavedGame | None:
        if (document := self._file.peek()) is None:
            return None
        header = read_header(self._game, document, self._name)
        saved_at = datetime.datetime.fromisoformat(header.saved_at).astimezone()
        return SavedGame(header.slot, saved_at, header.play_time, header.level_name)

    def _checked_by(self, path: Path | None, read: Callable[[Document], object]) -> SafeFile:
        def check(document: Document) -> None:
            try:
                read(document)
            except DamagedState as error:
                raise Damaged(error.cause) from None
            except ContentError as error:
                raise Incompatible(error.cause if error.file == self._name else str(error)) from None

        return SafeFile(path, tell=self._tell, check=check, indent=None)
