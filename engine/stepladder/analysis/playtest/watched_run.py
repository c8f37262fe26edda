"""A Playthrough that survives a crash, and notes where the hero goes and what it touches."""

import traceback
from collections import defaultdict
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from stepladder.analysis.playtest.report import Coverage
from stepladder.analysis.solver.moves import is_standing
from stepladder.analysis.solver.simplify import Frame
from stepladder.components.contact_events import TriggerEntered
from stepladder.components.motion import Position
from stepladder.components.rules import Died, Kill
from stepladder.components.terrain import Terrain
from stepladder.core.input import InputFrame
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.playthrough import Playthrough, PlaythroughSnapshot
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.runtime.rooms.origin import Origin

Step = Frame | RecordedInput | int
"""One tick: the actions held, a replay's whole input, or the index of the menu event that is sent."""

DEATH: Step = -1  # in place of a menu event's index: the hero is killed


class Crash(NamedTuple):
    """An exception in a tick. Two with the same `site`, its class and where it was raised, have one cause."""

    site: tuple[object, ...]
    message: str
    traceback: str


@dataclass(slots=True)
class Sightings:
    """What was seen during one job."""

    coverage: defaultdict[str, Coverage] = field(default_factory=lambda: defaultdict(Coverage))
    touched: set[tuple[str, int]] = field(default_factory=set)  # levels, and entities by `Origin.number_alone`
    ticks: int = 0


class Moment(NamedTuple):
    """A snapshot, with what was being watched when it was taken."""

    snapshot: PlaythroughSnapshot
    moved: tuple[float, float]
    entered: tuple[int, ...]


class WatchedRun(Playthrough):
    """After each step, `hero`, `x` and `y` are up to date. After a `crash`, it stands still until it is restored."""

    def __init__(self, game: Game, level: str, seed: int) -> None:
        super().__init__(game, level, seed)
        self.keep_little_past()
        self.guides = [make() for make in game.app.search_guides]
        self.sightings = Sightings()
        self.crash: Crash | None = None
        self.died = False  # on the last tick
        self.entered: list[int] = []  # the triggers that the hero has entered since the last restore
        self.x = self.y = self.moved_x = self.moved_y = 0.0
        self._described_level: str | None = None
        self._homes: dict[str, World] = {}  # by level
        self._locate()

    @property
    def grounded(self) -> bool:
        return is_standing(self.world, self.hero)

    @property
    def cell(self) -> tuple[int, int]:
        return int(self.x // self.tile_width), int(self.y // self.tile_height)

    @property
    def is_past_fence(self) -> bool:
        """Whether the hero is beyond the invisible walls at the level's sides, even if it is about to fall and die."""
        return not self._fence[0] <= self.x <= self._fence[1]

    @property
    def origin(self) -> Origin:
        return self.level_progress.origins.get(self.room, Origin())

    def ticks_in(self, seconds: float) -> int:
        return max(round(seconds * self.clock.rate), 1)

    def play(self, step: Step) -> None:
        self.step(send_menu_event(self, step))

    def step(self, actions: InputFrame | None = None, dt: float | None = None) -> None:
        if self.crash:
            return
        self.sightings.ticks += 1
        try:
            super().step(actions, dt)
        except Exception as error:
            self.crash = _describe(error, self.world.tick.system)
        if (following := self.level_progress.next_level) and self._goes_on_for_ever(following):
            self.level_progress = replace(self.level_progress, next_level=None)
        self._locate()
        world, hero = self.world, self.hero
        coverage = self.sightings.coverage[self.room]
        half_tile = (int(2 * self.x // self.tile_width), int(2 * self.y // self.tile_height))
        coverage.visited.add(half_tile)
        deaths = world.events(Died)
        self.died = bool(deaths) and any(hero in (0, death.player) for death in deaths)
        if self.died:
            coverage.deaths.add(half_tile)
        for touch in world.events(TriggerEntered):
            if touch.other == hero:
                self.entered.append(touch.trigger)
                self.sightings.touched.add((self.room, self.origin.number_alone(touch.trigger)))

    def switch_world(self, world: World) -> None:
        """Keep each level's first world open, since a snapshot is far quicker to restore in the world that took it."""
        old, self.world = self.world, world
        world.clock = self.clock
        if old not in self._homes.values():
            old.close()

    def close(self) -> None:
        for world in self._homes.values():
            world.close()
        super().close()

    def restore(self, snapshot: PlaythroughSnapshot) -> None:
        level = snapshot.progress.level
        if (home := self._homes.get(level)) and home is not self.world:
            self.switch_world(home)
            self.level_progress = snapshot.progress
        super().restore(snapshot)
        self._homes[level] = self.world
        self.world.tick.system = None
        self._watch_afresh()

    def moment(self) -> Moment:
        return Moment(self.snapshot(), (self.moved_x, self.moved_y), tuple(self.entered))

    def go_back_to(self, moment: Moment) -> None:
        """Like `restore`, in the middle of a maneuver."""
        self.restore(moment.snapshot)
        (self.moved_x, self.moved_y), self.entered = moment.moved, list(moment.entered)

    def go_home(self) -> None:
        """Forget what was being watched, and move into the world in which this level's snapshots are restored."""
        if self._homes.get(self.level) is not self.world:
            self.restore(self.snapshot())
        self._watch_afresh()

    def _watch_afresh(self) -> None:
        self.crash, self.died, self.rewinding, self.entered = None, False, False, []
        self._locate()
        self.moved_x = self.moved_y = 0.0

    def _goes_on_for_ever(self, following: str) -> bool:
        return self.game.content.levels.is_function(following) and self.game.level(self.level).number > 0

    def _locate(self) -> None:
        world = self.world
        if self.level != self._described_level:
            self._described_level = self.level
            self.room = self.game.content.levels.identity(self.level)
            terrain = world.resource(Terrain)
            self.tile_width, self.tile_height = terrain.tile_width, terrain.tile_height
            fenced = self.game.settings.fenced and terrain.columns and not self.game.level(self.level).neighbours
            self._fence = (-self.tile_width, terrain.width + self.tile_width) if fenced else (-inf, inf)
        self.hero = hero_of(world)
        if self.hero:
            at = world.get(self.hero, Position)
            self.moved_x, self.moved_y, self.x, self.y = at.x - self.x, at.y - self.y, at.x, at.y


def menu_events_of(run: Playthrough) -> list[object]:
    offered = run.game.goal.menu_events
    return list(offered(run.world)) if offered else []


def send_menu_event(run: Playthrough, step: Step) -> Frame | RecordedInput:
    """Send the step's menu event, if it is one, and return the actions that it holds."""
    if isinstance(step, int):
        run.send(Kill(hero_of(run.world)) if step == DEATH else menu_events_of(run)[step])
        return ()
    return step


def _describe(error: Exception, system: object) -> Crash:
    last = traceback.extract_tb(error.__traceback__)[-1]
    where = type(system).__name__ if system else "a change of level"
    below_this_file = error.__traceback__.tb_next if error.__traceback__ else None
    return Crash(
        (type(error).__name__, where, last.filename, last.lineno),
        f"{type(error).__name__} in {where}: {error}",
        "".join(traceback.format_exception(type(error), error, below_this_file)),
    )
