"""The rooms never make a quick player wait, or miss a lamp."""

import pytest

from lanternfall.story.components import Bearer
from lanternfall.story.game import BUNDLED_RUN, STORY
from lanternfall.story.systems.journey import room_of
from stepladder import Body, Checkpoint, Climber, Playthrough, Replay, Velocity
from stepladder.dialogue import Dialogue

LIMIT = 3.0  # seconds
HEADWAY = 24.0  # pixels


def longest_waits(run, inputs):
    """For each room, the most seconds with no key held, and the most with no headway of her own. Talk doesn't count.

    Being carried, pushing at a wall, stepping to and fro and jumping on the spot are no headway.
    """
    waits, idle, stalled, x, y = {}, 0, 0, 0.0, 0.0
    for actions in inputs:
        run.step(actions)
        world, rate = run.world, run.clock.rate
        ((_, (_, velocity, body, climber)),) = world.query(Bearer, Velocity, Body, Climber)
        x, y = x + velocity.x / rate, y + velocity.y / rate * (not body.on_floor)
        talking, footing = world.resource(Dialogue).active, body.on_floor or climber.climbing
        idle, stalled = 0 if actions or talking else idle + 1, stalled + 1
        if talking or abs(x) > HEADWAY or (footing and abs(y) > HEADWAY):
            stalled, x, y = 0, 0.0, 0.0
        before = waits.get(room_of(world), (0, 0))
        waits[room_of(world)] = max(before[0], idle / rate), max(before[1], stalled / rate)
    return waits


@pytest.mark.parametrize(
    ("beat", "expected"),
    [([()], (4, 4)), ([("left",)] * 8 + [("right",)] * 8, (0, 4)), ([("jump",)] * 50 + [()] * 10, (1 / 6, 4))],
    ids=["standing", "jiggling", "jumping"],
)
def test_going_nowhere_counts_as_waiting_whatever_is_pressed(beat, expected):
    with Playthrough(STORY.with_settings(rewind=0), "mine.world#15_ember_ferry") as run:
        assert longest_waits(run, beat * (240 // len(beat)))["15_ember_ferry"] == pytest.approx(expected)


@pytest.fixture(scope="module")
def bundled_run():
    """Its longest waits, and for each lamp whether it was ever lit."""
    replay, lamps = Replay.load(BUNDLED_RUN), {}

    def watched(run):
        for actions in replay.inputs():
            yield actions
            for entity, (lamp,) in run.world.query(Checkpoint):
                key = room_of(run.world), entity
                lamps[key] = lamps.get(key) or lamp.active

    with replay.start(STORY.with_settings(rewind=0)) as run:
        waits = longest_waits(run, watched(run))
        assert run.finished
    return waits, lamps


def test_the_bundled_run_never_waits_for_over_three_seconds(bundled_run):
    assert {room: seconds for room, seconds in bundled_run[0].items() if max(seconds) > LIMIT} == {}


def test_the_bundled_run_lights_every_lamp(bundled_run):
    assert set(bundled_run[1].values()) == {True}, bundled_run[1]
