import pytest
from pytest import approx

from stepladder import (
    Animation,
    AnimationFinished,
    AnimationSystem,
    Clip,
    Clips,
    FrameEvent,
    Lifetime,
    Pose,
    Position,
    Sprite,
    StepladderError,
    Timer,
    TimerFired,
    Tween,
    TweenFinished,
    World,
    default_systems,
)
from stepladder.core.easing import EASINGS


def playing(clip, **options):
    world = World(AnimationSystem(), rate=10)
    world.set_resource(Clips({"bat": {"fly": clip, "sleep": Clip([9])}}))
    events = []
    world.subscribe(object, events.append)
    return world, world.spawn(Position(), Sprite("bat"), Animation("fly", **options)), events


def frames(world, entity, ticks):
    return "".join(str(world.step() or world.get(entity, Sprite).frame) for _ in range(ticks))


@pytest.mark.parametrize(
    ("clip", "expected"),
    [
        (Clip([1, 2, 3]), "123123123"),
        (Clip([1, 2, 3], mode="once"), "123333333"),
        (Clip([1, 2, 3], mode="pingpong"), "123212321"),
        (Clip([1, 2], [0.3, 0.1]), "111211121"),
        (Clip([1, 2, 3], 0.05), "132132132"),
        (Clip([4], mode="pingpong"), "444444444"),
    ],
)
def test_a_clip_plays_by_its_mode_and_durations(clip, expected):
    world, bat, _ = playing(clip)
    assert frames(world, bat, 9) == expected


def test_frame_events_are_never_skipped_and_a_clip_finishes_once():
    world, bat, events = playing(Clip([1, 2, 3], mode="once", events={1: "flap"}), speed=5)
    world.step(5)
    assert events == [FrameEvent(bat, "fly", "flap"), AnimationFinished(bat, "fly")]


def test_changing_to_a_shorter_clip_starts_it_afresh():
    world, bat, _ = playing(Clip([1, 2, 3]))
    world.step(3)
    world.get(bat, Animation).clip = "sleep"
    assert frames(world, bat, 2) == "99"


def test_a_misspelt_clip_gets_a_suggestion():
    world, bat, _ = playing(Clip([1]))
    world.get(bat, Animation).clip = "slep"
    with pytest.raises(StepladderError, match='no clip "slep"; did you mean "sleep"'):
        world.step()


def dress(box, **clips):
    box.world.set_resource(Clips({"me": clips}))
    box.world.add(box.player, Sprite("me"), Animation(), Pose())
    return lambda box: (box.world.get(box.player, Sprite).frame, box.world.get(box.player, Sprite).flip_x)


def test_the_clip_follows_state_and_restarts_when_state_or_facing_changes(scene):
    box = scene("......@......\n#############")
    look = dress(box, Idle=Clip([0]), walk=Clip([1, 2, 3], 0.1), jump=Clip([4]), fall=Clip([5]))
    assert box.trace(ticks=1, of=look) == [(0, False)]
    assert box.trace("right", ticks=8, of=look) == [(1, False)] * 6 + [(2, False)] * 2
    assert box.trace("left", ticks=1, of=look) == [(1, True)]
    assert list(dict.fromkeys(box.trace("jump", ticks=60, of=look))) == [(4, True), (5, True), (0, True)]


def test_top_down_poses_use_clips_named_by_facing(scene):
    box = scene("@.\n..", mode="topdown")
    look = dress(box, idle=Clip([0]), walk_up=Clip([1]), walk_down=Clip([2]), walk_side=Clip([3]))
    seen = [box.trace(way, ticks=10, of=look)[-1] for way in ("right", "left", "up", "down")]
    assert seen == [(3, False), (3, True), (1, False), (2, False)]


def test_an_override_plays_once_and_gives_way(scene):
    box = scene(".@.\n###")
    look = dress(box, idle=Clip([0]), attack=Clip([7, 8], 0.05, "once"))
    box.world.get(box.player, Pose).override = "attack"
    assert [frame for frame, _ in box.trace(ticks=9, of=look)] == [7, 7, 7, 8, 8, 8, 8, 0, 0]


def test_timers_fire_on_time_and_lifetimes_end():
    world, fired = World(*default_systems()), []
    world.subscribe(TimerFired, lambda event: fired.append((event.name, world.tick.number)))
    world.spawn(Timer(0.25, "once"))
    world.spawn(Timer(0.2, "again", repeat=True), Lifetime(0.65))
    world.step(100)
    assert fired == [("again", 12), ("once", 15), ("again", 24), ("again", 36)]
    assert world.entities() == [1]


def test_a_tween_waits_eases_and_ends_exactly():
    world = World(*default_systems())
    tween = Tween({"Position.x": 110, "Sprite.frame": 3}, 1, "in_quad", delay=0.5)
    thing = world.spawn(Position(10, 0), Sprite(), tween)
    world.step(60)
    assert world.get(thing, Position).x == approx(35)
    world.step(30)
    assert (world.get(thing, Position).x, world.get(thing, Sprite).frame) == (110, 3)
    assert world.events(TweenFinished) == [TweenFinished(thing)]
    assert not world.has(thing, Tween)


def test_a_misspelt_tween_field_gets_a_suggestion():
    world = World(*default_systems())
    world.spawn(Position(), Sprite(), Tween({"Sprite.opactiy": 0}, 1))
    with pytest.raises(StepladderError, match=r'did you mean "Sprite\.opacity"'):
        world.step()


@pytest.mark.parametrize("name", EASINGS)
def test_every_easing_runs_from_0_to_1_without_a_leap(name):
    values = [EASINGS[name](step / 1000) for step in range(1001)]
    assert (values[0], values[-1]) == approx((0, 1))
    assert max(abs(values[step + 1] - values[step]) for step in range(1000)) < 0.05
