"""The areas and props of scenery.toml, which explains their fields."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from stepladder.content.codec.decode import from_data
from stepladder.content.files.read import read_toml


@dataclass(frozen=True)
class Prop:
    place: Literal["floor", "ceiling", "wall", "corner", "column", "support", "hanger"]
    chance: float
    size: tuple[int, int] = (1, 1)
    apart: int = 0
    layer: Literal["columns", "props", "fringe"] = "props"
    glow: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Area:
    background: str
    ambient: str
    distance: str
    walls: float
    drift: str
    entrance: str
    props: tuple[str, ...]
    music: str = ""


@dataclass(frozen=True)
class Scenery:
    areas: dict[str, Area]
    props: dict[str, Prop]
    version: Literal[1] = 1


def read_scenery(path: Path) -> Scenery:
    scenery: Scenery = from_data(Scenery, read_toml(path), file=path.name)
    return scenery
