"""Makes the Game that a Sandbox plays, from the Sandbox's arguments."""

import os
import textwrap
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import esper

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import LevelFunction
from stepladder.runtime.level_list import is_inline_level
from stepladder.systems.rules.crush_and_fall import PerilSystem
from stepladder.testing.chosen_systems import Named, choose_systems

Level: TypeAlias = str | os.PathLike[str] | LevelFunction | None


def sandbox_game(
    level: Level, game: Game | None, only: Iterable[Named] | None, systems: Iterable[esper.Processor], **settings: Any
) -> tuple[Game, Level]:
    """The game, and the level as it takes it."""
    if isinstance(level, Game):
        raise StepladderError("the first argument is a level, and the game is a keyword; write Sandbox(game=game)")
    characters = "#-H|/\\^oE@. " + "".join(game.settings.legend if game else ())
    if isinstance(level, str) and level and not level.strip(characters) and not (game and level in game.levels):
        level = textwrap.dedent(level) + "\n"  # one row, which might be taken for a name
    if callable(level) and not (game and level in game.level_functions.values()):
        listed = [game.level_functions.get(key, key) for key in game.levels] if game else []
        settings["levels"] = [*listed, level]
    if game is None:
        inline = level is None or callable(level) or (isinstance(level, str) and is_inline_level(level))
        bare = _bare_game() if inline else _bare_game().reloaded()  # a test may write another level to the same file
        game = bare.with_settings(hero="" if inline else "Player", **settings)
        own = [system for system in game.app.systems if type(system) is not PerilSystem]
        return game.with_systems(choose_systems(own, only, systems)), level
    game = game.with_settings(**settings) if settings else game
    if only is not None or systems:
        game = game.with_systems(choose_systems(game.app.systems, only, systems))
    return game, level


@cache
def _bare_game() -> Game:
    """Its copies share the stock plugins and art, which take longer to load than a small level does."""
    game = Game("Sandbox", fenced=False, strict=False)
    _ = game.assets
    return game
