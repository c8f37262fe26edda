import array
import itertools
from pathlib import Path

import miniaudio
import pytest

import lanternfall
from lanternfall.events import Happening, Spat
from lanternfall.features.creatures.hoppers import Hopper
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.game import ASSETS, GAME
from lanternfall.screens.level_info import read_level_info
from lanternfall.screens.play import Play
from lanternfall.screens.style import style_of
from lanternfall.story.game import STORY
from stepladder import Player, Position

STYLE = style_of(GAME)


def test_every_event_of_the_game_has_a_sound_and_every_sound_is_used():
    trials = {kind.__name__ for kind in Happening.__subclasses__() if kind.__module__ == Happening.__module__}
    assert trials | {"Collected:rare_gem", "Collected:key", "ProjectileStopped"} <= set(GAME.settings.sounds)
    menus = {STYLE.theme.move_sound, STYLE.theme.confirm_sound, STYLE.theme.back_sound}
    code = "".join(path.read_text(encoding="utf-8") for path in Path(lanternfall.__file__).parent.rglob("*.py"))
    files = {path.stem for path in (ASSETS / "sounds").iterdir()}
    in_code = {name for name in files if f'"{name}"' in code}
    used = {getattr(sound, "name", sound) for sound in STORY.settings.sounds.values()} | menus | in_code
    assert used == files


def test_a_stomp_is_heard(sit):
    player = sit(Play("winding_house"), GAME)
    world = player.top.world
    (_, (_, foe)), ((_, (_, hero)),) = world.query(Hopper, Position)[0], world.query(Player, Position)
    hero.teleport(foe.x, foe.y + 24)
    player.hold("up", 0.4)
    assert "stomp" in player.audio.played


def test_every_level_has_music():
    assert all((ASSETS / "music" / f"{read_level_info(GAME, key).music}.ogg").exists() for key in GAME.levels)


def test_running_jumping_and_gems_are_heard(sit):
    player = sit(Play("first"))
    player.hold("right", 0.7)
    player.hold("space", 1)
    assert {"step", "gem", "jump", "land"} <= set(player.audio.played)


@pytest.mark.parametrize(("away", "heard"), [(100, True), (1000, False)])
def test_only_what_is_near_is_heard(sit, away, heard):
    player = sit(Play("first"))
    player.top.world.emit(Spat(away, 24))
    player.wait(0.1)
    assert ("spit" in player.audio.played) == heard


def test_taking_the_lost_light_starts_the_chase_and_a_restart_ends_it(sit):
    player = sit(Play(GAME.levels[-1]), GAME)
    play = player.top
    ((_, (_, light)),), ((_, (_, hero)),) = play.world.query(LostLight, Position), play.world.query(Player, Position)
    hero.teleport(light.x, light.y)
    player.tap("up")
    player.wait(0.2)
    assert player.audio.music == "escape"
    play.restart()
    player.wait(1)
    assert player.audio.music == play.info.music


@pytest.mark.parametrize("path", sorted((ASSETS / "music").iterdir()), ids=lambda path: path.stem)
def test_music_loops_without_a_click_or_a_gap_and_does_not_clip(path):
    left = array.array("h", miniaudio.decode(path.read_bytes()).samples)[::2]
    join = left[-400:] + left[:400]
    steps = [abs(after - before) for before, after in itertools.pairwise(join)]
    assert steps[399] <= max(steps[:399] + steps[400:])
    assert min(max(left[-400:]), max(left[:400])) > 100
    assert max(max(left), -min(left)) < 30_000
