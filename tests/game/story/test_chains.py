"""Hooks on chains of rigid bodies."""

import json
from itertools import pairwise
from math import dist

import pytest

from lanternfall.story.chains import Swing
from lanternfall.story.components import Lantern
from lanternfall.story.events import LanternBounced, LanternHooked
from lanternfall.story.game import STORY
from lanternfall.story.record_run import FOUND, Walker
from lanternfall.story.systems.journey import room_of
from stepladder import Kill, Playthrough, Position, Respawned, Talker
from stepladder.rigid import PinJoint, RigidBody

ROOM = "mine.world#21_great_chain"
HALL = "\n".join(["." * 32] * 9 + ["{}", "..@" + "." * 29, "#" * 32])
ONE = HALL.format("......j.........................")
THREE = HALL.format("......t........t........j.......")
REST = 6.5 * 16


def links(world):
    """From the first hook up."""
    return [(at.x, at.y) for _, (_, at) in world.query(RigidBody, Position)]


def track(box, ticks):
    """How far the hook is from where it rests, on each tick."""
    places = []
    for _ in range(ticks):
        box.step()
        places.append(box.at(Swing).x - REST)
    return places


def test_a_throw_sets_a_chain_swinging_and_its_links_hold(room):
    box = room(ONE)
    box.press()
    box.step(until=LanternHooked, limit=60)
    swing = track(box, 210)
    assert max(swing[:90]) > 80 and min(swing[150:]) < -70
    assert box.at(Lantern).x == pytest.approx(box.at(Swing).x, abs=1)
    assert [dist(*pair) for pair in pairwise(links(box.world))] == pytest.approx([15.5] + [15] * 7, abs=0.5)


def test_the_chain_is_all_that_holds_the_hook(room):
    box = room(ONE)
    box.step(30)
    height = box.at(Swing).y
    box.world.remove(box.world.query(PinJoint, RigidBody)[3][0], PinJoint)
    box.step(30)
    assert box.at(Swing).y < height - 16


def test_calling_the_lantern_tugs_the_chain_towards_her(room):
    box = room(ONE)
    box.hold("right", until=lambda _: box.world.get(box.player, Position).x > REST - 10, limit=60)
    box.step(10)
    box.press("up")
    box.hold("right", ticks=40)
    assert abs(box.at(Swing).x - REST) < 1
    box.press()
    assert max(track(box, 40)) > 15


def test_a_chain_that_is_emptied_at_the_top_of_its_swing_can_be_thrown_at_within_two_seconds(room):
    box = room(ONE)
    box.press()
    box.step(80)
    assert box.at(Swing).x > REST + 80
    box.press()
    box.step(60)
    box.press()
    box.step(until=LanternHooked, limit=50)
    assert max(track(box, 80)) > REST - 30


def test_the_lantern_leaps_from_trapeze_to_trapeze_a_little_slower_than_she_runs(room):
    box, caught = room(THREE), {}
    box.press()
    for tick in range(300):
        box.step()
        caught.setdefault(box.world.query(Lantern)[0][1][0].hook, tick)
    first, second, third = (caught[hook] for hook, _ in box.world.query(Swing))
    assert 110 < 144 * 60 / (second - first) < 138 and 110 < 144 * 60 / (third - second) < 138


def test_she_does_not_catch_the_lantern_by_being_in_the_way_of_its_leap(room):
    box = room(THREE)
    box.press()
    box.step(until=LanternBounced, limit=120)
    hero = box.world.get(box.player, Position)
    for _ in range(40):
        hero.teleport(box.at(Lantern).x, box.at(Lantern).y)
        box.step()
    assert box.world.query(Lantern)[0][1][0].hook == box.world.query(Swing)[1][0]


def test_a_death_hangs_the_chain_still_again(room):
    box = room(ONE)
    hanging = links(box.world)
    box.press()
    box.step(40)
    box.world.emit(Kill(box.player))
    box.step(until=Respawned, limit=200)
    box.step(30)
    assert len(links(box.world)) == 9
    assert max(map(dist, links(box.world), hanging)) < 1


@pytest.fixture
def swinging():
    with Playthrough(STORY, ROOM) as run:
        run.world.despawn(run.world.query(Talker)[0][0])
        for actions in [["left"]] * 15 + [["lantern"]] + [[]] * 50:
            run.step(actions)
        assert any(swing.swung < -60 for _, (swing,) in run.world.query(Swing))
        yield run


def test_a_swing_goes_on_alike_after_a_save_and_after_a_rewind(swinging, tmp_path):
    def later(run):
        for _ in range(40):
            run.step([])
        return links(run.world), run.world.query(Lantern)[0][1][0].hook

    before = links(swinging.world)
    swinging.save(tmp_path / "slot.json")
    expected = later(swinging)
    while links(swinging.world) != before:
        assert swinging.ticks < 200
        swinging.step(["rewind"])
    assert later(swinging) == expected
    with Playthrough.load(STORY, tmp_path / "slot.json") as loaded:
        assert later(loaded) == expected


def test_a_chain_that_is_left_swinging_is_whole_when_she_comes_back(swinging):
    count = len(links(swinging.world))
    for direction, is_back in (("right", False), ("left", True)):
        while (room_of(swinging.world) == "21_great_chain") != is_back:
            assert swinging.ticks < 300
            swinging.step([direction])
    for _ in range(200):
        swinging.step([])
    assert len(links(swinging.world)) == len(swinging.world.query(PinJoint)) == count
    assert all(abs(swing.swung) < 8 for _, (swing,) in swinging.world.query(Swing))


@pytest.mark.parametrize("neighbour", ["04_well", "10_chequer", "18_chimney", "20_trapdoor"])
def test_the_rooms_around_do_not_simulate_the_chains(neighbour):
    with Playthrough(STORY, f"mine.world#{neighbour}") as run:
        run.step([])
        assert not run.world.query(RigidBody)


@pytest.mark.slow
def test_the_walkthrough_rides_every_chain():
    walker, hooked = Walker(json.loads(FOUND.read_bytes()), "21_great_chain"), []
    walker.walk_room()
    with Playthrough(STORY.with_settings(rewind=0), ROOM) as run:
        run.subscribe(LanternHooked, hooked.append)
        for actions in walker.inputs:
            run.step(actions)
        assert len(hooked) == 7 and room_of(run.world) == "10_chequer"
