"""The same scenes here and in Pymunk, which is given short steps so that it is the reference."""

from math import degrees, radians

import pymunk
import pytest
from pytest import approx
from rigid_worlds import FLOOR, GRAVITY, box, place_of, rigid, rigid_world

from stepladder import Position
from stepladder.rigid import PinJoint

SCENES = {  # x, y, width, height, angle, speed and shape
    "a plank topples": [(200, FLOOR + 30.4, 8, 60, 12, (0, 0), "box")],
    "a tilted box lands": [(200, 80, 24, 16, 25, (40, 0), "box")],
    "a sliding ball starts to roll": [(100, FLOOR + 8, 16, 16, 0, (200, 0), "circle")],
    "a box shoves another": [(100, FLOOR + 8, 32, 16, 0, (300, 0), "box"), (150, FLOOR + 8, 32, 16, 0, (0, 0), "box")],
    "an overhang holds": [(200, FLOOR + 8, 32, 16, 0, (0, 0), "box"), (213, FLOOR + 20, 40, 8, 0, (0, 0), "box")],
    "a ball knocks a post over": [(150, 65, 12, 12, 0, (250, 0), "circle"), (190, FLOOR + 24, 6, 48, 0, (0, 0), "box")],
}


def both(bodies):
    world, space = rigid_world(), pymunk.Space()
    space.gravity, space.iterations, space.collision_slop = (0, -GRAVITY), 30, 0.01
    floor = pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(0, 0, 640, FLOOR))
    floor.friction = 1.0
    space.add(floor)
    pairs = []
    for x, y, width, height, angle, speed, shape in bodies:
        theirs = pymunk.Body()
        outline = (
            pymunk.Circle(theirs, width / 2) if shape == "circle" else pymunk.Poly.create_box(theirs, (width, height))
        )
        outline.density, outline.friction = 1 / 256, 0.6
        theirs.position, theirs.angle, theirs.velocity = (x, y), -radians(angle), speed
        space.add(theirs, outline)
        pairs.append((box(world, x, y, width, height, angle=angle, speed=speed, shape=shape), theirs))
    handler = space.add_default_collision_handler() if hasattr(space, "add_default_collision_handler") else None
    if handler:
        handler.pre_solve = same_friction
    else:
        space.on_collision(pre_solve=same_friction)
    return world, space, pairs


def same_friction(arbiter, space, data):
    arbiter.friction = 0.6  # Pymunk would multiply the two
    return True


def assert_alike(world, space, pairs, ticks):
    for _ in range(ticks):
        world.step()
        for _ in range(16):
            space.step(1 / 960)
    for ours, theirs in pairs:
        assert place_of(world, ours) == approx(tuple(theirs.position), abs=2.5)
        assert rigid(world, ours).angle == approx(-degrees(theirs.angle), abs=3, rel=0.02)


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_ends_as_it_does_in_pymunk(scene):
    assert_alike(*both(SCENES[scene]), 30 if "post" in scene else 70)  # that ball rolls on for ever


def test_a_double_pendulum_swings_as_it_does_in_pymunk():
    world, space, pairs = both([(325, 400, 50, 4, 0, (0, 0), "box"), (375, 400, 50, 4, 0, (0, 0), "box")])
    (upper, their_upper), (lower, their_lower) = pairs
    world.spawn(Position(300, 400), PinJoint(upper))
    world.spawn(Position(350, 400), PinJoint(lower, upper))
    elbow = pymunk.PivotJoint(their_upper, their_lower, (350, 400))
    elbow.collide_bodies = False
    space.add(pymunk.PivotJoint(space.static_body, their_upper, (300, 400)), elbow)
    assert_alike(world, space, pairs, 45)
