"""Level metadata for the UI, read from the map's properties and its bundled replay."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from lanternfall.screens.progress import Result
from lanternfall.screens.style import style_of
from stepladder import Game, Replay


@dataclass(frozen=True, slots=True)
class LevelInfo:
    """A level's display data. `number` counts from 1, and is 0 for a map that the game doesn't list."""

    key: str
    number: int
    title: str
    subtitle: str
    area: str
    music: str


def read_level_info(game: Game, key: str) -> LevelInfo:
    """Read a level's metadata. A missing title defaults to the file's name, and missing music to silence."""
    level = game.level(key)
    properties = {name: str(value) for name, value in level.properties.items()}
    area = properties.get("area", "")
    title = properties.get("title") or level.name.replace("_", " ").title()
    music = properties.get("music", area if area and game.assets.find(f"music/{area}.ogg") else "")
    number = game.levels.index(key) + 1 if key in game.levels else 0
    return LevelInfo(key, number, title, properties.get("subtitle", ""), area, music)


def bundled_replay(game: Game, key: str) -> Replay | None:
    """The run through a level that comes with the game, if there is one."""
    path = game.assets.find(f"replays/{key}.replay") if key in game.levels else None
    return None if path is None else Replay.load(path)


def par_time(game: Game, key: str) -> float | None:
    """The seconds within which a level earns its star for time."""
    par = game.level(key).properties.get("par")
    if isinstance(par, int | float) and 0 < par < math.inf:
        return par
    run = bundled_replay(game, key)
    return None if run is None else math.ceil(run.seconds * style_of(game).pace.par_factor / 5) * 5


def stars_of(game: Game, records: Mapping[str, Result]) -> list[bool]:
    """For each of the game's stars, three to a level, whether these records earn it."""
    by_level = (records[key].stars(par_time(game, key)) if key in records else (False,) * 3 for key in game.levels)
    return [earned for stars in by_level for earned in stars]
