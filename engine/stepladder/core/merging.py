"""Components of which an entity can have several at once, such as timers.

Such a class has a method `__merge__(older, entity)`, which returns the one component that stands for both.
"""

from collections.abc import Iterable
from typing import Any


def merge_alike(entity: int, components: Iterable[Any]) -> tuple[Any, ...]:
    """The components, with each that can be merged taking in the earlier one of its class."""
    merged: list[Any] = []
    for component in components:
        if hasattr(type(component), "__merge__"):
            for older in [each for each in merged if type(each) is type(component)]:
                merged = [each for each in merged if each is not older]
                component = component.__merge__(older, entity)
        merged.append(component)
    return tuple(merged)
