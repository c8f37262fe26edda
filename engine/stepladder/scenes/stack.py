"""The scenes in order, and the fades between them."""

from collections import deque
from collections.abc import Callable

from stepladder.scenes.canvas import Canvas
from stepladder.scenes.scene import Scene


class SceneStack:
    """Changes wait in line, so that no scene is taken away while its own code is running."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.darkness = 0.0
        self._waiting: deque[tuple[Callable[[], None], float]] = deque()
        self._speed = 0.0  # darkness per second

    @property
    def changing(self) -> bool:
        return bool(self._waiting)

    def request(self, change: Callable[[], None], fade: float) -> None:
        self._waiting.append((change, fade))

    def cancel(self) -> None:
        self._waiting.clear()

    def apply(self) -> bool:
        """Make each change that is due: one with a fade is due once the screen is black."""
        changed = False
        while self._waiting:
            change, fade = self._waiting[0]
            if fade > 0:
                self._speed = 2 / fade
                if self.darkness < 1:
                    break
            self._waiting.popleft()
            change()
            changed = True
        return changed

    def advance_fade(self, seconds: float) -> None:
        step = self._speed * seconds
        self.darkness = min(1.0, self.darkness + step) if self._waiting else max(0.0, self.darkness - step)

    def remove(self, count: int) -> None:
        for _ in range(min(count, len(self.scenes))):
            self.scenes.pop().on_exit()

    def draw(self, canvas: Canvas) -> None:
        first = len(self.scenes) - 1
        while first > 0 and self.scenes[first].transparent:
            first -= 1
        for scene in self.scenes[first:]:
            scene.draw(canvas)
        if self.darkness > 0:
            canvas.rect(0, 0, canvas.width, canvas.height, (0, 0, 0, round(255 * self.darkness)))
