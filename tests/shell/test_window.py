"""A real window on a virtual screen, driven by real key presses and clicks."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image
from window_session import PATIENCE, Session

# After every frame the game prints what a player would see, if that has changed.
GAME = """
import json
import arcade
import stepladder as sl
from stepladder.scenes.stage import Stage

class Title(sl.Menu):
    def __init__(self):
        super().__init__("Title", [sl.Button("Play", lambda: self.stage.replace(sl.PlayScene(), fade=0.1))])

    def on_press(self, name):
        if name == "n":
            self.stage.push(sl.Menu("Name", [sl.ui.TextField("Name", "", len)]))
        return super().on_press(name)

def draw(stage, canvas, draw=Stage.draw, last=[None]):
    draw(stage, canvas)
    top, bottom, window = stage.scenes[-1], stage.scenes[0], arcade.get_window()
    seen = {"scene": getattr(top, "title", "play"), "jump": stage.label("jump"), "size": window.size}
    if isinstance(top, sl.Menu) and top.items():
        seen["item"] = top.items()[top.selected].label
    seen["typed"] = top.items()[-1].value if top.takes_text() else None
    if isinstance(bottom, sl.PlayScene):
        for _, (_, velocity) in bottom.world.query(sl.Player, sl.Velocity):
            seen |= {"rising": velocity.y > 0, "moving": velocity.x != 0}
        seen["held"] = sorted(name for name in bottom.world.tick.actions.now if "pointer" not in name)
    if seen != last[0]:
        last[0] = seen
        print(json.dumps(seen), flush=True)

Stage.draw = draw
level = "\\n".join(["." * 200] * 5 + [".@" + "." * 198, "#" * 200])
sl.run(sl.Game("Window test", levels=[level], bindings={"use": ["1"]}), title_scene=Title)
"""


@pytest.fixture
def start(display, tmp_path):
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    environment = {**os.environ, "DISPLAY": display, "STEPLADDER_USER_FOLDER": str(tmp_path / "user")}
    environment["LC_ALL"] = "C.UTF-8"
    environment.pop("ARCADE_HEADLESS", None)
    sessions = []

    def start_(*arguments):
        sessions.append(session := Session(tmp_path / "game.py", environment, arguments))
        session.expect(scene="Title")
        session.focus()
        return session

    yield start_
    for session in sessions:
        session.process.kill()
        session.process.wait()


def test_title_play_pause_rebind_resume_quit_and_the_binding_is_kept(start):
    game = start()
    game.keys("Return", scene="play")
    game.hold("space", rising=True)
    game.expect(rising=False)
    game.keys("Escape", scene="Paused")
    game.keys("Down Down Return", scene="Options")
    game.keys("Up Up Return", scene="Controls")
    game.keys("Down Down Down Down Return", scene="Jump")
    game.keys("k", scene="Controls", jump="K")
    game.keys("Escape Escape Escape", scene="play")
    game.hold("k", held=["jump"])
    game.keys("Escape Up", item="Quit")
    game.xdotool("key", "Return")
    assert game.process.wait(PATIENCE) == 0

    game = start()
    game.keys("Return", scene="play", jump="K")
    game.hold("k", rising=True)


def test_no_key_sticks_and_none_is_swallowed(start):
    game = start()
    game.keys("Return", scene="play")

    for _ in range(2):  # pressed as `1`, released as `!`
        game.xdotool("keydown", "1")
        game.expect(held=["use"])
        game.xdotool("keydown", "shift", "keyup", "1", "keyup", "shift")
        game.expect(held=[])

    game.xdotool("keydown", "Right")
    game.expect(moving=True)
    game.xdotool("windowunmap", "--sync", game.window, "keyup", "Right", "windowmap", "--sync", game.window)
    game.expect(scene="Paused")
    game.focus()
    game.keys("Escape", scene="play", held=[], moving=False)
    game.hold("Right", held=["right"])


def test_the_mouse_finds_a_button_after_a_resize_and_f11_goes_fullscreen_and_back(start):
    game = start()
    game.xdotool("windowsize", "--sync", game.window, 700, 500)
    game.expect(size=[700, 500])
    game.xdotool("mousemove", "--window", game.window, 350, 270, "click", 1)
    game.expect(scene="play")
    game.keys("F11", size=[800, 600])
    game.focus()
    game.keys("F11", size=[700, 500])


SCRIPTED = """
import sys
import stepladder as sl

class Play(sl.PlayScene):
    def on_enter(self):
        self.script = iter([["right", "jump"]] * 99)
        super().on_enter()
    def on_exit(self):
        print(self.playthrough.ticks, self.playthrough.checksum())
    def draw(self, canvas):
        super().draw(canvas)
        assert sys.modules["arcade"].get_window().vsync

game = sl.Game("Same", levels=["@o..\\n####"], frame_rate=144, sounds={"Collected": ":resources:sounds/coin1"})
sl.run(game.with_settings(window_size=(320, 180)), play_scene=Play)
"""


def test_a_run_in_a_window_with_more_frames_than_ticks_has_the_headless_checksum(display, tmp_path):
    (tmp_path / "same.py").write_text(SCRIPTED, encoding="utf-8")
    environment = {**os.environ, "DISPLAY": display, "STEPLADDER_USER_FOLDER": str(tmp_path)}
    environment.pop("ARCADE_HEADLESS", None)

    def play(*arguments):
        command = [sys.executable, tmp_path / "same.py", "--ticks", "40", *arguments]
        return subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE).splitlines()

    seen = play("--screenshot", tmp_path / "last.png")[0]
    assert seen.startswith("40 ") and seen == play("--headless")[-1]
    with Image.open(tmp_path / "last.png") as screenshot:
        assert screenshot.size == (320, 180)
        assert len(screenshot.getcolors(320 * 180)) > 5, "the sky, ground and player are not all there"


def test_a_level_that_opens_under_the_pointer_does_not_start_paused(display, tmp_path):
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    (tmp_path / "room.txt").write_text("@.\n##", encoding="utf-8")
    environment = {**os.environ, "DISPLAY": display}
    environment.pop("ARCADE_HEADLESS", None)
    subprocess.run(["xdotool", "mousemove", "100", "100"], env=environment, check=True, timeout=PATIENCE)
    command = [sys.executable, tmp_path / "game.py", tmp_path / "room.txt", "--ticks", "30"]
    output = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)
    assert {json.loads(line)["scene"] for line in output.splitlines()} == {"play"}


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_wasd_steers_by_its_place_on_other_layouts(start, layout):
    game = start()
    game.keys("Return", scene="play")
    subprocess.run(["setxkbmap", layout], env=game.environment, check=True, timeout=PATIENCE)
    try:
        for keycode, action in ((25, "up"), (38, "left"), (39, "down"), (40, "right"), (52, "jump"), (10, "use")):
            game.hold(keycode, held=[action])
            game.expect(held=[])
    finally:
        subprocess.run(["setxkbmap", "us"], env=game.environment, check=True, timeout=PATIENCE)


def test_a_name_is_typed_with_shift_and_dead_keys_while_the_pointer_is_over_the_window(start, display):
    subprocess.run(["setxkbmap", "-display", display, "us", "-variant", "intl"], check=True, timeout=PATIENCE)
    try:
        game = start()
        game.xdotool("mousemove", "--window", game.window, 20, 20)
        game.keys("n", scene="Name", typed="")
        dead_key = 48  # an apostrophe or, with Shift, a diaeresis
        keys = f"shift+z o shift+{dead_key} e space shift+o {dead_key} space shift+n e i l minus 2 shift+1"
        game.keys(keys, typed="Zoë O'Neil-2!")
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us", "-variant", ""], check=True, timeout=PATIENCE)


IN_A_CALLBACK = """
import ctypes
import stepladder as sl
from stepladder.shell.render.context import load_arcade

load_arcade()
import pyglet

def run(interval):  # as on an M1 Mac, where an NSTimer calls `idle`
    pyglet.window.Window._enable_event_queue = False
    timer = ctypes.CFUNCTYPE(None)(lambda: pyglet.app.event_loop.idle() and None)
    while not pyglet.app.event_loop.has_exit:
        timer()

class Buggy(sl.System):
    def process(self, tick):
        1 / 0

pyglet.app.run = run
sl.run(sl.Game("M1", levels=["@.\\n##"], systems=[Buggy()]))
"""


def test_an_error_in_a_frame_that_runs_in_a_callback_ends_the_game_with_a_crash_replay(display, tmp_path):
    environment = {**os.environ, "DISPLAY": display, "STEPLADDER_USER_FOLDER": str(tmp_path)}
    environment.pop("ARCADE_HEADLESS", None)
    command = [sys.executable, "-c", IN_A_CALLBACK]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 1 and done.stderr.count("ZeroDivisionError") == 1
    assert len(list(tmp_path.glob("m1/crashes/*.replay"))) == 1
