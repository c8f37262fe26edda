"""A beginner's slips with rigid bodies, sequences, shaders, cursors and tile art. Each message must show the fix."""

import re

import pytest
from PIL import Image

import stepladder as sl
from stepladder import steps
from stepladder.content.prefabs.optional_plugins import missing_plugin
from stepladder.rigid import PinJoint, RigidBodies, RigidBody
from stepladder.testing import Sandbox

LEVEL = "@...\n####"


def says(text):
    return pytest.raises(sl.StepladderError, match=re.escape(text))


def game_with(folder, settings="", **keywords):
    (folder / "game.toml").write_text(settings)
    return sl.Game("Slips", assets=folder, levels=[LEVEL], **keywords)


@pytest.mark.parametrize(
    "keywords",
    [
        {"prefabs": {"Box": [RigidBody()]}},
        {"prefabs": {"Box": {"RigidBody": {}}}},
        {"prefabs": {"Hinge": {"PinJoint": {}}}, "components": [PinJoint]},
        {"setup": lambda world: world.spawn(sl.Position(), sl.Velocity(), sl.Collider(8, 8), RigidBody())},
    ],
)
def test_a_rigid_body_without_its_plugin_is_an_error(keywords):
    with says("write Game(plugins=[RigidBodies()])"):
        sl.Game("Pile", levels=[LEVEL], **keywords).load()
    sl.Game("Pile", levels=[LEVEL], plugins=[RigidBodies()], **keywords).load()


def test_every_component_of_that_plugin_and_no_other_asks_for_it():
    stock, rigid = (sl.Game("Pile", plugins=each).app.components.by_name for each in ([], [RigidBodies()]))
    assert {name for name in rigid if missing_plugin(name)} == rigid.keys() - stock.keys()


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ('autosave = "false"', "leave out the quotes"),
        ('[tile_art]\nsolid = "stock/cave_wall"\ncursor = "stock/pickup"', "move it above that heading"),
        ("[tile_art]\nautosave = true", "move it above that heading"),
        ('[bindings]\nfire = "/"\ncursor = "stock/pickup"', "move it above that heading"),
        ('[tile_art]\n"#" = "stock/cave_wall"', 'write "solid" in place of "#"'),
        ("```toml\nrate = 60\n```", "leave out the lines with ```"),
    ],
)
def test_a_slip_in_the_settings(tmp_path, settings, fix):
    with says(fix):
        game_with(tmp_path, settings).load()


def test_a_kind_of_terrain_may_have_a_settings_name(tmp_path):
    game = game_with(tmp_path, '[terrain.kinds]\nbackground = []\n[tile_art]\nbackground = "stock/cave_floor"')
    assert game.settings.tile_art == {"background": "stock/cave_floor"}


@pytest.mark.parametrize(
    ("settings", "prefab", "problem"),
    [
        ('cursor = "stock/pikcup"', [], "pikcup"),
        ('cursor = { image = "stock/crate", frame = 9 }', [], "there is no frame 9"),
        ('screen_shader = "stock/ctr"', [], "ctr"),
        ('screen_shader = { file = "stock/crt", values = { curv = 1 } }', [], 'did you mean "curve"'),
        ("", [sl.Shape(), sl.Shader("stock/outline")], "does nothing to a Shape"),
    ],
)
def test_check_finds_what_would_show_only_in_a_window(tmp_path, capsys, settings, prefab, problem):
    with pytest.raises(SystemExit, match="1"):
        sl.run(game_with(tmp_path, settings, prefabs={"Thing": prefab}), args=["check"])
    assert problem in capsys.readouterr().err


def test_the_screen_shader_may_be_only_a_files_name(tmp_path):
    (tmp_path / "red.glsl").write_text("vec4 fragment(vec2 uv) { return vec4(1.0, 0.0, 0.0, 1.0); }")
    game = game_with(tmp_path, 'screen_shader = "red"')
    sl.run(game, args=["--headless", "--ticks", "1", "--screenshot", str(tmp_path / "red.png")])
    with Image.open(tmp_path / "red.png") as picture:
        assert [color for _, color in picture.convert("RGB").getcolors()] == [(255, 0, 0)]


def test_slips_in_making_a_sequence():
    with says("write repeat(..., times=3)"):
        steps.repeat(3, steps.wait(1))
    with says("write Sequencer([first, second])"):
        sl.Sequencer(steps.wait(1), steps.despawn())


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        (steps.on("Player", steps.wait(1)), '"hero"'),
        (steps.tween({"Sprite.opacity": 0}, 1), "it has no Sprite, but has Position, Shape"),
    ],
)
def test_a_slip_that_shows_as_the_step_plays(step, fix):
    box = Sandbox(LEVEL)
    box.world.spawn(sl.Position(), sl.Shape(), sl.Sequencer([step]))
    with says(fix):
        box.step()


def test_slips_in_a_test():
    with says("write only=[Guns], with no quotes"):
        Sandbox(LEVEL, only=["Guns"])
    with says('its action is "pointer_down"'):
        Sandbox(LEVEL).hold("mouse:left")


def test_a_prefab_that_the_game_changes_is_listed_once():
    with pytest.raises(sl.ContentError) as caught:
        sl.Game("Slips", prefabs={"Player": {}, "Bat": {"extends": "???"}}).load()
    assert str(caught.value).count("Player") == 1
