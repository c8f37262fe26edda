"""The widgets that arrange others: rows, columns, grids and panels."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from stepladder.components.rendering import Align
from stepladder.core.errors import StepladderError
from stepladder.scenes.ui.painter import Box, Painter, Size
from stepladder.scenes.ui.widget import ALIGNMENTS, Display, Widget, as_widget, check_choice, explaining_extra_widgets

_VERTICAL_ALIGNMENTS = {"bottom": 0.0, "center": 0.5, "top": 1.0}
_TAKES_A_LIST = "a {name} takes a list; write {name}([first, second])"


class Container(Display):
    def __init__(self, children: Iterable[Widget | str], gap: int) -> None:
        if isinstance(children, Widget | str):
            raise StepladderError(_TAKES_A_LIST.format(name=type(self).__name__))
        self.children = [as_widget(child) for child in children]
        self.gap = gap

    def stretches(self) -> bool:
        return any(child.stretches() for child in self.children)

    def _span(self, lengths: Sequence[int]) -> int:
        return sum(lengths) + self.gap * max(len(lengths) - 1, 0)


class Row(Container):
    """Widgets from left to right, `gap` pixels apart. Buttons and other controls share any spare width."""

    @explaining_extra_widgets(_TAKES_A_LIST)
    def __init__(
        self, children: Iterable[Widget | str], *, gap: int = 2, align: Literal["top", "center", "bottom"] = "center"
    ) -> None:
        super().__init__(children, gap)
        check_choice("a Row's align", align, _VERTICAL_ALIGNMENTS)
        self.align = align

    def child_rows(self) -> Sequence[Sequence[Widget]]:
        return [self.children]

    def preferred_size(self, ui: Painter) -> Size:
        sizes = [child.preferred_size(ui) for child in self.children]
        return self._span([width for width, _ in sizes]), max((height for _, height in sizes), default=0)

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
        sizes = [child.preferred_size(ui) for child in self.children]
        spare, left = box.width - self._span([width for width, _ in sizes]), box.left
        sharing = sum(child.stretches() for child in self.children)
        for child, (width, height) in zip(self.children, sizes, strict=True):
            if child.stretches():
                share, sharing = spare // sharing, sharing - 1
                width, spare = width + share, spare - share
            yield child, box._replace(left=left).fit((width, height), 0, _VERTICAL_ALIGNMENTS[self.align])
            left += width + self.gap


class Column(Container):
    """Widgets from top to bottom, `gap` pixels apart. Buttons and other controls take its whole width."""

    @explaining_extra_widgets(_TAKES_A_LIST)
    def __init__(self, children: Iterable[Widget | str], *, gap: int = 2, align: Align = "left") -> None:
        super().__init__(children, gap)
        check_choice("a Column's align", align, ALIGNMENTS)
        self.align = align

    def child_rows(self) -> Sequence[Sequence[Widget]]:
        return [[child] for child in self.children]

    def preferred_size(self, ui: Painter) -> Size:
        sizes = [child.preferred_size(ui) for child in self.children]
        return max((width for width, _ in sizes), default=0), self._span([height for _, height in sizes])

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
        top = box.top
        for child in self.children:
            width, height = child.preferred_size(ui)
            size = (box.width if child.stretches() else width, height)
            yield child, Box(box.left, top - height, box.width, height).fit(size, ALIGNMENTS[self.align])
            top -= height + self.gap


class Grid(Container):
    """Widgets in rows of `columns` cells, each as large as the largest widget."""

    @explaining_extra_widgets("a Grid takes a list; write Grid([first, second], columns=2)")
    def __init__(self, children: Iterable[Widget | str], columns: int, *, gap: int = 2) -> None:
        super().__init__(children, gap)
        if not isinstance(columns, int) or columns < 1:
            raise StepladderError(f"a Grid's columns is {columns!r}; it must be a whole number from 1 up")
        self.columns = columns

    def child_rows(self) -> Sequence[Sequence[Widget]]:
        return [self.children[first : first + self.columns] for first in range(0, len(self.children), self.columns)]

    def _cell(self, ui: Painter) -> Size:
        widths, heights = zip((0, 0), *(child.preferred_size(ui) for child in self.children), strict=True)
        return max(widths), max(heights)

    def preferred_size(self, ui: Painter) -> Size:
        width, height = self._cell(ui)
        return self._span([width] * self.columns), self._span([height] * len(self.child_rows()))

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
        width, height = (box.width + self.gap) // self.columns - self.gap, self._cell(ui)[1]
        for index, child in enumerate(self.children):
            row, column = divmod(index, self.columns)
            cell = Box(
                box.left + column * (width + self.gap), box.top - row * (height + self.gap) - height, width, height
            )
            yield child, cell if child.stretches() else cell.fit(child.preferred_size(ui))


class Panel(Container):
    """A background behind one widget: the theme's, or a nine-slice `image` with a `border` as for `Canvas.panel`."""

    @explaining_extra_widgets("a Panel holds one widget; write Panel(Column([first, second]))")
    def __init__(
        self, child: Widget | str, *, image: str = "", border: int | Sequence[int] | None = None, padding: int = 4
    ) -> None:
        super().__init__([child], 0)
        self.image = image
        self.border = border
        self.padding = padding

    def child_rows(self) -> Sequence[Sequence[Widget]]:
        return [self.children]

    def preferred_size(self, ui: Painter) -> Size:
        width, height = self.children[0].preferred_size(ui)
        return width + 2 * self.padding, height + 2 * self.padding

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
        child, inner = self.children[0], box.inset(self.padding, self.padding)
        yield child, inner if child.stretches() else inner.fit(child.preferred_size(ui))

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        if self.image:
            ui.canvas.panel(self.image, *ui.on_canvas(box), border=self.border, scale=ui.scale)
        else:
            ui.panel(box)


def place(widget: Widget, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
    """A widget and all that is in it, in drawing order, each with its box."""
    yield widget, box
    for child, child_box in widget.arrange(ui, box):
        yield from place(child, ui, child_box)
