"""What players stored with a release opens whole. b3eff82/expected.json.xz is how that release saw each run."""

import json
import lzma
import runpy
import shutil
import subprocess
import sys
from collections import Counter, deque
from itertools import dropwhile, islice
from pathlib import Path

import pytest

import stepladder as sl
from lanternfall.components.hero import Tally
from lanternfall.game import GAME
from lanternfall.screens.ghost import Ghost
from lanternfall.screens.progress import Result, progress_file
from lanternfall.story.components import Journey
from lanternfall.story.game import STORY
from lanternfall.story.record_run import FOUND, Walker
from lanternfall.story.screens.play import Lessons
from lanternfall.story.screens.story_scene import SLOT
from lanternfall.story.walkthrough import walkthrough_of
from stepladder.dialogue import Dialogue, DialogueCommand, DialogueMemory, DialogueSystem

FROZEN = Path(__file__).parent / "b3eff82"
EXPECTED = json.loads(lzma.decompress((FROZEN / "expected.json.xz").read_bytes()))
REPLAYS = sorted(path.stem for path in FROZEN.glob("replays/*.replay"))
SAVED_GAMES = sorted(path.stem for path in FROZEN.glob("saved_games/*.json"))
RENUMBERED = {"replays/adventure", "replays/rooms", "replays/rooms-from_a_saved_game"}
"""In these a hero goes between remembered rooms. It keeps its number, so the entities there have other numbers."""
QUICK_SHOTS = "combat"
"""In this replay three shots hit the boss within half a second. Each takes a hit point, where only the first did."""
REFERENCES = ("parent",)


@pytest.fixture(scope="module")
def small():
    return runpy.run_path(str(FROZEN / "games" / "small.py"))


@pytest.fixture(scope="module")
def games(small):
    """By the part of a sample's name before any "-"."""
    return small | {"adventure": runpy.run_path(str(FROZEN / "games/adventure/__main__.py"))["game"]}


@pytest.fixture
def copy_of(tmp_path):
    """Copies a frozen folder, since a Stage writes to its own, and unpacks what is compressed."""

    def copy(name):
        folder = shutil.copytree(FROZEN / name, tmp_path / name)
        for packed in list(folder.rglob("*.xz")):
            packed.with_suffix("").write_bytes(lzma.decompress(packed.read_bytes()))
        return folder

    return copy


def assert_is_as_the_release_saw_it(run, name):
    """The level, the tick, the score, and each plain field that a constructor of each entity's components takes."""
    world, expected = run.world, EXPECTED[name]
    score = {field: getattr(world.resource(sl.Score), field) for field in expected["score"]}
    assert (run.level, run.ticks, score) == (expected["level"], expected["ticks"], expected["score"])
    entities = [entity for entity, _ in world.query(sl.Position)]
    if name in RENUMBERED:
        for entity, components in expected["entities"].items():
            plain = {kind: {f: v for f, v in held.items() if f not in REFERENCES} for kind, held in components.items()}
            alike = [each for each in entities if fields_of(world, each, plain) == plain]
            assert alike, f"entity {entity}"
            entities.remove(alike[0])
        assert entities == []
        return
    assert list(map(str, entities)) == list(expected["entities"])
    for entity, components in expected["entities"].items():
        assert fields_of(world, int(entity), components) == components, f"entity {entity}"


def fields_of(world, entity, components):
    held = {type(each).__name__: each for each in world.components(entity)}
    return {
        kind: {field: getattr(held[kind], field) for field in components[kind]} for kind in components.keys() & held
    }


def play(run, inputs):
    for actions in inputs:
        run.step(actions)
    return run


def hero_of(run):
    at = run.world.query(sl.Player, sl.Position)[0][1][1]
    return round(at.x, 2), round(at.y, 2)


def test_every_frozen_run_has_its_test():
    names = [*(f"replays/{each}" for each in REPLAYS), *(f"saved_games/{each}" for each in SAVED_GAMES)]
    assert {*names, "lanternfall/story"} == set(EXPECTED)


def test_a_replay_whose_shots_all_count_plays_to_its_end(games):
    replay = sl.Replay.load(FROZEN / "replays" / f"{QUICK_SHOTS}.replay")
    with replay.start(games[QUICK_SHOTS]) as run:
        boss = play(run, replay.inputs()).world.get(4, sl.Health)
        assert boss.lost == 3
        boss.lost = 1
        assert_is_as_the_release_saw_it(run, f"replays/{QUICK_SHOTS}")


@pytest.mark.parametrize("name", [name for name in REPLAYS if name != QUICK_SHOTS])
def test_a_replay_plays_to_the_end_that_it_had(name, games):
    replay = sl.Replay.load(FROZEN / "replays" / f"{name}.replay")
    with replay.start(games[name.partition("-")[0]]) as run:
        assert_is_as_the_release_saw_it(play(run, replay.inputs()), f"replays/{name}")


@pytest.mark.parametrize(
    "name", [name for name in REPLAYS if f"replays/{name}" not in RENUMBERED and name != QUICK_SHOTS]
)
def test_a_replay_verifies(name, games):
    sl.Replay.load(FROZEN / "replays" / f"{name}.replay").verify(games[name.partition("-")[0]])


@pytest.mark.parametrize("name", SAVED_GAMES)
def test_a_saved_game_opens_whole_and_goes_on_as_it_would_have(name, games, copy_of, capsys):
    with sl.Playthrough.load(games[name], copy_of("saved_games") / f"{name}.json") as run:
        assert_is_as_the_release_saw_it(run, f"saved_games/{name}")
        rest = islice(sl.Replay.load(FROZEN / "replays" / f"{name}.replay").inputs(), run.ticks, None)
        assert_is_as_the_release_saw_it(play(run, rest), f"replays/{name}")
    assert capsys.readouterr().err == ""


def test_a_saved_conversation_shows_its_options_and_takes_an_answer(games, copy_of):
    with sl.Playthrough.load(games["adventure"], copy_of("saved_games") / "adventure.json") as run:
        talk = next(system for system in run.world.systems if isinstance(system, DialogueSystem))
        line, options = talk.shown(run.world)
        assert line.full_text == "Merchant: A potion costs two coins, and a sword four."
        assert [option.line.text for option in options] == ["Show me.", "Not now."]
        memory = run.world.resource(DialogueMemory)
        assert (memory.variables["$name"], memory.visits["Elder"]) == ("Zoë", 1)
        assert (run.level, hero_of(run), run.world.resource(sl.Score).points) == ("village", (166.38, 101.8), 6)
        commands = []
        run.subscribe(DialogueCommand, commands.append)
        play(run, [["interact"], [], []])
        assert ([each.name for each in commands], run.world.resource(Dialogue).active) == (["shop"], False)


def test_a_crashs_replay_crashes_again_on_its_last_tick(games):
    replay = sl.Replay.load(FROZEN / "crash.replay")
    with replay.start(games["crash"]) as run:
        play(run, islice(replay.inputs(), 36))
        with pytest.raises(KeyError, match="no such coin"):
            play(run, islice(replay.inputs(), 36, None))
    assert replay.ticks == 37


def test_a_desyncs_reports_name_the_tick_and_the_field(games):
    files = [FROZEN / "desyncs" / f"player-{player}.replay" for player in (1, 2)]
    command = [sys.executable, "-m", "stepladder", "desync", *(file.name for file in files)]
    said = subprocess.run(command, cwd=FROZEN / "desyncs", capture_output=True, text=True).stdout
    assert said == "First difference: tick 77, Drift.amount is 0 for player-1.replay, and 3 for player-2.replay.\n"
    sl.Replay.load(files[0]).verify(games["online"])


def test_preferences_keep_their_values(games, copy_of):
    with sl.Stage(games["plain"], sl.Scene(), folder=copy_of("player")) as stage:
        chosen = stage.preferences
        assert chosen.volumes == {"master": 0.5, "music": 0.25, "effects": 1.0}
        assert (chosen.fullscreen, chosen.reduced_shake, chosen.scaling, chosen.language) == (True, True, "fill", "de")
        assert (list(stage.bindings.inputs("jump")), list(stage.notices)) == (["j", "pad:a"], [])


def test_a_save_file_gives_back_each_kind_of_value(small, copy_of):
    with sl.Stage(small["plain"], sl.Scene(), folder=copy_of("player")) as stage:
        profile = stage.save_file("profile", small["Profile"], version=3).load()
    expected = {
        "name": "Zoë",
        "gems": 41,
        "best": float("inf"),
        "rank": small["Rank"].KNIGHT,
        "mode": "hard",
        "place": small["Place"]("cave", 12.5),
        "gear": [small["Sword"](3), small["Shield"](2)],
        "times": {"cave": 61.25},
        "by_cell": {(3, -4): "chest"},
        "seen": {"cave"},
        "recent": deque([7, 8], maxlen=3),
        "kills": Counter(bat=2),
        "picture": Path("faces/zoe.png"),
        "anything": {1: (2, "three"), "set": frozenset([4])},
    }
    assert repr(vars(profile)) == repr(expected)  # which compares the classes too


def test_a_damaged_save_file_falls_back_on_its_previous_copy(small, copy_of):
    (folder := copy_of("player")).joinpath("profile.json").write_text("{")
    with sl.Stage(small["plain"], sl.Scene(), folder=folder) as stage:
        assert stage.save_file("profile", small["Profile"], version=3).load().gems == 40


def test_slots_whose_names_no_file_can_have_are_still_found(small, copy_of):
    with sl.Stage(small["plain"], sl.Scene(), folder=copy_of("player")) as stage:
        assert stage.save_file("../C:up?", small["Profile"]).load().name == "Odd"
        [saved] = stage.saved_games.all()
        assert (saved.slot, round(saved.play_time * 60)) == ("Before the spikes?", 223)
        assert_is_as_the_release_saw_it(stage.saved_games.load(saved.slot), "saved_games/plain")


def test_lanternfall_keeps_its_records_and_its_lessons(copy_of):
    with sl.Stage(GAME, sl.Scene(), folder=copy_of("lanternfall")) as stage:
        progress = progress_file(stage).load()
        assert stage.save_file("story lessons", Lessons).load().rewind
    assert progress.current == "winding_house"
    assert progress.records == {"old_adit": Result(36.03, 24, 32, 0, 0, 2), "ropewalk": Result(39.4, 30, 38, 0, 0, 2)}


@pytest.mark.parametrize("level", ["old_adit", "ropewalk"])
def test_a_ghost_of_lanternfall_is_drawn_where_it_ran(level, copy_of):
    folder = copy_of("lanternfall")
    poses = json.loads((folder / f"ghost-{level}.json").read_bytes())["data"]["poses"].split()
    with sl.Stage(GAME, sl.Scene(), folder=folder) as stage, GAME.load(level) as world:
        world.step(100)
        [(sprite, x, y)] = Ghost(stage, level).sprites(GAME, world, 1.0)
    assert poses[99].startswith(f"{x:.0f},{y:.0f},{sprite.frame},")


def test_a_late_story_save_opens_whole_and_can_be_played_to_the_ending(copy_of, capsys):
    with sl.Stage(STORY, sl.Scene(), folder=copy_of("lanternfall")) as stage:
        run = stage.saved_games.load(SLOT)
        assert (list(stage.notices), capsys.readouterr().err) == ([], "")
    expected, score = EXPECTED["lanternfall/story"], run.world.resource(sl.Score)
    assert (run.ticks, {"points": score.points, "deaths": score.deaths}) == (expected["ticks"], expected["score"])
    rooms, gems = run.world.resource(Journey).rooms, run.world.resource(Tally).gems
    assert (run.level, hero_of(run), gems, len(rooms)) == ("mine.world#18_chimney", (76.37, 599), 52, 18)
    left = [
        each.to_data().entities.values() for each in (run.world.snapshot(), *run.level_progress.saved_levels.values())
    ]
    assert gems + sum(sl.Pickup in held for room in left for held in room) == 101
    walker = Walker(json.loads(FOUND.read_bytes()))
    walker.run = run
    for step in dropwhile(lambda step: str(step) != "until at 4,25", walkthrough_of(STORY.assets).steps("18_chimney")):
        walker.take(step)
    while not run.finished:
        walker.walk_room()


@pytest.mark.parametrize("level", GAME.levels[:6])
def test_a_format_1_replay_of_lanternfall_opens_whole(level):
    path = FROZEN.with_name("9bb49b6") / "lanternfall" / f"{level}.replay"
    replay, stored = sl.Replay.load(path), json.loads(path.read_bytes())
    inputs = list(replay.inputs())
    assert (stored["version"], replay.level, replay.completed, len(inputs)) == (1, level, True, stored["end"]["tick"])
    assert [set(inputs[tick - 1]) for tick, *_ in stored["inputs"]] == [set(held) for _, held in stored["inputs"]]
