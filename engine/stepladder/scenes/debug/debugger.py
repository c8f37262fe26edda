"""The `--debug` service: handles the debugger's keys and mouse, and draws its gizmos and panels."""

from pathlib import Path

from stepladder.core.errors import StepladderError
from stepladder.runtime.hero import hero_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.debug.gizmos import Box, Gizmos, entity_at
from stepladder.scenes.debug.hot_reload import HotReload, LevelCheck
from stepladder.scenes.debug.inspector import describe_entity
from stepladder.scenes.debug.panels import Panels
from stepladder.scenes.debug.timeline import SECONDS, Timeline
from stepladder.scenes.debug.timing import SystemTimes
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.play import PlayScene
from stepladder.scenes.play_observer import PlayObserver
from stepladder.scenes.scene import Scene

TOGGLE, PAUSE, BACK, STEP, SPEED, WRITE_TEST = "f1", "f2", "f3", "f4", "f5", "f6"
_MESSAGE_SECONDS = 8
_REPEAT_DELAY = 0.3  # seconds that BACK or STEP is held before it repeats
_WHEEL = {"mouse:wheel_up": -3, "mouse:wheel_down": 3}


class Debugger(Scene, PlayObserver):
    """Add it as a stage's service before the first play scene enters. Given a `check`, it hot reloads what passes."""

    def __init__(self, check: LevelCheck | None = None) -> None:
        self.visible = True
        self.selected = 0
        self.times = SystemTimes()
        self.timeline: Timeline | None = None
        self.reloader: HotReload | None = None
        self._check = check
        self._failure: tuple[int, str, str] | None = None  # a tick, and the title and the text that it shows
        self._message, self._message_seconds = "", 0.0  # a title, and the lines of any trouble
        self._scroll = 0
        self._key_held_seconds = 0.0
        self._dragging = False
        self._canvas: Canvas | None = None
        self._viewport: Box = (0, 0, 1, 1)  # the game's viewport in the window, as last drawn
        self._timeline_box: Box = (0, 0, 0, 0)

    def on_enter(self) -> None:
        self.stage.play_observers.append(self)
        self.stage.draw_debugger = self.draw_overlay
        self.reloader = HotReload(self.stage, self._check) if self._check else None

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

    def on_press(self, name: str) -> bool:
        if name == TOGGLE:
            self.visible = not self.visible
            return True
        if name == WRITE_TEST and (play := self._play_scene()):  # under a menu too, such as that of a game over
            self._write_test(play.playthrough)
            return True
        timeline = self._active_timeline()
        if timeline is None:
            return False
        if name == PAUSE:
            timeline.paused = not timeline.paused
        elif name in (BACK, STEP):
            self._key_held_seconds = 0.0
            timeline.move(-1) if name == BACK else timeline.step()
        elif name == SPEED:
            timeline.change_speed()
        elif name in _WHEEL and self.visible and self.selected:
            self._scroll += _WHEEL[name]
        else:
            return name == "mouse:left" and self.visible and self._click(timeline)
        return True

    def update(self, seconds: float) -> None:
        self._message_seconds -= min(seconds, 0.1)
        if self.reloader is not None:
            self.reloader.update(seconds, self._play_scene())
        timeline = self._active_timeline()
        self._dragging = self._dragging and self.stage.is_down("mouse:left")
        if timeline is None:
            return
        if self._dragging:
            self._drag(timeline)
        elif self.stage.is_down(BACK) or self.stage.is_down(STEP):
            self._key_held_seconds += seconds
            if self._key_held_seconds > _REPEAT_DELAY:
                ticks = max(round(min(seconds, 0.1) * timeline.run.clock.rate), 1)
                timeline.move(-ticks) if self.stage.is_down(BACK) else timeline.step(ticks)

    def draw(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def draw_overlay(self, overlay: Canvas, viewport: Box) -> None:
        """Draw the gizmos and panels. `overlay` is in window pixels, and `viewport` is where the game is in it."""
        panels, timeline, canvas = Panels(overlay), self._active_timeline(), self._canvas
        self._viewport, self._timeline_box = viewport, panels.track
        if self.visible and timeline is not None and canvas is not None:
            world = timeline.run.world
            (left, bottom), (right, top) = (
                canvas.to_world(world, 0, 0),
                canvas.to_world(world, canvas.width, canvas.height),
            )
            view = (left, bottom, right - left, top - bottom)
            Gizmos(overlay, world, view, viewport, panels.scale).draw(timeline.trail(), self.selected)
            panels.times(self.times, len(world.entities()))
            if self._failure and self._failure[0] == timeline.run.ticks:
                panels.error(*self._failure[1:], at_top=True)
            if self.selected:
                exists = world.exists(self.selected)
                title = f"entity {self.selected}" + ("" if exists else " is gone")
                self._scroll = panels.entity(
                    title, describe_entity(world, self.selected) if exists else [], self._scroll
                )
            panels.timeline(timeline)
            if timeline.error:
                panels.error("The state can't be captured", timeline.error)
        if self._message_seconds > 0:
            title, _, text = self._message.partition("\n")
            panels.error(title, text) if text else panels.message(title)
        elif self.reloader is not None and self.reloader.error:
            panels.error("Not reloaded: the last good version is still running", self.reloader.error)
        elif self.reloader is not None and self.reloader.message:
            panels.message(self.reloader.message)

    def before_tick(self, play: PlayScene) -> None:
        self._timeline_for(play)

    def after_tick(self, play: PlayScene) -> None:
        self._timeline_for(play).record()

    def _write_test(self, run: Playthrough) -> None:
        from stepladder.scenes.debug.run_to_test import write_test

        try:
            path, problems = write_test(run)
        except (StepladderError, OSError) as error:
            self._message = f"No test was written\n{error}"
        else:
            shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
            self._message = "\n".join((f"Wrote {shown}", *problems))
        self._message_seconds = _MESSAGE_SECONDS
        print(self._message)

    def _play_scene(self) -> PlayScene | None:
        return next((scene for scene in reversed(self.stage.scenes) if isinstance(scene, PlayScene)), None)

    def _active_timeline(self) -> Timeline | None:
        """Return the play scene's timeline, or None while another scene is on top of it."""
        play = self._play_scene()
        return self._timeline_for(play) if play is not None and play is self.stage.scenes[-1] else None

    def _timeline_for(self, play: PlayScene) -> Timeline:
        """Return the timeline of the scene's playthrough, creating one if the playthrough has changed."""
        old = self.timeline
        if old is not None and old.run is play.playthrough:
            return old
        self.timeline = timeline = Timeline(play)
        play.world.watcher = self.times
        if old is not None and old.play is play:  # a reload
            timeline.paused, timeline.speed = old.paused, old.speed
            timeline.run.clock.scale = old.speed
            self.selected = hero_of(play.world) if self.selected else 0  # other entity ids may have changed
        else:
            self.selected = 0
        return timeline

    def _click(self, timeline: Timeline) -> bool:
        if self._canvas is None or self.stage.mouse is None:
            return False
        if self._mouse_in_window()[1] < self._timeline_box[3]:
            self._dragging = True
            self._drag(timeline)
            return True
        world = timeline.run.world
        self.selected, self._scroll = entity_at(world, *self._canvas.to_world(world, *self.stage.mouse)), 0
        return bool(self.selected)  # a click on no entity goes on to the game

    def _drag(self, timeline: Timeline) -> None:
        fraction = (self._mouse_in_window()[0] - self._timeline_box[0]) / max(self._timeline_box[2], 1)
        wanted = min(max(round(fraction * timeline.capacity), 0), timeline.behind + timeline.ahead)
        timeline.move(wanted - timeline.behind)

    def _mouse_in_window(self) -> tuple[float, float]:
        assert self._canvas is not None and self.stage.mouse is not None
        (x, y), (left, bottom, width, height) = self.stage.mouse, self._viewport
        return left + x * width / self._canvas.width, bottom + y * height / self._canvas.height
