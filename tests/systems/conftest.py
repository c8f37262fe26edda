import pytest

from stepladder import Body, Platformer, Position, Velocity
from stepladder.testing import Sandbox


class Scene(Sandbox):
    """A Sandbox whose hero has settled, with short ways to tune it and to watch it."""

    def __init__(self, level, *, mode=None, rate=None, **tuning):
        super().__init__(level, mode=mode, rate=rate)
        if tuning:
            self.world.add(self.player, Platformer(**tuning))
        self.step()

    @property
    def hero(self):
        return self.bounds(self.player)

    @property
    def body(self):
        return self.world.get(self.player, Body)

    @property
    def velocity(self):
        return self.world.get(self.player, Velocity)

    def put(self, x, feet):
        self.world.get(self.player, Position).teleport(x, feet + 7)

    def trace(self, *actions, ticks, of=lambda box: box.hero.bottom):
        """A reading after each tick with the actions held."""
        readings = []
        for _ in range(ticks):
            self.hold(*actions)
            readings.append(of(self))
        return readings


@pytest.fixture
def scene():
    return Scene
