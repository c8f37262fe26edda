"""Gives each object in a saved game's table to the game's `migrate`."""

import copy
from typing import Any

from stepladder.core.errors import ContentError
from stepladder.core.state.portable import DROPPED
from stepladder.runtime.game import Game


def versions_to_migrate(game: Game, saved_version: int) -> range:
    return range(saved_version, game.save_version) if game.migrate else range(0)


def migrate_objects(game: Game, objects: list[dict[str, Any]], saved_version: int, file: str) -> None:
    """A value that `migrate` changes is no longer as the level placed it, so it is kept whatever the prefab says."""
    versions = versions_to_migrate(game, saved_version)
    if not (versions and game.migrate):
        return
    for each in objects:
        each.setdefault("fields", {})
    before = copy.deepcopy(objects)
    for version in versions:
        try:
            for each in (each for each in objects if each["class"] != DROPPED):
                game.migrate(each, version)
                each.update({} if each else {"class": DROPPED, "fields": {}})
        except Exception as error:  # This may be a bug in the game, so the file is not treated as corrupt.
            raise ContentError(file, "", f"updating it from version {version} failed with {error!r}") from error
    pairs = list(zip(before, objects, strict=True))
    parts_changed = any(old != new and "changed" not in old for old, new in pairs)
    for old, new in (pair for pair in pairs if "changed" in pair[0]):
        new["changed"] = [
            name
            for name, value in new["fields"].items()
            if name in old["changed"]
            or old["fields"].get(name, ...) != value
            or (parts_changed and type(value) is dict)
        ]
        if new["class"] != old["class"]:
            new["changed"] = list(new["fields"])
