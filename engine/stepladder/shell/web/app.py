"""A game in a page: starts it, passes it the browser's events, and runs a frame whenever the browser asks."""

import gc
import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from stepladder.content.saves import user_folder
from stepladder.core.attribute_hints import add_attribute_hint
from stepladder.core.errors import StepladderError
from stepladder.core.translation import tr
from stepladder.runtime.game import Game
from stepladder.runtime.guessed_game import with_guesses
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import new_play_scene
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage
from stepladder.scenes.web_page import WebPage
from stepladder.shell.view import StageView
from stepladder.shell.web.gamepads import Gamepads
from stepladder.shell.web.host import host, page_options
from stepladder.shell.web.keyboard import Keyboard
from stepladder.shell.web.replays import LatestRun
from stepladder.shell.web.speaker import WebSpeaker
from stepladder.shell.web.touch_panel import TouchPanel
from stepladder.shell.web.webgl import WebGpu
from stepladder.shell.wheel import Wheel


class _RunWasCalled(BaseException):
    """Unwinds the game's script from `run`. On the desktop, what follows that call doesn't run during play either."""

    def __init__(self, game: Game, launch: Launch) -> None:
        self.game, self.launch = game, launch


def run_in_page(game: Game, launch: Launch) -> NoReturn:
    """What `run` does in the browser, which can't be kept waiting while a game loops."""
    raise _RunWasCalled(game, launch)


class Page:
    """`page/main.js` calls `start` once and then `frame`. Neither raises: a crash is shown in the page."""

    stage: Stage

    def __init__(self) -> None:
        self.handlers: dict[str, Callable[..., object]] = {}
        """What to do with each kind of event that the JavaScript queues. They are called before a frame's update."""
        self._latest_run: LatestRun | None = None
        self._shown: dict[str, Any] = {}
        self._wheel = Wheel()

    def start(self, entry: str, working_folder: str) -> None:
        """Run the game's script, or its package's `__main__`, as far as `run`."""
        os.chdir(working_folder)
        sys.path.insert(0, os.path.dirname(entry))  # noqa: PTH120
        sys.argv = [entry]
        try:
            self._open(*_run_script(entry))
            gc.freeze()  # a full collection would go through every imported module, and drop frames
            gc.enable()
        except (Exception, SystemExit) as error:
            self._crash(error)

    def frame(self, seconds: float, events: str) -> None:
        """Run a frame. `events` is a JSON list, in which each is a handler's name and its arguments."""
        stage = self.stage
        try:
            for name, *arguments in json.loads(events) if events else ():
                if stage.running:
                    self.handlers[name](*arguments)
            if stage.running:
                stage.update(seconds)
            if stage.running:
                self._touch.update()
                self._view.draw(seconds)
                self._view.present()
                self._gpu.flush()
                self._update_page()
            else:
                self._quit()
        except SystemExit:
            self._quit()
        except Exception as error:
            self._crash(error)

    def replay(self) -> str:
        return self._latest_run.text() if self._latest_run else ""

    def save(self) -> None:
        """The page is hidden, and can be closed with no further frame."""
        try:
            self.stage.save_everything()
        except Exception as error:
            self._crash(error)

    def leave(self) -> None:
        """The page is closing for good."""
        if "stepladder.net" in sys.modules:
            from stepladder.shell.web.online import leave_match

            leave_match(self.stage)

    def _open(self, game: Game, launch: Launch) -> None:
        options = page_options()
        level = options.get("level")
        if level is not None and level not in game.levels:
            raise StepladderError(f'the address asks for the level "{level}"; the levels are {", ".join(game.levels)}')
        if not options.get("seed", "0").isdecimal():
            raise StepladderError(f'the address gives the seed "{options["seed"]}"; it must be a whole number')
        game = with_guesses(game, level, None, print)
        folder, seed = user_folder(game.title), int(options["seed"]) if "seed" in options else None
        self.stage = stage = launch.stage(game, seed, folder)
        stage.headless = False
        stage.may_autosave = level is None  # a link to a level must not replace the player's game
        stage.is_trying_a_level = level is not None
        stage.system_languages = tuple(host().languages)
        stage.web_page = WebPage(host().address, host().relay, (launch.flags or {}).get("lobby"))
        stage.audio.speaker = WebSpeaker()
        stage.preferences.fullscreen = False  # a page may ask for it only after a gesture
        self._latest_run = LatestRun(checksums="record" in options)
        stage.play_observers.append(self._latest_run)
        self._gpu = WebGpu(host().paint, host().largestTexture)
        self._view = StageView(stage, self._gpu)
        self._touch = TouchPanel(stage, host().setTouchControls)
        keyboard, gamepads = Keyboard(stage), Gamepads(stage)
        self.handlers |= {
            **{"keydown": keyboard.press, "keyup": keyboard.release, "layout": keyboard.learn},
            **{"text": stage.type_text, "paste": stage.paste, "press": stage.press, "release": stage.release},
            **{"pad": gamepads.update, "unplug": gamepads.disconnect, "move": self._move_mouse, "wheel": self._scroll},
            **{"blur": stage.lose_focus, "resize": self._resize, "fullscreen": self._follow_fullscreen},
            **{
                "touch": self._touch.use,
                "screen": self._touch.resize,
                "leave": self._follow_leave,
                "restored": self._view.renderer.forget_gpu_objects,
            },
        }
        if (open_room := host().takeOpenRoom()) and not options.get("join"):
            from stepladder.shell.web.online import reopen_room

            reopen_room(stage, open_room)
        elif options.get("host") or options.get("join"):
            from stepladder.shell.web.online import open_lobby

            open_lobby(stage, level, options)
        else:
            stage.push(_first_scene(stage, launch, level, list(options)))

    def _resize(self, size: Sequence[int], pixels: Sequence[int]) -> None:
        self._gpu.size, self._gpu.pixels = (size[0], size[1]), (pixels[0], pixels[1])

    def _move_mouse(self, x: float, y: float) -> None:
        self.stage.move_mouse(*self._view.renderer.to_canvas(x, y))

    def _follow_leave(self) -> None:
        self.stage.pointer.is_in_use = False

    def _scroll(self, notches: float) -> None:
        self.stage.tap(*self._wheel.turn(notches, time.perf_counter()))

    def _follow_fullscreen(self, fullscreen: bool) -> None:
        self._shown["setFullscreen"] = self.stage.preferences.fullscreen = fullscreen

    def _update_page(self) -> None:
        """Tell the page what has changed. A call into JavaScript is too slow to make on every frame."""
        stage = self.stage
        for setter, value in (
            ("setFullscreen", stage.preferences.fullscreen),
            ("setTextEntry", stage.takes_text),
            ("setLanguage", stage.language),
            ("hideCursor", stage.pointer.shows_cursor),
            ("showInvitation", _invitation(stage.web_page)),
        ):
            if self._shown.get(setter, False) != value:
                self._shown[setter] = value
                getattr(host(), setter)(value)

    def _quit(self) -> None:
        self.stage.close()
        host().quit()

    def _crash(self, error: BaseException) -> None:
        add_attribute_hint(error)
        details, replay = "".join(traceback.format_exception(error)), ""
        try:
            replay = self._latest_run.text(error) if self._latest_run else ""
        except Exception as save_error:  # must not hide the original error
            details += f"\nThe replay of this run could not be saved: {save_error}"
        message = str(error) if isinstance(error, StepladderError) else f"{type(error).__name__}: {error}"
        host().crash(message, details, replay)


def _invitation(web_page: WebPage | None) -> str:
    """What `page/invitation.js` shows."""
    if not (web_page and web_page.invitation_link):
        return ""
    words = {"label": tr("Invitation link"), "copy": tr("Copy"), "copied": tr("Copied"), "share": tr("Share")}
    return json.dumps({"link": web_page.invitation_link, "openRoom": web_page.open_room, **words})


def _run_script(entry: str) -> tuple[Game, Launch]:
    # runpy would empty the script's globals, or take it out of sys.modules, and the game goes on using them.
    main = sys.modules["__main__"] = type(sys)("__main__")
    if entry.endswith((".py", ".pyw")):
        main.__file__ = entry
    else:
        main.__file__, main.__package__ = f"{entry}/__main__.py", os.path.basename(entry)  # noqa: PTH119
        __import__(main.__package__)
    with open(main.__file__, "rb") as script:  # noqa: PTH123
        code = compile(script.read(), main.__file__, "exec")
    try:
        exec(code, vars(main))
    except _RunWasCalled as call:
        return call.game, call.launch
    raise StepladderError("the game never called stepladder.run(game)")


def _first_scene(stage: Stage, launch: Launch, level: str | None, options: Sequence[str]) -> Scene:
    for flag, make in (launch.flags or {}).items():
        if flag.lstrip("-").replace("_", "-") in options:
            return make()
    if stage.title_scene and level is None:
        return stage.title_scene()
    return new_play_scene(stage.play_scene, level)


page = Page()
