"""Doors, levers, plates, gates, lifts, crumbling ledges and crates, each alone."""

import pytest
from pytest import approx

from lanternfall.components.hero import Tally
from lanternfall.events import CrateReturned, DoorOpened, DoorRattled, LedgeFell, SwitchedOff, SwitchTicked
from lanternfall.features.machines.circuits import Lamp, Powered
from lanternfall.features.machines.crates import Crate
from lanternfall.features.machines.crumbling_ledges import Crumble
from lanternfall.features.machines.freight_lifts import Ferry
from lanternfall.features.machines.gates import Gate
from lanternfall.features.machines.switches import Lever
from stepladder import Died, Kill, Light, Position, Solid, Waypoints


def test_a_door_rattles_once_and_stays_shut_without_a_key(cave):
    box = cave("""
        @.D..
        #####
    """)
    box.hold("right", ticks=60)
    assert box.bounds(box.player).right == approx(34)
    assert len(box.events(DoorRattled)) == 1


def test_a_key_opens_one_door(cave):
    box = cave("""
        @K.D.D.
        #######
    """)
    box.hold("right", ticks=90)
    assert box.bounds(box.player).right == approx(82)
    assert len(box.events(DoorOpened)) == 1
    assert box.world.resource(Tally).keys == 0


def test_a_key_is_kept_through_a_death(cave):
    box = cave("""
        @K^
        ###
    """)
    box.hold("right", ticks=25)
    box.step(40)
    assert box.events(Died)
    assert box.world.resource(Tally).keys == 1


def test_a_gate_is_shut_until_its_lever_is_thrown(cave):
    box = cave("""
        L.@.G...
        ########
    """)
    box.hold("right", ticks=60)
    assert box.bounds(box.player).right == approx(66)
    box.hold("left", ticks=45)
    box.step(600)
    box.hold("right", ticks=70)
    assert box.bounds(box.player).left > 80


def test_a_lever_works_only_its_own_circuit(cave):
    box = cave("""
        @L..G
        #####
    """)
    box.world.get(box.only(Gate), Powered).circuit = "another"
    box.hold("right", ticks=60)
    assert box.world.get(box.only(Gate), Gate).raised == 0


def test_a_timed_lever_ticks_and_then_lets_its_gate_down(cave):
    box = cave("""
        @L....G
        #######
    """)
    box.world.get(box.only(Lever), Lever).seconds = 1.9
    box.hold("right", ticks=25)
    box.step(90)
    assert box.bounds(box.only(Gate)).bottom == approx(58)
    box.step(60)
    assert (len(box.events(SwitchTicked)), len(box.events(SwitchedOff))) == (3, 1)
    assert box.bounds(box.only(Gate)).bottom == approx(16)


def test_a_gate_waits_for_a_hero_who_stands_under_it(cave):
    box = cave("""
        @L...G..
        ########
    """)
    box.world.get(box.only(Lever), Lever).seconds = 1
    box.hold("right", ticks=44)
    box.step(200)
    assert box.events(SwitchedOff)
    assert not box.events(Died)
    assert box.bounds(box.only(Gate)).bottom == approx(58)


def test_a_crate_holds_a_plate_down_and_stays_through_a_death(cave):
    box = cave("""
        @.B.....G.
        ####_#####
        ##########
    """)
    box.hold("right", ticks=70)
    box.world.emit(Kill(box.player))
    box.step(200)
    assert box.bounds(box.only(Crate)).bottom == approx(16)
    assert box.world.get(box.only(Gate), Gate).raised == approx(42)


def test_a_plate_comes_up_when_the_hero_steps_off(cave):
    box = cave("""
        @_......G.
        ##########
    """)
    box.hold("right", ticks=120)
    assert box.events(SwitchedOff)
    assert box.bounds(box.player).right == approx(130)


def test_a_lever_lights_lamps_and_starts_lifts(cave):
    box = cave("""
        ..l..R..
        ........
        @.L.....
        ########
    """)
    lift, light = box.only(Waypoints), box.world.get(box.only(Lamp), Light)
    box.world.get(lift, Waypoints).points = [(88.0, 500.0)]
    height = box.world.get(lift, Position).y
    box.step(30)
    assert (light.intensity, box.world.get(lift, Position).y) == (0, height)
    box.hold("right", ticks=80)
    assert light.intensity >= 1
    assert box.world.get(lift, Position).y > height + 30


@pytest.fixture
def crossing(cave):
    box = cave("""
        @.B............
        ####.V......###
    """)
    ferry = box.only(Ferry)
    box.world.get(ferry, Position).teleport(88, 10)
    box.world.get(ferry, Waypoints).points = [(88.0, 10.0), (168.0, 10.0)]
    box.world.get(ferry, Ferry).cargo = box.only(Crate)
    return box


def test_the_ferry_waits_for_its_load_and_carries_it_across(crossing):
    crossing.step(120)
    assert crossing.bounds(crossing.only(Ferry)).left == approx(64)
    crossing.hold("right", ticks=70)
    crossing.step(150)
    assert crossing.bounds(crossing.only(Ferry)).right == approx(192)
    assert crossing.bounds(crossing.only(Crate)).left > 144


def test_the_ferry_fetches_a_hero_who_is_across_without_the_crate(crossing):
    crossing.world.get(crossing.player, Position).teleport(216, 23)
    crossing.step(150)
    assert crossing.bounds(crossing.only(Ferry)).right == approx(192)
    crossing.hold("left", ticks=24)
    crossing.step(150)
    assert crossing.bounds(crossing.player).right < 112


LEDGE = """
    .@.
    .x.
    ...
    ###
"""


def test_a_cracked_ledge_holds_for_half_a_second_and_grows_back(cave):
    box = cave(LEDGE)
    box.step(30)
    assert box.bounds(box.player).bottom == approx(48)
    box.step(40)
    assert box.bounds(box.player).bottom == approx(16)
    assert not box.world.has(box.only(Crumble), Solid)
    box.step(100)
    assert box.world.has(box.only(Crumble), Solid)


def test_a_fallen_ledge_is_back_at_a_respawn(cave):
    box = cave(LEDGE)
    box.step(50)
    box.world.emit(Kill(box.player))
    box.step(45)
    assert box.bounds(box.player).bottom == approx(48)


def test_standing_across_two_ledges_breaks_both_at_once(cave):
    box = cave("""
        .@..
        .xx.
        ####
    """)
    box.world.get(box.player, Position).teleport(32, 39)
    box.step(40)
    assert len(box.events(LedgeFell)) == 2


def test_a_crate_that_is_jammed_against_a_wall_goes_home(cave):
    box = cave("""
        @.B..#
        ######
    """)
    box.hold("right", ticks=135)
    assert box.bounds(box.only(Crate)).left == approx(32, abs=1)
    assert box.events(CrateReturned)


def test_a_crate_stays_against_a_wall_in_its_berth(cave):
    box = cave("""
        @.B.o#
        ######
    """)
    box.hold("right", ticks=300)
    assert box.bounds(box.only(Crate)).right == approx(80)


def test_a_crate_among_spikes_goes_home(cave):
    box = cave("""
        @.B......
        ####^^^^^
        #########
    """)
    box.step()
    box.world.get(box.only(Crate), Position).teleport(104, 40)
    box.step(120)
    assert box.bounds(box.only(Crate)).left == approx(32)


def test_a_stray_crate_goes_home_at_a_respawn(cave):
    box = cave("""
        @.B......
        #########
    """)
    box.hold("right", ticks=70)
    box.world.emit(Kill(box.player))
    box.step(35)
    assert box.bounds(box.only(Crate)).left == approx(32)


def test_a_crate_waits_while_the_hero_stands_in_its_home(cave):
    box = cave("""
        @.B..#
        ######
    """)
    box.world.step()
    box.world.get(box.only(Crate), Position).teleport(72, 24)
    box.world.get(box.player, Position).teleport(40, 23)
    box.step(200)
    assert not box.events(CrateReturned)
