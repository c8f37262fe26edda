"""Many pinned bodies are solved an island at a time, and must end where they would if all were solved together."""

import zlib
from random import Random

import pytest

from stepladder import Crushed, Position, Solid
from stepladder.core.is_compiled import COMPILED
from stepladder.systems.physics import platforms
from stepladder.testing import Sandbox


def crushers(seed, crates):
    random, box = Random(seed), Sandbox("...\n" * 7 + "#" * 130)
    x = 30
    for _ in range(40):
        x += random.choice([20, 33, 64])
        box.add_platform(x, random.uniform(27, 34), 32, 8, (random.choice([0, 0, 25, -40]), -random.uniform(20, 90)))
        for offset in (random.uniform(-8, 8), random.uniform(18, 30)):
            body = box.add_body(x + offset, 16, 10, 10, (random.choice([0, 30]), 0))
            if crates and random.random() < 0.4:
                box.world.add(body, Solid())
    box.step(20)
    assert len(box.events(Crushed)) > 20
    return [each for _, (at,) in box.world.query(Position) for each in (at.x, at.y)], box.events(Crushed)


def test_pinned_bodies_end_on_pinned_bits():
    assert zlib.crc32(repr([crushers(seed, False) for seed in range(2)]).encode()) == 3261005112


@pytest.mark.skipif(COMPILED, reason="a compiled module's constants can't be changed")
def test_crates_end_where_they_would_without_islands_but_for_rounding(monkeypatch):
    places, events = crushers(0, True)
    monkeypatch.setattr(platforms, "_RETRIES_BEFORE_ISLANDS", -1)
    together, same_events = crushers(0, True)
    assert (places, events) == (pytest.approx(together, abs=1e-9), same_events)
