"""The debugger's hold on time: pause, single steps, slow motion and the last half minute."""

from collections import deque

from stepladder.components.motion import Position
from stepladder.core.errors import StepladderError
from stepladder.runtime.history import History
from stepladder.runtime.solver.hero import hero_of
from stepladder.scenes.play import PlayScene

SECONDS = 30
_TRAIL_SECONDS = 4
_SPEEDS = (1.0, 0.5, 0.25, 0.1)


class Timeline:
    """Belongs to one run of a play scene. `trouble` says why there is no history, if there is none."""

    def __init__(self, play: PlayScene) -> None:
        self.play = play
        self.run = play.playthrough
        self.capacity = max(round(SECONDS * self.run.clock.rate), 1)
        self.speed = 1.0
        self.trouble = ""
        self._history: History | None = None
        self._places: deque[tuple[str, float, float]] = deque(maxlen=self.capacity + 1)  # one for each moment
        self.record()

    @property
    def paused(self) -> bool:
        return self.play._held_still

    @paused.setter
    def paused(self, paused: bool) -> None:
        self.play._held_still = self.run.clock.paused = paused
        if paused:
            self.run.clock._hold()

    @property
    def behind(self) -> int:
        return self._history.behind if self._history else 0

    @property
    def ahead(self) -> int:
        return self._history.ahead if self._history else 0

    def record(self) -> None:
        """After each tick. Playing on from the past forgets the old future."""
        for _ in range(self.ahead):
            self._places.pop()
        at = self.run.world.find(hero_of(self.run.world), Position)
        self._places.append((self.run.level, at.x, at.y) if at else ("\0", 0.0, 0.0))
        try:
            if self._history is not None:
                self._history.record()
            elif not self.trouble:
                self._history = History(self.run, seconds=SECONDS)
        except StepladderError as error:
            self._history, self.trouble = None, f"There is no timeline: {error}"

    def trail(self) -> list[tuple[float, float]]:
        """Where the hero has lately been in this level, oldest first."""
        end = len(self._places) - self.ahead
        recent = (self._places[i] for i in range(max(end - round(_TRAIL_SECONDS * self.run.clock.rate), 0), end))
        return [(x, y) for level, x, y in recent if level == self.run.level]

    def move(self, ticks: int) -> None:
        """Pause, and go that many ticks through what is remembered."""
        self.paused = True
        if self._history is not None and ticks:
            (self._history.forward if ticks > 0 else self._history.rewind)(abs(ticks))

    def step(self, ticks: int = 1) -> None:
        """Pause, and go forward: through what is remembered, and then by new ticks with the keys now held."""
        remembered = min(ticks, self.ahead)
        self.move(remembered)
        for _ in range(ticks - remembered):
            if not self.run.completed:
                self.play._tick(1 / self.run.clock.rate)

    def change_speed(self) -> None:
        self.run.clock.scale = self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
