"""Finds a game's .po files and the engine's, and looks messages up in them."""

from pathlib import Path

from stepladder.content.files.paths import locate
from stepladder.content.files.stock import STOCK
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import best_language, language_code
from stepladder.runtime.translation.po_file import Catalog, key_of

FOLDER = "locale"
ENGINE_LANGUAGE = "en"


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
    return language.partition("_")[0] == ENGINE_LANGUAGE


class Translations:
    """The catalogs for one language, in the order that they are asked: the game's "pt_BR", its "pt", the engine's."""

    def __init__(self, language: str, *folders: Path | None) -> None:
        self.language = language
        found = [po_files(folder) for folder in folders]
        codes = dict.fromkeys((language, language.partition("_")[0]))
        self.catalogs = [Catalog(file, code) for files in found for code in codes for file in files.get(code, ())]
        self.catalogs += engine_catalogs(language)

    def find(self, context: str, text: str, count: float | None = None) -> str | None:
        key = key_of(context, text)
        return next((found for catalog in self.catalogs if (found := catalog.find(key, count))), None)
