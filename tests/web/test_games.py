"""The games that come with Stepladder, played in Chromium."""

import pytest
from browser import build, draw_after, matching_share

from lanternfall.game import GAME
from lanternfall.screens.level_info import bundled_replay
from lanternfall.screens.play import Play
from stepladder import Replay
from stepladder.cli.web import compiled_engine

FIND_REPLAY = "from lanternfall.screens.level_info import bundled_replay"
OTHER_GAMES = ["platformer", "topdown", "adventure"]
SHADED_TITLE = """
from lanternfall.game import GAME
from lanternfall.screens.title import Title
class Shaded(Title):
    def draw(self, canvas):
        if self.attract:
            canvas.world(self.attract.run.world)
        canvas.shade({})
"""
FIGURES = """
import stepladder as sl

def add_figures(world):
    arrow = sl.Shape(kind="polygon", points=[(60, 0), (-40, 45), (-15, 0), (-40, -45)], angle=20, opacity=0.8)
    ship = world.spawn(sl.Position(90, 70), sl.Velocity(150, 40), arrow, sl.Trail(0.6, "orange", 30))
    world.spawn(sl.Position(), sl.Text("Ace", "red", scale=3, outline="blue"), sl.Attached(ship, turn=True))
    world.spawn(sl.Position(20, 150), sl.Line([(0, 0), (90, 20), (280, -20)], "lime", 7))
    world.spawn(sl.Position(270, 50), sl.Emitter(sl.Particles(size=(6, 3), spin=90), 90, angle=30, opacity=0.5))

road = {"legend": {"=": "road"}, "terrain": {"kinds": {"road": []}}, "tile_art": {"road": "peru"}}
level = "\\n".join(["." * 20] * 9 + ["=" * 20] * 2)
GAME = sl.Game("Figures", levels=[level], hero="", setup=add_figures, hud=False, **road)
"""


def walk_right(game):
    x, _ = game.hero()
    game.tab.keyboard.down("ArrowRight")
    game.until_hero(f"hero.x > {x + 4}")
    game.tab.keyboard.up("ArrowRight")


def choose(game, label):
    """Move to a menu's item with the keys, wherever in the menu it is."""
    for _ in range(20):
        if game.python("getattr(top.items()[top.selected], 'label', '')") == label:
            return
        game.tap("ArrowDown")
    raise AssertionError(f"the menu has no {label}")


def check_that_a_setting_survives_a_reload(game):
    game.tap("Escape")
    choose(game, "Options")
    game.tap("Enter")
    game.until("type(top).__name__.startswith('Options')")
    choose(game, game.python("next(item.label for item in top.items() if type(item).__name__ == 'Slider')"))
    game.tap("ArrowLeft")
    volumes = game.python("stage.preferences.volumes")
    assert volumes["master"] < 1
    assert game.reload().python("stage.preferences.volumes") == volumes


@pytest.mark.parametrize("name", OTHER_GAMES)
def test_a_game_plays_by_keys_and_keeps_a_setting(new_tab, url_of, name):
    game = new_tab().open(url_of(name))
    game.start_playing()
    walk_right(game)
    check_that_a_setting_survives_a_reload(game)
    assert not game.errors
    assert all(url.startswith(url_of(name)) for url in game.requests)


def test_games_in_different_folders_share_a_runtime_which_a_later_build_leaves_as_it_is(new_tab, site, source_of):
    folder, address = site
    runtime = folder / "shared #1" / "run time"
    build(source_of("sokoban.py"), folder / "sharing", "first", runtime=runtime)
    written = {file: file.stat().st_mtime_ns for file in runtime.rglob("*")}
    second = build(source_of("platformer"), folder / "sharing" / "deeper", "second", runtime=runtime)
    assert {file: file.stat().st_mtime_ns for file in runtime.rglob("*")} == written
    assert sum(file.stat().st_size for file in second.rglob("*")) < 1_000_000 and not list(second.parent.glob("*.zip"))
    game = new_tab().open(f"{address}/sharing/deeper/second-web/")
    game.start_playing()
    walk_right(game)
    assert not game.errors


def test_with_no_compiled_engine_the_page_is_interpreted_and_a_replay_verifies(new_tab, site, monkeypatch):
    monkeypatch.setattr(compiled_engine, "FILE_NAME", "missing.zip")
    folder, address = site
    build("lanternfall", folder, "interpreted")
    game = new_tab().open(f"{address}/interpreted-web/")
    assert not game.python("from stepladder.core.is_compiled import COMPILED\nCOMPILED")
    game.python(f"{FIND_REPLAY}\nbundled_replay(stage.game, 'old_adit').verify(stage.game)\nNone")
    assert not game.errors


@pytest.fixture(scope="class")
def game(new_shared_tab, url_of):
    game = new_shared_tab(viewport={"width": 384, "height": 216})
    game.tab.add_init_script("window.Audio = class extends Audio { constructor(u) { super(u); window.music = this; } }")
    game.open(url_of("lanternfall") + "?record")
    yield game
    assert not game.errors


class TestLanternfall:
    def test_it_plays_by_keys_with_music_and_the_recorded_run_verifies_on_the_desktop(self, game, tmp_path):
        choose(game, "Time trials")
        game.start_playing()
        game.frame.wait_for_function("window.music?.currentTime > 0")
        walk_right(game)
        game.tap("Space")
        game.until("top.playthrough.ticks > 130")
        with game.tab.expect_download() as download:
            game.tab.click("#record")
        download.value.save_as(tmp_path / "run.replay")
        replay = Replay.load(tmp_path / "run.replay")
        assert any("right" in actions for actions in replay.inputs())
        replay.verify(GAME)

    def test_the_bundled_replays_verify(self, game):
        verify = FIND_REPLAY + "\nrun = bundled_replay(stage.game, {!r})"
        runs = {level: run for level in GAME.levels if (run := bundled_replay(GAME, level))}
        assert len(runs) >= 6
        for level, run in runs.items():
            assert game.python(verify.format(level) + "\nrun.verify(stage.game)\nrun.ticks") == run.ticks

    @pytest.mark.parametrize("level", ["old_adit", "lightless_deep"])
    def test_a_frame_matches_the_desktops(self, game, window, level):
        imports = "from lanternfall.game import GAME\nfrom lanternfall.screens.play import Play"
        in_page = game.frame_of(imports, f"Play({level!r}, script=[['right']] * 99)", 90)
        view = draw_after(GAME, Play(level, script=[["right"]] * 99), 90, window)
        on_desktop = view.screenshot(in_page.size)
        view.close()
        assert len(on_desktop.getcolors(100_000)) > 50
        assert matching_share(in_page, on_desktop) >= 0.99

    @pytest.mark.parametrize("shader", ["'shaders/rewind', motion=1", "'shaders/eclipse', sun=(200, 150)"])
    def test_the_titles_story_through_each_shader_matches_the_desktops(self, game, window, shader):
        source, made = SHADED_TITLE.format(shader), {}
        in_page = game.frame_of(source, "Shaded()", 100)
        exec(source, made)
        view = draw_after(GAME, title := made["Shaded"](), 100, window)
        on_desktop = view.screenshot(in_page.size)
        view.close()
        assert title.attract.opacity == 1
        assert matching_share(in_page, on_desktop, tolerance=16) >= 0.97

    def test_polygons_lines_trails_and_turned_text_match_the_desktops(self, game, window):
        in_page = game.frame_of(FIGURES, "sl.PlayScene(seed=1)", 40)
        made = {}
        exec(FIGURES, made)
        view = draw_after(made["GAME"], made["sl"].PlayScene(seed=1), 40, window)
        on_desktop = view.screenshot(in_page.size)
        view.close()
        assert len(on_desktop.getcolors(100_000)) > 20
        assert matching_share(in_page, on_desktop) >= 0.99

    def test_a_setting_survives_a_reload(self, game):
        game.start_playing()
        check_that_a_setting_survives_a_reload(game)


def test_a_phone_plays_by_touch_and_loads_no_sound_before_the_first(new_tab, url_of):
    game = new_tab(viewport={"width": 360, "height": 640}, device_scale_factor=2, has_touch=True, is_mobile=True)
    with game.tab.expect_console_message(lambda message: message.text == "ran"):
        # Playwright's own calls into a page count as gestures, so the page says when it has run for a while.
        watch = "document.body?.dataset.state == 'running' && ++n == 5 && console.log('ran')"
        game.tab.add_init_script(f"let n = 0; setInterval(() => {watch}, 99)")
        game.tab.goto(url_of("lanternfall"))
    assert not [url for url in game.requests if "/sounds/" in url]
    assert game.python("page._gpu.pixels") == [720, 1020]
    touch = game.tab.context.new_cdp_session(game.tab)

    def point(selector, across=0.5):
        box = game.tab.locator(selector).bounding_box()
        return {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}

    def fingers(*points):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart" if points else "touchEnd", "touchPoints": points})

    accept = point("[data-action=ui_accept]")
    game.start_playing(lambda: (fingers(accept), fingers()))
    jump, right = point("[data-action=jump]") | {"id": 1}, point(".stick", 0.9) | {"id": 2}
    x, y = game.hero()
    fingers(right)
    game.until_hero(f"hero.x > {x + 4}")
    fingers(right, jump)
    game.until_hero(f"hero.y > {y + 4} and stage.is_down('pad:dpad_right')")
    fingers()
    game.until("not stage.keys._down")
    holding = "from lanternfall.story.components import Bearer\ntop.world.query(Bearer)[0][1][0].holding"
    fingers(right)
    game.until(holding)
    fingers()
    fingers(point("[data-action=lantern]"))
    fingers()
    game.until(holding + " is False")
    fingers(point(".pause"))
    fingers()
    game.until("from stepladder import Menu\nisinstance(top, Menu)")
    assert [url for url in game.requests if "/sounds/" in url]
    assert not game.errors


def test_a_game_that_states_no_scaling_fills_a_phones_screen(new_tab, url_of):
    phone = new_tab(viewport={"width": 360, "height": 640}, device_scale_factor=2, has_touch=True, is_mobile=True)
    assert phone.open(url_of("platformer")).python("stage.preferences.scaling") == "fill"
