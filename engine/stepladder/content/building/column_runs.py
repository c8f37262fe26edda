"""A sparse grid of terrain kinds that is filled a vertical run at a time, so that a large shape is cheap."""

from array import array
from collections.abc import Callable, Sequence


class ColumnRuns:
    """Indices of terrain kinds, by column and row. `combine` gives the kind of a cell that two kinds share.

    `combine` numbers each new kind as it meets it, and checksums depend on those numbers. So cells are always visited
    in the order in which they were first filled.
    """

    def __init__(self, rows: int, combine: Callable[[int, int], int]) -> None:
        self._rows = rows
        self._combine = combine
        self._columns: dict[int, array[int]] = {}
        self._runs: list[tuple[int, int, int]] = []  # a column, its first row and the row after its last

    def get(self, column: int, row: int) -> int:
        return self._columns[column][row] if column in self._columns else 0

    def add(self, column: int, rows: range, kind: int) -> None:
        self.overlay(column, rows.start, array("I", [kind]) * len(rows))

    def move_into(self, other: "ColumnRuns") -> None:
        """Lay these cells over another grid's, and leave this one empty."""
        for column, first, end in self._runs:
            other.overlay(column, first, _take(self._columns[column], first, end))
        self._runs.clear()

    def write_over(self, rows: list[list[int]]) -> None:
        """Lay these cells over a whole grid, given as rows."""
        remaining = {column: cells[:] for column, cells in self._columns.items()}
        for column, first, end in self._runs:
            crossed = rows[first:end]
            merged = self._merged([row[column] for row in crossed], _take(remaining[column], first, end))
            for row, kind in zip(crossed, merged, strict=True):
                row[column] = kind

    def overlay(self, column: int, first: int, kinds: "array[int]") -> None:
        if column not in self._columns:
            self._columns[column] = array("I", [0]) * self._rows
        cells, end = self._columns[column], first + len(kinds)
        cells[first:end] = array("I", self._merged(cells[first:end], kinds))
        self._runs.append((column, first, end))

    def _merged(self, under: Sequence[int], over: "array[int]") -> Sequence[int]:
        if not any(under):
            return over
        if under.count(under[0]) == len(under) == over.count(over[0]):
            return array("I", [self._combine(under[0], over[0])]) * len(over)
        return list(map(self._combine, under, over))


def _take(cells: "array[int]", first: int, end: int) -> "array[int]":
    """Return a run of cells, and clear it."""
    taken = cells[first:end]
    cells[first:end] = array("I", [0]) * (end - first)
    return taken
