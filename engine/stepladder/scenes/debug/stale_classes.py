"""Lets go of the classes of a game's earlier version, which the engine's tables and caches would keep for ever."""

import functools
import sys
import typing
from collections.abc import Collection, Iterator
from types import FunctionType
from typing import Any
from weakref import WeakKeyDictionary

from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.game import Game
from stepladder.runtime.plugin import App

_CACHED_FUNCTION = type(functools.cache(len))
_WITH_TABLES = tuple(f"stepladder.{each}." for each in ("core", "components", "content", "runtime", "features"))


def all_classes() -> Iterator[type]:
    queue, seen = [object], set()
    for kind in queue:
        if id(kind) not in seen:
            seen.add(id(kind))
            queue += type.__subclasses__(kind)
            yield kind


def forget(classes: Collection[type], kept: Game) -> None:
    """Drop these classes from the engine's module-level tables, with what is cached for any game but `kept`.

    A weak key is not enough there: a class leads to its module, and so to the very Game that it is cached for.
    """
    methods = {each for kind in classes for each in vars(kind).values() if type(each) is FunctionType}
    stale = set(map(id, (*classes, *methods)))
    in_use = (vars(kept).get("app"), vars(kept).get("content"))
    for name, module in sys.modules.copy().items():
        for table in list(vars(module).values()) if name.startswith((*_WITH_TABLES, "stepladder.analysis.")) else ():
            if type(table) is _CACHED_FUNCTION and table.cache_info().maxsize is not None:
                table.cache_clear()
            elif type(table) is WeakKeyDictionary:
                for key in [key for key in table if isinstance(key, App | ContentCache) and key not in in_use]:
                    del table[key]
            elif name.startswith(_WITH_TABLES) and table is not vars(module).get("__builtins__"):
                _remove_from(table, stale)
    for clear in getattr(typing, "_cleanups", ()):  # it keeps such as Optional[Bag]
        clear()


def _remove_from(table: Any, stale: set[int]) -> None:
    if type(table) is list and not stale.isdisjoint(map(id, table)):
        table[:] = [each for each in table if id(each) not in stale]
    elif type(table) is dict:
        for key, value in list(table.items()):
            if id(key) in stale:
                del table[key]
            elif type(value) is list:
                _remove_from(value, stale)
