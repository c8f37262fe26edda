"""examples/adventure, played by a script. After changing the example, run this file to record its replay again."""

import runpy
from pathlib import Path

import pytest

import stepladder as sl
from stepladder.math import distance, normalize
from stepladder.testing import assert_deterministic, assert_replay_verifies

FOLDER = Path(__file__).parents[2] / "examples" / "adventure"
REPLAY = FOLDER / "scripted.replay"


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(FOLDER / "__main__.py"))


def hero_of(run):
    return run.world.query(sl.Player, sl.Position)[0][1][1]


def approach(run, entity):
    """One tick towards an entity, striking at any slime that is near."""
    hero, goal = hero_of(run), run.world.get(entity, sl.Position)
    slimes = [
        (distance(hero.x, hero.y, at.x, at.y), at.x, at.y) for _, (_, at) in run.world.query(sl.Seek, sl.Position)
    ]
    near, *target = min(slimes, default=(999, 0, 0))
    if near > 34:
        target = (sl.find_path(run.world, hero.x, hero.y, goal.x, goal.y, width=12, height=14) or [(goal.x, goal.y)])[0]
    x, y = (
        round(part * 4) / 4 * (0.25 if near < 24 else 1) for part in normalize(target[0] - hero.x, target[1] - hero.y)
    )
    run.step(
        {
            "right": max(x, 0),
            "left": max(-x, 0),
            "up": max(y, 0),
            "down": max(-y, 0),
            "strike": near < 34 and run.ticks % 2,
        }
    )
    assert run.ticks < 3000


def take_exit(run, to):
    door = next(entity for entity, (each,) in run.world.query(sl.Exit) if each.to == to)
    while not run.completed:
        approach(run, door)
    run.enter_next()
    inwards = "right" if hero_of(run).x < 160 else "left"
    for _ in range(15):  # off the exit that it arrived on
        run.step([inwards])


def play_to_the_end(example):
    run = sl.Playthrough(example["game"])
    run.send(example["Request"]("name", "Zoë"))
    for coin, _ in list(run.world.query(sl.Pickup)):
        while run.world.exists(coin):
            approach(run, coin)
    run.send(example["Request"]("buy", "sword"))
    take_exit(run, "cave")
    take_exit(run, "lair")
    take_exit(run, "cave")
    slimes_left = len(run.world.query(sl.Seek))
    take_exit(run, "lair")
    take_exit(run, "")
    return run, slimes_left


def test_a_script_buys_a_sword_and_finishes_and_the_cave_remembers_its_losses(example):
    run, slimes_left = play_to_the_end(example)
    assert run.finished
    assert run.world.query(example["Bag"])[0][1][0].items == ["sword"]
    assert slimes_left < len(example["game"].load("cave").query(sl.Seek))


def test_its_replay_verifies_and_it_is_deterministic(example):
    assert_replay_verifies(example["game"], REPLAY, completes=True)
    assert_deterministic(example["game"], "cave", ticks=120)


def test_a_player_enters_a_name_shops_and_continues_in_another_language(example, tmp_path):
    def frames(count):
        for _ in range(count):
            stage.update(1 / 60)

    with sl.Stage(example["game"], example["Title"]("Adventure"), folder=tmp_path) as stage:
        stage.type_text("!")
        stage.tap("enter")
        frames(2)
        play = stage.scenes[-1]
        play.world.resource(sl.Score).points = 5
        hero_of(play.playthrough).teleport(168, 104)
        for _ in range(4):  # talk, hurry the typing, and take the first option
            if stage.scenes[-1] is play:
                stage.tap("e")
                frames(30)
        assert stage.scenes[-1].title == "Shop"
        stage.tap("right", "enter")
        frames(2)
        assert play.world.query(example["Bag"])[0][1][0].items == ["sword"]
        take_exit(play.playthrough, "cave")
        points = play.world.resource(sl.Score).points
        frames(1)

    with sl.Stage(example["game"], example["Title"]("Adventure"), folder=tmp_path) as stage:
        stage.language = "de"
        assert sl.tr("Shop") == "Laden"
        stage.tap("down", "enter")  # in the name's field
        assert stage.scenes[-1].text == "Das ersetzt deinen Spielstand (Höhle)."
        stage.tap("escape", "up", "enter")
        frames(60)
        run = stage.scenes[-1].playthrough
        assert (run.level, run.world.resource(sl.Score).points) == ("cave", points)
        assert run.world.resource(example["DialogueMemory"]).variables["$name"] == "Robin!"


if __name__ == "__main__":
    sl.Replay.of(play_to_the_end(runpy.run_path(str(FOLDER / "__main__.py")))[0]).save(REPLAY)
