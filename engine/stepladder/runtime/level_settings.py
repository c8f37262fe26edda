"""Finds a level's own mode and hero, in the game's `level_settings` or in the map's properties."""

from typing import Any, get_args

from stepladder.content.building.diagnostics import Diagnostics
from stepladder.content.building.naming_conventions import normalize_name
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.runtime.level_list import LevelList
from stepladder.runtime.settings import GameSettings, LevelSettings, Mode


def own_settings(
    levels: LevelList, key: str, settings: GameSettings, prefabs: Prefabs, diagnostics: Diagnostics
) -> LevelSettings:
    """Return what a level sets for itself. `level_settings` beats the map's properties.

    A property whose value is no mode, or no hero's prefab, is left to the game, which may have its own use for it.
    """
    level = levels.read(key)
    heroes = [name for name, prefab in prefabs.by_name.items() if prefab.is_hero]
    choices = {"mode": get_args(Mode), "hero": heroes}
    found: dict[str, Any] = {}
    for name, value in level.properties.items():
        if (setting := name.casefold()) in choices and isinstance(value, str) and value:
            options = {normalize_name(each): each for each in choices[setting]}
            if normalize_name(value) in options:
                found[setting] = options[normalize_name(value)]
            elif hint := did_you_mean(value, choices[setting]):
                diagnostics.warn(f'property "{name}"', f'"{value}" is no {setting}, so the game\'s is used{hint}')
    names = levels.names_of(key, level)
    for name, own in settings.level_settings.items():
        if name.casefold() in names:
            found |= {"mode": own.mode} if own.mode else {}
            if own.hero in prefabs.by_name:
                found["hero"] = own.hero
            elif own.hero:
                cause = unknown_name("prefab", own.hero, heroes)
                diagnostics.errors.add(ContentError(level.file, f"level_settings.{name}.hero", cause))
    return LevelSettings(**{name: value for name, value in found.items() if value != getattr(settings, name)})
