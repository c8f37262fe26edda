"""TextField: one line of text that the player edits."""

import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from stepladder.core.errors import StepladderError
from stepladder.core.translation import localize
from stepladder.scenes.ui.graphemes import grapheme_boundaries
from stepladder.scenes.ui.painter import Box, Painter
from stepladder.scenes.ui.widgets import LabelledRow, check_callable

EDITING_KEYS = ("left", "right", "home", "end", "backspace", "delete")
_PADDING = 3


@dataclass(slots=True)
class TextField(LabelledRow):
    """A line of text. Calls `on_change` with the text after each edit, and `on_submit` with it on Enter.

    It takes at most `max_length` characters and, if `allowed` is given, only those in it. `placeholder` is shown while
    it is empty. A on a pad opens an on-screen keyboard.

    There, X deletes, Y is a space, LB and RB move the cursor, and Start is Enter. Its keys are the `allowed`
    characters, or else Latin letters with their accents, digits and punctuation.

    Left, Right, Home, End, Backspace, Delete and a click edit it, and Ctrl+V, Cmd+V or Shift+Insert pastes. With no
    `on_submit`, Enter goes to the next control.
    """

    label: str
    value: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    on_submit: Callable[[str], object] | None = None
    max_length: int = 24
    allowed: str = ""
    placeholder: str = ""
    width: int = 96
    enabled: bool = True

    def __post_init__(self) -> None:
        for callback in (self.on_change, self.on_submit or self.on_change):
            check_callable(self.label, callback, "lambda text: ...")
        if not isinstance(self.value, str):
            raise StepladderError(f'the text field "{self.label}" holds text, not {self.value!r}')

    def allows(self, character: str) -> bool:
        """Whether the character may be typed. :meta private:"""
        return not self.allowed or character in self.allowed

    def _clamp(self, cursor: int | None) -> int:
        return len(self.value) if cursor is None else min(cursor, len(self.value))

    def insert(self, cursor: int | None, text: str) -> int:
        """Insert as much as fits, and return the new cursor. :meta private:"""
        cursor = self._clamp(cursor)
        room = max(self.max_length - len(self.value), 0)
        text = "".join(filter(self.allows, text))
        before = self.value[:cursor] + text[: max(stop for stop in grapheme_boundaries(text) if stop <= room)]
        return self._set(unicodedata.normalize("NFC", before), self.value[cursor:])

    def edit(self, cursor: int | None, key: str) -> int:
        """Act on one of the editing keys, and return the new cursor. A grapheme cluster counts as one character.

        :meta private:
        """
        value, cursor = self.value, self._clamp(cursor)
        stops = grapheme_boundaries(value)
        previous = max((stop for stop in stops if stop < cursor), default=0)
        following = min((stop for stop in stops if stop > cursor), default=cursor)
        if key == "backspace":
            return self._set(value[:previous], value[cursor:])
        if key == "delete":
            return self._set(value[:cursor], value[following:])
        return {"left": previous, "right": following, "home": 0, "end": len(value)}[key]

    def _set(self, before: str, after: str) -> int:
        if before + after != self.value:
            self.value = before + after
            self.on_change(self.value)
        return len(before)

    def control_width(self, ui: Painter) -> int:
        return self.width

    def _visible(self, ui: Painter, box: Box, cursor: int) -> range:
        """The characters that fit in the box, scrolled so that the cursor is among them."""
        room, first, last = box.width - 2 * _PADDING, cursor, cursor
        while first > 0 and ui.measure(self.value[first - 1 : last])[0] <= room:
            first -= 1
        while last < len(self.value) and ui.measure(self.value[first : last + 1])[0] <= room:
            last += 1
        return range(first, last)

    def takes_clicks(self) -> bool:
        return False  # only a menu can give it the focus

    def cursor_at(self, ui: Painter, box: Box, cursor: int | None, x: float) -> int:
        """The place in the text that is nearest to `x`. :meta private:"""
        shown = self._visible(ui, box, self._clamp(cursor))
        stops = (stop for stop in grapheme_boundaries(self.value) if shown.start <= stop <= shown.stop)
        offset = x - box.left - _PADDING
        return min(stops, key=lambda stop: abs(ui.measure(self.value[shown.start : stop])[0] - offset), default=0)

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        ui.rect(box.inset(1, 1), ui.theme.dim)
        ui.frame(box, ui.theme.accent if focused else ui.theme.border)
        cursor = self._clamp(ui.cursor) if focused else 0
        shown, inner = self._visible(ui, box, cursor), box.inset(_PADDING, 0)
        color = ui.theme.text if self.value and self.enabled else ui.theme.muted
        ui.line(self.value[shown.start : shown.stop] or localize(self.placeholder), inner, color)
        if focused and ui.cursor_shown:
            x = inner.left + (ui.measure(self.value[shown.start : cursor])[0] if cursor > shown.start else -1)
            ui.rect(Box(x, box.bottom + 2, 1, box.height - 4), ui.theme.accent)
