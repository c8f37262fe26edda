import pytest
from planted_faults import PIT, findings_of, game_of

from stepladder import (
    Exit,
    Game,
    Goal,
    GridMover,
    Health,
    Kill,
    Lives,
    Player,
    Playthrough,
    Position,
    StepladderError,
    System,
    playtest,
)


def top_down(*levels, **settings):
    return game_of(*levels, mode="topdown", **settings)


def test_a_pit_is_one_soft_lock_whose_replay_ends_in_it():
    game = game_of(PIT)
    (finding,) = playtest(game, workers=1).findings
    assert (finding.kind, finding.x // 16, finding.y // 16) == ("soft_lock", 3, 1)
    with Playthrough(game) as run:
        for actions in finding.replay.inputs():
            run.step(actions)
        assert [(at.x, at.y) for _, (_, at) in run.world.query(Player, Position)] == [(finding.x, finding.y)]


def test_a_pit_with_spikes_is_sound():
    assert findings_of(game_of(PIT.replace("###.###\n    #######", "###^###\n    #######"))) == []


def test_a_menu_that_kills_the_hero_is_a_way_out_of_a_pit():
    goal = Goal(menu_events=lambda world: [Kill(hero) for hero, _ in world.query(Player)])
    assert findings_of(game_of(PIT, goal=goal)) == []


def test_a_pit_is_found_in_a_level_with_no_goal():
    assert findings_of(game_of(PIT.replace("E", "."))) == [("soft_lock", 3)]


WRONG_DOOR = """
    @k..D.E
    ^#D####
    ##.####
"""


def test_a_key_spent_on_the_wrong_door_is_a_soft_lock_although_the_hero_can_die():
    assert findings_of(top_down(WRONG_DOOR)) == [("soft_lock", 2)]


def test_a_key_for_each_door_is_sound():
    assert findings_of(top_down(WRONG_DOOR.replace("##.####", "##k####"))) == []


def test_a_game_over_is_a_way_on():
    assert findings_of(top_down(WRONG_DOOR, prefabs={"Player": [Lives(3)]})) == []


CRATE = """
    @..E
    .b_#
    ..##
"""


@pytest.mark.parametrize("hero", [[], [GridMover()]])
def test_all_the_corners_that_a_crate_can_be_pushed_into_are_one_soft_lock(hero):
    assert [kind for kind, _ in findings_of(top_down(CRATE, prefabs={"Player": hero}))] == ["soft_lock"]


def test_undo_gets_a_crate_out_of_a_corner():
    assert findings_of(top_down(CRATE, prefabs={"Player": [GridMover()]}, undo=10)) == []


def test_gems_in_one_sealed_room_are_one_finding():
    assert findings_of(top_down("@.o.E\n#####\noo#.o")) == [("unreached", 0), ("unreached", 4)]


def test_an_exit_out_of_reach_is_one_finding_with_all_that_lies_beyond():
    assert findings_of(top_down("@.#.o.E\n", "@.E\n")) == [("unreached", 6)]


def test_a_crash_has_its_traceback_and_a_replay_that_raises_it():
    game = top_down("?.@.E\n?####")
    (finding,) = playtest(game, workers=1).findings
    assert finding.message == "ZeroDivisionError in Rules: a planted bug"
    assert "planted_faults.py" in finding.traceback
    with pytest.raises(ZeroDivisionError):
        finding.replay.verify(game)


def test_what_lies_beyond_a_crash_is_no_second_finding():
    assert findings_of(top_down("@.?.o.E\n")) == [("crash", 1)]


def test_a_checkpoint_over_spikes_is_a_death_loop():
    level = """
        .......
        .......
        @.....E
        ##...##
        ##.c.##
        ##...##
        ##^^^##
    """
    assert findings_of(game_of(level)) == [("death_loop", 3)]


@pytest.mark.parametrize(("warp", "column"), [("w", 1), ("W", -3)])
def test_a_hero_in_a_wall_or_outside_the_level_has_escaped(warp, column):
    assert findings_of(top_down(f"{warp}.@.E\n" + "#####\n" * 4)) == [("escaped", column)]


def test_a_hero_who_moves_on_inside_a_wall_is_reported_where_it_got_in():
    class Drift(System):
        priority = -1

        def process(self, tick):
            for _, (_, at) in tick.world.query(Player, Position):
                if at.y < 48 and at.x < 90:
                    at.teleport(at.x + 4, at.y)

    game = game_of("w.@....E\n" + "########\n" * 4, mode="topdown", systems=[Drift()])
    assert findings_of(game) == [("escaped", 1)]


@pytest.mark.parametrize(("damage", "findings"), [(1, []), (0, [("unreached", 4)])])
def test_the_solver_gets_a_long_try_at_an_exit_that_a_fight_may_open(damage, findings, monkeypatch):
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 1)
    monkeypatch.setattr("stepladder.analysis.playtest.unreached._GOAL_TICKS", 1)
    monkeypatch.setattr("stepladder.analysis.playtest.unreached.LONG_GOAL_TICKS", 10_000)

    class Fight(System):
        def process(self, tick):
            for _, (boss,) in tick.world.query(Health):
                boss.lost += damage * tick.actions.pressed("hit")
            for _, (way_out,) in tick.world.query(Exit):
                way_out.locked = bool(tick.world.query(Health))

    boss = {"legend": {"B": "Boss"}, "prefabs": {"Boss": {"Health": {"maximum": 2}}}}
    assert findings_of(top_down("@.B.E", systems=[Fight()], bindings={"hit": "X"}, **boss)) == findings


def test_the_games_own_actions_are_tried():
    class Horn(System):
        def process(self, tick):
            if tick.actions.pressed("honk"):
                raise KeyError("horn")

    assert [kind for kind, _ in findings_of(top_down("@.E\n", systems=[Horn()], bindings={"honk": ["h"]}))] == ["crash"]


def test_a_key_left_behind_in_an_earlier_level_is_a_soft_lock():
    game = top_down("k.@.E\n", "@.D.E\n")
    assert findings_of(game) == [("soft_lock", 0)]
    assert findings_of(game, "1") == []


def test_a_room_with_no_way_back_is_a_soft_lock_and_a_room_with_no_way_in_is_unreached():
    doors = {
        name: {"Exit": {"to": to}, "Trigger": {}, "Collider": {"width": 8, "height": 8}}
        for name, to in (("ToCell", "2"), ("ToEnd", "4"))
    }
    game = top_down(
        "1.@.2\n",
        "@..\n",
        "@...E\n",
        "@.E\n",
        prefabs=doors,
        legend={"1": "ToCell", "2": "ToEnd"},
        remember_levels=True,
    )
    report = playtest(game, workers=1)
    assert [(each.kind, each.level) for each in report.findings] == [("soft_lock", "@..\n"), ("unreached", "@...E\n")]


def test_a_search_that_is_cut_short_says_so_and_accuses_nothing():
    report = playtest(Game("Long", levels=["@" + "." * 300 + "oE\n" + "#" * 303]), seconds=0.01, workers=1)
    assert (report.finished, report.findings) == (False, ())
    assert [each.exhausted for each in report.unconfirmed] == [False]
    assert "Time ran out" in report.notes[-1]


def test_a_wider_gap_leaves_the_jump_a_smaller_window():
    def window(gap):
        level = ("." * (gap + 8) + "\n") * 4 + "@" + "." * (gap + 6) + "E\n" + "####" + "." * gap + "####"
        return min(press.ticks for press in playtest(game_of(level), workers=1).presses if press.action == "jump")

    assert 1 <= window(6) < window(3)


@pytest.mark.parametrize("arguments", [{"seconds": 0}, {"seconds": float("nan")}, {"workers": 0}])
def test_bad_limits_are_refused(arguments):
    with pytest.raises(StepladderError, match="the playtester was given"):
        playtest(game_of(PIT), **arguments)
