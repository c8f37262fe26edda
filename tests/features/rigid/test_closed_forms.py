"""The solver against what the textbooks say."""

from math import atan, cos, degrees, exp, hypot, pi, radians, sin, sqrt

import pytest
from pytest import approx
from rigid_worlds import FLOOR, GRAVITY, ball, box, place_of, rigid, rigid_world, solid, speed_of

from stepladder import Attached, Collider, Gravity, Position, Velocity
from stepladder.rigid import (
    DistanceJoint,
    Impact,
    PinJoint,
    RigidBody,
    apply_force,
    apply_impulse,
    apply_torque,
    mass_of,
    touches_of,
)


def period_of(world, measure, ticks):
    """The mean time between the moments at which `measure()` rises through 0."""
    crossings, last = [], measure()
    for tick in range(ticks):
        world.step()
        now = measure()
        if last < 0 <= now:
            crossings.append(tick + last / (last - now))
        last = now
    return (crossings[-1] - crossings[0]) / (len(crossings) - 1) / 60


def on_ramp(world, angle, make, **fields):
    """A body at rest on a ramp that falls to the right."""
    solid(world, 320, 240, 500, 20, angle=angle)
    return make(world, 320 + 18 * sin(radians(angle)), 240 + 18 * cos(radians(angle)), angle=angle, **fields)


@pytest.mark.parametrize("rate", [30, 60, 120])
def test_a_body_falls_as_galileo_says_at_any_tick_rate(rate):
    world = rigid_world(rate=rate)
    crate = box(world, 100, 400)
    world.step(rate // 2)
    assert speed_of(world, crate) == approx((0, -GRAVITY / 2))
    assert place_of(world, crate) == approx((100, 400 - GRAVITY / 8), abs=1)


def test_a_fall_stops_gaining_speed_at_the_terminal_velocity():
    world = rigid_world()
    crate = box(world, 100, 400, 16, 16, Gravity(terminal=100), falls=False)
    world.step(60)
    assert speed_of(world, crate) == approx((0, -100))


def test_a_pendulum_has_the_period_that_its_length_gives():
    world = rigid_world()
    bob = ball(world, 320 + 100 * sin(0.1), 400 - 100 * cos(0.1), 4)
    world.spawn(Position(320, 400), DistanceJoint(bob))
    period = period_of(world, lambda: place_of(world, bob)[0] - 320, 400)
    assert period == approx(2 * pi * sqrt(100 / GRAVITY) * (1 + 0.1**2 / 16), rel=0.001)


def test_a_hinged_rod_swings_by_its_moment_of_inertia():
    world = rigid_world()
    rod = box(world, 320 - 50 * sin(0.1), 400 - 50 * cos(0.1), 4, 100, angle=degrees(0.1))
    world.spawn(Position(320, 400), PinJoint(rod))
    inertia = (100**2 + 4**2) / 12 + 50**2
    period = period_of(world, lambda: rigid(world, rod).angle, 400)
    assert period == approx(2 * pi * sqrt(inertia / (GRAVITY * 50)) * (1 + 0.1**2 / 16), rel=0.001)


def test_a_spring_swings_at_its_frequency():
    world = rigid_world()
    weight = ball(world, 320, 280, falls=False)
    world.spawn(Position(320, 400), DistanceJoint(weight, length=100, frequency=2))
    assert period_of(world, lambda: place_of(world, weight)[1] - 300, 150) == approx(0.5, rel=0.005)


@pytest.mark.parametrize("friction", [0.2, 0.6])
def test_a_box_slides_once_the_slope_is_steeper_than_its_friction(friction):
    limit = degrees(atan(friction))
    for angle in (limit - 0.5, limit + 0.5, limit + 10):
        world = rigid_world()
        crate = on_ramp(world, angle, box, friction=friction)
        world.step(15)
        before = hypot(*speed_of(world, crate))
        world.step(30)
        expected = max(GRAVITY * (sin(radians(angle)) - friction * cos(radians(angle))), 0)
        assert (hypot(*speed_of(world, crate)) - before) * 2 == approx(expected, abs=0.05)


def test_a_disc_rolls_down_a_slope_at_two_thirds_of_the_acceleration():
    world = rigid_world()
    disc = on_ramp(world, 20, ball)
    world.step(60)
    speed = hypot(*speed_of(world, disc))
    assert speed == approx(GRAVITY * sin(radians(20)) * 2 / 3, rel=0.002)
    assert radians(rigid(world, disc).angular_velocity) * 8 == approx(speed, rel=0.002)


def test_a_sliding_box_stops_where_friction_has_taken_its_energy():
    world = rigid_world()
    crate = box(world, 100, FLOOR + 8, speed=(300, 0), friction=0.5)
    world.step(90)
    assert place_of(world, crate)[0] - 100 == approx(300**2 / (2 * 0.5 * GRAVITY), rel=0.01)


@pytest.mark.parametrize("shape", ["box", "circle"])
@pytest.mark.parametrize("bounce", [0, 0.5, 1])
def test_a_hit_keeps_momentum_and_parts_by_the_bounce(shape, bounce):
    world, impacts = rigid_world(), []
    world.subscribe(Impact, impacts.append)
    heavy = box(world, 100, 200, speed=(200, 0), falls=False, shape=shape, mass=3, bounce=bounce)
    light = box(world, 160, 200, speed=(-100, 0), falls=False, shape=shape, mass=1)
    world.step(20)
    (first, _), (second, _) = speed_of(world, heavy), speed_of(world, light)
    assert 3 * first + second == approx(500, rel=1e-9)
    assert second - first == approx(300 * bounce, abs=1)
    [impact] = impacts
    assert (impact.entity, impact.other, impact.speed) == (light, heavy, approx(300))
    assert impact.impulse == approx(second + 100, rel=0.001)


def test_a_glancing_hit_keeps_angular_momentum():
    world = rigid_world()
    bodies = [box(world, 100, 215, speed=(300, 0), falls=False), box(world, 160, 200, 8, 48, falls=False, bounce=0.4)]

    def momentum():
        total = 0
        for body, (width, height) in zip(bodies, [(16, 16), (8, 48)], strict=True):
            (x, y), (vx, vy), spin = place_of(world, body), speed_of(world, body), rigid(world, body).angular_velocity
            turning = radians(spin) * (width**2 + height**2) / 12
            total += mass_of(world, body) * ((y - 200) * vx - (x - 160) * vy + turning)
        return total

    before = momentum()
    world.step(25)
    assert rigid(world, bodies[1]).angular_velocity > 100
    assert momentum() == approx(before, rel=0.02)


@pytest.mark.parametrize("bounce", [0.5, 1])
def test_a_ball_comes_back_to_the_square_of_its_bounce(bounce):
    world = rigid_world()
    rubber = ball(world, 100, FLOOR + 8 + 200, bounce=bounce)
    world.step(45)
    heights = [world.step() or place_of(world, rubber)[1] - FLOOR - 8 for _ in range(45)]
    assert max(heights) == approx(200 * bounce**2, rel=0.01)


def test_forces_impulses_and_torques_follow_newtons_second_law():
    world = rigid_world()
    crate = box(world, 300, 200, 32, 16, falls=False)
    inertia = 2 * (32**2 + 16**2) / 12
    apply_impulse(world, crate, 10, 0, at=(300, 208))
    assert speed_of(world, crate) == approx((5, 0))
    assert radians(rigid(world, crate).angular_velocity) == approx(80 / inertia)
    for _ in range(30):
        apply_force(world, crate, 0, 40)
        apply_torque(world, crate, -160)
        world.step()
    world.step(5)
    assert speed_of(world, crate) == approx((5, 10))
    assert rigid(world, crate).angular_velocity == approx(0, abs=1e-9)


def test_damping_slows_a_body_exponentially():
    world = rigid_world()
    puck = ball(world, 100, 200, speed=(100, 0), falls=False, damping=2, angular_damping=1, angular_velocity=100)
    world.step(60)
    assert speed_of(world, puck)[0] == approx(100 * exp(-2), rel=0.01)
    assert rigid(world, puck).angular_velocity == approx(100 * exp(-1), rel=0.01)


def test_the_floor_bears_the_weight_of_a_stack():
    world = rigid_world()
    low, high = box(world, 100, FLOOR + 8), box(world, 100, FLOOR + 24, mass=4)
    world.step(60)
    forces = {touch.other: touch.force * touch.normal_y for touch in touches_of(world, low)}
    assert forces == approx({0: 5 * GRAVITY, high: -4 * GRAVITY}, rel=0.01)


def test_a_body_of_several_shapes_turns_about_their_centre_of_mass():
    world = rigid_world()
    hammer = world.spawn(Position(300, 200), Velocity(), Collider(16, 16), RigidBody(angular_velocity=90))
    head = world.spawn(Position(), Collider(16, 48), Attached(hammer, offset_x=40))
    assert mass_of(world, hammer) == 4
    world.step(60)
    assert place_of(world, hammer) == approx((330, 230))
    assert place_of(world, head) == approx((330, 190))
    assert world.get(head, Collider).angle == approx(90)
