"""Draws the part of a grid that is in view, at a cost that doesn't depend on the grid's size."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, floor
from typing import NamedTuple

from stepladder.shell.render import quads
from stepladder.shell.render.passes import View

CHUNK = 32
"""Cells of a row that are turned into quads together, when they first come into view."""

_SPARE_CHUNKS = 1024


@dataclass(frozen=True, slots=True, eq=False)
class TileArt:
    """A tile's stamps, one for each frame, and the second at which each frame ends."""

    stamps: Sequence[quads.Stamp]
    ends: Sequence[float] = ()

    def frame(self, seconds: float) -> int:
        return bisect_right(self.ends, seconds % self.ends[-1]) % len(self.stamps) if self.ends else 0


class _Chunk(NamedTuple):
    cells: list[bytes]
    animated: list[tuple[int, bytes, TileArt]]


@dataclass(slots=True, kw_only=True)
class TileGrid:
    """A grid whose bottom left is at (x, y). `read(row, first, end)` gives cells, where 0 is empty."""

    columns: int
    rows: int
    cell_width: float
    cell_height: float
    x: float = 0.0
    y: float = 0.0
    read: Callable[[int, int, int], Sequence[int]]
    art: Callable[[int], TileArt]
    overhang: float = 0.0  # the most pixels by which a tile's picture leaves its cell
    order: str = "right-down"
    _chunks: dict[tuple[int, int], _Chunk] = field(default_factory=dict)
    _animations: dict[TileArt, None] = field(default_factory=dict)
    _shown: object = None
    _strips: list[tuple[float, bytes]] = field(default_factory=list)

    def forget(self, column: int, row: int) -> None:
        """Read a cell again the next time that it is drawn."""
        self._chunks.pop((row, column // CHUNK), None)
        self._shown = None

    def strips(self, view: View, seconds: float) -> list[tuple[float, bytes]]:
        """The bottom and the quads of each row in view, in drawing order."""
        columns = _covered(view.left - self.x, view.width, self.overhang, self.cell_width, self.columns)
        rows = _covered(view.bottom - self.y, view.height, self.overhang, self.cell_height, self.rows)
        shown = (columns, rows, [art.frame(seconds) for art in self._animations])
        if shown != self._shown:
            if len(self._chunks) > 2 * len(rows) * (len(columns) // CHUNK + 2) + _SPARE_CHUNKS:
                self._chunks.clear()
            self._strips = list(self._assemble(columns, rows, seconds)) if columns else []
            self._shown = shown
        return self._strips

    def _assemble(self, columns: range, rows: range, seconds: float) -> Iterator[tuple[float, bytes]]:
        first, last = columns.start // CHUNK, (columns.stop - 1) // CHUNK
        skipped = columns.start - first * CHUNK
        for row in reversed(rows) if self.order.endswith("down") else rows:
            cells: list[bytes] = []
            for number in range(first, last + 1):
                chunk = self._chunks.get((row, number)) or self._build(row, number)
                for index, place, art in chunk.animated:
                    chunk.cells[index] = place.join(art.stamps[art.frame(seconds)])
                cells += chunk.cells
            cells = cells[skipped : skipped + len(columns)]
            if self.order.startswith("left"):
                cells.reverse()
            if strip := b"".join(cells):
                yield self.y + row * self.cell_height, strip

    def _build(self, row: int, number: int) -> _Chunk:
        first = number * CHUNK
        chunk = self._chunks[row, number] = _Chunk([b""] * CHUNK, [])
        y = self.y + row * self.cell_height
        for index, cell in enumerate(self.read(row, first, min(first + CHUNK, self.columns))):
            if cell:
                art = self.art(cell)
                place = level_place(self.x + (first + index) * self.cell_width, y)
                chunk.cells[index] = place.join(art.stamps[0])
                if art.ends:
                    chunk.animated.append((index, place, art))
                    self._animations[art] = None
        return chunk


def level_place(x: float, y: float) -> bytes:
    """The place of a part of a level. Editors count y downwards, so there a half pixel rounds down."""
    return quads.place(x, y - 0.01 if y % 1.0 == 0.5 else y)


def _covered(start: float, length: float, overhang: float, cell: float, count: int) -> range:
    # One pixel more, for a grid that is rounded to whole pixels when drawn.
    reach = overhang + 1
    return range(max(floor((start - reach) / cell), 0), min(ceil((start + length + reach) / cell), count))
