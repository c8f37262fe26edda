"""Fills in the settings that a game leaves open, with guesses from the level that is to be played."""

from collections.abc import Callable
from functools import lru_cache

from stepladder.runtime.game import Game
from stepladder.runtime.guess_settings import SKY_COLOR, can_walk_on, floor_layer, guess_resolution


def with_guesses(game: Game, key: str | None, mode: str | None, warn: Callable[[str], None]) -> Game:
    """Return the game in `mode`, with its resolution and background guessed if it doesn't set them."""
    game = with_mode(game, key, mode, warn)
    if "resolution" not in game.explicit_settings:
        guessed = {
            name: value
            for name, value in guess_resolution(game.level(key)).items()
            if name not in game.explicit_settings
        }
        game = game.with_settings(**guessed)
    if not game.settings.strict and game.settings.mode != "topdown" and game.settings.background is None:
        game = game.with_settings(background=SKY_COLOR)  # most maps have no sky of their own
    return game


def with_mode(game: Game, key: str | None, mode: str | None, warn: Callable[[str], None]) -> Game:
    """Return the game in `mode`. If that is None, a non-strict game with no mode set has it guessed from the level."""
    if mode is None and not game.settings.strict and "mode" not in game.explicit_settings:
        if game.level(key).projection:
            return _in_mode(game, "topdown")
        floor = floor_layer(game.level(key))
        if floor and can_walk_on(floor, _in_mode(game, "topdown").content.unchecked_template(game.level_key(key))):
            warn(f"{game.level(key).file}: it has a floor all over, so it is played top-down; see --mode")
            mode = "topdown"
    return _in_mode(game, str(mode)) if mode else game


@lru_cache(maxsize=1)
def _in_mode(game: Game, mode: str) -> Game:
    """Cached, so that checking many levels reads the prefabs and the list of levels only once."""
    return game.with_settings(mode=mode)
