"""Finds the classes that a game's code leads to, so that a saved game can hold them though nothing lists them."""

import dataclasses
import enum
import functools
import sys
import types
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from stepladder.core.registry import is_stock
from stepladder.core.state.layout import PRIMITIVES
from stepladder.core.state_types import Static

_LIBRARIES = {"stepladder", "arcade", "pyglet", "numpy", "PIL", "esper", *sys.stdlib_module_names} - {"__main__"}
_WRAPPERS = (types.MethodType, functools.partial, staticmethod, classmethod, property, functools.cached_property)
_WRAPPED = ("__func__", "__self__", "func", "args", "keywords", "fget", "fset")


def reached_from(roots: Iterable[object], *, whole_modules: bool) -> list[Any]:
    """The game's own classes that these functions and objects name or hold, their Statics, and libraries' records.

    With `whole_modules`, all that is in a module of the game's counts, once anything in it is reached.
    """
    queue: list[Any] = list(roots)
    packages = {_module_of(each).partition(".")[0] for each in queue}
    seen, found = set(), []

    @functools.cache
    def is_own(module: str) -> bool:
        package, file = module.partition(".")[0], str(getattr(sys.modules.get(module), "__file__", ""))
        return package not in _LIBRARIES and (package in packages or "-packages" not in file)

    for each in queue:
        if id(each) in seen:
            continue
        seen.add(id(each))
        kind, module = type(each), _module_of(each)
        parts = [*_contents(each)]
        if is_own(module):
            if whole_modules or kind is not types.ModuleType:
                parts += _used_by(each)
            if whole_modules:  # a script that another program has run is not among sys.modules
                parts.append(each.__globals__ if kind is types.FunctionType else sys.modules.get(module))
        if (is_own(module) and issubclass(kind, type | Static)) or (issubclass(kind, type) and _is_record(each)):
            found.append(each)
        queue += (part for part in parts if type(part) not in PRIMITIVES)
    return found


def _module_of(value: Any) -> str:
    if issubclass(type(value), types.ModuleType):
        return str(value.__name__)
    return str((value if issubclass(type(value), type | types.FunctionType) else type(value)).__module__)


def _is_record(kind: type) -> bool:
    """`make_dataclass` and `namedtuple` may leave a class with a library's module."""
    return dataclasses.is_dataclass(kind) or issubclass(kind, enum.Enum) or hasattr(kind, "_fields")


def _contents(value: Any) -> Iterator[object]:
    yield (kind := type(value))
    if issubclass(kind, list | tuple | set | frozenset | dict):
        yield from value
        yield from value.values() if issubclass(kind, dict) else ()
    elif issubclass(kind, _WRAPPERS) or kind.__module__ == "functools":
        yield from (getattr(value, name, None) for name in (*_WRAPPED, "__wrapped__"))
    elif is_stock(kind) and ".components" in kind.__module__ and dataclasses.is_dataclass(kind):
        yield from (getattr(value, field.name) for field in dataclasses.fields(kind) if field.init)
    elif kind is types.FunctionType:  # a decorator's, even a library's, holds the function that it wraps
        for cell in value.__closure__ or ():
            with suppress(ValueError):  # it is not yet assigned
                yield cell.cell_contents


def _used_by(value: Any) -> Iterator[object]:
    with suppress(TypeError):  # it has slots
        yield from [each for name, each in vars(value).items() if name != "__builtins__"]
    if issubclass(type(value), type):
        yield from value.__mro__
    elif type(value) is types.FunctionType:
        yield from (value.__defaults__, value.__kwdefaults__)
        names, spaces = _names_in(value.__code__), [value.__globals__]
        for space in spaces:
            for each in (space[name] for name in names if name in space):
                yield each
                if type(each) is types.ModuleType and not any(vars(each) is other for other in spaces):
                    spaces.append(vars(each))


def _names_in(code: types.CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, types.CodeType))
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]
