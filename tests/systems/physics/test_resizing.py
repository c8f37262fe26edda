from random import Random

import pytest

from stepladder import Body, Collider, Crushed, Died, Game, Kill, Position, Sprite, Velocity, is_blocked
from stepladder.testing import Sandbox


def resize(box, entity, width=None, height=None):
    collider = box.world.get(entity, Collider)
    collider.width, collider.height = width or collider.width, height or collider.height


@pytest.mark.parametrize("floor", ["#", "-", "H"])
@pytest.mark.parametrize("height", [4, 20, 40])
def test_a_hero_that_changes_height_keeps_its_footing_and_its_picture_on_the_floor(scene, floor, height):
    box = scene(f"...\n...\n.@.\n{floor * 3}\n...\n###")
    resize(box, box.player, height=height)
    assert box.trace(ticks=5, of=lambda box: (box.hero.bottom, box.body.on_floor)) == [(48, True)] * 5
    assert box.world.get(box.player, Sprite).offset_y == -height / 2


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("speed", [(0, 60), (0, -30), (40, 0)])
def test_a_body_keeps_its_footing_on_a_moving_platform(one_way, speed):
    box = Sandbox()
    lift, body = box.add_platform(0, 50, 64, 8, speed, one_way), box.add_body(20, 62, 10, 10)
    box.step(20)
    for height in (30, 5, 12):
        resize(box, body, height=height)
        box.step()
        assert box.bounds(body).bottom == pytest.approx(box.bounds(lift).top)


@pytest.mark.parametrize("size", [(20, 14), (4, 14), (18, 25), (6, 6)])
def test_a_hero_keeps_its_footing_on_a_slope(scene, size):
    box = scene("......\n......\n.../##\n@./###\n######")
    box.put(40, 40)
    box.step(30)
    resize(box, box.player, *size)
    box.step()
    assert box.body.on_floor
    assert box.hero.bottom == pytest.approx(box.hero.right - 16)
    assert not box.events(Crushed)


def test_a_hero_that_narrows_at_the_end_of_a_ledge_stays_on_it(scene):
    box = scene("@..\n#..\n#..")
    box.put(21, 32)
    box.step()
    resize(box, box.player, width=4)
    box.step(20)
    assert box.hero.bottom == 32


def test_a_hero_that_grows_before_the_first_tick_keeps_its_footing():
    box = Sandbox("...\n.@.\n---\n...")
    resize(box, box.player, height=20)
    box.step(10)
    assert box.bounds(box.player).bottom == 32


def test_a_hero_that_widens_beside_a_wall_is_moved_off_it(scene):
    box = scene("#@..\n####")
    resize(box, box.player, width=30)
    box.step()
    assert (box.hero.left, box.hero.bottom) == (16, 16)


def test_a_game_that_moves_the_hero_to_match_is_left_alone(scene):
    box = scene("...\n.@.\n---")
    for height, rise in ((20, 3), (8, -6)):
        resize(box, box.player, height=height)
        box.world.get(box.player, Position).y += rise
        box.step()
        assert box.hero.bottom == 16


def test_with_no_room_it_stays_is_crushed_once_and_grows_when_it_has_walked_out(scene):
    box = scene(".....\n##...\n@....\n#####")
    resize(box, box.player, height=28)
    box.step(10)
    assert (box.path[-1], box.events(Crushed)) == (box.path[0], [Crushed(box.player, 0)])
    assert box.world.get(box.player, Collider).height == 28
    box.hold("right", ticks=25)
    assert (box.hero.bottom, box.hero.top, len(box.events(Crushed))) == (16, 44, 1)


def test_a_hero_with_no_room_dies_of_it_in_a_game():
    box = Sandbox("###\n.@.\n###", game=Game("Cramped"))
    box.step()
    resize(box, box.player, height=28)
    box.step()
    assert box.events(Died)


def test_a_hero_that_has_grown_respawns_standing(scene):
    box = scene("...\n.@.\n---\n...")
    resize(box, box.player, height=28)
    box.world.emit(Kill(box.player))
    box.step(60)
    assert box.hero.bottom == 32


@pytest.mark.parametrize("one_way", [False, True])
def test_a_solid_that_grows_lifts_what_stands_on_it(one_way):
    box = Sandbox()
    ledge, body = box.add_platform(0, 50, 64, 8, one_way=one_way), box.add_body(20, 58, 10, 10)
    box.step(2)
    resize(box, ledge, height=48)
    box.step(2)
    assert box.bounds(body).bottom == box.bounds(ledge).top == 78


def test_a_solid_that_grows_never_pushes_a_body_through_a_wall(scene):
    box = scene("..@#.\n#####")
    block = box.add_platform(16, 16, 16, 16)
    box.step()
    resize(box, block, width=24)
    box.step()
    assert box.hero.left == 36
    resize(box, block, width=60)
    box.step(5)
    assert (box.hero.left, box.events(Crushed)) == (36, [Crushed(box.player, block)])


def test_random_sizes_never_take_a_body_out_of_its_room_or_into_a_wall():
    random = Random(4)
    box = Sandbox("........\n.######.\n.#....#.\n.#.-..#.\n.#../##.\n.######.\n........")
    bodies = [box.add_body(34, 34, 6, 6, gravity=bool(number % 3)) for number in range(9)]
    box.step()
    for _ in range(300):
        for body in bodies:
            if random.random() < 0.3:
                resize(box, body, random.uniform(1, 50), random.uniform(1, 50))
                box.world.add(body, Velocity(random.uniform(-200, 200), random.uniform(-200, 300)))
        box.step()
        for body in bodies:
            at, fitted = box.world.get(body, Position), box.world.get(body, Body)
            assert 32 < at.x < 96
            assert 32 < at.y < 80
            assert not is_blocked(box.world, at.x, at.y, fitted.fitted_width - 1e-4, fitted.fitted_height - 1e-4)
    assert box.events(Crushed)


@pytest.mark.parametrize(("height", "steps"), [(28, 1), (44, 1), (80, 1), (44, 10)])
def test_standing_up_in_a_tunnel_never_comes_out_on_its_roof_though_the_game_moves_it(scene, height, steps):
    box = scene("...........\n" * 6 + "###########\n...........\n###########")
    body = box.add_body(80, 16, 12, 14)
    box.step(5)
    at, collider, growth = box.world.get(body, Position), box.world.get(body, Collider), (height - 14) / steps
    for _ in range(steps):
        collider.height += growth
        at.y += growth / 2
        box.step()
    box.step(30)
    assert (at.x, at.y, [each.entity for each in box.events(Crushed)]) == (86, pytest.approx(23), [body])
