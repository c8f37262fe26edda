"""Tools for testing a game with no window."""

from stepladder.testing.sandbox import Bounds, Sandbox

__all__ = ["Bounds", "Sandbox"]
