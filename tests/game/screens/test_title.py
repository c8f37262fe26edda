"""The title: what it shows of the story, what it remembers of it, and its controls."""

import json
import lzma
import shutil
from pathlib import Path

import pytest

from lanternfall.components.hero import Tally
from lanternfall.game import GAME
from lanternfall.screens.play import Play
from lanternfall.screens.title import Title
from lanternfall.story.components import Stone
from lanternfall.story.events import LanternCaught, LanternDropped, LanternThrown
from lanternfall.story.screens.cutscenes import Opening, StoryEnding
from lanternfall.story.screens.finish import Finish, finish_file
from lanternfall.story.screens.play import StoryPlay
from stepladder import Died, LevelCompleted, Player, Position
from stepladder.dialogue import DialogueMemory

SAMPLES = Path(__file__).parents[2] / "samples"


def pictures(player):
    paper, names = player.look(), set()
    paper.sprite = lambda name, *_, **__: names.add(name)
    player.draw(paper)
    del paper.sprite
    return names


def finish_story(player, seconds, gems, *, moths=False):
    player.replace(play := StoryPlay(), everything=True)
    player.wait(seconds)
    play.world.resource(Tally).gems = gems
    play.world.resource(DialogueMemory).variables["$moths"] = moths
    play.send(LevelCompleted())
    return player.wait_for(StoryEnding)


def test_the_title_shows_a_throw_within_two_seconds_and_she_crosses_both_bridges(sit, tmp_path):
    player, seen = sit(), []
    title = player.top
    assert title.attract is None and {"C", " throw your lantern"} <= set(player.look().texts)
    player.wait(1.1)
    run = title.attract.run
    for kind in (LanternThrown, LanternDropped, LanternCaught, Died):
        run.subscribe(kind, lambda event: seen.append(type(event)))
    player.wait(0.8)
    assert seen == [LanternThrown] and "pictures/title" not in pictures(player)
    while not title.attract.is_over:
        player.update(0.1)
    hero = run.world.query(Player, Position)[0][1][1]
    assert seen == [LanternThrown, LanternCaught, LanternDropped, LanternCaught]
    assert hero.x > max(at.x for _, (_, at) in run.world.query(Stone, Position) if abs(at.y - hero.y) < 32)
    player.wait(0.1)
    assert "pictures/title" in pictures(player)
    assert (list(tmp_path.iterdir()), list(player.audio.played)) == ([], [])


def test_the_best_time_and_the_most_gems_outlast_starting_again_and_a_restart(sit):
    player = sit(game=GAME)
    assert "pictures/beacon" not in pictures(player)
    finish_story(player, 1, 7)
    finish_story(player, 2, 9)
    player = sit(game=GAME)
    player.choose("Story")
    assert player.labels()[:2] == ["Start again", "See the ending again"]
    player.choose("Start again")
    player.tap("space")
    player.wait_for(StoryPlay)
    player = sit(game=GAME)
    assert "pictures/beacon" in pictures(player)
    player.choose("Story")
    texts = player.look().texts
    assert {"Finished! Your best:", "0:01", "So far:"} <= set(texts)
    assert [text.split("/")[0] for text in texts if "/" in text] == ["9", "0"]


def test_the_titles_beacon_blinks(sit, tmp_path):
    shutil.copy(SAMPLES / "lanternfall_finish" / "v1.json", tmp_path / "story finish.json")
    player, lit = sit(), []
    assert finish_file(player).load() == Finish(397.25, 52, moths=True)
    for _ in range(3):
        lit.append("pictures/beacon" in pictures(player))
        player.wait(4 if len(lit) == 1 else 2)
    assert lit == [True, False, True]


@pytest.mark.parametrize("moths", [False, True])
def test_the_moths_change_one_line_of_the_ending_and_the_title_remembers_them(sit, moths):
    ending = finish_story(sit(game=GAME), 0.1, 0, moths=moths)
    assert sum("our own" in line for line in ending.lines()) == moths
    player, colors = sit(game=GAME), set()
    paper = player.look()
    paper.rect = lambda *box, **_: colors.add(box[4][:3])
    player.draw(paper)
    assert ((0x60, 0xDA, 0xB8) in colors) == moths


def test_a_story_that_the_release_saved_at_its_ending_counts_as_finished(sit, tmp_path, monkeypatch):
    (tmp_path / "saved-games").mkdir()
    saved = (SAMPLES / "lanternfall_story" / "v1_finished.json.xz").read_bytes()
    (tmp_path / "saved-games" / "story.json").write_bytes(lzma.decompress(saved).replace(b'"end"', b'"story"'))
    player = sit(game=GAME)
    loads, load = [], player.saved_games.load
    monkeypatch.setattr(player.saved_games, "load", lambda slot: loads.append(slot) or load(slot))
    player.wait(1.1)
    assert ("pictures/beacon" in pictures(player), player.top.attract, player.notices) == (True, None, ())
    assert loads == []  # which would hold the title still
    player.choose("Story")
    assert (finish_file(player).load(), loads) == (Finish(397.25, 53), ["story"])


def test_only_the_title_and_the_trials_offer_the_trials_options(sit):
    for scene, count in ((Title, 3), (Play, 3), (StoryPlay, 0)):
        player = sit(scene(), GAME)
        player.tap(*["escape"] * (scene is not Title))
        player.choose("Options")
        assert sum(label.startswith("Time trials: ") for label in player.labels()) == count


def test_she_has_no_lantern_in_the_opening(sit):
    player = sit(Opening(StoryPlay))
    player.wait(4)
    assert {name for name in pictures(player) if "pictures/" in name} == {
        "pictures/opening_dark",
        "pictures/opening_lit",
    }


def test_the_title_the_trials_and_the_story_have_one_list_of_controls(sit):
    lists = []
    for scene in (Title, Play, StoryPlay):
        player = sit(scene(), GAME)
        player.tap(*["escape"] * (scene is not Title))
        player.choose("Options")
        player.choose("Controls")
        lists.append([(row.label, getattr(row, "detail", "")) for row in player.top.items()])
    assert lists[0] == lists[1] == lists[2]
    assert {"Lantern", "Map", "Interact", "Rewind"} <= dict(lists[0]).keys()


def test_binding_jump_to_c_at_the_title_takes_it_from_the_lantern_and_says_so(sit):
    player = sit(game=GAME)
    for label in ("Options", "Controls", "Jump"):
        player.choose(label)
    player.tap("c")
    assert player.notices == ("C was taken from Lantern, which now has E.",)
    texts = player.look().texts
    assert texts[player.notices[0]][1] > texts["Left"][1] + 6  # above the first row
    assert sit(StoryPlay(), GAME).bindings.actions_of("c", 0) == ["jump"]


def test_old_settings_that_clash_with_the_lantern_leave_it_a_key_and_a_button_of_its_own(sit, tmp_path):
    bindings = {"jump": ["c", "pad:a"], "rewind": ["r", "pad:lb", "pad:x"]}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "data": {"bindings": bindings}}))
    bindings = sit(StoryPlay(), GAME).bindings
    assert [bindings.actions_of(name, 0) for name in ("c", "e", "pad:x")] == [["jump"], ["lantern"], ["lantern"]]
