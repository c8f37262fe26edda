import errno
import os
import subprocess
import sys
import threading
from dataclasses import dataclass, make_dataclass

import pytest

import stepladder as sl
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.play import driven_scene
from stepladder.testing import SimulatedNetwork

LEVELS = ["@..E\n####", "@...C...o.......E\n#################"]


@dataclass
class Buy:
    points: int


class Shop(sl.System):
    def process(self, tick):
        tick.world.resource(sl.Score).points += sum(each.points for each in tick.events(Buy))


def cave(**options):
    options = {"autosave": True, "levels": LEVELS, "legend": {"C": "Checkpoint"}} | options
    return sl.Game("Cave", events=[Buy], systems=[Shop()], **options)


class Window(sl.Stage):
    @property
    def top(self):
        return self.scenes[-1]

    @property
    def run(self):
        return self.scenes[0].playthrough

    def frames(self, count=40):
        for _ in range(count):
            self.update(1 / 60)
        return self

    def walk_until(self, done):
        self.press("right")
        assert any(done(self.frames(1)) for _ in range(600))
        self.release("right")
        return self.frames(1)

    def choose(self, *labels):
        for label in labels:
            self.top.selected = [item.label for item in self.top.items()].index(label)
            self.tap("enter")
            self.frames()
        return self


@pytest.fixture
def window(tmp_path):
    """Opens a stage on the player's folder, at the title unless it is given a scene."""
    opened = []

    def open_one(scene=None, game=None, *, person=False, **options):
        opened.append(stage := Window(game or cave(), folder=tmp_path, **options))
        stage.headless = not person
        stage.push(scene or stage.title_scene())
        return stage.frames(1)

    yield open_one
    for stage in opened:
        stage.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saved-games" / "autosave.json"


@pytest.fixture
def stored(file):
    return lambda: sl.Playthrough.load(cave(), file)


@pytest.fixture
def in_level_2(window, file):
    """The bytes of a player's game."""
    window(sl.PlayScene()).walk_until(lambda stage: stage.run.level == LEVELS[1]).close()
    return file.read_bytes()


def test_each_room_checkpoint_pause_and_the_ending_are_on_disk_without_a_clean_exit(window, stored):
    stage = window(sl.PlayScene())
    assert stored().level == LEVELS[0]
    stage.walk_until(lambda _: stage.run.level == LEVELS[1])
    assert stored().level == LEVELS[1]
    stage.walk_until(lambda _: stage.run.world.events(sl.CheckpointReached))
    assert stored().world.query(sl.Checkpoint)[0][1][0].active
    stage.frames(9).tap("escape")
    assert stored().checksum() == stage.run.checksum()
    assert (stage.scenes[0].autosaved_ticks, stage.saved_games.all()[0].finished) == (stage.run.ticks, False)
    stage.choose("Resume").walk_until(lambda _: stage.run.finished)
    assert stored().finished and stage.saved_games.all()[0].finished
    assert window().choose("Continue").top.title == "You made it!"


@pytest.mark.parametrize("leave", [Window.close, Window.save_everything, lambda stage: stage.choose("Main menu")])
def test_leaving_keeps_a_purchase_that_no_tick_has_seen(window, leave):
    stage = window(sl.PlayScene()).frames(5)
    stage.tap("escape")
    stage.scenes[0].send(Buy(7))
    leave(stage)
    assert window().choose("Continue").run.world.resource(sl.Score).points == 7


@pytest.mark.parametrize("finish", [lambda stage: stage.frames(5), lambda stage: stage.tap("escape")])
def test_a_large_room_is_saved_over_a_few_frames_or_at_once_on_pausing(window, finish):
    game = cave(levels=["@.E\n###", "@." + "o" * 60 + "\n" + "#" * 62])
    stage = window(sl.PlayScene(), game).walk_until(lambda stage: stage.run.level == game.levels[1])
    assert stage.saved_games.all()[0].level == "level 1"
    finish(stage)
    assert stage.saved_games.all()[0].level == "level 2"


def test_without_the_setting_there_is_no_title_and_no_save(window, file):
    stage = window(sl.PlayScene(), cave(autosave=False)).frames()
    stage.close()
    assert stage.title_scene is None and not file.parent.exists()


def test_the_title_names_the_level_and_asks_before_a_new_game_replaces_the_save(window, file, stored, in_level_2):
    stage = window()
    assert (stage.top.title, stage.top.items()[0].label, stage.top.items()[0].detail) == ("Cave", "Continue", "Level 2")
    assert "Level 2" in stage.choose("New game").top.text
    stage.tap("enter")
    assert isinstance(stage.top, sl.TitleMenu) and file.read_bytes() == in_level_2
    stage.push(sl.ContinueMenu())
    assert stage.top.items()[0].detail.startswith("Level 2")
    stage.choose("Back", "New game", "Start a new game")
    assert stored().level == LEVELS[0] and not stage.notices


class Backdrop(sl.PlayScene):
    autosaves = False


def replayed():
    replay = sl.Replay.record(game := cave(), [["left"]] * 50)
    return driven_scene(None, run := replay.start(game), ReplayDriver(replay, run))


@pytest.mark.parametrize("scene", [lambda: sl.PlayScene(script=[["left"]] * 9), Backdrop, replayed])
def test_what_is_not_the_players_game_never_saves_over_it(window, file, in_level_2, scene):
    stage = window(scene()).frames()
    stage.tap("escape")
    stage.close()
    assert file.read_bytes() == in_level_2


def test_after_a_link_to_a_level_the_game_that_is_continued_from_the_main_menu_is_saved(
    tmp_path, file, stored, in_level_2
):
    with Window(cave(), folder=tmp_path) as stage:
        stage.may_autosave, stage.is_trying_a_level = False, True
        stage.push(sl.PlayScene())
        stage.frames().tap("escape")
        stage.choose("Main menu")
        assert file.read_bytes() == in_level_2
        ticks = stage.choose("Continue").run.ticks
    assert (stored().level, stored().ticks) == (LEVELS[1], ticks)


def test_a_game_within_the_game_does_not_take_its_slot(window, stored, in_level_2):
    stage = window().choose("Continue")
    stage.push(sl.PlayScene())
    stage.frames().close()
    assert stored().level == LEVELS[1]


def test_a_game_that_opens_with_a_script_saves_once_the_player_has_taken_over(window, stored):
    class Play(sl.PlayScene):
        def on_enter(self):
            self.script = iter([["left"]] * 5)

    window(play_scene=Play).choose("New game")
    assert stored().ticks > 5


def test_a_world_that_a_crash_left_half_updated_is_not_saved(window, file, in_level_2, monkeypatch):
    stage = window().choose("Continue")
    monkeypatch.setattr(sl.Tick, "events", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        stage.frames(2)
    stage.close()
    assert file.read_bytes() == in_level_2


@pytest.mark.parametrize("held", [None, (each for each in "ab"), lambda: 0])
def test_what_cannot_be_saved_is_told_to_the_player_and_the_maker_and_play_goes_on(window, capsys, held):
    stage = window(sl.PlayScene())
    stage.run.world.set_resource(Buy(held) if held else make_dataclass("Stray", [])())
    stage.frames(1).tap("escape")
    stage.close()
    assert ("Buy" if held else "Stray") in stage.notices[0] and stage.notices[0] in capsys.readouterr().err


BEGINNERS_GAME = """
import enum, sys
from dataclasses import dataclass
import stepladder as sl
import foes

Mood = enum.Enum("Mood", "CALM CROSS")

@dataclass
class State:
    mood: object = Mood.CALM

class Visits:
    def __init__(self):
        self.count = 0

class Play(sl.PlayScene):
    def on_level_start(self):
        (self.world.find_resource(Visits) or self.world.set_resource(Visits())).count += 1

class Provoke(sl.System):
    def process(self, tick):
        if tick.number == 3:
            tick.world.resource(State).mood = Mood.CROSS
            foes.spawn(tick.world)

game = sl.Game("G", levels=["@.\\n##"], systems=[Provoke()], setup=lambda w: w.set_resource(State()), autosave=True)
with sl.Stage(game, sl.TitleMenu(), folder=sys.argv[1], play_scene=Play) as stage:
    stage.tap("enter")
    stage.run_for(1)
    world = stage.scenes[0].world
    print(world.resource(Visits).count, world.resource(State).mood.name, len(world.query(foes.State)))
"""


def test_a_game_that_lists_none_of_its_classes_goes_on_in_another_process(tmp_path):
    (tmp_path / "main.py").write_text(BEGINNERS_GAME)
    (tmp_path / "foes.py").write_text(
        "import dataclasses\n@dataclasses.dataclass\nclass State:\n    hits: int\n"
        "def spawn(world):\n    world.spawn(State(2))\n"
    )
    command = [sys.executable, tmp_path / "main.py", tmp_path]
    runs = [subprocess.run(command, capture_output=True, text=True, check=False) for _ in range(2)]
    assert [(each.stdout, each.stderr) for each in runs] == [("1 CROSS 1\n", ""), ("2 CROSS 1\n", "")]


def test_a_new_game_that_nobody_was_asked_about_keeps_the_earlier_run(window, file, stored, in_level_2):
    stage = window()
    stage.play()
    for _ in range(3):
        stage.frames().save_everything()
    stage.close()
    window().choose("Continue").frames().close()
    assert stored().level == LEVELS[0]
    assert [each.read_bytes() for each in file.parent.glob("*.earlier-*")] == [in_level_2]
    assert window().choose("Load game", "autosave.earlier-1").run.level == LEVELS[1]


def test_the_longest_earlier_runs_stay_with_the_latest_and_any_that_is_refused(window, file):
    window(sl.PlayScene()).frames(1).close()
    refused = file.read_text().replace('"game_version": 1', '"game_version": 0')
    file.with_stem("autosave.earlier-1").write_text(refused)
    game = cave(migrate=failing_migration)
    for frames in (50, 40, 10, 30, 20, 5, 0):
        (stage := window(sl.PlayScene(), game)).frames(frames).close()
    ticks = [round(each.play_time * 60) - 1 for each in stage.saved_games.all() if "earlier" in each.slot]
    assert ticks == [5, 30, 40, 50, 1] and file.with_stem("autosave.earlier-1").read_text() == refused


def lose(stage):
    stage.top.send(sl.Kill(stage.run.world.query(sl.Player)[0][0]))
    assert stage.frames(120).top.title == "Game over"
    return stage


@pytest.mark.parametrize("later_ticks", [0, 5])
def test_a_game_saved_after_game_over_shows_that_screen_again(window, later_ticks):
    game = cave(prefabs={"Player": [sl.Lives(1)]})
    stage = lose(window(sl.PlayScene(), game))
    for _ in range(later_ticks):
        stage.run.step()
    stage.close()
    again = window(game=game).choose("Continue")
    assert again.top.title == "Game over"
    assert not again.choose("Try again").top.world.query(sl.Player)[0][1][0].dead


def win(stage):
    return stage.walk_until(lambda _: stage.run.finished)


@pytest.mark.parametrize(("end", "label"), [(win, "Finished"), (lose, "Game over")])
def test_the_title_says_that_a_game_has_ended_and_starts_a_new_one_without_asking(window, end, label):
    game = cave(prefabs={"Player": [sl.Lives(1)]})
    end(window(sl.PlayScene(), game)).close()
    stage = window(game=game)
    assert [(row.label, row.detail) for row in stage.top.items()[:2]] == [("New game", ""), ("Continue", label)]
    stage.tap("enter")
    assert stage.frames().run.level == LEVELS[0] and not stage.run.game_over
    stage.save_everything()
    stage.push(sl.ContinueMenu())
    assert [row.detail.split("  ")[0] for row in stage.top.items()[:2]] == ["Level 1", label]


def test_trying_again_after_a_game_over_makes_it_a_game_in_progress_again(window):
    game = cave(prefabs={"Player": [sl.Lives(1)]})
    lose(window(sl.PlayScene(), game)).choose("Try again").close()
    assert window(game=game).top.selected_item().detail == "Level 1"


def test_a_level_that_is_won_is_not_a_finished_game_while_another_follows(window):
    stage = window(sl.PlayScene()).walk_until(lambda stage: stage.run.completed)
    stage.close()
    assert not stage.saved_games.all()[0].finished


def failing_migration(saved, version):
    raise KeyError("gems")


@pytest.mark.parametrize("tries_to_load", [True, False])
@pytest.mark.parametrize(
    ("old", "patch"), [({}, {"save_version": 2, "migrate": failing_migration}), ({"save_version": 2}, {})]
)
def test_a_refused_game_outlasts_later_saves_and_loads_once_the_game_is_mended(window, file, old, patch, tries_to_load):
    window(sl.PlayScene(), cave(**old)).walk_until(lambda stage: stage.run.level == LEVELS[1]).close()
    refused = file.read_bytes()
    stage = window(game=cave(**patch))
    if tries_to_load:
        assert stage.saved_games.load() is None and file.read_bytes() == refused
    stage.play()
    for _ in range(3):
        stage.frames().save_everything()
    assert "autosave.kept-1.json" in stage.notices[-1]
    assert [each.read_bytes() for each in file.parent.glob("*.kept-*")] == [refused]
    assert window(game=cave(**patch)).choose("Continue").run.level == LEVELS[0]
    assert window(game=cave(save_version=2)).saved_games.load("autosave.kept-1").level == LEVELS[1]


def test_a_game_that_a_patch_dropped_something_from_is_kept_as_it_was(window, file):
    window(sl.PlayScene(), cave(prefabs={"Player": [make_dataclass("Sparkle", [])()]})).frames(2).close()
    whole = file.read_bytes()
    with pytest.warns(UserWarning, match="Sparkle"):
        stage = window().choose("Continue")
    for _ in range(3):
        stage.frames(2).save_everything()
    assert [each.read_bytes() for each in file.parent.glob("*.kept-*")] == [whole]


def test_saving_to_a_path_leaves_a_refused_game_there(file, in_level_2):
    run = sl.Playthrough(cave(save_version=2, migrate=failing_migration))
    assert not run.save(file) and not run.save(file)
    assert file.read_bytes() == in_level_2


def test_a_stale_window_keeps_the_newer_game_and_says_which_is_in_use(window, stored):
    stale = window(sl.PlayScene())
    newer = window().choose("Continue").walk_until(lambda stage: stage.run.level == LEVELS[1])
    stale.frames(3).tap("escape")
    assert stale.notices[0].endswith("This window's save is now in use, and the other is kept as autosave.kept-1.json.")
    assert stored().level == LEVELS[0] and not newer.notices
    title = window().choose("Load game")
    assert title.choose("autosave.kept-1").run.level == LEVELS[1]
    title.close()
    assert stored().level == LEVELS[1] and window().saved_games.load("autosave.kept-2").level == LEVELS[0]


def test_closing_an_idle_window_leaves_the_newer_game_in_use(window, file, stored):
    idle = window(sl.PlayScene())
    idle.lose_focus()
    window().choose("Continue").walk_until(lambda stage: stage.run.level == LEVELS[1])
    idle.frames().close()
    assert stored().level == LEVELS[1] and not list(file.parent.glob("*.kept-*"))


def test_a_stale_window_keeps_the_newer_preferences(window, tmp_path):
    stale, newer = window(), window()
    newer.preferences.volumes["music"] = 0.25
    newer.close()
    stale.preferences.reduced_shake = True
    stale.close()
    assert "0.25" in (tmp_path / "settings.kept-1.json").read_text() and "settings.kept-1.json" in stale.notices[0]


def test_no_frame_waits_for_the_disk_and_the_previous_copy_is_one_that_has_reached_it(window, file, monkeypatch):
    stage = window(sl.PlayScene()).frames(1)
    stage.save_everything()
    on_disk, may_go_on, syncing = file.read_bytes(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: (syncing.append(threading.current_thread()), may_go_on.wait(20)))
    for _ in range(3):
        stage.frames(1).tap("escape", "escape")
    previous = file.with_name("autosave.previous.json").read_bytes()
    may_go_on.set()
    for thread in threading.enumerate():
        if thread.name.startswith("sync"):
            thread.join()
    assert previous == on_disk != file.read_bytes()
    assert len(syncing) == 3 and threading.main_thread() not in syncing


def test_a_disk_that_fails_after_the_frame_is_reported(window, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", fail)
    stage = window(sl.PlayScene())
    for thread in threading.enumerate():
        if thread.name.startswith("sync"):
            thread.join()
    assert stage.frames(1).notices == ("Could not save autosave.json: No space left.",)
    assert stage.top.autosaved_ticks is None


def dice(**options):
    rolls = []
    prefabs = {"Player": [sl.Lives(1)]}
    return cave(autosave=False, prefabs=prefabs, setup=lambda w: rolls.append(w.random.random()), **options), rolls


def test_each_game_that_a_person_starts_and_each_new_try_has_its_own_numbers_which_a_replay_holds(window, tmp_path):
    game, rolls = dice(levels=LEVELS[:1])
    window(sl.PlayScene(), game, person=True)
    stage = window(sl.PlayScene(), game, person=True)
    stage.run.start_checksums()
    before = stage.run.snapshot(), stage.run.seed
    lose(lose(stage).choose("Try again")).choose("Try again")
    assert len(set(rolls)) == 4
    replay = sl.Replay.of(stage.run)
    replay.save(tmp_path / "run.replay")
    sl.Replay.load(tmp_path / "run.replay").verify(game)
    seen = set(rolls)
    stage.tap("escape")
    stage.choose("Restart level")
    assert set(rolls) == seen
    stage.run.restore(before[0])
    assert stage.run.seed == before[1]
    stage.walk_until(lambda _: stage.run.finished).frames().choose("Play again")
    assert len(set(rolls) - seen) == 1


@pytest.mark.parametrize(
    ("settings", "options", "scene_seed", "seed"),
    [
        ({}, {}, None, 0),
        ({"seed": 5}, {"person": True}, None, 5),
        ({"seed": 5}, {"person": True, "seed": 3}, None, 3),
        ({}, {"person": True}, 9, 9),
    ],
)
def test_a_test_the_game_the_command_line_and_a_scene_each_fix_the_seed(window, settings, options, scene_seed, seed):
    game, rolls = dice(**settings)
    stage = lose(window(sl.PlayScene(seed=scene_seed), game, **options)).choose("Try again")
    assert (stage.run.seed, len(set(rolls))) == (seed, 1)


def test_an_online_match_is_never_autosaved():
    game = cave(bindings={"p2.jump": ["x"]})
    with SimulatedNetwork().start(game) as match:
        match.run(1)
        assert all(scene.playthrough.ticks for scene in match.scenes.values())
    assert [stage.saved_games.all() for stage in match.stages.values()] == [[], []]
