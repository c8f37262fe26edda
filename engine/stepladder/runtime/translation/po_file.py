"""Reads a gettext .po file, with polib, into a catalog of translations."""

import gettext
import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from stepladder.content.files.read import read_text
from stepladder.core.errors import ContentError
from stepladder.core.translation import pieces_of, placeholders
from stepladder.runtime.translation.message import has_words
from stepladder.runtime.translation.plurals import plural_category, plurals_of

if TYPE_CHECKING:
    import polib

Key = tuple[str, str]  # a message's context and source text

_STRING_LINE = re.compile(r'\s*(msg\S*|(?="))\s*(.*?)\s*')
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_COUNTS_TRIED = 200


def key_of(context: str | None, text: str) -> Key:
    return context or "", unicodedata.normalize("NFC", text)


class _Source(str):
    """polib calls `splitlines`, which in a plain `str` also breaks at U+2028 and its like."""

    def splitlines(self, keepends: object = False) -> list[str]:
        return self.split("\n")


def read_po(path: Path) -> "polib.POFile":
    import polib

    text = read_text(path)
    # polib takes a string's first and last characters to be its quotes, whatever they are.
    for number, line in enumerate(text.split("\n"), start=1):
        if (found := _STRING_LINE.fullmatch(line)) and not _STRING.fullmatch(found[2]):
            cause = 'a text is written between straight quotes ("), and a quote inside it as \\"'
            raise ContentError(path, f"line {number}", cause)
    try:
        return polib.pofile(_Source(text + "\n"), encoding="utf-8")  # with a line end, it is no file's name
    except OSError as error:
        found = re.search(r"line [0-9]+", str(error))
        cause = 'this is not as a .po file has it: msgid "source text", and then msgstr "translation"'
        raise ContentError(path, found[0] if found else "", cause) from None


class Catalog:
    """One file's usable translations. Fuzzy and empty ones are left out, and so are those with a wrong placeholder."""

    def __init__(self, path: Path, language: str) -> None:
        file = read_po(path)
        self.path = path
        self.entries = [entry for entry in file if not entry.obsolete]
        self._language = language
        header = file.metadata.get("Plural-Forms", "")
        if not header or "INTEGER" in header:  # as a template has it
            self.form_count, self._form_of = _usual_rule(language, self.entries)
        else:
            self.form_count, self._form_of = _stated_rule(path, header, language)
        self.forms: dict[Key, dict[int, str]] = {}
        for entry in self.entries:
            forms = forms_of(entry)
            known = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
            if not entry.fuzzy and any(forms.values()) and all(placeholders(each) <= known for each in forms.values()):
                self.forms[key_of(entry.msgctxt, entry.msgid)] = forms

    def find(self, key: Key, count: float | None) -> str | None:
        forms = self.forms.get(key)
        if forms is None:
            return None
        if count is None:
            return forms.get(0)
        try:
            return forms.get(self._form_of(abs(int(count)) if count % 1 == 0 else self._whole_like(count)))
        except ZeroDivisionError:
            return None

    def find_filled(self, text: str) -> str | None:
        """The translation of a message whose placeholders have been filled in, with the same values."""
        for pattern, fields, key, is_plural in self._templates:
            if found := pattern.fullmatch(text):
                values = dict(zip(fields, found.groups(), strict=True))
                number = next((value for field, value in values.items() if re.match(r"\{n[:}]", field)), "1")
                count = float(number.replace(",", "")) if re.fullmatch(r" *-?[0-9][0-9,]*(\.[0-9]+)?", number) else 2
                pieces = pieces_of(self.find(key, count if is_plural else None) or "")
                if any(pieces) and values.keys() >= set(pieces[1::2]):
                    return "".join(values[piece] if index % 2 else piece for index, piece in enumerate(pieces))
        return None

    @cached_property
    def _templates(self) -> list[tuple[re.Pattern[str], list[str], Key, bool]]:
        """The messages of `tr` that have placeholders, the wordiest first. Dialogue's, with `{0}`, are left out."""
        found = []
        for entry in self.entries:
            for pieces in map(pieces_of, filter(None, (entry.msgid, entry.msgid_plural))):
                words, fields = pieces[::2], pieces[1::2]
                if (fields or entry.msgid_plural) and has_words("".join(words)) and "{0}" not in fields:
                    pattern = re.compile("(.*?)".join(map(re.escape, words)), re.DOTALL)
                    found.append((pattern, fields, key_of(entry.msgctxt, entry.msgid), bool(entry.msgid_plural)))
        return sorted(found, key=lambda each: 5 * len(each[1]) - len(each[0].pattern))

    def _whole_like(self, fraction: float) -> int:
        """gettext's rules are for whole numbers, so a fraction takes the form of one in its category, or else of 2."""
        category = plural_category(self._language, fraction)
        alike = (n for n in range(1, _COUNTS_TRIED) if plural_category(self._language, n) == category)
        return next(alike, 2) if category in plurals_of(self._language).categories else 2


def forms_of(entry: "polib.POEntry") -> dict[int, str]:
    """An entry's translations, by the index of their plural form."""
    return dict(entry.msgstr_plural) or {0: entry.msgstr}


def _usual_rule(language: str, entries: list["polib.POEntry"]) -> tuple[int, Callable[[int], int]]:
    """For a file that states no rule. One with only a singular and a plural, as French often has, gets just those."""
    usual = plurals_of(language)
    if {len(entry.msgstr_plural) for entry in entries if entry.msgid_plural} == {2} and len(usual.categories) != 2:
        has_singular = "one" in usual.categories
        return 2, lambda n: int(plural_category(language, n) != "one" if has_singular else n != 1)
    return len(usual.categories), gettext.c2py(usual.rule)


def _stated_rule(path: Path, header: str, language: str) -> tuple[int, Callable[[int], int]]:
    usual = plurals_of(language).header
    found = _PLURAL_FORMS.fullmatch(header)
    try:
        if found:
            count, rule = int(found[1]), gettext.c2py(found[2].strip())  # which accepts arithmetic on n, and no more
            if all(0 <= rule(n) < count for n in range(_COUNTS_TRIED)):
                return count, rule
    except (ValueError, SyntaxError, ZeroDivisionError):
        pass
    raise ContentError(path, "Plural-Forms", f'this is no rule that picks a form for each count; try "{usual}"')
