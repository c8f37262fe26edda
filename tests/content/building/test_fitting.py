import pytest

import stepladder as sl
from stepladder.rigid import RigidBodies, RigidBody
from stepladder.testing import Sandbox

LEVEL = """
    ..........
    ..........
    @....X....
    ##########
"""
WEDGE = ((-20, -4), (20, -4), (0, 9))


def placed(*components):
    game = sl.Game("Fit", legend={"X": "Thing"}, plugins=[RigidBodies()], prefabs={"Thing": [*components, sl.Opaque()]})
    box = Sandbox(LEVEL, game=game)
    ((entity, _),) = box.world.query(sl.Opaque)
    return box, entity


@pytest.mark.parametrize("kind", [RigidBody, sl.Pickable])
@pytest.mark.parametrize(
    ("picture", "outline"),
    [
        (sl.Shape(30, 6), (30, 6, "box", ())),
        (sl.Sprite("stock/platform"), (48, 8, "box", ())),
        (sl.Shape(10, 10, kind="ellipse"), (10, 10, "circle", ())),
        (sl.Shape(10, 6, kind="triangle"), (10, 6, "polygon", ((-5, -3), (5, -3), (0, 3)))),
        (sl.Shape(kind="polygon", points=WEDGE), (40, 18, "polygon", WEDGE)),
    ],
)
def test_a_collider_with_no_size_takes_the_outline_of_the_picture(kind, picture, outline):
    box, entity = placed(kind(), picture)
    for each in (entity, sl.spawn_prefab(box.world, "Thing", 30, 40)):
        collider = box.world.get(each, sl.Collider)
        assert (collider.width, collider.height, collider.shape, collider.points) == outline


def test_a_collider_that_is_given_is_left_alone():
    box, entity = placed(RigidBody(), sl.Shape(10, 10, kind="ellipse"), sl.Collider(8, 6))
    collider = box.world.get(entity, sl.Collider)
    assert (collider.width, collider.height, collider.shape) == (8, 6, "box")


def test_a_shot_that_is_a_polygon_hits_as_one_and_a_round_one_as_its_box():
    box, entity = placed(sl.Projectile(), sl.Shape(kind="polygon", points=WEDGE))
    assert box.world.get(entity, sl.Collider).points == WEDGE
    box, entity = placed(sl.Projectile(), sl.Shape(6, 6, kind="ellipse"))
    assert box.world.get(entity, sl.Collider).shape == "box"


@pytest.mark.parametrize("scale", [1, 4])
def test_a_fitted_thing_and_its_sprite_stand_on_the_floor(scale):
    box, entity = placed(sl.Pickable(), sl.Body(), sl.Gravity(), sl.Sprite("stock/platform", scale_y=scale))
    at, sprite = box.world.get(entity, sl.Position), box.world.get(entity, sl.Sprite)
    assert (box.bounds(entity).bottom, box.bounds(entity).top) == (16, 16 + 8 * scale)
    assert (sprite.anchor_y, at.y + sprite.offset_y) == (0, 16)


def test_a_rigid_bodys_sprite_turns_about_its_centre():
    box, entity = placed(RigidBody(), sl.Gravity(), sl.Sprite("stock/crate"))
    spawned = sl.spawn_prefab(box.world, "Thing", 30, 40)
    for each in (entity, spawned):
        sprite = box.world.get(each, sl.Sprite)
        assert (sprite.anchor_y, sprite.offset_y) == (0.5, 0)
    assert box.bounds(entity).bottom == 16


def test_a_sprite_is_centred_when_a_rigid_body_is_given_at_the_spawn():
    box, standing = placed(sl.Gravity(), sl.Collider(16, 16), sl.Sprite("stock/crate"))
    tumbling = sl.spawn_prefab(box.world, "Thing", 30, 40, RigidBody())
    assert [box.world.get(each, sl.Sprite).offset_y for each in (standing, tumbling)] == [-8, 0]


@pytest.mark.parametrize("beside", [{"anchor_y": 0}, {"offset_y": 8}])
def test_a_sprite_that_is_drawn_beside_its_position_is_picked_where_it_shows(beside):
    box, entity = placed(sl.Pickable(), sl.Sprite("stock/crate", **beside))
    assert [sl.pick(box.world, 88, y) for y in (18, 26, 38, 42)] == [0, entity, entity, 0]
