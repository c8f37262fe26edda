"""Brings the states of a version 1 saved game, which hold every entity whole, to the form that they have today."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from stepladder.core.registry import is_stock
from stepladder.core.state.portable import Vocabulary
from stepladder.core.state.unsupported import walk_with_paths
from stepladder.core.state_types import Static
from stepladder.runtime.game import Game
from stepladder.runtime.level_bounds import LAYER
from stepladder.runtime.saved_games.level_keys import LevelEntry, list_name
from stepladder.runtime.saved_games.placed import NewWorld
from stepladder.runtime.saved_games.writing import CLOCK, system_names

_STOCK_SYSTEMS = """
    Input Seek Waypoint Ladder Platformer TopDown Push GridMove Gravity Integration Tween Attachment Collision
    Projectile Trigger Timer Touch Spike Peril Health Damage Death Pose Animation Slice Lifetime Dialogue
""".split()  # noqa: SIM905


def upgrade_world(table: dict[str, Any], game: Game) -> dict[str, Any]:
    """It doesn't say what the level placed, so all count as spawned. `gone` is left for the caller."""
    objects = list(table["objects"])
    # An event's sender is a place among the systems that there were then.
    stock = {type(each).__name__ for each in game.app.systems if is_stock(type(each))}
    newer = stock - {f"{name}System" for name in _STOCK_SYSTEMS}
    senders = dict(enumerate(name for name in system_names(game) if name.partition(" ")[0] not in newer))

    def items(value: dict[str, int]) -> Any:
        return objects[value["ref"]]["items"]

    def pairs(value: dict[str, int]) -> dict[Any, Any]:
        return dict(zip(items(value)[::2], items(value)[1::2], strict=True))

    root = pairs(table["root"])
    resources = items(root["resources"])
    objects[root["resources"]["ref"]] = {"class": "list", "items": []}  # the game may no longer have them all
    return {
        "clock": {name: root[name] for name in CLOCK},
        **{name: root[name] for name in ("actions", "previous_actions", "random")},
        "resources": resources,
        "removed_resources": [],
        "events": [[senders.get(items(sent)[0], ""), *items(sent)] for sent in items(root["events"])],
        "placed": {},
        "removed": {},
        "spawned": {str(entity): items(held) for entity, held in pairs(root["entities"]).items()},
        "objects": objects,
    }


def old_names(world: dict[str, Any], names: list[str]) -> list[str]:
    """What the level placed then, as far as that can be told: the walls came last, after however many children."""

    def is_wall(held: list[Any]) -> bool:
        entries = (world["objects"][each["ref"]] for each in held if "ref" in each)
        return any(each["class"] == "stepladder.Collider" and each["fields"]["layer"] == LAYER for each in entries)

    walls = [name for name in names if name.startswith("wall at ")]
    first_wall = min((int(entity) for entity, held in world["spawned"].items() if is_wall(held)), default=0)
    parents = [name for name in names if name not in walls and "/" not in name]
    children = first_wall - 1 - len(parents)
    if children < 0 or len(parents) + children + len(walls) == len(names):
        return names
    return [*parents, *(f"child {number}" for number in range(children)), *walls]


def with_content_by_path(vocabulary: Vocabulary, new: NewWorld) -> Vocabulary:
    """Static content was named by the path to it in a new world, with a count where several have one path."""

    @cache
    def by_path() -> dict[str, Static]:
        found, counts = {}, Counter[str]()
        for path, value in walk_with_paths(sorted(new.statics.roots, key=lambda root: root[0].startswith("entity "))):
            if isinstance(value, Static):
                counts[path] += 1
                found[path if counts[path] == 1 else f"{path} ({counts[path]})"] = value
        return found

    known = vocabulary.find_content
    return replace(vocabulary, find_content=lambda name: by_path().get(name) if known(name) is None else known(name))


def old_order(game: Game, levels: Mapping[str, LevelEntry]) -> list[str]:
    """The game's list of levels as it was. Those that the run had not met are taken to be today's."""
    known = {entry.index: list_name(key) for key, entry in levels.items() if entry.index >= 0}
    today = {at: name for at, name in enumerate(map(list_name, game.levels)) if name not in known.values()}
    return [known.get(at) or today.get(at, "") for at in range(max([len(game.levels) - 1, *known]) + 1)]
