"""Translates the page's own messages at build time, since some are shown before Python has started."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from stepladder.runtime.translation.translations import Translations
from stepladder.shell.web.page_messages import page_messages


def words_by_language(languages: Iterable[str], folders: Sequence[Path]) -> dict[str, dict[str, str]]:
    """What `page/words.js` reads. The catalogs in the game's `folders` come before the engine's."""
    catalogs = [Translations(language, *folders) for language in languages]
    return {
        each.language: {text: found for text in page_messages() if (found := each.find("", text))} for each in catalogs
    }
