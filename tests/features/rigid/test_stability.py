from itertools import pairwise
from math import cos, dist, hypot, radians, sin
from random import Random

import pytest
from pytest import approx
from rigid_worlds import FLOOR, ball, box, is_all_asleep, place_of, pyramid, rigid, rigid_world, solid, speed_of

from stepladder import Collider, Gravity, Position, Velocity
from stepladder.features.rigid.components import RigidMemory
from stepladder.rigid import PinJoint, RigidBody

WALL = "\n".join(["." * 20 + "#" + "." * 19] * 30)  # from x = 320 to 336


def furthest_moved(world, bodies, ticks):
    before = [place_of(world, body) for body in bodies]
    world.step(ticks)
    return max(
        abs(a - b)
        for body, old in zip(bodies, before, strict=True)
        for a, b in zip(place_of(world, body), old, strict=True)
    )


@pytest.mark.parametrize("seconds", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_a_pyramid_of_twenty_rows_stands_and_falls_asleep(seconds):
    world = rigid_world()
    assert furthest_moved(world, pyramid(world, 20), 60 * seconds) < 1
    assert is_all_asleep(world)


@pytest.mark.parametrize(("can_sleep", "ticks"), [(True, 3600), (False, 600)])
def test_a_crooked_stack_of_twelve_stands(can_sleep, ticks):
    world, random = rigid_world(), Random(1)
    stack = [box(world, 100 + random.uniform(-1, 1), FLOOR + 8 + 16 * row, can_sleep=can_sleep) for row in range(12)]
    assert furthest_moved(world, stack, ticks) < 1
    assert is_all_asleep(world) == can_sleep


@pytest.mark.parametrize(
    ("rows", "size", "top"), [(20, 16, 1), (16, 6, 1), (8, 16, 20), pytest.param(40, 16, 1, marks=pytest.mark.slow)]
)
def test_a_tall_stack_that_is_kept_awake_does_not_buckle(rows, size, top):
    world, random = rigid_world(), Random(1)
    stack = [
        box(world, 100 + random.uniform(-0.3, 0.3), FLOOR + size * (row + 0.5), size, size, can_sleep=False)
        for row in range(rows)
    ]
    rigid(world, stack[-1]).density = top
    assert furthest_moved(world, stack, 240) < 1


def test_only_a_tall_stack_costs_more_substeps():
    world = rigid_world()
    pyramid(world, 8)
    stack = [box(world, 100, FLOOR + 8 + 16 * row) for row in range(20)]
    world.step(5)
    assert world.resource(RigidMemory).extra_rounds == 1
    for body in stack[10:]:
        world.despawn(body)
    world.step(16)
    assert world.resource(RigidMemory).extra_rounds == 0


def test_a_stack_is_as_stiff_at_a_low_tick_rate():
    world = rigid_world(rate=30)
    assert furthest_moved(world, [box(world, 100 + row % 2, FLOOR + 8 + 16 * row) for row in range(12)], 150) < 1


def test_a_light_box_bears_one_that_is_a_hundred_times_as_heavy():
    world = rigid_world()
    assert furthest_moved(world, [box(world, 100, FLOOR + 8), box(world, 100, FLOOR + 32, 32, 32, mass=100)], 120) < 1.5


def test_a_bridge_holds_a_heavy_ball():
    world = rigid_world()
    planks = [box(world, 210 + 20 * index, 300, 20, 4) for index in range(12)]
    for index, (left, right) in enumerate(zip([0, *planks], [*planks, 0], strict=True)):
        world.spawn(Position(200 + 20 * index, 300), PinJoint(left or right, left and right))
    boulder = ball(world, 300, 360, 32, mass=50 * 0.3125)
    world.step(240)
    assert 280 < place_of(world, boulder)[1] < 318
    for left, right in pairwise(planks):
        ends = [
            place_of(world, plank)[0] + side * 10 * cos(radians(rigid(world, plank).angle))
            for plank, side in ((left, 1), (right, -1))
        ]
        assert abs(ends[0] - ends[1]) < 1


@pytest.mark.parametrize("wall", ["tiles", "solid", "body"])
@pytest.mark.parametrize("shape", ["circle", "box", "needle"])
def test_nothing_at_six_thousand_pixels_a_second_passes_through_a_wall(wall, shape):
    random = Random(2)
    for _ in range(12):
        world = rigid_world(WALL if wall == "tiles" else None)
        if wall == "solid":
            solid(world, 321, 240, 2, 2000)
        elif wall == "body":
            box(world, 321, 240, 2, 400, falls=False, mass=1e6)
        heading, size = radians(random.uniform(-35, 35)), (30, 1) if shape == "needle" else (3, 3)
        shot = box(
            *(world, random.uniform(170, 300), 240, *size),
            shape="circle" if shape == "circle" else "box",
            speed=(6000 * cos(heading), 6000 * sin(heading)),
            angle=random.uniform(0, 180),
            angular_velocity=random.uniform(-2000, 2000),
        )
        for _ in range(5):
            world.step()
            assert place_of(world, shot)[0] < 320.5


@pytest.mark.parametrize("wall", ["tiles", "solid"])
def test_a_body_that_is_struck_at_speed_is_not_driven_through_a_wall(wall):
    world = rigid_world(WALL if wall == "tiles" else None)
    if wall == "solid":
        solid(world, 322, 240, 4, 400)
    target = box(world, 300, 240, 6, 6, falls=False)
    hammer = ball(world, 250, 240, speed=(6000, 0), falls=False, mass=50)
    for _ in range(10):
        world.step()
        assert place_of(world, target)[0] < 320 and place_of(world, hammer)[0] < 320


def test_a_fast_ball_that_just_misses_a_box_flies_straight_on():
    world = rigid_world()
    post = box(world, 300, 200, falls=False)
    shot = ball(world, 130, 216.1, speed=(3000, 0), falls=False)
    world.step(6)
    assert place_of(world, shot) == approx((430, 216.1))
    assert place_of(world, post) == (300, 200)


def test_bodies_that_begin_inside_each_other_part_gently():
    world = rigid_world()
    first, second = box(world, 100, 200, falls=False), box(world, 100, 200, falls=False)
    world.step(20)
    assert 15.9 < dist(place_of(world, first), place_of(world, second)) < 20
    assert hypot(*speed_of(world, first)) < 10  # they were pushed apart at 120


def test_a_body_that_is_jammed_deep_into_a_corner_comes_out():
    world = rigid_world()
    pebble = box(world, 621.4, FLOOR + 0.4, 19, 5, shape="circle", angle=248.4)
    world.step(60)
    assert place_of(world, pebble)[1] == approx(FLOOR + 2.5, abs=0.5)


def test_a_body_that_spins_half_inside_a_wall_does_not_hang_there():
    world = rigid_world()
    fields = {"angle": 15.4889, "angular_velocity": -2700, "friction": 0, "speed": (87.39, -1200)}
    pebble = box(world, 623.263, 200, 3.349, 9.305, shape="circle", **fields)
    world.step(90)
    assert place_of(world, pebble)[1] < FLOOR + 5


def test_a_concave_polygon_holds_a_ball_as_a_cup_does():
    world = rigid_world()
    points = [(-20, 0), (20, 0), (20, 30), (14, 30), (14, 6), (-14, 6), (-14, 30), (-20, 30)]
    world.spawn(
        Position(100, FLOOR), Velocity(), Gravity(), Collider(40, 30, shape="polygon", points=points), RigidBody()
    )
    marble = ball(world, 103, 100, 10)
    world.step(90)
    assert place_of(world, marble) == approx((103, FLOOR + 11), abs=0.2)
