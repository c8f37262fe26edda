"""Seeded random play: keys, sticks, the pointer, and the events that a game can be sent."""

import ast
import contextlib
import dataclasses
import enum
import inspect
import sys
import types
import typing
from collections.abc import Callable, Iterable
from functools import cache
from math import isfinite
from random import Random
from typing import Any, Literal

from stepladder.analysis.determinism import random_inputs
from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.players import PlayerJoined, PlayerLeft
from stepladder.components.terrain import Terrain
from stepladder.content.codec.annotations import field_types
from stepladder.core.errors import StepladderError
from stepladder.core.input import POINTER_DOWN
from stepladder.core.registry import is_stock
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import strings_in
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.sent_events import RecordedInput, event_to_data

EventSource = Callable[[World], Iterable[object]]

# Odds on each tick.
_OWN_EVENT = 0.05
_STOCK_EVENT = 0.015
_NEW_POINTER = 0.1
_RESTART = 0.002
_MAX_DEPTH = 3  # of a made-up value


class RandomPlayer:
    """Plays a game at random. `events` gives events that suit a world; others are made up from their classes."""

    def __init__(self, game: Game, seed: int, events: EventSource | None = None) -> None:
        self._game = game
        self._random = Random(seed)
        players = sorted({action.rpartition(".")[0] + "." for action in game.settings.bindings if "." in action})
        self._keys = {prefix: random_inputs(game, self._random.getrandbits(32)) for prefix in ("", *players)}
        self._sources = [source for source in (events, game.goal.menu_events) if source]
        self._pointer = (0.0, 0.0)
        self._pointer_down = False
        self._stick = 1.0

    def step(self, run: Playthrough) -> RecordedInput:
        """Play one tick, and return its input. An event that is made up, and that the game fails on, is left out."""
        actions = self._actions(run.world)
        dt = self._random.uniform(0.5, 2) / run.clock.rate if run.clock.variable else None
        event, made_up = self._event(run.world)
        if event is not None:
            before = run.snapshot()
            try:
                frame = RecordedInput(actions, (event_to_data(event, self._game.app.events),), dt)
                run.step(frame)
            except Exception as error:
                if not made_up or (is_stock(type(event)) and not isinstance(error, StepladderError)):
                    raise
                run.restore(before)
            else:
                return frame
        run.step(frame := RecordedInput(actions, (), dt))
        return frame

    def _actions(self, world: World) -> dict[str, float]:
        random = self._random
        if random.random() < _NEW_POINTER:
            terrain = world.resource(Terrain)
            x, y = (
                random.uniform(0, terrain.columns * terrain.tile_width),
                random.uniform(0, terrain.rows * terrain.tile_height),
            )
            if random.random() < 0.5 and (things := world.query(Position, Collider)):  # so that they get clicked
                _, (at, _) = random.choice(things)
                x, y = (at.x, at.y) if isfinite(at.x + at.y) else (x, y)
            self._pointer, self._stick = (round(x * 4) / 4, round(y * 4) / 4), random.choice((1.0, 1.0, 1.0, 0.625))
        actions = {prefix + name: self._stick for prefix, keys in self._keys.items() for name in next(keys)}
        actions["pointer_x"], actions["pointer_y"] = self._pointer
        self._pointer_down ^= random.random() < _NEW_POINTER
        actions[POINTER_DOWN] = float(self._pointer_down)
        return actions | ({"restart": 1.0} if random.random() < _RESTART else {})

    def _event(self, world: World) -> tuple[object, bool]:
        """An event or None, and whether it is made up."""
        random, draw = self._random, self._random.random()
        if draw >= _OWN_EVENT + _STOCK_EVENT:
            return None, False
        wants_stock = draw < _STOCK_EVENT
        if not wants_stock and random.random() < 0.5:
            offered = [event for source in self._sources for event in source(world)]
            if offered:
                return random.choice(offered), False
        sendable = (kind for kind in self._game.app.events.values() if kind not in (PlayerJoined, PlayerLeft))
        if kinds := [kind for kind in sendable if is_stock(kind) == wants_stock]:
            kind = random.choice(kinds)
            with contextlib.suppress(Exception):  # the class refuses these values
                return self._value(kind, world, () if wants_stock else _words_near(kind), 0), True
        return None, False

    def _value(self, hint: Any, world: World, words: tuple[str, ...], depth: int) -> Any:
        """A value of a type. A text is one of `words`, and an int is small or an entity."""
        origin: Any = typing.get_origin(hint) or hint
        random, arguments = self._random, typing.get_args(hint)

        def inner(hint: Any) -> Any:
            return self._value(hint, world, words, depth + 1)

        if origin is Literal:
            return random.choice(arguments)
        if isinstance(origin, enum.EnumType):
            return random.choice(list[Any](origin))
        if origin in (typing.Union, types.UnionType):
            return self._value(random.choice(arguments), world, words, depth)
        if isinstance(origin, type) and dataclasses.is_dataclass(origin):
            hints = field_types(origin)
            needed = {each.name for each in dataclasses.fields(origin) if each.default is each.default_factory}
            return origin(**{name: inner(hints[name]) for name in hints if name in needed or random.random() < 0.5})
        if origin is tuple and arguments and ... not in arguments:
            return tuple(map(inner, arguments))
        count = random.randint(0, 2) if arguments and depth < _MAX_DEPTH else 0
        if origin in (list, tuple, set, frozenset):
            return origin(inner(arguments[0]) for _ in range(count))
        if origin is dict:
            return {inner(arguments[0]): inner(arguments[1]) for _ in range(count)}
        choices: dict[object, list[Any]] = {
            bool: [False, True],
            float: [0.0, 0.5, 1.0, 40.0, -40.0],
            str: list(words) or [""],
            types.NoneType: [None],
        }
        return random.choice(choices.get(origin) or random.choice([[0, 1, 2, 3], world.entities() or [0]]))


@cache
def _words_near(kind: type) -> tuple[str, ...]:
    """The short texts in the source of an event's module, among which are likely the names that it takes."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[kind.__module__]))
    except (OSError, TypeError, KeyError):
        return ("a", "b")
    return tuple(sorted({text for text in strings_in(ast.walk(tree)) if len(text) < 30}))
