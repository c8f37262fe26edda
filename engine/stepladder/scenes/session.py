"""GameSession: what a stage has for the one Game that it is playing."""

from collections.abc import Callable

from stepladder.runtime.game import Game
from stepladder.scenes.audio import SoundFiles
from stepladder.scenes.event_sounds import EventSounds
from stepladder.scenes.input.bindings import Bindings
from stepladder.scenes.language import LanguageChoice


class GameSession:
    """A Game with its bindings, its sounds and its languages. `rebound` is what the player has rebound, in any game."""

    def __init__(self, game: Game, rebound: dict[str, list[str]], warn: Callable[[str], None]) -> None:
        self.game = game
        self.bindings = Bindings(game.settings.bindings, rebound)
        self.sounds = SoundFiles(game.assets.roots)
        self.languages = LanguageChoice(game, warn)
        self._rebound_elsewhere = {key: names for key, names in rebound.items() if key not in self.bindings.actions}
        self.event_sounds = EventSounds(game.settings.sounds)
        for problem in self.event_sounds.problems(self.sounds):
            raise problem

    def rebound(self) -> dict[str, list[str]]:
        """What the player has rebound by now, with the actions that only the program's other games have."""
        return self._rebound_elsewhere | self.bindings.changes()
