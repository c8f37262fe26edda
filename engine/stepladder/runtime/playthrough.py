"""One run of a game from level to level, with no window."""

import copy
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar, final

from stepladder.components.rules import LevelCompleted
from stepladder.core.checksum import Describer, digest
from stepladder.core.input import InputFrame
from stepladder.core.requirements import check_is_class
from stepladder.core.snapshot import Snapshot
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.travel import crossing, hand_over

A = TypeVar("A")


@final
@dataclass(frozen=True, slots=True)
class LevelStarted:
    """Sent to a Playthrough's subscribers when it enters another level, or restarts one."""

    level: str


@dataclass(frozen=True, slots=True)
class _Progress:
    """A run's state, apart from its world. It is replaced and never changed, so a snapshot can keep it."""

    level: str
    entry: Mapping[type, object] = field(default_factory=dict)  # the carried resources, as the level began
    arrival: Snapshot | None = None  # the world as the hero walked in from a neighbour
    rooms: Mapping[str, Snapshot] = field(default_factory=dict)  # the neighbours that were left, by name
    completed: bool = False
    following: str | None = None


@dataclass(frozen=True, slots=True)
class PlaythroughSnapshot:
    """A whole run at one moment, from `Playthrough.snapshot`."""

    ticks: int
    progress: _Progress
    world: Snapshot


class Playthrough:
    """Plays a game from `level` (the first, if None) to its end. The same seed and inputs give the same run.

    `world` is the level being played, and is replaced at each change of level. `ticks` counts all levels' ticks.
    `clock` paces every one of those worlds.
    """

    def __init__(self, game: Game, level: str | os.PathLike[str] | None = None, seed: int = 0) -> None:
        self.game = game
        self.seed = seed
        self.first_level = game._key(level)
        self.ticks = 0
        self.world = game._world(self.first_level, seed, {})
        self.clock = self.world.clock
        self._progress = _Progress(self.first_level)
        self._handlers: list[tuple[type, Callable[[Any], object]]] = []
        self._listening = False

    @property
    def level(self) -> str:
        """The level being played, as `Game.load` takes it."""
        return self._progress.level

    @property
    def completed(self) -> bool:
        """Whether the level in `world` has just been won. The next step enters the next level."""
        return self._progress.completed

    @property
    def finished(self) -> bool:
        """Whether the last level has been won. Steps do nothing after that."""
        return self._progress.completed and self._progress.following is None

    def step(self, actions: InputFrame | None = None, dt: float | None = None) -> None:
        """Run one tick with these actions held. A press of "restart" starts the level again."""
        if self.finished:
            return
        self.enter_next()
        self.world.step(actions=actions, dt=dt)
        self.ticks += 1
        if won := self.world.events(LevelCompleted):
            following = self.game._library.levels.after(self.level, won[0].to)
            self._progress = replace(self._progress, completed=True, following=following)
        elif self.world.tick.actions.pressed("restart"):
            self._restart()
        elif beyond := self.game._library.beyond(self.level):
            self._walk_on(beyond)

    def enter_next(self) -> None:
        """After a level is completed, enter the next one now and not on the next step. The run is the same."""
        following = self._progress.following
        if following is not None:
            carried = self._carried()
            self._enter(self.game._world(following, self.seed, carried), _Progress(following, carried))

    def subscribe(self, kind: type[A], handler: Callable[[A], object]) -> Callable[[], None]:
        """Like `World.subscribe`, but for every level to come."""
        check_is_class(kind)
        entry = (kind, handler)
        self._handlers = [*self._handlers, entry]
        if not self._listening:
            self._listening = True
            self.world.subscribe(object, self._tell)

        def unsubscribe() -> None:
            self._handlers = [other for other in self._handlers if other is not entry]

        return unsubscribe

    def snapshot(self) -> PlaythroughSnapshot:
        """Capture the whole run, between ticks."""
        return PlaythroughSnapshot(self.ticks, self._progress, self.world.snapshot())

    def restore(self, snapshot: PlaythroughSnapshot) -> None:
        """Go back to a snapshot, even one of another level."""
        if snapshot.progress.level != self.level:
            self._adopt(self.game._world(snapshot.progress.level, self.seed, {}))
        self.world.restore(snapshot.world)
        self.ticks, self._progress = snapshot.ticks, snapshot.progress

    def checksum(self) -> str:
        """A short fingerprint of the run's state, the same wherever the game's files are."""
        entry = Describer(sparse=True).describe(list(self._progress.entry.values()))
        return digest((self.ticks, self.completed, entry, self.world.checksum()))

    def close(self) -> None:
        """Free the world now. `with Playthrough(game):` does it too."""
        self._handlers = []
        self.world.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _restart(self) -> None:
        progress = self._progress
        world = self.game._world(progress.level, self.seed, progress.entry)
        if progress.arrival:
            world.restore(progress.arrival)
        self._enter(world, progress)

    def _walk_on(self, beyond: Any) -> None:
        found = crossing(self.world, self.game.level(self.level), beyond)
        if found is None:
            return
        hero, neighbour = found
        key = self.game._library.levels.sibling(self.level, neighbour.name)
        rooms = {**self._progress.rooms, self.game.level(self.level).name: self.world.snapshot()}
        carried = self._carried()
        world = self.game._world(key, self.seed, carried)
        if neighbour.name in rooms:
            world.restore(rooms.pop(neighbour.name))
            for resource in copy.deepcopy(list(carried.values())):
                world.set_resource(resource)
        hand_over(self.world, world, hero, neighbour)
        self._enter(world, _Progress(key, carried, world.snapshot(), rooms))

    def _carried(self) -> dict[type, object]:
        found: dict[type, object] = {kind: self.world.find_resource(kind) for kind in self.game.carry}
        return copy.deepcopy({kind: resource for kind, resource in found.items() if resource is not None})

    def _enter(self, world: World, progress: _Progress) -> None:
        world.tick.actions.now = self.world.tick.actions.now  # a key that is still held is no new press
        self._adopt(world)
        self._progress = progress
        self._tell(LevelStarted(progress.level))

    def _adopt(self, world: World) -> None:
        old, self.world = self.world, world
        world.clock, world.input, world.watcher = self.clock, old.input, old.watcher
        if self._listening:
            world.subscribe(object, self._tell)
        old.close()

    def _tell(self, event: object) -> None:
        for kind, handler in self._handlers:
            if isinstance(event, kind):
                handler(event)
