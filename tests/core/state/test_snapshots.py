import enum
import os
import subprocess
import sys
import threading
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from random import Random

import pytest

from stepladder import (
    Body,
    Collider,
    Gravity,
    Lifetime,
    Position,
    Static,
    StepladderError,
    System,
    Terrain,
    Timer,
    Trigger,
    TriggerEntered,
    Velocity,
    World,
    default_systems,
)
from stepladder.runtime.replay.run_checksum import FORMAT_2


class Mood(enum.Enum):
    CALM = 1
    CROSS = 2


@dataclass
class Holder:
    value: object = None


@dataclass(slots=True)
class Bag:
    items: list = field(default_factory=list)


@dataclass(frozen=True)
class Sealed:
    inner: list


class Plain:
    def __init__(self):
        self.count = 0


class Storm(System):
    """Spawns, despawns, digs and throws dice on every tick."""

    def process(self, tick):
        world, random = tick.world, tick.random
        for _ in range(random.randrange(4)):
            place, speed = Position(random.uniform(20, 140), 60), Velocity(random.uniform(-300, 300))
            extra = random.choice([Trigger(), Timer(0.1, repeat=True), Lifetime(0.3)])
            world.spawn(place, speed, Gravity(), Collider(6, 6), Body(0.5), Bag(), extra)
        for touch in tick.events(TriggerEntered):
            if bag := world.find(touch.other, Bag):
                bag.items.append({"by": touch.trigger})
        for entity, _ in world.query(Bag):
            if random.random() < 0.04:
                world.despawn(entity)
        world.resource(Terrain).set(random.randrange(10), 1, random.choice(["air", "solid", "slope_up"]))


def stormy(seed):
    world = World(*default_systems(), Storm(), seed=seed)
    world.set_resource(Terrain.from_kinds([["solid"] * 10] + [["air"] * 10] * 5))
    return world


@pytest.mark.parametrize("seed", range(50))
def test_rewinding_under_heavy_spawning_gives_the_same_future(seed):
    with stormy(seed) as world, stormy(999) as other:
        world.step(15)
        snapshot, then = world.snapshot(), world.checksum()
        world.step(15)
        future = world.checksum()
        assert future != then
        for rewound in (world, other, world):
            rewound.restore(snapshot)
            assert rewound.checksum() == then
            rewound.step(15)
            assert rewound.checksum() == future


Pair = namedtuple("Pair", "a b")


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: [[1], {"a": [2]}], lambda value: value[1]["a"].append(3)),
        (lambda: {"x", "y"}, lambda value: value.add("z")),
        (lambda: deque([1], maxlen=2), lambda value: value.extend([2, 3])),
        (lambda: defaultdict(list, a=[1]), lambda value: value["b"].append(1)),
        (lambda: Counter("aab"), lambda value: value.update("b")),
        (lambda: Pair([1], 2), lambda value: value.a.clear()),
        (lambda: Sealed([1]), lambda value: value.inner.clear()),
        (lambda: Holder(Mood.CALM), lambda value: setattr(value, "value", Mood.CROSS)),
        (lambda: bytearray(b"ab"), lambda value: value.append(1)),
        (lambda: Random(1), lambda value: value.random()),
        (Plain, lambda value: setattr(value, "added", 1)),
    ],
)
def test_nested_values_are_checksummed_and_restored_many_times_in_any_world(make, change):
    world, other = World(), World()
    entity = world.spawn(Holder(make()))
    snapshot, before = world.snapshot(), world.checksum()
    other.restore(snapshot)
    for changed in (world, other, world, other):
        change(changed.get(entity, Holder).value)
        assert changed.checksum() != before
        assert (other if changed is world else world).checksum() == before
        changed.restore(snapshot)
        assert changed.checksum() == before


def test_shared_and_cyclic_values_keep_their_shape():
    world, other, shared = World(), World(), []
    shared.append(shared)
    first, second = world.spawn(Holder(shared)), world.spawn(Bag(shared))
    snapshot = world.snapshot()
    shared.clear()
    for restored in (world, other):
        restored.restore(snapshot)
        value = restored.get(first, Holder).value
        assert value is restored.get(second, Bag).items is value[0]
    assert world.checksum() == other.checksum()


def test_ids_resources_and_held_actions_are_rewound():
    world = World()
    world.step(actions=["jump"])
    snapshot = world.snapshot()
    first = world.spawn(Bag())
    world.set_resource(Holder(1))
    world.step()
    world.restore(snapshot)
    assert world.find_resource(Holder) is None
    assert world.spawn(Bag()) == first
    world.step(actions=["jump"])
    assert not world.tick.actions.pressed("jump")


@pytest.mark.parametrize("value", [lambda: 1, threading.Lock(), iter([]), object(), [{"deep": print}]])
@pytest.mark.parametrize("method", ["snapshot", "checksum"])
def test_a_value_that_cannot_be_captured_is_reported_by_component_and_field(value, method):
    world = World()
    world.spawn(Holder(value))
    with pytest.raises(StepladderError, match=r"entity 1: Holder\.value holds"):
        getattr(world, method)()


def test_static_content_is_kept_by_reference():
    class Script(Static):
        def __init__(self):
            self.lock = threading.Lock()

    world, other = World(), World()
    script = world.set_resource(Script())
    other.restore(world.snapshot())
    assert other.resource(Script) is script


def test_a_restore_from_a_system_waits_for_the_end_of_the_tick():
    class Rewind(System):
        def process(self, tick):
            tick.world.restore(snapshot)
            assert tick.number == 1

    world = World(Rewind())
    snapshot = world.snapshot()
    world.step()
    assert world.tick.number == 0


def test_the_checksum_sees_the_last_bit_but_not_how_a_number_was_written():
    def checksum(value):
        with World() as world:
            world.spawn(Holder(value))
            return world.checksum()

    assert checksum(1) == checksum(1.0) != checksum(1.0000000000000002)
    assert checksum(0.0) == checksum(-0.0)


PINNED = "5575ce43ab1817ff 7f8fd38b44292621"  # today's, and as replay format 2 has it


def pinned_run():
    world = stormy(7)
    world.set_resource(Holder({"red", "green", "blue", "é"}))
    world.step(200)
    return f"{world.checksum()} {world.live_state.checksum(FORMAT_2)}"


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_checksum_is_pinned_across_processes_builds_and_python_versions(hash_seed):
    code = f"import runpy; print(runpy.run_path({__file__!r})['pinned_run']())"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == PINNED


@pytest.mark.parametrize("keep", [lambda world: world.random.random, lambda world: lambda: world.random.random()])
def test_a_snapshot_sees_numbers_drawn_through_a_kept_generator_or_a_fresh_look_up(keep):
    world = World()
    draw = keep(world)
    first = world.snapshot()
    numbers = [draw()]
    second = world.snapshot()
    numbers.append(draw())
    for snapshot, expected in ((second, numbers[1]), (second, numbers[1]), (first, numbers[0])):
        world.restore(snapshot)
        assert draw() == expected
