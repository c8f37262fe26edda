"""Makes beginners' mistakes, and checks that docs/troubleshooting.md quotes what the engine really says."""

import re
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import stepladder as sl

PAGE = Path(__file__).parents[2] / "docs" / "troubleshooting.md"
LEVEL = "@...o.E\n#######"


@dataclass
class Fuel:
    litres: int = 3


@dataclass
class Record:
    best = None


def save_a_stranger():
    run = sl.Playthrough(game())
    run.world.set_resource(Fuel())
    run.save("slot.json")


def save_a_record():
    record = Record()
    record.best = 3.2
    sl.SaveFile(None, Record).save(record)


class Plain:
    pass


class WithoutLevel:
    class Play(sl.PlayScene):
        def __init__(self):
            super().__init__()


class Title(sl.Menu):
    def __init__(self):
        super().__init__("Title", [sl.Button("Quit", self.stage.quit)])


def game(**keywords):
    return sl.Game("Mistaken", **{"levels": [LEVEL], **keywords})


def play(play_scene=None, **keywords):
    sl.run(game(**keywords), play_scene=play_scene, args=["--headless", "--ticks", "1"])


def spawn(*components):
    play(setup=lambda world: world.spawn(sl.Position(), *components))


def in_a_system(do, method="process"):
    play(systems=[type("Shoot", (sl.System,), {method: do})()])


def prefabs_file(text):
    Path("prefabs.toml").write_text(text, encoding="utf-8")
    play(assets=Path.cwd())


MISTAKES = [
    lambda: spawn(sl.Sprite("knight.png")),
    lambda: play(assets="asets"),
    lambda: play(levels=["cave"]),
    lambda: play(levels=["@x\n##"]),
    lambda: play(levels=["..\n##"]),
    lambda: play(setup=lambda world: sl.spawn_prefab(world, "Pikup", 0, 0)),
    lambda: play(bindings={"fire": ["spcae"]}),
    lambda: spawn(sl.Sprite("stock/enemy"), sl.Animation("wlak")),
    lambda: prefabs_file("[Player]\nHealth = { blink = True }"),
    lambda: prefabs_file("[Player]\n[Player]"),
    lambda: prefabs_file("[Player]\nair_jumps = 1"),
    lambda: prefabs_file("[Player]\nFuel = {}"),
    lambda: prefabs_file("[Player]\nPlatformer = { jump_hieght = 9 }"),
    lambda: play(prefabs={"Door": [Plain()]}),
    lambda: play(prefabs={"Player": [sl.Sprite(":resources:images/enemies/frog.png")]}),
    lambda: spawn(Fuel),
    lambda: spawn(sl.Body()),
    lambda: spawn((3, 0)),
    lambda: spawn(sl.Collider(8, 8), sl.Player()),
    lambda: in_a_system(lambda _, tick: tick.actions.held("fire")),
    lambda: in_a_system(lambda _, tick: tick.world.query(Fuel())),
    lambda: in_a_system(lambda _, tick: [position.x for _, position in tick.world.query(sl.Position)]),
    lambda: in_a_system(lambda _, tick: tick.world.get(1, Fuel)),
    lambda: in_a_system(lambda _, tick: tick.world.get(99, Fuel)),
    lambda: in_a_system(lambda _, tick: tick.world.resource(Fuel)),
    lambda: in_a_system(lambda _: None),
    lambda: in_a_system(lambda _, tick: None, method="update"),
    lambda: play(WithoutLevel.Play),
    Title,
    save_a_record,
    lambda: in_a_system(lambda _, tick: tick.emit(sl.PlaySound("assets/life.wav"))),
    lambda: in_a_system(lambda _, tick: tick.number.lives),
    lambda: in_a_system(lambda _, tick: sl.Lives().lives),
    save_a_stranger,
    lambda: sl.Replay.record(game(), [["right"]]).verify(game(prefabs={"Player": [sl.Platformer(run_speed=5)]})),
]
# These go on to give their own fix, so the page leaves them out.
NOT_ON_THE_PAGE = [
    'leave out "assets/"',
    "there is no such assets folder",
    "cave: there is no such level or file",
    'unknown prefab "Pikup"',
    'unknown action "fire"',
    'the sheet "stock/enemy" has no clip "wlak"',
    '"air_jumps" is a field of Platformer, not a component',
    'unknown component "Fuel"',
    "is 128x128 pixels, far larger than its Collider",
    "Fuel is a class, and an instance is needed",
    "is not a class; write Fuel, with no brackets",
    "Body needs Velocity and Collider on the same entity",
    "(3, 0) is not a component",
    'Lives has no field "lives"',
    "entity 1 has no Fuel",
    "entity 99 does not exist",
    "this world has no Fuel resource",
    "process must take one argument, the tick",
    "Shoot is not a system",
    'no Pickup notices the Player on the layer "default"',
    "Play.__init__ must take the level to play",
    "Record.best is not a field, so it would not be saved",
    "Fuel is not a class that the game declares",
]


def test_every_quoted_message_is_one_that_the_engine_gives(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for mistake in MISTAKES:
        try:
            with suppress(SystemExit):
                mistake()
        except Exception as error:
            print(*traceback.format_exception_only(error), file=sys.stderr)
    said = capsys.readouterr().err
    quoted = re.findall(r"^\| `(.+?)` \|", PAGE.read_text(encoding="utf-8").partition("## By message")[2], re.MULTILINE)
    quoted += NOT_ON_THE_PAGE
    assert len(quoted) >= len(MISTAKES)
    assert [quote for quote in quoted if quote not in said] == []
