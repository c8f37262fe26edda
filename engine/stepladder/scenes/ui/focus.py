"""Focus navigation. It follows how widgets are nested, not their pixels, so it is the same with no window."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from stepladder.scenes.ui.containers import Grid
from stepladder.scenes.ui.widget import Image, Label, Widget
from stepladder.scenes.ui.widgets import Slot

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


def same_widget(before: list[Cell], index: int, now: list[Cell]) -> int:
    """Where the widget at `index` has gone. Widgets are made anew on each frame, so one is known by what it shows.

    One that can't be found keeps its place among its neighbours, so a button may change its own label.
    """
    old, new = _descriptions(before), _descriptions(now)
    if index >= len(old) or old == new:
        return index
    for parts in (3, 1):  # all that it shows, and then its name alone
        was, is_now = ([at for at, it in enumerate(each) if it[:parts] == old[index][:parts]] for each in (old, new))
        if len(was) == len(is_now) == 1:
            return is_now[0]
    if len(old) == len(new):
        return index
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    _, start, _, new_start, new_end = next(block for block in blocks if block[1] <= index < block[2])
    index = max(min(new_start + index - start, new_end - 1), new_start)
    return next((at for at in range(index, len(now)) if now[at].widget.enabled), index)


def _descriptions(cells: list[Cell]) -> list[tuple[object, ...]]:
    """Each widget's name, and what tells it from others of that name: its detail, and its row's texts and pictures."""
    rows: dict[Span, tuple[object, ...]] = {}
    for widget, (_, y) in cells:
        if isinstance(widget, Label | Image):
            rows[y] = (*rows.get(y, ()), _name(widget))
    return [(_name(widget), getattr(widget, "detail", ""), rows.get(y)) for widget, (_, y) in cells]


def _name(widget: Widget | str | None) -> object:
    if isinstance(widget, Slot):
        return Slot, widget.label or _name(widget.content)
    if isinstance(widget, Image):
        return widget.image, widget.frame
    if isinstance(widget, Label):
        return widget.text
    return (type(widget), widget.label) if isinstance(widget, Widget) else widget


def _part(span: Span, index: int, count: int) -> Span:
    step = (span[1] - span[0]) / count
    return span[0] + index * step, span[0] + (index + 1) * step


def _overlap(first: Span, second: Span) -> bool:
    return min(first[1], second[1]) - max(first[0], second[0]) > _EPSILON
