import json
from dataclasses import dataclass, field

import pytest
from cut_levels import ldtk_world, properties_xml, tiled_map

from stepladder import (
    Attached,
    ContentError,
    EditorId,
    Exit,
    Game,
    Hazard,
    LevelCompleted,
    Pickup,
    Platformer,
    Player,
    Playthrough,
    Position,
    Replay,
    ResetOnReturn,
    Score,
    TileMap,
    TopDown,
    spawn_prefab,
)
from stepladder.analysis.checks.game import check_game


@dataclass
class Bag:
    items: list[str] = field(default_factory=list)


def door(number, name, x, **properties):
    box = f'x="{x}" y="16" width="16" height="16"'
    return f'<object id="{number}" name="{name}" type="Exit" {box}>{properties_xml(properties)}</object>'


@pytest.fixture
def town(tmp_path):
    """Two maps, each with a door that leads onto the other's."""
    tiled_map(tmp_path / "town.tmx", ["......", "@.o...", "######"], door(9, "gate", 80, to="cave", at="mouth"))
    tiled_map(tmp_path / "cave.tmx", ["......", "....@.", "######"], door(9, "mouth", 0, to="town", at="gate"))
    return [str(tmp_path / "town.tmx"), str(tmp_path / "cave.tmx")]


def walk_out(run, *actions):
    level = run.level
    for _ in range(200):
        run.step(actions)
        if run.completed:
            run.enter_next()
            return
    raise AssertionError(f"still in {level}")


def play(run, ticks, *actions):
    for _ in range(ticks):
        run.step(actions)


def hero(run, kind):
    return run.world.query(Player, kind)[0][1][1]


def problems(game):
    report = check_game(game, None, lambda _: game)
    return [*report.problems, *report.warnings]


def test_a_hero_arrives_at_the_named_door_and_must_step_off_it_before_it_leads_back(town):
    game = Game("Test", levels=town)
    run = Playthrough(game)
    walk_out(run, "right")
    play(run, 30)
    assert (run.level, hero(run, Position).x, hero(run, Position).y) == (town[1], 8, 23)
    play(run, 20, "right")
    play(run, 1, "restart")
    assert (hero(run, Position).x, hero(run, Player).respawn_at) == (8, (8, 23))
    play(run, 20, "right")
    walk_out(run, "left")
    assert (run.level, hero(run, Position).x, problems(game)) == (town[0], 88, [])


@pytest.mark.parametrize(("remember", "coins"), [(True, 0), (False, 1)])
def test_a_level_is_found_as_it_was_left_if_the_game_remembers_levels(town, remember, coins):
    game = Game("Test", levels=town, remember_levels=remember)
    run = Playthrough(game)
    for _ in range(2):
        walk_out(run, "right")
        play(run, 20, "right")
        walk_out(run, "left")
        assert (run.level, len(run.world.query(Pickup)), len(run.world.query(Player))) == (town[0], coins, 1)
        play(run, 1, "restart")
        assert (len(run.world.query(Pickup)), run.world.resource(Score).points) == (coins, 1)
        play(run, 15, "left")
    Replay.of(run).verify(game)


def test_what_resets_on_return_comes_back_under_its_own_id_and_what_was_spawned_does_not():
    level = "@.o.E...!\n#########"
    prefabs = {"Bat": {"extends": "Enemy", "ResetOnReturn": {}}}
    game = Game("Test", levels=[level, "@E\n##", level], remember_levels=True, prefabs=prefabs, legend={"!": "Bat"})
    run = Playthrough(game)
    [(bat, _)] = run.world.query(ResetOnReturn)
    run.world.despawn(bat)
    spawn_prefab(run.world, "Bat", 100, 100)
    run.world.resource(TileMap).set(7, 0, None)
    walk_out(run, "right")
    walk_out(run, "right")
    assert [(entity, at.x) for entity, (at, _) in run.world.query(Position, Hazard)] == [(bat, 136)]
    assert (hero(run, Position).x, run.world.query(Pickup), run.world.resource(TileMap).get(7, 0)) == (8, [], 0)
    walk_out(run, "right")
    assert run.finished


def test_the_hero_and_what_resets_come_back_with_one_set_of_their_children():
    level = "@.E...!\n#######"
    prefabs = {"Player": {"children": ["Hat"]}, "Hat": {}, "Bat": {"ResetOnReturn": {}, "children": ["Hat"]}}
    game = Game("Test", levels=[level, "@E\n##", level], remember_levels=True, prefabs=prefabs, legend={"!": "Bat"})
    run = Playthrough(game)
    parents = {entity: each.parent for entity, (each,) in run.world.query(Attached)}
    for entity in parents:
        run.world.despawn(entity)
    walk_out(run, "right")
    walk_out(run, "right")
    assert sorted(each.parent for _, (each,) in run.world.query(Attached)) == sorted(parents.values()) == [1, 3]


def test_an_exit_can_refer_to_an_entity_of_another_ldtk_level(tmp_path):
    path = tmp_path / "w.ldtk"
    ldtk_world(path, ["@E......o.", "#" * 10], [3], things={"E": "Exit"})
    project = json.loads(path.read_text())
    field = {"__identifier": "at", "__type": "EntityRef", "__value": {"entityIid": "e128_0", "levelIid": "r1_0"}}
    project["levels"][0]["layerInstances"][0]["entityInstances"][1]["fieldInstances"] = [field]
    path.write_text(json.dumps(project))
    run = Playthrough(Game("Test"), path)
    walk_out(run, "right")
    assert (run.level[-4:], hero(run, Position).x) == ("R1_0", 88)


def test_carry_takes_the_heros_components_and_a_restart_gives_back_what_it_came_with():
    game = Game("Test", levels=["@E\n##", "@.\n##"], components=[Bag], carry=[Bag], prefabs={"Player": [Bag()]})
    run = Playthrough(game)
    hero(run, Bag).items.append("sword")
    walk_out(run, "right")
    hero(run, Bag).items.append("key")
    play(run, 1, "restart")
    assert (hero(run, Bag).items, run.world.find_resource(Bag)) == (["sword"], None)


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ({"to": "cave", "at": "mouht"}, 'unknown object "mouht"; did you mean "mouth"?'),
        ({"to": "town", "at": "Pickup"}, '2 objects are called "Pickup"'),
    ],
)
def test_check_reports_an_exit_that_arrives_nowhere(tmp_path, town, properties, message):
    tiled_map(tmp_path / "town.tmx", ["oo....", "@.....", "######"], door(9, "gate", 80, **properties))
    [problem] = problems(Game("Test", levels=town))
    assert "town.tmx: object 9" in problem
    assert message in problem


def test_a_system_can_name_where_to_arrive_and_a_wrong_name_leaves_the_run_as_it_was():
    run = Playthrough(Game("Test", levels=["@.\n##", "@..o\n####"]))
    before = run.snapshot()
    run.send(LevelCompleted(at="Pickpu"))
    run.step([])
    with pytest.raises(ContentError, match='did you mean "Pickup"'):
        run.enter_next()
    run.restore(before)
    run.send(LevelCompleted(at="Pickup"))
    play(run, 2)
    assert hero(run, Position).x == 56


def test_an_entity_knows_its_editor_id(town):
    world = Game("Test").load(town[0])
    assert [known for _, (known, _) in world.query(EditorId, Exit)] == [EditorId(9, "gate")]


def test_a_map_can_have_its_own_mode_and_hero(tmp_path):
    own = {"mode": "Top-down", "hero": "Boat"}
    sea = tiled_map(tmp_path / "sea.tmx", ["....", ".@..", "...."], properties=own)
    prefabs = {"Player": [Bag()], "Boat": {"extends": "Player", "TopDown": {"speed": 33}}}
    run = Playthrough(Game("Test", levels=["@E\n##", sea], components=[Bag], carry=[Bag], prefabs=prefabs))
    hero(run, Bag).items.append("oar")
    assert hero(run, Platformer)
    walk_out(run, "right")
    play(run, 120, "down")
    assert (hero(run, TopDown).speed, hero(run, Bag).items) == (33, ["oar"])
    assert (0 < hero(run, Position).y < 8, run.world.query(Platformer)) == (True, [])


def test_level_settings_give_any_level_its_own_mode_and_check_reports_a_wrong_name():
    game = Game("Test", levels=["@E\n##", "@.\n.."], level_settings={"2": {"mode": "topdown"}, "level 3": {}})
    assert [len(game.load(level).query(TopDown)) for level in game.levels] == [0, 1]
    assert 'unknown level "level 3"' in problems(game)[0]
