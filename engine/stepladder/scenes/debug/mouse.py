"""The debugger's mouse: it scrubs and marks the timeline, selects and moves entities, and drags values."""

from collections.abc import Callable
from math import hypot

from stepladder.scenes.debug.editing import Editing
from stepladder.scenes.debug.gizmos import Box, entity_at
from stepladder.scenes.debug.panels import Panels
from stepladder.scenes.stage import Stage

_SLACK = 4  # window pixels that a click may move before it is a drag


class Mouse:
    """`panels` and `viewport` are as they were last drawn."""

    def __init__(self, stage: Stage) -> None:
        self.selected = 0
        self.scroll = 0
        self.marking: tuple[int, int] | None = None
        self.panels: Panels | None = None
        self.viewport: Box = (0, 0, 1, 1)  # the game's, in the window
        self._stage = stage
        self._button = ""
        self._last: tuple[float, float] | None = None  # where the drag was last followed
        self._drag: Callable[[], None] | None = None
        self._pressed_at: tuple[float, float] | None = None  # until the mouse has left it

    def press(self, button: str, editing: Editing) -> bool:
        """Return False for a click that goes on to the game."""
        stage, timeline = self._stage, editing.timeline
        if stage.canvas is None or stage.mouse is None or self.panels is None:
            return False
        (x, y), canvas, start, panels = self._in_window(), stage.canvas, stage.mouse, self.panels
        self._button, self._pressed_at, self._drag, self._last = button, (x, y), None, start
        editing.inspector.typing_in = None
        editing.begin_edit()
        if y < panels.track[3]:
            self._pressed_at = None
            self._drag = (lambda: self._scrub(editing)) if button == "mouse:left" else lambda: self._mark(editing)
            self._drag()
            return True
        if button != "mouse:left":
            return False
        for (left, bottom, width, height), field in panels.fields:
            if left <= x <= left + width and bottom <= y <= bottom + height:
                if field:
                    editing.inspector.click(timeline.run.world, field)
                    self._drag = lambda: editing.inspector.drag(
                        editing.timeline.run.world, (self._in_window()[0] - x) / panels.scale
                    )
                return True

        def move() -> None:
            """By the mouse's own motion, since the camera follows a hero and would carry it away."""
            world = editing.timeline.run.world
            before, now = canvas.to_world(world, *start), canvas.to_world(world, *(stage.mouse or start))
            editing.move(entity, now[0] - before[0], now[1] - before[1])

        entity = entity_at(timeline.run.world, *canvas.to_world(timeline.run.world, *start))
        self.selected, self.scroll = entity, self.scroll if entity == self.selected else 0
        self._drag = move if entity else None
        return bool(entity)

    def update(self, editing: Editing | None) -> None:
        drag, marking = self._drag, self.marking
        if editing is None or not self._stage.is_down(self._button or "mouse:left"):
            self._drag = self.marking = None
        if editing is None or drag is None:
            return
        x, y = self._in_window()
        if self._pressed_at is None or hypot(x - self._pressed_at[0], y - self._pressed_at[1]) > _SLACK:
            self._pressed_at = None
            if marking and self._drag is None:
                editing.start_loop(marking[0], self._index(editing))
            elif self._drag or self._stage.mouse != self._last:
                self._last = self._stage.mouse
                drag()

    def _scrub(self, editing: Editing) -> None:
        editing.timeline.move(self._index(editing) - editing.timeline.index)

    def _mark(self, editing: Editing) -> None:
        editing.timeline.paused = True
        self.marking = self.marking[0] if self.marking else self._index(editing), self._index(editing)

    def _index(self, editing: Editing) -> int:
        assert self.panels is not None
        timeline, (left, _, width, _) = editing.timeline, self.panels.track
        wanted = round((self._in_window()[0] - left) / max(width, 1) * timeline.capacity)
        return timeline.index - timeline.behind + min(max(wanted, 0), timeline.behind + timeline.ahead)

    def _in_window(self) -> tuple[float, float]:
        canvas, mouse = self._stage.canvas, self._stage.mouse
        assert canvas is not None and mouse is not None
        left, bottom, width, height = self.viewport
        return left + mouse[0] * width / canvas.width, bottom + mouse[1] * height / canvas.height
