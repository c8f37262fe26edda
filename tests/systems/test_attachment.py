import pytest

import stepladder as sl
from stepladder import Attached, Position, Sprite


def offset(world, child, parent):
    here, there = world.get(child, Position), world.get(parent, Position)
    return pytest.approx((here.x - there.x, here.y - there.y))


def test_a_child_never_lags_and_mirrors_on_the_tick_that_its_parent_turns(scene):
    box = scene("#...@..#\n########")
    sword = box.world.spawn(Position(), sprite := Sprite(), Attached(box.player, offset_x=8, offset_y=2))
    for actions, side in ((["right", "jump"], 1), (["left"], -1)):
        for _ in range(30):
            box.hold(*actions)
            assert offset(box.world, sword, box.player) == (8 * side, 2)
            assert sprite.flip_x == (side < 0)


def test_a_chain_is_placed_in_one_tick_whatever_its_order_and_length():
    world = sl.World(sl.AttachmentSystem())
    links = [world.spawn(Position(), Attached(number + 2, 1)) for number in range(2000)]
    root = world.spawn(Position(5, 5))
    world.step()
    assert offset(world, links[0], root) == (2000, 0)
    world.despawn(root)
    world.step()
    assert world.entities() == []


@pytest.mark.parametrize(
    ("flip", "turn", "place", "angle"),
    [(False, True, (0, -8), 100), (True, True, (0, 8), 80), (False, False, (8, 0), 0)],
)
def test_a_child_turns_with_its_parent_if_asked(flip, turn, place, angle):
    world = sl.World(sl.AttachmentSystem())
    ship = world.spawn(Position(), Sprite(angle=90, flip_x=flip))
    gun = world.spawn(Position(), sprite := Sprite(), Attached(ship, 8, turn=turn, angle=10))
    world.step()
    assert (offset(world, gun, ship), sprite.angle) == (place, angle)


def test_a_cycle_is_an_error():
    world = sl.World(sl.AttachmentSystem())
    world.spawn(Position(), Attached(2))
    world.spawn(Position(), Attached(1))
    with pytest.raises(sl.StepladderError, match="cycle: 1 -> 2 -> 1"):
        world.step()


def test_a_child_goes_on_the_tick_that_its_parent_does_unless_it_was_let_go():
    world = sl.World(*sl.default_systems())
    parent = world.spawn(Position(), sl.Lifetime(0))
    world.spawn(Position(), Attached(parent))
    dropped = world.spawn(Position(), Attached(0))
    world.step()
    assert world.entities() == [dropped]


def test_a_child_touches_nothing_between_the_ends_of_its_parents_teleport():
    world = sl.World(*sl.default_systems())
    parent = world.spawn(at := Position())
    world.spawn(Position(200, 0), sl.Collider(4, 4), sl.Trigger(), Attached(parent))
    world.spawn(Position(50, 0), sl.Collider(4, 4))
    world.step()
    at.teleport(100, 0)
    world.step()
    assert world.find_resource(sl.components.contact_events.Touching) is None


def test_an_attached_solid_carries_what_stands_on_it(scene):
    box = scene(".@......\n........\n........")
    engine = box.world.spawn(Position(24, 8), sl.Velocity(60, 0))
    deck = box.world.spawn(Position(), sl.Collider(32, 8), sl.Solid(), Attached(engine, offset_y=16))
    box.step(10)
    before = box.hero.left - box.bounds(deck).left
    box.step(40)
    assert (box.hero.left - box.bounds(deck).left, box.hero.bottom) == pytest.approx((before, 28))


def test_a_carried_body_falls_from_rest_when_it_is_let_go(scene):
    box = scene("....\n" * 5 + "@...\n####")
    pot = box.add_body(40, 16, 8, 8)
    box.world.add(pot, Attached(box.player, 0, 40))
    box.step(60)
    box.world.remove(pot, Attached)
    box.step()
    assert box.world.get(pot, sl.Velocity).y == -15


def test_a_child_jumps_with_a_parent_that_is_teleported():
    world = sl.World(*sl.default_systems())
    parent = world.spawn(at := Position())
    world.spawn(Position(), sl.Collider(4, 4), sl.Trigger(), Attached(parent, 5))
    world.spawn(Position(50, 0), sl.Collider(4, 4))
    world.step()
    at.teleport(100, 0)
    world.step()
    assert not world.events(sl.TriggerEntered)


def test_a_hero_whose_mount_is_despawned_falls_off(scene):
    box = scene("....\n....\n@...\n####")
    bird = box.world.spawn(Position(40, 56))
    box.world.add(box.player, Attached(bird))
    box.step(5)
    box.world.despawn(bird)
    box.step(60)
    assert box.bounds(box.player).bottom == 16


def test_a_body_that_is_caught_in_flight_falls_straight_down_when_it_is_let_go(scene):
    box = scene("......\n......\n@.....\n######")
    pot = box.add_body(60, 16, 8, 8)
    box.world.emit(sl.Knockback(pot, 100, 100))
    box.step(3)
    box.world.add(pot, Attached(box.player, 20, 20))
    box.step(2)
    box.world.remove(pot, Attached)
    box.step(30)
    assert offset(box.world, pot, box.player) == (20, -3)
