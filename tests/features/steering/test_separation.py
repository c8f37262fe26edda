from itertools import combinations
from math import dist, hypot
from random import Random

import pytest

import stepladder as sl
from stepladder import Chase, Collider, Position, Separation, Velocity
from stepladder.testing import Sandbox, assert_conforms


def plain_world():
    return sl.World(sl.ChaseSystem(), sl.IntegrationSystem(), sl.SeparationSystem())


def member(world, x, y, *more, size=12, **separation):
    world.spawn(at := Position(x, y), Velocity(), Collider(size, size), Separation(**separation), *more)
    return at


def gap(a, b):
    return dist((a.x, a.y), (b.x, b.y))


def closest(crowd):
    return min(gap(a, b) for a, b in combinations(crowd, 2))


@pytest.mark.parametrize(("x", "y"), [(3, 0), (0, -3), (-2, 2), (0, 0)])
@pytest.mark.parametrize("sizes", [(12, 12), (4, 60), (0, 12)])
def test_two_that_overlap_move_until_they_only_touch(x, y, sizes):
    world = plain_world()
    a, b = member(world, -1, 1, size=sizes[0]), member(world, x - 1, y + 1, size=sizes[1])
    world.step(60)
    assert gap(a, b) == pytest.approx(sum(sizes) / 2, abs=0.01)
    assert (a.x + b.x, a.y + b.y) == pytest.approx((x - 2, y + 2))


def test_a_radius_takes_the_place_of_the_colliders_size_and_at_no_speed_only_the_other_gives_way():
    world = plain_world()
    boss, slime = member(world, 0, 0, radius=30, speed=0), member(world, 5, 0)
    world.step(90)
    assert (boss.x, slime.x) == pytest.approx((0, 36), abs=0.01)


def test_every_overlap_among_mixed_sizes_is_found():
    random, world = Random(1), plain_world()
    sizes = [random.choice([6, 8, 11, 20, 45]) for _ in range(150)]
    crowd = [member(world, random.uniform(-250, 250), random.uniform(-250, 250), size=size) for size in sizes]
    pairs = combinations(range(150), 2)
    touched = {n for a, b in pairs if gap(crowd[a], crowd[b]) < (sizes[a] + sizes[b]) / 2 for n in (a, b)}
    world.step()
    assert {n for n, at in enumerate(crowd) if (at.x, at.y) != (at.previous_x, at.previous_y)} == touched != set()


def test_a_heap_on_one_spot_spreads_out_no_faster_than_its_speed():
    world = plain_world()
    crowd = [member(world, 0, 0) for _ in range(100)]
    for _ in range(150):
        world.step()
        assert max(hypot(at.x - at.previous_x, at.y - at.previous_y) for at in crowd) <= 2 + 1e-9
    assert closest(crowd) > 11
    assert max(hypot(at.x, at.y) for at in crowd) < 90


@pytest.mark.parametrize(("speed", "least"), [(40, 10), (200, 7)])
def test_a_crowd_that_presses_on_its_target_reaches_it_and_is_not_crushed(speed, least):
    random, world = Random(1), plain_world()
    goal = world.spawn(Position())
    crowd = [
        member(world, random.uniform(-130, 130), random.uniform(-130, 130), Chase(speed, goal)) for _ in range(150)
    ]
    world.step(240)
    assert closest(crowd) > least
    assert min(hypot(at.x, at.y) for at in crowd) < 8


def test_bodies_are_not_pushed_into_walls():
    box = Sandbox("######\n#..#@#\n#..#.#\n######", mode="topdown")
    crowd = [member(box.world, 24, 24, sl.Body(), speed=2000) for _ in range(30)]
    for _ in range(40):
        box.step()
        assert all(22 - 1e-6 <= at.x <= 42 + 1e-6 and 22 - 1e-6 <= at.y <= 42 + 1e-6 for at in crowd)
    assert max(at.x for at in crowd) == pytest.approx(42)


def test_seekers_file_through_a_doorway_and_stay_apart():
    level = """
        ##############
        #.....#......#
        #.....#....@.#
        #.....#......#
        #............#
        #.....#......#
        ##############
    """
    box = Sandbox(level, mode="topdown")
    crowd = [member(box.world, 40, 70, sl.Body(), sl.Intent(), sl.TopDown(60), sl.Seek()) for _ in range(16)]
    box.step(480)
    assert min(at.x for at in crowd) > 112
    assert closest(crowd) > 9


def test_under_gravity_they_spread_along_the_floor():
    box = Sandbox("@.........\n##########")
    crowd = [member(box.world, 90, 22, sl.Body(), sl.Gravity()) for _ in range(5)]
    box.step(90)
    assert {at.y for at in crowd} == {22}
    assert closest(crowd) > 11.5


def test_a_crowd_from_a_prefab_goes_the_same_way_after_a_rewind():
    bat = {"Chase": {"speed": 80}, "Separation": {}, "Collider": {"width": 10, "height": 10}}
    world = sl.Game("Bats", levels=["@......"], mode="topdown", prefabs={"Bat": bat}).load()
    bats = [sl.spawn_prefab(world, "Bat", 90, 8) for _ in range(20)]
    world.step()
    world.despawn(bats[3])
    start = world.snapshot()
    world.step(20)
    first = world.checksum()
    for each in bats[8:]:
        world.despawn(each)
    world.step()
    world.restore(start)
    world.step(20)
    assert world.checksum() == first


def test_a_bad_radius_is_refused_even_when_it_is_set_later():
    world = plain_world()
    member(world, 0, 0)
    world.query(Separation)[0][1][0].radius = float("nan")
    with pytest.raises(sl.StepladderError, match=r"Separation\.radius is nan"):
        world.step()


def test_a_game_with_a_crowd_conforms():
    bat = [Chase(), Separation(), Collider(10, 10), sl.Health(1), sl.Damage()]
    assert_conforms(sl.Game("Bats", levels=["@..bb\n...bb"], mode="topdown", legend={"b": "Bat"}, prefabs={"Bat": bat}))


def test_one_that_goes_from_cell_to_cell_holds_its_course_and_the_others_give_way():
    game = sl.Game("Grid", mode="topdown", prefabs={"Player": [sl.GridMover(), sl.Separation(8)]})
    box = Sandbox("......\n@.....\n......", game=game)
    box.world.get(box.player, sl.Position).teleport(8, 24)
    other = box.world.spawn(sl.Position(26, 27), sl.Collider(12, 12), sl.Separation())
    box.hold("right")
    path = []
    for _ in range(30):
        box.step()
        path.append(box.world.get(box.player, sl.Position).y)
    assert set(path) == {24} and box.world.get(box.player, sl.Position).x == 24
    assert box.world.get(other, sl.Position).y > 30
