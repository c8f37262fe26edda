"""The first things that a beginner does to what `stepladder new` made."""

import subprocess
import sys

import pytest
from complaints import CHECK, PLAY, said
from PIL import Image, ImageDraw

import stepladder as sl
from stepladder.cli.new import Template, make_project


@pytest.mark.parametrize("args", [PLAY, CHECK], ids=["play", "check"])
@pytest.mark.parametrize("size", [(32, 32), (64, 64), (300, 500)])
def test_a_picture_saved_over_the_heros_is_told_a_fix_that_works(size, args, tmp_path, capsys):
    make_project(tmp_path / "slipped", Template.platformer)
    assets = tmp_path / "slipped/slipped/assets"
    picture = Image.new("RGBA", size)
    ImageDraw.Draw(picture).ellipse((0, 0, *size), "red")
    picture.save(assets / "sprites/hero.png")

    def errors_with(sprite):
        (assets / "prefabs.toml").write_text(f"[Player]\n{sprite}")
        (assets / "game.toml").write_text("")
        return said(capsys, sl.Game("g", assets=assets, levels=["@.\n##"]), args)

    fix = 'Sprite = { image = "sprites/hero.png", fit = 16 }'
    assert fix in errors_with('Sprite = { image = "sprites/hero" }')
    assert (fix in errors_with('Sprite = { image = "sprites/hero.png" }')) == (size != (32, 32))
    assert errors_with(fix) == ""


@pytest.mark.parametrize(
    ("file", "args", "expected"),
    [
        *((f"slipped/{name}.py", PLAY, "3 ticks") for name in ("__main__", "__init__", "game", "slimes")),
        ("tests/test_slimes.py", [], "3 passed"),
    ],
)
def test_an_editors_run_button_works_on_every_file_from_any_folder(file, args, expected, tmp_path):
    make_project(tmp_path / "slipped", Template.platformer)
    command = [sys.executable, tmp_path / "slipped" / file, *args]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert expected in done.stdout
