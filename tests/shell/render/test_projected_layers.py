"""Isometric, staggered and hexagonal maps. The sizes and places here are those of tmxrasterizer 1.8.2."""

import json

import pytest
from PIL import Image

from stepladder import Ambient, Assets, Burst, Game, Light, Particles, Position, Sprite, Terrain, TileMap
from stepladder.scenes.debug.gizmos import Gizmos

ISOMETRIC = {"orientation": "isometric", "tilewidth": 32, "tileheight": 16}
BROWN, BLUE = (165, 42, 42), (0, 0, 255)


def stagger(orientation, axis, index):
    return {"orientation": orientation, "staggeraxis": axis, "staggerindex": index, "hexsidelength": 8}


@pytest.fixture
def picture(window, tmp_path):
    from stepladder.shell.render.level_image import draw_level

    assets = Assets(tmp_path)
    return lambda path: draw_level(assets.level(path), assets)


@pytest.mark.parametrize("order", ["right-down", "left-up"])
@pytest.mark.parametrize(
    ("attributes", "size", "corner"),
    [
        (ISOMETRIC, (80, 40), (16, 16)),
        (stagger("staggered", "y", "odd"), (56, 24), (24, 8)),
        (stagger("staggered", "y", "even"), (56, 24), (16, 8)),
        (stagger("staggered", "x", "odd"), (32, 40), (8, 24)),
        (stagger("staggered", "x", "even"), (32, 40), (8, 16)),
        (stagger("hexagonal", "y", "odd"), (56, 28), (24, 12)),
        (stagger("hexagonal", "x", "even"), (40, 40), (12, 16)),
    ],
)
def test_a_cell_is_drawn_where_tiled_draws_it(tiled, picture, attributes, size, corner, order):
    image = picture(tiled({"art": "... .1."}, renderorder=order, **attributes))
    assert (image.size, image.getbbox()[:2]) == (size, corner)


@pytest.mark.parametrize(
    ("rows", "attributes", "corner"),
    [
        ("... .1. ...", {**ISOMETRIC, "tilewidth": 111, "tileheight": 64}, (111, 112)),
        (".1. ... ...", {**ISOMETRIC, "tilewidth": 111, "tileheight": 64}, (166, 80)),
        ("1. ..", {**ISOMETRIC, "tilewidth": 111, "tileheight": 64}, (56, 48)),
        ("1. ..", {**ISOMETRIC, "tileheight": 17}, (16, 2)),
        (".. .. 1.", {**stagger("hexagonal", "y", "odd"), "tileheight": 37, "hexsidelength": 19}, (0, 77)),
        ("..1", {**stagger("hexagonal", "x", "odd"), "tilewidth": 37, "hexsidelength": 19}, (56, 0)),
        ("..1", {**stagger("staggered", "x", "odd"), "tilewidth": 37}, (36, 0)),
    ],
)
def test_odd_sizes_round_as_in_current_tiled(tiled, picture, rows, attributes, corner):
    assert picture(tiled({"art": rows}, **attributes)).getbbox()[:2] == corner


def test_an_infinite_maps_stagger_follows_the_editors_numbers(tiled, picture):
    path = tiled({"art": "1"}, infinite=True, **stagger("staggered", "y", "odd"))
    data = json.loads(path.read_text())
    data["layers"][0]["chunks"] = [{"x": -4, "y": -3, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]
    path.write_text(json.dumps(data))
    assert picture(path).getbbox() == (8, 0, 24, 16)


def test_a_tile_object_stands_on_its_bottom_middle_and_offsets_widen_the_picture(tiled, picture):
    layers = {"art": ".. ..", "Things": [{"gid": 1, "x": 32, "y": 16}]}
    image = picture(tiled(layers, options={"Things": {"offsety": -4}}, **ISOMETRIC))
    assert (image.size, image.getbbox()) == ((64, 36), (40, 8, 56, 24))


@pytest.fixture
def yard(tiled, tmp_path):
    """A wall 32 px tall in the middle of three by three cells."""
    Image.new("RGBA", (8, 24), BLUE).save(tmp_path / "post.png")
    path = tiled({"Walls": "... .1. ..."}, tile_size=32, **ISOMETRIC)
    return Game("Test", assets=tmp_path, hero="").load(path)


@pytest.mark.parametrize(("x", "y", "seen"), [(36, 20, BLUE), (20, 36, BROWN), (12, 28, BROWN), (28, 12, BLUE)])
def test_a_sprite_is_hidden_by_a_wall_only_from_behind(yard, renderer, shoot, sketch, x, y, seen):
    yard.spawn(Position(x, y), Sprite("post", anchor_y=0))
    using = renderer((96, 64))
    image = shoot(yard, using)
    right, up = using.canvas.to_screen(yard, x, y)
    assert sketch.at(image, int(right), int(up) + 6) == seen
    assert using.canvas.to_world(yard, right, up) == (x, y)


def test_a_changed_tile_is_redrawn(yard, renderer, shoot, sketch):
    using = renderer((96, 64))
    assert sketch.box(shoot(yard, using)) == (32, 16, 64, 48)
    yard.resource(TileMap).set(1, 1, None)
    yard.resource(TileMap).set(0, 0, "solid")
    assert sketch.box(shoot(yard, using)) == (0, 16, 32, 48)


def test_lights_and_particles_are_projected(yard, renderer, shoot, sketch):
    yard.set_resource(Ambient((0, 0, 0)))
    lamp = yard.spawn(Position(40, 40), Light(radius=4, glow=1))
    using = renderer((96, 64))
    left, bottom, right, top = sketch.box(shoot(yard, using))
    assert ((left + right) / 2, (bottom + top) / 2) == (80, 24)
    yard.despawn(lamp)
    yard.emit(Burst(Particles(speed=(0, 0), size=(2, 2), z=1000), 8, 8))
    yard.step()
    assert sketch.box(shoot(yard, using)) == (15, 23, 17, 25)


def test_the_debugger_outlines_a_wall_as_a_diamond(yard, renderer, shoot):
    class Lines:
        def __init__(self):
            self.ends = set()

        def rect(self, *_):
            pass

        def line(self, x, y, to_x, to_y, *_, width):
            self.ends |= {(x, y), (to_x, to_y)}

    using, lines = renderer((96, 64)), Lines()
    (left, bottom), (right, top) = using.canvas.to_world(yard, 0, 0), using.canvas.to_world(yard, 96, 64)
    Gizmos(lines, yard, (left, bottom, right - left, top - bottom), (0, 0, 96, 64), 1)._terrain(yard.resource(Terrain))
    assert lines.ends == {(32, 24), (48, 16), (64, 24), (48, 32)}
