"""FixtureWorld, the World of the `world` fixture."""

from collections import deque
from functools import cache
from typing import Any, ClassVar, TypeVar

import esper

from stepladder.analysis.world_picture import picture_with_legend
from stepladder.content.assets import Assets
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.input import InputFrame
from stepladder.core.requirements import check_is_class
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.testing.keyframes import Keyframes
from stepladder.testing.latest_events import latest_events
from stepladder.testing.waiting import EventLog, Until, most_ticks, wait

A = TypeVar("A")


class FixtureWorld(World):
    """A World for a test, as the `world` fixture gives it. It has the stock prefabs, remembers events, and can wait."""

    made: ClassVar[deque["FixtureWorld"]] = deque(maxlen=0)
    """The latest, while a trace is being opened. :meta private:"""

    def __init__(self, *systems: esper.Processor, seed: int = 0, rate: float = 60) -> None:
        super().__init__(*systems, seed=seed, rate=rate)
        for resource in _stock_content():
            self.set_resource(resource)
        self._log: EventLog = []
        self._inputs: list[RecordedInput] = []
        self._keyframes = Keyframes()
        self._seed, self._crashed = seed, False
        self.subscribe(object, lambda event: self._log.append((self.tick.number, event)))
        self.made.append(self)

    def step(
        self,
        ticks: int = 1,
        *,
        actions: InputFrame | None = None,
        dt: float | None = None,
        until: Until | None = None,
        limit: int | None = None,
    ) -> Any:
        """As `World.step`. With `until` and `limit` it waits, as `Sandbox.hold` does."""
        __tracebackhide__ = True
        super().step(0 if callable(ticks) or (isinstance(ticks, int) and ticks > 0) else ticks, dt=dt)  # for its errors
        count = most_ticks(ticks, until, limit)
        self._keyframes.capture(len(self._inputs), self, seed=self._seed)

        def run_tick() -> World:
            __tracebackhide__ = True
            number, self._crashed = self.tick.number, True
            try:
                World.step(self, actions=actions, dt=dt)
                self._crashed = False
            finally:
                if self._crashed and self.tick.number == number:  # its input was refused, and no tick began
                    self._crashed = False
                else:
                    self._inputs.append(RecordedInput(self.tick.actions.now, (), dt))
            return self

        if until is not None:
            return wait(until, count, run_tick, self._log)
        for _ in range(count):
            run_tick()
        return None

    def history(self, kind: type[A]) -> list[A]:
        """Every event of a class since the start, oldest first. `events` has only the last tick's."""
        check_is_class(kind)
        return [event for _, event in self._log if isinstance(event, kind)]

    def __repr__(self) -> str:
        return "<World>"

    def explain(self) -> tuple[str, str]:
        """A title and a text for the report of a failed test. :meta private:"""
        parts = (picture_with_legend(self), latest_events(self._log))
        return f"World after tick {self.tick.number}", "\n\n".join(filter(None, parts))

    @property
    def game(self) -> Game:
        """A game with this world's systems and an empty level, in which its replay plays. :meta private:"""
        game = Game("World", fenced=False, hero="", hud=False, rate=self.clock.rate, setup=_know_any_action)
        return game.with_systems(self.systems)

    def make_replay(self) -> Replay:
        """Its ticks so far, as a replay of `game`. :meta private:"""
        if not self._crashed:
            self._keyframes.capture(len(self._inputs), self, seed=self._seed)
        with Playthrough(self.game, seed=self._seed) as run:
            return self._keyframes.replay(run, self._inputs, crashes=self._crashed)


def _know_any_action(world: World) -> None:
    world.tick.actions.known = None


@cache
def _stock_content() -> tuple[object, ...]:
    with Game("World", hero="").load() as world:
        return world.resource(Prefabs), world.resource(Assets)
