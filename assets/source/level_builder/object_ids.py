"""Numbers a map's objects as Tiled would: a saved game knows each by its id, so none changes or is given out again."""

from __future__ import annotations

import re
from pathlib import Path

from level_builder.objects import MapObject


def lasting_ids(objects: list[MapObject], replaces: Path) -> tuple[dict[MapObject, int], int]:
    """The ids, and the next one. An object keeps that of the one of its class and place in the map that it replaces."""
    known: dict[tuple[str, float, float], list[int]] = {}
    old = replaces.read_text(encoding="utf-8", errors="replace") if replaces.exists() else ""  # it may not be whole
    for tag in re.findall("<object [^>]*>", old):
        given = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        known.setdefault((given.get("type", ""), float(given["x"]), float(given["y"])), []).append(int(given["id"]))
    unused = max(map(int, re.findall(r'nextobjectid="(\d+)"', old)), default=1)
    ids = {}
    for each in objects:
        if same := known.get((each.kind, each.left, each.top)):
            ids[each] = same.pop(0)
        else:
            ids[each], unused = unused, unused + 1
    return ids, unused
