"""How a class says what part of it is state. core/state/ does the capturing."""

import types
from dataclasses import Field
from typing import Any, Final

CACHE: Final = types.MappingProxyType({"stepladder.cache": True})
"""Field metadata for a value that is derived from the rest, and so is left out of snapshots and checksums."""

DISPLAY_ONLY: Final = types.MappingProxyType({"display_only": True})
"""Field metadata for a setting that no system reads. It may differ between online players, and is in no checksum."""


def is_display_only(field: Field[Any]) -> bool:
    """Whether a field has the metadata DISPLAY_ONLY, which a plugin writes out."""
    return bool(field.metadata.get("display_only"))


SINCE_FORMAT_3: Final = types.MappingProxyType({"stepladder.replay_format": 3})
"""Field metadata for state that the checksums in a replay of format 2 don't hold."""


def is_hashed(kind: type) -> bool:
    """Whether checksums include a component, resource or event class.

    One with `__checksum__ = False` is in snapshots and saves alone. It must follow from state that checksums do hold.
    """
    return getattr(kind, "__checksum__", True)


class Static:
    """Base class for content that never changes during play, such as a level or a table of dialogue.

    A snapshot keeps the object itself and not a copy, and a checksum doesn't look inside it.
    """

    __slots__ = ()

    def state_digest(self) -> str:
        """What a checksum records of this object: nothing, unless a subclass says otherwise. :meta private:"""
        return ""


class UnsupportedValue(Exception):
    """A value that is not plain data. core/state/unsupported.py turns this into an error that names its place."""

    def __init__(self, value: object) -> None:
        self.kind = type(value).__name__
