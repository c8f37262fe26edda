import enum
import json
import math
from dataclasses import dataclass, field
from typing import NamedTuple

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
from stepladder.runtime.replay.sent_events import EventData, event_from_data, event_to_data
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
        (Vague(Give(1)), r"Vague.value: the annotation doesn't name the class of a Give"),
        (Vague(math.nan), "Vague.value: NaN can't be sent"),
        (Vague(print), "Vague.value: .* can't be sent; use numbers"),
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


@dataclass(frozen=True)
class Sword:
    power: int = 0


@dataclass(frozen=True)
class Shield:
    power: int = 0


@dataclass
class Equip:
    item: Sword | Shield
    notes: object = None


@dataclass
class Doubling:
    gems: int

    def __post_init__(self):
        self.gems *= 2


def test_a_member_of_a_union_comes_back_from_a_replay_and_a_saved_game_as_its_own_class(tmp_path):
    game, heard = shop(events=[Equip]), []
    events = [Equip(Shield(2), {1: (2, 3)}), Equip(Sword(2))]
    run = Playthrough(game)
    for event in events:
        run.send(event)
    run.save(tmp_path / "slot.json")
    run.step([])
    Replay.of(run).save(tmp_path / "run.replay")
    replay = Replay.load(tmp_path / "run.replay")
    replay.verify(game)
    loaded = Playthrough.load(game, tmp_path / "slot.json")
    for again, actions in ((replay.start(game), next(iter(replay.inputs()))), (loaded, [])):
        again.subscribe(Equip, heard.append)
        again.step(actions)
    assert heard == events * 2


def test_an_event_that_its_constructor_would_change_is_refused():
    with pytest.raises(StepladderError, match=r"Doubling\.gems: 2 would be loaded as 4 in a replay"):
        event_to_data(Doubling(1), {"Doubling": Doubling})


class Mood(enum.Enum):
    CALM = 1
    ANGRY = 2


class Cell(NamedTuple):
    x: int
    y: int


@dataclass
class Parcel:
    at: tuple[float, float]
    mood: Mood
    item: Sword | Give
    cell: Cell | None
    visits: dict[tuple[int, int], Mood]
    times: dict[int, float]
    seen: frozenset[str]
    tint: tuple[int, int, int] | tuple[int, int, int, int]
    notes: object
    size: int = field(init=False)

    def __post_init__(self):
        self.size = len(self.seen)


WRITTEN_BY_B3EFF82 = (
    '{"at": [1, 2], "mood": "ANGRY", "item": {"points": 3, "where": [0, 0]}, "cell": [1, 2], '
    '"visits": {"[1, 2]": "CALM"}, "times": {"3": "inf"}, "seen": ["a", "b"], "tint": [255, 136, 0, 9], '
    '"notes": {"$type": "x", "a": [1, null]}}'
)


def test_an_event_that_needs_no_tags_is_written_without_them_and_arrives_as_its_annotations_say():
    def parcel(at, seen):
        visits, notes = {(1, 2): Mood.CALM}, {"$type": "x", "a": [1, None]}
        return Parcel(at, Mood.ANGRY, Give(3), Cell(1, 2), visits, {3: math.inf}, seen, (255, 136, 0, 9), notes)

    classes = {"Parcel": Parcel}
    assert json.dumps(event_to_data(parcel(Cell(1, 2), {"b", "a"}), classes).fields) == WRITTEN_BY_B3EFF82
    arrived = event_from_data(EventData("Parcel", json.loads(WRITTEN_BY_B3EFF82)), classes)
    assert arrived == parcel((1.0, 2.0), frozenset("ab"))
    assert (repr(arrived.at), type(arrived.seen), type(arrived.cell)) == ("(1.0, 2.0)", frozenset, Cell)


@dataclass
class Left:
    next: "Left | Right | None"


@dataclass
class Right:
    next: "Left | Right | None"


def nested(depth, innermost):
    return json.loads("[" * depth + json.dumps(innermost) + "]" * depth)


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        (Equip, {"item": {"$type": "Give", "points": 1}}, 'unknown class "Give"; expected one of: Sword, Shield'),
        (Equip, {"item": {"$type": "list", "$value": []}}, "a list can't stand here"),
        (Give, {"points": {"$type": "float", "$value": 1.5}}, "expected a whole number, found 1.5"),
        (Vague, {"value": nested(100, 1)}, "nested more than 64 deep"),
        (Left, {"next": nested(60, "either class might hold this, at each depth")}, "expected a table"),
    ],
)
def test_data_from_outside_makes_only_what_the_annotations_allow_and_in_bounded_work(kind, fields, message):
    with pytest.raises(ContentError, match=message):
        event_from_data(EventData(kind.__name__, fields), {kind.__name__: kind, "Give": Give})
