"""Required components, and the errors for passing something that is not a component or a class."""

import dataclasses
from collections.abc import Callable, Collection
from typing import TypeVar

from stepladder.core.errors import StepladderError

_Class = TypeVar("_Class", bound=type)
_requirements: dict[type, tuple[type, ...]] = {}
_dependents: dict[type, list[type]] = {}
_NOT_COMPONENTS = frozenset({list, tuple, dict, str, int, float, bool, type(None)})


def requires(*kinds: type) -> Callable[[_Class], _Class]:
    """Class decorator: an entity with this component fails at spawn unless it has those components too."""

    def register(component: _Class) -> _Class:
        _requirements[component] = _requirements.get(component, ()) + kinds
        for kind in kinds:
            dependents_of(kind).append(component)
        return component

    return register


def needs_of(kind: type) -> tuple[type, ...]:
    return _requirements.get(kind, ())


def dependents_of(kind: type) -> list[type]:
    """The classes that require this one. The list grows as more of them are defined."""
    return _dependents.setdefault(kind, [])


def constructor_hint(kind: type) -> str:
    """How to make one, such as `Collider(width, height)`."""
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    missing = dataclasses.MISSING
    needed = [f.name for f in fields if f.init and f.default is missing and f.default_factory is missing]
    return f"{kind.__name__}({', '.join(needed)})"


def check_complete(who: str, kinds: Collection[type]) -> None:
    for kind in kinds:
        lacking = [needed for needed in needs_of(kind) if needed not in kinds]
        if lacking:
            names = " and ".join(needed.__name__ for needed in lacking)
            fix = ", ".join(constructor_hint(needed) for needed in lacking)
            raise StepladderError(f"{who}: {kind.__name__} needs {names} on the same entity; add {fix}")


def can_be_component(kind: type) -> bool:
    return kind not in _NOT_COMPONENTS and not issubclass(kind, type)


def check_is_component(component: object) -> None:
    if can_be_component(type(component)):
        return
    if isinstance(component, type):
        raise StepladderError(
            f"{component.__name__} is a class, and an instance is needed; write {constructor_hint(component)}"
        )
    if type(component) in (list, tuple, int, float) and (cause := bare_numbers(component)):
        raise StepladderError(cause)
    if type(component) in (list, tuple):
        raise StepladderError("components are separate arguments, not a list; write spawn(*components)")
    raise StepladderError(f"{component!r} is not a component; pass instances, as in spawn(Position(0, 0))")


def bare_numbers(value: object) -> str:
    """The error for a number, or a tuple of them, in place of a component. Empty for anything else."""
    parts = value if isinstance(value, list | tuple) else (value,)
    if not parts or not all(type(part) in (int, float) for part in parts):
        return ""
    if len(parts) == 2:
        fix = f"Velocity({parts[0]}, {parts[1]}) or Position({parts[0]}, {parts[1]})"
    else:
        fix = f"Shape(color={tuple(parts)})" if len(parts) in (3, 4) else "Position(10, 20) or Velocity(0, 50)"
    return f"{value!r} is not a component; put numbers in the component that they are for, as in {fix}"


def check_is_class(kind: object) -> None:
    if isinstance(kind, type):
        return
    if isinstance(kind, list | tuple | set):
        fix = "give classes one by one, as in query(Position, Velocity)"
    elif kind is None or isinstance(kind, int | float):
        fix = "a class such as Position goes here, and the entity comes before it"
    else:
        fix = f"write {kind if isinstance(kind, str) else type(kind).__name__}, with no brackets or quotes"
    raise StepladderError(f"{kind!r} is not a class; {fix}")


def no_such_component(entity: int, kind: type, held: Collection[type]) -> StepladderError:
    has = ", ".join(other.__name__ for other in held) or "nothing"
    return StepladderError(
        f"entity {entity} has no {kind.__name__} (it has {has}); spawn it with {constructor_hint(kind)}, "
        f"or use world.find(entity, {kind.__name__}), which may return None"
    )


def not_an_entity(value: object) -> StepladderError:
    return StepladderError(f"an entity is the int that spawn returned, not {value!r}")
