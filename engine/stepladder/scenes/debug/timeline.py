"""The debugger's time controls: pause, single step, slow motion, and scrubbing through the last 30 seconds."""

from collections import deque

from stepladder.components.motion import Position
from stepladder.core.errors import StepladderError
from stepladder.runtime.hero import hero_of
from stepladder.runtime.history import History
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.play import PlayScene

SECONDS = 30
_TRAIL_SECONDS = 4
_SPEEDS = (1.0, 0.5, 0.25, 0.1)
Place = tuple[str, float, float]  # a level, and a point in it


def hero_place(run: Playthrough) -> Place:
    position = run.world.find(hero_of(run.world), Position)
    return (run.level, position.x, position.y) if position else ("\0", 0.0, 0.0)


class Timeline:
    """Time controls for one playthrough. If its state can't be captured, there is no history and `error` says why."""

    def __init__(self, play: PlayScene) -> None:
        self.play = play
        self.run = play.playthrough
        self.capacity = max(round(SECONDS * self.run.clock.rate), 1)
        self.speed = 1.0
        self.error = ""
        self._history: History | None = None
        self._newest = -1  # counts the recorded ticks
        self._positions: deque[Place] = deque(maxlen=self.capacity + 1)  # one for each recorded tick
        self.record()

    @property
    def paused(self) -> bool:
        return self.play.scene_runner.debug_paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self.play.scene_runner.debug_paused = self.run.clock.paused = paused
        if paused:
            self.run.clock.show_latest_tick()

    @property
    def behind(self) -> int:
        return self._history.behind if self._history else 0

    @property
    def ahead(self) -> int:
        return self._history.ahead if self._history else 0

    @property
    def index(self) -> int:
        """Which of the recorded ticks is shown, for `seek`."""
        return self._newest - self.ahead

    def record(self) -> None:
        """Record the tick that has just run. After a rewind, this discards the ticks that were ahead."""
        self._newest = self.index + 1
        for _ in range(self.ahead):
            self._positions.pop()
        self._positions.append(hero_place(self.run))
        try:
            if self._history is not None:
                self._history.record()
            elif not self.error:
                self._history = History(self.run, seconds=SECONDS)
        except StepladderError as error:
            self._history, self.error = None, f"There is no timeline: {error}"

    def amend(self) -> None:
        """Record the tick that is shown again, as it has been edited, and discard those that were ahead."""
        for _ in range(self.ahead + 1):
            self._positions.pop()
        self._positions.append(hero_place(self.run))
        self._newest = self.index
        if self._history is not None:
            self._history.amend()

    def seek(self, index: int) -> None:
        """Restore a recorded tick, even the one that is shown."""
        if self._history is not None:
            (self._history.forward if index > self.index else self._history.rewind)(abs(index - self.index))

    def trail(self) -> list[tuple[float, float]]:
        """Return the player's recent positions in this level, oldest first."""
        end = len(self._positions) - self.ahead
        recent = (self._positions[i] for i in range(max(end - round(_TRAIL_SECONDS * self.run.clock.rate), 0), end))
        return [(x, y) for level, x, y in recent if level == self.run.level]

    def move(self, ticks: int) -> None:
        """Pause, and seek by `ticks` through the history. Negative goes back."""
        self.paused = True
        if ticks:
            self.seek(self.index + ticks)

    def step(self, ticks: int = 1) -> None:
        """Pause, and go forward: through the history first, then by running new ticks with the current input."""
        recorded = min(ticks, self.ahead)
        self.move(recorded)
        for _ in range(ticks - recorded):
            if not self.run.completed:
                self.play.scene_runner.tick(1 / self.run.clock.rate)

    def change_speed(self) -> None:
        self.run.clock.scale = self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
