"""A game written for a release may have its own of any name that was added later."""

from dataclasses import make_dataclass
from pathlib import Path

import pytest

import stepladder as sl
from stepladder.core.released_names import PREFAB_NAMES, PUBLIC_NAMES

NEWER = sorted(set(sl.__all__) - PUBLIC_NAMES)
NEWER_PREFABS = sorted(sl.Game("Stock").content.classifier(16).prefabs.by_name.keys() - PREFAB_NAMES)


def test_the_released_names_are_the_releases():
    lines = (Path(__file__).parent / "9bb49b6" / "signatures.txt").read_text().split()
    assert {line.partition("(")[0] for line in lines} >= PUBLIC_NAMES


def test_a_star_import_brings_newer_names_but_replaces_none_of_a_games_own():
    fresh, own = {}, dict.fromkeys(NEWER, "mine")
    exec("from stepladder import *", fresh)
    exec("from stepladder import *", own)
    assert fresh["Health"] is sl.Health
    assert {own[name] for name in NEWER} == {"mine"}


@pytest.mark.parametrize("registered", [False, True])
def test_a_games_own_component_wins_in_its_data(registered):
    own = [make_dataclass(name, [("hearts", int, 0)]) for name in NEWER]
    prefabs = {"Table": {name: {"hearts": 4} for name in NEWER}, "List": [] if registered else [kind() for kind in own]}
    world = sl.Game("Own", components=own * registered, prefabs=prefabs).load()
    entity = sl.spawn_prefab(world, "Table", 0, 0)
    assert {world.get(entity, kind).hearts for kind in own} == {4}


@pytest.mark.parametrize("name", NEWER_PREFABS)
def test_a_games_own_prefab_is_not_laid_over_a_newer_stock_one_unless_it_says_so(name):
    for extends, alone in (({}, True), ({"extends": name}, False)):
        world = sl.Game("Own", prefabs={name: {"Light": {}, **extends}}).load()
        kinds = {type(each) for each in world.components(sl.spawn_prefab(world, name, 0, 0))}
        assert (kinds == {sl.Position, sl.Light}) == alone


def world_with(tmp_path, objects, **settings):
    size = 'width="4" height="4" tilewidth="16" tileheight="16"'
    text = f'<map orientation="orthogonal" {size}><objectgroup name="Things">{objects}</objectgroup></map>'
    (tmp_path / "map.tmx").write_text(text)
    return sl.Game("Own", hero="", **settings).load(tmp_path / "map.tmx")


@pytest.mark.parametrize(
    ("label", "own", "count"), [("name", {}, 0), ("class", {}, 1), ("class", {"projectile": {"Light": {}}}, 0)]
)
def test_a_map_gets_a_newer_stock_prefab_only_by_its_class(tmp_path, label, own, count):
    world = world_with(tmp_path, f'<object id="1" {label}="Projectile" x="8" y="8"/>', prefabs=own)
    assert (len(world.query(sl.Projectile)), len(world.query(sl.Light))) == (count, len(own))


@pytest.mark.parametrize(("name", "found"), [("Health_bonus", []), ("Health_maximum", [7]), ("Health.maximum", [7])])
def test_a_property_means_a_newer_component_only_if_it_names_one_of_its_fields(tmp_path, name, found):
    inside = f'<properties><property name="{name}" type="int" value="7"/></properties>'
    world = world_with(tmp_path, f'<object id="1" class="Enemy" x="8" y="8">{inside}</object>')
    assert [health.maximum for _, (health,) in world.query(sl.Health)] == found
