import dataclasses

import pytest
from PIL import Image

from stepladder import Attached, Collider, ContentError, Position, Shape, Sprite, StepladderError, YSort


@pytest.fixture(autouse=True)
def pictures(sketch, tmp_path):
    sketch.save("four", "rg bw")
    sketch.save("red", "r", 4)
    sketch.save("green", "g", 4)
    sketch.save("strip", "rrgg rrgg")
    sketch.save("gear", "w... ...w")
    for name in ("strip", "gear"):
        (tmp_path / f"{name}.toml").write_text("frame_size = [2, 2]")


@pytest.mark.parametrize(
    ("fields", "picture"),
    [
        ({}, "rg bw"),
        ({"flip_x": True}, "gr wb"),
        ({"flip_y": True}, "bw rg"),
        ({"angle": 90}, "br wg"),
        ({"scale_x": 2}, "rrgg bbww"),
        ({"scale_y": 2}, "rg rg bw bw"),
        ({"tint": (255, 255, 0)}, "rg .y"),
        ({"image": "strip", "frame": 1}, "gg gg"),
        ({"image": "strip", "frame": 1, "overlays": ("gear",)}, "gg gw"),
        ({"image": "strip", "overlays": ("gear",), "flip_x": True}, "rw rr"),
        ({"visible": False}, ""),
        ({"image": ""}, ""),
    ],
)
def test_a_sprite_is_drawn_as_its_fields_say(world, shoot, sketch, fields, picture):
    world.spawn(Position(16, 16), Sprite(**{"image": "four", **fields}))
    assert sketch.read(shoot(world)) == picture


CHANGES = {
    "fit": 9,
    "image": "four", "frame": 1, "z": -1.0, "offset_x": 3.0, "offset_y": 3.0, "anchor_x": 0.0, "anchor_y": 0.0,
    "scale_x": 2.0, "scale_y": 2.0, "angle": 90.0, "flip_x": True, "flip_y": True, "tint": (255, 0, 0),
    "opacity": 0.5, "visible": False, "overlays": ("four",), "flash": True,
}  # fmt: skip


@pytest.mark.parametrize("field", [field.name for field in dataclasses.fields(Sprite)])
def test_changing_any_field_shows_on_the_next_frame(world, shoot, field):
    world.spawn(Position(16, 16), Sprite("green"))
    sprite = Sprite("gear", tint=(255, 255, 0))
    world.spawn(Position(16, 16), sprite)
    before = shoot(world)
    setattr(sprite, field, CHANGES[field])
    assert shoot(world) != before


def test_a_tint_list_that_is_changed_in_place_shows(world, shoot, sketch):
    sprite = Sprite("four", tint=[255, 255, 255])
    world.spawn(Position(16, 16), sprite)
    shoot(world)
    sprite.tint[2] = 0
    assert sketch.read(shoot(world)) == "rg .y"


def test_a_sprite_is_drawn_between_its_last_two_places(world, shoot, sketch):
    position = Position(8, 8)
    world.spawn(position, Sprite("red", anchor_x=0, anchor_y=0))
    position.x, position.y = 16, 12
    assert [sketch.box(shoot(world, alpha=alpha))[:2] for alpha in (0, 0.25, 1)] == [(8, 8), (10, 9), (16, 12)]


def test_a_higher_z_is_in_front_and_otherwise_the_later_entity(world, shoot, sketch):
    first = Sprite("red")
    world.spawn(Position(16, 16), first)
    world.spawn(Position(16, 16), Sprite("green"))
    assert sketch.at(shoot(world), 16, 16) == (0, 255, 0)
    first.z = 0.5
    assert sketch.at(shoot(world), 16, 16) == (255, 0, 0)


def test_y_sorting_puts_the_one_whose_feet_are_lower_in_front(world, shoot, sketch):
    world.spawn(Position(16, 17), Sprite("red", scale_y=3))
    world.spawn(Position(16, 16), Sprite("green"))
    assert sketch.at(shoot(world), 16, 16) == (0, 255, 0)
    world.set_resource(YSort())
    assert sketch.at(shoot(world), 16, 16) == (255, 0, 0)


@pytest.mark.parametrize("wearer", [Sprite("red", scale_x=3, scale_y=4), Shape(12, 16, "red")])
def test_a_hat_is_y_sorted_with_its_wearer(world, shoot, sketch, wearer):
    world.set_resource(YSort())
    head = world.spawn(Position(16, 20), Attached(world.spawn(Position(16, 16), wearer), 0, 4))
    world.spawn(Position(16, 20), Sprite("green"), Attached(head))
    assert sketch.at(shoot(world), 16, 20) == (0, 255, 0)
    world.spawn(Position(16, 14), Shape(12, 20, "blue"))
    assert sketch.at(shoot(world), 16, 20) == (0, 0, 255)


def test_a_sprite_whose_centre_is_out_of_view_still_shows_its_edge(world, shoot, sketch):
    world.spawn(Position(-18, 16), Sprite("red", scale_x=10))
    assert sketch.box(shoot(world)) == (0, 14, 2, 18)


def test_a_ghost_is_drawn_see_through_without_being_in_the_world(world, shoot, sketch):
    picture = shoot(world, extras=[(Sprite("red", opacity=0.5), 10, 20)])
    assert sketch.at(picture, 10, 20) == pytest.approx((128, 0, 0), abs=1)
    assert world.entities() == []


def test_a_picture_larger_than_an_atlas_page_is_whole(world, shoot, renderer, tmp_path):
    wide = Image.linear_gradient("L").resize((8, 2500)).rotate(90, expand=True).convert("RGB")
    wide.save(tmp_path / "wide.png")
    world.spawn(Position(1250, 4), Sprite("wide"))
    assert shoot(world, renderer((2500, 8))).tobytes() == wide.tobytes()


def test_a_picture_that_was_read_afresh_is_drawn_afresh(world, shoot, renderer, sketch, tmp_path):
    drawing = renderer()
    world.spawn(Position(16, 16), Sprite("four"))
    shoot(world, drawing)
    sketch.save("four", "yy yb")
    drawing.assets.forget(tmp_path / "four.png")
    assert sketch.read(shoot(world, drawing)) == "yy yb"


@pytest.mark.parametrize(
    ("sprite", "message"),
    [(Sprite("fuor"), 'did you mean "four"'), (Sprite("strip", 2), "no frame 2; its frames are 0 to 1")],
)
def test_a_missing_picture_or_frame_is_named(world, shoot, sprite, message):
    world.spawn(Position(16, 16), sprite)
    with pytest.raises(ContentError, match=message):
        shoot(world)


@pytest.mark.parametrize(
    ("shape", "picture"),
    [
        (Shape(3, 2), "www www"),
        (Shape(4, 3, outline=1), "wwww w..w wwww"),
        (Shape(3, 1, angle=90), "w w w"),
        (Shape(5, kind="ellipse"), ".www. wwwww wwwww wwwww .www."),
        (Shape(5, kind="ellipse", outline=1), ".www. w...w w...w w...w .www."),
        (Shape(5, 3, kind="triangle", color=(255, 0, 0)), "..r.. .rrr. rrrrr"),
    ],
)
def test_shapes_are_exact_to_the_pixel(world, shoot, sketch, shape, picture):
    world.spawn(Position(16.3, 15.6), shape)
    assert sketch.read(shoot(world)) == picture


def test_a_shape_with_no_size_takes_its_colliders(world, shoot, sketch):
    world.spawn(Position(16, 16.5), Collider(6, 3), Shape())
    assert sketch.box(shoot(world)) == (13, 15, 19, 18)


def test_a_rewinding_sprite_moves_steadily_backwards_between_ticks(world, shoot, sketch):
    position, history = Position(4, 8), []
    world.spawn(position, Sprite("red"))
    for _ in range(4):
        world.step()
        position.previous_x, position.x = position.x, position.x + 4
        history.append(world.snapshot())
    shoot(world)
    lefts = []
    for snapshot in reversed(history[:-1]):
        world.restore(snapshot)
        lefts += [sketch.box(shoot(world, alpha=alpha))[0] for alpha in (0, 0.5)]
    assert lefts == [14, 12, 10, 8, 6, 4]


def test_a_misspelt_colour_is_explained(renderer):
    with pytest.raises(StepladderError, match='did you mean "red"'):
        renderer().begin().rect(0, 0, 4, 4, "redd")


def test_fit_sets_the_longer_side_and_a_tint_may_be_a_name(world, shoot, sketch):
    sketch.save("wide", "ww", 40)
    world.spawn(Position(16, 16), Sprite("wide", fit=8, tint="blue"))
    picture = shoot(world)
    assert (sketch.box(picture), sketch.at(picture, 16, 16)) == ((12, 14, 20, 18), (0, 0, 255))


def test_a_flash_is_white_whatever_the_picture_and_its_tint(world, shoot, sketch):
    sketch.save("flag", "r. gb")
    world.spawn(Position(16, 16), sprite := Sprite("flag", tint=(255, 255, 0)))
    for sprite.flash, drawn in ((True, "w. ww"), (False, "r g")):
        assert sketch.read(shoot(world)) == drawn
