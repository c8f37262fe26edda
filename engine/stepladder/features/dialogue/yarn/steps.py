"""What a conversation gives the game at each step: a line, choices or a command."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from stepladder.features.dialogue.components import Value
from stepladder.features.dialogue.yarn.markup import MarkedText, PluralRule, Span, english_ordinal, english_plural

_WORD = re.compile(r'"((?:[^"\\]|\\.)*)"?|(\S+)')


@dataclass(frozen=True, slots=True)
class Line:
    """Something said. `full_text` is "Speaker: text", with markup taken out; `speaker` is None if it names nobody.

    `spans` are the markup in `text`, and `tags` its hashtags, without the "#". `id` and `source` are those of its
    SourceLine, and `values` fill the placeholders in `source`.
    """

    speaker: str | None
    text: str
    full_text: str
    tags: tuple[str, ...]
    spans: tuple[Span, ...] = field(repr=False)
    id: str = field(repr=False)
    source: str = field(repr=False)
    values: tuple[Value, ...] = field(repr=False)

    def translated(
        self, source: str, *, plural: PluralRule = english_plural, ordinal: PluralRule = english_ordinal
    ) -> "Line":
        """This line from another source text. `plural` and `ordinal` give a number's category, such as "few"."""
        return _line_from(MarkedText(source, self.values, plural, ordinal), self.id, source, self.values, self.tags)


@dataclass(frozen=True, slots=True)
class Option:
    """One of the Choices. It is not `available` if its condition is false."""

    line: Line
    available: bool


@dataclass(frozen=True, slots=True)
class Choices:
    """Options for the player. Answer with `Conversation.choose`."""

    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Command:
    """An instruction for the game: `text` is what stands between `<<` and `>>`, with its expressions filled in."""

    text: str
    tags: tuple[str, ...] = ()
    words: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The text split at spaces. Double quotes keep words together, and an expression's value is never split."""


def make_line(line_id: str, source: str, values: tuple[Value, ...], tags: tuple[str, ...]) -> Line:
    return _line_from(MarkedText(source, values), line_id, source, values, tags)


def make_command(written: Sequence[str], values: Sequence[str], tags: tuple[str, ...]) -> Command:
    """`values` go between the `written` parts."""
    template = "\0".join(written)  # no script holds this character

    def fill(texts: Sequence[str]) -> tuple[str, ...]:
        remaining = iter(values)
        return tuple(re.sub("\0", lambda _: next(remaining), text) for text in texts)

    words = [bare or re.sub(r'\\(["\\])', r"\1", quoted) for quoted, bare in _WORD.findall(template)]
    return Command(fill([template.strip()])[0], tags, fill(words))


def _line_from(marked: MarkedText, line_id: str, source: str, values: tuple[Value, ...], tags: tuple[str, ...]) -> Line:
    cut = marked.body_start
    spans = tuple(
        replace(span, start=max(span.start - cut, 0), end=max(span.end - cut, 0))
        for span in marked.spans
        if span.name != "character"
    )
    return Line(marked.speaker, marked.text[cut:], marked.text, tags, spans, line_id, source, values)
