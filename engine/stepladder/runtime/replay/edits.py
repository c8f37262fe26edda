"""What a test did to a world between two ticks, which no input can reproduce. It is kept as a saved game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from stepladder.runtime.game import Game
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.document import write_document
from stepladder.runtime.saved_games.loading import read_document

if TYPE_CHECKING:
    from stepladder.runtime.playthrough import Playthrough

_NO_DATE = "1970-01-01T00:00:00+00:00"


def timeless_document(game: Game, state: RunState) -> dict[str, Any]:
    """A saved game with no date and no file's time, so that the same run always gives the same replay."""
    return write_document(game, state) | {"saved_at": _NO_DATE, "sources": {}}


def apply_edit(run: "Playthrough", document: Mapping[str, Any], file: str = "a replay's edit") -> None:
    """Put the state that was saved in place of the run's. Its ticks and its input log go on."""
    state = read_document(run.game, document, file)[0]
    run.restore(replace(run.snapshot(), progress=state.progress, world=state.world, seed=state.seed))
