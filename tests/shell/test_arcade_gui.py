"""Arcade's GUI inside `run`, in a real window that is larger than the game's resolution."""

import os
import subprocess
import sys

import pytest

GAME = """
import sys
import arcade
import arcade.gui
import stepladder as sl

class Play(sl.PlayScene):
    gui, frames = None, 0

    def draw_hud(self, canvas):
        if self.gui is None:
            self.gui = arcade.gui.UIManager()
            style = dict.fromkeys(["normal", "hover", "press", "disabled"], {"bg": (255, 0, 0, 255)})
            button = arcade.gui.UIFlatButton(width=40, height=20, style=style)
            button.on_click = lambda event: print("clicked")
            self.gui.add(arcade.gui.UIAnchorLayout()).add(button, anchor_x="right", anchor_y="top")
            self.gui.enable()
        with canvas.direct():
            self.gui.draw()

    def on_press(self, name):
        print(name)

    def update(self, seconds):
        window, self.frames = arcade.get_window(), self.frames + 1
        if self.frames == 2:
            window.dispatch_event("on_resize", *window.size)
        if self.frames == 4:
            picture = window.stage_view.screenshot()
            points = [(x, y) for x in range(0, 700, 4) for y in range(0, 400, 4)]
            red = [point for point in points if picture.getpixel(point) == (255, 0, 0)]
            print(red[0], red[-1])
            for x, y in (red[0], red[-1], (red[0][0] - 8, red[0][1])):
                for event in ("on_mouse_press", "on_mouse_release"):
                    window.dispatch_event(event, x, 399 - y, arcade.MOUSE_BUTTON_LEFT, 0)
            window.dispatch_events()
            self.stage.quit()

sl.run(sl.Game("GUI", smooth=sys.argv[1] == "True"), play_scene=Play, args=["--size", "700x400"])
"""


@pytest.mark.parametrize(("smooth", "corners"), [(False, "(592, 20) (668, 56)"), (True, "(612, 4) (696, 44)")])
def test_a_button_is_anchored_to_the_picture_and_clicked_where_it_is_drawn(display, tmp_path, smooth, corners):
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    environment = {**os.environ, "DISPLAY": display, "STEPLADDER_USER_FOLDER": str(tmp_path / "user")}
    environment.pop("ARCADE_HEADLESS", None)
    command = [sys.executable, tmp_path / "game.py", str(smooth)]
    printed = subprocess.check_output(command, env=environment, text=True, timeout=120)
    assert printed.splitlines() == [corners, "clicked", "clicked", "mouse:left"]
