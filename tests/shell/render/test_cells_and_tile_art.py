import json

import pytest
from PIL import Image

import stepladder as sl


def load(tmp_path, level, **options):
    return sl.Game("Art", assets=tmp_path, mode="topdown", hero="", tile_size=1, **options).load(level)


def numbered_sheet(folder, count):
    """Each frame is one pixel, whose red is its number."""
    image = Image.new("RGBA", (count, 1))
    image.putdata([(number, 200, 0, 255) for number in range(count)])
    image.save(folder / "walls.png")
    (folder / "walls.toml").write_text("frame_size = [1, 1]")


def frames(image):
    rows = [[image.getpixel((x, y)) for x in range(image.width)] for y in range(image.height)]
    return [[pixel[0] if pixel[1] == 200 else None for pixel in row] for row in rows]


def test_an_array_is_drawn_from_the_bottom_up_and_values_with_no_colour_are_clear(renderer, sketch):
    using = renderer((8, 4))
    using.begin(0).cells([[1, 1, 0], (2, 3, 1)], {1: "red", 2: (0, 0, 255)}, 1, 1, size=(2, 1))
    assert sketch.read(using.screenshot(size=(8, 4))) == "bb..rr rrrr.."
    with pytest.raises(sl.StepladderError, match="a list of rows"):
        using.begin(0).cells("#.", {"#": "red"}, 0, 0)


@pytest.mark.parametrize(
    ("count", "before", "after"), [(16, [6, 12, 3, 9], [4, None, 3, 8]), (47, [10, 26, 4, 34], [5, None, 3, 13])]
)
def test_a_sheet_is_autotiled_by_its_layout_and_again_after_a_change(tmp_path, renderer, shoot, count, before, after):
    numbered_sheet(tmp_path, count)
    world, using = load(tmp_path, "....\n.##.\n.##.\n....", tile_art={"solid": "walls"}), renderer((4, 4))

    def middle():
        return [frame for row in frames(shoot(world, using))[1:3] for frame in row[1:3]]

    assert middle() == before
    world.resource(sl.TileMap).set(2, 2, None)
    assert middle() == after


def test_a_floor_has_variants_and_lies_under_other_kinds(tmp_path, renderer, shoot, sketch):
    numbered_sheet(tmp_path, 8)
    sketch.save("puddle", "b. ..")
    art = {"air": sl.TileArt("walls", (3, 5)), "water": "puddle"}
    options = {"tile_art": art, "terrain": {"kinds": {"water": []}}, "legend": {"~": "water"}}
    game = sl.Game("Art", assets=tmp_path, mode="topdown", hero="", tile_size=2, **options)
    image = shoot(game.load("~.......\n........"), renderer((16, 4)))
    assert image.getpixel((0, 0))[:3] == (0, 0, 255)
    assert {frame for row in frames(image) for frame in row[1:]} == {3, 5}


def test_fog_covers_dims_and_hides_and_the_minimap_shows_what_is_known(tmp_path, renderer, shoot, sketch):
    sketch.save("floor", "w")
    prefabs = {"Eye": [sl.Sight(1)], "Rat": [sl.Shape(1, 1, "red")]}
    world = load(tmp_path, ".e.r..r..\n", tile_art={"air": "floor"}, prefabs=prefabs, legend={"e": "Eye", "r": "Rat"})
    world.set_resource(sl.Fog("black", 0.5))
    using = renderer((9, 1))

    def greens():
        image = shoot(world, using)
        return [image.getpixel((x, 0))[:2] for x in range(9)]

    lit, dim, dark, rat = (255, 255), (127, 127), (0, 0), (255, 0)
    assert greens() == [lit] * 3 + [dark] * 6
    for x in (3.5, 6.5):
        world.step()
        world.query(sl.Sight, sl.Position)[0][1][1].teleport(x, 0.5)
    world.step()
    assert greens() == [dim] * 5 + [lit, rat, lit, dark]
    sl.draw_minimap(using.begin(0), world, 0, 0, size=1, colors={"air": "blue"}, marks={sl.Shape: "red"})
    assert sketch.read(using.screenshot(size=(9, 1))) == "bbbbbbrb"


def test_a_tiled_map_is_drawn_with_its_refitted_tiles_and_without_them_after_a_rewind(
    tmp_path, renderer, shoot, sketch
):
    sketch.save("tiles", "rgb")
    ends = [{"tileid": n, "wangid": [0, 0, int(n != 2), 0, 0, 0, int(n != 1), 0]} for n in range(3)]
    sets = [{"wangtiles": ends}]
    tileset = {"firstgid": 1, "image": "tiles.png", "tilewidth": 1, "tileheight": 1, "wangsets": sets}
    layer = {"type": "tilelayer", "name": "Walls", "data": [1] * 5, "width": 5, "height": 1}
    level = {"type": "map", "tilewidth": 1, "tileheight": 1, "width": 5, "height": 1}
    (tmp_path / "map.tmj").write_text(json.dumps(level | {"layers": [layer], "tilesets": [tileset]}))
    world, using = load(tmp_path, tmp_path / "map.tmj"), renderer((5, 1))
    start = world.snapshot()
    world.resource(sl.TileMap).set(2, 0, None)
    assert sketch.read(shoot(world, using)) == "rb.gr"
    world.restore(start)
    assert sketch.read(shoot(world, using)) == "rrrrr"


@pytest.mark.parametrize("road", ["blue", "#0000ff", (0, 0, 255), [0, 0, 255, 255]])
def test_a_colour_fills_a_kinds_cells_unless_a_sheet_has_its_name(tmp_path, renderer, shoot, sketch, road):
    sketch.save("gold", "g")
    art = {"road": road, "air": "red", "solid": "gold"}
    world = load(tmp_path, ".==#\n....", tile_art=art, terrain={"kinds": {"road": []}}, legend={"=": "road"})
    assert sketch.read(shoot(world, renderer((4, 2)))) == "rbbg rrrr"


def test_a_tile_colour_with_wrong_numbers_is_refused(tmp_path):
    with pytest.raises(sl.StepladderError, match="3 or 4 numbers from 0 to 255"):
        load(tmp_path, ".#\n..", tile_art={"solid": (300, 0, 0)})
