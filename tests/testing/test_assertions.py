import random
from dataclasses import dataclass, field, make_dataclass
from itertools import islice

import pytest

from stepladder import Game, Player, Position, Replay, System, Terrain, Velocity
from stepladder.analysis.determinism import random_inputs
from stepladder.testing import assert_deterministic, assert_replay_verifies, assert_solvable, find_divergence

LEVEL = """
    ..........
    .@..o...E.
    ##########
"""


@dataclass
class Bag:
    items: list = field(default_factory=lambda: [0, 0])


def game_with(*systems, **options):
    return Game("Test", levels=[LEVEL], systems=systems, **options)


def hero_of(game):
    with game.load() as world:
        return world.query(Player)[0][0]


def add_width_to(widths):
    return lambda world: widths.add(world.resource(Terrain).columns)


class Gust(System):
    def process(self, tick):
        for _, (_, velocity) in tick.world.query(Player, Velocity) if tick.number >= 17 else ():
            velocity.x += random.random()


class Counter(System):
    def __init__(self):
        self.count = 0

    def process(self, tick):
        if tick.number > 4:
            self.count += 1
            tick.world.resource(Bag).items[1] = self.count


class Fair(System):
    def process(self, tick):
        tick.world.spawn(Position(tick.random.random(), 0))


def test_a_game_that_keeps_the_rules_passes_with_random_play_across_levels_and_rewinds():
    widths = set()
    game = Game("Test", levels=["@E\n##", LEVEL], systems=[Fair()], rewind=1, setup=add_width_to(widths))
    ticks, seed = 80, 21
    assert find_divergence(game, ticks=ticks, seed=seed) is None
    assert widths == {2, 10}
    assert any("rewind" in held for held in islice(random_inputs(game, seed), ticks))


def test_a_call_of_global_random_is_traced_to_its_tick_system_entity_and_field():
    game = game_with(Fair(), Gust())
    found = find_divergence(game, inputs=[[]] * 40)
    assert (found.tick, found.system, found.entity, found.field) == (17, "Gust", hero_of(game), "Velocity.x")
    assert found.first != found.second


def test_state_kept_on_a_system_is_traced_too_and_the_games_own_system_is_left_as_it_was():
    counter = Counter()
    with pytest.raises(AssertionError, match=r"tick 5, Counter, Bag.items\[1\] was 1 the first time and 5 the second"):
        assert_deterministic(game_with(counter, carry=[Bag]))
    assert counter.count == 0


def test_a_flag_on_a_system_that_fires_only_once_is_traced():
    class Once(System):
        done = False

        def process(self, tick):
            if tick.number == 3 and not self.done:
                self.done = True
                tick.world.spawn(Bag())

    found = find_divergence(game_with(Once()))
    assert (found.tick, found.system, found.field, found.second) == (3, "Once", "its existence", "nothing")


def test_a_setup_that_calls_global_random_is_caught_at_tick_0():
    found = find_divergence(game_with(setup=lambda world: world.spawn(Position(random.random(), 0))))
    assert (found.tick, found.field) == (0, "Position.previous_x")
    assert "loading the level" in str(found)


def test_a_replay_gives_the_check_its_level_and_its_length():
    short, long = (Replay.record(game_with(), [[]] * ticks, level="@.\n##") for ticks in (16, 17))
    widths = set()
    assert find_divergence(game_with(Gust(), setup=add_width_to(widths)), inputs=short) is None
    assert widths == {2}
    assert find_divergence(game_with(Gust()), inputs=long).tick == 17


def test_a_solved_level_gives_a_replay_that_verifies_until_the_game_changes(tmp_path):
    assert_solvable(game_with()).save(tmp_path / "run.replay")
    assert_replay_verifies(game_with(), tmp_path / "run.replay", completes=True)
    with pytest.raises(AssertionError, match=r"run.replay: tick \d+: the checksum differs"):
        assert_replay_verifies(game_with(Fair()), tmp_path / "run.replay")


def test_a_replay_that_stops_short_fails_only_if_it_must_complete():
    replay = Replay.record(game_with(), [["right"]] * 5)
    assert_replay_verifies(game_with(), replay)
    with pytest.raises(AssertionError, match="not won"):
        assert_replay_verifies(game_with(), replay, completes=True)


def test_a_level_that_was_not_solved_is_drawn_in_the_failure(cpu_clock):
    with pytest.raises(AssertionError, match=r"(?s)not found.*@.?#E\n#####"):
        assert_solvable(game_with(), "#####\n.@.#E\n#####", seconds=0.3)


def test_a_state_of_another_class_with_the_same_fields_is_a_divergence():
    idle, chase, brain = make_dataclass("Idle", []), make_dataclass("Chase", []), make_dataclass("Brain", ["state"])

    class Think(System):
        def process(self, tick):
            tick.world.resource(brain).state = random.choice([idle, chase])()

    found = find_divergence(Game("Bats", systems=[Think()], setup=lambda world: world.set_resource(brain(idle()))))
    assert (found.system, found.field, {found.first, found.second}) == ("Think", "Brain.state", {"Idle", "Chase"})
