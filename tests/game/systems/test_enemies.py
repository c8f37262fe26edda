"""Each enemy alone, with the numbers that the game's prefabs give it."""

from pytest import approx

from lanternfall.events import BatWoke, Hopped, Spat
from lanternfall.features.creatures.bats import Bat
from lanternfall.features.creatures.crawlers import Crawler
from lanternfall.features.creatures.hoppers import Hopper
from lanternfall.features.creatures.spitters import Spitter
from lanternfall.game import GAME
from stepladder import Animation, Body, Defeated, Died, Kill, Position, Projectile, ProjectileStopped, Velocity


def test_a_crawler_turns_at_a_wall_and_at_an_edge(cave):
    box = cave("""
        ..#.c....@
        ..####...#
    """)
    places = []
    for _ in range(360):
        box.step()
        places.append(box.bounds(box.only(Crawler)))
    assert min(place.left for place in places) == approx(48)
    assert max(place.right for place in places) == approx(96, abs=1.5)
    assert {place.bottom for place in places} == {16}


def test_a_crawler_walks_over_a_hill(cave):
    box = cave(r"""
        @.........
        #../#\..c.
        ##########
    """)
    box.step(260)
    assert box.bounds(box.only(Crawler)).right < 48


def test_a_crawler_kills_even_from_above(cave):
    box = cave("""
        .@.
        ...
        #c#
        ###
    """)
    box.step(40)
    assert box.events(Died) == [Died(box.player, box.only(Crawler))]


ROOST = """
    ############
    .......b....
    ............
    ............
    @...........
    ############
"""


def test_a_bat_sleeps_while_the_hero_is_far_off(cave):
    box = cave(ROOST)
    box.step(200)
    assert not box.events(BatWoke)


def test_a_bat_does_not_see_through_rock(cave):
    box = cave("""
        .b.
        ###
        .@.
        ###
    """)
    box.step(100)
    assert not box.events(BatWoke)


def test_a_bat_warns_and_then_hits_a_hero_who_stands_still(cave):
    box = cave(ROOST)
    box.hold("right", ticks=33)
    assert box.world.get(box.only(Bat), Animation).clip == "wake"
    box.step(80)
    assert box.events(Died) == [Died(box.player, box.only(Bat))]


def test_a_bat_misses_a_hero_who_keeps_running_and_flies_home(cave):
    box = cave(ROOST)
    roost = box.bounds(box.only(Bat))
    box.hold("right", ticks=260)
    assert len(box.events(BatWoke)) == 1
    assert not box.events(Died)
    assert box.bounds(box.only(Bat)) == approx(roost, abs=0.02)


def test_a_hopper_crouches_and_leaps_at_the_hero_high_enough_to_run_under(cave):
    box = cave("""
        ..........
        @......t..
        ##########
    """)
    toad = box.only(Hopper)
    box.step(70)
    assert box.world.get(toad, Animation).clip == "crouch"
    box.step(32)
    assert len(box.events(Hopped)) == 1
    assert box.world.get(toad, Velocity).x < 0
    assert box.bounds(toad).bottom > box.bounds(box.player).top + 16


def test_a_hopper_never_leaps_off_its_ledge(cave):
    box = cave("""
        @....t.
        #....##
    """)
    box.step(500)
    assert len(box.events(Hopped)) >= 3
    assert box.bounds(box.only(Hopper)).left >= 80


def test_landing_on_a_soft_enemy_beats_it_and_bounces_until_she_respawns(cave):
    box = cave("""
        .@.
        ...
        .t.
        ###
    """)
    toad = box.only(Hopper)
    box.step(18)
    assert len(box.events(Defeated)) == 1
    assert box.world.get(box.player, Velocity).y > 0
    box.step(120)
    assert box.world.get(box.player, Body).on_floor
    assert not box.events(Died)
    assert not box.world.exists(toad)

    box.world.emit(Kill(box.player))
    box.step(33)
    assert box.only(Hopper) == toad


def test_walking_into_a_soft_enemy_kills(cave):
    box = cave("""
        @.t
        ###
    """)
    box.hold("right", ticks=25)
    assert len(box.events(Died)) == 1
    assert [beaten.entity for beaten in box.events(Defeated)] == [box.player]


def test_a_spitter_swells_before_its_shot_kills(cave):
    box = cave("""
        @....p
        ######
    """)
    box.step(150)
    assert box.world.get(box.only(Spitter), Animation).clip == "charge"
    assert not box.events(Spat)
    box.step(80)
    assert len(box.events(Spat)) == len(box.events(Died)) == 1


def test_a_shot_bursts_on_a_wall(cave):
    box = cave("""
        @#...p
        ######
    """)
    box.step(230)
    assert [burst.x for burst in box.events(ProjectileStopped)] == [approx(34)]
    assert not box.world.query(Projectile)
    assert not box.events(Died)


def test_a_respawn_clears_the_shots_and_sends_enemies_home(cave):
    box = cave("""
        @............p#...c.
        ####################
    """)
    home = box.world.get(box.only(Crawler), Position).x
    box.step(170)
    assert box.world.query(Projectile)
    box.world.emit(Kill(box.player))
    box.step(31)
    assert not box.world.query(Projectile)
    assert box.world.get(box.only(Crawler), Position).x == approx(home, abs=1)


def test_the_tools_know_that_every_enemy_hurts(cave):
    box = cave("""
        @.........b.
        ......c.t..p
        ############
    """)
    hurts = GAME.app.components.hurts
    assert all(hurts(box.world, box.only(kind), box.player) for kind in (Bat, Crawler, Hopper, Spitter))


def test_enemies_do_not_hurt_one_another(cave):
    box = cave("""
        @#c.t.p
        #######
    """)
    box.step(400)
    assert box.events(ProjectileStopped)
    assert not box.events(Defeated)
