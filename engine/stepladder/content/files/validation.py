"""Checks one parsed value against an expected type, and words the error.

`codec` (whole dataclasses) and `readers.table.Table` (one key at a time) are both built on this.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from stepladder.core.errors import did_you_mean

SCALAR_NAMES: dict[Any, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    type(None): "nothing",
}
UNDER_HEADING = "in TOML a line belongs to the last [heading] above it, so move it above that heading"
_MAX_QUOTED = 60  # characters of a value in a message
_MAX_LISTED = 30  # options in a message
_MAX_STEPS = 12  # of a path in a message


class InvalidValue(Exception):
    """A value that failed a check. Callers turn it into a ContentError that has the file and the place."""

    def __init__(self, cause: str, wanted: str = "", *, path: tuple[str, ...] = ()) -> None:
        self.cause = cause
        self.wanted = wanted  # the expected type in words, if the type is what is wrong
        self.path = path  # the fields and indices that lead to the value, outermost first

    def place(self, root: str = "") -> str:
        """Where the value is, such as `Bat.young[0]`, given the name of what holds it."""
        return (root + "".join(self.path[:_MAX_STEPS])).lstrip(".")

    def describe(self, root: str = "") -> str:
        """The error as `place: cause`."""
        return ": ".join(filter(None, (self.place(root), self.cause)))


def check_scalar(kind: Any, data: Any, from_text: bool = False) -> Any:
    """Return `data` as a `kind`, one of SCALAR_NAMES, or raise InvalidValue.

    With `from_text`, numbers and booleans may be written as text, as they are in XML, and text as a number.
    """
    value = data
    if isinstance(data, str) and kind is not str and (from_text or data in ("inf", "-inf")):
        value = _parse_text(kind, data)
    if type(value) is kind and value == value:  # NaN is refused
        return value
    if kind is float and type(value) is int and abs(value) < 1e300:
        return float(value)
    if kind is int and type(value) is float and value.is_integer():
        return int(value)
    if kind is str and isinstance(value, PurePath):
        return value.as_posix()
    if from_text and kind is str and type(value) in (int, float):
        return str(value)
    if from_text and kind is bool and type(value) is int and value in (0, 1):
        return bool(value)
    raise wrong_type(SCALAR_NAMES[kind], data)


def check_choice(options: Iterable[str], data: object, *, ignore_case: bool, suggest: Iterable[str] = ()) -> str:
    """Return the option that `data` names, or raise InvalidValue. The error offers `suggest`, or else `options`."""
    name, known = str(data), list(options)
    if name in known:
        return name
    for option in known if ignore_case else ():
        if option.casefold() == name.casefold():
            return option
    raise InvalidValue(unknown_name("value", name[:_MAX_QUOTED], filter(None, suggest or known)))


def wrong_type(wanted: str, found: object) -> InvalidValue:
    """The error for a value that is not what `wanted` describes: `expected a number, found "left"`."""
    return InvalidValue(f"expected {wanted}, found {describe(found)}", wanted)


def unknown_name(what: str, name: str, options: Iterable[str]) -> str:
    """A message such as `unknown field "sped"; did you mean "speed"?`, or else one that lists the options."""
    known = list(dict.fromkeys(options))
    listed = f"; expected one of: {', '.join(known)}" if 0 < len(known) <= _MAX_LISTED else ""
    return f'unknown {what} "{name}"{did_you_mean(name, known) or listed}'


def unknown_field(kind: type, name: str, fields: Iterable[str]) -> str:
    """Like `unknown_name`, but it knows a class attribute that is no field for lack of an annotation."""
    for owner in kind.__mro__:
        default = vars(owner).get(name)
        is_value = name in vars(owner) and not callable(default) and not hasattr(default, "__get__")
        if is_value and not name.startswith("_") and name not in getattr(owner, "__annotations__", ()):
            hint = "float" if type(default) is int else "object" if default is None else type(default).__name__
            fix = f"write {name}: {hint} = {default!r}"
            return f'"{name}" is not a field of {kind.__name__}, because it has no type; in the class, {fix}'
    return unknown_name("field", name, fields)


def describe(value: object) -> str:
    """A short description of a parsed value, for an error message."""
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if value is None:
        return "nothing"
    text = printable(json.dumps(value, ensure_ascii=False)) if isinstance(value, bool | str) else repr(value)
    return text if len(text) <= _MAX_QUOTED else f"{text[: _MAX_QUOTED - 3]}..."


def printable(text: str) -> str:
    """Replace lone surrogates, which JSON allows but which can be neither printed nor used in a file name."""
    return text.encode(errors="replace").decode()


def _parse_text(kind: Any, text: str) -> object:
    """The number or boolean that `text` spells, or else `text` itself."""
    for parse in (float,) if kind is float else (int, float):
        try:
            return parse(text)
        except ValueError:
            continue
    return {"true": True, "false": False}.get(text.strip().casefold(), text)
