import enum
import json
from dataclasses import dataclass, field
from typing import Literal

import pytest

from stepladder import (
    Game,
    Hazard,
    Pickup,
    Platformer,
    Player,
    Position,
    Score,
    Shape,
    Sprite,
    StepladderError,
    TileMap,
    Waypoints,
)

FLOOR = ".......... " * 5 + "1111111111"
BOX = {"x": 32, "y": 32, "width": 16, "height": 16}
FLIP_X, FLIP_Y = 0x8000_0000, 0x4000_0000


def warnings_of(game, path):
    return "\n".join(map(str, game.content.level_template(str(path)).diagnostics.warnings))


@pytest.mark.parametrize(
    ("name", "options"),
    [("collision", {}), ("Colliders 2", {}), ("solid", {"visible": False}), ("a", {"class": "Collision"})],
)
def test_a_collision_layer_stops_other_layers_being_solid_by_name(tiled, kinds, name, options):
    layers = {"wall": "11111", "floor": "...1.", "ladders": ".1...", "art": "..2..", name: "1...."}
    path = tiled(layers, tiles={2: {"properties": {"collides": True}}}, options={name: options})
    game = Game("Test")
    assert kinds(game.load(path)) == ["solid", "ladder", "solid", "air", "air"]
    assert '"wall" = "solid" and "floor" = "solid" under [terrain.layers]' in warnings_of(game, path)
    ruled = Game("Test", terrain={"layers": {"wall": "air", "floor": "solid"}})
    assert kinds(ruled.load(path))[3:] == ["solid", "air"]
    assert "only drawn" not in warnings_of(ruled, path)


def test_an_empty_collision_layer_switches_nothing_off(tiled, kinds):
    assert kinds(Game("Test").load(tiled({"wall": "1.", "collision": ".."}))) == ["solid", "air"]


def test_a_games_rule_beats_a_class(tiled, kinds):
    marked = {"type": "Pickup", "properties": {"hot": True}}
    path = tiled({"art": "12", "Things": [BOX | marked]}, tiles={1: {"type": "ladder"}, 2: marked | {"type": "ladder"}})
    world = Game("Test", terrain={"properties": {"hot": "hazard"}}).load(path)
    assert (kinds(world), len(world.query(Pickup))) == (["ladder", "hazard"], 0)


@pytest.mark.parametrize("name", ["coin", "player", "Bat"])
def test_an_object_of_an_unknown_class_is_not_taken_for_its_name(tiled, name):
    path = tiled({"Ground": FLOOR, "Things": [BOX | {"type": "Sign", "name": name}]})
    world = Game("Test", strict=False, hero="", fenced=False, prefabs={"Bat": [Hazard()]}).load(path)
    assert not world.entities()


@pytest.mark.parametrize("name", ["helicopter", "Boss2", "spikes"])
def test_a_games_prefab_by_name_beats_the_conventions(tiled, name):
    path = tiled({"Ground": FLOOR, "Things": [BOX | {"name": name, "properties": {"platform": True, "speed": 60}}]})
    world = Game("Test", prefabs={name: {"extends": "Lift", "Shape": {}}}).load(path)
    assert len(world.query(Shape, Waypoints)) == 1


def test_a_layer_of_coins_takes_the_games_own_coin(tiled):
    world = Game("Test", prefabs={"Coin": [Pickup(value=5)]}).load(tiled({"Ground": "... 111", "Coins": "..2 ..."}))
    assert [pickup.value for _, (pickup,) in world.query(Pickup)] == [5]


@pytest.mark.parametrize("one", [1, 1.0, "1"])
def test_a_number_makes_no_hero(tiled, one):
    path = tiled({"Ground": FLOOR, "Things": [BOX | {"properties": {"start": one}}]})
    assert not Game("Test", hero="").load(path).query(Player)


def test_a_number_neither_gives_nor_takes_away_terrain_and_a_warning_says_so(tiled, kinds):
    tiles = {1: {"properties": {"ladder": 1}}, 2: {"properties": {"collides": 0}}}
    game, path = Game("Test"), tiled({"Walls": "12"}, tiles=tiles)
    assert kinds(game.load(path)) == ["solid", "solid"]
    assert 'tile 0: the property "ladder" is a number' in warnings_of(game, path)


@pytest.mark.parametrize("mode", ["platformer", "topdown"])
@pytest.mark.parametrize(
    "danger",
    [
        {"type": "Enemy", "x": 16, "y": 64, "width": 16, "height": 16},
        {"type": "Hazard", "x": 0, "y": 0, "width": 112, "height": 80},
        {"type": "Enemy", "x": 100, "y": 72, "polyline": [{"x": 0, "y": 0}, {"x": -100, "y": 0}]},
        {"type": "Enemy", "x": 72, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 72}]},
        {"type": "Rock", "x": 16, "y": 0, "width": 16, "height": 16},
    ],
)
def test_a_guessed_start_is_out_of_harms_way(tiled, mode, danger):
    rock = {"extends": "Hazard", "Gravity": {}, "Body": {}}
    world = Game("Test", mode=mode, prefabs={"Rock": rock}).load(tiled({"Walls": FLOOR, "Things": [danger]}))
    world.step(240)
    assert world.resource(Score).deaths == 0


def test_a_guessed_start_avoids_a_hazard_inside_a_zone(tiled):
    things = [{"type": "Zone", "width": 160, "height": 96}, {"type": "Hazard", "width": 48, "height": 80}]
    game, path = Game("Test", prefabs={"Zone": {"Trigger": {}}}), tiled({"Walls": FLOOR, "Things": things})
    assert [at.x for _, (_, at) in game.load(path).query(Player, Position)] == [56]


@pytest.fixture
def placed(tiled, tmp_path):
    """The world and the entity of one object, whose prefab has a picture of its own."""

    def place(item, prefab=None, layer=None):
        item = BOX | {"type": "Thing", "name": "it", "gid": 1} | item
        path = tiled({"Ground": FLOOR, "Things": [item]}, options={"Things": layer or {}})
        game = Game("Test", assets=tmp_path, prefabs={"Thing": prefab or {"Sprite": {"image": "tiles", "z": 3}}})
        world = game.load(path)
        return world, world.resource(TileMap).entity("it")

    return place


def test_what_the_editor_says_of_an_object_survives_getting_a_prefab(placed):
    item = {"gid": 1 | FLIP_X | FLIP_Y, "rotation": 30, "width": 32, "height": 8, "opacity": 0.5}
    layer = {"opacity": 0.5, "properties": {"z": -7}}
    world, entity = placed(item, layer=layer)
    look = {"flip_x": True, "flip_y": True, "angle": 30, "scale_x": 2, "scale_y": 0.5, "opacity": 0.25}
    assert world.get(entity, Sprite) == Sprite("tiles", z=-7, **look)


def test_an_objects_own_property_beats_its_layers_depth(placed):
    world, entity = placed({"properties": {"Sprite.z": 9}}, layer={"properties": {"z": -7}})
    assert world.get(entity, Sprite).z == 9


def test_a_shape_is_turned_stretched_and_faded_too(placed):
    world, entity = placed({"rotation": 45, "width": 32, "opacity": 0.2}, {"Shape": {"width": 4, "color": "red"}})
    assert world.get(entity, Shape) == Shape(width=8, angle=45, color=(255, 0, 0, 51))


def test_a_flipped_spike_hangs_from_the_top_of_its_box(placed):
    spike = {"anchor": "bottom", "Collider": {"height": 6}, "Sprite": {"image": "tiles"}}
    world, entity = placed({"gid": 1 | FLIP_Y}, spike)
    sprite = world.get(entity, Sprite)
    assert (world.get(entity, Position).y, sprite.anchor_y, sprite.offset_y, sprite.flip_y) == (77, 0, 3, True)


def test_a_flipped_hero_goes_on_facing_left(placed):
    world, hero = placed({"type": "Player", "gid": 1 | FLIP_X})
    world.step(5)
    assert (world.get(hero, Platformer).facing, world.get(hero, Sprite).flip_x) == (-1, True)


class Facing(enum.Enum):
    left = enum.auto()
    right = enum.auto()


class Loot(enum.Flag):
    coin = 1
    gem = 2
    key = 8


@dataclass
class Lock:
    facing: Facing = Facing.left


@dataclass
class Chest:
    facing: Facing | None = None
    side: Literal["left", "right"] = "left"
    word: str = ""
    number: int = 0
    loot: Loot = Loot.coin
    items: list[str] = field(default_factory=list)
    sides: frozenset[Facing] = frozenset()
    lock: Lock = field(default_factory=Lock)


@pytest.fixture
def chest(tiled, tmp_path):
    def load(name, kind, value, *, project=True):
        types = [
            {"name": "Facing", "type": "enum", "values": ["right", "left"]},
            {"name": "Loot", "type": "enum", "values": ["key", "gem", "coin"], "valuesAsFlags": True},
            {"name": "Lock", "type": "class", "members": [{"name": "facing", "type": "int", "propertyType": "Facing"}]},
        ]
        if project:
            (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
        path = tiled({"Ground": FLOOR, "Things": [BOX | {"type": "Chest", "properties": {name: value}}]})
        data = json.loads(path.read_text())
        data["layers"][1]["objects"][0]["properties"][0]["propertytype"] = kind
        path.write_text(json.dumps(data))
        ((_, (found,)),) = Game("Test", prefabs={"Chest": [Chest()]}).load(path).query(Chest)
        return getattr(found, name)

    return load


@pytest.mark.parametrize(
    ("name", "kind", "value", "expected"),
    [
        ("facing", "Facing", 0, Facing.right),
        ("facing", "Facing", 1, Facing.left),
        ("side", "Facing", 0, "right"),
        ("word", "Facing", 1, "left"),
        ("number", "Facing", 1, 1),
        ("loot", "Loot", 3, Loot.key | Loot.gem),
        ("loot", "Loot", 0, Loot(0)),
        ("loot", "Loot", "coin,key", Loot.coin | Loot.key),
        ("loot", "Loot", "", Loot(0)),
        ("items", "Loot", 5, ["key", "coin"]),
        ("items", "Loot", "gem,coin", ["gem", "coin"]),
        ("sides", "Facing", "left,right", frozenset(Facing)),
        ("lock", "Lock", {"facing": 0}, Lock(Facing.right)),
    ],
)
def test_tileds_enums_give_the_members_that_were_chosen(chest, name, kind, value, expected):
    found = chest(name, kind, value)
    assert (found, type(found)) == (expected, type(expected))


def test_without_the_project_an_enums_number_counts_the_members_in_order(chest):
    assert chest("facing", "Facing", 1, project=False) is Facing.right
    assert chest("loot", "Loot", 5, project=False) == Loot.coin | Loot.key


@pytest.mark.parametrize(("name", "kind", "value"), [("loot", "Loot", "coin,gme"), ("facing", "Facing", 7)])
def test_a_choice_that_the_enum_lacks_is_an_error(chest, name, kind, value):
    with pytest.raises(StepladderError, match=f'property "{name}"'):
        chest(name, kind, value)


def test_a_layers_rule_beats_a_guess_of_plain_ground_and_any_other_guess_is_reported(tiled, kinds):
    tiles = {1: {"type": "grass"}, 2: {"properties": {"collides": True}}, 3: {"type": "solid"}, 4: {"type": "spikes"}}
    path = tiled({"Ledges": "1234"}, tiles=tiles)
    game = Game("Test", terrain={"layers": {"Ledges": "one_way"}})
    assert kinds(game.load(path)) == ["one_way", "one_way", "solid", "hazard"]
    assert warnings_of(game, path).count("and not by the layer's rule") == 1
