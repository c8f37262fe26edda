"""Replays of Sandboxes and crashes, what a mismatch says, and shrinking."""

import json
from dataclasses import dataclass, field
from itertools import islice

import pytest

import stepladder as sl
from stepladder import Game, Position, Replay, ReplayMismatch, StepladderError
from stepladder.analysis.determinism import random_inputs
from stepladder.analysis.shrink import shrink
from stepladder.testing import Sandbox

FLAT = "........\n........\n@..o....\n########"


@dataclass
class Fuse:
    left: int = 100
    notes: list[str] = field(default_factory=list)


@dataclass
class Light:
    hard: bool = False


class Burn(sl.System):
    def __init__(self, faster=(), after=0):
        self.faster, self.after = faster, after

    def process(self, tick):
        for entity, (fuse,) in tick.world.query(Fuse):
            fuse.left -= 1 + (entity in self.faster and tick.number > self.after)


def fuses(count, *faster, after=0):
    def setup(world):
        for _ in range(count):
            world.spawn(Fuse())

    return Game("Fuses", levels=["@.\n##"], fenced=False, systems=[Burn(faster, after)], setup=setup)


def reloaded(replay, folder):
    replay.save(folder / "run.replay")
    return Replay.load(folder / "run.replay")


def test_a_sandboxs_replay_verifies_in_its_game_with_the_same_systems(tmp_path):
    game = fuses(1)
    for only in (None, [Burn]):
        box = Sandbox(game=game, only=only)
        box.hold("right", ticks=5)
        replay = reloaded(Replay.of(box), tmp_path)
        replay.verify(game)
        assert (replay.ticks, replay.recording.edits) == (5, {})
    with pytest.raises(StepladderError, match=r"Burn, which this game lacks.*box\.game"):
        replay.verify(Game("Fuses", levels=game.levels))


def test_what_a_test_changes_is_in_its_replay_on_the_same_tick(tmp_path):
    game = Game("Edits", levels=[FLAT], systems=[Burn()], components=[Fuse])
    box, checksums = Sandbox(game=game), []
    hero = box.world.get(box.player, Position)
    edits = {
        0: lambda: box.world.spawn(Fuse(notes=["mine"])),
        3: lambda: hero.teleport(90, 50),
        4: lambda: box.world.resource(sl.Terrain).set(1, 1, "solid"),
        6: lambda: box.world.emit(sl.Kill(box.player)),
        8: lambda: box.world.despawn(2),
    }
    for tick in range(9):
        box.hold("right", ticks=min(tick, 1))
        edits.get(tick, list)()
        checksums.append(box.world.checksum())
    replay = reloaded(Replay.of(box), tmp_path)
    assert replay.recording.edits.keys() == edits.keys()
    replay.verify(game)
    with replay.start(game) as run:
        assert [
            run.world.checksum(),
            *(run.step(each) or run.world.checksum() for each in replay.inputs()),
        ] == checksums
    assert Sandbox(replay, game=game).world.checksum() == checksums[-1]


def test_a_file_makes_only_classes_that_the_game_declares(tmp_path):
    @dataclass
    class Secret:
        value: int

    box = Sandbox(FLAT)
    box.world.spawn(Secret(3))
    replay = Replay.of(box)
    assert replay.start(box.game).world.query(Secret)
    with pytest.warns(UserWarning, match="Secret"):
        assert not reloaded(replay, tmp_path).start(box.game).world.query(Secret)


class Trap(sl.System):
    def process(self, tick):
        for _, (_, at) in tick.world.query(sl.Player, Position):
            if at.x < 7 and tick.actions.held("down"):
                raise KeyError("another crash")
            if at.x > 60 and tick.actions.pressed("jump") and tick.world.find_resource(Light):
                raise KeyError("the crash")
        for event in tick.events(Light):
            tick.world.set_resource(event)


TRAPPED = Game("Trap", levels=[FLAT], systems=[Trap()], events=[Light])


def crashed_run():
    run = sl.Playthrough(TRAPPED)
    with pytest.raises(KeyError, match="the crash"):
        for tick, held in enumerate(islice(random_inputs(TRAPPED, 1), 2000)):
            if tick in (200, 210):
                run.send(Light())
            run.step({name: 0.8 for name in held if name != "down" or tick > 60} | {"pointer_x": tick // 9})
    return run


def test_the_replay_of_a_crashed_run_crashes_on_the_same_tick_until_it_is_restored(tmp_path):
    run = crashed_run()
    with pytest.raises(KeyError, match="the crash") as crash:
        reloaded(Replay.of(run), tmp_path).verify(TRAPPED)
    assert f"on tick {run.ticks + 1}" in crash.value.__notes__[0]
    run.restore(sl.Playthrough(TRAPPED).snapshot())
    assert Replay.of(run).ticks == 0


def test_a_refused_action_is_no_crash():
    box = Sandbox(FLAT)
    with pytest.raises(StepladderError):
        box.hold("rigth")
    assert Replay.of(box).ticks == 0


def test_shrink_leaves_the_least_input_for_the_same_crash(tmp_path, capsys):
    Replay.of(crashed_run()).save(tmp_path / "crash.replay")
    sl.run(TRAPPED, args=["shrink", str(tmp_path / "crash.replay"), "-o", str(tmp_path / "small.replay")])
    small = Replay.load(tmp_path / "small.replay")
    with pytest.raises(KeyError, match="the crash"):
        small.verify(TRAPPED)
    walk = Sandbox(game=TRAPPED)
    walk.hold("right", until=lambda world: world.get(walk.player, Position).x > 60)
    assert small.ticks <= walk.playthrough.ticks + 1
    assert {name for each in small.inputs() for name in each} == {"right", "jump"}
    assert len(small.recording.changes) <= 3 and len(small.recording.events) == 1
    assert "box.send(Light())" in capsys.readouterr().out


def test_shrink_is_not_misled_by_state_that_a_system_keeps():
    class Counter(sl.System):
        def __init__(self):
            self.jumps = 0

        def process(self, tick):
            self.jumps += tick.actions.pressed("jump")
            assert self.jumps < 3

    box = Sandbox(game=Game("Count", levels=[FLAT], systems=[Counter()]))
    with pytest.raises(AssertionError):
        box.play(([["jump", "right"]] * 2 + [["left"]] * 3) * 3)
    assert shrink(Game("Count", levels=[FLAT], systems=[Counter()]), Replay.of(box)).replay.ticks == 5


def test_shrink_refuses_a_replay_with_no_crash_and_keeps_its_input(tmp_path, capsys):
    Replay.record(TRAPPED, [[]] * 3).save(path := tmp_path / "fine.replay")
    for more, message in (([], "no crash"), (["-o", str(path)], "the replay itself")):
        with pytest.raises(SystemExit, match="2"):
            sl.run(TRAPPED, args=["shrink", str(path), *more])
        assert message in capsys.readouterr().err


def mismatch(replay, game):
    with pytest.raises(ReplayMismatch) as raised:
        replay.verify(game)
    return str(raised.value)


def test_a_mismatch_names_the_first_entity_and_field_with_both_values(tmp_path):
    replay = reloaded(Replay.record(fuses(4), [[]] * 130), tmp_path)
    message = mismatch(replay, fuses(4, 3, 5, after=100))
    assert "tick 120" in message and "entity 3 (Fuse): Fuse.left is -40, and was -20" in message
    assert "Other entities that differ: 5." in message
    assert "entity 5, which doesn't exist now: Fuse is missing" in mismatch(replay, fuses(3))
    assert "entity 6 (Fuse): Fuse is new" in mismatch(replay, fuses(5))


def test_a_mismatch_finds_one_entity_among_many_in_a_small_file(tmp_path):
    replay = reloaded(Replay.record(fuses(900), [[]] * 61), tmp_path)
    assert "entity 777 (Fuse): Fuse.left is -20" in mismatch(replay, fuses(900, 777))
    assert (tmp_path / "run.replay").stat().st_size < 3000


def test_a_crowded_run_keeps_its_fields_for_fewer_ticks_and_says_so(tmp_path):
    class Jitter(sl.System):
        def process(self, tick):
            for _, (fuse,) in tick.world.query(Fuse):
                fuse.notes = [str(tick.random.random())]

    def game(*faster, after=0):
        return fuses(120, *faster, after=after).with_systems([Burn(faster, after), Jitter()]).with_settings(rate=1)

    replay = reloaded(Replay.record(game(), [[]] * 99), tmp_path)
    kept = sorted(replay.recording.field_codes)
    assert 1 < kept[1] < 5 and kept[-1] == 99
    message = mismatch(replay, game(9))
    assert "tick 1:" in message and f"at tick {kept[1]}.\nThe first to differ is entity 9 " in message


def test_a_replay_verifies_without_its_fields_and_damaged_ones_are_reported(tmp_path):
    Replay.record(fuses(1), [[]] * 5).save(path := tmp_path / "run.replay")
    data = json.loads(path.read_text())
    path.write_text(json.dumps(data | {"fields": data["fields"][:-4]}))
    with pytest.raises(sl.ContentError, match="fields: it is damaged"):
        Replay.load(path)
    del data["fields"]
    path.write_text(json.dumps(data))
    Replay.load(path).verify(fuses(1))
    assert "holds only checksums" in mismatch(Replay.load(path), fuses(1, 2))
