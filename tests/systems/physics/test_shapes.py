"""Circles and polygons. Pymunk is the reference for what overlaps and what a ray meets."""

from math import cos, radians, sin, tau
from random import Random

import pymunk
import pytest

import stepladder as sl
from stepladder import Collider, Position, overlapping, raycast
from stepladder.systems.physics.boxes import INFINITY
from stepladder.systems.physics.shapes import sweep_shapes
from stepladder.testing import Sandbox

WEDGE = [(0, -4), (20, 0), (0, 4)]  # points right


def random_collider(chance):
    size, angle = chance.uniform(6, 40), chance.uniform(0, 360)
    turns = [tau * (corner + chance.random() * 0.8) / 5 for corner in range(5)]
    return chance.choice(
        [
            Collider(size, size, shape="circle"),
            Collider(size, size / 2),
            Collider(size, size / 3, angle=angle),
            Collider(
                4, 4, shape="polygon", points=[(size / 2 * cos(t), size / 2 * sin(t)) for t in turns], angle=angle
            ),
        ]
    )


def in_pymunk(collider, x, y):
    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    body.position, body.angle = (x, y), -radians(collider.angle or 0)
    if collider.shape == "circle":
        shape = pymunk.Circle(body, collider.width / 2)
    elif collider.points:
        shape = pymunk.Poly(body, collider.points)
    else:
        shape = pymunk.Poly.create_box(body, (collider.width, collider.height))
    shape.cache_bb()
    return shape


def overlap_in_pymunk(one, x, y, other):
    space, fixed = pymunk.Space(), in_pymunk(other, 0, 0)
    space.add(fixed.body, fixed)
    return bool(space.shape_query(in_pymunk(one, x, y)))


@pytest.mark.parametrize("seed", range(60))
def test_a_sweep_finds_the_moment_at_which_two_shapes_first_overlap(world, seed):
    chance = Random(seed)
    one, other = random_collider(chance), random_collider(chance)
    x, y, to_x, to_y = -50, chance.uniform(-30, 30), chance.uniform(-10, 50), chance.uniform(-30, 30)
    at, fixed = Position(x, y), Position(0, 0)
    moving, still = world.spawn(at, one), world.spawn(fixed, other)
    at.x, at.y = to_x, to_y

    def overlap(time):
        return overlap_in_pymunk(one, x + (to_x - x) * time, y + (to_y - y) * time, other)

    when, stays = sweep_shapes(world, moving, at, one, still, fixed, other)
    assert stays == overlap(1)
    assert sweep_shapes(world, still, fixed, other, moving, at, one) == pytest.approx((when, stays))
    if when == INFINITY:
        assert not any(overlap(step / 20) for step in range(21))
    else:
        assert overlap(when + 1e-4) and not overlap(when - 1e-4)


@pytest.mark.parametrize("seed", range(40))
def test_rays_points_and_the_nearest_collider_go_by_the_shape(world, seed):
    chance = Random(seed)
    collider = random_collider(chance)
    entity, reference = world.spawn(Position(100, 100), collider), in_pymunk(collider, 100, 100)
    index = sl.SpatialIndex(world)
    for _ in range(10):
        x, y = chance.uniform(75, 125), chance.uniform(75, 125)
        gap = reference.point_query((x, y)).distance
        assert overlapping(world, x, y) == index.overlapping(x, y) == [entity] * (gap < 0)
        assert index.nearest(x, y, max(gap, 0) + 0.01) == entity
        assert gap < 0.02 or index.nearest(x, y, gap - 0.01) is None

        hit, wanted = raycast(world, 40, 70, x, y), reference.segment_query((40, 70), (x, y))
        assert hit == index.raycast(40, 70, x, y)
        assert (hit is None) == (wanted is None or wanted.shape is None)
        if hit:
            assert (hit.x, hit.y, hit.normal_x, hit.normal_y) == pytest.approx(
                (*wanted.point, *wanted.normal), abs=1e-6
            )


@pytest.mark.parametrize(
    ("look", "tip"),
    [
        (sl.Sprite(), (18, 0)),
        (sl.Sprite(angle=90), (0, -18)),
        (sl.Sprite(flip_x=True), (-18, 0)),
        (sl.Sprite(flip_x=True, angle=90), (0, 18)),
        (sl.Shape(angle=-90), (0, 18)),
    ],
)
def test_a_polygon_turns_and_flips_with_its_picture(world, look, tip):
    world.spawn(Position(), Collider(4, 4, shape="polygon", points=WEDGE), look)
    assert [end for end in [(18, 0), (0, -18), (-18, 0), (0, 18)] if overlapping(world, *end)] == [tip]


def test_a_box_stays_upright_under_a_turned_picture_and_an_angle_of_its_own_wins(world):
    upright = world.spawn(Position(), Collider(40, 4), sl.Sprite(angle=90))
    own = world.spawn(Position(), Collider(40, 4, shape="polygon", angle=0), sl.Sprite(angle=90))
    assert (overlapping(world, 18, 0), overlapping(world, 0, 18)) == ([upright, own], [])


def test_a_round_hero_clears_the_corner_of_a_spike_that_its_box_would_touch():
    def dies(shape):
        box = Sandbox("@...\n..^.\n....", game=sl.Game("Spikes", mode="topdown"))
        box.world.add(box.player, Collider(16, 16, "player", shape))
        box.world.get(box.player, Position).teleport(27, 9)
        box.step(2)
        return bool(box.events(sl.Died))

    assert (dies("box"), dies("circle")) == (True, False)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"shape": "round"}, 'it must be "box", "circle" or "polygon"'),
        ({"points": WEDGE}, 'write shape="polygon"'),
        ({"shape": "polygon", "points": [0, 0, 8, 0, 0, 8]}, "pairs of numbers"),
        ({"shape": "polygon", "points": [(0, 0), (8, float("nan")), (0, 8)]}, "pairs of numbers"),
        ({"shape": "polygon", "points": [(0, 0), (4, 4), (8, 8)]}, "enclose nothing"),
        ({"shape": "polygon", "points": [(0, 0), (8, 8), (8, 0), (0, 8)]}, "crosses"),
        ({"shape": "polygon", "points": [(at, at * at) for at in range(200)]}, "up to 128"),
        ({"angle": float("inf")}, "angle is inf"),
    ],
)
def test_a_bad_shape_is_refused_as_it_is_spawned(world, fields, cause):
    with pytest.raises(sl.StepladderError, match=cause):
        world.spawn(Position(), Collider(8, 8, **fields))


ROOM = "\n".join(["." * 20] * 12)


@pytest.mark.parametrize(("offset", "hurt"), [(19, False), (14, True)])
def test_an_orb_hurts_and_triggers_only_what_touches_its_circle(offset, hurt):
    box = Sandbox(ROOM)
    box.world.spawn(Position(100, 100), Collider(32, 32, shape="circle"), sl.Damage(), sl.Trigger())
    victim = box.world.spawn(Position(100 + offset, 100 + offset), Collider(8, 8), sl.Health(3))
    box.step()
    assert (box.world.get(victim, sl.Health).current < 3, bool(box.events(sl.TriggerEntered))) == (hurt, hurt)


def test_a_blade_hurts_beyond_its_box_once_it_has_turned():
    box, look = Sandbox(ROOM), sl.Shape()
    box.world.spawn(Position(100, 100), Collider(80, 4, shape="polygon"), look, sl.Damage())
    box.world.spawn(Position(100, 135), Collider(8, 8), sl.Health(3))
    box.step()
    assert not box.events(sl.Damaged)
    look.angle = 90
    box.step()
    assert box.events(sl.Damaged)


@pytest.mark.parametrize(("height", "hits"), [(15, True), (18, False)])
def test_a_fast_shot_stops_at_a_round_solid_and_hurts_it_or_flies_past_its_corner(height, hits):
    box = Sandbox(ROOM)
    box.world.spawn(Position(200, 100), Collider(32, 32, shape="circle"), sl.Solid(), sl.Health(3))
    shot = [Position(20, 100 + height), sl.Velocity(6000, 0), Collider(2, 2, shape="circle")]
    box.world.spawn(*shot, sl.Projectile(), sl.Damage())
    box.step(2)
    assert [stop.x for stop in box.events(sl.ProjectileStopped)] == pytest.approx([192] * hits, abs=0.1)
    assert bool(box.events(sl.Damaged)) == hits


def test_a_trigger_of_terrain_goes_by_its_shape():
    box = Sandbox("...\n#..")
    square, _ = (
        box.world.spawn(Position(23, 23), Collider(16, 16, shape=shape), sl.Trigger(["terrain"]))
        for shape in ("box", "circle")
    )
    box.step()
    assert box.events(sl.TriggerEntered) == [sl.TriggerEntered(square, 0)]
