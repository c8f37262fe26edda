"""The Playthrough of an online match, which only its Rollback may move through time."""

from collections.abc import Callable
from dataclasses import replace

from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.world import World
from stepladder.runtime.playthrough import Playthrough, PlaythroughSnapshot
from stepladder.runtime.rooms.progress import RunState


class LevelChangeIsPredicted(Exception):
    """A tick whose input is partly a guess would leave the level."""


class OnlinePlaythrough(Playthrough):
    """Game code may hold this as any other, so `send` goes to every peer, and a save has no predicted tick in it."""

    predicting = False
    in_match = True
    send_to_all: Callable[[object], None]
    confirmed_snapshot: Callable[[], PlaythroughSnapshot]

    def send(self, event: object) -> None:
        self.send_to_all(event)

    def step(self, actions: InputFrame | None = None, dt: float | None = None) -> None:
        self._refuse("step", "call super().step(actions, dt) in your PlayScene")
        super().step(actions, dt)

    def restore(self, snapshot: PlaythroughSnapshot) -> None:
        self._refuse("restore", "Game(rewind=10) goes back for every player")
        super().restore(snapshot)

    def _refuse(self, method: str, fix: str) -> None:
        if self.in_match:
            raise StepladderError(f"Playthrough.{method} would change an online match on this machine alone; {fix}")

    def switch_world(self, world: World) -> None:
        if self.predicting:
            world.close()
            raise LevelChangeIsPredicted
        super().switch_world(world)

    def saved_state(self) -> RunState:
        present = super().saved_state()
        confirmed = self.confirmed_snapshot() if self.in_match else self.snapshot()
        if confirmed.ticks == self.ticks:
            return present
        play_time = confirmed.ticks / self.clock.rate
        return replace(present, ticks=confirmed.ticks, play_time=play_time, world=confirmed.world)
