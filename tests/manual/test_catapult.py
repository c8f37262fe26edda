import runpy
from pathlib import Path

from stepladder.rigid import RigidBody
from stepladder.testing import Sandbox

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples/catapult.py"))


def guards(world):
    return sum(thing.is_guard for _, (thing,) in world.query(EXAMPLE["Breakable"]))


def test_the_castle_stands_until_a_shot_knocks_a_guard_out_and_a_rewind_brings_it_back():
    box = Sandbox(game=EXAMPLE["game"])
    box.step(until=lambda world: guards(world) and all(body.asleep for _, (body,) in world.query(RigidBody)), limit=200)
    assert guards(box.world) == 4
    box.hold("pointer_down", pointer=(200, 150))
    box.hold("pointer_down", pointer=(140, 125))
    box.step(until=lambda world: guards(world) < 4, limit=200)
    box.hold("rewind", until=lambda world: guards(world) == 4, limit=10)
