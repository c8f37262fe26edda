"""The story as a whole: its rooms, its run, and its screens."""

from itertools import takewhile

import pytest

from lanternfall.__main__ import main
from lanternfall.components.hero import Tally
from lanternfall.features.machines.circuits import Powered
from lanternfall.game import GAME
from lanternfall.screens.title import Title
from lanternfall.story.components import Bearer, Journey, Lantern
from lanternfall.story.events import LanternFound
from lanternfall.story.game import BUNDLED_RUN, STORY
from lanternfall.story.playtest_rooms import playtest_room
from lanternfall.story.screens.cutscenes import Opening, StoryEnding
from lanternfall.story.screens.finish import Finish
from lanternfall.story.screens.map_screen import MapScreen, room_title, rooms_of
from lanternfall.story.screens.play import StoryPlay
from lanternfall.story.screens.start_menu import StartMenu, StoryTitle
from lanternfall.story.systems.journey import room_of
from stepladder import Kill, Player, Playthrough, Position, Replay, Score, Stage


def run_for(stage, seconds):
    for _ in range(round(seconds * 20)):
        stage.update(1 / 20)


def top(stage):
    return stage.scenes[-1]


@pytest.fixture
def stage(tmp_path):
    """A new story, entered from the title with the opening skipped."""
    with Stage(GAME, Title(), folder=tmp_path, title_scene=Title) as stage:
        stage.tap("enter")
        run_for(stage, 1)
        assert isinstance(top(stage), Opening)
        stage.tap("space")
        run_for(stage, 1)
        assert isinstance(top(stage), StoryPlay)
        yield stage


def test_the_story_has_three_areas_of_six_rooms_a_last_act_of_three_and_at_most_six_signs():
    levels = [STORY.level(f"mine.world#{name}") for name in rooms_of(STORY)]
    assert len(levels) == 21
    assert [level.properties["area"] for level in levels[:18]] == ["mine"] * 6 + ["caverns"] * 6 + ["ruins"] * 6
    assert sum(each.class_name == "Sign" for level in levels for each in level.objects()) <= 6


def test_the_bundled_run_is_over_six_minutes_long():
    replay = Replay.load(BUNDLED_RUN)
    assert replay.seconds > 360
    assert replay.completed


def test_the_bundled_run_finds_the_lantern_at_once_and_survives_a_save_in_mid_throw(tmp_path):
    replay, game = Replay.load(BUNDLED_RUN), STORY.with_settings(rewind=0)
    inputs, found = iter(replay.inputs()), []
    with replay.start(game) as run:
        run.subscribe(LanternFound, lambda _: found.append(run.ticks / 60))
        while not (room_of(run.world) == "02_gilded_gap" and run.world.query(Lantern)):
            run.step(next(inputs))
        assert found[0] < 5
        run.save(tmp_path / "slot.json")
        with Playthrough.load(game, tmp_path / "slot.json") as loaded:
            for _, actions in zip(range(240), inputs, strict=False):
                run.step(actions)
                loaded.step(actions)
            assert room_of(loaded.world) == "03_weigh_house"
            assert loaded.checksum() == run.checksum()


@pytest.mark.slow
def test_the_bundled_run_verifies_visits_every_room_and_opens_both_short_cuts():
    replay, game, opened = Replay.load(BUNDLED_RUN), STORY.with_settings(rewind=0), set()
    replay.verify(game)
    with replay.start(game) as run:
        for actions in replay.inputs():
            run.step(actions)
            if any(powered.on and powered.circuit == "lever" for _, (powered,) in run.world.query(Powered)):
                opened.add(room_of(run.world))
        assert run.finished
        assert run.world.resource(Journey).rooms == list(rooms_of(STORY))
        assert run.world.resource(Score).deaths == 0
    assert {"04_well", "10_chequer"} <= opened


@pytest.mark.slow
def test_autoplay_reaches_the_ending(capsys):
    main(["--autoplay-story", "--headless"])
    assert "Reached the ending" in capsys.readouterr().out


def test_a_lantern_that_is_left_behind_follows_her_into_the_next_room_and_is_not_found_again():
    with Playthrough(STORY, "mine.world#02_gilded_gap") as run:
        run.step(["down", "lantern"])
        for direction, room in (("left", "01_adit"), ("right", "02_gilded_gap")):
            for tick in takewhile(lambda _, room=room: room_of(run.world) != room, range(600)):
                run.step([direction, *["interact"] * (tick % 2)])
            run.step()
            assert room_of(run.world) == room
            assert run.world.query(Bearer)[0][1][0].holding
            assert not run.world.query(Lantern)


def test_the_first_death_waits_for_a_rewind_and_later_ones_do_not(stage):
    play = top(stage)
    ((hero, (player,)),) = play.world.query(Player)
    play.send(Kill(hero))
    run_for(stage, 2)
    assert player.dead
    stage.press("x")
    run_for(stage, 0.2)
    stage.release("x")
    assert not player.dead
    assert play.world.resource(Score).deaths == 0
    play.send(Kill(hero))
    run_for(stage, 1)
    assert (player.dead, play.world.resource(Score).deaths) == (False, 1)


def test_leaving_saves_and_the_title_goes_on_from_that_very_place(stage):
    stage.press("right")
    run_for(stage, 1.2)
    stage.release("right")
    stage.tap("m")
    run_for(stage, 0.1)
    assert isinstance(top(stage), MapScreen)
    world = stage.scenes[0].world
    world.resource(Tally).gems = 7
    x = world.query(Bearer, Position)[0][1][1].x
    stage.replace(Title(), everything=True)
    assert stage.game is GAME
    stage.tap("enter")
    run_for(stage, 0.3)
    assert isinstance(top(stage), StartMenu)
    assert top(stage).selected_item().detail == "The Adit"
    stage.tap("enter")
    run_for(stage, 1)
    ((_, (bearer, at)),) = top(stage).world.query(Bearer, Position)
    assert (bearer.holding, top(stage).world.resource(Tally).gems) == (True, 7)
    assert at.x == pytest.approx(x, abs=4)


def test_the_storys_own_title_goes_on_after_a_return_to_it(tmp_path):
    with Stage(STORY, StoryPlay(), folder=tmp_path, title_scene=StoryTitle, play_scene=StoryPlay) as stage:
        run_for(stage, 0.5)
        stage.back_to_title()
        run_for(stage, 1)
        stage.tap("enter")
        run_for(stage, 1)
        assert top(stage).playthrough.loaded_from.ticks == 30


def test_the_ending_leads_back_to_the_title(stage):
    top(stage).on_finish()
    run_for(stage, 17)
    assert isinstance(top(stage), StoryEnding)
    stage.tap("enter")
    run_for(stage, 2)
    assert isinstance(top(stage), Title)
    assert stage.game is GAME


def test_check_finds_nothing_wrong_with_the_story_or_its_german(capsys):
    main(["story", "check"])
    assert "Read 21 levels: no problems, no warnings." in capsys.readouterr().out


def test_the_first_three_rooms_of_the_bundled_run_verify(capsys):
    main(["story", "--replay", str(BUNDLED_RUN), "--headless", "--ticks", "1800"])
    assert "1800" in capsys.readouterr().out


def test_the_screens_words_and_the_rooms_titles_follow_the_language(stage):
    stage.language = "de"
    stage.update(0)
    assert StoryEnding(Finish()).lines()[-1] == "Und darum blinken Leuchtfeuer."
    assert room_title(top(stage).world) == "Der Stollen"


@pytest.mark.slow
def test_a_room_is_playtested_around_its_walkthrough(cpu_clock):
    report = playtest_room("08_long_shadow", seconds=20, workers=1)
    assert report.goal_reached and report.states > 20
    assert not report.findings
    assert not [note for note in report.notes if "solution" in note]
