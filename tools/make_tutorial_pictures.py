"""Makes the tutorial's pictures by playing the code on its pages. It needs OpenGL, but no window."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw

from follow_tutorial import CHAPTERS, PAGES, follow, import_main, write_project
from stepladder import Game, PlayScene, Playthrough, Stage
from stepladder.runtime.stock_game import stock_game
from stepladder.shell.render.context import hidden_window
from stepladder.shell.view import StageView

IMAGES = PAGES / "images"
_TICKS_A_FRAME = 3

FOX = """
    .....kk....kk...
    ....kook..kook..
    ....kopokkopok..
    ....koooooooook.
    ....koooooooook.
    ....koookoookok.
    ....kwookoookokk
    .kk.kwwwoowwwwwk
    kwwk.kwwwwwwwkk.
    kwwok.kbbbbbk...
    kwookkbbbbbbbk..
    .koookoowwwook..
    .kddokoowwwook..
    ..kddkooooook...
    ...kkkddkkddk...
    .....kkk..kkk...
"""
FOX_COLORS = {
    "k": "#22263e",
    "o": "#f58a32",
    "d": "#b8542a",
    "w": "#fff4e0",
    "p": "#f8b0a0",
    "b": "#3a78d8",
    ".": "#0000",
}

Moves = list[tuple[str, int]]
"""The actions that are held, with spaces between them, and for how many ticks."""

_JUMP: Moves = [("right", 8), ("right jump", 14)]
_TO_THE_LEDGE: Moves = [("", 20), ("right", 24), ("right jump", 20), ("", 78)]
_UP_THE_LADDER: Moves = [*_TO_THE_LEDGE, ("right", 40), ("", 8), ("up", 56)]
WINNING_RUN: Moves = [
    *_UP_THE_LADDER,
    ("right", 82),
    ("", 16),
    ("right jump", 16),
    ("jump", 20),
    ("", 14),
    ("right", 50),
]
SCREENSHOTS: dict[str, Moves] = {
    "02-level": _JUMP,
    "03-hero": _JUMP,
    "04-coins": [("", 24), ("right", 30), ("", 6)],
    "05-enemy": [("right", 14), ("", 158), ("right jump", 6)],
    "06-lives": [("right", 32), ("", 252)],
    "06-game-over": [("", 1500)],
    "07-rule": [*_UP_THE_LADDER, ("right", 62), ("", 44), ("right", 9)],
    "10-share": [*_TO_THE_LEDGE, ("right", 16)],
}
"""Each picture's name starts with the chapter whose code it shows."""


def draw_fox() -> Image.Image:
    fox = Image.new("RGBA", (16, 16))
    for y, row in enumerate(FOX.split()):
        for x, letter in enumerate(row):
            fox.paste(FOX_COLORS[letter], (x, y, x + 1, y + 1))
    return fox.resize((64, 64), Image.Resampling.NEAREST)


def draw_wizard() -> Image.Image:
    """A drawing of 200 by 300 pixels, such as a paint program makes."""
    wizard = Image.new("RGBA", (200, 300))
    pen, ink = ImageDraw.Draw(wizard), "#22263e"
    for left in (52, 108):
        pen.rounded_rectangle((left, 270, left + 48, 299), 12, "#b8542a", ink, 5)
    pen.polygon([(70, 170), (130, 170), (168, 278), (32, 278)], "#7a48c8", ink, 5)
    pen.ellipse((42, 76, 162, 190), "#ffd9b0", ink, 5)
    for left in (84, 122):
        pen.ellipse((left, 114, left + 16, 140), ink)
    pen.arc((86, 130, 138, 170), 25, 155, ink, 6)
    pen.polygon([(90, 0), (150, 88), (52, 88)], "#7a48c8", ink, 5)
    pen.rounded_rectangle((20, 80, 182, 102), 11, "#ffd040", ink, 5)
    return wizard


def inputs_of(moves: Moves) -> list[list[str]]:
    return [actions.split() for actions, ticks in moves for _ in range(ticks)]


def frames(game: Game, scene: type[PlayScene], moves: Moves, *, start: int = 0) -> Iterator[Image.Image]:
    """Play the moves, and yield the screen after each tick from `start` on."""
    inputs = inputs_of(moves)
    play = scene(script=inputs if any(inputs) else None)  # a scripted run gets no game-over screen
    with Stage(game, play) as stage, closing(StageView(stage, hidden_window(*game.settings.resolution))) as view:
        for tick in range(len(inputs)):
            stage.update(1 / 60)
            if tick >= start:
                view.draw(1 / 60)
                yield view.screenshot(game.settings.resolution).convert("RGB")


def doubled(picture: Image.Image) -> Image.Image:
    return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)


def screenshot(game: Game, scene: type[PlayScene], moves: Moves) -> Image.Image:
    *_, last = frames(game, scene, moves, start=len(inputs_of(moves)) - 60)  # the camera moves only as it is drawn
    return doubled(last)


def save(picture: Image.Image, name: str) -> None:
    small = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(IMAGES / f"{name}.png", optimize=True)


def make_screenshots(work: Path) -> None:
    save(screenshot(stock_game(), PlayScene, [("", 1)]), "01-install")
    for name, moves in SCREENSHOTS.items():
        write_project(int(name[:2]), work / name)
        names = import_main(work / name)
        save(screenshot(names["game"], names.get("Play", PlayScene), moves), name)


def make_large_drawing(folder: Path) -> None:
    """Show the same part of a 960 by 540 window three times: as it is, and after each of chapter 3's two cures."""
    write_project(3, folder)
    draw_wizard().save(folder / "assets" / "hero.png")
    hero = folder / "assets" / "prefabs" / "hero.toml"
    small = hero.read_text("utf-8")
    big = small.replace("fit = 16", "fit = 32") + "Collider = { width = 14, height = 30 }\n"
    cases = [("fit = 16", "", small), ("smooth", "smooth = true", small), ("smooth, fit = 32", "smooth = true", big)]
    strip = Image.new("RGB", (3 * 216 - 6, 210), "white")
    for column, (caption, settings, prefab) in enumerate(cases):
        (folder / "assets" / "game.toml").write_text(settings, "utf-8")
        hero.write_text(prefab, "utf-8")
        with (
            Stage(import_main(folder)["game"], PlayScene()) as stage,
            closing(StageView(stage, hidden_window(960, 540))) as view,
        ):
            stage.update(1 / 60)
            view.draw(1 / 60)
            part = view.screenshot((960, 540)).crop((0, 290, 210, 500))
        ImageDraw.Draw(part).text((105, 10), caption, "#22263e", anchor="ma", font_size=20)
        strip.paste(part, (216 * column, 0))
    save(strip, "03-large")


def make_playtest_map(folder: Path) -> None:
    write_project(8, folder)
    playtest = next(follow(CHAPTERS[9], folder))  # the chapter's first command, with the trap still in the level
    subprocess.run([sys.executable, *playtest.words[1:]], cwd=folder, check=False)  # a finding makes it exit with 1
    with Image.open(folder / "playtest" / "level2-playtest.png") as picture:
        save(picture, "09-playtest")


def make_animation(folder: Path) -> None:
    write_project(8, folder)
    names = import_main(folder)
    inputs = inputs_of(WINNING_RUN)
    with Playthrough(names["game"]) as run:
        while not run.completed:
            if run.ticks == len(inputs):
                sys.exit("WINNING_RUN no longer finishes the level")
            run.step(inputs[run.ticks])
        shown = list(islice(frames(names["game"], names["Play"], WINNING_RUN), 0, run.ticks, _TICKS_A_FRAME))
    strip = Image.new("RGB", (shown[0].width, shown[0].height * len(shown)))
    for row, frame in enumerate(shown):
        strip.paste(frame, (0, row * frame.height))
    palette = strip.quantize(63, Image.Quantize.MAXCOVERAGE)
    first, *rest = (doubled(frame.quantize(palette=palette, dither=Image.Dither.NONE)) for frame in shown)
    durations = [1000 * _TICKS_A_FRAME // 60] * len(rest) + [1000]
    first.save(IMAGES / "coin-hunt.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    draw_fox().save(IMAGES / "hero.png", optimize=True)
    with tempfile.TemporaryDirectory() as work:
        make_screenshots(Path(work))
        make_large_drawing(Path(work, "large"))
        make_playtest_map(Path(work, "playtest"))
        make_animation(Path(work, "animation"))
    for path in sorted(IMAGES.iterdir()):
        print(f"{path.name}: {path.stat().st_size / 1e3:.0f} kB")


if __name__ == "__main__":
    main()
