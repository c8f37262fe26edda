"""What each kind of patch does to a saved game. test_any_patch.py mixes them at random."""

import copy
import enum
import json
import shutil
from collections import namedtuple
from dataclasses import dataclass, field, make_dataclass
from pathlib import Path
from typing import Literal

import numpy
import pytest
from cut_levels import ldtk_world

import stepladder as sl
from stepladder.runtime.saved_games import loading, parts

LEVEL = ["@.o\n###"]
WEST = (0, 0, "#....... #....... #@.o.... ########", {"East": "e"})
EAST = (128, 0, ".......# .......# .o....o# ########", {"West": "w"})


@pytest.fixture
def slot(tmp_path):
    return tmp_path / "slots" / "one.json"


def holding(value, annotation=object, **options):
    """A game with the resource Bag, and its class."""
    bag = make_dataclass("Bag", [("held", annotation)])
    options["components"] = [bag, *options.get("components", ())]
    return sl.Game("Mine", levels=LEVEL, setup=lambda world: world.set_resource(bag(value)), **options), bag


def reloaded(slot, before, after):
    sl.Playthrough(before[0]).save(slot)
    return sl.Playthrough.load(after[0], slot).world.resource(after[1]).held


def hero_of(run):
    return run.world.query(sl.Player)[0][0]


def leave(run, to=""):
    run.send(sl.LevelCompleted(to=to))
    run.step([])
    run.enter_next()
    return run


@pytest.mark.parametrize(
    ("value", "old", "new", "expected"),
    [
        (2, int, float, 2.0),
        (2.0, float, int, 2),
        (2, int, int | None, 2),
        ([1, 2], list[int], tuple[float, ...], (1.0, 2.0)),
        ({"a": 1}, dict[str, int], dict[str, float], {"a": 1.0}),
        (None, int, int, None),
    ],
)
def test_a_value_is_converted_to_its_fields_new_type_if_nothing_is_lost(slot, value, old, new, expected):
    assert repr(reloaded(slot, holding(value, old), holding(None, new))) == repr(expected)


@pytest.mark.parametrize(
    ("value", "old", "new"),
    [
        (2.5, float, int),
        (2, int, str),
        (2, int, bool),
        (None, int | None, int),
        ([1], list[int], list[str]),
        ([1, 1], list[int], set[int]),
        ((1, 2), tuple[int, int], tuple[int, int, int]),
        ({"a": [1]}, dict[str, list[int]], dict[str, int]),
        ("hard", str, Literal["easy"]),
        ("SWORD", str, enum.Enum("Weapon", "SWORD")),
    ],
)
def test_any_other_change_of_type_is_refused_with_the_field(slot, value, old, new):
    with pytest.raises(sl.ContentError, match=r"Bag\.held was saved as .* and must now be .*`migrate`.*left as it is"):
        reloaded(slot, holding(value, old), holding(None, new))


def test_a_named_tuples_items_go_by_name(slot):
    old, new = namedtuple("Spot", "x y"), namedtuple("Spot", "y x z", defaults=[9])
    assert reloaded(slot, holding(old(1, 2), old), holding(None, new)) == new(x=1, y=2, z=9)


def test_an_object_of_a_removed_class_goes_from_what_held_it_with_a_warning(slot):
    relic = make_dataclass("Relic", [])
    before = holding({"a": [1, relic(), (relic(), 2)], "b": relic()}, saved=[relic])
    with pytest.warns(UserWarning, match="no longer has these classes: Relic"):
        assert reloaded(slot, before, holding(None)) == {"a": [1]}


@pytest.mark.filterwarnings("error")
def test_an_object_that_migrate_clears_goes_with_no_warning(slot):
    def migrate(saved, version):
        if saved["class"] == "Relic":
            saved.clear()

    relic = make_dataclass("Relic", [("age", int, 0)])
    before = holding([1, relic()], components=[relic], prefabs={"Pickup": {"Relic": {}}})
    assert reloaded(slot, before, holding(None, save_version=3, migrate=migrate)) == [1]


@pytest.mark.filterwarnings("ignore:.*no longer has these classes")
@pytest.mark.parametrize("ticks", [1, 15], ids=["as it was lent", "pushed"])
def test_a_crate_beyond_an_edge_outlives_the_removal_of_one_of_its_classes(slot, tmp_path, ticks):
    level = ldtk_world(tmp_path / "mine.ldtk", ["#..........#", "#...@.C....#", "############"], columns_cut=(6,))
    owner = make_dataclass("Owner", [("at", tuple, (1, 2))])
    run = sl.Playthrough(sl.Game("Mine", levels=[level], components=[owner], prefabs={"Crate": {"Owner": {}}}))
    for _ in range(ticks):
        run.step(["right"])
    assert not run.level.endswith("R1_0")
    run.save(slot)
    loaded = sl.Playthrough.load(sl.Game("Mine", levels=[level]), slot)
    for each in (run, loaded):
        while not each.level.endswith("R1_0"):
            each.step(["right"])
    before, after = ([at.x for _, (_, at) in each.world.query(sl.Pushable, sl.Position)] for each in (run, loaded))
    assert before == after != []


def test_a_save_is_migrated_though_something_spawned_in_play_has_a_component_with_no_fields(slot):
    run = sl.Playthrough(sl.Game("Mine", levels=LEVEL))
    sl.spawn_prefab(run.world, "Hazard", 100, 100)
    run.save(slot)
    patched = sl.Game("Mine", levels=LEVEL, save_version=2, migrate=lambda saved, version: None)
    assert len(sl.Playthrough.load(patched, slot).world.query(sl.Hazard)) == 1


def test_static_content_that_is_gone_refuses_the_save_and_is_never_taken_for_another(slot):
    class Ware(sl.Static):
        def __init__(self, name):
            self.name = name

    with pytest.raises(sl.ContentError, match=r"no longer has the content.*sword"):
        reloaded(slot, holding(Ware("sword")), holding(Ware("spoon")))


def test_static_content_that_only_a_system_holds_is_the_same_object_after_loading(slot):
    ware = make_dataclass("Ware", ["name"], bases=(sl.Static,))
    ware.__module__, wares = __name__, {name: ware(name) for name in ("sword", "axe")}

    class Sell(sl.System):
        def process(self, tick):
            tick.world.resource(bag).held = wares["axe"]

    game, bag = holding(None, systems=[Sell()])
    (run := sl.Playthrough(game)).step([])
    run.save(slot)
    assert sl.Playthrough.load(game, slot).world.resource(bag).held is wares["axe"]


def test_views_of_one_array_stay_views_in_a_save_and_in_a_remembered_room(slot):
    @dataclass
    class Heat:
        arrays: list

    def setup(world):
        grid, hidden = numpy.zeros((3, 2)), numpy.zeros(4)
        world.set_resource(Heat([grid, grid[::-1, 1], hidden[:3], hidden[2:]]))

    game = sl.Game("Mine", levels=[*LEVEL, "@.\n##"], components=[Heat], setup=setup, remember_levels=True)
    leave(sl.Playthrough(game)).save(slot)
    run = sl.Playthrough.load(game, slot)
    for _ in range(2):
        grid, column, left, right = run.world.resource(Heat).arrays
        column[0], left[2] = 7, 8
        assert (grid[2, 1], right[0]) == (7, 8)
        leave(run, "1")


def test_a_view_that_cannot_be_made_again_is_refused_when_saving(slot):
    grid = numpy.zeros((2, 2), order="F")
    with pytest.raises(sl.StepladderError, match=r"Bag\.held can't be saved: it is a view"):
        sl.Playthrough(holding([grid, grid[0]])[0]).save(slot)


def test_what_play_removed_stays_removed_and_what_a_setup_now_gives_the_hero_is_there(slot):
    game, bag = holding(1)
    run = sl.Playthrough(game)
    run.world.remove(hero_of(run), sl.Controls)
    run.world.remove_resource(bag)
    run.save(slot)

    def setup(world):
        world.set_resource(bag(1))
        world.add(world.query(sl.Player)[0][0], sl.Light())

    run = sl.Playthrough.load(sl.Game("Mine", levels=LEVEL, components=[bag], setup=setup), slot)
    found = (
        run.world.has(hero_of(run), sl.Controls),
        run.world.find_resource(bag),
        run.world.has(hero_of(run), sl.Light),
    )
    assert found == (False, None, True)


def test_a_component_that_a_resource_holds_too_is_still_one_object(slot):
    game, bag = holding(None)
    run = sl.Playthrough(game)
    run.world.resource(bag).held = run.world.query(sl.Pickup)[0][1][0]
    run.save(slot)
    world = sl.Playthrough.load(game, slot).world
    assert world.resource(bag).held is world.query(sl.Pickup)[0][1][0]


def test_migrate_sees_whole_components_that_play_left_alone_and_its_changes_are_kept(slot):
    purse, wallet = make_dataclass("Purse", [("gems", int, 0)]), make_dataclass("Wallet", [("coins", int, 0)])
    run = sl.Playthrough(sl.Game("Mine", levels=LEVEL, prefabs={"Player": [purse(3)]}))
    run.world.get(hero_of(run), sl.Collider).width = 6
    run.save(slot)

    def migrate(saved, version):
        if saved["class"] == "Purse":
            saved["class"], saved["fields"] = "Wallet", {"coins": saved["fields"]["gems"] * 10}
        if saved["class"] == "stepladder.Collider":
            saved["fields"]["width"] = saved["fields"]["height"] / 2

    game = sl.Game("Mine", levels=LEVEL, prefabs={"Player": [wallet()]}, save_version=2, migrate=migrate)
    run = sl.Playthrough.load(game, slot)
    collider = run.world.get(hero_of(run), sl.Collider)
    assert (run.world.get(hero_of(run), wallet).coins, collider.width) == (30, collider.height / 2)


def test_an_event_is_seen_once_by_each_system_though_a_patch_adds_systems_before_its_sender(slot):
    @dataclass
    class Heard:
        times: list = field(default_factory=list)

    class Listen(sl.System):
        def process(self, tick):
            tick.world.resource(Heard).times += [each.player for each in tick.events(sl.Respawned)]

    class Shout(sl.System):
        def process(self, tick):
            if tick.number == 1:
                tick.emit(sl.Respawned(99))

    class Idle(sl.System):
        def process(self, tick):
            pass

    run = sl.Playthrough(sl.Game("Mine", levels=LEVEL, carry=[Heard], systems=[Listen(), Shout()]))
    run.step([])
    run.save(slot)
    run = sl.Playthrough.load(
        sl.Game("Mine", levels=LEVEL, carry=[Heard], systems=[Idle(), Idle(), Listen(), Shout()]), slot
    )
    run.step([])
    assert run.world.resource(Heard).times == [99]


@pytest.fixture
def levels(tmp_path, slot):
    """The folder of four levels, with a game saved in the third."""
    (folder := tmp_path / "levels").mkdir()
    for number in range(1, 5):
        (folder / f"{number}.txt").write_text(f"@{'o' * number}\n#####\n")
    leave(leave(sl.Playthrough(sl.Game("Mine", assets=tmp_path, remember_levels=True)))).save(slot)
    return folder


def test_a_save_in_a_removed_level_goes_on_in_the_next_and_is_refused_if_there_is_none(slot, levels, capsys):
    (levels / "3.txt").unlink()
    assert sl.Playthrough.load(sl.Game("Mine", assets=levels.parent), slot).level == "4"
    assert "starts afresh" in capsys.readouterr().err
    (levels / "4.txt").unlink()
    with pytest.raises(sl.ContentError, match='no longer has the level "3"'):
        sl.Playthrough.load(sl.Game("Mine", assets=levels.parent), slot)


@pytest.mark.parametrize("name", ["2", "3"])
@pytest.mark.parametrize("spoil", [lambda file: file.write_text('{"type": "map'), Path.unlink])
def test_a_level_that_cannot_be_read_refuses_the_save(slot, levels, name, spoil):
    spoil(levels / f"{name}.txt")
    with pytest.raises(sl.ContentError, match="left as it is"):
        sl.Playthrough.load(sl.Game("Mine", assets=levels.parent, levels=list("1234")), slot)


def test_an_inline_level_is_found_though_it_was_edited_and_another_put_before_it(slot):
    first, second = "@...\n####", "..#.\n@ooo\n####"
    leave(sl.Playthrough(sl.Game("Mine", levels=[first, second]))).save(slot)
    edited = second.replace("ooo", "oo.")
    assert sl.Playthrough.load(sl.Game("Mine", levels=[first, "@\n#", edited]), slot).level == edited


def test_editing_the_next_room_leaves_this_one_as_it_was_and_its_start_too(slot, ldtk):
    def game(east):
        return sl.Game(
            "Mine", levels=[str(ldtk({"West": WEST, "East": east}))], prefabs={"Pickup": {"ResetOnReturn": {}}}
        )

    run = sl.Playthrough(game(EAST))
    for _ in range(35):
        run.step(["right"])
    run.save(slot)
    loaded = sl.Playthrough.load(game((128, 0, "#......# #......# #o....o# ########", EAST[3])), slot)
    assert (loaded.world.query(sl.Pickup), loaded.world.resource(sl.Score).points) == ([], 1)
    for _ in range(90):
        loaded.step(["right"])
    assert loaded.level == run.level  # the new wall stops it
    loaded.step(["restart"])
    assert (len(loaded.world.query(sl.Pickup)), loaded.world.resource(sl.Score).points) == (1, 0)


def test_a_version_1_save_keeps_its_rooms_numbers_when_the_hero_gains_children(slot):
    slot.parent.mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples" / "saved_game" / "v1.json", slot)
    levels = json.loads(slot.read_text())["levels"]
    game = sl.Game(
        "Mine", levels=list(levels), prefabs={"Player": {"children": [{"Shape": {}}] * 2}}, remember_levels=True
    )
    with pytest.warns(UserWarning, match="Bag|Prices"):
        run = leave(sl.Playthrough.load(game, slot), "1")
    assert (len(run.world.query(sl.Solid)), len(run.world.query(sl.Attached))) == (2, 2)


def test_a_room_is_neither_read_nor_encoded_again_until_it_is_entered(slot, levels, monkeypatch):
    calls = []
    for module, name in ((loading, "read_world"), (parts, "write_world")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, name=name, real=real: calls.append(name) or real(*given))
    game = sl.Game("Mine", assets=levels.parent, remember_levels=True)
    run = sl.Playthrough.load(game, slot)
    run.save(slot)
    assert calls == ["read_world", "write_world"]
    assert len(leave(run, "2").world.query(sl.Pickup)) == 2
    assert calls.count("read_world") == 2


def test_what_play_has_not_touched_takes_almost_no_room(slot):
    sl.Playthrough(sl.Game("Mine", levels=["\n".join(["o" * 50] * 20 + ["@", "#"])])).save(slot)
    assert slot.stat().st_size < 20_000  # for 1,000 coins


@pytest.mark.parametrize("saved_at", [50, 110])
def test_a_hero_and_a_crate_that_have_crossed_an_edge_follow_their_prefabs(slot, tmp_path, saved_at):
    weight = make_dataclass("Weight", [("kilos", int, 5)])
    rows = ["................", "....@.C.........", "################"]
    levels = [ldtk_world(tmp_path / "cut.ldtk", rows, columns_cut=[8])]

    def walk(run, direction, ticks):
        for _ in range(ticks):
            run.step([direction])
        return run

    def game(**gained):
        hero = {"children": [{"Shape": {}}]} if gained else {}
        prefabs = {"Player": {**hero, **gained}, "Crate": gained}
        return sl.Game("Mine", levels=levels, prefabs=prefabs, components=[weight])

    run = walk(sl.Playthrough(game()), "right", saved_at)
    run.save(slot)
    loaded = sl.Playthrough.load(game(Weight={}), slot)
    expected = walk(sl.Playthrough(game(Weight={})), "right", saved_at)
    seen = []
    for each in (loaded, expected):
        assert walk(each, "right", 110 - saved_at).level.endswith("R1_0")
        assert walk(each, "left", 90).level.endswith("R0_0")
        seen.append(
            ([at.x for _, (at, _) in each.world.query(sl.Position, weight)], len(each.world.query(sl.Attached)))
        )
    assert seen[0] == seen[1]
    assert (len(seen[0][0]), seen[0][1]) == (2, 1)


@pytest.mark.parametrize("saved_at", [70, 110])
def test_a_crate_in_another_room_takes_its_prefabs_new_values_where_play_left_them_alone(slot, tmp_path, saved_at):
    load = make_dataclass("Load", [("kilos", int, 0), ("dents", int, 0)])
    rows = ["................", "....@.C.........", "################"]
    levels = [ldtk_world(tmp_path / "cut.ldtk", rows, columns_cut=[8])]
    run = sl.Playthrough(sl.Game("Mine", levels=levels, prefabs={"Crate": [load(5, 1)]}))
    run.world.query(load)[0][1][0].dents = 2
    for _ in range(saved_at):
        run.step(["right"])
    run.save(slot)
    run = sl.Playthrough.load(sl.Game("Mine", levels=levels, prefabs={"Crate": [load(9, 0)]}), slot)
    for room, action, ticks in (("R1_0", "right", 0), ("R1_0", "restart", 1), ("R0_0", "left", 90)):
        for _ in range(ticks):
            run.step([action])
        assert run.level.endswith(room) and run.world.query(load)[0][1] == (load(9, 2),)


def test_what_was_spawned_in_play_gains_its_prefabs_new_child_once_in_every_room(slot):
    def game(*children):
        prefabs = {"Lamp": {"Shape": {}, "children": list(children)}}
        return sl.Game("Mine", levels=["..@..\n#####", "@..\n###"], remember_levels=True, prefabs=prefabs)

    run = sl.Playthrough(game({"Shape": {}}))
    first = sl.spawn_prefab(run.world, "Lamp", 8, 24)
    second = sl.spawn_prefab(leave(run, "2").world, "Lamp", 8, 24)
    run.save(slot)
    for _ in range(2):
        run = sl.Playthrough.load(game({"Light": {}}, {"Shape": {}}), slot)
        run.save(slot)
    lights = []
    for lamp in (second, first):
        assert [each.parent for _, (each,) in run.world.query(sl.Attached)] == [lamp, lamp]
        lights += [entity for entity, _ in run.world.query(sl.Light, sl.Attached)]
        leave(run, "1")
    assert len(set(lights)) == 2


@pytest.mark.parametrize("marker", [sl.ResetOnReturn(), sl.Attached(parent=1)])
def test_what_a_patched_setup_spawns_replaces_nothing_in_a_remembered_room(slot, marker):
    def game(setup):
        return sl.Game("Mine", levels=["..@..\n#####", "@..\n###"], remember_levels=True, setup=setup)

    run = sl.Playthrough(game(None))
    key = sl.spawn_prefab(run.world, "Pickup", 8, 24)
    leave(run, "2").save(slot)
    patched = game(lambda world: world.spawn(sl.Position(), sl.Shape(), copy.copy(marker)))
    world = leave(sl.Playthrough.load(patched, slot), "1").world
    assert (world.has(key, sl.Pickup), len(world.query(sl.Shape))) == (True, 1)
