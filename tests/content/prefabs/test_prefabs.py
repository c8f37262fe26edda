import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from PIL import Image

from stepladder import (
    Collider,
    Game,
    Hazard,
    Platformer,
    Player,
    Position,
    Shape,
    Sprite,
    StepladderError,
    Trigger,
    Velocity,
    spawn_prefab,
)

SAMPLE = Path(__file__).parents[2] / "samples" / "prefabs" / "v1.toml"


@dataclass
class Flutter:
    speed: float = 10.0
    perches: list[int] = field(default_factory=list)


def world_with(tmp_path, text, **options):
    (tmp_path / "prefabs.toml").write_text(text)
    return Game("Test", assets=tmp_path, components=[Flutter], **options).load("@.\n##")


def test_the_first_version_of_the_format_loads_and_extends(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "prefabs.toml")
    world = Game("Test", assets=tmp_path, components=[Flutter]).load()
    bat, fruit_bat = spawn_prefab(world, "Bat", 5, 6), spawn_prefab(world, "FruitBat", 0, 0)
    assert (world.get(bat, Position), world.get(bat, Flutter)) == (Position(5, 6), Flutter(30))
    assert world.get(fruit_bat, Flutter) == Flutter(30, [1, 2])
    assert world.get(fruit_bat, Shape).color == (160, 64, 255)
    assert (world.has(bat, Hazard), world.has(fruit_bat, Hazard)) == (True, False)


def test_two_spawns_share_nothing(tmp_path):
    world = world_with(tmp_path, "[Bat]\nFlutter = { perches = [1] }")
    world.get(spawn_prefab(world, "Bat", 0, 0), Flutter).perches.append(2)
    assert world.get(spawn_prefab(world, "Bat", 0, 0), Flutter).perches == [1]


def test_a_prefab_in_code_needs_no_registration_and_takes_extra_components():
    world = Game("Test", prefabs={"Bat": [Flutter(3), Velocity(1, 1), Hazard()]}).load()
    bat = spawn_prefab(world, "Bat", 0, 0, Velocity(7, 0))
    assert (world.get(bat, Flutter).speed, world.get(bat, Velocity).x) == (3, 7)
    assert world.has(bat, Trigger)


def test_a_stock_name_tunes_the_stock_prefab_unless_it_extends_nothing(tmp_path):
    world = world_with(tmp_path, "[Player]\nPlatformer.jump_height = 80")
    [(_, (controller, collider))] = world.query(Platformer, Collider)
    assert (controller.jump_height, controller.run_speed, collider.width) == (80, 120, 12)
    world = world_with(tmp_path, "[Player]\nextends = []\nPlayer = {}")
    assert world.query(Player) and not world.query(Platformer)


def test_a_shape_replaces_the_stock_picture():
    world = Game("Test", prefabs={"Player": [Shape(color=(255, 0, 0))]}).load("@\n#")
    assert world.query(Player, Shape) and not world.query(Sprite)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[Bat]\nFluter = {}", 'Bat: unknown component "Fluter"; did you mean "Flutter"?'),
        ("[Bat]\nQuux = {}", "register it with Game(components=[Quux])"),
        ("[Bat]\nFlutter = { sped = 1 }", 'Bat.Flutter: unknown field "sped"; did you mean "speed"?'),
        ('[Bat]\nFlutter = { speed = "fast" }', 'Bat.Flutter.speed: expected a number, found "fast"'),
        ("[Bat]\nFlutter = true", "write Flutter = {}"),
        ('[Bat]\nextends = "Hazzard"', 'Bat.extends: unknown prefab "Hazzard"; did you mean "Hazard"?'),
        ('[A]\nextends = "B"\n[B]\nextends = "A"', "in a cycle: A -> B -> A"),
        ('[A]\nextends = "A"', "in a cycle: A -> A"),
        ("".join(f'[P{n}]\nextends = "P{n + 1}"\n' for n in range(70)) + "[P70]", "more than 64 deep"),
        ('[Player]\nwithout = ["Velocity"]', "needs Velocity"),
        ("[Player]\nCollider.width = -1", "Collider: width is -1"),
        ("Bat = 3", "a prefab is a table, headed [Bat]"),
        ("version = 2", "version"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, text, message):
    with pytest.raises(StepladderError) as caught:
        world_with(tmp_path, text)
    assert message in str(caught.value)
    assert str(caught.value).startswith(str(tmp_path / "prefabs.toml"))


def test_all_mistakes_are_told_at_once(tmp_path):
    with pytest.raises(StepladderError, match=r"(?s)sped.*Fluter.*Nothing"):
        world_with(tmp_path, '[A]\nFlutter.sped = 1\nFluter = {}\n[B]\nextends = "Nothing"')


def test_a_name_in_two_files_is_refused(tmp_path):
    (tmp_path / "prefabs").mkdir()
    (tmp_path / "prefabs" / "more.toml").write_text("[Bat]")
    with pytest.raises(StepladderError, match=r"more\.toml: Bat: it is already defined in .*prefabs\.toml"):
        world_with(tmp_path, "[Bat]")


def test_spawning_a_misspelt_prefab_suggests_the_name():
    with pytest.raises(StepladderError, match='did you mean "Pickup"'):
        spawn_prefab(Game("Test").load(), "Pikup", 0, 0)


def test_stock_pickups_notice_a_hero_on_any_layer():
    world = Game("Test", prefabs={"Player": {"Collider": {"layer": "knight"}}}).load("@o\n##")
    world.step(20, actions=["right"])
    assert not world.query(Trigger)


def test_a_collider_with_no_size_takes_that_of_the_fitted_picture(tmp_path):
    Image.new("RGBA", (200, 400), "red").save(tmp_path / "big.png")
    (tmp_path / "prefabs.toml").write_text('[Big]\nSprite = { image = "big.png", fit = 20 }\nCollider = {}')
    (tmp_path / "map.tmx").write_text(
        '<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">'
        '<objectgroup name="Things"><object id="1" type="Big" x="8" y="8"><point/></object></objectgroup></map>'
    )
    with Game("g", assets=tmp_path, levels=["map.tmx"]).load() as world:
        [collider] = [box for _, (box, sprite) in world.query(Collider, Sprite) if sprite.fit]
        assert (collider.width, collider.height) == (10, 20)


@dataclass
class Sword:
    edge: int = 1


@dataclass
class Shield:
    armour: int = 1


@dataclass
class Holds:
    item: Sword | Shield | None = None


def test_a_field_of_another_class_replaces_the_inherited_one():
    knight = {"Holds": {"item": {"$type": "Sword", "edge": 5}}}
    squire = {"extends": "Knight", "Holds": {"item": {"$type": "Shield", "armour": 2}}}
    world = Game("Arms", components=[Holds], prefabs={"Knight": knight, "Squire": squire}).load()
    assert world.get(spawn_prefab(world, "Squire", 0, 0), Holds) == Holds(Shield(2))


def test_a_list_sets_the_fields_that_it_gives_even_to_their_defaults_and_no_others():
    hero = [Sprite(z=0), Collider(9, 9, "default")]
    world = Game("Plain", prefabs={"Player": hero, "Exit": [Trigger(None)]}).load()
    player, door = spawn_prefab(world, "Player", 0, 0), spawn_prefab(world, "Exit", 0, 0)
    assert (world.get(player, Sprite).z, world.get(player, Sprite).image) == (0, "stock/hero")
    assert (world.get(player, Collider).layer, world.get(door, Trigger).mask) == ("default", None)
