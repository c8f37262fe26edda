"""How a class says what part of it is state. core/state/ does the capturing."""

import types
from typing import Final

CACHE: Final = types.MappingProxyType({"stepladder.cache": True})
"""Field metadata for a value that is derived from the rest, and so is left out of snapshots and checksums."""

NO_CHECKSUM: Final = types.MappingProxyType({"stepladder.checksum": False})
"""Field metadata for state that snapshots and saves hold, but checksums leave out.

It is for bookkeeping that the engine adds to existing worlds, which would otherwise break their replays. A whole
component, resource or event class says the same with the class attribute `__checksum__ = False`.
"""


def is_hashed(kind: type) -> bool:
    """Whether checksums include a component, resource or event class."""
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
