"""Makes the mistakes that docs/troubleshooting.md lists, and checks that it quotes what the engine really says."""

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
    assert len(quoted) >= len(MISTAKES)
    assert [quote for quote in quoted if not re.search(".*".join(map(re.escape, quote.split("…"))), said)] == []
