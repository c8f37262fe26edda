"""Live code, the loop and the inspector in a real window on a virtual screen."""

import os

import pytest
from window_session import PATIENCE, Session

PREFABS = "[Player]\nPlatformer = { jump_height = 40 }  # pixels\n"

# After every frame it prints what the debugger shows, if that has changed. It is installed, so it is not reloaded.
WATCHER = """
import json
import stepladder as sl
from stepladder.scenes.debug.debugger import Debugger

def draw_overlay(self, overlay, viewport, draw=Debugger.draw_overlay, last=[None]):
    draw(self, overlay, viewport)
    editing, play = self.editing, self.stage.scenes[0]
    ((_, (hero, at)),) = play.world.query(sl.Platformer, sl.Position)
    x, y = self.stage.canvas.to_screen(play.world, at.x, at.y)
    loop = editing.loop
    paths = [[y for *_, y in path] or [0] for path in (loop.old_path, loop.path)] if loop else []
    fields = {field.name: [box[0] + 4, overlay.height - box[1] - 4] for box, field in self.mouse.panels.fields if field}
    seen = {
        "points": play.world.resource(sl.Score).points,
        "error": (self.reloader.error or self.guard.error).partition("\\n")[0],
        "marked": editing.mark is not None,
        "jumped": play.playthrough.ticks > 0 and max((y for _, y in editing.timeline.trail()), default=0) > 60,
        "landed": hero.air_time == 0,
        "paused": editing.timeline.paused,
        "heights": [round(max(path) - min(path)) for path in paths],
        "hero": [x * 2, 360 - y * 2] if editing.timeline.paused else None,
        "selected": "jump_height" in fields,
        "field": fields.get("jump_height"),
        "typing": self.takes_text(),
        "message": self.reloader.message,
    }
    if seen != last[0]:
        last[0] = seen
        print(json.dumps(seen), flush=True)

Debugger.draw_overlay = draw_overlay
"""
GAME = """\
import stepladder as sl
import watcher

class Scoring(sl.System):
    def process(self, tick):
        tick.world.resource(sl.Score).points = 1

LEVEL = "....................\\n" * 7 + "....@...............\\n" + "####################\\n" * 2
sl.run(sl.Game("Window test", assets="assets", levels=[LEVEL], systems=[Scoring()], resolution=(320, 180)))
"""


@pytest.fixture
def game(display, tmp_path, monkeypatch):
    for name, text in (("main.py", GAME), ("assets/prefabs.toml", PREFABS), ("site-packages/watcher.py", WATCHER)):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    environment = {**os.environ, "DISPLAY": display, "STEPLADDER_USER_FOLDER": str(tmp_path / "user")}
    environment["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(tmp_path / "site-packages"), os.getenv("PYTHONPATH")])
    )
    environment.pop("ARCADE_HEADLESS", None)
    session = Session(tmp_path / "main.py", environment, ["--debug", "--size", "640x360"])
    yield session
    session.process.kill()
    session.process.wait()


def test_a_maker_mends_a_crash_loops_a_jump_and_tunes_it(game, tmp_path):
    def click(x, y):
        game.xdotool("mousemove", "--window", game.window, round(x), round(y), "click", 1)

    game.expect(points=1)
    game.focus()
    (tmp_path / "main.py").write_text(GAME.replace("= 1", "= 1 // 0"))
    game.expect(error="main.py, line 6")
    (tmp_path / "main.py").write_text(GAME.replace("= 1", "= 2"))
    game.expect(error="", points=2)

    game.keys("F7", marked=True)
    game.hold("space", jumped=True, landed=True)
    game.keys("F7", heights=[0, 40])
    game.keys("F2", paused=True)
    click(*game.seen["hero"])
    game.expect(selected=True)
    click(*game.seen["field"])
    game.expect(typing=True)
    game.keys("6 0 Return", heights=[40, 60])
    game.keys("F8", message="Reloaded prefabs.toml", heights=[40, 60])
    assert (tmp_path / "assets/prefabs.toml").read_text() == PREFABS.replace("40", "60")
    game.process.terminate()
    game.process.wait(PATIENCE)
