import copy
import runpy
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from lanternfall.game import GAME
from stepladder import (
    Collected,
    Collider,
    ContentError,
    Game,
    Player,
    Position,
    Replay,
    Score,
    StepladderError,
    Terrain,
)
from stepladder.gym import GameEnv

COINS = """
    ..........
    .@.o.o..E.
    ##########
"""
SPIKES = """
    ..........
    .@..^...E.
    ##########
"""
RIGHT = [["right"]]
EXAMPLE = Path(__file__).parents[2] / "examples" / "learning" / "q_learning.py"


@dataclass(slots=True)
class Slime:
    pass


def game_of(*levels, **options):
    return Game("Test", levels=levels, **options)


def play(env, action=0, **reset):
    """The total reward of an episode, and its last step's results."""
    env.reset(**reset)
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = env.step(action)
        total += reward
    return total, terminated, truncated, info


def entities_of(env, observation):
    return [dict(zip(env.feature_names["entities"], row, strict=True)) for row in observation["entities"] if row[0]]


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
@pytest.mark.parametrize(
    "game",
    [game_of(COINS), game_of("####\n#@E#\n####", mode="topdown"), Game("No level"), game_of("..\n##", hero=""), GAME],
    ids=["platformer", "topdown", "no level", "no hero", "lanternfall"],
)
def test_it_passes_gymnasiums_own_check(game):
    check_env(GameEnv(game))


def test_the_actions_are_player_ones_bindings_without_those_that_undo_play():
    bindings = {"fire": ["x"], "p2.left": ["j"], "restart": ["r"]}
    env = GameEnv(game_of(COINS, bindings=bindings, rewind=5))
    assert env.action_names == (("left",), ("right",), ("up",), ("down",), ("jump",), ("fire",))
    env.reset()
    env.step(np.array([0, 1, 0, 0, 0, 1]))
    assert list(env.replay().inputs()) == [{"right": 1.0, "fire": 1.0}] * 4


def test_points_and_the_exit_are_rewarded_and_the_episode_ends_on_the_winning_tick():
    env = GameEnv(game_of(COINS, SPIKES), actions=RIGHT, frame_skip=1000)
    total, terminated, truncated, info = play(env)
    assert (total, terminated, truncated, info["won"], info["points"]) == (12, True, False, True, 2)
    assert env.step(0)[1:] == (0.0, True, False, info)
    assert env.playthrough.completed


def test_a_death_ends_the_episode_unless_that_is_switched_off():
    assert play(GameEnv(game_of(SPIKES), actions=RIGHT))[:3] == (-1, True, False)
    env = GameEnv(game_of(SPIKES), actions=RIGHT, end_on_death=False, max_seconds=2.5, frame_skip=7)
    total, terminated, truncated, info = play(env)
    assert (total, terminated, truncated, info["ticks"]) == (-info["deaths"], False, True, 150)
    assert info["deaths"] > 1


def test_the_last_life_ends_the_episode():
    game = game_of(SPIKES, prefabs={"Player": {"extends": "Player", "Lives": {"left": 2}}})
    assert play(GameEnv(game, actions=RIGHT, end_on_death=False))[:3] == (-2, True, False)


def test_a_games_own_goal_ends_the_episode_even_in_a_later_level():
    game = game_of(COINS, COINS.replace("E.", ".E"), goal=lambda world: world.resource(Score).points >= 3)
    total, terminated, _, info = play(GameEnv(game, actions=RIGHT))
    assert (total, terminated, info["won"]) == (13, True, True)


def test_a_reward_of_ones_own_hears_every_skipped_tick():
    def reward(world, events):
        return 100 * sum(isinstance(event, Collected) for event in events) - 1

    total, _, _, info = play(GameEnv(game_of(COINS), actions=RIGHT, reward=reward, frame_skip=9))
    assert total == 200 - info["ticks"]


def test_a_seed_decides_this_episode_and_the_later_ones():
    def scatter(world):
        world.spawn(Position(world.random.uniform(30, 90), 40), Collider(4, 4))

    env = GameEnv(game_of(COINS, setup=scatter))
    first, second = ([env.reset(seed=seed)[0] for seed in (7, None, None)] for _ in range(2))
    assert data_equivalence(first, second, exact=True)
    assert len({each["entities"].tobytes() for each in first}) == 3
    env.reset(seed=7)
    assert env.playthrough.seed == 7


def test_an_episode_is_saved_as_a_replay_that_verifies(tmp_path):
    env = GameEnv(GAME, "ropewalk")
    env.reset()
    env.action_space.seed(1)
    for _ in range(20):
        info = env.step(env.action_space.sample())[4]
    env.replay().save(tmp_path / "episode.replay")
    replay = Replay.load(tmp_path / "episode.replay")
    replay.verify(GAME)
    assert (replay.level, replay.ticks) == ("ropewalk", info["ticks"])


def test_an_option_picks_the_level_of_one_episode():
    env = GameEnv(game_of(COINS), actions=RIGHT)
    assert [play(env, options=options)[0] for options in ({"level": SPIKES}, None)] == [-1, 12]


def test_the_tiles_are_as_drawn_with_the_hero_in_the_middle_and_follow_changes():
    env = GameEnv(game_of("-..H...\n./.@^\\.\n#######"), view=(9, 3), actions=[[]], frame_skip=1)

    def drawing(observation):
        symbols = [[max("#-H^/\\"[i] for i in np.flatnonzero(c)) if c.any() else "." for c in r] for r in observation]
        return ["".join(row) for row in symbols]

    assert drawing(env.reset()[0]["tiles"]) == [".-..H....", "../..^\\..", ".#######."]
    env.playthrough.world.resource(Terrain).set(0, 0, "rope")
    assert drawing(env.step(0)[0]["tiles"])[2] == ".H######."


def test_the_tiles_of_the_next_room_are_seen():
    env = GameEnv(game_of(".@\n##"), view=(5, 3), actions=[[]], frame_skip=1)
    env.reset()
    terrain = env.playthrough.world.resource(Terrain)
    terrain.grid = terrain.grid.joined([(32, 0, Terrain.from_kinds([["solid", "air"], ["air", "solid"]]).grid)])
    assert env.step(0)[0]["tiles"][1:, :, 0].tolist() == [[0, 0, 0, 0, 1], [0, 1, 1, 1, 0]]


def test_the_nearest_entities_in_view_are_listed_with_their_components():
    prefabs = {"Slime": [Collider(16, 16), Slime()]}
    game = game_of(
        "E.....o.@s.C\n############",
        fenced=False,
        components=[Slime],
        prefabs=prefabs,
        legend={"s": "Slime", "C": "Checkpoint"},
    )
    env = GameEnv(game, view=(8, 3))
    slime, coin, lamp = entities_of(env, env.reset()[0])
    assert (slime["Slime"], slime["Pickup"], coin["Pickup"], lamp["Checkpoint"]) == (1, 0, 1, 1)
    assert (slime["left"], slime["right"]) == (0.125, 0.375)
    assert coin["right"] < 0
    env = GameEnv(game, entities=1)
    assert [each["Slime"] for each in entities_of(env, env.reset()[0])] == [1]


def test_a_hero_far_outside_the_level_or_gone_is_still_observed_within_the_space():
    env = GameEnv(game_of(COINS, fenced=False), actions=[[]], frame_skip=1)
    env.reset()
    ((hero, (_, at)),) = env.playthrough.world.query(Player, Position)
    at.teleport(-5000, 9000)
    assert env.step(0)[0] in env.observation_space
    env.playthrough.world.despawn(hero)
    assert not env.step(0)[0]["hero"].any()


def test_it_is_registered_and_renders_as_text():
    env = gymnasium.make("Stepladder-v0", game=game_of(COINS), render_mode="ansi")
    env.reset()
    assert ".@.o.o..E." in env.render()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": ["jmup"]}, 'did you mean "jump"'),
        ({"actions": "jump"}, "give names"),
        ({"observation": "pixel"}, 'did you mean "pixels"'),
        ({"render_mode": "human"}, "render mode"),
        ({"frame_skip": 0}, "frame_skip is 0"),
        ({"view": 9}, "a width and a height"),
        ({"max_seconds": float("nan")}, "max_seconds is nan"),
        ({"reward": 3}, "give a function"),
        ({"level": "nowhere"}, "nowhere"),
    ],
)
def test_a_wrong_argument_is_named(options, message):
    with pytest.raises(StepladderError, match=message):
        GameEnv(game_of(COINS), **options).reset()


@pytest.mark.parametrize(("actions", "action"), [(RIGHT, 1), (RIGHT, -1), (RIGHT, 0.5), (None, 1), (None, [2] * 5)])
def test_an_action_outside_the_space_is_refused(actions, action):
    env = GameEnv(game_of(COINS), actions=actions)
    env.reset()
    with pytest.raises(StepladderError, match="the action is"):
        env.step(action)


def test_a_reward_that_is_no_number_and_a_step_before_reset_are_explained():
    env = GameEnv(game_of(COINS), actions=RIGHT, reward=lambda world, events: None)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    with pytest.raises(StepladderError, match="returned None"):
        play(env)


def test_without_gymnasium_the_error_names_the_extra():
    code = "import sys; sys.modules['gymnasium'] = None; import stepladder; stepladder.World(); import stepladder.gym"
    assert "stepladder[gym]" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr


def test_the_example_learns_to_get_past_the_first_spikes_and_pit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))

    def reach():
        example["play"](0.0)
        return example["env"].playthrough.world.query(Player, Position)[0][1][1].x / 16

    assert reach() < 6
    example["main"](rounds=12, tries=6)
    Replay.load("learned.replay").verify(example["game"])
    assert reach() > 11


def test_a_deep_copy_plays_on_as_the_original_does_and_apart_from_it():
    env = gymnasium.make("Stepladder-v0", game=Game("Cave", levels=[SPIKES]), actions=RIGHT)
    env.reset(seed=1)
    env.step(0)
    twin = copy.deepcopy(env)
    steps = [env.step(0) for _ in range(12)]
    replay, next_episode = env.unwrapped.replay(), env.reset()
    assert steps[-1][2] and data_equivalence([twin.step(0) for _ in range(12)], steps)
    assert twin.unwrapped.replay().recording == replay.recording
    assert data_equivalence(twin.reset(), next_episode)
    assert twin.unwrapped.playthrough.seed == env.unwrapped.playthrough.seed


@pytest.mark.filterwarnings("ignore:.*ERROR")
def test_a_mistake_in_a_level_reaches_the_caller_of_an_async_vector_environment():
    envs = gymnasium.make_vec("Stepladder-v0", 1, vectorization_mode="async", game=Game("Cave", levels=["@.?\n###"]))
    with pytest.raises(ContentError, match="unknown character") as raised:
        envs.reset(seed=0)
    envs.close(terminate=True)
    assert "unknown character" in raised.value.cause
