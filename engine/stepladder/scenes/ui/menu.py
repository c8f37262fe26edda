"""The Menu scene: a panel of widgets, navigated by keyboard, gamepad or mouse."""

from collections.abc import Iterable
from functools import cached_property
from typing import cast

from stepladder.components.sound import PlaySound
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.scenes.attribute_defaults import attributes_as_defaults
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.input.bindings import PAUSE
from stepladder.scenes.input.touch_controls import UI_ACCEPT, UI_CANCEL, UI_MOVE
from stepladder.scenes.scene import Scene, SceneRunner
from stepladder.scenes.ui.anchors import Anchor
from stepladder.scenes.ui.containers import Column
from stepladder.scenes.ui.focus import Cell, cells_of, neighbour, same_widget
from stepladder.scenes.ui.menu_layout import Layout
from stepladder.scenes.ui.painter import Box, EstimatingCanvas, Painter
from stepladder.scenes.ui.text_field import EDITING_KEYS, TextField
from stepladder.scenes.ui.theme import Theme
from stepladder.scenes.ui.widget import Sound, Widget, as_widget, explaining_extra_widgets
from stepladder.scenes.ui.widgets import Choice, Slider

# Menu navigation uses fixed keys, so that no rebinding can lock a player out of the menus.
_MOVES = {
    name: move
    for direction, letter, move in (
        ("up", "w", (0, -1)),
        ("down", "s", (0, 1)),
        ("left", "a", (-1, 0)),
        ("right", "d", (1, 0)),
    )
    for name in (direction, letter, f"pad:dpad_{direction}", f"pad:lstick_{direction}")
} | {"mouse:wheel_up": (0, -1), "mouse:wheel_down": (0, 1)}
_CONFIRM = ("enter", "num_enter", "space", "pad:a")
_BACK = ("escape", "backspace", "pad:b", "mouse:right")
_LEAVE_A_TEXT_FIELD = ("up", "down", "tab", "escape", "enter", "num_enter")  # every other key types or edits
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.09  # seconds
_BLINK_SECONDS = 0.5

_TAKES_A_LIST = 'a Menu takes a title and a list; write Menu("Title", [first, second])'


@attributes_as_defaults("title", "text", "position")
class Menu(Scene):
    """A panel of widgets over the scene below. Esc, or B on a pad, closes it.

    Pass `items`, or override the `items` method if they change. `text` is a paragraph under the title. `position` is
    the panel's centre, as fractions of the canvas from its bottom left, or an anchor such as "top_right".

    A subclass may set `title`, `text`, `position` and `theme` as class attributes. `selected` says which widget has the
    focus.
    """

    transparent = True
    theme: Theme | None = None
    """Overrides the stage's theme for this menu."""
    title = ""
    """The heading."""
    text = ""
    """The paragraph under the title. It can be changed at any time, such as in `on_enter`."""
    position: tuple[float, float] | Anchor = (0.5, 0.5)
    selected = 0
    """The index of the selected item. A row, a column or a grid counts as the widgets in it."""

    @explaining_extra_widgets(_TAKES_A_LIST, first=2)
    def __init__(
        self,
        title: str = "",
        items: Iterable[Widget] = (),
        *,
        text: str = "",
        position: tuple[float, float] | Anchor = (0.5, 0.5),
    ) -> None:
        if isinstance(title, Widget | list) or isinstance(items, Widget):
            raise StepladderError(_TAKES_A_LIST)
        self.title, self.text, self.position = title, text, position
        self.scene_runner.given_items = list(items)

    @cached_property
    def scene_runner(self) -> "MenuRunner":
        return MenuRunner(self)

    def items(self) -> list[Widget]:
        """Return the rows, top first. It is called on every frame, so they can show the current state."""
        return list(self.scene_runner.given_items)

    def selected_item(self) -> Widget | None:
        """Return the widget that has the focus, or None if none can have it.

        The focus moves by how the widgets are nested, not by where they are drawn, so it is the same with no window.
        When the items change, it stays on its widget, which is known by its kind and its label or picture. Widgets with
        one label are told apart by their `detail` and the texts in their row.
        """
        return self.scene_runner.selected_item()

    def center_of(self, label: str) -> tuple[float, float]:
        """Return the middle of the first widget with this label, where a test can move the mouse to."""
        layout = self.scene_runner.current_layout()
        boxes = {widget.label: box for widget, box in reversed(layout.leaves) if widget.label}
        if label not in boxes:
            raise StepladderError(unknown_name("label", label, boxes))
        left, bottom, width, height = layout.ui.on_canvas(boxes[label])
        return left + width / 2, bottom + height / 2

    def on_back(self) -> None:
        """Called when the player presses back.

        It pops the menu or, if that is the bottom scene, selects the last item.
        """
        if self.stage.scenes[0] is not self:
            self.stage.pop()
        else:
            self.selected = len(self.scene_runner.focus_cells()) - 1

    def on_press(self, name: str) -> bool:
        self.scene_runner.extended.add("on_press")
        return self.scene_runner.handle_press(name)

    def on_text(self, text: str) -> None:
        if isinstance(item := self.scene_runner.selected_item(), TextField):
            self.scene_runner.type_in(item, text)

    def takes_text(self) -> bool:
        return type(self).on_text is not Menu.on_text or isinstance(self.scene_runner.selected_item(), TextField)

    def on_mouse_move(self, x: float, y: float) -> None:
        self.scene_runner.follow_mouse(x, y)

    def draw(self, canvas: Canvas) -> None:
        scenes = self.stage.scenes
        if self in scenes[:-1] and isinstance(scenes[-1], Menu):
            return  # one panel at a time
        if scenes and scenes[0] is not self and self.transparent:
            canvas.rect(0, 0, canvas.width, canvas.height, self.scene_runner.active_theme.dim)
        self.scene_runner.lay_out(canvas).draw()


class MenuRunner(SceneRunner):
    """The engine's side of a Menu: its layout, its focus, and what the keys and the mouse do to its widgets."""

    scene: Menu
    is_menu = True

    def __init__(self, scene: Menu) -> None:
        super().__init__(scene)
        self.given_items: list[Widget] = []
        self._layout: Layout | None = None
        self._cells: list[Cell] = []
        self._focused = 0  # an index of `_cells`; it differs from `selected` when the game has just set that
        self._repeating = ""
        self._repeat_in = 0.0
        self._dragging = False
        self._text_cursor: int | None = None  # None is the end
        self._blink_seconds = 0.0

    def press(self, name: str) -> bool:
        self.focus_cells()
        selected = self.scene.selected
        if self.scene.on_press(name):
            return True
        acted = self.stage.stack.changing or self.scene.selected != selected
        return "on_press" not in self.extended and not acted and self.handle_press(name)

    def handle_press(self, name: str) -> bool:
        item = self.selected_item()
        if isinstance(item, TextField) and self._press_in_field(item, name):
            return True
        if move := self._move_of(name):
            self._repeating, self._repeat_in = name, _REPEAT_DELAY
            self._move(*move, wrap=not name.startswith("mouse:"))
            return False  # a direction that is still held afterwards should move the player
        is_bottom = self.stage.scenes[0] is self.scene
        if name in _CONFIRM or (name in PAUSE and name not in _BACK and is_bottom):
            self._activate_item(on_pad=name.startswith("pad:"))
        elif name in _BACK or name in PAUSE:
            self.play_ui_sound(self.active_theme.back_sound)
            self.scene.on_back()
        elif name == "tab":
            self._select_next(-1 if self.stage.is_down("lshift") or self.stage.is_down("rshift") else 1)
        elif name == "mouse:left":
            self._click()
        return True

    def follow_mouse(self, x: float, y: float) -> None:
        item = self.selected_item()
        if self._dragging and item is not None and self.stage.is_down("mouse:left"):
            item.drag(*self._selected_box(), x, self.play_cue)
        elif not isinstance(item, TextField):  # a nudge of the mouse must not interrupt typing
            self._dragging = False
            self._select_item_at(x, y)

    def update(self, seconds: float) -> None:
        self._blink_seconds += seconds
        if self._repeating and self.stage.is_down(self._repeating):
            self._repeat_in -= seconds
            if self._repeat_in <= 0:
                self._repeat_in = _REPEAT_INTERVAL
                self._repeat_press(self._repeating)
        self.scene.update(seconds)

    def touch_controls(self) -> list[str]:
        kind, widgets = type(self.scene), [cell.widget for cell in self.focus_cells() if cell.widget.enabled]
        is_useful = {
            UI_MOVE: len(widgets) > 1 or any(isinstance(each, Slider | Choice) for each in widgets),
            UI_ACCEPT: bool(widgets) or kind.on_press is not Menu.on_press,
            UI_CANCEL: self.stage.scenes[0] is not self.scene or kind.on_back is not Menu.on_back,
        }
        return [name for name, useful in is_useful.items() if useful]

    def menu_area(self) -> tuple[int, int, int, int] | None:
        return self._layout.ui.on_canvas(self._layout.body) if self._layout else None

    def keeps_to_safe_area(self) -> bool:
        return not self.needs_whole_picture

    @property
    def active_theme(self) -> Theme:
        return self.scene.theme or self.stage.theme

    def lay_out(self, canvas: Canvas) -> Layout:
        ui = Painter(canvas, self.active_theme, self.stage.game.assets, self.stage.touch_screen.safe_area)
        ui.cursor, ui.cursor_shown = self._text_cursor, self._blink_seconds % (2 * _BLINK_SECONDS) < _BLINK_SECONDS
        items, scroll = list(map(as_widget, self.scene.items())), self._layout.scroll if self._layout else 0
        self.focus_cells(items)
        menu = self.scene
        self._layout = Layout(ui, menu.title, menu.text, items, menu.selected, scroll, menu.position)
        self.needs_whole_picture |= self._layout.is_squeezed
        return self._layout

    def current_layout(self) -> Layout:
        """The layout as it was last drawn or, if it never was, an estimate."""
        if self._layout and not isinstance(self._layout.ui.canvas, EstimatingCanvas):
            return self._layout
        return self.lay_out(cast(Canvas, EstimatingCanvas(*self.stage.game.settings.resolution)))

    def focus_cells(self, items: list[Widget] | None = None) -> list[Cell]:
        """Keep the selection on its widget, or else move it to the nearest enabled one. Return them all."""
        cells = list(cells_of(Column(self.scene.items() if items is None else items)))
        if self.scene.selected == self._focused:
            self.scene.selected = same_widget(self._cells, self._focused, cells)
        enabled = (index for index, cell in enumerate(cells) if cell.widget.enabled)
        self.scene.selected = min(enabled, key=lambda index: abs(index - self.scene.selected), default=0)
        self._cells, self._focused = cells, self.scene.selected
        return cells

    def selected_item(self) -> Widget | None:
        cells = self.focus_cells()
        return cells[self.scene.selected].widget if cells and cells[self.scene.selected].widget.enabled else None

    def _move_of(self, name: str) -> tuple[int, int] | None:
        return _MOVES.get(self.stage.bindings.layout.to_qwerty(name))

    def _press_in_field(self, field: TextField, name: str) -> bool:
        """Return whether the press is the text field's."""
        if name in EDITING_KEYS:
            self._repeating, self._repeat_in = name, _REPEAT_DELAY
            self.edit(field, name)
        return name not in _LEAVE_A_TEXT_FIELD and not name.startswith(("pad:", "mouse:"))

    def type_in(self, field: TextField, text: str) -> None:
        self._set_text_cursor(field.insert(self._text_cursor, text))

    def edit(self, field: TextField, key: str) -> None:
        self._set_text_cursor(field.edit(self._text_cursor, key))

    def _set_text_cursor(self, cursor: int | None) -> None:
        self._text_cursor, self._blink_seconds = cursor, 0.0

    def _repeat_press(self, name: str) -> None:
        item, move = self.selected_item(), self._move_of(name)
        if isinstance(item, TextField) and name in EDITING_KEYS:
            self.edit(item, name)
        elif move and not (isinstance(item, TextField) and self._press_in_field(item, name)):
            self._move(*move, wrap=False, repeated=True)

    def _move(self, dx: int, dy: int, *, wrap: bool, repeated: bool = False) -> None:
        item = self.selected_item()
        if item is None:
            return
        target = neighbour(self.focus_cells(), self.scene.selected, dx, dy, wrap=wrap)
        if dx and (target is None or isinstance(item, Slider | Choice)):
            if isinstance(item, Slider) or not repeated:
                self.play_cue(item.adjust(dx))
        elif target is not None:
            self._select(target)

    def _select_next(self, step: int) -> None:
        enabled = [index for index, cell in enumerate(self.focus_cells()) if cell.widget.enabled]
        if enabled:
            self._select(enabled[(enabled.index(self.scene.selected) + step) % len(enabled)])

    def _select(self, index: int) -> None:
        if index != self.scene.selected:
            self.scene.selected = self._focused = index
            self._set_text_cursor(None)
            self.play_cue("move")

    def _activate_item(self, *, on_pad: bool = False) -> None:
        item = self.selected_item()
        if not isinstance(item, TextField):
            if item is not None:
                item.activate(self.play_cue)
        elif on_pad:
            self.play_cue("confirm")
            self.stage.push(self.stage.screen_keyboard(self.scene, item))
        else:
            self.submit_field(item)

    def submit_field(self, field: TextField) -> None:
        if field.on_submit is None:
            self._select_next(1)
        else:
            self.play_cue("confirm")
            field.on_submit(field.value)

    def _select_item_at(self, x: float, y: float) -> bool:
        index, cells = self.current_layout().index_at(x, y), self.focus_cells()
        if index is None or index >= len(cells) or not cells[index].widget.enabled:
            return False
        self._select(index)
        return True

    def _selected_box(self) -> tuple[Painter, Box]:
        layout = self.current_layout()
        return layout.ui, layout.leaves[min(self.scene.selected, len(layout.leaves) - 1)][1]

    def _click(self) -> None:
        mouse = self.stage.mouse
        self._dragging = False
        if mouse is None or not self._select_item_at(*mouse):
            return
        item, (ui, box) = self.selected_item(), self._selected_box()
        if isinstance(item, TextField):
            box = item.control_box(ui, box)
            if (x := mouse[0] / ui.scale) >= box.left:
                self._set_text_cursor(item.cursor_at(ui, box, self._text_cursor, x))
        elif item is not None:
            self._dragging = item.click(ui, box, mouse[0], self.play_cue)

    def play_cue(self, sound: Sound) -> None:
        self.play_ui_sound(self.active_theme.sound_of(sound))

    def play_ui_sound(self, name: str) -> None:
        if name:
            self.stage.audio.play(PlaySound(name))
