"""Code that runs when a field of a dataclass with slots is set."""

from collections.abc import Callable
from typing import Any


def intercept(kind: type, name: str, convert: Callable[[Any, Any], Any]) -> None:
    """Store `convert(component, value)` whenever the field is set, by the constructor too. A restore bypasses it."""
    slot = vars(kind)[name]
    store = slot.__set__

    def set_field(self: object, value: object) -> None:
        store(self, convert(self, value))

    setattr(kind, f"_{name}", slot)  # snapshots and checksums find a class's fields by its slots
    setattr(kind, name, property(slot.__get__, set_field))
