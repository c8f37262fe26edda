"""Chooses a stage's language, from the player's preference and their system's, and loads its translations."""

from collections.abc import Callable
from functools import cached_property

from stepladder.core.errors import ContentError
from stepladder.runtime.game import Game
from stepladder.runtime.translation.languages import best_language
from stepladder.runtime.translation.translations import Translations, offered_languages
from stepladder.scenes.preferences import Preferences


class LanguageChoice:
    """`warn` is told of a .po file that can't be read, and the game goes on without its own translations."""

    def __init__(self, game: Game, warn: Callable[[str], None]) -> None:
        self.game = game
        game.assets.fallback_font = game.settings.fallback_font
        self._warn = warn
        self._chosen: dict[tuple[str, ...], Translations] = {}

    @cached_property
    def offered(self) -> tuple[str, ...]:
        return offered_languages(self.game)

    def translations(self, preferences: Preferences, system: tuple[str, ...]) -> Translations:
        wanted = (preferences.language, *system)
        if wanted not in self._chosen:
            language = best_language(wanted, self.offered) or self.offered[0]
            try:
                self._chosen[wanted] = Translations(language, self.game.folder, *self.game.shared_folders)
            except ContentError as error:
                self._chosen[wanted] = Translations(language, None)
                self._warn(str(error))
        return self._chosen[wanted]
