"""How this folder was written, once, by b3eff82's own Python and from its checkout. It is a record, never to be run again."""

import dataclasses
import json
import lzma
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, deque
from itertools import islice
from pathlib import Path

HERE = Path(__file__).parent
ASSETS = HERE / "games/assets"
sys.path[:0] = [str(HERE / "games"), "tests/support"]

import aseprite_writer as ase
from cut_levels import ldtk_world

import stepladder as sl
from stepladder.dialogue import ContinueDialogue, Dialogue, SelectOption
from stepladder.net.desync import side_of, write_side
from stepladder.testing import SimulatedNetwork

feet = ase.slice_of("feet", {0: (2, 12, 4, 4), 3: (4, 12, 4, 4)}, pivot=(2, 4))
sword = ase.slice_of("sword", {1: (0, 10, 16, 4), 3: (0, 0, 0, 0)})
(ASSETS / "knight.aseprite").write_bytes(ase.sprite([sword, feet], [], [], [], size=(16, 16)))
ldtk_world(ASSETS / "rooms.ldtk", ["#................#", "#@o.C...o.....o..#", "##################"], [6, 12])

import small

expected = {}


def plain_fields(component):
    fields = dataclasses.fields(component) if dataclasses.is_dataclass(component) else ()
    values = {each.name: getattr(component, each.name) for each in fields if each.init and each.name[0] != "_"}
    return {name: value for name, value in values.items() if isinstance(value, bool | int | float | str)}


def note(name, run):
    world = run.world
    entities = {
        entity: {type(each).__name__: plain_fields(each) for each in world.components(entity)}
        for entity, _ in world.query(sl.Position)
    }
    score = plain_fields(world.resource(sl.Score))
    expected[name] = {"level": run.level, "ticks": run.ticks, "score": score, "entities": entities}
    at = world.query(sl.Player, sl.Position)[0][1][1]
    print(name, repr(run.level[-22:]), run.ticks, score, (at.x, at.y), len(entities), run.finished)


def save(run, name):
    path = HERE / "saved_games" / f"{name}.json"
    run.save(path)
    note(f"saved_games/{name}", run)


def record(name, run):
    sl.Replay.of(run).save(HERE / "replays" / f"{name}.replay")
    note(f"replays/{name}", run)


def checked(run):
    run._start_checksums()
    return run


def script(text):
    """From "30 right, 5 right jump"."""
    return [words[1:] for words in map(str.split, text.split(",")) for _ in range(int(words[0]))]


SCRIPTS = {
    "plain": "40 right, 20 rewind, 150 right, 10 restart, 5, 22 right, 25 right jump, 100 right",
    "combat": "5, 8 right jump, 22 right, 30, 1 fire, 45, 1 fire, 20, 1 fire, 40 right, 1 fire, 140 right",
    "grid": "45 right, 10, 1 undo, 10, 1 down, 12, 1 up, 12, 1 right, 12, 1 down, 12, 1 down, 12, 70 right, 1 up, 12",
    "seek": "30 down, 40 right, 60, 30 up, 80",
    "slices": "24 right, 100, 20 left, 20 right, 40",
    "lights": "30 right, 20, 40 right, 20, 30 right, 10 left",
    "tweens": "60, 20 right, 100, 10 jump, 20",
    "waypoints": "170, 15 jump, 120",
    "corners": "2 up, 10, 60 right, 10",
    "rooms": "170 right, 12 right jump, 70 right, 120 left, 10",
}
for name, text in SCRIPTS.items():
    run, inputs = checked(sl.Playthrough(getattr(small, name), seed=7)), script(text)
    for tick, held in enumerate(inputs, 1):
        run.step(held)
        if tick == len(inputs) * 3 // 5:
            save(run, name)
    record(name, run)

run = checked(sl.Playthrough.load(small.rooms, HERE / "saved_games/rooms.json"))
for held in script("100 left, 10 left jump, 60 left"):
    run.step(held)
record("rooms-from_a_saved_game", run)

run = checked(sl.Playthrough(small.plain))
for tick in range(90):
    run.step({"right": 0.25 + tick % 4 / 4, "pointer_x": tick * 1.5, "pointer_y": 20.0}, (1 / 60, 1 / 45)[tick // 10 % 2])
record("plain-stick_and_uneven_ticks", run)

# The adventure: sent events, dialogue and exits.
adventure = runpy.run_path(str(HERE / "games/adventure/__main__.py"))
walking = runpy.run_path("tests/manual/test_adventure.py")
run = checked(sl.Playthrough(adventure["game"]))
run.send(adventure["Request"]("name", "Zoë"))
for coin, _ in list(run.world.query(sl.Pickup)):
    while run.world.exists(coin):
        walking["approach"](run, coin)
for node in ("Elder", "Merchant"):
    talker = next(entity for entity, (each,) in run.world.query(sl.dialogue.Talker) if each.node == node)
    hero, at = walking["hero_of"](run), run.world.get(talker, sl.Position)
    while not run.world.resource(Dialogue).active:
        below = sl.find_path(run.world, hero.x, hero.y, at.x, at.y - 18, width=12, height=14) or [(at.x, at.y)]
        x, y = below[0][0] - hero.x, below[0][1] - hero.y
        near = abs(at.x - hero.x) + abs(at.y - 18 - hero.y) < 5
        run.step({"right": x > 1, "left": x < -1, "up": y > 1, "down": y < -1, "interact": near and run.ticks % 2})
        assert run.ticks < 3000
    saved = node == "Elder"
    while (dialogue := run.world.resource(Dialogue)).active:
        for _ in range(10):
            run.step()
        if dialogue.options and not saved:
            saved = True
            save(run, "adventure")
        if dialogue.options:
            run.send(SelectOption(0))
        run.send(ContinueDialogue())
        assert run.ticks < 3000
        run.step()
run.send(adventure["Request"]("buy", "sword"))
for to in ("cave", "lair", ""):
    walking["take_exit"](run, to)
record("adventure", run)

# Online: a match, and both sides of a desync.
network = SimulatedNetwork(0.1)
with network.start(small.online, inputs=[script("30 right, 500"), script("20 left, 10 left jump, 500")]) as match:
    match.run(0.5)
    match.scenes[2].send(small.Say("hello"))
    match.run(2)
    run = match.scenes[1].playthrough
    match.sessions[1]._close()
    record("online", run)
with network.start([small.online_game(0), small.online_game(3)]) as match:
    match.run(4)
    for player, session in match.sessions.items():
        write_side(side_of(session), HERE / f"desyncs/player-{player}.replay")

scratch = Path(tempfile.mkdtemp())
try:
    scene = type("Walk", (sl.PlayScene,), {"step": lambda self, _, dt: sl.PlayScene.step(self, {"right": 1.0}, dt)})
    sl.run(small.crash, play_scene=scene, args=["--headless", "--ticks", "99", "--record", str(HERE / "crash.replay")])
except (KeyError, SystemExit):
    pass

# A player's folder: preferences, save files and a slot.
with sl.Stage(small.plain, sl.Scene(), folder=HERE / "player") as stage:
    stage.preferences.volumes.update(master=0.5, music=0.25)
    stage.preferences.reduced_shake = stage.preferences.fullscreen = True
    stage.preferences.scaling = "fill"
    stage.preferences.language = "de"
    stage.bindings.rebind("jump", "j")
    profile = small.Profile(
        "Zoë", 41, float("inf"), small.Rank.KNIGHT, "hard", small.Place("cave", 12.5), [small.Sword(3), small.Shield(2)],
        {"cave": 61.25}, {(3, -4): "chest"}, {"cave"}, deque([7, 8], maxlen=3), Counter(bat=2), Path("faces/zoe.png"),
        {1: (2, "three"), "set": frozenset([4])},
    )
    stage.save_file("profile", small.Profile, version=3).save(small.Profile("Zoë", 40))
    stage.save_file("profile", small.Profile, version=3).save(profile)
    stage.save_file("../C:up?", small.Profile).save(small.Profile("Odd", 2))
    stage.saved_games.save(sl.Playthrough.load(small.plain, HERE / "saved_games/plain.json"), "Before the spikes?")

# Lanternfall: two time trials, and the story up to its last rooms.
from lanternfall.game import GAME
from lanternfall.screens.level_info import bundled_replay
from lanternfall.screens.play import Play
from lanternfall.story.game import BUNDLED_RUN, STORY
from lanternfall.story.screens.play import SLOT, Lessons

folder = HERE / "lanternfall"
for level in GAME.levels[:2]:
    replay = bundled_replay(GAME, level)
    scene = type("ByHand", (Play,), {"is_scripted": False})(level, script=replay.inputs())
    with sl.Stage(GAME, scene, folder=scratch) as stage:
        scene._first_move = 0.0
        while not scene.playthrough.completed or stage.scenes[-1] is scene:
            stage.update(1 / 60)
story = sl.Replay.load(BUNDLED_RUN)
run = story.start(STORY.with_settings(rewind=0))
for held in islice(story.inputs(), story.ticks - 700):
    run.step(held)
with sl.Stage(STORY, sl.Scene(), folder=scratch) as stage:
    stage.saved_games.save(run, SLOT)
    stage.save_file("story lessons", Lessons).save(Lessons(rewind=True))
note("lanternfall/story", run)
for file in scratch.rglob("*.json"):
    copy = folder / file.relative_to(scratch)
    copy.parent.mkdir(parents=True, exist_ok=True)
    print(file, file.stat().st_size)
    if file.stat().st_size > 100_000:
        copy.with_name(f"{copy.name}.xz").write_bytes(lzma.compress(file.read_bytes()))
    elif ".previous" not in file.name:
        shutil.copy(file, copy)
shutil.copy(BUNDLED_RUN, folder)

(HERE / "expected.json.xz").write_bytes(lzma.compress(json.dumps(expected).encode()))

# The public API.
shutil.copy("tests/manual/public_api.txt", HERE / "signatures.txt")
reference = runpy.run_path("docs/make_reference.py")
has_attribute = runpy.run_path("tests/releases/test_frozen_api.py")["has_attribute"]
manual = "".join(page.read_text(encoding="utf-8") for page in Path("docs").rglob("*.md"))
earlier = set(Path("tests/releases/9bb49b6/attributes.txt").read_text().split())
attributes = {line for line in earlier if re.search(rf"[`.]{line.partition('.')[2]}\b", manual)}
signatures = set(Path("tests/manual/public_api.txt").read_text().split())
for name, kind in reference["public_names"]():
    if isinstance(kind, type):
        has_attribute.__globals__["public"] = lambda _, kind=kind: kind
        named = re.findall(r"`(\w+)`", kind.__doc__ or "") + re.findall(rf"\b{kind.__name__}\.(\w+)", manual)
        found = [each.name for each in getattr(kind, "__dataclass_fields__", {}).values() if each.init]
        found += [each for each in named if has_attribute(f"X.{each}")]
        attributes |= {f"{name}.{each}" for each in found if each[0] != "_" and not callable(getattr(kind, each, 0))}
(HERE / "attributes.txt").write_text("".join(f"{line}\n" for line in sorted(attributes - signatures)))
