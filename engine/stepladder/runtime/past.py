"""What a run keeps of its past: a moment for each recent tick, to rewind to, and one for each move, to undo."""

from stepladder.core.errors import StepladderError
from stepladder.runtime.undo import SavedMove, UndoStack


class Past:
    """`moments` and `undo` are immutable, so a snapshot of the run just keeps them."""

    def __init__(self, max_ticks: int, max_moves: int) -> None:
        self.max_ticks, self.max_moves = max_ticks, max_moves
        self.moments: tuple[SavedMove, ...] = ()  # the state before each recent tick
        self.undo = UndoStack()
        self._keeps_one_moment = False

    def keep_little(self) -> None:
        self._keeps_one_moment, self.max_moves = True, 0

    @property
    def wants_moment(self) -> bool:
        """Whether the state before the next tick is worth a snapshot."""
        return bool((self.max_ticks and not (self._keeps_one_moment and self.moments)) or self.max_moves)

    def add_moment(self, before: SavedMove) -> None:
        if self.max_ticks:
            self.moments = (*self.moments, before)[-self.max_ticks :]

    def add_move(self, before: SavedMove) -> None:
        if self.max_moves:
            self.undo = self.undo.with_move(before, self.max_moves)

    def ticks_to_rewind(self, wanted: float) -> int:
        """For a Rewind event: at least one, and no more than can be kept."""
        if not self.max_ticks:
            raise StepladderError("a system emitted Rewind, but the game keeps no past; give it Game(rewind=10)")
        return max(round(min(wanted, self.max_ticks)), 1)

    def rewind(self, ticks: int) -> SavedMove | None:
        """Give up the moment so many ticks ago, or the oldest, and forget all that came after it."""
        if not self.moments:
            return None
        kept = max(len(self.moments) - ticks, 0)
        moment = self.moments[kept]
        self.moments, self.undo = self.moments[:kept], self.undo.before(moment.tick)
        return moment

    def take_move(self) -> SavedMove:
        """Give up the moment before the latest move. There is no rewinding past an undo."""
        move = self.undo.moves[-1]
        self.undo, self.moments = self.undo.before(move.tick), ()
        return move
