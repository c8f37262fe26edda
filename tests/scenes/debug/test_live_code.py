import gc
import shutil
import subprocess
import sys
import weakref
from pathlib import Path
from unittest.mock import Mock

import pytest
from tutorial import CHAPTERS, follow, write_project

import stepladder as sl
from stepladder.cli.main import main

ROOT = Path(__file__).parents[3]
MAIN = """\
from __future__ import annotations
from dataclasses import dataclass, field
import stepladder as sl

@sl.requires(sl.Position)
@dataclass
class Clock:
    count: int = 0
    step: int = 1

@dataclass
class Wind:
    speed: float = 3.0
    gusts: int = 0

class Counting(sl.System):
    def process(self, tick):
        for _, (clock,) in tick.world.query(Clock):
            clock.count += clock.step
        tick.world.resource(Wind).gusts += 1

def setup(world):
    world.set_resource(Wind(3.0))

game = sl.Game(
    "Live",
    levels=["....................\\n.@..o.....c.........\\n####################"],
    legend={"c": "Clock"},
    prefabs={"Clock": [Clock()]},
    systems=[Counting()],
    carry=[Wind],
    setup=setup,
)
"""
GUARDED = MAIN + 'if __name__ == "__main__":\n    sl.run(game)\n'
IN_A_FUNCTION = (
    "def main():\n" + "".join(f"    {line}\n" for line in MAIN.splitlines()[1:]) + "    sl.run(game)\nmain()"
)


def walked(live, source=GUARDED, **files):
    game = live({"main.py": source, **{f"{name}.py": text for name, text in files.items()}})
    game.frames(40, "right")
    game.frames(19)
    assert game.all("Clock")[0].count == 60 and not game.all("Pickup")
    return game


@pytest.mark.parametrize("source", [GUARDED, MAIN + "sl.run(game)\nprint('after')", IN_A_FUNCTION], ids=range(3))
def test_a_saved_system_takes_effect_and_the_game_goes_on_where_it_was(live, source, capsys):
    game = walked(live, source)
    before, _ = game.play.playthrough.checksum(), capsys.readouterr()
    game.edit("main.py", "+= clock.step", "+= 100")
    assert (game.play.playthrough.checksum(), game.trouble) == (before, "")
    game.frames(2)
    assert game.all("Clock")[0].count == 260
    assert "Reloaded main.py" in game.screen() and "edited" in game.screen()
    assert capsys.readouterr() == ("", "")


def test_a_new_field_takes_its_default_and_a_prefab_or_setup_changes_only_what_play_left_alone(live):
    game = walked(live)
    new_field = "step: int = 1\n    notes: list = field(default_factory=list)"
    game.edit("main.py", "step: int = 1", new_field, "[Clock()]", "[Clock(7, 5)]", "Wind(3.0)", "Wind(9.0, 1000)")
    assert vars(game.all("Clock")[0]) == {"count": 60, "step": 5, "notes": []}
    assert vars(game.all("Wind")[0]) == {"speed": 9.0, "gusts": 60}


def test_what_setup_gives_the_hero_and_spawns_follows_an_edit(live):
    tuning = "def setup(world):\n    world.query(sl.Platformer)[0][1][0].run_speed = 111"
    game = walked(live, GUARDED.replace("def setup(world):", tuning))
    game.edit("main.py", "= 111", "= 222\n    world.spawn(sl.Position(), Clock(5))")
    assert game.hero(sl.Platformer).run_speed == 222 and not game.all("Pickup")
    assert [each.count for each in game.all("Clock")] == [60, 5]
    assert game.play.world.spawn() not in dict(game.play.world.query(type(game.all("Clock")[0])))


@pytest.mark.parametrize(
    ("edit", "named", "gusts"),
    [
        (("class Clock", "class Timer", "(Clock)", "(Timer)", "Clock()", "Timer()"), "classes: Clock", 60),
        (("count: int = 0", "count: str = ''", "clock.count += clock.step", "pass"), "Clock.count was saved as 60", 60),
        (("gusts: int = 0", "gusts: str = ''", "gusts += 1", "gusts = ''"), "as new: Wind", ""),
        (("Wind(3.0))", "Wind(3.0))\n    world.resource(sl.TileMap).set(0, 1, 'solid')"), "setup places other", 60),
    ],
)
def test_what_cannot_be_carried_over_is_named_and_the_level_restarts_with_the_hero_in_place(live, edit, named, gusts):
    game = walked(live)
    x = game.hero().x
    game.edit("main.py", *edit)
    assert named in game.screen() and "The level started again" in game.screen()
    assert (game.hero().x, len(game.all("Pickup")), game.all("Wind")[0].gusts) == (x, 1, gusts)
    assert game.all("Score")[0].points == 1


def test_a_level_that_is_written_in_the_code_can_be_edited(live):
    game = walked(live)
    x = game.hero().x
    game.edit("main.py", "c.........", "c......o.o")
    assert (game.hero().x, len(game.all("Pickup")), game.trouble) == (x, 3, "")
    game.edit("main.py", "+= clock.step", "+= 100")
    game.play.restart()
    game.frames(2)
    assert (game.hero().x < x, len(game.all("Pickup")), game.trouble) == (True, 3, "")


@pytest.mark.parametrize(
    ("broken", "shown"),
    [
        (GUARDED.replace("def setup(world):", "def setup(world)"), "main.py, line 22\n    def setup(world)\nSyntax"),
        (GUARDED.replace("Wind(3.0)", "Wnid(3.0)"), "main.py, line 23"),
        (GUARDED.replace("[Counting()]", "[Countin()]"), "main.py, line 30"),
        (GUARDED[: GUARDED.index("def setup")], "without calling run"),
        ("import sys\nsys.exit(3)", "exits with 3"),
    ],
    ids=range(5),
)
def test_broken_code_holds_the_game_and_shows_where_until_it_is_mended(live, broken, shown):
    game = walked(live)
    modules = dict(sys.modules)
    game.save("main.py", broken)
    game.frames(5, "right")
    assert shown in game.screen()
    assert game.tick == 60 and sys.modules["__main__"] is modules["__main__"]
    game.save("main.py", GUARDED.replace("+= clock.step", "+= 100"))
    game.frames(1)
    assert (game.tick, game.all("Clock")[0].count, game.trouble) == (61, 160, "")


def test_the_last_good_version_can_be_played_on(live):
    game = walked(live)
    game.save("main.py", "def (")
    game.stage.tap("f2")
    game.frames(3)
    assert game.all("Clock")[0].count == 63


def test_modules_may_be_new_broken_deleted_and_saved_twice_in_a_moment(live):
    game = walked(live)
    game.edit(
        "main.py", "+= clock.step", "+= STEP", "import stepladder", "from parts.tuning import STEP\nimport stepladder"
    )
    assert "No module named 'parts'" in game.screen()
    game.save("parts/tuning.py", "STEP = = 10")
    assert "tuning.py, line 1" in game.screen()
    for step in (10, 20):
        (game.folder / "parts/tuning.py").write_text(f"STEP = {step}" + "\n" * (step // 10))
        game.wait()
        game.frames(1)
    assert game.all("Clock")[0].count == 90
    (game.folder / "parts/tuning.py").unlink()
    game.wait()
    assert "parts.tuning" in game.screen()
    game.write("parts/tuning.py", "STEP = 30")
    game.save("parts/tuning.py", "STEP = 40")
    game.frames(1)
    assert game.all("Clock")[0].count == 130


def test_a_crash_in_a_tick_holds_at_the_last_good_one_and_leaves_a_replay(live, capsys):
    game = walked(live, GUARDED.replace("gusts += 1", "gusts += 1 + 0 // (tick.number - 65)"))
    game.frames(20)
    assert (game.tick, game.all("Clock")[0].count) == (64, 64)
    assert "main.py, line 20" in game.screen() and "ZeroDivisionError" in game.screen()
    assert capsys.readouterr().err.count("--replay") == 1
    game.edit("main.py", " + 0 // (tick.number - 65)", "")
    game.frames(2)
    assert (game.tick, game.all("Clock")[0].count, game.trouble) == (66, 66, "")


def test_a_crash_in_the_first_setup_is_held_too(live):
    game = live({"main.py": GUARDED.replace("Wind(3.0)", "Wnid(3.0)")})
    game.frames(3)
    assert "main.py, line 23" in game.screen()
    game.edit("main.py", "Wnid", "Wind")
    game.frames(3)
    assert (game.tick, game.trouble) == (3, "")


SCENES = (
    MAIN
    + """
@dataclass(slots=True)
class Best:
    presses: int = 0

class Shop(sl.Menu):
    def __init__(self, play):
        super().__init__("Shop", [sl.Button("Buy", lambda: play.bought.append("old"))])

class Pause(sl.Menu):
    def __init__(self):
        super().__init__("Resting")

class Play(sl.PlayScene):
    def on_enter(self):
        self.bought, self.heard = [], []
        self.best = self.stage.save_file("best", Best).load()
        self.playthrough.subscribe(sl.Jumped, self.hear)

    def hear(self, _):
        self.heard.append("old")

    def draw_hud(self, canvas):
        canvas.text(f"old hud {self.best.presses}", 0, 0)

    def pause_menu(self):
        return Pause()

    def on_press(self, name):
        if name == "b":
            self.stage.push(sl.Menu("Shop", [sl.Button("Buy", lambda: self.bought.append("old"))]))
        if name == "n":
            self.stage.push(Shop(self))
        if name == "k":
            self.best.presses += 1
            self.stage.save_file("best", Best).save(self.best)
        return super().on_press(name)

sl.run(game, play_scene=Play)
"""
)


def test_an_open_scene_keeps_its_state_and_runs_the_new_code_in_its_buttons_and_subscriptions(live):
    game = walked(live, SCENES)
    game.stage.tap("k", "b")
    game.edit("main.py", "old", "new", "presses: int = 0", "presses: int = 0\n    more: int = 4")
    game.stage.tap("enter", "escape", "k")
    game.frames(3, "space")
    assert (game.play.bought, game.play.heard, game.play.best.more, game.trouble) == (["new"], ["new"], 4, "")
    assert "new hud 2" in game.screen()


def test_a_scene_whose_opening_code_was_edited_runs_it_again(live):
    game = walked(live, SCENES)
    game.stage.tap("escape")
    game.edit(
        "main.py",
        "Resting",
        "Napping",
        "self.best =",
        "self.word = 'hi'\n        self.best =",
        "old hud",
        "{self.word}",
    )
    assert {"Napping", "hi 0"} <= set(game.overlay().texts)
    game.stage.tap("escape")
    game.frames(3, "space")
    assert (game.play.heard, game.all("Clock")[0].count) == (["old"], 63)


@pytest.mark.parametrize("edit", [("Shop(", "Store("), ('"Buy"', '"Take"')])
def test_a_menu_that_cannot_follow_is_closed_and_named(live, edit):
    game = walked(live, SCENES)
    game.stage.tap("n")
    game.edit("main.py", *edit)
    assert "Shop was closed" in game.screen() and game.stage.scenes == (game.play,)


def test_a_play_scene_and_an_action_can_be_added_and_the_scene_renamed(live):
    game = walked(live)
    game.save("main.py", SCENES.replace("setup=setup", 'setup=setup, bindings={"wave": ["v"]}'))
    game.frames(1, "v")
    assert "old hud" in game.screen() and "wave" in game.play.world.tick.actions.now
    game.edit("main.py", "class Play", "class Level", "=Play", "=Level", "old hud", "new hud")
    assert "new hud" in game.screen() and game.all("Clock")[0].count == 61


@pytest.mark.parametrize(("good", "line"), [("self.best.presses}", 57), ("self.best.presses += 1", 68)])
def test_a_crash_in_drawing_or_in_an_input_handler_holds_and_then_carries_on(live, good, line):
    game = walked(live, SCENES)
    game.edit("main.py", good, good.replace("best", "bset"))
    game.stage.tap("k")
    assert f"main.py, line {line}" in game.screen()
    game.frames(5)
    assert game.tick == 60
    game.edit("main.py", "bset", "best")
    game.frames(5)
    assert (game.tick, game.trouble) == (65, "") and "old hud" in game.screen()


def test_a_tick_that_makes_what_cannot_be_drawn_is_taken_back(live):
    source = SCENES.replace("{self.best.presses}", "{self.world.resource(Wind).speed:.1f}")
    game = walked(live, source.replace("gusts += 1", "speed = 3.0 if tick.number < 61 else None"))
    game.screen()
    game.frames(1)
    assert "TypeError" in game.screen() and game.tick == 60
    game.edit("main.py", "else None", "else 4.0")
    game.frames(1)
    assert "old hud 4.0" in game.screen()


def test_a_scene_with_a_world_of_its_own_is_opened_again_and_named(live):
    source = SCENES.replace(
        'super().__init__("Resting")', 'super().__init__("Resting")\n        self.world = game.load()'
    )
    game = walked(live, source)
    game.stage.tap("escape")
    game.edit("main.py", "+= clock.step", "+= 100")
    (world := game.stage.scenes[-1].world).step()
    assert world.query(type(game.all("Clock")[0]))[0][1][0].count == 100
    assert "Pause was opened again" in game.screen()


def test_a_prefab_and_a_shader_are_reloaded_with_the_level_as_play_has_left_it(live):
    shader = "vec4 fragment(vec2 uv) { return vec4(1.0); }"
    files = {"main.py": GUARDED.replace('"Live",', '"Live", assets="assets",'), "assets/white.glsl": shader}
    game = live(files)
    game.frames(59, "right")
    before = game.stage.game.assets.shader("white")
    game.frames(7)
    game.save("assets/white.glsl", shader.replace("1.0", "0.5"))
    assert game.stage.game.assets.shader("white") != before
    game.save("assets/prefabs.toml", "[Player]\nPlatformer = { run_speed = 33 }")
    assert (game.hero(sl.Platformer).run_speed, game.all("Clock")[0].count, game.all("Pickup")) == (33, 67, [])


def test_the_tutorial_can_be_followed_from_its_first_rule_with_the_game_left_running(live, tmp_path):
    write_project(5, tmp_path / "project")
    game = live({})
    game.frames(5)
    for chapter in (6, 7):
        list(follow(CHAPTERS[chapter], game.folder))
        game.wait()
        game.frames(5)
        assert not game.trouble and game.stage.texts()
    assert game.all("Lives") and game.all("Text")[0].text.endswith(" more")
    game.edit("door.py", "} more", "} to go")
    game.frames(1)
    assert (game.all("Text")[0].text.endswith(" to go"), game.tick) == (True, 17)


def test_a_start_without_debug_imports_none_of_it(tmp_path):
    listing = "import sys; print([name for name in sys.modules if 'scenes.debug' in name or 'tomlkit' in name])"
    (tmp_path / "main.py").write_text(GUARDED + listing)
    command = [sys.executable, tmp_path / "main.py", "--headless", "--ticks", "2"]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "[]"


def test_a_built_game_plays_on_without_the_debugger(monkeypatch, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setitem(sys.modules, "stepladder.scenes.debug.debugger", None)
    sl.run(sl.Game("Built", levels=["@\n#"]), args=["--debug", "--headless", "--ticks", "2"])
    assert "a built game has no debugger" in capsys.readouterr().err


def test_the_music_plays_on_through_a_reload(live):
    music = '    def on_level_start(self):\n        self.stage.audio.play(sl.PlayMusic(":resources:music/1918"))\n\n'
    game = walked(live)
    game.stage.audio.speaker = speaker = Mock(**{"start.return_value.finished": False})
    game.save("main.py", SCENES.replace("    def hear", music + "    def hear"))
    game.edit("main.py", "+= clock.step", "+= 100")
    game.frames(60)
    assert (speaker.start.call_count, speaker.start.return_value.stop.call_count, game.trouble) == (1, 0, "")


def test_a_setting_of_the_window_is_named_as_not_reloaded(live):
    game = walked(live)
    game.edit("main.py", "setup=setup", "setup=setup, resolution=(100, 100)")
    assert "keeps its resolution" in game.screen()


def test_reloads_and_failed_ones_leak_no_worlds_or_classes(live):
    def count_clocks():
        return sum(kind.__name__ == "Clock" for kind in object.__subclasses__())

    game, made = walked(live, SCENES), []
    gc.collect()
    clocks = count_clocks()
    for number in range(4):
        game.edit("main.py", "sl.run(", f"sl.rnu{number}(")
        game.edit("main.py", f"sl.rnu{number}(", "sl.run(")
        game.frames(2, "k")
        made += map(weakref.ref, (game.play.world, game.stage.game, type(game.all("Clock")[0]), type(game.play)))
    game.screen()
    gc.collect()
    gc.collect()  # for what the first has freed from weak tables
    assert [each() for each in made[:-4]] == [None] * 12
    assert count_clocks() <= clocks + 1  # the first version is still on the test's stack


@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_a_templates_system_is_reloaded(live, tmp_path, template, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    main(["new", "mine", "--template", template])
    (script,) = (tmp_path / "project").rglob("__main__.py")
    game = live({}, script=str(script))
    game.stage.tap("enter")
    game.frames(40)
    game.frames(10, "right")
    assert_goes_on_with_new_code(game, script.with_name("slimes.py"))


def test_a_plugins_system_is_reloaded(live, tmp_path):
    shutil.copytree(ROOT / "examples/weather", tmp_path / "project", ignore=shutil.ignore_patterns("build"))
    game = live({}, script="moor.py")
    game.frames(10, "right")
    (file,) = (each for each in game.folder.rglob("*.py") if "def process" in each.read_text())
    assert_goes_on_with_new_code(game, file)


def test_the_adventure_is_reloaded_under_its_open_bag(live, tmp_path):
    shutil.copytree(ROOT / "examples/adventure", tmp_path / "project")
    game = live({}, script="__main__.py")
    game.edit("__main__.py", '"Robin"', '"Wren"')
    assert game.stage.scenes[0].name == "Wren"
    game.stage.scenes[0].start_game()
    game.frames(10, "right")
    game.stage.tap("i")
    game.edit("__main__.py", "columns=4", "columns=2")
    assert game.stage.scenes[-1].items()[0].columns == 2
    game.stage.tap("escape")
    assert_goes_on_with_new_code(game, game.folder / "__main__.py")


def assert_goes_on_with_new_code(game, file):
    before, lines = game.play.playthrough.checksum(), file.read_text().splitlines()
    at = next(number for number, line in enumerate(lines) if "def process" in line)
    lines.insert(at + 1, "        tick.world.resource(__import__('stepladder').Score).points = 77")
    game.save(file, "\n".join(lines))
    assert (game.trouble, game.debugger.reloader.message) == ("", f"Reloaded {file.name}")
    assert game.play.playthrough.checksum() == before
    game.frames(2)
    assert (game.all("Score")[0].points, game.trouble) == (77, "")
