"""The level's collision: a grid of tile kinds."""

import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from math import floor, inf
from typing import Any, ClassVar, Literal, Self, final, get_args

from stepladder.core.digest import digest
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.state.plain_values import plain_leaf
from stepladder.core.state_types import Static

Role = Literal["solid", "one_way", "ladder", "rope", "hazard"]


@final
@dataclass(frozen=True, slots=True)
class Part:
    """One box or slope of a tile, in fractions of its cell from the bottom left.

    With `top_right`, the top runs straight from `top` at the left edge to `top_right` at the right. A slope
    steeper than 45° is a wall to walk into. `friction`, `conveyor` and `spring` are as in `Surface`.
    """

    role: Role = "solid"
    left: float = 0.0
    bottom: float = 0.0
    right: float = 1.0
    top: float = 1.0
    top_right: float | None = None
    friction: float = 1.0
    conveyor: float = 0.0
    spring: float = 0.0

    def __post_init__(self) -> None:
        if self.role not in get_args(Role):
            hint = did_you_mean(self.role, get_args(Role)) or f"; the roles are {', '.join(get_args(Role))}"
            raise StepladderError(f'unknown terrain role "{self.role}"{hint}')
        tops = (self.top, self.top if self.top_right is None else self.top_right)
        if not (0 <= self.left <= self.right <= 1 and all(0 <= self.bottom <= top <= 1 for top in tops)):
            raise StepladderError(f"{self} must lie within its cell, from 0 to 1, left to right and bottom to top")
        if not (0 <= self.friction < inf and 0 <= self.spring < inf and -inf < self.conveyor < inf):
            raise StepladderError(f"{self} needs a finite conveyor, and a finite friction and spring of 0 or more")


def fills_cell(part: Part) -> bool:
    """Whether a part makes its whole cell solid."""
    whole = (part.left, part.bottom, part.right, part.top) == (0, 0, 1, 1)
    return whole and part.role == "solid" and part.top_right in (None, 1)


@final
@dataclass(frozen=True, slots=True)
class TileKind(Static):
    """A kind of terrain, such as solid or ladder: a `name` that systems can read, and its `parts`."""

    name: str
    parts: tuple[Part, ...] = ()

    def state_digest(self) -> str:
        return self.name


AIR = TileKind("air")
STOCK_KINDS: Mapping[str, TileKind] = {
    kind.name: kind
    for kind in (
        AIR,
        TileKind("solid", (Part(),)),
        TileKind("one_way", (Part("one_way", bottom=0.75),)),
        TileKind("ladder", (Part("ladder"),)),
        TileKind("rope", (Part("rope"),)),
        TileKind("slope_up", (Part(top=0.0, top_right=1.0),)),
        TileKind("slope_down", (Part(top=1.0, top_right=0.0),)),
        TileKind("hazard", (Part("hazard", left=0.125, right=0.875, top=0.5),)),
        TileKind("ice", (Part(friction=0.12),)),
    )
}


@final
class Grid(Static):
    """One version of the terrain. A change makes a new one that shares the other rows, so snapshots are free."""

    __slots__ = ("_digest", "around", "cache", "columns", "kinds", "nearby", "rows", "tile_height", "tile_width")
    __caches__: ClassVar = {"cache": None, "nearby": None, "_digest": ""}

    def __init__(
        self, rows: list[tuple[int, ...]], kinds: tuple[TileKind, ...], tile_width: float, tile_height: float
    ) -> None:
        self.rows = rows
        self.kinds = kinds
        self.columns = len(rows[0]) if rows else 0
        self.tile_width = float(tile_width)
        self.tile_height = float(tile_height)
        self.cache: Any = None  # what is worked out from this version: see systems/physics/nearby_tiles.py
        self.nearby: Any = None  # the colliders round bodies, shared with the versions that differ only in their cells
        self._digest = ""
        self.around: tuple[tuple[float, float, Grid], ...] = ()  # the rooms that it joins, each with its bottom left

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """A copy for another process leaves out the cache, whose compiled objects can't be pickled."""
        return None, {name: getattr(self, name) for name in self.__slots__} | self.__caches__

    def joined(self, around: Iterable[tuple[float, float, "Grid"]]) -> "Grid":
        """This grid with other rooms around it, whose cells stop bodies as its own do. Checksums leave them out."""
        grid = Grid(self.rows, self.kinds, self.tile_width, self.tile_height)
        grid.around = tuple((x, y, other.joined(()) if other.around else other) for x, y, other in around)
        return grid

    def state_digest(self) -> str:
        if not self._digest:
            cells = 0
            for row in self.rows:
                cells = zlib.crc32(struct.pack(f"<{len(row)}I", *row), cells)
            shapes = [[kind.name, [_changed_fields(part) for part in kind.parts]] for kind in self.kinds]
            self._digest = digest([*map(plain_leaf, (cells, self.columns, self.tile_width, self.tile_height)), shapes])
        return self._digest


def _changed_fields(part: Part) -> dict[str, object]:
    """A part as the terrain's digest takes it. Saved games and replays hold that digest, so this form is fixed."""
    changed = {each.name for each in fields(part) if getattr(part, each.name) != each.default}
    return {name: plain_leaf(getattr(part, name)) for name in sorted(changed)}


@final
class Terrain:
    """Resource: which cells of the level are solid, ladders and so on. Column 0, row 0 is the bottom left.

    `cells` holds the rows from the bottom up, as indices into `kinds`. Tile sizes are in pixels.
    """

    __slots__ = ("grid",)

    def __init__(
        self,
        cells: Iterable[Iterable[int]],
        kinds: Sequence[TileKind],
        tile_width: float = 16,
        tile_height: float = 16,
    ) -> None:
        rows = [tuple(row) for row in cells]
        if not (0 < tile_width < inf and 0 < tile_height < inf):
            raise StepladderError(f"the tile size is {tile_width} by {tile_height}; both must be above 0")
        for number, row in enumerate(rows):
            if len(row) != len(rows[0]) or (row and not 0 <= min(row) <= max(row) < len(kinds)):
                raise StepladderError(f"terrain row {number} needs {len(rows[0])} indices below {len(kinds)}")
        self.grid = Grid(rows, tuple(kinds), tile_width, tile_height)

    @classmethod
    def from_kinds(cls, rows: Iterable[Iterable[TileKind | str]], tile_size: float = 16) -> Self:
        """Make terrain from rows of kinds or stock kinds' names, from the bottom up."""
        indices: dict[TileKind, int] = {}
        cells = [[indices.setdefault(_as_kind(kind, ()), len(indices)) for kind in row] for row in rows]
        return cls(cells, list(indices), tile_size, tile_size)

    @property
    def columns(self) -> int:
        """The width in cells."""
        return self.grid.columns

    @property
    def rows(self) -> int:
        """The height in cells."""
        return len(self.grid.rows)

    @property
    def tile_width(self) -> float:
        """A cell's width in pixels."""
        return self.grid.tile_width

    @property
    def tile_height(self) -> float:
        """A cell's height in pixels."""
        return self.grid.tile_height

    @property
    def width(self) -> float:
        """The width in pixels."""
        return self.columns * self.tile_width

    @property
    def height(self) -> float:
        """The height in pixels."""
        return self.rows * self.tile_height

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row that hold a point given in pixels."""
        return floor(x / self.tile_width), floor(y / self.tile_height)

    def get(self, column: int, row: int) -> TileKind:
        """A cell's kind. Outside the level is air."""
        grid = self.grid
        if 0 <= column < grid.columns and 0 <= row < len(grid.rows):
            return grid.kinds[grid.rows[row][column]]
        return AIR

    def set(self, column: int, row: int, kind: TileKind | str) -> None:
        """Change how a cell collides, but not how it looks. `kind` may be a name, such as "air"."""
        grid = self.grid
        if not (0 <= column < grid.columns and 0 <= row < len(grid.rows)):
            raise StepladderError(f"cell {column}, {row} is outside the level's {self.columns} by {self.rows}")
        kind = _as_kind(kind, grid.kinds)
        if kind == self.get(column, row):
            return
        kinds = grid.kinds if kind in grid.kinds else (*grid.kinds, kind)
        rows = grid.rows.copy()
        rows[row] = (*rows[row][:column], kinds.index(kind), *rows[row][column + 1 :])
        grid.cache = None  # a snapshot may keep the old version for long
        self.grid = Grid(rows, kinds, grid.tile_width, grid.tile_height).joined(grid.around)
        self.grid.nearby = grid.nearby if kinds is grid.kinds else None


def _as_kind(kind: TileKind | str, own: Sequence[TileKind]) -> TileKind:
    if isinstance(kind, TileKind):
        return kind
    known = {**{other.name: other for other in reversed(own)}, **STOCK_KINDS}
    if kind not in known:
        hint = did_you_mean(kind, known) or f"; the kinds are {', '.join(known)}"
        raise StepladderError(f'unknown terrain kind "{kind}"{hint}')
    return known[kind]
