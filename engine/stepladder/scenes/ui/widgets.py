"""The widgets that take the focus: buttons, toggles, sliders, choices and slots."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from stepladder.components.sprite import Color
from stepladder.core.errors import StepladderError
from stepladder.core.translation import localize
from stepladder.scenes.ui.containers import place
from stepladder.scenes.ui.painter import Box, Painter, Size
from stepladder.scenes.ui.widget import Label, Sound, Widget, as_widget

INDENT = 10  # between a row's edge and its label
_GAP = 16  # between a label and its control
_SLIDER_WIDTH = 50
_TOGGLE_WIDTH = 16
_ARROW_WIDTH = 8


class LabelledRow(Widget):
    """A row of a menu, with its label at the left and its control at the right."""

    __slots__ = ()

    def control_width(self, ui: Painter) -> int:
        """The width that the control asks for. :meta private:"""
        raise NotImplementedError

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        """Draw the control alone. :meta private:"""
        raise NotImplementedError

    def stretches(self) -> bool:
        return True

    def preferred_size(self, ui: Painter) -> Size:
        label, control = ui.measure(localize(self.label))[0], self.control_width(ui)
        return 2 * INDENT + label + control + _GAP * bool(label and control), ui.row_height

    def control_box(self, ui: Painter, box: Box) -> Box:
        """Where the control is in the row. :meta private:"""
        inner = box.inset(INDENT, 0)
        room = max(inner.width - ui.measure(localize(self.label))[0] - 4, inner.width // 2)  # on a narrow screen
        return inner.fit((min(self.control_width(ui), room), box.height), 1)

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        if ui.frames_buttons:
            ui.rect(box.inset(1, 1), ui.theme.highlight if focused else ui.theme.panel)
            ui.frame(box, ui.theme.accent if focused else ui.theme.muted if self.enabled else ui.theme.border)
        elif focused:
            ui.rect(box, ui.theme.highlight)
            ui.rect(box._replace(width=2), ui.theme.accent)
        inner, control = box.inset(INDENT, 0), self.control_box(ui, box)
        color = ui.theme.muted if not self.enabled else ui.theme.accent if focused else ui.theme.text
        if not control.width:
            ui.line(localize(self.label), inner, color, "center" if ui.centers_buttons else "left")
            return
        if self.label:
            ui.line(localize(self.label), inner._replace(width=inner.width - control.width - 2), color)
        self.paint_control(ui, control, focused)

    def takes_clicks(self) -> bool:
        return True

    def _along_control(self, ui: Painter, box: Box, x: float) -> float:
        """Where an x of the canvas is on the control: 0 at its left end, and 1 at its right."""
        control = self.control_box(ui, box)
        return (x / ui.scale - control.left) / max(control.width, 1)

    def _filled(self, ui: Painter) -> Color:
        return ui.theme.accent if self.enabled else ui.theme.muted


@dataclass(slots=True)
class Button(LabelledRow):
    """Calls `on_press` when it is chosen. `detail` is shown at the right, such as a best time."""

    label: str
    on_press: Callable[[], object]
    _: KW_ONLY
    detail: str = ""
    enabled: bool = True

    def __post_init__(self) -> None:
        check_callable(self.label, self.on_press, "lambda: ...")

    def activate(self, play: Callable[[Sound], None]) -> None:
        play("confirm")
        self.on_press()

    def control_width(self, ui: Painter) -> int:
        return ui.measure(localize(self.detail))[0] if self.detail else 0

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        ui.line(localize(self.detail), box, ui.theme.text if focused else ui.theme.muted, "right")


@dataclass(slots=True)
class Toggle(LabelledRow):
    """On or off. Calls `on_change` with the new value."""

    label: str
    value: bool
    on_change: Callable[[bool], object]
    _: KW_ONLY
    enabled: bool = True

    def __post_init__(self) -> None:
        check_callable(self.label, self.on_change, "lambda value: ...")

    def activate(self, play: Callable[[Sound], None]) -> None:
        play(self.adjust(1))

    def adjust(self, direction: int) -> Sound:
        self.value = not self.value
        self.on_change(self.value)
        return "confirm"

    def control_width(self, ui: Painter) -> int:
        return _TOGGLE_WIDTH

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        track = box.fit((_TOGGLE_WIDTH, 8), 1)
        ui.rect(track, self._filled(ui) if self.value else ui.theme.border)
        ui.rect(track.inset(1, 1).fit((6, 6), bool(self.value)), (ui.theme.panel if self.value else ui.theme.muted)[:3])


@dataclass(slots=True)
class Slider(LabelledRow):
    """A value from 0 to 1, moved by `step` at a time. Calls `on_change` with the new value."""

    label: str
    value: float
    on_change: Callable[[float], object]
    _: KW_ONLY
    step: float = 0.1
    enabled: bool = True

    def __post_init__(self) -> None:
        check_callable(self.label, self.on_change, "lambda value: ...")
        if not 0 < self.step <= 1:
            raise StepladderError(f'slider "{self.label}": step must be above 0 and at most 1')

    def slide_to(self, value: float) -> Sound:
        """Set the value, snapped to the nearest step. :meta private:"""
        value = min(1.0, max(0.0, round(round(value / self.step) * self.step, 6)))
        if value == self.value:
            return ""
        self.value = value
        self.on_change(value)
        return "move"

    def adjust(self, direction: int) -> Sound:
        return self.slide_to(self.value + direction * self.step)

    def click(self, ui: Painter, box: Box, x: float, play: Callable[[Sound], None]) -> bool:
        if is_on_track := self._along_control(ui, box, x) > -0.1:  # and not on the label
            self.drag(ui, box, x, play)
        return is_on_track

    def drag(self, ui: Painter, box: Box, x: float, play: Callable[[Sound], None]) -> None:
        play(self.slide_to(self._along_control(ui, box, x)))

    def control_width(self, ui: Painter) -> int:
        return _SLIDER_WIDTH

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        track, length = box.fit((box.width, 2)), round(min(1.0, max(0.0, self.value)) * (box.width - 3))
        ui.rect(track, ui.theme.border)
        ui.rect(track._replace(width=length), self._filled(ui))
        ui.rect(Box(box.left + length, track.bottom - 3, 3, 8), ui.theme.text)


@dataclass(slots=True)
class Choice(LabelledRow):
    """One of several values. `options` lists them, or maps each to its name. Calls `on_change` with the new value."""

    label: str
    value: Any
    options: Iterable[Any]
    on_change: Callable[[Any], object]
    _: KW_ONLY
    enabled: bool = True

    def __post_init__(self) -> None:
        check_callable(self.label, self.on_change, "lambda value: ...")
        self.options = self.options if isinstance(self.options, Mapping) else list(self.options)
        if not self.options:
            raise StepladderError(f'the choice "{self.label}" has no options')

    def _name(self, value: Any) -> str:
        return localize(str(self.options.get(value, value) if isinstance(self.options, Mapping) else value))

    def activate(self, play: Callable[[Sound], None]) -> None:
        play(self.adjust(1))

    def click(self, ui: Painter, box: Box, x: float, play: Callable[[Sound], None]) -> bool:
        play(self.adjust(-1 if -0.1 < self._along_control(ui, box, x) < 0.3 else 1))
        return False

    def adjust(self, direction: int) -> Sound:
        values = list(self.options)
        self.value = values[(values.index(self.value) + direction) % len(values) if self.value in values else 0]
        self.on_change(self.value)
        return "move"

    def control_width(self, ui: Painter) -> int:
        return max(ui.measure(self._name(value))[0] for value in (self.value, *self.options)) + 2 * _ARROW_WIDTH

    def paint_control(self, ui: Painter, box: Box, focused: bool) -> None:
        for x, direction in ((box.left, -1), (box.right - 1, 1)):
            ui.arrow(x, box.bottom + box.height // 2 - 1, direction, ui.theme.accent if focused else ui.theme.muted)
        color = ui.theme.text if self.enabled else ui.theme.muted
        ui.line(self._name(self.value), box.inset(_ARROW_WIDTH, 0), color, "center")


@dataclass(slots=True)
class Slot(Widget):
    """A square button around a picture or a text, as in an inventory. It can have the focus even when it is empty.

    `count` stands in its corner, and `label` is shown at the foot of the menu while it has the focus, or on a HUD as
    a tooltip.
    """

    content: Widget | str | None = None
    on_press: Callable[[], object] | None = None
    _: KW_ONLY
    label: str = ""
    count: int | None = None
    size: int = 24
    enabled: bool = True

    def __post_init__(self) -> None:
        if self.on_press is not None:
            check_callable(self.label, self.on_press, "lambda: ...")
        self.content = None if self.content is None else as_widget(self.content)

    def activate(self, play: Callable[[Sound], None]) -> None:
        if self.on_press is not None:
            play("confirm")
            self.on_press()

    def takes_clicks(self) -> bool:
        return self.on_press is not None

    def preferred_size(self, ui: Painter) -> Size:
        width, height = (0, 0) if self.content is None else as_widget(self.content).preferred_size(ui)
        return max(self.size, width + 4), max(self.size, height + 2)

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        ui.rect(box.inset(1, 1), ui.theme.highlight if focused else ui.theme.dim)
        ui.frame(box, ui.theme.accent if focused else ui.theme.border)
        if self.content is not None:
            content = as_widget(self.content)
            for widget, its_box in place(content, ui, box.fit(content.preferred_size(ui))):
                widget.paint(ui, its_box, False)
        if self.count is not None:
            count = Label(str(self.count), outline=ui.theme.panel[:3])
            count.paint(ui, box.inset(2, 0).fit(count.preferred_size(ui), 1, 0), False)
        if not self.enabled:
            ui.rect(box, ui.theme.dim)


def check_callable(label: str, callback: object, example: str) -> None:
    if not callable(callback):
        raise StepladderError(f'menu item "{label}" needs a function, not its result: write {example}')
