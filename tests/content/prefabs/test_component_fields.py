"""A prefab sets the fields of any stock component."""

import pytest

import stepladder as sl

PREFABS = """
[Player]
GridMover = { push = 2 }
Camera = { split_screen = true, min_zoom = 0.5 }
Light = { shadows = true, wall_depth = 4 }

[Water]
Sprite = { image = "stock/crate" }
Repeat = { scroll_x = 8 }
SoundEmitter = { sound = "river" }
Collider = {}
LightOccluder = {}
"""


def load(folder, prefabs):
    (folder / "prefabs.toml").write_text(prefabs)
    return sl.Game("Test", mode="topdown", assets=folder, levels=["@w.\n"], legend={"w": "Water"}).load()


def test_a_prefab_sets_the_fields_of_cameras_lights_sounds_and_grid_movers(tmp_path):
    world = load(tmp_path, PREFABS)
    [(_, (mover, camera, light))] = world.query(sl.GridMover, sl.Camera, sl.Light)
    [(_, (repeat, emitter))] = world.query(sl.Repeat, sl.SoundEmitter)
    assert (mover.push, camera.split_screen, light.wall_depth, repeat.scroll_x, emitter.sound) == (
        2,
        True,
        4,
        8,
        "river",
    )
    assert sl.is_lit(world, 17, 8) and not sl.is_lit(world, 36, 8)


@pytest.mark.parametrize("field", ["push", "min_zoom", "wall_depth"])
def test_a_negative_value_is_refused_by_name(tmp_path, field):
    with pytest.raises(sl.ContentError, match=f"prefabs.toml.*{field}"):
        load(tmp_path, PREFABS.replace(f"{field} = ", f"{field} = -"))
