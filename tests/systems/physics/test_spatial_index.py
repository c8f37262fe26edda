import math
import zlib
from random import Random

import pytest

import stepladder as sl
from stepladder import Collider, Position, Solid, StepladderError, Terrain, Trigger, World

MASKS = [None, None, ["terrain"], ["a"], ("b", "terrain"), []]


def coordinate(random):
    """Often on the grid, so that edges touch and hits tie."""
    return random.choice([random.randrange(-4, 44) * 8, random.uniform(-30, 350)])


def scattered(seed):
    random, world = Random(seed), World()
    kinds = ["air"] * 40 + ["solid", "one_way", "ladder", "slope_up", "slope_down", "hazard"]
    if seed % 4:
        world.set_resource(Terrain.from_kinds([[random.choice(kinds) for _ in range(20)] for _ in range(20)]))
    for _ in range(random.choice([3, 40, 160])):
        sizes = [0, 8, 16, 16, random.uniform(1, 20)]
        size = (random.choice(sizes), random.choice(sizes)) if random.random() < 0.85 else (3000, 1)
        extras = random.choice([[], [Solid()], [Solid(one_way=True)], [Trigger()], [Solid(), Trigger()]])
        world.spawn(Position(coordinate(random), coordinate(random)), Collider(*size, random.choice("ab")), *extras)
    return world


def questions(seed):
    random = Random(seed)
    for _ in range(40):
        x, y, mask = coordinate(random), coordinate(random), random.choice(MASKS)
        box = (x, y, random.choice([0, 16, 5.5, 900]), random.choice([0, 16, 5.5]))
        to_x, to_y = (random.choice([at, at + 16, coordinate(random), at - 5000, 1e12]) for at in (x, y))
        yield "overlapping", box, {"mask": mask}
        yield "is_blocked", box, {"mask": mask, "one_ways": random.random() < 0.5}
        yield "raycast", (x, y, to_x, to_y), {"mask": mask, "ignore": random.randrange(4)}


def answers(seed):
    world = scattered(seed)
    return [getattr(sl, name)(world, *values, **options) for name, values, options in questions(seed)]


@pytest.mark.parametrize("seed", range(24))
def test_an_index_gives_exactly_the_results_of_the_functions(seed):
    index = sl.SpatialIndex(scattered(seed))
    assert [getattr(index, name)(*values, **options) for name, values, options in questions(seed)] == answers(seed)


def test_the_functions_give_pinned_bits():
    assert zlib.crc32(repr([answers(seed) for seed in range(24)]).encode()) == 1808606394


@pytest.mark.parametrize("seed", range(6))
def test_nearest_agrees_with_measuring_every_collider(seed):
    world, random = scattered(seed), Random(seed)
    index = sl.SpatialIndex(world)
    for _ in range(40):
        x, y, radius = coordinate(random), coordinate(random), random.choice([0, 8, 100, math.inf])
        ranked = []
        for entity, (at, size) in world.query(Position, Collider):
            across, up = abs(at.x - x), abs(at.y - y)
            gap = math.hypot(max(across - size.width / 2, 0), max(up - size.height / 2, 0))
            if gap <= radius and size.layer == "a" and entity != 2:
                ranked.append((gap, across * across + up * up, entity))
        assert index.nearest(x, y, radius, ["a"], ignore=2) == (min(ranked)[2] if ranked else None)


def test_an_index_sees_no_later_change_and_the_functions_do():
    world = World()
    terrain = world.set_resource(Terrain.from_kinds([["solid"]]))
    moved, gone = (world.spawn(Position(x, 50), Collider(8, 8)) for x in (50, 100))
    index = sl.SpatialIndex(world)
    world.get(moved, Position).x = 500
    world.despawn(gone)
    terrain.set(0, 0, "air")
    assert (index.overlapping(75, 50, 60, 1), index.is_blocked(8, 8)) == ([moved, gone], True)
    assert (sl.overlapping(world, 75, 50, 60, 1), sl.is_blocked(world, 8, 8)) == ([], False)


def test_bad_arguments_are_named():
    index = sl.SpatialIndex(World())
    with pytest.raises(StepladderError, match="nearest: radius is -1"):
        index.nearest(0, 0, -1)
    with pytest.raises(StepladderError, match='raycast: mask is "enemy"'):
        index.raycast(0, 0, 1, 1, "enemy")
    with pytest.raises(StepladderError, match="overlapping: x is nan"):
        index.overlapping(math.nan, 0)
