import heapq
import math
from itertools import pairwise
from random import Random

import pytest

from stepladder import Collider, Position, Solid, StepladderError, Terrain, World, find_path, is_blocked
from stepladder.testing import Sandbox


def length(start, path):
    return sum(math.dist(a, b) for a, b in pairwise([start, *path]))


def assert_clear(world, start, path, *size):
    for (x, y), (to_x, to_y) in pairwise([start, *path]):
        steps = int(math.dist((x, y), (to_x, to_y))) + 1
        for share in (step / steps for step in range(steps + 1)):
            assert not is_blocked(world, x + (to_x - x) * share, y + (to_y - y) * share, *size)


def best_grid_length(free, start, goal):
    queue, seen = [(0, start)], set()
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if (x, y) == goal:
            return cost * 16
        if (x, y) not in seen:
            seen.add((x, y))
            for dx, dy in ((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
                if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= free:
                    heapq.heappush(queue, (cost + math.hypot(dx, dy), (x + dx, y + dy)))
    return None


@pytest.mark.parametrize("size", [(12, 12), (16, 16), (2, 2), (20, 12), (30, 30)])
@pytest.mark.parametrize("seed", range(6))
def test_a_path_is_clear_and_no_longer_than_the_best_on_the_grid(seed, size):
    random, world = Random(seed), World()
    walls = 0.3 if max(size) <= 16 else 0.06
    kinds = ["solid"] * 5 + ["slope_up", "slope_down"] * (seed > 3)
    rows = [[random.choice(kinds) if random.random() < walls else "air" for _ in range(19)] for _ in range(14)]
    world.set_resource(Terrain.from_kinds(rows))
    for _ in range(seed % 2 * 3):
        world.spawn(Position(random.randrange(19) * 16 + 8, random.randrange(14) * 16 + 8), Collider(16, 16), Solid())
    room = [max(side, 16) for side in size]
    cells = [(x, y) for x in range(19) for y in range(14)]
    free = [(x, y) for x, y in cells if not is_blocked(world, x * 16 + 8, y * 16 + 8, *room)]
    for _ in range(6):
        ends = random.sample(free, 2)
        start, goal = ((x * 16 + 8, y * 16 + 8) for x, y in ends)
        path, best = find_path(world, *start, *goal, *size), best_grid_length(set(free), *ends)
        if best is not None and seed <= 3:
            assert length(start, path) <= best + 1e-6
        if path is not None:
            assert path[-1] == goal
            assert_clear(world, start, path, *size)


def test_a_wide_body_takes_the_wide_gap():
    world = Sandbox("""
        .......
        .......
        ##.##..
        .......
        .......
    """).world
    assert find_path(world, 40, 16, 40, 64) == [(40, 64)]
    path = find_path(world, 40, 16, 40, 64, width=30, height=30)
    assert max(x for x, _ in path) >= 95
    assert_clear(world, (40, 16), path, 30, 30)


def test_there_is_no_way_between_two_corners_or_into_a_wall():
    world = Sandbox(".#\n#.").world
    assert find_path(world, 8, 24, 24, 8, 2, 2) is None
    assert find_path(world, 8, 24, 24, 24) is None
    assert find_path(world, 8, 24, 8, 24) == [(8, 24)]


def test_paths_follow_changes_to_doors_and_tiles():
    world = Sandbox("..#..\n.....\n..#..").world
    door = world.spawn(Position(40, 24), Collider(4, 16, "door"), Solid())
    assert find_path(world, 8, 8, 72, 8) is None
    assert find_path(world, 8, 8, 72, 8, ignore=door) == find_path(world, 8, 8, 72, 8, mask=["terrain"]) is not None
    world.despawn(door)
    assert find_path(world, 8, 8, 72, 8) is not None
    world.resource(Terrain).set(2, 1, "solid")
    assert find_path(world, 8, 8, 72, 8) is None


def test_a_gap_that_is_off_the_grid_is_found():
    world = Sandbox("......\n" * 6).world
    world.spawn(Position(0, 48), Collider(80, 8), Solid())
    world.spawn(Position(96, 48), Collider(80, 8), Solid())
    assert_clear(world, (8, 8), find_path(world, 8, 8, 8, 88), 12, 12)


def test_a_world_with_no_terrain_has_paths_too():
    world = World()
    world.spawn(Position(-500, 0), Collider(10, 300), Solid())
    path = find_path(world, -600, 3, -400, 3)
    assert_clear(world, (-600, 3), path, 12, 12)
    assert length((-600, 3), path) < 420


def test_bad_arguments_are_named():
    with pytest.raises(StepladderError, match="the goal of find_path: x is nan"):
        find_path(World(), 0, 0, math.nan, 0)
    with pytest.raises(StepladderError, match="find_path: width is -1"):
        find_path(World(), 0, 0, 1, 0, width=-1)
