"""Lets a subclass give a constructor's arguments as class attributes, as in `class Title(Menu): text = "Hello"`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def attributes_as_defaults(*names: str) -> Callable[[_Class], _Class]:
    """Class decorator: each of these arguments that `__init__` is not given is the attribute of the same name."""

    def decorate(kind: Any) -> Any:
        initialize = kind.__init__
        in_order = list(inspect.signature(initialize).parameters)[1:]

        @wraps(initialize)
        def __init__(self: Any, *arguments: Any, **keywords: Any) -> None:
            for name in names:
                is_set = hasattr(self, name) and not callable(getattr(self, name))  # a method may have the name
                if is_set and name not in in_order[: len(arguments)]:
                    keywords.setdefault(name, getattr(self, name))
            initialize(self, *arguments, **keywords)

        kind.__init__ = __init__
        return kind

    return decorate
