"""Plays each recipe in docs/recipes with keys and the mouse, and checks that it does what its title says.

A test's `@recipe` names the heading. The recipe's files are written to an empty folder and run, in this process.
"""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from opengl import environment_with_no_display, skip_if_there_is_no_opengl
from PIL import Image

import stepladder as sl
from stepladder.rigid import RigidBody
from stepladder.testing import assert_deterministic

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^```\w*(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
RECIPES = {
    section.partition("\n")[0]: (page, {name or "main.py": code for name, code in BLOCK.findall(section)})
    for page in sorted((DOCS / "recipes").glob("*.md"))
    for section in page.read_text(encoding="utf-8").split("\n## ")[1:]
}
OWN_TEST = "test_main.py"
TESTED = set()


def recipe(title):
    TESTED.add(title)
    return pytest.mark.parametrize("title", [title])


class Player:
    """Someone at the keyboard of one recipe's game."""

    def __init__(self, request, folder, game, title_scene=None, play_scene=sl.PlayScene):
        self.game, self.request, self.heard, self.renderer = game, request, [], None
        self.stage = sl.Stage(game, folder=folder, title_scene=title_scene, play_scene=play_scene)
        self.stage.push((self.stage.title_scene or play_scene)())
        request.addfinalizer(self.stage.close)
        if self.stage.title_scene is None:
            self.stage.scenes[0].playthrough.subscribe(object, self.heard.append)

    @property
    def world(self):
        return self.stage.scenes[0].world

    @property
    def menu(self):
        return getattr(self.stage.scenes[-1], "title", None)

    @property
    def score(self):
        return self.world.resource(sl.Score).points

    def hero(self, kind=sl.Position, number=0):
        return self.world.get(self.world.query(sl.Player)[number][0], kind)

    def all(self, kind, having=None):
        return [found[0] for _, found in self.world.query(kind, having or kind)]

    def events(self, kind):
        return [event for event in self.heard if isinstance(event, kind)]

    def hold(self, *keys, ticks=1, until=None):
        for key in keys:
            self.stage.press(key)
        for _ in range(600 if until else ticks):
            self.stage.update(1 / 60)
            if until and until():
                break
        else:
            assert not until, "it didn't happen within ten seconds"
        for key in keys:
            self.stage.release(key)

    def hold_until(self, kind, *keys):
        before = len(self.events(kind))
        self.hold(*keys, until=lambda: len(self.events(kind)) > before)

    def walk_to(self, x):
        self.hold("right", until=lambda: self.hero().x >= x)

    def click(self, x, y):
        self.stage.move_mouse(x, y)
        self.hold("mouse:left", ticks=2)

    def look(self):
        """The screen, and the words that the scenes wrote on it."""
        if self.renderer is None:
            window = self.request.getfixturevalue("window")
            self.renderer = sl.Renderer(window, resolution=(320, 180), assets=self.game.assets)
            self.request.addfinalizer(self.renderer.close)
        canvas, words = self.renderer.begin(1 / 60), []
        write = type(canvas).text

        def note(canvas, text, *more, **options):
            words.append(text)
            write(canvas, text, *more, **options)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(type(canvas), "text", note)
            self.stage.draw(canvas)
        return self.renderer.screenshot(size=(320, 180)), " ".join(words)

    def screen(self):
        return self.look()[0]

    def words(self):
        return self.look()[1]


@pytest.fixture
def start(title, tmp_path, monkeypatch, request, capsys):
    """Starts the recipe, after any edits that its text suggests. `check` must have nothing to say about it."""
    run = sl.run

    def start(*edits):
        for name, code in RECIPES[title][1].items():
            for old, new in edits if name == "main.py" else ():
                assert re.search(old, code)
                code = re.sub(old, new, code)
            (tmp_path / name).write_text(code, encoding="utf-8")
        calls = []
        monkeypatch.setattr(sl, "run", lambda game, **scenes: calls.append((game, scenes)))
        runpy.run_path(str(tmp_path / "main.py"), run_name="__main__")
        ((game, scenes),) = calls
        run(game, args=["check"], **scenes)
        assert capsys.readouterr().err == ""
        player = Player(request, tmp_path / "saves", game, **scenes)
        assert capsys.readouterr().err == ""
        return player

    return start


@pytest.fixture
def play(start):
    return start()


def count(image, color):
    return sum(number for number, each in image.getcolors(1 << 16) if each == color)


def test_every_recipe_has_a_test_and_is_in_the_index():
    assert set(RECIPES) == TESTED
    index = (DOCS / "recipes.md").read_text(encoding="utf-8")
    for title, (page, _) in RECIPES.items():
        assert f"(recipes/{page.name}#{re.sub(r'[^a-z -]', '', title.lower()).replace(' ', '-')})" in index


def test_every_recipes_game_is_under_thirty_lines_with_its_blank_lines_and_its_other_files():
    lengths = {
        title: sum(code.count("\n") for name, code in files.items() if name != OWN_TEST)
        for title, (_, files) in RECIPES.items()
    }
    assert {title: lines for title, lines in lengths.items() if lines >= 30} == {}


@pytest.mark.parametrize("title", [title for title, (_, files) in RECIPES.items() if OWN_TEST in files])
def test_a_recipes_own_test_passes(title, tmp_path):
    files = RECIPES[title][1]
    for name, code in files.items():
        (tmp_path / name).write_text(code, encoding="utf-8")
    (name,) = re.findall(r"^def (test_\w+)", files[OWN_TEST], re.MULTILINE)
    command = [sys.executable, "-c", f"import test_main; test_main.{name}()"]
    environment = environment_with_no_display()
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=600)
    if "OpenGL" in done.stderr and done.returncode:
        skip_if_there_is_no_opengl()
    assert done.returncode == 0, done.stderr


@recipe("Your own picture as the hero")
def test_a_large_picture_beside_the_script_is_the_hero_at_32_pixels(start, tmp_path):
    start()
    Image.new("RGB", (300, 600), (255, 0, 255)).save(tmp_path / "knight.png")
    play = start(('":resources:.*?"', '"knight.png"'))
    assert count(play.screen(), (255, 0, 255)) == 16 * 32
    play.hold_until(sl.LevelCompleted, "right")


@recipe("Animation")
def test_the_sheets_frames_play_in_a_loop(play):
    (sprite,) = [each for each in play.all(sl.Sprite) if each.image == "blast"]
    play.hold(until=lambda: sprite.frame == 39)
    play.hold(until=lambda: sprite.frame == 0)


@recipe("Run faster and jump higher")
def test_one_jump_clears_five_tiles(play):
    play.walk_to(100)
    assert play.hero(sl.Velocity).x == 180
    play.hold_until(sl.LevelCompleted, "right", "space")


@recipe("Double jump")
def test_the_wall_takes_two_jumps(play):
    play.walk_to(150)
    play.hold("right", "space", ticks=60)
    assert play.hero().y < 30
    play.hold()
    play.hold("right", "space", ticks=24)
    play.hold("right")
    play.hold_until(sl.LevelCompleted, "right", "space")
    assert [jump.off for jump in play.events(sl.Jumped)] == ["ground", "ground", "air"]


@recipe("Wall jump")
def test_wall_jumps_climb_the_shaft(play):
    play.hold(ticks=2)
    for key in ("right", "left", "right"):
        play.hold(key, "space", ticks=22)
        play.hold(key)
    assert [jump.off for jump in play.events(sl.Jumped)] == ["ground", "wall", "wall"]
    play.hold_until(sl.LevelCompleted, "right")


@recipe("Dash")
def test_a_jump_and_a_dash_cross_the_gap(play):
    play.walk_to(92)
    play.hold("right", "space", ticks=28)
    play.hold_until(sl.LevelCompleted, "right", "x")
    assert play.events(sl.Dashed) and not play.events(sl.Died)


@recipe("Shoot a bullet (projectile)")
def test_a_shot_goes_the_way_the_hero_faces_and_defeats_one_enemy(play):
    play.hold("x", ticks=60)
    assert len(play.all(sl.Health)) == 1
    play.hold("left")
    play.hold_until(sl.ProjectileStopped, "x")
    assert len(play.all(sl.Health)) == 1


@recipe("Shoot a bullet (projectile)")
def test_with_the_suggested_change_a_held_key_keeps_firing(start):
    play = start((r'pressed\("fire"\)', 'held("fire") and tick.on_interval(0.2)'))
    play.hold("x", ticks=90)
    assert not play.all(sl.Health)


@recipe("Shoot a bullet (projectile)")
@pytest.mark.parametrize(("health", "defeated"), [("Health(5)", 1), ("Health(5, invulnerable_time=1)", 0)])
def test_five_quick_shots_all_count_unless_an_invulnerable_time_is_given(start, health, defeated):
    play = start((r"Health\(1\)", health))
    for _ in range(5):
        play.hold("x", ticks=5)
        play.hold(ticks=5)
    play.hold(ticks=60)
    assert len(play.events(sl.Defeated)) == defeated


@recipe("Sword (melee attack)")
def test_the_blade_hits_only_what_is_near_and_goes_away(play):
    play.hold("x", ticks=20)
    assert not play.events(sl.Defeated) and not play.all(sl.Damage)
    play.walk_to(80)
    play.hold("x", ticks=5)
    assert len(play.events(sl.Defeated)) == 1 and not play.events(sl.Died)


@recipe("Top-down game")
def test_the_hero_floats_and_walks_down_to_a_coin(play):
    play.hold(ticks=20)
    assert play.hero().y > 68
    play.walk_to(52)
    play.hold_until(sl.Collected, "down")


@recipe("Aim with the mouse")
def test_a_shot_flies_towards_the_pointer(play):
    play.click(160 - 40, 90 + 30)
    (velocity,) = play.all(sl.Velocity, sl.Projectile)
    assert (velocity.x, velocity.y) == pytest.approx((-240, 180))


@recipe("Two players")
def test_each_player_has_keys_of_their_own(play):
    first, second = sorted(play.all(sl.Position, sl.Player), key=lambda at: at.x)
    play.hold("left", "up", ticks=10)
    assert first.x == 24 and second.x < 275 and second.y > first.y
    play.hold("d", ticks=10)
    assert first.x > 30


@recipe("An enemy that patrols")
def test_the_enemy_turns_at_the_wall_and_at_the_ledge(play):
    (at,) = play.all(sl.Position, sl.Hazard)
    play.hold(until=lambda: at.x > 200)
    play.hold(until=lambda: at.x < 106)
    play.hold(until=lambda: at.x > 120)
    assert at.y == 21


@recipe("An enemy that chases you")
def test_the_enemy_comes_round_the_wall(play):
    play.hold_until(sl.Died)


@recipe("An enemy that chases you")
def test_in_a_platformer_the_enemy_chases_too(start):
    start(("TopDown.speed=", "Platformer(run_speed="), ('mode="topdown", ', "")).hold_until(sl.Died)


@recipe("An enemy that shoots")
def test_the_enemys_shots_hurt_the_hero_again_and_again(play):
    play.hold_until(sl.Damaged)
    play.hold_until(sl.Damaged)
    assert play.hero(sl.Health).current == 1


@recipe("Attack pattern (bullet hell)")
def test_the_enemy_turns_red_before_its_ring_and_then_starts_again(play):
    (sprite,) = play.all(sl.Sprite, sl.Sequencer)

    def speeds():
        return [round(abs(complex(each.x, each.y))) for each in play.all(sl.Velocity, sl.Projectile)]

    play.hold(ticks=147)
    assert set(speeds()) == {90} and sprite.tint[1] < 30
    play.hold(ticks=5)
    assert speeds().count(60) == 16
    play.hold(until=lambda: 90 not in speeds())
    play.hold(until=lambda: 90 in speeds())


@recipe("Stomp an enemy")
def test_landing_on_a_slime_defeats_it_and_walking_into_one_hurts(play):
    play.walk_to(36)
    play.hold_until(sl.Defeated, "right", "space")
    assert play.events(sl.Damaged)[0].stomped and play.hero(sl.Health).current == 3
    play.hold(ticks=60)
    play.hold_until(sl.Damaged, "right")
    assert play.hero(sl.Health).current == 2


@recipe("Boss")
def test_five_stomps_empty_the_bar_and_only_then_is_the_exit_open(play):
    (door,) = play.all(sl.Exit)
    play.hold(ticks=20)
    full = count(play.screen(), (255, 0, 0))
    play.walk_to(110)
    play.hold("right", "space", until=lambda: play.hero().x > 160)
    play.hold(until=lambda: len(play.events(sl.Damaged)) == 4)
    assert door.locked and count(play.screen(), (255, 0, 0)) / full == pytest.approx(1 / 5, abs=0.02)
    play.hold_until(sl.Defeated)
    assert [hit.stomped for hit in play.events(sl.Damaged)] == [True] * 5
    play.hold_until(sl.LevelCompleted, "right")
    assert count(play.screen(), (255, 0, 0)) == 0


@recipe("Boss")
def test_five_shots_in_a_row_defeat_the_boss(play):
    ((hero, _),) = play.world.query(sl.Player)
    for x in range(30, 80, 10):
        sl.spawn_prefab(play.world, "Projectile", x, 24, sl.Velocity(300, 0), sl.Projectile(owner=hero))
    play.hold_until(sl.Defeated)
    assert len(play.events(sl.Damaged)) == 5


@recipe("State machine (boss phases)")
def test_the_boss_sleeps_until_it_is_hurt_and_then_goes_round_its_states(play):
    ((boss, _),) = play.world.query(sl.Stompable)
    play.hold(ticks=30)
    assert not play.world.has(boss, sl.Sequencer)
    play.world.emit(sl.Hurt(boss, 1))
    for _ in range(4):
        play.hold_until(sl.SequenceFinished)
    assert [each.name for each in play.events(sl.SequenceFinished)] == ["stunned", "attack", "rest", "attack"]
    assert play.hero(sl.Health).current < 9


@recipe("Spawn enemies (waves)")
def test_enemies_come_until_there_are_five(play):
    play.hold(ticks=250)
    assert len(play.all(sl.Chase)) == 2
    play.hold(ticks=500)
    assert len(play.all(sl.Chase)) == 5 and play.events(sl.Died)


@recipe("Drop loot and score points")
def test_a_defeated_enemy_gives_points_and_a_coin(play):
    play.click(24, 24)  # the hero
    play.hold()
    play.click(120, 21)
    play.hold(ticks=3)
    assert (play.score, [at.x for at in play.all(sl.Position, sl.Pickup)]) == (10, [120])


@recipe("Next level")
def test_the_exit_leads_to_the_second_level_with_the_score(play):
    play.hold_until(sl.LevelStarted, "right")
    assert (play.stage.scenes[0].playthrough.level, play.score) == (play.game.levels[1], 2)


@recipe("Win by collecting every coin")
def test_the_last_coin_wins(play):
    play.hold_until(sl.LevelCompleted, "right")
    assert play.score == 3


@recipe("Checkpoint")
def test_the_hero_comes_back_at_the_flag(play):
    play.hold_until(sl.Died, "right")
    play.hold_until(sl.Respawned)
    assert play.hero().x == 136


@recipe("Moving platform")
def test_the_lift_carries_the_hero_over_the_pit(play):
    play.walk_to(80)
    play.hold(until=lambda: play.hero().x > 222)
    play.hold_until(sl.LevelCompleted, "right")
    assert not play.events(sl.Died)


@recipe("Springs, crates, ice and ladders")
def test_the_crate_slides_over_the_ice_the_ladder_is_climbed_and_the_spring_launches(start):
    play = start()
    play.hold("right", until=lambda: play.hero(sl.Body).floor_tile == "ice")
    assert play.all(sl.Position, sl.Pushable)[0].x > 150
    play.walk_to(262)
    play.hold("up", until=lambda: play.hero().y >= 103)
    play.hold_until(sl.LevelCompleted, "right")
    play = start()
    play.hold("space", "left", until=lambda: play.hero().x < 30)
    play.hold_until(sl.Sprung)


@recipe("Physics (boxes that tumble, balls that bounce)")
def test_the_ball_bounces_and_the_tower_stands_until_it_is_pushed_over(play):
    (ball,) = play.all(sl.Velocity, sl.Shape)
    boxes = [body for _, (body, _) in play.world.query(RigidBody, sl.Sprite)]
    play.hold(until=lambda: ball.y > 100)
    play.hold(ticks=60)
    assert [round(body.angle) for body in boxes] == [0, 0, 0]
    play.hold("right", until=lambda: any(abs(body.angle) > 45 for body in boxes))


@recipe("Key and door")
def test_the_door_opens_only_after_the_key(play):
    play.walk_to(310)
    assert not play.events(sl.LevelCompleted)
    play.hold_until(sl.Collected, "left")
    play.hold_until(sl.LevelCompleted, "right")
    assert play.score == 0


@recipe("Moving platform")
def test_check_warns_of_a_lift_with_no_path(start):
    with pytest.raises(AssertionError, match="x 88, y 8: this lift has no path"):
        start((", setup=setup", ""))


@recipe("Lever and gate (switch)")
def test_the_gate_stops_the_hero_until_the_lever_is_touched(play):
    play.hold("right", ticks=120)
    assert play.hero().x < 224
    play.hold_until(sl.Collected, "left")
    play.hold_until(sl.LevelCompleted, "right")


@recipe("Power-up")
def test_the_boots_double_the_speed_for_three_seconds(play):
    play.hold_until(sl.Collected, "right")
    play.hold("right", ticks=20)
    assert play.hero(sl.Velocity).x == 240
    play.hold(ticks=165)
    play.hold("right", ticks=20)
    assert (play.hero(sl.Velocity).x, play.score) == (120, 0)


@recipe("Extra life")
def test_the_heart_gives_a_fourth_life_and_no_points(play):
    play.hold("right", until=lambda: play.menu)
    assert (play.menu, len(play.events(sl.Died)), play.score) == ("Game over", 4, 0)


@recipe("Do something on touch (collision)")
def test_the_pad_teleports_the_hero_over_the_pit(play):
    play.hold("right", until=lambda: play.hero().x > 250)
    play.hold(ticks=30)
    play.hold_until(sl.LevelCompleted, "right")
    assert not play.events(sl.Died)


@recipe("Break blocks")
def test_the_block_overhead_breaks_and_its_neighbours_stay(play):
    play.hold("space", ticks=30)
    terrain = play.world.resource(sl.Terrain)
    assert [terrain.get(column, 3).name for column in (6, 7, 8)] == ["solid", "air", "solid"]


@recipe("Random numbers")
def test_coins_come_in_other_places_on_each_start_and_the_same_for_one_seed(start):
    def places(play):
        play.hold(ticks=190)
        return [(at.x, at.y) for at in play.all(sl.Position, sl.Pickup)]

    def in_a_window():
        play = start()
        play.stage.headless = False
        play.stage.replace(sl.PlayScene())
        return places(play)

    first = places(play := start())
    assert first and first == places(start()) != in_a_window() != in_a_window()
    assert_deterministic(play.game, ticks=70)


@recipe("Random level (procedural generation)")
def test_each_exit_leads_to_longer_hills_that_follow_the_seed(start):
    play = start()
    first = play.world.resource(sl.Terrain).grid
    assert first.rows != play.game.load(seed=1).resource(sl.Terrain).grid.rows
    (door,) = play.all(sl.Position, sl.Exit)
    play.hero().teleport(door.x, door.y)
    play.hold(until=lambda: play.world.resource(sl.Terrain).columns == first.columns + 5)
    assert play.world.resource(sl.TileMap).level.number == 2


@recipe("Mouse click")
def test_only_a_click_on_a_coin_takes_it(play):
    play.click(100, 100)
    play.hold()
    play.click(72, 40)
    play.hold()
    assert (play.score, len(play.all(sl.Pickup))) == (1, 2)


@recipe("Drag and drop")
def test_the_ledge_is_dragged_over_the_spikes_and_carries_the_hero_across(play):
    (ledge,) = play.all(sl.Position, sl.Draggable)
    play.stage.move_mouse(ledge.x, ledge.y)
    play.stage.press("mouse:left")
    play.hold()
    play.stage.move_mouse(184, 36)
    play.stage.release("mouse:left")
    play.walk_to(100)
    play.hold("right", "space", until=lambda: play.events(sl.LevelCompleted) or play.events(sl.Died))
    assert ((ledge.x, ledge.y), play.events(sl.Died)) == ((184, 36), [])


@recipe("Inventory")
def test_each_potion_adds_a_slot_to_the_row(play):
    def width():
        screen = play.screen()
        return sum(screen.getpixel((x, 8)) != screen.getpixel((319, 8)) for x in range(100))

    assert width() == 0
    play.hold_until(sl.Collected, "right")
    one = width()
    play.hold_until(sl.Collected, "right")
    assert width() == 2 * one > 0


@recipe("Shader")
def test_the_coin_is_outlined_and_the_ground_ripples(play):
    def ground(picture):
        return picture.crop((60, 166, 200, 180)).tobytes()

    before = play.screen()
    play.hold(ticks=20)
    assert (255, 0, 0) in {color for _, color in before.getcolors(10_000)}
    assert ground(play.screen()) != ground(before)


@recipe("NPC dialogue")
def test_the_guide_asks_and_answers(play):
    play.walk_to(56)
    play.hold("e", ticks=60)
    assert "lost?" in play.words()
    play.hold()
    play.hold("e", ticks=60)
    assert "right." in play.words()


@recipe("Shop (an upgrade that lasts)")
def test_the_double_jump_costs_a_coin_and_is_kept_in_the_next_level(play):
    play.walk_to(88)
    assert (play.score, play.hero(sl.Platformer).air_jumps) == (1, 0)
    for _ in range(2):
        play.hold("e", ticks=60)
        play.hold()
    play.hold("right", until=lambda: play.events(sl.LevelStarted))
    assert (play.score, play.hero(sl.Platformer).air_jumps) == (0, 1)


@recipe("Lives and game over")
def test_the_third_death_is_game_over_and_trying_again_gives_the_lives_back(play):
    play.hold("right", until=lambda: play.menu)
    assert (play.menu, len(play.events(sl.Died))) == ("Game over", 3)
    play.hold("enter", ticks=40)
    assert (play.menu, play.hero(sl.Lives).left) == (None, 3)


@recipe("Your own game over screen")
@pytest.mark.parametrize("key", ["enter", "escape"])
def test_the_games_own_screen_shows_the_score_and_starts_a_new_game(play, key):
    play.hold("right", until=lambda: play.menu)
    assert (play.menu, play.stage.scenes[-1].text) == ("Ouch!", "Your score: 1")
    play.hold(key, ticks=40)
    assert (play.menu, play.score, play.hero(sl.Lives).left) == (None, 0, 1)
    play.hold("right", until=lambda: play.menu == "Ouch!")


@recipe("Health bar")
def test_the_bar_shrinks_with_a_hit(play):
    full = count(play.screen(), (255, 0, 0))
    play.hold_until(sl.Damaged, "right")
    assert count(play.screen(), (255, 0, 0)) / full == pytest.approx(4 / 5, abs=0.03)


@recipe("Score and high score")
def test_the_best_score_is_there_on_the_next_start(start):
    play = start()
    play.hold_until(sl.Collected, "right")
    assert play.words() == "Score 1   Best 0"
    play.hold_until(sl.LevelCompleted, "right")
    assert start().words() == "Score 0   Best 3"


@recipe("Timer (countdown)")
def test_the_time_runs_down_to_game_over_and_starts_again(play):
    play.hold(ticks=200)
    assert play.words() == "Time 7"
    play.hold(until=lambda: play.menu == "Game over")
    assert play.world.tick.number == 600 and "Time 0" in play.words()
    play.hold("enter", ticks=40)
    assert play.words() == "Time 10"


@recipe("Text on screen")
def test_the_title_stays_on_the_screen_for_a_while_and_the_sign_stays_in_the_level(play):
    gold = count(play.screen(), (255, 215, 0))
    play.hold("right", ticks=170)
    assert count(play.screen(), (255, 215, 0)) == gold > 0
    play.hold(ticks=20)
    assert [text.text for text in play.all(sl.Text)] == ["This way →"]


@recipe("Title screen (main menu)")
def test_the_title_comes_first_and_play_starts_the_level(play):
    assert play.menu == "Robot Run"
    play.hold("enter", ticks=40)
    play.hold("right", until=lambda: play.score)


@recipe("Title screen (main menu)")
def test_play_starts_the_games_own_play_scene(start):
    play = start((r"sl.run\(game,", "class Play(sl.PlayScene): pass\nsl.run(game, play_scene=Play,"))
    play.hold("enter", ticks=40)
    assert [type(scene).__name__ for scene in play.stage.scenes] == ["Play"]


@recipe("Continue (autosave)")
def test_continue_opens_the_level_that_was_reached_on_a_later_start(start):
    play = start()
    assert "Continue" not in play.words()
    play.hold("enter", until=lambda: not play.menu)
    run = play.stage.scenes[0].playthrough
    play.hold("right", until=lambda: run.level != run.first_level)
    play.hold(ticks=60)
    later = start()
    later.hold("enter", ticks=40)
    assert (later.stage.scenes[0].playthrough.level, later.score) == (run.level, 1)


@recipe("Best time")
def test_the_title_shows_the_quickest_run_through_both_levels_on_later_starts(start):
    def race(dawdle):
        play = start()
        play.hold("enter", until=lambda: not play.menu)
        run = play.stage.scenes[0].playthrough
        play.hold(ticks=dawdle)
        play.hold("right", until=lambda: play.menu == "Race")
        assert run.world.tick.number < run.ticks - dawdle
        return f"Best time: {run.ticks / 60:.2f} s"

    assert "No best time yet" in start().words()
    first = race(dawdle=60)
    assert race(dawdle=120) != first and first in start().words()
    assert race(dawdle=0) in start().words()


@recipe("Pause menu")
def test_the_games_own_menu_stops_time(play):
    play.hold("escape", ticks=10)
    assert (play.menu, play.world.tick.number) == ("Tea break", 0)
    play.hold("enter", ticks=10)
    assert play.menu is None and play.world.tick.number > 0


@recipe("Win screen")
def test_the_last_exit_shows_the_win_screen(play):
    play.hold("right", until=lambda: play.menu)
    assert (play.menu, play.stage.scenes[-1].text) == ("You win!", "You found 2 coins.")
    play.hold("enter", ticks=40)
    assert (play.menu, play.score) == (None, 0)


@recipe("Restart the level")
def test_r_puts_the_hero_and_the_coins_back(play):
    play.hold_until(sl.Collected, "right")
    play.hold("r", ticks=2)
    assert (play.hero().x, play.score, len(play.all(sl.Pickup))) == (24, 0, 2)


@recipe("Save game and load")
def test_a_saved_game_is_loaded_on_the_next_start(start):
    play = start()
    play.hold("l")  # there is nothing to load yet
    play.hold_until(sl.Collected, "right")
    play.stage.tap("k")
    later = start()
    later.stage.tap("l")
    assert (later.score, later.hero().x) == (1, play.hero().x)


@recipe("Sound and music")
def test_the_music_plays_and_each_event_has_its_sound(play):
    play.hold("space", ticks=60)
    play.hold_until(sl.Died, "right")
    assert [Path(name).stem for name in play.stage.audio.played] == ["jump1", "coin1", "hurt1"]
    assert play.stage.audio.music.endswith("funkyrobot.mp3")


@recipe("Background and parallax scrolling")
@pytest.mark.parametrize(("hidden", "parallax"), [(1, 0.2), (0, 0.5)])
def test_each_picture_scrolls_at_its_own_pace(play, hidden, parallax):
    play.all(sl.Sprite, sl.Repeat)[hidden].visible = False
    before = play.screen().crop((0, 20, 320, 140))
    play.walk_to(260)
    play.hold(ticks=90)
    after = play.screen().crop((0, 20, 100, 140))
    (shift,) = [x for x in range(200) if before.crop((x, 0, x + 100, 120)) == after]
    view_moved = play.renderer.canvas.to_world(play.world, 0, 0)[0]
    assert shift == pytest.approx(view_moved * parallax, abs=1) and view_moved > 50


@recipe("Screen shake")
def test_the_view_moves_after_a_death_and_not_before(play):
    def view():
        play.screen()
        return play.renderer.canvas.to_world(play.world, 0, 0)

    play.hold_until(sl.Died, "right")
    play.hold_until(sl.Respawned)
    play.hold(ticks=60)
    assert len({view() for _ in range(4)}) == 1
    play.hold_until(sl.Died, "right")
    assert len({view() for _ in range(10)}) > 2


@recipe("Particles (sparks and explosions)")
def test_sparks_fly_from_a_coin_and_fade(play):
    def above_the_hero():
        return play.screen().crop((60, 100, 150, 146))

    sky = above_the_hero()
    play.hold_until(sl.Collected, "right")
    play.hold(ticks=15)
    assert above_the_hero() != sky
    play.hold(ticks=45)
    assert above_the_hero() == sky


@recipe("Floating text (tween)")
def test_the_text_rises_and_goes(play):
    play.hold_until(sl.Collected, "right")
    (at,) = play.all(sl.Position, sl.Text)
    play.hold(until=lambda: not play.all(sl.Text))
    assert at.y == pytest.approx(24 + 30, abs=1)


@recipe("Camera follow and zoom")
def test_the_view_is_half_as_wide_and_follows(play):
    play.walk_to(300)
    play.screen()
    left, right = (play.renderer.canvas.to_world(play.world, x, 0)[0] for x in (0, 320))
    assert right - left == 160 and left < 300 < right


@recipe("Darkness and light")
def test_it_is_bright_only_near_the_hero(play):
    screen = play.screen().convert("L")
    assert screen.getpixel((45, 150)) > 4 * screen.getpixel((250, 100))
