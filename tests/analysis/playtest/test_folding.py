"""States that differ only in what the hero can undo are folded together, and the verdicts stay the same."""

from dataclasses import dataclass

import pytest
from planted_faults import Door, findings_of, game_of

import stepladder as sl
from stepladder.analysis.facts import FactName
from stepladder.analysis.playtest.platforms import Platforms
from stepladder.analysis.playtest.reversible import ReversibleFlags
from stepladder.analysis.playtest.states import Place, State


@pytest.fixture(autouse=True)
def every_level_is_large(monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.planner.LARGE", 0)
    monkeypatch.setattr("stepladder.analysis.playtest.reversible.MAX_DISTINCT_VALUES", 2)


@dataclass(slots=True)
class Ball:
    column: int = -1  # where it lies; below 0, it is in the hand


class Play(sl.System):
    """The hero sets the ball down, and calls it back from `reach` columns away. The exit needs it in the hand.

    There is no way back from the column `ledge`. While the ball lies at `pan`, the doors are no obstacle.
    """

    def __init__(self, reach=99, ledge=99, pan=99):
        self.reach, self.ledge, self.pan = reach, ledge, pan

    def process(self, tick):
        world, ball = tick.world, tick.world.resource(Ball)
        for _, (_, at) in world.query(sl.Player, sl.Position):
            if at.x < self.ledge * 16 <= at.previous_x:
                at.teleport(at.previous_x, at.y)
            if tick.actions.pressed("ball") and ball.column < 0:
                ball.column = int(at.x // 16)
            elif tick.actions.pressed("ball") and abs(ball.column - at.x // 16) <= self.reach:
                ball.column = -1
        for _, (way_out,) in world.query(sl.Exit):
            way_out.locked = ball.column >= 0
        for door, _ in world.query(Door):
            if ball.column == self.pan:
                world.remove(door, sl.Solid)
            elif not world.has(door, sl.Solid):
                world.add(door, sl.Solid())


def ball_game(level, **rules):
    return game_of(
        level,
        mode="topdown",
        systems=[Play(**rules)],
        setup=lambda world: world.set_resource(Ball()),
        bindings={"ball": ["b"]},
        goal=sl.Goal(state=lambda world: {"ball": world.resource(Ball).column}),
    )


HALL = "@.......E"


def test_a_ball_that_can_be_called_back_is_not_tried_at_every_place_with_every_other(monkeypatch):
    folded = sl.playtest(ball_game(HALL), workers=1)
    monkeypatch.setattr("stepladder.analysis.playtest.planner.LARGE", 1000)
    whole = sl.playtest(ball_game(HALL), workers=1)
    assert folded.finished and folded.passed and whole.finished and whole.passed
    assert folded.states_tried < whole.states_tried * 0.7
    assert whole.states_tried == whole.states > 8 * 8
    assert ("every combination of these: ball" in folded.notes[0], whole.notes) == (True, ())


def test_a_folded_search_does_not_depend_on_the_number_of_workers():
    one, three = (sl.playtest(ball_game(HALL), workers=count) for count in (1, 3))
    assert (one.states, one.states_tried, one.ticks) == (three.states, three.states_tried, three.ticks)


def test_a_ball_that_is_left_behind_for_good_is_a_soft_lock():
    assert findings_of(ball_game(HALL, reach=0, ledge=6)) == [("soft_lock", 6)]


def test_a_flag_is_reversible_only_from_the_platforms_from_which_it_has_been_undone():
    def state(column, ball=None):
        flags = frozenset() if ball is None else frozenset({(FactName(None, "stated", "ball"), ball)})
        return State(Place("hall", column, 0), flags, 0, 0)

    platforms = Platforms()
    flags = ReversibleFlags(platforms)
    for ball in range(3):
        flags.note(state(0, ball), state(0))
    flags.note(state(5, 0), state(5, "rolling"))
    platforms.note_walk(state(0).place, state(1).place)
    assert [column for column in (0, 1, 5) if flags.doubtful(state(column, 0))] == [1, 5]
    platforms.note_walk(state(1).place, state(0).place)
    flags.note(state(5, "rolling"), state(5))
    assert [column for column in (0, 1, 2, 5) if flags.doubtful(state(column, 0))] == [2]


def test_a_ball_that_can_be_called_from_beyond_the_ledge_is_no_soft_lock():
    assert findings_of(ball_game(HALL, ledge=6)) == []


def test_a_dead_end_is_found_wherever_the_ball_lies():
    assert findings_of(ball_game("E@......", ledge=6)) == [("soft_lock", 6)]


def test_a_gem_is_reached_behind_doors_that_the_ball_opens_from_far_away(monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.unreached.SOLVER_TICKS", 0)
    level = "E@......Do\n#########D\n######DD##"
    assert findings_of(ball_game(level, pan=2)) == []


def test_a_gem_behind_doors_that_never_open_is_unreached():
    assert findings_of(ball_game("E@...Do")) == [("unreached", 6)]


CELLAR = """
    E@......
    ##.#####
    ^......c
    #######^
"""


class Drop(sl.System):
    """There is no way up from the two lowest rows."""

    def process(self, tick):
        for _, (_, at) in tick.world.query(sl.Player, sl.Position):
            if at.y > 32 >= at.previous_y and not tick.events(sl.Respawned):
                at.teleport(at.x, at.previous_y)


@pytest.mark.parametrize(("level", "kinds"), [(CELLAR, ["soft_lock"]), (CELLAR.replace("c", "."), [])])
def test_a_checkpoint_in_a_place_that_only_a_death_leads_out_of_is_a_soft_lock(level, kinds):
    assert [kind for kind, _ in findings_of(game_of(level, mode="topdown", systems=[Drop()]))] == kinds
