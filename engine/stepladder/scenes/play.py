"""PlayScene, the scene that plays a game's levels, with the methods that a game overrides."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.world import World
from stepladder.runtime.hud import hud_line
from stepladder.runtime.playthrough import Playthrough
from stepladder.scenes.attribute_defaults import attributes_as_defaults
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.drivers import TickDriver
from stepladder.scenes.menus import EndMenu, PauseMenu, game_over_menu
from stepladder.scenes.play_runner import PlayRunner
from stepladder.scenes.scene import Scene
from stepladder.scenes.stack import FADE
from stepladder.scenes.ui.theme import ui_scale

_OUTLINE = (10, 10, 20)


@attributes_as_defaults("script")
class PlayScene(Scene):
    """Runs a `Playthrough` of the stage's game from `level` on; None is the first level.

    The ticks get their input from the devices or, one item a tick, from `script`. When the script runs out
    the player takes over. Subclass it to draw a HUD and to act when levels start and end.

    Each plugin's Overlay is an attribute, such as `dialogue_box`. A subclass can set another in its place.

    An item of `script` is like `["right", "jump"]` or `{"right": 0.5}`. With a script and no `seed`, the seed is 0.
    `seed` overrides `--seed`, a page's `?seed=` and `stage.seed`, which override the game's setting. The scene pauses
    when the window loses focus.

    An override needn't call `super()`: the engine then does its share just after it. Once a scene has made that call in
    `update`, `step` or `on_press`, the engine leaves that method to it, so this holds the game:
    `if not self.frozen: super().update(seconds)`. To hold it from the very first frame, call `super().update(0)`, or
    set `self.playthrough.clock.paused`.

    In a replay, `step`, `on_level_complete`, `on_finish`, `on_game_over` and `on_focus_lost` are not called.

    A subclass may set `uses_pointer`, `view_player`, `autosaves` and `script`.
    """

    uses_pointer = True
    """Whether the mouse position is part of the input. Turn it off for smaller replays if the game doesn't aim."""

    view_player = 0
    """The player from whose camera alone the world is shown and heard. 0 is everyone."""

    autosaves = True
    """Whether the game's `autosave` setting applies. Turn it off in a scene that isn't the player's own game."""

    script: Iterator[InputFrame] | None = None
    """The remaining scripted input; None while the player is in control."""

    def __init__(
        self, level: str | None = None, *, seed: int | None = None, script: Iterable[InputFrame] | None = None
    ) -> None:
        runner = self.scene_runner
        runner.level, runner.seed, runner.initialized = level, seed, True
        self.script = None if script is None else iter(script)

    @cached_property
    def scene_runner(self) -> PlayRunner:
        return PlayRunner(self)

    @property
    def playthrough(self) -> Playthrough:
        """The current playthrough. Assigning another closes this one."""
        return self.scene_runner.playthrough

    @playthrough.setter
    def playthrough(self, run: Playthrough) -> None:
        self.scene_runner.playthrough = run

    @property
    def world(self) -> World:
        """The current level's world."""
        return self.playthrough.world

    @property
    def autosaved_ticks(self) -> int | None:
        """The run's `ticks` in the autosave as it was last written. None if there is none, or if writing it failed."""
        return self.scene_runner.autosaved_ticks

    if not TYPE_CHECKING:  # or a type checker would accept every misspelt attribute

        def __getattr__(self, name):
            overlay = None if name.startswith("_") else self.scene_runner.make_overlay(name)
            return object.__getattribute__(self, name) if overlay is None else overlay

    def on_level_start(self) -> None:
        """Called before a level is shown: the first, the next, or the same one after a restart."""

    def on_level_complete(self) -> None:
        """Called when a level is completed, while `world` is still that level's.

        Play continues once this scene is on top.
        """

    def on_finish(self) -> None:
        """Called after the last level is completed. By default it shows a small end-of-game menu."""
        run = self.playthrough

        def play_again() -> None:
            again = new_play_scene(type(self), run.first_level, self.scene_runner.seed)
            self.stage.replace(again, fade=FADE, everything=True)

        self.stage.push(EndMenu(hud_line(run), None if self.scene_runner.driver.is_shared else play_again))

    def on_game_over(self) -> None:
        """Called after a tick that sent GameOver. By default, unless a script is playing, it offers to try again."""
        if self.script is None:
            self.stage.push(game_over_menu(self, hud_line(self.playthrough, vitals=False)))

    def pause_menu(self) -> Scene:
        """Return the scene to open when the player pauses."""
        return PauseMenu(self)

    def draw_hud(self, canvas: Canvas) -> None:
        """Draw over the world. Shows one line with the score unless overridden or `hud = false` is set."""
        if self.stage.game.settings.hud:
            scale = ui_scale(canvas)
            line, top = hud_line(self.playthrough), canvas.height - 2 * scale
            is_covered = self.stage.touch_screen.covers((0, top - 12 * scale, canvas.width, 12 * scale))
            left = self.stage.safe_area.left if is_covered else 0
            canvas.text(line, left + 4 * scale, top, valign="top", scale=scale, outline=_OUTLINE)

    def step(self, actions: dict[str, float], dt: float) -> bool | None:
        """Run one tick of `dt` seconds. Override it to look at each tick's input, or to rewind instead.

        Return True to have no tick run.

        Nor is one added if it rewinds, or steps the playthrough itself. In an online match, a tick that it skips is run
        all the same, since the other players wait for it.
        """
        self.scene_runner.extended.add("step")
        self.scene_runner.step(actions, dt)
        return None

    def send(self, event: object) -> None:
        """Emit an event on the next tick, as input that replays record: see `Playthrough.send`.

        If a menu stays open over this scene, that tick is run at once, and takes next to no time.
        """
        self.playthrough.send(event)

    def listen_to(self, run: Playthrough) -> None:
        """Play another run's sounds, as its camera hears them, in a scene that draws that run in place of its own."""
        self.scene_runner.listen_to(run)

    def restart(self) -> None:
        """Restart the level on the next tick. It is sent as the action "restart", so replays record it.

        After a game over, it is a new try, with a fresh seed wherever a new game would get one.
        """
        self.scene_runner.restarting = True

    def on_enter(self) -> None:
        self.scene_runner.start_playing()

    def on_exit(self) -> None:
        self.scene_runner.stop_playing()

    def on_press(self, name: str) -> bool:
        self.scene_runner.extended.add("on_press")
        return self.scene_runner.handle_press(name)

    def on_focus_lost(self) -> None:
        debugging = self.stage.draw_debugger is not None  # --debug runs on while files are edited
        if self.script is None and not (debugging or self.scene_runner.driver.is_shared):
            self.stage.push(self.pause_menu())

    def update(self, seconds: float) -> None:
        self.scene_runner.extended.add("update")
        self.scene_runner.run_frame(seconds)

    def draw(self, canvas: Canvas) -> None:
        run, runner = self.playthrough, self.scene_runner
        alpha = 1 - run.clock.alpha if run.rewinding and not runner.debug_paused else run.clock.alpha
        alpha = 1.0 if run.completed else alpha
        if self.view_player:
            canvas.world(self.world, alpha, player=self.view_player)
        else:  # a game's own Canvas, as in its tests, may not take a player
            canvas.world(self.world, alpha)
        self.draw_hud(canvas)
        runner.extended.add("draw")
        runner.draw_overlays(canvas)


def new_play_scene(scene_class: type[PlayScene] | None, level: str | None = None, seed: int | None = None) -> PlayScene:
    """Make a game's play scene, or else the stock one. A class that takes no seed is still played with it."""
    scene_class = scene_class or PlayScene
    if not _takes(scene_class, level):
        raise StepladderError(
            f"{getattr(scene_class, '__name__', 'play_scene')}.__init__ must take the level to play. Write:\n"
            "def __init__(self, *args, **options):\n    super().__init__(*args, **options)"
        )
    passes_seed = seed is not None and _takes(scene_class, level, seed=seed)
    scene = scene_class(level, seed=seed) if passes_seed else scene_class(level)
    runner = scene.scene_runner
    runner.is_games_own = True
    if not runner.initialized:
        runner.level = level
    if runner.seed is None:
        runner.seed = seed
    return scene


def driven_scene(scene_class: type[PlayScene] | None, run: Playthrough, driver: TickDriver) -> PlayScene:
    """Make a game's play scene for a run that `driver` moves on, such as a replay or an online match."""
    scene = new_play_scene(scene_class, run.first_level, run.seed)
    scene.playthrough, scene.scene_runner.driver = run, driver
    if not driver.has_player:
        scene.script = iter(())  # this is how a game's scene tells that no player is in control
    return scene


def _takes(function: Callable[..., object], *arguments: object, **keywords: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError:
        return False
    return True
