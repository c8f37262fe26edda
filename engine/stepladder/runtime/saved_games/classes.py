"""The classes that a saved game may hold: the engine's state, and those that the game declares."""

import dataclasses
import enum
import inspect
import sys
import types
import typing
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from stepladder.components.terrain import Grid, Terrain
from stepladder.content.building.tilemap import TileMap
from stepladder.core.errors import StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.layout import layout_of_class
from stepladder.core.state.portable import library_classes
from stepladder.runtime.game import Game
from stepladder.runtime.plugin import App

_STATE_MODULES = ("stepladder.components.", "stepladder.runtime.rewind", "stepladder.runtime.rooms.borrowing")


_found: "WeakKeyDictionary[App, dict[object, Any]]" = WeakKeyDictionary()


def saveable_classes(game: Game, events: Iterable[type] = ()) -> dict[str, type]:
    """By the names that they have in a file. The engine's are "stepladder.Position" and so on."""
    found, events = _found.setdefault(game.app, {}), frozenset(events)
    key = events, _state_modules(len(sys.modules))
    if key not in found:
        found[key] = _saveable_classes(game, sorted(events, key=class_name))
    classes: dict[str, type] = found[key]
    return classes


@lru_cache(maxsize=1)
def _state_modules(imported: int) -> tuple[str, ...]:
    """It changes only when the number of modules that are `imported` does."""
    return tuple(name for name in list(sys.modules) if name.startswith(_STATE_MODULES) or name == "numpy")


def _saveable_classes(game: Game, events: Iterable[type]) -> dict[str, type]:
    classes: dict[str, type] = {
        f"stepladder.{kind.__name__}": kind for kind in (Grid, Terrain, TileMap, *_engine_classes())
    }
    declared = [*game.app.components.roles, *game.app.events.values(), *game.app.saved, *events]
    known = {*classes.values(), *library_classes(with_numpy="numpy" in sys.modules).values()}
    for kind in _with_annotated(declared, known):
        name = f"stepladder.{kind.__name__}" if is_stock(kind) else class_name(kind)
        if classes.setdefault(name, kind) is not kind:
            raise StepladderError(f"a saved game can't tell two classes called {name} apart; rename one")
    return classes


def used_by_systems(game: Game) -> list[type]:
    """The dataclasses that the code of the game's systems names.

    An event is in a world for one tick, so an undeclared one would make saving fail only now and then, in a player's
    hands. These count as declared when they are events.
    """
    found = _found.setdefault(game.app, {})
    if "events" not in found:
        found["events"] = _used_by_systems(game)
    return list(found["events"])


def _used_by_systems(game: Game) -> list[type]:
    systems = (system for system in game.app.systems if not is_stock(type(system)))
    queue: list[Any] = [member for system in systems for base in type(system).__mro__ for member in vars(base).values()]
    found: dict[Any, None] = {}
    for each in queue:
        if isinstance(each, type | types.FunctionType) and each not in found:
            found[each] = None
            if isinstance(each, types.FunctionType) and not each.__module__.startswith("stepladder."):
                names = _names_in(each.__code__)
                used = [each.__globals__.get(name) for name in names]
                queue += [*used, *inspect.getclosurevars(each).nonlocals.values()]
                queue += [vars(module).get(name) for module in used if inspect.ismodule(module) for name in names]
    return [each for each in found if dataclasses.is_dataclass(each) and isinstance(each, type)]


def _names_in(code: types.CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, types.CodeType))
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]


def how_to_declare(kind: type) -> str:
    if dataclasses.is_dataclass(kind):
        return f"add it to Game(components=[{kind.__name__}]), or to `events` or `saved` if it is no component"
    return f"add it to Game(saved=[{kind.__name__}])"


def _engine_classes() -> Iterator[type]:
    """Only those of imported modules: a world can hold no others, and making a world imports all that it needs."""
    for name, module in list(sys.modules.items()):
        if name.startswith(_STATE_MODULES):
            for kind in vars(module).values():
                is_state = isinstance(kind, type) and (
                    dataclasses.is_dataclass(kind) or issubclass(kind, enum.Enum | tuple)
                )
                if is_state and kind.__module__ == name:
                    yield kind


def _with_annotated(declared: Iterable[type], known: set[type]) -> Iterator[type]:
    """These classes, and those that their annotations lead to."""
    queue: list[Any] = list(declared)
    seen = set(known)
    for hint in queue:
        queue += [part for argument in typing.get_args(hint) for part in _as_list(argument)]
        kind = typing.get_origin(hint) or getattr(hint, "__value__", hint)
        if isinstance(kind, enum.Enum):  # in a Literal
            kind = type(kind)
        if not isinstance(kind, type) or kind in seen or kind is Any or inspect.isabstract(kind):
            continue
        seen.add(kind)
        if layout_of_class(kind):
            yield kind
            queue += _annotations_of(kind)


def _as_list(argument: Any) -> list[Any]:
    return argument if isinstance(argument, list) else [argument]


def _annotations_of(kind: type) -> list[Any]:
    try:
        return list(typing.get_type_hints(kind).values())
    except (NameError, TypeError):  # a quoted name that its module doesn't define
        return [hint for base in kind.__mro__ for hint in getattr(base, "__annotations__", {}).values()]
