"""What the light drives: cable hooks, hoists, shutters and shellbacks."""

import pytest

from lanternfall.story.components import Bearer, Carrier, Lantern, Shellback
from lanternfall.story.game import STORY
from lanternfall.story.systems.journey import room_of
from stepladder import Died, Kill, Line, Playthrough, Position, Velocity, Waypoints, spawn_prefab

HALL = "\n".join(["." * 44] * 4 + ["..@" + "." * 41, "#" * 44])
PULLEYS = (64.0, 320.0, 640.0)


def place(box, prefab, *points):
    entity = spawn_prefab(box.world, prefab, *points[0])
    box.world.get(entity, Waypoints).points = points
    box.step(30)


@pytest.fixture
def cable(room):
    """A hall with a cable two rows over her head."""
    box = room(HALL)
    place(box, "CableHook", *((x, 56.0) for x in PULLEYS))
    return box


def lead(box):
    return box.at(Carrier).x - box.at(Bearer).x


def test_a_hook_with_the_lantern_runs_ahead_of_her_and_waits_when_she_does(cable):
    cable.press("up")
    cable.step(20)
    cable.hold("right", ticks=90)
    assert cable.at(Lantern).x == pytest.approx(cable.at(Carrier).x, abs=1)
    assert 32 < lead(cable) < 56
    cable.step(120)
    assert lead(cable) == pytest.approx(24, abs=0.1)
    cable.hold("left", ticks=60)
    assert -56 < lead(cable) < -32


def test_a_throw_sends_a_hook_to_its_next_pulley_until_she_catches_up(cable):
    cable.press()
    cable.step(70)
    assert cable.at(Lantern).x == pytest.approx(PULLEYS[1], abs=0.1)
    cable.hold("right", until=lambda _: lead(cable) < 90)
    assert cable.at(Carrier).x == pytest.approx(PULLEYS[1])
    cable.hold("right", ticks=90)
    assert cable.at(Carrier).x > PULLEYS[1] + 80


def test_an_empty_hook_comes_to_her_and_can_be_sent_back_from_there(cable):
    cable.hold("right", until=lambda _: cable.at(Bearer).x > 560)
    cable.hold("left", ticks=20)
    cable.press()
    cable.step(70)
    assert cable.at(Lantern).x == pytest.approx(PULLEYS[1], abs=0.1)
    cable.press()
    cable.step(90)
    assert (cable.holding, lead(cable)) == (True, pytest.approx(-24, abs=0.1))


def test_a_hook_that_was_sent_away_is_back_when_she_respawns(cable):
    cable.press()
    cable.step(70)
    cable.send(Kill(cable.player))
    cable.step(50)
    assert (cable.holding, lead(cable)) == (True, pytest.approx(24, abs=1))


def test_a_cable_is_strung_once_and_a_line_joins_her_to_what_she_hauls(cable):
    def lines():
        return sorted(len(line.points) for _, (line,) in cable.world.query(Line) if line.points)

    assert lines() == [3]
    cable.press("up")
    cable.step(20)
    assert lines() == [2, 3]


def test_a_cable_is_still_there_once_when_she_comes_back_and_after_a_save(tmp_path):
    with Playthrough(STORY, "mine.world#06_cableway") as run:
        for direction, name in (("right", "05_hoist"), ("left", "06_cableway")):
            while room_of(run.world) != name:
                run.step([direction])
        run.save(tmp_path / "slot.json")
    with Playthrough.load(STORY, tmp_path / "slot.json") as run:
        run.step()
        assert [len(line.points) for _, (line,) in run.world.query(Line) if line.points] == [7]


def test_a_hook_with_no_path_stays_where_it_is(room):
    box = room(HALL)
    spawn_prefab(box.world, "CableHook", 64, 56)
    box.press()
    box.hold("right", ticks=60)
    assert (box.at(Lantern).x, box.at(Lantern).y) == pytest.approx((64, 56), abs=0.1)


def test_a_hoist_lifts_her_fourteen_tiles_in_two_seconds_and_goes_down_empty(room):
    box = room("\n".join(["....."] * 17 + ["..@..", "#####"]))
    place(box, "Hoist", (40.0, 11.0), (40.0, 235.0))
    box.hold("jump", ticks=10)
    box.step(40)
    box.press("down")
    box.step(120)
    assert box.bounds(box.player).bottom == pytest.approx(241)
    box.press()
    box.step(150)
    assert (box.at(Carrier).y, box.events(Died)) == (pytest.approx(11), [])


def test_a_hoist_with_the_lantern_waits_until_she_is_on_it(room):
    box = room("\n".join(["......."] * 8 + ["...@...", "#######"]))
    place(box, "Hoist", (96.0, 10.0), (96.0, 150.0))
    spawn_prefab(box.world, "Lantern", 96, 30)
    box.step(60)
    assert (box.at(Lantern).y, box.at(Carrier).y) == pytest.approx((45, 10), abs=0.1)


def top_speed(box, ticks):
    ((_, (_, velocity)),) = box.world.query(Shellback, Velocity)
    speeds = []
    for _ in range(ticks):
        box.step()
        speeds.append(velocity.x)
    return max(speeds)


def test_the_nearer_the_light_the_faster_a_shellback_runs(room):
    near, far = (top_speed(room(f"{'.' * 20}\n{start:.<20}\n{'#' * 20}"), 30) for start in ("@.W", "@....W"))
    assert near > 2 * far > 80


def test_a_shellback_dashes_well_beyond_a_near_light_and_goes_home_in_the_dark(room):
    box = room(f"{'.' * 20}\n{'@.W':.<20}\n{'#' * 20}")
    box.step(150)
    assert box.at(Shellback).x > 40 + 8 * 16
    box.world.get(box.player, Bearer).owned = False
    box.step(400)
    assert box.at(Shellback).x == pytest.approx(40, abs=1)


def test_a_shellback_ducks_under_a_light_and_bolts_when_that_lands_on_it(room):
    box = room("""
        ..........@.
        .........___
        ............
        ..........W.
        ############
    """)
    box.step(30)
    assert box.at(Shellback).x == 168
    box.press("down")
    box.step(120)
    assert box.at(Shellback).x < 24
    assert box.at(Lantern).x == pytest.approx(box.at(Shellback).x, abs=8)


def test_a_rider_steers_a_shellback_and_it_stays_under_her_when_she_hops(room):
    box = room("\n".join(["." * 40] * 3 + [f"{'...@':.<40}", "." * 40, f"{'...W':.<40}", "#" * 40]))
    box.step(60)
    box.hold("jump", ticks=20)
    box.step(40)
    assert box.at(Shellback).x > 200
    assert box.bounds(box.player).bottom == pytest.approx(32)
    box.hold("left")
    box.step(40)
    turned = box.at(Shellback).x
    box.step(30)
    assert box.at(Bearer).x == pytest.approx(turned - 75, abs=15)


def test_a_shellback_stands_on_stone_only_while_that_is_real(room):
    box = room("""
        @.......W.#
        #######NNN#
        #######...#
        ###########
    """)
    box.step(30)
    assert box.at(Shellback).y == 56
    box.hold("right", ticks=40)
    box.step(60)
    assert box.at(Shellback).y == pytest.approx(24)


def test_a_shellback_does_not_leave_for_home_while_she_stands_by(room):
    box = room(f"{'.' * 9}\n@.W.....#\n{'#' * 9}")
    box.step(90)
    box.hold("right", ticks=40)
    box.world.get(box.player, Bearer).owned = False
    box.step(300)
    assert box.at(Shellback).x > 100


def test_a_saddled_shellback_is_under_her_when_she_lands(room):
    box = room("\n".join(["." * 44] * 4 + ["..@" + "." * 41, "." * 44, "#" * 44]))
    box.world.get(box.player, Position).teleport(40, 90)
    entity = spawn_prefab(box.world, "SaddledShellback", 40, 24)
    box.world.get(entity, Waypoints).points = ((40.0, 24.0), (640.0, 24.0))
    box.step(40)
    box.press("down")
    box.step(40)
    box.hold("jump", ticks=25)
    box.step(40)
    assert box.at(Bearer).x > 200
    assert box.bounds(box.player).bottom == pytest.approx(32)
