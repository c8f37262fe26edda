"""Stage, the application without its window: the scene stack, and the frame that gives it input and time."""

import contextlib
import copy
import os
import random
import sys
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from stepladder.components.cursor import MouseCursor
from stepladder.components.shaders import ScreenShader
from stepladder.content.files.validation import unknown_name
from stepladder.content.saves import Migration, SaveFile
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import language_code
from stepladder.runtime.translation.translations import Translations
from stepladder.scenes.audio import Audio
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.current_stage import current_stage, make_current
from stepladder.scenes.frame_collector import FrameCollector
from stepladder.scenes.input.bindings import FULLSCREEN, Bindings
from stepladder.scenes.input.input_names import Device, device_of, input_name
from stepladder.scenes.input.key_state import KeyState
from stepladder.scenes.play import PlayScene, new_play_scene
from stepladder.scenes.play_observer import PlayObserver
from stepladder.scenes.player_files import PlayerFiles
from stepladder.scenes.saved_games import SavedGames, autosave_slot
from stepladder.scenes.scene import Scene
from stepladder.scenes.scene_changes import SceneChanges
from stepladder.scenes.session import GameSession
from stepladder.scenes.stack import FADE, SceneStack
from stepladder.scenes.stage_pointer import StagePointer
from stepladder.scenes.title_menu import TitleMenu
from stepladder.scenes.touch_screen import TouchScreen
from stepladder.scenes.ui.notices import Notices
from stepladder.scenes.ui.painter import Box
from stepladder.scenes.ui.screen_keyboard import ScreenKeyboard
from stepladder.scenes.ui.theme import Theme
from stepladder.scenes.web_page import WebPage

T = TypeVar("T")
_MAX_FRAME_SECONDS = 0.1  # seconds; frame time is clamped, so that a stall doesn't skip a fade or a notice
_SEED_LIMIT = 2**48  # a float, as in a tick's input, holds such a number exactly


class Stage:
    """A stack of scenes, driven a frame at a time by a window or by a test.

    Saves and settings go in `folder`; with none they last as long as the stage. `title_scene` and `play_scene`
    are as in `run`. A `seed` of 0 gives way to the game's. Close the stage when done, or use it in a `with` block.

    A scene uses its `audio`, `preferences` and `saved_games`, may read `headless`, `may_autosave` and `device`, and may
    set `cursor` and `screen_shader`.

    Switching to another window releases every key. The press that closes a menu is not also an action in the game, but
    a direction that is held through the menu still counts.
    """

    def __init__(
        self,
        game: Game,
        scene: Scene | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
        theme: Theme | None = None,
        title_scene: Callable[[], Scene] | None = None,
        seed: int = 0,
        play_scene: type[PlayScene] | None = None,
    ) -> None:
        self.folder = None if folder is None else Path(folder)
        self.theme = theme or Theme()
        self.title_scene = title_scene or (TitleMenu if autosave_slot(game) else None)
        self.play_scene = play_scene
        self._seed = seed or None
        self._latest_seed = 0
        self.may_autosave = True
        """False where the command line or the page's address has started a level to try, or a recording."""
        self.is_trying_a_level = False  # if so, it may autosave once the player has left that for a menu
        self.running = True
        """False once the game has quit."""
        self.headless = True
        """False only when the stage is shown in a window."""
        self.device: Device = "keyboard"
        """The device that the player last used: "keyboard" or "pad"."""
        self.mouse: tuple[float, float] | None = None
        """The mouse position in virtual pixels; None until it has moved."""
        self.cursor: str | MouseCursor = game.settings.cursor
        """The game's own mouse cursor, which a scene may change at any time. Empty is the system's."""
        self.screen_shader: str | ScreenShader | None = copy.deepcopy(game.settings.screen_shader)
        """A shader over every scene, which an option may change or turn off."""
        self.pointer = StagePointer(self)
        self.touch_screen = TouchScreen(self)
        self.system_languages: tuple[str, ...] = ()
        """The codes of the languages that the player's system prefers. A window fills them in."""
        self.stack = SceneStack()
        self.ticks = 0.0  # those that have run, with the time spent in menus at the same rate
        self.tick_limit = float("inf")
        self.exit_status = 0
        self.canvas: Canvas | None = None  # the one that was last drawn on
        self.play_observers: list[PlayObserver] = []
        self.web_page: WebPage | None = None  # in a browser
        self.screen_keyboard = ScreenKeyboard  # what a menu opens for a pad to type with
        self.draw_debugger: Callable[[Canvas, tuple[float, float, float, float]], None] | None = None
        self.catch_crash: Callable[[Exception], None] | None = None
        self._collector = FrameCollector()
        self._notices = Notices()
        self.changes = SceneChanges(self)
        self._opening_key = ""  # its press began text entry, so what it types is not part of the text
        self._files = PlayerFiles(lambda: self.folder, self._notices)
        self.saved_games = SavedGames(lambda: self.game, lambda: self.folder, self._files.warn)
        """The slots for saving a whole run anywhere."""
        self.preferences = self._files.load_preferences()
        self.session = GameSession(game, self.preferences.bindings, self._files.warn)
        self.audio = Audio(lambda: self.session.sounds, self.preferences, game.settings.voices, self.stack.scenes)
        self.keys = KeyState(lambda: self.bindings)
        self.save_preferences()
        make_current(self)
        if scene is not None:
            self.push(scene)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def game(self) -> Game:
        """The game that is being played. `switch_game` changes it."""
        return self.session.game

    @property
    def seed(self) -> int:
        """The default seed for a PlayScene. Unless it is set, here or by the game, a window draws one for each game."""
        fixed = self.game.settings.seed if self._seed is None else self._seed
        return self._latest_seed if fixed is None else fixed

    @seed.setter
    def seed(self, seed: int) -> None:
        self._seed = seed

    @property
    def bindings(self) -> Bindings:
        """The game's input map, with the player's changes."""
        return self.session.bindings

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """The stack, bottom first."""
        return tuple(self.stack.scenes)

    @property
    def uses_touch(self) -> bool:
        """Whether the player is using a touch screen. `device` is then "pad"."""
        return self.touch_screen.is_in_use

    @property
    def safe_area(self) -> Box:
        """The part of the canvas that is clear of a touch screen's controls, as (left, bottom, width, height).

        It has those as attributes, and `right` and `top`. With no control over the picture, it is the whole canvas.
        """
        return self.touch_screen.safe_area or Box(0, 0, *self.game.settings.resolution)

    @property
    def notices(self) -> tuple[str, ...]:
        """The message on screen, followed by the queued ones."""
        return tuple(self._notices.queue)

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of the languages that the player can choose, with the game's own first."""
        return self.session.languages.offered

    @property
    def language(self) -> str:
        """The language in use: the player's choice, or else their system's, or else the game's. Set it to choose."""
        return self.translations().language

    @language.setter
    def language(self, code: str) -> None:
        if language_code(code) not in self.languages:
            raise StepladderError(unknown_name("language", code, self.languages))
        self.preferences.language = language_code(code)

    def push(self, scene: Scene, *, fade: float = 0.0) -> None:
        """Put a scene on top of the stack, pausing the others. `fade` is the seconds to fade to black and back.

        As with `pop` and `replace`, the change happens after the calling scene's method has returned. A scene that is
        fading out gets no updates or presses.
        """
        self.changes.replace(0, scene, fade)

    def pop(self, *, fade: float = 0.0) -> None:
        """Remove the top scene. Removing the last one quits."""
        self.changes.pop(fade)

    def replace(self, scene: Scene, *, fade: float = 0.0, everything: bool = False) -> None:
        """Put a scene in place of the top one or, with `everything`, of the whole stack."""
        self.changes.replace(sys.maxsize if everything else 1, scene, fade)

    def play(self, level: str | None = None) -> None:
        """Fade to a new game from `level`, or from the first, in the `play_scene` that was given to `run`."""
        self.replace(new_play_scene(self.play_scene, level), fade=FADE, everything=True)

    def new_seed(self) -> int:
        """Return the seed for a Playthrough that you start yourself: a fresh one in a window, unless it is fixed."""
        if self.draws_seeds:
            self._latest_seed = random.SystemRandom().randrange(1, _SEED_LIMIT)
        return self.seed

    def back_to_title(self) -> None:
        """Fade to the `title_scene` that was given to `run`, in place of every scene."""
        if self.title_scene is None:
            raise StepladderError("there is no title to go back to; give the game one: run(game, title_scene=Title)")
        self.replace(self.title_scene(), fade=FADE, everything=True)

    def quit(self, *, status: int = 0) -> None:
        """End the game after this frame. `status` becomes the command's exit status."""
        self.running = False
        self.exit_status = self.exit_status or status

    def switch_game(self, game: Game) -> None:
        """Go on with another Game of the same program, such as a second mode with rules of its own.

        Its levels, bindings, files and language take over. The window, the folder and the preferences stay.

        So the other Game must have the same resolution.
        """
        if game.settings.resolution != self.game.settings.resolution:
            raise StepladderError("games that share a stage need the same resolution; set it in both")
        layout = self.bindings.layout
        self.session = GameSession(game, self.session.rebound(), self._files.warn)
        self.bindings.use_layout(layout)
        self.cursor = game.settings.cursor
        self.keys.resync()

    def notify(self, text: str) -> None:
        """Show the player a message for a few seconds."""
        self._notices.add(text)

    def label(self, action: str) -> str:
        """Return the display name of an action's input, or of "pause", on the device last used: "Space", "←", "A".

        On a touch screen it is what the action's control says.
        """
        return self.touch_screen.label(action) if self.uses_touch else self.bindings.label(action, self.device)

    def save_file(self, name: str, kind: type[T], *, version: int = 1, migrate: Migration | None = None) -> SaveFile[T]:
        """Return the save file `<name>.json` in the stage's folder. Errors in it are shown to the player.

        `name` may be anything that a player types: if it isn't a safe file name, it is changed into one.

        `slots/one` makes a subfolder. A name that differs from another slot's only in letter case is changed too.
        """
        return self._files.save_file(name, kind, version, migrate)

    def press(self, name: str, *, value: float = 1.0, pad: int = 0) -> None:
        """Press a key or button, or move a stick or trigger to `value` (0 to 1) on pad number `pad`."""
        source, typing_in, pressed = (input_name(name), pad), None, False
        with self.changes.deferred():
            typing_in = self.stack.taking_text()
            pressed = self.keys.set_value(source, value)
            if pressed and self._dispatch_press(source[0]):
                self.keys.consume(source)
            self.keys.update_actions(source)
        with self.catching_crashes():
            if pressed:
                self._opening_key = source[0] if self.stack.taking_text() is not typing_in else ""

    def release(self, name: str, *, pad: int = 0) -> None:
        """Release a key or button."""
        self.press(name, value=0.0, pad=pad)

    def tap(self, *names: str) -> None:
        """Press and release each in turn."""
        for name in names:
            self.press(name)
            self.release(name)

    @property
    def takes_text(self) -> bool:
        """Whether the player is entering text. A window then turns on its input method editor, and pastes."""
        with self.catching_crashes():
            return self.stack.taking_text() is not None
        return False

    def type_text(self, text: str) -> None:
        """Give the top scene typed characters. Control characters, such as Enter's, are left out."""
        text = "".join(each for each in text if unicodedata.category(each) not in ("Cc", "Cs"))
        if text and not self.keys.is_down(self._opening_key):
            with self.changes.deferred():
                for scene in self.stack.active():
                    scene.on_text(unicodedata.normalize("NFC", text))

    def paste(self, text: str) -> None:
        """Give the top scene the clipboard's text, as one line. A window calls this for its paste shortcut."""
        self.type_text(" ".join(text.replace("\t", " ").strip("\r\n").splitlines()))

    def is_down(self, name: str) -> bool:
        """Whether a key or button is held now."""
        return self.keys.is_down(input_name(name))

    def move_mouse(self, x: float, y: float) -> None:
        """Move the mouse to this point, in virtual pixels."""
        self.mouse = (x, y)
        with self.changes.deferred():
            self.pointer.move(x)
            for scene in self.stack.active():
                scene.scene_runner.move_mouse(x, y)

    def center_of(self, label: str) -> tuple[float, float]:
        """Draw a frame, and return the middle of the HUD's control with this label, for a test to move the mouse to."""
        self.texts()
        controls = {each.widget.label: each for each in self.pointer.hud.controls}
        if label not in controls:
            raise StepladderError(unknown_name("label", label, controls))
        left, bottom, width, height = controls[label].ui.on_canvas(controls[label].box)
        return left + width / 2, bottom + height / 2

    def lose_focus(self) -> None:
        """Report that the window lost focus: every input is released, and play pauses."""
        with self.changes.deferred():
            self.keys.release_all()
            self.changes.focus_lost = True

    def update(self, seconds: float) -> None:
        """Run one frame that lasts `seconds` of real time. It counts for at most 0.1 s; `run_for` plays longer."""
        clamped = min(seconds, _MAX_FRAME_SECONDS)
        self.audio.update(clamped)
        self._notices.update(clamped)
        with self._collector.frame(), self.changes.deferred():
            self.stack.advance_fade(clamped)
            if not (self.stack.scenes and self.stack.scenes[-1].scene_runner.counts_ticks()):
                self.ticks += clamped * self.game.settings.rate
            for scene in self.stack.active():
                scene.scene_runner.update(seconds)
        if self.ticks >= self.tick_limit:
            self.quit()

    def run_for(self, seconds: float) -> None:
        """Let `seconds` pass, in frames of one tick each, or less if the game quits. This is how a test waits."""
        if not 0 <= seconds < float("inf"):
            raise StepladderError(f"run_for was given {seconds}; it takes a finite number of seconds, from 0 up")
        rate = self.game.settings.rate
        frames = seconds * rate
        while frames > 1e-6 and self.running:
            self.update(min(frames / rate, 1 / rate, _MAX_FRAME_SECONDS))
            frames -= min(1, _MAX_FRAME_SECONDS * rate)

    def draw(self, canvas: Canvas) -> None:
        """Draw the visible scenes, the fade and any notice."""
        self.canvas = canvas
        self.pointer.hud.controls = []
        with self._collector.frame(), self.changes.deferred():
            self.stack.draw(self.touch_screen.watching(canvas))
            menu = self.stack.scenes[-1].scene_runner.menu_area() if self.stack.scenes else None
            self._notices.draw(canvas, self.theme, self.touch_screen.area_on(canvas), Box(*menu) if menu else None)
            self.pointer.draw(canvas)

    def texts(self) -> list[str]:
        """The strings on screen, in the order that they are drawn: the world's, the HUD's, a menu's and any notice.

        It draws a frame to find them, and needs no window. They are in the player's language.
        """
        from stepladder.shell.screen_text import texts_on

        return texts_on(self)

    def close(self) -> None:
        """Remove every scene, stop all sound, and save the preferences and any game that autosaves."""
        self.running, self.changes.is_deferring = False, True
        try:
            self.stack.clear()
        finally:
            self.audio.close()
            self.save_preferences()
            if current_stage() is self:
                make_current(None)

    def add_service(self, service: Scene) -> None:
        """Add a scene that runs on every frame, whatever is on top of the stack. :meta private:"""
        service.scene_runner.stage = self
        self.stack.services.append(service)
        service.scene_runner.enter()

    def unplug(self, pad: int) -> None:
        """Report that a pad has gone. :meta private:"""
        with self.changes.deferred():
            self.keys.release_all(pad)
            if self.device == "pad":
                self.device, self.changes.focus_lost = "keyboard", True
                self.notify("The pad was unplugged.")

    def translations(self) -> Translations:
        """Those of the language in use. :meta private:"""
        return self.session.languages.translations(self.preferences, self.system_languages)

    @property
    def draws_seeds(self) -> bool:
        """Whether a person starts the games here, and nothing has fixed their seed. :meta private:"""
        return not self.headless and self._seed is None and self.game.settings.seed is None

    def warn(self, message: str) -> None:
        """Tell the player, and stderr, of trouble with their files. :meta private:"""
        self._files.warn(message)

    def save_everything(self) -> None:
        """Save now, as when a page is hidden, and may be closed with no further frame. :meta private:"""
        for scene in self.scenes:
            scene.scene_runner.autosave(leaving=True)
        self.save_preferences()

    def save_preferences(self) -> None:
        """Write the preferences, if they have changed. :meta private:"""
        self.preferences.bindings = self.session.rebound()
        self._files.save_preferences(self.preferences)

    @contextlib.contextmanager
    def catching_crashes(self) -> Iterator[None]:
        """Give an exception in this block to the debugger, if it holds crashes. :meta private:"""
        try:
            yield
        except Exception as error:
            if self.catch_crash is None:
                raise
            self.catch_crash(error)

    def _dispatch_press(self, name: str) -> bool:
        """Send a press to the active scenes, and return whether one consumed it."""
        self.device = "pad" if self.uses_touch else device_of(name)
        if name == FULLSCREEN:
            self.preferences.fullscreen = not self.preferences.fullscreen
            return True
        self.pointer.is_in_use &= self.device != "pad"
        for scene in self.stack.active():
            is_click = name == "mouse:left" and scene not in self.stack.services
            if (is_click and self.pointer.click()) or scene.scene_runner.press(name):
                return True
        return False
