import enum
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, is_dataclass, make_dataclass
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from stepladder import (
    ContentError,
    ContinueMenu,
    Game,
    Pickup,
    Player,
    PlayScene,
    Playthrough,
    Position,
    Replay,
    Score,
    Stage,
    Static,
    StepladderError,
    System,
    Terrain,
    TileMap,
)
from stepladder.analysis.determinism import random_inputs
from stepladder.dialogue import Dialogue, DialogueMemory, Talker
from stepladder.runtime.saved_games.packing import pack, unpack

SAMPLES = Path(__file__).parents[2] / "samples" / "saved_game"
LEVELS = ["........\n.@.o..oE\n########", "........\n.@o...oE\n########"]
WEST = (0, 0, "#....... #....... #@.o.... ########", {"East": "e"})
EAST = (128, 0, ".......# .......# .o....o# ########", {"West": "w"})


class Mood(enum.Enum):
    CALM = 1
    CROSS = 2


@dataclass
class Sword:
    edge: float = 1.5


@dataclass
class Bag:
    items: list[Sword | str] = field(default_factory=list)
    mood: Mood = Mood.CALM


@dataclass
class Give:
    item: str


@dataclass
class Rolled:
    """The game lists it nowhere."""

    best: Sword


class Prices(Static):
    def __init__(self):
        self.lookup = print


class Luck(System):
    def process(self, tick):
        bag = tick.world.resource(Bag)
        bag.items += [gift.item for gift in tick.events(Give)]
        if tick.random.random() < 0.05:
            bag.items.append(Sword(tick.random.random()))
            bag.mood = Mood.CROSS
        tick.emit(Rolled(Sword(0)))


def make_game(levels=LEVELS, **options):
    options = {"carry": [Bag], "events": [Give], "setup": lambda world: world.set_resource(Prices())} | options
    return Game("Mine", levels=levels, systems=[Luck()], remember_levels=True, **options)


def walk(run, direction, ticks):
    for _ in range(ticks):
        run.step([direction])
    return run


def hero_x(run):
    return run.world.query(Player, Position)[0][1][1].x


@pytest.fixture
def slot(tmp_path):
    return tmp_path / "slots" / "one.json"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rooms", [False, True])
def test_a_run_saved_at_any_tick_goes_on_with_the_same_checksums(slot, ldtk, rooms, seed):
    levels = [str(ldtk({"West": WEST, "East": EAST}))] if rooms else LEVELS
    run, random = Playthrough(make_game(levels), seed=seed), Random(seed)
    inputs = random_inputs(run.game, seed)
    for _ in range(4):
        for actions in islice(inputs, random.randrange(40)):
            run.step(actions)
        run.send(Give("rope"))
        assert run.save(slot)
        loaded = Playthrough.load(make_game(levels), slot)
        for actions in [*islice(inputs, 25), ["restart"] * (random.random() < 0.5), []]:
            assert (loaded.checksum(), loaded.level) == (run.checksum(), run.level)
            loaded.step(actions)
            run.step(actions)


def test_another_process_loads_it(slot):
    run = walk(Playthrough(make_game()), "right", 70)
    run.world.resource(TileMap).set(0, 0, None)
    run.save(slot)
    code = "import runpy, sys; m = runpy.run_path(sys.argv[1]); "
    code += "print(m['walk'](m['Playthrough'].load(m['make_game'](), sys.argv[2]), 'left', 30).checksum())"
    printed = subprocess.check_output(
        [sys.executable, "-c", code, __file__, slot], text=True, env=os.environ | {"PYTHONHASHSEED": "5"}
    )
    assert printed.strip() == walk(run, "left", 30).checksum()
    assert run.world.resource(Terrain).get(0, 0).name == "air"


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens(slot, version):
    slot.parent.mkdir()
    shutil.copy(SAMPLES / f"v{version}.json", slot)
    loaded = Playthrough.load(make_game(), slot)
    assert (loaded.ticks, hero_x(loaded)) == (70, hero_x(walk(Playthrough(make_game()), "right", 70)))
    assert (loaded.level, loaded.world.resource(Score).points) == (LEVELS[1], 3)


def test_a_loaded_run_is_recorded_and_verified(slot, tmp_path):
    run = walk(Playthrough(make_game()), "right", 30)
    run.send(Give("map"))
    run.save(slot)
    loaded = walk(Playthrough.load(make_game(), slot), "right", 45)
    Replay.of(loaded).save(tmp_path / "run.replay")
    slot.unlink()
    replay = Replay.load(tmp_path / "run.replay")
    replay.verify(make_game())
    with replay.start(make_game()) as ghost:
        for actions in replay.inputs():
            ghost.step(actions)
        assert (replay.ticks, ghost.checksum()) == (45, loaded.checksum())
        assert ghost.world.resource(Bag).items.count("map") == 1


def test_a_class_that_is_not_declared_is_refused_with_the_fix_and_nothing_is_lost(slot):
    run = Playthrough(make_game())
    run.save(slot)
    before = slot.read_bytes()
    run.world.spawn(make_dataclass("Ghost", [])())
    with pytest.raises(StepladderError, match=r"entity \d+: Ghost can't be saved.*Game\(components=\[Ghost\]\)"):
        run.save(slot)
    assert slot.read_bytes() == before


def test_a_file_cannot_name_a_class_that_is_not_declared(slot):
    Playthrough(make_game()).save(slot)
    document = json.loads(slot.read_text())
    world = unpack(document["states"]["world"], "")
    next(each for each in world["objects"] if each["class"] == "Bag")["class"] = "subprocess.Popen"
    document["states"]["world"] = pack(world)
    slot.write_text(json.dumps(document))
    with pytest.warns(UserWarning, match=r"no longer has these classes: subprocess\.Popen"):
        loaded = Playthrough.load(make_game(), slot)
    assert not any(isinstance(each, subprocess.Popen) for each in loaded.world.resources())


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        lambda text: re.sub(r'("world": ?".{40})...', r"\1AAA", text),
    ],
)
def test_a_damaged_file_gives_way_to_the_previous_copy(slot, damage, capsys):
    run = Playthrough(make_game())
    walk(run, "right", 5).save(slot)
    walk(run, "right", 5).save(slot)
    slot.write_text(damage(slot.read_text()))
    assert Playthrough.load(make_game(), slot).ticks == 5
    assert "The previous copy is used" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer version of Stepladder"),
        ({"game_version": 2}, "newer version of the game"),
        ({"game": "Other"}, "Other"),
    ],
)
def test_a_file_that_this_game_cannot_use_is_neither_loaded_nor_replaced(slot, change, message):
    run = Playthrough(make_game())
    run.save(slot)
    slot.write_text(text := json.dumps(json.loads(slot.read_text()) | change))
    with pytest.raises(ContentError, match=message):
        Playthrough.load(make_game(), slot)
    assert not run.save(slot)
    assert slot.read_text() == text


def test_a_missing_file_is_named(slot):
    with pytest.raises(ContentError, match=r"one\.json: there is no such saved game"):
        Playthrough.load(make_game(), slot)


def test_new_fields_and_resources_take_their_defaults_and_renames_are_migrated(slot):
    old = make_dataclass("Purse", [("gems", int, 0)])
    Playthrough(Game("Mine", levels=LEVELS, carry=[old], setup=lambda world: world.set_resource(old(51)))).save(slot)
    new = make_dataclass("Wallet", [("coins", int, 0), ("maps", list, field(default_factory=list))])

    def migrate(saved, version):
        if version == 1 and saved["class"] == "Purse":
            saved["class"] = "Wallet"
        if version == 2 and saved["class"] == "Wallet":
            saved["fields"]["coins"] = saved["fields"].pop("gems")

    world = Playthrough.load(Game("Mine", levels=LEVELS, carry=[new, Bag], save_version=3, migrate=migrate), slot).world
    assert (world.resource(new), world.resource(Bag)) == (new(51, []), Bag())


@pytest.mark.parametrize("edited", ["West", "East"])
def test_an_edited_room_starts_afresh_and_the_rest_is_kept(slot, ldtk, edited, capsys):
    def game(rooms):
        return make_game([str(ldtk(rooms))], carry=[Bag, Sword], prefabs={})

    run = Playthrough(game({"West": WEST, "East": EAST}))
    run.world.add(run.world.query(Player)[0][0], Sword(9))
    walk(run, "right", 75).save(slot)
    assert (run.level[-4:], run.world.resource(Score).points, len(run.world.query(Pickup))) == ("East", 2, 1)
    rooms = {"West": WEST, "East": EAST}
    x, y, drawing, near = rooms[edited]
    rooms[edited] = (x, y, drawing.replace(".....", "..o..", 1), near)
    loaded = Playthrough.load(game(rooms), slot)
    assert f"{edited} has changed" in capsys.readouterr().err
    assert loaded.world.resource(Score).points == 2
    assert loaded.world.resource(Bag) == run.world.resource(Bag)
    assert loaded.world.query(Player, Sword)[0][1][1] == Sword(9)
    assert len(loaded.world.query(Pickup)) == (3 if edited == "East" else 1)
    assert edited == "East" or hero_x(loaded) == hero_x(run)
    while not loaded.level.endswith("West"):
        assert walk(loaded, "left", 1).ticks < 400
    assert len(loaded.world.query(Pickup)) == (2 if edited == "West" else 0)


def test_an_edited_inline_level_and_a_moved_game_are_found_again(slot, ldtk, tmp_path):
    walk(Playthrough(make_game()), "right", 70).save(slot)
    edited = [LEVELS[0], LEVELS[1].replace("...oE", ".o.oE")]
    loaded = Playthrough.load(make_game(edited), slot)
    assert (loaded.level, len(loaded.world.query(Pickup)), loaded.world.resource(Score).points) == (edited[1], 3, 3)

    project = ldtk({"West": WEST, "East": EAST})
    run = walk(Playthrough(make_game([str(project)])), "right", 75)
    run.save(slot)
    (tmp_path / "moved").mkdir()
    walk(run, "left", 70)
    loaded = Playthrough.load(make_game([str(project.rename(tmp_path / "moved" / project.name))]), slot)
    assert walk(loaded, "left", 70).checksum() == run.checksum()


@pytest.mark.parametrize("on_disk", [False, True])
def test_the_continue_menu_lists_the_slots_newest_first_and_plays_one(tmp_path, on_disk):
    with Stage(make_game(), folder=tmp_path if on_disk else None) as stage:
        run = Playthrough(stage.game)
        for name in ("../first", "../first", "second"):
            assert stage.saved_games.save(walk(run, "right", 27), name)
        shown = [(each.slot, each.level, round(each.play_time, 3)) for each in stage.saved_games.all()]
        assert shown == [("second", "level 2", 1.35), ("../first", "level 2", 0.9)]
        assert stage.saved_games.load("third") is None
        stage.push(ContinueMenu())
        stage.update(0.01)
        stage.tap("down", "enter")
        while not isinstance(stage.scenes[-1], PlayScene):
            stage.update(0.01)
        assert 54 <= stage.scenes[-1].playthrough.ticks < 57


@pytest.mark.parametrize("name", ["dialogue", "survivors", "arena", "isometric", "board"])
def test_the_examples_are_saved_at_any_moment(slot, name):
    """Between them they have conversations, combat, attachments and projected maps."""
    example = runpy.run_path(str(Path(__file__).parents[3] / "examples" / f"{name}.py"))
    [game] = [each for each in example.values() if isinstance(each, Game)]
    own = [each for each in example.values() if isinstance(each, type) and is_dataclass(each)]
    game.saved = tuple(kind for kind in own if not kind.__module__.startswith("stepladder"))
    run, inputs = Playthrough(game), random_inputs(game, 3)
    for _ in range(3):
        run.save(slot)
        loaded = Playthrough.load(game, slot)
        for actions in islice(inputs, 50):
            run.step(actions)
            loaded.step(actions)
        assert loaded.checksum() == run.checksum()


def test_a_conversation_is_saved_in_mid_sentence(slot, tmp_path):
    (tmp_path / "dialogue").mkdir()
    (tmp_path / "dialogue" / "cave.yarn").write_text(
        "title: Start\n---\n<<set $n to dice(1000)>>\nMiner: I dug {$n} holes.\n-> Why?\n-> Bye.\n===\n"
    )

    def game():
        return Game("Talk", assets=tmp_path, levels=LEVELS, setup=lambda world: world.spawn(Position(24, 24), Talker()))

    run = Playthrough(game())
    for actions in ([], ["interact"], [], []):
        run.step(actions)
    run.save(slot)
    loaded = Playthrough.load(game(), slot)
    assert loaded.world.resource(Dialogue).line == run.world.resource(Dialogue).line is not None
    for tick in range(120):
        run.step(["interact"] * (tick % 30 == 0))
        loaded.step(["interact"] * (tick % 30 == 0))
        assert loaded.checksum() == run.checksum()
    assert loaded.world.resource(DialogueMemory).visits["Start"] >= 1
