"""Which of a component's fields were given to its constructor, and which were left at their defaults."""

import dataclasses
from collections.abc import Callable, Collection
from functools import wraps
from typing import Any

from stepladder.core.state_types import CACHE


def note_restated(
    kind: Any, only: Collection[str] = (), check: Callable[[Any, Collection[str]], None] | None = None
) -> None:
    """Have a dataclass's constructor list, in its field `restated`, the arguments that equal their defaults.

    `only` names the arguments to look at, if not all. Call it after the class, which may be a compiled one.
    `check` gets the component and the keywords' names, if an optional argument was given by its place.
    """
    if kind.__dataclass_fields__["restated"].metadata == CACHE:  # no state, so games that list the fields don't see it
        del kind.__dataclass_fields__["restated"]
        kind.__caches__ = {"restated": ()}
    initialize = kind.__init__
    fields = [field for field in dataclasses.fields(kind) if field.init]
    in_order = [field.name for field in fields if not field.kw_only]
    defaults = {field.name: field.default for field in fields if field.default is not dataclasses.MISSING}
    required = len(fields) - len(defaults)
    defaults = {name: defaults[name] for name in only or defaults}

    @wraps(initialize)
    def __init__(self: Any, *arguments: Any, **keywords: Any) -> None:
        initialize(self, *arguments, **keywords)
        if len(arguments) > required:
            if check is not None:
                check(self, keywords)
            for number in range(required, len(arguments)):
                keywords[in_order[number]] = arguments[number]
        for name in keywords:
            if name in defaults and (keywords[name] == defaults[name]) is True:
                self.restated += (name,)

    kind.__init__ = __init__


def given_fields(component: Any) -> dict[str, Any]:
    """The constructor's arguments that differ from their defaults, and those that it noted as restated."""
    restated = getattr(component, "restated", ()) if type(component).__module__.startswith("stepladder.") else ()
    return {
        field.name: getattr(component, field.name)
        for field in dataclasses.fields(component)
        if field.init and (field.name in restated or not _is_default(getattr(component, field.name), field.default))
    }


def _is_default(value: object, default: object) -> bool:
    return value is default or (value == default) is True
