"""Draws the debugger's panels: the system profiler, entity inspector, timeline and errors."""

from stepladder.components.sprite import Color
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.debug.gizmos import COLORS, PATH_COLORS, Box
from stepladder.scenes.debug.inspector import Cell, Field
from stepladder.scenes.debug.timeline import Timeline
from stepladder.scenes.debug.timing import SystemTimes

_BACKGROUND = (12, 12, 22, 230)
_ERROR_BACKGROUND = (110, 14, 24, 255)
_NOTE_BACKGROUND = (80, 60, 14, 255)
_SUCCESS_BACKGROUND = (20, 90, 50, 255)
_TEXT = (235, 235, 245)
_DIM = (150, 155, 175)
_ACCENT = (255, 205, 90)
_TRACK = (50, 52, 72)
_PAST = (110, 190, 255)
_FUTURE = (70, 95, 130)
_FIELD = (255, 255, 255, 22)

_LINE_HEIGHT = 12  # these are in the built-in font's pixels
_PADDING = 5
_BAR_HEIGHT = 42
_MAX_SYSTEMS = 8
_MAX_ERROR_LINES = 8
_KEYS = "F1 hide  F2 {}  F3 back  F4 step  F5 speed  F6 write a test  F7 {}  click an entity"


class Panels:
    """Draws on a window-sized canvas. Layout is in font pixels, which are `scale` window pixels each."""

    def __init__(self, overlay: Canvas) -> None:
        self._overlay = overlay
        self.fields: list[tuple[Box, Field | None]] = []  # as drawn, in window pixels; the last is the whole panel
        self.scale = max(min(overlay.width // 560, overlay.height // 320), 1)
        self._width, self._height = overlay.width // self.scale, overlay.height // self.scale

    @property
    def track(self) -> Box:
        """The rectangle in which the timeline can be dragged, in window pixels."""
        return _PADDING * self.scale, 0, (self._width - 2 * _PADDING) * self.scale, _BAR_HEIGHT * self.scale

    def timeline(self, timeline: Timeline, marked: tuple[int, int] | None, *, is_looping: bool) -> None:
        """`marked` are the indexes at the two ends of a loop."""
        run, length = timeline.run, self._width - 2 * _PADDING
        self._rect(0, 0, self._width, _BAR_HEIGHT, _BACKGROUND)
        now, end = (length * n / timeline.capacity for n in (timeline.behind, timeline.behind + timeline.ahead))
        for bar_width, color in ((length, _TRACK), (end, _FUTURE), (now, _PAST)):
            self._rect(_PADDING, 18, bar_width, 6, color)
        if marked:
            oldest = timeline.index - timeline.behind
            left, right = sorted(length * max(each - oldest, 0) / timeline.capacity for each in marked)
            for y in (15, 25):
                self._rect(_PADDING + left, y, max(right - left, 1), 2, PATH_COLORS["new path"])
        self._rect(_PADDING + now - 1, 15, 2, 12, _TEXT)
        status = [f"tick {run.ticks}", "paused" * timeline.paused, f"speed {timeline.speed:g}" * (timeline.speed != 1)]
        status.append(f"{timeline.ahead / run.clock.rate:.2f} s back" * bool(timeline.ahead and not is_looping))
        status += ["loop" * is_looping, "edited" * run.edited]
        status_right = self._text("   ".join(filter(None, status)), _PADDING, 28, _ACCENT if timeline.paused else _TEXT)
        right = float(self._width - _PADDING)
        for name, legend_color in reversed((PATH_COLORS if is_looping else COLORS).items()):
            right -= self._measure(name)
            if right > status_right + 2 * _PADDING:
                self._text(name, right, 28, legend_color)
            right -= 8
        resume = "play from here" if timeline.ahead else "play"
        loop = "leave loop" if is_looping else "loop ends" if marked else "loop starts"
        self._text(_KEYS.format(resume if timeline.paused else "pause", loop), _PADDING, 2, _DIM)

    def times(self, times: SystemTimes, entities: int) -> None:
        rows, total = times.slowest(_MAX_SYSTEMS), sum(times.milliseconds.values())
        width, top = 132, self._height * 7 // 8  # below where a HUD usually is
        self._rect(
            0,
            top - (len(rows) + 1) * _LINE_HEIGHT - _PADDING,
            width,
            (len(rows) + 1) * _LINE_HEIGHT + _PADDING,
            _BACKGROUND,
        )
        self._text(f"{total:.2f} ms, {entities} entities", _PADDING, top - _LINE_HEIGHT - 2, _ACCENT)
        for number, (name, milliseconds) in enumerate(rows, 2):
            y, figure = top - number * _LINE_HEIGHT - 2, f"{milliseconds:.2f}"
            self._rect(
                _PADDING - 2, y + 1, (width - 2 * _PADDING) * milliseconds / (total or 1), _LINE_HEIGHT - 2, _FUTURE
            )
            self._text((name.removesuffix("System") or name)[:17], _PADDING, y, _TEXT)
            self._text(figure, width - _PADDING - self._measure(figure), y, _TEXT)

    def entity(self, title: str, components: list[tuple[str, list[Cell]]], scroll: int) -> int:
        """Draw the inspector from line `scroll` on, and return `scroll` clamped to the text."""
        width = min(210, self._width // 2)
        lines = [line for name, fields in components for line in self._wrap_fields(name, fields, width - 2 * _PADDING)]
        max_lines = max((self._height - _BAR_HEIGHT - 2 * _PADDING) // _LINE_HEIGHT - 1, 1)
        scroll = max(min(scroll, len(lines) - max_lines), 0)
        shown, left = lines[scroll : scroll + max_lines], self._width - width
        height = (len(shown) + 1) * _LINE_HEIGHT + _PADDING
        self._rect(left, self._height - height, width, height, _BACKGROUND)
        more = "  (wheel scrolls)" * (len(lines) > max_lines and "F8" not in title)
        self._text(title + more, left + _PADDING, self._height - _LINE_HEIGHT - 2, _ACCENT)
        for number, (name, cells) in enumerate(shown, 2):
            y = self._height - number * _LINE_HEIGHT - 2
            x = self._text(name, left + _PADDING, y, _PAST) + _PADDING
            for cell in cells:
                if cell.field:
                    box = (x - 1, y + 1, self._measure(cell.widest) + 2, _LINE_HEIGHT - 1)
                    self._rect(*box, _FIELD)
                    self.fields.append((self._in_window(box), cell.field))
                self._text(cell.text, x, y, _ACCENT if cell.is_active else _TEXT)
                x += self._measure(f"{cell.widest}  ")
        self.fields.append((self._in_window((left, self._height - height, width, height)), None))
        return scroll

    def message(self, text: str) -> None:
        self._rect(0, _BAR_HEIGHT, self._measure(text) + 2 * _PADDING, _LINE_HEIGHT + 4, _SUCCESS_BACKGROUND)
        self._text(text, _PADDING, _BAR_HEIGHT + 2, _TEXT)

    def error(self, title: str, message: str, *, at_top: bool = False, is_note: bool = False) -> None:
        lines = message.splitlines()
        more = [f"and {len(lines) - _MAX_ERROR_LINES} more lines"] * (len(lines) > _MAX_ERROR_LINES)
        text, scale = "\n".join([line[:400] for line in lines[:_MAX_ERROR_LINES]] + more), self.scale
        width = (self._width - 2 * _PADDING) * scale
        height = self._overlay.measure(text, scale=scale, width=width)[1] / scale + _LINE_HEIGHT + 2 * _PADDING
        bottom = self._height - height if at_top else _BAR_HEIGHT
        self._rect(0, bottom, self._width, height, _NOTE_BACKGROUND if is_note else _ERROR_BACKGROUND)
        self._text(title, _PADDING, bottom + height - _LINE_HEIGHT - 3, _ACCENT)
        self._overlay.text(text, _PADDING * scale, (bottom + _PADDING) * scale, color=_TEXT, scale=scale, width=width)

    def _wrap_fields(self, name: str, cells: list[Cell], width: int) -> list[tuple[str, list[Cell]]]:
        """Wrap a component's fields to `width`. Return each line's heading and fields."""
        lines: list[tuple[str, list[Cell]]] = [(name, [])]
        for cell in cells:
            head, line = lines[-1]
            if self._measure("  ".join([head, *(each.widest for each in (*line, cell))])) > width and (head or line):
                lines.append(("", []))
            lines[-1][1].append(cell)
        return lines

    def _in_window(self, box: Box) -> Box:
        return box[0] * self.scale, box[1] * self.scale, box[2] * self.scale, box[3] * self.scale

    def _text(self, text: str, x: float, y: float, color: Color) -> float:
        """Draw text, and return the x of its right edge."""
        self._overlay.text(text, round(x) * self.scale, round(y) * self.scale, color=color, scale=self.scale)
        return x + self._measure(text)

    def _measure(self, text: str) -> float:
        return self._overlay.measure(text)[0]

    def _rect(self, left: float, bottom: float, width: float, height: float, color: Color) -> None:
        if width > 0:
            self._overlay.rect(left * self.scale, bottom * self.scale, width * self.scale, height * self.scale, color)
