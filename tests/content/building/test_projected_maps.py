import runpy
from itertools import pairwise, product
from math import dist
from pathlib import Path

import pytest

from stepladder import (
    Collider,
    Game,
    Pickup,
    Playthrough,
    Pose,
    Position,
    StepladderError,
    Terrain,
    TileMap,
    solve,
)
from stepladder.components.projection import Projection
from stepladder.scenes.camera.screen import HeadlessCamera
from stepladder.testing import Sandbox, assert_deterministic

EXAMPLES = Path(__file__).parents[3] / "examples"
ISOMETRIC = {"orientation": "isometric", "tilewidth": 32, "tileheight": 16}
OPEN = "111111111 " * 9
STAGGERS = [
    {"orientation": orientation, "staggeraxis": axis, "staggerindex": index, "hexsidelength": 8}
    for orientation, axis, index in product(("hexagonal", "staggered"), "xy", ("odd", "even"))
]
HEXES = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "odd", "hexsidelength": 8}


def hero_at(column, row_from_top):
    return {"type": "Player", "point": True, "x": column * 16 + 8, "y": row_from_top * 16 + 8}


@pytest.mark.parametrize(("key", "right", "up"), [("up", 0, 1), ("down", 0, -1), ("left", -1, 0), ("right", 1, 0)])
def test_each_key_goes_its_own_way_on_the_screen(tiled, key, right, up):
    box = Sandbox(tiled({"Ground": OPEN, "Things": [hero_at(4, 4)]}, **ISOMETRIC))
    box.hold(key, ticks=15)
    at = box.world.get(box.player, Position)
    x, y = box.world.resource(Projection).to_picture(at.x, at.y)
    assert (round((x - 144) / 30), round((y - 72) / 15)) == (right, up)
    assert (y if right else x) == pytest.approx(72 if right else 144)
    assert box.world.get(box.player, Pose).facing == key


def test_two_keys_follow_the_grid_until_a_wall_stops_the_hero(tiled):
    box = Sandbox(tiled({"Walls": ".1. ... ... ...", "Things": [hero_at(1, 3)]}, **ISOMETRIC))
    box.hold("up", "right", ticks=60)
    assert box.bounds(box.player) == (20, 40, 28, 48)


def test_a_tall_or_raised_tile_collides_on_its_own_cell(tiled, kinds):
    path = tiled({"Walls": ".1."}, tile_size=32, options={"Walls": {"offsety": -16}}, **ISOMETRIC)
    assert kinds(Game("Test").load(path)) == ["air", "solid", "air"]


def test_a_collision_shape_drawn_on_a_tile_is_laid_on_the_ground(tiled):
    west_half = [{"x": 16, "y": 16}, {"x": 24, "y": 20}, {"x": 8, "y": 28}, {"x": 0, "y": 24}]
    path = tiled({"art": "1"}, tile_size=32, tiles={1: {"shapes": [{"polygon": west_half}]}}, **ISOMETRIC)
    (part,) = Game("Test").load(path).resource(Terrain).get(0, 0).parts
    assert (part.left, part.bottom, part.right, part.top, part.top_right) == (0, 0, 0.5, 1, None)


def test_a_shape_drawn_on_a_tilesets_isometric_grid_is_already_on_the_ground(tiled):
    path = tiled({"art": "1"}, tile_size=32, tiles={1: {"shapes": [{"width": 8, "height": 16}]}}, **ISOMETRIC)
    grid = '"grid": {"orientation": "isometric", "width": 32, "height": 16}, "firstgid"'
    path.write_text(path.read_text().replace('"firstgid"', grid))
    (part,) = Game("Test").load(path).resource(Terrain).get(0, 0).parts
    assert (part.left, part.bottom, part.right, part.top, part.top_right) == (0, 0, 0.5, 1, None)


def test_tile_objects_and_tiles_become_entities_on_the_cells_that_they_stand_on(tiled):
    coin = {"type": "Gem", "gid": 1, "x": 32, "y": 16, "width": 32, "height": 32}
    path = tiled({"Gems": "... ... ..2", "Things": [coin]}, tile_size=32, **ISOMETRIC)
    world = Game("Test", prefabs={"Gem": [Pickup()]}).load(path)
    found = [(at.x, at.y, size.width, size.height) for _, (_, at, size) in world.query(Pickup, Position, Collider)]
    assert found == [(40, 8, 16, 16), (24, 40, 16, 16)]


def test_a_rectangle_is_slanted_with_the_map_and_turned_on_the_screen(tiled, kinds):
    wall = {"x": 32, "y": 0, "width": 16, "height": 16}
    assert kinds(Game("Test").load(tiled({"a": "....", "Collision": [wall]}, **ISOMETRIC))).index("solid") == 2
    turned = tiled({"a": "....", "Collision": [wall | {"y": 16, "rotation": 180}]}, **ISOMETRIC)
    assert kinds(Game("Test").load(turned)) == ["air", "solid", "air", "air"]


def test_the_solver_finds_the_way_through_the_isometric_example():
    game = runpy.run_path(str(EXAMPLES / "isometric.py"))["game"]
    assert solve(game).replay is not None


@pytest.mark.parametrize("attributes", [*STAGGERS, ISOMETRIC, {}])
def test_every_cell_is_picked_at_its_middle_and_ends_halfway_to_each_neighbour(tiled, attributes):
    tiles = Game("Test").load(tiled({"art": "11111 " * 6}, **attributes)).resource(TileMap)
    assert len(tiles.neighbours(2, 2)) == (6 if attributes.get("orientation") == "hexagonal" else 4)
    assert len(tiles.neighbours(2, 2, diagonal=True)) == (6 if attributes.get("orientation") == "hexagonal" else 8)
    assert tiles.cell_at(-1, -1) is None
    for cell in product(range(5), range(6)):
        x, y = tiles.cell_center(*cell)
        for near in tiles.neighbours(*cell):
            assert cell in tiles.neighbours(*near)
            to_x, to_y = tiles.cell_center(*near)
            picked = [tiles.cell_at(x + (to_x - x) * share, y + (to_y - y) * share) for share in (0, 0.49, 0.51)]
            assert picked == [cell, cell, near]


def test_a_path_goes_round_what_is_solid_and_follows_changes(tiled):
    layers = {"art": "11111 " * 3, "Walls": "..1.. ..1.. ....."}
    tiles = Game("Test").load(tiled(layers, **HEXES)).resource(TileMap)
    path = tiles.cell_path((1, 2), (3, 2))
    assert path == [(1, 1), (2, 0), (3, 0), (3, 1), (3, 2)]
    assert all(dist(tiles.cell_center(*a), tiles.cell_center(*b)) <= 16 for a, b in pairwise(path))
    assert tiles.cell_path((1, 2), (1, 2)) == []
    assert tiles.cells_within((1, 2), 1) == {(1, 2): 0, (0, 2): 1, (0, 1): 1, (1, 1): 1}
    tiles.set(2, 0, "solid")
    assert (tiles.cell_kind(2, 0).name, tiles.cell_path((1, 2), (3, 2))) == ("solid", None)


def test_a_path_takes_the_cheapest_cells_and_refuses_a_negative_cost(tiled):
    tiles = Game("Test").load(tiled({"art": "111 111"})).resource(TileMap)
    swamp = tiles.cell_path((0, 0), (2, 0), cost=lambda column, row: 9 if (column, row) == (1, 0) else 1)
    assert swamp == [(0, 1), (1, 1), (2, 1), (2, 0)]
    with pytest.raises(StepladderError, match="must be 0 or more"):
        tiles.cell_path((0, 0), (2, 0), cost=lambda *_: -1)


def test_a_shape_marks_the_hexagons_whose_middles_it_covers(tiled):
    layers = {"art": "111 111", "Collision": [{"x": 16, "y": 4, "width": 18, "height": 20}]}
    tiles = Game("Test").load(tiled(layers, **HEXES)).resource(TileMap)
    solid = [cell for cell in product(range(3), range(2)) if tiles.cell_kind(*cell).name == "solid"]
    assert solid == [(0, 0), (1, 0), (1, 1)]


def test_a_free_moving_hero_on_hexagons_is_warned_of(tiled):
    diagnostics = Game("Test").content.level_template(str(tiled({"Walls": "1."}, **HEXES))).diagnostics
    assert "bodies don't collide with the tiles of a hexagonal map" in str(diagnostics.warnings[-1])


@pytest.mark.parametrize("level", ["hexes", "diamonds"])
def test_the_board_examples_knight_walks_to_a_click(level):
    board = runpy.run_path(str(EXAMPLES / "board.py"))
    run = Playthrough(board["game"], level)
    x, y = run.world.resource(TileMap).cell_center(7, 3)
    for tick in range(240):
        run.step({"pointer_x": x, "pointer_y": y, "go": float(tick == 0)})
    assert [(at.x, at.y) for _, (_, at) in run.world.query(board["Walker"], Position)] == [(x, y)]


@pytest.mark.parametrize(("column", "row", "middle"), [(10, 10, (168, 152)), (0, 0, (36, 284))])
def test_the_camera_centres_on_the_hero_but_stays_within_the_picture(tiled, column, row, middle):
    world = Game("Test").load(tiled({"Ground": ("1" * 20 + " ") * 20, "Things": [hero_at(column, row)]}, **ISOMETRIC))
    camera = HeadlessCamera()
    camera.follow(world, (160, 104))
    assert camera.to_world(80, 52, snap=True) == middle


def test_a_run_on_an_isometric_map_is_deterministic(tiled):
    path = tiled({"Walls": "111 1.. ...", "Things": [hero_at(2, 2)]}, **ISOMETRIC)
    assert_deterministic(Game("Test", levels=[str(path)]), ticks=120)
