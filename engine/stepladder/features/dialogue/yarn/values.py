"""Yarn's three types of value, their operators, and how they are written as text."""

import math
import operator
import struct
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from stepladder.features.dialogue.components import Value

MAX_NUMBER = 3.4e38
MAX_TEXT_LENGTH = 100_000
ZERO_OF: dict[str, Value] = {"bool": False, "number": 0, "string": ""}

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
}
ORDERING: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
LOGICAL = ("and", "or", "xor")


class YarnError(Exception):
    """A mistake in one line of a script. Whoever knows the file and the line turns it into a ContentError."""


def type_of(value: object) -> str:
    if isinstance(value, bool):
        return "bool"
    if isinstance(value, int | float):
        return "number"
    if isinstance(value, str):
        return "string"
    raise YarnError(f"{value!r} is not a number, a string or a bool")


def normalized(value: Any) -> Value:
    """A value as a script holds it. Fractions have single precision, as in Yarn Spinner, so 0.1 + 0.2 is 0.3."""
    kind = type_of(value)
    if kind == "bool":
        return bool(value)
    if kind == "string":
        if len(value) > MAX_TEXT_LENGTH:
            raise YarnError(f"a string is longer than {MAX_TEXT_LENGTH:,} characters")
        return str(value)
    if not abs(value) <= MAX_NUMBER:
        raise YarnError(f"a number is beyond the limit of {MAX_NUMBER:g}")
    if value != int(value):
        single = struct.pack("f", value)
        shortest_first = (float(f"{struct.unpack('f', single)[0]:.{digits}g}") for digits in range(1, 10))
        value = next(each for each in shortest_first if struct.pack("f", each) == single)
    return int(value) if value == int(value) else float(value)


def as_text(value: Value) -> str:
    return format(Decimal(repr(value)), "f") if isinstance(value, float) else str(value)


def describe(value: Value) -> str:
    """A value for an error message, such as `the number 3`."""
    shown = f'"{value}"' if isinstance(value, str) else as_text(value).lower()
    return f"the {type_of(value)} {shown}"


def expect(kind: str, value: Value, user: str) -> Any:
    if type_of(value) != kind:
        raise YarnError(f"{user} needs a {kind}, not {describe(value)}")
    return value


def apply_operator(symbol: str, left: Value, right: Value) -> Value:
    if type_of(left) != type_of(right):
        fix = "; convert one with string() or number()"
        raise YarnError(f'"{symbol}" can\'t combine {describe(left)} with {describe(right)}{fix}')
    if symbol in ("==", "!="):
        return (left == right) == (symbol == "==")
    if symbol in LOGICAL:
        expect("bool", left, f'"{symbol}"')
        return {"and": left and right, "or": left or right, "xor": left != right}[symbol]
    if not (symbol == "+" and isinstance(left, str)):
        expect("number", left, f'"{symbol}"')
    if symbol in ("/", "%") and not right:
        raise YarnError("division by zero")
    return normalized((ARITHMETIC.get(symbol) or ORDERING[symbol])(left, right))
