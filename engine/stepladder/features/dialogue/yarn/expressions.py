"""The syntax tree of an expression, and its parser, which works by precedence climbing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from stepladder.features.dialogue.components import Value
from stepladder.features.dialogue.yarn.values import LOGICAL, YarnError, normalized

# Any letter, symbol or emoji beyond ASCII may be part of a name, but not spaces, dashes and quotation marks.
_LETTER = r"[^\x00-\x40\x5b-\x5e\x60\x7b-\xa7\xab\xbb\xd7\xf7\u2000-\u200a\u2010-\u2029\u202f\u205f\u3000-\u3003]"
NAME = rf"{_LETTER}(?:{_LETTER}|[0-9])*"

_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>[0-9]+(?:\.[0-9]+)?)|(?P<string>"(?:[^"\\]|\\.)*")|(?P<variable>\${NAME})|(?P<name>{NAME})
    |(?P<symbol>>>|//|&&|\|\||[-+*/%<>=!]=|[-+*/%<>=!^(),.}}])|(?P<end>$)|(?P<other>.))""",
    re.VERBOSE,
)
_SYNONYMS = {
    **{"is": "==", "eq": "==", "neq": "!=", "lt": "<", "lte": "<=", "gt": ">", "gte": ">=", "to": "="},
    **{"&&": "and", "||": "or", "^": "xor", "!": "not"},
}
_LEVELS = (LOGICAL, ("==", "!="), ("<", "<=", ">", ">="), ("+", "-"), ("*", "/", "%"))
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols}
_MAX_OPERANDS = 150


@dataclass(frozen=True, slots=True)
class Constant:
    value: Value


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


@dataclass(slots=True)
class EnumCase:
    """`Food.Pear`, or `.Pear`, whose `enum` is filled in when the script is loaded."""

    enum: str
    case: str


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    operands: tuple["Expression", ...]


@dataclass(frozen=True, slots=True)
class Operation:
    symbol: str
    operands: tuple["Expression", ...]


Expression = Constant | Variable | EnumCase | Call | Operation


def walk(expression: Expression) -> Iterator[Expression]:
    """Yield an expression and everything inside it."""
    yield expression
    if isinstance(expression, Call | Operation):
        for operand in expression.operands:
            yield from walk(operand)


class Tokens:
    """Reads tokens from a line, starting at `position`. `kind` and `text` describe the next one."""

    def __init__(self, line: str, position: int = 0) -> None:
        self.position = position
        self._line = line
        self._operands = 0
        self._look()

    def take(self) -> str:
        text, self.position = self.text, self._end
        self._look()
        return text

    def accept(self, text: str) -> bool:
        """Take the next token if it is `text`."""
        return self.text == text and bool(self.take())

    def require(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected(f'"{text}"')

    def require_kind(self, kind: str, wanted: str) -> str:
        if self.kind != kind:
            raise self.unexpected(wanted)
        return self.take()

    def unexpected(self, wanted: str) -> YarnError:
        if self.kind == "end":
            return YarnError(f"expected {wanted}, but the line ends")
        hint = ""
        if self.text in ("\u201c", "\u201d", "\u2018", "\u2019", "'"):
            hint = '; a string needs straight double quotes (")'
        elif self.text == '"':
            hint = "; this string is never closed"
        elif self.text == "=":
            hint = '; compare with "=="'
        return YarnError(f'expected {wanted}, not "{self.text}"{hint}')

    def expression(self, level: int = 0) -> Expression:
        left = self._operand()
        while (found := _PRECEDENCE.get(self.text, -1)) >= level:
            left = Operation(self.take(), (left, self.expression(found + 1)))
        return left

    def _look(self) -> None:
        found = _TOKEN.match(self._line, self.position)
        assert found and found.lastgroup  # the last two alternatives match anything
        self.kind, self._end = found.lastgroup, found.end()
        self.text: str = _SYNONYMS.get(found[self.kind], found[self.kind])

    def _operand(self) -> Expression:
        self._operands += 1
        if self._operands > _MAX_OPERANDS:
            raise YarnError(f"this expression has more than {_MAX_OPERANDS} parts; split it with smart variables")
        if self.text in ("-", "not"):
            symbol, operand = self.take(), self._operand()
            if symbol == "-" and isinstance(operand, Constant) and not isinstance(operand.value, bool | str):
                return Constant(-operand.value)
            return Operation(symbol, (operand,))
        if self.accept("("):
            inner = self.expression()
            self.require(")")
            return inner
        if self.accept("."):
            return EnumCase("", self.require_kind("name", "an enum's case"))
        if self.kind == "number":
            return Constant(normalized(float(self.take())))
        if self.kind == "string":
            return Constant(re.sub(r'\\(["\\])', r"\1", self.take()[1:-1]))
        if self.kind == "variable":
            return Variable(self.take())
        return self._named(self.require_kind("name", "a value"))

    def _named(self, name: str) -> Expression:
        if name in ("true", "false"):
            return Constant(name == "true")
        if self.accept("."):
            return EnumCase(name, self.require_kind("name", "an enum's case"))
        if not self.accept("("):
            fix = f"write {name.lower()}" if name in ("True", "False") else f'write ${name}, "{name}" or {name}()'
            raise YarnError(f"{name} is not a value; {fix}")
        arguments: list[Expression] = []
        while not self.accept(")"):
            if arguments and not self.accept(","):
                raise self.unexpected('"," or ")"')
            arguments.append(self.expression())
        return Call(name, tuple(arguments))
