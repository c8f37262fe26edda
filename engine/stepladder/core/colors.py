"""Colours written as text: the names of CSS, and "#rrggbb"."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from stepladder.core.color_names import COLOR_NAMES
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.field_setters import intercept

_Class = TypeVar("_Class", bound=type)
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


class UnknownColor(StepladderError, ValueError):
    """Text that is no colour."""


@lru_cache(maxsize=1024)
def parse_color(text: str) -> tuple[int, ...]:
    """The numbers of a name such as "gold", or of "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa"."""
    written = text.strip().lower()
    if found := _HEX.fullmatch(COLOR_NAMES.get(re.sub("[ _]", "", written), written)):
        digits = found[1]
        return tuple(bytes.fromhex(digits if len(digits) > 4 else "".join(2 * digit for digit in digits)))
    hint = f'; did you mean "#{written}"?' if _HEX.fullmatch(f"#{written}") else did_you_mean(written, COLOR_NAMES)
    raise UnknownColor(f'"{text[:60]}" is not a colour such as "gold", "#ff8800" or (255, 136, 0){hint}')


def color_numbers(color: Any) -> Any:
    """A colour that is text, as numbers. Anything else is returned as it is."""
    return parse_color(color) if isinstance(color, str) else color


def color_fields(*names: str) -> Callable[[_Class], _Class]:
    """Decorator for a dataclass with slots: text that is put in these fields is stored as a colour's numbers."""

    def convert(kind: _Class) -> _Class:
        for name in names:
            intercept(kind, name, lambda _, value: parse_color(value) if isinstance(value, str) else value)
        return kind

    return convert
