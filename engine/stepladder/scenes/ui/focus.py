"""Focus navigation. It follows how widgets are nested, not their pixels, so it is the same with no window."""

from collections.abc import Iterator
from typing import NamedTuple

from stepladder.scenes.ui.containers import Grid
from stepladder.scenes.ui.widget import Widget

_EPSILON = 1e-9

Span = tuple[float, float]


class Cell(NamedTuple):
    """A widget that is no container, with its share of the unit square: x and y, from the top left."""

    widget: Widget
    spans: tuple[Span, Span]


def cells_of(widget: Widget, x: Span = (0, 1), y: Span = (0, 1)) -> Iterator[Cell]:
    rows = widget.child_rows()
    if rows is None:
        yield Cell(widget, (x, y))
        return
    for row_index, row in enumerate(rows):
        columns = widget.columns if isinstance(widget, Grid) else len(row)
        for index, child in enumerate(row):
            left, right = _part(x, index, columns)
            # The last cell of a short row reaches to the edge, so that going down from above the gap finds it.
            yield from cells_of(child, (left, x[1] if index == len(row) - 1 else right), _part(y, row_index, len(rows)))


def neighbour(cells: list[Cell], current: int, dx: int, dy: int, *, wrap: bool) -> int | None:
    """The index of the nearest enabled cell in a direction, with y down. With `wrap`, the far side follows the edge."""
    axis, sign, here = abs(dy), dx or dy, cells[current].spans
    ranked = []
    for index, (widget, spans) in enumerate(cells):
        if not widget.enabled or _overlap(spans[axis], here[axis]):
            continue
        ahead = sign * (sum(spans[axis]) - sum(here[axis])) > 0
        in_line = _overlap(spans[1 - axis], here[1 - axis])
        if (ahead or wrap) and (in_line or dy or ahead):
            near_edge = sign * spans[axis][sign < 0]
            ranked.append((not (in_line or dy), not ahead, not in_line, round(near_edge, 9), index))
    return min(ranked)[-1] if ranked else None


def _part(span: Span, index: int, count: int) -> Span:
    step = (span[1] - span[0]) / count
    return span[0] + index * step, span[0] + (index + 1) * step


def _overlap(first: Span, second: Span) -> bool:
    return min(first[1], second[1]) - max(first[0], second[0]) > _EPSILON
