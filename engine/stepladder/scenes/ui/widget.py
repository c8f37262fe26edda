"""Widget, the base class of everything in a menu or a HUD, and the widgets that only show something."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import wraps
from math import ceil
from typing import Literal, ParamSpec, TypeAlias

from stepladder.components.rendering import WHITE, Align
from stepladder.components.sprite import Color
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.translation import localize
from stepladder.scenes.ui.painter import Box, Painter, Size

ALIGNMENTS = {"left": 0.0, "center": 0.5, "right": 1.0}
Sound = Literal["", "move", "confirm"]

_P = ParamSpec("_P")


class Widget:
    """Anything that a menu or a HUD is made of: a Button, a Toggle, a Slider or a widget in `stepladder.ui`.

    It describes one frame, so make it anew from the game's state.
    """

    __slots__ = ()
    label: str
    enabled: bool

    def preferred_size(self, ui: Painter) -> Size:
        """The size that it asks for. :meta private:"""
        raise NotImplementedError

    def stretches(self) -> bool:
        """Whether it takes all the width that there is. :meta private:"""
        return False

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        """Draw it, but not its children. :meta private:"""

    def child_rows(self) -> Sequence[Sequence["Widget"]] | None:
        """A container's children, as they stand on the screen. :meta private:"""
        return None

    def arrange(self, ui: Painter, box: Box) -> Iterator[tuple["Widget", Box]]:
        """Each of a container's children, in the order of `child_rows`, with its box. :meta private:"""
        return iter(())

    def activate(self, play: Callable[[Sound], None]) -> None:
        """Act on Enter, A or a click. It plays its sound before any that its callback plays. :meta private:"""

    def takes_clicks(self) -> bool:
        """Whether, on a HUD, it keeps a click from the game. :meta private:"""
        return False

    def click(self, ui: Painter, box: Box, x: float, play: Callable[[Sound], None]) -> bool:
        """Act on a click at an x of the canvas, and return whether a drag has begun. :meta private:"""
        self.activate(play)
        return False

    def drag(self, ui: Painter, box: Box, x: float, play: Callable[[Sound], None]) -> None:
        """Follow the mouse after such a click. :meta private:"""

    def adjust(self, direction: int) -> Sound:
        """Act on left (-1) or right (1). :meta private:"""
        return ""


class Display(Widget):
    """A widget that never has the focus."""

    __slots__ = ()
    label = ""
    enabled = False


@dataclass(slots=True)
class Label(Display):
    """Text, which wraps at `width` or at the edge. Set `translate=False` for a player's own words, such as a name."""

    text: str
    _: KW_ONLY
    color: Color | None = None
    scale: float = 1
    width: float = 0
    align: Align = "left"
    font: str = ""
    outline: Color | None = None
    translate: bool = True

    def __post_init__(self) -> None:
        self.text = str(self.text)
        check_choice("a Label's align", self.align, ALIGNMENTS)

    def _shown(self) -> str:
        return localize(self.text) if self.translate else self.text

    def preferred_size(self, ui: Painter) -> Size:
        width, height = ui.measure(self._shown(), scale=self.scale, width=self.width or ui.wrap_width, font=self.font)
        return ceil(self.width) or width, height

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        ui.canvas.text(
            self._shown(),
            (box.left + int(box.width * ALIGNMENTS[self.align])) * ui.scale,
            box.bottom * ui.scale,
            color=self.color or ui.theme.text,
            align=self.align,
            scale=self.scale * ui.scale,
            width=(self.width or ui.wrap_width) * ui.scale,
            font=self.font,
            outline=self.outline or ui.outline,
        )


@dataclass(slots=True)
class Image(Display):
    """One frame of a sheet or an image among the assets."""

    image: str
    _: KW_ONLY
    frame: int = 0
    scale: float = 1
    tint: Color = WHITE

    def preferred_size(self, ui: Painter) -> Size:
        if ui.assets is None:
            raise StepladderError(f'the Image "{self.image}" can be drawn only by a scene on a stage')
        first = ui.assets.sheet(self.image).frames[0]
        return ceil(first.width * self.scale), ceil(first.height * self.scale)

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        left, bottom, width, height = ui.on_canvas(box)
        x, y = left + width / 2, bottom + height / 2
        ui.canvas.sprite(self.image, x, y, frame=self.frame, scale=self.scale * ui.scale, tint=self.tint)


@dataclass(slots=True)
class Bar(Display):
    """A progress bar, filled by `value` out of `maximum`. It looks empty only at 0, and full only at `maximum`."""

    value: float
    maximum: float = 1
    _: KW_ONLY
    width: int = 48
    height: int = 7
    color: Color | None = None

    def preferred_size(self, ui: Painter) -> Size:
        return self.width, self.height

    def paint(self, ui: Painter, box: Box, focused: bool) -> None:
        inner = box.inset(1, 1)
        ui.frame(box, ui.theme.border)
        ui.rect(inner, ui.theme.panel)
        if self.value > 0 and self.maximum > 0:
            part = min(self.value / self.maximum, 1)
            ui.rect(inner._replace(width=max(int(inner.width * part), 1)), self.color or ui.theme.accent)


def as_widget(item: Widget | str) -> Widget:
    """A plain text stands for a Label."""
    if isinstance(item, str):
        return Label(item)
    if not isinstance(item, Widget):
        raise StepladderError(
            f"{item!r} is not a widget, such as a Label or a Button; put several in a Row or a Column"
        )
    return item


def explaining_extra_widgets(fix: str, first: int = 1) -> Callable[[Callable[_P, None]], Callable[_P, None]]:
    """For an `__init__` whose argument number `first` is all of its widgets. `fix` has {name} for the class's."""

    def decorate(initialize: Callable[_P, None]) -> Callable[_P, None]:
        @wraps(initialize)
        def checked(*arguments: _P.args, **keywords: _P.kwargs) -> None:
            if any(isinstance(each, Widget | str) for each in arguments[first + 1 :]):
                raise StepladderError(fix.format(name=initialize.__qualname__.partition(".")[0]))
            initialize(*arguments, **keywords)

        return checked

    return decorate


def check_choice(what: str, value: str, choices: dict[str, float] | dict[str, tuple[float, float]]) -> None:
    if value not in choices:
        raise StepladderError(f'{what} is one of {", ".join(choices)}, not "{value}"{did_you_mean(value, choices)}')


MenuItem: TypeAlias = Widget
"""What `Menu.items` returns a list of, for a game's annotations."""
