"""Checks what a plugin, or one of Game's keywords, gives to an App."""

import dataclasses
import inspect
from collections.abc import Iterable
from typing import Any

import esper

from stepladder.core.errors import StepladderError


def check_setup(setup: object) -> None:
    if not callable(setup):
        raise StepladderError(f"setup is {setup!r}; give the function itself, with no brackets, as in setup=fill")
    if inspect.isfunction(setup):
        try:
            inspect.signature(setup, follow_wrapped=False).bind(None)
        except TypeError:
            name = setup.__name__ if setup.__name__.isidentifier() else "setup"
            raise StepladderError(f"setup must take one argument, the world:\ndef {name}(world): ...") from None


def check_is_dataclass(kind: object, what: str) -> None:
    if not isinstance(kind, type):
        raise StepladderError(f"{what}s takes classes, not instances; write {type(kind).__name__}, with no brackets")
    if not dataclasses.is_dataclass(kind):
        raise StepladderError(f"the {what} {kind.__name__} must be a dataclass; add @dataclass above it")


def listed_names(keyword: str, names: Iterable[str]) -> tuple[str, ...]:
    if isinstance(names, str):
        raise StepladderError(f'{keyword} takes a list; write {keyword}=["{names}"]')
    return tuple(names)


def system_classes(keyword: str, given: Any) -> tuple[type, ...]:
    kinds = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, esper.Processor)):
            raise StepladderError(f"{keyword} takes the class of a system, as in {keyword}=GravitySystem, not {kind!r}")
    return kinds
