"""Points the open scenes, and all that they hold, at the classes and functions of a program's new version.

Scenes are outside the game's state, so no saved game has them.
"""

import dataclasses
import enum
import functools
import inspect
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from stepladder.core.state.layout import PRIMITIVES
from stepladder.core.world import World
from stepladder.runtime.history import History
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.debug.program import Version

_HOLDERS = ("stepladder.scenes.", "stepladder.content.saves.", "stepladder.runtime.saved_games.save_slot")
_MISSING: Any = object()


class Rebinding:
    """Call it with a value to get its counterpart. What is mutable is changed in place. `lost` names what has none."""

    def __init__(self, old: Version, new: Version) -> None:
        self.lost: list[str] = []
        self.worlds: list[object] = []  # other than those that were `put`; they still run the old code
        self._old, self._new = old, new
        self._done: dict[int, tuple[object, object]] = {}

    def put(self, old: object, new: object) -> None:
        self._done[id(old)] = old, new

    def __call__(self, value: Any) -> Any:
        if type(value) in PRIMITIVES:
            return value
        if id(value) not in self._done:
            self.put(value, value)
            self.put(value, self._counterpart(value))
        return self._done[id(value)][1]

    def _counterpart(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, type):
            return self._class(value)
        if isinstance(value, World | Playthrough | History):
            self.worlds.append(value)
            return value
        if kind is ModuleType:
            return self._new.modules.get(value.__name__, value)
        if kind is FunctionType:
            return self._function(value)
        if kind is MethodType:
            owner = self(value.__self__)
            return MethodType(self(value.__func__), owner)
        if kind is functools.partial:
            return functools.partial(self(value.func), *map(self, value.args), **self(value.keywords))
        if isinstance(value, enum.Enum):
            members = self(kind).__members__
            return members[value.name] if value.name in members else self._lose(value, str(value))
        if isinstance(value, tuple | frozenset):
            items, new_kind = [self(each) for each in value], self(kind)
            if new_kind is kind and all(a is b for a, b in zip(items, value, strict=True)):
                return value
            with suppress(TypeError):
                return new_kind(*items) if hasattr(kind, "_fields") else new_kind(items)
            return self._lose(value, kind.__name__)
        self._rebind_items(value)
        is_the_engines = kind.__module__.startswith(_HOLDERS) and ".debug." not in kind.__module__
        return self.attributes_of(value) if is_the_engines or kind.__module__ in self._old.modules else value

    def _rebind_items(self, value: Any) -> None:
        if isinstance(value, dict):
            pairs = [(self(key), self(item)) for key, item in value.items()]
            value.clear()
            for key, item in pairs:
                value[key] = item
        elif isinstance(value, list | deque | set):
            items = [self(each) for each in value]
            value.clear()
            value.update(items) if isinstance(value, set) else value.extend(items)

    def _class(self, kind: type) -> Any:
        if self._old is self._new or kind.__module__ not in self._old.modules or kind in self._new.classes:
            return kind
        found = self._new.find(kind.__module__, kind.__qualname__)
        if found is None and kind.__module__ not in self._new.modules:  # it is imported only inside a function
            with suppress(ImportError):
                found = getattr(__import__(kind.__module__, fromlist=["*"]), kind.__qualname__, None)
        return found if isinstance(found, type) else self._lose(kind, kind.__name__)

    def attributes_of(self, value: Any) -> Any:
        """Give an object its new class, and rebind what it holds."""
        kind, attributes, target = self(type(value)), _attributes(value), value
        if kind is not type(value):
            try:
                object.__setattr__(value, "__class__", kind)
            except TypeError:  # its slots have changed
                self.put(value, target := object.__new__(kind))
        for each in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
            if each.name not in attributes and each.default_factory is not dataclasses.MISSING:
                attributes[each.name] = each.default_factory()
            elif each.name not in attributes and each.default is not dataclasses.MISSING:
                attributes[each.name] = each.default
        for name, held in attributes.items():
            if (now := self(held)) is not held or getattr(target, name, _MISSING) is _MISSING:
                with suppress(AttributeError):  # a slot that is gone
                    object.__setattr__(target, name, now)
        return target

    def _function(self, function: FunctionType) -> Any:
        code, module = function.__code__, function.__globals__.get("__name__")
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # it is not yet assigned
                cell.cell_contents = self(cell.cell_contents)
        if module not in self._old.modules or module not in self._new.modules:
            return function
        space = vars(self._new.modules[module])
        if function.__globals__ is space:
            return function
        if "<" not in code.co_qualname:
            found = inspect.unwrap(self._new.find(module, code.co_qualname))
            return getattr(found, "__func__", found) or self._lose(function, code.co_qualname)
        before, after = (list(_codes_like(code, each, module)) for each in (self._old, self._new))
        is_matched = code in before and len(before) == len(after)
        if not is_matched or (new_code := after[before.index(code)]).co_freevars != code.co_freevars:
            self.lost.append(f"a function in {code.co_qualname.partition('.<')[0]}")
            new_code = code
        made = FunctionType(new_code, space, function.__name__, self(function.__defaults__), function.__closure__)
        made.__kwdefaults__ = self(function.__kwdefaults__)
        return made

    def _lose(self, value: object, name: str) -> object:
        self.lost.append(name)
        return value


def opening_of(kind: type, version: Version, *methods: str) -> list[object]:
    """The code that these methods of a class run, and the constants that it reads, to tell when an edit touches it."""
    queue: list[Any] = [vars(base).get(name) for base in kind.__mro__ for name in methods]
    seen, found = set(), list[object]()
    for each in queue:
        if id(each) in seen or getattr(each, "__module__", None) not in version.modules:
            continue
        seen.add(id(each))
        if isinstance(each, type):
            queue += [vars(base).get("__init__") for base in each.__mro__]
        elif type(each) is FunctionType:
            for code in _with_inner(each.__code__):
                named = [each.__globals__.get(name) or getattr(kind, name, None) for name in code.co_names]
                values = [*code.co_consts, *named, each.__defaults__]
                found += [code.co_code, code.co_names, [repr(value) for value in values if _is_constant(value)]]
                queue += named
    return found


def _is_constant(value: Any) -> bool:
    if type(value) in (tuple, list, dict):
        return all(map(_is_constant, value.items() if type(value) is dict else value))
    return type(value) in PRIMITIVES


def _with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _with_inner(each)


def _codes_like(code: CodeType, version: Version, module: str) -> Iterator[CodeType]:
    """The inner functions that have the name of `code`, such as a method's lambdas, in the order of the source."""
    outer = inspect.unwrap(version.find(module, code.co_qualname.partition(".<")[0]))
    if isinstance(outer := getattr(getattr(outer, "__func__", outer), "__code__", None), CodeType):
        yield from (each for each in _with_inner(outer) if each.co_qualname == code.co_qualname)


def _attributes(value: object) -> dict[str, Any]:
    slots = (
        name for kind in type(value).__mro__ for name, each in vars(kind).items() if inspect.ismemberdescriptor(each)
    )
    held = {name: getattr(value, name, _MISSING) for name in slots}
    return {name: each for name, each in held.items() if each is not _MISSING} | dict(getattr(value, "__dict__", {}))
