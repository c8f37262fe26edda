import pytest
from pytest import approx

from stepladder import Animation, Climber, Collider, Ladder, Position, Sprite

TOWER = """
    .......
    ###H###
    ...H...
    ...H...
    @..H...
    #######
"""


@pytest.fixture(params=["tiles", "entity"])
def tower(request, scene):
    if request.param == "tiles":
        return scene(TOWER)
    box = scene(TOWER.replace("H", "."))
    box.world.spawn(Position(56, 48), Collider(16, 64), Ladder())
    return box


def climbing(box):
    return box.world.get(box.player, Climber).climbing


def test_a_ladders_top_is_a_floor_until_down_is_pressed(tower):
    tower.put(30, 80)
    assert tower.trace("right", ticks=30) == [80] * 30
    tower.put(58, 80)
    tower.step(10)
    tower.hold("up", ticks=3)
    assert (tower.hero.bottom, climbing(tower)) == (80, False)
    tower.hold("down", ticks=20)
    assert climbing(tower) and tower.hero.bottom < 65


def test_a_jump_past_a_ladder_is_the_same_as_without_it(tower, scene):
    free = scene(TOWER.replace("H", "."))
    assert tower.trace("right", "jump", ticks=50) == free.trace("right", "jump", ticks=50)


@pytest.mark.parametrize("x", [47, 52.3, 63])
def test_climbing_eases_to_the_centre_and_ends_standing_on_top_with_no_hop(tower, x):
    tower.put(x, 16)
    tower.hold("up")
    assert 0 < abs(tower.hero.left - 50) < abs(x - 56)
    heights = tower.trace("up", ticks=80)
    assert heights == sorted(heights) and heights[-1] == approx(80)
    assert (tower.hero.left, tower.body.on_floor, climbing(tower)) == (approx(50), True, False)


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_climber_hangs_still_and_falls_on_leaving_by_the_side(tower, way):
    tower.put(56, 16)
    tower.hold("up", ticks=20)
    assert len(set(tower.trace(ticks=20))) == 1
    tower.hold(way, ticks=35)
    assert (tower.hero.bottom, climbing(tower)) == (16, False)


def test_climbing_down_ends_standing_on_the_floor(tower):
    tower.put(56, 80)
    tower.hold("down", ticks=70)
    assert (tower.hero.bottom, tower.body.on_floor, climbing(tower)) == (16, True, False)


def test_a_climber_can_jump_off_with_up_still_held(tower):
    tower.put(56, 16)
    tower.hold("up", ticks=5)
    tower.hold("up", "jump", ticks=6)
    assert not climbing(tower) and tower.velocity.y > 150


def test_a_ladder_that_stands_on_a_one_way_does_not_drop_through_it(scene):
    box = scene("""
        .H.
        .H.
        ---
        @..
        ###
    """)
    box.put(24, 60)
    box.hold("down", ticks=60)
    assert (box.hero.bottom, climbing(box)) == (approx(48), False)


def test_a_rope_is_caught_in_mid_air_and_has_no_top_to_stand_on(scene):
    box = scene("""
        .....
        ..|..
        ..|..
        ..|..
        @....
        #####
    """)
    box.hold("right", "jump", "up", ticks=25)
    assert climbing(box)
    box.hold("up", ticks=60)
    assert box.hero.top == approx(80) and climbing(box)
    box.hold("down", ticks=90)
    assert box.hero.bottom == 16
    box.put(40, 90)
    box.step(60)
    assert box.hero.bottom == 16


def test_the_climb_animation_runs_only_while_moving(tower):
    def frames(*actions):
        return set(tower.trace(*actions, ticks=30, of=lambda box: box.world.get(box.player, Sprite).frame))

    tower.put(56, 16)
    assert len(frames("up")) > 1
    assert len(frames()) == 1
    assert tower.world.get(tower.player, Animation).clip == "climb"


@pytest.mark.parametrize(("below", "gets_off"), [(0.3, True), (4, True), (9, False)])
def test_a_climber_near_the_top_steps_off_on_to_the_ledge(tower, below, gets_off):
    tower.put(56, 40)
    tower.hold("up")
    tower.world.get(tower.player, Position).teleport(56, 80 - below + 7)
    tower.hold("right", ticks=25)
    assert (tower.hero.left > 64, tower.hero.bottom) == (gets_off, approx(80 if gets_off else 80 - below))


def test_a_stick_that_wavers_at_the_threshold_keeps_climbing_but_starts_no_climb(tower):
    def rises(push):
        before = tower.hero.bottom
        tower.world.step(actions={"up": push, "right": 0.1})
        return tower.hero.bottom > before

    tower.put(56, 16)
    assert [rises(push) for push in (0.45, 0.55, 0.45, 0.4, 0.3, 0.45)] == [False, True, True, True, False, False]
