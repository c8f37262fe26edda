"""The playtester with rooms, lifts, dialogue and marks made in an editor."""

from dataclasses import dataclass

import pytest
from cut_levels import ldtk_world, properties_xml, tiled_map
from planted_faults import PIT, findings_of, platform_level, score, top_down_level
from yarn import PREFABS, talking_game

import stepladder as sl
from stepladder.dialogue import Dialogue, DialogueCommand, DialogueEnded
from stepladder.steps import repeat, tween, wait

PIT_ROWS = PIT.split()


def test_a_pit_in_the_next_room_and_a_walled_off_room_are_found(tmp_path):
    rows = [f"@.{row.replace('@', '.')}##.." if "@" in row else f"{row[0] * 2}{row}##.." for row in PIT_ROWS]
    rows = ["#" * len(rows[0]), *rows]
    game = sl.Game("Rooms", levels=[str(ldtk_world(tmp_path / "w.ldtk", rows, [3, 10], things={"E": "Exit"}))])
    report = sl.playtest(game, workers=1)
    assert [(each.kind, each.level[-4:]) for each in report.findings] == [("soft_lock", "R1_0"), ("unreached", "R2_0")]
    report.findings[0].replay.verify(game)


def test_a_gem_that_only_a_lift_reaches_is_reached():
    def lay_rails(world):
        for _, (at, path) in world.query(sl.Position, sl.Waypoints):
            path.points = [(at.x, at.y), (at.x, at.y + 96)]

    level = "o...\n" + "....\n" * 6 + "L.@E\n####"
    prefabs = {"Lift": {"Collider": {"width": 16, "height": 8}}}
    assert findings_of(sl.Game("Lift", levels=[level], legend={"L": "Lift"}, prefabs=prefabs, setup=lay_rails)) == []


@dataclass
class Ferry:
    pass


class Sail(sl.System):
    """Takes a second each way, and rests for half of one at each end."""

    phase = "control"

    def process(self, tick):
        second = tick.number % 180 / 60
        speed = 100 if 0.5 <= second < 1.5 else -100 if second >= 2 else 0
        for _, (_, velocity) in tick.world.query(Ferry, sl.Velocity):
            velocity.x = -speed


@pytest.mark.parametrize("driver", ["system", "sequence"])
def test_a_gem_beyond_a_ferry_is_reached_whatever_drives_it(driver):
    def launch(world):
        crossing = [tween({"Position.x": x}, 1, "linear") for x in (56, 156)]
        drive = {
            "system": [Ferry(), sl.Velocity()],
            "sequence": [sl.Sequencer([repeat(wait(0.5), crossing[0], wait(0.5), crossing[1])])],
        }
        world.spawn(sl.Position(156, 12), sl.Collider(16, 8), sl.Solid(), *drive[driver])

    level = "E@..........o\n##..........#"
    game = sl.Game("Ferry", levels=[level], systems=[Sail()], setup=launch)
    assert findings_of(game) == []


@dataclass
class Offended:
    pass


class Gate(sl.System):
    def process(self, tick):
        if any(not tick.world.has(command.talker, Offended) for command in tick.events(DialogueCommand)):
            for bar, _ in tick.world.query(sl.Solid, sl.Shape):
                tick.world.despawn(bar)


@pytest.mark.parametrize(("rude", "kinds"), [("Hm.", []), ("<<set $cross to true>>", ["soft_lock"])])
def test_an_answer_that_shuts_the_gate_for_good_is_a_soft_lock(tmp_path, rude, kinds):
    script = "<<declare $cross = false>>\n<<if not $cross>>\nHalt!\n"
    script += f"-> Fool.\n    {rude}\n-> Please.\n    <<open>>\n<<endif>>"
    prefabs = PREFABS + "[Door]\nSolid = {}\nShape = {}\nCollider = {}"
    settings = {"levels": ["M@..DE\n"], "legend": {"M": "Miner", "D": "Door"}, "mode": "topdown", "systems": [Gate()]}
    assert [kind for kind, _ in findings_of(talking_game(tmp_path, script, prefabs=prefabs, **settings))] == kinds


class Guard(sl.System):
    """Says no more once a conversation has ended: however it did or, if `patient`, only with the gate open."""

    def __init__(self, leave, patient):
        self.leave, self.patient = leave, patient

    def process(self, tick):
        for ended in tick.events(DialogueEnded):
            if not (self.patient and tick.world.query(sl.Solid, sl.Shape)):
                self.leave(tick.world, ended.talker)


def guarded(folder, *systems, level="M@..DE\n", **settings):
    prefabs = PREFABS + "[Door]\nSolid = {}\nShape = {}\nCollider = {}"
    script = "Halt!\nOh, it's you.\n<<open>>"
    settings = {"levels": [level], "legend": {"M": "Miner", "D": "Door"}, "mode": "topdown", **settings}
    return talking_game(
        folder, script, nodes={"Later": "Move along."}, prefabs=prefabs, systems=[Gate(), *systems], **settings
    )


LEAVINGS = {
    "falls silent": lambda world, guard: world.remove(guard, sl.Talker),
    "takes offence": lambda world, guard: world.add(guard, Offended()),
    "has other words": lambda world, guard: setattr(world.get(guard, sl.Talker), "node", "Later"),
}


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_a_guard_who_never_opens_the_gate_after_a_death_in_mid_conversation_is_a_soft_lock(tmp_path, leaving):
    game = guarded(tmp_path, Guard(LEAVINGS[leaving], patient=False), goal=sl.Goal(state=lambda _: 0))
    (finding,) = sl.playtest(game, workers=1).findings
    assert finding.kind == "soft_lock" and "a death in the middle of a conversation" in finding.message
    finding.replay.verify(game)


def test_a_conversation_that_can_be_had_again_after_an_interruption_is_sound(tmp_path):
    assert findings_of(guarded(tmp_path, Guard(LEAVINGS["falls silent"], patient=True))) == []


class Sulk(sl.System):
    def process(self, tick):
        if tick.events(sl.Knockback) and tick.world.resource(Dialogue).active:
            raise RuntimeError("not now")


def test_a_menu_event_is_tried_in_mid_conversation(tmp_path):
    goal = sl.Goal(menu_events=lambda world: [sl.Knockback(hero, 0, 0) for hero, _ in world.query(sl.Player)])
    assert [kind for kind, _ in findings_of(guarded(tmp_path, Sulk(), goal=goal))] == ["crash"]


def test_a_talker_in_a_pit_is_no_way_out_of_it(tmp_path):
    level = PIT.replace("###.###\n    #######", "###M###\n    #######")
    assert findings_of(guarded(tmp_path, level=level, mode="platformer")) == [("soft_lock", 3)]


def marked_pit(folder, kind):
    mark = (
        f'<object id="9" name="Intended" x="48" y="48" width="16" height="80">{properties_xml({"kind": kind})}</object>'
    )
    return sl.Game("Marked", levels=[tiled_map(folder / "pit.tmx", PIT_ROWS, mark, things={"E": "Exit"})])


@pytest.mark.parametrize(("kind", "counts"), [("", (0, 1)), ("Soft lock", (0, 1)), ("crash", (1, 0))])
def test_a_finding_can_be_marked_as_intended(tmp_path, kind, counts):
    report = sl.playtest(marked_pit(tmp_path, kind), workers=1)
    assert (len(report.findings), len(report.intended)) == counts


def test_a_mark_of_an_unknown_kind_is_an_error(tmp_path):
    with pytest.raises(sl.ContentError, match=r'pit.tmx: object 9.*did you mean "soft_lock"'):
        sl.playtest(marked_pit(tmp_path, "softlock"))


@pytest.mark.parametrize(
    "planted", [platform_level(3, "wrong door", pieces=0), top_down_level(1)], ids=["faulty", "sound"]
)
def test_generated_levels(planted):
    assert score(planted, sl.playtest(planted.game, workers=1)) == (planted.kind is not None, 0)


def test_a_given_solution_gets_past_what_no_search_would():
    class Combination(sl.System):
        def process(self, tick):
            if tick.number == 7 and tick.actions.pressed("dash"):
                tick.emit(sl.LevelCompleted())

    game = sl.Game("Safe", levels=["@.\n"], mode="topdown", systems=[Combination()])
    wrong = sl.playtest(game, workers=1, solutions=[sl.Replay.record(game, [["dash"]])])
    assert (wrong.goal_reached, "didn't finish it" in wrong.notes[0]) == (False, True)
    assert sl.playtest(game, workers=1, solutions=[sl.Replay.record(game, [[]] * 6 + [["dash"]])]).goal_reached


def test_a_gem_that_the_games_own_system_takes_is_reached():
    class Magnet(sl.System):
        def process(self, tick):
            for gem, _ in tick.world.query(sl.Pickup) if tick.actions.pressed("left") else ():
                tick.world.despawn(gem)

    assert findings_of(sl.Game("Magnet", levels=["o#@E\n"], mode="topdown", systems=[Magnet()])) == []


class OpensToAChord(sl.System):
    def process(self, tick):
        if tick.actions.pressed("knock") and tick.actions.held("up"):
            tick.emit(sl.LevelCompleted())


@pytest.mark.parametrize(("action", "opens"), [("knock", False), ("up+knock", True)])
def test_the_solver_and_the_playtester_hold_a_chord_together(action, opens, monkeypatch):
    goal = sl.Goal(actions=[action])
    game = sl.Game("Door", levels=["#@#\n###"], bindings={"knock": ["k"]}, systems=[OpensToAChord()], goal=goal)
    assert not opens or sl.solve(game).replay
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 0)
    monkeypatch.setattr("stepladder.analysis.playtest.unreached._GOAL_TICKS", 0)
    assert sl.playtest(game, workers=1).goal_reached == opens


class TimeTrap(sl.System):
    def process(self, tick):
        if any(at.x // 16 == 2 and at.y > 16 for _, (_, at) in tick.world.query(sl.Player, sl.Position)):
            tick.emit(sl.Rewind(1))


@pytest.mark.parametrize(("lower_row", "wins"), [("#####", False), (".....", True)])
def test_no_search_gets_past_a_place_that_turns_time_back(lower_row, wins):
    game = sl.Game("Loop", levels=[f"@...E\n{lower_row}"], mode="topdown", systems=[TimeTrap()], rewind=2)
    report = sl.playtest(game, workers=1)
    assert (report.finished, report.goal_reached) == (True, wins)
    assert not wins or sl.solve(game).replay.completed
