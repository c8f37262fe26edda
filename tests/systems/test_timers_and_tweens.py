"""Several timers and tweens on one entity, and a loop's jump back."""

import pytest

import stepladder as sl
from stepladder import Position, Timer, Tween
from stepladder.testing import Sandbox, assert_conforms


@pytest.fixture
def world():
    return sl.World(*sl.default_systems())


def firings(world, ticks):
    return [
        (world.tick.number, each.name) for _ in range(ticks) for each in world.step() or world.events(sl.TimerFired)
    ]


@pytest.mark.parametrize(("first", "second"), [(1, 0.25), (0.75, 1)])
def test_timers_of_different_names_both_fire_on_time(world, first, second):
    hero = world.spawn(Timer(first, "boots"))
    world.step(15)
    world.add(hero, shield := Timer(second, "shield"))
    assert world.query(Timer) == [(hero, (shield,))]
    assert firings(world, 90) == sorted([(first * 60, "boots"), (15 + second * 60, "shield")])
    assert not world.has(hero, Timer)


def test_a_timer_restarts_the_one_of_its_name_and_remove_stops_them_all(world):
    hero = world.spawn(Timer(0.5, "boots"), Timer(0.4, "beat", repeat=True))
    world.step(20)
    world.add(hero, Timer(0.5, "boots"))
    assert firings(world, 55) == [(24, "beat"), (48, "beat"), (50, "boots"), (72, "beat")]
    world.add(hero, Timer(0.1, "boots"))
    world.remove(hero, Timer)
    assert firings(world, 30) == []


def test_a_tween_takes_over_only_the_fields_that_it_names(world):
    puff = world.spawn(
        at := Position(), sprite := sl.Sprite(), Tween({"Position.x": 60, "Position.y": 60}, 1, "linear")
    )
    world.step(30)
    world.add(puff, Tween({"Sprite.opacity": 0}, 0.1), Tween({"Position.y": 0}, 0.25))
    finished = []
    world.subscribe(sl.TweenFinished, lambda _: finished.append(world.tick.number))
    world.step(60)
    assert (at.x, at.y, sprite.opacity, finished, world.has(puff, Tween)) == (60, 0, 0, [36, 45, 60], False)


def test_several_from_a_prefab_are_saved_rewound_and_replayed():
    timed = [Timer(0.3, "a", repeat=True), Timer(0.5, "b"), Tween({"Sprite.angle": 9}, 1), Tween({"Sprite.z": 3}, 2)]
    game = sl.Game("Timed", levels=["@..\n###"], prefabs={"Player": timed})
    assert firings(game.load(), 40) == [(18, "a"), (30, "b"), (36, "a")]
    assert_conforms(game)


@pytest.mark.parametrize("moved", ["Position.x", "Attached.offset_x", "parent"])
def test_a_loop_touches_nothing_on_its_jump_back(world, moved):
    loop = Tween({"Position.x" if moved == "parent" else moved: 120}, 1, "linear", "loop")
    parent = world.spawn(Position(), *[loop] * (moved == "parent"))
    parts = {"Position.x": [loop], "Attached.offset_x": [loop, sl.Attached(parent)], "parent": [sl.Attached(parent)]}
    world.spawn(Position(), sl.Collider(4, 4), sl.Trigger(), *parts[moved])
    world.step(50)
    world.spawn(Position(60, 0), sl.Collider(4, 4))
    touches = []
    world.subscribe(sl.TriggerEntered, lambda _: touches.append(world.tick.number))
    world.step(45)
    assert touches == [89]


def test_a_looping_platform_shoves_no_one_on_its_jump_back():
    box = Sandbox("@.........\n##########")
    box.world.spawn(Position(40, 24), sl.Collider(8, 8), sl.Solid(), Tween({"Position.x": 140}, 1, "linear", "loop"))
    box.step(50)
    box.world.get(box.player, Position).teleport(90, 23)
    box.step(15)
    assert box.world.get(box.player, Position).x == 90


def test_tweens_of_one_field_that_are_added_together_with_delays_play_in_turn(world):
    steps = [Tween({"Position.x": x}, 0.5, "linear", delay=0.5 * turn) for turn, x in enumerate((100, 40, 60))]
    world.spawn(position := Position(), *steps)
    seen = []
    for _ in range(6):
        world.step(15)
        seen.append(position.x)
    assert seen == pytest.approx([50, 100, 70, 40, 50, 60])
