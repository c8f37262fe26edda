"""Rigid bodies with projectiles and path finding, and in a game without their plugin."""

from itertools import pairwise

import pytest
from pytest import approx
from rigid_worlds import FLOOR, arena, ball, box, place_of, rigid, rigid_game, rigid_world, solid, speed_of

import stepladder as sl
from stepladder import Attached, Collider, Position, Projectile, ProjectileStopped, StepladderError, Velocity
from stepladder.rigid import PinJoint, RigidBody
from stepladder.testing import Sandbox


def shoot(world, x, y, speed=600, *others, **fields):
    """Returns the list that its stop will be put in."""
    stops = []
    world.subscribe(ProjectileStopped, stops.append)
    world.spawn(Position(x, y), Velocity(speed, 0), Collider(2, 2, "shot"), Projectile(**fields), *others)
    return stops


@pytest.mark.parametrize("speed", [300, 30_000])
@pytest.mark.parametrize(("shape", "angle", "edge"), [("box", 0, 8), ("circle", 0, 8), ("box", 45, 11.3)])
def test_a_shot_stops_at_a_body_s_outline_and_gives_it_its_momentum(speed, shape, angle, edge):
    world = rigid_world()
    target = box(world, 300, 200, shape=shape, angle=angle, falls=False)
    stops = shoot(world, 280, 200, speed)
    while not stops:
        world.step()
    assert (stops[0].by, stops[0].x) == (target, approx(300 - edge - 1, abs=0.1))
    world.step()
    assert speed_of(world, target)[0] == approx(speed / (1 + 4 * sl.rigid.mass_of(world, target)))


def test_a_shot_wakes_a_body_and_spins_it_if_it_is_off_centre():
    world = rigid_world()
    post = box(world, 300, FLOOR + 20, 6, 40)
    world.step(60)
    assert rigid(world, post).asleep
    shoot(world, 280, FLOOR + 36)
    world.step(60)
    assert rigid(world, post).angle % 180 == approx(90, abs=20)


def test_a_light_body_is_not_sent_off_faster_than_the_shot():
    world = rigid_world()
    feather = ball(world, 300, 200, falls=False, mass=0.001)
    shoot(world, 280, 200)
    world.step(4)
    assert 590 < speed_of(world, feather)[0] <= 600


def test_the_nearer_of_a_wall_and_a_body_stops_a_shot():
    world = rigid_world()
    box(world, 300, 200, falls=False)
    wall = solid(world, 250, 200, 4, 40)
    near = box(world, 200, 210, falls=False, kinematic=True)
    stops = shoot(world, 100, 210, 30_000)
    shoot(world, 100, 195, 30_000)
    world.step(3)
    assert [stop.by for stop in stops] == [near, wall]
    assert speed_of(world, near) == (0, 0)


def test_a_body_shields_what_is_behind_it_and_is_hurt_itself_as_it_flees():
    world = rigid_world()
    shield = box(world, 200, 200, 16, 16, sl.Health(3), speed=(200, 0), falls=False)
    behind = world.spawn(Position(400, 200), Collider(16, 16), sl.Health(3))
    shoot(world, 150, 200, 900, sl.Damage(knockback=0), pierce=5)
    world.step(20)
    assert (world.get(shield, sl.Health).current, world.get(behind, sl.Health).current) == (2, 3)


def test_a_shot_meets_the_attached_shapes_of_a_body():
    world = rigid_world()
    hammer = box(world, 300, 200, falls=False)
    world.spawn(Position(300, 230), Collider(8, 44), Attached(hammer, offset_y=30))
    stops = shoot(world, 250, 240)
    world.step(8)
    assert [stop.by for stop in stops] == [hammer] and rigid(world, hammer).angular_velocity > 0


@pytest.mark.parametrize("why", ["its mask", "the body's mask", "owner", "carried", "a near miss"])
def test_a_shot_passes_a_body_that_it_does_not_meet(why):
    world = rigid_world()
    body = ball(world, 300, 200, falls=False, mask=["terrain"] if why == "the body's mask" else None)
    if why == "carried":
        world.add(body, Attached(world.spawn(Position(300, 200))))
    fields = {"its mask": {"mask": ["terrain"]}, "owner": {"owner": body}}.get(why, {})
    stops = shoot(world, 250, 209.1 if why == "a near miss" else 200, **fields)
    world.step(10)
    assert not stops and place_of(world, body) == (300, 200)


def test_a_path_goes_round_a_body_as_it_is_turned():
    world = rigid_world()
    plank = box(world, 300, 200, 200, 6, angle=45, falls=False)
    world.step()
    path = [(250, 150), *sl.find_path(world, 250, 150, 350, 250)]
    assert len(path) > 2
    assert not any(sl.raycast(world, *start, *end) for start, end in pairwise(path))
    assert sl.find_path(world, 250, 150, 350, 250, ignore=plank) == [(350, 250)]
    assert sl.find_path(world, 250, 150, 350, 250, mask=["terrain"]) == [(350, 250)]


@pytest.mark.parametrize(("mask", "detour"), [(None, True), (["terrain"], False)])
def test_a_seeker_goes_round_a_body_that_it_would_meet(mask, detour):
    world = rigid_game(arena(20, 12), mode="topdown").load()
    boulder = box(world, 160, 100, 20, 60, falls=False, mass=1e6, mask=mask)
    parts = [Velocity(), Collider(12, 12), sl.Body(), sl.Intent(), sl.TopDown(), sl.Seek(to=(220, 100))]
    seeker = world.spawn(Position(100, 100), *parts)
    furthest = 0
    for _ in range(180):
        world.step()
        furthest = max(furthest, abs(place_of(world, seeker)[1] - 100))
    assert world.get(seeker, sl.Seek).state == "arrived"
    assert (furthest > 30) == detour and place_of(world, boulder) == approx((160, 100), abs=0.01)


def test_a_seeker_that_runs_and_jumps_gets_over_a_body():
    world = rigid_world(arena(20, 12))
    box(world, 160, FLOOR + 8, 32, 16, mass=1000)
    parts = [Velocity(), Collider(12, 14), sl.Body(), sl.Intent(), sl.Gravity(), sl.Platformer()]
    seeker = world.spawn(Position(100, FLOOR + 7), *parts, sl.Seek(to=(220, FLOOR + 7)))
    world.step(180)
    assert world.get(seeker, sl.Seek).state == "arrived"


@pytest.mark.parametrize("how", ["spawn", "add", "joint"])
def test_what_a_system_makes_in_a_game_without_the_plugin_is_an_error_at_once(how):
    class Maker(sl.System):
        def process(self, tick):
            parts = (Position(), Velocity(), Collider(8, 8))
            if how == "add":
                tick.world.add(tick.world.spawn(*parts), RigidBody())
            else:
                tick.world.spawn(*parts, RigidBody() if how == "spawn" else PinJoint())

    sandbox = Sandbox("@.\n##", game=sl.Game("Forgot", systems=[Maker()]))
    with pytest.raises(StepladderError, match=r"needs its plugin.*plugins=\[RigidBodies\(\)\]"):
        sandbox.step()


def test_a_body_blocks_within_its_outline_and_on_its_layer():
    world = rigid_world()
    ball = box(world, 300, 200, shape="circle", falls=False)
    layer, index = world.get(ball, Collider).layer, sl.SpatialIndex(world)
    world.spawn(Position(400, 200), Collider(16, 16))
    asked = [
        ((300, 200), None),
        ((300, 200), [layer]),
        ((300, 200), ["terrain"]),
        ((307, 207), None),
        ((400, 200), None),
    ]
    expected = [True, True, False, False, False]
    assert [sl.is_blocked(world, *point, mask=mask) for point, mask in asked] == expected
    assert [index.is_blocked(*point, mask=mask) for point, mask in asked] == expected
