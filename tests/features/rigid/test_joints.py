from math import dist

import pytest
from pytest import approx
from rigid_worlds import FLOOR, GRAVITY, ball, box, is_all_asleep, place_of, rigid, rigid_world, solid, speed_of

from stepladder import Position, StepladderError, Velocity, Waypoints, spawn_prefab
from stepladder.rigid import (
    DistanceJoint,
    JointBroken,
    MouseJoint,
    PinJoint,
    WeldJoint,
    WheelJoint,
    apply_impulse,
    ends_of,
)


@pytest.fixture
def world():
    return rigid_world()


def test_a_pin_stops_at_its_limits(world):
    flap = box(world, 320, 300, 40, 4)
    world.spawn(Position(300, 300), PinJoint(flap, min_angle=-10, max_angle=30))
    world.step(60)
    assert rigid(world, flap).angle == approx(30, abs=0.2)
    apply_impulse(world, flap, 0, 300)
    assert min(world.step() or rigid(world, flap).angle for _ in range(20)) == approx(-10, abs=1)


@pytest.mark.parametrize(("share", "lifts"), [(0.9, False), (1.1, True)])
def test_a_motor_lifts_an_arm_only_with_enough_torque(world, share, lifts):
    arm = box(world, 320, 300, 40, 4, mass=1)
    world.spawn(Position(300, 300), PinJoint(arm, motor_speed=-20, motor_torque=share * GRAVITY * 20))
    world.step(30)
    assert (rigid(world, arm).angular_velocity == approx(-20, abs=0.01)) == lifts
    assert (rigid(world, arm).angle < 0) == lifts


def test_a_rope_is_slack_until_it_is_straight_and_then_bears_the_weight(world):
    weight = ball(world, 320, 380, mass=2)
    rope = world.spawn(Position(320, 400), DistanceJoint(weight, length=100, rope=True))
    world.step(10)
    assert speed_of(world, weight)[1] == approx(-GRAVITY / 6)
    world.step(60)
    assert place_of(world, weight) == approx((320, 300), abs=0.05)
    assert world.get(rope, DistanceJoint).force == approx(2 * GRAVITY, rel=0.01)
    assert ends_of(world, rope, world.get(rope, DistanceJoint)) == ((320, 400), place_of(world, weight))


def test_a_winch_winds_in_as_far_as_its_limit(world):
    weight = ball(world, 320, 300)
    world.spawn(Position(320, 400), DistanceJoint(weight, rope=True, motor_speed=-60, min_length=30))
    world.step(30)
    assert place_of(world, weight)[1] == approx(330, abs=1)
    world.step(60)
    assert place_of(world, weight)[1] == approx(370, abs=0.5)


def test_a_weld_holds_a_beam_out_and_a_soft_one_lets_it_droop(world):
    stiff, soft = box(world, 120, 300, 40, 4), box(world, 320, 300, 40, 4)
    world.spawn(Position(100, 300), WeldJoint(stiff))
    world.spawn(Position(300, 300), WeldJoint(soft, frequency=5))
    world.step(90)
    assert abs(rigid(world, stiff).angle) < 0.1
    assert 5 < rigid(world, soft).angle < 10


def test_a_cart_from_a_prefab_drives_on_its_wheels():
    def wheel(x):
        shape = {"width": 12, "height": 12, "shape": "circle"}
        joint = {"motor_speed": 720}
        return {
            "RigidBody": {},
            "Gravity": {},
            "Collider": shape,
            "WheelJoint": joint,
            "Attached": {"offset_x": x, "offset_y": -6},
        }

    cart = {"RigidBody": {}, "Gravity": {}, "Collider": {"width": 40, "height": 8}, "children": [wheel(-16), wheel(16)]}
    world = rigid_world(prefabs={"Cart": cart})
    chassis = spawn_prefab(world, "Cart", 100, FLOOR + 13)
    world.step(120)
    assert speed_of(world, chassis) == approx((75.4, 0), abs=0.2)
    assert FLOOR + 10 < place_of(world, chassis)[1] < FLOOR + 12


def test_a_wheel_travels_only_along_its_axis_and_within_its_limits(world):
    wheel = ball(world, 320, 300)
    world.spawn(Position(320, 300), WheelJoint(wheel, axis=45, frequency=0.5, min_travel=-10 * 2**0.5))
    world.step(90)
    assert place_of(world, wheel) == approx((310, 290), abs=0.1)


def test_a_mouse_joint_drags_the_body_under_it_and_lets_go_when_despawned(world):
    crate = box(world, 100, FLOOR + 8)
    world.step(60)
    hand, miss = world.spawn(Position(100, FLOOR + 14), MouseJoint()), world.spawn(Position(300, 300), MouseJoint())
    world.step()
    world.get(hand, Position).teleport(100, 200)
    world.step(120)
    assert place_of(world, crate) == approx((100, 193), abs=0.5)
    assert not world.exists(miss) and is_all_asleep(world)
    world.despawn(hand)
    world.step(60)
    assert place_of(world, crate)[1] == approx(FLOOR + 8, abs=0.1)


@pytest.mark.parametrize(("share", "snaps"), [(0.9, True), (1.5, False)])
def test_a_joint_snaps_under_more_than_its_break_force(world, share, snaps):
    broken = []
    world.subscribe(JointBroken, broken.append)
    weight = ball(world, 320, 300)
    rod = world.spawn(Position(320, 400), DistanceJoint(weight, break_force=share * GRAVITY * 0.785))
    world.step(30)
    assert broken == [JointBroken(rod, weight, 0, 320, 400)] * snaps
    assert world.exists(rod) != snaps and (place_of(world, weight)[1] < 250) == snaps


def test_a_bodys_own_joint_that_snaps_leaves_the_body(world):
    shelf = box(world, 320, 300, 40, 4, WeldJoint(offset_x=-20, break_torque=1000))
    world.step(30)
    assert not world.has(shelf, WeldJoint) and place_of(world, shelf)[1] < 250


def test_a_joint_without_a_body_takes_the_two_under_it_and_follows_them(world):
    first, second = box(world, 300, 300, 40, 4), box(world, 338, 300, 40, 4)
    pin = world.spawn(Position(319, 300), PinJoint())
    world.step(20)
    assert (world.get(pin, PinJoint).body, world.get(pin, PinJoint).other) == (second, first)
    assert place_of(world, pin) == approx((319, place_of(world, first)[1]))
    assert place_of(world, second)[0] == approx(338)


def test_a_joint_goes_with_its_body_and_what_hung_from_it_wakes(world):
    upper, lower = ball(world, 320, 380), ball(world, 320, 340)
    world.spawn(Position(320, 400), DistanceJoint(upper))
    link = world.spawn(Position(320, 380), DistanceJoint(lower, upper))
    world.step(60)
    assert is_all_asleep(world)
    world.despawn(upper)
    world.step(30)
    assert not world.exists(link) and place_of(world, lower)[1] < 250


def test_starting_a_motor_wakes_its_body(world):
    wheel = ball(world, 320, 300, 16, PinJoint())
    world.step(60)
    assert is_all_asleep(world)
    world.get(wheel, PinJoint).motor_speed = 90
    world.step(60)
    assert rigid(world, wheel).angle == approx(90, abs=0.5)


def test_a_body_hangs_from_a_moving_platform(world):

    lift = solid(
        world, 100, 400, 32, 8, Velocity(), Waypoints(((100, 400), (300, 400)), speed=100, mode="once", moving=False)
    )
    weight = ball(world, 100, 350, damping=3)
    world.spawn(Position(100, 400), DistanceJoint(weight, lift))
    world.step(60)
    world.get(lift, Waypoints).moving = True
    for _ in range(300):
        world.step()
        assert dist(place_of(world, weight), place_of(world, lift)) == approx(50, abs=0.1)
    assert place_of(world, weight) == approx((300, 350), abs=1)


@pytest.mark.parametrize(
    ("joint", "message"),
    [
        (lambda: PinJoint(min_angle=5, max_angle=0), "PinJoint.min_angle is 5; it must not be above max_angle"),
        (lambda: DistanceJoint(length=-1), "DistanceJoint.length is -1"),
        (lambda: WeldJoint(3, 3), "body and other are both 3"),
        (lambda: PinJoint("door"), "body is 'door'; it must be an entity"),
        (lambda: MouseJoint(break_force=0), "break_force is 0"),
    ],
)
def test_a_bad_joint_is_refused_when_it_is_spawned(world, joint, message):
    with pytest.raises(StepladderError, match=message):
        world.spawn(Position(), joint())


def test_a_joint_with_nothing_to_hold_says_so(world):
    world.spawn(Position(50, 60), PinJoint())
    with pytest.raises(StepladderError, match="no RigidBody lies under it, at 50, 60"):
        world.step()
