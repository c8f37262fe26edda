"""Reads a level's sketch. README.md beside build.py describes the format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from level_builder.scenery_config import Scenery
from stepladder.content.codec.decode import from_data
from stepladder.content.files.read import read_toml
from stepladder.core.errors import ContentError, did_you_mean

AIR = ". :,"
TERRAIN = AIR + "#%-H|/\\^~"
LEGEND_FILE = "legend.toml"
Cell = tuple[int, int]


@dataclass(frozen=True)
class Entry:
    """What a character stands for: an object of a class, or a prop."""

    kind: str = ""
    prop: str = ""
    name: str = ""
    size: tuple[int, int] = (16, 16)
    align: Literal["bottom", "centre", "top"] = "bottom"
    offset: tuple[int, int] = (0, 0)
    merge: bool = False
    on: str = "."
    path: tuple[tuple[float, float], ...] = ()
    closed: bool = False
    properties: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class PlacedLandmark:
    name: str
    at: Cell
    """The column and row of its top left corner."""


@dataclass(frozen=True)
class _File:
    area: str = ""
    map: str = ""
    walls: float | None = None
    distance: str = ""
    glows: float = 1.0
    seed: int = 0
    at: tuple[int, int] = (0, 0)
    landmark: PlacedLandmark | None = None
    route: tuple[tuple[float, float], ...] = ()
    properties: dict[str, Any] = field(default_factory=dict)
    legend: dict[str, Any] = field(default_factory=dict)
    version: Literal[1] = 1


@dataclass(frozen=True)
class Sketch:
    """Row 0 is the top one."""

    file: str
    area: str
    rows: list[str]
    legend: dict[str, Entry]
    properties: dict[str, Any]
    walls: float
    distance: str
    glows: float
    seed: str
    at: tuple[int, int]
    landmark: PlacedLandmark | None
    route: tuple[tuple[float, float], ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def mark(self, x: int, y: int) -> str:
        """The character at a cell. The level's edges run on for ever."""
        return self.rows[max(0, min(y, self.height - 1))][max(0, min(x, self.width - 1))]

    def terrain(self, x: int, y: int) -> str:
        """The terrain at a cell, under any object. One that stands beside a false wall is behind it too."""
        return self._terrain.get((x, y)) or self._under(x, y)

    @cached_property
    def _terrain(self) -> dict[Cell, str]:
        return {cell: self._under(*cell) for cell in self.cells()}

    def _under(self, x: int, y: int) -> str:
        mark = self.mark(x, y)
        if mark not in self.legend:
            return mark
        hidden = self.legend[mark].on == "." and "%" in (self.mark(x - 1, y), self.mark(x + 1, y))
        return "%" if hidden else self.legend[mark].on


def read_sketch(path: Path, scenery: Scenery) -> Sketch:
    data = _read(path)
    if data.area not in scenery.areas:
        raise ContentError(path.name, "area", f'found "{data.area}"; write one of {", ".join(scenery.areas)}')
    shared = path.with_name(LEGEND_FILE)
    legend = _legend(_read(shared), shared.name, scenery) if shared.exists() else {}
    legend |= _legend(data, path.name, scenery)
    rows = data.map.rstrip().lstrip("\n").splitlines()
    if not rows:
        raise ContentError(path.name, "map", "there is none; draw it between map = ''' and '''")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark not in TERRAIN and mark not in legend:
                place = f"map row {y + 1}, column {x + 1}"
                raise ContentError(path.name, place, f'"{mark}" is not terrain; add it to [legend]')
    width, area = max(map(len, rows)), scenery.areas[data.area]
    return Sketch(
        file=path.name,
        area=data.area,
        rows=[row.ljust(width, ".") for row in rows],
        legend=legend,
        properties={"area": area.music or data.area, "ambient": area.ambient} | data.properties,
        walls=area.walls if data.walls is None else data.walls,
        distance=data.distance or area.distance,
        glows=data.glows,
        seed=f"{path.stem} {data.seed}",
        at=data.at,
        landmark=data.landmark,
        route=data.route,
    )


def _read(path: Path) -> _File:
    data: _File = from_data(_File, read_toml(path), file=path.name)
    return data


def _legend(data: _File, file: str, scenery: Scenery) -> dict[str, Entry]:
    legend = {}
    for mark, value in data.legend.items():
        place = f"legend.{mark}"
        if len(mark) != 1 or mark in TERRAIN:
            raise ContentError(file, place, f"a key is one character, and none of {TERRAIN}")
        rest = dict(value) if isinstance(value, dict) else {"class": value}
        own = {key: rest.pop(key) for key in _ENTRY_KEYS if key in rest}
        own |= {"kind": rest.pop("class", ""), "properties": rest}
        legend[mark] = entry = from_data(Entry, own, file=file, place=place)
        if bool(entry.kind) == bool(entry.prop):
            raise ContentError(file, place, 'give either a class, like class = "Gem", or a prop')
        if entry.prop and entry.prop not in scenery.props:
            raise ContentError(file, place, f'unknown prop "{entry.prop}"{did_you_mean(entry.prop, scenery.props)}')
        if len(entry.on) != 1 or entry.on not in TERRAIN:
            raise ContentError(file, f"{place}.on", f'found "{entry.on}"; write one of {TERRAIN}')
    return legend


_ENTRY_KEYS = ("prop", "name", "size", "align", "offset", "merge", "on", "path", "closed")
