"""Attract mode: a moment of the story, which plays behind the title's menu."""

from lanternfall.screens.style import Attract
from lanternfall.story.game import STORY
from stepladder import Camera, Player, Playthrough, Position

_DISSOLVE = 0.5  # seconds, at each end


class AttractMode:
    """Plays the script in screens.toml, silently, in a run of its own. Close the `run` when it `is_over`."""

    def __init__(self, attract: Attract) -> None:
        self.run = Playthrough(STORY, attract.level)
        self._inputs = [held.split() for ticks, held in attract.script for _ in range(ticks)]
        self._hero = self.run.world.query(Player, Position)[0][1][1]
        self._hero.teleport(*attract.start)
        self._view = Position(*attract.start)  # it only goes down, so that a jump never puts the floor behind the menu
        self.run.world.spawn(self._view, Camera(dead_zone=(0, 0), offset_y=-28, priority=1))

    @property
    def is_over(self) -> bool:
        return self.run.ticks >= len(self._inputs)

    @property
    def opacity(self) -> float:
        return min(min(self.run.ticks, len(self._inputs) - self.run.ticks) / self.run.clock.rate / _DISSOLVE, 1.0)

    def update(self, seconds: float) -> None:
        for _ in self.run.clock.advance(seconds):
            if not self.is_over:
                self.run.step(self._inputs[self.run.ticks])
                self._view.y = min(self._view.y, self._hero.y)
