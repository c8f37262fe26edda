"""An entity that travels keeps its number, and the number of one that stays behind names nothing."""

from dataclasses import dataclass

import pytest
from cut_levels import ldtk_world, tiled_map

import stepladder as sl
from stepladder.runtime.rooms.progress import Progress

HALL = ["oo..ooo.oooo", "............", "..@.........", "############"]
LEVELS = ["oo...\n.....\n.@..E\n#####", "ooooooo\n.......\n@...E..\n#######", "@..E\n####"]


@dataclass
class Knows:
    entity: int = 0


@dataclass
class Fuel:
    left: float = 9.0


def heroes(run):
    return [hero for hero, _ in run.world.query(sl.Player)]


def held(run):
    return {entity: each.parent for entity, (each,) in run.world.query(sl.Attached)}


def attach(world, parent, *components):
    return world.spawn(sl.Position(), sl.Attached(parent, 4), *components)


def go(run, *directions):
    """Into the next room or level, by edge or by exit."""
    for direction in directions:
        world = run.world
        for _ in range(200):
            run.step([direction, f"p2.{direction}"] if "p2.left" in run.game.settings.actions else [direction])
            run.enter_next()
            if run.world is not world:
                break
        assert run.world is not world
    return run


def rooms(tmp_path, rows=HALL, things=None, **options):
    path = ldtk_world(tmp_path / "w.ldtk", rows, [4, 8], things=things)
    return sl.Game("Rooms", levels=[f"{path}#R0_0"], components=[Knows, Fuel], **options)


@pytest.fixture(params=["edges", "exits", "remembered exits"])
def journey(request, tmp_path):
    """A function that makes a game from keywords, and the ways to go in it."""
    if request.param == "edges":
        return lambda **options: rooms(tmp_path, **options), ["right", "right", "left", "left", "right"]
    settings = {"levels": LEVELS[:2] * 3, "remember_levels": request.param != "exits", "components": [Knows, Fuel]}
    return lambda **options: sl.Game("Exits", **settings, **options), ["right"] * 5


def test_a_hero_and_what_it_holds_keep_their_numbers_and_nothing_else_is_made_or_lost(journey):
    make, ways = journey
    run = sl.Playthrough(make(prefabs={"Player": {"children": [{"Fuel": {}}]}}, carry=[Knows]))
    [hero], [(torch, (fuel,))] = heroes(run), run.world.query(Fuel)
    fuel.left = 2.5
    sword = attach(run.world, hero)
    gem = attach(run.world, sword)
    run.world.add(hero, Knows(gem))
    for way in ways:
        go(run, way)
        for _ in range(2):
            assert (heroes(run), held(run)) == ([hero], {torch: hero, sword: hero, gem: sword})
            assert (run.world.get(hero, Knows).entity, run.world.get(torch, Fuel).left) == (gem, 2.5)
            assert len(run.world.query(sl.Pickup)) == len(run.game.load(run.level).query(sl.Pickup))
            run.step(["restart"])


def test_what_a_setup_attaches_is_not_doubled_and_is_known_to_each_level(journey):
    def arm(world):
        [(hero, _)] = world.query(sl.Player)
        world.set_resource(Knows(attach(world, hero, Fuel())))

    make, ways = journey
    run = sl.Playthrough(make(setup=arm))
    [hero], [sword] = heroes(run), held(run)
    for way in ways:
        assert (held(go(run, way)), run.world.resource(Knows).entity) == ({sword: hero}, sword)


def test_the_number_of_an_entity_that_stayed_behind_names_nothing(journey):
    make, ways = journey
    run = sl.Playthrough(make(carry=[Knows]))
    run.world.add(heroes(run)[0], Knows(run.world.query(sl.Pickup)[0][0]))
    behind = {*run.world.entities(), run.world.spawn(sl.Position())} - {*heroes(run)}
    go(run, ways[0])
    for _ in range(20):
        run.world.spawn(sl.Position())
    assert behind.isdisjoint(run.world.entities())


def test_what_is_put_down_stays_where_it_was_put_under_its_number(tmp_path):
    run = sl.Playthrough(rooms(tmp_path, prefabs={"Player": {"children": [{"Fuel": {}}]}}))
    [torch] = held(run)
    go(run, "right").world.get(torch, sl.Attached).parent = 0
    assert [list(held(go(run, way))) for way in ("right", "left", "left", "right")] == [[], [torch], [], [torch]]


def test_levels_count_from_1_when_no_number_goes_along():
    game = sl.Game("Plain", levels=LEVELS, carry=[sl.Lives], prefabs={"Player": [sl.Lives()]})
    assert go(sl.Playthrough(game), "right").world.entities() == game.load(LEVELS[1]).entities()


def test_each_player_keeps_its_own_number_and_things_in_whatever_order_a_level_lists_them():
    prefabs = {"Two": {"extends": "Player", "Controls": {"player": 2}}}
    levels = ["@2..E\n#####", "o....\n.....\n2@..E\n#####"]
    run = sl.Playthrough(sl.Game("Two", levels=levels, legend={"2": "Two"}, prefabs=prefabs, carry=[Knows]))
    owners = {attach(run.world, hero): hero for hero in heroes(run)}
    for sword, hero in owners.items():
        run.world.add(hero, Knows(sword))
    go(run, "right")
    assert {knows.entity: hero for hero, (knows,) in run.world.query(Knows)} == held(run) == owners
    assert [(hero, each.player) for hero, (each,) in run.world.query(sl.Controls)] == [(1, 1), (2, 2)]


def test_another_kind_of_hero_takes_what_was_picked_up_but_not_the_old_ones_own_children():
    prefabs = {"Boat": {"extends": "Player", "children": [{"Shape": {}}]}, "Walker": {"extends": "Player"}}
    prefabs["Walker"]["children"] = [{"Fuel": {}}]
    settings = {"hero": "Walker", "level_settings": {"2": {"hero": "Boat"}}}
    run = sl.Playthrough(sl.Game("Boat", levels=LEVELS, prefabs=prefabs, components=[Fuel], **settings))
    [hero], sword = heroes(run), attach(run.world, heroes(run)[0])
    go(run, "right")
    [(sail, _)] = run.world.query(sl.Shape, sl.Attached)
    assert held(run) == {sword: hero, sail: hero}


def test_a_levels_references_and_names_find_its_objects_and_the_hero_who_came(tmp_path):
    def thing(number, name, refers_to):
        knows = f'<properties><property name="Knows.entity" type="object" value="{refers_to}"/></properties>'
        return f'<object id="{number}" name="{name}" type="Post" x="0" y="0" width="8" height="8">{knows}</object>'

    path = tiled_map(tmp_path / "b.tmx", ["...", "..@", "###"], thing(8, "guard", 1) + thing(9, "lever", 8))
    game = sl.Game("Links", levels=[LEVELS[0], path], prefabs={"Post": [Knows()]})
    run = sl.Playthrough(game)
    [hero] = heroes(run)
    attach(run.world, hero)
    go(run, "right").save(tmp_path / "save.json")
    for world in (run.world, sl.Playthrough.load(game, tmp_path / "save.json").world):
        guard, lever = map(world.resource(sl.TileMap).entity, ("guard", "lever"))
        assert [(entity, each.entity) for entity, (each,) in world.query(Knows)] == [(guard, hero), (lever, guard)]


def test_a_crate_has_one_number_in_every_room_that_it_is_lent_to(tmp_path):
    run = sl.Playthrough(rooms(tmp_path, ["..@..C......", "############"]))
    [(crate, _)] = run.world.query(sl.Pushable)
    for way in ("right", "right", "left"):
        assert [entity for entity, _ in go(run, way).world.query(sl.Pushable)] == [crate]


def test_a_borrowed_solid_that_the_hero_picks_up_is_never_in_two_places(tmp_path):
    run = sl.Playthrough(rooms(tmp_path, [".....D......", "............", "..@.........", "############"]))
    [(door, _)] = run.world.query(sl.Solid, sl.EditorId)
    run.world.add(door, sl.Attached(heroes(run)[0], 0, 30), Fuel())
    for way in ("right", "right", "left", "left"):
        solids = go(run, way).world.query(sl.Solid, sl.Collider)
        assert [entity for entity, (_, size) in solids if size.layer != "edge"] == list(held(run)) == [door]


def test_a_rewind_across_an_edge_keeps_the_heros_component_on_the_hero(tmp_path):
    run = sl.Playthrough(rooms(tmp_path, rewind=5, prefabs={"Player": [Fuel()]}))
    [hero] = heroes(run)
    go(run, "right").world.get(heroes(run)[0], Fuel).left = 1.0
    run.world.emit(sl.Rewind(0.2, keep=(Fuel,)))
    run.step()
    assert (run.level[-4:], list(run.world.query(Fuel))) == ("R0_0", [(hero, (Fuel(1.0),))])


def test_rooms_that_each_count_from_1_are_gone_back_to_with_nothing_lost(tmp_path):
    """A version 1 saved game's rooms do."""
    game = rooms(tmp_path)
    first, second = game.levels[0], game.levels[0].replace("R0_0", "R1_0")
    run, left = sl.Playthrough(game, second), game.load(first)
    for _ in range(20):
        left.spawn(Fuel())
    run.level_progress = Progress(second, saved_levels={first: left.snapshot()})
    [hero], sword = heroes(run), attach(run.world, heroes(run)[0])
    for way, coins in (("left", 2), ("right", 3), ("right", 4), ("left", 3)):
        go(run, way)
        assert (len(run.world.query(sl.Pickup)), heroes(run), held(run)) == (coins, [hero], {sword: hero})
        assert len(run.world.query(Fuel)) == 20 * (run.level == first)


def draw(run):
    return run.world.random.random()


def test_each_level_that_is_entered_has_its_own_random_numbers_and_a_restart_has_them_again():
    game = sl.Game("Loop", levels=[LEVELS[2]] * 3)
    run = sl.Playthrough(game, seed=5)
    drawn = [draw(run), draw(go(run, "right")), draw(go(run, "right"))]
    run.step(["restart"])
    assert (len(set(drawn)), drawn[0], drawn[2]) == (3, game.load(seed=5).random.random(), draw(run))
    assert drawn[1] == draw(go(sl.Playthrough(game, seed=5), "right")) != draw(go(sl.Playthrough(game), "right"))


def test_a_room_draws_the_same_when_it_is_borrowed_from_as_when_it_is_entered_and_goes_on_when_come_back_to(tmp_path):
    def roll(world):
        for door, _ in world.query(sl.Solid, sl.EditorId):
            world.add(door, sl.Text(str(world.random.random())))

    run = sl.Playthrough(rooms(tmp_path, ["D...D.......", "............", "..@.........", "############"], setup=roll))
    rolls = [text.text for _, (text,) in run.world.query(sl.Text)]
    drawn = [draw(run), draw(go(run, "right"))]
    assert [text.text for _, (text,) in run.world.query(sl.Text)] == rolls and len(set(rolls)) == 2
    assert len({*drawn, draw(go(run, "left")), draw(go(run, "right"))}) == 4
