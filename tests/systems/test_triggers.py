from random import Random

import pytest
from pytest import approx

from stepladder import (
    Collider,
    IntegrationSystem,
    Position,
    Trigger,
    TriggerEntered,
    TriggerExited,
    TriggerStayed,
    TriggerSystem,
    Velocity,
    World,
    is_blocked,
    overlapping,
    raycast,
)


@pytest.fixture
def world():
    with World(IntegrationSystem(), TriggerSystem()) as world:
        yield world


def heard(world, ticks):
    events = []
    world.subscribe(object, events.append)
    world.step(ticks)
    return events


def test_a_crossing_is_an_entry_some_stays_and_an_exit(world):
    zone = world.spawn(Position(3, 0), Collider(2, 2), Trigger())
    walker = world.spawn(Position(), Velocity(60), Collider(2, 2))
    kinds = [TriggerEntered, TriggerStayed, TriggerStayed, TriggerExited]
    assert heard(world, 9) == [kind(zone, walker) for kind in kinds]


def test_a_fast_bullet_enters_all_that_is_on_its_line_nearest_first(world):
    far, near = (world.spawn(Position(x, x), Collider(1, 1)) for x in (700, 300))
    world.spawn(Position(500, 100), Collider(50, 50))
    bullet = world.spawn(Position(), Velocity(60_000, 60_000), Collider(0, 0), Trigger())
    events = heard(world, 2)
    assert events[:2] == [TriggerEntered(bullet, near), TriggerEntered(bullet, far)]
    assert [type(event) for event in events[2:]] == [TriggerExited] * 2


def test_a_teleport_touches_nothing_on_the_way_and_a_despawn_is_an_exit(world):
    world.spawn(Position(50, 0), Collider(10, 10), Trigger())
    goal = world.spawn(Position(100, 0), Collider(10, 10), Trigger())
    walker = world.spawn(Position(), Velocity(), Collider(2, 2))
    world.get(walker, Position).x = 100
    assert heard(world, 1) == [TriggerEntered(goal, walker)]
    world.despawn(walker)
    assert heard(world, 2) == [TriggerExited(goal, walker)]


def test_the_index_finds_exactly_the_pairs_that_comparing_all_does(world):
    random, things = Random(3), {}
    for _ in range(250):
        box = (
            random.uniform(-200, 200),
            random.uniform(-200, 200),
            *random.choices([1, 8, 20, 900], [9, 9, 9, 1], k=2),
        )
        layer, mask = random.choice("abc"), random.choice([None, ["a"], ("b", "c"), "none"])
        sensing = [] if mask == "none" else [Trigger(mask)]
        things[world.spawn(Position(*box[:2]), Collider(*box[2:], layer), *sensing)] = (*box, layer, mask)
    expected = [
        TriggerEntered(a, b)
        for a, (ax, ay, aw, ah, _, mask) in things.items()
        for b, (bx, by, bw, bh, layer, _) in things.items()
        if a != b and mask != "none" and (mask is None or layer in mask)
        if abs(ax - bx) < (aw + bw) / 2 and abs(ay - by) < (ah + bh) / 2
    ]
    assert heard(world, 1) == expected
    assert len(expected) > 100


LEVEL = """
    ......#
    .--...#
    ..../.#
    #######
"""


@pytest.mark.parametrize(
    ("ray", "expected"),
    [
        ((8, 40, 1e9, 40), (96, 40, -1, 0, 88)),
        ((56, 40, 1e9, 40), (96, 40, -1, 0, 40)),
        ((24, 60, 24, -50), (24, 48, 0, 1, 12)),
        ((24, 20, 24, 500), None),
        ((8, 24, 200, 24), (72, 24, -(0.5**0.5), 0.5**0.5, 64)),
        ((-1e6, 8, 50, 8), (0, 8, -1, 0, 1e6)),
        ((100, 30, 0, 30), (100, 30, 0, 0, 0)),
        ((8, 30, 8, 17), None),
    ],
)
def test_a_ray_finds_the_first_surface(scene, ray, expected):
    hit = raycast(scene(LEVEL).world, *ray)
    assert (hit and (hit.x, hit.y, hit.normal_x, hit.normal_y, hit.distance)) == (expected and approx(expected))


def test_rays_points_and_boxes_find_entities_by_layer(scene):
    world = scene(LEVEL).world
    shooter = world.spawn(Position(8, 56), Collider(8, 8))
    coin = world.spawn(Position(30, 56), Collider(8, 8, "coin"), Trigger())
    bat = world.spawn(Position(60, 56), Collider(8, 8, "enemy"))
    assert raycast(world, 8, 56, 200, 56, ignore=shooter).entity == bat
    assert raycast(world, 8, 56, 200, 56, mask=["coin"]).entity == coin
    assert raycast(world, 8, 56, 200, 56, mask=["terrain"]).x == approx(96)
    assert overlapping(world, 31, 57) == [coin]
    assert overlapping(world, 40, 56, 80, 2) == [shooter, coin, bat]
    assert overlapping(world, 40, 56, 80, 2, mask=["enemy"]) == [bat]


def test_is_blocked_knows_slopes_seams_solids_and_one_ways(scene):
    box = scene(LEVEL)
    box.add_platform(200, 0, 10, 10)
    points = [(78, 20), (66, 28), (16, 8), (205, 5), (24, 47), (8, 40)]
    assert [is_blocked(box.world, *point) for point in points] == [True, False, True, True, False, False]
    assert is_blocked(box.world, 24, 47, one_ways=True)
    assert not is_blocked(box.world, 8, 20, 8, 8)
