"""Writes a game's messages to its template, and brings each .po file up to date without losing a translation.

An entry that was once gathered is marked obsolete only when its text is nowhere in the game's code and data, and no
`tr` is given a variable. Another tool's `messages.pot` is left alone.
"""

import difflib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

import polib

from stepladder.core.translation import placeholders
from stepladder.runtime.translation.message import Message
from stepladder.runtime.translation.plurals import is_known, plurals_of
from stepladder.runtime.translation.po_file import Key, forms_of, key_of

_HEADERS = {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
_BRACE_FORMAT = "python-brace-format"  # makes translators' tools check the placeholders
_REWORDED = 0.8  # how alike two texts must be for one's translation to be offered for the other


def new_file(title: str, language: str = "") -> polib.POFile:
    """An empty catalog or, with no language, an empty template."""
    file = polib.POFile(encoding="utf-8")
    file.metadata = {"Project-Id-Version": title, **_HEADERS}
    if language:
        file.metadata["Language"] = language
    if is_known(language):
        file.metadata["Plural-Forms"] = plurals_of(language).header
    return file


def is_own_template(file: polib.POFile) -> bool:
    """Other tools, such as xgettext, write more headers, and a file that was written by hand has fewer."""
    return set(file.metadata) == set(new_file("").metadata)


def update(
    file: polib.POFile, messages: Iterable[Message], root: Path, form_count: int, may_be_used: Callable[[str], bool]
) -> None:
    """Make `file` list these messages, with their places relative to `root`.

    A translation becomes obsolete only if its message had a place, and is neither there nor `may_be_used`. It comes
    back with its message. A reworded message gets its old translation marked as fuzzy, for a translator to confirm.
    """
    old: dict[Key, polib.POEntry] = {}
    spare: list[polib.POEntry] = []
    for entry in sorted(file, key=lambda each: (bool(each.obsolete), not _has_translation(each))):
        if old.setdefault(key_of(entry.msgctxt, entry.msgid), entry) is not entry:
            spare.append(entry)
    new: dict[Key, polib.POEntry] = {}
    for message in messages:
        key = key_of(message.context, message.text)
        if key not in new:
            new[key] = old.pop(key) if key in old else polib.POEntry(msgid=key[1], msgctxt=key[0] or None)
            new[key].occurrences, new[key].comment, new[key].obsolete = [], "", False
        _describe(new[key], message, root, form_count)
    gone = [entry for entry in (*old.values(), *spare) if _has_translation(entry) or entry.tcomment]
    for entry in new.values():
        if gone and not _has_translation(entry):
            _offer_similar(entry, gone)
    for entry in gone:
        is_spare = old.get(key_of(entry.msgctxt, entry.msgid)) is not entry
        if is_spare or (entry.occurrences and not may_be_used(entry.msgid)):
            entry.obsolete, entry.occurrences = True, []
    file[:] = [*new.values(), *sorted(gone, key=lambda each: bool(each.obsolete))]
    file.metadata["Content-Type"] = _HEADERS["Content-Type"]


def _describe(entry: polib.POEntry, message: Message, root: Path, form_count: int) -> None:
    if message.plural and message.plural != entry.msgid_plural:
        if _has_translation(entry):
            _add_flag(entry, "fuzzy")
        entry.msgid_plural, entry.msgstr_plural, entry.msgstr = message.plural, forms_of(entry), ""
    if entry.msgid_plural:
        entry.msgstr_plural = dict.fromkeys(range(form_count), "") | entry.msgstr_plural
    if message.file and Path(message.file).is_file():
        place = (Path(os.path.relpath(message.file, root)).as_posix().replace(" ", "%20"), str(message.line or ""))
        entry.occurrences += [place] * (place not in entry.occurrences)
    entry.comment = entry.comment or message.note
    if placeholders(message.text + message.plural):
        _add_flag(entry, _BRACE_FORMAT)


def _offer_similar(entry: polib.POEntry, gone: list[polib.POEntry]) -> None:
    same_kind = (each for each in gone if bool(each.msgid_plural) == bool(entry.msgid_plural))
    candidates = {each.msgid: each for each in same_kind if _has_translation(each)}
    for text in difflib.get_close_matches(entry.msgid, candidates, n=1, cutoff=_REWORDED):
        entry.msgstr, entry.msgstr_plural = candidates[text].msgstr, dict(candidates[text].msgstr_plural)
        entry.previous_msgid = text
        _add_flag(entry, "fuzzy")


def _add_flag(entry: polib.POEntry, flag: str) -> None:
    if flag not in entry.flags:
        entry.flags.append(flag)


def _has_translation(entry: polib.POEntry) -> bool:
    return any(forms_of(entry).values())
