import functools
import gc
import json
import uuid

import pytest

import stepladder as sl
from stepladder.analysis.checks.game import check_game
from stepladder.content.model.level import Level
from stepladder.core.input import RESTART_SEED
from stepladder.runtime.hud import hud_line
from stepladder.testing import SimulatedNetwork, assert_conforms


def cave(random, number):
    scenery = "".join(random.choice("#.") for _ in range(24))
    return f"""
        {scenery}
        @o{"." * min(number, 5)}>
        {"#" * 24}
    """


def rogue(function=cave, **options):
    options = {"levels": [function], "prefabs": {}} | options
    options["prefabs"] |= {"Stairs": {"extends": "Exit", "Exit": {"to": "cave"}}}
    return sl.Game("Rogue", mode="topdown", legend={">": "Stairs"}, **options)


def walls(world):
    terrain = world.resource(sl.Terrain)
    return [terrain.get(column, 2).name for column in range(24)]


def number(run):
    return run.world.resource(sl.TileMap).level.number


def descend(run, levels=1, to="cave"):
    for _ in range(levels):
        run.send(sl.LevelCompleted(to=to))
        run.step([])
        run.enter_next()
    return run


def problems(game):
    return "\n".join(check_game(game, None, lambda _: game).problems)


def test_a_function_makes_the_same_level_for_a_seed_and_a_number_and_another_otherwise():
    game, run = rogue(), sl.Playthrough(rogue(), seed=5)
    assert game.levels == ("cave",)
    assert walls(run.world) == walls(game.load(seed=5)) == walls(game.load(cave, seed=5)) != walls(game.load(seed=6))
    while number(run) < 3:
        run.step(["right"])
    assert walls(run.world) == walls(game.load("cave#3", seed=5)) == walls(game.load(run.level))
    assert walls(run.world) != walls(game.load(seed=5))
    assert hud_line(run).startswith("Level 3   Score 2")


def test_functions_and_drawn_levels_follow_one_another_in_the_list():
    run, seen = sl.Playthrough(rogue(levels=["@.\n..", cave, cave, "@..\n..."])), []
    while not run.finished:
        seen.append((run.game.level(run.level).name, number(run)))
        descend(run, to="")
    assert seen == [("level 1", 0), ("cave", 2), ("cave", 3), ("level 4", 0)]


def test_lambdas_and_partials_get_names_of_their_own():
    levels = [functools.partial(cave), lambda *_: "@.\n..", lambda *_: "@..\n..."]
    game = rogue(levels=levels)
    assert game.levels == ("cave", "generated", "generated_2")
    assert game.with_settings(levels=game.levels[2:]).level().width == 48


@pytest.mark.parametrize("remember", [False, True])
@pytest.mark.parametrize("prefabs", [{}, {"Player": [sl.Health(9)]}])
def test_a_restart_keeps_the_level_and_a_new_try_makes_another_at_the_same_depth(remember, prefabs):
    game = rogue(prefabs=dict(prefabs), carry=[sl.Health], remember_levels=remember)
    run = sl.Playthrough(game, seed=1)
    for _, (health,) in run.world.query(sl.Health):
        health.current = 4
    before = walls(descend(run, 2).world)
    run.step(["restart"])
    assert walls(run.world) == before
    run.step([])
    run.step({"restart": 1, RESTART_SEED: 7})
    assert walls(run.world) == walls(game.load("cave#3", seed=7)) != before
    assert [health.current for _, (health,) in run.world.query(sl.Health)] == [4] * len(prefabs)
    assert number(descend(run)) == 4


def test_a_descent_replays_from_a_file_and_a_snapshot_goes_back_many_levels(tmp_path):
    sl.Replay.record(rogue(), [["right"]] * 240, seed=3).save(tmp_path / "down.replay")
    replay = sl.Replay.load(tmp_path / "down.replay")
    replay.verify(rogue())
    assert replay.level == "cave" and replay.recording.header.later_levels == ()
    run = sl.Playthrough(rogue(), seed=3)
    start, checksum = run.snapshot(), run.checksum()
    deep = descend(run, 12).checksum()
    run.restore(start)
    assert run.checksum() == checksum and descend(run, 12).checksum() == deep


@pytest.mark.parametrize("remember", [False, True])
def test_a_saved_game_opens_whole_after_the_function_is_patched(tmp_path, capsys, remember):
    run = descend(sl.Playthrough(rogue(remember_levels=remember), seed=2), 3)
    for _ in range(20):
        run.step(["right"])
    assert not run.world.query(sl.Pickup) and run.save(tmp_path / "slot.json")

    def cave(random, number):
        assert number == 5
        return "@>\n##"

    loaded = sl.Playthrough.load(rogue(cave, remember_levels=remember), tmp_path / "slot.json")
    assert loaded.checksum() == run.checksum() and not capsys.readouterr().err
    loaded.step(["restart"])
    assert walls(loaded.world) == walls(run.world) and loaded.world.query(sl.Pickup)
    assert descend(loaded).world.resource(sl.Terrain).columns == 2


@pytest.mark.parametrize("remember", [False, True])
def test_an_endless_descent_keeps_few_levels_in_memory_and_its_save_does_not_grow(tmp_path, remember):
    def size():
        run.save(tmp_path / "slot.json")
        return len(json.dumps(json.loads((tmp_path / "slot.json").read_text())))

    run = sl.Playthrough(rogue(remember_levels=remember), seed=81)
    early = descend(run, 12) and size()
    assert descend(run, 60) and size() < early + 60
    gc.collect()
    assert sum(type(each) is Level and "seed 81" in each.file for each in gc.get_objects()) <= 10
    assert number(sl.Playthrough.load(run.game, tmp_path / "slot.json")) == 73


def test_a_remembered_town_is_as_it_was_left_after_a_generated_level():
    run = sl.Playthrough(rogue(levels=["@.o\n...", cave], remember_levels=True))
    run.world.despawn(run.world.query(sl.Pickup)[0][0])
    first = walls(descend(run).world)
    assert not descend(run, to="1").world.query(sl.Pickup)
    assert walls(descend(run).world) != first


def test_a_generated_game_conforms_and_is_solved_for_each_seed():
    assert_conforms(rogue(rewind=1), ticks=100)
    for seed in (1, 2):
        replay = sl.solve(rogue(), seed=seed).replay
        assert replay.completed and replay.seed == seed


def test_an_online_match_goes_down_through_the_levels_of_its_seed():
    replay = SimulatedNetwork(0.05).play(rogue(), 150, inputs=[[["right"]] * 150, [[]] * 150], seed=4)
    with replay.start(rogue()) as run:
        for actions in replay.inputs():
            run.step(actions)
        assert number(run) > 1 and run.checksum() == replay.recording.checksum_rows[-1].checksum


def test_a_playtest_of_an_endless_game_ends_and_tries_seeds_until_one_fails(capsys, tmp_path):
    def cave(random, number):
        return "@.>\n###\n" + random.choice(["###", "#o#"])

    game = rogue(cave)
    bad = next(seed for seed in range(1, 20) if game.load(seed=seed).query(sl.Pickup))
    good = next(seed for seed in range(1, 20) if not game.load(seed=seed).query(sl.Pickup))
    report = sl.playtest(game, seed=good, workers=1)
    assert report.passed and report.finished and report.goal_reached
    with pytest.raises(SystemExit, match="1"):
        sl.run(game, args=["playtest", "--seed", "1", "--seeds", "20", "--workers", "1", "-o", str(tmp_path)])
    output, errors = capsys.readouterr()
    assert f"Seed {bad}\n" in errors and f"Seed {bad + 1}" not in errors and f"<cave#1, seed {bad}>" in output


def test_a_wrong_function_is_an_error_that_says_what_to_write():
    with pytest.raises(sl.StepladderError, match=r"write def generated\(random, number\)"):
        rogue(lambda: "@")
    with pytest.raises(sl.StepladderError, match=r"<generated#1, seed 4>: the function gave list.*join its rows"):
        rogue(lambda *_: ["@."]).load(seed=4)
    with pytest.raises(sl.StepladderError, match="not one of the game's levels"):
        rogue().load(lambda *_: "@.")


def test_check_names_the_seed_and_the_number_of_a_rare_fault():
    def with_fault(fault):
        @functools.wraps(cave)
        def faulty(random, number):
            return fault(cave(random, number)) if number == 4 and random.random() < 0.3 else cave(random, number)

        return rogue(faulty)

    assert not problems(rogue())
    assert "<cave#4, seed " in (found := problems(with_fault(lambda text: text.replace("o", "?"))))
    assert 'line 3, column 10: unknown character "?"' in found and "\n" not in found
    assert "raised ZeroDivisionError" in problems(with_fault(lambda _: 1 / 0))
    assert "two different levels" in problems(with_fault(lambda text: text + "\n" + uuid.uuid4().hex))
    game = with_fault(lambda _: "@#>\n.#.")
    (warning,) = check_game(game, None, lambda _: game).warnings
    assert "<cave#4, seed " in warning and "walls shut the hero off" in warning


def test_a_text_level_takes_its_tile_size_from_the_game_or_from_its_own_settings(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/hall.txt").write_text("@.\n##")
    own = {"hall": {"tile_size": 8}, "cave": {"tile_size": 48}}
    game = rogue(levels=["@.\n##", "hall", cave], assets=tmp_path, tile_size=32, level_settings=own)
    for level, size in zip(game.levels, (32, 8, 48), strict=True):
        world = game.load(level)
        ((_, (_, at, collider)),) = world.query(sl.Player, sl.Position, sl.Collider)
        assert (world.resource(sl.Terrain).tile_width, at.x, collider.width) == (size, size / 2, size * 0.75)
    with pytest.raises(sl.StepladderError, match="tile_size is 0"):
        rogue(tile_size=0)


def test_art_for_an_unknown_kind_or_from_a_missing_sheet_is_reported():
    with pytest.raises(sl.StepladderError, match='tile_art: unknown kind "solis"; did you mean "solid"'):
        rogue(tile_art={"solis": "stock/tiles"}).load()
    assert "tile_art.air" in problems(rogue(tile_art={"air": "nothing"}))
    assert "no frame 99" in problems(rogue(tile_art={"air": sl.TileArt("stock/tiles", (0, 99))}))


@pytest.mark.parametrize("patch", ["renamed", "renamed, and a level added", "removed"])
def test_a_saved_game_goes_on_down_the_list_after_its_function_is_renamed_or_removed(tmp_path, patch):
    def cave(random, number):
        return "@..E\n"

    def cavern(random, number):
        return "@.....E\n"

    last = "@.......E\n"
    run = sl.Playthrough(sl.Game("Rogue", mode="topdown", levels=[cave, last]))
    run.step(["right"])
    run.save(tmp_path / "slot.json")
    levels = {"renamed": [cavern], "renamed, and a level added": ["@E\n", cavern], "removed": []}[patch]
    loaded = sl.Playthrough.load(sl.Game("Rogue", mode="topdown", levels=[*levels, last]), tmp_path / "slot.json")
    if levels:
        assert loaded.world.query(sl.Position) == run.world.query(sl.Position)
        while not loaded.completed:
            loaded.step(["right"])
        loaded.enter_next()
    assert loaded.level == last and not loaded.finished


def test_continue_calls_a_generated_level_what_the_hud_does(tmp_path):
    def pit(random, number):
        return "@..E"

    game = sl.Game("Pit", mode="topdown", levels=[pit], autosave=True)
    with sl.Stage(game, sl.PlayScene("pit#3"), folder=tmp_path) as stage:
        stage.update(1 / 60)
        assert "Level 3" in stage.texts()
    with sl.Stage(game, sl.TitleMenu(), folder=tmp_path) as stage:
        assert stage.texts()[1:3] == ["Continue", "Level 3"]
