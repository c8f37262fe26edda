"""Sandbox: a test fixture that loads one level, and steps it with scripted input."""

import os
import textwrap
from collections.abc import Iterable, Mapping
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple, Self, TypeVar

import esper

from stepladder.analysis.ascii_view import render_ascii
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Controls
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player
from stepladder.core.errors import StepladderError
from stepladder.core.input import RESTART_SEED
from stepladder.core.requirements import check_is_class
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.level_list import is_inline_level
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.settings import Mode
from stepladder.systems.rules.crush_and_fall import PerilSystem
from stepladder.testing.chosen_systems import Named, choose_systems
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

    `level` is a text level, a file, or the name of one of `game`'s levels. `only` names the systems that run, by class
    or as instances, in place of the engine's and the game's. `systems` are added to them. `mode` and `rate` (ticks a
    second) are the game's unless given.

    Without a `game`, the level has no walls at its edges, no hero unless it places one, and nobody dies of being
    crushed or of falling out, so that a test can check what happens next.
    """

    def __init__(
        self,
        level: str | os.PathLike[str] | None = None,
        *,
        game: Game | None = None,
        only: Iterable[Named] | None = None,
        systems: Iterable[esper.Processor] = (),
        mode: Mode | None = None,
        rate: float | None = None,
        seed: int = 0,
    ) -> None:
        settings: dict[str, Any] = {
            name: value for name, value in (("mode", mode), ("rate", rate)) if value is not None
        }
        characters = "#-H|/\\^oE@. " + "".join(game.settings.legend if game else ())
        if isinstance(level, str) and level and not level.strip(characters) and not (game and level in game.levels):
            level = textwrap.dedent(level) + "\n"
        if game is None:
            inline = level is None or (isinstance(level, str) and is_inline_level(level))
            game = Game("Sandbox", fenced=False, strict=False, hero="" if inline else "Player", **settings)
            own = [system for system in game.app.systems if type(system) is not PerilSystem]
            game = game.with_systems(choose_systems(own, only, systems))
        else:
            game = game.with_settings(**settings) if settings else game
            if only is not None or systems:
                game = game.with_systems(choose_systems(game.app.systems, only, systems))
        self._run = Playthrough(game, level, seed)
        self._events: EventLog = []
        self._ticking = False
        self._pointer: dict[str, float] = {}
        self._last_picture = ""
        self._run.subscribe(object, self._hear)
        self.path: list[tuple[float, float]] = []
        """The hero's centre in pixels, at the start of this level and after each tick."""
        self._followed: World | None = None  # the world that `path` and `_player` are of
        self._player = 0
        self._follow_hero()

    @property
    def playthrough(self) -> Playthrough:
        """The run, which knows the `level`, the `ticks` so far, and whether it is `completed` or `finished`."""
        return self._run

    @property
    def world(self) -> World:
        """The world of the level that is being played. A restart or another level brings a new one."""
        return self.playthrough.world

    @property
    def game(self) -> Game:
        """The game as this Sandbox runs it: with its systems, mode and rate."""
        return self._run.game

    @property
    def player(self) -> int:
        """The hero's entity."""
        if not (player := self._find_player()):
            raise StepladderError('this level has no hero; draw "@" in it')
        return player

    def hold(
        self,
        *actions: str | Mapping[str, float],
        ticks: int | None = None,
        until: Until | None = None,
        limit: int | None = None,
        pointer: tuple[float, float] | None = None,
        dt: float | None = None,
    ) -> Any:
        """Run `ticks` ticks, or one, with these actions held. An action that is held in consecutive calls is one press.

        An action is a name, or values from 0 to 1 as in `{"right": 0.5}`. `pointer` moves the mouse to a point of the
        world, where it stays. `dt` is each tick's seconds, in place of 1/rate.

        With `until`, an event's class or a function of the world, it stops after the first tick that sends such an
        event or makes the function true, and returns that event or value. After `limit` ticks, or 600, the test fails.
        """
        __tracebackhide__ = True
        count, run = most_ticks(ticks, until, limit), self._run
        frame = self._frame(actions, pointer)

        def run_tick() -> World | None:
            if run.finished:
                return None
            self._ticking = True
            try:
                run.step(frame, dt)
            finally:
                self._ticking = False
            self._follow_hero()
            return run.world

        if until is not None:
            return wait(until, count, run_tick, self._events)
        for _ in range(count):
            run_tick()
        return None

    def step(self, ticks: int | None = None, *, until: Until | None = None, limit: int | None = None) -> Any:
        """Run ticks with nothing held. The arguments are as for `hold`."""
        __tracebackhide__ = True
        return self.hold(ticks=ticks, until=until, limit=limit)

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
        """The level as text, with `*` along the hero's path and `@` where it is now."""
        return self._last_picture or render_ascii(self.world, self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if exception and exception[0] is not None:  # for pytest's report of the failure
            self._last_picture = self.picture()
        self._run.close()

    def _frame(self, actions: Iterable[object], pointer: tuple[float, float] | None) -> dict[str, float]:
        frame = dict(self._pointer)
        for action in actions:
            if isinstance(action, str):
                frame[action] = 1.0
            elif isinstance(action, Mapping):
                frame.update(_checked_values(action))
            elif isinstance(action, list | tuple | set):
                raise StepladderError(f"hold takes each action as an argument of its own; write hold(*{action!r})")
            else:
                keyword = "until" if callable(action) else "ticks"
                shown = getattr(action, "__name__", repr(action))
                raise StepladderError(f'hold takes actions, then a keyword: hold("right", {keyword}={shown})')
        if pointer is not None:
            if not (isinstance(pointer, tuple | list) and len(pointer) == 2):
                raise StepladderError(f"pointer is {pointer!r}; give x and y in the world's pixels, as in (40, 24)")
            self._pointer = dict(_checked_values({"pointer_x": pointer[0], "pointer_y": pointer[1]}))
            frame |= self._pointer
        return frame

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


def _checked_values(values: Mapping[str, float]) -> Mapping[str, float]:
    for name, value in values.items():
        is_pointer = str(name).endswith(("pointer_x", "pointer_y"))
        if not (
            isinstance(value, Real) and isfinite(value) and (is_pointer or name == RESTART_SEED or 0 <= value <= 1)
        ):
            wanted = "a number of pixels" if is_pointer else "how far it is pushed, from 0 to 1"
            raise StepladderError(f'"{name}" is {value!r}; give {wanted}')
    return values


def _box_components(
    left: float, bottom: float, width: float, height: float, velocity: tuple[float, float]
) -> list[object]:
    return [Position(left + width / 2, bottom + height / 2), Velocity(*velocity), Collider(width, height)]
