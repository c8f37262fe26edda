"""Drives a web build in Chromium, through Playwright, from a plain file server on loopback."""

import base64
import contextlib
import functools
import http.server
import inspect
import io
import json
import os
import shutil
import threading
from pathlib import Path

from PIL import Image, ImageChops

FLAGS = [
    *("--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]
TIMEOUT_MILLISECONDS = 120_000

IS_PLAYING = "from stepladder import PlayScene\nisinstance(top, PlayScene) and top.script is None"
HERO = "from stepladder import Player, Position\nhero = top.world.query(Player, Position)[0][1][1]"

_EVALUATE = """
import ast, json
def evaluate(source):
    from stepladder.shell.web.app import page
    stage = page.stage
    names = {"page": page, "stage": stage, "top": stage.scenes[-1] if stage.scenes else None}
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.parse("None").body[0].value
    exec(compile(tree, "<test>", "exec"), names)
    return json.dumps(eval(compile(ast.Expression(last), "<test>", "eval"), names))
evaluate
"""
_IN_PAGE = f"source => JSON.parse((window.evaluate ??= stepladder.python.runPython({json.dumps(_EVALUATE)}))(source))"


class _QuietHandler(http.server.SimpleHTTPRequestHandler):
    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """Yield the address of Python's own file server, which sends no special header."""
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(_QuietHandler, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def find_chromium():
    return os.environ.get("STEPLADDER_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        contextlib.closing(playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)) as browser,
    ):
        yield browser


def build(target, output, name, **options):
    from stepladder.cli.web.assemble import assemble

    return assemble(
        str(target), Path(output), name=name, report=lambda _: None, **{"include": [], "icon": None, **options}
    )


class GamePage:
    """A tab with a game in it. It notes every request and every error."""

    def __init__(self, tab):
        self.tab = tab
        self.frame = tab.main_frame
        self.requests, self.errors = [], []
        tab.set_default_timeout(TIMEOUT_MILLISECONDS)
        tab.on("request", lambda request: self.requests.append(request.url))
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.on("console", self._note)

    def _note(self, message):
        if message.type == "error" or "GL_INVALID" in message.text or "WebGL: INVALID" in message.text:
            self.errors.append(message.text)

    def open(self, url, state="running"):
        self.tab.goto(url)
        return self.wait_for(state)

    def reload(self):
        self.tab.reload()
        return self.wait_for("running")

    def wait_for(self, state):
        self.frame.wait_for_function("document.body.dataset.state !== 'loading'", polling=100)
        assert self.frame.get_attribute("body", "data-state") == state, "\n".join(self.errors)
        return self

    def python(self, source):
        """Run Python in the page, with `page`, `stage` and the `top` scene. Returns its last expression, as JSON."""
        return self.frame.evaluate(_IN_PAGE, source)

    def until(self, source, seconds=120):
        """Wait until a Python expression is true in the page."""
        stopped = "document.body.dataset.state === 'error'"
        check = f"source => {stopped} || ({_IN_PAGE})(source)"
        self.frame.wait_for_function(check, arg=source, polling=50, timeout=1000 * seconds)
        assert not self.frame.evaluate(stopped), "\n".join(self.errors)

    def frames(self, count=2):
        self.frame.evaluate("async n => { while (n--) await new Promise(requestAnimationFrame); }", count)

    def tap(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)
            self.frames()

    def start_playing(self, confirm=None):
        """Go through whatever menus there are, by their first items, and past any opening, until a hero can move."""
        for _ in range(200):
            if self.python(f"{IS_PLAYING} and not stage.stack.fade_alpha"):
                return
            if not self.python("stage.stack.changing or stage.stack.fade_alpha > 0"):
                confirm() if confirm else self.tap("Enter")
            self.frames(4)
        raise AssertionError(f"the game stayed in {self.python('type(top).__name__')}")

    def hero(self):
        return self.python(f"{HERO}\nhero.x, hero.y")

    def until_hero(self, condition):
        self.until(f"{HERO}\n{condition}")

    def frame_of(self, game, scene, ticks):
        """The picture that `draw_after` gives in the page."""
        drawing = f"{game}\n{inspect.getsource(draw_after)}\nview = draw_after(GAME, {scene}, {ticks}, page._gpu)"
        source = f"{drawing}\nview.present()\npage._gpu.flush()\nview.close()"
        read = f"source => (({_IN_PAGE})(source), document.getElementById('game').toDataURL())"
        png = base64.b64decode(self.frame.evaluate(read, source).partition(",")[2])
        return Image.open(io.BytesIO(png)).convert("RGB")


def draw_after(game, scene, ticks, window):
    """Run a scene on a stage of its own, and draw its last frames. It runs in the page and on the desktop."""
    from stepladder import Stage
    from stepladder.shell.view import StageView

    stage = Stage(game, scene)
    view = StageView(stage, window)
    for tick in range(ticks):
        stage.update(1 / 60)
        if tick >= ticks - 30:
            view.draw(1 / 60)
    return view


def matching_share(first, second, tolerance=2):
    """The share of pixels in which no channel differs by more than `tolerance` of 255."""
    assert first.size == second.size
    largest = functools.reduce(ImageChops.lighter, ImageChops.difference(first, second).split())
    return sum(largest.histogram()[: tolerance + 1]) / (first.width * first.height)
