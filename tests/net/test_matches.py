"""Whole matches on the simulated network. STEPLADDER_NET_SEEDS=20 runs 10,000 ticks for each of that many seeds."""

import os
import zlib
from itertools import islice, repeat

import pytest
from net_games import Drifting, Log, Say, make_game

import stepladder as sl
from stepladder.analysis.determinism import random_inputs
from stepladder.core.input import action_key
from stepladder.net import session_of
from stepladder.net.link import WINDOW
from stepladder.testing import SimulatedNetwork

LONG_SEEDS = int(os.environ.get("STEPLADDER_NET_SEEDS", "0"))
GAME = make_game()
TWO_LEVELS = ["@2..E\n#####", "@2......\n########"]


class Summing(sl.System):
    """Any wrong input, on any tick, changes the state for good."""

    def process(self, tick):
        score = tick.world.resource(sl.Score)
        score.points = zlib.crc32(repr(tick.actions.now).encode(), score.points)


TINY = sl.Game("Tiny", hero="", fenced=False, systems=[Summing()])


def bad_network(seed=0):
    return SimulatedNetwork(0.15, jitter=0.01, loss=0.1, duplication=0.02, reordering=0.02, seed=seed)


def log_of(match, player):
    return match.scenes[player].world.resource(Log)


def ticks_of(match):
    return [session.playthrough.ticks for session in match.sessions.values()]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("seed", range(LONG_SEEDS or 1))
@pytest.mark.parametrize("game", [TINY, GAME], ids=["tiny", "platformer"])
def test_every_machine_ends_as_an_offline_run_of_the_same_inputs_does(game, players, seed):
    ticks = 10_000 if LONG_SEEDS else 200
    scripts = [list(islice(random_inputs(game, 10 * seed + n), ticks)) for n in range(players)]
    replay = bad_network(seed).play(game, ticks, inputs=scripts, seed=seed)
    with sl.Playthrough(game, seed=seed) as offline:
        for player in range(1, players + 1):
            offline.send(sl.net.PlayerJoined(player))
        for held in zip(*scripts, strict=True):
            offline.step([action_key(action, player) for player, own in enumerate(held, 1) for action in own])
        assert (replay.ticks, replay.recording.checksum_rows[-1].checksum) == (ticks, offline.checksum())


@pytest.mark.parametrize(("ticks", "amounts"), [(100, (0, 5)), (400, (0, 0, 5))])
def test_a_broken_game_is_caught_with_its_first_tick_and_field(ticks, amounts):
    with pytest.raises(AssertionError, match=rf"tick 77, Log.drift is 0 for player 1, and 5 for player {len(amounts)}"):
        bad_network().play([make_game(Drifting(amount)) for amount in amounts], ticks)


def test_a_system_that_keeps_state_on_itself_is_caught():
    class Counting(sl.System):
        calls = 0

        def process(self, tick):
            self.calls += 1
            tick.world.resource(Log).drift = self.calls

    with pytest.raises(AssertionError, match=r"out of sync.*Log\.drift"):
        bad_network().play([make_game(Counting()), make_game(Counting())], 200)


def test_a_desync_ends_the_match_with_a_menu_on_every_machine():
    with bad_network().start([make_game(Drifting(amount)) for amount in (0, 0, 1)]) as match:
        match.run(4)
        assert [stage.scenes[-1].title for stage in match.stages.values()] == ["Out of sync"] * 3
        assert ticks_of(match) == [120] * 3


def test_each_machine_uses_player_1s_controls_and_its_own_pointer_and_camera():
    with bad_network().start(GAME) as match:
        match.stages[2].press("right")
        match.stages[1].press("k")  # player 2's key, which the host doesn't get to use
        match.stages[1].move_mouse(10, 20)
        match.stages[2].move_mouse(200, 20)
        match.run(1)
        for player, scene in match.scenes.items():
            assert {name for name in scene.world.tick.actions.now if "pointer" not in name} == {"p2.right"}
            (x1, _), (x2, _) = log_of(match, player).pointers
            assert (x2 - x1, scene.view_player) == (190, player)


def test_a_stick_keeps_its_value_and_its_hysteresis():
    frame = {"right": 0.375, "right:held": 1.0, "pointer_x": -3.25}
    replay = bad_network().play(GAME, 5, inputs=[[], repeat(frame)])
    assert list(replay.inputs())[-1] == {f"p2.{name}": value for name, value in frame.items()}


def test_sent_events_arrive_once_in_order_on_the_same_tick_everywhere():
    with bad_network().start(GAME, players=3) as match:
        match.run(0.5)
        words = [f"{n} é" + "x" * 200 * (n % 5 == 0) for n in range(30)]
        for word in words:
            match.scenes[3].send(Say(word))
        match.run(2)
        assert log_of(match, 1).events == log_of(match, 2).events == log_of(match, 3).events
        joined = [f"PlayerJoined(player={n})" for n in (1, 2, 3)]
        assert [text for _, text in log_of(match, 2).events] == [*joined, *(repr(Say(word)) for word in words)]


def test_an_event_that_cannot_travel_is_an_error_where_it_is_sent():
    with bad_network().start(GAME) as match:
        with pytest.raises(sl.StepladderError, match="can send 256"):
            match.scenes[2].send(Say("x" * 300))
        with pytest.raises(sl.StepladderError, match="the engine sends it"):
            match.scenes[2].send(sl.net.PlayerLeft(1))


def test_a_rollback_repeats_no_sound_and_no_hit_stop():
    class Beeping(sl.System):
        def process(self, tick):
            if tick.number % 20 == 0:
                tick.emit(Say(str(tick.number)))
                tick.clock.pause_for(0.05)

    game = make_game(Beeping())
    with bad_network().start(game, inputs=[random_inputs(game, n) for n in (1, 2)]) as match:
        session, every, once, confirmed = match.sessions[1], [], [], []
        session.playthrough.subscribe(Say, every.append)
        session.playthrough.subscribe(Say, once.append, once=True)  # as sounds and particles are
        session.subscribe(Say, confirmed.append)
        match.run(9)
        assert once == [Say(str(tick)) for tick in range(20, session.playthrough.ticks + 1, 20)]
        assert confirmed == once[: session.confirmed // 20]
        assert len(every) > len(once)
        assert session.playthrough.ticks > 9 * 60 * 20 / 23 - 15


def test_a_level_that_is_won_only_in_a_prediction_is_not_left():
    game = make_game(levels=TWO_LEVELS)
    with sl.Playthrough(game) as run:
        while not run.completed:
            run.step(["p2.right"])
    turns_back = [["right"]] * (run.ticks - 5) + [["left"]] * 60
    with SimulatedNetwork(0.25).start(game, inputs=[[], turns_back]) as match:
        predicted, started = [], []
        match.scenes[1].playthrough.subscribe(sl.LevelCompleted, predicted.append)
        match.scenes[1].playthrough.subscribe(sl.LevelStarted, started.append)
        match.run(2)
        assert predicted
        assert (started, match.scenes[1].playthrough.level) == ([], TWO_LEVELS[0])


def test_levels_change_and_restart_on_confirmed_ticks():
    seen = []

    class Play(sl.PlayScene):
        def on_level_complete(self):
            seen.append((session_of(self).confirmed, self.playthrough.ticks))

    game = make_game(levels=TWO_LEVELS)
    with bad_network().start(game, play_scene=Play) as match:
        starts = []
        match.scenes[1].playthrough.subscribe(sl.LevelStarted, starts.append)
        match.stages[2].press("right")
        match.run(2.5)
        match.scenes[2].restart()
        match.run(2)
        assert starts == [sl.LevelStarted(TWO_LEVELS[1])] * 2
        joins = [tick for tick, text in log_of(match, 2).events if text == "PlayerJoined(player=2)"]
        assert joins == [1, 1]  # in the first level, and since the restart
        assert seen == [(seen[0][0], seen[0][0])] * 2
        assert all(session.desync is None for session in match.sessions.values())


def test_a_wrong_guess_on_a_levels_first_tick_does_not_go_back_to_the_level_before():
    game = make_game(levels=TWO_LEVELS)
    never_the_same = [{"right": 1.0, "pointer_x": float(tick)} for tick in range(300)]
    guessed_first_ticks = 0
    for last_heard in range(10, 22):  # with one of these, the host has the guest's input up to the exit and no further
        with SimulatedNetwork(0.05).start(game, inputs=[[], never_the_same]) as match:
            run, started = match.scenes[1].playthrough, []
            run.subscribe(sl.LevelStarted, started.append)
            while match.scenes[2].playthrough.ticks < last_heard and not run.completed:
                match.run(1 / 60)
            match.unplug(2)
            match.run(0.8)
            guessed_first_ticks += bool(started) and run.world.tick.number == run.ticks - match.sessions[1].confirmed
            match.plug_in(2)
            match.run(0.8)
            assert started == [sl.LevelStarted(TWO_LEVELS[1])]
    assert guessed_first_ticks


def test_a_match_that_restarts_rewinds_and_finishes_verifies_offline():
    game = make_game(levels=["@2......E\n#########"] * 2, rewind=1)
    guest = [*[["right"]] * 20, ["restart"], *[["right"]] * 20, *[["rewind"]] * 10, *[["right"]] * 500]
    assert bad_network().play(game, 500, inputs=[[], guest]).completed


def test_a_saved_game_holds_no_predicted_tick(tmp_path):
    with bad_network().start(GAME, inputs=[random_inputs(GAME, n) for n in (1, 2)]) as match:
        match.run(1)
        session = match.sessions[1]
        confirmed, before = session.confirmed, session.playthrough.checksum()
        assert confirmed < session.playthrough.ticks
        assert session.playthrough.save(tmp_path / "slot.json")
        assert session.playthrough.checksum() == before
        match.run(0.5)
        replay = sl.Replay.of(session.playthrough)
    with sl.Playthrough(GAME) as offline, sl.Playthrough.load(GAME, tmp_path / "slot.json") as loaded:
        for frame in islice(replay.inputs(), confirmed):
            offline.step(frame)
        assert loaded.checksum() == offline.checksum()


def test_a_game_cannot_move_the_match_through_time_on_one_machine():
    with bad_network().start(GAME) as match:
        run = match.scenes[1].playthrough
        with pytest.raises(sl.StepladderError, match="on this machine alone"):
            run.restore(run.snapshot())
        with pytest.raises(sl.StepladderError, match="on this machine alone"):
            run.step()


def test_a_pause_is_everyones_for_as_long_as_it_lasts_and_losing_focus_is_none():
    with bad_network().start(GAME, players=3) as match:
        match.stages[1].lose_focus()
        match.run(1)
        match.stages[3].tap("escape")
        match.run(1)
        paused_at = ticks_of(match)
        match.run(10)
        assert ticks_of(match) == paused_at
        assert min(paused_at) > 40
        match.stages[3].tap("escape")
        match.run(1)
        assert min(ticks_of(match)) > max(paused_at) + 20
        assert match.sessions[1].connected == (1, 2, 3)


def test_a_silent_player_gives_a_notice_and_then_an_event_on_the_same_tick_for_all():
    with bad_network().start(GAME, players=3) as match:
        match.run(1)
        match.unplug(3)
        match.run(3)
        assert all("Player 3 is not responding." in match.stages[player].notices for player in (1, 2))
        assert all(each.playthrough.ticks <= each.confirmed + WINDOW for each in match.sessions.values())
        match.run(64)
        assert "Player 3 was cut off." in match.stages[2].notices
        assert log_of(match, 1).events == log_of(match, 2).events
        assert log_of(match, 2).events[-1][1] == "PlayerLeft(player=3)"
        assert [each.connected for each in match.sessions.values()] == [(1, 2), (1, 2), (3,)]
        assert min(ticks_of(match)) > 120


def test_a_silence_of_under_a_minute_loses_nobody():
    with bad_network().start(GAME) as match:
        match.unplug(2)
        match.run(20)
        match.plug_in(2)
        match.run(2)
        assert match.sessions[1].connected == (1, 2)
        assert match.sessions[2].confirmed > 60


@pytest.mark.parametrize(("asleep", "awake"), [(1, 2), (2, 1)])
def test_a_machine_that_wakes_too_late_is_told_that_it_was_the_one_cut_off(asleep, awake):
    with bad_network().start(GAME) as match:
        match.run(0.5)
        for _ in range(280):
            match.stages[awake].update(0.25)
        match.run(0.5)
        assert match.sessions[asleep].why_left(awake) == "You were cut off."
        assert match.sessions[awake].why_left(asleep) == f"Player {asleep} was cut off."


@pytest.mark.parametrize(("quitter", "other"), [(1, 2), (2, 1)])
def test_a_player_who_quits_is_gone_at_once(quitter, other):
    with bad_network().start(GAME) as match:
        match.run(0.5)
        match.stages[quitter].close()
        match.run(0.5)
        assert log_of(match, other).events[-1][1] == f"PlayerLeft(player={quitter})"


@pytest.mark.parametrize(("stuck", "other"), [(1, 2), (2, 1)])
def test_a_peer_that_talks_but_gives_no_input_is_dropped(stuck, other):
    with bad_network().start(GAME) as match:
        match.sessions[stuck].inputs_wanted = lambda: None
        match.run(10)
        assert match.sessions[other].connected == (other,)


def test_time_sync_slows_the_machine_that_is_ahead():
    with SimulatedNetwork(0.05).start(GAME) as match:
        match.run(1)
        match.scenes[2].playthrough.clock.pause_for(0.1)
        match.run(0.2)
        host, guest = ticks_of(match)
        assert host - guest >= 5
        match.run(4)
        host, guest = ticks_of(match)
        assert abs(host - guest) <= 2


def test_the_input_delay_grows_with_the_latency():
    delays = []
    for round_trip in (0.02, 0.4):
        with SimulatedNetwork(round_trip).start(GAME) as match:
            match.run(3)
            delays.append(match.sessions[2].input_delay)
    assert delays[0] == 2
    assert delays[1] > 6


def test_memory_stays_bounded_in_a_long_match():
    with bad_network().start(GAME) as match:
        match.run(6)
        session = match.sessions[1]
        assert len(session.rollback.snapshots) < 200
        assert all(len(stream._inputs) < 40 for stream in session.peers.streams.values())


def test_game_over_waits_for_its_tick_to_be_confirmed():
    class Losing(sl.System):
        def process(self, tick):
            if tick.number == 30 and tick.actions.held("right", 2):
                tick.emit(sl.GameOver())

    calls = []

    class Play(sl.PlayScene):
        def on_game_over(self):
            calls.append(session_of(self).player)

    for held_for, expected in ((28, []), (40, [1, 2])):
        with SimulatedNetwork(0.25).start(
            make_game(Losing()), inputs=[[], [["right"]] * held_for], play_scene=Play
        ) as m:
            m.run(2)
        assert sorted(calls) == expected


def test_a_step_that_skips_ticks_holds_nobody_up():
    class Play(sl.PlayScene):
        def step(self, actions, dt):
            pass

    with bad_network().start(GAME, play_scene=Play) as match:
        match.run(1)
        assert min(ticks_of(match)) > 40


def test_a_scene_that_makes_another_of_its_class_gets_an_offline_one():
    with bad_network().start(GAME) as match:
        assert session_of(type(match.scenes[1])(None, seed=3)) is None


@pytest.mark.parametrize("keywords", [{"round_trip": 150}, {"loss": 10}, {"jitter": -1}])
def test_conditions_in_the_wrong_unit_are_refused(keywords):
    with pytest.raises(sl.StepladderError, match="as in"):
        SimulatedNetwork(**keywords)


def test_a_network_that_loses_everything_is_an_error_and_no_hang():
    with pytest.raises(sl.StepladderError, match="does not answer"):
        SimulatedNetwork(loss=1).play(GAME, 10)
