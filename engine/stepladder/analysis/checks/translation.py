"""Checks a game's translations: their syntax, their placeholders, and which messages they lack."""

from collections.abc import Iterator

from stepladder.analysis.extract.game_messages import engine_messages, game_messages
from stepladder.core.errors import ContentError
from stepladder.core.translation import placeholders
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import best_language, language_code
from stepladder.runtime.translation.message import Message
from stepladder.runtime.translation.po_file import Catalog, forms_of, key_of
from stepladder.runtime.translation.translations import (
    FOLDER,
    Translations,
    is_english,
    offered_languages,
    po_files,
)

_MAX_LISTED = 10
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")


def translation_errors(game: Game) -> tuple[list[ContentError], list[ContentError]]:
    """Return the problems and the warnings in a game's translations."""
    files, source = po_files(game.folder), language_code(game.settings.language)
    unnamed = "this file is not used; name it after its language, as in de.po or pt_BR.po"
    problems: list[ContentError] = []
    warnings = [ContentError(file, "", unnamed) for file in files.pop("", ())]
    languages = offered_languages(game)
    is_stock_game = game.module.startswith("stepladder.")
    if is_stock_game or (not files and len(languages) == 1 and is_english(source)):
        return problems, warnings
    messages, mistakes = game_messages(game)
    warnings += mistakes
    for language in languages:
        try:
            translations = Translations(language, game.folder, *game.shared_folders)
        except ContentError as error:
            problems.append(error)
            continue
        for catalog in translations.catalogs:
            problems += _wrong_entries(catalog)
        file = files[language][0] if language in files else f"{FOLDER}/{language}.po"
        needed = [] if best_language([language], [source]) else messages
        needed = [*needed, *([] if is_english(language) else engine_messages())]
        warnings += [ContentError(file, "", cause) for cause in _missing(translations, needed)]
        warnings += [ContentError(file, "", cause) for cause in _mistakes(translations, messages)]
        if language.partition("_")[0] in _RIGHT_TO_LEFT:
            warnings.append(ContentError(file, "", "right-to-left text is not supported, and is drawn backwards"))
    return problems, warnings


def _wrong_entries(catalog: Catalog) -> Iterator[ContentError]:
    seen: dict[tuple[str, str], dict[int, str]] = {}
    for entry in catalog.entries:
        forms, causes = forms_of(entry), []
        if entry.fuzzy or not any(forms.values()):
            continue
        known = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
        for form in filter(None, forms.values()):
            causes += [f"has {each}, which the source has not" for each in sorted(placeholders(form) - known)]
            required = known - {each for each in known if entry.msgid_plural and each[:3] in ("{n}", "{n:")}
            causes += [f"lacks {each}" for each in sorted(required - placeholders(form))]
        if entry.msgid_plural and sorted(forms) != list(range(catalog.form_count)):
            causes.append(f"needs {catalog.form_count} plural forms, from msgstr[0] on")
        if seen.setdefault(key_of(entry.msgctxt, entry.msgid), forms) != forms:
            causes.append("differs from an earlier one; keep one of them")
        if causes:
            cause = f'the translation of "{entry.msgid}" {", and ".join(dict.fromkeys(causes))}'
            yield ContentError(catalog.path, f"line {entry.linenum}", cause)


def _missing(translations: Translations, messages: list[Message]) -> Iterator[str]:
    """An entry that is filled in but unusable is a problem already, so it doesn't count as missing."""
    done = {
        key_of(entry.msgctxt, entry.msgid)
        for catalog in translations.catalogs
        for entry in catalog.entries
        if not entry.fuzzy and all(forms_of(entry).values())
    }
    missing = [key for key in dict.fromkeys(key_of(each.context, each.text) for each in messages) if key not in done]
    for _, text in missing[:_MAX_LISTED]:
        yield f'"{text}" has no translation, or only a fuzzy one'.replace("\n", "\\n")
    if len(missing) > _MAX_LISTED:
        yield f"{len(missing) - _MAX_LISTED} more messages have no translation; `extract` lists them all in this file"


def _mistakes(translations: Translations, messages: list[Message]) -> Iterator[str]:
    for message in messages:
        if message.check and (text := translations.find(message.context, message.text)):
            yield from (f'in the translation of "{message.text}", {cause}' for cause in message.check(text))
