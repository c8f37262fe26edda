import pytest

import stepladder as sl
from stepladder import Collider, Damaged, Health, Position, Projectile, ProjectileStopped, Velocity, spawn_prefab
from stepladder.testing import Sandbox

RANGE = "........\n@....#..\n########"


def target(box, x, *more):
    return box.world.spawn(Position(x, 24), Collider(8, 8), Health(), *more)


@pytest.mark.parametrize(
    ("given", "size"),
    [
        ((), (6, 6)),
        ((sl.Sprite("stock/crate", scale_x=-0.5),), (8, 16)),
        ((sl.Shape(10, 2, angle=90),), (2, 10)),
        ((Collider(1, 3),), (1, 3)),
    ],
)
def test_the_hitbox_is_the_pictures_unless_one_is_given(given, size):
    world = sl.Game("Range").load()
    collider = world.get(spawn_prefab(world, "Projectile", 0, 0, *given), Collider)
    assert (collider.width, collider.height) == size


def test_one_placed_in_a_level_takes_its_pictures_size_too():
    world = sl.Game("Range", legend={"*": "Projectile"}).load("@*\n##")
    assert [each.width for _, (_, each) in world.query(Projectile, Collider)] == [6]


@pytest.mark.parametrize("speed", [100, 100_000])
def test_it_stops_at_a_wall_and_hurts_nothing_behind_it(speed):
    box = Sandbox(RANGE)
    target(box, 104)
    shot = spawn_prefab(box.world, "Projectile", 30, 24, Velocity(speed, 0))
    box.step(60)
    assert box.events(ProjectileStopped) == [ProjectileStopped(shot, 0, pytest.approx(77), 24)]
    assert not (box.events(Damaged) or box.world.exists(shot))


@pytest.mark.parametrize(("tile", "velocity", "stop"), [("/", (600, 0), (21, 24)), ("-", (600, 0), None)])
def test_it_meets_a_slope_on_its_surface_and_passes_a_ledge_from_the_side(tile, velocity, stop):
    box = Sandbox(f".{tile}..\n....")
    spawn_prefab(box.world, "Projectile", 4, 27, Velocity(*velocity))
    box.step(5)
    assert [each.x for each in box.events(ProjectileStopped)] == pytest.approx([stop[0]] if stop else [])


@pytest.mark.parametrize("pierce", [0, 1])
def test_it_hits_the_nearest_first_and_spares_its_owners_team(pierce):
    box = Sandbox(RANGE)
    box.world.add(box.player, Health())
    targets = [target(box, x) for x in (70, 55, 40)][::-1]
    spawn_prefab(box.world, "Projectile", 8, 24, Velocity(9000, 0), Projectile(box.player, pierce))
    box.step(3)
    assert [each.entity for each in box.events(Damaged)] == targets[: pierce + 1]


def test_it_keeps_the_team_of_an_owner_that_has_gone():
    box = Sandbox(RANGE)
    archer, _ = target(box, 30), target(box, 60)
    spawn_prefab(box.world, "Projectile", 30, 24, Velocity(120, 0), Projectile(archer))
    box.step()
    box.world.despawn(archer)
    box.step(30)
    assert box.events(ProjectileStopped)
    assert not box.events(Damaged)


def test_it_hurts_a_solid_that_stops_it():
    box = Sandbox(RANGE)
    door = target(box, 60, sl.Solid())
    spawn_prefab(box.world, "Projectile", 30, 24, Velocity(300, 0))
    box.step(30)
    assert [each.entity for each in box.events(Damaged)] == [door]


def test_one_that_lingers_is_harmless():
    box = Sandbox(RANGE)
    arrow = spawn_prefab(box.world, "Projectile", 70, 24, Velocity(600, 0), Projectile(linger=1))
    box.step(5)
    target(box, 75)
    box.step(50)
    assert box.world.exists(arrow)
    assert not box.events(Damaged)


@pytest.mark.parametrize("body", [False, True])
@pytest.mark.parametrize(("mask", "entries"), [(["terrain"], 1), (None, 0)])
def test_a_trigger_that_names_the_terrain_notices_a_wall(body, mask, entries):
    box = Sandbox("....#...\n########")
    shot = box.world.spawn(Position(8, 24), Velocity(3000, 0), Collider(2, 2), sl.Trigger(mask), *[sl.Body()] * body)
    box.step(5)
    assert box.events(sl.TriggerEntered) == [sl.TriggerEntered(shot, 0)] * entries
    assert len(box.events(sl.TriggerExited)) == entries * (not body)


def test_a_parried_shot_joins_its_new_owners_team():
    box = Sandbox("@.......\n########")
    box.world.add(box.player, Health())
    archer = target(box, 100)
    spawn_prefab(box.world, "Projectile", 90, 24, velocity := Velocity(-120, 0), shot := Projectile(archer))
    box.step(20)
    shot.owner, velocity.x = box.player, 120
    box.step(40)
    assert [each.entity for each in box.events(Damaged)] == [archer]


@pytest.mark.parametrize(
    ("flight", "flip", "angle", "dart"),
    [((9, 0), False, 0, 90), ((-9, 0), True, 0, -90), ((0, 9), False, -90, 0), ((-9, 9), True, 45, -45)],
)
def test_it_faces_its_flight_as_that_changes(flight, flip, angle, dart):
    world = sl.Game("Range").load()
    pictures = sprite, shape = sl.Sprite("stock/projectile"), sl.Shape(4, 4, kind="triangle")
    spawn_prefab(world, "Projectile", 50, 50, velocity := Velocity(-3, -7), *pictures)
    world.step()
    velocity.x, velocity.y = flight
    world.step()
    assert (sprite.flip_x, sprite.angle, shape.angle) == (flip, pytest.approx(angle), pytest.approx(dart))


@pytest.mark.parametrize(("angle", "turn"), [(180, True), (0, False)])
def test_a_picture_that_the_game_turns_or_pins_is_left_alone(angle, turn):
    world, sprite = sl.Game("Range").load(), sl.Sprite("stock/projectile", angle=angle)
    spawn_prefab(world, "Projectile", 50, 50, Velocity(-9, 0), sprite, Projectile(turn=turn))
    world.step(2)
    assert (sprite.flip_x, sprite.angle) == (False, angle)


class Burst(sl.System):
    def process(self, tick):
        for beaten in tick.events(sl.Defeated):
            spawn_prefab(tick.world, "Projectile", beaten.x, beaten.y, Velocity(-300, 0), Projectile(beaten.entity))


def test_a_shot_fired_by_a_games_system_is_turned_before_it_is_first_drawn():
    box = Sandbox(RANGE, systems=[Burst()])
    box.world.emit(sl.Hurt(target(box, 60), 3))
    box.step()
    assert [sprite.flip_x for _, (sprite, _) in box.world.query(sl.Sprite, Projectile)] == [True]


def test_a_shot_fired_as_its_owner_is_defeated_spares_that_team():
    box = Sandbox(RANGE, systems=[Burst()])
    box.world.add(box.player, Health())
    target(box, 40)
    box.world.emit(sl.Hurt(bomber := target(box, 60), 3))
    box.step(20)
    assert [hit.entity for hit in box.events(Damaged)] == [bomber, box.player]


def test_a_shot_that_is_parried_with_a_new_projectile_turns_round():
    world, sprite = sl.Game("Range").load(), sl.Sprite("stock/projectile")
    shot = spawn_prefab(world, "Projectile", 50, 50, Velocity(-9, 0), sprite)
    world.step()
    world.add(shot, Projectile(pierce=1), Velocity(9, 0))
    world.step()
    assert not sprite.flip_x
