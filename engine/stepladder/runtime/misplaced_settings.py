"""Finds the lines of a game.toml that have fallen under the wrong heading."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from stepladder.content.files.validation import UNDER_HEADING
from stepladder.core.loaded_classes import every_class

_LEGEND = "it looks like a line of the legend, so put the heading [legend] on the line above it"


def misplaced_lines(data: Mapping[str, Any], settings: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yield the place and the cause for each. Only what could not be valid where it stands is reported."""
    for heading, table in data.items():
        if len(heading) == 1 and isinstance(table, str):
            yield heading, f'unknown setting "{heading}"; {_LEGEND}'
        for key, value in table.items() if isinstance(table, Mapping) and heading in settings else ():
            if not _may_be_in(heading, key, value, data) and (fix := _fix(heading, key, value, settings)):
                yield f"{heading}.{key}", f"this line is under [{heading}]; {fix}"


def _may_be_in(heading: str, key: str, value: Any, data: Mapping[str, Any]) -> bool:
    match heading:
        case "sounds":
            return _is_class(key.partition(":")[0])
        case "legend":
            return len(key) == 1
        case "bindings":  # an action may have any name
            inputs = value if isinstance(value, list) else [value]
            return all(isinstance(each, str) and (each == "/" or "/" not in each) for each in inputs)
        case "tile_art":  # its keys are kinds, and a legend's character gets advice of its own
            kinds = terrain.get("kinds") if isinstance(terrain := data.get("terrain"), Mapping) else None
            return len(key) == 1 or (isinstance(kinds, Mapping) and key in kinds)
        case "level_settings":
            return isinstance(value, Mapping) and key != "legend"
    return heading != "terrain" or (len(key) > 1 and key != "legend")


def _fix(heading: str, key: str, value: Any, settings: Collection[str]) -> str:
    if key in settings:
        return UNDER_HEADING
    if len(key) == 1 and isinstance(value, str):
        return _LEGEND
    if heading == "legend" and _is_class(key):
        return "a key of the legend is one character; if it is an event's sound, move it under [sounds]"
    return ""


def _is_class(name: str) -> bool:
    return any(kind.__name__ == name for kind in every_class())
