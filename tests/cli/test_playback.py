import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from stepladder import Game, Menu, Platformer, PlayScene, Replay

LEVELS = ["......\n.@..E.\n######", "........\n........\n........\n.@.^..E.\n########"]
GAME = Game("Test", levels=LEVELS)


def test_a_solved_level_replays_headless_and_an_edited_one_exits_1_naming_the_tick(command, tmp_path):
    assert command("solve 2 -o runs/two.replay")[0] == 0
    status, output = command("--replay runs/two.replay --headless")
    assert (status, "verified" in output, "to the end of the game" in output) == (0, True, True)
    path = tmp_path / "runs" / "two.replay"
    path.write_text(path.read_text().replace('"jump", ', ""))
    status, output = command("--replay runs/two.replay --headless")
    assert (status, f"tick {Replay.load(path).ticks}: the checksum differs" in output) == (1, True)
    path.write_text(path.read_text()[:-40])
    status, output = command("--replay runs/two.replay --headless")
    assert (status, "cut off" in output) == (2, True)


def test_a_replay_that_is_stopped_early_is_not_called_verified(command):
    command("--headless --ticks 50 --record a.replay")
    status, output = command("--replay a.replay --headless --ticks 10")
    assert (status, "stopped at tick 10 of 50" in output, "verified" in output) == (0, True, False)


def test_a_change_of_content_that_alters_no_tick_is_told_but_still_verifies(command, tmp_path):
    (tmp_path / "prefabs.toml").write_text("")
    command("--headless --ticks 5 --record a.replay", Game("Test", assets=tmp_path, levels=LEVELS))
    (tmp_path / "prefabs.toml").write_text("# a remark")
    status, output = command("--replay a.replay --headless", Game("Test", assets=tmp_path, levels=LEVELS))
    assert (status, "content has changed since it was recorded: prefabs.toml" in output) == (0, True)


def test_a_run_across_levels_replays_through_the_games_own_scene_without_its_menus(command, window):
    class Results(PlayScene):
        def on_level_complete(self):
            self.stage.push(Menu("Well done", []))

    Replay.record(GAME, [["right"]] * 40).save("a.replay")
    status, output = command("--replay a.replay --gif a.gif --size 640x360", play_scene=Results)
    assert (status, "verified 40 ticks" in output, "100%" in output) == (0, True, True)
    with Image.open("a.gif") as gif:
        assert (gif.size, gif.n_frames > 15) == ((640, 360), True)


def test_a_gif_stops_at_the_tick_asked_for(command, window):
    Replay.record(GAME, [[]] * 30).save("a.replay")
    status, output = command("--replay a.replay --gif a.gif --ticks 20")
    assert status == 0
    assert "stopped at tick 20 of 30" in output


FORMAT_1 = Path(__file__).parents[1] / "samples" / "missed_corner.replay"


@pytest.mark.parametrize("options", ["--headless", "--headless --debug", "--headless --ticks 500"])
def test_a_replay_of_format_1_plays_to_its_end_and_exits_1_unverified(command, options):
    shutil.copy(FORMAT_1, "old.replay")
    status, output = command(f"--replay old.replay {options}")
    assert (status, "can't be verified" in output, "played to tick 122 of 122" in output) == (1, True, True)
    assert output.endswith(" rerecord old.replay\n")


def test_the_gif_and_the_screenshot_of_a_replay_that_differs_are_written_whole(command, window):
    Replay.record(GAME, [["left"]] * 90).save("a.replay")
    slower = Game("Test", levels=LEVELS, prefabs={"Player": [Platformer(run_speed=5)]})
    status, output = command("--replay a.replay --headless --gif a.gif --screenshot a.png", slower)
    assert (status, output.count("tick 0: the checksum differs"), "tick 90 of 90." in output) == (1, 1, True)
    assert Path("a.png").exists()
    with Image.open("a.gif") as gif:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) >= 1500


def test_a_difference_before_an_early_stop_is_still_told(command):
    Replay.record(GAME, [["left"]] * 90).save("a.replay")
    slower = Game("Test", levels=LEVELS, prefabs={"Player": [Platformer(run_speed=5)]})
    status, output = command("--replay a.replay --headless --ticks 10", slower)
    assert (status, "played to tick 10 of 90" in output) == (1, True)


def test_playback_ends_when_the_game_is_won_sooner_than_it_was(command):
    Replay.record(Game("Test", levels=LEVELS[:1]), [["right"]] * 90).save("a.replay")
    faster = Game("Test", levels=LEVELS[:1], prefabs={"Player": [Platformer(run_speed=400)]})
    status, output = command("--replay a.replay --headless", faster)
    assert (status, "and won the game" in output) == (1, True)
