"""Sight and fog on isometric, staggered and hexagonal maps."""

import itertools
import json
from random import Random

import pytest
from PIL import Image

import stepladder as sl

SIZE = 7
CELLS = list(itertools.product(range(SIZE), repeat=2))
SHAPES = [("isometric", "y"), ("staggered", "x"), ("staggered", "y"), ("hexagonal", "x"), ("hexagonal", "y")]


def load(folder, orientation, axis, walls=(), wall_height=16):
    Image.new("RGB", (24, wall_height), "white").save(folder / "wall.png")
    data = [int((column, row) in walls) for row in reversed(range(SIZE)) for column in range(SIZE)]
    size = {"width": SIZE, "height": SIZE}
    level = {"type": "map", "tilewidth": 24, "tileheight": 16, "hexsidelength": 8, "backgroundcolor": "#ffffff"}
    level |= {"orientation": orientation, "staggeraxis": axis, **size}
    level["layers"] = [{"type": "tilelayer", "name": "Walls", "data": data, **size}]
    level["tilesets"] = [{"firstgid": 1, "image": "wall.png", "tilewidth": 24, "tileheight": wall_height}]
    (folder / "map.tmj").write_text(json.dumps(level))
    world = sl.Game("Fog", levels=[str(folder / "map.tmj")], mode="topdown", hero="").load()
    world.set_resource(sl.Fog("black", 0.5))
    return world, world.resource(sl.TileMap)


def greens(world, renderer, shoot):
    """By the middle of each pixel of the map's picture."""
    width, height = world.resource(sl.TileMap).level.projection.size
    image = shoot(world, renderer((width, height)))
    return {(x + 0.5, height - y - 0.5): image.getpixel((x, y))[1] for x in range(width) for y in range(height)}


@pytest.mark.parametrize(("orientation", "axis"), SHAPES)
def test_each_pixel_has_the_shade_of_its_cell(tmp_path, renderer, shoot, orientation, axis):
    world, tiles = load(tmp_path, orientation, axis)
    at, fog, shape = sl.Position(*tiles.cell_center(1, 1)), world.resource(sl.Fog), tiles.level.projection
    world.spawn(at, sl.Sight(1))
    world.step()
    at.teleport(*tiles.cell_center(4, 4))
    world.step()
    assert fog.is_visible(4, 4) and fog.is_explored(1, 1) and not fog.is_visible(1, 1)
    for (x, y), green in list(greens(world, renderer, shoot).items())[::7]:
        cells = [shape.cell_at(x + nudge, y) for nudge in (-0.01, 0.01)]
        assert green in [255 if fog.is_visible(*each) else 127 * fog.is_explored(*each) for each in cells]


def test_a_wall_that_is_seen_shows_to_its_top(tmp_path, renderer, shoot):
    world, tiles = load(tmp_path, "isometric", "y", walls=[(2, 4)], wall_height=40)
    world.spawn(sl.Position(*tiles.cell_center(3, 3)), sl.Sight(1))
    (x, y), shades = tiles.level.projection.center(2, 4), greens(world, renderer, shoot)
    assert (shades[x + 0.5, y + 30.5], shades[x + 0.5, y + 33.5]) == (255, 0)


@pytest.mark.parametrize(("orientation", "axis"), SHAPES[1:])
def test_walls_block_sight_the_same_both_ways_until_they_are_dug_away(tmp_path, orientation, axis):
    walls = set(Random(2).sample(CELLS, 12))
    world, tiles = load(tmp_path, orientation, axis, walls)
    seen = {cell: sl.field_of_view(world, *cell, 4) for cell in CELLS if cell not in walls}
    assert all(cell in seen[other] for cell in seen for other in seen[cell] - walls)
    assert all(set(tiles.neighbours(*cell)) <= seen[cell] for cell in seen)
    for wall in walls:
        tiles.set(*wall, None)
    assert any(sl.field_of_view(world, *cell, 4) > seen[cell] for cell in seen)
    if orientation == "hexagonal":
        assert sl.field_of_view(world, 3, 3, 3) == set(tiles.cells_within((3, 3), 3))
