from dataclasses import dataclass

import pytest

from stepladder import (
    Collider,
    Game,
    Ladder,
    Light,
    Pickup,
    Player,
    Position,
    Sprite,
    StepladderError,
    TileMap,
    Waypoints,
    overlapping,
)
from stepladder.content.assets import Assets
from stepladder.testing import Sandbox


@dataclass
class Switch:
    target: int = 0
    speed: float = 1.0


@dataclass
class Motor:
    speed: float = 1.0


PREFABS = {"Switch": [Switch()], "Door": {"Solid": {}}, "Both": [Switch(), Motor()]}
LINE = [{"x": 0, "y": 0}, {"x": 32, "y": -16}]


@pytest.fixture
def load(tiled):
    def world(*objects, **settings):
        path = tiled({"Ground": ".......... " * 5 + "1111111111", "Things": list(objects)})
        return Game("Test", prefabs=PREFABS, **settings).load(path)

    return world


@pytest.mark.parametrize(
    "properties", [{"speed": 5}, {"Speed": "5"}, {"Switch.speed": 5.0}, {"Switch_speed": 5}, {"Switch": {"speed": 5}}]
)
def test_a_property_overrides_a_field_however_it_is_written(load, properties):
    world = load({"type": "Switch", "properties": properties}, {"type": "switch"})
    assert [switch.speed for _, (switch,) in world.query(Switch)] == [5, 1]


def test_a_dotted_property_adds_a_component(load):
    world = load({"type": "Switch", "properties": {"Light.color": ("color", "#ff102030")}})
    assert [light.color[:3] for _, (_, light) in world.query(Switch, Light)] == [(16, 32, 48)]


def test_a_reference_becomes_the_entity_even_of_a_later_or_classless_object(load):
    world = load(
        {"type": "Switch", "properties": {"target": ("object", 3)}},
        {"type": "Switch", "properties": {"target": ("object", 4)}},
        {"type": "Door", "name": "gate", "x": 16, "y": 32, "width": 8, "height": 48},
        {"point": True, "x": 50, "y": 6},
    )
    door, place = (switch.target for _, (switch,) in world.query(Switch))
    assert door == world.resource(TileMap).entity("gate")
    assert (world.get(door, Position), world.get(door, Collider)) == (Position(20, 40), Collider(8, 48))
    assert world.get(place, Position) == Position(50, 90)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({"type": "Swich"}, 'object 1: unknown class "Swich"; did you mean "Switch"?'),
        ({"type": "Switch", "properties": {"sped": 1}}, 'did you mean "speed"?'),
        ({"type": "Switch", "properties": {"speed": "fast"}}, 'property "speed": expected a number, found "fast"'),
        ({"type": "Switch", "properties": {"speed": ("object", 1)}}, "must be an int"),
        ({"type": "Both", "properties": {"speed": 1}}, 'name it "Switch.speed" or "Motor.speed"'),
        ({"type": "Lift", "properties": {"speed": -1}}, "Waypoints: speed is -1"),
    ],
)
def test_a_mistake_stops_a_strict_game_but_not_a_lenient_one(load, item, message):
    with pytest.raises(StepladderError) as caught:
        load(item)
    assert "map.tmj: object 1" in str(caught.value)
    assert message in str(caught.value)
    assert load(item, strict=False).query(Player)


def test_a_polyline_is_the_path_of_its_own_object_or_of_one_that_refers_to_it(load):
    world = load(
        {"type": "Lift", "x": 16, "y": 48, "polyline": LINE},
        {"type": "Lift", "width": 32, "height": 8, "properties": {"path": ("object", 3), "speed": 9}},
        {"x": 16, "y": 48, "polygon": [*LINE, {"x": 32, "y": 0}]},
    )
    (_, (own, start)), (_, (referred, _)) = world.query(Waypoints, Position)
    assert (own.points, own.mode, start) == (((16, 48), (48, 64)), "pingpong", Position(16, 48))
    assert (referred.points, referred.mode, referred.speed) == (((16, 48), (48, 64), (48, 48)), "loop", 9)


def test_a_thin_rectangle_with_a_speed_is_a_lifts_track(load):
    world = load({"x": 16, "y": 47, "width": 96, "height": 2, "properties": {"platform": True, "speed": 30}})
    assert [(path.points, path.speed) for _, (path,) in world.query(Waypoints)] == [(((16, 48), (112, 48)), 30)]


def test_a_hero_stands_on_its_point_or_on_the_bottom_of_its_box(tiled):
    for item in ({"point": True, "x": 40, "y": 80}, {"x": 24, "y": 40, "width": 32, "height": 40}):
        box = Sandbox(tiled({"Things": [{"name": "Spawn Point", **item}]}))
        assert box.bounds(box.player) == (34, 16, 46, 30)


def test_a_tile_object_keeps_its_picture_and_is_not_drawn_twice(load):
    world = load({"type": "Coin", "gid": 2 | 0x8000_0000, "x": 32, "y": 64, "width": 32, "height": 16})
    [(_, (_, sprite, position))] = world.query(Pickup, Sprite, Position)
    assert (position, sprite.scale_x, sprite.scale_y, sprite.flip_x) == (Position(48, 40), 2, 1, True)
    assert world.resource(Assets).sheet(sprite.image).frames[0].rect == (16, 0, 16, 16)
    assert world.resource(TileMap).spawned == {1}


def test_tiles_on_a_coins_layer_can_be_collected(tiled):
    box = Sandbox(tiled({"PLATFORMS": "..... 11111", "coins": "...22 ....."}))
    assert box.world.resource(TileMap).get(3, 1, layer="coins") == 0
    assert len(box.world.query(Pickup)) == 2
    box.hold("right", ticks=30)
    assert not box.world.query(Pickup)


def test_a_rectangle_on_a_ladders_layer_is_one_ladder(tiled):
    world = Game("Test").load(tiled({"Ladders": [{"x": 20, "y": 16, "width": 16, "height": 64}]}))
    assert [position for _, (_, position) in world.query(Ladder, Position)] == [Position(28, 48)]


@pytest.mark.parametrize(
    "look", [{}, {"Sprite": {"image": "stock/gem"}}, {"Shape": {}}], ids=["unseen", "sprite", "shape"]
)
@pytest.mark.parametrize(
    ("drawn", "inside", "outside"),
    [  # each has its origin at 32, 64 in the world
        ({"ellipse": True, "width": 32, "height": 32}, (48, 63), (34, 62)),
        ({"ellipse": True, "width": 64, "height": 16}, (34, 56), (34, 62)),
        ({"ellipse": True, "width": 32, "height": 8, "rotation": 90}, (28, 34), (31, 34)),
        ({"capsule": True, "width": 64, "height": 16}, (41, 63), (33, 63)),
        ({"width": 40, "height": 4, "rotation": 45}, (51, 43), (56, 60)),
        ({"polygon": [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 0, "y": 32}]}, (34, 36), (60, 36)),
        ({"polygon": [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 0, "y": 16}], "rotation": 90}, (31, 36), (18, 40)),
        ({"polygon": [{"x": x, "y": y} for x, y in [(0, 0), (16, 24), (32, 0), (16, 32)]]}, (48, 36), (48, 50)),
    ],
)
def test_a_collider_takes_the_shape_that_was_drawn_in_tiled(tiled, look, drawn, inside, outside):
    path = tiled({"Things": [{"type": "Lava", "x": 32, "y": 32, **drawn}]})
    world = Game("Test", prefabs={"Lava": {"Hazard": {}, "Collider": {"layer": "lava"}, **look}}).load(path)
    assert overlapping(world, *inside, mask=["lava"])
    assert not overlapping(world, *outside, mask=["lava"])


def test_a_polygon_that_crosses_itself_is_its_box_and_that_is_announced(tiled):
    bow = [{"x": x, "y": y} for x, y in [(0, 0), (32, 32), (32, 0), (0, 32)]]
    path, game = tiled({"Things": [{"type": "Hazard", "x": 32, "y": 32, "polygon": bow}]}), Game("Test")
    assert overlapping(game.load(path), 48, 62, mask=["default"])
    warnings = game.content.level_template(str(path)).diagnostics.warnings
    assert "its Collider is the box around it, because the side from" in str([*map(str, warnings)])
