"""Follows the tutorial: saves its files, types its commands, and plays the game that each chapter leaves."""

import re
import subprocess
import sys

import pytest
from tutorial import CHAPTERS, ROOT, import_main, type_commands, write_project

from stepladder import (
    Collected,
    Damaged,
    Died,
    Exit,
    Health,
    Hurt,
    LevelCompleted,
    Lives,
    Playthrough,
    Projectile,
    Sprite,
    Stage,
    Stompable,
    Text,
    Velocity,
)
from stepladder.testing import Sandbox, assert_playtest_passes, assert_solvable

INDEX = ROOT / "docs" / "tutorial.md"


class Chapter:
    """The project after a chapter, with the exit statuses and the output of that chapter's commands."""

    def __init__(self, number, folder, capsys):
        write_project(number - 1, folder)
        self.statuses, self.outputs = zip(*type_commands(CHAPTERS[number], folder, capsys), strict=True)
        names = import_main(folder) if number > 1 else {}
        self.game, self.play_scene = names.get("game"), names.get("Play")


class TextCanvas:
    width, height = 320, 180

    def __init__(self):
        self.texts = []

    def text(self, text, *_, **__):
        self.texts.append(text)

    def measure(self, text, **_):
        return 6 * len(text), 12

    def __getattr__(self, name):
        return lambda *_, **__: None


@pytest.fixture
def chapter(tmp_path, capsys):
    return lambda number: Chapter(number, tmp_path, capsys)


def edit(path, old, new):
    before, after = path.read_text("utf-8").split(old)
    path.write_text(before + new + after, "utf-8")


def quoted(page, start):
    """The first piece of code in a page's text that starts like this."""
    return re.search(f"`({re.escape(start)}[^`]*)`", page.read_text("utf-8"))[1]


def hud_of(play):
    canvas = TextCanvas()
    play.draw_hud(canvas)
    return [text for text in canvas.texts if text]


def wait(stage, seconds):
    stage.run_for(seconds)


def test_the_practice_level_plays(chapter):
    assert chapter(1).statuses == (0,)


def test_the_first_level_can_be_finished_with_two_jumps(chapter):
    done = chapter(2)
    box = Sandbox("level1", game=done.game)
    box.hold("right", ticks=100)
    box.hold("right", "jump", ticks=6)
    box.hold("right", ticks=22)
    box.hold("right", "jump", ticks=20)
    box.hold("right", ticks=100)
    assert done.statuses == (0,)
    assert box.events(LevelCompleted) and not box.events(Died)


def test_the_hero_is_the_readers_picture_and_turns_round(chapter):
    done = chapter(3)
    box = Sandbox("level1", game=done.game)
    box.hold("left", ticks=5)
    sprite = box.world.get(box.player, Sprite)
    assert done.statuses == (0, 0)
    assert (sprite.image, sprite.fit, sprite.flip_x) == ("hero.png", 16, True)


def test_the_finished_game_can_be_won_with_the_changes_for_a_large_drawing(tmp_path):
    write_project(10, tmp_path)
    hero = tmp_path / "assets" / "prefabs" / "hero.toml"
    (tmp_path / "assets" / "game.toml").write_text(quoted(CHAPTERS[3], "smooth ="))
    edit(hero, "fit = 16 }", f"{quoted(CHAPTERS[3], 'fit = 3')} }}\n{quoted(CHAPTERS[3], 'Collider =')}")
    game = import_main(tmp_path)["game"]
    box = Sandbox("level1", game=game)
    assert game.settings.smooth and box.bounds(box.player).top - box.bounds(box.player).bottom == 30
    assert all(assert_solvable(game, level).completed for level in game.levels)


def test_the_hud_counts_a_coin(chapter):
    done = chapter(4)
    assert done.statuses == (0,)
    with Stage(done.game, play := done.play_scene()) as stage:
        assert hud_of(play) == ["0"]
        stage.press("right")
        wait(stage, 0.5)
        assert hud_of(play) == ["1"]


def test_slimes_shoot_every_two_seconds_and_three_hits_kill(chapter):
    done = chapter(5)
    assert done.statuses == (0,)
    box = Sandbox("level1", game=done.game)
    box.step(119)
    assert not box.world.query(Projectile)
    box.step()
    assert [velocity.x for _, (_, velocity) in box.world.query(Projectile, Velocity)] == [-90, -90]
    box.step(360)
    assert [hit.entity for hit in box.events(Damaged)] == [box.player] * 3
    assert len(box.events(Died)) == 1


def test_a_slime_is_squashed_by_the_hero_but_not_shot_by_another(chapter):
    level = """
        ......@
        .......
        s..s..s
        #######
    """
    box = Sandbox(level, game=chapter(5).game)
    box.step(170)
    assert len(box.world.query(Stompable)) == 2
    assert box.world.get(box.player, Health).lost == 0


def test_standing_still_uses_up_the_lives_and_trying_again_brings_them_back(chapter):
    done = chapter(6)
    assert done.statuses == (0,)
    with Stage(done.game, play := done.play_scene()) as stage:
        assert hud_of(play) == ["0", "Lives 3", "♥♥♥"]
        wait(stage, 4)
        assert hud_of(play) == ["0", "Lives 3", "♥♥"]
        wait(stage, 21)
        assert hud_of(play) == ["0", "Lives 0"]
        assert stage.scenes[-1].title == "Game over"
        stage.tap("enter")
        wait(stage, 1)
        assert stage.scenes[-1] is play
        assert [lives.left for _, (lives,) in play.world.query(Lives)] == [3]


def test_the_door_counts_the_coins_and_opens_for_the_last(chapter):
    done = chapter(7)
    assert done.statuses == (0,)
    box = Sandbox("o.@.oE\n######", game=done.game)
    ((_, (door, sign)),) = box.world.query(Exit, Text)
    box.hold("right", ticks=40)
    assert (door.locked, sign.text, box.events(LevelCompleted)) == (True, "1 more", [])
    box.hold("left", ticks=60)
    assert (door.locked, sign.text) == (False, "Open!")


def test_a_coin_gives_back_a_heart(tmp_path):
    write_project(7, tmp_path)
    box = Sandbox("@..o..\n######", game=import_main(tmp_path)["game"])
    box.world.emit(Hurt(box.player, 2))
    box.hold("right", ticks=40)
    assert box.world.get(box.player, Health).current == 2


def test_the_door_takes_the_suggested_second_reason(tmp_path):
    write_project(7, tmp_path)
    edit(tmp_path / "door.py", "System, Text", "Stompable, System, Text")
    edit(tmp_path / "door.py", "# Any other reason to keep the door locked goes here.", quoted(CHAPTERS[7], "if world"))
    box = Sandbox("@oE..s\n######", game=import_main(tmp_path)["game"])
    ((_, (door, sign)),) = box.world.query(Exit, Text)
    box.hold("right", ticks=20)
    assert (door.locked, sign.text) == (True, "Slimes!")
    box.world.emit(Hurt(box.world.query(Stompable)[0][0]))
    box.step(2)
    assert not door.locked


def test_a_lost_life_stays_lost_in_the_second_level(tmp_path):
    write_project(9, tmp_path)
    with Playthrough(import_main(tmp_path)["game"]) as run:
        run.world.query(Lives)[0][1][0].left = 2
        run.world.emit(LevelCompleted())
        run.step()
        run.enter_next()
        assert (run.level, [lives.left for _, (lives,) in run.world.query(Lives)]) == ("level2", [2])


def test_a_recipe_is_carried_into_the_game_as_the_recipes_page_says(tmp_path):
    write_project(10, tmp_path)
    page = ROOT / "docs" / "recipes.md"
    recipes = (ROOT / "docs" / "recipes" / "levels.md").read_text("utf-8")
    system = re.search(r"class ExtraLife.*?\n\n", recipes, re.DOTALL)[0]
    (tmp_path / "life.py").write_text(f"{quoted(page, 'import stepladder')}\n{system}")
    heart = [quoted(page, start) for start in ("[Heart]", "extends =", "without =", "Pickup =", "Text =")]
    (tmp_path / "assets" / "prefabs" / "heart.toml").write_text("\n".join(heart), "utf-8")
    edit(tmp_path / "main.py", "game = Game(", f"{quoted(page, 'from life')}\ngame = Game(")
    edit(tmp_path / "main.py", "systems=[", "systems=[ExtraLife(), ")
    edit(tmp_path / "main.py", "legend={", 'legend={"h": "Heart", ')
    box = Sandbox("h@.h.E.\n#######", game=import_main(tmp_path)["game"])
    box.hold("right", ticks=60)
    assert [(taken.kind, taken.value) for taken in box.events(Collected)] == [("life", 0)]
    assert box.world.get(box.player, Lives).left == 4
    assert box.events(LevelCompleted), "the heart that is left is no coin, so the door is open"


def test_the_readers_tests_pass_and_then_catch_the_bug(chapter, tmp_path):
    done = chapter(8)
    assert done.statuses == (0, 1)
    assert "1 failed, 1 passed" in done.outputs[1]
    assert "coins_left > 0" in (tmp_path / "door.py").read_text("utf-8")


def test_the_playtester_finds_the_pit_the_ladder_mends_it_and_the_solver_wins(chapter, tmp_path):
    done = chapter(9)
    assert done.statuses == (1, 0, 0, 0, 0)
    assert (tmp_path / "playtest" / "level2-playtest.png").is_file()
    assert "to the end of a level" in done.outputs[-1] and "Score 5" in done.outputs[-1]


@pytest.mark.slow
def test_the_finished_game_passes_a_whole_playtest(tmp_path):
    write_project(10, tmp_path)
    assert assert_playtest_passes(import_main(tmp_path)["game"], must_finish=True).goal_reached


@pytest.mark.parametrize("page", [ROOT / "README.md", *CHAPTERS.values()], ids=lambda page: page.name)
def test_the_text_above_each_file_gives_its_name(page):
    """A block's title doesn't show on GitHub."""
    text = page.read_text("utf-8")
    assert not re.search(r"^```(python|toml)$", text, re.MULTILINE), "this code belongs to no file"
    for block in re.finditer(r'\n\n```\w+ title="(.+)"', text):
        assert f"`{block[1]}`" in text[: block.start()].rpartition("\n\n")[2]


def test_each_chapter_is_listed_and_leads_to_the_next():
    names = [page.name for page in CHAPTERS.values()]
    assert re.findall(r"\]\(tutorial/(.+?\.md)\)", INDEX.read_text("utf-8")) == names
    pages = [page.read_text("utf-8") for page in CHAPTERS.values()]
    assert re.findall(r"Next: \[.+?\]\((.+?)\)", "".join(pages)) == names[1:]


def test_a_lost_reader_gets_a_chapters_files_but_never_over_their_own(tmp_path):
    ((script, *words),) = (
        line.split() for line in re.findall(r"python path/to/stepladder/(.+)", INDEX.read_text("utf-8"))
    )
    command = [sys.executable, ROOT / script, *words]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    (folder,) = tmp_path.iterdir()
    assert (folder / "shooting.py").is_file() and not (folder / "door.py").exists()
    (folder / "main.py").write_text("mine")
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 2
    assert (folder / "main.py").read_text() == "mine"
