import pytest

from lanternfall.features.machines.gates import Gate
from lanternfall.story.components import Bearer, Lantern, Moth
from stepladder import Died


@pytest.mark.parametrize(("stone", "solid"), [("S", "#####..."), ("N", ".....###")])
def test_the_light_decides_what_is_solid_for_five_tiles(room, stone, solid):
    assert room(f"@.........\n#{stone * 8}#").stones() == solid


def test_rock_casts_a_shadow_in_which_shadestone_stays(room):
    box = room("""
        N.@#N
        #####
    """)
    assert box.stones() == ".#"


def test_a_sunstone_wall_lets_her_by_only_once_the_lantern_is_left_behind(room):
    box = room("@.......S..\n###########")
    box.hold("right", ticks=90)
    assert box.bounds(box.player).right <= 128
    box.hold("left", ticks=90)
    box.press("down")
    box.hold("right", ticks=90)
    assert box.bounds(box.player).left > 144


def test_no_stone_forms_around_her(room):
    box = room("@.......S..\n###########")
    box.press("down")
    box.hold("right", until=lambda _: box.at(Bearer).x >= 132)
    box.press()
    box.step(40)
    assert (box.holding, box.stones(), box.events(Died)) == (True, ".", [])


def test_a_hook_catches_a_throw_that_passes_near(room):
    box = room("""
        ..........
        ......J...
        ..........
        @.........
        ##########
    """)
    box.press()
    box.step(60)
    assert (box.at(Lantern).x, box.at(Lantern).y) == pytest.approx((104, 56), abs=0.1)


def test_the_lantern_on_a_pan_holds_a_gate_open_until_it_is_called(room):
    box = room("@P......G.\n##########")
    box.hold("right", ticks=6)
    box.press("down")
    box.hold("right", ticks=80)
    ((_, (gate,)),) = box.world.query(Gate)
    assert gate.raised == gate.travel
    assert box.bounds(box.player).left > 144
    box.press()
    box.step(60)
    assert gate.raised == 0


def test_a_moth_comes_for_whoever_holds_the_light_and_follows_it_when_it_is_thrown(room):
    drawing = "..............\n" * 3 + ".......M......\n" + "..............\n" * 2 + "...@..........\n##############"
    box = room(drawing)
    box.step(100)
    assert box.events(Died)
    box = room(drawing)
    box.press()
    box.step(200)
    assert not box.events(Died)
    assert abs(box.at(Moth).x - box.at(Lantern).x) < 16


def test_a_moth_ignores_a_light_behind_rock(room):
    box = room("@.#.M.\n######")
    box.step(60)
    assert not box.world.query(Moth)[0][1][0].drawn
