"""What must always hold, in generated games that mix the stock features with room edges and exits.

STEPLADDER_GAMES=1000 plays that many.
"""

import os

import pytest
from small_games import check_everything, check_rules, small_game

GAMES = int(os.environ.get("STEPLADDER_GAMES", "24"))
RARE = (1323, 1413, 1634, 1894, 4206, 5774, 20070)  # crates, walkers and slopes at the place of respawn


@pytest.mark.parametrize("seed", [*range(GAMES), *RARE])
def test_a_generated_game_keeps_every_rule(seed, tmp_path):
    extras = seed % 2 == 1 and seed not in RARE
    check_everything(seed, tmp_path, 150 if extras else 300, conforms=seed % 3 == 0, extras=extras)


def test_a_rigid_body_that_is_dragged_into_a_crate_leaves_it_on_its_cell(tmp_path):
    check_rules(small_game(92, tmp_path, extras=True), 140)


def test_the_generated_games_bring_the_features_together(tmp_path):
    seen = set().union(*(check_rules(small_game(seed, tmp_path / str(seed)), 200) for seed in range(24)))
    assert seen >= {"LevelStarted", "LevelCompleted", "Respawned", "Damaged", "Collected", "GridMoved", "TimerFired"}
