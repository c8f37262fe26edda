import os
import re
import subprocess
import sys

import pytest
from PIL import Image

from stepladder import Game

GAME = '''
import sys
import stepladder as sl

class Title(sl.Scene):
    def on_enter(self):
        print("title")

class Play(sl.PlayScene):
    def on_exit(self):
        print("played", self.playthrough.ticks, "arcade" in sys.modules)
        super().on_exit()

class Autoplay(sl.PlayScene):
    """Watch it play itself."""
    def __init__(self):
        super().__init__(script=[["right"]] * 999)
    def on_finish(self):
        print("the end")
        self.stage.quit(status=1 if self.stage.headless else 0)

game = sl.Game("Mine", levels=["@.o.E\\n#####", "@o.E\\n####"])
sl.run(game, title_scene=Title, play_scene=Play, flags={"autoplay": Autoplay})
'''


@pytest.fixture
def play(tmp_path):
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    environment |= {"TMPDIR": str(tmp_path), "STEPLADDER_USER_FOLDER": str(tmp_path / "user")}

    def play_(*arguments):
        command = [sys.executable, "game.py", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)

    return play_


@pytest.mark.parametrize("ticks", [0, 137])
def test_headless_plays_exactly_that_many_ticks_past_the_title_without_arcade(play, tmp_path, ticks):
    result = play("--headless", "--ticks", str(ticks))
    assert result.returncode == 0, result.stderr
    assert f"played {ticks} False" in result.stdout and "title" not in result.stdout
    assert not (tmp_path / "user").exists()


def test_a_screenshot_has_the_size_asked_for_and_does_not_change_the_run(play, tmp_path):
    def checksum(*more):
        result = play("play", "--headless", "--ticks", "20", *more)
        assert result.returncode == 0, result.stderr
        return re.search(r"checksum (\w+)", result.stdout)[1]

    assert checksum("--screenshot", "new/shot.png", "--size", "500x300") == checksum() != checksum("--seed", "7")
    with Image.open(tmp_path / "new" / "shot.png") as picture:
        assert picture.size == (500, 300) and len(picture.getcolors(1 << 16)) > 4


def test_a_games_own_flag_runs_its_scene_to_the_end(play):
    result = play("--autoplay", "--headless")
    assert (result.stdout, result.returncode) == ("the end\n", 1)
    assert "Watch it play itself." in play("play", "--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_with_no_display_it_says_so_and_leaves_a_picture_of_a_scripted_run(play):
    result = play()
    assert result.returncode == 0, result.stderr
    assert result.stdout.startswith("There is no display")
    with Image.open(re.search(r"The picture is in (.*)", result.stdout)[1]) as picture:
        assert len(picture.getcolors(1 << 16)) > 10  # a blank frame has one colour


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "big"], "1280x720"),
        (["--size", "0x10"], "1280x720"),
        (["--screenshot", "game.py"], ".png"),
        (["--ticks", "-1"], "--ticks"),
        (["nowhere.txt"], "nowhere.txt"),
    ],
)
def test_bad_usage_exits_2_with_no_traceback(play, arguments, message):
    result = play("--headless", *arguments)
    assert result.returncode == 2
    assert message in result.stderr and "Traceback" not in result.stderr


def test_a_screenshot_under_debug_has_the_debugger_on_it(command, window):
    game = Game("Test", levels=["......\n.@..E.\n######"])
    for name, option in (("plain", ""), ("debug", "--debug")):
        assert command(f"--headless --ticks 5 --size 640x360 --screenshot {name}.png {option}", game)[0] == 0
    with Image.open("plain.png") as plain, Image.open("debug.png") as debug:
        assert [(80, 230, 255) in {color for _, color in each.getcolors(9999)} for each in (plain, debug)] == [
            False,
            True,
        ]
