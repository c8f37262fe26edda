import itertools
import json
from random import Random

import pytest
from PIL import Image

import stepladder as sl
from stepladder.content.model.level import FLIP_DIAGONAL, FLIP_X, TILE_MASK

TOWARDS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
SIZE = 6


def wang_ids(kind, colors=(0, 1)):
    options = [colors if kind in ("mixed", "corner" if point % 2 else "edge") else (0,) for point in range(8)]
    return list(itertools.product(*options))


def fitting(kind, cells, column, row):
    """A point has the colour if every cell that meets there is filled. Beyond the map, they all are."""

    def filled(x, y):
        return (x, y) in cells or not (0 <= x < SIZE and 0 <= y < SIZE)

    full = wang_ids(kind)[-1]
    meets = [all(filled(column + a, row + b) for a in (0, x) for b in (0, y)) for x, y in TOWARDS]
    return tuple(color * meet for color, meet in zip(full, meets, strict=True))


def tiled_game(folder, ids, tile_at, *, xml=False, layer="Walls", more=None, cell=1, shape=(), **options):
    image = Image.new("RGB", (len(ids) * cell, cell), "gray")
    image.save(folder / "tiles.png")
    data = [tile_at(column, row) for row in reversed(range(SIZE)) for column in range(SIZE)]
    tiles = [{"tileid": number, "wangid": list(each)} for number, each in enumerate(ids) if any(each)]
    tileset = {"name": "t", "image": "tiles.png", "tilewidth": cell, "tileheight": cell}
    tileset |= {"wangsets": [{"name": "Rock", "tile": 0, "wangtiles": tiles}], **(more or {})}
    if xml:
        rows = "".join(f'<wangtile tileid="{t["tileid"]}" wangid="{str(t["wangid"])[1:-1]}"/>' for t in tiles)
        (folder / "t.tsx").write_text(
            '<tileset name="t" tilewidth="1" tileheight="1"><image source="tiles.png"/>'
            f'<wangsets><wangset name="Rock" tile="0">{rows}</wangset></wangsets></tileset>'
        )
        tileset = {"source": "t.tsx"}
    size = {"width": SIZE, "height": SIZE}
    layers = [{"type": "tilelayer", "name": layer, "data": data, **size}]
    level = {
        "type": "map",
        "tilewidth": cell,
        "tileheight": cell,
        "layers": layers,
        "tilesets": [tileset | {"firstgid": 1}],
    }
    (folder / "map.tmj").write_text(json.dumps(level | size | dict(shape)))
    return sl.Game("Dig", levels=[str(folder / "map.tmj")], mode="topdown", hero="", **options)


@pytest.mark.parametrize(("kind", "xml"), [("edge", True), ("corner", False), ("mixed", True)])
def test_after_any_digging_and_building_the_map_is_tiled_as_if_it_had_been_drawn_so(tmp_path, kind, xml):
    random, ids = Random(1), wang_ids(kind)
    everywhere = list(itertools.product(range(SIZE), repeat=2))
    cells = {cell for cell in everywhere if random.random() < 0.7}

    def drawn(column, row):
        return ids.index(fitting(kind, cells, column, row)) + 1 if (column, row) in cells else 0

    world = tiled_game(tmp_path, ids, drawn, xml=xml).load()
    tiles, start, before = world.resource(sl.TileMap), world.snapshot(), [drawn(*cell) for cell in everywhere]
    for cell in random.choices(everywhere, k=15):
        cells ^= {cell}
        tiles.set(*cell, "solid" if cell in cells else None)
        assert [tiles.get(*each) for each in everywhere] == [drawn(*each) for each in everywhere]
        assert {each for each in everywhere if tiles.cell_kind(*each).parts} == cells
    world.restore(start)
    assert [tiles.get(*each) for each in everywhere] == before


@pytest.mark.parametrize(("axis", "index"), [("x", "odd"), ("y", "even")])
@pytest.mark.parametrize("orientation", ["staggered", "hexagonal"])
@pytest.mark.parametrize("kind", ["edge", "corner"])
def test_on_a_staggered_map_the_tiles_round_a_hole_open_towards_it(tmp_path, kind, orientation, axis, index):
    ids, shape = wang_ids(kind), {"orientation": orientation, "staggeraxis": axis, "staggerindex": index}
    game = tiled_game(tmp_path, ids, lambda *_: len(ids), cell=8, shape=shape | {"hexsidelength": 4})
    tiles = game.load().resource(sl.TileMap)
    tiles.set(3, 3, None)
    opened = {}
    for cell in set(itertools.product(range(SIZE), repeat=2)) - {(3, 3)}:
        if points := [n for n, color in enumerate(ids[tiles.get(*cell) - 1]) if color != ids[-1][n]]:
            pairs = zip(tiles.cell_center(3, 3), tiles.cell_center(*cell), strict=True)
            opened[tuple((hole > own) - (hole < own) for hole, own in pairs)] = points
    # By the way to the hole in the picture. Point 0 is the top right side, and the rest follow clockwise.
    edges = {(1, 1): [0], (1, -1): [2], (-1, -1): [4], (-1, 1): [6]}
    corners = {(1, 1): [1, 7], (1, -1): [1, 3], (-1, -1): [3, 5], (-1, 1): [5, 7]}
    corners |= {(1, 0): [1], (0, -1): [3], (-1, 0): [5], (0, 1): [7]}
    assert opened == (edges if kind == "edge" else corners)


def test_water_that_is_put_in_grass_gets_a_shore_that_can_still_be_walked_on(tmp_path):
    ids = wang_ids("corner", (1, 2))
    game = tiled_game(tmp_path, ids, lambda *_: 1, layer="Ground", terrain={"tiles": {"1-15": "solid"}})
    tiles = game.load().resource(sl.TileMap)
    tiles.set(2, 2, 16, layer="Ground")
    corners = [ids[tiles.get(column, 3, layer="Ground") - 1][1::2] for column in range(5)]
    assert corners == [(1, 1, 1, 1), (1, 2, 1, 1), (1, 2, 2, 1), (1, 1, 2, 1), (1, 1, 1, 1)]
    assert [tiles.cell_kind(2, row).name for row in (2, 3)] == ["solid", "air"]


def test_a_tileset_that_allows_turning_needs_only_one_tile_of_each_shape(tmp_path):
    ids = [(1, 0, 1, 0, 1, 0, 1, 0), (0, 0, 1, 0, 1, 0, 1, 0)]
    tiles = (
        tiled_game(tmp_path, ids, lambda *_: 1, more={"transformations": {"rotate": True}}).load().resource(sl.TileMap)
    )
    tiles.set(2, 2, None)
    assert (tiles.get(2, 1), tiles.get(1, 2)) == (2, 2 | FLIP_DIAGONAL | FLIP_X)
    assert tiles.get(3, 2) & TILE_MASK == 2


def test_a_fitted_tile_brings_its_collision_shape(tmp_path):
    ids = [(1, 0, 1, 0, 1, 0, 1, 0), (0, 0, 1, 0, 1, 0, 1, 0)]
    lower_half = {"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 4, "width": 8, "height": 4}]}}
    tiles = tiled_game(tmp_path, ids, lambda *_: 1, more={"tiles": [lower_half]}, cell=8).load().resource(sl.TileMap)
    tiles.set(2, 2, None)
    assert tiles.cell_kind(2, 1).parts[0].top == 0.5
    tiles.set(2, 2, "solid")
    assert tiles.cell_kind(2, 1).parts[0].top == 1
