"""No command replaces a file that no command made."""

from pathlib import Path

import pytest
from PIL import Image

from stepladder import Game

GAME = Game("Hop", levels=["@.E\n###"])
RUN = "--headless --ticks 5"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("render -o", "hero.png"),
        (f"{RUN} --screenshot", "hero.png"),
        (f"{RUN} --gif", "hero.gif"),
        (f"{RUN} --record", "mine.replay"),
        ("solve -o", "game.py"),
        ("rerecord run.replay -o", "game.py"),
    ],
)
def test_a_makers_file_is_left_alone_and_an_earlier_output_is_replaced(command, line, name):
    command(f"{RUN} --record run.replay")
    if name.startswith("hero"):
        Image.new("RGB", (2, 2)).save(name)
    else:
        Path(name).write_text('FORMAT = "stepladder replay"')
    before = Path(name).read_bytes()
    status, said = command(f"{line} {name}")
    assert status == 2 and "left alone" in said and Path(name).read_bytes() == before
    Path(name).unlink()
    assert [command(f"{line} {name}")[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(("line", "name"), [("solve -o a.replay", "a-reached"), ("playtest -o .", "level_1-playtest")])
def test_a_picture_that_a_command_names_itself_steps_aside(command, line, name):
    Path(f"{name}.png").write_text("mine")
    for _ in range(2):
        command(f"{line} --seconds 0.3", Game("Walled", levels=["###.\n#@#E\n####"]))
    assert sorted(path.stem for path in Path().glob("*.png")) == [name, f"{name}-2"]
    assert Path(f"{name}.png").read_text() == "mine"
