import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from replays import played

from stepladder import Game, Platformer, Playthrough, Replay, Score, System

SAMPLES = Path(__file__).parents[1] / "samples" / "replay"
LEVELS = [".@....E.\n########"]
GAME = Game("Test", levels=LEVELS)
SLOW = Game("Test", levels=LEVELS, prefabs={"Player": [Platformer(run_speed=20)]})
FAST = Game("Test", levels=LEVELS, prefabs={"Player": [Platformer(run_speed=300)]})


@pytest.fixture
def won(command):
    Replay.record(GAME, [["right"]] * 200).save("a.replay")
    return Path("a.replay")


def test_replays_of_older_formats_are_recorded_again_and_their_originals_kept(command):
    old = [Replay.load(shutil.copy(SAMPLES / name, name)) for name in ("v1.replay", "v2.replay")]
    game = Game("Test", levels=[old[0].level, *old[0].recording.header.later_levels])
    status, output = command("rerecord v1.replay v2.replay", game)
    assert (status, "is now v1.replay.bak" in output) == (0, True)
    for name in ("v1.replay", "v2.replay"):
        assert Path(f"{name}.bak").read_bytes() == (SAMPLES / name).read_bytes()
        assert list(Replay.load(name).inputs()) == list(old[1].inputs())
        assert command(f"--replay {name} --headless", game)[0] == 0


def test_no_copy_is_overwritten_and_none_is_made_of_a_file_that_stays_the_same(command, won):
    first = won.read_bytes()
    assert command("rerecord a.replay") == (0, f"Recorded {Replay.load(won).ticks} ticks in a.replay\n")
    assert list(Path().iterdir()) == [won]
    command("rerecord a.replay", SLOW)
    second = won.read_bytes()
    command("rerecord a.replay", FAST)
    assert [Path(name).read_bytes() for name in ("a.replay.bak", "a.replay.2.bak")] == [first, second]


@pytest.mark.parametrize(("game", "now"), [(SLOW, "stops with no level won"), (FAST, "wins the game")])
def test_a_run_that_ends_differently_is_written_with_a_warning(command, won, game, now):
    before = won.read_bytes()
    status, output = command("rerecord a.replay -o new/b.replay", game)
    new, old = Replay.load("new/b.replay"), Replay.load(won)
    assert (status, won.read_bytes(), new.ticks < old.ticks) == (0, before, game is FAST)
    assert f"It now {now} on tick {new.ticks}; the original wins the game on tick {old.ticks}." in output
    new.verify(game)


def test_a_bad_file_is_left_alone_and_the_others_are_still_recorded(command, won):
    Path("bad.replay").write_text("{")
    status, output = command("rerecord bad.replay gone.replay a.replay", FAST)
    assert (status, Path("bad.replay").read_text(), output.count("was not recorded again")) == (2, "{", 2)
    Replay.load(won).verify(FAST)


def test_the_output_must_be_one_file_and_no_other_kind_of_file(command, won):
    Path("notes.txt").write_text("mine")
    assert command("rerecord a.replay a.replay -o b.replay")[0] == 2
    assert command("rerecord a.replay -o notes.txt")[0] == 2
    assert (Path("notes.txt").read_text(), Path("b.replay").exists()) == ("mine", False)


@dataclass
class Give:
    points: int


class Giving(System):
    def process(self, tick):
        tick.world.resource(Score).points += sum(event.points for event in tick.events(Give))


def test_the_saved_game_the_seed_the_sent_events_and_the_lengths_of_ticks_are_kept(command):
    game = Game("Test", levels=LEVELS, systems=[Giving()], events=[Give], variable_timestep=True)
    first = Playthrough(game, seed=9)
    first.send(Give(1))
    first.step(["right"])
    first.save("slot.json")
    run = Playthrough.load(game, "slot.json")
    run.send(Give(20))
    for tick in range(70):
        run.step({"right": 0.5}, 1 / (90 + tick))
    Replay.of(run).save("a.replay")
    assert command("rerecord a.replay -o b.replay", game)[0] == 0
    old, new = Replay.load("a.replay").recording, Replay.load("b.replay")
    assert (new.recording.saved_game, new.recording.events, new.seed) == (old.saved_game, old.events, 9)
    with played(new, game) as again:
        assert (again.checksum(), again.world.resource(Score).points) == (run.checksum(), 21)
    new.verify(game)


class Crashes(System):
    def process(self, tick):
        if tick.number == 5:
            raise KeyError("door")


def test_the_replay_of_a_crash_is_recorded_again_whether_or_not_it_still_crashes(command):
    broken = Game("Test", levels=LEVELS, systems=[Crashes()])
    with pytest.raises(KeyError):
        command("--headless --record crash.replay", broken)
    assert command("rerecord crash.replay -o same.replay", broken)[0] == 0
    with pytest.raises(KeyError, match="door"):
        Replay.load("same.replay").verify(broken)
    status, output = command("rerecord crash.replay")
    assert (status, "the original crashes (KeyError in Crashes) on tick 5" in output) == (0, True)
    Replay.load("crash.replay").verify(GAME)


def test_a_new_crash_is_raised_and_the_file_is_left_alone(command, won):
    before = won.read_bytes()
    with pytest.raises(KeyError, match="door"):
        command("rerecord a.replay", Game("Test", levels=LEVELS, systems=[Crashes()]))
    assert (list(Path().iterdir()), won.read_bytes()) == ([won], before)


def test_a_mismatch_spells_the_command_with_the_games_own_words_and_the_level_that_was_given(command, won, monkeypatch):
    Path("moved.txt").write_text(".@...E..\n########")
    monkeypatch.setattr(sys, "argv", ["main.py", "story", "moved.txt", "--replay", "a.replay", "--headless"])
    monkeypatch.setattr(sys, "orig_argv", ["python", *sys.argv])
    status, output = command("moved.txt --replay a.replay --headless")
    assert (status, output.splitlines()[-1]) == (1, "    python main.py story rerecord a.replay --level moved.txt")
    command("rerecord a.replay --level moved.txt")
    assert command("--replay a.replay --headless")[0] == 0
