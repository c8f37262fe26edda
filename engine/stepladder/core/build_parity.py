"""Makes the classes of compiled modules behave alike in the compiled and the interpreted build.

mypyc drops docstrings, and stores a `float` field unboxed, so that 16 is read back as 16.0. Here the compiled build
gets its docstrings back. The interpreted build converts numbers when a component is made, and not when a field is set,
which would make every loop several times slower. So there a float field may hold an int, with which the engine's sums
come out the same, and whatever hashes or stores the field takes it `as_float`.
"""

import ast
import copy
import dataclasses
from collections.abc import Callable, Collection
from functools import cache, wraps
from inspect import Parameter, Signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from stepladder.core.is_compiled import COMPILED

if TYPE_CHECKING:
    from stepladder.core.store import Store

_Class = TypeVar("_Class", bound=type)

float_fields: dict[type, tuple[str, ...]] = {}
"""The fields of each class that the compiled build would keep as floats. It is empty in that build."""
_settable_floats: dict[type, tuple[str, ...]] = {}  # those that the constructor takes; the others are the engine's


def native_dataclasses(*kinds: type) -> None:
    """Call this after the dataclasses of a compiled module. As a decorator it would stop them being native."""
    for kind in kinds:
        if COMPILED:
            kind.__doc__ = _FromSource(kind, _docstring)  # type: ignore[assignment]
        elif floats := [field for field in dataclasses.fields(kind) if field.type is float]:
            float_fields[kind] = tuple(field.name for field in floats)
            if settable := tuple(field.name for field in floats if field.init):
                _settable_floats[kind] = settable
                _convert_when_made(kind, settable)


def ordinary_class(kind: _Class) -> _Class:
    """Class decorator for a compiled class that games subclass. It keeps the docstring and the signature.

    mypyc compiles only the methods of a class that has a decorator, and leaves the class an ordinary one.
    """
    if kind.__doc__ == "mypyc filler docstring":
        kind.__doc__ = _FromSource(kind, _docstring)  # type: ignore[assignment]
        if "__init__" in vars(kind):
            kind.__signature__ = _FromSource(kind, _signature)  # type: ignore[attr-defined]
    return kind


def as_float(value: Any) -> Any:
    """Any kind of number as a float. Anything else is left as it is, for the component's own checks to report."""
    return float(value) if hasattr(value, "__float__") else value


def with_floats(component: object) -> object:
    """A component as the compiled build would show it: a copy, if there may be numbers to convert."""
    if type(component) in float_fields:
        component = copy.copy(component)
        _convert(component, float_fields[type(component)])
    return component


def convert_numpy_numbers(store: "Store") -> None:
    """Replace the NumPy numbers that a game has put in components, since a sum with a float32 is a float32.

    Ints are left: what a game reads back must not depend on whether anything has imported NumPy.
    """
    for kind in _settable_floats.keys() & store.entities_by_class.keys():
        column = store.columns((kind,), "sparse")[1]
        try:
            suspects = _finder_of_other_numbers(kind)(column)
        except (TypeError, OverflowError):  # a field holds no number, which the engine's systems will report
            suspects = [component for component in column if component is not None]
        for component in suspects:
            names = _settable_floats[kind]
            _convert(component, [name for name in names if type(getattr(component, name)) not in (int, bool)])


@cache
def _finder_of_other_numbers(kind: type) -> Any:
    """Picks the components with a NumPy number, which makes a sum one too. It is generated: getattr is far slower."""
    total = " + ".join(f"c.{name}" for name in _settable_floats[kind])
    return eval(f"lambda column: [c for c in column if c is not None and type(0.0 + {total}) is not float]")


def _convert_when_made(kind: Any, names: Collection[str]) -> None:
    initialize = kind.__init__

    @wraps(initialize)
    def __init__(self: object, *arguments: Any, **keywords: Any) -> None:
        initialize(self, *arguments, **keywords)
        _convert(self, names)

    kind.__init__ = __init__


def _convert(component: object, names: Collection[str]) -> None:
    for name in names:
        if type(value := getattr(component, name)) is not float:
            setattr(component, name, as_float(value))


class _FromSource:
    """An attribute of a compiled class, which `read` finds in the source file beside it when it is asked for."""

    def __init__(self, owner: type, read: Callable[[ast.ClassDef], object]) -> None:
        self._owner, self._read = owner, read

    def __get__(self, instance: object, kind: type) -> Any:
        source = Path(__file__).parents[2].joinpath(*self._owner.__module__.split(".")).with_suffix(".py")
        if kind is not self._owner or not source.exists():  # a standalone build has no source
            return None
        classes = (node for node in ast.parse(source.read_bytes()).body if isinstance(node, ast.ClassDef))
        return self._read(next(node for node in classes if node.name == kind.__name__))


def _docstring(node: ast.ClassDef) -> str | None:
    return ast.get_docstring(node, clean=False)


def _signature(node: ast.ClassDef) -> Signature:
    """A stock system's arguments all have defaults."""
    [arguments] = [each.args for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__"]
    pairs = zip(arguments.args[1:], map(ast.literal_eval, arguments.defaults), strict=True)
    return Signature([Parameter(each.arg, Parameter.POSITIONAL_OR_KEYWORD, default=value) for each, value in pairs])
