from itertools import pairwise
from random import Random

import esper
import pytest

from stepladder import Camera, Game, Position, Shake, Shape, Terrain, World
from stepladder.scenes.camera.rig import CameraRig, FollowTarget


class Drift(esper.Processor):
    """Moves whatever has a Camera to the right, at so many pixels a second."""

    def __init__(self, speed):
        self.speed = speed

    def process(self, tick):
        for _, (position, _) in tick.world.query(Position, Camera):
            position.previous_x = position.x
            position.x += self.speed * tick.dt


@pytest.fixture
def centre(renderer):
    """Prepares a frame of 320 by 180, and returns the point of the world in its middle."""
    own = renderer((320, 180))

    def look(world, drawing=own, seconds=0.0, alpha=1.0):
        canvas = drawing.begin(seconds)
        canvas.world(world, alpha)
        return canvas.to_world(world, 160, 90)

    return look


def settle(world, centre, ticks=150):
    for _ in range(ticks):
        world.step()
        seen = centre(world)
    return seen


@pytest.mark.parametrize("smooth", [False, True])
def test_following_for_a_second_ends_in_the_same_place_at_any_frame_rate(renderer, shoot, centre, smooth):
    places, pictures = [], []
    for rate in (60, 144, 20):
        with World(Drift(137)) as world:
            drawing = renderer((320, 180), smooth=smooth)
            world.spawn(Position(), Camera(), Shape(9))
            world.spawn(Position(100, 20), Shape(30, kind="ellipse"))
            centre(world, drawing)
            for _ in range(rate):
                world.advance(1 / rate)
                place = centre(world, drawing, 1 / rate, world.clock.alpha)
            places.append(place)
            pictures.append(shoot(world, drawing, alpha=world.clock.alpha, size=(640, 360)))
    assert places[0][0] > 100
    assert places[1] == pytest.approx(places[0]) == places[2]
    assert pictures[0].getbbox()
    assert pictures[0] == pictures[1] == pictures[2]


def test_a_runner_and_the_camera_that_keeps_pace_do_not_tremble(shoot, sketch, centre, renderer):
    drawing = renderer((320, 180))
    with World(Drift(101)) as world:
        world.spawn(Position(), Camera(), Shape(9))
        lefts, places = set(), []
        for frame in range(700):
            world.advance(1 / 144)
            places.append(centre(world, drawing, alpha=world.clock.alpha)[0])
            if frame > 660:
                lefts.add(sketch.box(shoot(world, drawing, alpha=world.clock.alpha))[0])
    assert len(lefts) == 1
    assert all(later >= earlier for earlier, later in pairwise(places))


def test_the_view_moves_only_when_its_subject_leaves_the_dead_zone(world, centre):
    position = Position()
    world.spawn(position, Camera(dead_zone=(40, 20)))
    centre(world)
    position.teleport(19, -9)
    assert settle(world, centre) == (0, 0)
    position.teleport(50, -30)
    assert settle(world, centre) == (30, -20)


@pytest.mark.parametrize("speed", [100, -100])
def test_the_view_leads_a_runner_and_stays_ahead_when_it_stops(centre, speed):
    with World(Drift(speed)) as world:
        position = Position()
        world.spawn(position, Camera(dead_zone=(0, 0), look_ahead=(0.5, 0), smoothing=0))
        assert settle(world, centre, 240)[0] - position.x == pytest.approx(speed / 2, abs=1)
        world.remove_system(Drift)
        position.teleport(position.x, 0)
        assert settle(world, centre)[0] - position.x == pytest.approx(speed / 2, abs=1)


@pytest.mark.parametrize(
    ("place", "camera", "seen"),
    [
        ((5, 5), Camera(), (160, 90)),
        ((630, 630), Camera(), (480, 550)),
        ((5, 5), Camera(zoom=2), (80, 45)),
        ((5, 5), Camera(bounded=False, offset_x=10, offset_y=20), (15, 25)),
        ((5, 5), Camera(bounds=(100, 0, 200, 400)), (150, 90)),
    ],
)
def test_the_view_stays_in_bounds_and_centres_a_smaller_area(world, centre, place, camera, seen):
    world.set_resource(Terrain.from_kinds([["air"] * 40] * 40))
    world.spawn(Position(*place), camera)
    assert centre(world) == seen


def test_cameras_of_one_priority_share_the_view_and_a_higher_one_takes_it(world, centre):
    world.spawn(Position(0, 0), Camera(dead_zone=(0, 0)))
    world.spawn(Position(100, 40), Camera(dead_zone=(0, 0)))
    assert centre(world) == (50, 20)
    world.spawn(Position(-60, 0), Camera(dead_zone=(0, 0), priority=1))
    assert -60 < settle(world, centre, 3)[0] < 50
    assert settle(world, centre) == (-60, 0)


def test_the_view_cuts_to_a_far_teleport_and_stays_when_its_subject_is_gone(world, centre):
    position = Position()
    subject = world.spawn(position, Camera())
    centre(world)
    position.teleport(5000, 0)
    assert settle(world, centre, 1) == (5000, 0)
    world.despawn(subject)
    assert settle(world, centre) == (5000, 0)


def test_with_no_camera_the_view_follows_the_player(centre):
    with Game("Long").load("." * 50 + "@" + "." * 50 + "\n" + "#" * 101) as world:
        assert centre(world) == (50 * 16 + 8, 90)


def test_a_shake_goes_on_through_a_hit_stop_dies_away_and_can_be_turned_off(world, centre, renderer):
    still = renderer((320, 180))
    still.shake = 0
    assert centre(world) == centre(world, still) == (160, 90)
    world.emit(Shake(6, 0.3))
    seen = [centre(world, seconds=1 / 60) for _ in range(30)]
    assert len(set(seen)) > 8
    assert max(abs(x - 160) for x, _ in seen) <= 6
    assert set(seen[20:]) == {centre(world, still, 1 / 60)} == {(160, 90)}


def test_world_and_screen_points_convert_both_ways(world, renderer):
    world.spawn(Position(500, 300), Camera(zoom=2))
    canvas = renderer((320, 180)).canvas
    assert canvas.to_screen(world, 510, 295) == (180, 80)
    assert canvas.to_world(world, 180, 80) == (510, 295)


@pytest.mark.parametrize("snap", [False, True])
def test_a_bounded_view_stays_in_the_level_through_shakes_zooms_teleports_and_new_bounds(snap):
    random, level = Random(1), (0.0, 0.0, 960.0, 480.0)
    rig, camera, x, y = CameraRig((320, 180)), Camera(), 20.0, 20.0
    for tick in range(3000):
        if tick % 20 == 0:
            x, y = random.choice([(x, y), (x, y), (random.choice([-30, 5, 955]), random.choice([5, 475]))])
            camera.zoom = random.choice([0.5, 1, 1.3, 3])
            camera.bounds = random.choice([None, None, (0, 0, 700, 400), (260, 80, 960, 480)])
            camera.bounded = random.random() < 0.9
            rig.shake(Shake(9, 0.2))
        rig.advance_shakes(1 / 60)
        rig.follow(camera, FollowTarget(x, y, x, y), level, tick, tick / 60)
        view = rig.view(random.random(), snap=snap)
        if camera.bounded:
            assert 0 <= view.left < view.right <= 960 + 1e-9
            assert 0 <= view.bottom < view.top <= 480 + 1e-9


def test_a_shake_in_a_corner_is_thrown_inwards():
    rig, lefts = CameraRig((320, 180)), set()
    rig.follow(Camera(), FollowTarget(0, 0, 0, 0), (0, 0, 960, 480), 0, 0)
    rig.shake(Shake(6, 0.3))
    for _ in range(20):
        lefts.add(rig.view(1, snap=True).left)
        rig.advance_shakes(1 / 60)
    assert (min(lefts), max(lefts)) == (0, 5)


def test_a_level_of_one_screen_shakes_as_a_whole():
    rig = CameraRig((320, 180))
    rig.follow(Camera(), FollowTarget(0, 0, 0, 0), (0, 0, 320, 180), 0, 0)
    rig.shake(Shake(6, 0.3))
    assert rig.view(1, snap=True)[:2] != (0, 0)
    rig.advance_shakes(1)
    assert rig.view(1, snap=True)[:2] == (0, 0)


def test_the_view_pans_to_new_bounds_and_does_not_jump():
    rig, camera, lefts = CameraRig((320, 180)), Camera(bounds=(0, 0, 320, 180)), []
    for tick in range(120):
        rig.follow(camera, FollowTarget(320, 90, 320, 90), (0, 0, 640, 180), tick, tick / 60)
        lefts.append(rig.view(1, snap=True).left)
        camera.bounds = (320, 0, 640, 180)
    assert (lefts[0], lefts[-1]) == (0, 320)
    assert all(0 <= after - before < 50 for before, after in pairwise(lefts))
