"""Turns the browser's key events into presses on a stage, under the names that the desktop gives the keys."""

import string
import zlib

from stepladder.core.errors import StepladderError
from stepladder.scenes.input.input_names import input_name
from stepladder.scenes.input.keyboard_layout import KeyboardLayout
from stepladder.scenes.stage import Stage

# By KeyboardEvent.code, which names a key's place after the US keyboard.
_CHARACTER_KEYS = {
    **{f"Key{letter}": letter.lower() for letter in string.ascii_uppercase},
    **{f"Digit{digit}": digit for digit in string.digits},
    **{code: code.lower() for code in ("Comma", "Period", "Slash", "Semicolon", "Backslash", "Minus", "Equal")},
    **{"BracketLeft": "bracketleft", "BracketRight": "bracketright"},
    **{"Quote": "apostrophe", "Backquote": "grave", "IntlBackslash": "less"},
}
_OTHER_KEYS = {
    **{code: code.lower() for code in ("Space", "Enter", "Tab", "Backspace", "Escape", "Pause", "CapsLock")},
    **{code: code.lower() for code in ("Insert", "Delete", "Home", "End", "PageUp", "PageDown")},
    **{f"F{number}": f"f{number}" for number in range(1, 25)},
    **{f"Arrow{way}": way.lower() for way in ("Left", "Right", "Up", "Down")},
    **{
        f"Numpad{key}": f"num_{key.lower()}"
        for key in (*string.digits, "Add", "Subtract", "Multiply", "Divide", "Decimal", "Enter")
    },
    **{
        code + side: side[0].lower() + name
        for code, name in (("Shift", "shift"), ("Control", "ctrl"), ("Alt", "alt"))
        for side in ("Left", "Right")
    },
    "ContextMenu": "menu",
}
_FIRST_UNNAMED = 0x200000  # past every character


class Keyboard:
    """Few browsers tell a page the keyboard's layout, so it is also learnt from what each key types."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._names = {place: place for place in _CHARACTER_KEYS.values()}
        self._learnt: dict[str, str] = {}
        self._layout = KeyboardLayout()
        self._held: dict[str, str] = {}

    def learn(self, characters: dict[str, str]) -> None:
        """Take note of the character that each of these keys types with no modifier."""
        names = {
            _CHARACTER_KEYS[code]: _name_of(character.lower()[0])
            for code, character in characters.items()
            if code in _CHARACTER_KEYS and len(character) == 1
        }
        if any(self._names[place] != name for place, name in names.items()):
            self._names |= names
            self._learnt |= names
            self._layout = KeyboardLayout(self._learnt)
            self._stage.bindings.use_layout(self._layout)
            self._stage.keys.resync()

    def press(self, code: str, character: str) -> None:
        """`character` is empty if a modifier may have changed it."""
        self.learn({code: character})
        if code in _CHARACTER_KEYS:
            name = self._layout.name(self._names[_CHARACTER_KEYS[code]])
        else:
            name = _OTHER_KEYS.get(code) or f"key:{_FIRST_UNNAMED + zlib.crc32(code.encode())}"
        self._held[code] = name
        self._stage.press(name)

    def release(self, code: str) -> None:
        if name := self._held.pop(code, ""):
            self._stage.release(name)


def _name_of(character: str) -> str:
    try:
        return input_name(character)
    except StepladderError:
        return f"key:{ord(character)}"
