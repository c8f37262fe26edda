"""Tick drivers: where a PlayScene's ticks get their input, and how they are run. The online one is in `net`."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from stepladder.components.rules import GameOver
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.input_log import InputChange
from stepladder.runtime.replay.replay import Replay
from stepladder.scenes.scene import Scene

_END_DELAY = 0.8  # seconds that a replay's last tick stays on screen


class TickInput(NamedTuple):
    actions: dict[str, float]
    dt: float
    is_local: bool = True  # it is from this machine's devices or script, so the scene's `step` is given it


class TickDriver:
    """Runs each tick at once, on this machine's input. Other drivers override what differs from that."""

    has_player = True
    """Whether someone is playing. If not, the scene's hooks that might wait for them are not called."""

    is_shared = False
    """Whether other machines play too, so that this one can't skip a tick or start again alone."""

    local_player = 1
    """Whose pointer this machine's mouse is."""

    def open(self, scene: Scene) -> None:
        """The scene is entering the stage."""

    def begin_frame(self, seconds: float) -> bool:
        """Return whether the scene is updated in this frame."""
        return True

    def speed(self) -> float:
        """How fast the clock runs, where 1 is real time."""
        return 1.0

    def next_tick(self, read_input: Callable[[], TickInput]) -> TickInput | None:
        """Return the input of the tick that is due, or None if it can't run yet."""
        return read_input()

    def step(self, run: Playthrough, actions: dict[str, float], dt: float) -> None:
        run.step(actions, dt if run.clock.variable else None)

    def take_game_over(self, run: Playthrough) -> bool:
        """Return whether the game has been lost since the last tick that was due."""
        return bool(run.world.events(GameOver))

    def end_frame(self) -> None:
        """The frame's ticks have run."""

    def close(self) -> None:
        """The scene is leaving, and its playthrough is about to be closed."""


def was_saved_at_game_over(run: Playthrough) -> bool:
    """Whether a run was loaded just as it sent GameOver, or with every hero dead for good."""
    return run.loaded_from is not None and not run.steps_run and run.game_over


class ReplayDriver(TickDriver):
    """Plays a replay on `run`, which is at its start, and verifies each tick. Then it quits, unless it `stays`."""

    has_player = False

    def __init__(self, replay: Replay, run: Playthrough, *, stays: bool = False) -> None:
        self.replay, self.run = replay, run
        self.verifier = replay.verifier(run)
        self._stays = stays
        self._seconds_since_end = 0.0

    @property
    def ended(self) -> bool:
        return self.verifier.ended

    def open(self, scene: Scene) -> None:
        self._stage = scene.stage

    def begin_frame(self, seconds: float) -> bool:
        if self.ended:
            self.run.clock.show_latest_tick()
            self._seconds_since_end += seconds
            if self._seconds_since_end >= _END_DELAY and not self._stays:
                self._stage.quit()
        return not self.ended

    def next_tick(self, read_input: Callable[[], TickInput]) -> TickInput | None:
        return None if self.ended else TickInput({}, 1 / self.run.clock.rate, is_local=False)

    def step(self, run: Playthrough, actions: dict[str, float], dt: float) -> None:
        if self.ended:
            return
        changes = self.replay.recording.changes
        index = bisect_right(changes, run.ticks + 1, key=lambda change: change.tick)  # the debugger may have gone back
        change = changes[index - 1] if index else InputChange(0, {})
        run.unsent_events = self.replay.recording.events.get(run.ticks + 1, ())  # in place of any that the scene sent
        run.step(change.actions, change.dt)
        self.verifier.check()
