"""Finds a game's .po files and the engine's, and looks messages up in them."""

from functools import lru_cache
from pathlib import Path

from stepladder.content.files.paths import locate
from stepladder.content.files.stock import STOCK
from stepladder.core.translation import FILLED_IN
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import base_language, best_language, fallbacks_of, language_code
from stepladder.runtime.translation.po_file import Catalog, key_of

FOLDER = "locale"
ENGINE_LANGUAGE = "en"
_MAX_CACHED = 1024  # texts


def po_files(root: Path | None) -> dict[str, list[Path]]:
    """The files in `root`'s locale folder by language, as `de.po` or anywhere in `de/`. "" has those that name none."""
    found: dict[str, list[Path]] = {}
    if root is not None:
        folder = locate(FOLDER, root)
        for file in sorted(folder.rglob("*")):
            if file.suffix.lower() == ".po" and not file.name.startswith("."):
                name = file.stem if file.parent == folder else file.relative_to(folder).parts[0]
                found.setdefault(language_code(name), []).append(file)
    return found


def offered_languages(game: Game) -> tuple[str, ...]:
    """The languages that a player can choose, with the game's own first."""
    others = game.settings.languages or sorted(po_files(game.folder))
    return tuple(dict.fromkeys(filter(None, map(language_code, (game.settings.language, *others)))))


def engine_catalogs(language: str) -> list[Catalog]:
    files = po_files(STOCK)
    code = best_language([language], files)
    return [Catalog(file, code) for file in files[code]] if code else []


def is_english(language: str) -> bool:
    return base_language(language) == ENGINE_LANGUAGE


class Translations:
    """The catalogs for one language, in the order that they are asked: the game's "pt_BR", its "pt", the engine's."""

    def __init__(self, language: str, *folders: Path | None) -> None:
        self.language = language
        found = [po_files(folder) for folder in folders]
        codes = fallbacks_of(language)
        self.catalogs = [Catalog(file, code) for files in found for code in codes for file in files.get(code, ())]
        self.catalogs += engine_catalogs(language)
        self._find_filled = lru_cache(_MAX_CACHED)(self._translate_filled)

    def find(self, context: str, text: str, count: float | None = None) -> str | None:
        if context == FILLED_IN:
            return self._find_filled(text)
        key = key_of(context, text)
        return next((found for catalog in self.catalogs if (found := catalog.find(key, count))), None)

    def _translate_filled(self, text: str) -> str | None:
        return next((found for catalog in self.catalogs if (found := catalog.find_filled(text))), None)
