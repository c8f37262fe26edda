"""Rigid bodies with tiles, solids, heroes, triggers, damage and rays."""

import pytest
from pytest import approx
from rigid_worlds import FLOOR, arena, ball, box, place_of, rigid, rigid_game, rigid_world, solid, speed_of

import stepladder as sl
from stepladder import (
    Attached,
    Body,
    Collider,
    Damage,
    Health,
    LeftLevel,
    Position,
    Shape,
    Solid,
    Sprite,
    Sprung,
    StepladderError,
    Surface,
    Terrain,
    Trigger,
    TriggerEntered,
    Velocity,
    Waypoints,
    raycast,
    spawn_prefab,
)
from stepladder.rigid import ContactEnded, ContactStarted, Impact, PinJoint, RigidBodies, RigidBody, RigidSettings
from stepladder.testing import Sandbox

YARD = """
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ..@.....................................
    ########################################
"""


def heard(world, *kinds):
    events = []
    for kind in kinds:
        world.subscribe(kind, events.append)
    return events


def yard(level=YARD, **settings):
    sandbox = Sandbox(game=rigid_game(level, **settings))
    return sandbox, sandbox.world


@pytest.mark.parametrize("floor", ["tiles", "mixed tiles", "solids", "one-ways"])
@pytest.mark.parametrize("make", [box, ball])
@pytest.mark.parametrize("speed", [40, 400])
def test_a_body_slides_over_seams_without_catching(floor, make, speed):
    ground = {"tiles": "#" * 40, "mixed tiles": "#-" * 20, "solids": "." * 40, "one-ways": "-" * 40}[floor]
    world = rigid_world("." * 40 + "\n" + ground)
    for column in range(40 if floor == "solids" else 0):
        solid(world, 8 + 16 * column, 8, 16, 16)
    body = make(world, 100, FLOOR + 8, speed=(speed, 0), friction=0)
    for _ in range(60):
        world.step()
        assert place_of(world, body)[1] == approx(FLOOR + 8, abs=0.05)
    assert speed_of(world, body)[0] == approx(speed, rel=0.001)
    assert rigid(world, body).angle == approx(0, abs=0.1)


HILL = """
    \\...................
    #\\..................
    ##\\.................
    ###\\................
    ####\\...............
    #####\\..............
    ####################
"""


@pytest.mark.parametrize("make", [box, ball])
def test_a_body_slides_down_a_slope_of_tiles_as_down_one_plane(make):
    world = rigid_world(HILL)
    body = make(world, 16 + 8 * 0.5**0.5, 96 + 8 * 0.5**0.5, angle=45, friction=0)
    world.step(30)
    assert speed_of(world, body) == approx((225, -225), abs=0.5)


def test_a_box_with_enough_friction_sleeps_on_a_slope_of_tiles():
    world = rigid_world(HILL)
    crate = box(world, 48 + 4 * 0.5**0.5, 64 + 4 * 0.5**0.5, 24, 8, angle=45, friction=1.2)
    world.step(60)
    assert rigid(world, crate).asleep and place_of(world, crate)[0] == approx(50.8, abs=0.2)


def test_a_box_tips_off_a_ledge_only_if_its_centre_is_past_the_edge():
    world = rigid_world("..........\n###....###\n###....###\n##########")
    safe, doomed = box(world, 46, 56), box(world, 110, 56)
    world.step(120)
    assert place_of(world, safe) == approx((46, 56), abs=0.1)
    assert place_of(world, doomed)[1] == approx(24, abs=0.1)


def test_a_body_goes_up_through_a_one_way_platform_and_lands_on_it():
    world = rigid_world("....\n....\n----\n....\n....\n####")
    crate = box(world, 32, 24, speed=(0, 400))
    world.step(90)
    assert place_of(world, crate) == approx((32, 72), abs=0.1)


def test_a_body_that_is_put_inside_the_ground_comes_out():
    world = rigid_world("......\n......\n######\n######\n######")
    crate = box(world, 48, 40)
    world.step(30)
    assert place_of(world, crate) == approx((48, 56), abs=0.1)


def test_a_body_rides_a_moving_platform():
    world = rigid_world()
    lift = solid(world, 100, 100, 64, 8, Velocity(), Waypoints(((100, 100), (200, 160)), speed=40, moving=False))
    crate = box(world, 100, 112)
    world.step(60)
    assert rigid(world, crate).asleep
    world.get(lift, Waypoints).moving = True
    world.step(150)
    (x, y), (lift_x, lift_y) = place_of(world, crate), place_of(world, lift)
    assert lift_x > 180 and (x - lift_x, y - lift_y) == (approx(0, abs=2), approx(12, abs=0.1))


def test_conveyors_carry_and_springs_launch():
    world = rigid_world()
    sprung = heard(world, Sprung)
    solid(world, 150, 100, 200, 8, Surface(conveyor=50))
    spring = solid(world, 400, 100, 32, 8, Surface(spring=300))
    carried, thrown = box(world, 100, 112), box(world, 400, 114)
    world.step(20)
    assert speed_of(world, carried) == approx((50, 0), abs=0.1)
    assert sprung == [Sprung(thrown, spring)] and place_of(world, thrown)[1] > 150


def test_a_kinematic_paddle_turns_whatever_it_hits():
    world = rigid_world()
    paddle = box(world, 300, 200, 100, 8, kinematic=True, angular_velocity=-90)
    puck = ball(world, 340, 230, falls=False)
    world.step(60)
    assert place_of(world, paddle) == (300, 200) and rigid(world, paddle).angle == approx(-90)
    assert speed_of(world, puck)[0] < -30


@pytest.mark.parametrize("change", ["dig", "despawn solid", "move solid", "despawn body", "mask", "shrink"])
def test_a_sleeper_wakes_when_its_support_goes(change):
    world = rigid_world("....\n....\n....\n....\n.#..\n....\n....\n####" if change == "dig" else arena())
    shelf = 0 if change == "dig" else solid(world, 24, 56, 16, 16)
    low, high = box(world, 24, 72, 12, 16), box(world, 24, 88, 12, 16)
    world.step(60)
    assert rigid(world, high).asleep
    {
        "dig": lambda: world.resource(Terrain).set(1, 3, "air"),
        "despawn solid": lambda: world.despawn(shelf),
        "move solid": lambda: world.get(shelf, Position).teleport(200, 56),
        "despawn body": lambda: world.despawn(low),
        "mask": lambda: setattr(rigid(world, low), "mask", ["terrain"]),
        "shrink": lambda: setattr(world.get(low, Collider), "height", 4),
    }[change]()
    world.step(30)
    assert place_of(world, high)[1] < 80


def test_bodies_meet_only_if_each_has_the_other_in_its_mask():
    world = rigid_world()
    box(world, 100, FLOOR + 8, layer="glass")
    ghost, lost = box(world, 100, 60, mask=["terrain"]), box(world, 300, 60, mask=[])
    left = heard(world, LeftLevel)
    world.step(60)
    assert place_of(world, ghost)[1] == approx(FLOOR + 8, abs=0.1)
    assert left == [LeftLevel(lost, "bottom")]


def test_a_ball_that_rolls_along_tiles_touches_them_once_and_reports_each_hit():
    world = rigid_world()
    events = heard(world, ContactStarted, ContactEnded, Impact)
    marble = ball(world, 300, 40, speed=(400, 0), friction=0)
    world.step(70)
    assert [type(event) for event in events] == [ContactStarted, Impact, Impact]
    assert (events[2].x, events[2].normal_x, events[2].speed) == approx((624, -1, 400), abs=0.1)
    world.get(marble, Position).teleport(300, 300)
    world.step()
    assert events[3:] == [ContactEnded(marble, 0)]


def test_the_hero_stands_on_a_stack_and_jumps_off():
    sandbox, world = yard()
    box(world, 200, 24)
    top = box(world, 200, 40)
    world.get(sandbox.player, Position).teleport(200, 80)
    sandbox.step(60)
    body = world.get(sandbox.player, Body)
    assert (body.on_floor, body.floor_entity) == (True, top)
    assert place_of(world, sandbox.player) == approx((200, 55), abs=0.2)
    sandbox.hold("jump", ticks=15)
    assert sandbox.bounds(sandbox.player).bottom > 75


def test_the_hero_pushes_a_light_crate_and_is_stopped_by_a_heavy_one():
    for mass, moves in ((1, True), (100, False)):
        sandbox, world = yard()
        crate = box(world, 80, 24, mass=mass)
        sandbox.hold("right", ticks=120)
        assert (place_of(world, crate)[0] > 180) if moves else (place_of(world, crate)[0] == approx(80, abs=0.5))
        assert place_of(world, crate)[0] - place_of(world, sandbox.player)[0] == approx(14, abs=0.2)
        assert world.get(sandbox.player, Body).wall_entity == crate


def test_the_hero_runs_over_crates_in_a_pit_at_full_speed():
    level = "..............\n.@............\n####...#######\n##############"
    (sandbox, world), (plain, _) = yard(level), yard(level.replace("#...#", "#####"))
    for x in (72, 88, 104):
        box(world, x, 24)
    for _ in range(80):
        sandbox.hold("right")
        plain.hold("right")
        assert world.get(sandbox.player, Body).on_floor
    assert place_of(world, sandbox.player) == approx(place_of(plain.world, plain.player), abs=0.5)


def test_the_hero_tips_a_seesaw_and_does_not_slide_on_it():
    sandbox, world = yard()
    plank = box(world, 200, 36, 100, 4, PinJoint())
    world.get(sandbox.player, Position).teleport(230, 46)
    sandbox.step(90)
    x = place_of(world, sandbox.player)[0]
    assert rigid(world, plank).angle == approx(21, abs=1)
    sandbox.step(60)
    assert place_of(world, sandbox.player)[0] == approx(x, abs=0.1)
    for _ in range(15):
        sandbox.hold("left")
        assert world.get(sandbox.player, Body).floor_entity == plank
    assert place_of(world, sandbox.player)[0] < x - 10


def test_the_hero_rides_a_body_that_moves():
    sandbox, world = yard()
    raft = box(world, 200, 80, 48, 8, kinematic=True, falls=False, speed=(60, -20))
    world.get(sandbox.player, Position).teleport(200, 91)
    sandbox.step(20)
    offset = place_of(world, sandbox.player)[0] - place_of(world, raft)[0]
    for _ in range(60):
        sandbox.step()
        assert world.get(sandbox.player, Body).floor_entity == raft
    assert place_of(world, sandbox.player)[0] - place_of(world, raft)[0] == approx(offset, abs=0.1)


def test_a_stock_crate_rests_on_a_rigid_body_and_bears_another():
    world = rigid_world()
    low, crate, high = box(world, 100, 24), spawn_prefab(world, "Crate", 102, 50), box(world, 100, 80)
    world.step(90)
    assert [*place_of(world, low), *place_of(world, crate), *place_of(world, high)] == approx(
        [100, 24, 102, 40, 100, 56], abs=0.3
    )


@pytest.mark.parametrize(("mass", "moves"), [(1, True), (100, False)])
def test_a_stock_crate_that_is_pushed_shoves_a_light_body_and_stops_at_a_heavy_one(mass, moves):
    sandbox, world = yard()
    crate, body = spawn_prefab(world, "Crate", 64, 24), box(world, 90, 24, mass=mass)
    sandbox.hold("right", ticks=120)
    assert place_of(world, body)[0] > 140 if moves else place_of(world, body)[0] == approx(90, abs=0.5)
    assert place_of(world, body)[0] - place_of(world, crate)[0] == approx(16, abs=0.2)
    assert place_of(world, crate)[0] - place_of(world, sandbox.player)[0] == approx(14, abs=0.05)
    assert place_of(world, body)[1] == approx(24, abs=0.2) and sandbox.bounds(sandbox.player).bottom == 16


def test_a_boulder_never_pushes_the_hero_into_a_wall():
    sandbox, world = yard("..........\n..........\n#@........\n##########")
    boulder = ball(world, 120, 28, 24, speed=(-500, 0), mass=50)
    for _ in range(60):
        sandbox.step()
        assert sandbox.bounds(sandbox.player).left >= 16 and sandbox.bounds(sandbox.player).bottom >= 16
    assert place_of(world, boulder)[0] > 38


def test_a_top_down_hero_pushes_a_body_upward():
    sandbox, world = yard("\n".join(["......"] * 12 + ["..@..."]), mode="topdown")
    x, y = place_of(world, sandbox.player)
    crate = box(world, x, y + 30, falls=False, damping=5)
    sandbox.hold("up", ticks=90)
    assert place_of(world, crate)[1] > y + 80
    assert sandbox.bounds(sandbox.player).top == approx(place_of(world, crate)[1] - 8, abs=0.2)


def test_a_falling_rock_hurts_the_hero_and_a_crate_that_it_bounces_off():
    sandbox, world = yard(prefabs={"Player": {"Health": {"maximum": 3}}})
    crate = box(world, 200, 24, 16, 16, Health(3, team="crates"))
    for x in (place_of(world, sandbox.player)[0], 200):
        ball(world, x, 90, 8, Trigger(), Damage(1), bounce=0.5)
    sandbox.step(25)
    assert world.get(sandbox.player, Health).current == world.get(crate, Health).current == 2


def test_triggers_rays_pictures_and_attachments_see_a_body_as_it_is_turned():
    world = rigid_world()
    entered = heard(world, TriggerEntered)
    bar = box(world, 300, 200, 80, 4, Sprite(), Shape(), falls=False, angular_velocity=90)
    tip = world.spawn(Position(), Attached(bar, offset_x=40, turn=True))
    sensor = world.spawn(Position(300, 170), Collider(4, 4), Trigger())
    world.step(60)
    assert entered == [TriggerEntered(sensor, bar)]
    assert world.get(bar, Sprite).angle == world.get(bar, Shape).angle == approx(90)
    assert place_of(world, tip) == approx((300, 160))
    hit = raycast(world, 200, 230, 400, 230)
    assert (hit.entity, hit.x) == (bar, approx(298))


def test_a_body_that_is_attached_is_carried_and_falls_when_let_go():
    sandbox, world = yard()
    crate = box(world, 0, 0, 16, 16, Attached(sandbox.player, offset_y=20))
    sandbox.hold("right", ticks=30)
    x, y = place_of(world, sandbox.player)
    assert place_of(world, crate) == (x, y + 20)
    world.get(crate, Attached).parent = 0
    world.get(crate, Velocity).x = 300
    sandbox.step(90)
    assert place_of(world, crate)[0] > x + 30 and rigid(world, crate).asleep


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"mass": 0}, "mass is 0"), ({"bounce": 2}, "bounce is 2"), ({"mask": "ice"}, "a list of layers")],
)
def test_a_bad_body_is_refused_when_it_is_spawned(fields, message):
    with pytest.raises(StepladderError, match=message):
        box(rigid_world(), 0, 0, **fields)


@pytest.mark.parametrize(
    ("size", "others", "message"),
    [(0, [], "needs a shape"), (16, [Solid()], "leave Solid out"), (16, [Body()], "leave Body out")],
)
def test_a_body_that_cannot_be_simulated_says_why(size, others, message):
    world = rigid_world()
    box(world, 100, 100, size, size, *others)
    with pytest.raises(StepladderError, match=message):
        world.step()


def test_the_number_of_substeps_is_a_setting():
    assert rigid_world(rigid={"substeps": 4}).resource(RigidSettings).substeps == 4
    with pytest.raises(StepladderError, match="substeps is 0"):
        rigid_world(rigid={"substeps": 0})


def test_a_hero_on_a_grid_pushes_bodies_and_stays_on_its_cells():
    game = sl.Game("Grid", mode="topdown", plugins=[RigidBodies()], prefabs={"Player": [sl.GridMover()]})
    box = Sandbox("#######\n#.....#\n#@....#\n#######", game=game)
    crate = box.world.spawn(sl.Position(56, 27), sl.Velocity(), sl.Collider(14, 14), RigidBody())
    box.hold("right", ticks=25)
    box.step(30)
    hero = box.world.get(box.player, sl.Position)
    assert (hero.x % 16, hero.y) == (8, 24) and box.world.get(crate, sl.Position).x > 60


@pytest.mark.parametrize("asleep", [False, True])
def test_a_tween_moves_a_dynamic_body(asleep):
    world = rigid_game().load("..........\n..........\n##########")
    crate = world.spawn(Position(60, 20), sl.Velocity(), sl.Gravity(), Collider(8, 8), RigidBody())
    world.step(90 * asleep)
    assert world.get(crate, RigidBody).asleep == asleep
    world.add(crate, sl.Tween({"Position.x": 100}, 0.5))
    world.step(40)
    assert place_of(world, crate) == approx((100, 20), abs=0.2)
