"""Instant ticks: those that let an event from a menu take effect while the game under it stands still."""

from collections.abc import Iterator

from stepladder.core.tick import INSTANT
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.runtime.rewind import ACTION as REWIND
from stepladder.runtime.undo import UNDO_ACTION
from stepladder.scenes.drivers import TickInput

_MOST_TICKS = 4


def instant_inputs(run: Playthrough) -> Iterator[TickInput]:
    """The input for each, which the caller runs. Keys stay as they were, so that none is pressed or released.

    A system hears the events of a later one on the next tick, so there is another for as long as new kinds are emitted.
    """
    known = {event.name for event in run.unsent_events}
    for _ in range(_MOST_TICKS):
        if run.completed:
            return
        held = run.world.tick.actions.now.items()
        actions = {name: value for name, value in held if name.partition(":")[0] not in (REWIND, UNDO_ACTION)}
        yield TickInput(RecordedInput(actions, dt=INSTANT), INSTANT)
        if not (new := _kinds_emitted(run) - known):
            return
        known |= new


def _kinds_emitted(run: Playthrough) -> set[str]:
    return {kind.__name__ for kind in run.world.live_state.events.current}
