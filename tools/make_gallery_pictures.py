"""Takes the gallery's picture of each example, or of those that are named, as it is played. It needs OpenGL."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from docs_site.gallery import programs

ROOT = Path(__file__).resolve().parents[1]
PICTURES = ROOT / "docs" / "images" / "gallery"
ELSEWHERE = ("lanternfall", "arcade_view")  # the gallery shows the pictures that other pages have of these
USUAL_PLAY = "--bot 1 --ticks 90"
PLAY = {
    "survivors": "--bot 4 --ticks 1500",
    "arena": "--ticks 330",
    "roguelike": "--bot 1 --ticks 300",
    "dialogue": "--ticks 20",
}


def take_picture(name: str, program: str) -> None:
    playing = ["--headless", "--seed", "1", *PLAY.get(name, USUAL_PLAY).split()]
    with tempfile.TemporaryDirectory() as folder:
        screenshot = Path(folder, "screenshot.png")
        subprocess.run([sys.executable, ROOT / program, *playing, "--screenshot", screenshot], check=True)
        with Image.open(screenshot) as image:
            image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, program in programs(ROOT, desktop_too=True).items():
        if name in sys.argv[1:] or not (sys.argv[1:] or name in ELSEWHERE):
            take_picture(name, program)
