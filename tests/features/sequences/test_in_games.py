"""Sequences in prefabs and editors, and through rewinds, saves, patches and rooms."""

import re
import tomllib
from dataclasses import dataclass, make_dataclass
from pathlib import Path

import pytest
from cut_levels import ldtk_world, tiled_map
from pytest import approx

import stepladder as sl
from stepladder.analysis.checks.game import check_game
from stepladder.steps import assign, emit, on, one_of, parallel, race, repeat, spawn, tween, wait, wait_for
from stepladder.testing import assert_conforms

LEVEL = "........\n@.....B.\n########"


@dataclass
class Said:
    word: str


class Listener(sl.System):
    def process(self, tick):
        tick.events(Said)


def say(word):
    return emit(Said(word))


def game_with(*steps):
    boss = [sl.Sprite("stock/enemy"), sl.Sequencer(steps)]
    return sl.Game("Boss", levels=[LEVEL], legend={"B": "Boss"}, prefabs={"Boss": boss}, systems=[Listener()])


def game_in_toml(folder, steps):
    (folder / "prefabs").mkdir()
    text = f'[Boss]\nSprite.image = "stock/enemy"\nAnimation = {{}}\nSequencer.steps = {steps}\n'
    (folder / "prefabs" / "boss.toml").write_text(text)
    return sl.Game("Boss", assets=folder, levels=[LEVEL], legend={"B": "Boss"}, systems=[Listener()])


def words(run, ticks):
    heard = []
    for _ in range(ticks):
        run.step([])
        heard += [(each.word, run.world.tick.number) for each in run.world.events(Said)]
    return heard


def test_tables_are_the_steps_of_the_same_names(tmp_path):
    written = """[
        { wait = 1 },
        { parallel = [{ tween = { Position.y = 4, "Sprite.tint" = "red" }, seconds = 2 }, [{ wait = 2 }]] },
        { repeat = [{ spawn = "Projectile", speed = 9, count = 2 }, { emit = "Said", word = "ha" }], times = 2 },
        { on = "hero", steps = [{ assign = { Sprite.visible = false } }] },
    ]"""
    ((_, (sequencer,)),) = game_in_toml(tmp_path, written).load().query(sl.Sequencer)
    assert sequencer.steps == (
        wait(1),
        parallel(tween({"Position.y": 4, "Sprite.tint": "red"}, 2), [wait(2)]),
        repeat(spawn("Projectile", speed=9, count=2), emit("Said", word="ha"), times=2),
        on("hero", assign({"Sprite.visible": False})),
    )


def test_a_prefab_names_the_events_of_the_engine_and_of_the_games_systems(tmp_path):
    written = '[{ emit = "Kill", player = "hero" }, { wait_for = "Died" }, { emit = "Said", word = "ha" }]'
    assert words(sl.Playthrough(game_in_toml(tmp_path, written)), 5) == [("ha", 2)]


def test_the_manuals_prefab_is_read():
    page = (Path(__file__).parents[3] / "docs" / "sequences.md").read_text(encoding="utf-8")
    prefabs = tomllib.loads(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    world = sl.Game("Boss", levels=[LEVEL], legend={"B": "Boss"}, prefabs=prefabs).load()
    assert [step.kind for step in world.query(sl.Sequencer)[0][1][0].steps] == ["wait_for", "on", "repeat"]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (
            "[{ wait = 1 }, { repeat = [{ wiat = 1 }] }]",
            r'steps\[1\].repeat\[0\]: unknown step "wiat"; did you mean "wait"',
        ),
        ('[{ spawn = "Pickup", cuont = 2 }]', r'steps\[0\]: spawn: unknown option "cuont"; did you mean "count"'),
        ('[{ wait = 1, spawn = "Pickup" }]', '"wait" and "spawn" are two steps'),
        ("[{ tween = { Position.x = 1 } }]", 'the option "seconds" is missing'),
        ('[{ wait = "long" }]', "expected a number"),
        ('["wait"]', r"steps\[0\]: expected a step, such as"),
        ("[{ repeat = 3 }]", "repeat takes its steps"),
        ('[{ on = "hero" }]', "on needs its steps"),
        ('[{ despawn = "hero" }]', "write { despawn = true }"),
        ('[{ wait = 99 }, { spawn = "Pikcup" }]', 'unknown prefab "Pikcup"; did you mean "Pickup"'),
        ('[{ wait = 99 }, { emit = "Shak" }]', 'emit: unknown event "Shak"; did you mean "Shake"'),
        ('[{ emit = "Shake", strength = "big" }]', "Shake.strength: expected a number"),
        ('[{ emit = "Said" }]', 'Said needs its field "word"'),
        ("[{ tween = { Postion.x = 1 }, seconds = 1 }]", 'unknown component "Postion"; did you mean "Position"'),
        ("[{ assign = { Sprite.opactiy = 1 } }]", 'unknown field "opactiy"; did you mean "opacity"'),
        ("[{ assign = { Sprite.visible = 3 } }]", "Sprite.visible: expected true or false"),
    ],
)
def test_a_mistake_in_a_prefab_is_reported_with_its_file_as_the_game_loads(tmp_path, written, message):
    with pytest.raises(sl.StepladderError, match=rf"boss\.toml: Boss: Sequencer: .*{message}"):
        game_in_toml(tmp_path, written).load()


def test_check_finds_a_clip_that_the_sheet_lacks(tmp_path):
    game = game_in_toml(tmp_path, '[{ wait = 99 }, { play = "wakl" }]')
    report = check_game(game, None, lambda _: game)
    assert any('unknown clip "wakl"; did you mean "walk"' in str(problem) for problem in report.problems)


def test_the_texts_that_a_prefabs_steps_show_are_offered_for_translation(tmp_path):
    game = game_in_toml(tmp_path, '[{ repeat = [{ assign = { Text.text = "Begone!", Sprite.image = "bat" } }] }]')
    offered = [message.text for messages in game.app.messages for message in messages(game)]
    assert offered == ["Begone!"]


def test_an_editors_property_holds_steps_that_name_another_object(tmp_path):
    steps = "{ wait = 0.1 }, { on = 'gate', steps = [{ despawn = true }] }"
    objects = (
        '<object id="90" name="gate" type="Solid" x="32" y="0" width="16" height="16"/>'
        '<object id="91" type="Pickup" x="48" y="0" width="16" height="16">'
        f'<properties><property name="Sequencer.steps" value="{steps}"/></properties></object>'
    )
    tiled_map(tmp_path / "a.tmx", ["@...", "####"], objects)
    world = sl.Game("Gate").load(tmp_path / "a.tmx")
    gate = world.resource(sl.TileMap).entity("gate")
    world.step(5)
    assert world.exists(gate)
    world.step()
    assert not world.exists(gate)


def test_a_game_with_every_kind_of_step_conforms():
    hop = [tween({"Position.y": 9, "Position.x": -3}, 0.21, relative=True), assign({"Sprite.tint": "red"})]
    volley = repeat(spawn("Projectile", speed=60, aim=True, count=2, spread=20), wait(0.13), times=3)
    taunt = race([wait_for(sl.Jumped), say("ha"), emit(sl.Burst, effect=sl.Particles())], wait(0.7))
    fade = on("hero", tween({"Sprite.opacity": 0.5}, 0.3))
    assert_conforms(game_with(repeat(parallel(one_of(hop, volley), taunt), fade)), ticks=300)


A, B, C = ([wait(1), say(word)] for word in "abc")


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([A, B, C], [A, B, C], [("b", 120), ("c", 180)]),
        ([A, B, C], [say("x"), wait(5), A, B, C], [("b", 120), ("c", 180)]),
        ([A, B, C], [A, wait(0.75), say("b"), C], [("b", 105), ("c", 165)]),
        ([A, B, C], [A, wait(0.1), say("b"), C], [("b", 91), ("c", 150)]),
        ([A, B, C], [A, say("b"), C], [("b", 91), ("c", 150)]),
        ([A, B, C], [A], []),
        ([repeat(A, times=3)], [say("x"), repeat(say("y"), A, times=2), C], [("a", 120), ("c", 180)]),
        ([parallel(A, [A, B])], [parallel(say("x"), A, [A, B, C])], [("x", 91), ("b", 120), ("c", 180)]),
        ([one_of([A, B])], [one_of(say("x"), [A, B, C])], [("b", 120), ("c", 180)]),
        ([on("self", A, B)], [on("hero", A)], [("a", 150)]),
    ],
)
def test_a_saved_game_goes_on_from_the_same_step_after_a_patch(tmp_path, before, after, expected):
    run = sl.Playthrough(game_with(*before))
    words(run, 90)
    run.save(tmp_path / "slot.json")
    assert words(sl.Playthrough.load(game_with(*after), tmp_path / "slot.json"), 100) == expected


def test_a_patched_tween_goes_on_from_its_start_and_its_time_to_the_new_goal(tmp_path):
    run = sl.Playthrough(game_with(tween({"Position.y": 10}, 1, "linear", relative=True)))
    ((boss, (_, at)),) = run.world.query(sl.Sequencer, sl.Position)
    start = at.y
    words(run, 30)
    run.save(tmp_path / "slot.json")
    run = sl.Playthrough.load(game_with(tween({"Position.y": 40}, 2, "linear", relative=True)), tmp_path / "slot.json")
    words(run, 30)
    assert run.world.get(boss, sl.Position).y == approx(start + 20)


def test_a_spawned_prefab_follows_a_patch_and_steps_that_a_system_gave_are_kept(tmp_path):
    run = sl.Playthrough(game_with(A), "@\n#")
    sl.spawn_prefab(run.world, "Boss", 0, 0)
    run.world.spawn(sl.Sequencer([wait(0.75), emit(Said, word="c")]))
    words(run, 30)
    run.save(tmp_path / "slot.json")
    assert words(sl.Playthrough.load(game_with(B), tmp_path / "slot.json"), 40) == [("c", 45), ("b", 60)]


def test_an_event_that_only_a_prefabs_steps_name_can_be_saved(tmp_path):
    roar = make_dataclass("Roar", [("entity", int)])
    game = game_with(wait(0.1), emit(roar))
    sl.Playthrough(game).save(tmp_path / "slot.json")
    run = sl.Playthrough.load(game, tmp_path / "slot.json")
    words(run, 6)
    assert run.world.events(roar) == [roar(run.world.query(sl.Sprite, without=(sl.Player,))[0][0])]


def test_a_heros_sequence_means_the_same_places_in_the_next_room(tmp_path):
    path = ldtk_world(tmp_path / "w.ldtk", ["............", ".@..........", "############"], [4])
    run = sl.Playthrough(sl.Game("Rooms"), f"{path}#R0_0")
    ((hero, _),) = run.world.query(sl.Player)
    walk = [tween({"Position.x": 100}, 1), say("a"), wait(0.1), tween({"Position.x": 150}, 0.4), say("b")]
    run.world.add(hero, sl.Sequencer(walk))
    for ticks, word, x in ((60, "a", 100), (30, "b", 150)):
        assert [each for each, _ in words(run, ticks)] == [word]
        assert run.level.endswith("R1_0") and run.world.get(hero, sl.Position).x == approx(x - 64)


@pytest.mark.parametrize("acts_on_another", [False, True])
def test_a_door_beyond_an_edge_plays_its_sequence_unless_that_acts_on_another_entity(tmp_path, acts_on_another):
    steps = [tween({"Position.y": 8}, 0.1, relative=True), *[on("gate", wait(1))] * acts_on_another]
    path = ldtk_world(tmp_path / "w.ldtk", ["........", ".@...D..", "########"], [4])
    run = sl.Playthrough(sl.Game("Rooms", prefabs={"Solid": [sl.Sequencer(steps)]}), f"{path}#R0_0")
    (at,) = [at for _, (at, _) in run.world.query(sl.Position, sl.Solid) if at.x == 88]
    words(run, 10)
    assert at.y == (24 if acts_on_another else 32)


def test_no_public_name_hides_pythons_sequence_and_a_games_own_class_wins():
    assert "Sequence" not in sl.__all__ + sl.steps.__all__
    own = make_dataclass("Sequencer", [("notes", int)])
    game = sl.Game(
        "Music", levels=[LEVEL], legend={"B": "B"}, components=[own], prefabs={"B": {"Sequencer": {"notes": 3}}}
    )
    assert game.load().query(own)[0][1] == (own(3),)
