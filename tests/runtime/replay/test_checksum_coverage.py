"""Whatever affects play is in the checksum, and stays the same wherever that state is taken."""

import dataclasses
from contextlib import suppress
from pathlib import Path

import pytest

import stepladder as sl
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state.layout import layout_of_class
from stepladder.runtime.plugin import stock_app
from stepladder.runtime.replay.run_checksum import FORMAT_2

STOCK_COMPONENTS = stock_app().components.by_name.values()
ROOMS = Path(__file__).parents[2] / "samples" / "rooms"
# A compiled class takes only values of a field's type, so there are two of each.
VALUES = [3, 4, True, False, "a", "b", (), ("a",), (1.0, 2.0), (2.0, 1.0), (1, 2, 3), (3, 2, 1), [], [1], {}, {"a": 1}]
VALUES += [(sl.steps.wait(1),), (sl.steps.wait(2),), (1, True, 1.0, 2.0), (2, False, 2.0, 1.0)]


def checksums_with_each_value(kind, name):
    """Of a world whose one entity has one component, as that field takes each value that it can."""
    component = layout_of_class(kind).new([])
    for field in dataclasses.fields(kind):
        for value in VALUES:
            with suppress(TypeError, ValueError, sl.StepladderError):
                object.__setattr__(component, field.name, value)
                break
    found = {}
    for value in VALUES:
        with sl.World() as world:
            try:
                object.__setattr__(component, name, value)
            except (TypeError, ValueError, sl.StepladderError):
                continue
            world.replace_entities((), {1: {kind: component}})
            found[checksum_of(getattr(component, name))] = world.checksum()
    return list(found.values())


@pytest.mark.parametrize("kind", [*STOCK_COMPONENTS, sl.EditorId], ids=lambda kind: kind.__name__)
def test_worlds_that_differ_in_any_field_of_a_stock_component_have_different_checksums(kind):
    for field in dataclasses.fields(kind):
        if field.name not in layout_of_class(kind).caches:
            checksums = checksums_with_each_value(kind, field.name)
            assert len(set(checksums)) == len(checksums) >= 2, field.name


def test_format_2_leaves_out_the_engines_fields_and_not_a_games_own_of_the_same_name():
    @dataclasses.dataclass
    class TopDown:
        corner_correction: float = 0.0

    assert checksum_of(sl.TopDown(corner_correction=1), FORMAT_2) == checksum_of(sl.TopDown(), FORMAT_2)
    assert checksum_of(TopDown(1), FORMAT_2) != checksum_of(TopDown(), FORMAT_2)


def test_runs_that_differ_only_in_a_remembered_level_have_different_checksums():
    game = sl.Game("Two", levels=["@.E.o\n#####", "@...E\n#####"], remember_levels=True)
    runs = [sl.Playthrough(game), sl.Playthrough(game)]
    runs[1].world.query(sl.Pickup)[0][1][0].value = 5
    for run in runs:
        while not run.completed:
            run.step(["right"])
        run.step()
    assert runs[0].world.checksum() == runs[1].world.checksum()
    assert runs[0].checksum() != runs[1].checksum()


def test_the_checksum_is_the_same_after_a_rollback_or_a_load_in_every_room(tmp_path):
    game, replay = sl.Game("Rooms"), sl.Replay.load(ROOMS / "9bb49b6.replay")
    straight, shaken, rooms = replay.start(game), replay.start(game), set()
    for tick, actions in enumerate(replay.inputs()):
        before = shaken.snapshot()
        shaken.step(actions)
        shaken.restore(before)
        if tick % 40 == 0:
            shaken.save(tmp_path / "slot.json")
            shaken = sl.Playthrough.load(game, tmp_path / "slot.json")
        for run in (straight, shaken):
            run.step(actions)
        assert shaken.checksum() == straight.checksum()
        rooms.add(straight.level)
    assert len(rooms) >= 4
