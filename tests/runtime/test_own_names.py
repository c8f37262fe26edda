"""A game's own class or prefab wins over a stock one of the same name."""

from dataclasses import make_dataclass

import pytest

import stepladder as sl
from stepladder.analysis.checks.game import check_game

STOCK = sorted(sl.Game("Stock").app.components.by_name)


def warnings_of(game):
    return list(check_game(game, None, lambda _: game).warnings)


@pytest.mark.parametrize("registered", [False, True])
def test_a_games_own_component_wins_in_its_data(registered):
    own = [make_dataclass(name, [("hearts", int, 0)]) for name in STOCK]
    prefabs = {"Table": {name: {"hearts": 4} for name in STOCK}, "List": [] if registered else [kind() for kind in own]}
    world = sl.Game("Own", components=own * registered, prefabs=prefabs).load()
    entity = sl.spawn_prefab(world, "Table", 0, 0)
    assert {world.get(entity, kind).hearts for kind in own} == {4}


def test_stock_prefabs_keep_the_stock_class_and_check_says_that_it_is_hidden():
    own = make_dataclass("Damage", [("hearts", int, 0)])
    game = sl.Game("Own", components=[own], levels=["@\n#\n"])
    world = game.load()
    shot = sl.spawn_prefab(world, "Projectile", 0, 0)
    assert world.has(shot, sl.Damage) and not world.has(shot, own)
    [warning] = warnings_of(game)
    assert '"Damage" means the class in' in warning


@pytest.mark.parametrize(
    ("extends", "alone", "warnings"), [({}, True, 1), ({"extends": []}, True, 0), ({"extends": "Projectile"}, False, 0)]
)
def test_a_games_own_prefab_replaces_a_plugins_unless_it_extends_it(extends, alone, warnings):
    game = sl.Game("Own", prefabs={"Projectile": {"Light": {}, **extends}}, levels=["@\n#\n"])
    world = game.load()
    kinds = {type(each) for each in world.components(sl.spawn_prefab(world, "Projectile", 0, 0))}
    assert (kinds == {sl.Position, sl.Light}) == alone
    assert ["replaces CombatPlugin's" in each for each in warnings_of(game)] == [True] * warnings


def world_with(tmp_path, objects, **settings):
    size = 'width="4" height="4" tilewidth="16" tileheight="16"'
    text = f'<map orientation="orthogonal" {size}><objectgroup name="Things">{objects}</objectgroup></map>'
    (tmp_path / "map.tmx").write_text(text)
    return sl.Game("Own", hero="", **settings).load(tmp_path / "map.tmx")


@pytest.mark.parametrize(
    ("label", "own", "count"), [("name", {}, 0), ("class", {}, 1), ("class", {"projectile": {"Light": {}}}, 0)]
)
def test_a_map_gets_a_plugins_prefab_only_by_its_class(tmp_path, label, own, count):
    world = world_with(tmp_path, f'<object id="1" {label}="Projectile" x="8" y="8"/>', prefabs=own)
    assert (len(world.query(sl.Projectile)), len(world.query(sl.Light))) == (count, len(own))


@pytest.mark.parametrize(("name", "found"), [("Health_bonus", []), ("Health_maximum", [7]), ("Health.maximum", [7])])
def test_a_property_means_a_component_only_if_it_names_one_of_its_fields(tmp_path, name, found):
    inside = f'<properties><property name="{name}" type="int" value="7"/></properties>'
    world = world_with(tmp_path, f'<object id="1" class="Enemy" x="8" y="8">{inside}</object>')
    assert [health.maximum for _, (health,) in world.query(sl.Health)] == found
