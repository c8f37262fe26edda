"""Toast notifications: short messages shown one at a time at the bottom of the screen."""

from collections import deque

from stepladder.core.translation import localize
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.ui.painter import Box
from stepladder.scenes.ui.theme import Theme, draw_panel, ui_scale

_MIN_SECONDS = 2.5
_CHARACTERS_PER_SECOND = 20


class Notices:
    def __init__(self) -> None:
        self.queue: deque[str] = deque(maxlen=8)
        self._seconds_shown = 0.0

    def add(self, text: str) -> bool:
        """Queue a message, unless it is queued already. Return whether it was added."""
        is_new = text not in self.queue
        if is_new:
            self.queue.append(text)
        return is_new

    def update(self, seconds: float) -> None:
        if self.queue:
            self._seconds_shown += seconds
            if self._seconds_shown > _MIN_SECONDS + len(self.queue[0]) / _CHARACTERS_PER_SECOND:
                self.queue.popleft()
                self._seconds_shown = 0.0

    def draw(self, canvas: Canvas, theme: Theme, area: Box, menu: Box | None) -> None:
        """If it would hide any of the `menu`, which is a menu's panel without its title, it goes above that."""
        if not self.queue:
            return
        text, scale = localize(self.queue[0]), ui_scale(canvas)
        width = min(area.width - 24 * scale, canvas.measure(text, scale=scale)[0] + scale)
        height = canvas.measure(text, scale=scale, width=width)[1]
        left, bottom = area.left + (area.width - width) // 2, area.bottom + 4 * scale
        if menu and menu.bottom < bottom + height + 6 * scale and menu.left < left + width and left < menu.right:
            bottom = min(menu.top, int(area.top - height - 6 * scale))
        draw_panel(canvas, theme, left - 6 * scale, bottom, width + 12 * scale, height + 6 * scale)
        canvas.text(text, left, bottom + 3 * scale, color=theme.text, scale=scale, width=width)
