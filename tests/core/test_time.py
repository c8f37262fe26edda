import pytest
from pytest import approx

from stepladder import Clock, IntegrationSystem, Position, System, Velocity, World, current_tick


class Log(System):
    def __init__(self, question):
        self.question, self.ticks = question, []

    def process(self, tick):
        if self.question(tick):
            self.ticks.append(tick.number)


def run(world, seconds, fps):
    for _ in range(round(seconds * fps)):
        world.advance(1 / fps)


def drawn_x(world, entity):
    position = world.get(entity, Position)
    return position.previous_x + (position.x - position.previous_x) * world.clock.alpha


@pytest.mark.parametrize("fps", [20, 30, 60, 144, 240])
@pytest.mark.parametrize("rate", [30, 60, 240])
def test_timestamps_and_intervals_fire_once_at_any_frame_rate(fps, rate):
    stamp, interval = Log(lambda tick: tick.on_timestamp(1)), Log(lambda tick: tick.on_interval(1))
    world = World(stamp, interval, rate=rate)
    run(world, 3, fps)
    assert world.tick.number == 3 * rate
    assert stamp.ticks == [rate]
    assert interval.ticks == [rate, 2 * rate, 3 * rate]


def test_offsets_shift_and_time_zero_is_the_first_tick():
    logs = [
        Log(lambda tick: tick.on_interval(0.5, offset=1.25)),
        Log(lambda tick: tick.on_timestamp(1, offset=0.1)),
        Log(lambda tick: tick.on_timestamp(0)),
    ]
    World(*logs).step(120)
    assert [log.ticks for log in logs] == [[75, 105], [66], [1]]


def test_a_tenth_of_a_second_stays_exact_for_ten_minutes():
    log = Log(lambda tick: tick.on_interval(0.1))
    World(log).step(36_000)
    assert log.ticks == list(range(6, 36_001, 6))


def test_between_interval_is_on_for_one_interval_and_off_for_the_next():
    log = Log(lambda tick: tick.between_interval(0.5))
    World(log).step(120)
    assert log.ticks == [*range(1, 31), *range(61, 91)]


def test_a_stall_is_caught_up_only_so_far_and_then_speed_is_normal():
    clock = Clock()
    counts = [len(list(clock.advance(seconds))) for seconds in (5, 1 / 60, 2, 1 / 60, 1 / 60)]
    assert counts == [1, 1, 6, 1, 1]


def test_ticks_that_cost_more_than_their_length_do_not_spiral():
    clock, ticks = Clock(), 1
    for _ in range(50):
        ticks = len(list(clock.advance(ticks * 0.03)))
    assert ticks == 6


def test_a_variable_timestep_follows_the_frame_up_to_a_limit():
    clock = Clock(variable=True)
    assert [list(clock.advance(seconds)) for seconds in (0.01, 3, 0)] == [[0.01], [0.05], []]


def test_a_timestamp_fires_once_under_a_variable_timestep():
    log = Log(lambda tick: tick.on_timestamp(1))
    world = World(log)
    world.clock.variable = True
    run(world, 2, 144)
    assert log.ticks == [144]


def test_drawing_is_interpolated_but_a_teleport_is_not():
    world = World(IntegrationSystem())
    ball = world.spawn(Position(), Velocity(60))
    world.advance(1.5 / 60)
    assert drawn_x(world, ball) == approx(0.5)
    world.get(ball, Position).teleport(500, 0)
    assert drawn_x(world, ball) == 500


def test_sprites_hold_still_through_a_hit_stop():
    world = World(IntegrationSystem(), Log(lambda tick: tick.number == 2 and tick.clock.pause_for(0.1)))
    ball = world.spawn(Position(), Velocity(60))
    world.advance(3.5 / 60)
    places = set()
    for _ in range(14):
        world.advance(1 / 144)
        places.add((world.tick.number, drawn_x(world, ball)))
    assert len(places) == 1
    run(world, 0.1, 144)
    assert world.tick.number > 5


def test_pause_and_slow_motion_change_how_many_ticks_run_and_not_their_length():
    world = World()
    world.clock.paused = True
    run(world, 1, 60)
    world.clock.paused, world.clock.scale = False, 0.25
    run(world, 1, 60)
    assert (current_tick().number, current_tick().dt, current_tick().elapsed) == (15, 1 / 60, 0.25)
