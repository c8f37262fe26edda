from dataclasses import dataclass
from math import hypot

import pytest
from pytest import approx

from stepladder import (
    Controls,
    Gravity,
    GravitySystem,
    IntegrationSystem,
    Intent,
    Jumped,
    Knockback,
    Landed,
    Platformer,
    Position,
    StepladderError,
    TopDown,
    TopDownSystem,
    Velocity,
    World,
    moves_itself,
)
from stepladder.testing import Sandbox

FLAT = "\n".join(["." * 41] * 8 + ["." * 20 + "@" + "." * 20, "#" * 41])
LEDGE = """
    @.......
    ##......
    ........
    ........
    ........
    ########
"""
SHAFT = "#..#\n" * 12 + "#@.#\n####"


def peak(rate, method):
    world = World(GravitySystem(), IntegrationSystem(method), rate=rate)
    ball = world.spawn(Position(), Velocity(0, 300), Gravity(900))
    world.step(rate // 3)
    return world.get(ball, Position).y


def test_the_default_integration_is_exact_at_any_rate_and_euler_is_semi_implicit():
    assert [peak(rate, "verlet") for rate in (30, 60, 240)] == approx([50] * 3)
    assert peak(30, "euler") == approx(45)


def test_a_fall_stops_speeding_up_at_terminal_velocity():
    world = World(GravitySystem())
    rock = world.spawn(Velocity(), Gravity(900, terminal=100))
    world.step(60)
    assert world.get(rock, Velocity).y == -100


@pytest.mark.parametrize("rate", [30, 60, 240])
@pytest.mark.parametrize(("height", "time"), [(52, 0.38), (20, 0.3), (100, 0.6)])
def test_a_held_jump_reaches_its_height_in_its_time_at_any_rate(scene, rate, height, time):
    heights = scene(FLAT, rate=rate, jump_height=height, time_to_apex=time).trace("jump", ticks=rate)
    assert max(heights) - 16 == approx(height, abs=0.2)
    assert (heights.index(max(heights)) + 1) / rate == approx(time, abs=1 / rate)


def test_the_default_hero_is_12_by_14_and_runs_at_120_with_no_extra_moves(scene):
    box = scene(FLAT)
    assert box.hero == (322, 16, 334, 30)
    speeds = box.trace("right", "dash", ticks=8, of=lambda box: box.velocity.x)
    assert speeds == approx([25, 50, 75, 100, 120, 120, 120, 120])
    for _ in range(3):
        box.hold("jump", ticks=4)
        box.step()
    assert len(box.events(Jumped)) == 1


def test_a_hero_placed_on_the_floor_can_jump_on_the_very_first_tick():
    box = Sandbox(FLAT)
    box.hold("jump")
    assert box.bounds(box.player).bottom > 20


def test_a_character_with_no_jump_height_stays_down_and_still_falls(scene):
    box = scene(LEDGE, jump_height=0)
    assert box.trace("jump", ticks=5) == [80] * 5
    box.hold("right", ticks=50)
    assert (box.hero.bottom, box.events(Jumped)) == (16, [])


def test_an_earlier_release_makes_a_lower_jump(scene):
    def height(ticks):
        box = scene(FLAT)
        return max(box.trace("jump", ticks=ticks) + box.trace(ticks=30)) - 16

    assert 12 < height(1) < height(6) < height(12) < height(30)
    assert height(1) < 24


def test_the_apex_hangs_and_the_fall_is_faster_than_the_rise(scene):
    def near_the_top(**tuning):
        return sum(height > 66 for height in scene(FLAT, **tuning).trace("jump", ticks=60))

    assert near_the_top() > near_the_top(apex_gravity=1)
    heights = scene(FLAT).trace("jump", ticks=60)
    assert heights.index(16) < 2 * heights.index(max(heights))


@pytest.mark.parametrize(("late", "jumps"), [(1, 1), (5, 1), (9, 0)])
def test_coyote_time_allows_a_slightly_late_jump(scene, late, jumps):
    box = scene(LEDGE)
    box.hold("right", until=lambda _: not box.body.on_floor)
    box.hold("right", ticks=late)
    box.hold("jump")
    assert len(box.events(Jumped)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, 1), (5, 1), (9, 0)])
def test_the_buffer_keeps_a_slightly_early_jump(scene, early, jumps):
    box = scene(FLAT)
    box.put(100, 90)
    box.step()
    snapshot = box.world.snapshot()
    landing = box.trace(ticks=60).index(16) + 1
    assert len(box.events(Landed)) == 1
    box.world.restore(snapshot)
    box.step(landing - early)
    box.hold("jump", ticks=20)
    assert len(box.events(Jumped)) == jumps


@pytest.mark.parametrize(("x", "slips"), [(13, True), (35, True), (15, False), (33, False)])
def test_a_head_that_only_clips_a_corner_slips_past(scene, x, slips):
    box = scene("""
        ...
        .#.
        ...
        .@.
        ###
    """)
    box.put(x, 16)
    assert max(box.trace("jump", ticks=30)) == approx(68 if slips else 34, abs=0.1)


def test_air_jumps_are_counted_and_come_back_on_landing(scene):
    box = scene(FLAT, air_jumps=2)
    for _ in range(2):
        for _ in range(4):
            box.hold("jump", ticks=5)
            box.step()
        box.step(90)
    assert [jump.off for jump in box.events(Jumped)] == ["ground", "air", "air"] * 2


@pytest.mark.parametrize(("way", "side"), [("left", -1), ("right", 1)])
def test_a_wall_slows_a_fall_and_can_be_jumped_from(scene, way, side):
    box = scene(SHAFT, wall_slide_speed=40, wall_jump_height=40)
    box.put(32, 150)
    box.hold(way, ticks=30)
    assert box.velocity.y == -40
    start = box.hero.bottom
    box.hold(way, "jump", ticks=5)
    assert box.velocity.x == -side * 140
    assert max(box.trace("jump", ticks=30)) - start == approx(40, abs=0.2)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_dash_goes_its_distance_and_needs_the_ground_to_recharge(scene, rate):
    box = scene(FLAT, rate=rate, dashes=1, dash_cooldown=0)
    box.put(100, 400)
    box.step()
    height = box.hero.bottom
    box.hold("dash")
    box.step(until=lambda world: not world.get(box.player, Platformer).dashing)
    assert box.hero[:2] == approx((94 + 48, height))
    box.step(rate // 4)
    box.hold("dash")
    assert abs(box.velocity.x) < 1


@pytest.mark.parametrize("mode", ["platformer", "topdown"])
def test_a_knockback_overrides_the_controls_for_its_time(scene, mode):
    box = scene(FLAT, mode=mode)
    box.world.emit(Knockback(box.player, -200, 150, seconds=0.2))
    assert box.trace("right", ticks=12, of=lambda box: box.velocity.x) == [-200] * 12
    box.hold("right", ticks=30)
    assert box.velocity.x == 120


TABLE = (6, 5, 4, 2, 1, 0, -1, -2, -4)


def test_a_jump_table_gives_its_exact_arc(scene):
    box = scene(FLAT, jump_table=TABLE)
    assert box.trace("jump", ticks=9) == approx([22, 27, 31, 33, 34, 34, 33, 31, 27])
    box.hold("jump", ticks=9)
    assert box.hero.bottom == 16


def test_a_release_or_a_ceiling_ends_a_table_jumps_rise(scene):
    released = scene(FLAT, jump_table=TABLE)
    assert released.trace("jump", ticks=2) + released.trace(ticks=3) == approx([22, 27, 27, 26, 24])
    bumped = scene(FLAT, jump_table=TABLE)
    bumped.add_platform(0, 38, 900, 4)
    assert bumped.trace("jump", ticks=5) == approx([22, 24, 24, 23, 21])


def test_a_second_player_and_an_enemy_use_the_same_controller(scene):
    box = scene(FLAT)
    second, enemy = box.add_body(322, 16, 12, 14), box.add_body(322, 16, 12, 14)
    box.world.add(second, Intent(), Platformer(), Controls(player=2))
    box.world.add(enemy, Intent(), Platformer())
    box.step()
    box.world.add(enemy, Intent(move_x=1, jump=True))
    box.hold("left", "p2.right", "p2.jump", ticks=20)
    assert box.bounds(second) == box.bounds(enemy)
    assert box.bounds(second).bottom > 60 and box.hero.left < 300


def test_impossible_tuning_is_refused_by_name(scene):
    with pytest.raises(StepladderError, match=r"entity \d+: Platformer.run_speed is -5"):
        scene(FLAT, run_speed=-5)


@pytest.mark.parametrize(
    ("actions", "distance"),
    [({"up": 1, "right": 1}, 200), ({"left": 1}, 200), ({"left": 0.5}, 100), ({"down": 0.3, "right": 0.4}, 100)],
)
def test_top_down_diagonals_are_no_faster_and_half_a_stick_is_half_the_speed(scene, actions, distance):
    box = scene("@.\n..", mode="topdown")
    box.world.add(box.player, TopDown(200))
    box.world.step(10, actions=actions)
    start = box.hero
    box.world.step(60, actions=actions)
    assert hypot(box.hero.left - start.left, box.hero.bottom - start.bottom) == approx(distance)


def test_a_top_down_hero_slides_along_a_wall(scene):
    box = scene("##########\n@.........", mode="topdown")
    box.hold("up", "right", ticks=20)
    start = box.hero.left
    box.hold("up", "right", ticks=30)
    assert box.hero.top == 16
    assert box.hero.left - start == approx(60 / 2**0.5, rel=0.02)


def test_top_down_leaves_alone_an_entity_whose_controller_moves_itself():
    @moves_itself
    @dataclass
    class Rails:
        pass

    world = World(TopDownSystem())
    walker = world.spawn(Velocity(), Intent(1, 0), TopDown())
    cart = world.spawn(Velocity(), Intent(1, 0), TopDown(), Rails())
    world.emit(Knockback(cart, 50, 50))
    world.step()
    assert world.get(walker, Velocity).x > 0
    assert world.get(cart, Velocity) == Velocity()
