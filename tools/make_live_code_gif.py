"""Makes the README's animation of live code, by saving edits to a game that is running. It needs OpenGL."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from PIL import Image

from stepladder import PlayScene, Renderer, Stage
from stepladder.analysis.checks.game import level_errors
from stepladder.scenes.debug.debugger import Debugger
from stepladder.scenes.debug.program import Program
from stepladder.scenes.launch import Launch
from stepladder.shell.render.context import hidden_window
from stepladder.shell.view import StageView

GIF = Path(__file__).resolve().parents[1] / "docs" / "images" / "live_code.gif"
SIZE, EDITOR_HEIGHT, TICKS_A_FRAME = (640, 360), 84, 4
SOURCE = '''import stepladder as sl

LEVEL = """
....................
....................
....................
....................
....................
...............o.E..
.............#######
..@..........#######
######^^^^^^^#######
####################
####################
"""

class Glide(sl.System):
    def process(self, tick):
        for _, (_, velocity) in tick.world.query(sl.Player, sl.Velocity):
            velocity.y = max(velocity.y, -400)

game = sl.Game("Glide", levels=[LEVEL], systems=[Glide()], resolution=(320, 180), background="#3b5070", hud=False)
'''
EDITS = [("-400)", "-60)"), ("-60)", "-12)")]


def frames(file: Path) -> Iterator[Image.Image]:
    file.write_text(source := SOURCE)
    sys.modules[file.stem] = module = ModuleType(file.stem)
    module.__file__ = str(file)
    exec(compile(source, file, "exec"), vars(module))
    editor = Renderer(hidden_window(*SIZE), resolution=(SIZE[0], EDITOR_HEIGHT), background=(24, 24, 34))
    with Stage(module.game) as stage:
        stage.add_service(Debugger(level_errors, Program(module.game, Launch(), file.stem)))
        stage.push(PlayScene(script=[["right"]] * 24 + [["right", "jump"]] * 80))
        view = StageView(stage, hidden_window(*SIZE))

        def show(count: int, status: str) -> Iterator[Image.Image]:
            for _ in range(count):
                for _ in range(TICKS_A_FRAME):
                    stage.update(1 / 60)
                view.draw(TICKS_A_FRAME / 60)
                frame = Image.new("RGB", (SIZE[0], SIZE[1] + EDITOR_HEIGHT))
                frame.paste(view.screenshot(SIZE), (0, EDITOR_HEIGHT))
                frame.paste(editor_picture(editor, source, status))
                yield frame

        stage.update(1 / 60)
        stage.tap("f7")
        yield from show(25, "")
        stage.tap("f7")
        for old, new in EDITS:
            source = source.replace(old, new)
            yield from show(6, "edited")
            file.write_text(source + "sl.run(game)\n")
            yield from show(36, "saved")


def editor_picture(editor: Renderer, source: str, status: str) -> Image.Image:
    canvas = editor.begin()
    canvas.text(f"glide.py   {status}", 8, EDITOR_HEIGHT - 17, color=(255, 205, 90))
    for row, line in enumerate(source.splitlines()[-6:-2]):
        color = (255, 160, 60) if row == 3 and status else (225, 228, 240)
        canvas.text(line, 8, EDITOR_HEIGHT - 36 - 13 * row, color=color)
    return editor.screenshot(size=(SIZE[0], EDITOR_HEIGHT))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shown = list(frames(Path(folder) / "glide.py"))
    palette = shown[-30].quantize(128, method=Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in shown)
    first.save(GIF, save_all=True, append_images=rest, duration=70, loop=0, optimize=True)
    print(f"{GIF.name}: {len(shown)} frames, {GIF.stat().st_size / 1e3:.0f} kB")


if __name__ == "__main__":
    main()
