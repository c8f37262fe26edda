"""The engine's side of a PlayScene: the one tick loop, with its input, its sounds and the ends of its levels."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from stepladder.components.rules import CheckpointReached
from stepladder.components.sound import PlayMusic, PlaySound, StopSound
from stepladder.core.errors import StepladderError
from stepladder.core.input import RESTART_SEED, is_held
from stepladder.runtime.playthrough import LevelStarted, Playthrough
from stepladder.runtime.plugin import App, stock_app
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.scenes.autosave import Autosave
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.current_stage import current_stage
from stepladder.scenes.drivers import TickDriver, TickInput, was_saved_at_game_over
from stepladder.scenes.input.bindings import PAUSE
from stepladder.scenes.instant_ticks import instant_inputs
from stepladder.scenes.listener import Heard, Listener, emitted_sounds
from stepladder.scenes.overlay import Overlay
from stepladder.scenes.pointer_input import PointerInput
from stepladder.scenes.preloading import RoomPreloader
from stepladder.scenes.saved_games import autosave_slot
from stepladder.scenes.scene import SceneRunner
from stepladder.scenes.stack import FADE

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene


class PlayRunner(SceneRunner):
    """Runs a PlayScene's playthrough. `driver` says where the ticks' input comes from, and how they are run."""

    scene: "PlayScene"

    def __init__(self, scene: "PlayScene") -> None:
        super().__init__(scene)
        self.driver = TickDriver()
        self.level: str | None = None
        self.seed: int | None = None
        self.initialized = False  # whether PlayScene.__init__ has run
        self.is_games_own = False  # made for a new or a continued game, so any script in it is only an opening
        self.restarting = False
        self.debug_paused = False
        self._run: Playthrough | None = None
        self._unsubscribe: Callable[[], None] | None = None  # None once the playthrough is closed
        self._playing = False
        self._keeps_run = False
        self._started_world: object = None  # the world that on_level_start was last called for
        self._complete_notified = False
        self._finish_notified = False
        self._ran_frame = True
        self._ran_step = False
        self._mid_step = False  # it stays so if an exception leaves the world half updated
        self._is_demo = False
        self._is_new_run = False  # no frame has run since the playthrough was assigned
        self._game_over = False
        self._game_over_due = False  # it happened while the scene couldn't be told
        self._autosave: Autosave | None = None
        self._autosave_due = False
        self.pointer = PointerInput()
        self._listener = Listener()
        self._heard_run: Playthrough | None = None  # in place of its own
        self._stop_listening: Callable[[], None] = lambda: None
        self._preloader = RoomPreloader()

    @property
    def playthrough(self) -> Playthrough:
        if self._run is None:
            if (seed := self.seed) is None:  # a script is made for one set of random numbers
                seed = 0 if self.scene.script is not None and self.stage.draws_seeds else self.stage.new_seed()
            self.playthrough = run = Playthrough(self.stage.game, self.level, seed)
            return run
        return self._run

    @playthrough.setter
    def playthrough(self, run: Playthrough) -> None:
        if run is not self._run and not self._keeps_run:
            self._close_playthrough()
            self._run, self._unsubscribe = run, run.subscribe(object, self._hear_event, once=True)
            self._autosave, self._is_new_run, self._game_over = None, True, False

    @property
    def has_run(self) -> bool:
        return self._run is not None

    def others_subscriptions(self) -> list[tuple[type, Callable[[Any], object]]]:
        """End its own subscription to a run that is about to be reloaded, and return those that the game made."""
        if self._unsubscribe is not None:
            self._unsubscribe()
        return self.playthrough.subscriptions()

    def go_on_with(self, run: Playthrough) -> None:
        """Take a reloaded version of the run in its place. A game over has had its screen, and gets no other."""
        self.playthrough = run
        self._mid_step = self._is_new_run = False

    @contextmanager
    def keeping_the_run(self) -> Iterator[None]:
        """While the scene's opening code is run again, a playthrough that it assigns is dropped."""
        self._keeps_run = True
        try:
            yield
        finally:
            self._keeps_run = False

    def take_back_tick(self) -> bool:
        """Return whether an exception has left a tick half run. If so, the caller restores the run."""
        interrupted, self._mid_step = self._mid_step, False
        return interrupted

    def enter(self) -> None:
        self.driver.open(self.scene)
        self.scene.on_enter()
        self.start_playing()
        self._is_demo = self.scene.script is not None and not self.is_games_own
        self._own_autosave()

    def exit(self) -> None:
        try:
            self.scene.on_exit()
        finally:
            self.stop_playing()

    def start_playing(self) -> None:
        if not self._playing:
            self._playing = True
            if music := self.stage.game.settings.music:
                self.stage.audio.play(PlayMusic(music))
            self.check_level_start()

    def stop_playing(self) -> None:
        try:
            self.autosave(leaving=True)
        finally:
            self.driver.close()
            self._stop_listening()
            self._close_playthrough()
            self._playing = False

    def autosave(self, *, leaving: bool = False) -> None:
        if autosave := self._own_autosave():
            self._autosave_due = False
            autosave.save(leaving=leaving)

    def make_overlay(self, name: str) -> Overlay | None:
        """Make the game's overlay of this name, and keep it as an attribute of the scene."""
        make = self._app().overlays.get(name)
        return None if make is None else vars(self.scene).setdefault(name, make())

    def press(self, name: str) -> bool:
        if any(overlay.on_press(self.scene, name) for overlay in reversed(self._overlays())):
            return True
        if self.scene.on_press(name):
            return True
        return "on_press" not in self.extended and not self.stage.stack.changing and self.handle_press(name)

    def handle_press(self, name: str) -> bool:
        if name in PAUSE:
            self.stage.push(self.scene.pause_menu())
        return name in PAUSE

    def move_mouse(self, x: float, y: float) -> None:
        for overlay in self._overlays():
            overlay.on_mouse_move(self.scene, x, y)
        self.scene.on_mouse_move(x, y)

    def lose_focus(self) -> None:
        self.pointer.interrupt()
        if self.driver.has_player:
            self.scene.on_focus_lost()

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        if "draw" not in self.extended:
            self.draw_overlays(canvas)
        if self._run is not None and self._playing:  # only a game that is drawn has frames to keep even
            self._preloader.advance(self._run, canvas)

    def draw_overlays(self, canvas: Canvas) -> None:
        for overlay in self._overlays():
            overlay.draw(self.scene, canvas)

    def update(self, seconds: float) -> None:
        if not self.driver.begin_frame(seconds):
            return
        was_busy = self._autosave is not None and self._autosave.is_busy
        if self._autosave is not None:
            self._autosave.poll()
        # It is due from an earlier frame, which may have had a room to build.
        if self._autosave_due and not was_busy and (autosave := self._own_autosave()):
            self._autosave_due = False
            autosave.begin()
        self._ran_frame = False
        if self._leaves_out("update", partial(self.scene.update, seconds)):
            self.run_frame(seconds)
        self.driver.end_frame()

    def run_frame(self, seconds: float) -> None:
        """Let time pass, and run the ticks that are due."""
        stage, self._ran_frame = self.stage, True
        self.check_level_start()
        if self.debug_paused:
            return
        if self._is_new_run:
            self._is_new_run = False
            self._game_over_due |= self.driver.has_player and was_saved_at_game_over(self.playthrough)
        if self._game_over_due:
            self._game_over_due = False
            self._notify_game_over()
            return
        if self.playthrough.completed:
            self._continue_after_level()
            return
        self._complete_notified = self._finish_notified = False
        for dt in self.playthrough.clock.advance(seconds * self.driver.speed()):
            self.tick(dt)
            if self.playthrough.completed:
                self._notify_complete()
                break
            if stage.stack.changing or not stage.running or stage.ticks >= stage.tick_limit:
                break
        stage.audio.play_emitted(emitted_sounds((self._heard_run or self.playthrough).world))

    def while_covered(self) -> bool:
        self.pointer.interrupt()
        run, driver = self._run, self.driver
        is_played = driver.has_player and not driver.is_shared and self.scene.script is None and self._playing
        if run is None or not run.unsent_events or not is_played or self.debug_paused or self._mid_step:
            return False
        steps = run.steps_run
        for due in instant_inputs(run):
            self._run_tick(due)
            self._game_over_due |= driver.take_game_over(run)
        self.check_level_start()
        return run.steps_run != steps

    def tick(self, dt: float) -> None:
        """Take one tick's input from the driver, and have it run."""
        if due := self.driver.next_tick(partial(self._read_input, dt)):
            self._run_tick(due)
            self.stage.ticks += 1
        run = self.playthrough
        if self.driver.take_game_over(run) and self.driver.has_player and not (run.rewinding or run.completed):
            self._notify_game_over()
        self.check_level_start()

    def _run_tick(self, due: TickInput) -> None:
        for observer in self.stage.play_observers:
            observer.before_tick(self.scene)
        self._ran_step = False
        left_out = not due.is_local or self._leaves_out("step", partial(self.scene.step, due.actions, due.dt))
        if left_out or (self.driver.is_shared and not self._ran_step):  # the others would wait for this tick
            self.step(due.actions, due.dt)

    def step(self, actions: dict[str, float], dt: float) -> None:
        self._ran_step = self._mid_step = True
        self.driver.step(self.playthrough, actions, dt)
        self._mid_step = False
        self._game_over &= not self.playthrough.rewinding
        for observer in self.stage.play_observers:
            observer.after_tick(self.scene)

    def check_level_start(self) -> None:
        if self.playthrough.world is not self._started_world:
            self._started_world = self.playthrough.world
            self._game_over = self._game_over_due = False
            self._autosave_due |= not self.playthrough.rewinding
            self.scene.on_level_start()

    def counts_ticks(self) -> bool:
        return self._ran_frame and not (self._finish_notified or self.stage.stack.held)

    def hear(self, sounds: list[PlaySound]) -> list[Heard]:
        if (run := self._heard_run or self._run) is None:
            return []
        return self._listener.hear(run.world, self.stage.game.settings.resolution, self.scene.view_player, sounds)

    def touch_controls(self) -> list[str]:
        if not self.driver.has_player:
            return ["pause"]
        return [*self.stage.touch_screen.used_actions(self.playthrough.world), "pause"]

    def keeps_to_safe_area(self) -> bool:
        return not self.needs_whole_picture

    def pauses_effects(self) -> bool:
        return self._run is not None and not self._run.completed

    def _app(self) -> App:
        if self._run is not None:
            return self._run.game.app
        stage = current_stage()  # a scene may ask for an overlay in its __init__
        return stage.game.app if stage else stock_app()

    def _overlays(self) -> list[Overlay]:
        """In drawing order. An attribute of the scene replaces the plugin's, and None turns it off."""
        found = {name: getattr(self.scene, name) for name in self._app().overlays}
        for name, overlay in found.items():
            if not isinstance(overlay, Overlay | None):
                place, fix = f"{type(self.scene).__name__}.{name}", "give it an Overlay, or another name"
                raise StepladderError(f"{place} is {overlay!r}, but a plugin has an overlay of that name; {fix}")
        return [overlay for overlay in found.values() if overlay is not None]

    def _leaves_out(self, name: str, call: Callable[[], object]) -> bool:
        """Call the scene's `update` or `step`, and return whether it has left moving the game on to the engine."""
        run = self.playthrough
        steps, tick = run.steps_run, run.world.tick.number
        handled = call() is True and name == "step"
        if run.steps_run != steps:  # it steps the playthrough by itself
            self.extended.add(name)
        went_back = run is not self._run or run.world.tick.number != tick
        return not (name in self.extended or handled or went_back)

    def _own_autosave(self) -> Autosave | None:
        """The run's Autosave, if the game has that setting, and this is the player's own game, between two ticks."""
        run, driver = self._run, self.driver
        if run is None or self._unsubscribe is None or not (self._playing and autosave_slot(run.game)):
            return None
        below = itertools.takewhile(lambda scene: scene is not self.scene, self.stage.scenes)
        is_a_side_game = any(
            isinstance(each.scene_runner, PlayRunner) and each.scene_runner.keeps_a_game for each in below
        )
        is_played = driver.has_player and not (driver.is_shared or self._is_demo) and self.scene.script is None
        is_whole = not self._mid_step and run.world.tick.system is None
        if is_a_side_game or not (is_played and is_whole and self.scene.autosaves and self.stage.may_autosave):
            return None
        if self._autosave is None:
            self._autosave = Autosave(run, self.stage.saved_games, self.stage.warn)
        return self._autosave

    @property
    def keeps_a_game(self) -> bool:
        return self._autosave is not None

    @property
    def autosaved_ticks(self) -> int | None:
        return None if self._autosave is None else self._autosave.saved_ticks

    def _notify_game_over(self) -> None:
        self._game_over = self._autosave_due = True
        self.scene.on_game_over()

    def _notify_complete(self) -> None:
        self._complete_notified = self._autosave_due = True
        if self.driver.has_player:
            self.scene.on_level_complete()

    def _continue_after_level(self) -> None:
        if not self._complete_notified:
            self._notify_complete()
        elif not self.playthrough.finished:
            self.stage.stack.request(self._enter_next, FADE)
        elif not self._finish_notified:
            self._finish_notified = True
            if self.driver.has_player:
                self.scene.on_finish()

    def _enter_next(self) -> None:
        if self._playing and self.playthrough.completed:  # the scene may have left, or been rewound
            self.playthrough.enter_next()
            self.check_level_start()

    def _read_input(self, dt: float) -> TickInput:
        """The script's next item or, when there is none, what the devices hold."""
        scene, actions = self.scene, self.stage.keys.latch.sample()
        if scene.script is not None:
            frame = next(scene.script, None)
            if isinstance(frame, RecordedInput):  # it already has whatever this scene sent when it was recorded
                self.playthrough.unsent_events, dt = frame.events, frame.dt or dt
            if frame is not None:
                names = [frame] if isinstance(frame, str) else frame
                return TickInput(dict(frame) if isinstance(frame, Mapping) else dict.fromkeys(names, 1.0), dt)
            scene.script = None
        self.pointer.add_to(actions, scene, self.driver)
        if self.restarting:
            self.restarting, actions["restart"] = False, 1.0
        is_new_try = self._game_over and is_held(actions, "restart") and not self.driver.is_shared
        if is_new_try and self.seed is None and self.stage.draws_seeds:
            actions[RESTART_SEED] = float(self.stage.new_seed())
        return TickInput(actions, dt)

    def _hear_event(self, event: object) -> None:
        self._autosave_due |= isinstance(event, CheckpointReached)
        if isinstance(event, LevelStarted):
            self.stage.audio.stop_scene(self.scene)
        if self._heard_run is None:
            self._play_sound_of(event)

    def listen_to(self, run: Playthrough) -> None:
        if run is not self._heard_run:
            self._stop_listening()
            self._heard_run, self._stop_listening = run, run.subscribe(object, self._play_sound_of, once=True)

    def _play_sound_of(self, event: object) -> None:
        if isinstance(event, PlaySound | PlayMusic | StopSound):
            self.stage.audio.play(event)
        elif sound := self.stage.session.event_sounds.sound_for(event, (self._heard_run or self.playthrough).world):
            self.stage.audio.play(sound)

    def _close_playthrough(self) -> None:
        if self._run is not None and self._unsubscribe is not None:
            unsubscribe, self._unsubscribe = self._unsubscribe, None
            for observer in self.stage.play_observers if self._playing else ():
                observer.before_close(self._run)
            unsubscribe()
            self._preloader.close()
            self._run.close()
