"""Lays out a touch screen: where the picture and each control go. Boxes are in the page's pixels, with y up.

The controls are in two groups, at the bottom corners. The picture goes above or between them, unless that would leave
it much smaller on a screen that is held sideways: there they lie over its corners.
"""

from math import ceil, floor
from typing import NamedTuple

from stepladder.scenes.input.touch_controls import TouchControls
from stepladder.scenes.ui.painter import Box, Size

MOVING, AIMING, PAUSE, TOOLS = "stick:moving", "stick:aiming", "pause", "page:tools"

_STICK, _BUTTON, _SMALL = 112, 60, 44  # a fingertip needs 44
_GAP = 8
_MARGIN = 10
_THUMB_ROOM = 20  # above a stick, so that a thumb that slips doesn't pause
_REACH = 0.62  # the share of a sideways screen's height that buttons fill before they take another column
_MOST_ROWS = 3
_LEAST_PICTURE = 0.8  # of its full size; to keep it larger than this, controls may lie over it


class TouchLayout(NamedTuple):
    canvas: Box
    """The picture is in the middle of this."""
    controls: dict[str, Box]
    """By a button's name, or one of this module's."""
    clear: Box
    """The best box for the picture that no control touches."""


def lay_out(
    screen: Box, resolution: Size, controls: TouchControls, behind: TouchControls, *, may_cover: bool
) -> TouchLayout:
    """`behind` are the controls of the scene under a menu. Room is kept for them, so that the picture stays still."""
    places = _places(screen, controls)
    clear = _clear_box(screen, resolution, list(places.values()))
    canvas = _clear_box(screen, resolution, [*places.values(), *_places(screen, behind).values()])
    is_small = _scale(canvas, resolution) < _LEAST_PICTURE * _scale(screen, resolution)
    return TouchLayout(screen if may_cover and is_small and screen.width > screen.height else canvas, places, clear)


def on_picture(box: Box, picture: tuple[float, float, float, float], resolution: Size, *, outward: bool) -> Box:
    """The part of a box that is on the picture, in whole virtual pixels: all that it touches if `outward`."""
    low, high = (floor, ceil) if outward else (ceil, floor)
    scale = resolution[0] / picture[2]
    left, bottom = max(low((box.left - picture[0]) * scale), 0), max(low((box.bottom - picture[1]) * scale), 0)
    right = min(high((box.right - picture[0]) * scale), resolution[0])
    top = min(high((box.top - picture[1]) * scale), resolution[1])
    return Box(left, bottom, max(right - left, 0), max(top - bottom, 0))


def _places(screen: Box, controls: TouchControls) -> dict[str, Box]:
    area, places = screen.inset(_MARGIN, _MARGIN), {}
    if controls.moving:
        places[MOVING] = Box(area.left, area.bottom, _STICK, _STICK)
    if controls.pause:
        bottom = area.bottom + (_STICK + _THUMB_ROOM) * bool(controls.moving)
        pause = places[PAUSE] = Box(area.left, bottom, _SMALL, _SMALL)
        beside = controls.moving or screen.height >= screen.width
        places[TOOLS] = pause._replace(left=pause.right + _GAP) if beside else pause._replace(bottom=pause.top + _GAP)
    left = max((box.right + _GAP for box in places.values()), default=area.left)
    bottom = area.bottom
    if controls.aiming:
        places[AIMING] = Box(area.right - _STICK, area.bottom, _STICK, _STICK)
        bottom += _STICK + _GAP
    room = Box(left, bottom, area.right - left, area.top - bottom)
    size, columns = _button_grid(screen, room, len(controls.buttons))
    for index, button in enumerate(controls.buttons):
        row, column = divmod(index, columns)
        places[button.name] = Box(room.right - size - column * (size + _GAP), bottom + row * (size + _GAP), size, size)
    return places


def _button_grid(screen: Box, room: Box, count: int) -> tuple[int, int]:
    """The buttons' size and their number of columns. Many buttons are smaller."""
    for size in (_BUTTON, _SMALL):
        step = size + _GAP
        most_columns = max((room.width + _GAP) // step, 1)
        if screen.width > screen.height:
            rows = max(int(screen.bottom + _REACH * screen.height - room.bottom + _GAP) // step, 1)
            columns = ceil(count / min(rows, _MOST_ROWS))
            if columns <= 2 or size == _SMALL:
                return size, max(min(columns, most_columns), 1)
        elif ceil(count / (columns := min(most_columns, max(2, ceil(count / 2))))) <= _MOST_ROWS:
            return size, columns
    return _SMALL, most_columns


def _clear_box(screen: Box, resolution: Size, boxes: list[Box]) -> Box:
    """Of the space above the controls and that between them, the one in which the picture is larger."""
    top = max((box.top + _GAP for box in boxes), default=screen.bottom)
    above = Box(screen.left, top, screen.width, max(screen.top - top, 1))
    middle = screen.left + screen.width / 2
    left = max((box.right + _GAP for box in boxes if box.left + box.width / 2 < middle), default=screen.left)
    right = min((box.left - _GAP for box in boxes if box.left + box.width / 2 >= middle), default=screen.right)
    between = Box(left, screen.bottom, max(right - left, 1), screen.height)
    return max(above, between, key=lambda box: _scale(box, resolution))


def _scale(box: Box, resolution: Size) -> float:
    return min(box.width / resolution[0], box.height / resolution[1])
