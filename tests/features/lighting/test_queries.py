import random

import pytest

import stepladder as sl
from stepladder.testing import Sandbox

PILLAR = """
    ..........
    ..........
    ....#.....
    ..........
    ##########
"""


def lit_room(level=PILLAR, x=24, y=40, **light):
    world = Sandbox(level).world
    return world, world.spawn(sl.Position(x, y), sl.Light(**{"radius": 200, "shadows": True, **light}))


def test_a_wall_hides_what_is_behind_it_only_from_a_light_with_shadows():
    world, lamp = lit_room()
    assert sl.is_lit(world, 56, 40) and sl.is_lit(world, 100, 70)
    assert not sl.is_lit(world, 100, 40)
    world.get(lamp, sl.Light).shadows = False
    assert sl.is_lit(world, 100, 40)


def test_the_face_of_a_wall_is_lit_and_light_never_comes_out_behind_it():
    world, lamp = lit_room()
    assert sl.is_lit(world, 68, 40) and not sl.is_lit(world, 78, 40)
    world.get(lamp, sl.Light).wall_depth = 100
    assert sl.is_lit(world, 76, 40) and sl.light_level(world, 80.5, 40) == 0


def test_a_box_is_lit_by_a_beam_that_misses_its_corners_and_centre():
    world, _ = lit_room("....#.....\n....#.....\n....#.....\n..........\n....#.....\n", y=24)
    box = [(100 + dx, 40 + dy) for dx, dy in ((0, 0), (-2, -39), (2, -39), (-2, 39), (2, 39))]
    assert not any(sl.is_lit(world, *point) for point in box)
    assert sl.is_lit(world, 100, 40, 4, 78)
    assert not sl.is_lit(world, 100, 60, 4, 30)


def test_one_light_can_be_asked_about():
    world, lamp = lit_room()
    torch = world.spawn(sl.Position(110, 40), sl.Light(30))
    assert sl.is_lit(world, 100, 40) and sl.is_lit(world, 100, 40, light=torch)
    assert not sl.is_lit(world, 100, 40, light=lamp)
    world.despawn(torch)
    assert not sl.is_lit(world, 100, 40, light=torch)


def test_an_occluder_casts_a_shadow_while_enabled_and_is_itself_lit():
    world, lamp = lit_room(wall_depth=0)
    door = world.spawn(sl.Position(40, 40), sl.Collider(4, 16), sl.Solid())
    assert sl.is_lit(world, 50, 40)
    world.add(door, sl.LightOccluder())
    assert not sl.is_lit(world, 50, 40) and sl.is_lit(world, 40, 40, 4, 16)
    world.get(door, sl.LightOccluder).enabled = False
    world.add(lamp, sl.Collider(4, 4), sl.LightOccluder())
    world.get(lamp, sl.Light).offset_x = -8
    assert sl.is_lit(world, 50, 40)


def test_shadows_follow_the_terrain_through_a_change_and_a_restore():
    world, _ = lit_room()
    before, checksum = world.snapshot(), world.checksum()
    assert not sl.is_lit(world, 100, 40) and world.checksum() == checksum
    world.resource(sl.Terrain).set(4, 2, "one_way")
    assert sl.is_lit(world, 100, 46)
    world.restore(before)
    assert not sl.is_lit(world, 100, 46)


@pytest.mark.parametrize("x", [24, 32, 128])
def test_a_light_that_lies_on_the_floor_does_not_shine_through_it(x):
    world, _ = lit_room(x=x, y=16)
    assert sl.is_lit(world, x + 10, 20) and not sl.is_lit(world, x, -4)


def test_no_light_passes_between_walls_that_touch_at_a_corner():
    world, _ = lit_room("#...\n.#..\n..#.\n...#\n", x=8, y=8)
    assert sl.light_level(world, 40, 40, 14, 14) == 0


def test_the_walls_of_a_joined_room_cast_shadows():
    world, _ = lit_room(x=150)
    terrain = world.resource(sl.Terrain)
    terrain.grid = terrain.grid.joined([(160, 0, terrain.grid)])
    assert sl.is_lit(world, 216, 40) and not sl.is_lit(world, 250, 40)


def test_a_misused_query_names_the_cause():
    world, _ = lit_room()
    with pytest.raises(sl.StepladderError, match="is_lit: threshold is 0"):
        sl.is_lit(world, 0, 0, threshold=0)
    with pytest.raises(sl.StepladderError, match="light_level: width"):
        sl.light_level(world, 0, 0, -1)


@pytest.mark.parametrize("seed", range(12))
def test_in_the_open_a_point_is_lit_exactly_when_a_ray_reaches_it(seed):
    rng = random.Random(seed)
    world = Sandbox("\n".join("".join(rng.choices(".#/\\", (24, 3, 1, 1), k=12)) for _ in range(12)) + "\n").world
    for _ in range(4):
        size = sl.Collider(rng.uniform(2, 30), rng.uniform(2, 30))
        world.spawn(sl.Position(rng.uniform(0, 192), rng.uniform(0, 192)), size, sl.Solid(), sl.LightOccluder())
    points = [(rng.uniform(0, 192), rng.uniform(0, 192)) for _ in range(150)]
    light, *points = [point for point in points if not sl.is_blocked(world, *point)]
    world.spawn(sl.Position(*light), sl.Light(1000, shadows=True))
    assert [sl.is_lit(world, *point) for point in points] == [not sl.raycast(world, *light, *to) for to in points]


@pytest.mark.parametrize(
    "collider",
    [
        sl.Collider(40, 4, angle=70),
        sl.Collider(30, 30, shape="circle"),
        sl.Collider(8, 8, shape="polygon", points=[(-8, -30), (8, -30), (0, 0), (20, 25), (-8, 25)]),
    ],
    ids=["turned", "circle", "concave"],
)
def test_an_occluder_casts_the_shadow_of_its_shape(collider):
    world, _ = lit_room("." * 20, x=20, y=100, wall_depth=100)
    world.spawn(sl.Position(70, 100), collider, sl.LightOccluder())
    heights = [y + 0.5 for y in range(20, 180, 4)]
    in_shadow = [y for y in heights if not sl.is_lit(world, 140, y)]
    assert in_shadow == [y for y in heights if sl.raycast(world, 20, 100, 140, y)]
    assert 0 < len(in_shadow) < len(heights)
