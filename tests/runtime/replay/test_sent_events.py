import json
from dataclasses import dataclass

import pytest

from stepladder import (
    ContentError,
    Game,
    Kill,
    PlayScene,
    Playthrough,
    Replay,
    ReplayMismatch,
    Score,
    Stage,
    StepladderError,
    System,
)
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.play import driven_scene


@dataclass
class Give:
    points: int
    where: tuple[int, int] = (0, 0)


@dataclass
class Vague:
    value: object


class Shop(System):
    def process(self, tick):
        for gift in tick.events(Give):
            tick.world.resource(Score).points += gift.points


def shop(**settings):
    return Game("Shop", levels=["@..E\n####", "@...\n####"], systems=[Shop()], **{"events": [Give, Vague], **settings})


def points(run):
    return run.world.resource(Score).points


@pytest.fixture
def recorded(tmp_path):
    run = Playthrough(shop())
    for tick in range(60):
        if tick in (0, 40) or run.completed:
            run.send(Give(1, (2, 3)))
            run.send(Give(10))
        run.step(["right"])
    assert points(run) == 33
    Replay.of(run).save(tmp_path / "run.replay")
    return tmp_path / "run.replay"


def test_sent_events_are_in_the_replay_and_its_inputs(recorded):
    replay = Replay.load(recorded)
    replay.verify(shop())
    again = Replay.record(shop(), replay.inputs())
    assert again.recording.events == replay.recording.events
    assert again.recording.checksum_rows[-1].checksum == replay.recording.checksum_rows[-1].checksum


class Generous(PlayScene):
    def on_level_start(self):
        self.send(Give(5))


def test_a_scene_that_sends_events_does_not_double_those_of_a_replay():
    def run_scene(scene):
        stage = Stage(shop(), scene)
        for _ in range(10):
            stage.update(1 / 60)
        return scene.playthrough

    replay = Replay.of(run_scene(Generous()))
    assert points(run_scene(Generous(script=replay.inputs()))) == 5
    run = replay.start(shop())
    assert points(run_scene(driven_scene(Generous, run, ReplayDriver(replay, run)))) == 5


def test_a_snapshot_holds_an_event_that_is_waiting_and_forgets_later_ones():
    run = Playthrough(shop())
    gift = Give(1)
    run.send(gift)
    gift.points = 1000
    snapshot = run.snapshot()
    run.send(Give(10))
    run.step([])
    run.restore(snapshot)
    run.step([])
    assert points(run) == 1
    Replay.of(run).verify(shop())


def test_a_rewind_undoes_an_event_and_one_sent_meanwhile_waits():
    run = Playthrough(shop(rewind=1))
    run.send(Give(1))
    run.step([])
    run.send(Give(10))
    run.step(["rewind"])
    assert points(run) == 0
    run.step([])
    assert points(run) == 10
    Replay.of(run).verify(shop(rewind=1))


def test_the_engines_own_events_need_no_declaring():
    run = Playthrough(Game("Test"), "@\n#")
    run.send(Kill(1))
    run.step([])
    assert run.world.resource(Score).deaths == 1


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (Score(), r"add Game\(events=\[Score\]\)"),
        (Give, r"write Give\(...\)"),
        ("sword", "an instance of a dataclass"),
        (Give("many"), "Give.points"),
        (Vague((1, 2)), r"Vague.value is \(1, 2\), and would be \[1, 2\]"),
    ],
)
def test_an_event_that_a_replay_could_not_make_is_refused_at_once(event, message):
    with pytest.raises(StepladderError, match=message):
        Playthrough(shop()).send(event)


@pytest.mark.parametrize(
    ("row", "error", "message"),
    [
        ([1, "os.system", {}], ContentError, r'run.replay: tick 1: unknown event "os.system".*Game\(events='),
        ([1, "Give", {"pints": 1}], ContentError, 'did you mean "points"'),
        ([999, "Give", {}], ContentError, r"events\[0\]: expected a tick from 1 to 60"),
        ([1, "Give", {"points": 1, "where": [9, 9]}], ReplayMismatch, "has been edited"),
    ],
)
def test_a_replay_with_a_wrong_event_says_so(recorded, row, error, message):
    data = json.loads(recorded.read_text())
    data["events"][0] = row
    recorded.write_text(json.dumps(data))
    with pytest.raises(error, match=message):
        Replay.load(recorded).verify(shop())
