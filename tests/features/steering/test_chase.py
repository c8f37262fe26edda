import pytest

import stepladder as sl
from stepladder import Chase, Collider, Position, Velocity
from stepladder.testing import Sandbox


def chaser(world, x, y, *more, **chase):
    world.spawn(at := Position(x, y), Velocity(), Chase(**chase), *more)
    return at


def plain_world():
    return sl.World(sl.ChaseSystem(), sl.IntegrationSystem())


def test_it_heads_straight_for_its_target_at_its_speed_and_stops_on_it():
    world = plain_world()
    at = chaser(world, 0, 0, speed=50, target=world.spawn(Position(60, 80)))
    world.step(60)
    assert (at.x, at.y) == pytest.approx((30, 40))
    world.step(67)
    assert (at.x, at.y, at.previous_x, at.previous_y) == pytest.approx((60, 80, 60, 80))


def test_each_goes_for_the_nearest_living_player():
    world = plain_world()
    world.spawn(Position(0, 0), Collider(4, 4), first := sl.Player())
    world.spawn(Position(300, 0), Collider(4, 4), sl.Player())
    left, right = chaser(world, 100, 0), chaser(world, 200, 0)
    world.step(10)
    assert (left.x, right.x) == pytest.approx((90, 210))
    first.dead = True
    world.step(10)
    assert (left.x, right.x) == pytest.approx((100, 220))


def test_it_stands_still_when_too_near_or_too_far_or_when_its_target_is_gone():
    world = plain_world()
    goal = world.spawn(Position())
    near, far = chaser(world, 30, 0, target=goal, stop_distance=20), chaser(world, 99, 0, target=goal, radius=50)
    eager = chaser(world, 100, 0, target=goal)
    world.step(30)
    world.despawn(goal)
    world.step(30)
    assert (near.x, far.x, eager.x) == pytest.approx((20, 99, 70))


def test_under_gravity_it_falls_and_walks():
    box = Sandbox("......\n......\n@.....\n######")
    at = chaser(box.world, 80, 50, Collider(8, 8), sl.Body(), sl.Gravity())
    box.step(30)
    assert (at.x, at.y) == pytest.approx((50, 20))


def test_with_an_intent_its_controller_sets_the_pace():
    box = Sandbox("@.......", mode="topdown")
    at = chaser(box.world, 120, box.world.get(box.player, Position).y, sl.Intent(), sl.TopDown(30, 0, 0))
    box.step(60)
    assert at.x == pytest.approx(90)


def test_a_body_is_knocked_back_and_then_comes_on_again():
    box = Sandbox("@.........", mode="topdown")
    at = chaser(box.world, 80, box.world.get(box.player, Position).y, Collider(8, 8), sl.Body())
    box.world.emit(sl.Knockback(box.world.query(Chase)[0][0], 150, 0, 0.2))
    box.step(12)
    assert at.x == pytest.approx(110)
    box.step(30)
    assert at.x == pytest.approx(80, abs=1.1)


@pytest.mark.parametrize(
    ("bad", "message"), [({"speed": -1}, "speed is -1"), ({"target": (4, 4)}, "must be an entity")]
)
def test_bad_values_are_refused(bad, message):
    with pytest.raises(sl.StepladderError, match=message):
        chaser(plain_world(), 0, 0, **bad)


def test_a_homing_shot_flies_on_when_its_target_is_gone():
    world = sl.Game("Missile", levels=["@" + "." * 30 + "\n" + "#" * 31]).load()
    target = world.spawn(sl.Position(300, 24))
    shot = sl.spawn_prefab(world, "Projectile", 60, 24, sl.Chase(120, target=target))
    world.step(5)
    world.despawn(target)
    world.step(25)
    assert world.get(shot, sl.Position).x == pytest.approx(120)
