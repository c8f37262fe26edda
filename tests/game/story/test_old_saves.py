"""Stories that the release b3eff82 saved, in rooms that have since been edited."""

import lzma
from pathlib import Path

import pytest

import stepladder as sl
from lanternfall.components.hero import Tally
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.features.machines.circuits import Switch
from lanternfall.features.machines.switches import Lever
from lanternfall.story.game import STORY
from lanternfall.story.systems.journey import room_of
from stepladder.dialogue import Dialogue

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def load(tmp_path, capsys):
    def load(name):
        packed = Path(__file__).parents[2] / "samples" / "lanternfall_story" / f"v1_{name}.json.xz"
        (path := tmp_path / "story.json").write_bytes(lzma.decompress(packed.read_bytes()))
        run = sl.Playthrough.load(STORY.with_settings(rewind=0), path)
        assert capsys.readouterr().err == ""
        return run

    return load


def test_one_in_which_the_hearths_flame_had_fallen_silent_comes_free(load):
    run = load("stuck_in_the_hearth")
    for tick in range(900):
        talking = run.world.resource(Dialogue).active
        run.step(["interact"] * (tick % 2) if talking else ["right"] * (room_of(run.world) == "17_hearth"))
    assert (room_of(run.world), len(run.world.query(LostLight))) == ("18_chimney", 1)


def test_one_that_was_finished_stays_so(load):
    run = load("finished")
    assert (run.finished, run.world.resource(Tally).gems) == (True, 53)


def test_the_room_behind_her_keeps_its_lever_and_has_only_the_gems_that_she_left(load):
    run = load("in_the_long_shadow")
    ((hero, _),) = run.world.query(sl.Player)
    run.world.get(hero, sl.Position).teleport(8, 56)
    while room_of(run.world) != "07_blue_door":
        run.step(["left"])
    assert [switch.on for _, (_, switch) in run.world.query(Lever, Switch)] == [True]
    assert len(run.world.query(sl.Pickup)) == 5  # of 7


def test_one_that_was_copied_into_the_slot_from_a_file_of_another_name_is_listed(tmp_path):
    sl.Playthrough(STORY).save(backup := tmp_path / "saved-games" / "backup.json")
    backup.rename(backup.with_name("story.json"))
    with sl.Stage(STORY, sl.Scene(), folder=tmp_path) as stage:
        assert [each.slot for each in stage.saved_games.all()] == ["story"]
