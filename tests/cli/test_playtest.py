import json
from dataclasses import replace

import pytest
from PIL import Image

from stepladder import Game, System
from stepladder.testing import assert_playtest_passes, assert_replay_verifies


class Fragile(System):
    def process(self, tick):
        print("noise")
        if tick.actions.pressed("left"):
            raise KeyError("left")


SOUND = Game("Sound", levels=["@oE\n"], mode="topdown")
BROKEN = Game("Broken", levels=["@oE\n"], mode="topdown", systems=[Fragile()])
LEAKY = Game("Leaky", levels=["###\n@.E\n###"], mode="topdown", fenced=False)


def test_a_sound_level_exits_0_and_is_drawn(command):
    status, output = command("playtest --workers 1", SOUND)
    assert (status, "No findings. The search finished" in output) == (0, True)
    with Image.open("playtest/level_1-playtest.png") as picture:
        assert (0x28, 0x60, 0x4F) in {color for _, color in picture.getcolors(1 << 16)}


def test_findings_exit_1_with_json_that_the_games_prints_stay_out_of(run_cli, tmp_path):
    status, output, _ = run_cli("playtest", "--json", "-o", tmp_path, game=BROKEN)
    report = json.loads(output)
    assert (status, report["finished"], [each["kind"] for each in report["findings"]]) == (1, True, ["crash"])


def test_a_findings_replay_file_verifies(run_cli, tmp_path):
    (finding,) = json.loads(run_cli("playtest", "--json", "-o", tmp_path, game=LEAKY)[1])["findings"]
    assert (finding["kind"], finding["x"] < 0) == ("escaped", True)
    assert_replay_verifies(LEAKY, finding["replay"])


def test_the_assertion_names_each_finding_and_its_replay(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert assert_playtest_passes(SOUND, workers=1).goal_reached
    with pytest.raises(AssertionError, match=r"(?s)1\. crash in level 1 .*KeyError in Fragile.*1-crash\.replay"):
        assert_playtest_passes(BROKEN, workers=1)


def test_the_assertion_fails_if_time_runs_out_before_the_exit_is_reached():
    with pytest.raises(AssertionError, match="never reached, and time ran out"):
        assert_playtest_passes(SOUND, seconds=1e-6, workers=1)


def test_the_assertion_can_ask_for_a_finished_search(monkeypatch):
    cut_short = replace(assert_playtest_passes(SOUND, workers=1), finished=False)
    monkeypatch.setattr("stepladder.testing.assertions.playtest", lambda *_, **__: cut_short)
    with pytest.warns(UserWarning, match="cut short"):
        assert_playtest_passes(SOUND)
    with pytest.raises(AssertionError, match="cut short"):
        assert_playtest_passes(SOUND, must_finish=True)


def test_the_assertion_can_ask_for_wide_windows():
    with pytest.raises(AssertionError, match=r"(?s)fewer than 26 ticks:.*jump in level 1"):
        assert_playtest_passes(Game("Gap", levels=[".....\n.....\n@...E\n##..#"]), workers=1, min_window=26)
