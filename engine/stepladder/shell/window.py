"""The game window: forwards input events to a stage, runs the main loop and presents each frame."""

import gc
import sys
import time
from pathlib import Path
from typing import Any

import pyglet
from arcade.clock import GLOBAL_CLOCK

from stepladder.scenes.stage import Stage
from stepladder.shell.arcade_gui import ArcadeGui
from stepladder.shell.callback_errors import raising_callback_errors
from stepladder.shell.gc_pause import without_collecting
from stepladder.shell.keyboard import Keyboard
from stepladder.shell.keys import MOUSE_BUTTONS
from stepladder.shell.native.desktop import find_desktop
from stepladder.shell.pacing import Pacer
from stepladder.shell.pads import Pads, find_controller_manager
from stepladder.shell.pyglet_private import UnshiftedKeysWindow, clear_pressed_keys
from stepladder.shell.render.context import explain_gl_failure
from stepladder.shell.speaker import DEVICE_CHECK_SECONDS, PygletSpeaker, preload_decoder
from stepladder.shell.system_language import system_languages
from stepladder.shell.view import StageView, save_png
from stepladder.shell.wheel import Wheel
from stepladder.shell.window_size import first_window_size, to_points


class GameWindow(UnshiftedKeysWindow):
    """An Arcade window that schedules its own frames, and passes all input to `stage`."""

    def __init__(self, stage: Stage, size: tuple[float, float]) -> None:
        settings = stage.game.settings
        self.stage = stage
        stage.system_languages = system_languages()
        self._pacer = Pacer(settings.frame_rate)
        self._last_frame: float | None = None
        self._frame_seconds = 0.0
        self._had_focus = False
        self._arcade_gui: ArcadeGui | None = None
        self._windowed_pixels = (1, 1)
        super().__init__(
            *size,  # type: ignore[arg-type]  # see to_points
            stage.game.title,
            resizable=True,
            antialiasing=False,
            vsync=settings.vsync,
            enable_polling=False,
        )
        self._desktop = find_desktop(self)
        self._keyboard = Keyboard(stage, self._desktop)
        self._wheel = Wheel()
        self.stage_view = StageView(stage, self)
        self._arcade_gui = ArcadeGui(self, self.stage_view.renderer, settings.resolution)
        self._hides_cursor = False
        self._pads = Pads(stage, find_controller_manager())

    def set_update_rate(self, rate: float) -> None:
        """Do nothing, which disables Arcade's frame schedule: it drifts, skips draws and has uncapped fixed updates."""

    def push_handlers(self, *handlers: Any, **named: Any) -> None:
        super().push_handlers(*handlers, **named)
        if self._arcade_gui:
            self._arcade_gui.notice(handlers)

    def on_resize(self, width: int, height: int) -> None:
        super().on_resize(width, height)
        if self._arcade_gui:
            self._arcade_gui.fit()

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":  # in a window, pyglet sets the swap interval to 0 and waits for nothing else
            self.context.set_vsync(self.vsync)

    def play(self) -> None:
        """Run until the stage quits. An exception in a frame or an input handler ends the loop, and is raised here."""
        pyglet.clock.schedule_once(self._frame, 0)
        pyglet.clock.schedule_once(lambda _: preload_decoder(), 0.1)
        pyglet.clock.schedule_interval(self._follow_audio_device, DEVICE_CHECK_SECONDS)
        gc.freeze()  # a full collection would go through every imported module, and drop frames
        self._desktop.set_quit_handler(self._stop)
        try:
            with raising_callback_errors(self._stop):
                pyglet.app.run(None)
        finally:
            self._desktop.set_quit_handler(None)
            gc.unfreeze()
            pyglet.clock.unschedule(self._frame)
            pyglet.clock.unschedule(self._follow_audio_device)
            self._pads.close()

    def _follow_audio_device(self, _: float) -> None:
        if isinstance(speaker := self.stage.audio.speaker, PygletSpeaker):
            speaker.follow_device()

    def _stop(self) -> None:
        self.stage.quit()
        pyglet.app.exit()

    def _frame(self, _: float) -> None:
        now = time.perf_counter()
        pyglet.clock.schedule_once(self._frame, self._pacer.delay(now))
        self._frame_seconds = 0.0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now
        if self.stage.running:
            GLOBAL_CLOCK.tick(self._frame_seconds)
            self.dispatch_event("on_update", self._frame_seconds)
        if self.stage.running:
            self.draw(self._frame_seconds)
        else:
            pyglet.app.exit()

    def on_update(self, delta_time: float) -> None:
        if self.stage.preferences.fullscreen != self.fullscreen:
            self._switch_fullscreen()
        self.stage.update(delta_time)
        self._keyboard.follow_text_entry()

    def on_draw(self) -> None:
        self.stage_view.draw(self._frame_seconds)
        if self._hides_cursor != self.stage.pointer.shows_cursor:
            self._hides_cursor = not self._hides_cursor
            self.set_mouse_visible(not self._hides_cursor)
        self.stage_view.present()

    def on_close(self) -> None:
        self.stage.quit()

    def on_activate(self) -> None:
        self._had_focus = True

    def on_deactivate(self) -> None:
        clear_pressed_keys(self)
        if self._had_focus:  # X11 reports a loss first when a window opens under the pointer
            self.stage.lose_focus()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if self._keyboard.is_paste(symbol, modifiers):
            self.stage.paste(self.get_clipboard_text())
        else:
            self._keyboard.press(symbol)

    def on_text(self, text: str) -> None:
        self._keyboard.type_text(text)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.release(symbol)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.stage.move_mouse(*self.stage_view.renderer.to_canvas(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.stage.pointer.is_in_use = False

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        if button in MOUSE_BUTTONS:
            self.stage.press(MOUSE_BUTTONS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in MOUSE_BUTTONS:
            self.stage.release(MOUSE_BUTTONS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.stage.tap(*self._wheel.turn(self._desktop.scroll_notches(scroll_y), time.perf_counter()))

    def _switch_fullscreen(self) -> None:
        self._had_focus = False  # the window is hidden or replaced on the way, which must not pause the game
        if self.fullscreen:
            self.set_fullscreen(False)
            # pyglet goes back to the size that the window opened with. On X11 alone, set_size takes real pixels.
            size = to_points(self._windowed_pixels, 1 if sys.platform == "linux" else self.scale)
            self.set_size(*size)  # type: ignore[arg-type]
        else:
            self._windowed_pixels = self.get_framebuffer_size()
            self.set_fullscreen(True)
        self.stage.keys.release_all()  # on some platforms this is a new window, with no keys down
        clear_pressed_keys(self)


def play_in_window(stage: Stage, size: tuple[int, int] | None, screenshot: Path | None) -> None:
    """Open a window on a stage and run until it quits. `screenshot` gets the last frame."""
    settings = stage.game.settings
    with explain_gl_failure(), without_collecting():
        screen = pyglet.display.get_display().get_default_screen()
        wanted = size or settings.window_size
        points = first_window_size(settings.resolution, (screen.width, screen.height), screen.get_scale(), wanted)
        window = GameWindow(stage, points)
    try:
        window.play()
        if screenshot is not None:
            window.on_draw()
            save_png(window.stage_view.screenshot(), screenshot)
    finally:
        window.stage_view.close()
        window.close()
