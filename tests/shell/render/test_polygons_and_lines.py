import pytest
from PIL import ImageChops

import stepladder as sl
from stepladder.testing import Sandbox, assert_conforms

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
ELL = [(0, 0), (4, 0), (4, 2), (2, 2), (2, 4), (0, 4)]


def test_a_concave_polygon_fills_exactly_its_pixels_and_turns_about_the_position(world, shoot, sketch):
    shape = sl.Shape(kind="polygon", points=ELL, color=RED)
    world.spawn(sl.Position(16, 16), shape)
    assert (sketch.read(shoot(world)), sketch.box(shoot(world))) == ("rr.. rr.. rrrr rrrr", (16, 16, 20, 20))
    shape.angle = 90
    assert (sketch.read(shoot(world)), sketch.box(shoot(world))) == ("rrrr rrrr rr.. rr..", (16, 12, 20, 16))


@pytest.mark.parametrize("order", [1, -1])
def test_a_polygons_outline_lies_just_inside_it(world, shoot, sketch, order):
    square = [(0, 0), (4, 0), (4, 4), (0, 4)][::order]
    world.spawn(sl.Position(8, 8), sl.Shape(kind="polygon", points=square, color=RED, outline=1))
    assert sketch.read(shoot(world)) == "rrrr r..r r..r rrrr"


def test_a_plain_shape_with_no_size_shows_its_colliders_outline(world, shoot, sketch):
    entity = world.spawn(sl.Position(8, 8), sl.Shape(color=RED), sl.Collider(4, 4, shape="polygon", points=ELL))
    assert sketch.read(shoot(world)) == "rr.. rr.. rrrr rrrr"
    world.add(entity, sl.Collider(4, 4, shape="circle"))
    assert sketch.read(shoot(world)) == ".rr. rrrr rrrr .rr."
    world.get(entity, sl.Collider).shape = "box"
    assert sketch.read(shoot(world)) == "rrrr rrrr rrrr rrrr"
    world.add(entity, sl.Collider(4, 4, shape="circle"), sl.Shape(4, 2, RED))
    assert sketch.read(shoot(world)) == "rrrr rrrr"


def test_a_polygon_with_no_points_takes_its_colliders(world, shoot, sketch):
    world.spawn(sl.Position(8, 8), sl.Shape(kind="polygon", color=RED), sl.Collider(8, 8, shape="polygon", points=ELL))
    assert sketch.read(shoot(world)) == "rr.. rr.. rrrr rrrr"


@pytest.mark.parametrize(
    "part",
    [
        sl.Shape(kind="polygon", points=[(-12, -9), (13, -11), (3, 0), (11, 12), (-10, 7)], angle=17, opacity=0.5),
        sl.Shape(28, 14, kind="ellipse", angle=33, opacity=0.5),
        sl.Shape(28, 14, kind="ellipse", angle=33, outline=2, opacity=0.5),
        sl.Shape(20, 20, kind="triangle", angle=50, opacity=0.5),
        sl.Line([(-12, -8), (0, -6), (8, 0), (6, 11)], width=5, opacity=0.5),
    ],
)
def test_a_see_through_picture_has_no_seams_or_overlaps(world, shoot, part):
    world.spawn(sl.Position(16, 16), part)
    assert {color for _, color in shoot(world).getcolors()} == {(0, 0, 0), (128, 128, 128)}


@pytest.mark.parametrize("outline", [0, 2])
def test_a_circle_is_the_same_at_every_angle(world, shoot, outline):
    ball = sl.Shape(21, 21, kind="ellipse", outline=outline)
    world.spawn(sl.Position(16, 16), ball)
    upright = shoot(world)
    for ball.angle in (30, 45, 90, 200.5):
        assert ImageChops.difference(shoot(world), upright).getbbox() is None


def test_a_turned_ellipse_covers_the_pixels_inside_its_curve(world, shoot, sketch):
    world.spawn(sl.Position(16, 16), sl.Shape(28, 12, kind="ellipse", angle=45))
    picture = shoot(world)
    for x in range(32):
        for y in range(32):
            along, across = (x - y) / 2**0.5 / 14, (x + y - 31) / 2**0.5 / 6
            if abs(along**2 + across**2 - 1) > 0.03:
                assert any(sketch.at(picture, x, y)) == (along**2 + across**2 < 1)


def test_a_line_has_square_corners_and_follows_points_that_are_changed_in_place(world, shoot, sketch):
    line = sl.Line([[0, 0], [4, 0], [4, 3]], RED, width=2)
    world.spawn(sl.Position(8, 8), line)
    assert sketch.read(shoot(world)) == "...rr ...rr rrrrr rrrrr"
    line.points[2][1] = 2
    assert sketch.read(shoot(world)) == "...rr rrrrr rrrrr"


def test_a_closed_line_comes_back_to_its_start(world, shoot, sketch):
    world.spawn(sl.Position(8, 8), sl.Line([(0, 0), (3, 0), (3, 0), (3, 3), (0, 3)], RED, closed=True))
    assert sketch.read(shoot(world)) == "rrrr r..r r..r rrrr"


@pytest.mark.parametrize("points", [[], [(1, 1)], [(1, 1), (1, 1)]])
def test_a_line_with_no_length_shows_nothing(world, shoot, points):
    world.spawn(sl.Position(8, 8), sl.Line(points))
    assert shoot(world).getbbox() is None


@pytest.mark.parametrize(("z", "seen"), [(0.5, GREEN), (2, RED)])
def test_a_line_whose_entity_is_out_of_view_is_drawn_at_its_z(world, shoot, sketch, z, seen):
    world.spawn(sl.Position(-500, 16), sl.Line([(0, 0), (900, 0)], RED, width=2, z=z))
    world.spawn(sl.Position(16, 16), sl.Shape(8, 8, GREEN, z=1))
    assert sketch.at(shoot(world), 16, 16) == seen


def comet(**trail):
    world = sl.World(*sl.default_systems())
    return world, world.spawn(sl.Position(2, 16), sl.Velocity(120, 0), sl.Trail(**{"seconds": 0.1, **trail}))


def test_a_trail_reaches_back_for_its_seconds_from_where_its_entity_is_drawn(shoot, sketch):
    world, _ = comet(width=2, end_width=2, color=RED, end_color=RED)
    world.step(10)
    assert sketch.box(shoot(world)) == (10, 15, 22, 17)
    assert sketch.box(shoot(world, alpha=0.5)) == (9, 15, 21, 17)


def test_a_trail_narrows_and_fades_by_default(shoot, sketch):
    world, _ = comet(width=8)
    world.step(10)
    picture = shoot(world)
    assert sketch.at(picture, 21, 16) > sketch.at(picture, 17, 16) > sketch.at(picture, 13, 16) > (0, 0, 0)
    assert any(sketch.at(picture, 21, 19)) and not any(sketch.at(picture, 13, 19))


def test_a_trail_is_rewound_starts_afresh_at_a_teleport_and_ends_when_its_entity_stops(shoot, sketch):
    world, entity = comet(width=2, end_width=2, end_color="white")
    world.step(10)
    earlier = world.snapshot()
    world.get(entity, sl.Position).teleport(4, 4)
    assert shoot(world).getbbox() is None
    world.step(2)
    assert sketch.box(shoot(world)) == (4, 3, 8, 5)
    world.restore(earlier)
    assert sketch.box(shoot(world)) == (10, 15, 22, 17)
    world.get(entity, sl.Velocity).x = 0
    world.step(7)
    assert shoot(world).getbbox() is None


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (sl.Shape(points=ELL), 'write kind="polygon"'),
        (sl.Shape(kind="polygon", points=[(0, 0), (4, 4), (4, 0), (0, 4)]), "list the points in order"),
        (sl.Line([0, 0, 4, 4]), "pairs of numbers"),
        (sl.Line([(0, 0), (1, float("nan"))]), "pairs of numbers"),
        (sl.Trail(seconds=-1), "seconds is -1"),
        (sl.Text(opacity=float("nan")), "opacity is nan"),
    ],
)
def test_a_bad_value_is_named_when_it_is_spawned(world, part, message):
    with pytest.raises(sl.StepladderError, match=message):
        world.spawn(sl.Position(), part)


def test_they_are_set_in_prefabs_and_conform(tmp_path):
    (tmp_path / "prefabs.toml").write_text("""
        [Comet]
        Velocity = { x = 20 }
        Shape = { kind = "polygon", points = [[0, 0], [4, 0], [0, 4]], opacity = 0.5 }
        Line = { points = [[0, 0], [9, 9]], color = "red", angle = 10 }
        Trail = { seconds = 0.2, end_color = "blue" }
    """)
    game = sl.Game("Sky", assets=tmp_path, levels=["@.*\n###"], legend={"*": "Comet"})
    box = Sandbox(game=game)
    box.step(30)
    ((_, (trail, line)),) = box.world.query(sl.Trail, sl.Line)
    assert (trail.end_color[:3], list(line.points)) == (BLUE, [(0, 0), (9, 9)])
    assert trail.path[-2] - trail.path[0] == pytest.approx(20 * 13 / 60)
    assert_conforms(game)
