import json
import shutil
from pathlib import Path

import pytest

from stepladder import Game
from stepladder.content.assets import Assets
from stepladder.content.model.level import FLIP_X, FLIP_Y, TILE_MASK, Color, Neighbour, ObjectRef, Point
from stepladder.content.readers.open_level import level_names, read_level
from stepladder.core.errors import ContentError

SAMPLES = Path(__file__).parents[3] / "samples" / "ldtk"
MINE = SAMPLES / "mine.ldtk"


@pytest.fixture
def project():
    return json.loads(MINE.read_text())


@pytest.fixture
def save(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)

    def write(project):
        (tmp_path / "mine.ldtk").write_text(json.dumps(project))
        return tmp_path / "mine.ldtk"

    return write


def test_layers_run_back_to_front_and_auto_tiles_hide_their_values():
    layers = [(type(layer).__name__, layer.name, layer.visible) for layer in read_level(MINE).layers]
    assert layers == [
        ("ValueLayer", "Water", True),
        ("ValueLayer", "Walls", False),
        ("TileLayer", "Walls", True),
        ("ObjectLayer", "Things", True),
    ]


def test_each_grid_has_its_own_size_and_hangs_from_the_top_of_the_level():
    water, walls, *_ = read_level(MINE).layers
    assert (water.cell_width, water.y, water.parallax) == (8, 0, (0.75, 1))
    assert (walls.cell_width, walls.y, list(walls.cells)) == (16, -8, [1, 1, 0, 2])
    assert walls.names == {1: "rock", 2: "ladder"}


def test_stacked_faint_and_shifted_tiles_keep_their_order():
    level = read_level(MINE)
    layer = level.layers[2]
    assert [bool(cell) for cell in layer.cells] == [True, False, False, False]
    extras = [(level.tiles[each.cell & TILE_MASK].id, each.x, each.y, each.opacity) for each in layer.extras]
    assert extras == [(1, 0, -8, 1), (0, 16, -8, 0.5), (2, 12, 8, 1), (3, 16, 8, 1)]
    assert layer.extras[0].cell & FLIP_X
    assert level.tiles[layer.at(0, 0)].properties == {"Solid": True, "data": "wet"}


def test_an_entity_is_placed_by_its_pivot_and_its_layers_offset():
    lever, _ = read_level(MINE).objects()
    assert lever.shape.bounds() == (6, 12, 14, 24)
    assert lever.picture.bounds() == (6, 12, 14, 16)
    assert (lever.id, lever.class_name, lever.tags) == ("lever", "Lever", ("switch",))


def test_fields_keep_their_types():
    level = read_level(MINE)
    assert level.properties == {"music": "drips"}
    assert next(level.objects()).properties == {
        "pulls": 2,
        "tint": Color(255, 128, 0),
        "note": None,
        "side": "Left",
        "path": [Point(26, 20), None],
        "opens": ObjectRef("door", "Shaft"),
        "own": ObjectRef("lever"),
    }


def test_an_entity_with_one_of_the_editors_own_icons_has_no_tile():
    assert [bool(each.cell) for each in read_level(MINE).objects()] == [True, False]


def test_neighbours_say_where_they_lie():
    assert read_level(MINE).neighbours == (Neighbour("Shaft", "east", 32, -8),)


@pytest.mark.parametrize("arguments", [(MINE, "shaft"), (SAMPLES / "mine" / "Shaft.ldtkl",)])
def test_an_external_level_opens_by_name_or_by_its_own_file(arguments):
    background, floor = read_level(*arguments).layers
    assert (background.rect, background.width, background.height) == ((8, 0, 40, 32), 30, 24)
    assert floor.at(1, 1) & FLIP_Y


def test_a_misspelt_level_gets_a_suggestion():
    with pytest.raises(ContentError, match='did you mean "Shaft"'):
        read_level(MINE, "Shafts")


def test_a_name_used_in_two_worlds_needs_its_world(project, save):
    project["worlds"] = [{"identifier": name, "levels": project["levels"][:1]} for name in ("Over", "Under")]
    path = save(project | {"levels": []})
    assert level_names(path) == ["Over/Cave", "Under/Cave"]
    assert read_level(path, "Under/Cave").world == "Under"
    with pytest.raises(ContentError, match='could be "Over/Cave" or "Under/Cave"'):
        read_level(path, "Cave")


def test_levels_in_a_linear_layout_follow_one_another(project, save):
    for level in project["levels"]:
        level.update(worldX=-1, worldY=-1)
    assert read_level(save(project | {"worldLayout": "LinearVertical"}), "Shaft").world_position == (0, -48)


def test_an_int_grid_from_before_ldtk_0_8_is_read(project, save):
    walls = project["levels"][0]["layerInstances"][1]
    walls.update(intGridCsv=None, intGrid=[{"coordId": 1, "v": 1}])
    assert list(read_level(save(project)).layers[1].cells) == [0, 0, 0, 2]


def test_a_project_is_parsed_once_until_it_is_forgotten(project, save):
    assets, path = Assets(), save(project)
    assets.level(path, "Cave")
    project["levels"][1]["worldX"] = 64
    save(project)
    assert assets.level(path, "Shaft").world_position[0] == 32
    assets.forget(path)
    assert assets.level(path, "Shaft").world_position[0] == 64


def test_a_missing_image_is_named(project, save):
    project["defs"]["tilesets"][0]["relPath"] = "tile.png"
    with pytest.raises(ContentError, match=r'tileset "Rocks": the image "tile\.png" is missing'):
        read_level(save(project))


def test_a_layer_past_the_limit_is_refused(project, save):
    project["levels"][0]["layerInstances"][1].update({"__cWid": 50_000, "__cHei": 50_000})
    with pytest.raises(ContentError, match='layer "Walls": it is 50000x50000 cells'):
        read_level(save(project))


def test_a_level_may_always_be_named_with_its_world(project, save):
    cave, *_ = levels = project["levels"]
    other = {**cave, "identifier": "Attic", "iid": "attic", "uid": 900}
    worlds = {"Day": levels, "Night": [other, {**cave, "iid": "copy", "uid": 901}]}
    project |= {"levels": [], "worlds": [{"identifier": name, "levels": each} for name, each in worlds.items()]}
    path, name = save(project), cave["identifier"]
    assert read_level(path, "night/attic").name == "Attic"
    with pytest.raises(ContentError, match='no level "Day/Attic"'):
        read_level(path, "Day/Attic")
    exits = Game("Mine", assets=path.parent, levels=["mine.ldtk"]).content.levels
    assert exits.next_level("mine.ldtk#Attic", name) == f"mine.ldtk#Night/{name}"
    assert exits.next_level(f"mine.ldtk#Day/{name}", "Night/Attic") == "mine.ldtk#Attic"
