"""Sandbox: a test fixture that loads one level, and steps it with scripted input."""

import os
import textwrap
from collections.abc import Iterable
from typing import Any, NamedTuple, Self, TypeVar

import esper

from stepladder.analysis.ascii_view import render_ascii
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.control import Controls
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player
from stepladder.core.errors import StepladderError
from stepladder.core.requirements import check_is_class
from stepladder.runtime.game import Game
from stepladder.runtime.level_list import is_inline_level
from stepladder.runtime.settings import Mode
from stepladder.systems.rules.crush_and_fall import PerilSystem

A = TypeVar("A")


class Bounds(NamedTuple):
    """The edges of an entity's Collider, in pixels."""

    left: float
    bottom: float
    right: float
    top: float


class Sandbox:
    """A test fixture: one level and its `world`, stepped with scripted input.

    `level` is a text level, a file, or the name of one of `game`'s levels. `systems` are added to the engine's
    and the game's. `mode` and `rate` (ticks a second) are the game's unless given.

    Without a `game`, the level has no walls at its edges, no hero unless it places one, and nobody dies of being
    crushed or of falling out, so that a test can check what happens next.
    """

    def __init__(
        self,
        level: str | os.PathLike[str] | None = None,
        *,
        game: Game | None = None,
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
            self.game = Game("Sandbox", fenced=False, strict=False, hero="" if inline else "Player", **settings)
        else:
            self.game = game.with_settings(**settings) if settings else game
        self.world = self.game.load(level, seed=seed)
        if game is None:
            self.world.remove_system(PerilSystem)
        self.world.add_systems(*systems)
        heroes = self.world.query(Player) or self.world.query(Controls)
        self._player = heroes[0][0] if heroes else 0
        self._events: list[object] = []
        self._last_picture = ""
        self.world.subscribe(object, self._events.append)
        self.path: list[tuple[float, float]] = []
        """The hero's centre in pixels, at the start and after each tick."""
        self._record_position()

    @property
    def player(self) -> int:
        """The hero's entity."""
        if not self._player:
            raise StepladderError('this level has no hero; draw "@" in it')
        return self._player

    def hold(self, *actions: str, ticks: int = 1) -> None:
        """Run ticks with these actions held. An action that is held in consecutive calls is one press."""
        for action in actions:
            if not isinstance(action, str):
                raise StepladderError(f'hold takes actions, then a keyword: hold("right", ticks={action!r})')
        if not isinstance(ticks, int) or ticks < 0:
            raise StepladderError(f"ticks is {ticks!r}; it must be a whole number, 0 or more")
        for _ in range(ticks):
            self.world.step(actions=actions)
            self._record_position()

    def step(self, ticks: int = 1) -> None:
        """Run ticks with nothing held."""
        self.hold(ticks=ticks)

    def bounds(self, entity: int) -> Bounds:
        """The edges of an entity's Collider."""
        position, collider = self.world.get(entity, Position), self.world.get(entity, Collider)
        half_width, half_height = collider.width / 2, collider.height / 2
        return Bounds(
            position.x - half_width, position.y - half_height, position.x + half_width, position.y + half_height
        )

    def events(self, kind: type[A]) -> list[A]:
        """Every event of a class since the start, oldest first."""
        check_is_class(kind)
        return [event for event in self._events if isinstance(event, kind)]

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
        self.world.close()

    def _record_position(self) -> None:
        if position := self.world.find(self._player, Position):
            self.path.append((position.x, position.y))


def _box_components(
    left: float, bottom: float, width: float, height: float, velocity: tuple[float, float]
) -> list[object]:
    return [Position(left + width / 2, bottom + height / 2), Velocity(*velocity), Collider(width, height)]
