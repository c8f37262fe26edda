"""Reads the objects named "intended", with which a maker marks findings as part of the design.

A rectangle covers itself, and a point a tile around it. A mark makes no entity in the game.
"""

from typing import get_args

from stepladder.analysis.playtest.report import Kind
from stepladder.content.files.validation import unknown_name
from stepladder.content.model.level import Level
from stepladder.core.errors import ContentError


def is_intended(level: Level, kind: str, x: float, y: float) -> bool:
    """Whether a finding lies in a marked rectangle, or within a tile of a marked point."""
    found = False
    for item in level.objects():
        if (item.class_name or item.name).strip().casefold() != "intended":
            continue
        stated = next((value for name, value in item.properties.items() if name.casefold() == "kind"), None)
        only = str(stated or "").strip().casefold().replace(" ", "_")
        if only and only not in get_args(Kind):
            raise ContentError(level.file, item.place, unknown_name("kind of finding", only, get_args(Kind)))
        left, bottom, right, top = item.shape.bounds()
        margin = 0 if right > left and top > bottom else level.tile_height
        inside = left - margin <= x <= right + margin and bottom - margin <= y <= top + margin
        found = found or (inside and only in ("", kind))
    return found
