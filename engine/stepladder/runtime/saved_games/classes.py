"""The classes that a saved game may hold: the engine's state, those that the game declares, and those in its code."""

import dataclasses
import enum
import inspect
import sys
import typing
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from stepladder.components.terrain import Grid, Terrain
from stepladder.content.building.tilemap import TileMap
from stepladder.core.errors import StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.schedule import System
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.layout import layout_of_class
from stepladder.core.state.portable import library_classes
from stepladder.core.state_types import Static
from stepladder.runtime.game import Game
from stepladder.runtime.plugin import App, Plugin
from stepladder.runtime.saved_games.own_classes import reached_from

_STATE_MODULES = ("stepladder.components.", "stepladder.runtime.rewind", "stepladder.runtime.rooms.borrowing")


_found: "WeakKeyDictionary[App, dict[object, dict[str, type]]]" = WeakKeyDictionary()
_reached: "WeakKeyDictionary[App, list[list[Any]]]" = WeakKeyDictionary()


def saveable_classes(game: Game) -> dict[str, type]:
    """By the names that they have in a file. The engine's are "stepladder.Position" and so on."""
    found, key = _found.setdefault(game.app, {}), _state_modules(len(sys.modules))
    if key not in found:
        found[key] = _saveable_classes(game)
    return found[key]


@lru_cache(maxsize=1)
def _state_modules(imported: int) -> tuple[str, ...]:
    """It changes only when the number of modules that are `imported` does."""
    return tuple(name for name in list(sys.modules) if name.startswith(_STATE_MODULES) or name == "numpy")


def _saveable_classes(game: Game) -> dict[str, type]:
    app = game.app
    classes: dict[str, type] = {_name_of(kind): kind for kind in (Grid, Terrain, TileMap, *_engine_classes())}
    declared = [*app.components.roles, *app.events.values(), *app.saved]
    library = library_classes(with_numpy="numpy" in sys.modules)
    for kind in _with_annotated(declared, {*classes.values(), *library.values()}):
        if classes.setdefault(name := _name_of(kind), kind) is not kind:
            raise StepladderError(f"a saved game can't tell two classes called {name} apart; rename one")

    for reached in _searches(game):
        own = (each for each in reached if isinstance(each, type))
        unlisted = _with_annotated(own, {*classes.values(), *library.values()})
        kinds = [kind for kind in unlisted if not issubclass(kind, Static | System | Plugin)]
        uses = Counter([*library, *classes, *map(_name_of, kinds)])
        for kind in kinds:
            name = _name_of(kind)
            classes.setdefault(name if uses[name] == 1 else f"{name} in {kind.__module__}", kind)
    return classes


def static_constants(game: Game) -> list[Static]:
    """Those that the game's code holds, and may put in a world at any time."""
    return [each for each in _searches(game)[-1] if isinstance(each, Static)]


def offer_modules(game: Game, modules: Iterable[object]) -> None:
    """Let the game's saves hold any class of these modules."""
    _searches(game)[1:] = [reached_from([*_searches(game)[-1], *modules], whole_modules=True)]
    _found.pop(game.app, None)


def _searches(game: Game) -> list[list[Any]]:
    """What the game's code leads to, the nearest first."""
    if (app := game.app) not in _reached:
        code: list[object] = [*app.systems, *app.setups, *app.late_setups, *app.return_hooks, *app.undo_hooks]
        code += [*app.plugins, *app.components.roles, *app.events.values(), *app.saved]
        code += [prefab.component_data for prefab in game.content.classifier(16).prefabs.by_name.values()]
        _reached[app] = [reached_from(code, whole_modules=False)]
        if game.settings.autosave:  # its failure is a player's loss, and a scene may add to a world too
            _reached[app].append(reached_from([*code, sys.modules.get(game.module)], whole_modules=True))
    return _reached[app]


def _name_of(kind: type) -> str:
    return f"stepladder.{kind.__name__}" if is_stock(kind) else class_name(kind)


def how_to_declare(kind: type) -> str:
    outside = "define it outside any function, or " * ("<locals>" in kind.__qualname__)
    if dataclasses.is_dataclass(kind) and not issubclass(kind, Static):
        return f"{outside}add it to Game(components=[{kind.__name__}]), or to `events` or `saved` if it is no component"
    return f"{outside}add it to Game(saved=[{kind.__name__}])"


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
    except (NameError, TypeError, AttributeError, SyntaxError):  # a quoted name that its module doesn't define
        return [hint for base in kind.__mro__ for hint in getattr(base, "__annotations__", {}).values()]
