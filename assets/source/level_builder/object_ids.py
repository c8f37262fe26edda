"""Numbers a map's objects as Tiled would: a saved game knows each by its id, so none changes or is given out again."""

from __future__ import annotations

from pathlib import Path
from xml.etree.ElementTree import parse

from level_builder.objects import MapObject


def lasting_ids(objects: list[MapObject], replaces: Path) -> tuple[dict[MapObject, int], int]:
    """The ids, and the next one. An object keeps that of the one of its class and place in the map that it replaces."""
    known: dict[tuple[str, float, float], list[int]] = {}
    unused = 1
    if replaces.exists():
        old = parse(replaces).getroot()
        unused = int(old.attrib["nextobjectid"])
        for node in old.iter("object"):
            key = node.get("type", ""), float(node.attrib["x"]), float(node.attrib["y"])
            known.setdefault(key, []).append(int(node.attrib["id"]))
    ids = {}
    for each in objects:
        if same := known.get((each.kind, each.left, each.top)):
            ids[each] = same.pop(0)
        else:
            ids[each], unused = unused, unused + 1
    return ids, unused
