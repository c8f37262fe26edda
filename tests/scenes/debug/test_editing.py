"""The loop and the inspector's edits."""

import pytest

import stepladder as sl
from stepladder.scenes.debug.gizmos import PATH_COLORS
from stepladder.scenes.debug.prefab_file import set_value

LEVEL = "....................\n" * 6 + ".@..............c...\n####################\n"
PREFABS = "# The hero\n[Player]\nPlatformer = { jump_height = 40 }  # pixels\n"
MAIN = """\
from dataclasses import dataclass
import stepladder as sl

@dataclass(frozen=True)
class Charm:
    uses: int = 3
    lit: bool = False

class Lift(sl.System):
    def process(self, tick):
        for _, (_, velocity) in tick.world.query(sl.Player, sl.Velocity):
            velocity.y += 0

prefabs = {"Charm": [Charm(), sl.Collider(8, 8)]}
sl.run(sl.Game("Jump", assets="assets", legend={"c": "Charm"}, prefabs=prefabs, systems=[Lift()]))
"""
FILES = {"main.py": MAIN, "assets/prefabs.toml": PREFABS, "assets/levels/one.txt": LEVEL}


def looping(live):
    game = live(FILES)
    game.frames(9, "right")
    game.stage.tap("f7")
    game.frames(50, "right", "space")
    game.stage.tap("f7")
    return game


def heights(game):
    """Of the old path and the new one, as they are drawn."""
    lines = game.overlay().lines
    paths = [[y / 4 for color, _, y, *_ in lines if color == wanted] for wanted in PATH_COLORS.values()]
    return [round(max(path) - min(path)) if path else None for path in paths]


def select(game, at):
    game.point(at.x, at.y)
    game.stage.tap("mouse:left")
    game.frames(1)


def type_in(game, field, text):
    game.point_at_field(field)
    game.stage.tap("mouse:left")
    game.stage.type_text(text)
    game.stage.tap("enter")


def test_a_marked_stretch_plays_over_and_over_with_its_own_input_and_is_still_a_replay(live):
    game = looping(live)
    seen = []
    for _ in range(100):
        game.frames(1, "left")
        seen.append((game.tick, game.hero().x, game.hero().y))
    assert seen[:50] == seen[50:] and [tick for tick, *_ in seen[:50]] == list(range(11, 61))
    assert heights(game) == [None, 40]
    game.stage.tap("f7")
    game.frames(20, "left")
    assert game.hero(sl.Velocity).x < 0
    sl.Replay.of(game.play.playthrough).verify(game.stage.game)


def test_a_stretch_can_be_marked_by_dragging_the_right_button_on_the_timeline(live):
    game = live(FILES)
    game.frames(99)
    game.point(2.5 + 315 * 20 / 1800, 5)
    game.drag(315 * 30 / 1800, button="mouse:right")
    ticks = [game.frames(1) or game.tick for _ in range(40)]
    assert set(ticks) == set(range(21, 51))


@pytest.mark.parametrize(
    ("edit", "check"),
    [
        (("assets/prefabs.toml", "40", "60"), lambda height: height == 60),
        (("main.py", "+= 0", "+= 3 * (velocity.y > 0)"), lambda height: height > 42),
        (
            ("assets/levels/one.txt", "....................\n" * 2 + ".@", "#" * 20 + "\n" + "." * 20 + "\n.@"),
            (30).__gt__,
        ),
    ],
)
def test_after_an_edit_the_stretch_is_simulated_at_once_and_both_paths_are_drawn(live, edit, check):
    game = looping(live)
    game.frames(20)
    game.edit(*edit)
    old, new = heights(game)
    assert (old, check(new), game.tick) == (40, True, 10)
    game.frames(55)
    assert (game.tick, game.trouble) == (15, "")


def test_a_crash_in_the_loop_is_held_and_the_loop_goes_on_once_it_is_mended(live):
    game = looping(live)
    game.edit("main.py", "+= 0", "+= 0 / (tick.number - 30)")
    game.frames(40)
    assert game.tick == 29 and "ZeroDivisionError" in game.screen()
    game.edit("main.py", " / (tick.number - 30)", "")
    game.frames(55)
    assert (game.tick, heights(game)) == (15, [40, 40])


def test_a_value_that_is_dragged_in_the_loop_moves_the_arc_and_one_key_writes_it_back(live):
    game = looping(live)
    select(game, game.hero())
    game.point_at_field("jump_height")
    game.drag(25)
    assert heights(game) == [40, 60]
    game.stage.tap("f8")
    assert (game.folder / "assets/prefabs.toml").read_text() == PREFABS.replace("40", "60")
    game.wait()
    assert heights(game) == [40, 60]
    game.edit("assets/prefabs.toml", "60", "50")
    assert heights(game) == [60, 50]


def test_typed_numbers_and_flags_change_the_game_and_a_python_prefab_shows_what_to_type(live):
    game = live(FILES)
    select(game, game.play.world.query(type(game.all("Charm")[0]), sl.Position)[0][1][1])
    type_in(game, "uses", "12")
    game.point_at_field("lit")
    game.stage.tap("mouse:left")
    assert vars(game.all("Charm")[0]) == {"uses": 12, "lit": True}
    game.stage.tap("f8")
    assert "written in Python" in game.screen() and "Charm(uses=12)" in game.screen()
    assert (game.folder / "assets/prefabs.toml").read_text() == PREFABS


@pytest.mark.parametrize(("field", "text"), [("jump_height", "-5"), ("jump_height", "nan"), ("air_jumps=", "1.5")])
def test_a_bad_value_is_refused_and_the_game_goes_on_unedited(live, field, text):
    game = live(FILES)
    select(game, game.hero())
    type_in(game, field, text)
    assert "Not edited" in game.screen() and not game.play.playthrough.edited and not game.trouble


def test_the_hero_can_be_moved_and_the_run_is_then_never_passed_off_as_a_replay(live):
    game = live(FILES, "--record", "run.replay")
    game.frames(9)
    x, y = game.hero().x, game.hero().y
    game.stage.tap("f2")
    game.point(x, y)
    game.drag(100, 50)
    assert (game.hero().x, game.hero().y) == (x + 100, y + 50) and "edited" in game.screen()
    game.stage.tap("f2")
    game.frames(10)
    with pytest.raises(sl.StepladderError, match="edited"):
        sl.Replay.of(game.play.playthrough)
    game.stage.tap("f6")
    assert "No test was written" in game.screen()
    game.stage.close()
    (file,) = game.folder.glob("*.replay")
    replay = sl.Replay.load(file)
    replay.verify(game.stage.game)
    assert replay.ticks == 10


def test_a_built_in_prefab_gets_a_table_in_the_games_file(live):
    game = live({**FILES, "assets/prefabs.toml": "# Nothing yet\n"})
    select(game, game.hero())
    type_in(game, "run_speed", "77")
    game.stage.tap("f8")
    game.wait()
    assert game.stage.game.load().query(sl.Platformer)[0][1][0].run_speed == 77


@pytest.mark.parametrize(("mark", "end"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize(
    ("prefab", "before", "after"),
    [
        ("A", "[A]  # a\nB = { x = 1,  y = 2 }  # b\n\n[C]\n", "[A]  # a\nB = { x = 5,  y = 2 }  # b\n\n[C]\n"),
        ("A", "[A]\nB = { y = 2 }  # b\n", "[A]\nB = { y = 2, x = 5 }  # b\n"),
        ("A", "[A]\nB = {}\n", "[A]\nB = { x = 5 }\n"),
        ("A", "[A]\nB.y = 2\nC.y = 1\nB.x   = 1  # x\n", "[A]\nB.y = 2\nC.y = 1\nB.x   = 5  # x\n"),
        ("A", "[A.B]\ny = 2\n\n[C]\n", "[A.B]\ny = 2\nx = 5\n\n[C]\n"),
        ("A", "[A]\nC = {}\n\n[D]\n", "[A]\nC = {}\nB = { x = 5 }\n\n[D]\n"),
        ("A.children[1]", '[A]\nchildren = ["C", { B.x = 1 }]\n', '[A]\nchildren = ["C", { B.x = 5 }]\n'),
    ],
)
def test_writing_back_keeps_comments_layout_and_line_ends(tmp_path, prefab, before, after, mark, end):
    (file := tmp_path / "prefabs.toml").write_bytes((mark + before.replace("\n", end)).encode())
    set_value(file, prefab, "B", "x", 5)
    assert file.read_bytes().decode() == mark + after.replace("\n", end)
