"""The checksum of a whole run, as each replay format holds it. Format 1's can't be worked out.

It holds every field of every component, resource and event, the clock, the input, the random numbers, and the levels
that the run remembers. Format 2's leaves out the remembered levels, `EditorId`, `TopDown.corner_correction` and some
bookkeeping fields.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Final

from stepladder.core.digest import digest
from stepladder.core.state.checksum import EVERYTHING, Coverage, checksum_of
from stepladder.core.state_types import SINCE_FORMAT_3
from stepladder.core.world import World
from stepladder.core.world_state import hashed_values
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.progress import Progress
from stepladder.runtime.rooms.travel import stream_of

FORMAT_2: Final = Coverage(without=SINCE_FORMAT_3)
"""What the checksums in a file of format 2 leave out, besides the worlds that are not running."""


def run_checksum(ticks: int, progress: Progress, world: World, replay_format: int | None = None) -> str:
    """A hash of a run's state: in today's replay format, unless another is given."""
    coverage, stored = (FORMAT_2, []) if replay_format == 2 else (EVERYTHING, _stored_worlds(progress))
    carried_at_start = checksum_of(list(progress.carried_at_start.values()), coverage)
    world.store.sync()
    return digest((ticks, progress.completed, carried_at_start, world.live_state.checksum(coverage), *stored))


@contextmanager
def unused_stream_left_out(game: Game, seed: int, progress: Progress, world: World) -> Iterator[None]:
    """In a checksum of format 2, a level that has drawn no random number has a new generator with the run's seed."""
    own = world.random
    if own.getstate() == Random(stream_of(game, seed, progress)).getstate():
        world.tick.random = Random(seed)
    try:
        yield
    finally:
        world.tick.random = own


def _stored_worlds(progress: Progress) -> list[str]:
    """Hashes of what a restart or a return to a room brings back. A room's key is left out: it may be a path."""
    entry = [progress.entry_snapshot.checksum] if progress.entry_snapshot else []
    rooms = sorted(room.checksum for room in progress.saved_levels.values())
    displaced = sorted(
        checksum_of((entity, hashed_values({type(each): each for each in record.components}), record.resets))
        for (_, entity), record in progress.displaced.items()
    )
    return [*entry, *rooms, *displaced]
