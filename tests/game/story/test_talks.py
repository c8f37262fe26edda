"""Each of the flame's talks can be cut short, and had again."""

import pytest

import stepladder as sl
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.game import return_to_lamp
from lanternfall.story.components import Spirit, Stone
from lanternfall.story.game import STORY
from stepladder.dialogue import Dialogue, DialogueMemory, Script, SelectOption

ROOMS = {
    "Meeting": "02_gilded_gap",
    "Well": "04_well",
    "Cableway": "06_cableway",
    "Moths": "09_moth_gallery",
    "Eclipse": "12_eclipse",
    "Keepers": "14_two_pans",
    "Hearth": "17_hearth",
    "Landing": "19_sieve",
    "Chain": "21_great_chain",
}


def wait(run, ticks):
    for _ in range(ticks):
        run.step([])


def walk_up(run):
    ((hero, _),), ((_, (_, at)),) = run.world.query(sl.Player), run.world.query(sl.Talker, sl.Position)
    run.world.get(hero, sl.Position).teleport(at.x, at.y)
    wait(run, 2)
    assert run.world.resource(Dialogue).active


def read_on(run, answer=0):
    while run.world.resource(Dialogue).active:
        if len(run.world.resource(Dialogue).options) > answer:
            run.send(SelectOption(answer))
        run.step(["interact"])
        wait(run, 1)
    wait(run, 3)


def test_every_talk_in_the_script_is_tried_here():
    assert set(Script.load(STORY.assets.path("dialogue/spirit.yarn"), functions={"gems": lambda: 0}).program.nodes) == {
        *ROOMS,
        "Blaze",
    }  # which the Eclipse's ends with


@pytest.mark.parametrize("node", ROOMS)
@pytest.mark.parametrize("how", ["menu", "restart", "menu, saved and loaded"])
def test_a_talk_that_is_cut_short_can_be_had_again(node, how, tmp_path):
    run = sl.Playthrough(STORY.with_settings(rewind=0), f"mine.world#{ROOMS[node]}")
    walk_up(run)
    run.step(["interact"] * (node != "Chain"))
    for event in return_to_lamp(run.world) * ("menu" in how):
        run.send(event)
    run.step(["restart"] * (how == "restart"))
    if "saved" in how:
        run.save(tmp_path / "story.json")
        run = sl.Playthrough.load(run.game, tmp_path / "story.json")
    wait(run, 45)
    assert not run.world.resource(DialogueMemory).visits
    walk_up(run)
    read_on(run)
    had = {node: 1} | ({"Blaze": 1} if node == "Eclipse" else {})
    assert (run.world.resource(DialogueMemory).visits, run.world.query(sl.Talker)) == (had, [])
    assert len(run.world.query(LostLight)) == (ROOMS[node] >= "17")


def test_the_answer_about_the_moths_that_counts_is_the_last_one():
    run = sl.Playthrough(STORY, "mine.world#09_moth_gallery")
    walk_up(run)
    run.step(["interact"])
    assert run.world.resource(DialogueMemory).variables["$moths"]
    run.send(*return_to_lamp(run.world))
    wait(run, 45)
    walk_up(run)
    read_on(run, answer=1)
    assert run.world.resource(DialogueMemory).variables["$moths"] is False


def test_the_first_bridge_is_not_there_until_the_flame_flies_over_it():
    run = sl.Playthrough(STORY, "mine.world#02_gilded_gap")

    def solid():
        return {int(at.x // 16) for _, (stone, at) in run.world.query(Stone, sl.Position) if stone.real}

    wait(run, 30)
    assert run.world.resource(Dialogue).active
    assert not solid()
    read_on(run)
    seen = set()
    while run.world.query(Spirit):
        wait(run, 1)
        seen |= solid()
    assert seen >= set(range(9, 18))
