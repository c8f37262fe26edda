"""Tools for testing a game without a window: the Sandbox, and assertions about a whole game."""

from stepladder.analysis.determinism import Divergence
from stepladder.testing.assertions import (
    assert_deterministic,
    assert_playtest_passes,
    assert_replay_verifies,
    assert_solvable,
    find_divergence,
)
from stepladder.testing.conformance import assert_conforms
from stepladder.testing.fixture_world import FixtureWorld
from stepladder.testing.network import SimulatedMatch, SimulatedNetwork
from stepladder.testing.sandbox import Bounds, Sandbox
from stepladder.testing.screenshots import assert_screenshot

__all__ = [
    "Bounds",
    "Divergence",
    "FixtureWorld",
    "Sandbox",
    "SimulatedMatch",
    "SimulatedNetwork",
    "assert_conforms",
    "assert_deterministic",
    "assert_playtest_passes",
    "assert_replay_verifies",
    "assert_screenshot",
    "assert_solvable",
    "find_divergence",
]
