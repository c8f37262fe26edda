"""Turns a window's key events into presses and text on a stage, by the keyboard layout that is active."""

import pyglet
from pyglet.window import key

from stepladder.scenes.input.keyboard_layout import KeyboardLayout
from stepladder.scenes.stage import Stage
from stepladder.shell.keys import key_name
from stepladder.shell.native.desktop import Desktop

_UNSHIFTED, _SHIFTED = b"`1234567890-=[]\\;',./", b'~!@#$%^&*()_+{}|:"<>?'
_SHIFT_PARTNERS = dict(zip(_UNSHIFTED + _SHIFTED, _SHIFTED + _UNSHIFTED, strict=True))


class Keyboard:
    def __init__(self, stage: Stage, desktop: Desktop) -> None:
        self._stage = stage
        self._desktop = desktop
        self._symbols: dict[str, int] = {}
        self._layout = KeyboardLayout()
        self._takes_text = False
        self._high_surrogate = ""
        self.follow_layout()

    def follow_text_entry(self) -> None:
        """Have the input method editor on only while the player is entering text."""
        if self._stage.takes_text != self._takes_text:
            self._takes_text = not self._takes_text
            self._desktop.set_input_method(self._takes_text)

    def type_text(self, text: str) -> None:
        if "\ud800" <= text <= "\udbff":  # Windows sends a character beyond U+FFFF in two halves
            self._high_surrogate = text
            return
        text, self._high_surrogate = self._high_surrogate + text, ""
        self._stage.type_text(text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))

    def is_paste(self, reported: int | None, modifiers: int) -> bool:
        """Whether a key event is Ctrl+V, Cmd+V on macOS, or Shift+Insert, during text entry."""
        symbol = self._desktop.key_symbol(reported)
        if symbol is None or not self._stage.takes_text or modifiers & key.MOD_ALT:  # AltGr is Ctrl+Alt on Windows
            return False
        command = key.MOD_COMMAND if pyglet.compat_platform == "darwin" else key.MOD_CTRL
        return bool(modifiers & {"v": command, "insert": key.MOD_SHIFT}.get(self._name(symbol), 0))

    def follow_layout(self) -> None:
        """Take up the active layout, if it has changed."""
        symbols = self._desktop.layout_symbols()
        if symbols != self._symbols:
            self._symbols = symbols
            self._layout = KeyboardLayout({place: key_name(symbol) for place, symbol in symbols.items()})
            self._stage.bindings.use_layout(self._layout)
            self._stage.keys.release_all()  # a held key would come up under another name

    def press(self, reported: int | None) -> None:
        self.follow_layout()  # pyglet has no event for a change of layout
        if (symbol := self._desktop.key_symbol(reported)) is not None:
            self._stage.press(self._name(symbol))

    def release(self, reported: int | None) -> None:
        if (symbol := self._desktop.key_symbol(reported)) is None:
            return
        if not self._stage.is_down(self._name(symbol)):
            # Where the desktop gave only the character typed, a key goes down as "," and, with Shift, up as "<".
            symbol = _SHIFT_PARTNERS.get(symbol, symbol)
        self._stage.release(self._name(symbol))

    def _name(self, symbol: int) -> str:
        return self._layout.name(key_name(symbol))
