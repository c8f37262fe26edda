"""Tools for testing a game with no window."""

from stepladder.runtime.determinism import Divergence
from stepladder.testing.assertions import (
    assert_deterministic,
    assert_replay_verifies,
    assert_solvable,
    find_divergence,
)
from stepladder.testing.sandbox import Bounds, Sandbox

__all__ = [
    "Bounds",
    "Divergence",
    "Sandbox",
    "assert_deterministic",
    "assert_replay_verifies",
    "assert_solvable",
    "find_divergence",
]
