"""The on-screen keyboard, with which a pad fills in a text field."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from stepladder.core.translation import tr
from stepladder.scenes.ui.containers import Column, Grid, Row
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.painter import Box, Painter, Size
from stepladder.scenes.ui.text_field import TextField
from stepladder.scenes.ui.widget import Display, Label, Widget
from stepladder.scenes.ui.widgets import Slot

_COLUMNS = 10
_KEY_SIZE = 15
_ROOMY_HEIGHT = 160  # on a lower screen, the title and the hint are left out
_PAGES = ("abcdefghijklmnopqrstuvwxyz'-.!1234567890", "àáâäãåæçèéêëìíîïñòóôöõøœßùúûüýł?,:@&_+()")
_SHORTCUTS = {"pad:x": "backspace", "backspace": "backspace", "pad:lb": "left", "pad:rb": "right"}


@dataclass(slots=True)
class _Preview(Display):
    """The field's box and cursor, while the focus is on the keys."""

    field: TextField

    def stretches(self) -> bool:
        return True

    def preferred_size(self, ui: Painter) -> Size:
        return self.field.width, ui.row_height

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        self.field.paint_control(ui, box, True)


class _WideKey(Slot):
    def stretches(self) -> bool:
        return True


class ScreenKeyboard(Menu):
    """Edits the text field that has the focus in `owner`. X deletes, Y is a space, and Start is done."""

    def __init__(self, owner: Menu, field: TextField) -> None:
        self._roomy = owner.stage.game.settings.resolution[1] >= _ROOMY_HEIGHT
        super().__init__(field.label if self._roomy else "")
        self.theme = owner.theme
        self._owner = owner
        self._opened = field
        self._page = 0
        self._shifted = not field.value

    def items(self) -> list[Widget]:
        field = self._field()
        own = "".join(dict.fromkeys(field.allowed.replace(" ", "")))
        page = _PAGES[self._page]
        keys = own or [each.upper() if self._shifted and each != "ß" else each for each in page]
        pages = [("⇧", self._shift), ("äéñ" if self._page == 0 else "abc", self._turn_page)]
        actions: list[tuple[str, Callable[[], None]]] = [
            *([] if own else pages),
            *([(tr("Space", context="key"), partial(self._type_key, " "))] if field.allows(" ") else []),
            ("⌫", partial(self._edit, "backspace")),
            (tr("Done"), self._finish),
        ]
        letters = [Slot(Label(key, translate=False), partial(self._type_key, key), size=_KEY_SIZE) for key in keys]
        wide = [_WideKey(Label(name, translate=False), action, size=_KEY_SIZE) for name, action in actions]
        has_hint = self._roomy and not self.stage.uses_touch
        hint = [Label("X deletes, Start is done", color=self.scene_runner.active_theme.muted)] if has_hint else []
        rows = [_Preview(field), Grid(letters, _COLUMNS, gap=1), Row(wide, gap=1), *hint]
        return [Column(rows, gap=3, align="center")]

    def on_press(self, name: str) -> bool:
        if name in _SHORTCUTS:
            self._edit(_SHORTCUTS[name])
        elif name == "pad:y":
            self._type_key(" ")
        elif name in ("pad:start", "enter", "num_enter"):
            self._finish()
        elif name.startswith(("pad:", "mouse:")) or name in ("up", "down", "left", "right", "escape"):
            return super().on_press(name)
        return True

    def on_text(self, text: str) -> None:
        self.scene_runner.type_in(self._field(), text)

    def _field(self) -> TextField:
        """The owner's field as it is now, since its `on_change` may have changed the text."""
        item = self._owner.scene_runner.selected_item()
        return item if isinstance(item, TextField) else self._opened

    def _type_key(self, text: str) -> None:
        self.on_text(text)
        self._shifted = False

    def _edit(self, key: str) -> None:
        self.scene_runner.edit(self._field(), key)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)

    def _finish(self) -> None:
        self.stage.pop()
        self._owner.scene_runner.submit_field(self._field())
