"""Starts a game's own program with `--debug`, as a maker does, and gives a test its stage in place of a window."""

import os
import sys
import textwrap
from contextlib import contextmanager
from functools import cache
from types import ModuleType

import pytest

from stepladder import Player, PlayScene, Position, Stage
from stepladder.cli import play

WINDOW = (1280, 720)


class RecordingCanvas:
    """A canvas that records what is drawn on it. It shows the world at 1:1, from its origin."""

    def __init__(self, width, height):
        self.width, self.height = width, height
        self.texts, self.lines, self.places = [], [], {}

    def text(self, text, x=0, y=0, **_):
        self.texts.append(text)
        self.places[text] = x, y

    def line(self, x, y, to_x, to_y, color, **_):
        self.lines.append((color[:3], x, y, to_x, to_y))

    def measure(self, text, *, scale=1.0, **_):
        return 6 * scale * len(text), 12 * scale

    def to_world(self, world, x, y):
        return x, y

    def rect(self, *_, **__):
        pass

    world = rect


class StageDriver:
    def __init__(self, stage, folder):
        self.stage, self.folder = stage, folder

    def frames(self, count, *held):
        for name in held:
            self.stage.press(name)
        for _ in range(count):
            self.stage.update(1 / 60)
        for name in held:
            self.stage.release(name)


class LiveGame(StageDriver):
    def __init__(self, stage, folder):
        super().__init__(stage, folder)
        (self.debugger,) = stage.stack.services

    def overlay(self):
        """Draw a frame. The result has the debugger's texts and lines, and the game's texts too."""
        self.stage.draw(canvas := RecordingCanvas(320, 180))
        self.debugger.draw_overlay(overlay := RecordingCanvas(*WINDOW), (0, 0, *WINDOW))
        overlay.texts += canvas.texts
        return overlay

    def screen(self):
        return "\n".join(self.overlay().texts)

    def point(self, x, y):
        self.overlay()
        self.stage.move_mouse(x, y)

    def point_at_field(self, start):
        for _ in range(20):
            if found := [place for text, place in self.overlay().places.items() if text.startswith(start)]:
                return self.point((found[0][0] + 4) / 4, (found[0][1] + 8) / 4)
            self.stage.tap("mouse:wheel_down")
        raise AssertionError(f"the inspector doesn't show {start}")

    def drag(self, by_x, by_y=0, button="mouse:left"):
        x, y = self.stage.mouse
        self.stage.press(button)
        for part in (0.5, 1):
            self.stage.move_mouse(x + by_x * part, y + by_y * part)
            self.frames(1)
        self.stage.release(button)
        self.frames(1)

    def write(self, name, text):
        """By rename, as many editors do."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        (scratch := self.folder.parent / "scratch").write_bytes(textwrap.dedent(text).encode())
        os.replace(scratch, path)  # noqa: PTH105

    def wait(self):
        """Let the watcher poll twice, with no tick in between."""
        for _ in range(2):
            with self.stage.changes.deferred():
                self.debugger.update(0.1)

    def save(self, name, text):
        self.write(name, text)
        self.wait()

    def edit(self, name, *pairs):
        text = (self.folder / name).read_text()
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        self.save(name, text)

    @property
    def play(self):
        return next(scene for scene in self.stage.scenes if isinstance(scene, PlayScene))

    @property
    def tick(self):
        return self.play.playthrough.ticks

    @property
    def trouble(self):
        return self.debugger.reloader.error or self.debugger.guard.error

    def hero(self, kind=Position):
        return self.play.world.query(Player, kind)[0][1][1]

    def all(self, name):
        """The components and resources whose class has this name."""
        world = self.play.world
        held = [*world.resources(), *(each for entity in world.entities() for each in world.components(entity))]
        return [each for each in held if type(each).__name__ == name]


@contextmanager
def started(folder, script, *arguments, files=None):
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text))
    stages = []

    def open_window(stage, scene, *_):
        stages.append(stage)
        stage.push(scene)

    with pytest.MonkeyPatch.context() as patch:
        own = {each.stem for each in (folder / script).parent.iterdir()} - {"__main__"}
        for name in [name for name in sys.modules if name.partition(".")[0] in own]:
            patch.delitem(sys.modules, name)  # another test has imported it from elsewhere
        before, main = set(sys.modules), ModuleType("__main__")
        main.__file__ = str(folder / script)
        patch.setitem(sys.modules, "__main__", main)
        patch.setattr(sys, "argv", [script, *arguments, "--debug"])
        patch.setattr(sys, "path", [str((folder / script).parent), *sys.path])
        patch.setenv("STEPLADDER_USER_FOLDER", str(folder.parent / "user"))
        patch.chdir(folder)
        patch.setattr(play, "find_display", lambda: True)
        patch.setattr(play, "_run_in_window", open_window)
        patch.setattr(Stage, "__exit__", lambda *_: None)
        try:
            exec(compile((folder / script).read_bytes(), main.__file__, "exec"), vars(main))
            game = LiveGame(stages[0], folder)
            game.frames(1)
            yield game
        finally:
            for stage in stages:
                stage.close()
            for name in {name for name in sys.modules if name.partition(".")[0] in _names_in(folder)} - before:
                del sys.modules[name]


@cache
def _names_in(folder):
    return {each.stem for each in folder.rglob("*") if each.is_dir() or each.suffix == ".py"}
