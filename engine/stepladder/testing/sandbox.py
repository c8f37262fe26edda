"""Sandbox: a test fixture that loads one level, and steps it with scripted input."""

import os
from collections import deque
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import esper

from stepladder.analysis.determinism import with_copied_systems
from stepladder.analysis.world_picture import picture_of, picture_with_legend
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Controls
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player
from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.requirements import check_is_class
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import LevelFunction
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.rooms.travel import origin_of
from stepladder.runtime.settings import Mode
from stepladder.testing.chosen_systems import Named
from stepladder.testing.held_input import held_input
from stepladder.testing.keyframes import Keyframes
from stepladder.testing.latest_events import latest_events
from stepladder.testing.sandbox_game import sandbox_game
from stepladder.testing.waiting import EventLog, Until, most_ticks, wait

A = TypeVar("A")


class Bounds(NamedTuple):
    """The edges of an entity's Collider, in pixels."""

    left: float
    bottom: float
    right: float
    top: float


class Sandbox:
    """A test fixture: a level that is played as the game plays it, with scripted input.

    `level` is a text level, a function that makes one, a file, or the name of one of `game`'s levels. It may also be
    a Replay or a Playthrough, to go on from its end. `only` names the systems that run, by class or as instances, in
    place of the engine's and the game's. `systems` are added to them. `mode` and `rate` (ticks a second) are the
    game's unless given.

    Without a `game`, the level has no walls at its edges, no hero unless it places one, and nobody dies of being
    crushed or of falling out, so that a test can check what happens next.

    `path` lists the places that the hero has been in this level.
    """

    made: ClassVar[deque["Sandbox"]] = deque(maxlen=0)
    """The latest, while a trace is being opened. :meta private:"""

    def __init__(
        self,
        level: str | os.PathLike[str] | LevelFunction | Replay | Playthrough | None = None,
        *,
        game: Game | None = None,
        only: Iterable[Named] | None = None,
        systems: Iterable[esper.Processor] = (),
        mode: Mode | None = None,
        rate: float | None = None,
        seed: int = 0,
    ) -> None:
        if isinstance(level, Playthrough):
            if game or only is not None or systems or mode or rate or seed:
                raise StepladderError("a Playthrough has its own game and seed; give it alone")
            self._watch(level)
            self._is_lent, queues = True, level.world.live_state.events.current.values()
            self._events += [(level.ticks, event) for queue in queues for _, event in queue]
        elif isinstance(level, Replay):
            if game is None or mode or rate or seed:
                raise StepladderError("a replay has its own seed, mode and rate, and needs its game: give only game=")
            self._watch(level.start(sandbox_game(None, level.with_recorded_settings(game), only, systems)[0]))
            self.play(level.inputs())
        else:
            settings = {name: value for name, value in (("mode", mode), ("rate", rate)) if value is not None}
            self._watch(Playthrough(*sandbox_game(level, game, only, systems, **settings), seed))

    def _watch(self, run: Playthrough) -> None:
        self._run = run
        self._keyframes = Keyframes()
        self._is_lent = False  # whether the test has been given the world, and so may have changed it
        self._events: EventLog = []
        self._ticking = False
        self._pointer: tuple[float, float] | None = None
        self._run.subscribe(object, self._hear)
        self.path: list[tuple[float, float]] = []
        """The hero's centre in pixels, at the start of this level and after each tick."""
        self._followed: World | None = None  # the world that `path` and `_player` are of
        self._player = 0
        self._follow_hero()
        self.made.append(self)

    @property
    def playthrough(self) -> Playthrough:
        """The run, which knows the `level`, the `ticks` so far, and whether it is `completed` or `finished`."""
        self._is_lent = True
        return self._run

    @property
    def world(self) -> World:
        """The world of the level that is being played. A restart or another level brings a new one."""
        return self.playthrough.world

    @property
    def game(self) -> Game:
        """The game as this Sandbox runs it: with its systems, mode and rate."""
        game, systems = self._run.game, self._run.world.systems
        is_as_made = not systems or set(map(id, systems)) == set(map(id, game.app.systems))
        return game if is_as_made else game.with_systems(systems)

    @property
    def player(self) -> int:
        """The hero's entity."""
        if not (player := self._find_player()):
            raise StepladderError('this level has no hero; draw "@" in it')
        return player

    def hold(
        self,
        *actions: str | Mapping[str, float],
        ticks: int = 1,
        until: Until | None = None,
        limit: int | None = None,
        pointer: tuple[float, float] | None = None,
        dt: float | None = None,
    ) -> Any:
        """Run ticks with these actions held. An action that is held in consecutive calls is one press.

        An action is a name, or values from 0 to 1 as in `{"right": 0.5}`. `pointer` moves the mouse to a point of the
        world, where it stays. `dt` is each tick's seconds, in place of 1/rate.

        With `until`, an event's class or a function of the world, it stops after the first tick that sends such an
        event or makes the function true, and returns that event or value. After `limit` ticks, or 600, the test fails.
        """
        __tracebackhide__ = True
        count = most_ticks(ticks, until, limit)
        run_tick = partial(self._run_tick, held_input(actions, pointer or self._pointer), dt)
        self._pointer = pointer or self._pointer
        self._capture()
        if until is not None:
            self._is_lent |= not isinstance(until, type | tuple)
            return wait(until, count, run_tick, self._events)
        for _ in range(count):
            run_tick()
        return None

    def step(self, ticks: int = 1, *, until: Until | None = None, limit: int | None = None) -> Any:
        """Run ticks with nothing held. The arguments are as for `hold`."""
        __tracebackhide__ = True
        return self.hold(ticks=ticks, until=until, limit=limit)

    def play(self, inputs: Iterable[InputFrame]) -> None:
        """Run a tick for each item, with the actions in it held: a list of lists, say, or a Hypothesis `Play`."""
        __tracebackhide__ = True
        if isinstance(inputs, Replay | str):
            fix = "Sandbox(replay, game=game)" if isinstance(inputs, Replay) else f'hold("{inputs}")'
            raise StepladderError(f"play takes the actions of each tick; write {fix}")
        self._capture()
        for frame in inputs:
            self._run_tick(frame, None)

    def send(self, event: object) -> None:
        """Emit an event at the start of the next tick, as a menu does: see `Playthrough.send`."""
        self._run.send(event)

    def bounds(self, entity: int) -> Bounds:
        """The edges of an entity's Collider."""
        world = self._run.world
        position, collider = world.get(entity, Position), world.get(entity, Collider)
        half_width, half_height = collider.width / 2, collider.height / 2
        return Bounds(
            position.x - half_width, position.y - half_height, position.x + half_width, position.y + half_height
        )

    def events(self, kind: type[A]) -> list[A]:
        """Every event of a class since the start, oldest first."""
        check_is_class(kind)
        return [event for _, event in self._events if isinstance(event, kind)]

    def add_body(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        velocity: tuple[float, float] = (0, 0),
        gravity: bool = True,
        bounce: float = 0.0,
    ) -> int:
        """Spawn a box that hits terrain and platforms, but not other bodies. Units are pixels and pixels a second."""
        gravity_components = [Gravity()] if gravity else []
        return self.world.spawn(
            *_box_components(left, bottom, width, height, velocity), Body(bounce), *gravity_components
        )

    def add_platform(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        velocity: tuple[float, float] = (0, 0),
        one_way: bool = False,
    ) -> int:
        """Spawn a Solid that moves by its Velocity. Units are pixels and pixels a second."""
        return self.world.spawn(*_box_components(left, bottom, width, height, velocity), Solid(one_way))

    def picture(self) -> str:
        """The level as text, with a character for each kind of entity, `*` along the hero's path and `@` at its end."""
        return picture_of(*self._to_draw())

    def explain(self) -> tuple[str, str]:
        """A title and a text for the report of a failed test. :meta private:"""
        run = self._run
        state = f"{run.crashed_with} on the next" if run.crashed_with else "the level is won" * run.completed
        title = f"Sandbox after tick {run.ticks}" + f" ({state})" * bool(state)
        text = f"{picture_with_legend(*self._to_draw())}\n\n{latest_events(self._events)}"
        return title + ": * is the hero's path" * (len(set(self.path)) > 1), text

    def make_replay(self) -> Replay:
        """See `Replay.of`. :meta private:"""
        run = self._run
        self._check_is_open()
        plain = Replay.of(run)
        if not self._is_lent:
            return plain
        self._capture()
        with plain.start(with_copied_systems(self.game)) as again:
            return self._keyframes.replay(again, plain.inputs(), crashes=bool(run.crashed_with))

    def __repr__(self) -> str:
        return "<Sandbox>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if not exception or exception[0] is None:  # after an error it stays open, for pytest's report of the failure
            self._run.close()

    def _run_tick(self, frame: InputFrame, dt: float | None) -> World | None:
        __tracebackhide__ = True
        run = self._run
        if run.finished:
            return None
        self._ticking = True
        try:
            run.step(frame, dt)
        finally:
            self._ticking = False
        self._follow_hero()
        return run.world

    def _capture(self) -> None:
        run = self._run
        if self._is_lent and not run.crashed_with:
            self._keyframes.capture(run.ticks, run.world, run.level_progress, run.seed)

    def _check_is_open(self) -> None:
        if not self._run.world.resources():
            raise StepladderError("this Sandbox was closed as its `with` block ended")

    def _to_draw(self) -> tuple[World, list[tuple[float, float]], dict[int, str], Mapping[str, object]]:
        self._check_is_open()
        run, world = self._run, self._run.world
        origin, template = (
            origin_of(run.game, run.level_progress, run.level),
            run.game.content.level_template(run.level),
        )
        placed = {origin.number_at(index): prefab.name for index, (prefab, _) in enumerate(template.spawns())}
        at = world.find(self._find_player(), Position)  # the test may have moved it since the last tick
        return world, [*self.path, *([(at.x, at.y)] if at else [])], placed, run.game.settings.legend

    def _hear(self, event: object) -> None:
        self._events.append((self._run.ticks + self._ticking, event))

    def _find_player(self) -> int:
        world = self._run.world
        if world is not self._followed:
            self._followed, self._player, self.path = world, 0, []
        if not self._player and (heroes := world.query(Player) or world.query(Controls)):
            self._player = heroes[0][0]
        return self._player

    def _follow_hero(self) -> None:
        if position := self._run.world.find(self._find_player(), Position):
            self.path.append((position.x, position.y))


def _box_components(
    left: float, bottom: float, width: float, height: float, velocity: tuple[float, float]
) -> list[object]:
    return [Position(left + width / 2, bottom + height / 2), Velocity(*velocity), Collider(width, height)]
