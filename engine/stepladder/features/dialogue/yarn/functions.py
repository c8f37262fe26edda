"""Yarn's built-in functions, and how a call to any function is checked."""

import inspect
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, Protocol

from stepladder.features.dialogue.components import Value
from stepladder.features.dialogue.yarn.values import YarnError, as_text, describe

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{0(?::([^{}]*))?\}")
_STANDARD_FORMAT = re.compile(r"([DFNP])([0-9]{0,2})", re.IGNORECASE)
_CUSTOM_FORMAT = re.compile(r"([#,]*[0,]*)(?:\.(0*)(#*))?")


class Caller(Protocol):
    """What a built-in function may ask of the conversation."""

    def random(self) -> float: ...
    def visits(self, node: str) -> int: ...
    def has_content(self, node: str) -> bool: ...


@dataclass(frozen=True, slots=True)
class BuiltIn:
    """`run` takes the Caller, and then a value for each of `parameters`, whose type is any if it is empty."""

    parameters: tuple[str, ...]
    result: str
    run: Callable[..., Any]


@dataclass(frozen=True, slots=True)
class GameFunction:
    """A function that the game handed over. If its first parameter is called `world`, it is given the world."""

    run: Callable[..., Any]
    signature: inspect.Signature | None
    takes_world: bool

    @classmethod
    def of(cls, run: Callable[..., Any]) -> "GameFunction":
        try:
            signature = inspect.signature(run)
        except ValueError:  # some of Python's own functions don't tell
            return cls(run, None, False)
        return cls(run, signature, next(iter(signature.parameters), "") == "world")


def check_argument_count(name: str, function: BuiltIn | GameFunction, count: int) -> None:
    if isinstance(function, BuiltIn):
        if count != len(function.parameters):
            raise YarnError(f"{name}() takes {len(function.parameters)} argument(s), not {count}")
    elif function.signature:
        try:
            function.signature.bind(*[None] * (count + function.takes_world))
        except TypeError as error:
            raise YarnError(f"{name}() can't be called with {count} argument(s): {error}") from None


def _random_range(caller: Caller, low: float, high: float) -> int:
    low, high = int(low), int(high)
    if high < low:
        raise YarnError(f"there is no whole number from {low} up to {high}")
    return low + int(caller.random() * (high - low + 1))


def _to_number(_: Caller, value: Value) -> float:
    try:
        return float(value)
    except ValueError:
        raise YarnError(f"number() can't convert {describe(value)}") from None


def _to_bool(_: Caller, value: Value) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if value.strip().lower() not in ("true", "false"):
        raise YarnError(f"bool() can't convert {describe(value)}")
    return value.strip().lower() == "true"


def _format(_: Caller, template: str, value: Value) -> str:
    """.NET's String.Format, for one value and the usual number formats."""

    def replacement(found: re.Match[str]) -> str:
        if found[0] in ("{{", "}}"):
            return found[0][0]
        return _format_number(value, found[1]) if found[1] and not isinstance(value, str | bool) else as_text(value)

    return _PLACEHOLDER.sub(replacement, template)


def _format_number(number: float, style: str) -> str:
    exact, optional, suffix = Decimal(repr(number)), 0, ""
    if standard := _STANDARD_FORMAT.fullmatch(style):
        letter = standard[1].upper()
        digits, places = (int(standard[2] or 1), 0) if letter == "D" else (1, int(standard[2] or 2))
        grouped = letter in "NP"
        exact, suffix = (exact * 100, " %") if letter == "P" else (exact, "")
    elif len(style) < 50 and (custom := _CUSTOM_FORMAT.fullmatch(style)):
        digits, grouped, optional = custom[1].count("0"), "," in custom[1], len(custom[3] or "")
        places = len(custom[2] or "") + optional
    else:
        raise YarnError(f'format() doesn\'t know "{style}"; it knows D3, F2, N0, P0, and patterns like 00 and 0.##')
    rounded = exact.quantize(Decimal(1).scaleb(-places), context=Context(prec=200, rounding=ROUND_HALF_UP))
    whole, _, fraction = format(rounded.copy_abs(), ",f" if grouped else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(places - optional, "0")
    return "-" * (rounded < 0) + whole.zfill(digits) + "." * bool(fraction) + fraction + suffix


_ONE, _TWO = ("number",), ("number", "number")
BUILT_INS = {
    "visited": BuiltIn(("string",), "bool", lambda caller, node: caller.visits(node) > 0),
    "visited_count": BuiltIn(("string",), "number", lambda caller, node: caller.visits(node)),
    "has_any_content": BuiltIn(("string",), "bool", lambda caller, node: caller.has_content(node)),
    "random": BuiltIn((), "number", lambda caller: math.floor(caller.random() * 2**24) / 2**24),
    "random_range": BuiltIn(_TWO, "number", _random_range),
    "random_range_float": BuiltIn(_TWO, "number", lambda caller, low, high: low + caller.random() * (high - low)),
    "dice": BuiltIn(_ONE, "number", lambda caller, sides: _random_range(caller, 1, sides)),
    "min": BuiltIn(_TWO, "number", lambda _, a, b: min(a, b)),
    "max": BuiltIn(_TWO, "number", lambda _, a, b: max(a, b)),
    "round": BuiltIn(_ONE, "number", lambda _, n: round(n)),
    "round_places": BuiltIn(_TWO, "number", lambda _, n, places: round(n, max(-40, min(int(places), 40)))),
    "floor": BuiltIn(_ONE, "number", lambda _, n: math.floor(n)),
    "ceil": BuiltIn(_ONE, "number", lambda _, n: math.ceil(n)),
    "inc": BuiltIn(_ONE, "number", lambda _, n: math.floor(n) + 1),
    "dec": BuiltIn(_ONE, "number", lambda _, n: math.ceil(n) - 1),
    "int": BuiltIn(_ONE, "number", lambda _, n: int(n)),
    "decimal": BuiltIn(_ONE, "number", lambda _, n: n - int(n)),
    "string": BuiltIn(("",), "string", lambda _, value: as_text(value)),
    "number": BuiltIn(("",), "number", _to_number),
    "bool": BuiltIn(("",), "bool", _to_bool),
    "format_invariant": BuiltIn(_ONE, "string", lambda _, n: as_text(n)),
    "format": BuiltIn(("string", ""), "string", _format),
}
RESULT_TYPES = {name: function.result for name, function in BUILT_INS.items()}
NODE_FUNCTIONS = ("visited", "visited_count", "has_any_content")
