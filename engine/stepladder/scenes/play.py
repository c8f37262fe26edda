"""PlayScene, which runs a game's levels, with its pause menu and end-of-game menu."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial

from stepladder.components.rules import GameOver
from stepladder.components.sound import PlayMusic, PlaySound, StopSound
from stepladder.core.input import InputFrame
from stepladder.core.world import World
from stepladder.features.dialogue.components import Dialogue
from stepladder.features.dialogue.view import DialogueBox
from stepladder.runtime.hud import hud_line
from stepladder.runtime.playthrough import LevelStarted, Playthrough
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.scenes.camera.screen import HeadlessCamera
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.game_over import GameOverMenu
from stepladder.scenes.input.bindings import PAUSE
from stepladder.scenes.listener import Heard, Listener, emitted_sounds
from stepladder.scenes.missing_super import overrides_update
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import FADE, Stage
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.options_menu import OptionsMenu
from stepladder.scenes.ui.theme import ui_scale
from stepladder.scenes.ui.widgets import Button, MenuItem

_STALLED_FRAMES = 600  # after this many without PlayScene.update, time counts towards --ticks, so that a run ends
_OUTLINE = (10, 10, 20)


class PlayScene(Scene):
    """Runs a `Playthrough` of the stage's game from `level` on; None is the first level.

    The ticks get their input from the devices or, one item a tick, from `script`. When the script runs out
    the player takes over. Subclass it to draw a HUD and to act when levels start and end.
    """

    uses_pointer = True
    """Whether the mouse position is part of the input. Turn it off for smaller replays if the game doesn't aim."""

    view_player = 0
    """The player from whose camera alone the world is shown and heard. 0 is everyone."""

    _frames_skipped = 0

    def __init__(
        self, level: str | None = None, *, seed: int | None = None, script: Iterable[InputFrame] | None = None
    ) -> None:
        self.script: Iterator[InputFrame] | None = None if script is None else iter(script)
        """The remaining scripted input; None while the player is in control."""
        self._level = level
        self._seed = seed
        self._run: Playthrough | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._started_world: World | None = None  # the world that on_level_start was last called for
        self._complete_notified = False
        self._finish_notified = False
        self._restarting = False
        self._scripted_dt: float | None = None  # the length that a replay gives the coming tick
        self._before_tick: list[Callable[[dict[str, float], float], tuple[dict[str, float], float]]] = []
        self._after_tick: list[Callable[[dict[str, float], float], None]] = []
        self._before_close: list[Callable[[Playthrough], None]] = []
        self._debug_paused = False
        self._headless_camera = HeadlessCamera()
        self._listener = Listener()

    @property
    def playthrough(self) -> Playthrough:
        """The current playthrough. Assigning another closes this one."""
        if self._run is None:
            seed = self.stage.seed if self._seed is None else self._seed
            self._run = self._subscribe_to_sounds(Playthrough(self.stage.game, self._level, seed))
        return self._run

    @playthrough.setter
    def playthrough(self, run: Playthrough) -> None:
        if run is not self._run:
            self._close()
            self._run = self._subscribe_to_sounds(run)

    @property
    def world(self) -> World:
        """The current level's world."""
        return self.playthrough.world

    @cached_property
    def dialogue_box(self) -> DialogueBox:
        """The box that shows conversations. A subclass can set another in its place."""
        return DialogueBox()

    def on_level_start(self) -> None:
        """Called before a level is shown: the first, the next, or the same one after a restart."""

    def on_level_complete(self) -> None:
        """Called when a level is completed, while `world` is still that level's.

        Play continues once this scene is on top.
        """

    def on_finish(self) -> None:
        """Called after the last level is completed. By default it shows a small end-of-game menu."""
        self.stage.push(_EndMenu(self))

    def on_game_over(self) -> None:
        """Called after a tick that sent GameOver. By default, unless a script is playing, it offers to try again."""
        if self.script is None:
            summary = hud_line(self.playthrough, vitals=False)
            self.stage.push(GameOverMenu(summary, self._try_again, exit_buttons(self.stage)))

    def pause_menu(self) -> Scene:
        """Return the scene to open when the player pauses."""
        return PauseMenu(self)

    def draw_hud(self, canvas: Canvas) -> None:
        """Draw over the world. Shows one line with the score unless overridden or `hud = false` is set."""
        if self.stage.game.settings.hud:
            scale = ui_scale(canvas)
            line, top = hud_line(self.playthrough), canvas.height - 2 * scale
            canvas.text(line, 4 * scale, top, valign="top", scale=scale, outline=_OUTLINE)

    def step(self, actions: dict[str, float], dt: float) -> None:
        """Run one tick of `dt` seconds. Override it to look at each tick's input, or to rewind instead."""
        run = self.playthrough
        run.step(actions, dt if run.clock.variable else None)
        for hook in self._after_tick:
            hook(actions, dt)

    def send(self, event: object) -> None:
        """Emit an event on the next tick, as input that replays record: see `Playthrough.send`."""
        self.playthrough.send(event)

    def restart(self) -> None:
        """Restart the level on the next tick. It is sent as the action "restart", so replays record it."""
        self._restarting = True

    def on_enter(self) -> None:
        for hook in self.stage._play_hooks:
            hook(self)
        if music := self.stage.game.settings.music:
            self.stage.audio.play(PlayMusic(music))
        self._check_level_start()

    def on_exit(self) -> None:
        self._close()

    def on_press(self, name: str) -> bool:
        if name in PAUSE:
            self.stage.push(self.pause_menu())
        return name in PAUSE or (self._has_dialogue() and self.dialogue_box._on_press(self, name))

    def on_mouse_move(self, x: float, y: float) -> None:
        if self._has_dialogue():
            self.dialogue_box._on_mouse_move(self, x, y)

    def on_focus_lost(self) -> None:
        if self.script is None and self.stage._draw_debug_overlay is None:  # --debug runs on while files are edited
            self.stage.push(self.pause_menu())

    def update(self, seconds: float) -> None:
        stage, self._frames_skipped = self.stage, 0
        self._check_level_start()
        if self._debug_paused:
            return
        if self._level_is_over():
            self._continue_after_level()
            return
        self._complete_notified = self._finish_notified = False
        for dt in self.playthrough.clock.advance(seconds):
            self._tick(dt)
            if self._level_is_over():
                self._complete_notified = True
                self.on_level_complete()
                break
            if stage._stack.changing or not stage.running or stage._ticks >= stage._tick_limit:
                break
        if self._run is not None:
            stage.audio._play_emitted(emitted_sounds(self.world))

    def draw(self, canvas: Canvas) -> None:
        run = self.playthrough
        alpha = 1 - run.clock.alpha if run.rewinding and not self._debug_paused else run.clock.alpha
        alpha = 1.0 if self._level_is_over() else alpha
        if self.view_player:
            canvas.world(self.world, alpha, player=self.view_player)
        else:  # a game's own Canvas, as in its tests, may not take a player
            canvas.world(self.world, alpha)
        self.draw_hud(canvas)
        if self._has_dialogue():
            self.dialogue_box.draw(self, canvas)

    def _has_dialogue(self) -> bool:
        return self.world.find_resource(Dialogue) is not None

    def _tick(self, dt: float) -> None:
        self._scripted_dt = None
        actions = self._next_input()
        dt = self._scripted_dt or dt
        for hook in self._before_tick:
            actions, dt = hook(actions, dt)
        self.step(actions, dt)
        self.stage._ticks += 1
        if self.world.events(GameOver) and not (self.playthrough.rewinding or self._level_is_over()):
            self.on_game_over()
        self._check_level_start()

    def _try_again(self) -> None:
        self.restart()
        self.stage.pop(fade=FADE)

    def _counts_ticks(self) -> bool:
        self._frames_skipped += 1  # the stage asks once a frame
        return not self._finish_notified and not (self._frames_skipped > _STALLED_FRAMES and overrides_update(self))

    def _hear(self, sounds: list[PlaySound]) -> list[Heard]:
        if self._run is None:
            return []
        return self._listener.hear(self.world, self.stage.game.settings.resolution, self.view_player, sounds)

    def _pauses_effects(self) -> bool:
        return self._run is not None and not self._level_is_over()

    def _level_is_over(self) -> bool:
        return self.playthrough.completed or self.playthrough.finished

    def _check_level_start(self) -> None:
        if self.world is not self._started_world:
            self._started_world = self.world
            self.on_level_start()

    def _continue_after_level(self) -> None:
        if not self._complete_notified:
            self._complete_notified = True
            self.on_level_complete()
        elif not self.playthrough.finished:
            self.stage._change(self._enter_next, FADE)
        elif not self._finish_notified:
            self._finish_notified = True
            self.on_finish()

    def _enter_next(self) -> None:
        if self._run is not None and self._run.completed:  # the scene may have left, or been rewound
            self._run.enter_next()
            self._check_level_start()

    def _next_input(self) -> dict[str, float]:
        actions = self.stage._key_state.latch.sample()
        if self.script is not None:
            frame = next(self.script, None)
            if isinstance(frame, RecordedInput):  # it already has whatever this scene sent when it was recorded
                self.playthrough._unsent, self._scripted_dt = frame.events, frame.dt
            if frame is not None:
                names = [frame] if isinstance(frame, str) else frame
                return dict(frame) if isinstance(frame, Mapping) else dict.fromkeys(names, 1.0)
            self.script = None
        mouse, canvas = self.stage.mouse, self.stage._canvas
        if self.uses_pointer and canvas is None:
            self._headless_camera.follow(self.world, self.stage.game.settings.resolution, self.view_player)
        if self.uses_pointer and mouse is not None:
            if canvas is None:
                x, y = self._headless_camera.to_world(*mouse, snap=not self.stage.game.settings.smooth)
            else:
                x, y = canvas.to_world(self.world, *mouse)
            actions["pointer_x"], actions["pointer_y"] = round(x * 4) / 4, round(y * 4) / 4
        if self._restarting:
            self._restarting, actions["restart"] = False, 1.0
        return actions

    def _subscribe_to_sounds(self, run: Playthrough) -> Playthrough:
        self._unsubscribe = run.subscribe(object, self._play_event_sound, once=True)
        return run

    def _play_event_sound(self, event: object) -> None:
        if isinstance(event, LevelStarted):
            self.stage.audio._stop_scene(self)
        if isinstance(event, PlaySound | PlayMusic | StopSound):
            self.stage.audio.play(event)
        elif name := _sound_for(event, self.stage.game.settings.sounds):
            self.stage.audio.play(PlaySound(name, variation=0.04))

    def _close(self) -> None:
        if self._run is not None:
            for hook in self._before_close:
                hook(self._run)
            self._unsubscribe()
            self._run.close()


class PauseMenu(Menu):
    """Resume, restart, options and quit, over the frozen game. `options` is a game's own options screen."""

    def __init__(self, play: PlayScene, *, options: Scene | None = None) -> None:
        super().__init__("Paused")
        self.play = play
        self._options = options or OptionsMenu()

    def items(self) -> list[MenuItem]:
        return [
            Button("Resume", self.stage.pop),
            Button("Restart level", self._restart, enabled=self.play.script is None),
            Button("Options", partial(self.stage.push, self._options)),
            *exit_buttons(self.stage),
        ]

    def _restart(self) -> None:
        self.play.restart()
        self.stage.pop(fade=FADE)


class _EndMenu(Menu):
    def __init__(self, play: PlayScene) -> None:
        super().__init__("You made it!", text=hud_line(play.playthrough))
        self._play = play

    def items(self) -> list[MenuItem]:
        return [Button("Play again", self._play_again), *exit_buttons(self.stage)]

    def on_back(self) -> None:
        exit_buttons(self.stage)[0].on_press()

    def _play_again(self) -> None:
        run = self._play.playthrough
        self.stage.replace(type(self._play)(run.first_level, seed=run.seed), fade=FADE, everything=True)


def _sound_for(event: object, sounds: Mapping[str, str]) -> str | None:
    """Return the sound for an event's class and `kind`, as in "Collected:heart", or else for its class."""
    name, kind = type(event).__name__, getattr(event, "kind", None)
    return sounds.get(f"{name}:{kind}" if isinstance(kind, str) else name) or sounds.get(name)


def exit_buttons(stage: Stage) -> list[Button]:
    """Return a "Main menu" button if the game has a title screen, and a "Quit" button."""
    quit_game = Button("Quit", stage.quit)
    return [quit_game] if stage.title_scene is None else [Button("Main menu", stage.back_to_title), quit_game]
