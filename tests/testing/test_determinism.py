"""What the determinism check can't see by rolling back in one process, or from a level's start."""

import random

import stepladder as sl
from stepladder.testing import find_divergence

LEVEL = "@..\n###"


class Loot(sl.System):
    def __init__(self, order):
        self.order = order

    def process(self, tick):
        if tick.number == 3:
            names = {"ax", "bow", "club", "dagger", "halberd"}
            tick.world.resource(sl.Score).points = len(self.order(names)[0])


def test_a_loop_over_a_set_of_text_is_found():
    found = find_divergence(sl.Game("Loot", levels=[LEVEL], systems=[Loot(list)]), ticks=5)
    assert (found.tick, found.system, found.field) == (3, "Loot", "Score.points")


def test_a_sorted_set_is_deterministic():
    assert find_divergence(sl.Game("Loot", levels=[LEVEL], systems=[Loot(sorted)]), ticks=5) is None


class LateWind(sl.System):
    def process(self, tick):
        if tick.number > 20:
            tick.world.resource(sl.Score).points = random.randrange(10**9)


def test_a_replay_of_a_loaded_game_is_checked_from_where_it_was_saved(tmp_path):
    game = sl.Game("Late", levels=[LEVEL], systems=[LateWind()])
    with sl.Playthrough(game) as run:
        for _ in range(20):
            run.step([])
        run.save(tmp_path / "late.json")
    with sl.Playthrough.load(game, tmp_path / "late.json") as run:
        run.step([])
        assert find_divergence(game, inputs=sl.Replay.of(run)).system == "LateWind"
