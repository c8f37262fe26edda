import random
from dataclasses import dataclass, field
from itertools import islice

import pytest

from stepladder import (
    Died,
    Game,
    History,
    Player,
    Playthrough,
    Position,
    Replay,
    Rewind,
    Score,
    StepladderError,
    System,
    World,
)
from stepladder.analysis.determinism import random_inputs

LEVEL = """
    ....................
    .@..o......^......E.
    ####################
"""


@dataclass
class Charges:
    left: int = 2


@dataclass
class Spark:
    path: list = field(default_factory=list)


class SecondChance(System):
    def process(self, tick):
        charges = tick.world.resource(Charges)
        if tick.events(Died) and charges.left:
            charges.left -= 1
            tick.emit(Rewind(0.5, keep=(Charges,)))


class Fountain(System):
    """What it does depends on the order of its query, on the ids and on the random state."""

    def process(self, tick):
        for _ in range(tick.random.randrange(8)):
            tick.world.spawn(Spark())
        for entity, (spark,) in tick.world.query(Spark):
            spark.path.append(tick.random.randrange(entity + 1))
            if tick.random.random() < 0.25:
                tick.world.despawn(entity)


def hold(run, *actions, ticks):
    for _ in range(ticks):
        run.step(actions)


def hero_x(run):
    return run.world.query(Player, Position)[0][1][1].x


def test_holding_rewind_goes_back_a_tick_at_a_time_and_brings_a_pickup_back():
    with Playthrough(Game("Test", levels=[LEVEL], rewind=5)) as run:
        hold(run, "right", ticks=10)
        then = run.world.checksum()
        hold(run, "right", ticks=30)
        assert (run.world.resource(Score).points, run.rewinding) == (1, False)
        hold(run, "rewind", "right", ticks=30)
        assert (run.world.checksum(), run.world.resource(Score).points) == (then, 0)
        assert (run.rewinding, run.ticks, run.rewindable) == (True, 70, pytest.approx(10 / 60))


def test_rewind_stops_at_the_oldest_tick_that_is_remembered():
    with Playthrough(Game("Test", levels=[LEVEL], rewind=0.25)) as run:
        hold(run, "right", ticks=40)
        hold(run, "rewind", ticks=100)
        assert (run.world.tick.number, run.rewindable, run.rewinding) == (25, 0, False)


def test_rewind_does_not_go_back_past_a_restart_or_into_a_finished_level():
    with Playthrough(Game("Test", levels=["@E\n##", LEVEL], rewind=5)) as run:
        hold(run, "right", ticks=20)
        hold(run, "rewind", ticks=50)
        assert (run.level, run.world.tick.number) == (LEVEL, 0)
        hold(run, "right", ticks=5)
        hold(run, "restart", ticks=1)
        assert run.rewindable == 0


def test_a_system_rewinds_a_death_and_what_it_keeps_is_spent_for_good():
    game = Game("Test", levels=[LEVEL], rewind=2, systems=[SecondChance()], carry=[Charges])
    with Playthrough(game) as run:
        leaps = []
        while not run.world.resource(Score).deaths:
            before = hero_x(run)
            run.step(["right"])
            leaps += [before - hero_x(run)] * run.rewinding
        assert leaps == [pytest.approx(58)] * 2
        assert run.world.resource(Charges).left == 0
        Replay.of(run).verify(game)


def test_a_kept_component_stays_as_it_is_while_the_rest_of_its_entity_goes_back():
    class Count(System):
        def process(self, tick):
            [(_, (charges,))] = tick.world.query(Charges)
            charges.left += 1
            if charges.left == 12:
                tick.emit(Rewind(1, keep=(Charges,)))

    game = Game("Test", levels=[LEVEL], rewind=1, systems=[Count()], setup=lambda world: world.spawn(Charges()))
    with Playthrough(game) as run:
        start = hero_x(run)
        hold(run, "right", ticks=10)
        assert (hero_x(run), run.world.query(Charges)[0][1]) == (start, (Charges(12),))


def test_asking_for_a_rewind_in_a_game_that_keeps_no_past_says_how_to_get_one():
    game = Game("Test", levels=[LEVEL], systems=[SecondChance()], carry=[Charges])
    with Playthrough(game) as run, pytest.raises(StepladderError, match=r"Game\(rewind=10\)"):
        hold(run, "right", ticks=200)


def test_a_recording_made_across_rewinds_verifies(tmp_path):
    game = Game("Test", levels=[LEVEL], rewind=1, systems=[Fountain()])
    inputs = [["rewind"] if tick % 50 > 35 else held for tick, held in enumerate(islice(random_inputs(game, 1), 200))]
    Replay.record(game, inputs).save(tmp_path / "run.replay")
    replay = Replay.load(tmp_path / "run.replay")
    assert {"rewind": 1.0} in list(replay.inputs())
    replay.verify(game)


@pytest.mark.parametrize("seed", range(50))
def test_rewinding_under_heavy_spawning_ends_where_playing_straight_does(seed):
    chance = random.Random(seed)
    with World(Fountain(), seed=seed) as straight, World(Fountain(), seed=seed) as world:
        straight.step(40)
        history = History(world, seconds=0.2)
        while world.tick.number < 40:
            if chance.random() < 0.1:
                history.rewind(chance.randrange(10))
            world.step()
            history.record()
        assert world.state() == straight.state()
        assert world.spawn(Spark()) > 80


def test_a_history_is_bounded_and_can_go_forward_again_until_something_new_is_recorded():
    with World(Fountain()) as world:
        history = History(world, seconds=0.5)
        for _ in range(100):
            world.step()
            history.record()
        latest = world.checksum()
        assert (history.rewind(1000), world.tick.number, history.behind, history.ahead) == (30, 70, 0, 30)
        assert (history.forward(1000), world.checksum()) == (30, latest)
        history.rewind(10)
        world.step()
        history.record()
        assert (history.behind, history.ahead, history.forward()) == (21, 0, 0)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: History(World(), seconds=0), "history of 0 seconds"),
        (lambda: History(World()).rewind(0.5), "whole number of ticks"),
        (lambda: Rewind(-1), "given -1 seconds"),
        (lambda: Rewind(1, keep=Charges), "tuple of classes"),
    ],
)
def test_senseless_amounts_are_refused(mistake, message):
    with pytest.raises(StepladderError, match=message):
        mistake()
