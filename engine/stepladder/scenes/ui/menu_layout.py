"""Lays out and draws a menu's panel: its title, its text, and its widgets, which scroll. Sizes are in UI pixels."""

from collections.abc import Iterator

from stepladder.core.translation import localize
from stepladder.scenes.ui.anchors import anchor_point
from stepladder.scenes.ui.containers import Column, Container, place
from stepladder.scenes.ui.painter import Box, Painter
from stepladder.scenes.ui.widget import Label, Widget
from stepladder.scenes.ui.widgets import INDENT, Button, LabelledRow, Slot

_TITLE_MARGIN = 8  # below the title's line, with the rule in its middle
_PADDING = 5  # above and below the rows
_SIDE = 4  # beside the rows
_MIN_WIDTH = 96
_TEXT_WIDTH = 200  # a menu's text wraps here


class Layout:
    """Where all of a menu is. It scrolls from `scroll` only as far as is needed to show the selected widget."""

    def __init__(
        self,
        ui: Painter,
        title: str,
        text: str,
        items: list[Widget],
        selected: int,
        scroll: int,
        position: tuple[float, float] | str,
    ) -> None:
        self.ui, self._title, self._selected = ui, localize(title), selected
        ui.wrap_width = min(_TEXT_WIDTH + 1, ui.screen.width - 2 * (_SIDE + INDENT))
        ui.centers_buttons = all(
            isinstance(item, Button) and not item.detail for item in items if isinstance(item, LabelledRow)
        )
        column = Column([item if isinstance(item, LabelledRow) else _Spaced(item) for item in items], gap=0)
        self._text = Label(text, align="center") if text else None
        text_width, text_height = self._text.preferred_size(ui) if self._text else (0, -_PADDING)
        content_width, self._content_height = column.preferred_size(ui)
        widest = max(max(_MIN_WIDTH, ui.measure(self._title)[0], text_width) + 2 * INDENT, content_width)
        width = min((widest + 2 * _SIDE + 1) // 2 * 2, ui.screen.width)
        self.is_squeezed = widest + 2 * _SIDE > ui.screen.width
        content = Box(_SIDE, -self._content_height, width - 2 * _SIDE, self._content_height)
        placed = list(place(column, ui, content))
        leaves = [(widget, box) for widget, box in placed if widget.child_rows() is None]

        self._has_caption = any(isinstance(widget, Slot) and widget.label for widget, _ in leaves)
        header = 2 * _PADDING + (ui.line_height + _TITLE_MARGIN if title else 0) + text_height
        footer = _PADDING + ui.row_height * self._has_caption
        height = _view_height(leaves, self._content_height, ui.screen.height - header - footer - _PADDING)
        self.panel = _positioned(ui, (width, header + height + footer), position)
        self._view = Box(self.panel.left, self.panel.bottom + footer, width, height)
        self.scroll = _scrolled(leaves, selected, scroll, height, self._content_height)
        dx, dy = self.panel.left, self._view.top + self.scroll
        self._placed = [(each, box._replace(left=box.left + dx, bottom=box.bottom + dy)) for each, box in placed]
        self.leaves = [(widget, box) for widget, box in self._placed if widget.child_rows() is None]

    def index_at(self, x: float, y: float) -> int | None:
        """The widget under a point of the canvas."""
        x, y = x / self.ui.scale, y / self.ui.scale
        found = (index for index, (_, box) in enumerate(self.leaves) if self._shows(box) and box.contains(x, y))
        return next(found, None)

    @property
    def body(self) -> Box:
        """The panel without its title."""
        title = _PADDING + self.ui.line_height + _TITLE_MARGIN if self._title else 0
        return self.panel._replace(height=self.panel.height - title + 2)

    def draw(self) -> None:
        ui, panel = self.ui, self.panel
        ui.panel(panel)
        top = panel.top - _PADDING
        if self._title:
            line = Box(panel.left + _SIDE, top - 1 - ui.line_height, panel.width - 2 * _SIDE, ui.line_height)
            ui.line(self._title, line, ui.theme.accent, "center")
            top -= ui.line_height + _TITLE_MARGIN
            ui.rect(Box(panel.left + 8, top + _TITLE_MARGIN // 2, panel.width - 16, 1), ui.theme.border)
        if self._text:
            height = self._text.preferred_size(ui)[1]
            self._text.paint(ui, Box(panel.left, top - height, panel.width, height), False)
        self._draw_widgets()
        if self._view.height < self._content_height:
            ratio = self._view.height / self._content_height
            length = max(round(self._view.height * ratio), 2)
            ui.rect(
                Box(panel.right - 3, self._view.top - round(self.scroll * ratio) - length, 1, length), ui.theme.muted
            )

    def _draw_widgets(self) -> None:
        """A canvas can't clip, so a widget that is partly out of view is left out, and a Panel is made shorter."""
        ui, view = self.ui, self._view
        focus = self.leaves[self._selected] if self._selected < len(self.leaves) else None
        for placed in self._placed:
            widget, box = placed
            if widget.child_rows() is None:
                if self._shows(box) or placed == focus:
                    widget.paint(ui, box, focus is not None and box is focus[1] and widget.enabled)
            elif (top := min(box.top, view.top)) > (bottom := max(box.bottom, view.bottom)):
                widget.paint(ui, Box(box.left, bottom, box.width, top - bottom), False)
        if self._has_caption and focus and isinstance(focus[0], Slot):
            line = Box(view.left + _SIDE, view.bottom - ui.row_height - 1, view.width - 2 * _SIDE, ui.row_height)
            ui.line(localize(focus[0].label), line, ui.theme.accent, "center")

    def _shows(self, box: Box) -> bool:
        return self._view.bottom <= box.bottom and box.top <= self._view.top


class _Spaced(Container):
    """Centres an item that is not a menu row, with a little room around it."""

    def __init__(self, child: Widget) -> None:
        super().__init__([child], 0)

    def stretches(self) -> bool:
        return True

    def child_rows(self) -> list[list[Widget]]:
        return [self.children]

    def preferred_size(self, ui: Painter) -> tuple[int, int]:
        width, height = self.children[0].preferred_size(ui)
        return width + 2 * _SIDE * (not self.children[0].stretches()), height + 4

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple[Widget, Box]]:
        child = self.children[0]
        yield child, box.inset(0, 2) if child.stretches() else box.fit(child.preferred_size(ui))


def _view_height(leaves: list[tuple[Widget, Box]], content_height: int, room: int) -> int:
    """As many whole widgets as there is room for, and at least one."""
    if content_height <= room:
        return content_height
    ends = [-box.bottom for _, box in leaves]
    return max((end for end in ends if end <= room), default=min(ends, default=0))


def _scrolled(leaves: list[tuple[Widget, Box]], selected: int, scroll: int, height: int, content_height: int) -> int:
    if selected < len(leaves):
        if not any(widget.enabled for widget, _ in leaves[selected + 1 :]):
            scroll = content_height  # or what follows the last control could never be seen
        if not any(widget.enabled for widget, _ in leaves[:selected]):
            scroll = 0
        box = leaves[selected][1]
        scroll = min(max(scroll, -box.bottom - height), -box.top)
    return max(0, min(scroll, content_height - height))


def _positioned(ui: Painter, size: tuple[int, int], position: tuple[float, float] | str) -> Box:
    if isinstance(position, str):
        left, bottom, *_ = ui.screen.inset(_SIDE, _SIDE).fit(size, *anchor_point(position))
    else:
        width, height = ui.canvas.width // ui.scale, ui.canvas.height // ui.scale
        left, bottom = round(width * position[0] - size[0] / 2), round(height * position[1] - size[1] / 2)
    return ui.screen.nearest(left, bottom, size)
