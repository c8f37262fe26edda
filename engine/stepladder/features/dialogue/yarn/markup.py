"""Turns a line's source text into plain text and spans: placeholders, `[markup]`, escapes and the speaker's name."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from stepladder.features.dialogue.components import Value
from stepladder.features.dialogue.yarn.values import as_text
from stepladder.runtime.translation.plurals import ordinal_category, plural_category

PluralRule = Callable[[float], str]
"""Gives a number's CLDR plural category: "zero", "one", "two", "few", "many" or "other"."""

_VALUE = r"""(?:"(?:[^"\\]|\\.)*+"|[^\s"\[\]/=]++)"""
_PROPERTY = re.compile(rf"(\w+)\s*=\s*({_VALUE})")
_TOKEN = re.compile(
    rf"""\\(?P<escaped>[\\{{}}\[\]:])|\{{(?P<index>[0-9]{{1,4}})\}}|(?P<close>\[\s*/\s*(?P<closes>\w*)\s*\])
    |\[\s*(?P<tag>(?P<name>\w++)(?:\s*=\s*{_VALUE})?(?:\s+\w++\s*=\s*{_VALUE})*+)\s*(?P<empty>/)?\s*\]|.""",
    re.VERBOSE | re.DOTALL,
)
_INSIDE_VALUE = re.compile(r"\\(.)|\{([0-9]{1,4})\}|%")
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?")


@dataclass(frozen=True, slots=True)
class Span:
    """A piece of markup, such as `[color=red]`, over `text[start:end]`. Its `properties` are `{"color": "red"}`."""

    name: str
    start: int
    end: int
    properties: Mapping[str, Value] = field(default_factory=dict)


def english_plural(number: float) -> str:
    return plural_category("en", number)


def english_ordinal(number: float) -> str:
    return ordinal_category("en", number)


class MarkedText:
    """Parsed markup. It never fails: what is wrong is shown as it was typed, and listed in `mistakes`.

    `text` includes the speaker's name, and the words after that begin at `body_start`.
    """

    def __init__(
        self,
        source: str,
        values: Sequence[Value] = (),
        plural: PluralRule = english_plural,
        ordinal: PluralRule = english_ordinal,
    ) -> None:
        self.text = ""
        self.spans: list[Span] = []
        self.mistakes: list[str] = []
        self._values = values
        self._rules = {"plural": plural, "ordinal": ordinal}
        self._open: list[int] = []  # indexes into `spans`
        self._colon = -1
        self._parse(source)
        self.mistakes += [f"[{self.spans[index].name}] is never closed" for index in self._open]
        self._close("")
        self.speaker, self.body_start = self._find_speaker()

    def _parse(self, source: str) -> None:
        trims, literal = False, False
        for token in _TOKEN.finditer(source):
            trimmed, trims = trims and token[0].isspace(), False
            if token["escaped"]:
                self.text += token["escaped"]
            elif token["index"]:
                self.text += self._placeholder(token["index"])
            elif token["close"] and (not literal or token["closes"] == "nomarkup"):
                literal = False
                self._close(token["closes"])
            elif token["tag"] and not literal:
                trims = self._tag(token["name"], dict(_PROPERTY.findall(token["tag"])), empty=bool(token["empty"]))
                literal = token["name"] == "nomarkup" and not token["empty"]
            elif not trimmed:
                if token[0] == ":" and self._colon < 0 and not literal:
                    self._colon = len(self.text)
                if token[0] == "[" and not literal:
                    self.mistakes.append('a "[" begins no markup')
                self.text += self._fill(token[0], "%") if token["tag"] else token[0]

    def _tag(self, name: str, written: dict[str, str], *, empty: bool) -> bool:
        """Open a span or insert a replacement. Returns whether a space after it is dropped."""
        if name in ("select", "plural", "ordinal"):
            self.text += self._replacement(name, written)
            return False
        properties = {key: self._property(text) for key, text in written.items()}
        self.spans.append(Span(name, len(self.text), len(self.text), properties))
        if not empty:
            self._open.append(len(self.spans) - 1)
        return empty and not self.text[-1:].strip() and properties.get("trimwhitespace") is not False

    def _close(self, name: str) -> None:
        """Close the latest span of this name, or all of them if it is empty."""
        closing = [index for index in self._open if self.spans[index].name == name][-1:] if name else self._open[:]
        if name and not closing and name not in ("select", "plural", "ordinal"):
            self.mistakes.append(f"[/{name}] closes nothing")
        for index in closing:
            span = self.spans[index]
            self.spans[index] = Span(span.name, span.start, len(self.text), span.properties)
            self._open.remove(index)

    def _replacement(self, name: str, written: dict[str, str]) -> str:
        if "value" not in written:
            self.mistakes.append(f"[{name}] has no value=")
        shown = self._fill(written.get("value", ""), "%")
        if name == "select":
            keys = [shown, shown.lower(), "other"]
        else:
            keys = [self._rules[name](float(shown)), "other"] if _NUMBER.fullmatch(shown) else ["other"]
        return next((self._fill(written[key], shown) for key in keys if key in written), shown)

    def _property(self, written: str) -> Value:
        text = self._fill(written, "%")
        if written.startswith('"'):
            return text
        if number := _NUMBER.fullmatch(text):
            return float(text) if number[1] else int(text)
        return {"true": True, "false": False}.get(text.lower(), text)

    def _fill(self, written: str, percent: str) -> str:
        """A property's text, without its quotes and escapes, and with its placeholders and "%" replaced."""
        inner = written[1:-1] if written.startswith('"') else written
        return _INSIDE_VALUE.sub(
            lambda found: found[1] or (self._placeholder(found[2]) if found[2] else percent), inner
        )

    def _placeholder(self, index: str) -> str:
        return as_text(self._values[int(index)]) if int(index) < len(self._values) else f"{{{index}}}"

    def _find_speaker(self) -> tuple[str | None, int]:
        for span in self.spans:
            if span.name == "character" and "name" in span.properties:
                return as_text(span.properties["name"]), span.end if span.start == 0 else 0
        if self._colon <= 0:
            return None, 0
        return self.text[: self._colon].strip(), len(self.text) - len(self.text[self._colon + 1 :].lstrip())
