"""Finds the value behind a failure. Components are checked at spawn, but games change them afterwards."""

import dataclasses
from math import isfinite
from typing import TYPE_CHECKING

from stepladder.core.errors import StepladderError
from stepladder.core.store import validate

if TYPE_CHECKING:
    from stepladder.core.world import World


def raise_for_bad_value(world: "World", failure: Exception) -> None:
    """If the engine failed with an error of Python's, and a stock component has a value it can't take, name that."""
    if isinstance(failure, StepladderError):
        return
    for entity in world.entities():
        for component in world.components(entity):
            if type(component).__module__.startswith("stepladder."):
                try:
                    validate(entity, component)
                    _check_finite(entity, component)
                except StepladderError as error:
                    raise error from failure


def validate_all(world: "World", *kinds: type) -> None:
    """Raise for the first bad value among the entities that have all of `kinds`, naming its entity and its field."""
    for entity, components in world.query(*kinds):
        for component in components:
            validate(entity, component)


def _check_finite(entity: int, component: object) -> None:
    for field in dataclasses.fields(component) if dataclasses.is_dataclass(component) else ():
        value = getattr(component, field.name)
        parts = value if isinstance(value, tuple | list) else (value,)
        if field.init and any(isinstance(part, float) and not isfinite(part) for part in parts):
            raise StepladderError(
                f"entity {entity}: {type(component).__name__}.{field.name} is {value}; it must be finite"
            )
