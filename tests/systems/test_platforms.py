import pytest
from pytest import approx

from stepladder import (
    Body,
    Crushed,
    Game,
    Playthrough,
    Position,
    Pushable,
    Solid,
    Tween,
    Velocity,
    Waypoints,
    WaypointsFinished,
)

SKY = "\n".join(["@" + "." * 29] + ["." * 30] * 29)
HALL = """
    #..........#
    #..........#
    #@.........#
    ############
"""


def riding(scene, *platforms, **options):
    """The hero has just landed at x 100, y 200 on platforms that are given as (left, width, velocity)."""
    box = scene(SKY)
    lifts = [box.add_platform(left, 192, width, 8, **options) for left, width, _ in platforms]
    box.put(100, 200)
    box.step()
    for lift, (_, _, velocity) in zip(lifts, platforms, strict=True):
        box.world.add(lift, Velocity(*velocity))
    return box, *lifts


def add_crate(box, left, bottom, size=16):
    crate = box.add_body(left, bottom, size, size)
    box.world.add(crate, Solid(), Pushable(60))
    return crate


@pytest.mark.parametrize("step", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-3, -2), (20, 20)])
def test_two_platforms_under_one_rider_carry_it_once(scene, step):
    velocity = (step[0] * 60, step[1] * 60)
    box, *_ = riding(scene, (68, 32, velocity), (100, 32, velocity))
    box.step(5)
    assert box.hero[:2] == approx((94 + 5 * step[0], 200 + 5 * step[1]))


@pytest.mark.parametrize("one_way", [True, False])
@pytest.mark.parametrize("speed", [180, -180, 900, -900])
def test_feet_stay_on_a_lift_that_rises_or_drops(scene, one_way, speed):
    box, lift = riding(scene, (80, 40, (0, speed)), one_way=one_way)
    for _ in range(12):
        box.step()
        assert box.hero.bottom == approx(box.bounds(lift).top)
        assert (box.body.on_floor, box.body.floor_entity) == (True, lift)


def test_a_fast_one_way_lift_picks_up_what_it_meets(scene):
    box = scene(HALL)
    lift = box.add_platform(16, -40, 32, 4, (0, 1500), one_way=True)
    box.step(4)
    assert box.hero.bottom == approx(box.bounds(lift).top)


def test_a_one_way_lift_leaves_its_rider_at_a_ceiling(scene):
    box, _ = riding(scene, (80, 40, (0, 120)), one_way=True)
    box.add_platform(0, 220, 200, 8)
    assert max(box.trace(ticks=20, of=lambda box: box.hero.top)) == approx(220)
    assert not box.events(Crushed)


def test_a_jump_takes_the_platforms_speed_along(scene):
    box, lift = riding(scene, (80, 40, (90, 0)))
    box.step(2)
    box.hold("jump", ticks=60)
    assert box.body.floor_entity == lift
    assert box.hero.left - box.bounds(lift).left == approx(14, abs=1.6)
    rising, _ = riding(scene, (80, 40, (0, 60)))
    rising.step()
    assert max(rising.trace("jump", ticks=30)) > 201 + 52 + 15


@pytest.mark.parametrize("speed", [60, 47, 3000])
@pytest.mark.parametrize(("start", "side"), [(60, -1), (100, 1)])
def test_a_solid_that_pushes_a_body_into_a_corner_crushes_it_once(scene, speed, start, side):
    box = scene(HALL)
    rock = box.add_body(start + side * 30, 16, 12, 14)
    ram = box.add_platform(start, 16, 16, 32, (side * speed, 0))
    for _ in range(120):
        before = box.bounds(rock)
        box.step()
        now, wall = box.bounds(rock), box.bounds(ram)
        assert max(wall.left - now.right, now.left - wall.right) > -1e-6
        assert abs(now.left - before.left) <= speed / 60 + 1e-6
        assert now.bottom == 16
    assert (now.left if side < 0 else now.right) == approx(16 if side < 0 else 176)
    assert [event for event in box.events(Crushed) if event.entity == rock] == [Crushed(rock, ram)]


def test_a_press_from_above_crushes_and_goes_on_once_the_body_is_gone(scene):
    box = scene(HALL)
    rock, press = box.add_body(100, 16, 8, 8), box.add_platform(90, 40, 32, 8, (0, -60))
    box.step(40)
    assert (box.bounds(press).bottom, box.events(Crushed)) == (approx(24), [Crushed(rock, press)])
    box.world.despawn(rock)
    box.step(4)
    assert box.bounds(press).bottom == approx(20)


def test_a_rider_carried_into_a_wall_is_left_behind_and_not_crushed(scene):
    box, _ = riding(scene, (60, 60, (60, 0)))
    box.add_platform(110, 201, 8, 40)
    box.step(20)
    assert (box.hero.right, box.events(Crushed)) == (approx(110), [])


@pytest.mark.parametrize(
    ("mode", "places"),
    [("pingpong", [30, 30, 30, 0, 30]), ("loop", [30, 30, 6, 20, 30]), ("once", [30, 30, 30, 30, 30])],
)
@pytest.mark.parametrize("rate", [30, 60, 144])
def test_waypoints_are_followed_on_time(scene, mode, places, rate):
    box = scene(SKY, rate=rate)
    lift = box.world.spawn(Position(), Velocity(), Waypoints([(0, 0), (30, 0), (30, 40)], speed=60, mode=mode))
    seen = []
    for seconds in (1 / 2, 2 / 3, 2 / 3, 1 / 2, 1 / 2):
        box.step(round(seconds * rate))
        seen.append(box.world.get(lift, Position).x)
    assert seen == approx(places, abs=1e-6)


@pytest.mark.parametrize(("mode", "arrivals"), [("once", 1), ("pingpong", 0), ("loop", 0)])
def test_a_path_says_once_that_it_has_arrived_and_again_when_it_has_been_sent_on(scene, mode, arrivals):
    box = scene(SKY)
    path = Waypoints([(0, 0), (30.1, 0.7), (0, 0)], speed=60, mode=mode)  # it starts where it ends
    walker = box.world.spawn(Position(), Velocity(), path)
    box.step(60)
    assert not path.finished and not box.events(WaypointsFinished)
    box.step()
    assert path.finished == bool(arrivals) and box.events(WaypointsFinished) == [WaypointsFinished(walker)] * arrivals
    box.world.restore(box.world.snapshot())
    box.step(30)
    assert len(box.events(WaypointsFinished)) == arrivals
    path = box.world.get(walker, Waypoints)
    path.points = [(0, 20)]
    box.step()
    assert not path.finished
    box.step(90)
    assert len(box.events(WaypointsFinished)) == 2 * arrivals


def test_a_game_that_is_saved_on_arriving_holds_the_event_and_does_not_send_it_again(tmp_path):
    game = Game("Walk", setup=lambda world: world.spawn(Position(), Velocity(), Waypoints([(0, 0)], mode="once")))
    run = Playthrough(game)
    run.step()
    run.save(tmp_path / "slot.json")
    loaded = Playthrough.load(game, tmp_path / "slot.json")
    assert len(loaded.world.events(WaypointsFinished)) == 1
    loaded.step()
    assert not loaded.world.events(WaypointsFinished) and loaded.world.query(Waypoints)[0][1][0].finished


def test_a_platform_rests_at_each_waypoint(scene):
    box = scene(SKY)
    lift = box.world.spawn(Position(), Velocity(), Waypoints([(0, 0), (10, 0)], speed=60, wait=0.5))
    places = box.trace(ticks=80, of=lambda box: round(box.world.get(lift, Position).x, 6))
    assert (places.count(10), places[-1]) == (31, 0)


def test_a_tweened_platform_carries_too(scene):
    box, lift = riding(scene, (80, 40, (0, 0)))
    box.world.add(lift, Tween({"Position.x": 150}, 0.5))
    box.step(40)
    assert box.hero.left == approx(144)


def test_a_row_of_crates_is_pushed_smoothly_up_to_a_wall_with_its_stack(scene):
    box = scene(HALL)
    first, second, upper = add_crate(box, 48, 16), add_crate(box, 80, 16), add_crate(box, 80, 32)
    box.hold("right", ticks=20)
    places = box.trace("right", ticks=150, of=lambda box: box.hero.right)
    assert places[10] - places[0] == approx(10)
    for crate, place in ((first, (144, 16)), (second, (160, 16)), (upper, (160, 32))):
        assert box.bounds(crate)[:2] == approx(place)
    assert places[-1] == approx(144)


def test_a_crate_stops_when_the_pushing_does(scene):
    box = scene(HALL)
    crate = add_crate(box, 48, 16)
    box.hold("right", ticks=30)
    box.step(2)
    assert len(set(box.trace(ticks=10, of=lambda box: box.bounds(crate)))) == 1


def test_a_crate_that_is_teleported_away_is_pushed_no_further(scene):
    box = scene(HALL)
    crate = add_crate(box, 48, 16)
    box.hold("right", ticks=30)
    box.world.get(crate, Position).teleport(140, 24)
    box.hold("right", ticks=2)
    assert box.world.get(crate, Position).x == 140


def test_a_still_solid_that_is_changed_takes_effect_at_once(scene):
    box, ledge = riding(scene, (80, 40, (0, 0)))
    box.step(5)
    box.world.get(ledge, Position).y -= 20
    box.step(30)
    assert box.hero.bottom == 180


def test_a_crate_drops_into_a_hole_of_its_own_size(scene):
    box = scene("@.......\n####.###\n########")
    crate = add_crate(box, 30.3, 32)
    box.hold("right", ticks=70)
    assert box.bounds(crate)[:2] == approx((64, 16))


@pytest.mark.parametrize("velocity", [(60, 0), (0, 120), (0, -120), (-60, 60)])
def test_a_lift_carries_a_stack_of_crates_and_whoever_is_on_top(scene, velocity):
    box = scene(SKY)
    lift = box.add_platform(80, 160, 40, 8)
    upper, _ = add_crate(box, 92, 184), add_crate(box, 92, 168)
    box.put(100, 200)
    box.step()
    box.world.add(lift, Velocity(*velocity))
    box.step(30)
    assert box.hero[:2] == approx((94 + velocity[0] / 2, 200 + velocity[1] / 2))
    assert (box.body.floor_entity, box.events(Crushed)) == (upper, [])


def test_a_falling_crate_rests_on_a_body_and_not_inside_it(scene):
    box = scene(HALL)
    crate = add_crate(box, 17, 50, size=12)
    box.step(40)
    assert box.bounds(crate).bottom == approx(box.hero.top)
    assert box.world.get(crate, Body).floor_entity == box.player


def test_top_down_crates_are_pushed_upward_too(scene):
    box = scene("...\n...\n...\n.@.", mode="topdown")
    crate = box.add_body(16, 20, 16, 16, gravity=False)
    box.world.add(crate, Solid(), Pushable(60))
    box.hold("up", ticks=30)
    assert box.bounds(crate).bottom == approx(box.hero.top)
    assert box.bounds(crate).bottom > 40
