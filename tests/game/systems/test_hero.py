"""The hero's reach, what she finds, how she feels, and the lava behind her."""

import pytest
from pytest import approx

from lanternfall.components.hero import Feel, Tally
from lanternfall.events import GearFound, Happening, LightTaken, SecretFound
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.features.escape.rising_lava import Flood
from lanternfall.features.finds.secret_rooms import Secret
from lanternfall.features.finds.signs import Sign
from lanternfall.game import GAME
from stepladder import (
    Animation,
    Burst,
    Camera,
    Checkpoint,
    Died,
    Jumped,
    Kill,
    Position,
    Shake,
    Sprite,
    Terrain,
    TileMap,
)
from stepladder.content.particle_files import read_particles
from stepladder.testing import Sandbox


def highest(box):
    return max(y for _, y in box.path) - box.path[0][1]


def jump_twice(box):
    box.hold("jump", ticks=22)
    box.step()
    box.hold("jump", ticks=40)


def test_she_jumps_more_than_two_tiles_and_less_than_three(cave):
    box = cave("@\n#")
    box.step()
    jump_twice(box)
    assert 32 / 0.8 < highest(box) < 48


def test_the_boots_give_a_second_jump(cave):
    box = cave("@J\n##")
    box.hold("right", ticks=10)
    jump_twice(box)
    assert len(box.events(GearFound)) == 1
    assert highest(box) > 64 / 0.8


@pytest.mark.parametrize(("floor", "jumps"), [("@..#", ["ground"]), ("@W.#", ["ground", "wall"])])
def test_only_the_gloves_give_a_wall_jump(cave, floor, jumps):
    box = cave("...#\n" * 5 + f"{floor}\n####")
    box.hold("right", ticks=30)
    box.hold("right", "jump", ticks=20)
    box.hold("right")
    box.hold("right", "jump", ticks=5)
    assert [jump.off for jump in box.events(Jumped)] == jumps


def test_the_gloves_do_not_take_away_the_second_jump(cave):
    box = cave("@JW..\n#####")
    box.hold("right", ticks=25)
    jump_twice(box)
    assert [jump.off for jump in box.events(Jumped)] == ["ground", "air"]


def test_gems_of_both_kinds_are_counted_and_keys_are_not_gems(cave):
    box = cave("@g*K#g\n######")
    box.hold("right", ticks=60)
    assert box.world.resource(Tally) == Tally(gems=2, gems_in_level=3, keys=1)


def test_a_checkpoint_lights_and_brings_her_back_within_a_second(cave):
    box = cave("@.C..^\n######")
    box.hold("right", ticks=45)
    assert box.events(Died)
    box.step(45)
    assert box.world.get(box.player, Position).x == approx(40)
    assert box.world.get(box.only(Checkpoint), Animation).clip == "active"


def test_a_sign_is_read_only_from_close_by(cave):
    box = cave("@...s....\n#########")
    sign, seen = box.world.get(box.only(Sign), Sign), []
    for _ in range(3):
        seen.append(sign.reading)
        box.hold("right", ticks=36)
    assert seen == [False, True, False]


def test_a_secret_room_is_uncovered_when_she_walks_in():
    with Sandbox(GAME.levels[0], game=GAME) as box:
        _, (_, room) = box.world.query(Secret, Position)[0]
        tiles, cell = box.world.resource(TileMap), box.world.resource(Terrain).cell_at(room.x, room.y)
        assert tiles.get(*cell, layer="secret")
        box.world.get(box.player, Position).teleport(room.x, room.y)
        box.step(10)
        assert not tiles.get(*cell, layer="secret")
        assert len(box.events(SecretFound)) == box.world.resource(Tally).secrets == 1


def test_holding_down_looks_down_and_letting_go_looks_back(cave):
    box = cave("@\n#")
    camera = box.world.get(box.player, Camera)
    level = camera.offset_y
    box.hold("down", ticks=15)
    assert camera.offset_y == level
    box.hold("down", ticks=45)
    assert camera.offset_y < -48
    box.step(45)
    assert camera.offset_y == approx(level)


def test_a_jump_stretches_her_and_a_landing_squashes_her_with_dust_for_both(cave):
    box = cave("@\n#")
    box.step()
    sprite, heights = box.world.get(box.player, Sprite), []
    for _ in range(70):
        box.hold("jump")
        heights.append(sprite.scale_y)
    assert heights[0] > 1.2
    assert min(heights) < 0.85
    assert heights[-1] == sprite.scale_x == 1
    assert [burst.effect for burst in box.events(Burst)] == ["jump", "land"]


def test_a_death_stops_the_clock_for_a_moment_and_shakes_the_view(cave):
    box = cave("@\n#")
    box.world.emit(Kill(box.player))
    box.step()
    assert box.events(Shake)
    assert not list(box.world.clock.advance(0.1))
    assert list(box.world.clock.advance(0.1))


def test_every_effect_answers_a_real_event_with_real_particles(cave):
    box = cave("@\n#")
    effects = box.world.get(box.player, Feel).effects
    hers = {"step", "Slid", "Jumped", "AirJumped", "WallJumped", "Landed", "LandedHard", "Sprung", "Died"}
    known = {kind.__name__ for kind in Happening.__subclasses__()} | hers
    known |= {"Respawned", "CheckpointReached", "LevelCompleted", "ProjectileStopped", "Stomped"}
    assert set(effects) <= known | {"gem", "rare_gem", "key"}
    assert {burst for effect in effects.values() for burst in effect.bursts} <= set(read_particles(GAME.assets))


@pytest.fixture
def shrine(cave):
    box = cave("@.Y...\n######\n......\n......\n..F...")
    box.world.get(box.only(Flood), Flood).top = 1000
    return box


def surface(box):
    return box.world.get(box.only(Flood), Position).y


def test_the_lava_sleeps_until_the_light_is_taken(shrine):
    shrine.step(300)
    assert surface(shrine) == 8
    shrine.hold("right", ticks=200)
    assert len(shrine.events(LightTaken)) == 1
    assert surface(shrine) > 16


def test_the_light_follows_her(shrine):
    shrine.hold("right", ticks=150)
    light, her = (shrine.world.get(entity, Position) for entity in (shrine.only(LostLight), shrine.player))
    assert (light.x - her.x, light.y - her.y) == approx((-14, 18), abs=0.5)


def test_the_lava_kills_and_then_gives_her_a_head_start(shrine):
    shrine.hold("right", ticks=30)
    for _ in range(600):
        if not shrine.events(Died):
            shrine.step()
    assert surface(shrine) == approx(69, abs=1)
    shrine.step(120)
    assert shrine.bounds(shrine.player).bottom - surface(shrine) == approx(
        shrine.world.get(shrine.only(Flood), Flood).head_start
    )
    assert len(shrine.events(Died)) == 1


def test_the_lava_hurries_when_it_is_left_far_behind(shrine):
    shrine.world.get(shrine.only(Flood), Position).teleport(40, -200)
    shrine.hold("right", ticks=360)
    assert shrine.bounds(shrine.player).bottom - surface(shrine) < 100


def test_the_lava_stops_at_its_top(shrine):
    shrine.world.get(shrine.only(Flood), Flood).top = 30
    shrine.hold("right", ticks=600)
    assert surface(shrine) == approx(30, abs=1)
    assert not shrine.events(Died)
