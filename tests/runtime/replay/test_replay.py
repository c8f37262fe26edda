import json
import shutil
from itertools import islice
from pathlib import Path

import pytest
from replays import played

from stepladder import (
    ContentError,
    Game,
    Playthrough,
    Position,
    Replay,
    ReplayMismatch,
    Score,
    System,
    Velocity,
    __version__,
)
from stepladder.analysis.determinism import random_inputs
from stepladder.runtime.replay.file_format import VERSION
from stepladder.testing import assert_replay_verifies

FIRST = """
    ..............
    .@..o..^....E.
    ##############
"""
SECOND = """
    .......
    .@...E.
    #######
"""
SAMPLES = Path(__file__).parents[2] / "samples" / "replay"
# Into the spikes, a wait to come back, over them, and on through the second level.
THROUGH = [["right"]] * 60 + [[]] * 40 + [["right"]] * 30 + [["right", "jump"]] * 30 + [["right"]] * 200


@pytest.fixture
def game():
    return Game("Test", levels=[FIRST, SECOND])


@pytest.fixture
def saved(game, tmp_path):
    Replay.record(game, THROUGH).save(tmp_path / "run.replay")
    return tmp_path / "run.replay"


def edit(path, change):
    data = json.loads(path.read_text(encoding="utf-8"))
    change(data)
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def game_in(folder, line_end="\n"):
    (folder / "levels").mkdir(parents=True)
    (folder / "levels" / "cave.txt").write_text(".......\n.@...E.\n#######\n", newline=line_end)
    (folder / "prefabs.toml").write_text("[Player]\nPlatformer = { run_speed = 100 }\n", newline=line_end)
    return Game("Test", assets=folder)


def content_of(replay):
    return replay.recording.header.content


def test_a_saved_run_through_a_death_and_a_change_of_level_plays_the_same(game, saved):
    replay = Replay.load(saved)
    replay.verify(game)
    with replay.start(game) as run:
        for actions in replay.inputs():
            run.step(actions)
        assert (run.finished, run.ticks, run.world.resource(Score)) == (True, replay.ticks, Score(1, 1))
    assert replay.completed
    assert replay.seconds == pytest.approx(replay.ticks / 60)


def test_the_file_holds_inputs_only_where_they_change_and_a_checksum_each_second(saved):
    data = json.loads(saved.read_text(encoding="utf-8"))
    assert data["inputs"] == [[1, ["right"]], [61, []], [101, ["right"]], [131, ["jump", "right"]], [161, ["right"]]]
    assert [row[0] for row in data["checksums"]] == [*range(0, data["end"]["tick"], 60), data["end"]["tick"]]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_each_format_opens_whole_and_plays_to_its_end(game, version):
    replay = Replay.load(SAMPLES / f"v{version}.replay")
    assert replay.recording.header.version == version
    assert list(replay.recording.running_hashes()) == [row.running_hash for row in replay.recording.checksum_rows]
    assert [list(actions) for actions in replay.inputs()] == [sorted(held) for held in THROUGH[: replay.ticks]]
    with played(replay, game) as run:
        assert (run.finished, run.ticks, run.world.resource(Score)) == (True, 210, Score(1, 1))


@pytest.mark.parametrize("name", ["v2", "v2-topdown", "v3"])
def test_the_samples_since_format_2_verify_in_their_own_game_alone(game, name):
    replay = Replay.load(SAMPLES / f"{name}.replay")
    replay.verify(game)
    with pytest.raises(ReplayMismatch, match="tick 60: the checksum differs"):
        replay.verify(Game("Test", levels=[FIRST, SECOND], systems=[Gust(40)]))


class Gust(System):
    """Moves every body a pixel on one tick, and counts all the ticks."""

    def __init__(self, on_tick):
        self.on_tick, self.ticks = on_tick, 0

    def process(self, tick):
        self.ticks += 1
        for _, (position, _) in tick.world.query(Position, Velocity) if tick.number == self.on_tick else ():
            position.x -= 1
            tick.random.random()


def test_format_1_plays_to_its_end_and_is_never_called_verified():
    counter, path = Gust(None), SAMPLES / "v1.replay"
    game = Game("Test", levels=[FIRST, SECOND], systems=[counter])
    with pytest.raises(ReplayMismatch, match=r"(?s)can't be verified.*won the game.*GAME rerecord .*v1\.replay"):
        Replay.load(path).verify(game)
    assert counter.ticks == 210
    with pytest.raises(AssertionError, match="can't be verified"):
        assert_replay_verifies(game, path)


def test_a_replay_that_differs_plays_on_and_names_the_first_tick_both_versions_and_the_command():
    gust, replay = Gust(10), Replay.load(SAMPLES / "v2-topdown.replay")
    with pytest.raises(ReplayMismatch) as caught:
        replay.verify(Game("Test", levels=[FIRST, SECOND], systems=[gust]))
    assert (caught.value.tick, gust.ticks, replay.ticks) == (60, 70, 70)
    assert f"0.1.0, now {__version__}" in str(caught.value)
    assert "GAME rerecord" in str(caught.value).splitlines()[-1]


def test_an_error_that_follows_a_difference_is_reported_with_it(saved):
    class Breaks(System):
        def process(self, tick):
            tick.random.random()
            assert tick.number < 70, "too far"

    with pytest.raises(ReplayMismatch, match=r"(?s)tick 60: .*tick 69, and then raised AssertionError: too far"):
        Replay.load(saved).verify(Game("Test", levels=[FIRST, SECOND], systems=[Breaks()]))


def test_sticks_the_pointer_and_each_length_of_a_variable_tick_come_back_exactly(tmp_path):
    game = Game("Test", levels=[FIRST], variable_timestep=True)
    with Playthrough(game) as run:
        for tick in range(1, 40):
            run.step({"right": 1 / tick, "pointer_x": -tick / 3}, 1 / (30 + tick))
        Replay.of(run).save(tmp_path / "run.replay")
        elapsed = run.world.tick.elapsed
    replay = Replay.load(tmp_path / "run.replay")
    replay.verify(game)
    assert list(replay.inputs())[6] == {"pointer_x": -7 / 3, "right": 1 / 7}
    assert replay.seconds == pytest.approx(elapsed)


def test_a_replay_brings_its_own_mode_rate_and_seed(game, tmp_path):
    Replay.record(game.with_settings(mode="topdown", rate=30), [["up"]] * 9, seed=5).save(tmp_path / "run.replay")
    replay = Replay.load(tmp_path / "run.replay")
    replay.verify(game)
    with replay.start(game) as run:
        assert (run.game.settings.mode, run.clock.rate, run.seed) == ("topdown", 30, 5)


@pytest.mark.parametrize("seed", range(3))
def test_what_was_undone_is_not_in_a_replay_and_the_rest_verifies(game, seed):
    inputs = list(islice(random_inputs(game, seed), 120))
    with Playthrough(game) as run:
        for tick, actions in enumerate(inputs):
            if tick % 25 == 0:
                before = run.snapshot()
                for _ in range(10):
                    run.step(["restart", "left"])
                run.restore(before)
            run.step(actions)
        replay = Replay.of(run)
    assert [sorted(actions) for actions in replay.inputs()] == [sorted(actions) for actions in inputs]
    replay.verify(game)


def test_a_run_that_stops_as_the_next_level_fades_in_verifies(game):
    with Playthrough(Game("Test", levels=[SECOND, FIRST])) as run:
        while not run.completed:
            run.step(["right"])
        at_the_exit = Replay.of(run)
        run.enter_next()
        for replay in (at_the_exit, Replay.of(run)):
            replay.verify(run.game)
    assert at_the_exit.completed


def shorten(data):
    del data["checksums"][-1]
    data["end"]["tick"] = data["checksums"][-1][0]


TAMPERING = {
    "an input that matters": (lambda data: data["inputs"][3].__setitem__(0, 140), 180),
    "an input that changes nothing": (lambda data: data["inputs"].insert(2, [70, ["dash"]]), 120),
    "an input after the end": (lambda data: data["inputs"].append([9000, []]), None),
    "a checksum": (lambda data: data["checksums"][1].__setitem__(1, "0" * 16), 60),
    "a checksum made empty": (lambda data: data["checksums"][1].__setitem__(1, ""), 60),
    "a checksum taken out": (lambda data: data["checksums"].pop(1), 120),
    "the seed": (lambda data: data.update(seed=1), 0),
    "the outcome": (lambda data: data["end"].update(outcome="crashed"), None),
    "the end taken off neatly": (shorten, None),
}


@pytest.mark.parametrize("what", TAMPERING)
def test_an_edited_replay_fails_at_the_first_checksum_after_the_edit(game, saved, what):
    change, tick = TAMPERING[what]
    replay = Replay.load(edit(saved, change))
    with pytest.raises(ReplayMismatch, match="has been edited") as caught:
        replay.verify(game)
    assert caught.value.tick == (replay.ticks if tick is None else tick)
    assert f"run.replay: tick {caught.value.tick}:" in str(caught.value)


def test_a_file_cut_off_anywhere_is_refused(saved):
    whole = saved.read_text(encoding="utf-8").rstrip()
    for length in range(0, len(whole), 17):
        saved.write_text(whole[:length], encoding="utf-8")
        with pytest.raises(ContentError, match=r"cut off|empty|not valid JSON"):
            Replay.load(saved)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.pop("end"), 'cut off: it has no "end"'),
        (lambda data: data["checksums"].clear(), "cut off"),
        (lambda data: data["checksums"].pop(), "cut off"),
        (lambda data: data.pop("format"), "not a replay"),
        (lambda data: data.update(version=4), "version 4"),
        (lambda data: data.update(rate=0), "rate"),
        (lambda data: data.update(seed="x"), "seed"),
        (lambda data: data.update(inputs=5), r"inputs\[0\]"),
        (lambda data: data["inputs"].reverse(), r"inputs\[1\]: ticks go in order"),
        (lambda data: data["inputs"].append([999, {"right": float("nan")}]), r"inputs\[5\]"),
        (lambda data: data["inputs"].append([999, [], -1]), r"inputs\[5\]"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(saved, change, message):
    with pytest.raises(ContentError, match=message):
        Replay.load(edit(saved, change))


def test_changed_code_is_caught_at_the_first_checksum_after_it_matters(saved):
    class Wind(System):
        def process(self, tick):
            for _, (velocity,) in tick.world.query(Velocity) if tick.number == 110 else ():
                velocity.x -= 30

    with pytest.raises(ReplayMismatch, match=r"(?s)tick 120: .* last agreed at tick 60.*the game's code"):
        Replay.load(saved).verify(Game("Test", levels=[FIRST, SECOND], systems=[Wind()]))


def test_a_mismatch_names_the_changed_file_and_the_other_version_of_the_engine(tmp_path):
    game = game_in(tmp_path)
    Replay.record(game, [["right"]] * 20).save(tmp_path / "run.replay")
    (tmp_path / "prefabs.toml").write_text("[Player]\nPlatformer = { run_speed = 90 }\n")
    replay = Replay.load(edit(tmp_path / "run.replay", lambda data: data.update(engine="0.0.1")))
    with pytest.raises(
        ReplayMismatch, match=r"(?s)version has changed.*0\.0\.1.*content has changed.*: prefabs.toml\."
    ):
        replay.verify(game.reloaded())


def test_the_content_hashes_ignore_the_folder_line_endings_and_files_that_only_a_window_reads(tmp_path):
    plain, other = game_in(tmp_path / "a"), game_in(tmp_path / "b c" / "d", "\r\n")
    (tmp_path / "b c" / "d" / "particles.toml").write_text("")
    other.assets.find("particles.toml")
    hashes = [content_of(Replay.record(game, [[]])) for game in (plain, other)]
    assert hashes[0] == hashes[1]
    assert list(hashes[0]) == ["levels/cave.txt", "prefabs.toml"]


def test_a_loose_level_is_found_when_it_moves_with_its_replay_and_when_the_replay_moves_alone(tmp_path):
    game_in(tmp_path / "old")
    game = Game("Stock")
    Replay.record(game, [["right"]] * 9, level=tmp_path / "old/levels/cave.txt").save(tmp_path / "old/runs/a.replay")
    shutil.copy(tmp_path / "old/runs/a.replay", tmp_path)
    Replay.load(tmp_path / "a.replay").verify(game)
    (tmp_path / "old").rename(tmp_path / "new")
    moved = Replay.load(tmp_path / "new/runs/a.replay")
    moved.verify(game.reloaded())
    assert Path(moved.level) == tmp_path / "new/levels/cave.txt"


def test_a_ghost_follows_a_run_with_a_variable_timestep():
    game = Game("Uneven", levels=["@.......\n########"], variable_timestep=True)
    run = Playthrough(game)
    for tick in range(60):
        run.step(["right"], dt=1 / (100 + tick))
    replay = Replay.of(run)
    with replay.start(game) as ghost:
        for actions in replay.inputs():
            ghost.step(actions)
        assert ghost.checksum() == run.checksum()
    Replay.record(game, replay.inputs()).verify(game)
