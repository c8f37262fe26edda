"""What each step does, and when."""

from dataclasses import dataclass
from math import hypot

import pytest
from pytest import approx

import stepladder as sl
from stepladder.steps import (
    add,
    assign,
    despawn,
    emit,
    on,
    one_of,
    parallel,
    play,
    race,
    remove,
    repeat,
    spawn,
    tween,
    wait,
    wait_for,
)
from stepladder.testing import Sandbox


@dataclass
class Mark:
    name: str = ""
    entity: int = 0


def mark(name):
    return emit(Mark(name))


def playing(*steps, parts=(), seed=0, **options):
    world = sl.World(sl.SequenceSystem(), sl.PoseSystem(), sl.AnimationSystem(), seed=seed)
    return world, world.spawn(sl.Position(), *parts, sl.Sequencer(steps, **options))


def marks(world, ticks, sent=None):
    """Each Mark's name and tick. `sent` holds the events to emit before a tick, by its number."""
    seen = []
    for _ in range(ticks):
        for event in (sent or {}).get(world.tick.number + 1, ()):
            world.emit(event)
        world.step()
        seen += [(each.name, world.tick.number) for each in world.events(Mark)]
    return seen


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([mark("a"), wait(0.5), mark("b"), [[mark("c")]]], [("a", 1), ("b", 30), ("c", 30)]),
        ([[wait(0.025)] * 10, mark("a")], [("a", 15)]),
        ([repeat(wait(0.01), tween({"Position.x": 9}, 0.015), times=20), mark("a")], [("a", 30)]),
        ([parallel(wait(0.11), [wait(0.1), mark("a"), wait(0.11)]), wait(0.29), mark("b")], [("a", 6), ("b", 30)]),
        (
            [race(wait(0.11), [wait(0.1), mark("a"), wait(0.1), mark("x")]), wait(0.39), mark("b")],
            [("a", 6), ("b", 30)],
        ),
        ([repeat(mark("a"), times=0), parallel(), repeat(mark("b"), times=2)], [("b", 1), ("b", 1)]),
        ([race(wait(0.04), repeat(mark("a")))], [("a", 1), ("a", 2)]),
        ([race(wait(0.03), repeat(wait(0.005), mark("a")))], [("a", 1)] * 3),
        ([parallel(repeat(wait(0.1), mark("a")), [wait(0.15), despawn()]), mark("x")], [("a", 6)]),
        ([on(99, wait(9), mark("x")), mark("a")], [("a", 1)]),
    ],
)
def test_steps_follow_one_another_and_lose_no_time(steps, expected):
    assert marks(playing(*steps)[0], 40) == expected


def test_an_endless_repeat_of_next_to_no_time_still_ends_its_tick():
    assert len(marks(playing(repeat(wait(1e-8), mark("a")))[0], 1)) == 1000


def test_speed_multiplies_the_pace_and_paused_holds_it():
    world, entity = playing(wait(1), mark("a"), speed=4, paused=True)
    assert marks(world, 30) == []
    world.get(entity, sl.Sequencer).paused = False
    assert marks(world, 30) == [("a", 45)]


def test_a_finished_sequence_says_so_and_goes_with_its_entity_if_that_has_nothing_else():
    world, kept = playing(wait(0.05), name="first")
    bare, gone = (
        world.spawn(sl.Sequencer(wait(0.05))),
        world.spawn(sl.Position(), sl.Sequencer([wait(0.05), despawn()])),
    )
    world.step(3)
    assert world.events(sl.SequenceFinished) == [
        sl.SequenceFinished(*each) for each in ((kept, "first"), (bare,), (gone,))
    ]
    assert world.entities() == [kept] and world.components(kept) == (sl.Position(),)


@dataclass
class Knock:
    entity: int = 0
    loud: bool = False


def test_wait_for_takes_only_an_event_with_those_fields_that_comes_once_it_has_begun():
    world, entity = playing(wait(0.1), wait_for(Knock, entity="self", loud=True), mark("a"))
    sent = {6: [Knock(entity, True)], 8: [Knock(entity), Knock(7, True)], 10: [Knock(entity, True)]}
    assert marks(world, 12, sent) == [("a", 10)]


def test_each_event_ends_one_wait_in_each_branch():
    world, _ = playing(parallel(repeat(wait_for(Knock), mark("a")), [wait_for(Knock), mark("b")]))
    assert marks(world, 5, {3: [Knock(), Knock()]}) == [("a", 3), ("a", 3), ("b", 3)]


def test_one_sequence_can_wait_for_another():
    world, first = playing(wait(0.1), name="first")
    world.spawn(sl.Sequencer([wait_for(sl.SequenceFinished, entity=first), mark("a")]))
    assert marks(world, 9) == [("a", 7)]


@pytest.mark.parametrize("easing", ["linear", "in_out_back", "out_bounce"])
def test_a_tween_step_gives_the_values_of_a_tween(easing):
    goals = {"Position.x": 40, "Sprite.tint": "red", "Sprite.frame": 9}
    world = sl.World(sl.TweenSystem(), sl.SequenceSystem())
    plain = world.spawn(sl.Position(3), sl.Sprite(), sl.Tween(goals, 0.3, easing))
    stepped = world.spawn(sl.Position(3), sl.Sprite(), sl.Sequencer(tween(goals, 0.3, easing)))
    for _ in range(20):
        world.step()
        assert world.components(plain)[:2] == world.components(stepped)[:2]


def test_entities_that_share_a_relative_tween_each_move_from_their_own_place():
    steps = repeat(tween({"Position.x": 10}, 0.1, relative=True), times=3)
    world = sl.World(sl.SequenceSystem())
    entities = [world.spawn(sl.Position(x), sl.Sequencer(steps)) for x in (0, 100)]
    world.step(30)
    assert [world.get(each, sl.Position).x for each in entities] == [30, 130]


def test_a_platform_that_a_sequence_moves_carries_its_rider():
    box = Sandbox("......\n......\n......")
    lift = [sl.Position(20, 10), sl.Collider(32, 8), sl.Solid()]
    box.world.spawn(*lift, sl.Sequencer([wait(0.2), tween({"Position.x": 30}, 0.5, relative=True)]))
    rider = box.world.spawn(sl.Position(20, 19), sl.Velocity(), sl.Gravity(), sl.Collider(8, 8), sl.Body())
    box.step(60)
    assert box.world.get(rider, sl.Position).x == approx(50)


def test_assign_converts_and_checks_its_values_and_a_position_jumps():
    values = {"Position.x": 50, "Sprite.tint": "red", "Attached.parent": "self", "Sprite.image": "self"}
    world, entity = playing(assign(values), wait(0.02), assign({"Gravity.terminal": -1}), parts=[sl.Sprite()])
    world.add(entity, sl.Attached(), sl.Velocity(), sl.Gravity())
    world.step()
    at, sprite = world.get(entity, sl.Position), world.get(entity, sl.Sprite)
    assert (at.x, at.previous_x, sprite.tint, sprite.image) == (50, 50, (255, 0, 0), "self")
    assert world.get(entity, sl.Attached).parent == entity
    with pytest.raises(sl.StepladderError, match=r"the Sequencer of entity 1: .*Gravity\.terminal is -1"):
        world.step()


@pytest.mark.parametrize("posed", [False, True])
def test_play_shows_a_clip_from_its_start_and_lasts_for_one_cycle(posed):
    parts = [sl.Sprite("bat"), sl.Animation("idle", speed=2), *[sl.Pose()] * posed]
    world, entity = playing(play("roar"), mark("a"), play("roar"), play("spin"), mark("b"), parts=parts)
    clips = {"idle": sl.Clip([0]), "roar": sl.Clip([1, 2], 0.2, "once"), "spin": sl.Clip([3, 4], 0.1)}
    world.set_resource(sl.Clips({"bat": clips}))
    frames, seen = [], []
    for _ in range(32):
        seen += marks(world, 1)
        frames.append(world.get(entity, sl.Sprite).frame)
    assert seen == [("a", 12), ("b", 30)]
    assert frames[2::6] == [1, 2, 1, 2, 4] and frames[-1] == (0 if posed else 3)


def shots(step):
    box = Sandbox("......\n@.....\n######")
    box.step(20)
    hero = box.world.get(box.player, sl.Position)
    gun = box.world.spawn(sl.Position(hero.x + 40, hero.y), sl.Sequencer(step))
    box.step()
    rows = box.world.query(sl.Projectile, sl.Velocity)
    assert {projectile.owner for _, (projectile, _) in rows} == {gun}
    return [(velocity.x, velocity.y) for _, (_, velocity) in rows]


def test_spawn_fires_rings_and_aimed_fans_that_the_entity_owns():
    assert shots(spawn("Projectile", speed=5, count=4, spread=360)) == [(5, 0), (0, 5), (-5, 0), (0, -5)]
    assert shots(spawn("Projectile", speed=5, aim=True, count=3, spread=180)) == [(0, 5), (-5, 0), (0, -5)]
    ((x, y),) = shots(spawn("Projectile", speed=5, direction=30, spread=40))
    assert (hypot(x, y), y) == approx((5, 2.5))


def test_emit_fills_in_the_entity_and_its_place_and_sends_a_new_event_each_time():
    given = Mark("a")
    world, entity = playing(assign({"Position.x": 7}), emit(sl.Burst, effect="dust", y=2), emit(sl.Hurt, amount=3))
    world.spawn(sl.Sequencer(repeat(emit(given), times=2)))
    given.name = "changed"
    world.step()
    assert world.events(sl.Burst) == [sl.Burst("dust", 7, 2)] and world.events(sl.Hurt) == [sl.Hurt(entity, 3)]
    first, second = world.events(Mark)
    assert first == second == Mark("a") and first is not second


def test_on_ends_when_its_entity_goes_and_the_rest_goes_on():
    world = sl.World(sl.SequenceSystem())
    other = world.spawn(sl.Position())
    world.spawn(sl.Sequencer([on(other, emit(Mark, entity="self"), repeat(tween({"Position.x": 9}, 1))), mark("a")]))
    world.step()
    assert world.events(Mark) == [Mark("", other)]
    world.despawn(other)
    assert marks(world, 2) == [("a", 2)]


def test_one_of_follows_the_seed():
    def chosen(seed):
        return marks(playing(repeat(one_of(mark("a"), [mark("b"), wait(0.02)]), times=20), seed=seed)[0], 30)

    assert chosen(1) == chosen(1) != chosen(2)
    assert {name for name, _ in chosen(1)} == {"a", "b"} and len(chosen(1)) == 20


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: wait(-1), "wait: seconds is -1; it must be a finite number, 0 or more"),
        (lambda: wait("1"), 'wait: seconds: expected a number, found "1"'),
        (lambda: tween({"x": 1}, 1), 'tween: "x" is not a component and its field'),
        (lambda: tween({"Position.x": 1}, 1, "out_qaud"), 'tween: easing is "out_qaud"; did you mean "out_quad"'),
        (lambda: tween({"Position.x": None}, 1), "expected a number"),
        (lambda: tween({"Sprite.tint": "red"}, 1, relative=True), "a colour, which can't be relative"),
        (lambda: spawn("Bat", aim=True), "its speed is 0"),
        (lambda: emit(sl.Burst), 'emit: Burst needs its field "effect"'),
        (lambda: emit(sl.Shake, strenght=1), 'did you mean "strength"'),
        (lambda: emit(print), "is not an event"),
        (lambda: wait_for(Mark("a")), "it takes the event's class"),
        (lambda: repeat(wait(1), times=-2), "repeat: times is -2"),
        (lambda: repeat(wait(1), 3), "repeat: how often is a keyword"),
        (lambda: race(), "race: it needs at least one step"),
        (lambda: on(wait(1)), "on: the entity is"),
        (lambda: sl.Sequencer([wait(1), despawn]), r"steps\[1\]: despawn is not called"),
        (lambda: sl.Sequencer([sl.Tween({"Position.x": 1}, 1)]), r"its step is tween\(...\)"),
        (lambda: sl.Sequencer([sl.Shake()]), r"emit\(...\) sends an event"),
        (lambda: sl.World().spawn(sl.Sequencer(speed=-1)), "Sequencer.speed is -1"),
    ],
)
def test_a_bad_step_is_refused_as_it_is_made(make, message):
    with pytest.raises(sl.StepladderError, match=message):
        make()


@pytest.mark.parametrize(
    "steps",
    [
        [remove(sl.Solid), remove(sl.Solid), wait(0.1), add(sl.Solid, one_way=True)],
        '{ remove = "Solid" }, { wait = 0.1 }, { add = "Solid", one_way = true }',
    ],
)
def test_a_component_is_removed_and_another_is_added(steps):
    box = Sandbox("@\n#")
    ledge = box.world.spawn(sl.Position(40, 8), sl.Collider(16, 16), sl.Solid(), sl.Sequencer(steps))
    box.step(5)
    assert not box.world.has(ledge, sl.Solid)
    box.step()
    assert box.world.get(ledge, sl.Solid).one_way


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"add": "Soild"}, 'add: unknown component "Soild".*"Solid"'),
        ({"remove": "Soild"}, 'remove: unknown component "Soild"'),
        ({"add": "Solid", "oneway": True}, "add: Solid: .*one_way"),
        ({"add": "Sequencer"}, "can't change a Sequencer"),
        ({"remove": 3}, "takes a component's class"),
    ],
)
def test_a_wrong_component_in_a_prefabs_steps_is_an_error_as_the_level_loads(step, message):
    with pytest.raises(sl.StepladderError, match=message):
        sl.Game("Wrong", prefabs={"Ledge": {"Sequencer": {"steps": [{"wait": 9}, step]}}}).load("@\n#")
