"""The last act's two puzzles, the flame's company, and the way home."""

import json

import pytest

from lanternfall.features.escape.lost_light import LostLight
from lanternfall.features.machines.circuits import Powered, Switch
from lanternfall.features.machines.gates import Gate
from lanternfall.story.components import Bearer, Moth, Shellback, Spirit
from lanternfall.story.game import STORY
from lanternfall.story.record_run import FOUND, Walker
from lanternfall.story.screens.map_screen import rooms_of
from lanternfall.story.systems.journey import room_of
from lanternfall.story.walkthrough import Walkthrough, centre_of, entry_of
from stepladder import Playthrough, Position, spawn_prefab

LAST_DOOR = 55 - rooms_of(STORY)["21_great_chain"].at[1]  # its row in the last room


def put(run, cell):
    run.world.query(Bearer, Position)[0][1][1].teleport(*centre_of(run.world, cell))


def walk(room, cell, steps, *, flame=False):
    """Start in this cell, and take these steps of a walkthrough."""
    walker = Walker(json.loads(FOUND.read_bytes()), room)
    put(walker.run, cell)
    if flame:
        spawn_prefab(walker.run.world, "Companion", *centre_of(walker.run.world, cell))
    return go_on(walker, f"wait 0.2; {steps}")


def go_on(walker, steps):
    for step in Walkthrough({"": steps}).steps(""):
        walker.take(step)
    return walker


def columns(walker, kind):
    return sorted(int(at.x // 16) for _, (_, at) in walker.run.world.query(kind, Position))


def open_gates(walker):
    return {powered.circuit for _, (gate, powered) in walker.run.world.query(Gate, Powered) if gate.raised}


def test_the_sieve_parts_the_shellback_from_the_moths_twice():
    walker = walk("19_sieve", (14, 14), "throw left; wait 2.3; go 15,16; hold right 0.02; call; wait 4")
    assert columns(walker, Shellback) == [44]  # her own light holds the gold door shut
    assert [column < 7 for column in columns(walker, Moth)] == [True] * 3 + [False] * 3
    assert min(columns(walker, Moth)[3:]) > 45
    go_on(walker, "throw left; wait 1.7; hold right 0.02; call; wait 4")
    assert columns(walker, Shellback)[0] > 45 > max(columns(walker, Moth))


def test_the_trapdoor_needs_the_dark_to_get_on_and_the_light_to_fall_through():
    walker = walk("20_trapdoor", (39, 8), "hold left 0.02; wait 3")
    assert columns(walker, Shellback)[0] == 25  # at the brink
    go_on(walker, "throw right; wait 1.5; go 23,4; call")
    assert (columns(walker, Shellback)[0], open_gates(walker)) == (22, set())
    go_on(walker, "drop; wait 2.5; call; wait 2")
    assert open_gates(walker) == {"gate"}
    assert min(columns(walker, Moth)) > 21  # behind the blue door


def test_the_lantern_alone_does_not_open_the_trapdoors_gate():
    assert not open_gates(walk("20_trapdoor", (22, 4), "drop; wait 1.5"))


def test_the_flame_stays_at_her_shoulder_through_a_door_a_rewind_and_a_save(tmp_path):
    def flame_of(run):
        ((entity, (_, at)),), ((_, (_, hero)),) = (
            run.world.query(LostLight, Position),
            run.world.query(Bearer, Position),
        )
        assert abs(at.x - hero.x) < 40 and abs(at.y - hero.y) < 40
        return entity

    with Playthrough(STORY, "mine.world#19_sieve") as run:
        run.step()
        flame = flame_of(run)
        for actions, ticks, room in (
            (["left"], 40, "18_chimney"),
            (["rewind"], 12, "19_sieve"),
            (["left"], 14, "18_chimney"),
        ):
            for _ in range(ticks):
                run.step(actions)
            assert (room_of(run.world), flame_of(run)) == (room, flame)
        run.save(tmp_path / "slot.json")
    with Playthrough.load(STORY, tmp_path / "slot.json") as run:
        for _ in range(40):
            run.step(["right"])
        assert (room_of(run.world), flame_of(run)) == ("19_sieve", flame)


@pytest.mark.parametrize("flame", [False, True])
def test_a_flame_at_her_shoulder_is_not_also_in_the_eclipse(flame):
    assert bool(walk("12_eclipse", (66, 13), "", flame=flame).run.world.query(Spirit)) != flame


@pytest.mark.parametrize("flame", [False, True])
@pytest.mark.parametrize(
    ("room", "cell", "circuit"), [("04_well", (19, 10), "flame"), ("10_chequer", (19, 15), "light")]
)
def test_the_gates_of_the_way_home_open_only_for_the_flame(room, cell, circuit, flame):
    walker = walk(room, cell, "toss; wait 1", flame=flame)
    assert open_gates(walker) == ({circuit} if flame else set())


def test_she_cannot_climb_back_out_of_the_hearth():
    walker = walk("17_hearth", (4, 10), "drop")
    for _ in range(120):
        walker.run.step(["up", "jump"])
        assert walker.run.world.query(Bearer, Position)[0][1][1].y < 8 * 16


def test_each_short_cut_is_on_the_way_home_and_quicker_than_the_way_that_she_came():
    home = walk("21_great_chain", (1, LAST_DOOR), "leave left")
    for room, long_way in (("10_chequer", "05_hoist"), ("04_well", "04_well")):  # the Hoist is one of five rooms saved
        assert entry_of(home.run.world) == f"{room} again"
        (lever,) = (switch for _, (switch,) in home.run.world.query(Switch) if switch.circuit == "lever")
        before, out = home.run.ticks, Walker(json.loads(FOUND.read_bytes()), long_way)
        home.walk_room()
        out.walk_room()
        assert lever.on and home.run.ticks - before < out.run.ticks
    assert home.run.finished and home.run.ticks < 30 * 60


def test_there_is_no_other_short_cut():
    levels = {name: STORY.level(f"mine.world#{name}") for name in rooms_of(STORY)}
    with_levers = {
        name for name, level in levels.items() if any(each.class_name == "Lever" for each in level.objects())
    }
    assert with_levers == {"04_well", "10_chequer", "07_blue_door"}  # the last one's is its puzzle
