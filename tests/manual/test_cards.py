"""examples/cards.py, played with the mouse."""

import runpy
from pathlib import Path

import pytest

import stepladder as sl

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "cards.py"))
Card, Monster, Battle = EXAMPLE["Card"], EXAMPLE["Monster"], EXAMPLE["Battle"]


@pytest.fixture
def stage():
    with sl.Stage(EXAMPLE["game"], EXAMPLE["Play"](), seed=1) as stage:
        wait(stage, 0.5)
        yield stage


def wait(stage, seconds):
    for _ in range(round(seconds * 10)):
        stage.update(0.1)


def point_at(stage, entity):
    at = stage.scenes[0].world.get(entity, sl.Position)
    stage.move_mouse(at.x, at.y)
    wait(stage, 0.1)


def drag(stage, name, target):
    card = next(entity for entity, (each,) in stage.scenes[0].world.query(Card) if each.name == name)
    point_at(stage, card)
    stage.press("mouse:left")
    wait(stage, 0.1)
    point_at(stage, target)
    stage.release("mouse:left")
    wait(stage, 0.5)
    return card


def test_a_card_tells_what_it_does_and_does_it_to_a_monster_and_that_replays(stage):
    play = stage.scenes[0]
    ((monster, (_, health)),) = play.world.query(Monster, sl.Health)
    point_at(stage, next(entity for entity, (each,) in play.world.query(Card) if each.name == "Zap"))
    wait(stage, 0.5)
    assert "Deal 3 to a monster." in " ".join(stage.texts())
    card = drag(stage, "Zap", monster)
    assert (health.current, play.world.resource(Battle).energy, play.world.exists(card)) == (2, 2, False)
    drag(stage, "Crush", monster)
    assert {"Wave 2", "◆◆◆"} <= set(stage.texts())
    sl.Replay.of(play.playthrough).verify(EXAMPLE["game"])


def test_a_card_that_is_dropped_on_the_wrong_thing_slides_back(stage):
    world = stage.scenes[0].world
    card = drag(stage, "Zap", world.query(sl.Player)[0][0])
    assert (world.get(card, sl.Position).y < 40, world.resource(Battle).energy) == (True, 3)


def test_ending_turn_after_turn_loses_the_game(stage):
    stage.move_mouse(*stage.center_of("End turn"))
    for _ in range(20):
        assert len(stage.scenes) == 1
        stage.tap("mouse:left", "mouse:left")  # the second click is no second turn
        wait(stage, 0.7)
    wait(stage, 1)
    assert stage.scenes[-1].title == "Game over"
