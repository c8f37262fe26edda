"""Stepladder: a deterministic 2D game framework on Arcade and esper."""

from importlib import import_module
from typing import TYPE_CHECKING

from stepladder.core.version import __version__ as __version__

if TYPE_CHECKING:
    pass

_HOMES = {
}
__all__ = [
]

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'stepladder' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
