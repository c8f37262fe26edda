from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder import (
    Checkpoint,
    CheckpointReached,
    Collected,
    Collider,
    Died,
    Exit,
    Hazard,
    LevelCompleted,
    PerilSystem,
    Position,
    Respawned,
    Score,
    Trigger,
)
from stepladder.testing import Sandbox


def test_pickups_are_counted_and_the_exit_ends_the_level_once(scene):
    box = scene("@.o.o.E#\n########")
    box.hold("right", ticks=90)
    assert (len(box.events(Collected)), box.world.resource(Score).points) == (2, 2)
    assert box.events(LevelCompleted) == [LevelCompleted()]


def test_a_locked_exit_opens_for_a_player_who_is_already_in_it(scene):
    box = scene("@E#\n###")
    ((_, (way_out,)),) = box.world.query(Exit)
    way_out.locked = True
    box.hold("right", ticks=30)
    assert not box.events(LevelCompleted)
    way_out.locked = False
    box.step()
    assert box.events(LevelCompleted)


def test_spikes_kill_at_any_speed_and_the_hero_comes_back_at_the_start(scene):
    box = scene("@....^.......\n#############", run_speed=6000, acceleration_time=0)
    box.hold("right")
    assert box.events(Died) == [Died(box.player)]
    box.step(36)
    assert (box.events(Respawned), box.hero.left, box.world.resource(Score).deaths) == ([Respawned(box.player)], 2, 1)


def test_a_checkpoint_moves_the_respawn(scene):
    box = scene("@........\n#########")
    flag = box.world.spawn(Position(56, 32), Collider(8, 32), Trigger(), Checkpoint())
    saw = box.world.spawn(Position(110, 20), Collider(8, 8), Trigger(), Hazard())
    box.hold("right", ticks=60)
    box.step(40)
    assert box.events(CheckpointReached) == [CheckpointReached(box.player, flag)]
    assert box.events(Died) == [Died(box.player, saw)]
    assert box.hero[:2] == (50, 16)


def test_falling_out_and_being_crushed_kill(scene):
    fallen, crushed = scene("@.\n#."), scene("#@...\n#####")
    ram = crushed.add_platform(40, 16, 8, 16, (-60, 0))
    for box, way in ((fallen, "right"), (crushed, "left")):
        box.world.add_systems(PerilSystem())
        box.hold(way, ticks=45)
    assert fallen.events(Died) == [Died(fallen.player)]
    assert crushed.events(Died) == [Died(crushed.player, ram)]


def test_each_component_of_a_hero_hears_of_its_respawn_once(scene):
    @dataclass
    class Ammo:
        refills: int = 0

        def __respawn__(self):
            self.refills += 1

    box, ammo = scene("@^#\n###"), Ammo()
    box.world.add(box.player, ammo)
    box.hold("right", ticks=20)
    assert (len(box.events(Died)), ammo.refills) == (1, 0)
    box.step(90)
    assert (len(box.events(Respawned)), ammo.refills) == (1, 1)


@pytest.mark.parametrize(
    ("level", "place"),
    [("....\n.@..\n^#^^\n", (24, 39)), ("####\n.@..\n^##^\n", (40, 23))],
    ids=["on top", "beside it under a roof"],
)
def test_a_hero_whose_place_of_respawn_a_crate_has_taken_comes_back_where_it_is_safe(level, place):
    box = Sandbox(level)
    box.step()
    box.world.get(box.player, sl.Position).teleport(24, 200)
    box.world.emit(sl.Kill(box.player))
    sl.spawn_prefab(box.world, "Crate", 24, 24)
    box.step(120)
    assert len(box.events(sl.Died)) == 1
    assert box.path[-1] == pytest.approx(place)


@pytest.mark.parametrize("harm", [sl.Damage(), Hazard()], ids=["Damage", "Hazard"])
def test_a_hero_whose_place_a_crate_has_taken_does_not_come_back_in_anything_harmful(harm):
    box = Sandbox("....\n.@..\n####\n")
    box.step()
    box.world.add(box.player, sl.Health(1, invulnerable_time=0))
    box.world.get(box.player, Position).teleport(24, 200)
    box.world.emit(sl.Kill(box.player))
    sl.spawn_prefab(box.world, "Crate", 24, 24)
    box.world.spawn(Position(24, 44), Collider(8, 8), Trigger(), harm)
    box.step(120)
    assert len(box.events(Died)) == 1
    assert box.path[-1] == pytest.approx((8, 23))


@pytest.mark.parametrize("mode", ["platformer", "topdown"])
def test_a_dead_hero_is_not_knocked_back(mode):
    box = Sandbox("#......#\n#..@...#\n########", game=sl.Game("Still", mode=mode))
    box.step(5)
    box.world.emit(sl.Kill(box.player))
    box.step()
    place = box.path[-1]
    box.world.emit(sl.Knockback(box.player, 200, 100))
    box.step(5)
    assert box.path[-1] == place


def test_a_hazard_that_a_hero_carries_does_not_kill_it():
    box = Sandbox("..@..\n#####")
    pole = box.world.spawn(Position(), sl.Attached(box.player))
    blade = box.world.spawn(Position(), Collider(20, 4), Trigger(), Hazard(), sl.Attached(pole, offset_x=8))
    box.step(5)
    assert not box.events(Died)
    box.world.get(blade, sl.Attached).parent = 0
    box.step(2)
    assert box.events(Died) == [Died(box.player, blade)]
