"""Scene, the base class for one screen of a game, and SceneRunner, through which a stage runs it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from stepladder.components.sound import PlaySound
from stepladder.core.errors import StepladderError
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.input.touch_controls import UI_ACCEPT, UI_MOVE
from stepladder.scenes.listener import Heard

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class Scene:
    """A title screen, a level, a menu. Override what you need; only the top scene runs and gets input.

    A subclass may set `transparent` and `touch_controls`.
    """

    transparent = False
    """Whether the paused scene below is drawn behind this one."""

    touch_controls: Sequence[str] | None = None
    """A touch screen's controls: actions, keys, "pause", and a menu's "ui_move", "ui_accept" and "ui_cancel".

    Use `()` in a scene that is only tapped. None leaves it to the engine, which leaves out the stick and `jump` in a
    game that doesn't bind them, has no hero that obeys them, and never names them in its code. A key that `on_press`
    names, as in `name == "k"`, gets a button called K.
    """

    @cached_property
    def scene_runner(self) -> "SceneRunner":
        """All of the engine's state for this scene, so that none of it collides with a game's. :meta private:"""
        return SceneRunner(self)

    @property
    def stage(self) -> "Stage":
        """The stage that this scene is on, from `on_enter` onwards."""
        return self.scene_runner.stage

    def on_enter(self) -> None:
        """Called when the scene is added to the stage."""

    def on_resume(self) -> None:
        """Called when the scene above is popped, so that this one is on top again."""

    def on_exit(self) -> None:
        """Called when the scene is removed or the game closes. Close any world of your own here."""

    def on_press(self, name: str) -> bool:
        """Called when a key or button is pressed: "space", "mouse:left", "pad:a".

        Return True to consume the press, so that it does not also trigger a game action.
        """
        return False

    def on_text(self, text: str) -> None:
        """Called with characters that were typed or pasted, after Shift and dead keys, and again as a key repeats."""

    def takes_text(self) -> bool:
        """Return True while the player is entering text. That turns on pasting and the input method editor."""
        return type(self).on_text is not Scene.on_text

    def on_mouse_move(self, x: float, y: float) -> None:
        """Called when the mouse moves, with its position in virtual pixels."""

    def on_focus_lost(self) -> None:
        """Called when the window loses focus, or the pad in use is unplugged."""

    def update(self, seconds: float) -> None:
        """Called once a frame, with the real seconds since the last one."""

    def draw(self, canvas: Canvas) -> None:
        """Draw one frame. A run with no window never calls this."""


class SceneRunner:
    """The engine's side of a scene. The stage calls this, and this calls the methods that a game overrides.

    A PlayScene's and a Menu's runners do the engine's share of a method at the override's `super()` call. For an
    override that has never made that call, they do it afterwards. One that has made it may leave it out on purpose.
    """

    is_menu = False

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.extended: set[str] = set()  # the methods whose `super()` call the scene has made
        self.entered = False  # whether `enter` has run to its end
        self.needs_whole_picture = False  # it has been found not to fit in the safe area
        self._stage: Stage | None = None

    @property
    def stage(self) -> "Stage":
        if self._stage is None:
            name = type(self.scene).__name__
            raise StepladderError(f"{name} is not on a stage yet; use self.stage in on_enter, not __init__")
        return self._stage

    @stage.setter
    def stage(self, stage: "Stage") -> None:
        self._stage = stage

    def enter(self) -> None:
        self.scene.on_enter()

    def exit(self) -> None:
        self.scene.on_exit()

    def press(self, name: str) -> bool:
        return self.scene.on_press(name)

    def move_mouse(self, x: float, y: float) -> None:
        self.scene.on_mouse_move(x, y)

    def lose_focus(self) -> None:
        self.scene.on_focus_lost()

    def while_covered(self) -> bool:
        """The scene above has had its input or its frame. Return whether this one's game has changed."""
        return False

    def autosave(self, *, leaving: bool = False) -> None:
        """Play has stopped for now or, with `leaving`, perhaps for good."""

    def update(self, seconds: float) -> None:
        self.scene.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)

    def hear(self, sounds: list[PlaySound]) -> list[Heard]:
        """How each of these placed sounds is heard, if the scene shows a world."""
        return []

    def touch_controls(self) -> list[str]:
        """Those of a scene that names none. Its own code may look for any input."""
        kind = type(self.scene)
        if kind.on_press is Scene.on_press and kind.update is Scene.update:
            return []
        return [*self.stage.touch_screen.used_actions(None), UI_MOVE, UI_ACCEPT, "pause"]

    def menu_area(self) -> tuple[int, int, int, int] | None:
        """Where a menu's text and widgets were last drawn, which a notice keeps clear of."""
        return None

    def keeps_to_safe_area(self) -> bool:
        """Whether a touch screen's controls may lie over the picture."""
        return False

    def pauses_effects(self) -> bool:
        """Whether the sound effects that start in the scene pause while another scene covers it."""
        return False

    def counts_ticks(self) -> bool:
        """Whether the scene adds to the stage's tick count itself. If not, the stage counts frame time."""
        return False
