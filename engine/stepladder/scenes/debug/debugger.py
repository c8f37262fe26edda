"""The `--debug` service: handles the debugger's keys, and draws its gizmos and panels."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stepladder.core.errors import StepladderError
from stepladder.runtime.hero import hero_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.debug.crash_guard import CrashGuard
from stepladder.scenes.debug.editing import Editing
from stepladder.scenes.debug.error_text import short_path
from stepladder.scenes.debug.gizmos import PATH_COLORS, Box, Gizmos
from stepladder.scenes.debug.hot_reload import HotReload, LevelCheck
from stepladder.scenes.debug.inspector import EditError
from stepladder.scenes.debug.mouse import Mouse
from stepladder.scenes.debug.panels import Panels
from stepladder.scenes.debug.program import Program
from stepladder.scenes.debug.timeline import SECONDS, Timeline
from stepladder.scenes.debug.timing import SystemTimes
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.play import PlayScene
from stepladder.scenes.play_observer import PlayObserver
from stepladder.scenes.scene import Scene

TOGGLE, PAUSE, BACK, STEP, SPEED, WRITE_TEST, LOOP, WRITE_BACK = (f"f{number}" for number in range(1, 9))
_MESSAGE_SECONDS = 8
_REPEAT_DELAY = 0.3  # seconds that BACK or STEP is held before it repeats
_WHEEL = {"mouse:wheel_up": -3, "mouse:wheel_down": 3}


class Debugger(Scene, PlayObserver):
    """Add it as a stage's service before the first play scene enters.

    Given a `check`, it hot reloads the files that pass, and given the `program` its code too. Given `report_crash`,
    it holds the game at a crash.
    """

    def __init__(
        self,
        check: LevelCheck | None = None,
        program: Program | None = None,
        report_crash: Callable[[Exception], None] | None = None,
    ) -> None:
        self.visible = True
        self.times = SystemTimes()
        self.editing: Editing | None = None
        self.reloader: HotReload | None = None
        self.guard: CrashGuard | None = None
        self._check, self._program, self._report_crash = check, program, report_crash
        self._failure: tuple[int, str, str] | None = None  # a tick, and the title and the text that it shows
        self._message, self._message_seconds = "", 0.0  # a title, and the lines of any trouble
        self._key_held_seconds = 0.0
        self._was_reloaded = False

    def on_enter(self) -> None:
        stage = self.stage
        stage.play_observers.append(self)
        stage.draw_debugger = self.draw_overlay
        self.mouse = Mouse(stage)
        self.guard = CrashGuard(stage, self._report_crash) if self._report_crash else None
        if self._check:
            self.reloader = reloader = HotReload(stage, self._check, self._program)
            reloader.before_reload, reloader.on_reload = self._before_reload, self._on_reload
            reloader.on_broken_code = lambda: setattr(stage.stack, "held", self.guard is not None)

    def on_exit(self) -> None:
        self.stage.catch_crash = None
        if self.guard and self.guard.error:
            self.stage.quit(status=1)

    def open_at_end(self, driver: ReplayDriver) -> None:
        """Play the scene's replay at once, up to its end or to just before its crash, and pause there."""
        play = self._play_scene()
        assert play is not None
        run, runner, end = play.playthrough, play.scene_runner, driver.replay.recording.end
        crashes = end.outcome == "crashed"
        last = end.tick - crashes
        while run.ticks < last - SECONDS * run.clock.rate and not run.finished:  # before the timeline begins
            driver.step(run, {}, 1 / run.clock.rate)
        while run.ticks < last and not run.finished:
            runner.tick(1 / run.clock.rate)
        self._timeline_for(play).paused = True
        title, tick = "The next tick crashes" if crashes else "The test failed here", driver.verifier.differs_at
        changed = "" if tick is None else f"\nThe game has changed since: by tick {tick}, it plays otherwise."
        self._failure = run.ticks, title, end.error + changed

    def takes_text(self) -> bool:
        return self.editing is not None and self.editing.inspector.typing_in is not None

    def on_text(self, text: str) -> None:
        if self.editing and self.takes_text():
            self.editing.inspector.typed += text

    def on_press(self, name: str) -> bool:
        with self._showing_refusals():
            return self._press(name)
        return True

    def _press(self, name: str) -> bool:
        if name == TOGGLE:
            self.visible = not self.visible
            return True
        if name == WRITE_TEST and (play := self._play_scene()):  # under a menu too, such as that of a game over
            self._write_test(play.playthrough)
            return True
        if name == PAUSE and self.stage.stack.held and self.guard:
            self.guard.release()
            if self.editing:
                self.editing.timeline.paused = False
            return True
        editing = self._active_editing()
        if editing is None:
            return False
        timeline = editing.timeline
        if name == PAUSE:
            timeline.paused = not timeline.paused
        elif name in (BACK, STEP):
            self._key_held_seconds = 0.0
            self._move(timeline, -1 if name == BACK else 1)
        elif name == SPEED:
            timeline.change_speed()
        elif name == LOOP and self.reloader:
            editing.mark_loop()
        elif name == WRITE_BACK:
            editing.inspector.press(timeline.run.world, "enter")
            written, refused = editing.write_back()
            title = written[-1] if written else "Not written back" if refused else "No value has been edited"
            self._say("\n".join((title, *written[:-1], *refused)))
        elif name in _WHEEL and self.visible and self.mouse.selected:
            self.mouse.scroll += _WHEEL[name]
        elif name.startswith("mouse:"):
            is_its_own = name == "mouse:left" or (name == "mouse:right" and self.reloader is not None)
            return is_its_own and self.visible and self.mouse.press(name, editing)
        elif self.takes_text():
            editing.inspector.press(timeline.run.world, name)
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        self._message_seconds -= min(seconds, 0.1)
        if self.reloader is not None:
            self.reloader.update(seconds, self._play_scene())
        editing = self._active_editing()
        with self._showing_refusals():
            self.mouse.update(editing)
        if editing is None and self.editing:
            self.editing.inspector.typing_in = None
        if editing and (self.stage.is_down(BACK) or self.stage.is_down(STEP)):
            self._key_held_seconds += seconds
            if self._key_held_seconds > _REPEAT_DELAY:
                ticks = max(round(min(seconds, 0.1) * editing.timeline.run.clock.rate), 1)
                self._move(editing.timeline, -ticks if self.stage.is_down(BACK) else ticks)

    def draw(self, canvas: Canvas) -> None:
        if self.guard:
            self.guard.note_drawn()

    def draw_overlay(self, overlay: Canvas, viewport: Box) -> None:
        """Draw the gizmos and panels. `overlay` is in window pixels, and `viewport` is where the game is in it."""
        self.mouse.panels = panels = Panels(overlay)
        self.mouse.viewport, reloader = viewport, self.reloader
        try:
            if self.visible and self.stage.canvas is not None and (editing := self._active_editing()):
                self._draw_run(editing, self.stage.canvas, overlay, panels)
        except Exception as error:  # the game has put something unexpected in a component
            if self.guard is None:
                raise
            self.guard.catch(error, in_drawing=True)
        if reloader is not None and reloader.error:
            held = "Not reloaded. Mend it and save, or press F2 to play on with the last good version"
            running = "Not reloaded: the last good version is still running"
            panels.error(held if self.stage.stack.held else running, reloader.error)
        elif self.guard and self.guard.error:
            panels.error("The game has crashed. Mend it and save, or press F2 to try again", self.guard.error)
        elif message := self._newest_message():
            title, _, text = message.partition("\n")
            panels.error(title, text, is_note=True) if text else panels.message(title)

    def before_tick(self, play: PlayScene) -> None:
        self._timeline_for(play)
        if self.guard:
            self.guard.unsent = play.playthrough.unsent_events

    def after_tick(self, play: PlayScene) -> None:
        self._timeline_for(play).record()

    def _draw_run(self, editing: Editing, canvas: Canvas, overlay: Canvas, panels: Panels) -> None:
        timeline, loop, mouse = editing.timeline, editing.loop, self.mouse
        world = timeline.run.world
        (left, bottom), (right, top) = canvas.to_world(world, 0, 0), canvas.to_world(world, canvas.width, canvas.height)
        gizmos = Gizmos(overlay, world, (left, bottom, right - left, top - bottom), mouse.viewport, panels.scale)
        gizmos.draw(() if loop else timeline.trail(), mouse.selected)
        for path, color in zip((loop.old_path, loop.path), PATH_COLORS.values(), strict=True) if loop else ():
            gizmos.path([(x, y) for level, x, y in path if level == timeline.run.level], color)
        if not loop:  # the paths need the room
            panels.times(self.times, len(world.entities()))
        if self._failure and self._failure[0] == timeline.run.ticks:
            panels.error(*self._failure[1:], at_top=True)
        if mouse.selected:
            exists = world.exists(mouse.selected)
            title = f"entity {mouse.selected}" + ("" if exists else " is gone")
            title += "  F8 writes back" * bool(editing.inspector.unsaved)
            components = editing.inspector.describe(world, mouse.selected) if exists else []
            mouse.scroll = panels.entity(title, components, mouse.scroll)
        marked = None if editing.mark is None else (editing.mark, timeline.index)
        looped = loop and (loop.start, loop.start + len(loop.inputs))
        panels.timeline(timeline, mouse.marking or looped or marked, is_looping=loop is not None)
        if timeline.error:
            panels.error("The state can't be captured", timeline.error)

    def _newest_message(self) -> str:
        """F8 brings on a reload, whose plain message must not hide F8's own."""
        reloaded = self.reloader.message if self.reloader else ""
        return self._message if self._message_seconds > 0 and "\n" not in reloaded else reloaded

    def _move(self, timeline: Timeline, ticks: int) -> None:
        timeline.move(ticks) if ticks < 0 or self.stage.stack.held else timeline.step(ticks)

    def _before_reload(self) -> None:
        if self.editing and self.editing.loop and self._play_scene() is self.editing.timeline.play:
            self.editing.loop.go_to_start()

    def _on_reload(self) -> None:
        self._was_reloaded, self.times.milliseconds = True, {}
        self._message_seconds = min(self._message_seconds, _MESSAGE_SECONDS if "\n" in self._message else 2.0)
        if self.guard:
            self.guard.release()

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except EditError as error:
            self._say(f"Not edited\n{error}")

    def _say(self, message: str) -> None:
        if message != self._message or self._message_seconds <= 0:
            print(message)
        self._message, self._message_seconds = message, _MESSAGE_SECONDS
        if self.reloader:
            self.reloader.message = ""

    def _write_test(self, run: Playthrough) -> None:
        from stepladder.scenes.debug.run_to_test import write_test

        try:
            path, problems = write_test(run)
        except (StepladderError, OSError) as error:
            self._say(f"No test was written\n{error}")
        else:
            self._say("\n".join((f"Wrote {short_path(path)}", *problems)))

    def _play_scene(self) -> PlayScene | None:
        plays = (scene for scene in reversed(self.stage.scenes) if isinstance(scene, PlayScene))
        return next((play for play in plays if play.scene_runner.has_run), None)

    def _active_editing(self) -> Editing | None:
        """Return that of the play scene, or None while another scene is on top of it."""
        if (play := self._play_scene()) is None:
            return None
        self._timeline_for(play)
        return self.editing if play is self.stage.scenes[-1] else None

    def _timeline_for(self, play: PlayScene) -> Timeline:
        """Return the timeline of the scene's playthrough, creating one if the playthrough has changed."""
        old = self.editing.timeline if self.editing else None
        if old is not None and old.run is play.playthrough:
            return old
        timeline = Timeline(play)
        play.world.watcher = self.times
        if self.guard:
            self.guard.timeline = timeline
        if self.editing and old is not None and old.play is play:
            timeline.paused, timeline.speed = old.paused, old.speed
            timeline.run.clock.scale = old.speed
            self.editing.follow(timeline, is_reload=self._was_reloaded)
            if self.mouse.selected and not play.world.exists(self.mouse.selected):
                self.mouse.selected = hero_of(play.world)
        else:
            if self.editing:
                self.editing.leave_loop()
            self.editing, self.mouse.selected = Editing(timeline), 0
        self._was_reloaded = False
        return timeline
