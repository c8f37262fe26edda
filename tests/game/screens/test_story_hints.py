"""What the story's screens tell a new player."""

import errno
import os

import pytest

from lanternfall.components.hero import Tally
from lanternfall.game import GAME
from lanternfall.screens.title import Title
from lanternfall.story.components import Journey, Lantern, Spirit
from lanternfall.story.screens import map_screen
from lanternfall.story.screens.map_screen import MapRoom
from lanternfall.story.screens.play import Lessons, StoryPlay
from stepladder import Checkpoint, Kill, Pickup, Player, Position, Sequencer
from stepladder.dialogue import Dialogue


@pytest.fixture
def player(sit):
    player = sit(StoryPlay("mine.world#03_weigh_house"), GAME)
    player.wait(0.1)
    return player


def test_a_later_death_shows_the_rewind_key_for_a_while(player):
    player.save_file("story lessons", Lessons).save(Lessons(rewind=True))
    player.top.send(Kill(player.top.world.query(Player)[0][0]))
    player.wait(1)
    assert {"X", " to turn back time, whenever you like"} <= set(player.look().texts)
    player.wait(2.2)
    assert "X" not in player.look().texts


def test_a_continued_story_names_its_room(player):
    player.replace(Title(), everything=True)
    player.choose("Story")
    player.choose("Continue")
    player.wait(0.8)
    assert "The Weigh House" in player.look().texts


@pytest.mark.parametrize(("gems", "says"), [(12, "rose!"), (75, "to starlight!")])
def test_a_new_flame_is_named(player, gems, says):
    player.top.world.resource(Tally).gems = gems
    player.wait(0.5)
    assert f"The gems turn your light {says}" in player.look().texts


def test_a_room_is_cleared_on_the_map_once_its_last_gem_is_gone(player):
    world = player.top.world
    for gem, _ in world.query(Pickup):
        assert not world.resource(Journey).cleared
        world.despawn(gem)
        player.wait(0.05)
    assert world.resource(Journey).cleared == ["03_weigh_house"]
    player.press("m")
    player.wait(0.1)
    assert {"Gem in this room", "Room with gems left", " Close"} <= set(player.look().texts)


def test_the_map_frames_another_room_that_has_gems_left_and_marks_no_place_in_it(player, monkeypatch):
    journey, drawn = player.top.world.resource(Journey), []
    monkeypatch.setattr(map_screen, "_draw_gem", lambda *_: drawn.append("gem"))
    monkeypatch.setattr(map_screen, "_draw_frame", lambda *_: drawn.append("frame"))
    journey.rooms.append("02_gilded_gap")
    gems = len(player.top.world.query(Pickup))
    player.hold("m", 0.1)
    for cleared, frames in (([], 2), (["02_gilded_gap"], 1)):
        journey.cleared = cleared
        drawn.clear()
        player.look()
        assert (drawn.count("gem"), drawn.count("frame")) == (gems + 1, frames + 1)  # with the legend's


def test_the_pause_menu_offers_the_entrance_until_a_lamp_is_lit(player):
    player.tap("escape")
    assert "Back to the room's entrance" in player.labels()


def put_on(player, kind):
    world = player.top.world
    there = world.query(kind, Position)[0][1][1]
    world.query(Player, Position)[0][1][1].teleport(there.x, there.y)
    player.wait(0.6)


@pytest.mark.parametrize(("gems", "more"), [(1, [11]), (5, []), (9, [3]), (10, []), (37, [3]), (76, [])])
def test_the_hud_counts_all_gems_found_and_seldom_says_what_the_next_colour_takes(player, gems, more):
    player.top.world.resource(Tally).gems = gems - 1
    player.wait(0.05)
    put_on(player, Pickup)
    assert str(gems) in player.look().texts
    assert [text for text in player.look().texts if "colour" in text] == [f"{each} more: new colour" for each in more]
    assert not [text for text in player.look().texts if "/" in text]


def test_the_lanterns_button_goes_on_in_a_talk_and_throws_nothing_as_it_ends(sit):
    player = sit(StoryPlay("mine.world#02_gilded_gap"), GAME)
    put_on(player, Spirit)
    world = player.top.world
    player.wait(3)
    assert world.resource(Dialogue).active and "C" in player.look().texts
    for _ in range(60):
        if world.resource(Dialogue).active:
            player.hold("c", 0.3)
    assert not world.resource(Dialogue).active and not world.query(Lantern)
    player.hold("c", 0.1)
    assert world.query(Lantern)


def test_a_rooms_caption_does_not_survive_a_rewind_out_of_it(player):
    player.press("left")
    while "03_" in player.top.playthrough.level:
        player.wait(0.05)
    player.wait(0.4)
    player.release("left")
    assert "The Gilded Gap" in player.look().texts
    player.hold("x", 0.6)
    player.wait(0.1)
    assert "03_" in player.top.playthrough.level
    assert "The Gilded Gap" not in player.look().texts


@pytest.mark.parametrize("trouble", ["", "full disk", "trying a level"])
def test_a_lamp_and_the_pause_menu_say_saved_only_if_it_is(sit, monkeypatch, trouble):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left")

    player = sit(StoryPlay("mine.world#10_chequer"), GAME)
    player.wait(0.5)
    if trouble == "full disk":
        monkeypatch.setattr(os, "replace", fail)
    player.may_autosave = trouble != "trying a level"
    put_on(player, Checkpoint)
    assert ("Saved" in player.look().texts) == (not trouble)
    if not trouble:
        with player.saved_games.load("story") as saved:
            assert any(lamp.active for _, (lamp,) in saved.world.query(Checkpoint))
    player.tap("escape")
    assert ("Your place is saved." in player.look().texts) == (not trouble)


def shaders(player):
    return [each.material for each in player.look().passes if hasattr(each, "when")]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_rewind_is_shaded_and_keeps_still_for_a_player_who_has_reduced_shake(player, reduced):
    player.preferences.reduced_shake = reduced
    player.wait(0.5)
    assert not shaders(player)
    player.press("x")
    player.wait(0.1)
    assert [each.uniforms["motion"] for each in shaders(player)] == [(0.0,) if reduced else (1.0,)]


def test_the_eclipse_is_shaded_once_the_flame_blazes(sit):
    player = sit(StoryPlay("mine.world#12_eclipse"), GAME)
    player.wait(0.1)
    assert not shaders(player)
    ((_, (_, blaze)),) = player.top.world.query(Spirit, Sequencer)
    blaze.paused = False
    player.wait(1)
    assert [each.uniforms["amount"] for each in shaders(player)] == [(1.0,)]


def test_the_map_of_a_mine_too_large_for_the_screen_keeps_her_room_in_view(player, monkeypatch):
    rooms = map_screen.rooms_of(player.game) | {"01_adit": MapRoom((-900, 700), (40, 20), 0)}
    monkeypatch.setattr(map_screen, "rooms_of", lambda _: rooms)
    player.top.world.resource(Journey).rooms.append("01_adit")
    player.hold("m", 0.1)
    paper, drawn = player.look(), {}
    paper.sprite = lambda name, x, y, **_: drawn.update({name: (x, y)})
    player.draw(paper)
    x, y = drawn["map/03_weigh_house"]
    assert 24 <= x <= 360 and 47 <= y <= 173
