"""What the page does for any game, tried on one that uses all of it."""

import runpy
import zipfile

import pytest
from browser import IS_PLAYING, draw_after, matching_share
from web_showcase import TITLE

from stepladder import Playthrough, Replay

PLAY = "from stepladder import PlayScene\nstage.replace(PlayScene(), everything=True)"
GALLERY = "import __main__\nstage.replace(__main__.Gallery(), everything=True)"


@pytest.fixture(scope="module")
def showcase(source_of):
    """The game's module on the desktop."""
    return runpy.run_path(str(source_of("showcase")), run_name="showcase")


@pytest.fixture(scope="class")
def opened(new_shared_tab, url_of):
    game = new_shared_tab(viewport={"width": 320, "height": 180}, permissions=["clipboard-read", "clipboard-write"])
    return game.open(url_of("showcase") + "?room=A%26B")


class TestOnePage:
    @pytest.fixture
    def game(self, opened):
        opened.python(GALLERY)
        opened.frames()
        yield opened
        assert not opened.errors

    def test_the_title_stays_text(self, game):
        assert (game.tab.title(), game.tab.evaluate("window.injected")) == (TITLE, None)

    def test_the_address_gives_options(self, game):
        assert game.python("from stepladder.shell.web.host import page_options\npage_options()") == {"room": "A&B"}

    def test_a_library_of_the_games_goes_along(self, game):
        assert game.python("list(top.library)") == [1, 2]

    def test_every_kind_of_picture_and_font_has_the_desktops_pixels(self, game, showcase, window):
        in_page = game.frame_of("from __main__ import GAME, Gallery", "Gallery()", 1)
        view = draw_after(showcase["GAME"], showcase["Gallery"](), 1, window)
        assert matching_share(in_page, view.screenshot(in_page.size)) > 0.999
        view.close()

    def test_shaders_polygons_and_lines_have_the_desktops_pixels(self, game, showcase, window):
        in_page = game.frame_of("from __main__ import GAME, Table", "Table()", 1)
        view = draw_after(showcase["GAME"], showcase["Table"](), 1, window)
        assert matching_share(in_page, view.screenshot(in_page.size), tolerance=6) > 0.99
        view.close()

    def test_a_finger_drags_an_entity(self, game):
        game.python("import __main__\nstage.replace(__main__.Table(), everything=True)")
        game.frames()
        x, y = game.python("stage.canvas.to_screen(top.world, 120, 70)")
        fingers = game.tab.context.new_cdp_session(game.tab)
        for kind, across, state in (("Start", 0, "Pickable).pressed_by"), ("Move", 40, "Draggable).dragged")):
            point = {"x": x + across, "y": 180 - y}
            fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
            game.until(f"top.world.get(top.card, __import__('stepladder').{state}")
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        game.until("not top.world.get(top.card, __import__('stepladder').Draggable).dragged")
        assert game.python("top.world.get(top.card, __import__('stepladder').Position).x") == pytest.approx(160, abs=1)
        game.tap("Shift")  # a key hides the touch controls
        game.python("stage.preferences.scaling = None")

    def test_pixels_and_timing_decide_the_same_as_on_the_desktop(self, game, showcase):
        run = Playthrough(showcase["GAME"])
        for _ in range(60):
            run.step({})
        stepped = "from stepladder import Playthrough\nrun = Playthrough(stage.game)\nfor _ in range(60): run.step({})"
        assert game.python(f"{stepped}\nrun.checksum()") == run.checksum()
        clips = "repr(stage.game.assets.sheet('blink').clips)"
        assert game.python(clips) == repr(showcase["GAME"].assets.sheet("blink").clips)

    def test_the_browser_draws_a_glyph_that_the_build_did_not(self, game):
        font = (
            "from stepladder.shell.render.fonts import load_font\nfont = load_font({!r}, stage.game.assets, smooth={})"
        )
        for name, smooth in (("", False), ("sans.ttf:23", False), ("sans.ttf:14", True)):
            inked = "[font.glyph(each, 1).mask.tobytes().hex() for each in 'ΩЖ'], font.advance('Ω', '')"
            (omega, zhe), advance = game.python(f"{font.format(name, smooth)}\n{inked}")
            assert omega != zhe and omega.strip("0") and advance > 5

    def test_text_is_typed_composed_and_pasted(self, game):
        game.tab.keyboard.type("Hi z")
        game.tab.keyboard.insert_text("é日")
        game.tab.evaluate("navigator.clipboard.writeText('a\\nb')")
        game.tap("Control+v", "Backspace")
        game.until("top.text == 'Hi zé日a b'")
        assert game.python("top.presses.count('backspace'), 'v' in top.presses") == [1, False]

    def test_the_mouse_is_in_virtual_pixels_after_a_resize(self, game):
        game.tab.set_viewport_size({"width": 700, "height": 360})
        game.frames()
        game.tab.mouse.click(130, 60, button="right")
        game.tab.mouse.wheel(0, 100)
        game.until("top.presses == ['mouse:right', 'mouse:wheel_down']")
        assert game.python("stage.mouse") == [50, 150]
        game.tab.set_viewport_size({"width": 320, "height": 180})

    def test_a_pad_is_read_and_its_loss_is_noticed(self, game):
        pad = "{index: 0, buttons: [{value: 1}, {value: 0}], axes: [0, -1, 0, 0]}"
        game.tab.evaluate(f"() => {{ navigator.getGamepads = () => [{pad}] }}")
        game.until("top.presses == ['pad:a', 'pad:lstick_up']")
        game.tab.evaluate("() => { navigator.getGamepads = () => [null] }")
        game.until("stage.notices and not stage.is_down('pad:a')")

    def test_an_effect_is_decoded_and_played(self, game):
        count = "const start = AudioBufferSourceNode.prototype.start; AudioBufferSourceNode.prototype.start ="
        game.tab.evaluate(
            f"() => {{ {count} function (...v) {{ window.heard = this.buffer.duration; start.apply(this, v) }} }}"
        )
        for _ in range(50):  # one that isn't decoded in time is dropped
            game.tap("Enter")
            if game.tab.evaluate("window.heard"):
                break
        assert game.tab.evaluate("window.heard") > 0.05

    def test_fullscreen_follows_the_option_and_the_browser(self, game):
        game.tap("F11")
        game.tab.wait_for_function("document.fullscreenElement !== null")
        game.tab.evaluate("document.exitFullscreen()")
        game.until("not stage.preferences.fullscreen")

    def test_hiding_the_tab_pauses_play(self, game):
        game.python(PLAY)
        hide = "Object.defineProperty(document, 'hidden', {value: hidden, configurable: true})"
        set_hidden = f"hidden => {{ {hide}; document.dispatchEvent(new Event('visibilitychange')) }}"
        game.tab.evaluate(set_hidden, True)
        ticks = game.python("top.playthrough.ticks")
        game.frames(5)
        game.tab.evaluate(set_hidden, False)
        game.until("type(top).__name__ == 'PauseMenu'")
        assert game.python("top.play.playthrough.ticks") == ticks

    def test_the_picture_comes_back_after_a_lost_context(self, game):
        game.python("stage._notices.queue.clear()\ntop.text = ''")
        game.frames()
        picture = "new Promise(done => requestAnimationFrame(() => done(game.toDataURL())))"
        before = game.tab.evaluate(picture)
        game.tab.evaluate(
            "(window.losing = game.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
        )
        game.tab.wait_for_selector("#notice:has-text('graphics')")
        game.tab.evaluate("losing.restoreContext()")
        game.tab.wait_for_selector("#notice", state="hidden")
        game.frames()
        assert len(before) > 3000 and game.tab.evaluate(picture) == before


def test_a_save_survives_a_reload_and_stays_with_its_own_folder(new_tab, url_of, site):
    game = new_tab().open(url_of("showcase"))
    game.tab.keyboard.type("kept")
    game.tab.keyboard.insert_text("日")
    game.tap("Enter")
    assert game.reload().python("top.text") == "kept日"
    # Players' saves are under such keys, so they must never change.
    key = 'stepladder:1:["/my%20games/showcase-web/","showcase"]/user/show-title-script-window-injected-yes-script'
    assert '"text": "kept' in game.tab.evaluate("key => localStorage[key]", f"{key}/note.json")
    (site[0] / "other").symlink_to(site[0] / "my games" / "showcase-web")
    assert game.open(f"{site[1]}/other/").python("top.text") == ""
    game.python("stage.quit()")
    game.tab.wait_for_selector("#again")


def test_it_plays_in_an_iframe_with_no_storage_and_a_crash_gives_its_replay(new_tab, url_of, site, showcase, tmp_path):
    frame = f'<iframe width="340" height="200" src="{url_of("showcase")}?level=cave.tmx"></iframe>'
    (site[0] / "host.html").write_text(f'<link rel="icon" href="data:,"><body style="height: 3000px">{frame}')
    game = new_tab()
    game.tab.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})")
    game.tab.goto(f"{site[1]}/host.html")
    game.frame = game.tab.frames[1]
    game.wait_for("running")
    assert "won't store your saves" in game.frame.text_content("#notice")
    game.tab.mouse.click(100, 100)
    game.until(IS_PLAYING)
    game.tap("ArrowDown", "Space", "PageDown", "End", "ArrowRight")
    assert game.tab.evaluate("scrollY") == 0
    game.tab.keyboard.down("e")
    game.frame.wait_for_selector("body[data-state=error]")
    assert game.frame.text_content("#message") == "ValueError: <b>boom</b>"
    assert 'raise ValueError("<b>boom</b>")' in game.frame.text_content("#details")
    with game.tab.expect_download() as download:
        game.frame.click("#replay")
    download.value.save_as(tmp_path / "crash.replay")
    with pytest.raises(ValueError, match="boom"):
        Replay.load(tmp_path / "crash.replay").verify(showcase["GAME"])


def test_a_missing_file_is_named(new_tab, url_of):
    game = new_tab()
    game.tab.route("**/*.wasm", lambda route: route.fulfill(status=404))
    game.open(url_of("showcase"), "error")
    assert "pyodide.asm.wasm could not be loaded (404)" in game.tab.text_content("#message")


def test_a_page_opened_from_disk_says_that_it_needs_a_server(new_tab, url_of, site):
    url_of("showcase")
    game = new_tab().open((site[0] / "my games/showcase-web/index.html").as_uri(), "error")
    assert game.tab.is_visible("#from-disk")


def test_the_zip_holds_the_page_at_its_root(url_of, site):
    url_of("showcase")
    folder = site[0] / "my games/showcase-web"
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    with zipfile.ZipFile(f"{folder}.zip") as archive:
        assert set(archive.namelist()) == files - {"_internal/stepladder-build.txt", "contents.txt"}
        assert archive.read("index.html") == (folder / "index.html").read_bytes()


def test_an_error_in_a_shader_names_its_file_and_line(new_tab, url_of):
    game = new_tab().open(url_of("showcase"))
    game.python("from stepladder import ScreenShader\nstage.screen_shader = ScreenShader('broken')")
    game.frame.wait_for_selector("body[data-state=error]")
    assert "broken.glsl: line 2: " in game.tab.inner_text("body")
