"""Undo by moves: the states from just before each UndoPoint, and the repeat of a held key."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from stepladder.core.snapshot import Snapshot
from stepladder.runtime.rooms.progress import Progress

UNDO_ACTION = "undo"

_REPEAT_DELAY = 0.3  # seconds
_REPEAT_INTERVAL = 0.1


class SavedMove(NamedTuple):
    """The state before a move or a tick, and the run's count of ticks then."""

    tick: int
    progress: Progress
    world: Snapshot


@dataclass(frozen=True, slots=True)
class UndoStack:
    """The moves that can be undone, oldest first. It is immutable, so a snapshot of a run just keeps it."""

    moves: tuple[SavedMove, ...] = ()
    held_ticks: int = 0

    def with_key(self, held: bool) -> "UndoStack":
        return replace(self, held_ticks=self.held_ticks + 1 if held else 0) if held or self.held_ticks else self

    def is_due(self, rate: float) -> bool:
        """Whether there is a move to undo, and the key has just been pressed or repeats on this tick."""
        if not (self.moves and self.held_ticks):
            return False
        repeating = self.held_ticks - 1 - round(_REPEAT_DELAY * rate)
        repeats = repeating >= 0 and repeating % max(round(_REPEAT_INTERVAL * rate), 1) == 0
        return self.held_ticks == 1 or repeats

    def with_move(self, move: SavedMove, most: int) -> "UndoStack":
        return replace(self, moves=(*self.moves, move)[-most:])

    def before(self, tick: int) -> "UndoStack":
        """Without the moves that had not begun when the run had counted so many ticks."""
        return replace(self, moves=tuple(move for move in self.moves if move.tick < tick)) if self.moves else self
