"""The flame's three talks can be cut short, and had again."""

import pytest

import stepladder as sl
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.game import return_to_lamp
from lanternfall.story.components import Spirit
from lanternfall.story.game import STORY
from stepladder.dialogue import Dialogue, DialogueMemory

ROOMS = {"Cableway": "06_cableway", "Eclipse": "12_eclipse", "Hearth": "17_hearth"}


def the_flame(run):
    return next(entity for entity, (spirit,) in run.world.query(Spirit) if not spirit.shy)


def talk(run, presses):
    """Walk up to the flame, and read on."""
    ((hero, _),) = run.world.query(sl.Player)
    at = run.world.get(the_flame(run), sl.Position)
    run.world.get(hero, sl.Position).teleport(at.x, at.y)
    run.step([])
    assert run.world.resource(Dialogue).active
    for _ in range(presses):
        run.step(["interact"])
        run.step([])


@pytest.mark.parametrize("node", ROOMS)
@pytest.mark.parametrize("how", ["menu", "restart"])
def test_a_talk_that_is_cut_short_can_be_had_again(node, how):
    run = sl.Playthrough(STORY, f"mine.world#{ROOMS[node]}")
    talk(run, 1)
    for event in return_to_lamp(run.world) * (how == "menu"):
        run.send(event)
    run.step(["restart"] * (how == "restart"))
    for _ in range(90):
        run.step([])
    talk(run, 20)
    assert run.world.resource(DialogueMemory).visits == {node: 1}
    assert len(run.world.query(LostLight)) == (node == "Hearth")


def test_a_save_in_which_the_hearths_flame_has_fallen_silent_comes_free(tmp_path):
    run = sl.Playthrough(STORY, "mine.world#17_hearth")
    run.world.remove(the_flame(run), sl.Talker)
    run.world.get(the_flame(run), sl.Waypoints).moving = True
    run.save(tmp_path / "stuck.json")
    run = sl.Playthrough.load(STORY, tmp_path / "stuck.json")
    run.step([])
    talk(run, 20)
    assert len(run.world.query(LostLight)) == 1
