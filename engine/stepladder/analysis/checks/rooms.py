"""Checks how a game's levels lead to one another."""

from collections.abc import Iterator, Sequence

from stepladder.content.files.paths import locate
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.runtime.content_cache import ContentCache
from stepladder.runtime.game import Game
from stepladder.runtime.level_list import FOLDER
from stepladder.runtime.rooms.arrival import arrival_point


def check_exit(content: ContentCache, key: str, to: str, at: str) -> None:
    """Raise unless an exit of the level `key` leads to a level, and to a place in it."""
    target = content.levels.next_level(key, to) if to or at else None
    if at and target is None:
        raise StepladderError(f'it arrives at "{at}", but no level follows this one; name one with the property "to"')
    if at and target is not None:
        arrival_point(content, target, at)


def unlisted_worlds(game: Game) -> Iterator[str]:
    """Yield a warning for each Tiled world whose maps were found in the levels folder as separate levels."""
    folder = locate(FOLDER, game.assets.roots[0])
    for file in sorted(folder.glob("*.world")) if not game.settings.levels else ():
        if file.stem not in game.levels or game.level(file.stem).files[0] != file:
            yield f'{file}: its maps are played as separate levels; to join them, set levels = ["{file.name}"]'


def unused_level_settings(game: Game, keys: Sequence[str]) -> Iterator[str]:
    """Yield a warning for each entry of `level_settings` that names none of these levels."""
    known = {name for key in keys for name in game.content.levels.names_of(key, game.level(key))}
    for name in game.settings.level_settings:
        if name.casefold() not in known:
            yield f"level_settings: {unknown_name('level', name, [game.level(key).name for key in keys])}"
