"""Splits one line of a node's body into its text, expressions, condition and tags."""

import re
from dataclasses import dataclass, field

from stepladder.features.dialogue.yarn.expressions import Expression, Tokens
from stepladder.features.dialogue.yarn.values import YarnError

_TEXT_TOKEN = re.compile(r"\\[\\<>{}#/\[\]:]|<<|//|.")
_TAG = re.compile(r"\s*#\s*((?:(?!<<)[^\s#])+)")
_ESCAPED_FOR_MARKUP = "\\{}[]:"


@dataclass(slots=True)
class ScannedLine:
    text: str = ""
    values: list[Expression] = field(default_factory=list)
    tags: tuple[str, ...] = ()
    test: Expression | None = None
    once: bool = False


def scan_line(line: str) -> ScannedLine:
    """Read a line of dialogue. Its text keeps the escapes that the markup parser needs to see."""
    scanned, pieces, position = ScannedLine(), [], 0
    while (found := _TEXT_TOKEN.match(line, position)) and found[0] not in ("#", "<<", "//"):
        piece, position = found[0], found.end()
        if piece == "{":
            value, position = scan_expression(line, position)
            piece = f"{{{len(scanned.values)}}}"
            scanned.values.append(value)
        elif len(piece) == 2 and piece[1] not in _ESCAPED_FOR_MARKUP:
            piece = piece[1]
        pieces.append(piece)
    scanned.text = "".join(pieces).strip()
    if not scanned.text:
        raise YarnError('this line has no text; to begin one with "#", write "\\#"')
    tags, after_tags = _scan_tags(line, position)
    if line.startswith("<<", after_tags):
        scanned.tags, tokens = tags, Tokens(line, after_tags + 2)
        scanned.once = tokens.accept("once")
        if tokens.accept("if"):
            scanned.test = tokens.expression()
        elif not scanned.once:
            raise YarnError("only <<if ...>> or <<once>> may follow a line's text; give a command a line of its own")
        tokens.require(">>")
        position = tokens.position
    scanned.tags += scan_end(line, position)
    return scanned


def scan_command(line: str) -> tuple[tuple[str | Expression, ...], tuple[str, ...]]:
    """Read one of the game's commands, and return its parts and its tags."""
    parts: list[str | Expression] = []
    position = 2
    while found := re.compile(r"\{|>>").search(line, position):
        parts.append(line[position : found.start()])
        if found[0] == ">>":
            if len(parts) == 1 and not line[2 : found.start()].strip():
                raise YarnError("this command is empty")
            return tuple(parts), scan_end(line, found.end())
        value, position = scan_expression(line, found.end())
        parts.append(value)
    raise YarnError('this command is never closed; end it with ">>"')


def scan_expression(line: str, position: int) -> tuple[Expression, int]:
    """Read what follows a "{", and return it with the position after its "}"."""
    tokens = Tokens(line, position)
    value = tokens.expression()
    tokens.require("}")
    return value, tokens.position


def scan_end(line: str, position: int) -> tuple[str, ...]:
    """Read the tags at the end of a line, after which only a comment may come."""
    tags, position = _scan_tags(line, position)
    rest = line[position:]
    if rest and not rest.startswith("//"):
        fix = 'to write a "#" in text, put "\\" before it' if tags or rest[0] == "#" else "give it a line of its own"
        raise YarnError(f'"{rest}" can\'t come here; {fix}')
    return tags


def _scan_tags(line: str, position: int) -> tuple[tuple[str, ...], int]:
    tags: list[str] = []
    while found := _TAG.match(line, position):
        tag, comment, _ = found[1].partition("//")
        tags += [tag] if tag else []
        position = len(line) if comment else found.end()
    return tuple(tags), len(line) - len(line[position:].lstrip())
