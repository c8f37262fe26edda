"""`tr`, which gives a message in the player's language, and `localize`, which does so for text as it is drawn.

The simulation never sees the language: there, `tr` gives the source text, and remembers which message it came from.
"""

import contextlib
import re
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from stepladder.core.errors import StepladderError
from stepladder.core.esper_context import ticking

_FIELD = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}")
_MAX_REMEMBERED = 4096

Lookup = Callable[[str, str, float | None], str | None]
"""Gives the translation, if there is one, of a context and a source text, in the plural form for a count."""
FILLED_IN = "\0filled in"
"""The context for a text whose placeholders may be filled in already, as in a Text from a saved game."""


class _Call(NamedTuple):
    text: str
    plural: str | None
    context: str
    values: Mapping[str, object]


class _Result(NamedTuple):
    text: str
    call: _Call
    is_source: bool


_lookup: Lookup | None = None
_results: OrderedDict[str, _Result] = OrderedDict()


def tr(text: str, plural: str | None = None, /, *, context: str = "", **values: object) -> str:
    """Return `text` in the player's language, with each `{name}` filled in from `values`.

    With `plural`, the value `n` picks the form: `tr("{n} gem", "{n} gems", n=3)`. `context` tells apart two meanings
    of the same words. In a system, in `setup` and before the game starts it returns the source text, which a Text or a
    widget translates as it is drawn.

    A placeholder may have a format, as `{time:.2f}` has, and in a text with placeholders `{{` is a brace. A comment
    on the line above that begins `# Translators:` is copied into the .po file. Plural forms are Unicode CLDR's, unless
    the file has its own `Plural-Forms`. A fuzzy or empty translation, or one with an unknown placeholder, is not used.
    """
    if not isinstance(text, str):
        raise StepladderError(f'tr takes text, not {text!r}; give a value by name, as in tr("Score {{n}}", n=3)')
    if plural is not None and not (isinstance(plural, str) and isinstance(values.get("n"), int | float)):
        raise StepladderError(f'tr("{text}", ...) needs a plural and a number: tr("{{n}} gem", "{{n}} gems", n=3)')
    call, lookup = _Call(text, plural, context, values), None if ticking else _lookup
    result = _render(call, lookup)
    known = _results.pop(result, None)
    result = known.text if known else result  # the same object each time: see `localize`
    _results[result] = _Result(result, call, lookup is None or result == _render(call, None))
    if len(_results) > _MAX_REMEMBERED:
        _results.popitem(last=False)
    return result


def localize(text: str) -> str:
    """Translate text for drawing. It is a source text, or what `tr` returned, in whatever language it was then."""
    text = str(text)
    if _lookup is None or not text:
        return text
    known = _results.get(text)
    # A translation may be spelt like another source text, as German's "Gift" is, so it is known by identity.
    if not known or not (known.is_source or known.text is text):
        return _lookup("", text, None) or (not known and _lookup(FILLED_IN, text, None)) or text
    _results.move_to_end(text)
    # Source text can't be told from the same words without a context, so their translation comes first.
    return (known.is_source and _lookup("", text, None)) or _render(known.call, _lookup)


def placeholders(text: str) -> set[str]:
    """The fields in a message, as they are written: "{name}", "{time:.2f}"."""
    return {found[0] for found in _FIELD.finditer(text) if found[1]}


def pieces_of(text: str) -> list[str]:
    """A message's plain text and its fields, by turns, beginning with plain text."""
    pieces, position = [""], 0
    for found in _FIELD.finditer(text):
        pieces[-1] += text[position : found.start()] + ("" if found[1] else found[0][0])
        pieces += [found[0], ""] if found[1] else []
        position = found.end()
    pieces[-1] += text[position:]
    return pieces


def use_translations(lookup: Lookup | None) -> None:
    global _lookup
    _lookup = lookup


@contextlib.contextmanager
def in_source_language() -> Iterator[None]:
    """Inside this, nothing is translated."""
    before = _lookup
    use_translations(None)
    try:
        yield
    finally:
        use_translations(before)


def _render(call: _Call, lookup: Lookup | None) -> str:
    count = call.values.get("n") if call.plural is not None else None
    assert count is None or isinstance(count, int | float)
    source = call.text if call.plural is None or count == 1 else call.plural
    template = (lookup and lookup(call.context, call.text, count)) or source

    def fill(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0][0]
        if found[1] not in call.values:
            raise StepladderError(f'tr("{source}") has no value for {found[0]}; add {found[1]}=...')
        return format(call.values[found[1]], found[2] or "")

    return _FIELD.sub(fill, template) if call.values else template
