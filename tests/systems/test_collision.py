import pytest
from pytest import approx

from stepladder import Body, Collider, LeftLevel, Part, Position, Sprung, Surface, Terrain, TileKind, Velocity

ROOM = """
    ##########
    #........#
    #........#
    #........#
    ##########
"""
OPEN = "\n".join(["." * 20] * 20)
FRACTIONS = [0, 0.3, 0.999]
SIDES = [("right", 1), ("left", -1)]


def mirrored(level, side):
    flip = str.maketrans("/\\", "\\/")
    return level if side > 0 else "\n".join(row[::-1].translate(flip) for row in level.split()) + "\n"


@pytest.mark.parametrize("speed", [3600, 100_000, 1e9])
@pytest.mark.parametrize("one_way", [False, True])
def test_a_fast_body_lands_on_a_thin_floor(scene, speed, one_way):
    box = scene(OPEN)
    box.add_platform(0, 20, 100, 8, one_way=one_way)
    rock = box.add_body(10.5, 290.3, 12, 14, velocity=(0, -speed))
    box.step(10)
    assert box.bounds(rock).bottom == approx(28)


@pytest.mark.parametrize("size", [0, 0.5, 12, 40])
@pytest.mark.parametrize("velocity", [(9e4, 0), (-9e4, 0), (0, 9e4), (7e4, -9e4), (-1e12, 1e12)])
def test_nothing_leaves_a_closed_room(scene, size, velocity):
    box = scene(ROOM)
    rock = box.add_body(64 - size / 2, 32 if size < 20 else 20, size, size, velocity, gravity=False, bounce=1)
    for _ in range(5):
        box.step()
        left, bottom, right, top = box.bounds(rock)
        assert min(left - 16, bottom - 16, 144 - right, 64 - top) > -1e-6


@pytest.mark.parametrize("fraction", FRACTIONS)
@pytest.mark.parametrize(("way", "side"), SIDES)
def test_speed_never_dips_along_a_floor_of_separate_pieces(scene, fraction, way, side):
    box = scene("." * 20 + "@" + "." * 20 + "\n" + "." * 41)
    for piece in range(60):
        box.add_platform(piece * 10.1, 0, 10.1, 16)
    box.put(328 + fraction, 16)
    box.hold(way, ticks=10)
    assert box.trace(way, ticks=100, of=lambda box: box.velocity.x) == [120 * side] * 100


@pytest.mark.parametrize(("way", "side"), SIDES)
def test_falling_along_a_wall_while_pressing_in_never_catches(scene, way, side):
    level = mirrored("@#\n" + ".#\n" * 12, side)
    free, pressed = scene(level), scene(level)
    assert pressed.trace(way, ticks=40) == free.trace(ticks=40)
    assert pressed.body.wall == side


@pytest.mark.parametrize("actions", [("left", "up"), ("right", "up"), ("left", "down"), ("right", "down")])
def test_pushing_into_an_inside_corner_settles(scene, actions):
    box = scene(
        """
        #####
        #...#
        #.@.#
        #...#
        #####
        """,
        mode="topdown",
    )
    box.hold(*actions, ticks=60)
    assert len(set(box.trace(*actions, ticks=30, of=lambda box: box.hero))) == 1
    assert box.hero.left == approx(16 if "left" in actions else 52)


@pytest.mark.parametrize("velocity", [(60, 0), (0, 60), (-60, 0), (0, -60), (-60, 60), (60, 60), (-60, -60)])
def test_touching_a_block_at_one_corner_is_no_hit(scene, velocity):
    box = scene("""
        .....
        .....
        ..#..
        .....
        .....
    """)
    rock = box.add_body(16, 48, 16, 16, velocity, gravity=False)
    box.step(10)
    assert box.bounds(rock)[:2] == approx((16 + velocity[0] / 6, 48 + velocity[1] / 6))


def test_a_jump_through_a_one_way_has_the_same_arc_and_lands_on_top(scene):
    level = """
        ...
        ---
        .@.
        ###
    """
    through, free = scene(level), scene(level.replace("-", "."))
    states = through.trace("jump", ticks=25, of=lambda box: (box.hero.bottom, box.body.on_floor))
    assert states == [(height, False) for height in free.trace("jump", ticks=25)]
    through.step(30)
    assert through.hero.bottom == 48


@pytest.mark.parametrize(("way", "side"), SIDES)
def test_a_one_way_met_from_the_side_does_not_push(scene, way, side):
    level = mirrored("@.--....\n########", side)
    through, free = scene(level), scene(level.replace("-", "."))
    assert through.trace(way, ticks=40, of=lambda box: box.hero) == free.trace(way, ticks=40, of=lambda box: box.hero)


def test_down_and_jump_drops_through_one_one_way_only(scene):
    box = scene("""
        .@.
        ---
        ---
        ###
    """)
    box.hold("down", "jump", ticks=40)
    assert box.hero.bottom == 32


HILL = r"""
    ..............
    ...../##\.....
    @.../####\....
    ##############
"""


@pytest.mark.parametrize("speed", [30, 120, 700])
@pytest.mark.parametrize("fraction", FRACTIONS)
@pytest.mark.parametrize(("way", "side"), SIDES)
def test_a_run_over_a_hill_is_grounded_and_at_full_speed_on_every_tick(scene, speed, fraction, way, side):
    box = scene(mirrored(HILL, side), run_speed=speed, acceleration_time=0)
    start = box.hero.left + 6 + fraction
    box.put(start, 16)
    ticks = int(190 * 60 / speed)
    states = box.trace(way, ticks=ticks, of=lambda box: (box.body.on_floor, box.hero.bottom))
    assert all(grounded for grounded, _ in states)
    assert (max(height for _, height in states), states[-1][1]) == approx((48, 16))
    assert box.hero.left + 6 == approx(start + side * ticks * speed / 60)


def test_a_body_rests_on_a_slope_without_sliding(scene):
    box = scene(HILL)
    box.put(70, 60)
    box.step(60)
    assert (box.hero.left, box.hero.bottom, box.body.floor_slope) == approx((64, 28, 1))


def test_shallow_slopes_and_part_tile_boxes(scene):
    box = scene("........\n@.......\n########")
    terrain = box.world.resource(Terrain)
    terrain.set(2, 1, TileKind("low", (Part(top=0, top_right=0.25),)))
    terrain.set(3, 1, TileKind("high", (Part(top=0.25, top_right=0.5),)))
    terrain.set(4, 1, TileKind("slab", (Part(top=0.5),)))
    terrain.set(5, 1, TileKind("post", (Part(left=0.25, right=0.5),)))
    assert all(box.trace("right", ticks=60, of=lambda box: box.body.on_floor))
    assert (box.hero.right, box.hero.bottom, box.body.floor_tile) == (84, 24, "slab")


def test_a_slope_under_a_ceiling_stops_a_body_where_it_is_wedged(scene):
    box = scene("""
        #####
        @../#
        #####
    """)
    box.hold("right", ticks=60)
    assert (box.hero.right, box.hero.top) == approx((50, 32))


def test_the_tall_side_of_a_slope_is_a_wall(scene):
    box = scene("@.\\.\n####")
    box.hold("right", ticks=40)
    assert (box.hero.right, box.hero.bottom) == (32, 16)


@pytest.mark.parametrize("bounce", [0.5, 1])
def test_a_bounce_reaches_its_share_of_the_height_and_never_more(scene, bounce):
    box = scene(".\n" * 9 + "#")
    ball = box.add_body(2, 116, 4, 4, bounce=bounce)
    box.step(30)
    heights = box.trace(ticks=600, of=lambda box: box.bounds(ball).bottom - 16)
    assert max(heights) == approx(100 * bounce * bounce, abs=0.2)
    assert bounce == 1 or heights[-60:] == [0] * 60


def test_ice_makes_a_longer_skid(scene):
    def skid(kind):
        box = scene("@" + "." * 39 + "\n" + "#" * 40)
        for column in range(40):
            box.world.resource(Terrain).set(column, 0, kind)
        box.hold("right", ticks=60)
        start = box.hero.left
        box.step(90)
        return box.hero.left - start

    assert skid("ice") > 5 * skid("solid") > 0


def test_a_conveyor_carries_and_a_spring_launches(scene):
    box = scene(OPEN)
    box.world.add(box.add_platform(0, 0, 100, 16), Surface(conveyor=30))
    spring = box.add_platform(200, 0, 16, 16)
    box.world.add(spring, Surface(spring=300))
    parcel, ball = box.add_body(10, 16, 4, 4), box.add_body(204, 16, 4, 4)
    heights = box.trace(ticks=31, of=lambda box: box.bounds(ball).bottom)
    assert box.bounds(parcel).left == approx(25)
    assert max(heights) == approx(16 + 50)
    assert box.events(Sprung) == [Sprung(ball, spring)]


def test_a_mask_names_the_layers_that_stop_a_body(scene):
    box = scene(ROOM)
    gate = box.add_platform(60, 16, 4, 48)
    box.world.get(gate, Collider).layer = "gate"
    bodies = [box.add_body(20, 30, 4, 4, (600, 0), gravity=False) for _ in range(3)]
    for entity, mask in zip(bodies, (None, ["terrain"], []), strict=True):
        box.world.get(entity, Body).mask = mask
    box.step(20)
    assert [box.bounds(entity).right for entity in bodies] == approx([60, 144, 224])
    assert box.world.get(bodies[0], Body).wall_entity == gate


@pytest.mark.parametrize(
    ("place", "way_out"),
    [((30, 50), (24, 50)), ((70, 50), (80, 50)), ((52, 70), (52, 80)), ((52, 34), (52, 24)), ((8, 2), (8, 16))],
)
def test_a_body_spawned_inside_a_wall_comes_out_by_the_nearest_way(scene, place, way_out):
    box = scene("""
        .......
        ..###..
        ..###..
        ..###..
        .......
        #######
    """)
    rock = box.add_body(*place, 8, 8, gravity=False)
    box.step()
    assert box.bounds(rock)[:2] == approx(way_out)


def test_a_body_spawned_in_an_inside_corner_comes_out_diagonally(scene):
    box = scene(ROOM)
    rock = box.add_body(13, 14, 8, 8, gravity=False)
    box.step()
    assert box.bounds(rock)[:2] == approx((16, 16))


@pytest.mark.parametrize(
    ("velocity", "side"), [((-600, 0), "left"), ((600, 0), "right"), ((0, 600), "top"), ((0, -600), "bottom")]
)
def test_leaving_the_level_is_one_event(scene, velocity, side):
    box = scene(OPEN)
    rock = box.add_body(100, 100, 8, 8, velocity, gravity=False)
    box.step(60)
    assert box.events(LeftLevel) == [LeftLevel(rock, side)]


def test_a_changed_tile_takes_effect_at_once_and_is_rewound(scene):
    box = scene(".@.\n###\n###")
    snapshot = box.world.snapshot()
    box.world.resource(Terrain).set(1, 1, "air")
    box.step(30)
    assert box.hero.bottom == 16
    box.world.restore(snapshot)
    box.step(30)
    assert box.hero.bottom == 32


def test_setting_a_position_between_ticks_is_a_teleport(scene):
    box = scene("@#..\n####")
    box.world.get(box.player, Position).x = 48
    box.step()
    assert (box.hero.left, box.world.get(box.player, Velocity).x) == (42, 0)
