"""The scene stack, with deferred scene changes and fade transitions."""

from collections import deque
from collections.abc import Callable

from stepladder.scenes.canvas import Canvas
from stepladder.scenes.scene import Scene

FADE = 0.5  # seconds, between the stock scenes


class SceneStack:
    """A stack of scenes. Changes are queued, so that no scene is removed while its own code is running."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.services: list[Scene] = []  # they run on every frame, get each press first and are drawn on top
        self.held = False  # by the debugger, after a crash: only the services run
        self.crashed_drawing = False
        self.fade_alpha = 0.0
        self.drawing: Scene | None = None
        self._pending: deque[tuple[Callable[[], None], float]] = deque()
        self._fade_speed = 0.0  # change in fade_alpha per second

    @property
    def changing(self) -> bool:
        return bool(self._pending)

    def active(self) -> list[Scene]:
        """Return the services and the top scene.

        A scene that is fading out is left out, so that a second press can't activate a menu item twice.
        """
        return [*reversed(self.services), *([] if self.changing or self.held else self.scenes[-1:])]

    def taking_text(self) -> Scene | None:
        return next((scene for scene in self.active() if scene.takes_text()), None)

    def request(self, change: Callable[[], None], fade: float) -> None:
        self._pending.append((change, fade))

    def apply(self) -> bool:
        """Apply the queued changes that are due, and return whether there were any.

        One with a fade waits until the screen is black.
        """
        changed = False
        while self._pending and not self.held:
            change, fade = self._pending[0]
            if fade > 0:
                self._fade_speed = 2 / fade
                if self.fade_alpha < 1:
                    break
            self._pending.popleft()
            change()
            changed = True
        return changed

    def advance_fade(self, seconds: float) -> None:
        step = self._fade_speed * seconds
        self.fade_alpha = min(1.0, self.fade_alpha + step) if self._pending else max(0.0, self.fade_alpha - step)

    def remove(self, count: int) -> None:
        for _ in range(min(count, len(self.scenes))):
            self.scenes.pop().scene_runner.exit()

    def remove_service(self, service: Scene) -> None:
        self.services = [other for other in self.services if other is not service]

    def clear(self) -> None:
        """Remove every scene and service, and drop the changes that they asked for."""
        try:
            self.remove(len(self.scenes))
            while self.services:
                self.services.pop().scene_runner.exit()
        finally:
            self._pending.clear()

    def visible(self) -> list[Scene]:
        """The top scene and those that show through it, bottom first."""
        first = len(self.scenes) - 1
        while first > 0 and self.scenes[first].transparent:
            first -= 1
        return self.scenes[first:]

    def draw(self, canvas: Canvas) -> None:
        for scene in self.visible():
            self.drawing = scene
            try:
                scene.scene_runner.draw(canvas)
            except Exception:
                self.crashed_drawing = True
                raise
            finally:
                self.drawing = None
        if self.fade_alpha > 0:
            canvas.rect(0, 0, canvas.width, canvas.height, (0, 0, 0, round(255 * self.fade_alpha)))
        for service in self.services:
            service.scene_runner.draw(canvas)
