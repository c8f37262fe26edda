"""An agent learns a level by tabular Q-learning. It needs `pip install "stepladder[gym]"`.

python q_learning.py                          learn, and save the agent's run
python q_learning.py --replay learned.replay  watch that run
"""

import random
import sys
from collections import defaultdict

import numpy as np

import stepladder as sl
from stepladder.gym import GameEnv

LEVEL = """
    ..............................................
    ..............................................
    ...................o..........................
    ..........o.......###...........o.............
    .@....^......^^..####...^^..............^...E.
    #########..####################...############
"""
MOVES = [[], ["left"], ["right"], ["jump"], ["left", "jump"], ["right", "jump"]]
DISCOUNT, LEARNING_RATE, EXPLORATION = 0.9, 0.5, 0.01


def reward(world, events):
    """A point for each cell gained to the right, ten for the exit, and ten off for dying."""
    gained = sum(at.x - at.previous_x for _, (_, at) in world.query(sl.Player, sl.Position)) / 16
    return gained + sum({sl.LevelCompleted: 10, sl.Died: -10}.get(type(event), 0) for event in events)


game = sl.Game("Q-learning", levels=[LEVEL])
env = GameEnv(game, actions=MOVES, reward=reward, view=(7, 7), frame_skip=8, max_seconds=12)
# Hopeful at first, so that untried moves get tried.
values: dict[object, np.ndarray] = defaultdict(lambda: np.full(len(MOVES), 5.0))


def state_of(observation):
    """The tiles in view, the half of its cell that the hero is in, and which way it is moving."""
    _, _, x_in_cell, _, speed_x, speed_y, on_floor, *_ = observation["hero"]
    return observation["tiles"].tobytes(), x_in_cell > 0.5, np.sign(speed_x), np.sign(speed_y), on_floor


def play(exploration, learn=False):
    """One episode, in which that share of the moves is random. Returns whether it was won."""
    state, over = state_of(env.reset()[0]), False
    while not over:
        move = random.randrange(len(MOVES)) if random.random() < exploration else int(values[state].argmax())
        observation, earned, terminated, truncated, info = env.step(move)
        following, over = state_of(observation), terminated or truncated
        if learn:
            target = earned + DISCOUNT * values[following].max() * (not terminated)
            values[state][move] += LEARNING_RATE * (target - values[state][move])
        state = following
    return info["won"]


def main(rounds=40, tries=25, seed=0):
    """Learn until four in five of a round's tries are won, and so is a try with no random move."""
    random.seed(seed)
    for number in range(1, rounds + 1):
        wins = sum(play(EXPLORATION, learn=True) for _ in range(tries))
        print(f"Round {number}: the agent wins {wins} of {tries}.", flush=True)
        if play(0.0) and wins >= 0.8 * tries:
            break
    env.replay().save("learned.replay")
    print(f"Its last run is in learned.replay. Random play wins {sum(play(1.0) for _ in range(tries))} of {tries}.")


if __name__ == "__main__":
    sl.run(game) if sys.argv[1:] else main()
